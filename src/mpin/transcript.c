/* What M-Pin hashes of an exchange. Points are hashed as they were sent. */
#include "mpin/shared.h"

/* The y of a one-pass proof. */
mote_status mote_mpin_derive_challenge(mote_scalar *challenge, const mote_mpin_identity *identity,
                                       uint32_t time, const uint8_t *commitment,
                                       size_t commitment_size, const uint8_t *message,
                                       size_t message_size) {
    /* Apache leaves a time of zero out of the hash. */
    if (time == 0) {
        return MOTE_ERROR_STALE_TIME;
    }
    const mote_curve *curve = identity->point.curve;
    uint8_t stamp[4];
    mote_hash_context context;
    mote_store_be32(stamp, time);
    mote_hash_start(&context, identity->hash);
    mote_hash_update(&context, stamp, sizeof stamp);
    mote_hash_update(&context, commitment, commitment_size);
    mote_hash_update(&context, message, message_size);
    mote_mpin_finish_scalar(challenge, curve, &context);
    bool is_valid = mote_residue_is_unit(challenge->bytes, curve->order) == 1;
    return is_valid ? MOTE_OK : MOTE_ERROR_INVALID_SCALAR;
}

/* M-Pin Full's transcript is I, C, V, y, Z and W. This takes the first two. */
void mote_mpin_start_transcript(mote_hash_context *transcript, const mote_mpin_identity *identity,
                                const uint8_t *commitment, size_t commitment_size) {
    mote_hash_start(transcript, identity->hash);
    mote_hash_update(transcript, identity->digest, identity->point.curve->prime->size);
    mote_hash_update(transcript, commitment, commitment_size);
}

/* Takes V and y. */
void mote_mpin_hash_answer(mote_hash_context *transcript, const uint8_t *proof, size_t proof_size,
                           const mote_scalar *challenge) {
    uint8_t bytes[MOTE_MAX_FIELD_SIZE];
    mote_mpin_write_scalar(bytes, challenge);
    mote_hash_update(transcript, proof, proof_size);
    mote_hash_update(transcript, bytes, challenge->curve->prime->size);
}
