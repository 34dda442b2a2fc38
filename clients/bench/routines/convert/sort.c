// The sorts, on shuffled entries and with a permutation, and the permutations themselves.
#include "bench/routines/convert/conversions.h"
#include "common/random.h"

// A device array that has indices[k] at the problem's place[k].
static void *shuffled(bench_case *c, const int32_t *indices) {
    const conversion_problem *p = c->problem;
    int32_t *host = bench_host(c, (size_t)p->a.nnz * sizeof *host);
#pragma omp parallel for
    for (int64_t k = 0; k < p->a.nnz; k++) host[p->place[k]] = indices[k];
    return bench_in_out(c, bench_upload_indices(c, host, p->a.nnz), p->a.nnz, c->index_size);
}

static int64_t itself(const bench_case *c, int64_t k) { return (void)c, k; }

static void setup_sort(bench_case *c, bool within_rows) {
    conversion_problem *p = conversion_start(c);
    const csr_matrix *a = p->wanted = c->matrix;
    const int32_t *rows = bench_host_rows(c);
    int64_t *place = bench_host(c, (size_t)a->nnz * sizeof *place);
#pragma omp parallel for
    for (int64_t k = 0; k < a->nnz; k++) {
        const int64_t first = within_rows ? a->offsets[rows[k]] : 0,
                      end = within_rows ? a->offsets[rows[k] + 1] : a->nnz;
        place[k] = first + random_permuted((uint64_t)first, k - first, end - first);
    }
    p->place = place;
    p->result = (bench_csr){a->rows, a->cols, a->nnz, NULL, shuffled(c, a->columns), NULL};
    if (!within_rows) p->rows = shuffled(c, rows);
    p->perm = bench_in_out(c, bench_make_integers(c, a->nnz, c->index_size, itself), a->nnz, c->index_size);
    c->bytes = bench_index_bytes(c, within_rows ? 4 * a->nnz + a->rows : 6 * a->nnz);
}

static void setup_csrsort(bench_case *c) { setup_sort(c, true); }
static void setup_coosort(bench_case *c) { setup_sort(c, false); }

static int64_t wanted_place(const bench_case *c, int64_t k) {
    return ((const conversion_problem *)c->problem)->place[k];
}

static void check_sort(bench_case *c) {
    const conversion_problem *p = c->problem;
    conversion_check_pattern(c);
    bench_compare_integers(c, "perm", p->perm, p->a.nnz, c->index_size, wanted_place);
    if (!p->rows) return;
    const void *rows = bench_download(c, p->rows, p->a.nnz, c->index_size);
    const int32_t *wanted = bench_host_rows(c);
    for (int64_t k = 0; k < p->a.nnz; k++)
        if (bench_integer(rows, c->index_size, k) != wanted[k] + (int64_t)c->base)
            bench_fail(c, "row %lld is wrong", (long long)k);
}

static void prepare_sort(bench_case *c) {
    const conversion_problem *p = c->problem;
    conversion_prepare(c);
    conversion_state *s = c->state;
    ROCSPARSE(
        c, p->rows ? rocsparse_coosort_buffer_size(c->handle, SIZES(p->a), p->rows, p->result.columns, &s->bytes)
                   : rocsparse_csrsort_buffer_size(c->handle, SIZES(p->a), p->a.offsets, p->result.columns, &s->bytes));
    s->buffer = bench_workspace(c, s->bytes);
}

static void csrsort(bench_case *c) {
    const conversion_problem *p = c->problem;
    const conversion_state *s = c->state;
    ROCSPARSE(c,
              rocsparse_csrsort(c->handle, SIZES(p->a), s->descr, p->a.offsets, p->result.columns, p->perm, s->buffer));
}

static void coosort(bench_case *c) {
    const conversion_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_coosort_by_row(c->handle, SIZES(p->a), p->rows, p->result.columns, p->perm,
                                          ((const conversion_state *)c->state)->buffer));
}

// The sorts by column get the same arrays, as those of the transpose.
#define TRANSPOSED_SIZES(a) (rocsparse_int)(a).cols, (rocsparse_int)(a).rows, (rocsparse_int)(a).nnz

static void cscsort(bench_case *c) {
    const conversion_problem *p = c->problem;
    const conversion_state *s = c->state;
    ROCSPARSE(c, rocsparse_cscsort(c->handle, TRANSPOSED_SIZES(p->a), s->descr, p->a.offsets, p->result.columns,
                                   p->perm, s->buffer));
}

static void coosort_by_column(bench_case *c) {
    const conversion_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_coosort_by_column(c->handle, TRANSPOSED_SIZES(p->a), p->result.columns, p->rows, p->perm,
                                             ((const conversion_state *)c->state)->buffer));
}

// Permutations have an item for each row.
static int64_t permuted(const bench_case *c, int64_t k) { return random_permuted(1, k, c->matrix->rows); }

static void setup_identity(bench_case *c) {
    conversion_problem *p = c->problem = bench_host(c, sizeof *p);
    p->perm = bench_output(c, c->matrix->rows, c->index_size);
    c->bytes = bench_index_bytes(c, c->matrix->rows);
}

static void identity(bench_case *c) {
    ROCSPARSE(c, rocsparse_set_identity_permutation(c->handle, c->matrix->rows,
                                                    ((const conversion_problem *)c->problem)->perm, c->index_type));
}

static void check_identity(bench_case *c) {
    bench_compare_integers(c, "p", ((const conversion_problem *)c->problem)->perm, c->matrix->rows, c->index_size,
                           itself);
}

static void setup_inverse(bench_case *c) {
    setup_identity(c);
    conversion_problem *p = c->problem;
    int64_t *place = bench_host(c, (size_t)c->matrix->rows * sizeof *place);
    for (int64_t k = 0; k < c->matrix->rows; k++) place[permuted(c, k)] = k;
    p->place = place;
    p->rows = bench_make_integers(c, c->matrix->rows, c->index_size, permuted);
    c->bytes *= 2;
}

static void inverse(bench_case *c) {
    const conversion_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_inverse_permutation(c->handle, (rocsparse_int)c->matrix->rows, p->rows, p->perm,
                                               rocsparse_index_base_zero));
}

static void check_inverse(bench_case *c) {
    bench_compare_integers(c, "q", ((const conversion_problem *)c->problem)->perm, c->matrix->rows, c->index_size,
                           wanted_place);
}

#define SORT(its_setup, its_call)                                                                                      \
    .overwrites = true, .setup = (its_setup), .check = check_sort, .ours = {.prepare = prepare_sort, .call = (its_call)}

static const bench_routine routines[] = {
    {CONVERSION("csrsort", "sorts shuffled rows"), .rank = BENCH_RANKED, SORT(setup_csrsort, csrsort)},
    {CONVERSION("cscsort", "sorts shuffled columns"), SORT(setup_csrsort, cscsort)},
    {CONVERSION("coosort", "sorts shuffled triplets by row"), .rank = BENCH_RANKED, SORT(setup_coosort, coosort)},
    {CONVERSION("coosort_by_column", "sorts shuffled triplets by column"), SORT(setup_coosort, coosort_by_column)},
    {CONVERSION("identity", "the identity permutation"), .generic = true, .setup = setup_identity,
     .check = check_identity, .ours = {.call = identity}},
    {CONVERSION("inverse_permutation", "inverts a random permutation"), .setup = setup_inverse, .check = check_inverse,
     .ours = {.call = inverse}},
};
BENCH_REGISTER_ROUTINES(routines)
