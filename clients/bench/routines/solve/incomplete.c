// ILU(0), IC(0) and ILDL(0), in CSR and BSR: the typed calls, and the generic ones, which take batches.
#include "bench/routines/solve/triangle.h"

static void setup_with(bench_case *c, int64_t block_dim, bool is_batch) {
    factor_problem *p = c->problem = bench_host(c, sizeof *p);
    p->matrix = triangle_upload(c, block_dim);
    if (is_batch) triangle_make_batch(c, &p->matrix);
    p->cholesky = c->routine->form == BENCH_POSITIVE_DEFINITE;
    const csr_matrix *a = p->matrix.host;
    p->factors = bench_in_out(c, p->matrix.a.values, p->matrix.members * a->nnz, c->value_size);
    const int64_t lower = triangle_survey(c, a, false), entries = p->cholesky ? lower : a->nnz;
    c->bytes = bench_csr_bytes(c, a->rows, entries) + bench_value_bytes(c, (2 * p->matrix.members - 1) * entries);
}

static void setup_csr(bench_case *c) { setup_with(c, 1, false); }
static void setup_bsr(bench_case *c) { setup_with(c, c->options.blockdim, false); }
static void setup_batch(bench_case *c) { setup_with(c, c->options.blockdim, true); }

static void setup_ldl(bench_case *c) {
    setup_with(c, 1, true);
    ((factor_problem *)c->problem)->ldl = true;
}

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
    bench_add_product(&sum, -triangle_scale(p->member), bench_entry(c, a, entry));
    for (int64_t k = first; k <= diagonal && k <= entry; ++k) {
        const int64_t via = a->columns[k];
        const double complex right =
            p->cholesky ? conj(factor(c, j, csr_find(a, j, via))) : factor(c, via, csr_find(a, via, j));
        const double complex pivot = p->ldl && via != j ? factor(c, via, csr_find(a, via, via)) : 1;
        bench_add_product(&sum, k == diagonal && (p->ldl || !p->cholesky) ? 1 : factor(c, i, k), pivot * right);
    }
    return sum;
}

static void check(bench_case *c) {
    factor_problem *p = c->problem;
    const csr_matrix *a = p->matrix.host;
    for (p->member = 0; p->member < p->matrix.members; ++p->member) {
        p->result = bench_download(c, triangle_member(c, p->factors, p->member, a->nnz), a->nnz, c->value_size);
        bench_require_small(c, "the residual", checked_rows(a) * CHECKED_IN_ROW, residual);
    }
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

// The three generic routines number their enumerators alike.
typedef struct {
    const factor_problem *p;
    rocsparse_handle handle;
    rocsparse_spmat_descr a;
    void *descr;
    size_t bytes;
    void *buffer;
} generic_state;

// Calls one of three functions, by the problem's kind, for the generic state `s`.
#define BY_KIND(lu, ic, ldl_h, ...)                                                                                    \
    (s->p->ldl        ? ldl_h(s->handle, __VA_ARGS__, NULL)                                                            \
     : s->p->cholesky ? ic(s->handle, __VA_ARGS__, NULL)                                                               \
                      : lu(s->handle, __VA_ARGS__, NULL))

static void destroy_generic(void *state) {
    const generic_state *s = state;
    (void)BY_KIND(rocsparse_spilu0_descr_destroy, rocsparse_spic0_descr_destroy, rocsparse_spildlt0_descr_destroy,
                  s->descr);
}

static void set_input(bench_case *c, int input, int value) {
    const generic_state *s = c->state;
    ROCSPARSE(c, BY_KIND(rocsparse_spilu0_set_input, rocsparse_spic0_set_input, rocsparse_spildlt0_set_input, s->descr,
                         input, &value, sizeof value));
}

static void run_generic(bench_case *c, int stage) {
    const generic_state *s = c->state;
    ROCSPARSE(c, BY_KIND(rocsparse_spilu0, rocsparse_spic0, rocsparse_spildlt0, s->descr, s->a, s->a, stage, s->bytes,
                         s->buffer));
}

static rocsparse_spmat_descr describe_factors(bench_case *c, const factor_problem *p) {
    bench_csr a = p->matrix.a;
    a.values = p->factors;
    if (p->matrix.block_dim == 1) return bench_csr_descr(c, a);
    rocsparse_spmat_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_bsr_descr(&descr, a.rows, a.cols, a.nnz, TRIANGLE_DIRECTION(c), p->matrix.block_dim,
                                            a.offsets, a.columns, a.values, c->offset_type, c->index_type, c->base,
                                            c->value_type));
    return bench_own_spmat(c, descr);
}

// One buffer serves both stages.
static void prepare_generic(bench_case *c) {
    const factor_problem *p = c->problem;
    generic_state *s = c->state = bench_host(c, sizeof *s);
    *s = (generic_state){p, c->handle, .a = describe_factors(c, p)};
    ROCSPARSE(c, rocsparse_csr_set_strided_batch(s->a, (rocsparse_int)p->matrix.members, 0, p->matrix.host->nnz));
    ROCSPARSE(c, BY_KIND(rocsparse_spilu0_descr_create, rocsparse_spic0_descr_create, rocsparse_spildlt0_descr_create,
                         (void *)&s->descr));
    bench_defer(c, destroy_generic, s);
    set_input(c, rocsparse_spilu0_input_alg, rocsparse_spilu0_alg_default);
    set_input(c, rocsparse_spilu0_input_analysis_policy, rocsparse_analysis_policy_force);
    set_input(c, rocsparse_spilu0_input_compute_datatype, (int)c->value_type);
    for (int stage = rocsparse_spilu0_stage_analysis; stage <= rocsparse_spilu0_stage_compute; ++stage) {
        size_t bytes = 0;
        ROCSPARSE(c, BY_KIND(rocsparse_spilu0_buffer_size, rocsparse_spic0_buffer_size, rocsparse_spildlt0_buffer_size,
                             s->descr, s->a, s->a, stage, &bytes));
        if (bytes > s->bytes) s->bytes = bytes;
    }
    s->buffer = bench_workspace(c, s->bytes);
}

static void analyse_generic(bench_case *c) { run_generic(c, rocsparse_spilu0_stage_analysis); }
static void factorise_generic(bench_case *c) { run_generic(c, rocsparse_spilu0_stage_compute); }

#define BATCH                                                                                                          \
    .group = "solvers", .inputs = BENCH_SMALL_MATRICES, .flags = "--batch_count 64 --blockdim 1", .generic = true,     \
    .overwrites = true, .check = check,                                                                                \
    .ours = {.prepare = prepare_generic, .analyse = analyse_generic, .call = factorise_generic}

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
    {.name = "spilu0",
     .summary = "ilu0 of --batch_count matrices at once",
     .form = BENCH_DOMINANT,
     .setup = setup_batch,
     BATCH},
    {.name = "spic0",
     .summary = "ic0 of --batch_count matrices at once",
     .form = BENCH_POSITIVE_DEFINITE,
     .setup = setup_batch,
     BATCH},
    {.name = "spildlt0",
     .summary = "incomplete LDL^H without fill, of --batch_count matrices",
     .form = BENCH_POSITIVE_DEFINITE,
     .setup = setup_ldl,
     BATCH},
};
BENCH_REGISTER_ROUTINES(routines)
