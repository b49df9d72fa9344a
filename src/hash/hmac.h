/* The forms of HMAC that cannot fail. */
#ifndef MOTE_HASH_HMAC_H
#define MOTE_HASH_HMAC_H

#include "hash/descriptor.h"
#include "mote/hmac.h"

/* RFC 2104's ipad and opad. */
enum { MOTE_HMAC_INNER_PAD = 0x36, MOTE_HMAC_OUTER_PAD = 0x5c };

void mote_hmac_start_half(mote_hash_context *context, const mote_hash *hash, const uint8_t *key,
                          size_t key_size, uint32_t pad);
void mote_hmac_output(uint8_t *tag, mote_hmac_context *context);

#endif
