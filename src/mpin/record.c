/* What an M-Pin server remembers of an identity, and its changes by compare and swap.
 *
 * A record is big-endian words of four bytes: a version, which is 0; the attempts that have failed
 * or are in progress; the latest time of a proof that has been forgotten; and then slots, each the
 * time of a one-pass proof and the last 12 bytes of its y. */
#include "base/bytes.h"
#include "mpin/shared.h"

enum { ATTEMPTS = 4, FORGOTTEN = 8, FIRST_SLOT = 12, SLOT_SIZE = 16, MARK_SIZE = 12 };

/* Each conflict is another login's progress, so this many in a row mean a broken store. */
enum { MAX_CONFLICTS = 1000 };

static mote_status load(uint8_t *record, const mote_mpin_store *store,
                        const mote_mpin_identity *identity) {
    mote_status status = store->load(store->context, record, MOTE_MPIN_RECORD_SIZE,
                                     identity->digest, identity->point.curve->prime->size);
    return status == MOTE_OK && mote_load_be32(record) != 0 ? MOTE_ERROR_STORE_UNAVAILABLE : status;
}

static mote_status replace(const mote_mpin_store *store, const mote_mpin_identity *identity,
                           const uint8_t *expected, const uint8_t *record) {
    return store->replace(store->context, identity->digest, identity->point.curve->prime->size,
                          expected, MOTE_MPIN_RECORD_SIZE, record, MOTE_MPIN_RECORD_SIZE);
}

/* Notes a one-pass proof in the oldest slot. A proof as old as a forgotten one is refused, so a
 * clock that goes back lets no replay in. */
static mote_status remember_proof(uint8_t *record, const mote_mpin_login *login, uint32_t window,
                                  uint32_t now) {
    size_t mark = login->challenge.curve->order->size - MARK_SIZE;
    size_t oldest = FIRST_SLOT;
    for (size_t slot = FIRST_SLOT; slot < MOTE_MPIN_RECORD_SIZE; slot += SLOT_SIZE) {
        if (mote_bytes_equal(&record[slot + 4], &login->challenge.bytes[mark], MARK_SIZE) == 1) {
            return MOTE_ERROR_REPLAY;
        }
        if (mote_load_be32(&record[slot]) < mote_load_be32(&record[oldest])) {
            oldest = slot;
        }
    }
    uint32_t forgotten = mote_load_be32(&record[FORGOTTEN]);
    uint32_t evicted = mote_load_be32(&record[oldest]);
    if (login->time <= forgotten) {
        return MOTE_ERROR_STALE_TIME;
    }
    if (evicted != 0 && (evicted > now || now - evicted <= window)) {
        return MOTE_ERROR_STORE_UNAVAILABLE;
    }
    mote_store_be32(&record[FORGOTTEN], evicted > forgotten ? evicted : forgotten);
    mote_store_be32(&record[oldest], login->time);
    mote_copy(&record[oldest + 4], &login->challenge.bytes[mark], MARK_SIZE);
    return MOTE_OK;
}

/* Charges an attempt before its proof is looked at, so that guesses made at once all count. */
mote_status mote_mpin_reserve_attempt(const mote_mpin_store *store, const mote_mpin_server *server,
                                      const mote_mpin_login *login, bool is_one_pass,
                                      uint32_t now) {
    uint8_t expected[MOTE_MPIN_RECORD_SIZE] = {0};
    uint8_t record[MOTE_MPIN_RECORD_SIZE];
    for (size_t i = 0; i < MAX_CONFLICTS; i++) {
        mote_status status = load(expected, store, &login->identity);
        mote_copy(record, expected, sizeof record);
        uint32_t attempts = mote_load_be32(&record[ATTEMPTS]);
        if (status == MOTE_OK && attempts >= server->max_failures) {
            status = MOTE_ERROR_LOCKED;
        }
        if (status == MOTE_OK && is_one_pass) {
            status = remember_proof(record, login, server->window, now);
        }
        if (status == MOTE_OK) {
            mote_store_be32(&record[ATTEMPTS], attempts + 1);
            status = replace(store, &login->identity, expected, record);
        }
        if (status != MOTE_ERROR_STORE_CONFLICT) {
            return status;
        }
    }
    return MOTE_ERROR_STORE_UNAVAILABLE;
}

/* Takes back one attempt, or all of them. */
static mote_status forgive(const mote_mpin_store *store, const mote_mpin_identity *identity,
                           bool forgives_all) {
    uint8_t expected[MOTE_MPIN_RECORD_SIZE] = {0};
    uint8_t record[MOTE_MPIN_RECORD_SIZE];
    for (size_t i = 0; i < MAX_CONFLICTS; i++) {
        mote_status status = load(expected, store, identity);
        uint32_t attempts = mote_load_be32(&expected[ATTEMPTS]);
        if (status == MOTE_OK && attempts > 0) {
            mote_copy(record, expected, sizeof record);
            mote_store_be32(&record[ATTEMPTS], forgives_all ? 0 : attempts - 1);
            status = replace(store, identity, expected, record);
        }
        if (status != MOTE_ERROR_STORE_CONFLICT) {
            return status;
        }
    }
    return MOTE_ERROR_STORE_UNAVAILABLE;
}

mote_status mote_mpin_return_attempt(const mote_mpin_store *store,
                                     const mote_mpin_identity *identity) {
    return forgive(store, identity, false);
}

mote_status mote_mpin_unlock(const mote_mpin_store *store, const mote_mpin_identity *identity) {
    if (identity->pairing == NULL) {
        return MOTE_ERROR_INVALID_STATE;
    }
    return forgive(store, identity, true);
}
