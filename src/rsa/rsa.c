/* The sizes of RSA keys, and the checks with which each scheme starts. */
#include "rsa/rsa.h"

#include "hash/descriptor.h"

size_t mote_rsa_bits(const mote_rsa_public_key *key) {
    return key->bits;
}

size_t mote_rsa_size(const mote_rsa_public_key *key) {
    return (key->bits + 7) >> 3;
}

size_t mote_rsa_secret_key_size(const mote_rsa_secret_key *key) {
    return mote_rsa_size(&key->public_key);
}

mote_status mote_rsa_public_key_of(mote_rsa_public_key *public_key,
                                   const mote_rsa_secret_key *key) {
    if (key->public_key.bits == 0) {
        return MOTE_ERROR_INVALID_STATE;
    }
    *public_key = key->public_key;
    return MOTE_OK;
}

/* Whether the key is set up, and the caller gave a hash and the length of its digest. */
mote_status mote_rsa_check_call(const mote_rsa_public_key *key, const mote_hash *hash,
                                size_t digest_size) {
    if (key->bits == 0) {
        return MOTE_ERROR_INVALID_STATE;
    }
    return mote_hash_check(hash, digest_size);
}

/* Whether a number is as long as the modulus, and below it. */
bool mote_rsa_is_in_range(const mote_rsa_public_key *key, const uint8_t *number,
                          size_t number_size) {
    if (number_size != mote_rsa_size(key)) {
        return false;
    }
    /* The number is a signature or a ciphertext, or a result that is in range but for a fault. */
    return mote_declassify(mote_rsa_less(number, key->modulus, number_size)) == 1;
}

/* 1 if a < b. Unlike mote_bytes_less, this takes a bound that is in RAM. */
uint32_t mote_rsa_less(const uint8_t *a, const uint8_t *b, size_t size) {
    uint32_t borrow = 0;
    for (size_t i = size; i > 0; i--) {
        borrow = mote_word_less(a[i - 1], (uint32_t)b[i - 1] + borrow);
    }
    return borrow;
}
