/* CBC and counter mode, in place. */
#include "base/xor.h"
#include "cipher/aes.h"
#include "platform/hardware.h"

/* How much goes to the block cipher at once: enough to keep it busy, and no more stack. */
#if MOTE_SMALL
enum { STRIDE = 32 };
#else
enum { STRIDE = 128 };
#endif

/* SP 800-38A, 6.2. */
void mote_aes_cbc_encrypt(uint8_t *blocks, size_t blocks_size, uint8_t *iv,
                          const mote_aes_key *key) {
    for (size_t i = 0; i < blocks_size; i += MOTE_AES_BLOCK_SIZE) {
        mote_xor(iv, &blocks[i], MOTE_AES_BLOCK_SIZE);
        mote_aes_encrypt_blocks(iv, MOTE_AES_BLOCK_SIZE, key);
        mote_copy(&blocks[i], iv, MOTE_AES_BLOCK_SIZE);
    }
}

void mote_aes_cbc_decrypt(uint8_t *blocks, size_t blocks_size, uint8_t *iv,
                          const mote_aes_key *key) {
    uint8_t previous[MOTE_AES_BLOCK_SIZE + STRIDE];
    size_t done = 0;
    while (done < blocks_size) {
        size_t size = mote_shorter(blocks_size - done, STRIDE);
        mote_copy(previous, iv, MOTE_AES_BLOCK_SIZE);
        mote_copy(&previous[MOTE_AES_BLOCK_SIZE], &blocks[done], size);
        mote_copy(iv, &previous[size], MOTE_AES_BLOCK_SIZE);
        mote_aes_decrypt_blocks(&blocks[done], size, key);
        mote_xor(&blocks[done], previous, size);
        done += size;
    }
}

/* Counter mode in which only the last 32 bits count, and wrap. In GCM the counter can be secret. */
void mote_aes_ctr32(uint8_t *blocks, size_t blocks_size, uint8_t *counter,
                    const mote_aes_key *key) {
#if MOTE_HARDWARE
    if (mote_cpu_has(MOTE_CPU_AES)) {
        mote_aes_hardware_ctr32(blocks, blocks_size, counter, key);
        return;
    }
#endif
    uint8_t keystream[STRIDE];
    size_t done = 0;
    while (done < blocks_size) {
        size_t size = mote_shorter(blocks_size - done, STRIDE);
        for (size_t i = 0; i < size; i += MOTE_AES_BLOCK_SIZE) {
            mote_copy(&keystream[i], counter, MOTE_AES_BLOCK_SIZE);
            /* In a variable, a secret count could become the loop's own counter. */
            mote_store_be32(&counter[12], mote_load_be32(&counter[12]) + 1);
        }
        mote_aes_encrypt_blocks(keystream, size, key);
        mote_xor(&blocks[done], keystream, size);
        done += size;
    }
    MOTE_WIPE(keystream);
}

/* The same for any length. The stream's iv is the next counter, and its block is keystream of which
 * `used` bytes are spent, or all when that is 0. */
void mote_aes_ctr32_stream(uint8_t *text, size_t text_size, mote_aes_stream *stream,
                           const mote_aes_key *key) {
    size_t done = 0;
    while (done < text_size) {
        size_t size = text_size - done;
        if (stream->used == 0 && size >= MOTE_AES_BLOCK_SIZE) {
            size -= size & 15;
            mote_aes_ctr32(&text[done], size, stream->iv, key);
        } else {
            if (stream->used == 0) {
                mote_zero(stream->block, MOTE_AES_BLOCK_SIZE);
                mote_aes_ctr32(stream->block, MOTE_AES_BLOCK_SIZE, stream->iv, key);
            }
            size = mote_shorter(size, MOTE_AES_BLOCK_SIZE - stream->used);
            mote_xor(&text[done], &stream->block[stream->used], size);
            stream->used = (stream->used + size) & 15;
        }
        done += size;
    }
}
