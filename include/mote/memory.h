/* Handling secrets in memory. */
#ifndef MOTE_MEMORY_H
#define MOTE_MEMORY_H

#include "mote/config.h"

MOTE_BEGIN_DECLARATIONS

/** Sets memory to zero, in a way that the compiler does not remove. */
void mote_wipe(void *secret, size_t secret_size);

/** Wipes a whole variable, array or struct: MOTE_WIPE(key), or MOTE_WIPE(*pointer). */
#define MOTE_WIPE(object) mote_wipe(&(object), sizeof(object))

/** Compares two byte strings, in a time that depends only on their lengths. */
MOTE_MUST_USE bool mote_equal(const uint8_t *a, size_t a_size, const uint8_t *b, size_t b_size);

MOTE_END_DECLARATIONS

#endif
