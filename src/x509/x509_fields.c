/* Steps through the attributes of names, and through lists. */
#include "x509/x509_certificate.h"

void mote_x509_set_field(mote_x509_field *field, mote_x509_kind kind, const mote_der_range *range) {
    field->kind = kind;
    field->start = range->start;
    field->size = mote_der_size(range);
}

/* Covers a field that came from the user, or fails if it is outside the buffer. */
void mote_x509_open_field(mote_der_range *range, const mote_x509_field *field, size_t der_size) {
    mote_der_fail(range);
    if (field->start <= der_size && field->size <= der_size - field->start) {
        mote_der_start(range, field->start + field->size);
        range->start = field->start;
    }
}

/* Moves past a field that was read from this range. A zeroed field is before the first. */
static void resume_after(mote_der_range *range, const mote_x509_field *field) {
    mote_der_range done;
    mote_x509_open_field(&done, field, range->end);
    if (done.has_failed) {
        mote_der_fail(range);
    } else if (done.end > range->start) {
        range->start = done.end;
    }
}

/* Gives a name's sets of attributes (RFC 5280, 4.1.2.4). */
static void open_name(mote_der_range *sets, const mote_x509_field *name, const uint8_t *der,
                      size_t der_size) {
    mote_der_range whole;
    mote_x509_open_field(&whole, name, der_size);
    mote_der_take(sets, &whole, der, der_size, DER_SEQUENCE);
    mote_der_leave(sets, &whole);
}

bool mote_x509_next_attribute(mote_x509_attribute *attribute, const mote_x509_field *name,
                              const uint8_t *der, size_t der_size) {
    mote_der_range sets;
    mote_der_range set;
    open_name(&sets, name, der, der_size);
    resume_after(&sets, &attribute->value);
    if (sets.start < attribute->set_end && attribute->set_end <= sets.end) {
        set = sets;
        set.end = attribute->set_end;
    } else {
        mote_der_take(&set, &sets, der, der_size, DER_SET);
    }
    mote_der_range pair;
    mote_der_range oid;
    mote_der_range value;
    mote_der_take(&pair, &set, der, der_size, DER_SEQUENCE);
    mote_der_take_oid(&oid, &pair, der, der_size);
    mote_der_take_any(&value, &pair, der, der_size);
    if (!mote_der_is_done(&pair)) {
        return false;
    }
    value.start = oid.end;
    mote_x509_set_field(&attribute->oid, MOTE_X509_KIND_OID, &oid);
    mote_x509_set_field(&attribute->value, MOTE_X509_KIND_STRING, &value);
    attribute->set_end = set.end;
    return true;
}

/* Whether the field is a well-formed name, which may be empty. */
static bool is_name(const mote_x509_field *name, const uint8_t *der, size_t der_size) {
    mote_x509_attribute attribute = {0};
    bool has_next = true;
    while (has_next) {
        has_next = mote_x509_next_attribute(&attribute, name, der, der_size);
    }
    mote_der_range sets;
    open_name(&sets, name, der, der_size);
    resume_after(&sets, &attribute.value);
    return mote_der_is_done(&sets);
}

/* Whether the field is in the buffer, and holds what its kind says. */
bool mote_x509_is_well_formed(const mote_x509_field *field, const uint8_t *der, size_t der_size) {
    mote_der_range range;
    mote_x509_open_field(&range, field, der_size);
    if (field->kind == MOTE_X509_KIND_NAME) {
        return is_name(field, der, der_size);
    }
    if (field->kind == MOTE_X509_KIND_OID) {
        return mote_der_is_oid(&range, der);
    }
    return !range.has_failed && (field->kind != MOTE_X509_KIND_IP || field->size == IPV4_SIZE ||
                                 field->size == IPV6_SIZE);
}

static mote_x509_kind kind_of(uint32_t tag) {
    if (tag == TAG_DNS) {
        return MOTE_X509_KIND_DNS;
    }
    if (tag == TAG_IP) {
        return MOTE_X509_KIND_IP;
    }
    if (tag == TAG_EMAIL) {
        return MOTE_X509_KIND_EMAIL;
    }
    if (tag == TAG_URI) {
        return MOTE_X509_KIND_URI;
    }
    if (tag == TAG_DIRECTORY_NAME) {
        return MOTE_X509_KIND_NAME;
    }
    return tag == TAG_REGISTERED_ID || tag == DER_OID ? MOTE_X509_KIND_OID : MOTE_X509_KIND_BYTES;
}

/* Steps over a GeneralName or an object identifier, and gives its tag. */
uint32_t mote_x509_take_item(mote_x509_field *item, mote_der_range *list, const uint8_t *der,
                             size_t der_size) {
    size_t start = list->start;
    mote_der_range contents;
    uint32_t tag = mote_der_take_any(&contents, list, der, der_size);
    if (!list->has_failed) {
        mote_x509_kind kind = kind_of(tag);
        if (kind == MOTE_X509_KIND_BYTES) {
            contents.start = start;
        }
        mote_x509_set_field(item, kind, &contents);
    }
    return tag;
}

bool mote_x509_next_item(mote_x509_field *item, const mote_x509_field *list, const uint8_t *der,
                         size_t der_size) {
    mote_der_range rest;
    mote_x509_open_field(&rest, list, der_size);
    resume_after(&rest, item);
    mote_x509_take_item(item, &rest, der, der_size);
    return !rest.has_failed;
}
