/* Writing text. Each call writes from the offset `at`, as far as there is room, and returns the
 * offset at which all of it would end. So a call with no room measures. */
#ifndef MOTE_X509_TEXT_H
#define MOTE_X509_TEXT_H

#include "x509/x509_certificate.h"

size_t mote_x509_put(uint8_t *text, size_t text_size, size_t at, uint32_t byte);
size_t mote_x509_put_hex(uint8_t *text, size_t text_size, size_t at, const uint8_t *bytes,
                         size_t bytes_size);
size_t mote_x509_put_der(uint8_t *text, size_t text_size, size_t at, const uint8_t *der,
                         size_t der_size);
size_t mote_x509_put_escape(uint8_t *text, size_t text_size, size_t at, uint32_t byte);
size_t mote_x509_put_oid(uint8_t *text, size_t text_size, size_t at, const uint8_t *oid,
                         size_t oid_size);
size_t mote_x509_put_ip(uint8_t *text, size_t text_size, const uint8_t *address,
                        size_t address_size);

size_t mote_x509_put_value(uint8_t *text, size_t text_size, size_t at, const uint8_t *der,
                           size_t der_size, bool is_in_name);

#endif
