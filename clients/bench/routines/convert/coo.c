// csr2coo, coo2csr and coo2dense.
#include "bench/routines/convert/coo.h"

static void setup_indices(bench_case *c, int64_t result_count) {
    coo_problem *p = c->problem = bench_host(c, sizeof *p);
    p->a = bench_shared_csr(c);
    p->rows = bench_shared_rows(c);
    p->host_rows = bench_host_rows(c);
    p->result = bench_output(c, result_count, c->index_size);
    c->bytes = bench_index_bytes(c, p->a.nnz + p->a.rows + 1);
}

static void setup_csr2coo(bench_case *c) { setup_indices(c, c->matrix->nnz); }
static void setup_coo2csr(bench_case *c) { setup_indices(c, c->matrix->rows + 1); }

static void csr2coo(bench_case *c) {
    const coo_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_csr2coo(c->handle, p->a.offsets, (rocsparse_int)p->a.nnz, (rocsparse_int)p->a.rows,
                                   p->result, c->base));
}

static void coo2csr(bench_case *c) {
    const coo_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_coo2csr(c->handle, p->rows, (rocsparse_int)p->a.nnz, (rocsparse_int)p->a.rows, p->result,
                                   c->base));
}

static int64_t expected_row(const bench_case *c, int64_t k) {
    return ((const coo_problem *)c->problem)->host_rows[k] + (int64_t)c->base;
}

static int64_t expected_offset(const bench_case *c, int64_t i) { return c->matrix->offsets[i] + c->base; }

static void check_csr2coo(bench_case *c) {
    const coo_problem *p = c->problem;
    bench_compare_integers(c, "coo_row_ind", p->result, p->a.nnz, c->index_size, expected_row);
}

static void check_coo2csr(bench_case *c) {
    const coo_problem *p = c->problem;
    bench_compare_integers(c, "csr_row_ptr", p->result, p->a.rows + 1, c->index_size, expected_offset);
}

// The columns of a column-major matrix, or the rows of a row-major one.
static int64_t dense_lines(const bench_case *c) {
    return c->order == rocsparse_order_column ? c->matrix->cols : c->matrix->rows;
}

static void setup_coo2dense(bench_case *c) {
    coo_problem *p = c->problem = bench_host(c, sizeof *p);
    const int64_t length = c->matrix->rows + c->matrix->cols - dense_lines(c);
    p->ld = c->options.denseld ? c->options.denseld : length > 0 ? length : 1;
    if (p->ld < length || p->ld > INT32_MAX) bench_fail(c, "--denseld is too short or too long for the matrix");
    p->a = bench_shared_csr(c);
    p->rows = bench_shared_rows(c);
    p->result = bench_output(c, p->ld * dense_lines(c), c->value_size);
    c->bytes = bench_value_bytes(c, p->a.rows * p->a.cols + p->a.nnz) + bench_index_bytes(c, 2 * p->a.nnz);
}

typedef struct {
    rocsparse_spmat_descr sparse;
    rocsparse_dnmat_descr dense;
    void *buffer;
} to_dense_state;

static void prepare_to_dense(bench_case *c) {
    const coo_problem *p = c->problem;
    to_dense_state *s = c->state = bench_host(c, sizeof *s);
    ROCSPARSE(c, rocsparse_create_coo_descr(&s->sparse, p->a.rows, p->a.cols, p->a.nnz, p->rows, p->a.columns,
                                            p->a.values, c->index_type, c->base, c->value_type));
    bench_own_spmat(c, s->sparse);
    s->dense = bench_dnmat_descr(c, p->a.rows, p->a.cols, p->ld, p->result, c->order);
    size_t bytes = 0;
    ROCSPARSE(c, rocsparse_sparse_to_dense(c->handle, s->sparse, s->dense, rocsparse_sparse_to_dense_alg_default,
                                           &bytes, NULL));
    s->buffer = bench_workspace(c, bytes);
}

static void to_dense(bench_case *c) {
    const to_dense_state *s = c->state;
    ROCSPARSE(c, rocsparse_sparse_to_dense(c->handle, s->sparse, s->dense, rocsparse_sparse_to_dense_alg_default, NULL,
                                           s->buffer));
}

static void prepare_typed(bench_case *c) {
    if (c->order != rocsparse_order_column) bench_skip(c, "the typed call writes by columns");
    c->state = bench_mat_descr(c);
}

static void typed_coo2dense(bench_case *c) {
    const coo_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, coo2dense, c->handle, (rocsparse_int)p->a.rows, (rocsparse_int)p->a.cols,
                             (rocsparse_int)p->a.nnz, c->state, p->a.values, p->rows, p->a.columns, p->result,
                             (rocsparse_int)p->ld));
}

static bench_expected expected_element(const bench_case *c, int64_t position) {
    const csr_matrix *a = c->matrix;
    const int64_t ld = ((const coo_problem *)c->problem)->ld;
    const bool by_column = c->order == rocsparse_order_column;
    const int64_t i = by_column ? position % ld : position / ld, j = by_column ? position / ld : position % ld;
    if (i >= a->rows || j >= a->cols) return (bench_expected){bench_untouched(c), 0};
    const int64_t k = csr_find(a, i, j);
    return (bench_expected){k < 0 ? 0 : bench_entry(c, a, k), 0};
}

static void check_coo2dense(bench_case *c) {
    const coo_problem *p = c->problem;
    bench_compare(c, "A", p->result, p->ld * dense_lines(c), expected_element);
}

static const bench_routine routines[] = {
    {.name = "csr2coo",
     .group = "core",
     .summary = "row offsets to row indices",
     .rank = BENCH_RANKED,
     .setup = setup_csr2coo,
     .check = check_csr2coo,
     .ours = {.call = csr2coo}},
    {.name = "coo2csr",
     .group = "core",
     .summary = "row indices to row offsets",
     .rank = BENCH_RANKED,
     .setup = setup_coo2csr,
     .check = check_coo2csr,
     .ours = {.call = coo2csr}},
    {.name = "coo2dense",
     .group = "core",
     .summary = "COO to a dense matrix by the generic call",
     .generic = true,
     .rank = BENCH_RANKED,
     .inputs = BENCH_DENSE,
     .variants = {"--order column", "--order row"},
     .setup = setup_coo2dense,
     .check = check_coo2dense,
     .ours = {.prepare = prepare_to_dense, .call = to_dense}},
    {.name = "coo2dense-typed",
     .group = "core",
     .summary = "COO to a column-major matrix by the typed call",
     .inputs = BENCH_DENSE,
     .peer = "coo2dense",
     .setup = setup_coo2dense,
     .check = check_coo2dense,
     .ours = {.prepare = prepare_typed, .call = typed_coo2dense}},
};
BENCH_REGISTER_ROUTINES(routines)
