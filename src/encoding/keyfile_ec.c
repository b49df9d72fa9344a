/* The files of plain keys on Weierstrass curves (RFC 5480 and RFC 5915). */
#include "encoding/key_parts.h"

/* Writes the public key of a secret key. */
static mote_status encode_public_of(uint8_t *bytes, size_t bytes_size,
                                    const mote_ec_secret_key *key) {
    mote_ec_public_key public_key;
    mote_status status = mote_ec_public_key_of(&public_key, key);
    if (status != MOTE_OK) {
        return status;
    }
    return mote_ec_public_key_encode(bytes, bytes_size, &public_key);
}

/* Some writers drop a scalar's leading zeros, and some add one for its sign. */
static mote_status decode_scalar(mote_ec_secret_key *key, const mote_curve *curve,
                                 const mote_key_parts *parts) {
    size_t size = mote_curve_scalar_size(curve);
    size_t start = KEY_SECRET_CAPACITY - size;
    /* The byte before the scalar is zero in every good key. */
    if (parts->secret_size > size + 1 ||
        mote_declassify(mote_word_is_zero(parts->secret[start - 1])) == 0) {
        return MOTE_ERROR_WRONG_LENGTH;
    }
    return mote_ec_secret_key_decode(key, curve, &parts->secret[start], size);
}

mote_status mote_ec_secret_key_import(mote_ec_secret_key *key, const mote_curve *curve,
                                      const uint8_t *file, size_t file_size) {
    mote_key_parts parts = {0};
    mote_ec_secret_key found = {0};
    mote_status status =
        mote_key_parts_import(&parts, curve, MOTE_KEY_FAMILY_EC, true, file, file_size);
    if (status == MOTE_OK) {
        status = decode_scalar(&found, curve, &parts);
    }
    if (status == MOTE_OK && parts.public_size > 0) {
        uint8_t point[MOTE_MAX_POINT_SIZE];
        size_t point_size = mote_curve_point_size(curve);
        status = encode_public_of(point, point_size, &found);
        if (status == MOTE_OK) {
            status = mote_key_parts_confirm(&parts, point, point_size);
        }
    }
    if (status == MOTE_OK) {
        *key = found;
    }
    MOTE_WIPE(found);
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_ec_secret_key_export(uint8_t *file, size_t file_size, size_t *written,
                                      const mote_ec_secret_key *key, mote_key_format format) {
    const mote_curve *curve = key->scalar.curve;
    mote_key_parts parts = {0};
    mote_status status = mote_key_parts_start(&parts, curve, MOTE_KEY_FAMILY_EC);
    if (status != MOTE_OK) {
        return status;
    }
    size_t secret_size = mote_curve_scalar_size(curve);
    size_t public_size = mote_curve_point_size(curve);
    parts.secret_size = secret_size;
    parts.public_size = public_size;
    status = encode_public_of(parts.public_bytes, public_size, key);
    if (status == MOTE_OK) {
        status = mote_ec_secret_key_encode(&parts.secret[KEY_SECRET_CAPACITY - secret_size],
                                           secret_size, key);
    }
    if (status == MOTE_OK) {
        status = mote_key_parts_write(file, file_size, written, &parts, format);
    }
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_ec_public_key_import(mote_ec_public_key *key, const mote_curve *curve,
                                      const uint8_t *file, size_t file_size) {
    mote_key_parts parts = {0};
    mote_status status =
        mote_key_parts_import(&parts, curve, MOTE_KEY_FAMILY_EC, false, file, file_size);
    if (status == MOTE_OK) {
        status = mote_ec_public_key_decode(key, curve, parts.public_bytes, parts.public_size);
    }
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_ec_public_key_export(uint8_t *file, size_t file_size, size_t *written,
                                      const mote_ec_public_key *key, mote_key_format format) {
    mote_key_parts parts = {0};
    mote_status status = mote_key_parts_start(&parts, key->point.curve, MOTE_KEY_FAMILY_EC);
    if (status != MOTE_OK) {
        return status;
    }
    size_t size = mote_curve_point_size(key->point.curve);
    parts.public_size = size;
    status = mote_ec_public_key_encode(parts.public_bytes, size, key);
    if (status != MOTE_OK) {
        return status;
    }
    return mote_key_parts_write(file, file_size, written, &parts, format);
}
