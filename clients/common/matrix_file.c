#include "common/file_reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Empty rows take memory but no room in a file, so a limit ties them to the entries.
enum { FREE_ROWS = 1 << 26, ROWS_PER_ENTRY = 16 };

// At the peak, csr_from_triplets holds the triplets, a key for each, and the matrix.
static int64_t peak_bytes(const entry_store *store, int64_t rows) {
    return 12 * rows + store->most * (store->is_complex ? 52 : store->all_ones ? 28 : 36);
}

bool store_expect(file_reader *r, entry_store *store, int64_t rows, int64_t entries, int entry_bytes) {
    if (entries > r->most_bytes / entry_bytes)
        return reader_fail(r, "the header declares %" PRId64 " entries, more than the file can hold", entries);
    if (entries > CSR_MAX_ENTRIES)
        return reader_fail(r, "the header declares %" PRId64 " entries; the limit is %u", entries, CSR_MAX_ENTRIES);
    if (rows > FREE_ROWS + ROWS_PER_ENTRY * entries)
        return reader_fail(r, "the header declares %" PRId64 " rows; the limit is %d, and %d more for each entry", rows,
                           FREE_ROWS, ROWS_PER_ENTRY);
    store->most = store->is_mirrored ? 2 * entries : entries;
    if (store->most > CSR_MAX_ENTRIES) store->most = CSR_MAX_ENTRIES;
    return peak_bytes(store, rows) <= r->memory ||
           reader_fail(r, "reading this matrix takes %.3g GB of memory, but the process may use only %.3g GB",
                       1e-9 * (double)peak_bytes(store, rows), 1e-9 * (double)r->memory);
}

// Keeps the old array, and clears `ok`, if there is no memory for the new one.
static void *resized(void *array, int64_t count, size_t element_size, bool *ok) {
    void *grown = resize_array(array, count, element_size);
    if (!grown) *ok = false;
    return grown ? grown : array;
}

// Not inlined, so that storing an entry saves no registers.
__attribute__((noinline)) static bool grow(file_reader *r, entry_store *store) {
    triplet_list *list = &store->list;
    if (list->count == CSR_MAX_ENTRIES) return reader_fail(r, "more than the limit of %u entries", CSR_MAX_ENTRIES);
    bool ok = true;
    store->capacity = 2 * store->capacity + 4096;
    if (store->capacity > store->most) store->capacity = store->most;
    list->rows = resized(list->rows, store->capacity, sizeof *list->rows, &ok);
    list->columns = resized(list->columns, store->capacity, sizeof *list->columns, &ok);
    if (!store->all_ones) list->real = resized(list->real, store->capacity, sizeof *list->real, &ok);
    if (store->is_complex) list->imag = resized(list->imag, store->capacity, sizeof *list->imag, &ok);
    return ok || reader_fail(r, "out of memory");
}

bool store_entry(file_reader *r, entry_store *store, int64_t row, int64_t column, double real, double imag) {
    triplet_list *list = &store->list;
    if (list->count == store->capacity && !grow(r, store)) return false;
    list->rows[list->count] = (int32_t)row;
    list->columns[list->count] = (int32_t)column;
    if (!store->all_ones) list->real[list->count] = real;
    if (store->is_complex) list->imag[list->count] = imag;
    ++list->count;
    ++r->items;
    return true;
}

// Text has no zero byte, unless it is UTF-16. Binary CSR has one by the end of its first row offset.
static bool is_binary(const file_reader *r) {
    if (reader_starts_with(r, "#rocALUTION")) return true;
    const size_t length = (size_t)(r->end - r->next);
    if (length >= 16 && memcmp(r->next + 13, "\0\0\0", 3) == 0) return true;
    if (reader_starts_with(r, "\xFF\xFE") || reader_starts_with(r, "\xFE\xFF")) return false;
    return memchr(r->next, 0, length < 16 ? length : 16) != NULL;
}

// Its first line is "rows, cols, nnz".
static bool is_smtx(const file_reader *r) {
    const char *c = r->next;
    while (*c >= '0' && *c <= '9') ++c;
    return c > r->next && (*c == ',' || strstr(r->path, ".smtx"));
}

static bool read_entries(file_reader *r, entry_store *store, int64_t *rows, int64_t *cols) {
    if (reader_starts_with(r, "ROCSPARSEIO"))
        return reader_fail(r, "the rocsparseio format is not supported; convert the file to Matrix Market");
    if (reader_starts_with(r, "PK\3\4") || (r->end - r->next > 262 && memcmp(r->next + 257, "ustar", 5) == 0))
        return reader_fail(r, "this is an archive; unpack it and name the matrix file inside");
    if (is_binary(r)) return read_binary_csr(r, store, rows, cols);
    reader_begin_text(r);
    if (!reader_find_word(r, false)) return reader_fail(r, "the file is empty");
    return is_smtx(r) ? read_smtx(r, store, rows, cols) : read_matrix_market(r, store, rows, cols);
}

bool read_matrix_file(const char *path, csr_matrix *a, matrix_file_error *error) {
    return read_matrix_file_within(path, usable_memory(), a, error);
}

bool read_matrix_file_within(const char *path, int64_t memory, csr_matrix *a, matrix_file_error *error) {
    *a = (csr_matrix){0};
    file_reader r;
    entry_store store = {0};
    int64_t rows = 0, cols = 0;
    if (reader_open(&r, path, memory, error) && read_entries(&r, &store, &rows, &cols) && !r.failed) {
        r.line = 0;
        if (!csr_from_triplets(a, rows, cols, &store.list)) reader_fail(&r, "out of memory");
    }
    triplets_free(&store.list);
    reader_close(&r);
    return !r.failed;
}
