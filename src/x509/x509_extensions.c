/* Reads a certificate's extensions (RFC 5280, 4.2). Each reader fails its range if need be. */
#include "x509/x509_certificate.h"

/* id-ce, 2.5.29, and the extensions under it that are understood. */
static const MOTE_ROM uint8_t OID_EXTENSIONS[] = {0x55, 0x1d};
enum {
    KEY_USAGE = 15,
    ALTERNATIVE_NAMES = 17,
    BASIC_CONSTRAINTS = 19,
    NAME_CONSTRAINTS = 30,
    EXTENDED_KEY_USAGE = 37
};

/* anyExtendedKeyUsage, 2.5.29.37.0. */
static const MOTE_ROM uint8_t OID_ANY_PURPOSE[] = {0x55, 0x1d, 0x25, 0x00};
/* id-kp, 1.3.6.1.5.5.7.3, and the arcs under it in the order of the purposes' bits. */
static const MOTE_ROM uint8_t OID_PURPOSES[] = {0x2b, 0x06, 0x01, 0x05, 0x05, 0x07, 0x03};
static const MOTE_ROM uint8_t PURPOSE_ARCS[] = {1, 2, 3, 4, 8, 9};

enum { KEY_USAGE_BITS = 9 };

/* Reads a BOOLEAN that is false by default. DER leaves a false one out, but old roots do not. */
static bool take_flag(mote_der_range *range, const uint8_t *der, size_t der_size) {
    if (!mote_der_next_is(range, der, der_size, DER_BOOLEAN)) {
        return false;
    }
    mote_der_range flag;
    mote_der_take(&flag, range, der, der_size, DER_BOOLEAN);
    if (mote_der_size(&flag) != 1 || (der[flag.start] != 0 && der[flag.start] != 0xff)) {
        mote_der_fail(range);
        return false;
    }
    return der[flag.start] != 0;
}

/* 4.2.1.3. Some roots have zero bits at the end, which DER would drop. */
static void read_key_usage(mote_x509_certificate *certificate, mote_der_range *value,
                           const uint8_t *der, size_t der_size) {
    mote_der_range bits;
    mote_der_take(&bits, value, der, der_size, DER_BIT_STRING);
    size_t size = mote_der_size(&bits);
    if (size < 2 || size > 3 || der[bits.start] > 7 ||
        ((uint32_t)der[bits.end - 1] & (((uint32_t)1 << der[bits.start]) - 1)) != 0) {
        mote_der_fail(value);
        return;
    }
    size_t count = 8 * (size - 1) - (size_t)der[bits.start];
    certificate->has_key_usage = true;
    certificate->key_usage = 0;
    for (size_t i = 0; i < KEY_USAGE_BITS; i++) {
        if (i < count) {
            uint32_t byte = der[bits.start + 1 + (i >> 3)];
            certificate->key_usage |= ((byte >> (7 - (i & 7))) & 1) << i;
        }
    }
}

/* 4.2.1.9. */
static void read_basic_constraints(mote_x509_certificate *certificate, mote_der_range *fields,
                                   const uint8_t *der, size_t der_size) {
    certificate->is_ca = take_flag(fields, der, der_size);
    certificate->has_path_length = mote_der_size(fields) > 0;
    if (certificate->has_path_length) {
        certificate->path_length = mote_der_take_number(fields, der, der_size);
    }
}

static bool is_general_name(uint32_t tag) {
    return tag == TAG_DNS || tag == TAG_IP || tag == TAG_EMAIL || tag == TAG_URI ||
           tag == TAG_DIRECTORY_NAME || tag == TAG_REGISTERED_ID || tag == TAG_OTHER_NAME ||
           tag == TAG_X400_ADDRESS || tag == TAG_EDI_PARTY;
}

/* 4.2.1.6. */
static void read_alternative_names(mote_x509_certificate *certificate, mote_der_range *list,
                                   const uint8_t *der, size_t der_size) {
    mote_x509_set_field(&certificate->alternative_names, MOTE_X509_KIND_BYTES, list);
    mote_x509_field name = {0};
    while (mote_der_size(list) > 0) {
        uint32_t tag = mote_x509_take_item(&name, list, der, der_size);
        if (!is_general_name(tag) || !mote_x509_is_well_formed(&name, der, der_size)) {
            mote_der_fail(list);
        }
    }
}

/* 4.2.1.12. */
static void read_purposes(mote_x509_certificate *certificate, mote_der_range *list,
                          const uint8_t *der, size_t der_size) {
    mote_x509_set_field(&certificate->extended_key_usage, MOTE_X509_KIND_BYTES, list);
    certificate->purposes = 0;
    while (mote_der_size(list) > 0) {
        mote_der_range oid;
        mote_der_take_oid(&oid, list, der, der_size);
        uint32_t arc = mote_der_arc_under(&oid, der, OID_PURPOSES, sizeof OID_PURPOSES);
        for (size_t i = 0; i < sizeof PURPOSE_ARCS; i++) {
            if (arc == PURPOSE_ARCS[i]) {
                certificate->purposes |= (uint32_t)1 << i;
            }
        }
        if (mote_der_equals(&oid, der, OID_ANY_PURPOSE, sizeof OID_ANY_PURPOSE)) {
            certificate->purposes |= X509_IMPLIED_PURPOSES;
        }
    }
}

/* Reads an extension that is understood. */
static void read_value(mote_x509_certificate *certificate, mote_der_range *value, uint32_t arc,
                       const uint8_t *der, size_t der_size) {
    if (arc == KEY_USAGE) {
        read_key_usage(certificate, value, der, der_size);
        return;
    }
    mote_der_range contents;
    mote_der_take(&contents, value, der, der_size, DER_SEQUENCE);
    if (arc == BASIC_CONSTRAINTS) {
        read_basic_constraints(certificate, &contents, der, der_size);
    } else if (mote_der_size(&contents) == 0) {
        /* An empty list would pass for an absent one. */
        mote_der_fail(&contents);
    } else if (arc == ALTERNATIVE_NAMES) {
        read_alternative_names(certificate, &contents, der, der_size);
    } else if (arc == EXTENDED_KEY_USAGE) {
        read_purposes(certificate, &contents, der, der_size);
    } else {
        /* These are looked into only when they are applied. */
        mote_x509_set_field(&certificate->name_constraints, MOTE_X509_KIND_BYTES, &contents);
        contents.start = contents.end;
    }
    mote_der_leave(value, &contents);
}

mote_status mote_x509_read_extensions(mote_x509_certificate *certificate, mote_der_range *list,
                                      const uint8_t *der, size_t der_size) {
    certificate->key_usage = MOTE_X509_USAGE_ALL;
    certificate->purposes = X509_IMPLIED_PURPOSES;
    uint32_t seen = 0;
    while (mote_der_size(list) > 0) {
        mote_der_range extension;
        mote_der_range oid;
        mote_der_range value;
        mote_der_take(&extension, list, der, der_size, DER_SEQUENCE);
        mote_der_take_oid(&oid, &extension, der, der_size);
        bool is_critical = take_flag(&extension, der, der_size);
        mote_der_take(&value, &extension, der, der_size, DER_OCTET_STRING);
        mote_der_leave(list, &extension);

        uint32_t arc = mote_der_arc_under(&oid, der, OID_EXTENSIONS, sizeof OID_EXTENSIONS);
        if (arc == KEY_USAGE || arc == ALTERNATIVE_NAMES || arc == BASIC_CONSTRAINTS ||
            arc == NAME_CONSTRAINTS || arc == EXTENDED_KEY_USAGE) {
            uint32_t bit = (uint32_t)1 << (arc - KEY_USAGE);
            if ((seen & bit) != 0) {
                return MOTE_ERROR_INVALID_EXTENSION;
            }
            seen |= bit;
            read_value(certificate, &value, arc, der, der_size);
            mote_der_leave(list, &value);
        } else if (is_critical) {
            certificate->has_unknown_critical_extension = true;
        }
    }
    return list->has_failed ? MOTE_ERROR_INVALID_EXTENSION : MOTE_OK;
}
