/* Reads a certificate's dates (RFC 5280, 4.1.2.5), with no division. */
#include "x509/x509_certificate.h"

enum { TAG_UTC_TIME = 0x17, TAG_GENERALIZED_TIME = 0x18 };

/* A date is pairs of digits, and then a Z. A UTCTime leaves out the first pair. */
enum { CENTURY, YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, PAIR_COUNT };

static const MOTE_ROM uint8_t LARGEST_PAIRS[PAIR_COUNT] = {99, 99, 12, 31, 23, 59, 59};
static const MOTE_ROM uint8_t MONTH_DAYS[12] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

static const int32_t SECONDS_PER_DAY = 86400;
/* From the start of the year 0 to that of 1970. */
static const int32_t DAYS_BEFORE_1970 = 719528;

/* Fills in the pairs from the first, and says whether each is in its range. */
static bool read_pairs(uint8_t *pairs, size_t first, const uint8_t *text, size_t text_size) {
    if (text_size != 2 * (PAIR_COUNT - first) + 1 || text[text_size - 1] != 'Z') {
        return false;
    }
    for (size_t i = first; i < PAIR_COUNT; i++) {
        uint32_t tens = (uint32_t)text[2 * (i - first)] - '0';
        uint32_t units = (uint32_t)text[2 * (i - first) + 1] - '0';
        if (tens > 9 || units > 9 || 10 * tens + units > LARGEST_PAIRS[i]) {
            return false;
        }
        pairs[i] = (uint8_t)(10 * tens + units);
    }
    return pairs[MONTH] > 0 && pairs[DAY] > 0;
}

/* Gives seconds since 1970, or fails the range. */
int64_t mote_x509_take_date(mote_der_range *range, const uint8_t *der, size_t der_size) {
    mote_der_range text;
    uint8_t pairs[PAIR_COUNT] = {0};
    uint32_t tag = mote_der_take_any(&text, range, der, der_size);
    size_t first = tag == TAG_UTC_TIME ? 1 : 0;
    bool is_in_range = read_pairs(pairs, first, &der[text.start], mote_der_size(&text));
    if (!is_in_range || (tag != TAG_UTC_TIME && tag != TAG_GENERALIZED_TIME)) {
        mote_der_fail(range);
        return 0;
    }
    uint32_t century = pairs[CENTURY];
    uint32_t year = pairs[YEAR];
    if (tag == TAG_UTC_TIME) {
        century = year < 50 ? 20 : 19;
    }
    size_t month = (size_t)pairs[MONTH] - 1;
    uint32_t leap_day = ((year == 0 ? century : year) & 3) == 0 ? 1 : 0;
    if (pairs[DAY] > (uint32_t)MONTH_DAYS[month] + (month == 1 ? leap_day : 0)) {
        mote_der_fail(range);
        return 0;
    }

    /* The leap days from the year 0 to the end of this one, less its own until that has passed. */
    uint32_t days = 1 + 24 * century + (century >> 2) + (year >> 2) - (month < 2 ? leap_day : 0);
    days += 365 * (100 * century + year) + pairs[DAY] - 1;
    for (size_t i = 0; i < month; i++) {
        days += MONTH_DAYS[i];
    }
    uint32_t seconds = 60 * (60 * (uint32_t)pairs[HOUR] + pairs[MINUTE]) + pairs[SECOND];
    return mote_multiply_signed_32((int32_t)days - DAYS_BEFORE_1970, SECONDS_PER_DAY) +
           (int64_t)seconds;
}
