/* What the parts of M-Pin share. The letters are those of docs/mpin.md. */
#ifndef MOTE_MPIN_SHARED_H
#define MOTE_MPIN_SHARED_H

#include "hash/descriptor.h"
#include "mote/mpin_server.h"
#include "pairing/descriptor.h"

enum { MOTE_MPIN_PIN_BITS = 14, MOTE_MPIN_DATE_BITS = 16 };

/* How far a server's login has come. A wiped one is unused. */
enum { MOTE_LOGIN_UNUSED, MOTE_LOGIN_CHALLENGED, MOTE_LOGIN_FAILED, MOTE_LOGIN_ACCEPTED };

void mote_mpin_finish_hash(uint8_t *fitted, size_t fitted_size, mote_hash_context *context);
void mote_mpin_finish_scalar(mote_scalar *scalar, const mote_curve *curve,
                             mote_hash_context *context);
void mote_mpin_date_point_vartime(mote_point *point, const mote_mpin_identity *identity,
                                  uint32_t date);
void mote_mpin_base_point_vartime(mote_point *point, const mote_mpin_identity *identity,
                                  uint32_t date);

mote_status mote_mpin_read_scalar(mote_scalar *scalar, const mote_curve *curve,
                                  const uint8_t *bytes, size_t bytes_size);
void mote_mpin_write_scalar(uint8_t *bytes, const mote_scalar *scalar);
mote_status mote_mpin_write_point(uint8_t *bytes, size_t bytes_size, const mote_point *point);
void mote_mpin_hash_point(mote_hash_context *context, const mote_point *point);
void mote_mpin_multiple(mote_point *r, const mote_point *point, const mote_scalar *scalar);
void mote_mpin_add(mote_point *r, const mote_point *point);

mote_status mote_mpin_read_token(mote_point *point, const mote_mpin_identity *identity,
                                 const uint8_t *token, size_t token_size, uint32_t pin);

mote_status mote_mpin_derive_challenge(mote_scalar *challenge, const mote_mpin_identity *identity,
                                       uint32_t time, const uint8_t *commitment,
                                       size_t commitment_size, const uint8_t *message,
                                       size_t message_size);
void mote_mpin_start_transcript(mote_hash_context *transcript, const mote_mpin_identity *identity,
                                const uint8_t *commitment, size_t commitment_size);
void mote_mpin_hash_answer(mote_hash_context *transcript, const uint8_t *proof, size_t proof_size,
                           const mote_scalar *challenge);
mote_status mote_mpin_derive_session(mote_mpin_session *session, const mote_mpin_identity *identity,
                                     const mote_point *p, const mote_g2 *q,
                                     const mote_point *shared, const uint8_t *transcript_hash);

mote_status mote_mpin_reserve_attempt(const mote_mpin_store *store, const mote_mpin_server *server,
                                      const mote_mpin_login *login, bool is_one_pass, uint32_t now);
mote_status mote_mpin_return_attempt(const mote_mpin_store *store,
                                     const mote_mpin_identity *identity);
mote_status mote_mpin_login_value(mote_gt *value, const mote_mpin_login *login,
                                  const mote_mpin_server *server);

#endif
