/* The padding that all SHA-2 hashes share. */
#include "base/primitives.h"
#include "hash/descriptor.h"

/* FIPS 180-4, 5.1: a one bit, zeros, and the length in bits in the last eighth of a block. The
 * block is already zero past the message, and no message reaches 2^61 bytes. */
void mote_sha2_finish(uint8_t *digest, mote_hash_context *context) {
    const mote_hash *hash = context->hash;
    context->block[context->used] = 0x80;
    if (context->used >= hash->block_size - (hash->block_size >> 3)) {
        hash->operations->advance(context);
    }
    mote_store_be64(&context->block[hash->block_size - 8], context->total << 3);
    hash->operations->advance(context);
    mote_copy(digest, context->chain, hash->size);
}
