/* Finding a hash by its name. */
#include "base/names.h"
#include "hash/descriptor.h"

enum { SHA2_NAME_SIZE = 6 };

static const MOTE_ROM char SHA256_NAME[] = "sha256";
static const MOTE_ROM char SHA384_NAME[] = "sha384";
static const MOTE_ROM char SHA512_NAME[] = "sha512";

const mote_hash *mote_hash_by_name(const char *name, size_t name_size) {
    if (mote_name_matches(SHA256_NAME, SHA2_NAME_SIZE, name, name_size)) {
        return &mote_sha256;
    }
    if (mote_name_matches(SHA384_NAME, SHA2_NAME_SIZE, name, name_size)) {
        return &mote_sha384;
    }
    if (mote_name_matches(SHA512_NAME, SHA2_NAME_SIZE, name, name_size)) {
        return &mote_sha512;
    }
    return NULL;
}
