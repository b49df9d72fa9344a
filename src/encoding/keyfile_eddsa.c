/* The files of Ed25519 and Ed448 keys (RFC 8410). */
#include "encoding/key_parts.h"

/* Starts an export. A wiped key's scheme is null. */
static mote_status start_parts(mote_key_parts *parts, const mote_eddsa_scheme *scheme) {
    if (scheme == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    return mote_key_parts_start(parts, mote_eddsa_curve(scheme), MOTE_KEY_FAMILY_EDDSA);
}

mote_status mote_eddsa_secret_key_import(mote_eddsa_secret_key *key,
                                         const mote_eddsa_scheme *scheme, const uint8_t *file,
                                         size_t file_size) {
    mote_key_parts parts = {0};
    mote_eddsa_secret_key found = {0};
    mote_status status = mote_key_parts_import(&parts, mote_eddsa_curve(scheme),
                                               MOTE_KEY_FAMILY_EDDSA, true, file, file_size);
    size_t size = parts.secret_size;
    if (status == MOTE_OK) {
        status = mote_eddsa_secret_key_decode(&found, scheme,
                                              &parts.secret[KEY_SECRET_CAPACITY - size], size);
    }
    if (status == MOTE_OK) {
        status = mote_key_parts_confirm(&parts, found.public_bytes, size);
    }
    if (status == MOTE_OK) {
        *key = found;
    }
    MOTE_WIPE(found);
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_eddsa_secret_key_export(uint8_t *file, size_t file_size, size_t *written,
                                         const mote_eddsa_secret_key *key, mote_key_format format) {
    mote_key_parts parts = {0};
    mote_status status = start_parts(&parts, key->scheme);
    if (status == MOTE_OK) {
        mote_key_parts_add_secret(&parts, key->seed, mote_eddsa_key_size(key->scheme));
        status = mote_key_parts_write(file, file_size, written, &parts, format);
    }
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_eddsa_public_key_import(mote_eddsa_public_key *key,
                                         const mote_eddsa_scheme *scheme, const uint8_t *file,
                                         size_t file_size) {
    mote_key_parts parts = {0};
    mote_status status = mote_key_parts_import(&parts, mote_eddsa_curve(scheme),
                                               MOTE_KEY_FAMILY_EDDSA, false, file, file_size);
    if (status == MOTE_OK) {
        status = mote_eddsa_public_key_decode(key, scheme, parts.public_bytes, parts.public_size);
    }
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_eddsa_public_key_export(uint8_t *file, size_t file_size, size_t *written,
                                         const mote_eddsa_public_key *key, mote_key_format format) {
    mote_key_parts parts = {0};
    mote_status status = start_parts(&parts, key->scheme);
    if (status != MOTE_OK) {
        return status;
    }
    size_t size = mote_eddsa_key_size(key->scheme);
    parts.public_size = size;
    status = mote_eddsa_public_key_encode(parts.public_bytes, size, key);
    if (status != MOTE_OK) {
        return status;
    }
    return mote_key_parts_write(file, file_size, written, &parts, format);
}
