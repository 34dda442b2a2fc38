// SDDMM. The input is C, and -k is the inner size.
#include "bench/routines/matrix_products.h"

static void setup(bench_case *c) {
    if (c->options.batch_count != 1) bench_skip(c, "batches are not timed");
    sddmm_problem *p = c->problem = bench_host(c, sizeof *p);
    p->c = sparse_operand(c, &p->stored);
    const int64_t k = c->options.k < 0 ? 32 : c->options.k, nnz = p->c.nnz;
    const bool reads_c = c->beta_value != 0;
    p->c.values = bench_in_out(c, reads_c ? p->c.values : NULL, nnz, c->value_size);
    p->a = dense_operand(c, p->c.rows, k, c->operation, c->order, BENCH_X);
    p->b = dense_operand(c, k, p->c.cols, c->operation_b, c->order_b, BENCH_Y);
    c->bytes =
        bench_csr_bytes(c, p->stored->rows, nnz) + bench_value_bytes(c, (p->c.rows + p->c.cols) * k + reads_c * nnz);
    c->flops = bench_product_flops(c, nnz * k);
}

static bench_expected expected_c(const bench_case *c, int64_t at) {
    const sddmm_problem *p = c->problem;
    at += p->first_compared;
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
    s->c = sparse_descr(c, &p->c);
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
     .formats = "csr,csc,coo",
     .generic = true,
     .setup = setup,
     .check = check,
     .ours = {.prepare = prepare, .call = compute}},
};
BENCH_REGISTER_ROUTINES(routines)
