/* The Keccak permutation. */
#ifndef MOTE_HASH_KECCAK_H
#define MOTE_HASH_KECCAK_H

#include "mote/config.h"

enum { MOTE_KECCAK_LANES = 25 };

void mote_keccak_permute(uint64_t *lanes);

#endif
