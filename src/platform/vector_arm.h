/* The vector operations that bulk.inc asks for, on AArch64. */
#ifndef MOTE_PLATFORM_VECTOR_ARM_H
#define MOTE_PLATFORM_VECTOR_ARM_H

#include <arm_neon.h>

#ifdef __clang__
#define TARGET __attribute__((target("aes")))
#else
#define TARGET __attribute__((target("+crypto")))
#endif

#define OPERATION TARGET MOTE_INLINE

typedef uint8x16_t vector;

OPERATION vector load(const uint8_t *bytes) {
    return vld1q_u8(bytes);
}

OPERATION vector load_repeated(const uint8_t *block) {
    return load(block);
}

OPERATION void store(uint8_t *r, vector x) {
    vst1q_u8(r, x);
}

OPERATION vector from_halves(uint64_t high, uint64_t low) {
    return vcombine_u8(vcreate_u8(low), vcreate_u8(high));
}

OPERATION vector add(vector x, vector y) {
    return veorq_u8(x, y);
}

OPERATION vector add_words(vector x, vector y) {
    return vreinterpretq_u8_u32(vaddq_u32(vreinterpretq_u32_u8(x), vreinterpretq_u32_u8(y)));
}

OPERATION vector swap_halves(vector x) {
    return vextq_u8(x, x, 8);
}

OPERATION vector reverse_bytes(vector x) {
    return swap_halves(vrev64q_u8(x));
}

OPERATION vector multiply_low(vector x, vector y) {
    return vreinterpretq_u8_p128(vmull_p64(vgetq_lane_p64(vreinterpretq_p64_u8(x), 0),
                                           vgetq_lane_p64(vreinterpretq_p64_u8(y), 0)));
}

OPERATION vector multiply_high(vector x, vector y) {
    return vreinterpretq_u8_p128(vmull_high_p64(vreinterpretq_p64_u8(x), vreinterpretq_p64_u8(y)));
}

/* These instructions add a key before they substitute, so each round adds the previous one's. */
OPERATION vector first_round(vector x, vector key) {
    (void)key;
    return x;
}

OPERATION vector encrypt_round(vector x, vector previous_key, vector key, bool last) {
    vector substituted = vaeseq_u8(x, previous_key);
    return last ? add(substituted, key) : vaesmcq_u8(substituted);
}

OPERATION vector decrypt_round(vector x, vector previous_key, vector key, bool last) {
    vector substituted = vaesdq_u8(x, previous_key);
    return last ? add(substituted, key) : vaesimcq_u8(substituted);
}

OPERATION uint32_t first_word(vector x) {
    return vgetq_lane_u32(vreinterpretq_u32_u8(x), 0);
}

OPERATION vector undo_mix_columns(vector x) {
    return vaesimcq_u8(x);
}

#endif
