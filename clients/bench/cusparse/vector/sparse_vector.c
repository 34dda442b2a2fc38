#include "bench/routines/vector/sparse_vector.h"
#include "bench/cusparse/peer.h"

typedef struct {
    cusparseSpVecDescr_t x;
    cusparseDnVecDescr_t y;
    void *buffer;
} descriptors;

static void prepare(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    descriptors *d = c->state = bench_host(c, sizeof *d);
    *d = (descriptors){peer_spvec(c, c->size, c->nnz, p->indices, p->x), peer_dnvec(c, c->size, p->y), NULL};
}

static void gather(bench_case *c) {
    const descriptors *d = c->state;
    CUSPARSE(c, cusparseGather(peer_handle(), d->y, d->x));
}

static void scatter(bench_case *c) {
    const descriptors *d = c->state;
    CUSPARSE(c, cusparseScatter(peer_handle(), d->x, d->y));
}

static void axpby(bench_case *c) {
    const descriptors *d = c->state;
    CUSPARSE(c, cusparseAxpby(peer_handle(), c->alpha, d->x, c->beta, d->y));
}

static void rot(bench_case *c) {
    if (c->is_complex) bench_skip(c, "its complex rotation is another one");
    const descriptors *d = c->state;
    CUSPARSE(c, cusparseRot(peer_handle(), c->alpha, c->beta, d->x, d->y));
}

static cusparseOperation_t dot_operation(const bench_case *c) {
    const bool conjugate = c->is_complex && c->operation == rocsparse_operation_conjugate_transpose;
    return conjugate ? CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE : CUSPARSE_OPERATION_NON_TRANSPOSE;
}

static void prepare_spvv(bench_case *c) {
    prepare(c);
    sparse_vector_problem *p = c->problem;
    descriptors *d = c->state;
    size_t bytes = 0;
    p->sum = (rocsparse_double_complex){0, 0};
    CUSPARSE(c,
             cusparseSpVV_bufferSize(peer_handle(), dot_operation(c), d->x, d->y, &p->sum, peer_value_type(c), &bytes));
    d->buffer = bench_workspace(c, bytes);
}

static void spvv(bench_case *c) {
    sparse_vector_problem *p = c->problem;
    const descriptors *d = c->state;
    CUSPARSE(c, cusparseSpVV(peer_handle(), dot_operation(c), d->x, d->y, &p->sum, peer_value_type(c), d->buffer));
}

static const bench_peer peers[] = {
    {"gather", "Gather", 0, {.prepare = prepare, .call = gather}},
    {"scatter", "Scatter", 0, {.prepare = prepare, .call = scatter}},
    {"axpby", "Axpby", 0, {.prepare = prepare, .call = axpby}},
    {"rot", "Rot", 0, {.prepare = prepare, .call = rot}},
    {"spvv", "SpVV", 0, {.prepare = prepare_spvv, .call = spvv}},
};
BENCH_REGISTER_PEERS(peers)
