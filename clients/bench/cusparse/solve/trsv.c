#include "bench/cusparse/peer.h"
#include "bench/routines/solve/triangle.h"

typedef struct {
    cusparseOperation_t operation;
    cusparseSpMatDescr_t a;
    cusparseDnVecDescr_t b, x;
    cusparseDnMatDescr_t many_b, many_x;
    cusparseSpSVDescr_t spsv;
    cusparseSpSMDescr_t spsm;
    void *buffer;
} solve_state;

// The arguments that all stages begin with.
#define SPSV(c, s)                                                                                                     \
    peer_handle(), (s)->operation, (c)->alpha, (s)->a, (s)->b, (s)->x, peer_value_type(c), CUSPARSE_SPSV_ALG_DEFAULT,  \
        (s)->spsv
#define SPSM(c, s)                                                                                                     \
    peer_handle(), (s)->operation, CUSPARSE_OPERATION_NON_TRANSPOSE, (c)->alpha, (s)->a, (s)->many_b, (s)->many_x,     \
        peer_value_type(c), CUSPARSE_SPSM_ALG_DEFAULT, (s)->spsm

static void destroy_spsv(void *descr) { (void)cusparseSpSV_destroyDescr(descr); }
static void destroy_spsm(void *descr) { (void)cusparseSpSM_destroyDescr(descr); }

static void prepare_matrix(bench_case *c, solve_state *s, int64_t member) {
    const solve_problem *p = c->problem;
    bench_csr a = p->matrix.a;
    a.values = triangle_member(c, a.values, member, a.nnz);
    cusparseFillMode_t fill =
        c->options.uplo == rocsparse_fill_mode_lower ? CUSPARSE_FILL_MODE_LOWER : CUSPARSE_FILL_MODE_UPPER;
    cusparseDiagType_t diag =
        c->options.diag == rocsparse_diag_type_unit ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT;
    s->operation = peer_operation(c->operation);
    s->a = peer_csr(c, a);
    CUSPARSE(c, cusparseSpMatSetAttribute(s->a, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
    CUSPARSE(c, cusparseSpMatSetAttribute(s->a, CUSPARSE_SPMAT_DIAG_TYPE, &diag, sizeof diag));
}

// A batch is a loop. An analysis may keep the values, so each member has a state of its own.
static void prepare_spsv(bench_case *c) {
    const solve_problem *p = c->problem;
    solve_state *all = c->state = bench_host(c, (size_t)p->matrix.members * sizeof *all);
    for (int64_t member = 0; member < p->matrix.members; ++member) {
        solve_state *s = &all[member];
        prepare_matrix(c, s, member);
        s->b = peer_dnvec(c, p->rows, triangle_member(c, p->b, member, p->rows));
        s->x = peer_dnvec(c, p->rows, triangle_member(c, p->x, member, p->rows));
        CUSPARSE(c, cusparseSpSV_createDescr(&s->spsv));
        bench_defer(c, destroy_spsv, s->spsv);
        size_t bytes = 0;
        CUSPARSE(c, cusparseSpSV_bufferSize(SPSV(c, s), &bytes));
        s->buffer = bench_workspace(c, bytes);
    }
}

static int64_t members_of(const bench_case *c) { return ((const solve_problem *)c->problem)->matrix.members; }

static void analyse_spsv(bench_case *c) {
    const solve_state *all = c->state;
    for (const solve_state *s = all; s < all + members_of(c); ++s)
        CUSPARSE(c, cusparseSpSV_analysis(SPSV(c, s), s->buffer));
}

static void spsv(bench_case *c) {
    const solve_state *all = c->state;
    for (const solve_state *s = all; s < all + members_of(c); ++s) CUSPARSE(c, cusparseSpSV_solve(SPSV(c, s)));
}

static void prepare_spsm(bench_case *c) {
    const solve_problem *p = c->problem;
    solve_state *s = c->state = bench_host(c, sizeof *s);
    prepare_matrix(c, s, 0);
    s->many_b = peer_dnmat(c, p->rows, p->columns, p->ld, p->b, p->order);
    s->many_x = peer_dnmat(c, p->rows, p->columns, p->ld, p->x, p->order);
    CUSPARSE(c, cusparseSpSM_createDescr(&s->spsm));
    bench_defer(c, destroy_spsm, s->spsm);
    size_t bytes = 0;
    CUSPARSE(c, cusparseSpSM_bufferSize(SPSM(c, s), &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void analyse_spsm(bench_case *c) {
    const solve_state *s = c->state;
    CUSPARSE(c, cusparseSpSM_analysis(SPSM(c, s), s->buffer));
}

static void spsm(bench_case *c) {
    const solve_state *s = c->state;
    CUSPARSE(c, cusparseSpSM_solve(SPSM(c, s)));
}

static const bench_peer peers[] = {
    {"spsv-analysis",
     "SpSV",
     0,
     {.prepare = prepare_spsv, .reset = bench_prepare_again, .call = analyse_spsv, .collect = spsv}},
    {"spsv", "SpSV", 0, {.prepare = prepare_spsv, .analyse = analyse_spsv, .call = spsv}},
    {"sptrsv-batch", "SpSV loop", 0, {.prepare = prepare_spsv, .analyse = analyse_spsv, .call = spsv}},
    {"spsm", "SpSM", 0, {.prepare = prepare_spsm, .analyse = analyse_spsm, .call = spsm}},
};
BENCH_REGISTER_PEERS(peers)
