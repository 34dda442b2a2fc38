// What the readers of the matrix formats share: an unpacked file, read as bytes or as lines of words.
// A function that returns false has recorded the cause; only the first cause is kept.
#pragma once

#include "common/matrix_file.h"

#include <iconv.h>

enum { LONGEST_WORD = 1024 };

typedef struct {
    const char *path;
    struct byte_source *source;
    char *buffer, *next, *end; // The unread bytes are [next, end), followed by a line feed that stops every scan.
    bool drained, failed;
    char *encoded; // Null unless the text is UTF-16 or UTF-32. It holds the bytes that `decoder` has yet to take.
    size_t encoded_bytes;
    iconv_t decoder;
    int64_t most_bytes;        // No more than this can come out of the file.
    int64_t bytes_read, items; // Items are the entries and row offsets met so far.
    int64_t memory;            // The bytes that reading may take.
    int64_t line;              // 0 leaves the line out of messages.
    matrix_file_error *error;
} file_reader;

// Valid until the next call on the reader. Empty at the end of a line.
typedef struct {
    const char *text;
    int length;
} word;

bool reader_open(file_reader *r, const char *path, int64_t memory, matrix_file_error *error);
void reader_close(file_reader *r);
bool reader_fail(file_reader *r, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Fails with "expected WHAT, found ...".
bool reader_expected(file_reader *r, const char *what, word found);

// Returns how many of the bytes there were.
size_t reader_bytes(file_reader *r, void *destination, size_t count);
// Whether the unread bytes begin with `text`.
bool reader_starts_with(const file_reader *r, const char *text);

// Whether they begin with a byte-order mark.
bool reader_has_mark(const file_reader *r);
// Starts line 1, after any such mark.
void reader_begin_text(file_reader *r);
// The next word of this line. Blanks separate words.
word reader_word(file_reader *r);
// Moves to the next word, past blank lines and, if asked, % comments. False at the end of the file.
bool reader_find_word(file_reader *r, bool skip_comments);
// Moves to the end of this line.
void reader_skip_line(file_reader *r);
// Requires that only a comment is left on this line.
bool reader_end_line(file_reader *r, const char *after);

bool word_is(word w, const char *lower_case);
// Also takes a whole number that is written as a real one.
bool parse_integer(file_reader *r, word w, const char *what, int64_t least, int64_t most, int64_t *value);
// Reads the next word as an index from 1 to `most`, and gives it less 1.
bool reader_index(file_reader *r, const char *what, int64_t most, int64_t *index);
// Takes C and Fortran notation, inf and nan. The result is correctly rounded.
bool parse_real(file_reader *r, word w, const char *what, double *value);

// Entries as they are read. The arrays grow with what the file holds, never by what its header claims.
typedef struct {
    triplet_list list;
    int64_t capacity, most;
    bool is_complex, is_mirrored, all_ones; // With all_ones, no values are kept.
} entry_store;

// Takes the sizes of a header, once the store's flags are set. Refuses those that are over a limit, that the file
// cannot hold at `entry_bytes` an entry, or that the memory cannot.
bool store_expect(file_reader *r, entry_store *store, int64_t rows, int64_t entries, int entry_bytes);
bool store_entry(file_reader *r, entry_store *store, int64_t row, int64_t column, double real, double imag);

typedef enum { GENERAL, SYMMETRIC, SKEW, HERMITIAN } storage_symmetry;

// Adds the mirror image of each entry off the diagonal. Where the file lists that too, the two must agree.
bool store_mirror_images(file_reader *r, entry_store *store, storage_symmetry symmetry, int64_t rows);

// Fails with "unknown format", and names the known ones.
bool refuse_format(file_reader *r, const char *evidence);

// Each format fills the store and gives the shape.
bool read_matrix_market(file_reader *r, entry_store *store, int64_t *rows, int64_t *cols);
bool read_smtx(file_reader *r, entry_store *store, int64_t *rows, int64_t *cols);
bool read_binary_csr(file_reader *r, entry_store *store, int64_t *rows, int64_t *cols);
