/* The files of X25519 and X448 keys (RFC 8410). */
#include "encoding/key_parts.h"

mote_status mote_xdh_secret_key_import(mote_xdh_secret_key *key, const mote_curve *curve,
                                       const uint8_t *file, size_t file_size) {
    mote_key_parts parts = {0};
    mote_xdh_secret_key found = {0};
    mote_status status =
        mote_key_parts_import(&parts, curve, MOTE_KEY_FAMILY_XDH, true, file, file_size);
    size_t size = parts.secret_size;
    if (status == MOTE_OK) {
        status = mote_xdh_secret_key_decode(&found, curve,
                                            &parts.secret[KEY_SECRET_CAPACITY - size], size);
    }
    if (status == MOTE_OK && parts.public_size > 0) {
        mote_xdh_public_key public_key;
        status = mote_xdh_public_key_of(&public_key, &found);
        if (status == MOTE_OK) {
            status = mote_key_parts_confirm(&parts, public_key.bytes, size);
        }
    }
    if (status == MOTE_OK) {
        *key = found;
    }
    MOTE_WIPE(found);
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_xdh_secret_key_export(uint8_t *file, size_t file_size, size_t *written,
                                       const mote_xdh_secret_key *key, mote_key_format format) {
    mote_key_parts parts = {0};
    mote_status status = mote_key_parts_start(&parts, key->curve, MOTE_KEY_FAMILY_XDH);
    if (status == MOTE_OK) {
        mote_key_parts_add_secret(&parts, key->bytes, mote_curve_field_size(key->curve));
        status = mote_key_parts_write(file, file_size, written, &parts, format);
    }
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_xdh_public_key_import(mote_xdh_public_key *key, const mote_curve *curve,
                                       const uint8_t *file, size_t file_size) {
    mote_key_parts parts = {0};
    mote_status status =
        mote_key_parts_import(&parts, curve, MOTE_KEY_FAMILY_XDH, false, file, file_size);
    if (status == MOTE_OK) {
        status = mote_xdh_public_key_decode(key, curve, parts.public_bytes, parts.public_size);
    }
    MOTE_WIPE(parts);
    return status;
}

mote_status mote_xdh_public_key_export(uint8_t *file, size_t file_size, size_t *written,
                                       const mote_xdh_public_key *key, mote_key_format format) {
    mote_key_parts parts = {0};
    mote_status status = mote_key_parts_start(&parts, key->curve, MOTE_KEY_FAMILY_XDH);
    if (status != MOTE_OK) {
        return status;
    }
    mote_key_parts_add_public(&parts, key->bytes, mote_curve_field_size(key->curve));
    return mote_key_parts_write(file, file_size, written, &parts, format);
}
