/* Finding an EdDSA scheme by its curve, which links every scheme. */
#include "protocol/eddsa.h"

const mote_eddsa_scheme *mote_eddsa_scheme_of(const mote_curve *curve) {
    if (curve == mote_ed25519.curve) {
        return &mote_ed25519;
    }
#if MOTE_MAX_CURVE_BITS >= 448
    if (curve == mote_ed448.curve) {
        return &mote_ed448;
    }
#endif
    return NULL;
}
