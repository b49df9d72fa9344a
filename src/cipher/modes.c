/* The modes of NIST SP 800-38A, for whole messages and for chunks of any size. */
#include "base/xor.h"
#include "cipher/aes.h"

/* 6.5: carries out of the last 32 bits of the counter, which is public. */
static void ctr(uint8_t *text, size_t text_size, mote_aes_stream *stream, const mote_aes_key *key) {
    size_t done = 0;
    while (done < text_size) {
        uint32_t before = mote_load_be32(&stream->iv[12]);
        uint64_t until_wrap = (0x100000000 - (uint64_t)before) << 4;
        /* Going at most 2^30 bytes at once, a counter that ends up lower has wrapped. */
        uint64_t limit = until_wrap < 0x40000000 ? until_wrap : 0x40000000;
        size_t size = (uint64_t)(text_size - done) < limit ? text_size - done : (size_t)limit;
        mote_aes_ctr32_stream(&text[done], size, stream, key);
        uint32_t carry = mote_load_be32(&stream->iv[12]) < before ? 1 : 0;
        for (size_t i = 12; i > 0; i--) {
            carry += (uint32_t)stream->iv[i - 1];
            stream->iv[i - 1] = (uint8_t)carry;
            carry >>= 8;
        }
        done += size;
    }
}

/* 6.3, with segments of 8 bits. */
static void cfb8(uint8_t *text, size_t text_size, mote_aes_stream *stream, const mote_aes_key *key,
                 bool decrypting) {
    for (size_t i = 0; i < text_size; i++) {
        mote_copy(stream->block, stream->iv, MOTE_AES_BLOCK_SIZE);
        mote_copy(stream->iv, &stream->block[1], MOTE_AES_BLOCK_SIZE - 1);
        mote_aes_encrypt_blocks(stream->block, MOTE_AES_BLOCK_SIZE, key);
        uint8_t input = text[i];
        text[i] = (uint8_t)((uint32_t)input ^ stream->block[0]);
        stream->iv[MOTE_AES_BLOCK_SIZE - 1] = decrypting ? input : text[i];
    }
}

/* 6.3 with segments of 128 bits, and 6.4. The iv is encrypted in place to give the keystream, and
 * CFB then overwrites what it has spent with the ciphertext. */
static void feed_back(uint8_t *text, size_t text_size, mote_aes_stream *stream,
                      const mote_aes_key *key, mote_aes_mode mode, bool decrypting) {
    size_t done = 0;
    while (done < text_size) {
        size_t used = stream->used;
        size_t size = mote_shorter(text_size - done, MOTE_AES_BLOCK_SIZE - used);
        if (used == 0) {
            mote_aes_encrypt_blocks(stream->iv, MOTE_AES_BLOCK_SIZE, key);
        }
        mote_xor(&text[done], &stream->iv[used], size);
        if (mode == MOTE_AES_CFB128 && decrypting) {
            mote_xor(&stream->iv[used], &text[done], size);
        } else if (mode == MOTE_AES_CFB128) {
            mote_copy(&stream->iv[used], &text[done], size);
        }
        stream->used = (used + size) & 15;
        done += size;
    }
}

/* Encrypts or decrypts in place. ECB and CBC take whole blocks. */
static void apply(uint8_t *text, size_t text_size, mote_aes_stream *stream, const mote_aes_key *key,
                  mote_aes_mode mode, bool decrypting) {
    if (mode == MOTE_AES_ECB && decrypting) {
        mote_aes_decrypt_blocks(text, text_size, key);
    } else if (mode == MOTE_AES_ECB) {
        mote_aes_encrypt_blocks(text, text_size, key);
    } else if (mode == MOTE_AES_CBC && decrypting) {
        mote_aes_cbc_decrypt(text, text_size, stream->iv, key);
    } else if (mode == MOTE_AES_CBC) {
        mote_aes_cbc_encrypt(text, text_size, stream->iv, key);
    } else if (mode == MOTE_AES_CTR) {
        ctr(text, text_size, stream, key);
    } else if (mode == MOTE_AES_CFB8) {
        cfb8(text, text_size, stream, key, decrypting);
    } else {
        feed_back(text, text_size, stream, key, mode, decrypting);
    }
}

static bool takes_whole_blocks(mote_aes_mode mode) {
    return mode == MOTE_AES_ECB || mode == MOTE_AES_CBC;
}

static mote_status start_stream(mote_aes_stream *stream, const mote_aes_key *key,
                                mote_aes_mode mode, const uint8_t *iv, size_t iv_size) {
    if (key->rounds == 0) {
        return MOTE_ERROR_INVALID_STATE;
    }
    if (!takes_whole_blocks(mode) && mode != MOTE_AES_CTR && mode != MOTE_AES_CFB8 &&
        mode != MOTE_AES_CFB128 && mode != MOTE_AES_OFB) {
        return MOTE_ERROR_INVALID_PARAMETER;
    }
    size_t expected = mode == MOTE_AES_ECB ? 0 : MOTE_AES_BLOCK_SIZE;
    if (iv_size != expected) {
        return MOTE_ERROR_WRONG_LENGTH;
    }
    mote_copy(stream->iv, iv, iv_size);
    stream->used = 0;
    return MOTE_OK;
}

static mote_status apply_to_message(uint8_t *output, size_t output_size, const mote_aes_key *key,
                                    mote_aes_mode mode, const uint8_t *iv, size_t iv_size,
                                    const uint8_t *input, size_t input_size, bool decrypting) {
    if (output_size != input_size || (takes_whole_blocks(mode) && (input_size & 15) != 0)) {
        return MOTE_ERROR_WRONG_LENGTH;
    }
    mote_aes_stream stream;
    mote_status status = start_stream(&stream, key, mode, iv, iv_size);
    if (status == MOTE_OK) {
        mote_copy(output, input, input_size);
        apply(output, output_size, &stream, key, mode, decrypting);
        MOTE_WIPE(stream);
    }
    return status;
}

mote_status mote_aes_encrypt(uint8_t *output, size_t output_size, const mote_aes_key *key,
                             mote_aes_mode mode, const uint8_t *iv, size_t iv_size,
                             const uint8_t *input, size_t input_size) {
    return apply_to_message(output, output_size, key, mode, iv, iv_size, input, input_size, false);
}

mote_status mote_aes_decrypt(uint8_t *output, size_t output_size, const mote_aes_key *key,
                             mote_aes_mode mode, const uint8_t *iv, size_t iv_size,
                             const uint8_t *input, size_t input_size) {
    return apply_to_message(output, output_size, key, mode, iv, iv_size, input, input_size, true);
}

mote_status mote_aes_start_encrypt(mote_aes_context *context, const mote_aes_key *key,
                                   mote_aes_mode mode, const uint8_t *iv, size_t iv_size) {
    MOTE_WIPE(*context);
    mote_status status = start_stream(&context->stream, key, mode, iv, iv_size);
    if (status == MOTE_OK) {
        context->key = *key;
        context->mode = mode;
    }
    return status;
}

mote_status mote_aes_start_decrypt(mote_aes_context *context, const mote_aes_key *key,
                                   mote_aes_mode mode, const uint8_t *iv, size_t iv_size) {
    mote_status status = mote_aes_start_encrypt(context, key, mode, iv, iv_size);
    context->decrypting = status == MOTE_OK;
    return status;
}

/* Fills the output with the waiting bytes and then the chunk, and leaves the rest waiting. The
 * chunk may lie under the output, so all of it is read before the waiting bytes are written. */
static void gather_blocks(uint8_t *output, size_t output_size, mote_aes_stream *stream,
                          const uint8_t *chunk, size_t chunk_size) {
    size_t waiting = stream->used;
    size_t taken = output_size - waiting;
    uint8_t rest[MOTE_AES_BLOCK_SIZE];
    stream->used = chunk_size - taken;
    mote_copy(rest, &chunk[taken], stream->used);
    mote_copy(&output[waiting], chunk, taken);
    mote_copy(output, stream->block, waiting);
    mote_copy(stream->block, rest, stream->used);
    MOTE_WIPE(rest);
}

mote_status mote_aes_update(uint8_t *output, size_t output_size, size_t *written,
                            mote_aes_context *context, const uint8_t *chunk, size_t chunk_size) {
    if (context->key.rounds == 0) {
        return MOTE_ERROR_INVALID_STATE;
    }
    /* The output is the bulk of the chunk, and one more block if its end fills one. */
    size_t waiting = context->stream.used;
    bool in_blocks = takes_whole_blocks(context->mode);
    size_t end = in_blocks ? chunk_size & 15 : 0;
    size_t bulk = chunk_size - end;
    size_t extra = (waiting + end) & MOTE_AES_BLOCK_SIZE;
    if (output_size < bulk || output_size - bulk < extra) {
        return MOTE_ERROR_BUFFER_TOO_SMALL;
    }
    size_t size = bulk + extra;
    if (!in_blocks) {
        mote_copy(output, chunk, chunk_size);
    } else if (size > 0) {
        gather_blocks(output, size, &context->stream, chunk, chunk_size);
    } else {
        mote_copy(&context->stream.block[waiting], chunk, chunk_size);
        context->stream.used = waiting + chunk_size;
    }
    apply(output, size, &context->stream, &context->key, context->mode, context->decrypting);
    *written = size;
    return MOTE_OK;
}

mote_status mote_aes_finish(mote_aes_context *context) {
    if (context->key.rounds == 0) {
        return MOTE_ERROR_INVALID_STATE;
    }
    bool cut_short = takes_whole_blocks(context->mode) && context->stream.used != 0;
    MOTE_WIPE(*context);
    return cut_short ? MOTE_ERROR_WRONG_LENGTH : MOTE_OK;
}
