/* RSASSA-PSS (RFC 8017, 8.1 and 9.1).
 *
 * The encoded message is the masked text, the check H and a trailer. The text is zeros, a one and
 * the salt. It has a bit less than the modulus, so it may be a byte shorter than the block. */
#include "field/large.h"
#include "hash/descriptor.h"
#include "rsa/rsa.h"

enum { TRAILER = 0xbc };

/* The bits of a block's first byte that belong to the encoded message. */
static uint32_t first_byte_mask(const mote_rsa_public_key *key) {
    return ((uint32_t)1 << ((key->bits - 1) & 7)) - 1;
}

/* H = Hash(eight zeros | digest | salt). */
static void compute_check(uint8_t *check, const mote_hash *hash, const uint8_t *digest,
                          const uint8_t *salt, size_t salt_size) {
    uint8_t zeros[8] = {0};
    mote_hash_context context;
    mote_hash_start(&context, hash);
    mote_hash_update(&context, zeros, sizeof zeros);
    mote_hash_update(&context, digest, hash->size);
    mote_hash_update(&context, salt, salt_size);
    mote_hash_output(check, &context);
}

/* Masks or unmasks the text, which ends at text_end, and clears the bits above it. */
static void mask_text(uint8_t *block, size_t text_end, const mote_rsa_public_key *key,
                      const mote_hash *hash, const uint8_t *check) {
    uint32_t mask = first_byte_mask(key);
    size_t start = mask == 0 ? 1 : 0;
    mote_rsa_mask(&block[start], text_end - start, hash, check, hash->size);
    block[0] = (uint8_t)((uint32_t)block[0] & mask);
}

mote_status mote_rsa_pss_sign_digest(uint8_t *signature, size_t signature_size,
                                     const mote_rsa_secret_key *key, const mote_hash *hash,
                                     const uint8_t *digest, size_t digest_size,
                                     const mote_random *random) {
    mote_status status = mote_rsa_check_call(&key->public_key, hash, digest_size);
    if (status != MOTE_OK) {
        return status;
    }
    if (signature_size != mote_rsa_secret_key_size(key)) {
        return MOTE_ERROR_WRONG_LENGTH;
    }
    uint8_t block[MOTE_RSA_MAX_SIZE] = {0};
    uint8_t check[MOTE_MAX_HASH_SIZE];
    size_t text_end = signature_size - digest_size - 1;
    size_t salt_start = text_end - digest_size;
    status = random->fill(random->context, &block[salt_start], digest_size);
    if (status != MOTE_OK) {
        return status;
    }
    block[salt_start - 1] = 1;
    compute_check(check, hash, digest, &block[salt_start], digest_size);
    mask_text(block, text_end, &key->public_key, hash, check);
    mote_copy(&block[text_end], check, digest_size);
    block[signature_size - 1] = TRAILER;
    return mote_rsa_sign_block(signature, block, signature_size, key);
}

mote_status mote_rsa_pss_sign(uint8_t *signature, size_t signature_size,
                              const mote_rsa_secret_key *key, const mote_hash *hash,
                              const uint8_t *message, size_t message_size,
                              const mote_random *random) {
    uint8_t digest[MOTE_MAX_HASH_SIZE];
    size_t size = mote_hash_size(hash);
    mote_status status = mote_hash_digest(digest, size, hash, message, message_size);
    if (status != MOTE_OK) {
        return status;
    }
    return mote_rsa_pss_sign_digest(signature, signature_size, key, hash, digest, size, random);
}

mote_status mote_rsa_pss_verify_digest(const mote_rsa_public_key *key, const mote_hash *hash,
                                       size_t salt_size, const uint8_t *digest, size_t digest_size,
                                       const uint8_t *signature, size_t signature_size) {
    mote_status status = mote_rsa_check_call(key, hash, digest_size);
    if (status != MOTE_OK) {
        return status;
    }
    if (!mote_rsa_is_in_range(key, signature, signature_size)) {
        return MOTE_ERROR_INVALID_SIGNATURE;
    }
    uint8_t block[MOTE_RSA_MAX_SIZE];
    mote_copy(block, signature, signature_size);
    mote_large_public_power(block, signature_size, key);
    if (block[signature_size - 1] != TRAILER || block[0] > first_byte_mask(key)) {
        return MOTE_ERROR_INVALID_SIGNATURE;
    }

    uint8_t check[MOTE_MAX_HASH_SIZE];
    size_t text_end = signature_size - digest_size - 1;
    mote_copy(check, &block[text_end], digest_size);
    mask_text(block, text_end, key, hash, check);
    size_t salt_start = 1;
    while (salt_start < text_end && block[salt_start - 1] == 0) {
        salt_start++;
    }
    size_t found_size = text_end - salt_start;
    if (block[salt_start - 1] != 1 ||
        (salt_size != found_size && salt_size != MOTE_RSA_ANY_SALT_SIZE)) {
        return MOTE_ERROR_INVALID_SIGNATURE;
    }
    compute_check(check, hash, digest, &block[salt_start], found_size);
    return mote_equal(check, digest_size, &block[text_end], digest_size)
               ? MOTE_OK
               : MOTE_ERROR_INVALID_SIGNATURE;
}

mote_status mote_rsa_pss_verify(const mote_rsa_public_key *key, const mote_hash *hash,
                                size_t salt_size, const uint8_t *message, size_t message_size,
                                const uint8_t *signature, size_t signature_size) {
    uint8_t digest[MOTE_MAX_HASH_SIZE];
    size_t size = mote_hash_size(hash);
    mote_status status = mote_hash_digest(digest, size, hash, message, message_size);
    if (status != MOTE_OK) {
        return status;
    }
    return mote_rsa_pss_verify_digest(key, hash, salt_size, digest, size, signature,
                                      signature_size);
}
