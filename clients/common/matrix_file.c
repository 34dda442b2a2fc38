#include "common/file_reader.h"

#include <inttypes.h>
#include <locale.h>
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

// The files of hipSPARSE's tests have no signature, so their first numbers must make sense: sizes, and an index base.
static bool is_binary_csr(const file_reader *r) {
    if (reader_starts_with(r, "#rocALUTION")) return true;
    struct {
        int32_t rows, cols, nnz, base;
    } start;
    if ((size_t)(r->end - r->next) < sizeof start) return false;
    memcpy(&start, r->next, sizeof start);
    return (start.base == 0 || start.base == 1) && start.rows >= 0 && start.cols >= 0 && start.nnz >= 0 &&
           start.rows <= FREE_ROWS + (int64_t)ROWS_PER_ENTRY * start.nnz;
}

static bool is_text(const file_reader *r) {
    return reader_has_mark(r) ||
           !memchr(r->next, 0, (size_t)(r->end - r->next) < 512 ? (size_t)(r->end - r->next) : 512);
}

bool refuse_format(file_reader *r, const char *evidence) {
    return reader_fail(r, "unknown format (%s); the known ones are Matrix Market, .smtx and binary CSR", evidence);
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
    if (is_binary_csr(r)) return read_binary_csr(r, store, rows, cols);
    if (!is_text(r)) return refuse_format(r, "it is not text");
    reader_begin_text(r);
    if (!reader_find_word(r, false)) return reader_fail(r, "the file is empty");
    return is_smtx(r) ? read_smtx(r, store, rows, cols) : read_matrix_market(r, store, rows, cols);
}

// The length of the first `length` characters without one of the suffixes, of which the last is null.
static size_t without_suffix(const char *name, size_t length, const char *const *suffixes) {
    for (; *suffixes; ++suffixes) {
        const size_t size = strlen(*suffixes);
        if (length > size && strncasecmp(name + length - size, *suffixes, size) == 0) return length - size;
    }
    return length;
}

size_t matrix_stem_length(const char *name, bool may_be_packed) {
    static const char *const plain[] = {".mtx", ".mm", ".smtx", ".csr", ".bin", NULL};
    static const char *const compressed[] = {".gz", ".xz", ".bz2", ".zst", NULL};
    static const char *const archives[] = {".tar", ".tgz", ".zip", NULL};
    const size_t unpacked = may_be_packed ? without_suffix(name, strlen(name), compressed) : strlen(name);
    const size_t stem =
        without_suffix(name, may_be_packed ? without_suffix(name, unpacked, archives) : unpacked, plain);
    return stem < unpacked ? stem : 0;
}

bool read_matrix_file(const char *path, csr_matrix *a, matrix_file_error *error) {
    return read_matrix_file_within(path, usable_memory(), a, error);
}

bool read_matrix_file_within(const char *path, int64_t memory, csr_matrix *a, matrix_file_error *error) {
    *a = (csr_matrix){0};
    file_reader r;
    entry_store store = {0};
    int64_t rows = 0, cols = 0;
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0), programs = uselocale(plain);
    if (reader_open(&r, path, memory, error) && read_entries(&r, &store, &rows, &cols) && !r.failed) {
        r.line = 0;
        if (!csr_from_triplets(a, rows, cols, &store.list)) reader_fail(&r, "out of memory");
    }
    triplets_free(&store.list);
    reader_close(&r);
    uselocale(programs);
    if (plain) freelocale(plain);
    return !r.failed;
}
