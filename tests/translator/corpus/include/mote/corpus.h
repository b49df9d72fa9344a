/* Small functions that are easy to translate wrongly, behind one entry point. */
#ifndef MOTE_CORPUS_H
#define MOTE_CORPUS_H

#include "mote/random.h"

/** A case has this much input, and gives this many times as much output. */
enum { MOTE_CORPUS_CASE_SIZE = 32, MOTE_CORPUS_EXPANSION = 64 };

/** Runs each case of the input. */
void mote_corpus_run(uint8_t *output, size_t output_size, const uint8_t *input, size_t input_size);

/** No runner calls this. It is here so that a call of a capability must compile. */
mote_status mote_corpus_draw(uint8_t *bytes, size_t bytes_size, const mote_random *random);

#endif
