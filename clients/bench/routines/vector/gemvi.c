#include "bench/routines/vector/gemvi.h"

static int64_t every_other(const bench_case *c, int64_t k) { return 2 * k + c->base; }

static void setup(bench_case *c) {
    gemvi_problem *p = c->problem = bench_host(c, sizeof *p);
    const int64_t rows = c->matrix->rows, cols = c->matrix->cols;
    const int64_t y_size = c->operation == rocsparse_operation_none ? rows : cols, nnz = (rows + cols - y_size + 1) / 2;
    p->rows = (int)rows;
    p->cols = (int)cols;
    p->ld = rows > 0 ? p->rows : 1;
    p->a = bench_upload_random(c, rows * cols, BENCH_Z);
    p->indices = bench_make_integers(c, nnz, c->index_size, every_other);
    c->bytes = bench_value_bytes(c, y_size * nnz) + bench_index_bytes(c, nnz);
    c->flops = bench_product_flops(c, y_size * nnz);
    spmv_setup_vectors(c, &p->vectors, nnz, y_size);
}

static bench_expected expected_y(const bench_case *c, int64_t i) {
    const gemvi_problem *p = c->problem;
    bench_expected sum = {0};
    for (int64_t k = 0; k < p->vectors.x_size; ++k) {
        const double complex a =
            bench_random(c, BENCH_Z, c->operation == rocsparse_operation_none ? 2 * k * p->ld + i : i * p->ld + 2 * k);
        bench_add_product(&sum, c->operation == rocsparse_operation_conjugate_transpose ? conj(a) : a,
                          bench_random(c, BENCH_X, k));
    }
    return bench_scaled(c, sum, bench_random(c, BENCH_Y, i));
}

static void check(bench_case *c) {
    const spmv_problem *v = c->problem;
    bench_compare(c, "y", v->y, v->y_size, expected_y);
}

static void prepare(bench_case *c) {
    const gemvi_problem *p = c->problem;
    size_t bytes = 0;
    ROCSPARSE(c, BENCH_TYPED(c, gemvi_buffer_size, c->handle, c->operation, p->rows, p->cols,
                             (rocsparse_int)p->vectors.x_size, &bytes));
    c->state = bench_workspace(c, bytes);
}

static void gemvi(bench_case *c) {
    const gemvi_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, gemvi, c->handle, c->operation, p->rows, p->cols, c->alpha, p->a, p->ld,
                             (rocsparse_int)p->vectors.x_size, p->vectors.x, p->indices, c->beta, p->vectors.y, c->base,
                             c->state));
}

static const bench_routine routines[] = {
    {.name = "gemvi",
     .group = "products",
     .summary = "y = alpha op(A) x + beta y, for a dense A and a half-full sparse x",
     .inputs = BENCH_DENSE,
     .setup = setup,
     .check = check,
     .ours = {.prepare = prepare, .call = gemvi}}};
BENCH_REGISTER_ROUTINES(routines)
