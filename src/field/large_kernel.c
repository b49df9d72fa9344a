/* Montgomery multiplication for large moduli.
 *
 * A pass adds two rows of the product and two of the reduction, so it loads three digits and stores
 * one for every four products, and every loop has the same length. Only the sum of a column differs
 * between the limb layouts. */
#include "field/large.h"

/* JavaScript engines fold only a module's own constants, which saves a fifth of the time here. */
enum { WIDTH = MOTE_DIGIT_WIDTH };
static const mote_digit MASK = ((mote_digit)1 << WIDTH) - 1;

/* Sets up a modulus from its bytes. */
void mote_large_start(mote_large_modulus *m, const uint8_t *modulus, size_t modulus_size) {
    m->size = modulus_size;
    m->count = mote_large_count(modulus_size);
    mote_digits_decode(m->digits, m->count, WIDTH, modulus, modulus_size);
    /* Newton's iteration doubles the bits of -1/m that are right. */
    mote_digit inverse = 1;
    for (size_t bits = 1; bits < WIDTH; bits *= 2) {
        mote_digit error = (mote_digit_product_low(inverse, m->digits[0]) + 2) & MASK;
        inverse = mote_digit_product_low(inverse, error);
    }
    m->inverse = inverse;
}

/* No digit here is negative, and compilers make much better code of unsigned products. */
#if MOTE_LIMBS == 16
typedef uint32_t column;
#elif MOTE_LIMBS == 32
typedef uint64_t column;
#elif MOTE_LIMBS == 64
typedef mote_uint128 column;
#endif

#if MOTE_LIMBS >= 16
MOTE_INLINE column product(mote_digit a, mote_digit b) {
#if MOTE_LIMBS == 32
    return mote_multiply_32((uint32_t)a, (uint32_t)b);
#else
    return (column)(mote_unsigned_digit)a * (mote_unsigned_digit)b;
#endif
}
#endif

/* The lower digit of a * b + c. */
MOTE_INLINE mote_digit low_sum(mote_digit a, mote_digit b, mote_digit c) {
    return (mote_digit_product_low(a, b) + c) & MASK;
}

/* r = (r + a x + m q) / radix^2, where x has the digits x0 and x1, and the two digits of q make the
 * division exact. A column's carry is below four times the radix. */
MOTE_INLINE void add_two_rows(mote_digit *r, const mote_digit *a, mote_digit x0, mote_digit x1,
                              const mote_digit *m, size_t count, mote_digit inverse) {
    mote_digit a0 = a[0];
    mote_digit m0 = m[0];
    mote_digit lowest = mote_digit_product_low(a0, x0) + r[0];
    mote_digit q0 = mote_digit_product_low(lowest & MASK, inverse);
    /* The first column ends in a zero digit, so the lower halves add up to a multiple of the radix.
     */
    mote_unsigned_digit carry =
        (mote_unsigned_digit)mote_digit_product_high(a0, x0) +
        (mote_unsigned_digit)mote_digit_product_high(m0, q0) +
        (((mote_unsigned_digit)lowest + (mote_unsigned_digit)MASK) >> WIDTH);
    mote_digit second = (mote_digit)(carry + (mote_unsigned_digit)r[1]) & MASK;
    second = low_sum(m[1], q0, low_sum(a0, x1, low_sum(a[1], x0, second)));
    mote_digit q1 = mote_digit_product_low(second, inverse);

    for (size_t i = 1; i < count; i++) {
        mote_digit a1 = a[i];
        mote_digit m1 = m[i];
#if MOTE_LIMBS >= 16
        column sum = (column)(mote_unsigned_digit)r[i] + carry;
        sum += product(a0, x1);
        sum += product(m0, q1);
        sum += product(a1, x0);
        sum += product(m1, q0);
        carry = (mote_unsigned_digit)(sum >> WIDTH);
#elif MOTE_LIMBS == MOTE_LIMBS_SATURATED
        uint64_t top;
        uint64_t sum;
        uint64_t high;
        uint64_t low;
        uint64_t overflow;
        mote_multiply_64(&top, &sum, (uint64_t)a0, (uint64_t)x1);
        mote_multiply_64(&high, &low, (uint64_t)m0, (uint64_t)q1);
        mote_add_64(&sum, &overflow, sum, low, 0);
        mote_add_64(&top, &overflow, top, high, overflow);
        mote_multiply_64(&high, &low, (uint64_t)a1, (uint64_t)x0);
        mote_add_64(&sum, &overflow, sum, low, 0);
        mote_add_64(&top, &overflow, top, high, overflow);
        mote_multiply_64(&high, &low, (uint64_t)m1, (uint64_t)q0);
        mote_add_64(&sum, &overflow, sum, low, 0);
        mote_add_64(&top, &overflow, top, high, overflow);
        mote_add_64(&sum, &overflow, sum, (uint64_t)r[i] + carry, 0);
        mote_add_64(&top, &overflow, top, 0, overflow);
        carry = top << (64 - WIDTH) | sum >> WIDTH;
#else
        /* The upper digit need only be a little too small, since the wrapped sum has the rest. */
#if MOTE_LIMBS == MOTE_LIMBS_SPLIT
        uint64_t high =
            (uint64_t)(mote_digit_product_high(a0, x1) + mote_digit_product_high(m0, q1) +
                       mote_digit_product_high(a1, x0) + mote_digit_product_high(m1, q0));
#else
        double rounded = ((double)a0 * (double)x1 + (double)m0 * (double)q1) +
                         ((double)a1 * (double)x0 + (double)m1 * (double)q0);
        uint32_t high = (uint32_t)((int32_t)(rounded * 0x1p-26) - 1);
#endif
        mote_unsigned_digit sum = (mote_unsigned_digit)a0 * (mote_unsigned_digit)x1 +
                                  (mote_unsigned_digit)m0 * (mote_unsigned_digit)q1 +
                                  (mote_unsigned_digit)a1 * (mote_unsigned_digit)x0 +
                                  (mote_unsigned_digit)m1 * (mote_unsigned_digit)q0 +
                                  (mote_unsigned_digit)r[i] - (high << WIDTH) + carry;
        carry = high + (sum >> WIDTH);
#endif
        if (i > 1) {
            r[i - 2] = (mote_digit)sum & MASK;
        }
        a0 = a1;
        m0 = m1;
    }
    r[count - 2] = (mote_digit)carry;
}

/* r = a b / R modulo m, and below a b / R + m. So r is below 2m if a and b are, or if a is below m
 * and b below R. */
void mote_large_multiply(mote_digit *r, const mote_digit *a, const mote_digit *b,
                         const mote_large_modulus *m) {
    size_t count = m->count;
    for (size_t i = 0; i < count; i++) {
        r[i] = 0;
    }
    for (size_t i = 1; i < count; i += 2) {
        add_two_rows(r, a, b[i - 1], b[i], m->digits, count, m->inverse);
    }
}

/* r = R^2 modulo m. Doubling gives R, which stands for 1; a power of 2 from there stands for R. */
void mote_large_r_squared(mote_digit *r, mote_digit *scratch, const mote_large_modulus *m) {
    size_t count = m->count;
    size_t r_bits = (count - 1) * WIDTH;
    size_t start = 8 * (m->size - 1);
    mote_large_power_of_two(r, count, start);
    for (size_t i = start; i < r_bits; i++) {
        mote_large_shift_in(r, m->digits, count, 0);
    }
    for (size_t i = 15; i > 0; i--) {
        if (r_bits >> i != 0) {
            mote_large_multiply(scratch, r, r, m);
            mote_large_copy(r, scratch, count);
            mote_large_reduce(r, m->digits, count);
        }
        if (((r_bits >> (i - 1)) & 1) == 1) {
            mote_large_shift_in(r, m->digits, count, 0);
        }
    }
}
