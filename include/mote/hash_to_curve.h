/* Hashing to curves, by RFC 9380's random-oracle suites with SHA-256, in constant time.
 * The tag separates one protocol's hashes from another's, and is not empty. */
#ifndef MOTE_HASH_TO_CURVE_H
#define MOTE_HASH_TO_CURVE_H

#include "mote/pairing.h"

MOTE_BEGIN_DECLARATIONS

/** The suite P256_XMD:SHA-256_SSWU_RO_. */
MOTE_MUST_USE mote_status mote_hash_to_p256(mote_point *point, const uint8_t *tag, size_t tag_size,
                                            const uint8_t *message, size_t message_size);

/** The suite BLS12381G1_XMD:SHA-256_SSWU_RO_. */
MOTE_MUST_USE mote_status mote_hash_to_bls12_381_g1(mote_point *point, const uint8_t *tag,
                                                    size_t tag_size, const uint8_t *message,
                                                    size_t message_size);

/** The suite BLS12381G2_XMD:SHA-256_SSWU_RO_. */
MOTE_MUST_USE mote_status mote_hash_to_bls12_381_g2(mote_g2 *point, const uint8_t *tag,
                                                    size_t tag_size, const uint8_t *message,
                                                    size_t message_size);

MOTE_END_DECLARATIONS

#endif
