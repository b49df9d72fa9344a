/* HMAC, to RFC 2104. */
#ifndef MOTE_HMAC_H
#define MOTE_HMAC_H

#include "mote/hash.h"

MOTE_BEGIN_DECLARATIONS

/** An HMAC in progress. Its fields are private. A copy carries on from the same point, so one
 * that is made just after the start saves setting up the key again. */
typedef struct {
    mote_hash_context inner;
    mote_hash_context outer;
} mote_hmac_context;

/** Computes a message's tag, writing exactly mote_hash_size bytes. The key has any length. */
MOTE_MUST_USE mote_status mote_hmac(uint8_t *tag, size_t tag_size, const mote_hash *hash,
                                    const uint8_t *key, size_t key_size, const uint8_t *message,
                                    size_t message_size);

/** Returns MOTE_OK only if the tag is the message's whole tag. Compares in constant time. */
MOTE_MUST_USE mote_status mote_hmac_verify(const mote_hash *hash, const uint8_t *key,
                                           size_t key_size, const uint8_t *message,
                                           size_t message_size, const uint8_t *tag,
                                           size_t tag_size);

/** Starts to authenticate a message in chunks. */
void mote_hmac_start(mote_hmac_context *context, const mote_hash *hash, const uint8_t *key,
                     size_t key_size);

/** Takes the next chunk. A context that is finished or wiped ignores it. */
void mote_hmac_update(mote_hmac_context *context, const uint8_t *chunk, size_t chunk_size);

/** Writes exactly mote_hash_size bytes, and wipes the context. */
MOTE_MUST_USE mote_status mote_hmac_finish(uint8_t *tag, size_t tag_size,
                                           mote_hmac_context *context);

/** Checks the tag as mote_hmac_verify does, and wipes the context whatever the verdict. */
MOTE_MUST_USE mote_status mote_hmac_finish_verify(mote_hmac_context *context, const uint8_t *tag,
                                                  size_t tag_size);

MOTE_END_DECLARATIONS

#endif
