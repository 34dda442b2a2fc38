#include "bench/routines/multiply/spmv_formats.h"
#include "bench/cusparse/peer.h"

static void prepare_coo(bench_case *c) {
    const format_problem *p = c->problem;
    peer_spmv_prepare_with(c, peer_coo(c, p->own, p->own.offsets));
}

static void prepare_csc(bench_case *c) {
    const bench_csr a = ((const format_problem *)c->problem)->own;
    cusparseSpMatDescr_t mat = NULL;
    CUSPARSE(c, cusparseCreateCsc(&mat, a.cols, a.rows, a.nnz, a.offsets, a.columns, a.values,
                                  peer_index_type(c->offset_size), peer_index_type(c->index_size), peer_base(c),
                                  peer_value_type(c)));
    peer_spmv_prepare_with(c, peer_own_spmat(c, mat));
}

static void prepare_sell(bench_case *c) {
    const format_problem *p = c->problem;
    const bench_csr a = p->own;
    cusparseSpMatDescr_t mat = NULL;
    CUSPARSE(c, cusparseCreateSlicedEll(&mat, a.rows, a.cols, p->spmv.a.nnz, a.nnz, p->slice_rows, a.offsets, a.columns,
                                        a.values, peer_index_type(c->offset_size), peer_index_type(c->index_size),
                                        peer_base(c), peer_value_type(c)));
    peer_spmv_prepare_with(c, peer_own_spmat(c, mat));
}

static void prepare_bsr(bench_case *c) {
    const bench_csr a = ((const spmv_problem *)c->problem)->a;
    const int64_t side = c->options.blockdim;
    if (side == 1) bench_skip(c, "it takes no blocks of one value");
    cusparseSpMatDescr_t mat = NULL;
    CUSPARSE(c, cusparseCreateBsr(
                    &mat, a.rows, a.cols, a.nnz, side, side, a.offsets, a.columns, a.values,
                    peer_index_type(c->offset_size), peer_index_type(c->index_size), peer_base(c), peer_value_type(c),
                    c->options.direction == rocsparse_direction_row ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL));
    peer_spmv_prepare_with(c, peer_own_spmat(c, mat));
}

static void prepare_bsrmv(bench_case *c) {
    peer_require_int(c);
    if (c->options.blockdim == 1) bench_skip(c, "it takes no blocks of one value");
    c->state = peer_mat_descr(c);
}

static void bsrmv(bench_case *c) {
    const spmv_problem *p = c->problem;
    const bool by_rows = c->options.direction == rocsparse_direction_row;
    CUSPARSE(c,
             PEER_TYPED(c, bsrmv, peer_handle(), by_rows ? CUSPARSE_DIRECTION_ROW : CUSPARSE_DIRECTION_COLUMN,
                        peer_operation(c->operation), (int)p->a.rows, (int)p->a.cols, (int)p->a.nnz, c->alpha, c->state,
                        p->a.values, p->a.offsets, p->a.columns, (int)c->options.blockdim, p->x, c->beta, p->y));
}

#define ANALYSED(prepare_step)                                                                                         \
    { .prepare = (prepare_step), .analyse = peer_spmv_preprocess, .call = peer_spmv }

static const bench_peer peers[] = {
    {"spmv-coo", "COO_ALG1", CUSPARSE_SPMV_COO_ALG1, ANALYSED(prepare_coo)},
    {"spmv-coo", "COO_ALG2", CUSPARSE_SPMV_COO_ALG2, ANALYSED(prepare_coo)},
    {"spmv-csc", "CSR_ALG1", CUSPARSE_SPMV_CSR_ALG1, ANALYSED(prepare_csc)},
    {"spmv-sell", "SELL_ALG1", CUSPARSE_SPMV_SELL_ALG1, ANALYSED(prepare_sell)},
    {"spmv-bsr", "BSR_ALG1", CUSPARSE_SPMV_BSR_ALG1, ANALYSED(prepare_bsr)},
    {"spmv-bsr", "bsrmv", 0, {.prepare = prepare_bsrmv, .call = bsrmv}},
};
BENCH_REGISTER_PEERS(peers)
