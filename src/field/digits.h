/* Numbers as arrays of digits, least significant first. A digit leaves two bits of its word spare.
 */
#ifndef MOTE_FIELD_DIGITS_H
#define MOTE_FIELD_DIGITS_H

#include "field/primitives.h"
#include "mote/curve.h"

#if MOTE_LIMBS == 16
#define MOTE_DIGIT_WIDTH 14
typedef int16_t mote_digit;
typedef uint16_t mote_unsigned_digit;
#elif MOTE_LIMBS == 32
#define MOTE_DIGIT_WIDTH 30
typedef int32_t mote_digit;
typedef uint32_t mote_unsigned_digit;
#elif MOTE_LIMBS == MOTE_LIMBS_DOUBLE
/* A sum of two products must fit the 53 bits of a double. */
#define MOTE_DIGIT_WIDTH 26
typedef int32_t mote_digit;
typedef uint32_t mote_unsigned_digit;
#else
#define MOTE_DIGIT_WIDTH 62
typedef int64_t mote_digit;
typedef uint64_t mote_unsigned_digit;
#endif

enum {
    MOTE_DIGIT_BITS = MOTE_DIGIT_WIDTH,
    MOTE_MAX_DIGITS = 8 * MOTE_MAX_FIELD_SIZE / MOTE_DIGIT_BITS + 1
};

static const mote_digit MOTE_DIGIT_MASK = ((mote_digit)1 << MOTE_DIGIT_BITS) - 1;

/* All ones if the condition is 1, and zero if it is 0. */
MOTE_INLINE mote_digit mote_digit_mask(uint32_t condition) {
    return (mote_digit)(int32_t)mote_mask_32(condition);
}

void mote_digits_decode(mote_digit *r, size_t count, size_t width, const uint8_t *bytes,
                        size_t bytes_size);
void mote_digits_encode(uint8_t *bytes, size_t bytes_size, const mote_digit *a, size_t count,
                        size_t width);
void mote_digits_reduce(mote_digit *a, const MOTE_ROM mote_digit *modulus, size_t count,
                        size_t width);

#endif
