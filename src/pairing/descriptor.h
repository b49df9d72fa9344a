/* What protocols know about a pairing: its constants and its operations, all on bytes.
 *
 * An element of Fp2 is its real and then its imaginary part. A point of G2 is x and then y, and all
 * zeros stand for infinity. An element of GT has its public encoding. */
#ifndef MOTE_PAIRING_DESCRIPTOR_H
#define MOTE_PAIRING_DESCRIPTOR_H

#include "curve/group.h"
#include "mote/pairing.h"

/* The steps that multiply a point by a fixed number, starting from the point itself. The last two
 * first replace the point by its image under the endomorphism. */
enum {
    MOTE_STEP_DOUBLE,
    MOTE_STEP_ADD,
    MOTE_STEP_SUBTRACT,
    MOTE_STEP_ADD_IMAGE,
    MOTE_STEP_SUBTRACT_IMAGE
};

/* A BN or BLS12 curve, as its seed u gives it. */
typedef MOTE_ROM struct {
    const mote_curve *curve;
    bool is_bn;
    bool is_seed_negative;
    /* The steps for |u|, and for Miller's loop. */
    const MOTE_ROM uint8_t *seed_steps;
    size_t seed_step_count;
    const MOTE_ROM uint8_t *loop_steps;
    size_t loop_step_count;
    /* The cofactor of G1, big-endian. */
    const MOTE_ROM uint8_t *cofactor;
    size_t cofactor_bits;
    const MOTE_ROM uint8_t *g2_generator;
#if !MOTE_SMALL
    /* For G2 and GT, in which the Frobenius map multiplies by the prime. */
    const mote_splitter *splitter;
#endif
} mote_family;

/* The operations of G2 or GT, written as for an additive group. Scalars are below the order. */
typedef MOTE_ROM struct {
    /* Whether the element, whose numbers are reduced, is in the group and is not the identity. */
    bool (*validate)(const mote_family *family, const uint8_t *bytes);
    void (*add)(const mote_family *family, uint8_t *bytes, const uint8_t *other);
    void (*negate)(const mote_family *family, uint8_t *bytes);
    void (*multiply)(const mote_family *family, uint8_t *bytes, const uint8_t *scalar);
} mote_element_operations;

/* What compressed points and hashing need of the twist on which G2 lies. */
typedef MOTE_ROM struct {
    /* Fills in one of the two y, if there is a point with this x. */
    void (*decompress)(const mote_family *family, uint8_t *xy);
    /* Moves a point of a BLS12 curve's twist into G2, as RFC 9380 does. */
    void (*clear_cofactor)(const mote_family *family, uint8_t *xy);
} mote_twist_operations;

/* The pairing, in its two halves. */
typedef MOTE_ROM struct {
    /* Writes, for each step of the loop, two elements of Fp2 that give its line. */
    void (*prepare)(const mote_family *family, uint8_t *lines, const uint8_t *q);
    /* Multiplies f by Miller's function for two pairs of finite points. Each q is a point or its
     * lines, or is empty to leave the pair out. */
    void (*accumulate)(const mote_family *family, uint8_t *f, const uint8_t *p1, const uint8_t *q1,
                       size_t q1_size, const uint8_t *p2, const uint8_t *q2, size_t q2_size);
    /* The final exponentiation. */
    void (*finish)(const mote_family *family, uint8_t *f);
} mote_miller_operations;

/* G2. */
typedef MOTE_ROM struct {
    const mote_family *family;
    const mote_element_operations *group;
    const mote_twist_operations *operations;
} mote_twist;

struct mote_pairing {
    const mote_twist *twist;
    const mote_element_operations *gt;
    const mote_miller_operations *miller;
};

mote_status mote_pairing_check_pair(const mote_pairing *pairing, const mote_pairing *other);
bool mote_pairing_is_member(const mote_pairing *pairing, const mote_element_operations *group,
                            const uint8_t *bytes, size_t bytes_size);
void mote_gt_one(mote_gt *element, const mote_pairing *pairing);

#endif
