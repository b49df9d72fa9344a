/* Square roots of public values, for any field. */
#include "curve/power.inc"

/* Writes the square root of a that has the given parity, if there is one. a has magnitude 4 at
 * most. This is Tonelli and Shanks's method, which for a prime 3 mod 4 is one power. */
static bool square_root_vartime(uint8_t *bytes, const fe *a, uint32_t parity,
                                const mote_curve *curve) {
    fe root;
    fe error;
    fe t;
    root_power(&t, a, curve);
    fe_mul(&root, &t, a);

    /* root^2 = a * error, and each pass halves the bound on the order of error. */
    if (TWO_ADICITY > 1) {
        fe one;
        fe unity;
        fe_one(&one);
        fe_load(&unity, &ROOT_OF_UNITY);
        fe_mul(&error, &t, &root);
        for (size_t order = TWO_ADICITY; order > 1; order--) {
            t = error;
            for (size_t i = 2; i < order; i++) {
                fe_sqr(&t, &t);
            }
            fe_sub(&t, &t, &one);
            if (is_zero(&t, curve) == 0) {
                fe_mul(&root, &root, &unity);
                fe_mul(&error, &error, &unity);
                fe_mul(&error, &error, &unity);
            }
            fe_sqr(&unity, &unity);
        }
    }

    size_t last = curve->prime->size - 1;
    fe_encode(bytes, &root);
    if (((uint32_t)bytes[last] & 1) != parity) {
        fe_neg(&root, &root);
        fe_encode(bytes, &root);
    }
    fe_sqr(&t, &root);
    fe_sub(&error, &t, a);
    /* Zero has no odd root. */
    return is_zero(&error, curve) == 1 && ((uint32_t)bytes[last] & 1) == parity;
}
