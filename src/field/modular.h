/* The loop kernel: Montgomery arithmetic for any odd modulus, on fully reduced numbers. */
#ifndef MOTE_FIELD_MODULAR_H
#define MOTE_FIELD_MODULAR_H

#include "field/digits.h"

/* A prime modulus m. R is 2 to the power of the bits in `count` digits. */
typedef MOTE_ROM struct {
    size_t bits;
    size_t size;
    /* Enough digits for one bit more than `size` bytes. */
    size_t count;
    /* -1/m, modulo one digit. */
    mote_digit inverse;
    const MOTE_ROM uint8_t *bytes;
    const MOTE_ROM mote_digit *digits;
    const MOTE_ROM mote_digit *r_squared;
} mote_modulus;

void mote_modular_add(mote_digit *r, const mote_digit *a, const mote_digit *b,
                      const mote_modulus *m);
void mote_modular_subtract(mote_digit *r, const mote_digit *a, const mote_digit *b,
                           const mote_modulus *m);
void mote_modular_multiply(mote_digit *r, const mote_digit *a, const mote_digit *b,
                           const mote_modulus *m);
void mote_modular_decode(mote_digit *r, const uint8_t *bytes, size_t bytes_size,
                         const mote_modulus *m);
void mote_modular_encode(uint8_t *bytes, const mote_digit *a, const mote_modulus *m);
void mote_modular_invert(uint8_t *bytes, const mote_modulus *m);

#endif
