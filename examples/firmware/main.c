/* A boot loader's check of an update: first a chain of certificates up to the maker's root, and
 * then the signature of an image that is read 256 bytes at a time. It links only P-256 and SHA-256.
 */
#include <mote/ecdsa.h>
#include <mote/keyfile.h>
#include <mote/x509.h>

#include "release.h"

#include <stdio.h>
#include <stdlib.h>

enum { CHUNK_SIZE = 256 };

static const uint32_t image_size = 45000;

static const mote_x509_algorithms accepted = {.keys = {&mote_x509_p256}, .hashes = {&mote_sha256}};

/* Stands in for the flash memory that holds the image. */
static void read_flash(uint8_t *chunk, size_t size, uint32_t address, bool is_damaged) {
    static const char pattern[] = "firmware ";
    for (size_t i = 0; i < size; i++) {
        chunk[i] = (uint8_t)pattern[(address + i) % (sizeof pattern - 1)];
    }
    if (is_damaged && address == 100 * CHUNK_SIZE) {
        chunk[0] ^= 1;
    }
}

/* Gives the signer's key, if the root vouches for it. The chain starts with the signer's own
 * certificate. */
static mote_status check_chain(mote_ec_public_key *key, const uint8_t *chain, size_t chain_size,
                               const uint8_t *root, size_t root_size) {
    /* A device that knows the time would set .time instead, and so refuse an expired signer. */
    mote_x509_options options = {.has_no_clock = true, .purposes = MOTE_X509_PURPOSE_CODE_SIGNING};
    mote_x509_field leaf = {0};
    mote_x509_certificate signer;
    mote_x509_next_certificate(&leaf, chain, chain_size);
    mote_status status = mote_x509_verify(&accepted, &options, chain, leaf.size, &chain[leaf.size],
                                          chain_size - leaf.size, root, root_size);
    if (status == MOTE_OK) {
        status = mote_x509_parse(&signer, chain, leaf.size);
    }
    if (status == MOTE_OK) {
        status = mote_ec_public_key_import(key, &mote_curve_p256, &chain[signer.public_key.start],
                                           signer.public_key.size);
    }
    return status;
}

static mote_status check_image(const mote_ec_public_key *key, bool is_damaged) {
    mote_hash_context context;
    mote_hash_start(&context, &mote_sha256);
    for (uint32_t address = 0; address < image_size; address += CHUNK_SIZE) {
        uint8_t chunk[CHUNK_SIZE];
        size_t size = image_size - address < CHUNK_SIZE ? image_size - address : CHUNK_SIZE;
        read_flash(chunk, size, address, is_damaged);
        mote_hash_update(&context, chunk, size);
    }
    uint8_t digest[MOTE_SHA256_SIZE];
    uint8_t raw[64];
    mote_status status = mote_hash_finish(digest, sizeof digest, &context);
    if (status == MOTE_OK) {
        status =
            mote_ecdsa_signature_from_der(raw, sizeof raw, image_signature, sizeof image_signature);
    }
    if (status == MOTE_OK) {
        status = mote_ecdsa_verify_digest(key, digest, sizeof digest, raw, sizeof raw);
    }
    return status;
}

static void expect(mote_status status, mote_status expected, const char *step) {
    printf("  %s: %s\n", step, mote_status_message(status));
    if (status != expected) {
        fprintf(stderr, "failed: expected \"%s\"\n", mote_status_message(expected));
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    /* A device would more likely hold DER, which needs no import. */
    uint8_t root[sizeof root_file];
    uint8_t chain[sizeof chain_file];
    size_t root_size = 0;
    size_t chain_size = 0;
    puts("firmware");
    expect(mote_x509_bundle_import(root, sizeof root, &root_size, root_file, sizeof root_file),
           MOTE_OK, "reading the root");
    expect(mote_x509_bundle_import(chain, sizeof chain, &chain_size, chain_file, sizeof chain_file),
           MOTE_OK, "reading the chain");

    mote_ec_public_key key;
    expect(check_chain(&key, chain, chain_size, root, root_size), MOTE_OK, "checking the chain");
    expect(check_image(&key, false), MOTE_OK, "checking the image in 256-byte chunks");

    expect(check_image(&key, true), MOTE_ERROR_INVALID_SIGNATURE,
           "with a bit changed in the image");
    chain[chain_size - 1] ^= 1;
    expect(check_chain(&key, chain, chain_size, root, root_size),
           MOTE_ERROR_BAD_CERTIFICATE_SIGNATURE, "with a bit changed in the chain");
    return EXIT_SUCCESS;
}
