/* Writes a key file, with the bytes that OpenSSL would. Fields are written last to first. */
#include "encoding/key_parts.h"
#include "encoding/pem.h"

/* The longest is PKCS #8 for a plain key, whose tags, lengths and algorithm take under 48 bytes. */
enum { KEY_DER_CAPACITY = KEY_OID_CAPACITY + KEY_SECRET_CAPACITY + KEY_PUBLIC_CAPACITY + 48 };

static const MOTE_ROM uint8_t LABEL_SEC1[] = "EC PRIVATE KEY";
static const MOTE_ROM uint8_t LABEL_PKCS8[] = "PRIVATE KEY";
static const MOTE_ROM uint8_t LABEL_SPKI[] = "PUBLIC KEY";

static size_t put_version(uint8_t *der, size_t end, uint32_t version) {
    size_t start = mote_der_put_byte(der, end, version);
    return mote_der_put_header(der, start, end, DER_INTEGER);
}

static size_t put_curve(uint8_t *der, size_t end, const mote_key_parts *parts) {
    size_t start = mote_der_put_bytes(der, end, parts->oid, parts->oid_size);
    return mote_der_put_header(der, start, end, DER_OID);
}

static size_t put_secret(uint8_t *der, size_t end, const mote_key_parts *parts) {
    size_t size = parts->secret_size;
    size_t start = mote_der_put_bytes(der, end, &parts->secret[KEY_SECRET_CAPACITY - size], size);
    return mote_der_put_header(der, start, end, DER_OCTET_STRING);
}

static size_t put_public(uint8_t *der, size_t end, const mote_key_parts *parts) {
    size_t start = mote_der_put_bytes(der, end, parts->public_bytes, parts->public_size);
    /* No bits are unused. */
    start = mote_der_put_byte(der, start, 0);
    return mote_der_put_header(der, start, end, DER_BIT_STRING);
}

/* An AlgorithmIdentifier (RFC 5480, 2.1, and RFC 8410, 3). */
static size_t put_algorithm(uint8_t *der, size_t end, const mote_key_parts *parts) {
    size_t start = put_curve(der, end, parts);
    if (parts->is_plain) {
        size_t oid_start = start - sizeof mote_oid_ec_public_key;
        mote_copy_rom(&der[oid_start], mote_oid_ec_public_key, sizeof mote_oid_ec_public_key);
        start = mote_der_put_header(der, oid_start, start, DER_OID);
    }
    return mote_der_put_header(der, start, end, DER_SEQUENCE);
}

/* An ECPrivateKey (RFC 5915, 3). Within PKCS #8, OpenSSL does not name the curve again. */
static size_t put_sec1(uint8_t *der, size_t end, const mote_key_parts *parts, bool names_curve) {
    size_t start = put_public(der, end, parts);
    start = mote_der_put_header(der, start, end, DER_CONSTRUCTED + 1);
    if (names_curve) {
        size_t curve_start = put_curve(der, start, parts);
        start = mote_der_put_header(der, curve_start, start, DER_CONSTRUCTED);
    }
    start = put_secret(der, start, parts);
    start = put_version(der, start, 1);
    return mote_der_put_header(der, start, end, DER_SEQUENCE);
}

/* The first version of OneAsymmetricKey (RFC 5958, 2), which every reader knows. */
static size_t put_pkcs8(uint8_t *der, size_t end, const mote_key_parts *parts) {
    size_t start = 0;
    if (parts->is_plain) {
        start = put_sec1(der, end, parts, false);
    } else {
        start = put_secret(der, end, parts);
    }
    start = mote_der_put_header(der, start, end, DER_OCTET_STRING);
    start = put_algorithm(der, start, parts);
    start = put_version(der, start, 0);
    return mote_der_put_header(der, start, end, DER_SEQUENCE);
}

/* A SubjectPublicKeyInfo (RFC 5280, 4.1). */
static size_t put_spki(uint8_t *der, size_t end, const mote_key_parts *parts) {
    size_t start = put_public(der, end, parts);
    start = put_algorithm(der, start, parts);
    return mote_der_put_header(der, start, end, DER_SEQUENCE);
}

/* Hands the DER to the user, as it is or as text. */
static mote_status deliver(uint8_t *file, size_t file_size, size_t *written, mote_key_format format,
                           const MOTE_ROM uint8_t *label, size_t label_size, const uint8_t *der,
                           size_t der_size) {
    if (format == MOTE_KEY_FORMAT_DER || format == MOTE_KEY_FORMAT_SEC1_DER) {
        return mote_der_finish(file, file_size, written, der, der_size);
    }
    return mote_pem_encode(file, file_size, written, label, label_size, der, der_size);
}

/* Writes a secret key's file if the parts have a secret, and otherwise a public key's. */
mote_status mote_key_parts_write(uint8_t *file, size_t file_size, size_t *written,
                                 const mote_key_parts *parts, mote_key_format format) {
    bool is_secret = parts->secret_size > 0;
    bool is_usual = format == MOTE_KEY_FORMAT_PEM || format == MOTE_KEY_FORMAT_DER;
    bool is_sec1 = format == MOTE_KEY_FORMAT_SEC1_PEM || format == MOTE_KEY_FORMAT_SEC1_DER;
    uint8_t der[KEY_DER_CAPACITY];
    mote_status status = MOTE_ERROR_INVALID_PARAMETER;
    if (is_usual && is_secret) {
        size_t start = put_pkcs8(der, sizeof der, parts);
        status = deliver(file, file_size, written, format, LABEL_PKCS8, sizeof LABEL_PKCS8 - 1,
                         &der[start], sizeof der - start);
    } else if (is_usual) {
        size_t start = put_spki(der, sizeof der, parts);
        status = deliver(file, file_size, written, format, LABEL_SPKI, sizeof LABEL_SPKI - 1,
                         &der[start], sizeof der - start);
    } else if (is_sec1 && is_secret && parts->is_plain) {
        size_t start = put_sec1(der, sizeof der, parts, true);
        status = deliver(file, file_size, written, format, LABEL_SEC1, sizeof LABEL_SEC1 - 1,
                         &der[start], sizeof der - start);
    }
    MOTE_WIPE(der);
    return status;
}
