/* What a curve says about itself. A null curve, as a failed look-up gives, has sizes of zero. */
#include "curve/group.h"

#include "base/bytes.h"

mote_form mote_curve_form(const mote_curve *curve) {
    if (curve == NULL) {
        return MOTE_FORM_WEIERSTRASS;
    }
    return curve->form;
}

static const MOTE_ROM char NO_NAME[] = "";

const MOTE_ROM char *mote_curve_name(const mote_curve *curve) {
    if (curve == NULL) {
        return NO_NAME;
    }
    return curve->name;
}

size_t mote_curve_field_size(const mote_curve *curve) {
    if (curve == NULL) {
        return 0;
    }
    return curve->prime->size;
}

size_t mote_curve_scalar_size(const mote_curve *curve) {
    if (curve == NULL) {
        return 0;
    }
    return curve->order->size;
}

size_t mote_curve_point_size(const mote_curve *curve) {
    if (curve == NULL || curve->form == MOTE_FORM_MONTGOMERY) {
        return mote_curve_field_size(curve);
    }
    return 1 + 2 * curve->prime->size;
}

/* Checks that two keys, points or scalars are set up, and on one curve. */
mote_status mote_curve_check_pair(const mote_curve *curve, const mote_curve *other) {
    if (curve == NULL || other == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    return curve == other ? MOTE_OK : MOTE_ERROR_CURVE_MISMATCH;
}

/* Checks that a key, point or scalar is set up, and that its output has the exact size. */
mote_status mote_curve_check_size(const mote_curve *curve, size_t size, size_t expected) {
    if (curve == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    return size == expected ? MOTE_OK : MOTE_ERROR_WRONG_LENGTH;
}

/* Makes a big-endian scalar from a little-endian secret as RFC 7748 and RFC 8032 do: a multiple of
 * the cofactor, with exactly as many bits as the prime. */
void mote_curve_clamp(uint8_t *scalar, const uint8_t *secret, const mote_curve *curve) {
    size_t last = curve->prime->size - 1;
    uint32_t top_mask = mote_residue_top_mask(curve->prime);
    mote_bytes_reverse(scalar, secret, last + 1);
    scalar[0] = (uint8_t)((scalar[0] & top_mask) | (top_mask ^ (top_mask >> 1)));
    scalar[last] = (uint8_t)(scalar[last] & ((uint32_t)0xff << curve->cofactor_twos));
}
