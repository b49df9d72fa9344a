/* Name constraints. */
#ifndef MOTE_X509_CONSTRAINTS_H
#define MOTE_X509_CONSTRAINTS_H

#include "x509/x509_certificate.h"

/* An issuer's two lists of subtrees, as offsets. An absent list is empty. */
typedef struct {
    mote_der_range permitted;
    mote_der_range excluded;
    size_t count;
} mote_x509_subtrees;

mote_status mote_x509_read_subtrees(mote_x509_subtrees *subtrees, const uint8_t *der,
                                    size_t der_size);
mote_status mote_x509_check_names(size_t *comparisons_left, const mote_x509_subtrees *subtrees,
                                  const uint8_t *constraints, size_t constraints_size,
                                  const uint8_t *der, size_t der_size);

#endif
