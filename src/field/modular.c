/* The loop kernel. It serves scalars, the small profile, and fields with no kernel of their own. */
#include "field/modular.h"

/* Adds m back to a number in [-m, m), whose digits are normalised and whose sign is apart. */
static void restore_if_negative(mote_digit *r, mote_digit sign, const mote_modulus *m) {
    mote_digits_add_if(r, m->digits, m->count, MOTE_DIGIT_BITS, mote_digit_is_negative(sign));
}

/* r = a + b. */
void mote_modular_add(mote_digit *r, const mote_digit *a, const mote_digit *b,
                      const mote_modulus *m) {
    size_t count = m->count;
    mote_digit carry = 0;
    for (size_t i = 0; i < count; i++) {
        carry += a[i] - m->digits[i] + b[i];
        r[i] = carry & MOTE_DIGIT_MASK;
        carry >>= MOTE_DIGIT_BITS;
    }
    restore_if_negative(r, carry, m);
}

/* r = a - b. */
void mote_modular_subtract(mote_digit *r, const mote_digit *a, const mote_digit *b,
                           const mote_modulus *m) {
    size_t count = m->count;
    mote_digit carry = 0;
    for (size_t i = 0; i < count; i++) {
        carry += a[i] - b[i];
        r[i] = carry & MOTE_DIGIT_MASK;
        carry >>= MOTE_DIGIT_BITS;
    }
    restore_if_negative(r, carry, m);
}

/* Adds a * x and the multiple of m that clears the lowest digit, and drops that digit.
 * With a < m, r stays below 2m. */
MOTE_INLINE void multiply_row(mote_digit *r, const mote_digit *a, mote_digit x,
                              const mote_modulus *m) {
    size_t count = m->count;
    mote_digit lowest = (r[0] + mote_digit_product_low(a[0], x)) & MOTE_DIGIT_MASK;
    mote_digit q = mote_digit_product_low(lowest, m->inverse);
    mote_digit carry = 0;
    for (size_t i = 0; i < count; i++) {
#if MOTE_LIMBS >= 16
        mote_double_digit sum =
            mote_digit_product(a[i], x) + mote_digit_product(m->digits[i], q) + r[i] + carry;
        carry = (mote_digit)(sum >> MOTE_DIGIT_BITS);
        mote_digit digit = (mote_digit)sum & MOTE_DIGIT_MASK;
#else
        mote_digit sum = mote_digit_product_low(a[i], x) + mote_digit_product_low(m->digits[i], q) +
                         r[i] + carry;
        carry = mote_digit_product_high(a[i], x) + mote_digit_product_high(m->digits[i], q) +
                (sum >> MOTE_DIGIT_BITS);
        mote_digit digit = sum & MOTE_DIGIT_MASK;
#endif
        if (i > 0) {
            r[i - 1] = digit;
        }
    }
    r[count - 1] = carry;
}

/* r = a * b / R, for a below m and any normalised b. */
void mote_modular_multiply(mote_digit *r, const mote_digit *a, const mote_digit *b,
                           const mote_modulus *m) {
    size_t count = m->count;
    for (size_t i = 0; i < count; i++) {
        r[i] = 0;
    }
    for (size_t i = 0; i < count; i++) {
        multiply_row(r, a, b[i], m);
    }
    mote_digit sign = mote_digits_subtract(r, m->digits, count, MOTE_DIGIT_BITS);
    restore_if_negative(r, sign, m);
}

/* r = x * R, for a big-endian x that fits the digits. */
void mote_modular_decode(mote_digit *r, const uint8_t *bytes, size_t bytes_size,
                         const mote_modulus *m) {
    mote_digit plain[MOTE_MAX_DIGITS];
    mote_digit r_squared[MOTE_MAX_DIGITS];
    mote_digits_decode(plain, m->count, MOTE_DIGIT_BITS, bytes, bytes_size);
    for (size_t i = 0; i < m->count; i++) {
        r_squared[i] = m->r_squared[i];
    }
    mote_modular_multiply(r, r_squared, plain, m);
    MOTE_WIPE(plain);
}

/* Writes a / R, in as many big-endian bytes as m has. */
void mote_modular_encode(uint8_t *bytes, const mote_digit *a, const mote_modulus *m) {
    mote_digit plain[MOTE_MAX_DIGITS];
    mote_digit one[MOTE_MAX_DIGITS] = {0};
    one[0] = 1;
    mote_modular_multiply(plain, a, one, m);
    mote_digits_encode(bytes, m->size, plain, m->count, MOTE_DIGIT_BITS);
    MOTE_WIPE(plain);
}
