/* Secrets that valgrind takes for uninitialised memory. */
#ifndef MOTE_TESTS_SECRETS_H
#define MOTE_TESTS_SECRETS_H

#include "mote/mote.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/memcheck.h>

#define REQUIRE(condition) require((condition), #condition)
#define OK(call) REQUIRE((call) == MOTE_OK)

static inline void require(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", condition);
        exit(EXIT_FAILURE);
    }
}

static mote_status fill_with_secrets(void *context, uint8_t *bytes, size_t bytes_size) {
    static uint32_t state = 1;
    (void)context;
    for (size_t i = 0; i < bytes_size; i++) {
        state = state * 1664525 + 1013904223;
        bytes[i] = (uint8_t)(state >> 24);
    }
    (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, bytes_size);
    return MOTE_OK;
}

static const mote_random secret_random = {fill_with_secrets, NULL};

/* What the application would send. */
static inline void publish(const void *object, size_t size) {
    (void)VALGRIND_MAKE_MEM_DEFINED(object, size);
}

/* A secret that the library had declassified would escape the check from there on. */
static inline bool is_secret(const uint8_t *byte) {
    uint8_t unknown_bits = 0;
    return VALGRIND_GET_VBITS(byte, &unknown_bits, 1) == 1 && unknown_bits != 0;
}

#endif
