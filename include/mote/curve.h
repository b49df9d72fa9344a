/* Curves, and the sizes of their encodings. */
#ifndef MOTE_CURVE_H
#define MOTE_CURVE_H

#include "mote/status.h"

MOTE_BEGIN_DECLARATIONS

/** A curve, such as mote_curve_p256. A program links only the curves that it names. */
typedef MOTE_ROM struct mote_curve mote_curve;

#include "mote/generated/curves.h"

/** Sizes that fit every curve of this build. */
enum {
    MOTE_MAX_FIELD_SIZE = (MOTE_MAX_CURVE_BITS + 7) / 8,
    MOTE_MAX_SCALAR_SIZE = MOTE_MAX_FIELD_SIZE,
    MOTE_MAX_POINT_SIZE = 1 + 2 * MOTE_MAX_FIELD_SIZE
};

/** The shape of a curve's equation. */
typedef enum { MOTE_FORM_WEIERSTRASS, MOTE_FORM_EDWARDS, MOTE_FORM_MONTGOMERY } mote_form;

/** The shape of the curve's equation. */
mote_form mote_curve_form(const mote_curve *curve);

/** The length of a coordinate, and so of an ECDH secret. */
size_t mote_curve_field_size(const mote_curve *curve);

/** The length of a scalar or a secret key: that of the group's order. */
size_t mote_curve_scalar_size(const mote_curve *curve);

/** The length of a point or a public key: 04, x and y, or x alone on a Montgomery curve. */
size_t mote_curve_point_size(const mote_curve *curve);

/** The curve with this name, such as "p256", in any letter case, or NULL. Links every curve. */
const mote_curve *mote_curve_by_name(const char *name, size_t name_size);

/** The curves of this build, from index 0, and then NULL. Links every curve. */
const mote_curve *mote_curve_at(size_t index);

/** The curve's name, which is empty if there is no curve. */
const MOTE_ROM char *mote_curve_name(const mote_curve *curve);

MOTE_END_DECLARATIONS

#endif
