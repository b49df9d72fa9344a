/* The constants that an instance gives to a template of this folder, besides those of a curve.
 * The C build never includes this file; the translator reads it. */
#ifndef MOTE_PAIRING_PARAMETERS_H
#define MOTE_PAIRING_PARAMETERS_H

#include "curve/parameters.h"

/* The n, from 1 to 15, of the non-residue xi = n + i. */
extern const size_t XI_REAL;

/* Whether the twist's coefficient is b xi, and not b / xi. */
extern const bool IS_M_TWIST;

/* Three times the twist's coefficient. */
extern const MOTE_ROM fe TWIST_3B[];

/* The two elements of Fp2 by which the twist's endomorphism scales the conjugates of x and y. */
extern const MOTE_ROM fe TWIST_FROBENIUS[];

/* xi ^ (k (p - 1) / 6), for k from 1 to 5. */
extern const MOTE_ROM fe FROBENIUS[];

#endif
