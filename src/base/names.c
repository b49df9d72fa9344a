/* Looking things up by name. */
#include "base/names.h"

uint32_t mote_lower_case(uint32_t letter) {
    return letter >= 0x41 && letter <= 0x5a ? letter + 0x20 : letter;
}

/* Whether two public names are the same, but for the case of ASCII letters. */
bool mote_name_matches(const MOTE_ROM char *known, size_t known_size, const char *name,
                       size_t name_size) {
    if (known_size != name_size) {
        return false;
    }
    for (size_t i = 0; i < name_size; i++) {
        if (mote_lower_case((uint8_t)known[i]) != mote_lower_case((uint8_t)name[i])) {
            return false;
        }
    }
    return true;
}
