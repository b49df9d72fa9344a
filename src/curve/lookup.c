/* Finding a curve by name, which links every curve. */
#include "base/names.h"
#include "curve/descriptor.h"

const mote_curve *mote_curve_by_name(const char *name, size_t name_size) {
    size_t index = 0;
    const mote_curve *curve = mote_curve_at(0);
    while (curve != NULL && !mote_name_matches(curve->name, curve->name_size, name, name_size)) {
        index++;
        curve = mote_curve_at(index);
    }
    return curve;
}
