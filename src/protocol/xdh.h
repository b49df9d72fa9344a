/* The function of RFC 7748, on bytes as long as the curve's field. */
#ifndef MOTE_PROTOCOL_XDH_H
#define MOTE_PROTOCOL_XDH_H

#include "curve/group.h"
#include "mote/xdh.h"

void mote_xdh_public_bytes(uint8_t *public_key, const uint8_t *secret, const mote_curve *curve);
mote_status mote_xdh_agree(uint8_t *shared, const uint8_t *secret, const uint8_t *peer,
                           const mote_curve *curve);

#endif
