// SDDMM. The input is C, and -k is the inner size.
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

// Turns C from CSR into the formats that only SDDMM takes. The nnz of ELL counts the padding too.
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
    }
}

static rocsparse_spmat_descr result_descr(bench_case *c, const sddmm_problem *p) {
    const bench_sparse *a = &p->c;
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
    sddmm_problem *p = c->problem = bench_host(c, sizeof *p);
    p->c = sparse_operand(c, &p->stored);
    change_format(c, p);
    const int64_t k = c->options.k < 0 ? 32 : c->options.k, nnz = p->c.nnz;
    const bool reads_c = c->beta_value != 0;
    p->c.values =
        bench_in_out(c, reads_c || p->c.format == rocsparse_format_ell ? p->c.values : NULL, nnz, c->value_size);
    p->a = dense_operand(c, p->c.rows, k, c->operation, c->order, BENCH_X);
    p->b = dense_operand(c, k, p->c.cols, c->operation_b, c->order_b, BENCH_Y);
    c->bytes =
        bench_csr_bytes(c, p->stored->rows, nnz) + bench_value_bytes(c, (p->c.rows + p->c.cols) * k + reads_c * nnz);
    c->flops = bench_product_flops(c, nnz * k);
}

static bench_expected expected_c(const bench_case *c, int64_t at) {
    const sddmm_problem *p = c->problem;
    at += p->first_compared;
    if (p->c.format == rocsparse_format_ell) at = entry_in_slot(p->stored, at);
    if (at < 0) return (bench_expected){0};
    int64_t line = 0; // The last one that starts at or before the entry.
    for (int64_t step = (int64_t)1 << 31; step > 0; step /= 2)
        if (line + step < p->stored->rows && p->stored->offsets[line + step] <= at) line += step;
    const bool is_csc = p->c.format == rocsparse_format_csc;
    const int64_t i = is_csc ? p->stored->columns[at] : line, j = is_csc ? line : p->stored->columns[at];
    bench_expected sum = {0};
    for (int64_t k = 0; k < p->a.cols; ++k)
        bench_add_product(&sum, dense_element(c, &p->a, i, k), dense_element(c, &p->b, k, j));
    return bench_scaled(c, sum, bench_entry(c, p->stored, at));
}

static void check(bench_case *c) {
    sddmm_problem *p = c->problem;
    compare_runs(c, "C", p->c.values, p->c.nnz, 0, &p->first_compared, expected_c);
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
                                             s->c, c->value_type, (rocsparse_sddmm_alg)c->options.sddmm_alg, &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void compute(bench_case *c) {
    const sddmm_state *s = c->state;
    ROCSPARSE(c, rocsparse_sddmm(c->handle, c->operation, c->operation_b, c->alpha, s->a, s->b, c->beta, s->c,
                                 c->value_type, (rocsparse_sddmm_alg)c->options.sddmm_alg, s->buffer));
}

static const bench_routine routines[] = {
    {.name = "sddmm",
     .group = "products",
     .summary = "C = alpha op(A) op(B) + beta C at the entries of C, with no preprocessing",
     .rank = BENCH_RANKED,
     .flags = "-r s --order row --orderB column",
     .variants = {"-k 32", "-k 128"},
     .formats = "csr,csc,coo,coo_aos,ell",
     .generic = true,
     .setup = setup,
     .check = check,
     .ours = {.prepare = prepare, .call = compute}},
};
BENCH_REGISTER_ROUTINES(routines)
