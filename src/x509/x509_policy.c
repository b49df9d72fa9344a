/* The checks of RFC 5280, 6.1, that need only one certificate. */
#include "x509/x509_policy.h"

#include "x509/x509_certificate.h"

/* For each purpose, the key usage bits of which it needs one (4.2.1.12). 0x01 is for signatures,
 * 0x02 for content commitment, 0x04 for key encipherment and 0x10 for key agreement. */
static const MOTE_ROM uint8_t USAGE_OF_PURPOSE[] = {0x15, 0x11, 0x01, 0x17, 0x03, 0x03};

mote_status mote_x509_check_options(const mote_x509_options *options) {
    /* An unset clock reads 0, and a failed call for the time gives -1. */
    if (!options->has_no_clock && options->time <= 0) {
        return MOTE_ERROR_NO_TIME;
    }
    if ((options->has_no_clock && options->time != 0) ||
        options->purposes > MOTE_X509_PURPOSE_ALL || options->key_usage > MOTE_X509_USAGE_ALL) {
        return MOTE_ERROR_INVALID_PARAMETER;
    }
    return MOTE_OK;
}

static mote_status check_any(const mote_x509_options *options,
                             const mote_x509_certificate *certificate, bool is_leaf) {
    if (certificate->has_unknown_critical_extension) {
        return MOTE_ERROR_UNKNOWN_CRITICAL_EXTENSION;
    }
    if (!options->has_no_clock && options->time < certificate->not_before) {
        return is_leaf ? MOTE_ERROR_NOT_YET_VALID : MOTE_ERROR_ISSUER_NOT_YET_VALID;
    }
    if (!options->has_no_clock && options->time > certificate->not_after) {
        return is_leaf ? MOTE_ERROR_EXPIRED : MOTE_ERROR_ISSUER_EXPIRED;
    }
    uint32_t allowed = certificate->purposes;
    if (!is_leaf) {
        /* Any authority may name a responder, and an unrestricted one a time-stamping service. */
        bool is_unrestricted = (allowed & X509_IMPLIED_PURPOSES) == X509_IMPLIED_PURPOSES;
        allowed =
            is_unrestricted ? MOTE_X509_PURPOSE_ALL : allowed | MOTE_X509_PURPOSE_OCSP_SIGNING;
    }
    return (options->purposes & ~allowed) == 0 ? MOTE_OK : MOTE_ERROR_WRONG_PURPOSE;
}

mote_status mote_x509_check_leaf(const mote_x509_options *options, const uint8_t *der,
                                 size_t der_size) {
    mote_x509_certificate leaf = {0};
    mote_status status = mote_x509_parse(&leaf, der, der_size);
    if (status == MOTE_OK) {
        status = check_any(options, &leaf, true);
    }
    if (status != MOTE_OK) {
        return status;
    }
    for (size_t i = 0; i < sizeof USAGE_OF_PURPOSE; i++) {
        if (((options->purposes >> i) & 1) == 1 && (leaf.key_usage & USAGE_OF_PURPOSE[i]) == 0) {
            return MOTE_ERROR_WRONG_KEY_USAGE;
        }
    }
    return (options->key_usage & ~leaf.key_usage) == 0 ? MOTE_OK : MOTE_ERROR_WRONG_KEY_USAGE;
}

/* A root is held to what it says, as an intermediate is. Before version 3 it could say nothing,
 * so one that issued itself is taken for an authority. A pinned leaf is not. */
mote_status mote_x509_check_issuer(const mote_x509_options *options,
                                   const mote_x509_certificate *issuer, bool is_own_root,
                                   uint32_t intermediates_below) {
    if (!issuer->is_ca && !(is_own_root && issuer->version < 3)) {
        return MOTE_ERROR_ISSUER_NOT_CA;
    }
    if ((issuer->key_usage & MOTE_X509_USAGE_CERTIFICATE_SIGNING) == 0) {
        return MOTE_ERROR_ISSUER_KEY_USAGE;
    }
    if (issuer->has_path_length && intermediates_below > issuer->path_length) {
        return MOTE_ERROR_PATH_LENGTH_EXCEEDED;
    }
    return check_any(options, issuer, false);
}
