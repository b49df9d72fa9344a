/* Unit tests of the C API. Each C file here is one program:
 *
 *     TEST(short_buffer_is_refused) {
 *         CHECK_STATUS(mote_hash_digest(...), MOTE_ERROR_WRONG_LENGTH);
 *     }
 */
#ifndef MOTE_TESTS_UNIT_H
#define MOTE_TESTS_UNIT_H

#include "mote/random.h"

#include <stdio.h>
#include <string.h>

/* A failed check is reported, and the test goes on. */
#define CHECK(condition) unit_check((condition), #condition, "false", __FILE__, __LINE__)
#define CHECK_STATUS(call, expected)                                                               \
    unit_check_status((call), (expected), #call, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_STATUS(call, MOTE_OK)
#define CHECK_BYTES(a, b, size) CHECK(memcmp((a), (b), (size)) == 0)

/* Fill an output with MARK before a call that fails, and then check that it wrote nothing. */
#define MARK(object) memset(&(object), UNIT_MARK, sizeof(object))
#define CHECK_MARKED(object) CHECK(unit_is_filled(&(object), sizeof(object), UNIT_MARK))
#define CHECK_WIPED(object) CHECK(unit_is_filled(&(object), sizeof(object), 0))

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        unit_add(#name, name);                                                                     \
    }                                                                                              \
    static void name(void)

enum { UNIT_MARK = 0xa5, UNIT_MAX_TESTS = 256 };

static struct {
    const char *name;
    void (*run)(void);
} unit_tests[UNIT_MAX_TESTS];
static size_t unit_count;
static size_t unit_failures;

/* What a failure's report names as its subject, such as a curve. A test may set it. */
static const char *unit_subject;

static inline void unit_add(const char *name, void (*run)(void)) {
    unit_tests[unit_count].name = name;
    unit_tests[unit_count++].run = run;
}

static inline void unit_check(bool holds, const char *text, const char *result, const char *file,
                              int line) {
    if (!holds) {
        unit_failures++;
        printf("%s:%d: %s: %s gave %s\n", file, line, unit_subject, text, result);
    }
}

static inline void unit_check_status(mote_status status, mote_status expected, const char *text,
                                     const char *file, int line) {
    unit_check(status == expected, text, mote_status_name(status), file, line);
}

static inline bool unit_is_filled(const void *object, size_t size, uint8_t value) {
    for (size_t i = 0; i < size; i++) {
        if (((const uint8_t *)object)[i] != value) {
            return false;
        }
    }
    return true;
}

/* Writes before it fails, as a source that stops half way would. */
static inline mote_status unit_fill_and_fail(void *context, uint8_t *bytes, size_t bytes_size) {
    (void)context;
    memset(bytes, 1, bytes_size);
    return MOTE_ERROR_ENTROPY_FAILED;
}

/* Repeatable bytes from a linear congruential generator. */
static inline mote_status unit_fill(void *context, uint8_t *bytes, size_t bytes_size) {
    static uint32_t state = 1;
    (void)context;
    for (size_t i = 0; i < bytes_size; i++) {
        state = state * 1664525 + 1013904223;
        bytes[i] = (uint8_t)(state >> 24);
    }
    return MOTE_OK;
}

static const mote_random unit_random = {unit_fill, NULL};
static const mote_random unit_failing_random = {unit_fill_and_fail, NULL};

int main(void) {
    size_t failed = 0;
    for (size_t i = 0; i < unit_count; i++) {
        unit_failures = 0;
        unit_subject = unit_tests[i].name;
        unit_tests[i].run();
        failed += unit_failures > 0;
    }
    printf("%zu passed, %zu failed\n", unit_count - failed, failed);
    return failed > 0 || unit_count == 0;
}

#endif
