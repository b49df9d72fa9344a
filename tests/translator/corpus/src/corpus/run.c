/* The entry point. */
#include "corpus/results.h"

void mote_corpus_run(uint8_t *output, size_t output_size, const uint8_t *input, size_t input_size) {
    size_t written = 0;
    mote_zero(output, output_size);
    for (size_t at = 0; at < input_size; at += MOTE_CORPUS_CASE_SIZE) {
        for (size_t topic = 0; topic < 4; topic++) {
            mote_results results = {0};
            if (topic == 0) {
                mote_narrow_topic(&results, &input[at]);
            } else if (topic == 1) {
                mote_wide_topic(&results, &input[at]);
            } else if (topic == 2) {
                mote_memory_topic(&results, &input[at], MOTE_CORPUS_CASE_SIZE);
            } else {
                mote_control_topic(&results, &input[at]);
            }
            mote_copy(&output[written], results.bytes, results.used);
            written += MOTE_TOPIC_SIZE;
        }
    }
}

mote_status mote_corpus_draw(uint8_t *bytes, size_t bytes_size, const mote_random *random) {
    if (bytes_size == 0) {
        return MOTE_ERROR_WRONG_LENGTH;
    }
    return random->fill(random->context, &bytes[1], bytes_size - 1);
}
