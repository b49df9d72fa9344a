/* What only a C caller can do with certificates: name algorithms, and give bad buffers or fields.
 */
#include "unit.h"

#include "../../examples/firmware/release.h"
#include "mote/x509.h"

#include <stdlib.h>

static uint8_t root[sizeof root_file];
static uint8_t chain[sizeof chain_file];
static size_t root_size;
static size_t chain_size;
static size_t leaf_size;

/* The chain of the firmware example, which is signed with P-256 and SHA-256. */
static void load(void) {
    mote_x509_field leaf = {0};
    CHECK_OK(mote_x509_bundle_import(root, sizeof root, &root_size, root_file, sizeof root_file));
    CHECK_OK(
        mote_x509_bundle_import(chain, sizeof chain, &chain_size, chain_file, sizeof chain_file));
    CHECK(mote_x509_next_certificate(&leaf, chain, chain_size));
    leaf_size = leaf.size;
}

static mote_status verify(const mote_x509_algorithms *algorithms, mote_x509_options options) {
    load();
    return mote_x509_verify(algorithms, &options, chain, leaf_size, &chain[leaf_size],
                            chain_size - leaf_size, root, root_size);
}

TEST(only_the_named_algorithms_are_accepted) {
    static const mote_x509_algorithms right = {{&mote_x509_p384, NULL, &mote_x509_p256},
                                               {&mote_sha512, NULL, &mote_sha256}};
    static const mote_x509_algorithms wrong[] = {
        {{&mote_x509_p384, &mote_x509_rsa, &mote_x509_ed25519}, {&mote_sha256}},
        {{&mote_x509_p256}, {&mote_sha384}},
        {{NULL}, {NULL}}};
    mote_x509_options options = {.has_no_clock = true};
    CHECK_OK(verify(&right, options));
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        CHECK_STATUS(verify(&wrong[i], options), MOTE_ERROR_UNSUPPORTED_ALGORITHM);
    }
    CHECK_STATUS(verify(NULL, options), MOTE_ERROR_INVALID_PARAMETER);
}

TEST(a_failed_clock_is_no_time) {
    CHECK_STATUS(verify(&mote_x509_all_algorithms, (mote_x509_options){.time = -1}),
                 MOTE_ERROR_NO_TIME);
}

TEST(a_failed_import_writes_nothing) {
    load();
    uint8_t bundle[sizeof chain];
    size_t written = 0;
    MARK(bundle);
    MARK(written);
    CHECK_STATUS(
        mote_x509_bundle_import(bundle, chain_size - 1, &written, chain_file, sizeof chain_file),
        MOTE_ERROR_BUFFER_TOO_SMALL);
    CHECK_STATUS(mote_x509_bundle_import(bundle, chain_size - 1, &written, chain, chain_size),
                 MOTE_ERROR_BUFFER_TOO_SMALL);
    /* The first block is whole. */
    CHECK_STATUS(mote_x509_bundle_import(bundle, sizeof bundle, &written, chain_file,
                                         sizeof chain_file - 40),
                 MOTE_ERROR_INVALID_PEM);
    CHECK_MARKED(bundle);
    CHECK_MARKED(written);
    CHECK_OK(mote_x509_bundle_import(bundle, chain_size, &written, chain_file, sizeof chain_file));
}

TEST(a_bundle_has_a_limit) {
    size_t limit = (size_t)MOTE_X509_BUNDLE_LIMIT_KIB * 1024;
    uint8_t *large = calloc(1, limit + 1);
    mote_x509_options options = {.has_no_clock = true};
    size_t written = 0;
    CHECK_STATUS(mote_x509_bundle_import(NULL, 0, &written, large, limit),
                 MOTE_ERROR_NO_CERTIFICATE);
    CHECK_STATUS(mote_x509_bundle_import(NULL, 0, &written, large, limit + 1),
                 MOTE_ERROR_BUNDLE_TOO_LARGE);
    CHECK_STATUS(
        mote_x509_verify(&mote_x509_all_algorithms, &options, NULL, 0, NULL, 0, large, limit + 1),
        MOTE_ERROR_BUNDLE_TOO_LARGE);
    free(large);
}

TEST(a_field_outside_its_buffer_is_refused) {
    load();
    mote_x509_certificate leaf;
    CHECK_OK(mote_x509_parse(&leaf, chain, leaf_size));
    const mote_x509_field outside[] = {leaf.subject,
                                       leaf.extended_key_usage,
                                       {MOTE_X509_KIND_DNS, SIZE_MAX, 2},
                                       {MOTE_X509_KIND_OID, 2, SIZE_MAX}};
    size_t size = leaf.subject.start + 1;
    for (size_t i = 0; i < sizeof outside / sizeof outside[0]; i++) {
        uint8_t text[100];
        size_t written = 0;
        mote_x509_field item = {0};
        mote_x509_attribute attribute = {0};
        CHECK_STATUS(mote_x509_text(text, sizeof text, &written, &outside[i], chain, size),
                     MOTE_ERROR_INVALID_PARAMETER);
        CHECK(!mote_x509_next_item(&item, &outside[i], chain, size));
        CHECK(!mote_x509_next_attribute(&attribute, &outside[i], chain, size));
        item = outside[i];
        CHECK(!mote_x509_next_certificate(&item, chain, size));
    }
}
