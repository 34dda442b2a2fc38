// Completes a matrix of which a file gives one triangle, or claims to.
#include "common/file_reader.h"

#include <inttypes.h>
#include <math.h>

typedef struct {
    double real, imag;
} value;

static value mirror_image(storage_symmetry symmetry, value v) {
    return (value){symmetry == SKEW ? -v.real : v.real, symmetry == SYMMETRIC ? v.imag : -v.imag};
}

static bool is_same(double a, double b) { return a == b || (isnan(a) && isnan(b)); }

static value value_at(const csr_matrix *a, int64_t k) { return (value){a->real[k], a->imag ? a->imag[k] : 0}; }

static value listed_at(const triplet_list *list, int64_t k) {
    return (value){list->real ? list->real[k] : 1, list->imag ? list->imag[k] : 0};
}

static bool has_both_triangles(const triplet_list *list) {
    bool lower = false, upper = false;
    for (int64_t k = 0; k < list->count; ++k) {
        lower = lower || list->rows[k] > list->columns[k];
        upper = upper || list->rows[k] < list->columns[k];
    }
    return lower && upper;
}

// Fails unless the entry at (i, j) mirrors the one at (j, i).
static bool check_pair(file_reader *r, storage_symmetry symmetry, const csr_matrix *given, int64_t i, int64_t j) {
    static const char *const names[] = {
        [SYMMETRIC] = "symmetric", [SKEW] = "skew-symmetric", [HERMITIAN] = "Hermitian"};
    const value here = value_at(given, csr_find(given, i, j));
    const value wanted = mirror_image(symmetry, value_at(given, csr_find(given, j, i)));
    if (is_same(here.real, wanted.real) && is_same(here.imag, wanted.imag)) return true;
    return reader_fail(r,
                       "the banner says %s, but the entries (%" PRId64 ", %" PRId64 ") and (%" PRId64 ", %" PRId64
                       ") disagree; write 'general' there, or list one triangle",
                       names[symmetry], i + 1, j + 1, j + 1, i + 1);
}

bool store_mirror_images(file_reader *r, entry_store *store, storage_symmetry symmetry, int64_t rows) {
    const triplet_list *list = &store->list;
    const int64_t count = list->count;
    csr_matrix given = {0}; // Needed only where an entry's image may be listed too.
    r->line = 0;
    bool ok =
        !has_both_triangles(list) || csr_from_triplets(&given, rows, rows, list) || reader_fail(r, "out of memory");
    for (int64_t k = 0; ok && k < count; ++k) {
        const int64_t i = list->rows[k], j = list->columns[k];
        if (i == j) continue;
        const value image = mirror_image(symmetry, listed_at(list, k));
        if (given.offsets && csr_find(&given, j, i) >= 0)
            ok = check_pair(r, symmetry, &given, i, j);
        else
            ok = store_entry(r, store, j, i, image.real, image.imag);
    }
    csr_free(&given);
    return ok;
}
