/* Accepts only RSA with SHA-256 in chains, so that a test can see what the linker keeps. */
#include "mote/x509.h"

int main(void) {
    static const mote_x509_algorithms accepted = {{&mote_x509_rsa}, {&mote_sha256}};
    mote_x509_options options = {0};
    return mote_x509_verify(&accepted, &options, NULL, 0, NULL, 0, NULL, 0) != MOTE_ERROR_NO_TIME;
}
