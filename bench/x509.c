/* Validating a server's chain of three certificates, each with one kind of key. Every library
 * parses the leaf and the intermediate each time. The peers have parsed the root in advance. */
#include "bench.h"

#include "mote/x509.h"

#include <mbedtls/x509_crt.h>
#include <openssl/x509v3.h>
#include <string.h>

enum { ROOT, INTERMEDIATE, LEAF, CHAIN_LENGTH };

static const char host[] = "device.example";

typedef struct {
    uint8_t *der[CHAIN_LENGTH];
    size_t sizes[CHAIN_LENGTH];
    X509_STORE *openssl_root;
    mbedtls_x509_crt mbedtls_root;
} chain;

static bool verify_mote(void *state, size_t sample) {
    const chain *c = &((chain *)state)[sample];
    mote_x509_options options = {.time = time(NULL)};
    return mote_x509_verify_host(&mote_x509_all_algorithms, &options, (const uint8_t *)host,
                                 strlen(host), c->der[LEAF], c->sizes[LEAF], c->der[INTERMEDIATE],
                                 c->sizes[INTERMEDIATE], c->der[ROOT], c->sizes[ROOT]) == MOTE_OK;
}

static bool verify_openssl(void *state, size_t sample) {
    const chain *c = &((chain *)state)[sample];
    STACK_OF(X509) *sent = sk_X509_new_null();
    for (size_t i = LEAF; i > ROOT; i--) {
        const uint8_t *der = c->der[i];
        sk_X509_push(sent, d2i_X509(NULL, &der, (long)c->sizes[i]));
    }
    X509_STORE_CTX *context = X509_STORE_CTX_new();
    bool is_valid = X509_STORE_CTX_init(context, c->openssl_root, sk_X509_value(sent, 0), sent) &&
                    X509_verify_cert(context) == 1;
    X509_STORE_CTX_free(context);
    sk_X509_pop_free(sent, X509_free);
    return is_valid;
}

static bool verify_mbedtls(void *state, size_t sample) {
    chain *c = &((chain *)state)[sample];
    mbedtls_x509_crt sent;
    uint32_t faults = 0;
    mbedtls_x509_crt_init(&sent);
    bool is_valid =
        mbedtls_x509_crt_parse_der_nocopy(&sent, c->der[LEAF], c->sizes[LEAF]) == 0 &&
        mbedtls_x509_crt_parse_der_nocopy(&sent, c->der[INTERMEDIATE], c->sizes[INTERMEDIATE]) ==
            0 &&
        mbedtls_x509_crt_verify(&sent, &c->mbedtls_root, NULL, host, &faults, NULL, NULL) == 0;
    mbedtls_x509_crt_free(&sent);
    return is_valid;
}

static X509 *issue(size_t level, size_t serial, EVP_PKEY *key, X509 *issuer, EVP_PKEY *issuer_key) {
    static const char *const names[] = {"Root", "Intermediate", host};
    X509 *made = X509_new();
    X509_EXTENSION *extension =
        level == LEAF ? X509V3_EXT_nconf(NULL, NULL, "subjectAltName", "DNS:device.example")
                      : X509V3_EXT_nconf(NULL, NULL, "basicConstraints", "critical,CA:true");
    REQUIRE(X509_set_version(made, X509_VERSION_3) && X509_add_ext(made, extension, -1) &&
            ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), serial) &&
            X509_NAME_add_entry_by_txt(X509_get_subject_name(made), "CN", MBSTRING_ASC,
                                       (const uint8_t *)names[level], -1, -1, 0) &&
            X509_set_issuer_name(made, X509_get_subject_name(issuer == NULL ? made : issuer)) &&
            X509_gmtime_adj(X509_getm_notBefore(made), -3600) &&
            X509_gmtime_adj(X509_getm_notAfter(made), 86400) && X509_set_pubkey(made, key) &&
            X509_sign(made, issuer_key, EVP_sha256()) > 0);
    return made;
}

/* The chains share their keys, but not their signatures. The leaf's key is not used. */
static void add_chains(const char *kind, EVP_PKEY *root_key, EVP_PKEY *other_key) {
    chain *chains = allocate(SAMPLES * sizeof *chains);
    for (size_t sample = 0; sample < SAMPLES; sample++) {
        chain *c = &chains[sample];
        X509 *made[CHAIN_LENGTH];
        made[ROOT] = issue(ROOT, sample + 1, root_key, NULL, root_key);
        made[INTERMEDIATE] = issue(INTERMEDIATE, sample + 1, other_key, made[ROOT], root_key);
        made[LEAF] = issue(LEAF, sample + 1, root_key, made[INTERMEDIATE], other_key);
        for (size_t i = 0; i < CHAIN_LENGTH; i++) {
            c->sizes[i] = (size_t)i2d_X509(made[i], &c->der[i]);
        }
        c->openssl_root = X509_STORE_new();
        mbedtls_x509_crt_init(&c->mbedtls_root);
        REQUIRE(X509_STORE_add_cert(c->openssl_root, made[ROOT]) &&
                X509_VERIFY_PARAM_set1_host(X509_STORE_get0_param(c->openssl_root), host, 0) &&
                mbedtls_x509_crt_parse_der(&c->mbedtls_root, c->der[ROOT], c->sizes[ROOT]) == 0);
    }
    add_job("x509-chain", kind, "mote", verify_mote, chains);
    add_job("x509-chain", kind, "openssl", verify_openssl, chains);
    add_job("x509-chain", kind, "mbedtls", verify_mbedtls, chains);
}

void add_x509(void) {
    add_chains("p256", EVP_EC_gen("P-256"), EVP_EC_gen("P-256"));
    add_chains("rsa2048", EVP_RSA_gen(2048), EVP_RSA_gen(2048));
}
