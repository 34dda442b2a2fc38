#include "bench/routines/multiply/spmv.h"
#include "bench/cusparse/peer.h"

typedef struct {
    cusparseOperation_t operation;
    cusparseSpMatDescr_t a;
    cusparseDnVecDescr_t x, y;
    void *buffer;
} spmv_state;

void peer_spmv_prepare_with(bench_case *c, cusparseSpMatDescr_t a) {
    if (c->options.matrix_type == rocsparse_matrix_type_symmetric) bench_skip(c, "it has no symmetric storage");
    const spmv_problem *p = c->problem;
    spmv_state *s = c->state = bench_host(c, sizeof *s);
    // cuSPARSE refuses to conjugate a real matrix.
    const bool plain_transpose = !c->is_complex && c->operation == rocsparse_operation_conjugate_transpose;
    s->operation = plain_transpose ? CUSPARSE_OPERATION_TRANSPOSE : peer_operation(c->operation);
    s->a = a;
    s->x = peer_dnvec(c, p->x_size, p->x);
    s->y = peer_dnvec(c, p->y_size, p->y);
    size_t bytes = 0;
    CUSPARSE(c, cusparseSpMV_bufferSize(peer_handle(), s->operation, c->alpha, s->a, s->x, c->beta, s->y,
                                        peer_value_type(c), (cusparseSpMVAlg_t)c->algorithm, &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void prepare(bench_case *c) { peer_spmv_prepare_with(c, peer_csr(c, ((const spmv_problem *)c->problem)->a)); }

// An algorithm that has no preprocessing still runs.
void peer_spmv_preprocess(bench_case *c) {
    const spmv_state *s = c->state;
    const cusparseStatus_t status =
        cusparseSpMV_preprocess(peer_handle(), s->operation, c->alpha, s->a, s->x, c->beta, s->y, peer_value_type(c),
                                (cusparseSpMVAlg_t)c->algorithm, s->buffer);
    if (status != CUSPARSE_STATUS_NOT_SUPPORTED) peer_require(c, status, "cusparseSpMV_preprocess");
}

void peer_spmv(bench_case *c) {
    const spmv_state *s = c->state;
    CUSPARSE(c, cusparseSpMV(peer_handle(), s->operation, c->alpha, s->a, s->x, c->beta, s->y, peer_value_type(c),
                             (cusparseSpMVAlg_t)c->algorithm, s->buffer));
}

static const bench_peer peers[] = {
    {"spmv",
     "CSR_ALG1",
     CUSPARSE_SPMV_CSR_ALG1,
     {.prepare = prepare, .analyse = peer_spmv_preprocess, .call = peer_spmv}},
    {"spmv",
     "CSR_ALG2",
     CUSPARSE_SPMV_CSR_ALG2,
     {.prepare = prepare, .analyse = peer_spmv_preprocess, .call = peer_spmv}},
    {"spmv-unanalysed", "CSR_ALG1", CUSPARSE_SPMV_CSR_ALG1, {.prepare = prepare, .call = peer_spmv}},
    {"spmv-unanalysed", "CSR_ALG2", CUSPARSE_SPMV_CSR_ALG2, {.prepare = prepare, .call = peer_spmv}},
};
BENCH_REGISTER_PEERS(peers)
