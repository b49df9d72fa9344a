/* The pairing's final exponentiation. */

/* Raises f to exactly (p^4 - p^2 + 1) / r, by the chain of Scott et al. (2009), section 5. The
 * faster chains that are known give another power of the pairing than AMCL's. */
static void hard_part_bn(fp12 *f, const mote_family *family) {
    fp12 first;
    fp12 second;
    fp12 t0;
    fp12 t1;
    first = *f;
    element_multiply_by_seed(&first, family);
    second = first;
    element_multiply_by_seed(&second, family);
    t0 = second;
    element_multiply_by_seed(&t0, family);

    /* The paper's y1 and y3 to y6 are inverses, so t0 and t1 hold the inverses of its T0 and T1. */
    t1 = t0;
    fp12_frobenius(&t1, 1);
    fp12_mul(&t0, &t1);
    fp12_square_cyclotomic(&t0);
    fp12_mul(&t0, &first);
    fp12_mul(&t0, &second);
    t1 = first;
    fp12_frobenius(&t1, 1);
    fp12_mul(&t1, &second);
    fp12_frobenius(&second, 1);
    fp12_mul(&t0, &second);
    fp12_mul(&t1, &t0);
    fp12_frobenius(&second, 1);
    fp12_conjugate(&second);
    fp12_mul(&t0, &second);
    fp12_square_cyclotomic(&t1);
    fp12_mul(&t1, &t0);
    fp12_square_cyclotomic(&t1);

    /* The result is y0 / ((t1 f)^2 t1), where y0 is f to the power p + p^2 + p^3. */
    t0 = *f;
    fp12_mul(f, &t1);
    fp12_square_cyclotomic(f);
    fp12_mul(f, &t1);
    fp12_conjugate(f);
    for (size_t i = 0; i < 3; i++) {
        fp12_frobenius(&t0, 1);
        fp12_mul(f, &t0);
    }
    MOTE_WIPE(first);
    MOTE_WIPE(second);
    MOTE_WIPE(t0);
    MOTE_WIPE(t1);
}

/* Raises f to 3 (p^4 - p^2 + 1) / r, which is (u - 1)^2 (u + p) (u^2 + p^2 - 1) + 3, as Hayashida,
 * Hayasaka and Teruya (2020) found. */
static void hard_part_bls12(fp12 *f, const mote_family *family) {
    fp12 power;
    fp12 t;
    power = *f;
    fp12_square_cyclotomic(f);
    fp12_mul(f, &power);
    for (size_t factor = 0; factor < 3; factor++) {
        t = power;
        if (factor < 2) {
            fp12_conjugate(&t);
        } else {
            fp12_frobenius(&t, 1);
        }
        element_multiply_by_seed(&power, family);
        fp12_mul(&power, &t);
    }
    t = power;
    fp12_conjugate(&t);
    fp12_mul(f, &t);
    t = power;
    fp12_frobenius(&t, 2);
    fp12_mul(f, &t);
    element_multiply_by_seed(&power, family);
    element_multiply_by_seed(&power, family);
    fp12_mul(f, &power);
    MOTE_WIPE(power);
    MOTE_WIPE(t);
}

/* Raises f to (p^6 - 1)(p^2 + 1). */
static void easy_part(fp12 *f, const mote_curve *curve) {
    fp12 t;
    t = *f;
    fp12_invert(&t, curve);
    fp12_conjugate(f);
    fp12_mul(f, &t);
    t = *f;
    fp12_frobenius(&t, 2);
    fp12_mul(f, &t);
    MOTE_WIPE(t);
}

static void finish(const mote_family *family, uint8_t *f) {
    fp12 value;
    element_decode(&value, f, family->curve);
    easy_part(&value, family->curve);
    if (family->is_bn) {
        hard_part_bn(&value, family);
    } else {
        hard_part_bls12(&value, family);
    }
    element_encode_and_wipe(f, &value, family->curve);
}
