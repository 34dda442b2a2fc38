#include "bench/plain/peer.h"
#include "bench/routines/convert/coo.h"
#include "bench/routines/multiply/spmv.h"
#include "bench/routines/vector/sparse_vector.h"

static void gather(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    const int32_t *indices = p->indices, base = (int32_t)c->base;
    const double *y = p->y;
    double *x = p->x;
#pragma omp parallel for
    for (int64_t k = 0; k < c->nnz; ++k) x[k] = y[indices[k] - base];
}

static void scatter(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    const int32_t *indices = p->indices, base = (int32_t)c->base;
    const double *x = p->x;
    double *y = p->y;
#pragma omp parallel for
    for (int64_t k = 0; k < c->nnz; ++k) y[indices[k] - base] = x[k];
}

static void csr2coo(bench_case *c) {
    const coo_problem *p = c->problem;
    const int32_t *offsets = p->a.offsets, base = (int32_t)c->base;
    int32_t *rows = p->result;
#pragma omp parallel for
    for (int32_t i = 0; i < (int32_t)p->a.rows; ++i)
        for (int32_t k = offsets[i] - base, end = offsets[i + 1] - base; k < end; ++k) rows[k] = i + base;
}

// Entry k starts every row after that of entry k - 1, up to its own.
static void coo2csr(bench_case *c) {
    const coo_problem *p = c->problem;
    const int32_t *rows = p->rows, base = (int32_t)c->base;
    const int64_t nnz = p->a.nnz, row_count = p->a.rows;
    int32_t *offsets = p->result;
#pragma omp parallel for
    for (int64_t k = 0; k <= nnz; ++k) {
        const int64_t last = k < nnz ? rows[k] - base : row_count;
        for (int64_t i = k > 0 ? rows[k - 1] - base + 1 : 0; i <= last; ++i) offsets[i] = (int32_t)k + base;
    }
}

static void coo2dense(bench_case *c) {
    const coo_problem *p = c->problem;
    const bool by_column = c->order == rocsparse_order_column;
    const int64_t lines = by_column ? p->a.cols : p->a.rows, length = by_column ? p->a.rows : p->a.cols;
    const int32_t *line = by_column ? p->a.columns : p->rows, *place = by_column ? p->rows : p->a.columns;
    const int32_t base = (int32_t)c->base;
    const double *values = p->a.values;
    double *dense = p->result;
#pragma omp parallel for
    for (int64_t j = 0; j < lines; ++j)
        for (int64_t i = 0; i < length; ++i) dense[j * p->ld + i] = 0;
#pragma omp parallel for
    for (int64_t k = 0; k < p->a.nnz; ++k) dense[(line[k] - base) * p->ld + place[k] - base] = values[k];
}

static void prepare_spmv(bench_case *c) {
    plain_require_types(c);
    if (c->options.matrix_type == rocsparse_matrix_type_symmetric) bench_skip(c, "the plain loop is not symmetric");
}

static void spmv(bench_case *c) {
    const spmv_problem *p = c->problem;
    const int32_t *offsets = p->a.offsets, *columns = p->a.columns, base = (int32_t)c->base;
    const double *values = p->a.values, *x = p->x, alpha = creal(c->alpha_value), beta = creal(c->beta_value);
    double *y = p->y;
    if (c->operation == rocsparse_operation_none) {
#pragma omp parallel for
        for (int64_t i = 0; i < p->a.rows; ++i) {
            double sum = 0;
            for (int64_t k = offsets[i] - base; k < offsets[i + 1] - base; ++k) sum += values[k] * x[columns[k] - base];
            y[i] = beta == 0 ? alpha * sum : alpha * sum + beta * y[i];
        }
        return;
    }
    // Rows collide in y, so this one is serial.
    for (int64_t j = 0; j < p->y_size; ++j) y[j] = beta == 0 ? 0 : beta * y[j];
    for (int64_t i = 0; i < p->a.rows; ++i) {
        const double scaled = alpha * x[i];
        for (int64_t k = offsets[i] - base; k < offsets[i + 1] - base; ++k) y[columns[k] - base] += values[k] * scaled;
    }
}

static const bench_peer peers[] = {
    {"gather", "loop", 0, {.prepare = plain_require_types, .call = gather}},
    {"scatter", "loop", 0, {.prepare = plain_require_types, .call = scatter}},
    {"csr2coo", "loop", 0, {.prepare = plain_require_types, .call = csr2coo}},
    {"coo2csr", "loop", 0, {.prepare = plain_require_types, .call = coo2csr}},
    {"coo2dense", "loop", 0, {.prepare = plain_require_types, .call = coo2dense}},
    {"spmv", "loop", 0, {.prepare = prepare_spmv, .call = spmv}},
    {"spmv-unanalysed", "loop", 0, {.prepare = prepare_spmv, .call = spmv}},
};
BENCH_REGISTER_PEERS(peers)
