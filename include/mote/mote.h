/* The whole library. A program links only what it calls. */
#ifndef MOTE_MOTE_H
#define MOTE_MOTE_H

#include "mote/aes.h"
#include "mote/bls.h"
#include "mote/config.h"
#include "mote/curve.h"
#include "mote/drbg.h"
#include "mote/drbg_source.h"
#include "mote/ec.h"
#include "mote/ecdsa.h"
#include "mote/ecies.h"
#include "mote/eddsa.h"
#include "mote/gcm.h"
#include "mote/group.h"
#include "mote/hash.h"
#include "mote/hash_to_curve.h"
#include "mote/hmac.h"
#include "mote/kdf.h"
#include "mote/keyfile.h"
#include "mote/memory.h"
#include "mote/mpin.h"
#include "mote/mpin_client.h"
#include "mote/mpin_server.h"
#include "mote/pairing.h"
#include "mote/random.h"
#include "mote/rsa.h"
#include "mote/status.h"
#include "mote/x509.h"
#include "mote/xdh.h"
#include "mote/zcash.h"

#endif
