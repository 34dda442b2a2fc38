#include "bench/routines/solve/cg.h"

enum { MOST_ITERATIONS = 1000, LONG_ROW = 1 << 14 };
static const double TOLERANCE = 1e-8, SHIFT = 0.01, one = 1, zero = 0;

// The Laplacian of the input's graph, with its diagonal raised by a hundredth. IC(0) cannot break down on it.
static const csr_matrix *laplacian(bench_case *c) {
    csr_matrix *a = bench_host(c, sizeof *a);
    *a = *c->matrix;
    a->real = bench_host(c, (size_t)a->nnz * sizeof *a->real);
#pragma omp parallel for
    for (int64_t i = 0; i < a->rows; ++i) {
        const int64_t diagonal = csr_find(a, i, i);
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) a->real[k] = -fabs(c->matrix->real[k]);
        a->real[diagonal] = (1 + SHIFT) * (c->matrix->real[diagonal] - 1) + SHIFT;
    }
    const int64_t longest = csr_most_in_a_row(a);
    if (longest > LONG_ROW && c->options.suite && !c->options.inputs)
        bench_skip(c, "its long rows take seconds: name it with --inputs");
    return a;
}

static int64_t index_at(const bench_case *c, int64_t k) { return k + c->base; }

static void setup(bench_case *c) {
    if (c->value_type != rocsparse_datatype_f64_r) bench_skip(c, "it is written for double precision");
    cg_problem *p = c->problem = bench_host(c, sizeof *p);
    p->host = laplacian(c);
    p->a = bench_upload_csr(c, p->host);
    p->factors = bench_in_out(c, p->a.values, p->a.nnz, sizeof(double));
    p->all = bench_make_integers(c, p->a.rows, c->index_size, index_at);
    p->b = bench_upload_random(c, p->a.rows, BENCH_X);
    double **const vectors[] = {&p->x, &p->r, &p->z, &p->p, &p->q};
    for (size_t k = 0; k < sizeof vectors / sizeof *vectors; ++k)
        *vectors[k] = bench_output(c, p->a.rows, sizeof(double));
}

// By the true residual, from which the one that the iteration updates can drift.
static void check(bench_case *c) {
    const cg_problem *p = c->problem;
    const csr_matrix *a = p->host;
    const double *x = bench_download(c, p->x, a->rows, sizeof *x);
    double error = 0, size = 0;
#pragma omp parallel for reduction(+ : error, size)
    for (int64_t i = 0; i < a->rows; ++i) {
        double rest = creal(bench_random(c, BENCH_X, i));
        size += rest * rest;
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) rest -= a->real[k] * x[a->columns[k]];
        error += rest * rest;
    }
    if (!(sqrt(error) <= 2 * TOLERANCE * sqrt(size)))
        bench_fail(c, "wrong result: |b - A x| / |b| is %.3g", sqrt(error / size));
}

static double dot(bench_case *c, const double *x, const double *y) {
    const cg_problem *p = c->problem;
    double result = 0;
    ROCSPARSE(c, rocsparse_ddoti(c->handle, (rocsparse_int)p->a.rows, x, p->all, y, &result, c->base));
    HIP(c, hipStreamSynchronize(NULL));
    return result;
}

// y += alpha x
static void add(bench_case *c, double alpha, const double *x, double *y) {
    const cg_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_daxpyi(c->handle, (rocsparse_int)p->a.rows, &alpha, x, p->all, y, c->base));
}

void cg_iterate(bench_case *c, bench_step *precondition, bench_step *multiply) {
    const cg_problem *p = c->problem;
    const size_t bytes = (size_t)p->a.rows * sizeof(double);
    HIP(c, hipMemsetAsync(p->x, 0, bytes, NULL));
    HIP(c, hipMemcpyAsync(p->r, p->b, bytes, hipMemcpyDeviceToDevice, NULL));
    const double enough = TOLERANCE * TOLERANCE * dot(c, p->b, p->b);
    int iterations = 0;
    for (double rho = 0; iterations < MOST_ITERATIONS && dot(c, p->r, p->r) > enough; ++iterations) {
        precondition(c);
        const double previous = rho;
        rho = dot(c, p->r, p->z);
        if (iterations > 0) add(c, rho / previous, p->p, p->z);
        HIP(c, hipMemcpyAsync(p->p, p->z, bytes, hipMemcpyDeviceToDevice, NULL));
        multiply(c);
        const double alpha = rho / dot(c, p->p, p->q);
        add(c, alpha, p->p, p->x);
        add(c, -alpha, p->q, p->r);
    }
    bench_note(c, "%d iterations", iterations); // Noted once if all contenders agree.
}

typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_mat_info product, factors;
    void *buffer;
} cg_state;

// These expect the problem as `p` and the state as `s`.
#define ROWS (rocsparse_int) p->a.rows
#define NNZ (rocsparse_int) p->a.nnz
#define A s->descr, p->a.values, p->a.offsets, p->a.columns, s->product
#define L s->descr, p->factors, p->a.offsets, p->a.columns, s->factors
#define SHARING rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto, s->buffer

static const rocsparse_operation sides[] = {rocsparse_operation_none, rocsparse_operation_transpose};

static void prepare(bench_case *c) {
    const cg_problem *p = c->problem;
    cg_state *s = c->state = bench_host(c, sizeof *s);
    *s = (cg_state){bench_mat_descr(c), bench_mat_info(c), bench_mat_info(c), NULL};
    size_t most = 0, bytes = 0;
    ROCSPARSE(c, rocsparse_dcsric0_buffer_size(c->handle, ROWS, NNZ, L, &most));
    for (int k = 0; k < 2; ++k) {
        ROCSPARSE(c, rocsparse_dcsrsv_buffer_size(c->handle, sides[k], ROWS, NNZ, L, &bytes));
        if (bytes > most) most = bytes;
    }
    s->buffer = bench_workspace(c, most);
}

static void precondition(bench_case *c) {
    const cg_problem *p = c->problem;
    const cg_state *s = c->state;
    for (int k = 0; k < 2; ++k)
        ROCSPARSE(c, rocsparse_dcsrsv_solve(c->handle, sides[k], ROWS, NNZ, &one, L, k ? p->q : p->r, k ? p->z : p->q,
                                            rocsparse_solve_policy_auto, s->buffer));
}

static void multiply(bench_case *c) {
    const cg_problem *p = c->problem;
    const cg_state *s = c->state;
    ROCSPARSE(c, rocsparse_dcsrmv(c->handle, rocsparse_operation_none, ROWS, ROWS, NNZ, &one, A, p->p, &zero, p->q));
}

static void solve(bench_case *c) {
    const cg_problem *p = c->problem;
    const cg_state *s = c->state;
    ROCSPARSE(c, rocsparse_dcsrmv_analysis(c->handle, rocsparse_operation_none, ROWS, ROWS, NNZ, A));
    ROCSPARSE(c, rocsparse_dcsric0_analysis(c->handle, ROWS, NNZ, L, SHARING));
    ROCSPARSE(c, rocsparse_dcsric0(c->handle, ROWS, NNZ, L, rocsparse_solve_policy_auto, s->buffer));
    for (int k = 0; k < 2; ++k) ROCSPARSE(c, rocsparse_dcsrsv_analysis(c->handle, sides[k], ROWS, NNZ, L, SHARING));
    cg_iterate(c, precondition, multiply);
}

static const bench_routine routines[] = {
    {.name = "cg-ic0",
     .group = "solvers",
     .summary = "conjugate gradients with IC(0), from the analyses to convergence",
     .form = BENCH_POSITIVE_DEFINITE,
     .overwrites = true,
     .setup = setup,
     .check = check,
     .ours = {.prepare = prepare, .reset = bench_prepare_again, .call = solve}},
};
BENCH_REGISTER_ROUTINES(routines)
