/* Descriptors, enums, loops, conditions and awkward names. */
#include "corpus/results.h"

typedef enum { SHAPE_ROUND, SHAPE_SQUARE = 4, SHAPE_FLAT } shape;

typedef MOTE_ROM struct {
    uint32_t (*apply)(uint32_t word, const uint8_t *bytes, size_t bytes_size);
} mixer_operations;

typedef MOTE_ROM struct mixer mixer;

struct mixer {
    shape outline;
    const MOTE_ROM uint8_t *salt;
    size_t salt_size;
    const mixer_operations *operations;
    const mixer *next;
};

typedef struct {
    const mixer *chosen;
} holder;

static uint32_t add_last(uint32_t word, const uint8_t *bytes, size_t bytes_size) {
    return bytes_size == 0 ? word : word + bytes[bytes_size - 1];
}

static uint32_t invert(uint32_t word, const uint8_t *bytes, size_t bytes_size) {
    (void)bytes;
    (void)bytes_size;
    return ~word;
}

static const mixer_operations ADDING = {.apply = add_last};
static const mixer_operations INVERTING = {.apply = invert};
static const MOTE_ROM uint8_t SALT[3] = {9, 0x80, 0xff};
static const mixer PLAIN = {.outline = SHAPE_FLAT, .operations = &INVERTING};
static const mixer SALTED = {
    .outline = SHAPE_SQUARE,
    .salt = SALT,
    .salt_size = sizeof SALT,
    .operations = &ADDING,
    .next = &PLAIN,
};
static const mixer *const MOTE_ROM MIXERS[3] = {&PLAIN, &SALTED, NULL};

static const mixer *find(uint8_t index) {
    return index < 192 ? MIXERS[index >> 6] : NULL;
}

static shape outline_of(const mixer *which) {
    return which == NULL ? SHAPE_ROUND : which->outline;
}

static void descriptors(mote_results *results, const uint8_t *input) {
    holder held;
    held.chosen = find(input[0]);
    uint32_t word = mote_load_le32(&input[4]);
    const mixer *current = held.chosen;
    while (current != NULL) {
        word = current->operations->apply(word, &input[8], (size_t)input[1] & 3);
        for (size_t i = 0; i < current->salt_size; i++) {
            word += current->salt[i];
        }
        current = current->next;
    }
    mote_put(results, word);
    mote_put(results, (uint32_t)outline_of(held.chosen));
    mote_put_flag(results, outline_of(held.chosen) == SHAPE_SQUARE);
    mote_put_flag(results, held.chosen == &SALTED);
    mote_put_flag(results, held.chosen == find(input[2]));
    MOTE_WIPE(held);
    mote_put_flag(results, held.chosen == NULL);
}

static void loops(mote_results *results, size_t count, size_t stride) {
    uint32_t sum = 0;
    for (size_t i = count; i > 0; i--) {
        sum = sum * 3 + (uint32_t)i;
    }
    for (size_t i = 2; i <= count; i += stride) {
        sum = sum * 5 + (uint32_t)i;
    }
    for (size_t i = 0; i + 4 <= count; i += 4) {
        sum = sum * 7 + (uint32_t)i;
    }
    for (size_t i = 3 * count; i >= 3; i -= 3) {
        sum = sum * 11 + (uint32_t)i;
    }
    for (uint32_t bit = 1; bit < 100; bit <<= 1) {
        sum ^= bit;
    }
    for (int32_t i = 2; i >= -2; i--) {
        sum = sum * 13 + (uint32_t)i;
    }
    mote_put(results, sum);
}

/* The names are keywords or common names elsewhere. */
static void conditions(mote_results *results, const uint8_t *in, size_t type, size_t self) {
    size_t len = type < self ? type : self;
    uint32_t final;
    if (type > 7 && (self < 3 || in[type] > 100)) {
        final = 1;
    } else if (!(type == self)) {
        final = type > 3 ? 2 : self > 3 ? 3 : 4;
    } else {
        final = 5;
    }
    mote_put(results, final + (len > 0 ? in[len - 1] : 300));
    mote_put_flag(results, len > 0 && (type > 4 ? in[len - 1] : in[len]) > 127);
    size_t var = 0;
    while (var < ((var & 1) == 0 ? type : self)) {
        var++;
    }
    mote_put(results, var);
    mote_put_flag(results, (type < 8) == (self < 8));
}

void mote_control_topic(mote_results *results, const uint8_t *input) {
    size_t a = (size_t)input[0] & 15;
    size_t b = (size_t)input[9] & 15;
    descriptors(results, input);
    loops(results, a, b + 1);
    conditions(results, input, a, b);
}
