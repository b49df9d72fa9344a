/* Runs every operation on secrets that valgrind takes for uninitialised memory, so that it reports
 * each branch and address that depends on one. The argument names the part to run. */
#include "secrets.h"

enum { TEXT_SIZE = 300, TAG = 16 };

static const mote_hash *const hashes[] = {&mote_sha256, &mote_sha384, &mote_sha512};
static const uint8_t known[TEXT_SIZE] = {1, 2, 3};
static uint8_t secret[TEXT_SIZE];
static uint8_t output[2 * TEXT_SIZE];
static uint8_t text[2 * TEXT_SIZE];
static size_t written;

static void hash_and_derive(const mote_hash *hash) {
    size_t size = mote_hash_size(hash);
    OK(mote_hash_digest(output, size, hash, secret, TEXT_SIZE));
    OK(mote_hmac(output, size, hash, secret, TEXT_SIZE, secret, 10));
    OK(mote_hmac_verify(hash, secret, TEXT_SIZE, secret, 10, output, size));
    REQUIRE(mote_hmac_verify(hash, secret, 32, secret, 10, known, size) != MOTE_OK);
    REQUIRE(!mote_equal(secret, 32, output, 32));
    OK(mote_hkdf(output, 100, hash, secret, 32, secret, 16, secret, 5));
    OK(mote_kdf2(output, 100, hash, secret, 32, secret, 5));
    OK(mote_pbkdf2(output, 100, hash, secret, 9, known, 16, 3));
    REQUIRE(is_secret(output));

    mote_drbg drbg;
    mote_drbg_source source;
    OK(mote_drbg_seed(&drbg, hash, secret, 48, known, 8));
    OK(mote_drbg_generate(output, 100, &drbg));
    OK(mote_drbg_reseed(&drbg, secret, 32, secret, 8));
    mote_drbg_source_start(&source, &drbg);
    OK(source.random.fill(source.random.context, output, 100));
    REQUIRE(is_secret(output));
}

static void aes_modes(const mote_aes_key *key) {
    enum { SIZE = 18 * MOTE_AES_BLOCK_SIZE };
    for (int i = MOTE_AES_ECB; i <= MOTE_AES_OFB; i++) {
        mote_aes_mode mode = (mote_aes_mode)i;
        size_t iv_size = mode == MOTE_AES_ECB ? 0 : MOTE_AES_BLOCK_SIZE;
        OK(mote_aes_encrypt(output, SIZE, key, mode, known, iv_size, secret, SIZE));
        OK(mote_aes_decrypt(text, SIZE, key, mode, known, iv_size, output, SIZE));
        mote_aes_context context;
        OK(mote_aes_start_encrypt(&context, key, mode, known, iv_size));
        OK(mote_aes_update(output, sizeof output, &written, &context, secret, 7));
        OK(mote_aes_update(output, sizeof output, &written, &context, secret, 41));
        OK(mote_aes_finish(&context));
        REQUIRE(is_secret(text));
    }
}

/* Unless the nonce has 12 bytes, the counter comes from the hash key, and is secret too. */
static void gcm(const mote_aes_key *key, size_t nonce_size) {
    enum { SEALED = TEXT_SIZE + TAG };
    OK(mote_gcm_seal(output, SEALED, key, known, nonce_size, secret, 21, secret, TEXT_SIZE, TAG));
    publish(output, SEALED);
    OK(mote_gcm_open(text, TEXT_SIZE, key, known, nonce_size, secret, 21, output, SEALED, TAG));
    REQUIRE(is_secret(text));
    REQUIRE(mote_gcm_open_in_place(output, SEALED, key, known, nonce_size, NULL, 0, TAG) !=
            MOTE_OK);

    mote_gcm_context context;
    OK(mote_gcm_start(&context, key, known, nonce_size));
    OK(mote_gcm_add_aad(&context, secret, 21));
    OK(mote_gcm_decrypt_unauthenticated(text, 5, &context, output, 5));
    OK(mote_gcm_decrypt_unauthenticated(text, TEXT_SIZE - 5, &context, &output[5], TEXT_SIZE - 5));
    OK(mote_gcm_finish_verify(&context, &output[TEXT_SIZE], TAG));
}

static void symmetric(void) {
    for (size_t i = 0; i < sizeof hashes / sizeof hashes[0]; i++) {
        hash_and_derive(hashes[i]);
    }
    for (size_t size = 16; size <= 32; size += 8) {
        mote_aes_key key;
        OK(mote_aes_key_expand(&key, secret, size));
        aes_modes(&key);
        gcm(&key, MOTE_GCM_NONCE_SIZE);
        gcm(&key, 20);
    }
}

static void group(const mote_curve *curve) {
    size_t size = mote_curve_scalar_size(curve);
    mote_scalar scalar;
    mote_scalar other;
    mote_scalar_reduce(&scalar, curve, secret, 2 * size + 1);
    OK(mote_scalar_generate(&other, curve, &secret_random));
    OK(mote_scalar_add(&scalar, &other));
    OK(mote_scalar_multiply(&scalar, &other));
    OK(mote_scalar_subtract(&scalar, &other));
    OK(mote_scalar_invert(&scalar));
    OK(mote_scalar_encode(output, size, &scalar));
    OK(mote_scalar_decode(&scalar, curve, output, size));

    mote_point point;
    OK(mote_point_multiply_generator(&point, &scalar));
    mote_point copy = point;
    OK(mote_point_multiply(&point, &other));
    if (mote_curve_form(curve) != MOTE_FORM_MONTGOMERY) {
        OK(mote_point_negate(&point));
        OK(mote_point_add(&point, &copy));
    }
    REQUIRE(!mote_point_equal(&point, &copy) && !mote_point_is_identity(&point));
    OK(mote_point_encode(output, sizeof output, &written, &point));
    REQUIRE(is_secret(&output[1]));
}

static void plain_keys(const mote_curve *curve) {
    size_t size = mote_curve_scalar_size(curve);
    mote_ec_secret_key key;
    mote_ec_public_key public_key;
    OK(mote_ec_generate(&key, curve, &secret_random));
    OK(mote_ec_secret_key_encode(output, size, &key));
    OK(mote_ec_secret_key_decode(&key, curve, output, size));
    OK(mote_ec_public_key_of(&public_key, &key));
    publish(&public_key, sizeof public_key);
    OK(mote_ecdh(output, mote_curve_field_size(curve), &key, &public_key));
    REQUIRE(is_secret(&output[1]));
    if (mote_curve_form(curve) == MOTE_FORM_MONTGOMERY) {
        return;
    }
    OK(mote_ecdsa_sign(output, 2 * size, &key, &mote_sha256, secret, 20));

    size_t sealed = mote_ecies_ciphertext_size(curve, 20, TAG);
    OK(mote_ecies_encrypt(output, sealed, &public_key, &mote_sha256, TAG, NULL, 0, NULL, 0, secret,
                          20, &secret_random));
    publish(output, sealed);
    OK(mote_ecies_decrypt(text, sizeof text, &written, &key, &mote_sha256, TAG, NULL, 0, NULL, 0,
                          output, sealed));
    REQUIRE(written == 20 && is_secret(text));
}

static void eddsa(const mote_eddsa_scheme *scheme) {
    size_t size = mote_eddsa_key_size(scheme);
    mote_eddsa_secret_key key;
    mote_eddsa_public_key public_key;
    OK(mote_eddsa_generate(&key, scheme, &secret_random));
    OK(mote_eddsa_secret_key_encode(output, size, &key));
    REQUIRE(is_secret(output));
    OK(mote_eddsa_secret_key_decode(&key, scheme, output, size));
    OK(mote_eddsa_public_key_of(&public_key, &key));
    OK(mote_eddsa_sign(output, 2 * size, &key, secret, TEXT_SIZE));

    mote_eddsa_signer signer;
    OK(mote_eddsa_sign_start(&signer, &key));
    mote_eddsa_sign_update(&signer, secret, TEXT_SIZE);
    OK(mote_eddsa_sign_rewind(&signer));
    mote_eddsa_sign_update(&signer, secret, TEXT_SIZE);
    OK(mote_eddsa_sign_finish(output, 2 * size, &signer));
}

static void xdh(const mote_curve *curve) {
    mote_xdh_secret_key key;
    mote_xdh_public_key public_key;
    if (mote_xdh_generate(&key, curve, &secret_random) != MOTE_ERROR_UNSUPPORTED_OPERATION) {
        OK(mote_xdh_public_key_of(&public_key, &key));
        OK(mote_xdh(output, mote_curve_field_size(curve), &key, &public_key));
        REQUIRE(is_secret(output));
    }
}

static void curves(void) {
    for (size_t i = 0; mote_curve_at(i) != NULL; i++) {
        const mote_curve *curve = mote_curve_at(i);
        group(curve);
        plain_keys(curve);
        xdh(curve);
        if (mote_eddsa_scheme_of(curve) != NULL) {
            eddsa(mote_eddsa_scheme_of(curve));
        }
    }
    mote_x25519_public_key(text, secret);
    OK(mote_x25519(output, secret, text));
    REQUIRE(is_secret(output));
}

/* An export carries the key's marks into the file, which the import then reads. */
#define ROUND_TRIP(family, owner, format, size)                                                    \
    do {                                                                                           \
        mote_##family##_secret_key key;                                                            \
        mote_key_info info;                                                                        \
        OK(mote_##family##_generate(&key, owner, &secret_random));                                 \
        OK(mote_##family##_secret_key_export(output, sizeof output, &written, &key, format));      \
        OK(mote_key_file_identify(&info, output, written));                                        \
        OK(mote_##family##_secret_key_import(&key, owner, output, written));                       \
        OK(mote_##family##_secret_key_encode(text, size, &key));                                   \
        REQUIRE(is_secret(text) && is_secret(&text[(size) - 1]));                                  \
    } while (0)

static void key_files(void) {
    for (int format = MOTE_KEY_FORMAT_PEM; format <= MOTE_KEY_FORMAT_SEC1_DER; format++) {
        ROUND_TRIP(ec, &mote_curve_p256, (mote_key_format)format, 32);
    }
    for (int format = MOTE_KEY_FORMAT_PEM; format <= MOTE_KEY_FORMAT_DER; format++) {
        ROUND_TRIP(xdh, &mote_curve_curve25519, (mote_key_format)format, 32);
        ROUND_TRIP(eddsa, &mote_ed25519, (mote_key_format)format, 32);
    }
}

enum { RSA_SIZE = 256 };

/* Gives out these two primes, 3 * 2^1022 + 14027 and 2^1024 - 1397, and random bases, since a
 * search is slow under valgrind. Before each comes a random candidate, which fails. */
static mote_status fill_with_primes(void *context, uint8_t *bytes, size_t bytes_size) {
    static const struct {
        uint8_t first;
        uint8_t middle;
        uint16_t last;
    } primes[] = {{0xc0, 0x00, 0x36cb}, {0xff, 0xff, 0xfa8b}};
    size_t *draws = context;
    OK(fill_with_secrets(NULL, bytes, bytes_size));
    if (bytes_size == RSA_SIZE / 2 && (*draws)++ % 2 == 1) {
        size_t which = (*draws - 1) / 2;
        REQUIRE(which < 2);
        memset(bytes, primes[which].middle, bytes_size);
        bytes[0] = primes[which].first;
        bytes[bytes_size - 2] = (uint8_t)(primes[which].last >> 8);
        bytes[bytes_size - 1] = (uint8_t)primes[which].last;
        (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, bytes_size);
    }
    return MOTE_OK;
}

static void rsa(void) {
    static mote_rsa_secret_key fresh;
    static mote_rsa_secret_key key;
    static mote_rsa_public_key peer;
    static uint8_t file[MOTE_RSA_KEY_FILE_MAX_SIZE];
    const mote_hash *hash = &mote_sha256;
    size_t draws = 0;
    mote_random primes = {fill_with_primes, &draws};
    OK(mote_rsa_generate(&fresh, 8 * RSA_SIZE, &primes));
    OK(mote_rsa_secret_key_export(file, sizeof file, &written, &fresh, MOTE_KEY_FORMAT_PKCS1_DER));
    OK(mote_rsa_secret_key_import(&key, file, written));
    OK(mote_rsa_secret_key_export(file, sizeof file, &written, &key, MOTE_KEY_FORMAT_PEM));
    OK(mote_rsa_secret_key_import(&key, file, written));
    OK(mote_rsa_public_key_of(&peer, &key));
    REQUIRE(is_secret(&key.p.prime[9]) && is_secret(&key.q.exponent[9]) &&
            is_secret(&key.coefficient[9]) && is_secret(&key.exponent[9]));

    OK(mote_rsa_pss_sign(output, RSA_SIZE, &key, hash, secret, 10, &secret_random));
    OK(mote_rsa_pkcs1_sign(output, RSA_SIZE, &key, hash, secret, 10));
    OK(mote_rsa_oaep_encrypt(output, RSA_SIZE, &peer, hash, known, 3, secret, 20, &secret_random));
    OK(mote_rsa_oaep_decrypt(text, sizeof text, &written, &key, hash, known, 3, output, RSA_SIZE));
    REQUIRE(written == 20 && is_secret(text));
    REQUIRE(mote_rsa_oaep_decrypt(text, sizeof text, &written, &key, hash, known, 2, output,
                                  RSA_SIZE) == MOTE_ERROR_DECRYPTION_FAILED);
}

/* These two leak what the library computed, to show that the check can fail. */
static void leak_by_branch(void) {
    OK(mote_x25519(output, secret, known));
    if (output[0] < 128) {
        puts("low");
    }
}

static void leak_by_index(void) {
    OK(mote_hmac(output, MOTE_SHA256_SIZE, &mote_sha256, secret, 32, NULL, 0));
    printf("%d\n", known[output[0]]);
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"symmetric", symmetric},           {"curves", curves},
                 {"key_files", key_files},           {"rsa", rsa},
                 {"leak_by_branch", leak_by_branch}, {"leak_by_index", leak_by_index}};
    OK(fill_with_secrets(NULL, secret, sizeof secret));
    REQUIRE(count == 2 && is_secret(secret));
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        if (strcmp(arguments[1], parts[i].name) == 0) {
            parts[i].run();
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
