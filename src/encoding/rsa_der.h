/* RSAPublicKey and RSAPrivateKey (RFC 8017, A.1), as key files need them. */
#ifndef MOTE_ENCODING_RSA_DER_H
#define MOTE_ENCODING_RSA_DER_H

#include "encoding/der.h"
#include "mote/rsa.h"

size_t mote_rsa_put_public_key(uint8_t *der, size_t end, const mote_rsa_public_key *key);
size_t mote_rsa_put_secret_key(uint8_t *der, size_t end, const mote_rsa_secret_key *key);

#endif
