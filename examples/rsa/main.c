/* RSA-2048 key generation, encryption and decryption: the third program of the AMCL paper, with a
 * signature at its end. */
#include <mote/keyfile.h>
#include <mote/memory.h>
#include <mote/rsa.h>

#include <stdio.h>
#include <stdlib.h>

static const uint8_t message[] = "Meet at the north gate";
enum { MESSAGE_SIZE = sizeof message - 1, BITS = 2048, SIZE = BITS / 8 };

static void expect(mote_status status, mote_status expected, const char *step) {
    printf("  %-36s%s\n", step, mote_status_message(status));
    if (status != expected) {
        exit(EXIT_FAILURE);
    }
}

/* The public key travels as a file, and importing it checks it. */
static void publish(mote_rsa_public_key *received, const mote_rsa_secret_key *key) {
    mote_rsa_public_key own;
    uint8_t file[MOTE_RSA_KEY_FILE_MAX_SIZE];
    size_t size = 0;
    expect(mote_rsa_public_key_of(&own, key), MOTE_OK, "take its public key");
    expect(mote_rsa_public_key_export(file, sizeof file, &size, &own, MOTE_KEY_FORMAT_PEM), MOTE_OK,
           "export that as PEM");
    expect(mote_rsa_public_key_import(received, file, size), MOTE_OK, "import it elsewhere");
}

static void encrypt_and_decrypt(const mote_rsa_secret_key *key, const mote_rsa_public_key *peer) {
    uint8_t ciphertext[SIZE];
    uint8_t text[SIZE];
    size_t size = 0;
    expect(mote_rsa_oaep_encrypt(ciphertext, SIZE, peer, &mote_sha256, NULL, 0, message,
                                 MESSAGE_SIZE, &mote_system_random),
           MOTE_OK, "encrypt with OAEP");
    expect(mote_rsa_oaep_decrypt(text, SIZE, &size, key, &mote_sha256, NULL, 0, ciphertext, SIZE),
           MOTE_OK, "decrypt");
    printf("  %-36s%.*s\n", "the message", (int)size, (const char *)text);
    ciphertext[SIZE - 1] ^= 1;
    expect(mote_rsa_oaep_decrypt(text, SIZE, &size, key, &mote_sha256, NULL, 0, ciphertext, SIZE),
           MOTE_ERROR_DECRYPTION_FAILED, "decrypt with one bit changed");
}

static void sign_and_verify(const mote_rsa_secret_key *key, const mote_rsa_public_key *peer) {
    uint8_t signature[SIZE];
    expect(mote_rsa_pss_sign(signature, SIZE, key, &mote_sha256, message, MESSAGE_SIZE,
                             &mote_system_random),
           MOTE_OK, "sign with PSS");
    expect(mote_rsa_pss_verify(peer, &mote_sha256, MOTE_SHA256_SIZE, message, MESSAGE_SIZE,
                               signature, SIZE),
           MOTE_OK, "verify");
}

int main(void) {
    mote_rsa_secret_key key;
    mote_rsa_public_key peer;
    printf("RSA-%d\n", BITS);
    expect(mote_rsa_generate(&key, BITS, &mote_system_random), MOTE_OK, "generate a key");
    publish(&peer, &key);
    encrypt_and_decrypt(&key, &peer);
    sign_and_verify(&key, &peer);
    MOTE_WIPE(key);
    return EXIT_SUCCESS;
}
