/* Misuse of EdDSA and of RFC 7748's key agreement. */
#include "unit.h"

#include "mote/mote.h"

static const uint8_t message[] = "firmware";

/* What an EdDSA test has to work with. The output starts marked. */
static const mote_eddsa_scheme *scheme;
static mote_eddsa_secret_key key;
static mote_eddsa_public_key public_key;
static uint8_t signature[MOTE_EDDSA_MAX_SIGNATURE_SIZE];
static uint8_t output[MOTE_EDDSA_MAX_SIGNATURE_SIZE + 1];
static size_t size;

static void for_each_scheme(void (*test)(void)) {
    for (size_t i = 0; mote_curve_at(i) != NULL; i++) {
        scheme = mote_eddsa_scheme_of(mote_curve_at(i));
        if (scheme != NULL) {
            unit_subject = mote_curve_name(mote_curve_at(i));
            size = mote_eddsa_key_size(scheme);
            CHECK(mote_eddsa_curve(scheme) == mote_curve_at(i));
            CHECK_OK(mote_eddsa_generate(&key, scheme, &unit_random));
            CHECK_OK(mote_eddsa_public_key_of(&public_key, &key));
            CHECK_OK(mote_eddsa_sign(signature, 2 * size, &key, message, sizeof message));
            MARK(output);
            test();
        }
    }
}

#define SCHEME_TEST(name)                                                                          \
    static void name##_in_scheme(void);                                                            \
    TEST(name) {                                                                                   \
        for_each_scheme(name##_in_scheme);                                                         \
    }                                                                                              \
    static void name##_in_scheme(void)

TEST(only_rfc_8032_curves_have_a_scheme) {
    CHECK(mote_eddsa_scheme_of(&mote_curve_ed25519) == &mote_ed25519);
    CHECK(mote_eddsa_scheme_of(&mote_curve_p256) == NULL);
    CHECK(mote_eddsa_scheme_of(&mote_curve_curve25519) == NULL);
}

SCHEME_TEST(wrong_sizes_write_nothing) {
    const mote_status wrong = MOTE_ERROR_WRONG_LENGTH;
    /* One byte short, and then one byte long. */
    for (size_t extra = 0; extra <= 2; extra += 2) {
        CHECK_STATUS(mote_eddsa_secret_key_encode(output, size - 1 + extra, &key), wrong);
        CHECK_STATUS(mote_eddsa_public_key_encode(output, size - 1 + extra, &public_key), wrong);
        CHECK_STATUS(mote_eddsa_sign(output, 2 * size - 1 + extra, &key, NULL, 0), wrong);
    }
    CHECK_MARKED(output);
}

SCHEME_TEST(failed_decoding_and_entropy_write_nothing) {
    const uint8_t identity[MOTE_EDDSA_MAX_KEY_SIZE] = {1};
    MARK(key);
    MARK(public_key);
    CHECK_STATUS(mote_eddsa_generate(&key, scheme, &unit_failing_random),
                 MOTE_ERROR_ENTROPY_FAILED);
    CHECK_STATUS(mote_eddsa_secret_key_decode(&key, scheme, identity, size - 1),
                 MOTE_ERROR_WRONG_LENGTH);
    CHECK_STATUS(mote_eddsa_public_key_decode(&public_key, scheme, identity, size),
                 MOTE_ERROR_INVALID_POINT);
    CHECK_MARKED(key);
    CHECK_MARKED(public_key);
}

SCHEME_TEST(wiped_keys_are_refused) {
    const mote_status wiped = MOTE_ERROR_INVALID_STATE;
    mote_eddsa_signer signer;
    MOTE_WIPE(key);
    MOTE_WIPE(public_key);
    CHECK_STATUS(mote_eddsa_secret_key_encode(output, size, &key), wiped);
    CHECK_STATUS(mote_eddsa_public_key_encode(output, size, &public_key), wiped);
    CHECK_STATUS(mote_eddsa_public_key_of(&public_key, &key), wiped);
    CHECK_STATUS(mote_eddsa_sign(output, 2 * size, &key, NULL, 0), wiped);
    CHECK_STATUS(mote_eddsa_sign_start(&signer, &key), wiped);
    CHECK_STATUS(mote_eddsa_verify(&public_key, NULL, 0, signature, 2 * size), wiped);
    CHECK_MARKED(output);
}

static void sign_first_pass(mote_eddsa_signer *signer) {
    CHECK_OK(mote_eddsa_sign_start(signer, &key));
    mote_eddsa_sign_update(signer, message, sizeof message);
}

SCHEME_TEST(a_changed_message_is_not_signed) {
    mote_eddsa_signer signer;
    sign_first_pass(&signer);
    CHECK_OK(mote_eddsa_sign_rewind(&signer));
    mote_eddsa_sign_update(&signer, message, sizeof message - 1);
    CHECK_STATUS(mote_eddsa_sign_finish(output, 2 * size, &signer), MOTE_ERROR_MESSAGE_CHANGED);
    CHECK_WIPED(signer);
    mote_eddsa_sign_update(&signer, message, 1);
    CHECK_STATUS(mote_eddsa_sign_finish(output, 2 * size, &signer), MOTE_ERROR_INVALID_STATE);
    CHECK_MARKED(output);
}

SCHEME_TEST(a_signer_takes_exactly_two_passes) {
    mote_eddsa_signer signer;
    sign_first_pass(&signer);
    CHECK_STATUS(mote_eddsa_sign_finish(output, 2 * size, &signer), MOTE_ERROR_INVALID_STATE);
    sign_first_pass(&signer);
    CHECK_OK(mote_eddsa_sign_rewind(&signer));
    CHECK_STATUS(mote_eddsa_sign_rewind(&signer), MOTE_ERROR_INVALID_STATE);
    CHECK_MARKED(output);

    sign_first_pass(&signer);
    CHECK_OK(mote_eddsa_sign_rewind(&signer));
    mote_eddsa_sign_update(&signer, message, sizeof message);
    CHECK_OK(mote_eddsa_sign_finish(output, 2 * size, &signer));
    CHECK_BYTES(output, signature, 2 * size);
    CHECK_WIPED(signer);
    CHECK_STATUS(mote_eddsa_sign_rewind(&signer), MOTE_ERROR_INVALID_STATE);
}

SCHEME_TEST(a_failed_start_cannot_finish_an_earlier_verification) {
    mote_eddsa_verifier verifier;
    CHECK_OK(mote_eddsa_verify_start(&verifier, &public_key, signature, 2 * size));
    CHECK(mote_eddsa_verify_start(&verifier, &public_key, signature, 2 * size - 1) != MOTE_OK);
    mote_eddsa_verify_update(&verifier, message, sizeof message);
    CHECK(mote_eddsa_verify_finish(&verifier) != MOTE_OK);

    CHECK_OK(mote_eddsa_verify_start(&verifier, &public_key, signature, 2 * size));
    mote_eddsa_verify_update(&verifier, message, sizeof message);
    CHECK_OK(mote_eddsa_verify_finish(&verifier));
    CHECK_STATUS(mote_eddsa_verify_finish(&verifier), MOTE_ERROR_INVALID_STATE);
}

SCHEME_TEST(a_signature_may_replace_its_message) {
    memcpy(output, message, sizeof message);
    CHECK_OK(mote_eddsa_sign(output, 2 * size, &key, output, sizeof message));
    CHECK_BYTES(output, signature, 2 * size);
}

TEST(x25519_agrees_with_typed_keys_and_works_in_place) {
    enum { SIZE = MOTE_X25519_SIZE };
    mote_xdh_secret_key own;
    mote_xdh_public_key own_public;
    uint8_t secret[SIZE];
    uint8_t expected[SIZE];
    uint8_t bytes[SIZE];
    CHECK_OK(mote_xdh_generate(&own, &mote_curve_curve25519, &unit_random));
    CHECK_OK(mote_xdh_secret_key_encode(secret, SIZE, &own));
    CHECK_OK(mote_xdh_public_key_of(&own_public, &own));
    CHECK_OK(mote_xdh_public_key_encode(expected, SIZE, &own_public));
    mote_x25519_public_key(bytes, secret);
    CHECK_BYTES(bytes, expected, SIZE);
    CHECK_OK(mote_xdh(expected, SIZE, &own, &own_public));
    CHECK_OK(mote_x25519(bytes, secret, bytes));
    CHECK_BYTES(bytes, expected, SIZE);
}

TEST(xdh_failures_write_nothing) {
    enum { SIZE = MOTE_X25519_SIZE };
    const mote_curve *curve = &mote_curve_curve25519;
    const uint8_t small_order[SIZE] = {1};
    mote_xdh_secret_key own;
    mote_xdh_public_key peer;
    MARK(own);
    MARK(output);
    CHECK_STATUS(mote_xdh_generate(&own, curve, &unit_failing_random), MOTE_ERROR_ENTROPY_FAILED);
    CHECK_STATUS(mote_xdh_generate(&own, &mote_curve_p256, &unit_random),
                 MOTE_ERROR_UNSUPPORTED_OPERATION);
    CHECK_STATUS(mote_xdh_secret_key_decode(&own, curve, output, SIZE + 1),
                 MOTE_ERROR_WRONG_LENGTH);
    CHECK_MARKED(own);

    CHECK_OK(mote_xdh_generate(&own, curve, &unit_random));
    CHECK_OK(mote_xdh_public_key_decode(&peer, curve, small_order, SIZE));
    CHECK_STATUS(mote_xdh(output, SIZE, &own, &peer), MOTE_ERROR_INVALID_POINT);
    CHECK_STATUS(mote_x25519(output, small_order, small_order), MOTE_ERROR_INVALID_POINT);
    CHECK_OK(mote_xdh_public_key_of(&peer, &own));
    CHECK_STATUS(mote_xdh(output, SIZE - 1, &own, &peer), MOTE_ERROR_WRONG_LENGTH);
    CHECK_STATUS(mote_xdh_secret_key_encode(output, SIZE - 1, &own), MOTE_ERROR_WRONG_LENGTH);
    CHECK_STATUS(mote_xdh_public_key_encode(output, SIZE - 1, &peer), MOTE_ERROR_WRONG_LENGTH);
    MOTE_WIPE(own);
    CHECK_STATUS(mote_xdh(output, SIZE, &own, &peer), MOTE_ERROR_INVALID_STATE);
    CHECK_STATUS(mote_xdh_public_key_of(&peer, &own), MOTE_ERROR_INVALID_STATE);
    CHECK_MARKED(output);
}
