/* Key derivation. Each call fills the whole of key, which overlaps none of the inputs. */
#ifndef MOTE_KDF_H
#define MOTE_KDF_H

#include "mote/hash.h"

MOTE_BEGIN_DECLARATIONS

/** HKDF, to RFC 5869. The salt and info may be empty. The key is at most 255 digests long. */
MOTE_MUST_USE mote_status mote_hkdf(uint8_t *key, size_t key_size, const mote_hash *hash,
                                    const uint8_t *secret, size_t secret_size, const uint8_t *salt,
                                    size_t salt_size, const uint8_t *info, size_t info_size);

/** HKDF's first step: writes a pseudorandom key of exactly mote_hash_size bytes. */
MOTE_MUST_USE mote_status mote_hkdf_extract(uint8_t *prk, size_t prk_size, const mote_hash *hash,
                                            const uint8_t *secret, size_t secret_size,
                                            const uint8_t *salt, size_t salt_size);

/** HKDF's second step, from a pseudorandom key of at least mote_hash_size bytes. */
MOTE_MUST_USE mote_status mote_hkdf_expand(uint8_t *key, size_t key_size, const mote_hash *hash,
                                           const uint8_t *prk, size_t prk_size, const uint8_t *info,
                                           size_t info_size);

/** KDF2, which is the function of ANSI X9.63. The info may be empty. */
MOTE_MUST_USE mote_status mote_kdf2(uint8_t *key, size_t key_size, const mote_hash *hash,
                                    const uint8_t *secret, size_t secret_size, const uint8_t *info,
                                    size_t info_size);

/** PBKDF2 with HMAC, to RFC 8018, for a key from a password. Takes at least one iteration. */
MOTE_MUST_USE mote_status mote_pbkdf2(uint8_t *key, size_t key_size, const mote_hash *hash,
                                      const uint8_t *password, size_t password_size,
                                      const uint8_t *salt, size_t salt_size, uint32_t iterations);

MOTE_END_DECLARATIONS

#endif
