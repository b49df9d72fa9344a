/* Counter mode and GHASH, written once for every kind of vector.
 *
 * A vector_*.h comes first. Its `add` is exclusive or, its products are carry-less ones of 64-bit
 * halves, and each of its operations treats the blocks of a vector apart. Loops here take `count`
 * vectors at once, which is a constant, so that they unroll into registers. */

enum { VECTOR_SIZE = sizeof(vector), VECTOR_BLOCKS = VECTOR_SIZE / 16, GROUP = 8 };

#define UNROLLED _Pragma("GCC unroll 8")

OPERATION void encrypt_vectors(vector *x, size_t count, const mote_aes_key *key) {
    vector round_key = load_repeated(key->round_keys);
    UNROLLED for (size_t i = 0; i < count; i++) {
        x[i] = first_round(x[i], round_key);
    }
    for (size_t round = 1; round < key->rounds; round++) {
        vector previous = round_key;
        round_key = load_repeated(&key->round_keys[16 * round]);
        UNROLLED for (size_t i = 0; i < count; i++) {
            x[i] = encrypt_round(x[i], previous, round_key, false);
        }
    }
    vector last_key = load_repeated(&key->round_keys[16 * key->rounds]);
    UNROLLED for (size_t i = 0; i < count; i++) {
        x[i] = encrypt_round(x[i], round_key, last_key, true);
    }
}

/* Returns how many bytes it took. Reversed, a counter has its 32 bits in its first word. */
OPERATION size_t ctr32_groups(uint8_t *blocks, size_t blocks_size, uint8_t *counter,
                              const mote_aes_key *key, size_t count) {
    static const uint8_t BLOCK_INDICES[32] = {[16] = 1};
    vector next = add_words(reverse_bytes(load_repeated(counter)), load(BLOCK_INDICES));
    size_t done = 0;
    while (blocks_size - done >= count * VECTOR_SIZE) {
        vector x[GROUP];
        UNROLLED for (size_t i = 0; i < count; i++) {
            x[i] = reverse_bytes(next);
            next = add_words(next, from_halves(0, VECTOR_BLOCKS));
        }
        encrypt_vectors(x, count, key);
        UNROLLED for (size_t i = 0; i < count; i++) {
            store(&blocks[done], add(x[i], load(&blocks[done])));
            done += VECTOR_SIZE;
        }
    }
    store_first(counter, reverse_bytes(next));
    return done;
}

/* GHASH is computed as POLYVAL, on reversed blocks (RFC 8452, appendix A). A product is then
 * divided by x^128, which takes two steps of Montgomery's reduction. `middle` lies across the other
 * two. */
OPERATION vector reduce(vector high, vector middle, vector low) {
    vector modulus = from_halves(0, 0xc200000000000000);
    vector once = add(add(middle, swap_halves(low)), multiply_low(low, modulus));
    return add(add(high, swap_halves(once)), multiply_low(once, modulus));
}

/* Returns how many bytes it took. The powers of the key come highest first, one for each block of a
 * group, so that a whole group shares one reduction. */
OPERATION size_t ghash_groups(uint8_t *sum, const uint8_t *powers, const uint8_t *blocks,
                              size_t blocks_size, size_t count) {
    vector total = reverse_bytes(load_first(sum));
    size_t done = 0;
    while (blocks_size - done >= count * VECTOR_SIZE) {
        vector high = from_halves(0, 0);
        vector middle = high;
        vector low = high;
        /* Backwards, since only the first vector has to wait for the last group's total. */
        UNROLLED for (size_t i = count; i > 0; i--) {
            vector power = load(&powers[(i - 1) * VECTOR_SIZE]);
            vector x = reverse_bytes(load(&blocks[done + (i - 1) * VECTOR_SIZE]));
            x = i == 1 ? add(x, total) : x;
            high = add(high, multiply_high(x, power));
            low = add(low, multiply_low(x, power));
            middle =
                add(middle, multiply_low(add(x, swap_halves(x)), add(power, swap_halves(power))));
        }
        total = add_blocks(reduce(high, add(middle, add(high, low)), low));
        done += count * VECTOR_SIZE;
    }
    store_first(sum, reverse_bytes(total));
    return done;
}
