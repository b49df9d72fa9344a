/* Validates a chain for a host (RFC 9525). The common name plays no part. */
#include "base/names.h"
#include "x509/x509_certificate.h"
#include "x509/dns.h"

/* "ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255". */
enum { LONGEST_ADDRESS = 45 };

/* The value of a hex digit, or 16. */
static uint32_t digit_value(uint32_t character) {
    uint32_t letter = mote_lower_case(character);
    if (letter >= 'a' && letter <= 'f') {
        return letter - 'a' + 10;
    }
    return letter >= '0' && letter <= '9' ? letter - '0' : 16;
}

/* Reads four decimal numbers. A leading zero is refused, since some readers take it for octal. */
static bool read_ipv4(uint8_t *address, const uint8_t *text, size_t text_size) {
    size_t count = 0;
    size_t digits = 0;
    uint32_t value = 0;
    for (size_t i = 0; i < text_size; i++) {
        uint32_t digit = digit_value(text[i]);
        if (text[i] == '.' && digits > 0 && count < IPV4_SIZE - 1) {
            count++;
            digits = 0;
            value = 0;
        } else if (digit < 10 && (digits == 0 || value > 0) && 10 * value + digit <= 255) {
            digits++;
            value = 10 * value + digit;
            address[count] = (uint8_t)value;
        } else {
            return false;
        }
    }
    return count == IPV4_SIZE - 1 && digits > 0;
}

/* Reads groups of hex with single colons between, or none. Gives the number of bytes, or more than
 * IPV6_SIZE if the text is not that. */
static size_t read_groups(uint8_t *address, const uint8_t *text, size_t text_size,
                          bool may_end_in_ipv4) {
    size_t size = 0;
    size_t at = 0;
    while (at < text_size && size < IPV6_SIZE) {
        if (size > 0) {
            if (text[at] != ':' || at + 1 == text_size) {
                return IPV6_SIZE + 1;
            }
            at++;
        }
        if (may_end_in_ipv4 && size <= IPV6_SIZE - IPV4_SIZE) {
            bool is_ipv4 = read_ipv4(&address[size], &text[at], text_size - at);
            if (is_ipv4) {
                return size + IPV4_SIZE;
            }
        }
        size_t start = at;
        uint32_t group = 0;
        while (at < text_size && at - start < 4 && digit_value(text[at]) < 16) {
            group = group << 4 | digit_value(text[at]);
            at++;
        }
        if (at == start) {
            return IPV6_SIZE + 1;
        }
        address[size] = (uint8_t)(group >> 8);
        address[size + 1] = (uint8_t)group;
        size += 2;
    }
    return at == text_size ? size : IPV6_SIZE + 1;
}

/* RFC 4291, 2.2. */
static bool read_ipv6(uint8_t *address, const uint8_t *text, size_t text_size) {
    size_t gap = 0;
    while (gap + 1 < text_size && (text[gap] != ':' || text[gap + 1] != ':')) {
        gap++;
    }
    if (gap + 1 >= text_size) {
        size_t size = read_groups(address, text, text_size, true);
        return size == IPV6_SIZE;
    }
    uint8_t back[IPV6_SIZE] = {0};
    size_t front_size = read_groups(address, text, gap, false);
    size_t back_size = read_groups(back, &text[gap + 2], text_size - gap - 2, true);
    if (front_size + back_size >= IPV6_SIZE) {
        return false;
    }
    for (size_t i = front_size; i < IPV6_SIZE; i++) {
        address[i] = i + back_size < IPV6_SIZE ? 0 : back[i + back_size - IPV6_SIZE];
    }
    return true;
}

/* Gives the length of the address, or 0 if the text is none. */
static size_t read_address(uint8_t *address, const uint8_t *text, size_t text_size) {
    if (text_size > LONGEST_ADDRESS) {
        return 0;
    }
    bool is_ipv4 = read_ipv4(address, text, text_size);
    if (is_ipv4) {
        return IPV4_SIZE;
    }
    bool is_ipv6 = read_ipv6(address, text, text_size);
    return is_ipv6 ? IPV6_SIZE : 0;
}

/* Looks among the leaf's alternative names for a DNS name or an address. */
static mote_status find_name(mote_x509_kind kind, const uint8_t *name, size_t name_size,
                             const uint8_t *leaf, size_t leaf_size) {
    mote_x509_certificate certificate = {0};
    mote_status status = mote_x509_parse(&certificate, leaf, leaf_size);
    if (status != MOTE_OK) {
        return status;
    }
    mote_x509_field item = {0};
    bool has_next = mote_x509_next_item(&item, &certificate.alternative_names, leaf, leaf_size);
    while (has_next) {
        if (item.kind == kind &&
            (kind == MOTE_X509_KIND_IP
                 ? mote_equal(&leaf[item.start], item.size, name, name_size)
                 : mote_dns_matches(&leaf[item.start], item.size, name, name_size))) {
            return MOTE_OK;
        }
        has_next = mote_x509_next_item(&item, &certificate.alternative_names, leaf, leaf_size);
    }
    return MOTE_ERROR_HOST_MISMATCH;
}

mote_status mote_x509_verify_host(const mote_x509_algorithms *algorithms,
                                  const mote_x509_options *options, const uint8_t *host,
                                  size_t host_size, const uint8_t *leaf, size_t leaf_size,
                                  const uint8_t *intermediates, size_t intermediates_size,
                                  const uint8_t *roots, size_t roots_size) {
    uint8_t address[IPV6_SIZE] = {0};
    size_t address_size = read_address(address, host, host_size);
    /* A final dot only says that the name is absolute. */
    size_t name_size = host_size > 0 && host[host_size - 1] == '.' ? host_size - 1 : host_size;
    if (address_size == 0 && !mote_dns_is_name(host, name_size)) {
        return MOTE_ERROR_INVALID_HOST;
    }
    mote_x509_options for_host;
    for_host = *options;
    if (for_host.purposes == 0) {
        for_host.purposes = MOTE_X509_PURPOSE_SERVER;
    }
    mote_status status = mote_x509_verify(algorithms, &for_host, leaf, leaf_size, intermediates,
                                          intermediates_size, roots, roots_size);
    if (status != MOTE_OK) {
        return status;
    }
    if (address_size > 0) {
        return find_name(MOTE_X509_KIND_IP, address, address_size, leaf, leaf_size);
    }
    return find_name(MOTE_X509_KIND_DNS, host, name_size, leaf, leaf_size);
}
