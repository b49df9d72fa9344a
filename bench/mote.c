/* Mote, through its public API. A portable build differs only in the bulk jobs. */
#include "bench.h"

#include "mote/mote.h"

#define NAME (MOTE_PORTABLE ? "mote-portable" : "mote")

typedef struct {
    const mote_curve *curve;
    mote_ec_secret_key key;
    mote_ec_public_key public_key;
    mote_ec_public_key peer;
    uint8_t encoded[MOTE_MAX_POINT_SIZE];
    uint8_t signature[MOTE_ECDSA_MAX_SIZE];
    uint8_t ciphertext[MOTE_MAX_POINT_SIZE + MESSAGE_SIZE + MOTE_AES_BLOCK_SIZE + TAG_SIZE];
} plain_sample;

typedef struct {
    size_t size;
    mote_xdh_secret_key key;
    mote_xdh_public_key peer;
} xdh_sample;

typedef struct {
    size_t size;
    mote_eddsa_secret_key key;
    mote_eddsa_public_key public_key;
    uint8_t signature[MOTE_EDDSA_MAX_SIGNATURE_SIZE];
} eddsa_sample;

static bool plain_public(void *state, size_t i) {
    plain_sample *s = &((plain_sample *)state)[i];
    return mote_ec_public_key_of(&s->public_key, &s->key) == MOTE_OK;
}

static bool validate(void *state, size_t i) {
    plain_sample *s = &((plain_sample *)state)[i];
    size_t size = mote_curve_point_size(s->curve);
    return mote_ec_public_key_decode(&s->peer, s->curve, s->encoded, size) == MOTE_OK;
}

static bool ecdh(void *state, size_t i) {
    plain_sample *s = &((plain_sample *)state)[i];
    return mote_ecdh(output, mote_curve_field_size(s->curve), &s->key, &s->peer) == MOTE_OK;
}

static bool ecdsa_sign(void *state, size_t i) {
    plain_sample *s = &((plain_sample *)state)[i];
    return mote_ecdsa_sign(s->signature, mote_ecdsa_signature_size(s->curve), &s->key, &mote_sha256,
                           message(i), MESSAGE_SIZE) == MOTE_OK;
}

static bool ecdsa_verify(void *state, size_t i) {
    plain_sample *s = &((plain_sample *)state)[i];
    return mote_ecdsa_verify(&s->public_key, &mote_sha256, message(i), MESSAGE_SIZE, s->signature,
                             mote_ecdsa_signature_size(s->curve)) == MOTE_OK;
}

static bool ecies_encrypt(void *state, size_t i) {
    plain_sample *s = &((plain_sample *)state)[i];
    size_t size = mote_ecies_ciphertext_size(s->curve, MESSAGE_SIZE, TAG_SIZE);
    return mote_ecies_encrypt(s->ciphertext, size, &s->public_key, &mote_sha256, TAG_SIZE, NULL, 0,
                              NULL, 0, message(i), MESSAGE_SIZE, &mote_system_random) == MOTE_OK;
}

static bool ecies_decrypt(void *state, size_t i) {
    plain_sample *s = &((plain_sample *)state)[i];
    size_t size = mote_ecies_ciphertext_size(s->curve, MESSAGE_SIZE, TAG_SIZE);
    size_t written = 0;
    return mote_ecies_decrypt(output, size, &written, &s->key, &mote_sha256, TAG_SIZE, NULL, 0,
                              NULL, 0, s->ciphertext, size) == MOTE_OK;
}

static void add_plain(const mote_curve *curve) {
    const char *name = mote_curve_name(curve);
    bool has_y = mote_curve_form(curve) != MOTE_FORM_MONTGOMERY;
    size_t size = mote_curve_point_size(curve);
    plain_sample *samples = allocate(SAMPLES * sizeof *samples);
    for (size_t i = 0; i < SAMPLES; i++) {
        plain_sample *s = &samples[i];
        s->curve = curve;
        REQUIRE(mote_ec_generate(&s->key, curve, &mote_system_random) == MOTE_OK);
        REQUIRE(plain_public(samples, i));
        s->peer = samples[i / 2].public_key;
        REQUIRE(mote_ec_public_key_encode(s->encoded, size, &s->peer) == MOTE_OK);
        REQUIRE(!has_y || (ecdsa_sign(samples, i) && ecies_encrypt(samples, i)));
    }
    add_job("public", name, NAME, plain_public, samples);
    add_job("validate", name, NAME, validate, samples);
    add_job("ecdh", name, NAME, ecdh, samples);
    if (has_y) {
        add_job("ecdsa-sign", name, NAME, ecdsa_sign, samples);
        add_job("ecdsa-verify", name, NAME, ecdsa_verify, samples);
        add_job("ecies-encrypt", name, NAME, ecies_encrypt, samples);
        add_job("ecies-decrypt", name, NAME, ecies_decrypt, samples);
    }
}

static bool xdh_public(void *state, size_t i) {
    mote_xdh_public_key public_key;
    return mote_xdh_public_key_of(&public_key, &((xdh_sample *)state)[i].key) == MOTE_OK;
}

static bool xdh(void *state, size_t i) {
    xdh_sample *s = &((xdh_sample *)state)[i];
    return mote_xdh(output, s->size, &s->key, &s->peer) == MOTE_OK;
}

static void add_xdh(const mote_curve *curve) {
    mote_xdh_secret_key key;
    if (mote_xdh_generate(&key, curve, &mote_system_random) == MOTE_ERROR_UNSUPPORTED_OPERATION) {
        return;
    }
    xdh_sample *samples = allocate(SAMPLES * sizeof *samples);
    for (size_t i = 0; i < SAMPLES; i++) {
        samples[i].size = mote_curve_field_size(curve);
        REQUIRE(mote_xdh_public_key_of(&samples[i].peer, &key) == MOTE_OK);
        REQUIRE(mote_xdh_generate(&key, curve, &mote_system_random) == MOTE_OK);
        samples[i].key = key;
    }
    add_job("xdh-public", mote_curve_name(curve), NAME, xdh_public, samples);
    add_job("xdh", mote_curve_name(curve), NAME, xdh, samples);
}

static bool eddsa_sign(void *state, size_t i) {
    eddsa_sample *s = &((eddsa_sample *)state)[i];
    return mote_eddsa_sign(s->signature, s->size, &s->key, message(i), MESSAGE_SIZE) == MOTE_OK;
}

static bool eddsa_verify(void *state, size_t i) {
    eddsa_sample *s = &((eddsa_sample *)state)[i];
    return mote_eddsa_verify(&s->public_key, message(i), MESSAGE_SIZE, s->signature, s->size) ==
           MOTE_OK;
}

static void add_eddsa(const mote_curve *curve) {
    const mote_eddsa_scheme *scheme = mote_eddsa_scheme_of(curve);
    if (scheme == NULL) {
        return;
    }
    eddsa_sample *samples = allocate(SAMPLES * sizeof *samples);
    for (size_t i = 0; i < SAMPLES; i++) {
        eddsa_sample *s = &samples[i];
        s->size = 2 * mote_eddsa_key_size(scheme);
        REQUIRE(mote_eddsa_generate(&s->key, scheme, &mote_system_random) == MOTE_OK);
        REQUIRE(mote_eddsa_public_key_of(&s->public_key, &s->key) == MOTE_OK);
        REQUIRE(eddsa_sign(samples, i));
    }
    add_job("eddsa-sign", mote_curve_name(curve), NAME, eddsa_sign, samples);
    add_job("eddsa-verify", mote_curve_name(curve), NAME, eddsa_verify, samples);
}

static bool digest(void *hash, size_t size) {
    return mote_hash_digest(output, mote_hash_size(hash), hash, input, size) == MOTE_OK;
}

static bool hmac(void *hash, size_t size) {
    return mote_hmac(output, mote_hash_size(hash), hash, input, 32, input, size) == MOTE_OK;
}

static bool gcm_seal(void *key, size_t size) {
    return mote_gcm_seal(output, size + TAG_SIZE, key, input, NONCE_SIZE, NULL, 0, input, size,
                         TAG_SIZE) == MOTE_OK;
}

static bool encrypt(const mote_aes_key *key, mote_aes_mode mode, size_t size) {
    return mote_aes_encrypt(output, size, key, mode, input, MOTE_AES_BLOCK_SIZE, input, size) ==
           MOTE_OK;
}

static bool ctr(void *key, size_t size) {
    return encrypt(key, MOTE_AES_CTR, size);
}

static bool cbc(void *key, size_t size) {
    return encrypt(key, MOTE_AES_CBC, size);
}

void add_mote(void) {
    for (size_t i = 0; !MOTE_PORTABLE && mote_curve_at(i) != NULL; i++) {
        add_xdh(mote_curve_at(i));
        add_eddsa(mote_curve_at(i));
        add_plain(mote_curve_at(i));
    }
    static mote_aes_key short_key;
    static mote_aes_key long_key;
    REQUIRE(mote_aes_key_expand(&short_key, input, 16) == MOTE_OK);
    REQUIRE(mote_aes_key_expand(&long_key, input, 32) == MOTE_OK);
    add_bulk_jobs("sha256", NAME, digest, (void *)&mote_sha256);
    add_bulk_jobs("sha512", NAME, digest, (void *)&mote_sha512);
    add_bulk_jobs("hmac-sha256", NAME, hmac, (void *)&mote_sha256);
    add_bulk_jobs("aes-128-gcm", NAME, gcm_seal, &short_key);
    add_bulk_jobs("aes-256-gcm", NAME, gcm_seal, &long_key);
    add_bulk_jobs("aes-128-ctr", NAME, ctr, &short_key);
    add_bulk_jobs("aes-128-cbc", NAME, cbc, &short_key);
}
