/* The optimal ate pairing. Factors in a subfield, and powers of w, vanish in the final power. */
#include "pairing/twist.inc"

#include "pairing/gt_elements.inc"

#include "pairing/final_power.inc"

/* The line y_factor y + x_factor x + constant on the twist. The constant has magnitude 1. */
typedef struct {
    fp2 y_factor;
    fp2 x_factor;
    fp2 constant;
} line;

/* A point of G2, and the multiple of it that the loop has reached. */
typedef struct {
    twist_point base;
    twist_point sum;
} walk;

/* One pair of a product: a point of G1, and the walk unless the lines are prepared. */
typedef struct {
    fe x;
    fe y;
    walk q;
} pair;

/* Negating the point does for a negative seed what inverting the result would. */
static void walk_start(walk *r, const uint8_t *q, const mote_family *family) {
    twist_decode(&r->base, q, family->curve);
    if (family->is_seed_negative) {
        fp2_negate(&r->base.y);
    }
    r->sum = r->base;
}

/* Adds the affine point q to p, and gives the line through them. */
static void add_with_chord(line *l, twist_point *p, const twist_point *q) {
    fp2_product(&l->x_factor, &q->y, &p->z);
    fp2_sub(&l->x_factor, &p->y); /* [4] */
    fp2_product(&l->y_factor, &q->x, &p->z);
    fp2_negate(&l->y_factor);
    fp2_add(&l->y_factor, &p->x); /* [4] */
    fp2_dot(&l->constant, &l->x_factor, &q->x, &l->y_factor, &q->y);
    fp2_negate(&l->constant);
    twist_add(p, q);
}

/* Takes one step, and gives its line. */
static void walk_step(line *l, walk *w, size_t step) {
    if (step == MOTE_STEP_DOUBLE) {
        fp2_square(&l->constant, &w->sum.x);
        fp2_triple(&l->x_factor, &l->constant);
        fp2_negate(&l->x_factor);
        twist_double(&w->sum, &l->y_factor, &l->constant);
        fp2_reduce(&l->constant);
        return;
    }
    if (step == MOTE_STEP_ADD_IMAGE || step == MOTE_STEP_SUBTRACT_IMAGE) {
        twist_map(&w->base);
    }
    bool subtracts = step == MOTE_STEP_SUBTRACT || step == MOTE_STEP_SUBTRACT_IMAGE;
    if (subtracts) {
        fp2_negate(&w->base.y);
    }
    add_with_chord(l, &w->sum, &w->base);
    if (subtracts) {
        fp2_negate(&w->base.y);
    }
}

/* No line of the loop is vertical, so each is stored with a y_factor of 1. */
static void prepare(const mote_family *family, uint8_t *lines, const uint8_t *q) {
    const mote_curve *curve = family->curve;
    size_t size = curve->prime->size;
    walk w;
    line l;
    walk_start(&w, q, family);
    for (size_t i = 0; i < family->loop_step_count; i++) {
        walk_step(&l, &w, family->loop_steps[i]);
        fp2_invert(&l.y_factor, curve);
        fp2_mul(&l.x_factor, &l.y_factor);
        fp2_mul(&l.constant, &l.y_factor);
        fp2_encode(&lines[4 * size * i], &l.x_factor, curve);
        fp2_encode(&lines[4 * size * i + 2 * size], &l.constant, curve);
    }
    MOTE_WIPE(w);
    MOTE_WIPE(l);
}

static void pair_start(pair *r, const uint8_t *p, const uint8_t *q, size_t q_size,
                       const mote_family *family) {
    size_t size = family->curve->prime->size;
    if (q_size > 0) {
        fe_decode(&r->x, p);
        fe_decode(&r->y, &p[size]);
    }
    if (q_size == 4 * size) {
        walk_start(&r->q, q, family);
    }
}

/* Multiplies f by the line of step i at the pair's point of G1. l and m are room to work in. */
static void pair_step(fp12 *f, pair *state, line *l, fp4 *m, const uint8_t *q, size_t q_size,
                      size_t i, const mote_family *family) {
    size_t size = family->curve->prime->size;
    if (q_size == 0) {
        return;
    }
    if (q_size == 4 * size) {
        walk_step(l, &state->q, family->loop_steps[i]);
    } else {
        fp2_one(&l->y_factor);
        fp2_decode(&l->x_factor, &q[4 * size * i], family->curve);
        fp2_decode(&l->constant, &q[4 * size * i + 2 * size], family->curve);
    }
    fp2_scale(&l->y_factor, &state->y);
    fp2_scale(&l->x_factor, &state->x);
    if (IS_M_TWIST) {
        m->low = l->constant;
        m->high = l->y_factor;
        multiply_sparse(&f->a, &f->c, &f->b, m, &l->x_factor);
    } else {
        m->low = l->y_factor;
        m->high = l->constant;
        multiply_sparse(&f->a, &f->b, &f->c, m, &l->x_factor);
    }
}

/* The two pairs share the squarings. */
static void accumulate(const mote_family *family, uint8_t *f, const uint8_t *p1, const uint8_t *q1,
                       size_t q1_size, const uint8_t *p2, const uint8_t *q2, size_t q2_size) {
    pair first;
    pair second;
    line l;
    fp4 m;
    fp12 value;
    pair_start(&first, p1, q1, q1_size, family);
    pair_start(&second, p2, q2, q2_size, family);
    fp12_one(&value);
    for (size_t i = 0; i < family->loop_step_count; i++) {
        if (i > 0 && (size_t)family->loop_steps[i] == MOTE_STEP_DOUBLE) {
            fp12_square(&value);
        }
        pair_step(&value, &first, &l, &m, q1, q1_size, i, family);
        pair_step(&value, &second, &l, &m, q2, q2_size, i, family);
    }
    fp12 earlier;
    element_decode(&earlier, f, family->curve);
    fp12_mul(&value, &earlier);
    element_encode_and_wipe(f, &value, family->curve);
    MOTE_WIPE(earlier);
    MOTE_WIPE(first);
    MOTE_WIPE(second);
    MOTE_WIPE(l);
    MOTE_WIPE(m);
}

static const mote_miller_operations MILLER = {
    .prepare = prepare,
    .accumulate = accumulate,
    .finish = finish,
};
