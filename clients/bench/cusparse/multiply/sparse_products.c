#include "bench/routines/multiply/sparse_products.h"
#include "bench/cusparse/peer.h"

#define NO_TRANSPOSES CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE

static const double zero[2];

typedef struct {
    size_t bytes;
    void *memory;
} buffer;

typedef struct {
    cusparseSpMatDescr_t a, b, c;
    cusparseSpGEMMDescr_t descr;
    buffer buffers[5], transposing;
} product_state;

// The first call, which is not timed, allocates.
static void *room_for(bench_case *c, buffer *b, size_t bytes) {
    if (!b->memory || bytes > b->bytes) *b = (buffer){bytes, bench_workspace(c, bytes)};
    return b->memory;
}

static void end_product(void *state) {
    product_state *s = state;
    if (s->descr) (void)cusparseSpGEMM_destroyDescr(s->descr);
    if (s->c) (void)cusparseDestroySpMat(s->c);
    s->descr = NULL;
    s->c = NULL;
}

static void begin_product(bench_case *c, product_state *s, bench_csr result) {
    end_product(s);
    CUSPARSE(c, cusparseSpGEMM_createDescr(&s->descr));
    CUSPARSE(c, cusparseCreateCsr(&s->c, result.rows, result.cols, 0, result.offsets, NULL, NULL,
                                  peer_index_type(c->offset_size), peer_index_type(c->index_size), peer_base(c),
                                  peer_value_type(c)));
}

static void give_arrays(bench_case *c, const product_state *s, const sparse_step *step) {
    int64_t rows = 0, cols = 0, nnz = 0;
    CUSPARSE(c, cusparseSpMatGetSize(s->c, &rows, &cols, &nnz));
    require_count(c, step, nnz);
    CUSPARSE(c, cusparseCsrSetPointers(s->c, step->c.offsets, step->c.columns, step->c.values));
}

static void multiply_step(bench_case *c, product_state *s, const sparse_step *step) {
    const cusparseSpGEMMAlg_t alg = (cusparseSpGEMMAlg_t)c->algorithm;
    const float chunk_fraction = 0.2F;
    size_t first = 0, second = 0, estimate = 0;
    begin_product(c, s, step->c);
#define OPERANDS peer_handle(), NO_TRANSPOSES, c->alpha, s->a, s->b, zero, s->c, peer_value_type(c), alg, s->descr
    CUSPARSE(c, cusparseSpGEMM_workEstimation(OPERANDS, &first, NULL));
    CUSPARSE(c, cusparseSpGEMM_workEstimation(OPERANDS, &first, room_for(c, &s->buffers[0], first)));
    if (alg == CUSPARSE_SPGEMM_DEFAULT) {
        CUSPARSE(c, cusparseSpGEMM_compute(OPERANDS, &second, NULL));
    } else {
        CUSPARSE(c, cusparseSpGEMM_estimateMemory(OPERANDS, chunk_fraction, &estimate, NULL, NULL));
        CUSPARSE(c, cusparseSpGEMM_estimateMemory(OPERANDS, chunk_fraction, &estimate,
                                                  room_for(c, &s->buffers[2], estimate), &second));
    }
    CUSPARSE(c, cusparseSpGEMM_compute(OPERANDS, &second, room_for(c, &s->buffers[1], second)));
    give_arrays(c, s, step);
    CUSPARSE(c, cusparseSpGEMM_copy(OPERANDS));
#undef OPERANDS
}

static void transpose(bench_case *c, product_state *s, bench_csr a, bench_csr t) {
    size_t bytes = 0;
#define OPERANDS                                                                                                       \
    peer_handle(), (int)a.rows, (int)a.cols, (int)a.nnz, a.values, a.offsets, a.columns, t.values, t.offsets,          \
        t.columns, peer_value_type(c), CUSPARSE_ACTION_NUMERIC, peer_base(c), CUSPARSE_CSR2CSC_ALG1
    CUSPARSE(c, cusparseCsr2cscEx2_bufferSize(OPERANDS, &bytes));
    CUSPARSE(c, cusparseCsr2cscEx2(OPERANDS, room_for(c, &s->transposing, bytes)));
#undef OPERANDS
}

static void multiply(bench_case *c) {
    const sparse_problem *p = c->problem;
    if (p->transposes) transpose(c, c->state, p->steps[0].b, p->steps[1].a);
    for (int k = 0; k < p->step_count; ++k) multiply_step(c, (product_state *)c->state + k, &p->steps[k]);
}

static void make_states(bench_case *c) {
    const sparse_problem *p = c->problem;
    product_state *states = c->state = bench_host(c, 2 * sizeof *states);
    for (int k = 0; k < p->step_count; ++k) {
        states[k].a = peer_csr(c, p->steps[k].a);
        states[k].b = peer_csr(c, p->steps[k].b);
        bench_defer(c, end_product, &states[k]);
    }
}

// The later algorithms give up speed for memory, so each runs only where those before it have failed.
static void prepare_product(bench_case *c) {
    sparse_problem *p = c->problem;
    if (p->peer_has_finished) bench_skip(c, "a faster algorithm had the memory that it needs");
    make_states(c);
    multiply(c);
    p->peer_has_finished = true;
}

static void prepare_reuse(bench_case *c) {
    const sparse_step *step = ((const sparse_problem *)c->problem)->steps;
    make_states(c);
    product_state *s = c->state;
    buffer *b = s->buffers;
    size_t bytes[5] = {0};
    begin_product(c, s, step->c);
#define OPERANDS peer_handle(), NO_TRANSPOSES, s->a, s->b, s->c, CUSPARSE_SPGEMM_DEFAULT, s->descr
    CUSPARSE(c, cusparseSpGEMMreuse_workEstimation(OPERANDS, &bytes[0], NULL));
    CUSPARSE(c, cusparseSpGEMMreuse_workEstimation(OPERANDS, &bytes[0], room_for(c, &b[0], bytes[0])));
    CUSPARSE(c, cusparseSpGEMMreuse_nnz(OPERANDS, &bytes[1], NULL, &bytes[2], NULL, &bytes[3], NULL));
    for (int k = 1; k <= 3; ++k) room_for(c, &b[k], bytes[k]);
    CUSPARSE(c,
             cusparseSpGEMMreuse_nnz(OPERANDS, &bytes[1], b[1].memory, &bytes[2], b[2].memory, &bytes[3], b[3].memory));
    give_arrays(c, s, step);
    CUSPARSE(c, cusparseSpGEMMreuse_copy(OPERANDS, &bytes[4], NULL));
    CUSPARSE(c, cusparseSpGEMMreuse_copy(OPERANDS, &bytes[4], room_for(c, &b[4], bytes[4])));
#undef OPERANDS
}

static void multiply_values(bench_case *c) {
    const product_state *s = c->state;
    CUSPARSE(c, cusparseSpGEMMreuse_compute(peer_handle(), NO_TRANSPOSES, c->alpha, s->a, s->b, zero, s->c,
                                            peer_value_type(c), CUSPARSE_SPGEMM_DEFAULT, s->descr));
}

typedef struct {
    cusparseMatDescr_t descr;
    void *buffer;
} sum_state;

#define SUM_OPERANDS(step, descr)                                                                                      \
    peer_handle(), (int)(step)->a.rows, (int)(step)->a.cols, c->alpha, descr, (int)(step)->a.nnz, (step)->a.values,    \
        (step)->a.offsets, (step)->a.columns, c->beta, descr, (int)(step)->b.nnz, (step)->b.values, (step)->b.offsets, \
        (step)->b.columns, descr, (step)->c.values, (step)->c.offsets, (step)->c.columns

static void prepare_sum(bench_case *c) {
    const sparse_step *step = ((const sparse_problem *)c->problem)->steps;
    peer_require_int(c);
    sum_state *s = c->state = bench_host(c, sizeof *s);
    size_t bytes = 0;
    s->descr = peer_mat_descr(c);
    CUSPARSE(c, PEER_TYPED(c, csrgeam2_bufferSizeExt, SUM_OPERANDS(step, s->descr), &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void add(bench_case *c) {
    const sparse_step *step = ((const sparse_problem *)c->problem)->steps;
    const sum_state *s = c->state;
    int nnz = 0;
    CUSPARSE(c, cusparseXcsrgeam2Nnz(peer_handle(), (int)step->a.rows, (int)step->a.cols, s->descr, (int)step->a.nnz,
                                     step->a.offsets, step->a.columns, s->descr, (int)step->b.nnz, step->b.offsets,
                                     step->b.columns, s->descr, step->c.offsets, &nnz, s->buffer));
    require_count(c, step, nnz);
    CUSPARSE(c, PEER_TYPED(c, csrgeam2, SUM_OPERANDS(step, s->descr), s->buffer));
}

static const bench_peer peers[] = {
    {"spgemm", "SpGEMM", CUSPARSE_SPGEMM_DEFAULT, {.prepare = prepare_product, .call = multiply}},
    {"spgemm", "SpGEMM ALG2", CUSPARSE_SPGEMM_ALG2, {.prepare = prepare_product, .call = multiply}},
    {"spgemm", "SpGEMM ALG3", CUSPARSE_SPGEMM_ALG3, {.prepare = prepare_product, .call = multiply}},
    {"spgemm-numeric", "SpGEMMreuse", 0, {.prepare = prepare_reuse, .call = multiply_values}},
    {"spgeam", "csrgeam2", 0, {.prepare = prepare_sum, .call = add}},
};
BENCH_REGISTER_PEERS(peers)
