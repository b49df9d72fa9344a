/* Adding byte strings, as hashes and ciphers do with a block at a time. */
#ifndef MOTE_BASE_XOR_H
#define MOTE_BASE_XOR_H

#include "base/primitives.h"

/* r ^= bytes. */
MOTE_INLINE void mote_xor(uint8_t *r, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        r[i] = (uint8_t)((uint32_t)r[i] ^ bytes[i]);
    }
}

/* The smaller of two public lengths. */
MOTE_INLINE size_t mote_shorter(size_t a, size_t b) {
    return a < b ? a : b;
}

#endif
