/* PEM (RFC 7468) and its base64 (RFC 4648). The layout of the text is public; no branch or index
 * depends on which base64 digits it holds. */
#ifndef MOTE_ENCODING_PEM_H
#define MOTE_ENCODING_PEM_H

#include "base/bytes.h"
#include "mote/status.h"

/* Where a block's label lies: after "-----BEGIN", and before the dashes that close that line. */
typedef struct {
    size_t label_start;
    size_t label_end;
} mote_pem_block;

bool mote_text_contains(const uint8_t *text, size_t start, size_t end,
                        const MOTE_ROM uint8_t *phrase, size_t phrase_size);
bool mote_pem_is_utf16(const uint8_t *text, size_t text_size);
bool mote_pem_stands_alone(const mote_pem_block *block, bool previous_verdict, const uint8_t *text,
                           size_t text_size);
bool mote_pem_next(mote_pem_block *block, const uint8_t *text, size_t text_size);
mote_status mote_pem_decode(uint8_t *der, size_t der_size, size_t *whole_size,
                            const mote_pem_block *block, const uint8_t *text, size_t text_size);
mote_status mote_pem_encode(uint8_t *text, size_t text_size, size_t *written,
                            const MOTE_ROM uint8_t *label, size_t label_size, const uint8_t *der,
                            size_t der_size);

#endif
