#include "bench/text.h"

#include <locale.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <uchar.h>

enum { NOT_UTF8 = 0xFFFD };

void decode_text_as_utf8(void) { (void)setlocale(LC_CTYPE, "C.UTF-8"); }

// Decodes one character and moves past it, or past one byte that starts none.
static uint32_t next_character(const char **text) {
    char32_t code = 0;
    const size_t bytes = mbrtoc32(&code, *text, strnlen(*text, 4), &(mbstate_t){0});
    const bool is_valid = bytes >= 1 && bytes <= 4 && code <= 0x10FFFF;
    *text += is_valid ? bytes : 1;
    return is_valid ? code : NOT_UTF8;
}

static bool is_plain(uint32_t code) {
    const bool control = code < ' ' || (code >= 0x7F && code <= 0x9F);
    const bool breaks_or_reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !breaks_or_reorders && code != NOT_UTF8;
}

int make_plain(char *text) {
    int characters = 0;
    char *to = text;
    for (const char *from = text; *from; ++characters) {
        const char *first = from;
        if (is_plain(next_character(&from)))
            while (first < from) *to++ = *first++;
        else
            *to++ = '?';
    }
    *to = '\0';
    return characters;
}

void complain(const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    make_plain(line);
    fprintf(stderr, "rocsparse-bench: %s.\n", line);
}

char *as_utf8(const char *text) {
    static const char replacement[] = "\xEF\xBF\xBD";
    char *copy = malloc(strlen(replacement) * strlen(text) + 1), *to = copy;
    if (!copy) return NULL;
    while (*text) {
        const char *first = text;
        if (next_character(&text) == NOT_UTF8)
            to = stpcpy(to, replacement);
        else
            while (first < text) *to++ = *first++;
    }
    *to = '\0';
    return copy;
}

void write_shell_word(FILE *out, const char *text) {
    static const char bare[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=_";
    if (*text && !text[strspn(text, bare)]) {
        fputs(text, out);
        return;
    }
    bool plain = true;
    for (const char *rest = text; *rest && plain;) plain = is_plain(next_character(&rest));
    fputs(plain ? "'" : "$'", out);
    for (const unsigned char *c = (const unsigned char *)text; *c; ++c)
        if (plain && *c == '\'')
            fputs("'\\''", out);
        else if (!plain && (*c < ' ' || *c > '~' || *c == '\'' || *c == '\\'))
            fprintf(out, "\\%03o", *c);
        else
            fputc(*c, out);
    fputc('\'', out);
}
