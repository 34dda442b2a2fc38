// CSR SpMV, by the generic call and by csrmv.
#include "bench/routines/multiply/spmv.h"

#include "bench/frame.h"

#include <lacuna/lacuna.h>

// sum += a * x, from any thread.
static void add_atomically(const bench_case *c, bench_expected *sum, double complex a, double complex x) {
    bench_expected term = {0};
    bench_add_product(&term, a, x);
    double *parts = (double *)&sum->value;
#pragma omp atomic
    parts[0] += creal(term.value);
    if (c->is_complex) {
#pragma omp atomic
        parts[1] += cimag(term.value);
    }
#pragma omp atomic
    sum->scale += term.scale;
}

// A symmetric matrix is the stored one plus the mirror image of its off-diagonal entries.
static void multiply(const bench_case *c, bench_expected *product) {
    const csr_matrix *a = c->matrix;
    const bool symmetric = c->options.matrix_type == rocsparse_matrix_type_symmetric;
    const bool conjugate = c->operation == rocsparse_operation_conjugate_transpose;
    if (symmetric || c->operation == rocsparse_operation_none) {
#pragma omp parallel for schedule(dynamic, 1024)
        for (int64_t i = 0; i < a->rows; ++i) {
            bench_expected sum = {0};
            for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) {
                const double complex value = bench_entry(c, a, k);
                bench_add_product(&sum, conjugate ? conj(value) : value, bench_random(c, BENCH_X, a->columns[k]));
            }
            product[i] = sum;
        }
        if (!symmetric) return;
    }
#pragma omp parallel for
    for (int64_t i = 0; i < a->rows; ++i) {
        const double complex x = bench_random(c, BENCH_X, i);
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) {
            const double complex value = bench_entry(c, a, k);
            if (!symmetric || a->columns[k] != i)
                add_atomically(c, &product[a->columns[k]], conjugate ? conj(value) : value, x);
        }
    }
}

void spmv_setup_vectors(bench_case *c, spmv_problem *p, int64_t x_size, int64_t y_size) {
    const bool reads_y = c->beta_value != 0;
    p->x_size = x_size;
    p->y_size = y_size;
    p->x = bench_upload_random(c, x_size, BENCH_X);
    p->y = reads_y ? bench_in_out(c, bench_upload_random(c, y_size, BENCH_Y), y_size, c->value_size)
                   : bench_output(c, y_size, c->value_size);
    c->bytes += bench_value_bytes(c, x_size + (1 + reads_y) * y_size);
}

void spmv_setup_in(bench_case *c, spmv_problem *p) {
    c->problem = p;
    p->a = bench_shared_csr(c);
    if (c->options.matrix_type != rocsparse_matrix_type_general && p->a.rows != p->a.cols)
        bench_skip(c, "--matrix_type needs a square matrix");
    const int64_t x_size = c->operation == rocsparse_operation_none ? p->a.cols : p->a.rows;
    c->bytes = bench_csr_bytes(c, p->a.rows, p->a.nnz);
    spmv_setup_vectors(c, p, x_size, p->a.rows + p->a.cols - x_size);
    c->flops = bench_product_flops(c, p->a.nnz);
    if (!c->options.verify) return;
    p->product = bench_host(c, (size_t)p->y_size * sizeof *p->product);
    multiply(c, p->product);
}

void spmv_setup(bench_case *c) { spmv_setup_in(c, bench_host(c, sizeof(spmv_problem))); }

static bench_expected expected_y(const bench_case *c, int64_t i) {
    return bench_scaled(c, ((const spmv_problem *)c->problem)->product[i], bench_random(c, BENCH_Y, i));
}

void spmv_check(bench_case *c) {
    const spmv_problem *p = c->problem;
    bench_compare(c, "y", p->y, p->y_size, expected_y);
}

typedef struct {
    rocsparse_spmat_descr a;
    rocsparse_dnvec_descr x, y;
    size_t buffer_size;
    void *buffer;
} generic_state;

static void run_stage(bench_case *c, rocsparse_spmv_stage stage) {
    generic_state *s = c->state;
    ROCSPARSE(c, rocsparse_spmv(c->handle, c->operation, c->alpha, s->a, s->x, c->beta, s->y, c->value_type,
                                (rocsparse_spmv_alg)c->options.spmv_alg, stage, &s->buffer_size, s->buffer));
}

void spmv_prepare_with(bench_case *c, rocsparse_spmat_descr a) {
    const spmv_problem *p = c->problem;
    generic_state *s = c->state = bench_host(c, sizeof *s);
    const rocsparse_matrix_type type = (rocsparse_matrix_type)c->options.matrix_type;
    ROCSPARSE(c, rocsparse_spmat_set_attribute(a, rocsparse_spmat_matrix_type, &type, sizeof type));
    s->a = a;
    s->x = bench_dnvec_descr(c, p->x_size, p->x);
    s->y = bench_dnvec_descr(c, p->y_size, p->y);
    run_stage(c, rocsparse_spmv_stage_buffer_size);
    s->buffer = bench_workspace(c, s->buffer_size);
}

static void prepare(bench_case *c) { spmv_prepare_with(c, bench_csr_descr(c, ((const spmv_problem *)c->problem)->a)); }

// Upstream's library, where that is the peer, takes no promise and has other descriptors.
static void prepare_fixed(bench_case *c) {
    prepare(c);
    if (!is_peer_process()) ROCSPARSE(c, lacuna_spmat_set_fixed_pattern(((generic_state *)c->state)->a, 1));
}

void spmv_preprocess(bench_case *c) { run_stage(c, rocsparse_spmv_stage_preprocess); }
void spmv_compute(bench_case *c) { run_stage(c, rocsparse_spmv_stage_compute); }

typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_mat_info info; // Null without analysis.
} csrmv_state;

static void prepare_csrmv(bench_case *c) {
    csrmv_state *s = c->state = bench_host(c, sizeof *s);
    s->descr = bench_mat_descr(c);
}

static void analyse_csrmv(bench_case *c) {
    const bench_csr *a = c->problem;
    csrmv_state *s = c->state;
    s->info = bench_mat_info(c);
    ROCSPARSE(c, BENCH_TYPED(c, csrmv_analysis, c->handle, c->operation, (rocsparse_int)a->rows, (rocsparse_int)a->cols,
                             (rocsparse_int)a->nnz, s->descr, a->values, a->offsets, a->columns, s->info));
}

static void csrmv(bench_case *c) {
    const spmv_problem *p = c->problem;
    const csrmv_state *s = c->state;
    ROCSPARSE(c, BENCH_TYPED(c, csrmv, c->handle, c->operation, (rocsparse_int)p->a.rows, (rocsparse_int)p->a.cols,
                             (rocsparse_int)p->a.nnz, c->alpha, s->descr, p->a.values, p->a.offsets, p->a.columns,
                             s->info, p->x, c->beta, p->y));
}

#define SPMV .group = "core", .formats = "csr", .setup = spmv_setup, .check = spmv_check
#define ANALYSED .generic = true, .ours = {.prepare = prepare, .analyse = spmv_preprocess, .call = spmv_compute}

static const bench_routine routines[] = {
    {.name = "spmv",
     .aliases = "spmv_csr",
     .summary = "y = alpha op(A) x + beta y in CSR, after preprocessing",
     SPMV,
     ANALYSED,
     .rank = BENCH_RANKED},
    {.name = "spmv-fixed-pattern",
     .summary = "spmv, with the promise that the index arrays stay as they are",
     SPMV,
     .rank = BENCH_RANKED,
     .generic = true,
     .peer = "spmv",
     .ours = {.prepare = prepare_fixed, .analyse = spmv_preprocess, .call = spmv_compute}},
    {.name = "spmv-unanalysed",
     .summary = "spmv with no preprocessing",
     SPMV,
     .rank = BENCH_RANKED,
     .generic = true,
     .ours = {.prepare = prepare, .call = spmv_compute}},
    {.name = "spmv-transposed",
     .summary = "spmv with A transposed",
     SPMV,
     ANALYSED,
     .rank = BENCH_RANKED,
     .flags = "--transposeA T",
     .peer = "spmv"},
    {.name = "spmv-single",
     .summary = "spmv in single precision",
     SPMV,
     ANALYSED,
     .rank = BENCH_EXTRA,
     .flags = "-r s",
     .peer = "spmv"},
    {.name = "csrmv",
     .aliases = "csrmv_analysis",
     .summary = "spmv, by the typed call, after analysis",
     SPMV,
     .peer = "spmv",
     .ours = {.prepare = prepare_csrmv, .analyse = analyse_csrmv, .call = csrmv}},
    {.name = "csrmv-unanalysed",
     .summary = "csrmv with no analysis",
     SPMV,
     .peer = "spmv-unanalysed",
     .ours = {.prepare = prepare_csrmv, .call = csrmv}},
};
BENCH_REGISTER_ROUTINES(routines)
