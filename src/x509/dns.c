/* DNS names and wildcards (RFC 9525, 6.3). */
#include "x509/dns.h"

#include "base/names.h"

enum { LONGEST_NAME = 253, LONGEST_LABEL = 63 };

/* Whether the name is labels of letters, digits, hyphens and underscores. A last label of digits
 * alone, or of 0x and hex digits, would make it an IPv4 address to some resolvers. */
bool mote_dns_is_name(const uint8_t *name, size_t name_size) {
    if (name_size > LONGEST_NAME) {
        return false;
    }
    size_t label_size = 0;
    bool is_number = true;
    bool is_hex = false;
    for (size_t i = 0; i < name_size; i++) {
        uint32_t letter = mote_lower_case(name[i]);
        bool is_digit = letter >= '0' && letter <= '9';
        if (letter == '.' && label_size > 0) {
            label_size = 0;
            is_number = true;
            is_hex = false;
        } else if (label_size < LONGEST_LABEL && (is_digit || (letter >= 'a' && letter <= 'z') ||
                                                  letter == '-' || letter == '_')) {
            is_hex = is_hex || (label_size == 1 && letter == 'x' && name[i - 1] == '0');
            bool is_hex_part = is_hex && (label_size == 1 || (letter >= 'a' && letter <= 'f'));
            is_number = is_number && (is_digit || is_hex_part);
            label_size++;
        } else {
            return false;
        }
    }
    return !is_number;
}

static size_t first_label_size(const uint8_t *name, size_t name_size) {
    size_t size = 0;
    while (size < name_size && name[size] != '.') {
        size++;
    }
    return size;
}

/* Whether the name is "*." and at least two labels, so that "*.com" is no wildcard. */
bool mote_dns_is_wildcard(const uint8_t *name, size_t name_size) {
    return name_size > 2 && name[0] == '*' && name[1] == '.' &&
           mote_dns_is_name(&name[2], name_size - 2) &&
           first_label_size(&name[2], name_size - 2) < name_size - 2;
}

/* Whether the name has these last characters, in either letter case. */
bool mote_dns_ends_with(const uint8_t *name, size_t name_size, const uint8_t *end,
                        size_t end_size) {
    if (end_size > name_size) {
        return false;
    }
    for (size_t i = 0; i < end_size; i++) {
        if (mote_lower_case(name[name_size - end_size + i]) != mote_lower_case(end[i])) {
            return false;
        }
    }
    return true;
}

/* Whether a certificate's name stands for a well-formed one. A wildcard is exactly one label. */
bool mote_dns_matches(const uint8_t *pattern, size_t pattern_size, const uint8_t *name,
                      size_t name_size) {
    if (mote_dns_is_wildcard(pattern, pattern_size)) {
        return name_size - first_label_size(name, name_size) == pattern_size - 1 &&
               mote_dns_ends_with(name, name_size, &pattern[1], pattern_size - 1);
    }
    return name_size == pattern_size && mote_dns_ends_with(name, name_size, pattern, pattern_size);
}
