#include "bench/routines/vector/gemvi.h"
#include "bench/cusparse/peer.h"

static void prepare(bench_case *c) {
    peer_require_int(c);
    if (c->operation == rocsparse_operation_conjugate_transpose) bench_skip(c, "it does not conjugate");
    const gemvi_problem *p = c->problem;
    int bytes = 0;
    CUSPARSE(c, PEER_TYPED(c, gemvi_bufferSize, peer_handle(), peer_operation(c->operation), p->rows, p->cols,
                           (int)p->vectors.x_size, &bytes));
    c->state = bench_workspace(c, (size_t)bytes);
}

static void gemvi(bench_case *c) {
    const gemvi_problem *p = c->problem;
    CUSPARSE(c, PEER_TYPED(c, gemvi, peer_handle(), peer_operation(c->operation), p->rows, p->cols, c->alpha, p->a,
                           p->ld, (int)p->vectors.x_size, p->vectors.x, p->indices, c->beta, p->vectors.y, peer_base(c),
                           c->state));
}

static const bench_peer peers[] = {{"gemvi", "gemvi", 0, {.prepare = prepare, .call = gemvi}}};
BENCH_REGISTER_PEERS(peers)
