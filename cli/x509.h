/* The commands for certificates, which have their own options and any number of operands. */
#ifndef MOTE_CLI_X509_H
#define MOTE_CLI_X509_H

#include "mote/x509.h"

/* The words start with "x509". Returns only if the command succeeds. */
void run_x509(int count, char **words);

void print_x509_usage(void);

/* Prints a certificate that has been parsed. */
void show_certificate(const mote_x509_certificate *certificate, const uint8_t *der, size_t size);

#endif
