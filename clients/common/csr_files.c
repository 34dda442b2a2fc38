// The formats that store CSR arrays: sizes, then row offsets, then columns, then any values.
#include "common/file_reader.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    int64_t rows, cols, nnz;
    int offset_bytes; // 0 in a text file.
} csr_header;

// A little-endian integer of 4 or 8 bytes or, for 0 bytes, the next word of a text.
static bool read_integer(file_reader *r, int bytes, const char *what, int64_t least, int64_t most, int64_t *value) {
    if (bytes == 0) {
        reader_find_word(r, true);
        word w = reader_word(r);
        if (w.length > 1 && w.text[w.length - 1] == ',') --w.length;
        return parse_integer(r, w, what, least, most, value);
    }
    int32_t narrow = 0;
    if (reader_bytes(r, bytes == 4 ? (void *)&narrow : value, (size_t)bytes) != (size_t)bytes)
        return reader_fail(r, "expected %s, but the binary CSR file ends", what);
    if (bytes == 4) *value = narrow;
    if (*value >= least && *value <= most) return true;
    return reader_fail(r, "expected %s from %" PRId64 " to %" PRId64 " in binary CSR, found %" PRId64, what, least,
                       most, *value);
}

static bool read_sizes(file_reader *r, int bytes, csr_header *h, entry_store *store) {
    return read_integer(r, bytes, "a row count", 0, CSR_MAX_SIDE, &h->rows) &&
           read_integer(r, bytes, "a column count", 0, CSR_MAX_SIDE, &h->cols) &&
           read_integer(r, bytes, "an entry count", 0, INT64_MAX, &h->nnz) &&
           store_expect(r, store, h->rows, h->nnz, bytes ? 12 : 2);
}

// The offsets start at the index base, 0 or 1, and rise to nnz above it.
static bool read_offsets(file_reader *r, const csr_header *h, int64_t *offsets) {
    if (!read_integer(r, h->offset_bytes, "a first row offset", 0, 1, &offsets[0])) return false;
    const int64_t last = offsets[0] + h->nnz;
    for (int64_t i = 0; i < h->rows; ++i, ++r->items)
        if (!read_integer(r, h->offset_bytes, "a row offset", offsets[i], last, &offsets[i + 1])) return false;
    if (offsets[h->rows] == last) return true;
    return reader_fail(r, "the row offsets count %" PRId64 " entries, but the header declares %" PRId64,
                       offsets[h->rows] - offsets[0], h->nnz);
}

static bool read_pattern(file_reader *r, const csr_header *h, entry_store *store) {
    if (h->rows > r->most_bytes / 2)
        return reader_fail(r, "the header declares %" PRId64 " rows, more than the file can hold", h->rows);
    int64_t *offsets = calloc((size_t)h->rows + 1, sizeof *offsets);
    if (!offsets) return reader_fail(r, "out of memory");
    bool ok = read_offsets(r, h, offsets);
    const int64_t base = offsets[0];
    for (int64_t i = 0; ok && i < h->rows; ++i)
        for (int64_t k = offsets[i]; ok && k < offsets[i + 1]; ++k) {
            int64_t column = 0;
            ok = read_integer(r, h->offset_bytes ? 4 : 0, "a column index", base, h->cols - 1 + base, &column) &&
                 store_entry(r, store, i, column - base, 1, 0);
        }
    free(offsets);
    return ok;
}

bool read_smtx(file_reader *r, entry_store *store, int64_t *rows, int64_t *cols) {
    csr_header h = {0};
    store->all_ones = true;
    if (!read_sizes(r, 0, &h, store) || !reader_end_line(r, "the sizes") || !read_pattern(r, &h, store)) return false;
    if (reader_find_word(r, true)) return reader_fail(r, "more column indices than the %" PRId64 " declared", h.nnz);
    *rows = h.rows;
    *cols = h.cols;
    return true;
}

// The values are doubles. Nothing but their number says whether they are real or come in complex pairs.
static bool read_values(file_reader *r, triplet_list *list) {
    const int64_t nnz = list->count;
    double *values = allocate_array(2 * nnz + 1, sizeof *values);
    if (!values) return reader_fail(r, "out of memory");
    int64_t bytes = 0;
    for (int64_t k = 0; k <= 2 * nnz && bytes == 8 * k; ++k) bytes += (int64_t)reader_bytes(r, &values[k], 8);
    const int64_t parts = bytes == 8 * nnz ? 1 : 2;
    if (bytes != 8 * nnz * parts)
        reader_fail(r, "the binary CSR file is too %s for %" PRId64 " real or complex double-precision values",
                    bytes > 16 * nnz ? "long" : "short", nnz);
    else if (parts == 2 && !(list->imag = allocate_array(nnz, sizeof *list->imag)))
        reader_fail(r, "out of memory");
    else
        for (int64_t k = 0; k < nnz; ++k) {
            list->real[k] = values[parts * k];
            if (parts == 2) list->imag[k] = values[2 * k + 1];
        }
    free(values);
    return !r->failed;
}

// rocALUTION puts a line of text and its version first, and from version 3 on has 64-bit sizes. The files of
// hipSPARSE's tests begin with the 32-bit sizes.
bool read_binary_csr(file_reader *r, entry_store *store, int64_t *rows, int64_t *cols) {
    static const char signature[] = "#rocALUTION binary csr file\n";
    int64_t version = 0;
    if (reader_starts_with(r, signature)) {
        r->next += sizeof signature - 1;
        if (!read_integer(r, 4, "a version", 0, INT32_MAX, &version)) return false;
    }
    csr_header h = {0};
    if (!read_sizes(r, version >= 30000 ? 8 : 4, &h, store)) return false;
    h.offset_bytes = h.nnz >= INT32_MAX ? 8 : 4;
    *rows = h.rows;
    *cols = h.cols;
    return read_pattern(r, &h, store) && read_values(r, &store->list);
}
