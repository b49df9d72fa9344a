/* GCM's hash. */
#ifndef MOTE_CIPHER_GHASH_H
#define MOTE_CIPHER_GHASH_H

#include "mote/config.h"

void mote_ghash(uint8_t *sum, const uint8_t *key, const uint8_t *blocks, size_t blocks_size);

#endif
