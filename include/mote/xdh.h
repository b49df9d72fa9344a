/* Key agreement to RFC 7748: X25519 on curve25519 and X448 on curve448. */
#ifndef MOTE_XDH_H
#define MOTE_XDH_H

#include "mote/curve.h"
#include "mote/random.h"

MOTE_BEGIN_DECLARATIONS

/** The length of an X25519 key or shared secret. */
enum { MOTE_X25519_SIZE = 32 };

/** Computes the X25519 public key of 32 secret random bytes. */
void mote_x25519_public_key(uint8_t public_key[MOTE_X25519_SIZE],
                            const uint8_t secret[MOTE_X25519_SIZE]);

/** X25519. Refuses a peer's key of small order, whose result would be all zeros. */
MOTE_MUST_USE mote_status mote_x25519(uint8_t shared[MOTE_X25519_SIZE],
                                      const uint8_t secret[MOTE_X25519_SIZE],
                                      const uint8_t peer[MOTE_X25519_SIZE]);

/** A secret key that knows its curve. Its bytes are private. Wipe it after use. */
typedef struct {
    const mote_curve *curve;
    uint8_t bytes[MOTE_MAX_FIELD_SIZE];
} mote_xdh_secret_key;

/** A public key that knows its curve. Its bytes are private. */
typedef struct {
    const mote_curve *curve;
    uint8_t bytes[MOTE_MAX_FIELD_SIZE];
} mote_xdh_public_key;

/** Draws a new secret key. */
MOTE_MUST_USE mote_status mote_xdh_generate(mote_xdh_secret_key *key, const mote_curve *curve,
                                            const mote_random *random);

/** Reads any mote_curve_field_size bytes. A failure leaves key unchanged. */
MOTE_MUST_USE mote_status mote_xdh_secret_key_decode(mote_xdh_secret_key *key,
                                                     const mote_curve *curve, const uint8_t *bytes,
                                                     size_t bytes_size);

/** Writes exactly mote_curve_field_size bytes. */
MOTE_MUST_USE mote_status mote_xdh_secret_key_encode(uint8_t *bytes, size_t bytes_size,
                                                     const mote_xdh_secret_key *key);

/** Computes the public key of a secret key. */
MOTE_MUST_USE mote_status mote_xdh_public_key_of(mote_xdh_public_key *public_key,
                                                 const mote_xdh_secret_key *key);

/** Reads any mote_curve_field_size bytes. A failure leaves key unchanged. */
MOTE_MUST_USE mote_status mote_xdh_public_key_decode(mote_xdh_public_key *key,
                                                     const mote_curve *curve, const uint8_t *bytes,
                                                     size_t bytes_size);

/** Writes exactly mote_curve_field_size bytes. */
MOTE_MUST_USE mote_status mote_xdh_public_key_encode(uint8_t *bytes, size_t bytes_size,
                                                     const mote_xdh_public_key *key);

/** Writes the shared secret, exactly mote_curve_field_size bytes, or refuses a peer's key of small
 * order. Pass the secret through a key derivation function before using it as a key. */
MOTE_MUST_USE mote_status mote_xdh(uint8_t *shared, size_t shared_size,
                                   const mote_xdh_secret_key *key, const mote_xdh_public_key *peer);

MOTE_END_DECLARATIONS

#endif
