#include "bench/routines/solve/cg.h"
#include "bench/cusparse/peer.h"

static const double one = 1, zero = 0;

typedef struct {
    cusparseMatDescr_t descr;
    csric02Info_t cholesky;
    cusparseSpMatDescr_t a, l;
    cusparseDnVecDescr_t r, z, p, q;
    cusparseSpSVDescr_t solves[2];
    void *product_buffer, *factor_buffer, *solve_buffers[2];
} cg_state;

// The arguments that all stages begin with. They expect the problem as `p` and the state as `s`.
#define PRODUCT                                                                                                        \
    peer_handle(), CUSPARSE_OPERATION_NON_TRANSPOSE, &one, s->a, s->p, &zero, s->q, CUDA_R_64F, CUSPARSE_SPMV_CSR_ALG1
#define FACTORS                                                                                                        \
    peer_handle(), (int)p->a.rows, (int)p->a.nnz, s->descr, p->factors, p->a.offsets, p->a.columns, s->cholesky
#define SOLVE(k)                                                                                                       \
    peer_handle(), (k) ? CUSPARSE_OPERATION_TRANSPOSE : CUSPARSE_OPERATION_NON_TRANSPOSE, &one, s->l,                  \
        (k) ? s->q : s->r, (k) ? s->z : s->q, CUDA_R_64F, CUSPARSE_SPSV_ALG_DEFAULT, s->solves[k]

static void destroy_infos(void *state) {
    const cg_state *s = state;
    if (s->cholesky) (void)cusparseDestroyCsric02Info(s->cholesky);
    for (int k = 0; k < 2; ++k)
        if (s->solves[k]) (void)cusparseSpSV_destroyDescr(s->solves[k]);
}

static void prepare(bench_case *c) {
    const cg_problem *p = c->problem;
    cg_state *s = c->state = bench_host(c, sizeof *s);
    bench_csr l = p->a;
    l.values = p->factors;
    *s = (cg_state){.descr = peer_mat_descr(c),
                    .a = peer_csr(c, p->a),
                    .l = peer_csr(c, l),
                    .r = peer_dnvec(c, l.rows, p->r),
                    .z = peer_dnvec(c, l.rows, p->z),
                    .p = peer_dnvec(c, l.rows, p->p),
                    .q = peer_dnvec(c, l.rows, p->q)};
    bench_defer(c, destroy_infos, s);
    cusparseFillMode_t lower = CUSPARSE_FILL_MODE_LOWER;
    CUSPARSE(c, cusparseSpMatSetAttribute(s->l, CUSPARSE_SPMAT_FILL_MODE, &lower, sizeof lower));
    int factor_bytes = 0;
    size_t bytes = 0;
    CUSPARSE(c, cusparseCreateCsric02Info(&s->cholesky));
    CUSPARSE(c, cusparseDcsric02_bufferSize(FACTORS, &factor_bytes));
    s->factor_buffer = bench_workspace(c, (size_t)factor_bytes);
    CUSPARSE(c, cusparseSpMV_bufferSize(PRODUCT, &bytes));
    s->product_buffer = bench_workspace(c, bytes);
    for (int k = 0; k < 2; ++k) {
        CUSPARSE(c, cusparseSpSV_createDescr(&s->solves[k]));
        CUSPARSE(c, cusparseSpSV_bufferSize(SOLVE(k), &bytes));
        s->solve_buffers[k] = bench_workspace(c, bytes);
    }
}

static void precondition(bench_case *c) {
    const cg_state *s = c->state;
    for (int k = 0; k < 2; ++k) CUSPARSE(c, cusparseSpSV_solve(SOLVE(k)));
}

static void multiply(bench_case *c) {
    const cg_state *s = c->state;
    CUSPARSE(c, cusparseSpMV(PRODUCT, s->product_buffer));
}

static void solve(bench_case *c) {
    const cg_problem *p = c->problem;
    const cg_state *s = c->state;
    const cusparseSolvePolicy_t policy = (cusparseSolvePolicy_t)c->algorithm;
    CUSPARSE(c, cusparseSpMV_preprocess(PRODUCT, s->product_buffer));
    CUSPARSE(c, cusparseDcsric02_analysis(FACTORS, policy, s->factor_buffer));
    CUSPARSE(c, cusparseDcsric02(FACTORS, policy, s->factor_buffer));
    for (int k = 0; k < 2; ++k) CUSPARSE(c, cusparseSpSV_analysis(SOLVE(k), s->solve_buffers[k]));
    cg_iterate(c, precondition, multiply);
}

static const bench_peer peers[] = {
    {"cg-ic0",
     "USE_LEVEL",
     CUSPARSE_SOLVE_POLICY_USE_LEVEL,
     {.prepare = prepare, .reset = bench_prepare_again, .call = solve}},
    {"cg-ic0",
     "NO_LEVEL",
     CUSPARSE_SOLVE_POLICY_NO_LEVEL,
     {.prepare = prepare, .reset = bench_prepare_again, .call = solve}},
};
BENCH_REGISTER_PEERS(peers)
