/* Pipes standard input through the corpus, a case at a time. */
#include <stdio.h>

#include "mote/corpus.h"

int main(void) {
    uint8_t input[MOTE_CORPUS_CASE_SIZE];
    while (fread(input, sizeof input, 1, stdin) == 1) {
        uint8_t output[sizeof input * MOTE_CORPUS_EXPANSION] = {0};
        mote_corpus_run(output, sizeof output, input, sizeof input);
        fwrite(output, sizeof output, 1, stdout);
    }
    return 0;
}
