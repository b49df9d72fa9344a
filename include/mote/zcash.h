/* ZCash's compressed encoding of the points of BLS12-381, which most other libraries use. */
#ifndef MOTE_ZCASH_H
#define MOTE_ZCASH_H

#include "mote/pairing.h"

MOTE_BEGIN_DECLARATIONS

/** The lengths of compressed points. */
enum { MOTE_ZCASH_G1_SIZE = 48, MOTE_ZCASH_G2_SIZE = 96 };

/** Writes exactly MOTE_ZCASH_G1_SIZE bytes. */
MOTE_MUST_USE mote_status mote_zcash_g1_encode(uint8_t *bytes, size_t bytes_size,
                                               const mote_point *point);

/** Reads a public point, and checks that it is in G1 and is not infinity. */
MOTE_MUST_USE mote_status mote_zcash_g1_decode_vartime(mote_point *point, const uint8_t *bytes,
                                                       size_t bytes_size);

/** Writes exactly MOTE_ZCASH_G2_SIZE bytes. */
MOTE_MUST_USE mote_status mote_zcash_g2_encode(uint8_t *bytes, size_t bytes_size,
                                               const mote_g2 *point);

/** Reads a public point, and checks that it is in G2 and is not infinity. */
MOTE_MUST_USE mote_status mote_zcash_g2_decode_vartime(mote_g2 *point, const uint8_t *bytes,
                                                       size_t bytes_size);

MOTE_END_DECLARATIONS

#endif
