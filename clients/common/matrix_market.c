// Matrix Market: a banner, comments, a size line, then one entry a line.
#include "common/file_reader.h"

#include <inttypes.h>
#include <strings.h>

typedef enum { REAL, INTEGER, COMPLEX, PATTERN } value_field;

typedef struct {
    bool is_array;
    value_field field;
    storage_symmetry symmetry;
    int64_t rows, cols, entries;
} header;

// Reads one of the null-terminated `choices`, and gives its position.
static bool read_keyword(file_reader *r, const char *what, const char *const *choices, int *choice) {
    const word w = reader_word(r);
    for (*choice = 0; choices[*choice]; ++*choice)
        if (word_is(w, choices[*choice])) return true;
    return reader_expected(r, what, w);
}

// Scripts put comments of their own before the banner.
static bool find_banner(file_reader *r) {
    while (reader_find_word(r, false) && (*r->next == '%' || *r->next == '#')) {
        const char *name = r->next + 1 + (r->next[1] == '%');
        if (*r->next == '%' && r->end - name >= 12 && strncasecmp(name, "MatrixMarket", 12) == 0) return true;
        reader_skip_line(r);
    }
    return refuse_format(r, "expected the banner '%%MatrixMarket'");
}

static bool read_banner(file_reader *r, header *h) {
    static const char *const banners[] = {"%%matrixmarket", "%matrixmarket", NULL};
    static const char *const objects[] = {"matrix", NULL};
    static const char *const formats[] = {"coordinate", "array", NULL};
    static const char *const fields[] = {"real", "integer", "complex", "pattern", "double", "unsigned-integer", NULL};
    static const char *const symmetries[] = {"general", "symmetric", "skew-symmetric", "hermitian", NULL};
    int unused = 0, format = 0, field = 0, symmetry = 0;
    if (!find_banner(r) || !read_keyword(r, "the banner '%%MatrixMarket'", banners, &unused) ||
        !read_keyword(r, "the object 'matrix'", objects, &unused) ||
        !read_keyword(r, "a format (coordinate or array)", formats, &format) ||
        !read_keyword(r, "a field (real, integer, complex or pattern)", fields, &field) ||
        !read_keyword(r, "a symmetry (general, symmetric, skew-symmetric or hermitian)", symmetries, &symmetry))
        return false;
    h->is_array = format == 1;
    h->field = field > PATTERN ? REAL : (value_field)field;
    h->symmetry = (storage_symmetry)symmetry;
    if (h->is_array && h->field == PATTERN) return reader_fail(r, "an array cannot have the field 'pattern'");
    return reader_end_line(r, "the symmetry");
}

static bool read_size(file_reader *r, header *h, entry_store *store) {
    if (!reader_find_word(r, true)) return reader_fail(r, "the file ends before the size line");
    if (!parse_integer(r, reader_word(r), "a row count", 0, CSR_MAX_SIDE, &h->rows) ||
        !parse_integer(r, reader_word(r), "a column count", 0, CSR_MAX_SIDE, &h->cols))
        return false;
    if (h->symmetry != GENERAL && h->rows != h->cols)
        return reader_fail(r, "a matrix with a symmetry must be square, but this one is %" PRId64 " by %" PRId64,
                           h->rows, h->cols);
    if (h->is_array)
        h->entries =
            h->symmetry == GENERAL ? h->rows * h->cols : h->rows * (h->rows + (h->symmetry == SKEW ? -1 : 1)) / 2;
    else if (!parse_integer(r, reader_word(r), "an entry count", 0, INT64_MAX, &h->entries))
        return false;
    // A word takes at least a digit and a separator.
    return reader_end_line(r, "the sizes") && store_expect(r, store, h->rows, h->entries, h->is_array ? 2 : 4);
}

// Reads the rest of an entry's line, and stores the entry.
static bool read_value(file_reader *r, const header *h, entry_store *store, int64_t i, int64_t j) {
    double real = 1, imag = 0;
    if (h->field != PATTERN && !parse_real(r, reader_word(r), "a value", &real)) return false;
    if (h->field == COMPLEX && !parse_real(r, reader_word(r), "an imaginary part", &imag)) return false;
    if (!reader_end_line(r, h->field == PATTERN ? "the indices of a pattern entry" : "the value")) return false;
    if (h->symmetry == SKEW && i == j && (real != 0 || imag != 0))
        return reader_fail(r, "the diagonal of a skew-symmetric matrix must be zero");
    return store_entry(r, store, i, j, real, imag);
}

static bool read_position(file_reader *r, const header *h, int64_t *i, int64_t *j) {
    return reader_index(r, "a row index", h->rows, i) && reader_index(r, "a column index", h->cols, j);
}

// An array goes down each column, from this row on.
static int64_t first_array_row(const header *h, int64_t column) {
    return h->symmetry == GENERAL ? 0 : column + (h->symmetry == SKEW);
}

bool read_matrix_market(file_reader *r, entry_store *store, int64_t *rows, int64_t *cols) {
    header h = {0};
    if (!read_banner(r, &h)) return false;
    store->is_complex = h.field == COMPLEX;
    store->all_ones = h.field == PATTERN && h.symmetry != SKEW;
    store->is_mirrored = h.symmetry != GENERAL;
    if (!read_size(r, &h, store)) return false;
    int64_t i = first_array_row(&h, 0), j = 0;
    for (int64_t k = 0; k < h.entries; ++k) {
        if (!reader_find_word(r, true))
            return reader_fail(r, "the file ends after %" PRId64 " of its %" PRId64 " entries", k, h.entries);
        if (!h.is_array && !read_position(r, &h, &i, &j)) return false;
        if (!read_value(r, &h, store, i, j)) return false;
        if (h.is_array && ++i == h.rows) i = first_array_row(&h, ++j);
    }
    if (reader_find_word(r, true)) return reader_fail(r, "more entries than the %" PRId64 " declared", h.entries);
    *rows = h.rows;
    *cols = h.cols;
    return h.symmetry == GENERAL || store_mirror_images(r, store, h.symmetry, h.rows);
}
