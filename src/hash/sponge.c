/* Hashes made from Keccak's sponge, to FIPS 202, with an output that is no longer than the rate. */
#include "base/xor.h"
#include "hash/descriptor.h"
#include "hash/keccak.h"

/* The state is the context's block and then its chain. */
enum { BLOCK_LANES = 17, CHAIN_LANES = 8 };

/* 6.2: the bits that mark a message as SHAKE's, and the first bit of the padding. */
enum { SHAKE_SUFFIX = 0x1f };

static void advance(mote_hash_context *context) {
    uint64_t lanes[MOTE_KECCAK_LANES];
    for (size_t i = 0; i < BLOCK_LANES; i++) {
        lanes[i] = mote_load_le64(&context->block[8 * i]);
    }
    for (size_t i = 0; i < CHAIN_LANES; i++) {
        lanes[BLOCK_LANES + i] = mote_load_le64(&context->chain[8 * i]);
    }
    mote_keccak_permute(lanes);
    for (size_t i = 0; i < BLOCK_LANES; i++) {
        mote_store_le64(&context->block[8 * i], lanes[i]);
    }
    for (size_t i = 0; i < CHAIN_LANES; i++) {
        mote_store_le64(&context->chain[8 * i], lanes[BLOCK_LANES + i]);
    }
    MOTE_WIPE(lanes);
}

#if !MOTE_SMALL
static size_t absorb(mote_hash_context *context, const uint8_t *chunk, size_t chunk_size) {
    size_t rate = context->hash->block_size;
    size_t done = 0;
    while (chunk_size - done >= rate) {
        mote_xor(context->block, &chunk[done], rate);
        advance(context);
        done += rate;
    }
    return done;
}
#endif

/* 5.1: pads after the suffix, and squeezes once. */
static void squeeze(uint8_t *digest, mote_hash_context *context, uint32_t suffix) {
    size_t last = context->hash->block_size - 1;
    context->block[context->used] = (uint8_t)(context->block[context->used] ^ suffix);
    context->block[last] = (uint8_t)((uint32_t)context->block[last] ^ 0x80);
    advance(context);
    mote_copy(digest, context->block, context->hash->size);
}

static void finish_shake(uint8_t *digest, mote_hash_context *context) {
    squeeze(digest, context, SHAKE_SUFFIX);
}

static const mote_hash_operations SHAKE_OPERATIONS = {
    .advance = advance,
#if !MOTE_SMALL
    .absorb = absorb,
#endif
    .finish = finish_shake,
};

/* A sponge starts as zeros. */
static const MOTE_ROM uint8_t SPONGE_INITIAL[1] = {0};

const mote_hash mote_shake256_114 = {
    .size = 114,
    .block_size = 136,
    .initial = SPONGE_INITIAL,
    .initial_size = sizeof SPONGE_INITIAL,
    .operations = &SHAKE_OPERATIONS,
};
