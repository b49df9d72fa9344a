/* HMAC-DRBG, to NIST SP 800-90A: a generator for devices, seeded by the caller. */
#ifndef MOTE_DRBG_H
#define MOTE_DRBG_H

#include "mote/hash.h"

MOTE_BEGIN_DECLARATIONS

/** The least entropy that seeds or reseeds a generator, in bytes. */
enum { MOTE_DRBG_MIN_ENTROPY_SIZE = 32 };

/** The standard's K and V. Private. */
typedef struct {
    const mote_hash *hash;
    uint8_t key[MOTE_MAX_HASH_SIZE];
    uint8_t value[MOTE_MAX_HASH_SIZE];
} mote_drbg_core;

/** A generator, for one thread at a time. Its fields are private. A zeroed or wiped one is
 * unseeded. A copy, such as fork makes, repeats the original's output until it is reseeded. */
typedef struct {
    mote_drbg_core core;
    uint64_t requests_left;
} mote_drbg;

/** Seeds a generator with at least MOTE_DRBG_MIN_ENTROPY_SIZE secret random bytes. The
 * personalization may be empty or public: it is the standard's nonce and then its personalization
 * string. A failure leaves the generator unseeded. */
MOTE_MUST_USE mote_status mote_drbg_seed(mote_drbg *drbg, const mote_hash *hash,
                                         const uint8_t *entropy, size_t entropy_size,
                                         const uint8_t *personalization,
                                         size_t personalization_size);

/** Mixes fresh entropy, and additional input that may be empty, into a seeded generator. */
MOTE_MUST_USE mote_status mote_drbg_reseed(mote_drbg *drbg, const uint8_t *entropy,
                                           size_t entropy_size, const uint8_t *additional,
                                           size_t additional_size);

/** Writes up to 65,536 random bytes. After 2^48 calls the generator must be reseeded. */
MOTE_MUST_USE mote_status mote_drbg_generate(uint8_t *bytes, size_t bytes_size, mote_drbg *drbg);

MOTE_END_DECLARATIONS

#endif
