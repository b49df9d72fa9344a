/* Where the topics write. Each has 64 results of 64 bits. */
#ifndef MOTE_CORPUS_RESULTS_H
#define MOTE_CORPUS_RESULTS_H

#include "base/primitives.h"
#include "mote/corpus.h"

enum { MOTE_TOPIC_SIZE = 512 };

typedef struct {
    uint8_t bytes[MOTE_TOPIC_SIZE];
    size_t used;
} mote_results;

MOTE_INLINE void mote_put(mote_results *results, uint64_t value) {
    mote_store_le64(&results->bytes[results->used], value);
    results->used += 8;
}

MOTE_INLINE void mote_put_signed(mote_results *results, int64_t value) {
    mote_put(results, (uint64_t)value);
}

MOTE_INLINE void mote_put_flag(mote_results *results, bool flag) {
    mote_put(results, flag ? 1 : 0);
}

void mote_narrow_topic(mote_results *results, const uint8_t *input);
void mote_wide_topic(mote_results *results, const uint8_t *input);
void mote_memory_topic(mote_results *results, const uint8_t *input, size_t input_size);
void mote_control_topic(mote_results *results, const uint8_t *input);

#endif
