/* Splitting a scalar into short parts, for a group whose endomorphism multiplies by some L. */
#ifndef MOTE_CURVE_SPLITTER_H
#define MOTE_CURVE_SPLITTER_H

#include "base/primitives.h"
#include "mote/curve.h"

/* A digit has four bits, and a part has at most 16 bits more than its share of the scalar. */
enum { MOTE_SPLIT_TEETH = 4, MOTE_MAX_SPLIT_DIGITS = 2 * MOTE_MAX_SCALAR_SIZE + 16 };

/* A short basis of the vectors v for which v0 + v1 L + v2 L^2 + ... is 0 modulo the order.
 * Its tables are of little-endian numbers. */
typedef MOTE_ROM struct {
    /* 2 or 4 parts, of which a digit takes 2 bits or 1 each. */
    size_t part_count;
    size_t digit_width;
    size_t digit_count;
    size_t scalar_size;
    size_t part_size;
    /* For each basis vector, its weight in (1, 0, ...): a fraction of scalar_size + 1 bytes. */
    const MOTE_ROM uint8_t *weights;
    /* The negated basis vectors, and then one more vector that makes every part positive. */
    const MOTE_ROM uint8_t *vectors;
    /* A short big-endian t such that t p + endomorphism(p) is the identity only in the group.
     * It has no bits if there is none. */
    const MOTE_ROM uint8_t *test;
    size_t test_bits;
} mote_splitter;

void mote_split_scalar(uint8_t *digits, const uint8_t *scalar, const mote_splitter *splitter);

#endif
