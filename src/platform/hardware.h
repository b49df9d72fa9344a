/* The processor's own AES, carry-less multiply and SHA-256 instructions. Each function here stands
 * in for a portable one, and may be called only if mote_cpu_has its feature. */
#ifndef MOTE_PLATFORM_HARDWARE_H
#define MOTE_PLATFORM_HARDWARE_H

#include "mote/aes.h"

#if MOTE_PORTABLE || MOTE_SMALL || !defined(__GNUC__)
#define MOTE_HARDWARE 0
#elif defined(__x86_64__) && defined(__SSE2__) && (__GNUC__ >= 8 || __clang_major__ >= 8)
#define MOTE_HARDWARE 1
#define MOTE_X86 1
#elif defined(__AARCH64EL__) && defined(__ARM_NEON) &&                                             \
    (__GNUC__ >= 8 || __clang_major__ >= 16 || defined(__ARM_FEATURE_AES))
#define MOTE_HARDWARE 1
#define MOTE_ARM 1
#else
#define MOTE_HARDWARE 0
#endif

#if MOTE_HARDWARE

enum {
    MOTE_CPU_KNOWN = 1,
    /* AES and carry-less multiplication. */
    MOTE_CPU_AES = 2,
    /* The same on two blocks at once. */
    MOTE_CPU_WIDE_AES = 4,
    MOTE_CPU_SHA256 = 8
};

bool mote_cpu_has(uint32_t feature);

/* These read round keys as FIPS 197 lays them out. */
uint32_t mote_aes_hardware_substitute(uint32_t word);
void mote_aes_hardware_encrypt(uint8_t *blocks, size_t blocks_size, const mote_aes_key *key);
void mote_aes_hardware_decrypt(uint8_t *blocks, size_t blocks_size, const mote_aes_key *key);
void mote_aes_hardware_ctr32(uint8_t *blocks, size_t blocks_size, uint8_t *counter,
                             const mote_aes_key *key);
void mote_ghash_hardware(uint8_t *sum, const uint8_t *key, const uint8_t *blocks,
                         size_t blocks_size);

/* The loops of bulk.inc, on vectors of two blocks. */
size_t mote_wide_ctr32(uint8_t *blocks, size_t blocks_size, uint8_t *counter,
                       const mote_aes_key *key);
size_t mote_wide_ghash(uint8_t *sum, const uint8_t *powers, const uint8_t *blocks,
                       size_t blocks_size);

extern const uint32_t mote_sha256_constants[64];
void mote_sha256_hardware(uint8_t *chain, const uint8_t *blocks, size_t blocks_size);

#endif

#endif
