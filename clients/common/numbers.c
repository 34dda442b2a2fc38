// Words and numbers, parsed in the C locale whatever the program's is.
#include "common/file_reader.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool word_is(word w, const char *lower_case) {
    return (size_t)w.length == strlen(lower_case) && strncasecmp(w.text, lower_case, (size_t)w.length) == 0;
}

// A blank or a line end follows each word, so the C library stops there. It must not start there, and skip it.
static bool scan_integer(word w, int64_t *value) {
    char *end = NULL;
    if (w.length > 0) *value = strtoll(w.text, &end, 10);
    return end == w.text + w.length;
}

// Fortran writes D or Q for E, and drops the letter from an exponent of three digits.
static void spell_as_c(word w, char text[static LONGEST_WORD + 2]) {
    (void)snprintf(text, LONGEST_WORD + 1, "%.*s", w.length, w.text);
    char *letter = strpbrk(text, "dDqQ");
    const size_t length = strlen(text);
    if (letter) {
        *letter = 'e';
    } else if (length > 4 && strchr(text, '.') && strchr("+-", text[length - 4])) {
        memmove(text + length - 3, text + length - 4, 5);
        text[length - 4] = 'e';
    }
}

// Sets errno to ERANGE where strtod does.
static bool scan_real(word w, double *value) {
    if (w.length == 0 || w.length > LONGEST_WORD) return false;
    const char *digits = w.text + (*w.text == '+' || *w.text == '-');
    if (digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X')) return false; // No writer means hexadecimal.
    char *end = NULL, text[LONGEST_WORD + 2];
    errno = 0;
    *value = strtod(w.text, &end);
    if (end == w.text + w.length) return true;
    if (memchr(w.text, '\0', (size_t)w.length)) return false;
    spell_as_c(w, text);
    *value = strtod(text, &end);
    return *end == '\0';
}

bool parse_real(file_reader *r, word w, const char *what, double *value) {
    if (!scan_real(w, value)) {
        const bool comma = memchr(w.text, ',', (size_t)w.length) != NULL;
        return reader_expected(r, comma ? "a number with a decimal point and no comma" : what, w);
    }
    return errno != ERANGE || !isinf(*value) || reader_expected(r, "a value within the range of double precision", w);
}

// Whether the digits of a real number reach down to its units. Those of 1.23457e+06 do not, so it may have been
// rounded.
static bool shows_units(word w) {
    char text[LONGEST_WORD + 2];
    (void)snprintf(text, sizeof text, "%.*s", w.length, w.text);
    const char *point = strchr(text, '.'), *letter = strpbrk(text, "eEdDqQ");
    return !letter || strtoll(letter + 1, NULL, 10) <= (point ? letter - point - 1 : 0);
}

// NumPy's savetxt and MATLAB's save write indices as they do values.
bool parse_integer(file_reader *r, word w, const char *what, int64_t least, int64_t most, int64_t *value) {
    bool is_whole = scan_integer(w, value), is_rounded = false;
    double real = 0;
    if (!is_whole && scan_real(w, &real) && fabs(real) < 0x1p53 && real == trunc(real)) {
        *value = (int64_t)real;
        is_whole = shows_units(w);
        is_rounded = !is_whole;
    }
    if (is_whole && *value >= least && *value <= most) return true;
    char wanted[128];
    if (is_rounded)
        (void)snprintf(wanted, sizeof wanted, "%s with all its digits", what);
    else
        (void)snprintf(wanted, sizeof wanted, "%s from %" PRId64 " to %" PRId64, what, least, most);
    return reader_expected(r, wanted, w);
}
