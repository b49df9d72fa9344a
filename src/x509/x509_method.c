/* Reads a signature's AlgorithmIdentifier (RFC 3279, RFC 4055, RFC 5758 and RFC 8410). */
#include "mote/rsa.h"
#include "x509/x509_signature.h"

const MOTE_ROM uint8_t mote_oid_pkcs1[8] = {0x2a, 0x86, 0x48, 0x86, 0xf7, 0x0d, 0x01, 0x01};
/* MD2, MD4, MD5 and SHA-1 have the arcs from 2 to 5. */
enum { ARC_RSA_MD2 = 2, ARC_RSA_SHA1 = 5, ARC_MGF1 = 8, ARC_RSA_SHA256 = 11 };

/* ecdsa-with-SHA2, 1.2.840.10045.4.3. */
static const MOTE_ROM uint8_t OID_ECDSA_SHA2[] = {0x2a, 0x86, 0x48, 0xce, 0x3d, 0x04, 0x03};
/* NIST's hashes, 2.16.840.1.101.3.4.2. */
static const MOTE_ROM uint8_t OID_HASHES[] = {0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02};
/* RFC 8410's curves, 1.3.101. */
static const MOTE_ROM uint8_t OID_EDDSA[] = {0x2b, 0x65};
enum { ARC_ECDSA_SHA256 = 2, ARC_SHA256 = 1, ARC_ED25519 = 112, ARC_ED448 = 113 };

/* ecdsa-with-SHA1, 1.2.840.10045.4.1. */
static const MOTE_ROM uint8_t OID_ECDSA_SHA1[] = {0x2a, 0x86, 0x48, 0xce, 0x3d, 0x04, 0x01};
/* 1.3.14.3.2, which has SHA-1 and older signatures with nothing better. */
static const MOTE_ROM uint8_t OID_OIW[] = {0x2b, 0x0e, 0x03, 0x02};

static const MOTE_ROM uint8_t NULL_ELEMENT[] = {0x05, 0x00};

/* The numbered fields of RSASSA-PSS-params. */
enum { TAG_HASH = 0xa0, TAG_MASK = 0xa1, TAG_SALT = 0xa2, TAG_TRAILER = 0xa3 };

enum { SHA1_SIZE = 20 };

/* RFC 4055, 2.1 and 5, allows either. */
bool mote_x509_is_null_or_absent(const mote_der_range *parameters, const uint8_t *der) {
    return mote_der_is_done(parameters) ||
           mote_der_equals(parameters, der, NULL_ELEMENT, sizeof NULL_ELEMENT);
}

/* SHA-256, SHA-384 and SHA-512 have three arcs in a row. Gives the digest's length, or 0. */
static size_t sha2_size(uint32_t arc, uint32_t arc_of_sha256) {
    uint32_t place = arc - arc_of_sha256;
    return place < 3 ? (size_t)(32 + 16 * place) : 0;
}

/* Reads a range that is a hash's AlgorithmIdentifier. Gives the digest's length, or 0. */
static size_t read_hash(mote_der_range *range, const uint8_t *der, size_t der_size) {
    mote_der_range algorithm;
    mote_der_range oid;
    mote_der_take(&algorithm, range, der, der_size, DER_SEQUENCE);
    mote_der_take_oid(&oid, &algorithm, der, der_size);
    if (!mote_der_is_done(range) || !mote_x509_is_null_or_absent(&algorithm, der)) {
        return 0;
    }
    if (mote_der_starts_with(&oid, der, OID_OIW, sizeof OID_OIW)) {
        return SHA1_SIZE;
    }
    return sha2_size(mote_der_arc_under(&oid, der, OID_HASHES, sizeof OID_HASHES), ARC_SHA256);
}

/* Reads a numbered field that holds an INTEGER, or gives its default. */
static uint32_t take_setting(mote_der_range *fields, const uint8_t *der, size_t der_size,
                             uint32_t tag, uint32_t usual) {
    if (!mote_der_next_is(fields, der, der_size, tag)) {
        return usual;
    }
    mote_der_range field;
    mote_der_take(&field, fields, der, der_size, tag);
    uint32_t value = mote_der_take_number(&field, der, der_size);
    mote_der_leave(fields, &field);
    return value;
}

/* Reads RSASSA-PSS-params (RFC 4055, 3.1). The mask must be MGF1 with the message's hash. */
mote_status mote_x509_read_pss(mote_x509_method *method, mote_der_range *parameters,
                               const uint8_t *der, size_t der_size) {
    mote_der_range fields;
    mote_der_range field;
    mote_der_take(&fields, parameters, der, der_size, DER_SEQUENCE);
    size_t digest_size = SHA1_SIZE;
    if (fields.has_failed || mote_der_next_is(&fields, der, der_size, TAG_HASH)) {
        mote_der_take(&field, &fields, der, der_size, TAG_HASH);
        digest_size = read_hash(&field, der, der_size);
    }
    if (digest_size == SHA1_SIZE) {
        return MOTE_ERROR_WEAK_SIGNATURE;
    }
    mote_der_range mask;
    mote_der_range oid;
    mote_der_take(&field, &fields, der, der_size, TAG_MASK);
    mote_der_take(&mask, &field, der, der_size, DER_SEQUENCE);
    mote_der_leave(&fields, &field);
    mote_der_take_oid(&oid, &mask, der, der_size);
    size_t mask_digest_size = read_hash(&mask, der, der_size);
    uint32_t salt_size = take_setting(&fields, der, der_size, TAG_SALT, SHA1_SIZE);
    uint32_t trailer = take_setting(&fields, der, der_size, TAG_TRAILER, 1);
    mote_der_leave(parameters, &fields);
    if (!mote_der_is_done(parameters) || digest_size == 0 || mask_digest_size != digest_size ||
        mote_der_arc_under(&oid, der, mote_oid_pkcs1, sizeof mote_oid_pkcs1) != ARC_MGF1 ||
        salt_size >= MOTE_RSA_ANY_SALT_SIZE || trailer != 1) {
        return MOTE_ERROR_UNSUPPORTED_ALGORITHM;
    }
    method->family = X509_FAMILY_RSA;
    method->digest_size = digest_size;
    method->is_pss = true;
    method->salt_size = (size_t)salt_size;
    return MOTE_OK;
}

/* Reads the contents of an AlgorithmIdentifier into a zeroed method. */
mote_status mote_x509_read_method(mote_x509_method *method, mote_der_range *algorithm,
                                  const uint8_t *der, size_t der_size) {
    mote_der_range oid;
    mote_der_take_oid(&oid, algorithm, der, der_size);
    uint32_t rsa = mote_der_arc_under(&oid, der, mote_oid_pkcs1, sizeof mote_oid_pkcs1);
    uint32_t ecdsa = mote_der_arc_under(&oid, der, OID_ECDSA_SHA2, sizeof OID_ECDSA_SHA2);
    uint32_t eddsa = mote_der_arc_under(&oid, der, OID_EDDSA, sizeof OID_EDDSA);
    if ((rsa >= ARC_RSA_MD2 && rsa <= ARC_RSA_SHA1) ||
        mote_der_equals(&oid, der, OID_ECDSA_SHA1, sizeof OID_ECDSA_SHA1) ||
        mote_der_starts_with(&oid, der, OID_OIW, sizeof OID_OIW)) {
        return MOTE_ERROR_WEAK_SIGNATURE;
    }
    if (rsa == ARC_PSS) {
        return mote_x509_read_pss(method, algorithm, der, der_size);
    }
    bool is_known = false;
    if (rsa != 0) {
        method->family = X509_FAMILY_RSA;
        method->digest_size = sha2_size(rsa, ARC_RSA_SHA256);
        is_known = method->digest_size > 0 && mote_x509_is_null_or_absent(algorithm, der);
    } else if (ecdsa != 0) {
        method->family = X509_FAMILY_ECDSA;
        method->digest_size = sha2_size(ecdsa, ARC_ECDSA_SHA256);
        is_known = method->digest_size > 0 && mote_der_is_done(algorithm);
    } else if (eddsa == ARC_ED25519 || eddsa == ARC_ED448) {
        method->family = eddsa == ARC_ED25519 ? X509_FAMILY_ED25519 : X509_FAMILY_ED448;
        is_known = mote_der_is_done(algorithm);
    }
    return is_known ? MOTE_OK : MOTE_ERROR_UNSUPPORTED_ALGORITHM;
}
