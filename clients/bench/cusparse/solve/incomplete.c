#include "bench/cusparse/peer.h"
#include "bench/routines/solve/triangle.h"

typedef struct {
    cusparseMatDescr_t descr;
    csrilu02Info_t lu;
    csric02Info_t cholesky;
    void *buffer;
} factor_state;

static void destroy_lu(void *info) { (void)cusparseDestroyCsrilu02Info(info); }
static void destroy_cholesky(void *info) { (void)cusparseDestroyCsric02Info(info); }

// Calls that stage of the routine for the problem `p` and its values `factors`, with the state `s`.
#define CALL(name, ...)                                                                                                \
    PEER_TYPED(c, name, peer_handle(), TRIANGLE_SIZES(p->matrix), s->descr, factors, p->matrix.a.offsets,              \
               p->matrix.a.columns, __VA_ARGS__)
#define STAGE(stage, ...)                                                                                              \
    peer_require(                                                                                                      \
        c, p->cholesky ? CALL(csric02##stage, s->cholesky, __VA_ARGS__) : CALL(csrilu02##stage, s->lu, __VA_ARGS__),   \
        p->cholesky ? "csric02" #stage : "csrilu02" #stage)

static void prepare(bench_case *c) {
    const factor_problem *p = c->problem;
    factor_state *s = c->state = bench_host(c, sizeof *s);
    void *factors = p->factors;
    peer_require_int(c);
    if (p->matrix.block_dim > 1) bench_skip(c, "the peer is raced on CSR only");
    // On a matrix with rows of 600,000 entries, one factorisation had not ended after 25 seconds.
    if (csr_most_in_a_row(p->matrix.host) > 1 << 18) bench_skip(c, "the peer stalls on rows of over 2^18 entries");
    s->descr = peer_mat_descr(c);
    CUSPARSE(c, cusparseCreateCsrilu02Info(&s->lu));
    bench_defer(c, destroy_lu, s->lu);
    CUSPARSE(c, cusparseCreateCsric02Info(&s->cholesky));
    bench_defer(c, destroy_cholesky, s->cholesky);
    int bytes = 0;
    STAGE(_bufferSize, &bytes);
    s->buffer = bench_workspace(c, (size_t)bytes);
}

static void analyse(bench_case *c) {
    const factor_problem *p = c->problem;
    const factor_state *s = c->state;
    void *factors = p->factors;
    STAGE(_analysis, (cusparseSolvePolicy_t)c->algorithm, s->buffer);
}

// A batch is a loop, with one analysis for all members.
static void factorise(bench_case *c) {
    const factor_problem *p = c->problem;
    const factor_state *s = c->state;
    for (int64_t member = 0; member < p->matrix.members; ++member) {
        void *factors = triangle_member(c, p->factors, member, p->matrix.a.nnz);
        STAGE(, (cusparseSolvePolicy_t)c->algorithm, s->buffer);
    }
}

#define METHOD                                                                                                         \
    { .prepare = prepare, .analyse = analyse, .call = factorise }

static const bench_peer peers[] = {
    {"ilu0", "USE_LEVEL", CUSPARSE_SOLVE_POLICY_USE_LEVEL, METHOD},
    {"ilu0", "NO_LEVEL", CUSPARSE_SOLVE_POLICY_NO_LEVEL, METHOD},
    {"ic0", "USE_LEVEL", CUSPARSE_SOLVE_POLICY_USE_LEVEL, METHOD},
    {"ic0", "NO_LEVEL", CUSPARSE_SOLVE_POLICY_NO_LEVEL, METHOD},
    {"spilu0", "USE_LEVEL loop", CUSPARSE_SOLVE_POLICY_USE_LEVEL, METHOD},
    {"spilu0", "NO_LEVEL loop", CUSPARSE_SOLVE_POLICY_NO_LEVEL, METHOD},
    {"spic0", "USE_LEVEL loop", CUSPARSE_SOLVE_POLICY_USE_LEVEL, METHOD},
    {"spic0", "NO_LEVEL loop", CUSPARSE_SOLVE_POLICY_NO_LEVEL, METHOD},
};
BENCH_REGISTER_PEERS(peers)
