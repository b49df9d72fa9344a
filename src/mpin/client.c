/* M-Pin's client. Its nonce is x, its secret the token plus PIN times A, and its offer Z = rho A.
 */
#include "mote/mpin_client.h"
#include "mpin/shared.h"

static mote_status start(mote_mpin_client *client, const mote_mpin_identity *identity,
                         const uint8_t *token, size_t token_size, uint32_t pin,
                         const uint8_t *permit, size_t permit_size, uint32_t date,
                         const mote_random *random) {
    const mote_curve *curve = identity->point.curve;
    mote_status status = mote_mpin_read_token(&client->secret, identity, token, token_size, pin);
    if (status != MOTE_OK) {
        return status;
    }
    if ((date == 0) != (permit_size == 0) || date >> MOTE_MPIN_DATE_BITS != 0) {
        return MOTE_ERROR_INVALID_PARAMETER;
    }
    if (date != 0) {
        status = mote_point_decode(&client->permit, curve, permit, permit_size);
    }
    if (status == MOTE_OK) {
        status = mote_scalar_generate(&client->nonce, curve, random);
    }
    if (status == MOTE_OK) {
        mote_point base;
        mote_mpin_base_point_vartime(&base, identity, date);
        mote_mpin_multiple(&client->commitment, &base, &client->nonce);
        /* The commitment is sent. */
        mote_declassify_bytes(client->commitment.xy, sizeof client->commitment.xy);
        client->identity = *identity;
    }
    return status;
}

mote_status mote_mpin_client_start(mote_mpin_client *client, const mote_mpin_identity *identity,
                                   const uint8_t *token, size_t token_size, uint32_t pin,
                                   const uint8_t *permit, size_t permit_size, uint32_t date,
                                   const mote_random *random) {
    MOTE_WIPE(*client);
    mote_status status =
        start(client, identity, token, token_size, pin, permit, permit_size, date, random);
    if (status != MOTE_OK) {
        MOTE_WIPE(*client);
    }
    return status;
}

mote_status mote_mpin_client_commitment(uint8_t *commitment, size_t commitment_size,
                                        const mote_mpin_client *client) {
    return mote_mpin_write_point(commitment, commitment_size, &client->commitment);
}

/* Checks that the client has yet to answer, and that its output is as long as a point. */
static mote_status check_unspent(const mote_mpin_client *client, size_t size) {
    const mote_curve *curve = client->commitment.curve;
    if (client->has_answered) {
        return MOTE_ERROR_INVALID_STATE;
    }
    return mote_curve_check_size(curve, size, mote_curve_point_size(curve));
}

mote_status mote_mpin_client_pin_commitment(uint8_t *commitment, size_t commitment_size,
                                            const mote_mpin_client *client) {
    if (client->permit.curve == NULL) {
        return mote_mpin_client_commitment(commitment, commitment_size, client);
    }
    mote_point point;
    mote_mpin_multiple(&point, &client->identity.point, &client->nonce);
    return mote_mpin_write_point(commitment, commitment_size, &point);
}

mote_status mote_mpin_client_offer(uint8_t *offer, size_t offer_size, mote_mpin_client *client,
                                   const mote_random *random) {
    if (client->offer.curve != NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    mote_status status = check_unspent(client, offer_size);
    if (status == MOTE_OK) {
        status = mote_scalar_generate(&client->offer_secret, client->nonce.curve, random);
    }
    if (status == MOTE_OK) {
        mote_mpin_multiple(&client->offer, &client->identity.point, &client->offer_secret);
        status = mote_mpin_write_point(offer, offer_size, &client->offer);
    }
    return status;
}

/* V = -(x + y) S. Only M-Pin Full needs the client afterwards. */
static mote_status answer(uint8_t *proof, size_t proof_size, mote_mpin_client *client,
                          const mote_scalar *challenge) {
    const mote_modulus *order = challenge->curve->order;
    mote_scalar factor;
    mote_point secret;
    mote_point point;
    factor = client->nonce;
    mote_residue_add(factor.bytes, challenge->bytes, order);
    mote_residue_negate(factor.bytes, order);
    secret = client->secret;
    if (client->permit.curve != NULL) {
        mote_mpin_add(&secret, &client->permit);
    }
    mote_mpin_multiple(&point, &secret, &factor);
    MOTE_WIPE(factor);
    MOTE_WIPE(secret);

    mote_status status = mote_mpin_write_point(proof, proof_size, &point);
    if (status != MOTE_OK || client->offer.curve == NULL) {
        MOTE_WIPE(*client);
        return status;
    }
    uint8_t commitment[MOTE_MAX_POINT_SIZE];
    mote_point_write(commitment, &client->commitment);
    mote_mpin_start_transcript(&client->transcript, &client->identity, commitment, proof_size);
    mote_mpin_hash_answer(&client->transcript, proof, proof_size, challenge);
    client->has_answered = true;
    return MOTE_OK;
}

mote_status mote_mpin_client_respond(uint8_t *proof, size_t proof_size, mote_mpin_client *client,
                                     const uint8_t *challenge, size_t challenge_size) {
    mote_scalar y;
    mote_status status = check_unspent(client, proof_size);
    if (status == MOTE_OK) {
        status = mote_mpin_read_scalar(&y, client->nonce.curve, challenge, challenge_size);
    }
    if (status == MOTE_OK) {
        status = answer(proof, proof_size, client, &y);
    }
    return status;
}

mote_status mote_mpin_client_sign(uint8_t *proof, size_t proof_size, mote_mpin_client *client,
                                  uint32_t time, const uint8_t *message, size_t message_size) {
    mote_scalar y;
    mote_status status = check_unspent(client, proof_size);
    if (status == MOTE_OK) {
        uint8_t commitment[MOTE_MAX_POINT_SIZE];
        mote_point_write(commitment, &client->commitment);
        status = mote_mpin_derive_challenge(&y, &client->identity, time, commitment, proof_size,
                                            message, message_size);
    }
    if (status == MOTE_OK) {
        status = answer(proof, proof_size, client, &y);
    }
    return status;
}

/* k = e((rho + eta) secret, Q), which saves a power in GT, and K = x W. */
mote_status mote_mpin_client_agree(mote_mpin_session *session, mote_mpin_client *client,
                                   const uint8_t *reply, size_t reply_size) {
    if (!client->has_answered) {
        return MOTE_ERROR_INVALID_STATE;
    }
    const mote_curve *curve = client->nonce.curve;
    mote_point point;
    mote_status status = mote_point_decode(&point, curve, reply, reply_size);
    if (status == MOTE_OK) {
        uint8_t h[MOTE_MAX_FIELD_SIZE];
        mote_scalar exponent;
        mote_point shared;
        mote_g2 generator;
        mote_mpin_hash_point(&client->transcript, &client->offer);
        mote_hash_update(&client->transcript, reply, reply_size);
        mote_mpin_finish_hash(h, curve->prime->size, &client->transcript);
        mote_scalar_reduce(&exponent, curve, h, curve->prime->size);
        mote_residue_add(exponent.bytes, client->offer_secret.bytes, curve->order);
        mote_mpin_multiple(&shared, &point, &client->nonce);
        mote_mpin_multiple(&point, &client->secret, &exponent);
        mote_g2_generator(&generator, client->identity.pairing);
        status =
            mote_mpin_derive_session(session, &client->identity, &point, &generator, &shared, h);
        MOTE_WIPE(exponent);
        MOTE_WIPE(shared);
        MOTE_WIPE(point);
    }
    MOTE_WIPE(*client);
    return status;
}
