/* Products of pairings. A pair waits for the next, so that two share each Miller loop. */
#include "base/bytes.h"
#include "pairing/descriptor.h"

void mote_product_start(mote_product *product, const mote_pairing *pairing) {
    MOTE_WIPE(*product);
    mote_gt_one(&product->value, pairing);
}

/* Takes in the waiting pair, if there is one, and this pair, unless q is empty. */
static void accumulate(mote_product *product, const uint8_t *p, const uint8_t *q, size_t q_size) {
    const mote_pairing *pairing = product->value.pairing;
    size_t waiting_size = product->has_waiting_pair ? mote_g2_size(pairing) : 0;
    pairing->miller->accumulate(pairing->twist->family, product->value.bytes, product->p,
                                product->q, waiting_size, p, q, q_size);
    product->has_waiting_pair = false;
}

mote_status mote_product_add(mote_product *product, const mote_point *p, const mote_g2 *q) {
    const mote_pairing *pairing = product->value.pairing;
    mote_status status = mote_pairing_check_pair(pairing, q->pairing);
    if (status == MOTE_OK) {
        status = mote_curve_check_pair(mote_pairing_curve(pairing), p->curve);
    }
    if (status != MOTE_OK || mote_point_is_identity(p) || mote_g2_is_identity(q)) {
        return status;
    }
    if (product->has_waiting_pair) {
        accumulate(product, p->xy, q->xy, mote_g2_size(pairing));
    } else {
        mote_copy(product->p, p->xy, sizeof product->p);
        mote_copy(product->q, q->xy, sizeof product->q);
        product->has_waiting_pair = true;
    }
    return MOTE_OK;
}

/* Whether the lines are marked with this prime, and no number is too long for its kernel. */
static bool is_prepared_for(const mote_modulus *prime, const uint8_t *prepared, size_t lines_size) {
    uint8_t mark[MOTE_MAX_FIELD_SIZE];
    mote_copy_rom(mark, prime->bytes, prime->size);
    uint32_t top_bits = 0;
    for (size_t offset = 0; offset < lines_size; offset += prime->size) {
        top_bits |= prepared[offset];
    }
    uint32_t fits = mote_word_is_zero(top_bits & ~(uint32_t)mote_residue_top_mask(prime));
    /* This holds for every prepared point, so it says nothing about one. */
    return mote_declassify(fits & mote_bytes_equal(mark, &prepared[lines_size], prime->size)) == 1;
}

mote_status mote_product_add_prepared(mote_product *product, const mote_point *p,
                                      const uint8_t *prepared, size_t prepared_size) {
    const mote_curve *curve = mote_pairing_curve(product->value.pairing);
    mote_status status = mote_curve_check_pair(curve, p->curve);
    if (status != MOTE_OK) {
        return status;
    }
    if (prepared_size != mote_g2_prepared_size(product->value.pairing) ||
        !is_prepared_for(curve->prime, prepared, prepared_size - curve->prime->size)) {
        return MOTE_ERROR_CURVE_MISMATCH;
    }
    if (!mote_point_is_identity(p)) {
        accumulate(product, p->xy, prepared, prepared_size);
    }
    return MOTE_OK;
}

mote_status mote_product_finish(mote_gt *result, mote_product *product) {
    const mote_pairing *pairing = product->value.pairing;
    if (pairing == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    if (product->has_waiting_pair) {
        uint8_t nothing[1] = {0};
        accumulate(product, nothing, nothing, 0);
    }
    pairing->miller->finish(pairing->twist->family, product->value.bytes);
    *result = product->value;
    MOTE_WIPE(*product);
    return MOTE_OK;
}

mote_status mote_pair(mote_gt *result, const mote_point *p, const mote_g2 *q) {
    mote_product product;
    mote_product_start(&product, q->pairing);
    mote_status status = mote_product_add(&product, p, q);
    if (status != MOTE_OK) {
        return status;
    }
    return mote_product_finish(result, &product);
}
