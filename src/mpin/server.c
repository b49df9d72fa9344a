/* M-Pin's server. A login's base is D, its commitment C, its challenge y and its proof V. */
#include "mpin/shared.h"

mote_status mote_mpin_server_start(mote_mpin_server *server, const mote_pairing *pairing,
                                   const uint8_t *secret, size_t secret_size, bool needs_permits) {
    mote_status status = mote_g2_decode(&server->secret, pairing, secret, secret_size);
    if (status == MOTE_OK) {
        server->needs_permits = needs_permits;
        server->window = MOTE_MPIN_DEFAULT_WINDOW;
        server->max_failures = MOTE_MPIN_DEFAULT_MAX_FAILURES;
    }
    return status;
}

mote_status mote_mpin_server_set_limits(mote_mpin_server *server, uint32_t window,
                                        uint32_t max_failures) {
    if (server->secret.pairing == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    if (window == 0 || max_failures == 0) {
        return MOTE_ERROR_INVALID_PARAMETER;
    }
    server->window = window;
    server->max_failures = max_failures;
    return MOTE_OK;
}

/* Takes a client's first message. The date is the server's own. */
static mote_status open_login(mote_mpin_login *login, const mote_mpin_server *server,
                              const mote_mpin_identity *identity, const uint8_t *commitment,
                              size_t commitment_size, uint32_t now) {
    MOTE_WIPE(*login);
    mote_status status = mote_pairing_check_pair(server->secret.pairing, identity->pairing);
    if (status != MOTE_OK) {
        return status;
    }
    uint32_t date = server->needs_permits ? mote_mpin_date(now) : 0;
    /* A clock that was never set must not turn permits off. */
    if (server->needs_permits && date == 0) {
        return MOTE_ERROR_INVALID_PARAMETER;
    }
    status =
        mote_point_decode(&login->commitment, identity->point.curve, commitment, commitment_size);
    if (status == MOTE_OK) {
        login->identity = *identity;
        mote_mpin_base_point_vartime(&login->base, identity, date);
        mote_mpin_start_transcript(&login->transcript, identity, commitment, commitment_size);
    }
    return status;
}

mote_status mote_mpin_server_challenge(uint8_t *challenge, size_t challenge_size,
                                       mote_mpin_login *login, const mote_mpin_server *server,
                                       const mote_mpin_identity *identity,
                                       const uint8_t *commitment, size_t commitment_size,
                                       uint32_t now, const mote_random *random) {
    const mote_curve *curve = identity->point.curve;
    mote_status status = open_login(login, server, identity, commitment, commitment_size, now);
    if (status == MOTE_OK) {
        status = mote_curve_check_size(curve, challenge_size, curve->prime->size);
    }
    if (status == MOTE_OK) {
        status = mote_scalar_generate(&login->challenge, curve, random);
    }
    if (status == MOTE_OK) {
        /* The challenge is sent. */
        mote_declassify_bytes(login->challenge.bytes, sizeof login->challenge.bytes);
        mote_mpin_write_scalar(challenge, &login->challenge);
        login->time = now;
        login->stage = MOTE_LOGIN_CHALLENGED;
    }
    return status;
}

/* g = e(V, Q) e(C + y D, sQ), which is 1 for a good proof. */
mote_status mote_mpin_login_value(mote_gt *value, const mote_mpin_login *login,
                                  const mote_mpin_server *server) {
    mote_point point;
    mote_mpin_multiple(&point, &login->base, &login->challenge);
    mote_mpin_add(&point, &login->commitment);
    if (mote_point_is_identity(&point)) {
        return MOTE_ERROR_INVALID_POINT;
    }
    mote_g2 generator;
    mote_product product;
    mote_g2_generator(&generator, server->secret.pairing);
    mote_product_start(&product, server->secret.pairing);
    mote_status status = mote_product_add(&product, &login->proof, &generator);
    if (status == MOTE_OK) {
        status = mote_product_add(&product, &point, &server->secret);
    }
    if (status == MOTE_OK) {
        status = mote_product_finish(value, &product);
    }
    return status;
}

static mote_status judge(mote_mpin_login *login, const mote_mpin_server *server,
                         const mote_mpin_store *store, const uint8_t *proof, size_t proof_size,
                         bool is_one_pass, uint32_t now) {
    uint32_t distance = login->time < now ? now - login->time : login->time - now;
    /* An honest proof made across midnight has the other day's permit, and must not count as a
     * failure. */
    bool crosses_midnight = is_one_pass && server->needs_permits && mote_mpin_date(distance) == 0 &&
                            mote_mpin_date(login->time) != mote_mpin_date(now);
    if (distance > server->window || crosses_midnight) {
        return MOTE_ERROR_STALE_TIME;
    }
    mote_gt value;
    mote_status status = mote_point_decode(&login->proof, login->base.curve, proof, proof_size);
    if (status == MOTE_OK) {
        status = mote_mpin_reserve_attempt(store, server, login, is_one_pass, now);
    }
    if (status == MOTE_OK) {
        status = mote_mpin_login_value(&value, login, server);
    }
    if (status != MOTE_OK) {
        return status;
    }
    bool is_good = mote_gt_is_one(&value);
    MOTE_WIPE(value);
    if (!is_good) {
        login->stage = MOTE_LOGIN_FAILED;
        return MOTE_ERROR_LOGIN_FAILED;
    }
    status = mote_mpin_return_attempt(store, &login->identity);
    if (status == MOTE_OK) {
        mote_mpin_hash_answer(&login->transcript, proof, proof_size, &login->challenge);
        login->stage = MOTE_LOGIN_ACCEPTED;
    }
    return status;
}

mote_status mote_mpin_server_check(mote_mpin_login *login, const mote_mpin_server *server,
                                   const mote_mpin_store *store, const uint8_t *proof,
                                   size_t proof_size, uint32_t now) {
    if (login->stage != MOTE_LOGIN_CHALLENGED) {
        return MOTE_ERROR_INVALID_STATE;
    }
    login->stage = MOTE_LOGIN_UNUSED;
    mote_status status = mote_pairing_check_pair(server->secret.pairing, login->identity.pairing);
    if (status != MOTE_OK) {
        return status;
    }
    return judge(login, server, store, proof, proof_size, false, now);
}

mote_status mote_mpin_server_verify(mote_mpin_login *login, const mote_mpin_server *server,
                                    const mote_mpin_store *store,
                                    const mote_mpin_identity *identity, const uint8_t *commitment,
                                    size_t commitment_size, const uint8_t *proof, size_t proof_size,
                                    uint32_t time, const uint8_t *message, size_t message_size,
                                    uint32_t now) {
    mote_status status = open_login(login, server, identity, commitment, commitment_size, now);
    if (status == MOTE_OK) {
        status = mote_mpin_derive_challenge(&login->challenge, identity, time, commitment,
                                            commitment_size, message, message_size);
    }
    if (status != MOTE_OK) {
        return status;
    }
    login->time = time;
    return judge(login, server, store, proof, proof_size, true, now);
}

/* W = omega D, k = e(Z + eta A, sQ) and K = omega C. */
static mote_status agree(mote_point *reply, mote_mpin_session *session, mote_mpin_login *login,
                         const mote_mpin_server *server, const uint8_t *offer, size_t offer_size,
                         const mote_random *random) {
    const mote_curve *curve = login->base.curve;
    mote_point offered;
    mote_scalar scalar;
    mote_status status = mote_point_decode(&offered, curve, offer, offer_size);
    if (status == MOTE_OK) {
        status = mote_scalar_generate(&scalar, curve, random);
    }
    if (status != MOTE_OK) {
        return status;
    }
    mote_point shared;
    mote_mpin_multiple(reply, &login->base, &scalar);
    mote_mpin_multiple(&shared, &login->commitment, &scalar);

    uint8_t h[MOTE_MAX_FIELD_SIZE];
    mote_point point;
    mote_hash_update(&login->transcript, offer, offer_size);
    mote_mpin_hash_point(&login->transcript, reply);
    mote_mpin_finish_hash(h, curve->prime->size, &login->transcript);
    mote_scalar_reduce(&scalar, curve, h, curve->prime->size);
    mote_mpin_multiple(&point, &login->identity.point, &scalar);
    mote_mpin_add(&point, &offered);
    status =
        mote_mpin_derive_session(session, &login->identity, &point, &server->secret, &shared, h);
    MOTE_WIPE(scalar);
    MOTE_WIPE(shared);
    return status;
}

mote_status mote_mpin_server_agree(uint8_t *reply, size_t reply_size, mote_mpin_session *session,
                                   mote_mpin_login *login, const mote_mpin_server *server,
                                   const uint8_t *offer, size_t offer_size,
                                   const mote_random *random) {
    if (login->stage != MOTE_LOGIN_ACCEPTED) {
        return MOTE_ERROR_INVALID_STATE;
    }
    if (reply_size != mote_curve_point_size(login->base.curve)) {
        return MOTE_ERROR_WRONG_LENGTH;
    }
    mote_point point;
    mote_status status = agree(&point, session, login, server, offer, offer_size, random);
    if (status == MOTE_OK) {
        session->is_server = true;
        mote_point_write(reply, &point);
    }
    MOTE_WIPE(*login);
    return status;
}
