/* Collects the parts of a key, and checks them against a curve. */
#include "encoding/key_parts.h"

const MOTE_ROM uint8_t mote_oid_ec_public_key[7] = {0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01};
const MOTE_ROM uint8_t mote_oid_rsa_encryption[9] = {0x2a, 0x86, 0x48, 0x86, 0xf7,
                                                     0x0d, 0x01, 0x01, 0x01};

/* The first byte of a point (SEC 1, 2.3.3). */
enum { POINT_COMPRESSED = 2, POINT_UNCOMPRESSED = 4 };

/* The one family whose files the curve's object identifier names. */
mote_key_family mote_key_family_of(const mote_curve *curve) {
    if (curve->form == MOTE_FORM_WEIERSTRASS) {
        return MOTE_KEY_FAMILY_EC;
    }
    return curve->form == MOTE_FORM_MONTGOMERY ? MOTE_KEY_FAMILY_XDH : MOTE_KEY_FAMILY_EDDSA;
}

static bool has_key_files(const mote_curve *curve, mote_key_family family) {
    return curve->oid_size > 0 && curve->oid_size <= KEY_OID_CAPACITY &&
           mote_key_family_of(curve) == family;
}

/* Names the curve in zeroed parts, for an export. A wiped key's curve is null. */
mote_status mote_key_parts_start(mote_key_parts *parts, const mote_curve *curve,
                                 mote_key_family family) {
    if (curve == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    if (!has_key_files(curve, family)) {
        return MOTE_ERROR_CURVE_WITHOUT_OID;
    }
    parts->is_plain = family == MOTE_KEY_FAMILY_EC;
    parts->oid_size = curve->oid_size;
    mote_copy_rom(parts->oid, curve->oid, curve->oid_size);
    return MOTE_OK;
}

bool mote_key_parts_are_on(const mote_key_parts *parts, const mote_curve *curve) {
    mote_key_family family = mote_key_family_of(curve);
    mote_der_range oid;
    mote_der_start(&oid, parts->oid_size);
    return has_key_files(curve, family) && parts->is_plain == (family == MOTE_KEY_FAMILY_EC) &&
           parts->oid_size == curve->oid_size &&
           mote_der_starts_with(&oid, parts->oid, curve->oid, curve->oid_size);
}

void mote_key_parts_add_oid(mote_key_parts *parts, bool is_plain, const uint8_t *oid,
                            size_t oid_size) {
    size_t kept = oid_size <= KEY_OID_CAPACITY ? oid_size : 0;
    if (parts->oid_size > 0 && (parts->is_plain != is_plain || parts->oid_size != oid_size ||
                                !mote_equal(parts->oid, kept, oid, kept))) {
        parts->has_conflict = true;
    }
    parts->is_plain = is_plain;
    parts->oid_size = oid_size;
    mote_copy(parts->oid, oid, kept);
}

void mote_key_parts_add_secret(mote_key_parts *parts, const uint8_t *secret, size_t secret_size) {
    uint8_t padded[KEY_SECRET_CAPACITY] = {0};
    if (secret_size <= sizeof padded) {
        mote_copy(&padded[sizeof padded - secret_size], secret, secret_size);
    }
    if (parts->secret_size > 0 &&
        !mote_equal(parts->secret, sizeof padded, padded, sizeof padded)) {
        parts->has_conflict = true;
    }
    parts->secret_size = secret_size;
    mote_copy(parts->secret, padded, sizeof padded);
    MOTE_WIPE(padded);
}

/* Whether the first point is the second, compressed. */
static bool is_compression_of(const uint8_t *compressed, size_t compressed_size,
                              const uint8_t *full, size_t full_size) {
    size_t x_size = compressed_size - 1;
    return x_size > 0 && full_size == 1 + 2 * x_size && full[0] == POINT_UNCOMPRESSED &&
           compressed[0] == POINT_COMPRESSED + ((uint32_t)full[full_size - 1] & 1) &&
           mote_equal(&compressed[1], x_size, &full[1], x_size);
}

/* Whether a public key is the one that the parts already hold. */
static bool is_same_public(const mote_key_parts *parts, const uint8_t *bytes, size_t bytes_size) {
    size_t size = parts->public_size;
    if (size > KEY_PUBLIC_CAPACITY || bytes_size > KEY_PUBLIC_CAPACITY) {
        return size == bytes_size;
    }
    if (size == bytes_size || !parts->is_plain) {
        return mote_equal(parts->public_bytes, size, bytes, bytes_size);
    }
    return is_compression_of(parts->public_bytes, size, bytes, bytes_size) ||
           is_compression_of(bytes, bytes_size, parts->public_bytes, size);
}

void mote_key_parts_add_public(mote_key_parts *parts, const uint8_t *bytes, size_t bytes_size) {
    /* A public key is public, even within a secret key's file. */
    mote_declassify_bytes(bytes, bytes_size);
    if (parts->public_size > 0 && !is_same_public(parts, bytes, bytes_size)) {
        parts->has_conflict = true;
    }
    /* The longer form is kept, so that all of it is checked. */
    if (bytes_size > parts->public_size) {
        parts->public_size = bytes_size;
        mote_copy(parts->public_bytes, bytes, bytes_size <= KEY_PUBLIC_CAPACITY ? bytes_size : 0);
    }
}

/* Checks the file's public key, if it has one, against the one computed from its secret key. */
mote_status mote_key_parts_confirm(mote_key_parts *parts, const uint8_t *bytes, size_t bytes_size) {
    /* RFC 5480, 2.2, forbids the hybrid forms. */
    if (parts->is_plain && parts->public_bytes[0] > POINT_UNCOMPRESSED) {
        return MOTE_ERROR_INVALID_POINT;
    }
    mote_key_parts_add_public(parts, bytes, bytes_size);
    return parts->has_conflict ? MOTE_ERROR_KEY_MISMATCH : MOTE_OK;
}

/* Reads a file into zeroed parts, and checks that its key is of the wanted kind and within the
 * capacities. The caller wipes the parts, after a failure too. */
mote_status mote_key_parts_import(mote_key_parts *parts, const mote_curve *curve,
                                  mote_key_family family, bool is_secret, const uint8_t *file,
                                  size_t file_size) {
    if (curve == NULL) {
        return MOTE_ERROR_UNKNOWN_CURVE;
    }
    if (!has_key_files(curve, family)) {
        return MOTE_ERROR_CURVE_WITHOUT_OID;
    }
    mote_status status = mote_key_parts_read(parts, file, file_size);
    if (status != MOTE_OK) {
        return status;
    }
    if (!mote_key_parts_are_on(parts, curve)) {
        return parts->names_a_curve ? MOTE_ERROR_WRONG_CURVE : MOTE_ERROR_OTHER_ALGORITHM;
    }
    if (is_secret != (parts->secret_size > 0)) {
        return is_secret ? MOTE_ERROR_NOT_SECRET_KEY : MOTE_ERROR_NOT_PUBLIC_KEY;
    }
    if (parts->secret_size > KEY_SECRET_CAPACITY || parts->public_size > KEY_PUBLIC_CAPACITY) {
        return MOTE_ERROR_WRONG_LENGTH;
    }
    return MOTE_OK;
}
