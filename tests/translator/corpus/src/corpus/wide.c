/* Words of 64 bits, which JavaScript holds as pairs. */
#include "corpus/results.h"

static const MOTE_ROM uint64_t TABLE[4] = {0, 0xffffffff, 0x8000000000000000, 0xfedcba9876543210};

typedef struct {
    uint64_t total;
    uint64_t words[3];
} tally;

static uint64_t mix(uint64_t a, uint64_t b) {
    return (a ^ (b >> 7)) + (a << 33);
}

static void shifts(mote_results *results, uint64_t a, uint32_t count) {
    mote_put(results, a << 1);
    mote_put(results, a << 32);
    mote_put(results, a << 63);
    mote_put(results, a >> 31);
    mote_put(results, a >> 32);
    mote_put(results, a >> 45);
    mote_put(results, a << count);
    mote_put(results, a >> count);
    mote_put(results, (uint64_t)1 << count);
    mote_put_signed(results, (int64_t)a >> 5);
    mote_put_signed(results, (int64_t)a >> 40);
    mote_put_signed(results, (int64_t)a >> count);
    mote_put(results, mote_rotate_right_64(a, 14));
    mote_put(results, mote_rotate_right_64(a, 32));
    mote_put(results, mote_rotate_right_64(a, 41));
    mote_put(results, mote_rotate_right_64(a, count | 1));
}

static void stored(mote_results *results, uint64_t a, uint64_t b) {
    tally sums = {0};
    for (size_t i = 0; i < 3; i++) {
        sums.words[i] = mix(a, TABLE[i + 1]);
        sums.words[i] ^= b;
        sums.total += sums.words[i];
    }
    sums.total -= TABLE[b & 3];
    sums.total <<= 3;
    sums.total++;
    mote_put(results, sums.total);

    uint8_t bytes[12];
    mote_store_be64(bytes, sums.words[2]);
    mote_store_le32(&bytes[8], (uint32_t)a);
    mote_store_be32(&bytes[1], (uint32_t)b);
    mote_put(results, mote_load_le64(&bytes[3]));
}

void mote_wide_topic(mote_results *results, const uint8_t *input) {
    uint64_t a = mote_load_le64(input);
    uint64_t b = mote_load_be64(&input[8]);
    mote_put(results, a + b);
    mote_put(results, a - b);
    mote_put(results, 0 - a);
    mote_put(results, a * 8);
    mote_put(results, (a & ~b) | (b ^ 0x0123456789abcdef));
    mote_put(results, mix(mix(a, b), a));
    mote_put(results, a + (uint32_t)b);
    mote_put(results, (uint8_t)(a >> 29));
    mote_put(results, mote_mask_64((uint32_t)a & 1));
    mote_put_signed(results, (int32_t)a);
    mote_put_signed(results, ((int64_t)a >> 1) - ((int64_t)b >> 1));
    mote_put_flag(results, a < b);
    mote_put_flag(results, a == b);
    mote_put_flag(results, a > 0xffffffff);
    mote_put_flag(results, (int64_t)a <= (int64_t)b);
    shifts(results, a, (uint32_t)input[16] & 63);
    stored(results, a, b);
}
