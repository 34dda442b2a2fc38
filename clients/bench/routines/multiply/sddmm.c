// SDDMM. The input is C, or with BSR the pattern of its blocks, and -k is the inner size.
#include "bench/routines/multiply/matrix_products.h"

static int64_t pair_index(const bench_case *c, int64_t at) {
    const sddmm_problem *p = c->problem;
    return (at % 2 ? p->stored->columns[at / 2] : p->host_rows[at / 2]) + (int)c->base;
}

// The entry in a slot of ELL, or -1 for padding.
static int64_t entry_in_slot(const csr_matrix *a, int64_t slot) {
    const int64_t k = a->offsets[slot % a->rows] + slot / a->rows;
    return k < a->offsets[slot % a->rows + 1] ? k : -1;
}

static int64_t slot_column(const bench_case *c, int64_t slot) {
    const int64_t k = entry_in_slot(c->matrix, slot);
    return k < 0 ? -1 : c->matrix->columns[k] + (int)c->base;
}

static double complex slot_value(const bench_case *c, int64_t slot) {
    const int64_t k = entry_in_slot(c->matrix, slot);
    return k < 0 ? 0 : bench_entry(c, c->matrix, k);
}

// Turns C from CSR into the format that was asked for. The nnz of ELL counts the padding too.
static void change_format(bench_case *c, sddmm_problem *p) {
    const csr_matrix *a = c->matrix;
    if (has_format(c, rocsparse_format_coo_aos)) {
        p->c.format = rocsparse_format_coo_aos;
        p->host_rows = bench_host_rows(c);
        p->c.row = bench_make_integers(c, 2 * a->nnz, c->index_size, pair_index);
    } else if (has_format(c, rocsparse_format_ell)) {
        p->c.format = rocsparse_format_ell;
        for (int64_t i = 0; i < a->rows; ++i)
            if (a->offsets[i + 1] - a->offsets[i] > p->width) p->width = a->offsets[i + 1] - a->offsets[i];
        p->c.nnz = p->width * a->rows;
        if (p->c.nnz > 8 * a->nnz + (1 << 20)) bench_skip(c, "ELL would be nearly all padding");
        p->c.col = bench_make_integers(c, p->c.nnz, c->index_size, slot_column);
        p->c.values = bench_make_values(c, p->c.nnz, slot_value);
    } else if (has_format(c, rocsparse_format_bsr)) {
        p->c.format = rocsparse_format_bsr;
        p->side = block_side(c);
        if (p->side < 1) bench_skip(c, "a block needs sides of at least 1");
        p->c.values = bench_upload_random(c, a->nnz * p->side * p->side, BENCH_Z);
    }
}

static rocsparse_spmat_descr result_descr(bench_case *c, const sddmm_problem *p) {
    const bench_sparse *a = &p->c;
    if (a->format == rocsparse_format_bsr) return bsr_descr(c, a, p->side);
    rocsparse_spmat_descr descr = NULL;
    if (a->format == rocsparse_format_coo_aos)
        ROCSPARSE(c, rocsparse_create_coo_aos_descr(&descr, a->rows, a->cols, a->nnz, a->row, a->values, c->index_type,
                                                    c->base, c->value_type));
    else if (a->format == rocsparse_format_ell)
        ROCSPARSE(c, rocsparse_create_ell_descr(&descr, a->rows, a->cols, a->col, a->values, p->width, c->index_type,
                                                c->base, c->value_type));
    else
        return sparse_descr(c, a);
    return bench_own_spmat(c, descr);
}

static void setup(bench_case *c) {
    if (c->options.batch_count != 1) bench_skip(c, "batches are not timed");
    if (c->is_half && !has_format(c, rocsparse_format_bsr)) bench_skip(c, "half precision is timed only on blocks");
    sddmm_problem *p = c->problem = bench_host(c, sizeof *p);
    p->c = sparse_operand(c, &p->stored);
    p->side = 1;
    change_format(c, p);
    const int64_t k = c->options.k < 0 ? 32 : c->options.k, values = p->c.nnz * p->side * p->side;
    const int64_t m = p->c.rows * p->side, n = p->c.cols * p->side;
    const bool reads_c = c->beta_value != 0;
    p->c.values =
        bench_in_out(c, reads_c || p->c.format == rocsparse_format_ell ? p->c.values : NULL, values, c->value_size);
    p->a = dense_operand(c, m, k, c->operation, c->order, BENCH_X);
    p->b = dense_operand(c, k, n, c->operation_b, c->order_b, BENCH_Y);
    c->bytes = bench_csr_bytes(c, p->stored->rows, p->c.nnz) +
               bench_value_bytes(c, (m + n) * k + (1 + reads_c) * values - p->c.nnz);
    c->flops = bench_product_flops(c, values * k);
}

static bench_expected expected_c(const bench_case *c, int64_t at) {
    const sddmm_problem *p = c->problem;
    at += p->first_compared;
    const int64_t side = p->side, major = at / side % side, minor = at % side;
    const int64_t entry = p->c.format == rocsparse_format_ell ? entry_in_slot(p->stored, at) : at / (side * side);
    if (entry < 0) return (bench_expected){0};
    int64_t line = 0; // The last one that starts at or before the entry.
    for (int64_t step = (int64_t)1 << 31; step > 0; step /= 2)
        if (line + step < p->stored->rows && p->stored->offsets[line + step] <= entry) line += step;
    const bool is_csc = p->c.format == rocsparse_format_csc, by_rows = c->options.direction == rocsparse_direction_row;
    const int64_t i = (is_csc ? p->stored->columns[entry] : line) * side + (by_rows ? major : minor);
    const int64_t j = (is_csc ? line : p->stored->columns[entry]) * side + (by_rows ? minor : major);
    bench_expected sum = {0};
    for (int64_t k = 0; k < p->a.cols; ++k)
        bench_add_product(&sum, dense_element(c, &p->a, i, k), dense_element(c, &p->b, k, j));
    const bool is_bsr = p->c.format == rocsparse_format_bsr;
    return bench_scaled(c, sum, is_bsr ? bench_random(c, BENCH_Z, at) : bench_entry(c, p->stored, entry));
}

static void check(bench_case *c) {
    sddmm_problem *p = c->problem;
    compare_runs(c, "C", p->c.values, p->c.nnz * p->side * p->side, 0, &p->first_compared, expected_c);
}

typedef struct {
    rocsparse_dnmat_descr a, b;
    rocsparse_spmat_descr c;
    void *buffer;
} sddmm_state;

static void prepare(bench_case *c) {
    const sddmm_problem *p = c->problem;
    sddmm_state *s = c->state = bench_host(c, sizeof *s);
    s->a = dense_descr(c, &p->a);
    s->b = dense_descr(c, &p->b);
    s->c = result_descr(c, p);
    size_t bytes = 0;
    ROCSPARSE(c, rocsparse_sddmm_buffer_size(c->handle, c->operation, c->operation_b, c->alpha, s->a, s->b, c->beta,
                                             s->c, c->compute_type, (rocsparse_sddmm_alg)c->options.sddmm_alg, &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void compute(bench_case *c) {
    const sddmm_state *s = c->state;
    ROCSPARSE(c, rocsparse_sddmm(c->handle, c->operation, c->operation_b, c->alpha, s->a, s->b, c->beta, s->c,
                                 c->compute_type, (rocsparse_sddmm_alg)c->options.sddmm_alg, s->buffer));
}

#define SAMPLED                                                                                                        \
    .group = "products", .formats = "csr,csc,coo,coo_aos,ell,bsr", .generic = true, .takes_half = true,                \
    .peer = "sddmm", .setup = setup, .check = check, .ours = {.prepare = prepare, .call = compute}
#define BLOCKS SAMPLED, .rank = BENCH_EXTRA, .inputs = BENCH_BLOCK_PATTERNS, .variants = {"-k 64", "-k 256"}

static const bench_routine routines[] = {
    {.name = "sddmm",
     .summary = "C = alpha op(A) op(B) + beta C at the entries of C, with no preprocessing",
     SAMPLED,
     .rank = BENCH_RANKED,
     .flags = "-r s --order row --orderB column",
     .variants = {"-k 32", "-k 128"}},
    {.name = "sddmm-blocks-half",
     .summary = "sddmm on BSR in f16, summed in f32",
     BLOCKS,
     .flags = "-r h --format bsr --blockdim 16 --order row --orderB column"},
    {.name = "sddmm-blocks-double",
     .summary = "sddmm on BSR in f64",
     BLOCKS,
     .flags = "--format bsr --blockdim 16 --order row --orderB column"},
};
BENCH_REGISTER_ROUTINES(routines)
