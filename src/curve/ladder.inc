/* Scalar multiplication in the small profile: no tables, and one formula that adds and doubles. */

static void point_add_point(point *p, const point *q) {
    point_add(p, q, false);
}

/* p *= scalar, by a ladder of two points whose difference is always p or -p. */
static void point_multiply(point *p, const uint8_t *scalar, size_t bits) {
    point doubled;
    point other;
    point_identity(&doubled);
    uint32_t previous = 0;
    for (size_t i = bits; i > 0; i--) {
        /* The sum is the same in either order, so only the point to double is chosen. */
        uint32_t bit = mote_bytes_bit(scalar, bits, i - 1);
        other = doubled;
        point_select(&doubled, p, bit ^ previous);
        point_add_point(p, &other);
        point_add_point(&doubled, &doubled);
        previous = bit;
    }
    point_select(p, &doubled, previous ^ 1);
    MOTE_WIPE(doubled);
    MOTE_WIPE(other);
}

static void point_multiply_vartime(point *p, const uint8_t *scalar, size_t bits) {
    point_multiply(p, scalar, bits);
}

static void point_multiply_generator(point *r, const uint8_t *scalar, const mote_curve *curve) {
    point_generator(r, curve);
    point_multiply(r, scalar, curve->order->bits);
}

/* p = u G + v p, with one run of doublings for both. */
static void point_multiply_two_vartime(point *p, const uint8_t *u, const uint8_t *v,
                                       const mote_curve *curve) {
    size_t bits = curve->order->bits;
    point generator;
    point sum;
    point_generator(&generator, curve);
    point_identity(&sum);
    for (size_t i = bits; i > 0; i--) {
        point_add_point(&sum, &sum);
        if (mote_bytes_bit(u, bits, i - 1) == 1) {
            point_add_point(&sum, &generator);
        }
        if (mote_bytes_bit(v, bits, i - 1) == 1) {
            point_add_point(&sum, p);
        }
    }
    *p = sum;
}
