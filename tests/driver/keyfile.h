/* The arguments that the key files of curves and of RSA share. */
#ifndef MOTE_TESTS_DRIVER_KEYFILE_H
#define MOTE_TESTS_DRIVER_KEYFILE_H

#include "mote/keyfile.h"

bool take_is_secret(void);
mote_key_format take_key_format(void);

#endif
