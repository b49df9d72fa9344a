/* AES-GCM, to NIST SP 800-38D: encryption that also authenticates.
 *
 * Never use a nonce twice with one key. A sealed message is the ciphertext and then the tag. The
 * associated data (aad) is authenticated but not encrypted, and may be empty. An output may be the
 * same buffer as the text that it comes from, or overlap it in any way. */
#ifndef MOTE_GCM_H
#define MOTE_GCM_H

#include "mote/aes.h"

MOTE_BEGIN_DECLARATIONS

/** The usual lengths. A nonce may have any length but 0, and a tag as few bytes as the minimum. */
enum { MOTE_GCM_NONCE_SIZE = 12, MOTE_GCM_TAG_SIZE = 16, MOTE_GCM_MIN_TAG_SIZE = 12 };

/** The state of one message. Private. */
typedef struct {
    mote_aes_stream stream;
    uint8_t hash_key[MOTE_AES_BLOCK_SIZE];
    uint8_t sum[MOTE_AES_BLOCK_SIZE];
    uint8_t tag_mask[MOTE_AES_BLOCK_SIZE];
    uint64_t aad_total;
    uint64_t text_total;
} mote_gcm_state;

/** A message in progress, with its own copy of the key. Its fields are private. */
typedef struct {
    mote_aes_key key;
    mote_gcm_state state;
    uint32_t phase;
} mote_gcm_context;

/** Encrypts and authenticates a message, writing exactly message_size + tag_size bytes. */
MOTE_MUST_USE mote_status mote_gcm_seal(uint8_t *sealed, size_t sealed_size,
                                        const mote_aes_key *key, const uint8_t *nonce,
                                        size_t nonce_size, const uint8_t *aad, size_t aad_size,
                                        const uint8_t *message, size_t message_size,
                                        size_t tag_size);

/** Checks the tag and only then decrypts, writing exactly sealed_size - tag_size bytes. */
MOTE_MUST_USE mote_status mote_gcm_open(uint8_t *message, size_t message_size,
                                        const mote_aes_key *key, const uint8_t *nonce,
                                        size_t nonce_size, const uint8_t *aad, size_t aad_size,
                                        const uint8_t *sealed, size_t sealed_size, size_t tag_size);

/** Seals a buffer that holds the message and then tag_size spare bytes. */
MOTE_MUST_USE mote_status mote_gcm_seal_in_place(uint8_t *buffer, size_t buffer_size,
                                                 const mote_aes_key *key, const uint8_t *nonce,
                                                 size_t nonce_size, const uint8_t *aad,
                                                 size_t aad_size, size_t tag_size);

/** Opens a sealed buffer, leaving the message before the tag. A failure leaves it unchanged. */
MOTE_MUST_USE mote_status mote_gcm_open_in_place(uint8_t *buffer, size_t buffer_size,
                                                 const mote_aes_key *key, const uint8_t *nonce,
                                                 size_t nonce_size, const uint8_t *aad,
                                                 size_t aad_size, size_t tag_size);

/** Starts to encrypt or decrypt a message in chunks. A failure leaves the context wiped. */
MOTE_MUST_USE mote_status mote_gcm_start(mote_gcm_context *context, const mote_aes_key *key,
                                         const uint8_t *nonce, size_t nonce_size);

/** Takes the next chunk of associated data, all of which comes before the text. */
MOTE_MUST_USE mote_status mote_gcm_add_aad(mote_gcm_context *context, const uint8_t *chunk,
                                           size_t chunk_size);

/** Encrypts the next chunk into an output of the same length. */
MOTE_MUST_USE mote_status mote_gcm_encrypt(uint8_t *output, size_t output_size,
                                           mote_gcm_context *context, const uint8_t *chunk,
                                           size_t chunk_size);

/** Decrypts the next chunk into an output of the same length. An attacker may have chosen that
 * output: do not act on it until mote_gcm_finish_verify has returned MOTE_OK. */
MOTE_MUST_USE mote_status mote_gcm_decrypt_unauthenticated(uint8_t *output, size_t output_size,
                                                           mote_gcm_context *context,
                                                           const uint8_t *chunk, size_t chunk_size);

/** Ends an encryption: writes a tag of 12 to 16 bytes, and wipes the context. */
MOTE_MUST_USE mote_status mote_gcm_finish(uint8_t *tag, size_t tag_size, mote_gcm_context *context);

/** Ends a decryption: returns MOTE_OK only if the tag is right, and wipes the context whatever the
 * verdict. The protocol fixes tag_size: never take it from the message. */
MOTE_MUST_USE mote_status mote_gcm_finish_verify(mote_gcm_context *context, const uint8_t *tag,
                                                 size_t tag_size);

MOTE_END_DECLARATIONS

#endif
