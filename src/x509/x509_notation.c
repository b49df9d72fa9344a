/* Writes numbers as text: hex, object identifiers and IP addresses. */
#include "x509/x509_text.h"

static const MOTE_ROM uint8_t HEX_DIGITS[] = "0123456789abcdef";

/* The first 96 bits of an IPv6 address that stands for an IPv4 one. */
static const MOTE_ROM uint8_t IPV4_MAPPED[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

/* A number in decimal digits, lowest first. It holds any arc, whose bytes have seven bits. */
typedef struct {
    size_t count;
    uint8_t digits[3 * DER_MAX_ARC_SIZE];
} decimal;

size_t mote_x509_put(uint8_t *text, size_t text_size, size_t at, uint32_t byte) {
    if (at < text_size) {
        text[at] = (uint8_t)byte;
    }
    return at + 1;
}

static size_t put_hex_byte(uint8_t *text, size_t text_size, size_t at, uint32_t byte) {
    size_t next = mote_x509_put(text, text_size, at, HEX_DIGITS[byte >> 4]);
    return mote_x509_put(text, text_size, next, HEX_DIGITS[byte & 15]);
}

size_t mote_x509_put_hex(uint8_t *text, size_t text_size, size_t at, const uint8_t *bytes,
                         size_t bytes_size) {
    size_t next = at;
    for (size_t i = 0; i < bytes_size; i++) {
        next = put_hex_byte(text, text_size, next, bytes[i]);
    }
    return next;
}

/* Writes a value that has no other text as "#" and its DER in hex. */
size_t mote_x509_put_der(uint8_t *text, size_t text_size, size_t at, const uint8_t *der,
                         size_t der_size) {
    size_t next = mote_x509_put(text, text_size, at, '#');
    return mote_x509_put_hex(text, text_size, next, der, der_size);
}

/* Writes a backslash and the byte in hex. */
size_t mote_x509_put_escape(uint8_t *text, size_t text_size, size_t at, uint32_t byte) {
    size_t next = mote_x509_put(text, text_size, at, '\\');
    return put_hex_byte(text, text_size, next, byte);
}

/* number = 128 * number + addend. Afterwards it has at least one digit. */
static void shift_in(decimal *number, uint32_t addend) {
    uint32_t carry = addend;
    size_t i = 0;
    while (i == 0 || i < number->count || carry > 0) {
        carry += i < number->count ? (uint32_t)number->digits[i] << 7 : 0;
        number->digits[i] = (uint8_t)(carry % 10);
        carry = carry / 10;
        i++;
    }
    number->count = i;
}

static size_t put_decimal(uint8_t *text, size_t text_size, size_t at, const decimal *number) {
    size_t next = at;
    for (size_t i = number->count; i > 0; i--) {
        next = mote_x509_put(text, text_size, next, (uint32_t)number->digits[i - 1] + '0');
    }
    return next;
}

static size_t put_number(uint8_t *text, size_t text_size, size_t at, uint32_t value) {
    decimal number = {0};
    shift_in(&number, value);
    return put_decimal(text, text_size, at, &number);
}

/* Writes the contents of a well-formed identifier, dotted (X.690, 8.19). */
size_t mote_x509_put_oid(uint8_t *text, size_t text_size, size_t at, const uint8_t *oid,
                         size_t oid_size) {
    /* The first number is 40 times the first arc, which is at most 2, plus the second. */
    uint32_t pair = 0;
    size_t used = 0;
    while (used == 0 || oid[used - 1] >= 0x80) {
        pair = pair << 7 | ((uint32_t)oid[used] & 0x7f);
        used++;
    }
    uint32_t first = pair < 80 ? pair / 40 : 2;
    size_t next = put_number(text, text_size, at, first);
    next = mote_x509_put(text, text_size, next, '.');
    next = put_number(text, text_size, next, pair - 40 * first);

    decimal arc = {0};
    for (size_t i = used; i < oid_size; i++) {
        shift_in(&arc, (uint32_t)oid[i] & 0x7f);
        if (oid[i] < 0x80) {
            next = mote_x509_put(text, text_size, next, '.');
            next = put_decimal(text, text_size, next, &arc);
            arc.count = 0;
        }
    }
    return next;
}

static size_t put_ipv4(uint8_t *text, size_t text_size, size_t at, const uint8_t *address) {
    size_t next = put_number(text, text_size, at, address[0]);
    for (size_t i = 1; i < IPV4_SIZE; i++) {
        next = mote_x509_put(text, text_size, next, '.');
        next = put_number(text, text_size, next, address[i]);
    }
    return next;
}

/* Writes the groups between two offsets of an IPv6 address, with no leading zeros. */
static size_t put_groups(uint8_t *text, size_t text_size, size_t at, const uint8_t *address,
                         size_t start, size_t end) {
    size_t next = at;
    for (size_t i = start; i < end; i += 2) {
        if (i > start) {
            next = mote_x509_put(text, text_size, next, ':');
        }
        uint32_t group = (uint32_t)address[i] << 8 | address[i + 1];
        for (uint32_t digits = 4; digits > 0; digits--) {
            uint32_t front = group >> (4 * (digits - 1));
            if (front > 0 || digits == 1) {
                next = mote_x509_put(text, text_size, next, HEX_DIGITS[front & 15]);
            }
        }
    }
    return next;
}

/* Writes an address of 4 or 16 bytes, from the offset 0 (RFC 5952, 4 and 5). */
size_t mote_x509_put_ip(uint8_t *text, size_t text_size, const uint8_t *address,
                        size_t address_size) {
    if (address_size == IPV4_SIZE) {
        return put_ipv4(text, text_size, 0, address);
    }
    /* The first of the longest runs of zero groups becomes "::", if it has at least two. */
    size_t gap_size = 0;
    size_t gap_end = 0;
    size_t run = 0;
    for (size_t i = 0; i < IPV6_SIZE; i += 2) {
        run = address[i] == 0 && address[i + 1] == 0 ? run + 2 : 0;
        if (run > gap_size) {
            gap_size = run;
            gap_end = i + 2;
        }
    }
    if (gap_size <= 2) {
        return put_groups(text, text_size, 0, address, 0, IPV6_SIZE);
    }
    size_t next = put_groups(text, text_size, 0, address, 0, gap_end - gap_size);
    next = mote_x509_put(text, text_size, next, ':');
    next = mote_x509_put(text, text_size, next, ':');

    mote_der_range whole;
    mote_der_start(&whole, IPV6_SIZE);
    if (!mote_der_starts_with(&whole, address, IPV4_MAPPED, sizeof IPV4_MAPPED)) {
        return put_groups(text, text_size, next, address, gap_end, IPV6_SIZE);
    }
    next = put_groups(text, text_size, next, address, gap_end, sizeof IPV4_MAPPED);
    next = mote_x509_put(text, text_size, next, ':');
    return put_ipv4(text, text_size, next, &address[sizeof IPV4_MAPPED]);
}
