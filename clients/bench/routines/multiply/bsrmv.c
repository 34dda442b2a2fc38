// SpMV on blocks.
#include "bench/routines/multiply/spmv_formats.h"

#include <string.h>

// Blocks can hold many times the input's entries, so only the leading block rows with about this many values are kept.
enum { MOST_VALUES = 1 << 26 };

// Merges the sorted rows of one block row into its distinct block columns. `next` has room for a cursor in each row.
static int64_t block_columns(const bench_case *c, int64_t row, int64_t *next, int32_t *columns) {
    const block_problem *p = c->problem;
    const csr_matrix *a = c->matrix;
    const int64_t *offsets = a->offsets + row * p->block_rows, left = a->rows - row * p->block_rows;
    const int64_t height = left < p->block_rows ? left : p->block_rows;
    memcpy(next, offsets, (size_t)height * sizeof *next);
    for (int64_t count = 0, end = 0;; ++count) {
        int32_t least = INT32_MAX;
        for (int64_t i = 0; i < height; ++i) {
            while (next[i] < offsets[i + 1] && a->columns[next[i]] < end) ++next[i];
            if (next[i] < offsets[i + 1] && a->columns[next[i]] < least) least = a->columns[next[i]];
        }
        if (least == INT32_MAX) return count;
        columns[count] = least / (int32_t)p->block_cols;
        end = (columns[count] + 1) * p->block_cols;
    }
}

static void find_blocks(bench_case *c, block_problem *p) {
    const csr_matrix *a = c->matrix;
    const int64_t block_rows = (a->rows + p->block_rows - 1) / p->block_rows;
    int64_t *next = bench_host(c, (size_t)p->block_rows * sizeof *next);
    csr_matrix *b = &p->pattern;
    b->cols = (a->cols + p->block_cols - 1) / p->block_cols;
    b->offsets = bench_host(c, (size_t)(block_rows + 1) * sizeof *b->offsets);
    b->columns = bench_host(c, (size_t)a->nnz * sizeof *b->columns);
    while (b->rows < block_rows && b->nnz * p->block_rows * p->block_cols < MOST_VALUES) {
        b->nnz += block_columns(c, b->rows, next, b->columns + b->nnz);
        b->offsets[++b->rows] = b->nnz;
    }
    if (b->rows < block_rows) bench_note(c, "%.0f%% of the rows", 100.0 * (double)b->rows / (double)block_rows);
}

static bench_expected product_at(const bench_case *c, int64_t at) {
    const block_problem *p = c->problem;
    const int64_t height = p->block_rows, width = p->block_cols, row = at / height, i = at % height;
    const bool by_rows = c->options.direction == rocsparse_direction_row;
    bench_expected sum = {0};
    for (int64_t k = p->pattern.offsets[row]; k < p->pattern.offsets[row + 1]; ++k)
        for (int64_t j = 0; j < width; ++j)
            bench_add_product(&sum,
                              bench_random(c, BENCH_Z, k * height * width + (by_rows ? i * width + j : j * height + i)),
                              bench_random(c, BENCH_X, p->pattern.columns[k] * width + j));
    return sum;
}

static void setup_blocks(bench_case *c, int64_t height, int64_t width) {
    if (height < 1 || width < 1 || height > MOST_VALUES / width) bench_fail(c, "the blocks are empty or too large");
    block_problem *p = c->problem = bench_host(c, sizeof *p);
    p->block_rows = height;
    p->block_cols = width;
    find_blocks(c, p);
    const csr_matrix *b = &p->pattern;
    const int64_t values = b->nnz * height * width;
    p->spmv.a = (bench_csr){b->rows,
                            b->cols,
                            b->nnz,
                            bench_upload_offsets(c, b->offsets, b->rows + 1),
                            bench_upload_indices(c, b->columns, b->nnz),
                            bench_upload_random(c, values, BENCH_Z)};
    c->bytes = bench_csr_bytes(c, b->rows, b->nnz) + bench_value_bytes(c, values - b->nnz);
    c->flops = bench_product_flops(c, values);
    spmv_setup_vectors(c, &p->spmv, b->cols * width, b->rows * height);
    if (!c->options.verify) return;
    p->spmv.product = bench_host(c, (size_t)p->spmv.y_size * sizeof *p->spmv.product);
#pragma omp parallel for schedule(dynamic, 64)
    for (int64_t at = 0; at < p->spmv.y_size; ++at) p->spmv.product[at] = product_at(c, at);
}

static void setup_square(bench_case *c) { setup_blocks(c, c->options.blockdim, c->options.blockdim); }
static void setup_general(bench_case *c) { setup_blocks(c, c->options.row_blockdim_a, c->options.col_blockdim_a); }

static void prepare_generic(bench_case *c) {
    const bench_csr a = ((const spmv_problem *)c->problem)->a;
    rocsparse_spmat_descr mat = NULL;
    ROCSPARSE(c, rocsparse_create_bsr_descr(&mat, a.rows, a.cols, a.nnz, (rocsparse_direction)c->options.direction,
                                            c->options.blockdim, a.offsets, a.columns, a.values, c->offset_type,
                                            c->index_type, c->base, c->value_type));
    spmv_prepare_with(c, bench_own_spmat(c, mat));
}

typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_direction direction;
    rocsparse_int mb, nb, nnzb;
    rocsparse_int *mask;
} typed_state;

static void prepare_typed(bench_case *c) {
    const bench_csr a = ((const spmv_problem *)c->problem)->a;
    typed_state *s = c->state = bench_host(c, sizeof *s);
    *s = (typed_state){bench_mat_descr(c),    (rocsparse_direction)c->options.direction,
                       (rocsparse_int)a.rows, (rocsparse_int)a.cols,
                       (rocsparse_int)a.nnz,  NULL};
}

static int64_t every_row(const bench_case *c, int64_t k) { return k + c->base; }

static void prepare_mask(bench_case *c) {
    prepare_typed(c);
    typed_state *s = c->state;
    s->mask = bench_make_integers(c, s->mb, sizeof *s->mask, every_row);
}

static void bsrmv(bench_case *c) {
    const spmv_problem *p = c->problem;
    const typed_state *s = c->state;
    ROCSPARSE(c, BENCH_TYPED(c, bsrmv, c->handle, s->direction, c->operation, s->mb, s->nb, s->nnzb, c->alpha, s->descr,
                             p->a.values, p->a.offsets, p->a.columns, (rocsparse_int)c->options.blockdim, NULL, p->x,
                             c->beta, p->y));
}

static void gebsrmv(bench_case *c) {
    const spmv_problem *p = c->problem;
    const typed_state *s = c->state;
    ROCSPARSE(c,
              BENCH_TYPED(c, gebsrmv, c->handle, s->direction, c->operation, s->mb, s->nb, s->nnzb, c->alpha, s->descr,
                          p->a.values, p->a.offsets, p->a.columns, (rocsparse_int)c->options.row_blockdim_a,
                          (rocsparse_int)c->options.col_blockdim_a, p->x, c->beta, p->y));
}

static void bsrxmv(bench_case *c) {
    const spmv_problem *p = c->problem;
    const typed_state *s = c->state;
    const rocsparse_int *offsets = p->a.offsets;
    ROCSPARSE(c, BENCH_TYPED(c, bsrxmv, c->handle, s->direction, c->operation, s->mb, s->mb, s->nb, s->nnzb, c->alpha,
                             s->descr, p->a.values, s->mask, offsets, offsets + 1, p->a.columns,
                             (rocsparse_int)c->options.blockdim, p->x, c->beta, p->y));
}

#define BLOCKS(setup_step) .group = "products", .setup = (setup_step), .check = spmv_check

static const bench_routine routines[] = {
    {.name = "spmv-bsr",
     .summary = "spmv on the blocks of --blockdim that hold an entry",
     BLOCKS(setup_square),
     .rank = BENCH_RANKED,
     .generic = true,
     .variants = {"--blockdim 3", "--blockdim 4", "--blockdim 8"},
     .ours = {.prepare = prepare_generic, .call = spmv_compute}},
    {.name = "bsrmv",
     .summary = "spmv-bsr, by the typed call",
     BLOCKS(setup_square),
     .peer = "spmv-bsr",
     .ours = {.prepare = prepare_typed, .call = bsrmv}},
    {.name = "bsrxmv",
     .summary = "bsrmv with a mask of all block rows",
     BLOCKS(setup_square),
     .peer = "spmv-bsr",
     .ours = {.prepare = prepare_mask, .call = bsrxmv}},
    {.name = "gebsrmv",
     .summary = "bsrmv on blocks of --row-blockdimA by --col-blockdimA",
     BLOCKS(setup_general),
     .ours = {.prepare = prepare_typed, .call = gebsrmv}},
};
BENCH_REGISTER_ROUTINES(routines)
