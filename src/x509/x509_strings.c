/* Turns ASN.1's string types into UTF-8. */
#include "x509/x509_text.h"

enum {
    TAG_UTF8 = 0x0c,
    TAG_NUMERIC = 0x12,
    TAG_PRINTABLE = 0x13,
    TAG_T61 = 0x14,
    TAG_IA5 = 0x16,
    TAG_VISIBLE = 0x1a,
    TAG_UNIVERSAL = 0x1c,
    TAG_BMP = 0x1e
};

/* The first number past Unicode, which stands for a character that is badly encoded. */
static const uint32_t NO_CHARACTER = 0x110000;

/* What RFC 4514, 2.4, escapes anywhere in a value. */
static const MOTE_ROM uint8_t SPECIAL_CHARACTERS[] = "\"+,;<>\\";

/* The number of bytes that follow the first in a character's UTF-8. */
static uint32_t count_followers(uint32_t character) {
    if (character < 0x800) {
        return character < 0x80 ? 0 : 1;
    }
    return character < 0x10000 ? 2 : 3;
}

static uint32_t take_utf8(mote_der_range *string, const uint8_t *der) {
    uint32_t first = der[string->start];
    string->start++;
    if (first < 0x80) {
        return first;
    }
    uint32_t followers = 0;
    while (followers < 4 && ((first << followers) & 0x40) != 0) {
        followers++;
    }
    uint32_t character = first & ((uint32_t)0x3f >> followers);
    for (uint32_t i = 0; i < followers; i++) {
        if (string->start == string->end || (uint32_t)der[string->start] >> 6 != 2) {
            return NO_CHARACTER;
        }
        character = character << 6 | ((uint32_t)der[string->start] & 0x3f);
        string->start++;
    }
    return followers > 0 && followers == count_followers(character) ? character : NO_CHARACTER;
}

/* Reads from a string that is not empty. A T61String is taken for Latin-1, as its writers meant it,
 * and so is a stray byte in a type that should be ASCII. */
static uint32_t take_character(mote_der_range *string, const uint8_t *der, uint32_t tag) {
    if (tag == TAG_UTF8) {
        return take_utf8(string, der);
    }
    size_t width = 1;
    if (tag == TAG_BMP || tag == TAG_UNIVERSAL) {
        width = tag == TAG_BMP ? 2 : 4;
    }
    if (width > mote_der_size(string)) {
        return NO_CHARACTER;
    }
    uint32_t character = 0;
    for (size_t i = 0; i < width; i++) {
        character = character << 8 | der[string->start + i];
    }
    string->start += width;
    return character;
}

static bool is_string(const mote_der_range *contents, const uint8_t *der, uint32_t tag) {
    mote_der_range string;
    string = *contents;
    bool is_good = tag == TAG_UTF8 || tag == TAG_NUMERIC || tag == TAG_PRINTABLE ||
                   tag == TAG_T61 || tag == TAG_IA5 || tag == TAG_VISIBLE || tag == TAG_UNIVERSAL ||
                   tag == TAG_BMP;
    while (is_good && mote_der_size(&string) > 0) {
        uint32_t character = take_character(&string, der, tag);
        is_good = character < 0xd800 || (character > 0xdfff && character < NO_CHARACTER);
    }
    return is_good;
}

/* Whether the character controls a terminal, breaks a line or changes the direction of writing. */
static bool is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0) || character == 0x61c ||
           character == 0x200e || character == 0x200f ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

static bool needs_backslash(uint32_t character, bool is_first, bool is_last) {
    for (size_t i = 0; i < sizeof SPECIAL_CHARACTERS - 1; i++) {
        if (character == SPECIAL_CHARACTERS[i]) {
            return true;
        }
    }
    return (character == ' ' && (is_first || is_last)) || (character == '#' && is_first);
}

static size_t put_utf8(uint8_t *text, size_t text_size, size_t at, uint32_t character,
                       bool is_escaped) {
    uint32_t followers = count_followers(character);
    size_t next = at;
    for (uint32_t i = 0; i < followers + 1; i++) {
        uint32_t byte = character >> (6 * (followers - i));
        if (i > 0) {
            byte = 0x80 | (byte & 0x3f);
        } else if (followers > 0) {
            byte |= ((uint32_t)0xf80 >> followers) & 0xff;
        }
        if (is_escaped) {
            next = mote_x509_put_escape(text, text_size, next, byte);
        } else {
            next = mote_x509_put(text, text_size, next, byte);
        }
    }
    return next;
}

/* Writes the DER of an attribute's value. Within a name it is escaped (RFC 4514, 2.4). */
size_t mote_x509_put_value(uint8_t *text, size_t text_size, size_t at, const uint8_t *der,
                           size_t der_size, bool is_in_name) {
    mote_der_range whole;
    mote_der_range string;
    mote_der_start(&whole, der_size);
    uint32_t tag = mote_der_take_any(&string, &whole, der, der_size);
    if (!mote_der_is_done(&whole) || !is_string(&string, der, tag)) {
        return mote_x509_put_der(text, text_size, at, der, der_size);
    }
    size_t next = at;
    while (mote_der_size(&string) > 0) {
        uint32_t character = take_character(&string, der, tag);
        if (is_in_name && needs_backslash(character, next == at, mote_der_size(&string) == 0)) {
            next = mote_x509_put(text, text_size, next, '\\');
        }
        next = put_utf8(text, text_size, next, character, is_in_name && is_control(character));
    }
    return next;
}
