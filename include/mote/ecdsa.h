/* ECDSA with the deterministic nonces of RFC 6979, on Weierstrass and Edwards curves. */
#ifndef MOTE_ECDSA_H
#define MOTE_ECDSA_H

#include "mote/ec.h"
#include "mote/hash.h"

MOTE_BEGIN_DECLARATIONS

/** Sizes that fit a signature on any curve of this build. */
enum {
    MOTE_ECDSA_MAX_SIZE = 2 * MOTE_MAX_SCALAR_SIZE,
    MOTE_ECDSA_MAX_DER_SIZE = MOTE_ECDSA_MAX_SIZE + 9
};

/** The length of a raw signature: r and then s, each as long as a scalar. */
size_t mote_ecdsa_signature_size(const mote_curve *curve);

/** Signs a message, writing exactly mote_ecdsa_signature_size bytes. */
MOTE_MUST_USE mote_status mote_ecdsa_sign(uint8_t *signature, size_t signature_size,
                                          const mote_ec_secret_key *key, const mote_hash *hash,
                                          const uint8_t *message, size_t message_size);

/** Signs the digest that hash gave for a message. */
MOTE_MUST_USE mote_status mote_ecdsa_sign_digest(uint8_t *signature, size_t signature_size,
                                                 const mote_ec_secret_key *key,
                                                 const mote_hash *hash, const uint8_t *digest,
                                                 size_t digest_size);

/** Returns MOTE_OK only if the raw signature is valid. A high s is valid. */
MOTE_MUST_USE mote_status mote_ecdsa_verify(const mote_ec_public_key *key, const mote_hash *hash,
                                            const uint8_t *message, size_t message_size,
                                            const uint8_t *signature, size_t signature_size);

/** Verifies against a digest of 20 to 64 bytes, which the caller computed from the message. */
MOTE_MUST_USE mote_status mote_ecdsa_verify_digest(const mote_ec_public_key *key,
                                                   const uint8_t *digest, size_t digest_size,
                                                   const uint8_t *signature, size_t signature_size);

/** Converts a raw signature to DER, as OpenSSL and X.509 have it. */
MOTE_MUST_USE mote_status mote_ecdsa_signature_to_der(uint8_t *der, size_t der_size,
                                                      size_t *written, const uint8_t *signature,
                                                      size_t signature_size);

/** Converts a strict DER signature to a raw one of signature_size bytes. */
MOTE_MUST_USE mote_status mote_ecdsa_signature_from_der(uint8_t *signature, size_t signature_size,
                                                        const uint8_t *der, size_t der_size);

MOTE_END_DECLARATIONS

#endif
