/* M-Pin from enrolment to a session key: the second program of the AMCL paper, on BLS12-381.
 * Every array here is a message or a stored value of one of the four parties. */
#include <mote/mote.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NUMBER = 48, POINT = 1 + 2 * NUMBER, SERVER_SECRET = 4 * NUMBER, PIN = 1234 };

static const mote_pairing *const pairing = &mote_pairing_bls12_381;
static const mote_random *const entropy = &mote_system_random;
static const uint8_t name[] = "alice@example.org";

static mote_mpin_identity alice;
static mote_mpin_server server;
static uint8_t token[POINT];
static uint8_t permit[POINT];
static uint32_t now;

static void check(mote_status status) {
    if (status != MOTE_OK) {
        fprintf(stderr, "failed: %s\n", mote_status_message(status));
        exit(EXIT_FAILURE);
    }
}

static void expect(mote_status status, mote_status expected, const char *step) {
    printf("  %-36s%s\n", step, mote_status_name(status));
    if (status != expected) {
        exit(EXIT_FAILURE);
    }
}

/* A store of one identity, for one thread. A real one is a table in a database. */
static uint8_t enrolled[NUMBER];
static uint8_t stored[MOTE_MPIN_RECORD_SIZE];

static mote_status load(void *context, uint8_t *record, size_t record_size, const uint8_t *key,
                        size_t key_size) {
    if (!mote_equal(key, key_size, enrolled, NUMBER)) {
        return MOTE_ERROR_UNKNOWN_IDENTITY;
    }
    memcpy(record, context, record_size);
    return MOTE_OK;
}

static mote_status replace(void *context, const uint8_t *key, size_t key_size,
                           const uint8_t *expected, size_t expected_size, const uint8_t *record,
                           size_t record_size) {
    if (!mote_equal(key, key_size, enrolled, NUMBER) ||
        memcmp(context, expected, expected_size) != 0) {
        return MOTE_ERROR_STORE_CONFLICT;
    }
    memcpy(context, record, record_size);
    return MOTE_OK;
}

static const mote_mpin_store store = {load, replace, stored};

typedef struct {
    uint8_t server_secret[SERVER_SECRET];
    uint8_t client_secret[POINT];
    uint8_t permit[POINT];
} issued;

static void run_authority(issued *parts) {
    uint8_t share[NUMBER];
    check(mote_mpin_generate_share(share, NUMBER, pairing, entropy));
    check(
        mote_mpin_issue_server_secret(parts->server_secret, SERVER_SECRET, pairing, share, NUMBER));
    check(mote_mpin_issue_client_secret(parts->client_secret, POINT, &alice, share, NUMBER));
    check(mote_mpin_issue_permit(parts->permit, POINT, &alice, mote_mpin_date(now), share, NUMBER));
    MOTE_WIPE(share);
}

static void enrol(void) {
    issued sum;
    issued other;
    run_authority(&sum);
    run_authority(&other);
    check(mote_mpin_combine(sum.server_secret, SERVER_SECRET, pairing, other.server_secret,
                            SERVER_SECRET));
    check(mote_mpin_combine(sum.client_secret, POINT, pairing, other.client_secret, POINT));
    check(mote_mpin_combine(sum.permit, POINT, pairing, other.permit, POINT));
    memcpy(permit, sum.permit, POINT);
    check(mote_mpin_server_start(&server, pairing, sum.server_secret, SERVER_SECRET, true));
    check(mote_mpin_identity_hash(enrolled, NUMBER, &alice));

    uint8_t first_token[POINT];
    expect(mote_mpin_extract_pin(first_token, POINT, &alice, sum.client_secret, POINT, 1111),
           MOTE_OK, "make a token from two authorities");
    expect(mote_mpin_change_pin(token, POINT, &alice, first_token, POINT, 1111, PIN), MOTE_OK,
           "change its PIN");
    MOTE_WIPE(sum);
    MOTE_WIPE(other);
    MOTE_WIPE(first_token);
}

static void start(mote_mpin_client *client, uint8_t commitment[POINT], uint32_t pin) {
    check(mote_mpin_client_start(client, &alice, token, POINT, pin, permit, POINT,
                                 mote_mpin_date(now), entropy));
    check(mote_mpin_client_commitment(commitment, POINT, client));
}

static mote_status three_passes(mote_mpin_client *client, mote_mpin_login *login,
                                const uint8_t commitment[POINT]) {
    uint8_t challenge[NUMBER];
    uint8_t proof[POINT];
    check(mote_mpin_server_challenge(challenge, NUMBER, login, &server, &alice, commitment, POINT,
                                     now, entropy));
    check(mote_mpin_client_respond(proof, POINT, client, challenge, NUMBER));
    return mote_mpin_server_check(login, &server, &store, proof, POINT, now);
}

static void confirm(uint8_t keys[2][MOTE_MPIN_KEY_SIZE], mote_mpin_session *own,
                    const mote_mpin_session *peer, const char *step) {
    uint8_t tag[MOTE_MPIN_TAG_SIZE];
    check(mote_mpin_session_tag(tag, sizeof tag, peer));
    expect(mote_mpin_session_confirm(keys[0], MOTE_MPIN_KEY_SIZE, keys[1], MOTE_MPIN_KEY_SIZE, own,
                                     tag, sizeof tag),
           MOTE_OK, step);
}

static void log_in_and_agree_on_keys(void) {
    mote_mpin_client client;
    mote_mpin_login login;
    uint8_t commitment[POINT];
    uint8_t offer[POINT];
    start(&client, commitment, PIN);
    check(mote_mpin_client_offer(offer, POINT, &client, entropy));
    expect(three_passes(&client, &login, commitment), MOTE_OK, "log in, in three passes");

    mote_mpin_session sessions[2];
    uint8_t reply[POINT];
    uint8_t keys[2][2][MOTE_MPIN_KEY_SIZE];
    check(
        mote_mpin_server_agree(reply, POINT, &sessions[1], &login, &server, offer, POINT, entropy));
    check(mote_mpin_client_agree(&sessions[0], &client, reply, POINT));
    confirm(keys[0], &sessions[0], &sessions[1], "confirm the keys at the client");
    confirm(keys[1], &sessions[1], &sessions[0], "confirm the keys at the server");
    MOTE_WIPE(sessions);
    MOTE_WIPE(keys);
}

static void sign_and_replay(void) {
    static const uint8_t message[] = "door.example: open";
    mote_mpin_client client;
    mote_mpin_login login;
    uint8_t commitment[POINT];
    uint8_t proof[POINT];
    start(&client, commitment, PIN);
    check(mote_mpin_client_sign(proof, POINT, &client, now, message, sizeof message - 1));
    for (int i = 0; i < 2; i++) {
        expect(mote_mpin_server_verify(&login, &server, &store, &alice, commitment, POINT, proof,
                                       POINT, now, message, sizeof message - 1, now),
               i == 0 ? MOTE_OK : MOTE_ERROR_REPLAY,
               i == 0 ? "sign a message, in one pass" : "send it again");
    }
}

static void guess(uint32_t pin, mote_status expected, const char *step) {
    mote_mpin_client client;
    mote_mpin_login login;
    uint8_t commitment[POINT];
    uint8_t u[POINT];
    start(&client, commitment, pin);
    check(mote_mpin_client_pin_commitment(u, POINT, &client));
    expect(three_passes(&client, &login, commitment), expected, step);
    if (expected == MOTE_ERROR_LOGIN_FAILED) {
        int32_t difference = 0;
        check(mote_mpin_server_pin_error(&difference, &login, &server, u, POINT));
        printf("  %-36s%ld\n", "the server finds it off by", (long)difference);
    }
}

int main(void) {
    puts("M-Pin");
    now = (uint32_t)time(NULL);
    check(mote_mpin_identify_vartime(&alice, pairing, &mote_sha256, name, sizeof name - 1));
    enrol();
    log_in_and_agree_on_keys();
    sign_and_replay();
    guess(1243, MOTE_ERROR_LOGIN_FAILED, "log in with PIN 1243");
    guess(0, MOTE_ERROR_LOGIN_FAILED, "log in with PIN 0000");
    guess(9999, MOTE_ERROR_LOGIN_FAILED, "log in with PIN 9999");
    guess(PIN, MOTE_ERROR_LOCKED, "log in with the right PIN");
    check(mote_mpin_unlock(&store, &alice));
    guess(PIN, MOTE_OK, "and again, once unlocked");
    MOTE_WIPE(server);
    return EXIT_SUCCESS;
}
