// The inspector-executor routines of Intel's MKL, for real values and 32-bit indices.
#include "bench/frame.h"
#include "bench/routines/multiply/matrix_products.h"
#include "bench/routines/multiply/sparse_products.h"
#include "bench/routines/multiply/spmv.h"
#include "bench/routines/solve/triangle.h"

#include <mkl_service.h>
#include <mkl_spblas.h>
#include <omp.h>
#include <string.h>

enum { EXPECTED_CALLS = 100000 };

static const char *open_mkl(void) {
    static char name[64];
    MKLVersion version;
    mkl_get_version(&version);
    mkl_set_dynamic(0); // Otherwise it takes no more threads than there are physical cores.
    mkl_set_num_threads(omp_get_max_threads());
    snprintf(name, sizeof name, "MKL %d.%d, OpenMP threads on each side: %d", version.MajorVersion,
             version.UpdateVersion, mkl_get_max_threads());
    return name;
}

__attribute__((constructor)) static void register_backend(void) {
    static const bench_backend backend = {.open = open_mkl, .on_cpu = true};
    bench_register_backend(&backend);
}

static void require(bench_case *c, sparse_status_t status, const char *call) {
    const int length = (int)strcspn(call, "(");
    if (status == SPARSE_STATUS_NOT_SUPPORTED) bench_skip(c, "%.*s does not support this case", length, call);
    if (status != SPARSE_STATUS_SUCCESS) bench_fail(c, "%.*s: status %d", length, call, (int)status);
}

#define MKL(c, call) require(c, call, #call)

// Calls the routine for the case's precision. Its arguments may use the type `real`.
#define MKL_TYPED(c, name, ...)                                                                                        \
    do {                                                                                                               \
        if ((c)->is_single) {                                                                                          \
            typedef float real;                                                                                        \
            MKL(c, mkl_sparse_s_##name(__VA_ARGS__));                                                                  \
        } else {                                                                                                       \
            typedef double real;                                                                                       \
            MKL(c, mkl_sparse_d_##name(__VA_ARGS__));                                                                  \
        }                                                                                                              \
    } while (0)
#define ALPHA (*(const real *)c->alpha)
#define BETA (*(const real *)c->beta)

typedef struct {
    sparse_matrix_t a, b, product;
    sparse_operation_t operation;
    struct matrix_descr descr;
} mkl_state;

static void destroy(void *slot) {
    sparse_matrix_t *a = slot;
    if (*a) (void)mkl_sparse_destroy(*a);
    *a = NULL;
}

static void wrap(bench_case *c, sparse_matrix_t *slot, bench_csr a) {
    const sparse_index_base_t base = c->base ? SPARSE_INDEX_BASE_ONE : SPARSE_INDEX_BASE_ZERO;
    MKL_INT *offsets = a.offsets;
    MKL_TYPED(c, create_csr, slot, base, (MKL_INT)a.rows, (MKL_INT)a.cols, offsets, offsets + 1, a.columns,
              (real *)a.values);
    bench_defer(c, destroy, slot);
}

static mkl_state *start(bench_case *c, bench_csr a) {
    if (c->is_complex || c->offset_size != 4 || c->index_size != 4 || a.nnz == 0 || c->options.matrix_type != 0)
        bench_skip(c, "MKL is raced on general real matrices with entries and 32-bit indices");
    mkl_state *s = c->state = bench_host(c, sizeof *s);
    s->operation =
        c->operation == rocsparse_operation_none ? SPARSE_OPERATION_NON_TRANSPOSE : SPARSE_OPERATION_TRANSPOSE;
    s->descr.type = SPARSE_MATRIX_TYPE_GENERAL;
    wrap(c, &s->a, a);
    return s;
}

static sparse_layout_t layout(rocsparse_order order) {
    return order == rocsparse_order_row ? SPARSE_LAYOUT_ROW_MAJOR : SPARSE_LAYOUT_COLUMN_MAJOR;
}

// ---- SpMV and SpMM

static void prepare_spmv(bench_case *c) { start(c, ((const spmv_problem *)c->problem)->a); }

static void inspect_spmv(bench_case *c) {
    const mkl_state *s = c->state;
    MKL(c, mkl_sparse_set_mv_hint(s->a, s->operation, s->descr, EXPECTED_CALLS));
    MKL(c, mkl_sparse_optimize(s->a));
}

static void spmv(bench_case *c) {
    const spmv_problem *p = c->problem;
    const mkl_state *s = c->state;
    MKL_TYPED(c, mv, s->operation, ALPHA, s->a, s->descr, p->x, BETA, p->y);
}

static void prepare_spmm(bench_case *c) {
    const spmm_problem *p = c->problem;
    if (p->a.format != rocsparse_format_csr || c->operation_b != rocsparse_operation_none || p->b.order != p->c.order)
        bench_skip(c, "MKL is raced on CSR, with B and C in one order");
    start(c, (bench_csr){p->a.rows, p->a.cols, p->a.nnz, p->a.row, p->a.col, p->a.values});
}

static void inspect_spmm(bench_case *c) {
    const spmm_problem *p = c->problem;
    const mkl_state *s = c->state;
    MKL(c,
        mkl_sparse_set_mm_hint(s->a, s->operation, s->descr, layout(p->c.order), (MKL_INT)p->c.cols, EXPECTED_CALLS));
    MKL(c, mkl_sparse_optimize(s->a));
}

static void spmm(bench_case *c) {
    const spmm_problem *p = c->problem;
    const mkl_state *s = c->state;
    MKL_TYPED(c, mm, s->operation, ALPHA, s->a, s->descr, layout(p->c.order), p->b.values, (MKL_INT)p->c.cols,
              (MKL_INT)p->b.ld, BETA, p->c.values, (MKL_INT)p->c.ld);
}

// ---- The triangular solve

static void prepare_solve(bench_case *c) {
    mkl_state *s = start(c, ((const solve_problem *)c->problem)->matrix.a);
    s->descr.type = SPARSE_MATRIX_TYPE_TRIANGULAR;
    s->descr.mode = c->options.uplo == rocsparse_fill_mode_lower ? SPARSE_FILL_MODE_LOWER : SPARSE_FILL_MODE_UPPER;
    s->descr.diag = c->options.diag == rocsparse_diag_type_unit ? SPARSE_DIAG_UNIT : SPARSE_DIAG_NON_UNIT;
}

static void inspect_solve(bench_case *c) {
    const mkl_state *s = c->state;
    MKL(c, mkl_sparse_set_sv_hint(s->a, s->operation, s->descr, EXPECTED_CALLS));
    MKL(c, mkl_sparse_optimize(s->a));
}

static void solve(bench_case *c) {
    const solve_problem *p = c->problem;
    const mkl_state *s = c->state;
    MKL_TYPED(c, trsv, s->operation, ALPHA, s->a, s->descr, p->b, p->x);
}

// ---- SpGEMM

static void prepare_product(bench_case *c) {
    const sparse_problem *p = c->problem;
    if (p->step_count != 1 || c->alpha_value != 1) bench_skip(c, "MKL is raced on one product, which it cannot scale");
    mkl_state *s = start(c, p->steps->a);
    wrap(c, &s->b, p->steps->b);
    bench_defer(c, destroy, &s->product);
}

static void forget_product(bench_case *c) { destroy(&((mkl_state *)c->state)->product); }

// MKL allocates the result itself, and sorts its rows only when asked.
static void multiply(bench_case *c) {
    mkl_state *s = c->state;
    MKL(c, mkl_sparse_spmm(SPARSE_OPERATION_NON_TRANSPOSE, s->a, s->b, &s->product));
    MKL(c, mkl_sparse_order(s->product));
}

static void collect_product(bench_case *c) {
    const sparse_step *step = ((const sparse_problem *)c->problem)->steps;
    sparse_index_base_t base = SPARSE_INDEX_BASE_ZERO;
    MKL_INT rows = 0, cols = 0, *starts = NULL, *ends = NULL, *columns = NULL, *offsets = step->c.offsets;
    void *values = NULL;
    MKL_TYPED(c, export_csr, ((mkl_state *)c->state)->product, &base, &rows, &cols, &starts, &ends, &columns,
              (real **)&values);
    require_count(c, step, ends[rows - 1] - starts[0]);
    offsets[0] = starts[0];
    memcpy(offsets + 1, ends, (size_t)rows * sizeof *ends);
    memcpy(step->c.columns, columns, (size_t)step->c.nnz * sizeof *columns);
    memcpy(step->c.values, values, (size_t)step->c.nnz * c->value_size);
}

// The inspector does not always gain, so each routine also runs without it.
static const bench_peer peers[] = {
    {"spmv", "optimized", 0, {.prepare = prepare_spmv, .analyse = inspect_spmv, .call = spmv}},
    {"spmv", "plain", 0, {.prepare = prepare_spmv, .call = spmv}},
    {"spmv-unanalysed", "plain", 0, {.prepare = prepare_spmv, .call = spmv}},
    {"spmm", "optimized", 0, {.prepare = prepare_spmm, .analyse = inspect_spmm, .call = spmm}},
    {"spmm", "plain", 0, {.prepare = prepare_spmm, .call = spmm}},
    {"spsv", "optimized", 0, {.prepare = prepare_solve, .analyse = inspect_solve, .call = solve}},
    {"spsv", "plain", 0, {.prepare = prepare_solve, .call = solve}},
    {"spgemm",
     "spmm",
     0,
     {.prepare = prepare_product, .reset = forget_product, .call = multiply, .collect = collect_product}},
};
BENCH_REGISTER_PEERS(peers)
