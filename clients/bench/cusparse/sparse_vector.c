#include "bench/routines/sparse_vector.h"
#include "bench/cusparse/peer.h"

typedef struct {
    cusparseSpVecDescr_t x;
    cusparseDnVecDescr_t y;
} descriptors;

static void prepare(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    descriptors *d = c->state = bench_host(c, sizeof *d);
    *d = (descriptors){peer_spvec(c, c->size, c->nnz, p->indices, p->x), peer_dnvec(c, c->size, p->y)};
}

static void gather(bench_case *c) {
    const descriptors *d = c->state;
    CUSPARSE(c, cusparseGather(peer_handle(), d->y, d->x));
}

static void scatter(bench_case *c) {
    const descriptors *d = c->state;
    CUSPARSE(c, cusparseScatter(peer_handle(), d->x, d->y));
}

static const bench_peer peers[] = {
    {"gather", "Gather", 0, {.prepare = prepare, .call = gather}},
    {"scatter", "Scatter", 0, {.prepare = prepare, .call = scatter}},
};
BENCH_REGISTER_PEERS(peers)
