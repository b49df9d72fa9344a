/* Reads requests and writes answers. It needs only getchar, putchar and malloc, and holds no more
 * than one request's decoded arguments, so that it fits a board. */
#include "driver.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOPIC(name) extern const operation name##_operations[];
#include "topics.h"
#undef TOPIC

static const operation *const topics[] = {
#define TOPIC(name) name##_operations,
#include "topics.h"
    NULL};

enum { MAX_BLOCKS = 1024, MAX_OUTPUTS = 128, MAX_WORD_SIZE = 32 };

static const char hex_digits[] = "0123456789abcdef";

static struct {
    bool is_read;
    void *blocks[MAX_BLOCKS];
    size_t block_count;
    struct {
        const char *word;
        span bytes;
    } outputs[MAX_OUTPUTS];
    size_t output_count;
} request;

static jmp_buf abandon;

void unsupported(void) {
    longjmp(abandon, 1);
}

/* Changes the size of the block that was allocated last. */
static void resize(span *block, size_t size) {
    uint8_t *data = NULL;
    if (size == 0) {
        free(block->data);
    } else {
        data = realloc(block->data, size);
        if (data == NULL) {
            unsupported();
        }
    }
    request.blocks[request.block_count - 1] = data;
    *block = (span){data, size};
}

span allocate(size_t size) {
    if (request.block_count == MAX_BLOCKS) {
        unsupported();
    }
    request.blocks[request.block_count++] = NULL;
    span block = {NULL, 0};
    if (size > 0) {
        resize(&block, size);
        memset(block.data, 0, size);
    }
    return block;
}

/* The argument's next character, or 0 at its end. */
static char next_character(void) {
    int c = request.is_read ? '\n' : getchar();
    if (c == '\r') {
        c = getchar();
    }
    request.is_read = c == '\n' || c == EOF;
    return (char)(request.is_read || c == ' ' ? 0 : c);
}

bool has_argument(void) {
    return !request.is_read;
}

const char *take_word(void) {
    char *word = (char *)allocate(MAX_WORD_SIZE).data;
    for (size_t i = 0; i < MAX_WORD_SIZE; i++) {
        word[i] = next_character();
        if (word[i] == 0 && i > 0) {
            return word;
        }
    }
    unsupported();
}

static uint8_t hex_value(char c) {
    const char *digit = strchr(hex_digits, c);
    if (digit == NULL || c == 0) {
        unsupported();
    }
    return (uint8_t)(digit - hex_digits);
}

span take_bytes(void) {
    span bytes = allocate(0);
    char c = next_character();
    if (c == '-' && next_character() == 0) {
        return bytes;
    }
    size_t size = 0;
    do {
        if (size == bytes.size) {
            resize(&bytes, size + size / 4 + 64);
        }
        uint8_t high = hex_value(c);
        bytes.data[size++] = (uint8_t)(high << 4 | hex_value(next_character()));
        c = next_character();
    } while (c != 0);
    resize(&bytes, size);
    return bytes;
}

size_t take_number(void) {
    char *end = NULL;
    unsigned long number = strtoul(take_word(), &end, 10);
    if (*end != 0 || number != (size_t)number) {
        unsupported();
    }
    return (size_t)number;
}

const mote_hash *take_hash(void) {
    static const struct {
        const char *name;
        const mote_hash *hash;
    } hashes[] = {{"sha256", &mote_sha256}, {"sha384", &mote_sha384}, {"sha512", &mote_sha512}};
    const char *name = take_word();
    for (size_t i = 0; i < sizeof hashes / sizeof hashes[0]; i++) {
        if (strcmp(name, hashes[i].name) == 0) {
            return hashes[i].hash;
        }
    }
    unsupported();
}

const mote_curve *take_curve(void) {
    const char *name = take_word();
    const mote_curve *curve = mote_curve_by_name(name, strlen(name));
    if (curve == NULL) {
        unsupported();
    }
    return curve;
}

static mote_status fill_from_span(void *context, uint8_t *bytes, size_t bytes_size) {
    span *left = context;
    if (bytes_size > left->size) {
        return MOTE_ERROR_ENTROPY_FAILED;
    }
    for (size_t i = 0; i < bytes_size; i++) {
        bytes[i] = *left->data++;
        left->size--;
    }
    return MOTE_OK;
}

mote_random take_random(void) {
    span *left = (span *)allocate(sizeof(span)).data;
    *left = take_bytes();
    return (mote_random){fill_from_span, left};
}

void give_word(const char *word) {
    if (request.output_count == MAX_OUTPUTS) {
        unsupported();
    }
    request.outputs[request.output_count++].word = word;
}

span *give_bytes(size_t size) {
    give_word(NULL);
    span *bytes = &request.outputs[request.output_count - 1].bytes;
    *bytes = allocate(size);
    return bytes;
}

static void put_text(const char *text) {
    while (*text != 0) {
        putchar(*text++);
    }
}

static void put_bytes(span bytes) {
    if (bytes.size == 0) {
        putchar('-');
    }
    for (size_t i = 0; i < bytes.size; i++) {
        putchar(hex_digits[bytes.data[i] >> 4]);
        putchar(hex_digits[bytes.data[i] & 15]);
    }
}

static const operation *take_operation(void) {
    const char *name = take_word();
    for (size_t i = 0; topics[i] != NULL; i++) {
        for (const operation *known = topics[i]; known->name != NULL; known++) {
            if (strcmp(name, known->name) == 0) {
                return known;
            }
        }
    }
    unsupported();
}

static void answer(void) {
    if (setjmp(abandon) != 0) {
        put_text("unsupported");
        return;
    }
    mote_status status = take_operation()->run();
    if (status != MOTE_OK) {
        put_text("reject ");
        put_text(mote_status_name(status));
        return;
    }
    if (has_argument()) {
        unsupported();
    }
    put_text("ok");
    for (size_t i = 0; i < request.output_count; i++) {
        putchar(' ');
        if (request.outputs[i].word != NULL) {
            put_text(request.outputs[i].word);
        } else {
            put_bytes(request.outputs[i].bytes);
        }
    }
}

int main(void) {
    for (int c = getchar(); c != EOF; c = getchar()) {
        (void)ungetc(c, stdin);
        answer();
        while (has_argument()) {
            next_character();
        }
        for (size_t i = 0; i < request.block_count; i++) {
            free(request.blocks[i]);
        }
        memset(&request, 0, sizeof request);
        putchar('\n');
        if (fflush(stdout) != 0) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
