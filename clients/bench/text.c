#include "bench/text.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { NOT_UTF8 = 0xFFFD };

// Decodes one character and moves past it, or past one byte that starts none.
static uint32_t next_character(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8) return NOT_UTF8;
    const int following = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x3FU >> following);
    for (int k = 1; k <= following; ++k) {
        if ((bytes[k] & 0xC0) != 0x80) return NOT_UTF8;
        code = code << 6 | (bytes[k] & 0x3FU);
    }
    if (code < least[following] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return NOT_UTF8;
    *text += following;
    return code;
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

void write_json_string(FILE *out, const char *text) {
    fputc('"', out);
    while (*text) {
        const char *first = text;
        const uint32_t code = next_character(&text);
        if (code == '"' || code == '\\')
            fprintf(out, "\\%c", *first);
        else if (!is_plain(code) || strchr("<>&", *first)) // The file may be pasted into a web page.
            fprintf(out, "\\u%04x", (unsigned)code);
        else
            fwrite(first, 1, (size_t)(text - first), out);
    }
    fputc('"', out);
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
