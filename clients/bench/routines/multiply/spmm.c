// SpMM, by the generic call and by the typed ones.
#include "bench/routines/multiply/matrix_products.h"

#include <string.h>

bool has_format(const bench_case *c, rocsparse_format format) {
    static const char *const names[] = {"coo", "coo_aos", "csr", "csc", "ell", "bell", "bsr"};
    const char *given = c->options.format ? c->options.format : "csr";
    return strcmp(given, names[format]) == 0 || (given[0] == '0' + (int)format && !given[1]);
}

static const csr_matrix *transposed(bench_case *c) {
    csr_matrix *t = bench_matrix(c);
    if (!csr_transpose(t, c->matrix)) bench_fail(c, "out of memory");
    return t;
}

bench_sparse sparse_operand(bench_case *c, const csr_matrix **stored) {
    const bool is_csc = has_format(c, rocsparse_format_csc);
    const csr_matrix *host = is_csc ? transposed(c) : c->matrix;
    if (stored) *stored = host;
    const bench_csr a = is_csc ? bench_upload_csr(c, host) : bench_shared_csr(c);
    if (is_csc) return (bench_sparse){rocsparse_format_csc, a.cols, a.rows, a.nnz, a.columns, a.offsets, a.values};
    if (has_format(c, rocsparse_format_coo))
        return (bench_sparse){rocsparse_format_coo, a.rows, a.cols, a.nnz, bench_shared_rows(c), a.columns, a.values};
    return (bench_sparse){rocsparse_format_csr, a.rows, a.cols, a.nnz, a.offsets, a.columns, a.values};
}

rocsparse_spmat_descr sparse_descr(bench_case *c, const bench_sparse *a) {
    if (a->format == rocsparse_format_csr)
        return bench_csr_descr(c, (bench_csr){a->rows, a->cols, a->nnz, a->row, a->col, a->values});
    rocsparse_spmat_descr descr = NULL;
    if (a->format == rocsparse_format_csc)
        ROCSPARSE(c, rocsparse_create_csc_descr(&descr, a->rows, a->cols, a->nnz, a->col, a->row, a->values,
                                                c->offset_type, c->index_type, c->base, c->value_type));
    else
        ROCSPARSE(c, rocsparse_create_coo_descr(&descr, a->rows, a->cols, a->nnz, a->row, a->col, a->values,
                                                c->index_type, c->base, c->value_type));
    return bench_own_spmat(c, descr);
}

rocsparse_spmat_descr bsr_descr(bench_case *c, const bench_sparse *a, int64_t side) {
    rocsparse_spmat_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_bsr_descr(&descr, a->rows, a->cols, a->nnz, (rocsparse_direction)c->options.direction,
                                            side, a->row, a->col, a->values, c->offset_type, c->index_type, c->base,
                                            c->value_type));
    return bench_own_spmat(c, descr);
}

int64_t block_side(const bench_case *c) {
    return c->routine->inputs == BENCH_BLOCK_PATTERNS && c->size > 0 ? c->size : c->options.blockdim;
}

static spmm_problem *new_problem(bench_case *c) {
    if (c->options.batch_count != 1) bench_skip(c, "batches are not timed");
    spmm_problem *p = c->problem = bench_host(c, sizeof *p);
    p->block_rows = p->block_cols = 1;
    p->applied = c->operation == rocsparse_operation_none ? c->matrix : transposed(c);
    return p;
}

static void add_dense(bench_case *c, spmm_problem *p, rocsparse_order order_b, rocsparse_order order_c) {
    const int64_t m = p->applied->rows * p->block_rows, k = p->applied->cols * p->block_cols;
    const int64_t n = c->options.n < 0 ? 32 : c->options.n, values = p->a.nnz * p->block_rows * p->block_cols;
    const bool reads_c = c->beta_value != 0;
    p->b = dense_operand(c, k, n, c->operation_b, order_b, BENCH_X);
    p->c = dense_operand(c, m, n, rocsparse_operation_none, order_c, reads_c ? BENCH_Y : 0);
    if (reads_c) p->c.values = bench_in_out(c, p->c.values, m * n, c->value_size);
    c->bytes =
        bench_csr_bytes(c, p->a.rows, p->a.nnz) + bench_value_bytes(c, values - p->a.nnz + (k + (1 + reads_c) * m) * n);
    c->flops = bench_product_flops(c, values * n);
}

static int64_t slot_column(const bench_case *c, int64_t at) {
    const csr_matrix *a = c->matrix;
    const int64_t run = BELL_IS_BY_ROWS ? ((const spmm_problem *)c->problem)->slots : a->rows;
    const int64_t row = BELL_IS_BY_ROWS ? at / run : at % run,
                  k = a->offsets[row] + (BELL_IS_BY_ROWS ? at % run : at / run);
    return k < a->offsets[row + 1] ? a->columns[k] + (int)c->base : -1;
}

static spmm_problem *block_problem(bench_case *c, rocsparse_format format, int64_t block_rows, int64_t block_cols) {
    if (c->operation != rocsparse_operation_none) bench_skip(c, "a matrix of blocks cannot be transposed");
    if (block_rows < 1 || block_cols < 1) bench_skip(c, "a block needs sides of at least 1");
    spmm_problem *p = new_problem(c);
    const bench_csr a = bench_shared_csr(c);
    p->a = (bench_sparse){format, a.rows, a.cols, a.nnz, a.offsets, a.columns, NULL};
    p->block_rows = block_rows;
    p->block_cols = block_cols;
    int64_t blocks = a.nnz;
    if (format == rocsparse_format_bell && a.rows > 0) {
        p->slots = csr_most_in_a_row(c->matrix);
        blocks = p->slots * a.rows;
        if (blocks > 8 * a.nnz) bench_skip(c, "Blocked ELL would be nearly all padding");
        p->a.col = bench_make_integers(c, blocks, c->index_size, slot_column);
    }
    p->a.values = bench_upload_random(c, blocks * block_rows * block_cols, BENCH_Z);
    return p;
}

static spmm_problem *pointwise_problem(bench_case *c) {
    spmm_problem *p = new_problem(c);
    p->a = sparse_operand(c, NULL);
    return p;
}

static void setup(bench_case *c) {
    const rocsparse_format blocked =
        has_format(c, rocsparse_format_bell) ? rocsparse_format_bell : rocsparse_format_bsr;
    const int64_t side = block_side(c);
    if (c->is_half && !has_format(c, blocked)) bench_skip(c, "half precision is timed only on blocks");
    add_dense(c, has_format(c, blocked) ? block_problem(c, blocked, side, side) : pointwise_problem(c), c->order_b,
              c->order_c);
}

static void setup_csrmm(bench_case *c) {
    add_dense(c, pointwise_problem(c), rocsparse_order_column, rocsparse_order_column);
}

// gemmi is the product of the transposes, whose dense operands are row-major.
static void setup_gemmi(bench_case *c) {
    c->operation = c->operation_b = rocsparse_operation_none;
    add_dense(c, pointwise_problem(c), rocsparse_order_row, rocsparse_order_row);
}

static void setup_bsrmm(bench_case *c) {
    const int64_t side = c->options.blockdim;
    add_dense(c, block_problem(c, rocsparse_format_bsr, side, side), rocsparse_order_column, rocsparse_order_column);
}

static void setup_gebsrmm(bench_case *c) {
    add_dense(c, block_problem(c, rocsparse_format_bsr, c->options.row_blockdim_a, c->options.col_blockdim_a),
              rocsparse_order_column, rocsparse_order_column);
}

// Element (i, j) of entry or block k, which lies in `row` of op(A).
static double complex element(const bench_case *c, const spmm_problem *p, int64_t row, int64_t k, int64_t i,
                              int64_t j) {
    if (p->a.format != rocsparse_format_bsr && p->a.format != rocsparse_format_bell) {
        const double complex value = bench_entry(c, p->applied, k);
        return c->operation == rocsparse_operation_conjugate_transpose ? conj(value) : value;
    }
    if (p->slots) return bench_random(c, BENCH_Z, bell_place(c, p, row, k - p->applied->offsets[row], i, j));
    const int64_t within =
        c->options.direction == rocsparse_direction_row ? i * p->block_cols + j : j * p->block_rows + i;
    return bench_random(c, BENCH_Z, k * p->block_rows * p->block_cols + within);
}

static bench_expected expected_c(const bench_case *c, int64_t at) {
    const spmm_problem *p = c->problem;
    at += p->first_compared;
    const bool by_rows = p->c.order == rocsparse_order_row;
    const int64_t i = by_rows ? at / p->c.ld : at % p->c.ld, column = by_rows ? at % p->c.ld : at / p->c.ld;
    const int64_t row = i / p->block_rows;
    bench_expected sum = {0};
    for (int64_t k = p->applied->offsets[row]; k < p->applied->offsets[row + 1]; ++k)
        for (int64_t j = 0; j < p->block_cols; ++j)
            bench_add_product(&sum, element(c, p, row, k, i % p->block_rows, j),
                              dense_element(c, &p->b, p->applied->columns[k] * p->block_cols + j, column));
    return bench_scaled(c, sum, dense_element(c, &p->c, i, column));
}

static void check(bench_case *c) {
    spmm_problem *p = c->problem;
    compare_runs(c, "C", p->c.values, p->c.rows * p->c.cols,
                 csr_longest_row(p->applied) * p->block_rows * p->c.row_stride, &p->first_compared, expected_c);
}

typedef struct {
    rocsparse_spmat_descr a;
    rocsparse_dnmat_descr b, c;
    size_t buffer_size;
    void *buffer;
} generic_state;

static void run_stage(bench_case *c, rocsparse_spmm_stage stage) {
    generic_state *s = c->state;
    ROCSPARSE(c, rocsparse_spmm(c->handle, c->operation, c->operation_b, c->alpha, s->a, s->b, c->beta, s->c,
                                c->compute_type, (rocsparse_spmm_alg)c->options.spmm_alg, stage, &s->buffer_size,
                                s->buffer));
}

static rocsparse_spmat_descr block_descr(bench_case *c, const spmm_problem *p) {
    const rocsparse_direction direction = (rocsparse_direction)c->options.direction;
    const bench_sparse *a = &p->a;
    const int64_t side = p->block_rows;
    rocsparse_spmat_descr descr = NULL;
    if (a->format == rocsparse_format_bsr) return bsr_descr(c, a, side);
    ROCSPARSE(c, rocsparse_create_bell_descr(&descr, a->rows * side, a->cols * side, direction, side, p->slots * side,
                                             a->col, a->values, c->index_type, c->base, c->value_type));
    return bench_own_spmat(c, descr);
}

static void prepare(bench_case *c) {
    const spmm_problem *p = c->problem;
    generic_state *s = c->state = bench_host(c, sizeof *s);
    const bool has_blocks = p->a.format == rocsparse_format_bsr || p->a.format == rocsparse_format_bell;
    s->a = has_blocks ? block_descr(c, p) : sparse_descr(c, &p->a);
    s->b = dense_descr(c, &p->b);
    s->c = dense_descr(c, &p->c);
    run_stage(c, rocsparse_spmm_stage_buffer_size);
    s->buffer = bench_workspace(c, s->buffer_size);
}

static void compute(bench_case *c) { run_stage(c, rocsparse_spmm_stage_compute); }

// As a tensor library calls it: nothing is kept but the buffer, which stands for a caching allocator.
static void aggregate(bench_case *c) {
    const spmm_problem *p = c->problem;
    generic_state *s = c->state;
    const generic_state kept = *s;
    ROCSPARSE(c, rocsparse_create_csr_descr(&s->a, p->a.rows, p->a.cols, p->a.nnz, p->a.row, p->a.col, p->a.values,
                                            c->offset_type, c->index_type, c->base, c->value_type));
    ROCSPARSE(c, rocsparse_create_dnmat_descr(&s->b, p->b.stored_rows, p->b.stored_cols, p->b.ld, p->b.values,
                                              c->value_type, p->b.order));
    ROCSPARSE(
        c, rocsparse_create_dnmat_descr(&s->c, p->c.rows, p->c.cols, p->c.ld, p->c.values, c->value_type, p->c.order));
    run_stage(c, rocsparse_spmm_stage_buffer_size);
    run_stage(c, rocsparse_spmm_stage_compute);
    ROCSPARSE(c, rocsparse_destroy_dnmat_descr(s->c));
    ROCSPARSE(c, rocsparse_destroy_dnmat_descr(s->b));
    ROCSPARSE(c, rocsparse_destroy_spmat_descr(s->a));
    *s = kept;
}

static void prepare_typed(bench_case *c) { c->state = bench_mat_descr(c); }

#define SIZES(p)                                                                                                       \
    (rocsparse_int)(p)->a.rows, (rocsparse_int)(p)->c.cols, (rocsparse_int)(p)->a.cols, (rocsparse_int)(p)->a.nnz
#define SPARSE(c, p) (c)->state, (p)->a.values, (p)->a.row, (p)->a.col
#define OUTPUT(bench, p) (bench)->beta, (p)->c.values, (rocsparse_int)(p)->c.ld
#define INPUT(p) (p)->b.values, (rocsparse_int)(p)->b.ld

static void csrmm(bench_case *c) {
    const spmm_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, csrmm, c->handle, c->operation, c->operation_b, SIZES(p), c->alpha, SPARSE(c, p),
                             INPUT(p), OUTPUT(c, p)));
}

static void bsrmm(bench_case *c) {
    const spmm_problem *p = c->problem;
    ROCSPARSE(c,
              BENCH_TYPED(c, bsrmm, c->handle, (rocsparse_direction)c->options.direction, c->operation, c->operation_b,
                          SIZES(p), c->alpha, SPARSE(c, p), (rocsparse_int)p->block_rows, INPUT(p), OUTPUT(c, p)));
}

static void gebsrmm(bench_case *c) {
    const spmm_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, gebsrmm, c->handle, (rocsparse_direction)c->options.direction, c->operation,
                             c->operation_b, SIZES(p), c->alpha, SPARSE(c, p), (rocsparse_int)p->block_rows,
                             (rocsparse_int)p->block_cols, INPUT(p), OUTPUT(c, p)));
}

static void gemmi(bench_case *c) {
    const spmm_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, gemmi, c->handle, rocsparse_operation_none, rocsparse_operation_transpose,
                             (rocsparse_int)p->c.cols, (rocsparse_int)p->a.rows, (rocsparse_int)p->a.cols,
                             (rocsparse_int)p->a.nnz, c->alpha, INPUT(p), SPARSE(c, p), OUTPUT(c, p)));
}

#define PRODUCT .group = "products", .sized_by_k = true, .check = check
#define GENERIC                                                                                                        \
    PRODUCT, .generic = true, .takes_half = true, .formats = "csr,csc,coo,bsr,bell", .peer = "spmm", .setup = setup,   \
             .ours = {.prepare = prepare, .call = compute}
#define RANKED GENERIC, .rank = BENCH_RANKED, .variants = {"-n 8", "-n 32", "-n 128"}
#define BLOCKS                                                                                                         \
    GENERIC, .rank = BENCH_RANKED, .inputs = BENCH_BLOCK_PATTERNS, .variants = {"--order row", "--order column"}
#define TYPED(function)                                                                                                \
    PRODUCT, .name = #function, .setup = setup_##function, .ours = {.prepare = prepare_typed, .call = (function)}

static const bench_routine routines[] = {
    {.name = "spmm",
     .aliases = "spmm_csr",
     .summary = "C = alpha op(A) op(B) + beta C, with no preprocessing",
     GENERIC},
    {.name = "spmm-row-major",
     .summary = "spmm in single precision, with row-major B and C",
     RANKED,
     .flags = "-r s --order row"},
    {.name = "spmm-column-major",
     .summary = "spmm in single precision, with column-major B and C",
     RANKED,
     .flags = "-r s --order column"},
    {.name = "spmm-blocks-half",
     .summary = "spmm on Blocked ELL in f16, summed in f32",
     BLOCKS,
     .flags = "-r h --format bell --blockdim 16 -n 256"},
    {.name = "spmm-blocks-double",
     .summary = "spmm on BSR in f64",
     BLOCKS,
     .flags = "--format bsr --blockdim 16 -n 128"},
    {.name = "graph-convolution",
     .summary = "a layer's sparse product, with new descriptors in each call and no preprocessing",
     PRODUCT,
     .form = BENCH_SQUARE,
     .generic = true,
     .formats = "csr",
     .flags = "-r s --order row -n 64",
     .setup = setup,
     .ours = {.prepare = prepare, .call = aggregate}},
    {TYPED(csrmm), .summary = "spmm in CSR by the typed call, which has no buffer", .formats = "csr", .peer = "spmm"},
    {TYPED(gemmi), .summary = "dense times transposed CSR; -n counts the dense rows", .formats = "csr", .peer = "spmm"},
    {TYPED(bsrmm), .summary = "spmm by the typed call, with a block for each entry of the input", .peer = "spmm"},
    {TYPED(gebsrmm), .summary = "bsrmm with general blocks"},
};
BENCH_REGISTER_ROUTINES(routines)
