#include "bench/routines/convert/coo.h"
#include "bench/cusparse/peer.h"

static void csr2coo(bench_case *c) {
    const coo_problem *p = c->problem;
    CUSPARSE(c, cusparseXcsr2coo(peer_handle(), p->a.offsets, (int)p->a.nnz, (int)p->a.rows, p->result, peer_base(c)));
}

static void coo2csr(bench_case *c) {
    const coo_problem *p = c->problem;
    CUSPARSE(c, cusparseXcoo2csr(peer_handle(), p->rows, (int)p->a.nnz, (int)p->a.rows, p->result, peer_base(c)));
}

typedef struct {
    cusparseSpMatDescr_t sparse;
    cusparseDnMatDescr_t dense;
    void *buffer;
} to_dense_state;

static void prepare_to_dense(bench_case *c) {
    const coo_problem *p = c->problem;
    to_dense_state *s = c->state = bench_host(c, sizeof *s);
    s->sparse = peer_coo(c, p->a, p->rows);
    s->dense = peer_dnmat(c, p->a.rows, p->a.cols, p->ld, p->result, c->order);
    size_t bytes = 0;
    CUSPARSE(c, cusparseSparseToDense_bufferSize(peer_handle(), s->sparse, s->dense, CUSPARSE_SPARSETODENSE_ALG_DEFAULT,
                                                 &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void to_dense(bench_case *c) {
    const to_dense_state *s = c->state;
    CUSPARSE(c,
             cusparseSparseToDense(peer_handle(), s->sparse, s->dense, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, s->buffer));
}

static const bench_peer peers[] = {
    {"csr2coo", "Xcsr2coo", 0, {.prepare = peer_require_int, .call = csr2coo}},
    {"coo2csr", "Xcoo2csr", 0, {.prepare = peer_require_int, .call = coo2csr}},
    {"coo2dense", "SparseToDense", 0, {.prepare = prepare_to_dense, .call = to_dense}},
};
BENCH_REGISTER_PEERS(peers)
