/* Promotions, signedness and wrap-around, in 32 bits and fewer. */
#include "corpus/results.h"

enum { NIBBLE = 15, BELOW_ZERO = -3 };

static const uint32_t TOP_BIT = 0x80000000;

static void bytes(mote_results *results, uint8_t a, uint8_t b) {
    mote_put(results, (uint8_t)(a ^ b));
    mote_put(results, (uint8_t)(a + b));
    mote_put(results, (uint8_t)(a - b));
    mote_put(results, (uint8_t)~a);
    mote_put(results, (uint8_t)(a << 3));
    mote_put(results, (uint32_t)(a >> 4) + (b & NIBBLE));
    mote_put_signed(results, a - b);
    mote_put_signed(results, (a & NIBBLE) + BELOW_ZERO);
    mote_put_signed(results, (int8_t)a);
    mote_put_signed(results, (int8_t)a >> 2);
    mote_put(results, (uint32_t)(int8_t)a);
    mote_put(results, (uint32_t)a << 24 | b);
    mote_put_flag(results, a < b);
    mote_put_flag(results, a >= 0x80);
    mote_put_flag(results, (int8_t)a < (int8_t)b);
    mote_put_flag(results, a + b > 255);

    uint8_t c = a;
    c += b;
    c ^= 0xa5;
    c >>= 1;
    c -= 200;
    c <<= 2;
    c++;
    mote_put(results, c);
}

static void halves(mote_results *results, uint16_t a, uint16_t b) {
    mote_put(results, (uint16_t)((uint32_t)a * b));
    mote_put(results, (uint32_t)(a >> 9));
    mote_put_signed(results, (int32_t)(int16_t)a * (int16_t)b);
    mote_put(results, (uint16_t)(int8_t)a);
    mote_put_flag(results, a > b);
}

static void words(mote_results *results, uint32_t a, uint32_t b) {
    uint32_t count = b & 31;
    mote_put(results, a + b);
    mote_put(results, a - b);
    mote_put(results, a * b);
    mote_put(results, -a);
    mote_put(results, ~a & ~(uint32_t)7);
    mote_put(results, a << count);
    mote_put(results, a >> count);
    mote_put(results, (uint32_t)1 << count);
    mote_put(results, (a + b) >> 1);
    mote_put(results, a / (b | 1));
    mote_put(results, a % (b | 1));
    mote_put(results, (a ^ b) + (a & b) * 2 - (a | TOP_BIT));
    mote_put(results, a - (b - 0xfffffff0));
    mote_put(results, a + (TOP_BIT << 1));
    mote_put(results, mote_rotate_right_32(a, 7));
    mote_put(results, mote_rotate_right_32(a, count | 1));
    mote_put(results, mote_mask_32(a >> 31));
    mote_put(results, mote_multiply_32(a, b));
    mote_put_flag(results, a < b);
    mote_put_flag(results, a >= TOP_BIT);
    mote_put_flag(results, a + 1 == b);
    mote_put_flag(results, ~a == b);
    mote_put_flag(results, (a | b) == 0xffffffff);
}

static void signed_words(mote_results *results, int32_t a, int32_t b) {
    mote_put_signed(results, a >> (b & 31));
    mote_put_signed(results, (a >> 1) - (b >> 1));
    mote_put_signed(results, -(a >> 1));
    mote_put_signed(results, a / 7);
    mote_put_signed(results, a % 7);
    mote_put_signed(results, mote_multiply_signed_32(a, b));
    mote_put(results, (uint32_t)a >> 1);
    mote_put_flag(results, a < b);
}

void mote_narrow_topic(mote_results *results, const uint8_t *input) {
    uint32_t a = mote_load_le32(input);
    uint32_t b = mote_load_be32(&input[8]);
    bytes(results, input[0], input[8]);
    halves(results, (uint16_t)a, (uint16_t)(b >> 16));
    words(results, a, b);
    signed_words(results, (int32_t)a, (int32_t)b);
}
