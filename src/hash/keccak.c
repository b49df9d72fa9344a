/* Keccak-f[1600], to FIPS 202. Lane (x, y) is at index x + 5 * y. */
#include "hash/keccak.h"

#include "base/primitives.h"

enum { ROUNDS = 24 };

/* The count is from 1 to 63. */
MOTE_INLINE uint64_t rotate_left(uint64_t x, uint32_t count) {
    return mote_rotate_right_64(x, 64 - count);
}

MOTE_INLINE uint64_t column_parity(const uint64_t *lanes, size_t x) {
    return lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
}

/* 3.2.4, for one row. */
MOTE_INLINE void chi(uint64_t *row, uint64_t b0, uint64_t b1, uint64_t b2, uint64_t b3,
                     uint64_t b4) {
    row[0] = b0 ^ (~b1 & b2);
    row[1] = b1 ^ (~b2 & b3);
    row[2] = b2 ^ (~b3 & b4);
    row[3] = b3 ^ (~b4 & b0);
    row[4] = b4 ^ (~b0 & b1);
}

#if MOTE_SMALL

/* 3.2.3: pi moves lane 1 to the first of these places, the lane from there to the next, and so on.
 */
static const MOTE_ROM uint8_t PI_CYCLE[24] = {10, 7,  11, 17, 18, 3, 5,  16, 8,  21, 24, 4,
                                              15, 23, 19, 13, 12, 2, 20, 14, 22, 9,  6,  1};

void mote_keccak_permute(uint64_t *lanes) {
    uint64_t parity[5];
    uint32_t lfsr = 1;
    for (size_t round = 0; round < ROUNDS; round++) {
        /* 3.2.1: theta. */
        for (size_t x = 0; x < 5; x++) {
            parity[x] = column_parity(lanes, x);
        }
        for (size_t x = 0; x < 5; x++) {
            uint64_t d = parity[x == 0 ? 4 : x - 1] ^ rotate_left(parity[x == 4 ? 0 : x + 1], 1);
            for (size_t i = x; i < MOTE_KECCAK_LANES; i += 5) {
                lanes[i] ^= d;
            }
        }
        /* 3.2.2: rho's counts are the triangular numbers, along pi's cycle. */
        uint64_t moving = lanes[1];
        uint32_t count = 0;
        for (size_t t = 0; t < 24; t++) {
            uint64_t displaced = lanes[PI_CYCLE[t]];
            count += (uint32_t)t + 1;
            lanes[PI_CYCLE[t]] = rotate_left(moving, count & 63);
            moving = displaced;
        }
        for (size_t i = 0; i < MOTE_KECCAK_LANES; i += 5) {
            chi(&lanes[i], lanes[i], lanes[i + 1], lanes[i + 2], lanes[i + 3], lanes[i + 4]);
        }
        /* 3.2.5: iota, with its constants from their shift register. */
        for (uint32_t bit = 1; bit <= 64; bit <<= 1) {
            lanes[0] ^= (uint64_t)(lfsr & 1) << (bit - 1);
            lfsr = (lfsr << 1) ^ ((lfsr >> 7) * 0x171);
        }
    }
    MOTE_WIPE(parity);
}

#else

/* 3.2.5: iota's constants. */
static const MOTE_ROM uint64_t ROUND_CONSTANTS[ROUNDS] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
    0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
    0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
    0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
    0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008};

/* 3.3: theta gives d0 to d4, rho the counts, and pi the lanes that go into each row. */
MOTE_INLINE void apply_round(uint64_t *r, const uint64_t *lanes, size_t round) {
    uint64_t c0 = column_parity(lanes, 0);
    uint64_t c1 = column_parity(lanes, 1);
    uint64_t c2 = column_parity(lanes, 2);
    uint64_t c3 = column_parity(lanes, 3);
    uint64_t c4 = column_parity(lanes, 4);
    uint64_t d0 = c4 ^ rotate_left(c1, 1);
    uint64_t d1 = c0 ^ rotate_left(c2, 1);
    uint64_t d2 = c1 ^ rotate_left(c3, 1);
    uint64_t d3 = c2 ^ rotate_left(c4, 1);
    uint64_t d4 = c3 ^ rotate_left(c0, 1);
    chi(r, lanes[0] ^ d0, rotate_left(lanes[6] ^ d1, 44), rotate_left(lanes[12] ^ d2, 43),
        rotate_left(lanes[18] ^ d3, 21), rotate_left(lanes[24] ^ d4, 14));
    chi(&r[5], rotate_left(lanes[3] ^ d3, 28), rotate_left(lanes[9] ^ d4, 20),
        rotate_left(lanes[10] ^ d0, 3), rotate_left(lanes[16] ^ d1, 45),
        rotate_left(lanes[22] ^ d2, 61));
    chi(&r[10], rotate_left(lanes[1] ^ d1, 1), rotate_left(lanes[7] ^ d2, 6),
        rotate_left(lanes[13] ^ d3, 25), rotate_left(lanes[19] ^ d4, 8),
        rotate_left(lanes[20] ^ d0, 18));
    chi(&r[15], rotate_left(lanes[4] ^ d4, 27), rotate_left(lanes[5] ^ d0, 36),
        rotate_left(lanes[11] ^ d1, 10), rotate_left(lanes[17] ^ d2, 15),
        rotate_left(lanes[23] ^ d3, 56));
    chi(&r[20], rotate_left(lanes[2] ^ d2, 62), rotate_left(lanes[8] ^ d3, 55),
        rotate_left(lanes[14] ^ d4, 39), rotate_left(lanes[15] ^ d0, 41),
        rotate_left(lanes[21] ^ d1, 2));
    r[0] ^= ROUND_CONSTANTS[round];
}

void mote_keccak_permute(uint64_t *lanes) {
    uint64_t between[MOTE_KECCAK_LANES];
    for (size_t round = 0; round < ROUNDS; round += 2) {
        apply_round(between, lanes, round);
        apply_round(lanes, between, round + 1);
    }
    MOTE_WIPE(between);
}

#endif
