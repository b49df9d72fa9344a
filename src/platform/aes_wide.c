/* Counter mode and GHASH with x86-64's VAES and VPCLMULQDQ. */
#include "base/primitives.h"
#include "platform/hardware.h"

#ifdef MOTE_X86

#define MOTE_WIDE
#include "platform/vector_x86.h"

#include "platform/bulk.inc"

TARGET size_t mote_wide_ctr32(uint8_t *blocks, size_t blocks_size, uint8_t *counter,
                              const mote_aes_key *key) {
    return ctr32_groups(blocks, blocks_size, counter, key, GROUP);
}

TARGET size_t mote_wide_ghash(uint8_t *sum, const uint8_t *powers, const uint8_t *blocks,
                              size_t blocks_size) {
    return ghash_groups(sum, powers, blocks, blocks_size, GROUP);
}

#endif
