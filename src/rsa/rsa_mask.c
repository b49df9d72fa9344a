/* MGF1 (RFC 8017, B.2.1), which PSS and OAEP share. */
#include "base/xor.h"
#include "hash/descriptor.h"
#include "rsa/rsa.h"

/* Adds the seed's mask to the text. Digest i of the mask is Hash(seed | i), from 0. */
void mote_rsa_mask(uint8_t *text, size_t text_size, const mote_hash *hash, const uint8_t *seed,
                   size_t seed_size) {
    mote_hash_context context;
    uint8_t digest[MOTE_MAX_HASH_SIZE];
    uint8_t counter[4] = {0};
    size_t size = hash->size;
    for (size_t done = 0; done < text_size; done += size) {
        mote_hash_start(&context, hash);
        mote_hash_update(&context, seed, seed_size);
        mote_hash_update(&context, counter, sizeof counter);
        mote_hash_output(digest, &context);
        mote_xor(&text[done], digest, mote_shorter(text_size - done, size));
        mote_store_be32(counter, mote_load_be32(counter) + 1);
    }
    MOTE_WIPE(digest);
}
