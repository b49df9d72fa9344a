/* DNS names, as ASCII with no final dot. */
#ifndef MOTE_X509_DNS_H
#define MOTE_X509_DNS_H

#include "mote/config.h"

bool mote_dns_is_name(const uint8_t *name, size_t name_size);
bool mote_dns_is_wildcard(const uint8_t *name, size_t name_size);
bool mote_dns_ends_with(const uint8_t *name, size_t name_size, const uint8_t *end, size_t end_size);
bool mote_dns_matches(const uint8_t *pattern, size_t pattern_size, const uint8_t *name,
                      size_t name_size);

#endif
