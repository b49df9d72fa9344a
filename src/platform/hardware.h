/* The processor's own AES, carry-less multiply and SHA-256 instructions. */
#ifndef MOTE_PLATFORM_HARDWARE_H
#define MOTE_PLATFORM_HARDWARE_H

#include "mote/aes.h"

#define MOTE_HARDWARE 0

#endif
