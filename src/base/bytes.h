/* Constant-time tests and choices. A condition is a uint32_t that holds 0 or 1. */
#ifndef MOTE_BASE_BYTES_H
#define MOTE_BASE_BYTES_H

#include "base/primitives.h"

/* 1 if x is zero. */
MOTE_INLINE uint32_t mote_word_is_zero(uint32_t x) {
    return (~x & (x - 1)) >> 31;
}

/* 1 if a < b. Both are below 2^31. */
MOTE_INLINE uint32_t mote_word_less(uint32_t a, uint32_t b) {
    return (a - b) >> 31;
}

/* b if the condition holds, and otherwise a. */
MOTE_INLINE uint32_t mote_word_select(uint32_t a, uint32_t b, uint32_t condition) {
    return a ^ ((a ^ b) & mote_mask_32(condition));
}

uint32_t mote_bytes_are_zero(const uint8_t *bytes, size_t bytes_size);
uint32_t mote_bytes_equal(const uint8_t *a, const uint8_t *b, size_t size);
uint32_t mote_bytes_less(const uint8_t *a, const MOTE_ROM uint8_t *bound, size_t size);
void mote_bytes_reverse(uint8_t *r, const uint8_t *bytes, size_t size);
uint32_t mote_bytes_bit(const uint8_t *number, size_t bits, size_t index);

#endif
