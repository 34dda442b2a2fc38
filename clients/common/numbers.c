// Words and numbers, parsed without the locale.
#include "common/file_reader.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static int lower(char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }

bool word_is(word w, const char *lower_case) {
    if ((size_t)w.length != strlen(lower_case)) return false;
    for (int k = 0; k < w.length; ++k)
        if (lower(w.text[k]) != lower_case[k]) return false;
    return true;
}

// Removes a leading sign, and says whether it was a minus.
static bool take_sign(word *w) {
    if (w->length == 0 || (*w->text != '-' && *w->text != '+')) return false;
    --w->length;
    return *w->text++ == '-';
}

// A signed run of digits. Values from 10^18 up saturate.
static bool scan_integer(word w, int64_t *value) {
    const int64_t saturated = 1000000000000000000;
    const bool negative = take_sign(&w);
    int64_t sum = 0;
    for (int k = 0; k < w.length; ++k) {
        if (!is_digit(w.text[k])) return false;
        sum = sum < saturated / 10 ? 10 * sum + (w.text[k] - '0') : saturated;
    }
    *value = negative ? -sum : sum;
    return w.length > 0;
}

bool parse_integer(file_reader *r, word w, const char *what, int64_t least, int64_t most, int64_t *value) {
    if (scan_integer(w, value) && *value >= least && *value <= most) return true;
    char range[128];
    (void)snprintf(range, sizeof range, "%s from %" PRId64 " to %" PRId64, what, least, most);
    return reader_expected(r, range, w);
}

// digits * 10^exponent, by strtod. With no decimal point in its input, strtod is the same in every locale.
static double round_slowly(word digits, int64_t exponent) {
    char text[1100];
    size_t length = 0;
    for (int k = 0; k < digits.length && length < sizeof text - 32; ++k)
        if (is_digit(digits.text[k])) text[length++] = digits.text[k];
    text[length++] = 'e';
    text[length++] = exponent < 0 ? '-' : '+';
    const int64_t size = llabs(exponent) < 9999 ? llabs(exponent) : 9999;
    for (int unit = 1000; unit > 0; unit /= 10) text[length++] = (char)('0' + size / unit % 10);
    text[length] = '\0';
    return strtod(text, NULL);
}

// Fortran writes D or Q for E, and drops the letter from an exponent of three digits.
static bool scan_exponent(word w, bool has_point, int64_t *exponent) {
    if (w.length == 0) return true;
    const int letter = lower(*w.text);
    if (letter == 'e' || letter == 'd' || letter == 'q')
        return scan_integer((word){w.text + 1, w.length - 1}, exponent);
    return has_point && w.length == 4 && (letter == '+' || letter == '-') && scan_integer(w, exponent);
}

// Gives mantissa * 10^exponent, correctly rounded, unless it is too close to a tie to be sure.
static bool round_quickly(uint64_t mantissa, int64_t exponent, double *value) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    int64_t size = llabs(exponent);
    if (mantissa <= (uint64_t)1 << 53 && size <= 22) { // Both doubles are exact, so there is one rounding.
        *value = exponent < 0 ? (double)mantissa / powers[size] : (double)mantissa * powers[size];
        return true;
    }
    if (size > 200) return false;
    long double power = 1;
    for (; size > 22; size -= 22) power *= powers[22];
    power *= powers[size];
    const long double close = exponent < 0 ? (long double)mantissa / power : (long double)mantissa * power;
    // A dozen roundings, and the digits that did not fit in the mantissa.
    const long double error = close * (8 * LDBL_EPSILON + 1e-18L);
    *value = (double)(close - error);
    return *value == (double)(close + error);
}

static bool scan_magnitude(word w, double *value) {
    uint64_t mantissa = 0;
    int length = 0, point = -1, dropped = 0;
    for (; length < w.length; ++length) {
        const char c = w.text[length];
        if (is_digit(c) && mantissa < 1000000000000000000)
            mantissa = 10 * mantissa + (uint64_t)(c - '0');
        else if (is_digit(c))
            ++dropped;
        else if (c == '.' && point < 0)
            point = length;
        else
            break;
    }
    if (length == (point >= 0)) return false; // No digit.
    int64_t exponent = 0;
    if (!scan_exponent((word){w.text + length, w.length - length}, point >= 0, &exponent)) return false;
    if (point >= 0) exponent -= length - point - 1;
    if (!round_quickly(mantissa, exponent + dropped, value)) *value = round_slowly((word){w.text, length}, exponent);
    return true;
}

bool parse_real(file_reader *r, word w, const char *what, double *value) {
    word magnitude = w;
    const bool negative = take_sign(&magnitude);
    if (scan_magnitude(magnitude, value)) {
        if (isinf(*value)) return reader_expected(r, "a value within the range of double precision", w);
    } else if (word_is(magnitude, "inf") || word_is(magnitude, "infinity")) {
        *value = INFINITY;
    } else if (word_is(magnitude, "nan")) {
        *value = NAN;
    } else {
        const bool comma = memchr(w.text, ',', (size_t)w.length) != NULL;
        return reader_expected(r, comma ? "a number with a decimal point and no comma" : what, w);
    }
    if (negative) *value = -*value;
    return true;
}
