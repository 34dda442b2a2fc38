#include "common/csr_matrix.h"

#include "common/random.h"

#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { WORTH_THREADS = 10000 }; // Entries.

static int64_t within_limit(int64_t bytes, int resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur < (rlim_t)bytes ? (int64_t)limit.rlim_cur : bytes;
}

static int64_t within_control_group(int64_t bytes, const char *path) {
    char text[32] = "";
    FILE *file = fopen(path, "r");
    const int64_t limit = file && fgets(text, sizeof text, file) ? strtoll(text, NULL, 10) : 0; // 0 for "max".
    if (file) (void)fclose(file);
    return limit > 0 && limit < bytes ? limit : bytes;
}

int64_t usable_memory(void) {
    const int64_t pages = sysconf(_SC_PHYS_PAGES);
    int64_t bytes = pages > 0 ? pages * sysconf(_SC_PAGESIZE) : INT64_MAX;
    bytes = within_limit(within_limit(bytes, RLIMIT_AS), RLIMIT_DATA);
    bytes = within_control_group(bytes, "/sys/fs/cgroup/memory.max");
    return within_control_group(bytes, "/sys/fs/cgroup/memory/memory.limit_in_bytes");
}

// Touching fresh memory in small pages can take longer than parsing what goes into it.
static void prefer_huge_pages(void *array, size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (!array || bytes < (size_t)1 << 21) return;
    const size_t before = (uintptr_t)array % (size_t)sysconf(_SC_PAGESIZE);
    (void)madvise((char *)array - before, before + bytes, MADV_HUGEPAGE);
#endif
}

void *resize_array(void *array, int64_t count, size_t element_size) {
    if (count < 0 || (uint64_t)count > PTRDIFF_MAX / element_size) return NULL;
    const size_t bytes = count > 0 ? (size_t)count * element_size : 1;
    void *resized = realloc(array, bytes);
    prefer_huge_pages(resized, bytes);
    return resized;
}

void *allocate_array(int64_t count, size_t element_size) { return resize_array(NULL, count, element_size); }

void csr_free(csr_matrix *a) {
    free(a->offsets);
    free(a->columns);
    free(a->real);
    free(a->imag);
    *a = (csr_matrix){0};
}

void triplets_free(triplet_list *list) {
    free(list->rows);
    free(list->columns);
    free(list->real);
    free(list->imag);
    *list = (triplet_list){0};
}

bool csr_allocate_rows(csr_matrix *a, int64_t rows, int64_t cols) {
    *a = (csr_matrix){0};
    int64_t *offsets = allocate_array(rows + 1, sizeof *offsets);
    if (!offsets) return false;
    offsets[0] = 0;
    *a = (csr_matrix){.rows = rows, .cols = cols, .offsets = offsets};
    return true;
}

bool csr_allocate_entries(csr_matrix *a, bool is_complex) {
    for (int64_t i = 0; i < a->rows; ++i) a->offsets[i + 1] += a->offsets[i];
    a->nnz = a->offsets[a->rows];
    a->columns = allocate_array(a->nnz, sizeof *a->columns);
    a->real = allocate_array(a->nnz, sizeof *a->real);
    a->imag = is_complex ? allocate_array(a->nnz, sizeof *a->imag) : NULL;
    if (a->columns && a->real && (a->imag || !is_complex)) return true;
    csr_free(a);
    return false;
}

// A key is a column above the position of its triplet, so sorting keys is a stable sort by column.
static int32_t key_column(uint64_t key) { return (int32_t)(key >> 32); }

static int compare_keys(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

// Returns the number of distinct columns.
static int64_t sort_keys(uint64_t *keys, int64_t count) {
    int64_t sorted = 1;
    while (sorted < count && keys[sorted - 1] < keys[sorted]) ++sorted;
    if (sorted < count && count > 128) qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (int64_t k = sorted; k < count; ++k) {
        const uint64_t key = keys[k];
        int64_t slot = k;
        for (; slot > 0 && keys[slot - 1] > key; --slot) keys[slot] = keys[slot - 1];
        keys[slot] = key;
    }
    int64_t distinct = 0;
    for (int64_t k = 0; k < count; ++k) distinct += k == 0 || key_column(keys[k]) != key_column(keys[k - 1]);
    return distinct;
}

// Groups the keys by row. `starts` has rows + 1 zeros on entry, and says where each row begins on return.
// Each thread scans all triplets for the rows that it owns, which keeps their order and needs no atomics.
static void bucket_by_row(const triplet_list *list, int64_t rows, uint32_t *starts, uint64_t *keys) {
    const int threads = omp_in_parallel() ? 1 : omp_get_max_threads();
    const int parts = list->count > WORTH_THREADS && threads > 2 ? threads : 1;
    const int64_t count = list->count, share = rows / parts + 1;
#pragma omp parallel for if (parts > 1)
    for (int part = 0; part < parts; ++part)
        for (int64_t k = 0; k < count; ++k)
            if ((uint64_t)(list->rows[k] - part * share) < (uint64_t)share) ++starts[list->rows[k]];
    for (int64_t i = 0; i < rows; ++i) starts[i + 1] += starts[i];
#pragma omp parallel for if (parts > 1)
    for (int part = 0; part < parts; ++part)
        for (int64_t k = count - 1; k >= 0; --k)
            if ((uint64_t)(list->rows[k] - part * share) < (uint64_t)share)
                keys[--starts[list->rows[k]]] = (uint64_t)list->columns[k] << 32 | (uint64_t)k;
}

static void sum_row(csr_matrix *a, int64_t row, const uint64_t *keys, int64_t count, const triplet_list *list) {
    int64_t slot = a->offsets[row] - 1;
    for (int64_t k = 0; k < count; ++k) {
        const uint32_t source = (uint32_t)keys[k];
        const bool repeated = k > 0 && key_column(keys[k]) == key_column(keys[k - 1]);
        const double real = list->real ? list->real[source] : 1;
        slot += !repeated;
        a->columns[slot] = key_column(keys[k]);
        a->real[slot] = repeated ? a->real[slot] + real : real;
        if (list->imag) a->imag[slot] = repeated ? a->imag[slot] + list->imag[source] : list->imag[source];
    }
}

bool csr_from_triplets(csr_matrix *a, int64_t rows, int64_t cols, const triplet_list *list) {
    *a = (csr_matrix){0};
    if (list->count > CSR_MAX_ENTRIES) return false;
    uint32_t *starts = calloc((size_t)rows + 1, sizeof *starts);
    uint64_t *keys = allocate_array(list->count, sizeof *keys);
    bool ok = starts && keys && csr_allocate_rows(a, rows, cols);
    if (ok) {
        bucket_by_row(list, rows, starts, keys);
#pragma omp parallel for schedule(dynamic, 1024) if (list->count > WORTH_THREADS)
        for (int64_t i = 0; i < rows; ++i) a->offsets[i + 1] = sort_keys(keys + starts[i], starts[i + 1] - starts[i]);
        ok = csr_allocate_entries(a, list->imag != NULL);
    }
    if (ok) {
#pragma omp parallel for schedule(dynamic, 1024) if (list->count > WORTH_THREADS)
        for (int64_t i = 0; i < rows; ++i) sum_row(a, i, keys + starts[i], starts[i + 1] - starts[i], list);
    }
    free(starts);
    free(keys);
    return ok;
}

int64_t csr_find(const csr_matrix *a, int64_t row, int64_t column) {
    int64_t first = a->offsets[row], count = a->offsets[row + 1] - first;
    if (count == 0) return -1;
    while (count > 1) {
        const int64_t half = count / 2;
        first += a->columns[first + half] <= column ? half : 0;
        count -= half;
    }
    return a->columns[first] == column ? first : -1;
}

int64_t csr_longest_row(const csr_matrix *a) {
    int64_t longest = 0;
    for (int64_t i = 1; i < a->rows; ++i)
        if (a->offsets[i + 1] - a->offsets[i] > a->offsets[longest + 1] - a->offsets[longest]) longest = i;
    return longest;
}

int64_t csr_most_in_a_row(const csr_matrix *a) {
    const int64_t row = csr_longest_row(a);
    return a->rows > 0 ? a->offsets[row + 1] - a->offsets[row] : 0;
}

void csr_expand_rows(const csr_matrix *a, int32_t *rows) {
#pragma omp parallel for
    for (int64_t i = 0; i < a->rows; ++i)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) rows[k] = (int32_t)i;
}

bool csr_randomise(csr_matrix *a, bool is_complex) {
    enum { REAL_SEED = 101, IMAG_SEED };
    free(a->imag);
    a->imag = is_complex ? allocate_array(a->nnz, sizeof *a->imag) : NULL;
    if (is_complex && !a->imag) {
        csr_free(a);
        return false;
    }
#pragma omp parallel for
    for (int64_t k = 0; k < a->nnz; ++k) {
        a->real[k] = random_signed(REAL_SEED, k);
        if (a->imag) a->imag[k] = random_signed(IMAG_SEED, k);
    }
    return true;
}

bool csr_transpose(csr_matrix *result, const csr_matrix *a) {
    *result = (csr_matrix){0};
    int32_t *rows = allocate_array(a->nnz, sizeof *rows);
    if (!rows) return false;
    csr_expand_rows(a, rows);
    const triplet_list swapped = {a->nnz, a->columns, rows, a->real, a->imag};
    const bool ok = csr_from_triplets(result, a->cols, a->rows, &swapped);
    free(rows);
    return ok;
}

// Walks one row of A + B^*, with a diagonal entry added, and returns its length. Writes it if `sum` is not null.
static int64_t dominant_row(csr_matrix *sum, const csr_matrix *a, const csr_matrix *b, int64_t row) {
    int64_t p = a->offsets[row], q = b ? b->offsets[row] : 0, length = 0, diagonal = -1;
    const int64_t p_end = a->offsets[row + 1], q_end = b ? b->offsets[row + 1] : 0;
    double weight = 1;
    for (; p < p_end || q < q_end || diagonal < 0; ++length) {
        int64_t column = diagonal < 0 ? row : INT64_MAX;
        if (p < p_end && a->columns[p] < column) column = a->columns[p];
        if (q < q_end && b->columns[q] < column) column = b->columns[q];
        double real = 0, imag = 0;
        if (p < p_end && a->columns[p] == column) {
            real = a->real[p];
            imag = a->imag ? a->imag[p] : 0;
            ++p;
        }
        if (q < q_end && b->columns[q] == column) {
            real += b->real[q];
            imag -= b->imag ? b->imag[q] : 0;
            ++q;
        }
        if (column == row) diagonal = length;
        if (!sum) continue;
        const int64_t slot = sum->offsets[row] + length;
        sum->columns[slot] = (int32_t)column;
        sum->real[slot] = real;
        if (sum->imag) sum->imag[slot] = column == row ? 0 : imag;
        if (column != row) weight += fabs(real) + fabs(imag);
    }
    if (sum) sum->real[sum->offsets[row] + diagonal] = weight;
    return length;
}

static bool dominant_sum(csr_matrix *sum, const csr_matrix *a, const csr_matrix *b) {
    if (!csr_allocate_rows(sum, a->rows, a->cols)) return false;
#pragma omp parallel for schedule(dynamic, 1024)
    for (int64_t i = 0; i < a->rows; ++i) sum->offsets[i + 1] = dominant_row(NULL, a, b, i);
    if (!csr_allocate_entries(sum, a->imag != NULL)) return false;
#pragma omp parallel for schedule(dynamic, 1024)
    for (int64_t i = 0; i < a->rows; ++i) dominant_row(sum, a, b, i);
    return true;
}

bool csr_dominant(csr_matrix *result, const csr_matrix *a) { return dominant_sum(result, a, NULL); }

bool csr_positive_definite(csr_matrix *result, const csr_matrix *a) {
    *result = (csr_matrix){0};
    csr_matrix transposed;
    const bool ok = csr_transpose(&transposed, a) && dominant_sum(result, a, &transposed);
    csr_free(&transposed);
    return ok;
}
