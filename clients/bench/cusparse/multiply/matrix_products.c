#include "bench/routines/multiply/matrix_products.h"
#include "bench/cusparse/peer.h"

// The two dense operands are B and C for SpMM, and A and B for SDDMM.
typedef struct {
    cusparseOperation_t op_a, op_b;
    cusparseSpMatDescr_t sparse;
    cusparseDnMatDescr_t first, second;
    void *buffer;
} product_state;

// cuSPARSE refuses to conjugate a real matrix.
static cusparseOperation_t operation(const bench_case *c, rocsparse_operation op) {
    return !c->is_complex && op != rocsparse_operation_none ? CUSPARSE_OPERATION_TRANSPOSE : peer_operation(op);
}

static cusparseDnMatDescr_t dense(bench_case *c, const bench_dense *a) {
    return peer_dnmat(c, a->stored_rows, a->stored_cols, a->ld, a->values, a->order);
}

// cuSPARSE keeps the slots of Blocked ELL by block row, and its values as one row-major array.
static int64_t slot_column(const bench_case *c, int64_t at) {
    const int64_t slots = ((const spmm_problem *)c->problem)->slots, k = c->matrix->offsets[at / slots] + at % slots;
    return k < c->matrix->offsets[at / slots + 1] ? c->matrix->columns[k] + (int)c->base : -1;
}

static double complex slot_value(const bench_case *c, int64_t at) {
    const spmm_problem *p = c->problem;
    const int64_t side = p->block_rows, i = at / (p->slots * side), j = at % (p->slots * side);
    if (slot_column(c, i / side * p->slots + j / side) < 0) return 0;
    return bench_random(c, BENCH_Z, bell_place(c, p, i / side, j / side, i % side, j % side));
}

static cusparseSpMatDescr_t blocked_ell(bench_case *c, const spmm_problem *p) {
    if (c->is_single && !c->is_half) bench_skip(c, "it computes in TF32");
    const int64_t side = p->block_rows, slots = p->a.rows * p->slots;
    cusparseSpMatDescr_t descr = NULL;
    CUSPARSE(c, cusparseCreateBlockedEll(&descr, p->a.rows * side, p->a.cols * side, side, p->slots * side,
                                         bench_make_integers(c, slots, c->index_size, slot_column),
                                         bench_make_values(c, slots * side * side, slot_value),
                                         peer_index_type(c->index_size), peer_base(c), peer_value_type(c)));
    return descr;
}

static cusparseSpMatDescr_t sparse(bench_case *c, const bench_sparse *a) {
    const bench_csr arrays = {a->rows, a->cols, a->nnz, a->row, a->col, a->values};
    if (a->format == rocsparse_format_csr) return peer_csr(c, arrays);
    if (a->format == rocsparse_format_coo) return peer_coo(c, arrays, a->row);
    const int64_t side = block_side(c);
    const cusparseOrder_t order =
        c->options.direction == rocsparse_direction_row ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL;
    cusparseSpMatDescr_t descr = NULL;
    if (a->format == rocsparse_format_bell)
        descr = blocked_ell(c, c->problem);
    else if (a->format == rocsparse_format_bsr)
        CUSPARSE(c, cusparseCreateBsr(&descr, a->rows, a->cols, a->nnz, side, side, a->row, a->col, a->values,
                                      peer_index_type(c->offset_size), peer_index_type(c->index_size), peer_base(c),
                                      peer_value_type(c), order));
    else if (a->format == rocsparse_format_csc)
        CUSPARSE(c, cusparseCreateCsc(&descr, a->rows, a->cols, a->nnz, a->col, a->row, a->values,
                                      peer_index_type(c->offset_size), peer_index_type(c->index_size), peer_base(c),
                                      peer_value_type(c)));
    else
        bench_skip(c, "it does not take this format");
    return peer_own_spmat(c, descr);
}

static product_state *new_state(bench_case *c, const bench_sparse *a, const bench_dense *first,
                                const bench_dense *second) {
    product_state *s = c->state = bench_host(c, sizeof *s);
    *s = (product_state){operation(c, c->operation),
                         operation(c, c->operation_b),
                         sparse(c, a),
                         dense(c, first),
                         dense(c, second),
                         NULL};
    return s;
}

#define SPMM_ARGUMENTS(c, s)                                                                                           \
    peer_handle(), (s)->op_a, (s)->op_b, (c)->alpha, (s)->sparse, (s)->first, (c)->beta, (s)->second,                  \
        peer_compute_type(c), (cusparseSpMMAlg_t)(c)->algorithm
#define SDDMM_ARGUMENTS(c, s)                                                                                          \
    peer_handle(), (s)->op_a, (s)->op_b, (c)->alpha, (s)->first, (s)->second, (c)->beta, (s)->sparse,                  \
        peer_compute_type(c), CUSPARSE_SDDMM_ALG_DEFAULT

static bool suits(int algorithm, rocsparse_format format) {
    switch (algorithm) {
    case CUSPARSE_SPMM_COO_ALG1:
    case CUSPARSE_SPMM_COO_ALG4: return format == rocsparse_format_coo;
    case CUSPARSE_SPMM_BSR_ALG1: return format == rocsparse_format_bsr;
    case CUSPARSE_SPMM_BLOCKED_ELL_ALG1: return format == rocsparse_format_bell;
    default: return format == rocsparse_format_csr || format == rocsparse_format_csc;
    }
}

static void prepare_spmm(bench_case *c) {
    const spmm_problem *p = c->problem;
    if (!suits(c->algorithm, p->a.format)) bench_skip(c, "no algorithm suits the format");
    product_state *s = new_state(c, &p->a, &p->b, &p->c);
    size_t bytes = 0;
    CUSPARSE(c, cusparseSpMM_bufferSize(SPMM_ARGUMENTS(c, s), &bytes));
    s->buffer = bench_workspace(c, bytes);
}

// An algorithm that has no preprocessing still runs.
static void preprocess_spmm(bench_case *c) {
    const product_state *s = c->state;
    const cusparseStatus_t status = cusparseSpMM_preprocess(SPMM_ARGUMENTS(c, s), s->buffer);
    if (status != CUSPARSE_STATUS_NOT_SUPPORTED) peer_require(c, status, "cusparseSpMM_preprocess");
}

static void spmm(bench_case *c) {
    const product_state *s = c->state;
    CUSPARSE(c, cusparseSpMM(SPMM_ARGUMENTS(c, s), s->buffer));
}

static void aggregate(bench_case *c) {
    const spmm_problem *p = c->problem;
    product_state s = *(const product_state *)c->state;
    size_t bytes = 0;
    CUSPARSE(c, cusparseCreateCsr(&s.sparse, p->a.rows, p->a.cols, p->a.nnz, p->a.row, p->a.col, p->a.values,
                                  peer_index_type(c->offset_size), peer_index_type(c->index_size), peer_base(c),
                                  peer_value_type(c)));
    CUSPARSE(c, cusparseCreateDnMat(&s.first, p->b.stored_rows, p->b.stored_cols, p->b.ld, p->b.values,
                                    peer_value_type(c), peer_order(p->b.order)));
    CUSPARSE(c, cusparseCreateDnMat(&s.second, p->c.rows, p->c.cols, p->c.ld, p->c.values, peer_value_type(c),
                                    peer_order(p->c.order)));
    CUSPARSE(c, cusparseSpMM_bufferSize(SPMM_ARGUMENTS(c, &s), &bytes));
    CUSPARSE(c, cusparseSpMM(SPMM_ARGUMENTS(c, &s), s.buffer));
    CUSPARSE(c, cusparseDestroyDnMat(s.second));
    CUSPARSE(c, cusparseDestroyDnMat(s.first));
    CUSPARSE(c, cusparseDestroySpMat(s.sparse));
}

static void prepare_sddmm(bench_case *c) {
    const sddmm_problem *p = c->problem;
    product_state *s = new_state(c, &p->c, &p->a, &p->b);
    size_t bytes = 0;
    CUSPARSE(c, cusparseSDDMM_bufferSize(SDDMM_ARGUMENTS(c, s), &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void preprocess_sddmm(bench_case *c) {
    const product_state *s = c->state;
    CUSPARSE(c, cusparseSDDMM_preprocess(SDDMM_ARGUMENTS(c, s), s->buffer));
}

static void sddmm(bench_case *c) {
    const product_state *s = c->state;
    CUSPARSE(c, cusparseSDDMM(SDDMM_ARGUMENTS(c, s), s->buffer));
}

#define SPMM(algorithm)                                                                                                \
    {                                                                                                                  \
        "spmm", #algorithm, CUSPARSE_SPMM_##algorithm, {                                                               \
            .prepare = prepare_spmm, .analyse = preprocess_spmm, .call = spmm                                          \
        }                                                                                                              \
    }

static const bench_peer peers[] = {
    SPMM(CSR_ALG1),
    SPMM(CSR_ALG2),
    SPMM(CSR_ALG3),
    SPMM(COO_ALG1),
    SPMM(COO_ALG4),
    SPMM(BSR_ALG1),
    SPMM(BLOCKED_ELL_ALG1),
    {"sddmm", "DEFAULT", 0, {.prepare = prepare_sddmm, .analyse = preprocess_sddmm, .call = sddmm}},
    {"graph-convolution", "CSR_ALG1", CUSPARSE_SPMM_CSR_ALG1, {.prepare = prepare_spmm, .call = aggregate}},
    {"graph-convolution", "CSR_ALG2", CUSPARSE_SPMM_CSR_ALG2, {.prepare = prepare_spmm, .call = aggregate}},
    {"graph-convolution", "CSR_ALG3", CUSPARSE_SPMM_CSR_ALG3, {.prepare = prepare_spmm, .call = aggregate}},
};
BENCH_REGISTER_PEERS(peers)
