/* EdDSA keys. */
#include "protocol/eddsa.h"

const mote_curve *mote_eddsa_curve(const mote_eddsa_scheme *scheme) {
    if (scheme == NULL) {
        return NULL;
    }
    return scheme->curve;
}

size_t mote_eddsa_key_size(const mote_eddsa_scheme *scheme) {
    if (scheme == NULL) {
        return 0;
    }
    return scheme->key_size;
}

static mote_status check_output(const mote_eddsa_scheme *scheme, size_t size) {
    return mote_curve_check_size(mote_eddsa_curve(scheme), size, mote_eddsa_key_size(scheme));
}

static mote_status check_input(const mote_eddsa_scheme *scheme, size_t size) {
    return scheme == NULL ? MOTE_ERROR_UNKNOWN_CURVE : check_output(scheme, size);
}

mote_status mote_eddsa_generate(mote_eddsa_secret_key *key, const mote_eddsa_scheme *scheme,
                                const mote_random *random) {
    if (scheme == NULL) {
        return MOTE_ERROR_UNKNOWN_CURVE;
    }
    uint8_t seed[MOTE_EDDSA_MAX_KEY_SIZE];
    mote_status status = random->fill(random->context, seed, scheme->key_size);
    if (status == MOTE_OK) {
        status = mote_eddsa_secret_key_decode(key, scheme, seed, scheme->key_size);
    }
    MOTE_WIPE(seed);
    return status;
}

/* The public half is always computed: signing with a wrong one would reveal the secret. */
mote_status mote_eddsa_secret_key_decode(mote_eddsa_secret_key *key,
                                         const mote_eddsa_scheme *scheme, const uint8_t *bytes,
                                         size_t bytes_size) {
    mote_status status = check_input(scheme, bytes_size);
    if (status != MOTE_OK) {
        return status;
    }
    uint8_t scalar[MOTE_EDDSA_MAX_KEY_SIZE];
    uint8_t prefix[MOTE_EDDSA_MAX_KEY_SIZE];
    MOTE_WIPE(*key);
    key->scheme = scheme;
    mote_copy(key->seed, bytes, bytes_size);
    mote_eddsa_expand(scalar, prefix, key);
    mote_eddsa_commit(key->public_bytes, scalar, scheme);
    MOTE_WIPE(scalar);
    MOTE_WIPE(prefix);
    return MOTE_OK;
}

mote_status mote_eddsa_secret_key_encode(uint8_t *bytes, size_t bytes_size,
                                         const mote_eddsa_secret_key *key) {
    mote_status status = check_output(key->scheme, bytes_size);
    if (status == MOTE_OK) {
        mote_copy(bytes, key->seed, bytes_size);
    }
    return status;
}

mote_status mote_eddsa_public_key_of(mote_eddsa_public_key *public_key,
                                     const mote_eddsa_secret_key *key) {
    const mote_eddsa_scheme *scheme = key->scheme;
    if (scheme == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    return mote_eddsa_public_key_decode(public_key, scheme, key->public_bytes, scheme->key_size);
}

mote_status mote_eddsa_public_key_decode(mote_eddsa_public_key *key,
                                         const mote_eddsa_scheme *scheme, const uint8_t *bytes,
                                         size_t bytes_size) {
    mote_status status = check_input(scheme, bytes_size);
    if (status != MOTE_OK) {
        return status;
    }
    uint8_t xy[2 * MOTE_EDDSA_MAX_KEY_SIZE] = {0};
    bool is_point = mote_eddsa_decode_point_vartime(xy, bytes, scheme);
    if (!is_point || mote_eddsa_has_small_order_vartime(xy, scheme->curve)) {
        return MOTE_ERROR_INVALID_POINT;
    }
    key->scheme = scheme;
    mote_copy(key->xy, xy, sizeof xy);
    return MOTE_OK;
}

mote_status mote_eddsa_public_key_encode(uint8_t *bytes, size_t bytes_size,
                                         const mote_eddsa_public_key *key) {
    mote_status status = check_output(key->scheme, bytes_size);
    if (status == MOTE_OK) {
        mote_eddsa_encode_point(bytes, key->xy, key->scheme);
    }
    return status;
}
