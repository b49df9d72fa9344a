/* What every libFuzzer target has. */
#ifndef MOTE_TESTS_FUZZ_DEMAND_H
#define MOTE_TESTS_FUZZ_DEMAND_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define DEMAND(condition) ((condition) ? (void)0 : demand_failed(__FILE__, __LINE__))

__attribute__((noreturn)) static inline void demand_failed(const char *file, int line) {
    fprintf(stderr, "%s:%d: failed\n", file, line);
    abort();
}

#endif
