/* Misuse of the RSA calls. */
#include "unit.h"

#include "mote/keyfile.h"
#include "mote/memory.h"

enum { SIZE = 256, DIGEST = MOTE_SHA256_SIZE };

static const uint8_t message[DIGEST] = {1, 2, 3};
static const mote_hash *const hash = &mote_sha256;
static mote_rsa_secret_key key;
static mote_rsa_public_key public_key;
static uint8_t output[MOTE_RSA_KEY_FILE_MAX_SIZE];
static size_t written;

/* Makes the key once, and marks the outputs. */
static void start(void) {
    if (mote_rsa_bits(&public_key) == 0) {
        CHECK_OK(mote_rsa_generate(&key, 8 * SIZE, &unit_random));
        CHECK_OK(mote_rsa_public_key_of(&public_key, &key));
    }
    MARK(output);
    MARK(written);
}

/* Each of the four signing calls gives the error, and writes nothing. */
static void check_signing(size_t size, const mote_rsa_secret_key *signer, const mote_hash *with,
                          mote_status error) {
    const mote_random *random = &unit_random;
    CHECK_STATUS(mote_rsa_pkcs1_sign(output, size, signer, with, message, DIGEST), error);
    CHECK_STATUS(mote_rsa_pkcs1_sign_digest(output, size, signer, with, message, DIGEST), error);
    CHECK_STATUS(mote_rsa_pss_sign(output, size, signer, with, message, DIGEST, random), error);
    CHECK_STATUS(mote_rsa_pss_sign_digest(output, size, signer, with, message, DIGEST, random),
                 error);
    CHECK_MARKED(output);
}

/* So does every other call that takes a key and a hash. */
static void check_every_call(const mote_rsa_secret_key *secret, const mote_hash *with,
                             mote_status error) {
    const mote_rsa_public_key *peer = &secret->public_key;
    uint8_t input[SIZE] = {0};
    check_signing(SIZE, secret, with, error);
    CHECK_STATUS(mote_rsa_pkcs1_verify(peer, with, message, DIGEST, input, SIZE), error);
    CHECK_STATUS(mote_rsa_pkcs1_verify_digest(peer, with, message, DIGEST, input, SIZE), error);
    CHECK_STATUS(mote_rsa_pss_verify(peer, with, 0, message, DIGEST, input, SIZE), error);
    CHECK_STATUS(mote_rsa_pss_verify_digest(peer, with, 0, message, DIGEST, input, SIZE), error);
    CHECK_STATUS(mote_rsa_oaep_encrypt(output, SIZE, peer, with, NULL, 0, NULL, 0, &unit_random),
                 error);
    CHECK_STATUS(mote_rsa_oaep_decrypt(output, SIZE, &written, secret, with, NULL, 0, input, SIZE),
                 error);
    CHECK(mote_rsa_oaep_max_message_size(peer, with) == 0);
    CHECK_MARKED(output);
    CHECK_MARKED(written);
}

TEST(wiped_keys_and_missing_hashes_are_refused) {
    start();
    check_every_call(&key, NULL, MOTE_ERROR_INVALID_PARAMETER);
    mote_rsa_secret_key wiped = key;
    MOTE_WIPE(wiped);
    mote_status error = MOTE_ERROR_INVALID_STATE;
    mote_key_format pem = MOTE_KEY_FORMAT_PEM;
    mote_rsa_public_key peer = {0};
    check_every_call(&wiped, hash, error);
    CHECK_STATUS(mote_rsa_public_key_of(&peer, &wiped), error);
    CHECK_STATUS(mote_rsa_secret_key_encode(output, sizeof output, &written, &wiped), error);
    CHECK_STATUS(mote_rsa_public_key_encode(output, sizeof output, &written, &peer), error);
    CHECK_STATUS(mote_rsa_secret_key_export(output, sizeof output, &written, &wiped, pem), error);
    CHECK_STATUS(mote_rsa_public_key_export(output, sizeof output, &written, &peer, pem), error);
    CHECK(mote_rsa_size(&peer) == 0 && mote_rsa_secret_key_size(&wiped) == 0);
    CHECK_MARKED(output);
}

TEST(wrong_lengths_are_refused) {
    start();
    mote_status error = MOTE_ERROR_WRONG_LENGTH;
    check_signing(SIZE - 1, &key, hash, error);
    check_signing(SIZE + 1, &key, hash, error);
    CHECK_STATUS(mote_rsa_pkcs1_sign_digest(output, SIZE, &key, &mote_sha384, message, DIGEST),
                 error);
    CHECK_STATUS(mote_rsa_pss_verify_digest(&public_key, hash, 0, message, 20, output, SIZE),
                 error);
    CHECK_STATUS(
        mote_rsa_oaep_encrypt(output, SIZE + 1, &public_key, hash, NULL, 0, NULL, 0, &unit_random),
        error);
    CHECK_MARKED(output);
}

TEST(short_buffers_are_not_written) {
    start();
    uint8_t ciphertext[SIZE];
    mote_status error = MOTE_ERROR_BUFFER_TOO_SMALL;
    CHECK_OK(mote_rsa_oaep_encrypt(ciphertext, SIZE, &public_key, hash, NULL, 0, message, DIGEST,
                                   &unit_random));
    CHECK_STATUS(
        mote_rsa_oaep_decrypt(output, DIGEST - 1, &written, &key, hash, NULL, 0, ciphertext, SIZE),
        error);
    CHECK_STATUS(mote_rsa_secret_key_encode(output, 4 * SIZE, &written, &key), error);
    CHECK_STATUS(mote_rsa_public_key_encode(output, SIZE, &written, &public_key), error);
    CHECK_STATUS(mote_rsa_secret_key_export(output, 6 * SIZE, &written, &key, MOTE_KEY_FORMAT_PEM),
                 error);
    CHECK_MARKED(output);
    CHECK_MARKED(written);
}

TEST(one_buffer_serves_as_input_and_output) {
    start();
    memcpy(output, message, DIGEST);
    CHECK_OK(mote_rsa_oaep_encrypt(output, SIZE, &public_key, hash, NULL, 0, output, DIGEST,
                                   &unit_random));
    CHECK_OK(mote_rsa_oaep_decrypt(output, DIGEST, &written, &key, hash, NULL, 0, output, SIZE));
    CHECK(written == DIGEST);
    CHECK_OK(mote_rsa_pkcs1_sign_digest(output, SIZE, &key, hash, output, DIGEST));
    CHECK_OK(mote_rsa_pkcs1_verify_digest(&public_key, hash, message, DIGEST, output, SIZE));
}

TEST(a_fault_in_the_key_releases_nothing) {
    start();
    mote_rsa_secret_key faulty = key;
    faulty.q.exponent[40] ^= 8;
    check_signing(SIZE, &faulty, hash, MOTE_ERROR_FAULT_DETECTED);
    faulty = key;
    faulty.coefficient[40] ^= 8;
    check_signing(SIZE, &faulty, hash, MOTE_ERROR_FAULT_DETECTED);
}

static mote_status fill_with_a_constant(void *context, uint8_t *bytes, size_t bytes_size) {
    (void)context;
    memset(bytes, 0xff, bytes_size);
    return MOTE_OK;
}

TEST(a_failed_or_stuck_source_writes_nothing) {
    start();
    const mote_random *failing = &unit_failing_random;
    mote_random stuck = {fill_with_a_constant, NULL};
    mote_status error = MOTE_ERROR_ENTROPY_FAILED;
    mote_rsa_secret_key fresh;
    MARK(fresh);
    CHECK_STATUS(mote_rsa_generate(&fresh, 8 * SIZE, failing), error);
    CHECK_STATUS(mote_rsa_generate(&fresh, 8 * SIZE, &stuck), error);
    CHECK_STATUS(mote_rsa_pss_sign(output, SIZE, &key, hash, NULL, 0, failing), error);
    CHECK_STATUS(mote_rsa_oaep_encrypt(output, SIZE, &public_key, hash, NULL, 0, NULL, 0, failing),
                 error);
    CHECK_MARKED(fresh);
    CHECK_MARKED(output);
}

TEST(a_failed_decoding_leaves_the_key_unchanged) {
    start();
    mote_rsa_secret_key secret;
    mote_rsa_public_key peer;
    MARK(secret);
    MARK(peer);
    CHECK_OK(mote_rsa_secret_key_encode(output, sizeof output, &written, &key));
    output[written - 1] ^= 1;
    CHECK_STATUS(mote_rsa_secret_key_import(&secret, output, written), MOTE_ERROR_INVALID_KEY);
    CHECK_OK(mote_rsa_public_key_encode(output, sizeof output, &written, &public_key));
    output[written - 1] ^= 1;
    CHECK_STATUS(mote_rsa_public_key_import(&peer, output, written), MOTE_ERROR_INVALID_KEY);
    CHECK_MARKED(secret);
    CHECK_MARKED(peer);
}
