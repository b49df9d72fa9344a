/* What G2 and GT share, written as for an additive group. In both, element_map is Frobenius's. */

/* p *= u, for the public seed u. */
static void element_multiply_by_seed(element *p, const mote_family *family) {
    if (family->is_seed_negative) {
        element_negate(p);
    }
    element base;
    base = *p;
    for (size_t i = 0; i < family->seed_step_count; i++) {
        size_t step = family->seed_steps[i];
        if (step == MOTE_STEP_DOUBLE) {
            element_double(p);
        } else if (step == MOTE_STEP_ADD) {
            element_add(p, &base);
        } else {
            element_negate(&base);
            element_add(p, &base);
            element_negate(&base);
        }
    }
    MOTE_WIPE(base);
}

/* The map multiplies by the prime, which modulo the order is 6 u^2 on a BN curve and u on a BLS12
 * curve. The generator checks that this holds only within the group (Scott, 2021). */
static bool validate(const mote_family *family, const uint8_t *bytes) {
    element p;
    element image;
    element_decode(&p, bytes, family->curve);
    uint32_t is_valid = element_is_well_formed(&p, family->curve);
    is_valid &= element_is_identity(&p, family->curve) ^ 1;
    image = p;
    element_map(&image);
    element_multiply_by_seed(&p, family);
    element_negate(&image);
    if (family->is_bn) {
        element_multiply_by_seed(&p, family);
        element_double(&p);
        element_add(&image, &p);
        element_double(&p);
    }
    element_add(&image, &p);
    is_valid &= element_is_identity(&image, family->curve);
    MOTE_WIPE(p);
    MOTE_WIPE(image);
    /* The verdict on an element is public. */
    return mote_declassify(is_valid) == 1;
}

static void add(const mote_family *family, uint8_t *bytes, const uint8_t *other) {
    element p;
    element q;
    element_decode(&p, bytes, family->curve);
    element_decode(&q, other, family->curve);
    element_add(&p, &q);
    element_encode_and_wipe(bytes, &p, family->curve);
    MOTE_WIPE(q);
}

static void negate(const mote_family *family, uint8_t *bytes) {
    element p;
    element_decode(&p, bytes, family->curve);
    element_negate(&p);
    element_encode_and_wipe(bytes, &p, family->curve);
}

#if MOTE_SMALL

/* Doubles and always adds. */
static void multiply(const mote_family *family, uint8_t *bytes, const uint8_t *scalar) {
    size_t bits = family->curve->order->bits;
    element p;
    element sum;
    element_identity(&p);
    for (size_t i = bits; i > 0; i--) {
        element_double(&p);
        element_decode(&sum, bytes, family->curve);
        element_add(&sum, &p);
        element_select(&p, &sum, mote_bytes_bit(scalar, bits, i - 1));
    }
    element_encode_and_wipe(bytes, &p, family->curve);
    MOTE_WIPE(sum);
}

#else

#include "curve/split_multiply.inc"

static void multiply(const mote_family *family, uint8_t *bytes, const uint8_t *scalar) {
    element p;
    element_decode(&p, bytes, family->curve);
    element_multiply_split(&p, scalar, family->splitter);
    element_encode_and_wipe(bytes, &p, family->curve);
}

#endif

static const mote_element_operations GROUP = {
    .validate = validate,
    .add = add,
    .negate = negate,
    .multiply = multiply,
};
