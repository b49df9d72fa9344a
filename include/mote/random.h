/* The source of random bytes that key generation and encryption take. */
#ifndef MOTE_RANDOM_H
#define MOTE_RANDOM_H

#include "mote/status.h"

MOTE_BEGIN_DECLARATIONS

/** A source of secret random bytes: the system's, a seeded generator, or the application's. */
typedef struct {
    /** Fills the whole buffer, or returns an error. */
    mote_status (*fill)(void *context, uint8_t *bytes, size_t bytes_size);
    void *context;
} mote_random;

/** The operating system's generator. It exists on hosts only, and is safe across fork. */
extern const mote_random mote_system_random;

MOTE_END_DECLARATIONS

#endif
