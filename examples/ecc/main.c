/* Key exchange, public-key encryption and a signature between a server and a client: the first
 * program of the AMCL paper, on its curve and then on P-256. */
#include <mote/mote.h>

#include <stdio.h>
#include <stdlib.h>

static const uint8_t message[] = "Meet at the north gate";
enum { MESSAGE_SIZE = sizeof message - 1 };

typedef struct {
    mote_ec_secret_key secret;
    /* What the other side has received. */
    mote_ec_public_key public_key;
} party;

static void require(bool holds, const char *problem) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", problem);
        exit(EXIT_FAILURE);
    }
}

static void check(mote_status status) {
    require(status == MOTE_OK, mote_status_message(status));
}

static void show(const char *label, const uint8_t *bytes, size_t size) {
    printf("  %-20s", label);
    for (size_t i = 0; i < size && i < 24; i++) {
        printf("%02x", bytes[i]);
    }
    printf("%s (%zu bytes)\n", size > 24 ? "..." : "", size);
}

/* A public key travels as bytes, and decoding validates it. */
static void make_keys(party *owner, const char *label, const mote_curve *curve) {
    mote_ec_public_key own;
    uint8_t sent[MOTE_MAX_POINT_SIZE];
    size_t size = mote_curve_point_size(curve);
    check(mote_ec_generate(&owner->secret, curve, &mote_system_random));
    check(mote_ec_public_key_of(&own, &owner->secret));
    check(mote_ec_public_key_encode(sent, size, &own));
    check(mote_ec_public_key_decode(&owner->public_key, curve, sent, size));
    show(label, sent, size);
}

static void derive_key(uint8_t key[16], const party *own, const party *peer,
                       const mote_curve *curve) {
    uint8_t shared[MOTE_MAX_FIELD_SIZE];
    size_t size = mote_curve_field_size(curve);
    check(mote_ecdh(shared, size, &own->secret, &peer->public_key));
    check(mote_kdf2(key, 16, &mote_sha256, shared, size, NULL, 0));
    MOTE_WIPE(shared);
}

static void agree_on_a_key(const party *server, const party *client, const mote_curve *curve) {
    uint8_t server_key[16];
    uint8_t client_key[16];
    derive_key(server_key, server, client, curve);
    derive_key(client_key, client, server, curve);
    require(mote_equal(server_key, sizeof server_key, client_key, sizeof client_key),
            "the two sides have different keys");
    puts("  ECDH: both sides derived the same key");
    MOTE_WIPE(server_key);
    MOTE_WIPE(client_key);
}

static void encrypt_to(const party *server, const mote_curve *curve) {
    enum { TAG_SIZE = MOTE_ECIES_DEFAULT_TAG_SIZE };
    uint8_t ciphertext[MOTE_MAX_POINT_SIZE + MESSAGE_SIZE + 16 + TAG_SIZE];
    size_t size = mote_ecies_ciphertext_size(curve, MESSAGE_SIZE, TAG_SIZE);
    check(mote_ecies_encrypt(ciphertext, size, &server->public_key, &mote_sha256, TAG_SIZE, NULL, 0,
                             NULL, 0, message, MESSAGE_SIZE, &mote_system_random));
    show("ciphertext", ciphertext, size);

    uint8_t text[sizeof ciphertext];
    size_t text_size = 0;
    check(mote_ecies_decrypt(text, sizeof text, &text_size, &server->secret, &mote_sha256, TAG_SIZE,
                             NULL, 0, NULL, 0, ciphertext, size));
    require(mote_equal(text, text_size, message, MESSAGE_SIZE), "the message did not come back");

    ciphertext[size - 1] ^= 1;
    mote_status status =
        mote_ecies_decrypt(text, sizeof text, &text_size, &server->secret, &mote_sha256, TAG_SIZE,
                           NULL, 0, NULL, 0, ciphertext, size);
    require(status == MOTE_ERROR_AUTHENTICATION_FAILED, "a changed ciphertext was accepted");
    printf("  ECIES: decrypted \"%.*s\", and refused a changed ciphertext\n", MESSAGE_SIZE, text);
}

static void sign_as(const party *server, const mote_curve *curve) {
    uint8_t signature[MOTE_ECDSA_MAX_SIZE];
    size_t size = mote_ecdsa_signature_size(curve);
    check(mote_ecdsa_sign(signature, size, &server->secret, &mote_sha256, message, MESSAGE_SIZE));
    show("signature", signature, size);

    const mote_ec_public_key *key = &server->public_key;
    check(mote_ecdsa_verify(key, &mote_sha256, message, MESSAGE_SIZE, signature, size));
    mote_status status =
        mote_ecdsa_verify(key, &mote_sha256, message, MESSAGE_SIZE - 1, signature, size);
    require(status == MOTE_ERROR_INVALID_SIGNATURE, "a changed message was accepted");
    puts("  ECDSA: verified the message, and refused a changed one");
}

static void run_on(const mote_curve *curve) {
    party server;
    party client;
    puts(mote_curve_name(curve));
    make_keys(&server, "server's public key", curve);
    make_keys(&client, "client's public key", curve);
    agree_on_a_key(&server, &client, curve);
    encrypt_to(&server, curve);
    sign_as(&server, curve);
    MOTE_WIPE(server);
    MOTE_WIPE(client);
}

int main(void) {
    run_on(&mote_curve_ed25519);
    run_on(&mote_curve_p256);
    return EXIT_SUCCESS;
}
