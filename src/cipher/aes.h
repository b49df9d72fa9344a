/* AES in place, on a key that is known to be expanded. None of these can fail. */
#ifndef MOTE_CIPHER_AES_H
#define MOTE_CIPHER_AES_H

#include "mote/aes.h"

void mote_aes_schedule(mote_aes_key *key, const uint8_t *bytes, size_t bytes_size);

/* These take whole blocks, and leave the IV or counter ready for the next. */
void mote_aes_encrypt_blocks(uint8_t *blocks, size_t blocks_size, const mote_aes_key *key);
void mote_aes_decrypt_blocks(uint8_t *blocks, size_t blocks_size, const mote_aes_key *key);
void mote_aes_cbc_encrypt(uint8_t *blocks, size_t blocks_size, uint8_t *iv,
                          const mote_aes_key *key);
void mote_aes_cbc_decrypt(uint8_t *blocks, size_t blocks_size, uint8_t *iv,
                          const mote_aes_key *key);
void mote_aes_ctr32(uint8_t *blocks, size_t blocks_size, uint8_t *counter, const mote_aes_key *key);

/* This takes any length. */
void mote_aes_ctr32_stream(uint8_t *text, size_t text_size, mote_aes_stream *stream,
                           const mote_aes_key *key);

#endif
