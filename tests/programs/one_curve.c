/* Uses P-256 and SHA-256 alone, so that a test can see what the linker keeps. */
#include "mote/mote.h"

int main(void) {
    mote_ec_secret_key key;
    mote_ec_public_key public_key;
    uint8_t file[MOTE_KEY_FILE_MAX_SIZE];
    uint8_t signature[64];
    size_t size = 0;
    const mote_curve *curve = &mote_curve_p256;
    return mote_ec_generate(&key, curve, &mote_system_random) ||
           mote_ec_secret_key_export(file, sizeof file, &size, &key, MOTE_KEY_FORMAT_PEM) ||
           mote_ec_secret_key_import(&key, curve, file, size) ||
           mote_ec_public_key_of(&public_key, &key) ||
           mote_ecdsa_sign(signature, sizeof signature, &key, &mote_sha256, file, size) ||
           mote_ecdsa_verify(&public_key, &mote_sha256, file, size, signature, sizeof signature);
}
