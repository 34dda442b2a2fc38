// ILU(0) and IC(0), in CSR and BSR.
#include "bench/routines/solve/triangle.h"

static void setup_with(bench_case *c, int64_t block_dim) {
    factor_problem *p = c->problem = bench_host(c, sizeof *p);
    p->matrix = triangle_upload(c, block_dim);
    p->cholesky = c->routine->form == BENCH_POSITIVE_DEFINITE;
    const csr_matrix *a = p->matrix.host;
    p->factors = bench_in_out(c, p->matrix.a.values, a->nnz, c->value_size);
    const int64_t lower = triangle_survey(c, a, false), entries = p->cholesky ? lower : a->nnz;
    c->bytes = bench_csr_bytes(c, a->rows, entries) + bench_value_bytes(c, entries);
}

static void setup_csr(bench_case *c) { setup_with(c, 1); }
static void setup_bsr(bench_case *c) { setup_with(c, c->options.blockdim); }

// An entry costs a search for each one before it in its row, so only some are checked: in rows spread from end to end,
// the diagonal entry, which all of the row's L goes into, and a few others.
enum { CHECKED_ROWS = 1 << 17, CHECKED_IN_ROW = 4 };

static int64_t checked_rows(const csr_matrix *a) { return a->rows < CHECKED_ROWS ? a->rows : CHECKED_ROWS; }

static double complex factor(const bench_case *c, int64_t row, int64_t k) {
    const factor_problem *p = c->problem;
    return k < 0 ? 0 : bench_value(c, p->result, triangle_position(c, &p->matrix, row, k));
}

// The product of the factors less A, at one entry.
static bench_expected residual(const bench_case *c, int64_t sample) {
    const factor_problem *p = c->problem;
    const csr_matrix *a = p->matrix.host;
    const int64_t i = (sample / CHECKED_IN_ROW + 1) * a->rows / checked_rows(a) - 1, first = a->offsets[i];
    const int64_t diagonal = csr_find(a, i, i), length = (p->cholesky ? diagonal + 1 : a->offsets[i + 1]) - first;
    const int64_t part = sample % CHECKED_IN_ROW,
                  entry = part == 0 ? diagonal : first + (i + part * length / CHECKED_IN_ROW) % length;
    const int64_t j = a->columns[entry];
    bench_expected sum = {0};
    bench_add_product(&sum, -1, bench_entry(c, a, entry));
    for (int64_t k = first; k <= diagonal && k <= entry; ++k) {
        const int64_t via = a->columns[k];
        bench_add_product(&sum, k == diagonal && !p->cholesky ? 1 : factor(c, i, k),
                          p->cholesky ? conj(factor(c, j, csr_find(a, j, via))) : factor(c, via, csr_find(a, via, j)));
    }
    return sum;
}

static void check(bench_case *c) {
    factor_problem *p = c->problem;
    p->result = bench_download(c, p->factors, p->matrix.host->nnz, c->value_size);
    bench_require_small(c, "the residual", checked_rows(p->matrix.host) * CHECKED_IN_ROW, residual);
}

// Calls that stage of the routine for the problem `p`, with the typed state `s`.
#define CSR(name, ...)                                                                                                 \
    BENCH_TYPED(c, name, c->handle, TRIANGLE_SIZES(p->matrix), s->descr, p->factors, p->matrix.a.offsets,              \
                p->matrix.a.columns, s->info, __VA_ARGS__)
#define BSR(name, ...)                                                                                                 \
    BENCH_TYPED(c, name, c->handle, TRIANGLE_DIRECTION(c), TRIANGLE_SIZES(p->matrix), s->descr, p->factors,            \
                TRIANGLE_BLOCKS(p->matrix), s->info, __VA_ARGS__)
#define STAGE(stage, ...)                                                                                              \
    ROCSPARSE(c, c->routine->setup == setup_csr                                                                        \
                     ? (p->cholesky ? CSR(csric0##stage, __VA_ARGS__) : CSR(csrilu0##stage, __VA_ARGS__))              \
                     : (p->cholesky ? BSR(bsric0##stage, __VA_ARGS__) : BSR(bsrilu0##stage, __VA_ARGS__)))

static void prepare(bench_case *c) {
    const factor_problem *p = c->problem;
    typed_state *s = triangle_typed_state(c);
    STAGE(_buffer_size, &s->bytes);
    s->buffer = bench_workspace(c, s->bytes);
}

static void analyse(bench_case *c) {
    const factor_problem *p = c->problem;
    const typed_state *s = c->state;
    STAGE(_analysis, TRIANGLE_POLICIES, s->buffer);
}

static void factorise(bench_case *c) {
    const factor_problem *p = c->problem;
    const typed_state *s = c->state;
    STAGE(, rocsparse_solve_policy_auto, s->buffer);
}

#define FACTOR                                                                                                         \
    .group = "solvers", .overwrites = true, .check = check,                                                            \
    .ours = {.prepare = prepare, .analyse = analyse, .call = factorise}

static const bench_routine routines[] = {
    {.name = "ilu0",
     .aliases = "csrilu0",
     .summary = "incomplete LU without fill, in CSR",
     .rank = BENCH_RANKED,
     .form = BENCH_DOMINANT,
     .setup = setup_csr,
     FACTOR},
    {.name = "ic0",
     .aliases = "csric0",
     .summary = "incomplete Cholesky without fill, in CSR",
     .rank = BENCH_RANKED,
     .form = BENCH_POSITIVE_DEFINITE,
     .setup = setup_csr,
     FACTOR},
    {.name = "bsrilu0", .summary = "ilu0 in BSR", .form = BENCH_DOMINANT, .setup = setup_bsr, FACTOR},
    {.name = "bsric0", .summary = "ic0 in BSR", .form = BENCH_POSITIVE_DEFINITE, .setup = setup_bsr, FACTOR},
};
BENCH_REGISTER_ROUTINES(routines)
