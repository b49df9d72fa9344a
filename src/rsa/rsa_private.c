/* RSA's private operation. */
#include "field/large.h"
#include "rsa/rsa.h"

/* block = block^d modulo n, by the Chinese remainder theorem (5.1.2). The block is below n, and as
 * long. A result that is wrong modulo one prime would reveal the other, so it is checked first. */
mote_status mote_rsa_private(uint8_t *block, size_t block_size, const mote_rsa_secret_key *key) {
    size_t p_size = key->p.size;
    size_t q_size = key->q.size;
    size_t start = block_size - q_size;
    uint8_t result[MOTE_RSA_MAX_SIZE] = {0};
    uint8_t h[MOTE_RSA_MAX_PRIME_SIZE];
    mote_large_secret_power(h, block, block_size, key->p.exponent, p_size, key->p.prime, p_size);
    mote_large_secret_power(&result[start], block, block_size, key->q.exponent, q_size,
                            key->q.prime, q_size);
    mote_large_scale_difference(h, &result[start], q_size, key->coefficient, key->p.prime, p_size);
    mote_large_add_product(result, block_size, key->q.prime, q_size, h, p_size);

    uint32_t is_right = mote_large_public_power_is(block, result, block_size, &key->public_key);
    mote_status status = MOTE_ERROR_FAULT_DETECTED;
    /* The verdict is the same for every good key and processor. */
    if (mote_declassify(is_right) == 1 &&
        mote_rsa_is_in_range(&key->public_key, result, block_size)) {
        mote_copy(block, result, block_size);
        status = MOTE_OK;
    }
    MOTE_WIPE(result);
    MOTE_WIPE(h);
    return status;
}

/* Turns an encoded message into its signature (5.2.1). */
mote_status mote_rsa_sign_block(uint8_t *signature, uint8_t *block, size_t size,
                                const mote_rsa_secret_key *key) {
    mote_status status = mote_rsa_private(block, size, key);
    if (status == MOTE_OK) {
        /* A signature is public. */
        mote_declassify_bytes(block, size);
        mote_copy(signature, block, size);
    }
    return status;
}
