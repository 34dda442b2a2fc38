// csritsv and csritilu0, from zeros until they converge. cuSPARSE has neither.
#include "bench/bench.h"

enum { MOST_ITERATIONS = 1000, LONGEST_CHECKED_ROW = 256 };

typedef struct {
    bench_csr a;
    rocsparse_int m, nnz, iterations;
    void *x, *result, *buffer;
    size_t bytes;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    const void *host_result;
    const csr_matrix *applied; // A, or its transpose.
    const int32_t *host_rows;
    double largest_entry;
} iterative_problem;

static double complex zero(const bench_case *c, int64_t k) { return (void)c, (void)k, 0; }

static iterative_problem *setup(bench_case *c, int64_t result_count) {
    iterative_problem *p = c->problem = bench_host(c, sizeof *p);
    p->a = bench_shared_csr(c);
    p->m = (rocsparse_int)p->a.rows;
    p->nnz = (rocsparse_int)p->a.nnz;
    p->result = bench_in_out(c, bench_make_values(c, result_count, zero), result_count, c->value_size);
    c->bytes = bench_csr_bytes(c, p->m, p->nnz) + bench_value_bytes(c, 2 * result_count);
    return p;
}

static void download(bench_case *c, int64_t count) {
    iterative_problem *p = c->problem;
    p->host_result = bench_download(c, p->result, count, c->value_size);
    bench_note(c, "%d iterations", (int)p->iterations);
}

static double tolerance(const bench_case *c) { return c->is_single ? 2e-5 : 2e-13; }

static void setup_itsv(bench_case *c) {
    iterative_problem *p = setup(c, c->matrix->rows);
    p->x = bench_upload_random(c, c->matrix->rows, BENCH_X);
    p->applied = c->matrix;
    if (c->operation == rocsparse_operation_none) return;
    csr_matrix *transposed = bench_matrix(c);
    if (!csr_transpose(transposed, c->matrix)) bench_fail(c, "out of host memory");
    p->applied = transposed;
}

#define ITSV_MATRIX p->descr, p->a.values, p->a.offsets, p->a.columns, p->info

static void prepare_itsv(bench_case *c) {
    iterative_problem *p = c->problem;
    p->descr = bench_mat_descr(c);
    p->info = bench_mat_info(c);
    ROCSPARSE(c, BENCH_TYPED(c, csritsv_buffer_size, c->handle, c->operation, p->m, p->nnz, ITSV_MATRIX, &p->bytes));
    p->buffer = bench_workspace(c, p->bytes);
}

static void analyse_itsv(bench_case *c) {
    const iterative_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, csritsv_analysis, c->handle, c->operation, p->m, p->nnz, ITSV_MATRIX,
                             rocsparse_analysis_policy_force, rocsparse_solve_policy_auto, p->buffer));
}

static void itsv(bench_case *c) {
    iterative_problem *p = c->problem;
    const double wide = tolerance(c) * bench_magnitude(c->alpha_value);
    const float narrow = (float)wide;
    const void *tol = c->is_single ? (const void *)&narrow : &wide;
    p->iterations = MOST_ITERATIONS;
    ROCSPARSE(c, BENCH_TYPED(c, csritsv_solve, c->handle, &p->iterations, tol, NULL, c->operation, p->m, p->nnz,
                             c->alpha, ITSV_MATRIX, p->x, p->result, rocsparse_solve_policy_auto, p->buffer));
}

static bench_expected row_residual(const bench_case *c, int64_t i) {
    const iterative_problem *p = c->problem;
    const csr_matrix *a = p->applied;
    const bool upper = (c->options.uplo == rocsparse_fill_mode_upper) == (c->operation == rocsparse_operation_none);
    const bool conjugate = c->operation == rocsparse_operation_conjugate_transpose;
    bench_expected sum = {0, bench_magnitude(c->alpha_value)};
    bench_add_product(&sum, -c->alpha_value, bench_random(c, BENCH_X, i));
    for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) {
        const int64_t j = a->columns[k];
        if (upper ? j < i : j > i) continue;
        const bool is_unit = j == i && c->options.diag == rocsparse_diag_type_unit;
        const double complex entry = is_unit ? 1 : bench_entry(c, a, k);
        bench_add_product(&sum, conjugate ? conj(entry) : entry, bench_value(c, p->host_result, j));
    }
    return sum;
}

static void check_itsv(bench_case *c) {
    download(c, c->matrix->rows);
    bench_require_small(c, "the residual", c->matrix->rows, row_residual);
}

static void setup_itilu0(bench_case *c) { setup(c, c->matrix->nnz)->host_rows = bench_host_rows(c); }

#define ITILU0_METHOD c->handle, rocsparse_itilu0_alg_default, rocsparse_itilu0_option_stopping_criteria
#define ITILU0_PATTERN p->m, p->nnz, p->a.offsets, p->a.columns

static void prepare_itilu0(bench_case *c) {
    iterative_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_csritilu0_buffer_size(ITILU0_METHOD, MOST_ITERATIONS, ITILU0_PATTERN, c->base, c->value_type,
                                                 &p->bytes));
    p->buffer = bench_workspace(c, p->bytes);
}

static void analyse_itilu0(bench_case *c) {
    const iterative_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_csritilu0_preprocess(ITILU0_METHOD, MOST_ITERATIONS, ITILU0_PATTERN, c->base, c->value_type,
                                                p->bytes, p->buffer));
}

static void itilu0(bench_case *c) {
    iterative_problem *p = c->problem;
    p->iterations = MOST_ITERATIONS;
    ROCSPARSE(c, BENCH_TYPED(c, csritilu0_compute, ITILU0_METHOD, &p->iterations, (float)tolerance(c), ITILU0_PATTERN,
                             p->a.values, p->result, c->base, p->bytes, p->buffer));
}

// Of L U - A, at one entry. Long rows are passed over, as they would take quadratic time.
static bench_expected entry_residual(const bench_case *c, int64_t entry) {
    const iterative_problem *p = c->problem;
    const csr_matrix *a = c->matrix;
    const int64_t i = p->host_rows[entry], j = a->columns[entry];
    bench_expected sum = {0, p->largest_entry};
    if (a->offsets[i + 1] - a->offsets[i] > LONGEST_CHECKED_ROW) return sum;
    bench_add_product(&sum, -1, bench_entry(c, a, entry));
    for (int64_t l = a->offsets[i]; l <= entry && a->columns[l] <= i; ++l) {
        const int64_t u = csr_find(a, a->columns[l], j);
        if (u >= 0)
            bench_add_product(&sum, a->columns[l] == i ? 1 : bench_value(c, p->host_result, l),
                              bench_value(c, p->host_result, u));
    }
    return sum;
}

static void check_itilu0(bench_case *c) {
    iterative_problem *p = c->problem;
    download(c, p->nnz);
    for (int64_t k = 0; k < p->nnz; ++k)
        p->largest_entry = fmax(p->largest_entry, bench_magnitude(bench_entry(c, c->matrix, k)));
    bench_require_small(c, "the residual", p->nnz, entry_residual);
}

static const bench_routine routines[] = {
    {.name = "csritsv",
     .group = "solvers",
     .summary = "a triangular solve by Jacobi sweeps",
     .form = BENCH_DOMINANT,
     .overwrites = true,
     .setup = setup_itsv,
     .check = check_itsv,
     .ours = {.prepare = prepare_itsv, .analyse = analyse_itsv, .call = itsv}},
    {.name = "csritilu0",
     .group = "solvers",
     .summary = "ILU(0) by fixed-point sweeps",
     .form = BENCH_DOMINANT,
     .overwrites = true,
     .setup = setup_itilu0,
     .check = check_itilu0,
     .ours = {.prepare = prepare_itilu0, .analyse = analyse_itilu0, .call = itilu0}},
};
BENCH_REGISTER_ROUTINES(routines)
