/* Misuse of the group, plain keys, ECDH, ECDSA and ECIES, on every curve. */
#include "unit.h"

#include "mote/mote.h"

#include <ctype.h>

enum { TAG = MOTE_ECIES_DEFAULT_TAG_SIZE, BUFFER_SIZE = 400 };

static const uint8_t message[40] = "long enough to need three blocks of AES";

/* What a test has to work with. The output starts marked. */
static const mote_curve *curve;
static mote_ec_secret_key key;
static mote_ec_public_key public_key;
static uint8_t output[BUFFER_SIZE];
static size_t written;

static bool has_y(void) {
    return mote_curve_form(curve) != MOTE_FORM_MONTGOMERY;
}

static void for_each_curve(void (*test)(void)) {
    for (size_t i = 0; mote_curve_at(i) != NULL; i++) {
        curve = mote_curve_at(i);
        unit_subject = mote_curve_name(curve);
        CHECK_OK(mote_ec_generate(&key, curve, &unit_random));
        CHECK_OK(mote_ec_public_key_of(&public_key, &key));
        MARK(output);
        test();
    }
}

#define CURVE_TEST(name)                                                                           \
    static void name##_on_curve(void);                                                             \
    TEST(name) {                                                                                   \
        for_each_curve(name##_on_curve);                                                           \
    }                                                                                              \
    static void name##_on_curve(void)

static mote_status encrypt(uint8_t *ciphertext, size_t size, const uint8_t *text,
                           const mote_random *random) {
    return mote_ecies_encrypt(ciphertext, size, &public_key, &mote_sha256, TAG, NULL, 0, NULL, 0,
                              text, sizeof message, random);
}

static mote_status decrypt(uint8_t *text, size_t capacity, const uint8_t *ciphertext, size_t size) {
    return mote_ecies_decrypt(text, capacity, &written, &key, &mote_sha256, TAG, NULL, 0, NULL, 0,
                              ciphertext, size);
}

static size_t ciphertext_size(void) {
    return mote_ecies_ciphertext_size(curve, sizeof message, TAG);
}

TEST(unknown_names_give_no_curve) {
    CHECK(mote_curve_by_name(NULL, 0) == NULL);
    CHECK(mote_curve_by_name("p256", 3) == NULL);
    CHECK(mote_curve_by_name("p256", 5) == NULL);
    CHECK(mote_curve_by_name("p2560", 5) == NULL);
    CHECK(mote_curve_by_name("p2560", 4) == &mote_curve_p256);
    CHECK(mote_curve_at(SIZE_MAX) == NULL);
}

CURVE_TEST(names_work_in_either_case) {
    const char *name = mote_curve_name(curve);
    char upper[32] = {0};
    for (size_t i = 0; name[i] != 0; i++) {
        upper[i] = (char)toupper(name[i]);
    }
    CHECK(mote_curve_by_name(name, strlen(name)) == curve);
    CHECK(mote_curve_by_name(upper, strlen(name)) == curve);
    CHECK(mote_curve_point_size(curve) <= MOTE_MAX_POINT_SIZE);
    CHECK(mote_curve_scalar_size(curve) <= MOTE_MAX_SCALAR_SIZE);
}

CURVE_TEST(wrong_sizes_write_nothing) {
    size_t scalar = mote_curve_scalar_size(curve);
    size_t field = mote_curve_field_size(curve);
    size_t point = mote_curve_point_size(curve);
    const mote_status wrong = MOTE_ERROR_WRONG_LENGTH;
    /* One byte short, and then one byte long. */
    for (size_t extra = 0; extra <= 2; extra += 2) {
        CHECK_STATUS(mote_scalar_encode(output, scalar - 1 + extra, &key.scalar), wrong);
        CHECK_STATUS(mote_ec_secret_key_encode(output, scalar - 1 + extra, &key), wrong);
        CHECK_STATUS(mote_ec_public_key_encode(output, point - 1 + extra, &public_key), wrong);
        CHECK_STATUS(mote_ecdh(output, field - 1 + extra, &key, &public_key), wrong);
        if (has_y()) {
            CHECK_STATUS(
                mote_ecdsa_sign(output, 2 * scalar - 1 + extra, &key, &mote_sha256, NULL, 0),
                wrong);
            CHECK_STATUS(encrypt(output, ciphertext_size() - 1 + extra, message, &unit_random),
                         wrong);
        }
    }
    CHECK_STATUS(mote_point_encode(output, point - 1, &written, &public_key.point),
                 MOTE_ERROR_BUFFER_TOO_SMALL);
    if (mote_curve_form(curve) == MOTE_FORM_WEIERSTRASS) {
        CHECK_STATUS(mote_point_encode_compressed(output, field, &written, &public_key.point),
                     MOTE_ERROR_BUFFER_TOO_SMALL);
    }
    CHECK_MARKED(output);
}

CURVE_TEST(wiped_secret_keys_are_refused) {
    const mote_status wiped = MOTE_ERROR_INVALID_STATE;
    size_t scalar = mote_curve_scalar_size(curve);
    mote_scalar live = key.scalar;
    MOTE_WIPE(key);
    CHECK_WIPED(key);
    CHECK_STATUS(mote_ec_secret_key_encode(output, scalar, &key), wiped);
    CHECK_STATUS(mote_ecdh(output, mote_curve_field_size(curve), &key, &public_key), wiped);
    CHECK_STATUS(mote_ecdsa_sign(output, 2 * scalar, &key, &mote_sha256, NULL, 0), wiped);
    CHECK_STATUS(decrypt(output, sizeof output, message, sizeof message), wiped);
    CHECK_STATUS(mote_point_multiply(&public_key.point, &key.scalar), wiped);
    CHECK_STATUS(mote_point_multiply_generator(&public_key.point, &key.scalar), wiped);
    CHECK_STATUS(mote_ec_public_key_of(&public_key, &key), wiped);
    CHECK_STATUS(mote_scalar_add(&live, &key.scalar), wiped);
    CHECK_STATUS(mote_scalar_subtract(&key.scalar, &live), wiped);
    CHECK_STATUS(mote_scalar_multiply(&key.scalar, &live), wiped);
    CHECK_STATUS(mote_scalar_invert(&key.scalar), wiped);
    CHECK_MARKED(output);
}

CURVE_TEST(wiped_public_keys_are_refused) {
    const mote_status wiped = MOTE_ERROR_INVALID_STATE;
    size_t signature = mote_ecdsa_signature_size(curve);
    mote_point live = public_key.point;
    MOTE_WIPE(public_key);
    CHECK_STATUS(mote_ec_public_key_encode(output, mote_curve_point_size(curve), &public_key),
                 wiped);
    CHECK_STATUS(mote_point_encode(output, sizeof output, &written, &public_key.point), wiped);
    CHECK_STATUS(mote_point_encode_compressed(output, sizeof output, &written, &public_key.point),
                 wiped);
    CHECK_STATUS(mote_ecdh(output, mote_curve_field_size(curve), &key, &public_key), wiped);
    CHECK_STATUS(mote_ecdsa_verify(&public_key, &mote_sha256, NULL, 0, output, signature), wiped);
    CHECK_STATUS(encrypt(output, ciphertext_size(), message, &unit_random), wiped);
    CHECK_STATUS(mote_point_add(&live, &public_key.point), wiped);
    CHECK_STATUS(mote_point_negate(&public_key.point), wiped);
    CHECK(!mote_point_equal(&public_key.point, &live));
    CHECK(!mote_point_equal(&public_key.point, &public_key.point));
    CHECK_MARKED(output);
}

CURVE_TEST(curves_do_not_mix) {
    const mote_curve *other = curve == &mote_curve_p256 ? &mote_curve_ed25519 : &mote_curve_p256;
    const mote_status mismatch = MOTE_ERROR_CURVE_MISMATCH;
    mote_ec_public_key stranger;
    mote_scalar scalar;
    mote_point_generator(&stranger.point, other);
    mote_scalar_reduce(&scalar, other, message, sizeof message);
    CHECK_STATUS(mote_ecdh(output, mote_curve_field_size(curve), &key, &stranger), mismatch);
    CHECK_STATUS(mote_point_add(&stranger.point, &public_key.point), mismatch);
    CHECK_STATUS(mote_point_multiply(&stranger.point, &key.scalar), mismatch);
    CHECK_STATUS(mote_scalar_add(&scalar, &key.scalar), mismatch);
    CHECK_STATUS(mote_scalar_subtract(&scalar, &key.scalar), mismatch);
    CHECK_STATUS(mote_scalar_multiply(&scalar, &key.scalar), mismatch);
    CHECK(!mote_point_equal(&stranger.point, &public_key.point));
    CHECK_MARKED(output);
}

CURVE_TEST(failed_decoding_and_entropy_write_nothing) {
    uint8_t bad[MOTE_MAX_POINT_SIZE];
    memset(bad, 0xff, sizeof bad);
    bad[0] = has_y() ? 4 : 0xff;
    mote_ec_secret_key new_key;
    mote_ec_public_key new_public_key;
    MARK(new_key);
    MARK(new_public_key);
    size_t scalar = mote_curve_scalar_size(curve);
    const uint8_t zero[MOTE_MAX_SCALAR_SIZE] = {0};
    CHECK_STATUS(
        mote_ec_public_key_decode(&new_public_key, curve, bad, mote_curve_point_size(curve)),
        MOTE_ERROR_INVALID_POINT);
    CHECK_STATUS(mote_ec_secret_key_decode(&new_key, curve, &bad[1], scalar),
                 MOTE_ERROR_INVALID_SCALAR);
    CHECK_STATUS(mote_ec_secret_key_decode(&new_key, curve, zero, scalar),
                 MOTE_ERROR_INVALID_SCALAR);
    CHECK_STATUS(mote_ec_generate(&new_key, curve, &unit_failing_random),
                 MOTE_ERROR_ENTROPY_FAILED);
    if (has_y()) {
        CHECK_STATUS(encrypt(output, ciphertext_size(), message, &unit_failing_random),
                     MOTE_ERROR_ENTROPY_FAILED);
    }
    CHECK_MARKED(new_key);
    CHECK_MARKED(new_public_key);
    CHECK_MARKED(output);
}

CURVE_TEST(failed_decryption_writes_nothing) {
    if (has_y()) {
        uint8_t ciphertext[BUFFER_SIZE];
        size_t size = ciphertext_size();
        CHECK_OK(encrypt(ciphertext, size, message, &unit_random));
        CHECK_STATUS(decrypt(output, sizeof message - 1, ciphertext, size),
                     MOTE_ERROR_BUFFER_TOO_SMALL);
        ciphertext[size - 1] ^= 1;
        CHECK_STATUS(decrypt(output, sizeof output, ciphertext, size),
                     MOTE_ERROR_AUTHENTICATION_FAILED);
        CHECK_MARKED(output);

        /* The padding needs no room. */
        ciphertext[size - 1] ^= 1;
        CHECK_OK(decrypt(output, sizeof message, ciphertext, size));
        CHECK(written == sizeof message && output[written] == UNIT_MARK);
    }
    CHECK(mote_ecies_ciphertext_size(curve, SIZE_MAX - 20, TAG) == 0);
    CHECK(mote_ecies_ciphertext_size(curve, 1, SIZE_MAX - 20) == 0);
}

CURVE_TEST(buffers_may_overlap) {
    size_t size = ciphertext_size();
    size_t point = mote_curve_point_size(curve);
    const size_t offsets[] = {0, point - 3, point, point + 21};
    for (size_t i = 0; has_y() && i < sizeof offsets / sizeof offsets[0]; i++) {
        uint8_t *text = &output[offsets[i]];
        memcpy(text, message, sizeof message);
        CHECK_OK(encrypt(output, size, text, &unit_random));
        CHECK_OK(decrypt(text, sizeof message, output, size));
        CHECK_BYTES(text, message, sizeof message);
    }
}

CURVE_TEST(an_operand_may_be_the_result) {
    mote_scalar twice = key.scalar;
    mote_point expected;
    CHECK_OK(mote_scalar_add(&twice, &twice));
    CHECK_OK(mote_point_multiply_generator(&expected, &twice));
    if (has_y()) {
        CHECK_OK(mote_point_add(&public_key.point, &public_key.point));
        CHECK(mote_point_equal(&public_key.point, &expected));
    }
    CHECK_OK(mote_scalar_subtract(&twice, &twice));
    CHECK_OK(mote_point_multiply(&expected, &twice));
    CHECK(mote_point_is_identity(&expected));
}
