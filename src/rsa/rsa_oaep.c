/* RSAES-OAEP (RFC 8017, 7.1).
 *
 * A block is a zero, the masked seed and the masked text. The text is the label's digest, zeros, a
 * one and the message. */
#include "field/large.h"
#include "hash/descriptor.h"
#include "rsa/rsa.h"

size_t mote_rsa_oaep_max_message_size(const mote_rsa_public_key *key, const mote_hash *hash) {
    if (key->bits == 0 || hash == NULL) {
        return 0;
    }
    return mote_rsa_size(key) - 2 * hash->size - 2;
}

mote_status mote_rsa_oaep_encrypt(uint8_t *ciphertext, size_t ciphertext_size,
                                  const mote_rsa_public_key *recipient, const mote_hash *hash,
                                  const uint8_t *label, size_t label_size, const uint8_t *message,
                                  size_t message_size, const mote_random *random) {
    size_t seed_size = mote_hash_size(hash);
    mote_status status = mote_rsa_check_call(recipient, hash, seed_size);
    if (status != MOTE_OK) {
        return status;
    }
    if (ciphertext_size != mote_rsa_size(recipient)) {
        return MOTE_ERROR_WRONG_LENGTH;
    }
    if (message_size > mote_rsa_oaep_max_message_size(recipient, hash)) {
        return MOTE_ERROR_TOO_LONG;
    }
    uint8_t block[MOTE_RSA_MAX_SIZE] = {0};
    uint8_t seed[MOTE_MAX_HASH_SIZE];
    size_t text_start = 1 + seed_size;
    size_t text_size = ciphertext_size - text_start;
    status = mote_hash_digest(&block[text_start], seed_size, hash, label, label_size);
    if (status == MOTE_OK) {
        status = random->fill(random->context, seed, seed_size);
    }
    if (status == MOTE_OK) {
        block[ciphertext_size - message_size - 1] = 1;
        mote_copy(&block[ciphertext_size - message_size], message, message_size);
        mote_rsa_mask(&block[text_start], text_size, hash, seed, seed_size);
        mote_rsa_mask(seed, seed_size, hash, &block[text_start], text_size);
        mote_copy(&block[1], seed, seed_size);
        mote_large_public_power(block, ciphertext_size, recipient);
        /* A ciphertext is public. */
        mote_declassify_bytes(block, ciphertext_size);
        mote_copy(ciphertext, block, ciphertext_size);
    }
    MOTE_WIPE(seed);
    return status;
}

/* Unmasks a block. Returns where its message starts, or 0 if it is malformed in any way: all the
 * faults take the same steps, since telling them apart would let an attacker decrypt. */
static size_t open_block(uint8_t *block, size_t block_size, const mote_hash *hash,
                         const uint8_t *label_digest) {
    uint8_t seed[MOTE_MAX_HASH_SIZE];
    size_t seed_size = hash->size;
    size_t text_start = 1 + seed_size;
    size_t text_size = block_size - text_start;
    mote_copy(seed, &block[1], seed_size);
    mote_rsa_mask(seed, seed_size, hash, &block[text_start], text_size);
    mote_rsa_mask(&block[text_start], text_size, hash, seed, seed_size);
    MOTE_WIPE(seed);

    /* Going backwards, the last byte to be noted is the first that is not zero. */
    uint32_t separator = 0;
    uint32_t start = 0;
    for (size_t i = block_size; i > text_start + seed_size; i--) {
        uint32_t is_zero = mote_word_is_zero(block[i - 1]);
        separator = mote_word_select(block[i - 1], separator, is_zero);
        start = mote_word_select((uint32_t)i, start, is_zero);
    }
    uint32_t is_valid = mote_word_is_zero((separator ^ 1) | block[0]) &
                        mote_bytes_equal(&block[text_start], label_digest, seed_size);
    /* The caller learns the one verdict, and a good message's length. */
    return (size_t)mote_declassify(start & mote_mask_32(is_valid));
}

mote_status mote_rsa_oaep_decrypt(uint8_t *message, size_t message_size, size_t *written,
                                  const mote_rsa_secret_key *key, const mote_hash *hash,
                                  const uint8_t *label, size_t label_size,
                                  const uint8_t *ciphertext, size_t ciphertext_size) {
    uint8_t label_digest[MOTE_MAX_HASH_SIZE];
    size_t digest_size = mote_hash_size(hash);
    mote_status status = mote_rsa_check_call(&key->public_key, hash, digest_size);
    if (status == MOTE_OK) {
        status = mote_hash_digest(label_digest, digest_size, hash, label, label_size);
    }
    if (status != MOTE_OK) {
        return status;
    }
    if (!mote_rsa_is_in_range(&key->public_key, ciphertext, ciphertext_size)) {
        return MOTE_ERROR_DECRYPTION_FAILED;
    }
    uint8_t block[MOTE_RSA_MAX_SIZE];
    mote_copy(block, ciphertext, ciphertext_size);
    status = mote_rsa_private(block, ciphertext_size, key);
    if (status != MOTE_OK) {
        return status;
    }
    size_t start = open_block(block, ciphertext_size, hash, label_digest);
    if (start == 0) {
        status = MOTE_ERROR_DECRYPTION_FAILED;
    } else if (ciphertext_size - start > message_size) {
        status = MOTE_ERROR_BUFFER_TOO_SMALL;
    } else {
        mote_copy(message, &block[start], ciphertext_size - start);
        *written = ciphertext_size - start;
    }
    MOTE_WIPE(block);
    return status;
}
