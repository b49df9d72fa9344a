/* Writes a certificate's fields as text. */
#include "x509/x509_text.h"

/* The attributes that have names, spelt as OpenSSL spells them. */
static const MOTE_ROM uint8_t ATTRIBUTE_NAMES[] =
    "2.5.4.3=CN 2.5.4.6=C 2.5.4.10=O 2.5.4.11=OU 2.5.4.7=L 2.5.4.8=ST 2.5.4.4=SN "
    "2.5.4.5=serialNumber 2.5.4.9=street 2.5.4.12=title 2.5.4.13=description "
    "2.5.4.15=businessCategory 2.5.4.17=postalCode 2.5.4.41=name 2.5.4.42=GN 2.5.4.43=initials "
    "2.5.4.44=generationQualifier 2.5.4.46=dnQualifier 2.5.4.65=pseudonym "
    "2.5.4.97=organizationIdentifier 1.2.840.113549.1.9.1=emailAddress "
    "1.2.840.113549.1.9.2=unstructuredName 0.9.2342.19200300.100.1.1=UID "
    "0.9.2342.19200300.100.1.25=DC 1.3.6.1.4.1.311.60.2.1.1=jurisdictionL "
    "1.3.6.1.4.1.311.60.2.1.2=jurisdictionST 1.3.6.1.4.1.311.60.2.1.3=jurisdictionC ";

enum { LONGEST_NAMED_OID = 26 };

/* The offset of an attribute's name in the table, or 0 if it has none. */
static size_t find_attribute(const uint8_t *oid, size_t oid_size) {
    uint8_t dotted[LONGEST_NAMED_OID + 1] = {0};
    size_t size = mote_x509_put_oid(dotted, LONGEST_NAMED_OID, 0, oid, oid_size);
    size_t matched = 0;
    bool is_matching = true;
    for (size_t i = 0; i < sizeof ATTRIBUTE_NAMES - 1; i++) {
        uint32_t letter = ATTRIBUTE_NAMES[i];
        if (letter == '=' && is_matching && matched == size) {
            return i + 1;
        }
        is_matching = letter == ' ' || (is_matching && letter == dotted[matched]);
        matched = is_matching && letter != ' ' ? matched + 1 : 0;
    }
    return 0;
}

/* RFC 4514, 2.3 and 2.4. */
static size_t put_attribute(uint8_t *text, size_t text_size, size_t at,
                            const mote_x509_attribute *attribute, const uint8_t *der) {
    size_t start = attribute->value.start;
    size_t name = find_attribute(&der[attribute->oid.start], attribute->oid.size);
    size_t next = at;
    if (name == 0) {
        next = mote_x509_put_oid(text, text_size, next, &der[attribute->oid.start],
                                 attribute->oid.size);
        next = mote_x509_put(text, text_size, next, '=');
        return mote_x509_put_der(text, text_size, next, &der[start], attribute->value.size);
    }
    while (ATTRIBUTE_NAMES[name] != ' ') {
        next = mote_x509_put(text, text_size, next, ATTRIBUTE_NAMES[name]);
        name++;
    }
    next = mote_x509_put(text, text_size, next, '=');
    return mote_x509_put_value(text, text_size, next, &der[start], attribute->value.size, true);
}

/* RFC 4514, 2.1, puts the last attribute first, so this writes from the end of the text. That has
 * either no room or exactly enough. */
static size_t put_name(uint8_t *text, size_t text_size, const mote_x509_field *name,
                       const uint8_t *der, size_t der_size) {
    size_t size = 0;
    size_t set_end = 0;
    mote_x509_attribute attribute = {0};
    bool has_next = mote_x509_next_attribute(&attribute, name, der, der_size);
    while (has_next) {
        bool needs_separator = size > 0;
        size_t length = put_attribute(text, 0, 0, &attribute, der);
        size += needs_separator ? length + 1 : length;
        if (text_size > 0) {
            size_t end = put_attribute(text, text_size, text_size - size, &attribute, der);
            if (needs_separator) {
                text[end] = (uint8_t)(attribute.set_end == set_end ? '+' : ',');
            }
        }
        set_end = attribute.set_end;
        has_next = mote_x509_next_attribute(&attribute, name, der, der_size);
    }
    return size;
}

/* Writes a name that should be printable ASCII with no space, and escapes whatever else it has. */
static size_t put_ascii(uint8_t *text, size_t text_size, const uint8_t *name, size_t name_size) {
    size_t next = 0;
    for (size_t i = 0; i < name_size; i++) {
        if (name[i] > ' ' && name[i] <= '~' && name[i] != '\\') {
            next = mote_x509_put(text, text_size, next, name[i]);
        } else {
            next = mote_x509_put_escape(text, text_size, next, name[i]);
        }
    }
    return next;
}

static size_t put_field(uint8_t *text, size_t text_size, const mote_x509_field *field,
                        const uint8_t *der, size_t der_size) {
    if (field->kind == MOTE_X509_KIND_NAME) {
        return put_name(text, text_size, field, der, der_size);
    }
    if (field->kind == MOTE_X509_KIND_STRING) {
        return mote_x509_put_value(text, text_size, 0, &der[field->start], field->size, false);
    }
    if (field->kind == MOTE_X509_KIND_OID) {
        return mote_x509_put_oid(text, text_size, 0, &der[field->start], field->size);
    }
    if (field->kind == MOTE_X509_KIND_IP) {
        return mote_x509_put_ip(text, text_size, &der[field->start], field->size);
    }
    if (field->kind == MOTE_X509_KIND_BYTES) {
        return mote_x509_put_hex(text, text_size, 0, &der[field->start], field->size);
    }
    return put_ascii(text, text_size, &der[field->start], field->size);
}

mote_status mote_x509_text(uint8_t *text, size_t text_size, size_t *written,
                           const mote_x509_field *field, const uint8_t *der, size_t der_size) {
    /* The field may be another certificate's. */
    if (!mote_x509_is_well_formed(field, der, der_size)) {
        return MOTE_ERROR_INVALID_PARAMETER;
    }
#if SIZE_MAX <= 0xffff
    /* The text's length would wrap. */
    if (field->size > SIZE_MAX / MOTE_X509_TEXT_EXPANSION) {
        return MOTE_ERROR_TOO_LONG;
    }
#endif
    size_t size = 0;
    if (field->size > 0) {
        size = put_field(text, 0, field, der, der_size);
    }
    if (size > text_size) {
        return MOTE_ERROR_BUFFER_TOO_SMALL;
    }
    if (size > 0) {
        put_field(text, size, field, der, der_size);
    }
    *written = size;
    return MOTE_OK;
}
