/* The algorithms of a program that does not name its own, which links them all. */
#include "x509/x509_signature.h"

const mote_x509_algorithms mote_x509_all_algorithms = {
    .keys =
        {
            &mote_x509_rsa,
            &mote_x509_ed25519,
#if MOTE_MAX_CURVE_BITS >= 256
            &mote_x509_p256,
            &mote_x509_brainpoolp256r1,
            &mote_x509_secp256k1,
#endif
#if MOTE_MAX_CURVE_BITS >= 384
            &mote_x509_p384,
#endif
#if MOTE_MAX_CURVE_BITS >= 448
            &mote_x509_ed448,
#endif
#if MOTE_MAX_CURVE_BITS >= 521
            &mote_x509_p521,
#endif
        },
    .hashes = {&mote_sha256, &mote_sha384, &mote_sha512},
};
