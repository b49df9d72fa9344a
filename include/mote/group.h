/* Points and scalars of a curve's prime-order group, for building protocols. */
#ifndef MOTE_GROUP_H
#define MOTE_GROUP_H

#include "mote/curve.h"
#include "mote/random.h"

MOTE_BEGIN_DECLARATIONS

/** An element of the group. Its fields are private. */
typedef struct {
    const mote_curve *curve;
    uint8_t xy[2 * MOTE_MAX_FIELD_SIZE];
} mote_point;

/** A number modulo the group's order. Its fields are private. Wipe it if it is secret. */
typedef struct {
    const mote_curve *curve;
    uint8_t bytes[MOTE_MAX_SCALAR_SIZE];
} mote_scalar;

/** The curve's generator. */
void mote_point_generator(mote_point *point, const mote_curve *curve);

/** Reads a point, and checks that it is on the curve and has the group's order, so the identity is
 * refused. Weierstrass curves also read the compressed form. A failure leaves point unchanged. */
MOTE_MUST_USE mote_status mote_point_decode(mote_point *point, const mote_curve *curve,
                                            const uint8_t *bytes, size_t bytes_size);

/** Writes a point in at most mote_curve_point_size bytes. The point at infinity is one zero. */
MOTE_MUST_USE mote_status mote_point_encode(uint8_t *bytes, size_t bytes_size, size_t *written,
                                            const mote_point *point);

/** Writes a Weierstrass point as 02 or 03 and x. The point at infinity is one zero. */
MOTE_MUST_USE mote_status mote_point_encode_compressed(uint8_t *bytes, size_t bytes_size,
                                                       size_t *written, const mote_point *point);

/** Adds other to point. Montgomery curves, whose points have no y, do not have this. */
MOTE_MUST_USE mote_status mote_point_add(mote_point *point, const mote_point *other);

/** Negates point. */
MOTE_MUST_USE mote_status mote_point_negate(mote_point *point);

/** Multiplies point by a scalar, in constant time. */
MOTE_MUST_USE mote_status mote_point_multiply(mote_point *point, const mote_scalar *scalar);

/** Sets point to a multiple of the generator, in constant time. */
MOTE_MUST_USE mote_status mote_point_multiply_generator(mote_point *point,
                                                        const mote_scalar *scalar);

/** Whether the points are the same. */
MOTE_MUST_USE bool mote_point_equal(const mote_point *a, const mote_point *b);

/** Whether the point is the group's identity. */
MOTE_MUST_USE bool mote_point_is_identity(const mote_point *point);

/** Reads mote_curve_scalar_size big-endian bytes, and refuses a number not below the order. */
MOTE_MUST_USE mote_status mote_scalar_decode(mote_scalar *scalar, const mote_curve *curve,
                                             const uint8_t *bytes, size_t bytes_size);

/** Reduces a big-endian number of any length modulo the order. */
void mote_scalar_reduce(mote_scalar *scalar, const mote_curve *curve, const uint8_t *bytes,
                        size_t bytes_size);

/** Draws a uniform scalar that is not zero. */
MOTE_MUST_USE mote_status mote_scalar_generate(mote_scalar *scalar, const mote_curve *curve,
                                               const mote_random *random);

/** Writes exactly mote_curve_scalar_size big-endian bytes. */
MOTE_MUST_USE mote_status mote_scalar_encode(uint8_t *bytes, size_t bytes_size,
                                             const mote_scalar *scalar);

/** Adds other to scalar. */
MOTE_MUST_USE mote_status mote_scalar_add(mote_scalar *scalar, const mote_scalar *other);

/** Subtracts other from scalar. */
MOTE_MUST_USE mote_status mote_scalar_subtract(mote_scalar *scalar, const mote_scalar *other);

/** Multiplies scalar by other. */
MOTE_MUST_USE mote_status mote_scalar_multiply(mote_scalar *scalar, const mote_scalar *other);

/** Replaces scalar with its inverse. Zero has none. */
MOTE_MUST_USE mote_status mote_scalar_invert(mote_scalar *scalar);

MOTE_END_DECLARATIONS

#endif
