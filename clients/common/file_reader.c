#include "common/file_reader.h"

#include "common/unpack.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Blanks and comments pack a thousandfold, so there is a limit to them: a file has this much, and more for each item.
enum { FREE_MEBIBYTES = 64, BYTES_PER_ITEM = 256 };

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { BUFFER_BYTES = 2 * LONGEST_WORD + 2 }; // The least that works, so that short inputs cross its edge.
#else
enum { BUFFER_BYTES = 1 << 18 };
#endif

bool reader_fail(file_reader *r, const char *format, ...) {
    if (r->failed) return false;
    r->failed = true;
    char cause[256], line[24] = "";
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    for (char *c = cause; *c; ++c) // It may quote the file.
        if (*c < ' ' || *c > '~') *c = '?';
    if (r->line > 0) (void)snprintf(line, sizeof line, ":%" PRId64, r->line);
    (void)snprintf(r->error->text, sizeof r->error->text, "%.700s%s: %s", r->path, line, cause);
    return false;
}

bool reader_expected(file_reader *r, const char *what, word found) {
    if (found.length == 0)
        return reader_fail(r, "expected %s, but the %s ends", what, r->next == r->end ? "file" : "line");
    char shown[41] = "";
    bool masked = false;
    for (int k = 0; k < found.length && k < (int)sizeof shown - 1; ++k) {
        const bool printable = found.text[k] >= ' ' && found.text[k] <= '~';
        shown[k] = (char)(printable ? found.text[k] : '?');
        masked = masked || !printable;
    }
    return reader_fail(r, "expected %s, found '%s'%s", what, shown, masked ? " (? is not printable ASCII)" : "");
}

// Appends the next piece of UTF-16 or UTF-32 text as UTF-8. False at the end.
static bool decode_more(file_reader *r) {
    const size_t wanted = r->encoded_bytes < BUFFER_BYTES / 2 ? BUFFER_BYTES / 2 - r->encoded_bytes : 0;
    const size_t got = unpack_read(r, r->encoded + r->encoded_bytes, wanted);
    r->encoded_bytes += got;
    char *from = r->encoded;
    size_t room = (size_t)(r->buffer + LONGEST_WORD + BUFFER_BYTES - r->end);
    const int error = iconv(r->decoder, &from, &r->encoded_bytes, &r->end, &room) == (size_t)-1 ? errno : 0;
    memmove(r->encoded, from, r->encoded_bytes);
    const bool has_more = got == wanted || error == E2BIG;
    if (error != EILSEQ && (has_more || error == 0)) return has_more;
    r->line = 0;
    return reader_fail(r, "the text is not in the encoding that its byte-order mark names");
}

// False at the end.
static bool read_more(file_reader *r) {
    if (!r->encoded) {
        const size_t got = unpack_read(r, r->end, BUFFER_BYTES);
        r->end += got;
        return got == BUFFER_BYTES;
    }
    bool has_more = true;
    while (has_more && r->end - r->next <= LONGEST_WORD) has_more = decode_more(r);
    return has_more;
}

static void refill(file_reader *r) {
    const size_t kept = (size_t)(r->end - r->next);
    memmove(r->buffer, r->next, kept);
    r->next = r->buffer;
    r->end = r->buffer + kept;
    const bool has_more = read_more(r);
    *r->end = '\n';
    if (r->bytes_read - BYTES_PER_ITEM * r->items > (int64_t)FREE_MEBIBYTES << 20)
        reader_fail(r, "too much text between the entries; the limit is %d MiB, and %d bytes more for each entry",
                    FREE_MEBIBYTES, BYTES_PER_ITEM);
    r->bytes_read += r->end - r->next - (ptrdiff_t)kept;
    r->drained = !has_more || r->failed;
}

// Afterwards the buffer holds a whole word, or all that is left of the file.
static void look_ahead(file_reader *r) {
    if (r->end - r->next <= LONGEST_WORD && !r->drained) refill(r);
}

bool reader_open(file_reader *r, const char *path, int64_t memory, matrix_file_error *error) {
    *r = (file_reader){.path = path, .error = error, .memory = memory};
    if (!unpack_open(r)) return false;
    r->buffer = r->next = r->end = malloc(LONGEST_WORD + BUFFER_BYTES + 1);
    if (!r->buffer) return reader_fail(r, "out of memory");
    refill(r);
    return !r->failed;
}

void reader_close(file_reader *r) {
    unpack_close(r);
    if (r->encoded) iconv_close(r->decoder);
    free(r->encoded);
    free(r->buffer);
}

size_t reader_bytes(file_reader *r, void *destination, size_t count) {
    look_ahead(r);
    const size_t left = (size_t)(r->end - r->next), taken = count < left ? count : left;
    memcpy(destination, r->next, taken);
    r->next += taken;
    return taken;
}

bool reader_starts_with(const file_reader *r, const char *text) {
    return (size_t)(r->end - r->next) >= strlen(text) && memcmp(r->next, text, strlen(text)) == 0;
}

static const char UTF8_MARK[] = "\xEF\xBB\xBF";

// Null unless the text needs decoding. iconv takes the byte order from the mark.
static const char *wide_encoding(const file_reader *r) {
    const bool has_four = r->end - r->next >= 4;
    if (has_four && (!memcmp(r->next, "\xFF\xFE\0\0", 4) || !memcmp(r->next, "\0\0\xFE\xFF", 4))) return "UTF-32";
    return reader_starts_with(r, "\xFF\xFE") || reader_starts_with(r, "\xFE\xFF") ? "UTF-16" : NULL;
}

bool reader_has_mark(const file_reader *r) { return reader_starts_with(r, UTF8_MARK) || wide_encoding(r); }

// What has been read so far goes back to be decoded.
static void begin_decoding(file_reader *r, const char *encoding) {
    r->decoder = iconv_open("UTF-8", encoding);
    if ((intptr_t)r->decoder == -1) {
        reader_fail(r, "this system cannot decode %s", encoding);
        return;
    }
    r->encoded = malloc(BUFFER_BYTES);
    if (!r->encoded) {
        iconv_close(r->decoder);
        reader_fail(r, "out of memory");
        return;
    }
    r->encoded_bytes = (size_t)(r->end - r->next);
    memcpy(r->encoded, r->next, r->encoded_bytes);
    r->next = r->end;
    refill(r);
}

void reader_begin_text(file_reader *r) {
    r->line = 1;
    if (wide_encoding(r))
        begin_decoding(r, wide_encoding(r));
    else if (reader_starts_with(r, UTF8_MARK))
        r->next += strlen(UTF8_MARK);
}

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

// Control-Z ends the text files of DOS.
static bool is_blank(char c) { return c <= ' ' && (c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1A'); }

static inline void skip_blanks(file_reader *r) {
    if (*r->next == ' ') ++r->next;
    if (r->end - r->next > LONGEST_WORD && !is_blank(*r->next)) return;
    do {
        while (is_blank(*r->next)) ++r->next;
        look_ahead(r);
    } while (is_blank(*r->next));
}

void reader_skip_line(file_reader *r) {
    do {
        while (!is_line_end(*r->next)) ++r->next;
        look_ahead(r);
    } while (!is_line_end(*r->next));
}

word reader_word(file_reader *r) {
    skip_blanks(r);
    char *last = r->next;
    while ((unsigned char)*last > ' ' || !(is_blank(*last) || is_line_end(*last))) ++last;
    const word w = {r->next, (int)(last - r->next)};
    r->next = last;
    if (w.length > LONGEST_WORD) reader_expected(r, "a word of at most 1024 characters", w);
    return w;
}

// Most of a file is indices, so the usual one, a few digits after at most one space, takes a single pass.
bool reader_index(file_reader *r, const char *what, int64_t most, int64_t *index) {
    char *const first = r->next + (*r->next == ' '), *last = first;
    uint64_t sum = 0;
    for (; *last >= '0' && *last <= '9'; ++last) sum = 10 * sum + (uint64_t)(*last - '0');
    const bool whole = last < r->end && (*last == ' ' || is_line_end(*last));
    if (whole && last - first <= 18 && sum - 1 < (uint64_t)most) {
        r->next = last;
        *index = (int64_t)sum;
    } else if (!parse_integer(r, reader_word(r), what, 1, most, index)) {
        return false;
    }
    --*index;
    return true;
}

bool reader_find_word(file_reader *r, bool skip_comments) {
    for (;;) {
        skip_blanks(r);
        if (skip_comments && *r->next == '%') reader_skip_line(r);
        if (r->next == r->end || r->failed) return false;
        if (!is_line_end(*r->next)) return true;
        const bool pair = r->next[0] == '\r' && r->next + 1 < r->end && r->next[1] == '\n';
        r->next += pair ? 2 : 1;
        r->line += r->next < r->end; // The last line end starts no line.
    }
}

bool reader_end_line(file_reader *r, const char *after) {
    skip_blanks(r);
    if (is_line_end(*r->next) || *r->next == '%') return true;
    char what[128];
    (void)snprintf(what, sizeof what, "the end of the line after %s", after);
    return reader_expected(r, what, reader_word(r));
}
