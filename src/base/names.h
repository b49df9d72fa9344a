/* Looking things up by name. */
#ifndef MOTE_BASE_NAMES_H
#define MOTE_BASE_NAMES_H

#include "mote/config.h"

uint32_t mote_lower_case(uint32_t letter);
bool mote_name_matches(const MOTE_ROM char *known, size_t known_size, const char *name,
                       size_t name_size);

#endif
