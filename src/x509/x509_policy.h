/* What each certificate of a chain must say about itself. */
#ifndef MOTE_X509_POLICY_H
#define MOTE_X509_POLICY_H

#include "mote/x509.h"

mote_status mote_x509_check_options(const mote_x509_options *options);
mote_status mote_x509_check_leaf(const mote_x509_options *options, const uint8_t *der,
                                 size_t der_size);
mote_status mote_x509_check_issuer(const mote_x509_options *options,
                                   const mote_x509_certificate *issuer, bool is_own_root,
                                   uint32_t intermediates_below);

#endif
