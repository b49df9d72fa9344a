/* Public-key encryption in the format of AMCL's ECIES, on Weierstrass and Edwards curves.
 *
 * A ciphertext is AMCL's three strings, joined: the ephemeral point V, the AES-128-CBC text C and
 * the tag T. Both sides agree on the hash, the tag's size, and two strings that may be empty:
 * kdf_info (AMCL's P1) and mac_info (P2). */
#ifndef MOTE_ECIES_H
#define MOTE_ECIES_H

#include "mote/ec.h"
#include "mote/hash.h"

MOTE_BEGIN_DECLARATIONS

/** A tag is at least the minimum and at most the digest. Use the default unless a peer cannot. */
enum { MOTE_ECIES_MIN_TAG_SIZE = 12, MOTE_ECIES_DEFAULT_TAG_SIZE = 16 };

/** The length of a message's ciphertext, or 0 if the message or the tag is too long. */
size_t mote_ecies_ciphertext_size(const mote_curve *curve, size_t message_size, size_t tag_size);

/** Encrypts, writing exactly mote_ecies_ciphertext_size bytes. In C the buffers may overlap. */
MOTE_MUST_USE mote_status mote_ecies_encrypt(uint8_t *ciphertext, size_t ciphertext_size,
                                             const mote_ec_public_key *recipient,
                                             const mote_hash *hash, size_t tag_size,
                                             const uint8_t *kdf_info, size_t kdf_info_size,
                                             const uint8_t *mac_info, size_t mac_info_size,
                                             const uint8_t *message, size_t message_size,
                                             const mote_random *random);

/** Checks the tag and then decrypts. A failure writes nothing. In C the buffers may overlap. */
MOTE_MUST_USE mote_status mote_ecies_decrypt(uint8_t *message, size_t message_size, size_t *written,
                                             const mote_ec_secret_key *key, const mote_hash *hash,
                                             size_t tag_size, const uint8_t *kdf_info,
                                             size_t kdf_info_size, const uint8_t *mac_info,
                                             size_t mac_info_size, const uint8_t *ciphertext,
                                             size_t ciphertext_size);

MOTE_END_DECLARATIONS

#endif
