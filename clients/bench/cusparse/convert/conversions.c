#include "bench/routines/convert/conversions.h"
#include "bench/cusparse/peer.h"

typedef struct {
    cusparseMatDescr_t descr;
    cusparseSpMatDescr_t sparse;
    cusparseDnMatDescr_t dense;
    cusparseColorInfo_t colors;
    void *buffer;
} peer_state;

static void prepare_typed(bench_case *c) {
    peer_require_int(c);
    peer_state *s = c->state = bench_host(c, sizeof *s);
    s->descr = peer_mat_descr(c);
}

#define CSR2CSC(c, p)                                                                                                  \
    peer_handle(), SIZES((p)->a), (p)->a.values, (p)->a.offsets, (p)->a.columns, (p)->result.values,                   \
        (p)->result.offsets, (p)->result.columns, peer_value_type(c),                                                  \
        (c)->options.action ? CUSPARSE_ACTION_NUMERIC : CUSPARSE_ACTION_SYMBOLIC, peer_base(c), CUSPARSE_CSR2CSC_ALG1

static void prepare_csr2csc(bench_case *c) {
    const conversion_problem *p = c->problem;
    size_t bytes = 0;
    peer_require_int(c);
    CUSPARSE(c, cusparseCsr2cscEx2_bufferSize(CSR2CSC(c, p), &bytes));
    c->state = bench_workspace(c, bytes);
}

static void csr2csc(bench_case *c) {
    const conversion_problem *p = c->problem;
    CUSPARSE(c, cusparseCsr2cscEx2(CSR2CSC(c, p), c->state));
}

static void prepare_sort(bench_case *c) {
    const conversion_problem *p = c->problem;
    size_t bytes = 0;
    prepare_typed(c);
    CUSPARSE(c, p->rows ? cusparseXcoosort_bufferSizeExt(peer_handle(), SIZES(p->a), p->rows, p->result.columns, &bytes)
                        : cusparseXcsrsort_bufferSizeExt(peer_handle(), SIZES(p->a), p->a.offsets, p->result.columns,
                                                         &bytes));
    ((peer_state *)c->state)->buffer = bench_workspace(c, bytes);
}

static void csrsort(bench_case *c) {
    const conversion_problem *p = c->problem;
    const peer_state *s = c->state;
    CUSPARSE(
        c, cusparseXcsrsort(peer_handle(), SIZES(p->a), s->descr, p->a.offsets, p->result.columns, p->perm, s->buffer));
}

static void coosort(bench_case *c) {
    const conversion_problem *p = c->problem;
    const peer_state *s = c->state;
    CUSPARSE(c, cusparseXcoosortByRow(peer_handle(), SIZES(p->a), p->rows, p->result.columns, p->perm, s->buffer));
}

static void csr2bsr(bench_case *c) {
    const conversion_problem *p = c->problem;
    const peer_state *s = c->state;
    const cusparseDirection_t dir = c->options.direction ? CUSPARSE_DIRECTION_COLUMN : CUSPARSE_DIRECTION_ROW;
    if (p->result.nnz * p->height * p->height > INT32_MAX) bench_skip(c, "it crashes on over 2^31 values");
    int count = 0;
    CUSPARSE(c, cusparseXcsr2bsrNnz(peer_handle(), dir, SHAPE(p->a), s->descr, p->a.offsets, p->a.columns, p->height,
                                    s->descr, p->result.offsets, &count));
    if (count != p->result.nnz) bench_fail(c, "the count is %d", count);
    CUSPARSE(c, PEER_TYPED(c, csr2bsr, peer_handle(), dir, SHAPE(p->a), s->descr, p->a.values, p->a.offsets,
                           p->a.columns, p->height, s->descr, p->result.values, p->result.offsets, p->result.columns));
}

static void prepare_dense2csr(bench_case *c) {
    const conversion_problem *p = c->problem;
    peer_state *s = c->state = bench_host(c, sizeof *s);
    s->dense = peer_dnmat(c, p->a.rows, p->a.cols, p->ld, p->dense, c->order);
    s->sparse = peer_csr(c, p->result);
    size_t bytes = 0;
    CUSPARSE(c, cusparseDenseToSparse_bufferSize(peer_handle(), s->dense, s->sparse, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT,
                                                 &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void dense2csr(bench_case *c) {
    const peer_state *s = c->state;
    CUSPARSE(c, cusparseDenseToSparse_analysis(peer_handle(), s->dense, s->sparse, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT,
                                               s->buffer));
    CUSPARSE(c, cusparseDenseToSparse_convert(peer_handle(), s->dense, s->sparse, CUSPARSE_DENSETOSPARSE_ALG_DEFAULT,
                                              s->buffer));
}

// cuSPARSE leaves the rows unsorted. They are sorted here, outside the timer, for the check.
static void sort_result(bench_case *c) {
    const bench_csr r = ((const conversion_problem *)c->problem)->result;
    peer_require_int(c);
    size_t bytes = 0;
    void *perm = bench_device(c, r.nnz, c->index_size), *values = bench_device(c, r.nnz, c->value_size);
    HIP(c, hipMemcpy(values, r.values, (size_t)r.nnz * c->value_size, hipMemcpyDeviceToDevice));
    ROCSPARSE(c, rocsparse_csrsort_buffer_size(c->handle, SIZES(r), r.offsets, r.columns, &bytes));
    ROCSPARSE(c, rocsparse_create_identity_permutation(c->handle, (int)r.nnz, perm));
    ROCSPARSE(c, rocsparse_csrsort(c->handle, SIZES(r), bench_mat_descr(c), r.offsets, r.columns, perm,
                                   bench_device(c, 1, bytes)));
    ROCSPARSE(c, BENCH_TYPED(c, gthr, c->handle, (int)r.nnz, values, r.values, perm, rocsparse_index_base_zero));
}

static void destroy_color_info(void *info) { (void)cusparseDestroyColorInfo(info); }

static void prepare_color(bench_case *c) {
    prepare_typed(c);
    peer_state *s = c->state;
    CUSPARSE(c, cusparseCreateColorInfo(&s->colors));
    bench_defer(c, destroy_color_info, s->colors);
}

static void color(bench_case *c) {
    const conversion_problem *p = c->problem;
    const peer_state *s = c->state;
    int count = 0;
    CUSPARSE(c, PEER_TYPED(c, csrcolor, peer_handle(), (int)p->a.rows, (int)p->a.nnz, s->descr, p->a.values,
                           p->a.offsets, p->a.columns, c->is_single ? (void *)&(float){1} : (void *)&(double){1},
                           &count, p->rows, p->perm, s->colors));
}

static const bench_peer peers[] = {
    {"csr2csc", "Csr2cscEx2", 0, {.prepare = prepare_csr2csc, .call = csr2csc}},
    {"csrsort", "Xcsrsort", 0, {.prepare = prepare_sort, .call = csrsort}},
    {"coosort", "XcoosortByRow", 0, {.prepare = prepare_sort, .call = coosort}},
    {"csr2bsr", "csr2bsr", 0, {.prepare = prepare_typed, .call = csr2bsr}},
    {"dense2csr", "DenseToSparse", 0, {.prepare = prepare_dense2csr, .call = dense2csr, .collect = sort_result}},
    {"csrcolor", "csrcolor", 1, {.prepare = prepare_color, .call = color}},
};
BENCH_REGISTER_PEERS(peers)
