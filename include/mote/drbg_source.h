/* Using a seeded generator wherever a call takes a mote_random. This is in the C library only. */
#ifndef MOTE_DRBG_SOURCE_H
#define MOTE_DRBG_SOURCE_H

#include "mote/drbg.h"
#include "mote/random.h"

MOTE_BEGIN_DECLARATIONS

/** Pass &source.random to key generation. The other fields are private. Do not move or copy it. */
typedef struct {
    mote_random random;
    mote_drbg *drbg;
    uint32_t process;
} mote_drbg_source;

/** Ties a source to a generator, which must outlive it, and to this process. In a forked child the
 * source gives MOTE_ERROR_UNSEEDED: reseed the generator there, and then start the source again. */
void mote_drbg_source_start(mote_drbg_source *source, mote_drbg *drbg);

MOTE_END_DECLARATIONS

#endif
