/* HMAC, to RFC 2104. */
#include "hash/hmac.h"

#include "base/bytes.h"
#include "base/xor.h"

/* Starts the inner or the outer hash, with a key that is no longer than a block. */
void mote_hmac_start_half(mote_hash_context *context, const mote_hash *hash, const uint8_t *key,
                          size_t key_size, uint32_t pad) {
    size_t block_size = hash->block_size;
    mote_hash_start(context, hash);
    for (size_t i = 0; i < block_size; i++) {
        context->block[i] = (uint8_t)pad;
    }
    mote_xor(context->block, key, key_size);
    hash->operations->advance(context);
    context->total = (uint64_t)block_size;
}

static void start_halves(mote_hmac_context *context, const mote_hash *hash, const uint8_t *key,
                         size_t key_size) {
    mote_hmac_start_half(&context->inner, hash, key, key_size, MOTE_HMAC_INNER_PAD);
    mote_hmac_start_half(&context->outer, hash, key, key_size, MOTE_HMAC_OUTER_PAD);
}

void mote_hmac_start(mote_hmac_context *context, const mote_hash *hash, const uint8_t *key,
                     size_t key_size) {
    if (hash == NULL) {
        MOTE_WIPE(*context);
    } else if (key_size <= hash->block_size) {
        start_halves(context, hash, key, key_size);
    } else {
        uint8_t digest[MOTE_MAX_HASH_SIZE];
        mote_hash_start(&context->inner, hash);
        mote_hash_update(&context->inner, key, key_size);
        mote_hash_output(digest, &context->inner);
        start_halves(context, hash, digest, hash->size);
        MOTE_WIPE(digest);
    }
}

void mote_hmac_update(mote_hmac_context *context, const uint8_t *chunk, size_t chunk_size) {
    mote_hash_update(&context->inner, chunk, chunk_size);
}

/* Writes the whole tag of a context that was started, and wipes the context. */
void mote_hmac_output(uint8_t *tag, mote_hmac_context *context) {
    size_t size = context->inner.hash->size;
    mote_hash_output(tag, &context->inner);
    mote_hash_update(&context->outer, tag, size);
    mote_hash_output(tag, &context->outer);
}

mote_status mote_hmac_finish(uint8_t *tag, size_t tag_size, mote_hmac_context *context) {
    if (context->inner.hash == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    mote_status status = mote_hash_check(context->inner.hash, tag_size);
    if (status == MOTE_OK) {
        mote_hmac_output(tag, context);
    }
    return status;
}

mote_status mote_hmac_finish_verify(mote_hmac_context *context, const uint8_t *tag,
                                    size_t tag_size) {
    uint8_t expected[MOTE_MAX_HASH_SIZE];
    size_t size = mote_hash_size(context->inner.hash);
    mote_status status = mote_hmac_finish(expected, size, context);
    if (status == MOTE_OK && tag_size != size) {
        status = MOTE_ERROR_WRONG_LENGTH;
    }
    if (status == MOTE_OK && !mote_equal(expected, size, tag, tag_size)) {
        status = MOTE_ERROR_AUTHENTICATION_FAILED;
    }
    MOTE_WIPE(expected);
    return status;
}

mote_status mote_hmac(uint8_t *tag, size_t tag_size, const mote_hash *hash, const uint8_t *key,
                      size_t key_size, const uint8_t *message, size_t message_size) {
    mote_status status = mote_hash_check(hash, tag_size);
    if (status == MOTE_OK) {
        mote_hmac_context context;
        mote_hmac_start(&context, hash, key, key_size);
        mote_hmac_update(&context, message, message_size);
        mote_hmac_output(tag, &context);
    }
    return status;
}

mote_status mote_hmac_verify(const mote_hash *hash, const uint8_t *key, size_t key_size,
                             const uint8_t *message, size_t message_size, const uint8_t *tag,
                             size_t tag_size) {
    if (hash == NULL) {
        return MOTE_ERROR_INVALID_PARAMETER;
    }
    mote_hmac_context context;
    mote_hmac_start(&context, hash, key, key_size);
    mote_hmac_update(&context, message, message_size);
    return mote_hmac_finish_verify(&context, tag, tag_size);
}
