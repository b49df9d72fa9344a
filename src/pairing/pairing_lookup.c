/* Finding a pairing by its curve, which links every pairing. */
#include "pairing/descriptor.h"

const mote_pairing *mote_pairing_of(const mote_curve *curve) {
    size_t index = 0;
    const mote_pairing *pairing = mote_pairing_at(0);
    while (pairing != NULL && mote_pairing_curve(pairing) != curve) {
        index++;
        pairing = mote_pairing_at(index);
    }
    return pairing;
}
