/* Fp12 = Fp4[w] / (w^3 - j). Elements have magnitude 1 between functions. */
#include "pairing/fp4.inc"

/* a + b w + c w^2. */
typedef struct {
    fp4 a;
    fp4 b;
    fp4 c;
} fp12;

static void fp12_one(fp12 *r) {
    fp2_zero(&r->b.low);
    fp2_zero(&r->b.high);
    r->c = r->b;
    fp2_one(&r->a.low);
    fp2_zero(&r->a.high);
}

static void fp12_reduce(fp12 *r) {
    fp4_reduce(&r->a);
    fp4_reduce(&r->b);
    fp4_reduce(&r->c);
}

/* Raises r to the power p^6, which in GT inverts it. */
static void fp12_conjugate(fp12 *r) {
    fp2_negate(&r->a.high);
    fp2_negate(&r->b.low);
    fp2_negate(&r->c.high);
}

/* Raises the coefficient of w^k to the power p, and takes in w^(k (p - 1)). */
static void frobenius_term(fp2 *r, size_t k) {
    fp2_conjugate(r);
    fp2_mul_constant(r, &FROBENIUS[2 * (k - 1)]);
}

/* Raises r to the power p, this many times. */
static void fp12_frobenius(fp12 *r, size_t count) {
    for (size_t i = 0; i < count; i++) {
        fp2_conjugate(&r->a.low);
        frobenius_term(&r->b.low, 1);
        frobenius_term(&r->c.low, 2);
        frobenius_term(&r->a.high, 3);
        frobenius_term(&r->b.high, 4);
        frobenius_term(&r->c.high, 5);
    }
}

/* r = x1 y2 + x2 y1 [3], from the products x1 x2 and y1 y2. */
static void fp4_cross_sum(fp4 *r, const fp4 *x1, const fp4 *y1, const fp4 *x2, const fp4 *y2,
                          const fp4 *xx, const fp4 *yy) {
    fp4 first;
    fp4 second;
    fp4_sum(&first, x1, y1);
    fp4_sum(&second, x2, y2);
    fp4_product(r, &first, &second);
    fp4_sub(r, xx);
    fp4_sub(r, yy);
}

/* r *= f, by Karatsuba's method. */
static void fp12_mul(fp12 *r, const fp12 *f) {
    fp4 aa;
    fp4 bb;
    fp4 cc;
    fp4 ab;
    fp4 ac;
    fp4 bc;
    fp4_product(&aa, &r->a, &f->a);
    fp4_product(&bb, &r->b, &f->b);
    fp4_product(&cc, &r->c, &f->c);
    fp4_cross_sum(&ab, &r->a, &r->b, &f->a, &f->b, &aa, &bb);
    fp4_cross_sum(&ac, &r->a, &r->c, &f->a, &f->c, &aa, &cc);
    fp4_cross_sum(&bc, &r->b, &r->c, &f->b, &f->c, &bb, &cc);
    r->a = aa;
    fp4_add_times_j(&r->a, &bc);
    r->b = ab;
    fp4_add_times_j(&r->b, &cc);
    fp4_sum(&r->c, &ac, &bb);
    fp12_reduce(r);
}

/* r *= r, by the second formula of Chung and Hasan (2007). */
static void fp12_square(fp12 *r) {
    fp4 t;
    fp4 ab;
    fp4 bc;
    fp4 cc;
    fp4_product(&t, &r->a, &r->b);
    fp4_sum(&ab, &t, &t);
    fp4_product(&t, &r->b, &r->c);
    fp4_sum(&bc, &t, &t);
    fp4_square(&cc, &r->c);
    fp4_sum(&t, &r->a, &r->c);
    fp4_sub(&t, &r->b);
    fp4_reduce(&t);
    fp4_square(&r->c, &t);
    t = r->a;
    fp4_square(&r->a, &t);

    /* With ab and bc doubled: c = (a - b + c)^2 + ab + bc - a^2 - c^2. */
    fp4_add(&r->c, &ab);
    fp4_add(&r->c, &bc);
    fp4_sub(&r->c, &r->a);
    fp4_sub(&r->c, &cc); /* [13] */
    fp4_add_times_j(&r->a, &bc);
    r->b = ab;
    fp4_add_times_j(&r->b, &cc);
    fp12_reduce(r);
}

/* r = 3 s + 2 r, for s of magnitude 4 at most. */
static void thrice_plus_twice(fp4 *r, const fp4 *s) {
    fp4_add(r, s);
    fp2_double(&r->low);
    fp2_double(&r->high);
    fp4_add(r, s);
    fp4_reduce(r);
}

/* r *= r, where r to the power p^4 - p^2 + 1 is 1, as in Granger and Scott (2010). */
static void fp12_square_cyclotomic(fp12 *r) {
    fp4 s;
    fp4 t;
    fp4_square(&s, &r->a);
    fp2_negate(&r->a.low);
    thrice_plus_twice(&r->a, &s);

    fp4_square(&t, &r->c);
    s.low = t.high;
    s.high = t.low;
    fp2_mul_xi(&s.low);
    fp2_reduce(&s.low);
    fp4_square(&t, &r->b);
    fp2_negate(&r->b.high);
    thrice_plus_twice(&r->b, &s);
    fp2_negate(&r->c.low);
    thrice_plus_twice(&r->c, &t);
}

/* Multiplies a + x w + y w^2 by m + s w, or, on an M twist, a + y w + x w^2 by m + s w^2.
 * s has magnitude 1, and so has the low half of m; its high half may have 2. */
static void multiply_sparse(fp4 *a, fp4 *x, fp4 *y, const fp4 *m, const fp2 *s) {
    fp4 am;
    fp4 xs;
    fp4 t;
    fp4 sum;
    fp4_product(&am, a, m);
    fp2_product(&xs.low, &x->low, s);
    fp2_product(&xs.high, &x->high, s);
    fp4_sum(&t, a, x);
    fp2_sum(&sum.low, &m->low, s);
    sum.high = m->high;
    fp4_product(x, &t, &sum);
    fp4_sub(x, &am);
    fp4_sub(x, &xs);
    fp4_reduce(x);

    fp2_product(&t.low, &y->low, s);
    fp2_product(&t.high, &y->high, s);
    *a = am;
    fp4_add_times_j(a, &t);
    fp4_reduce(a);

    t = *y;
    fp4_product(y, &t, m);
    if (IS_M_TWIST) {
        fp4_add_times_j(y, &xs);
    } else {
        fp4_add(y, &xs);
    }
    fp4_reduce(y);
}

static void fp4_scale(fp4 *r, const fp2 *k) {
    fp2_mul(&r->low, k);
    fp2_mul(&r->high, k);
}

/* Replaces r with 1 / r: the product of its other conjugates over Fp2, divided by its norm. */
static void fp12_invert(fp12 *r, const mote_curve *curve) {
    fp12 norm;
    fp12 t;
    norm = *r;
    fp12_conjugate(r);
    fp12_mul(&norm, r);
    t = norm;
    for (size_t i = 0; i < 2; i++) {
        fp12_frobenius(&t, 2);
        fp12_mul(r, &t);
        fp12_mul(&norm, &t);
    }
    fp2_invert(&norm.a.low, curve);
    fp4_scale(&r->a, &norm.a.low);
    fp4_scale(&r->b, &norm.a.low);
    fp4_scale(&r->c, &norm.a.low);
    MOTE_WIPE(norm);
    MOTE_WIPE(t);
}
