// To, from and between BSR and GEBSR. The conversions from blocks start from the result of csr2gebsr.
#include "bench/routines/convert/conversions.h"

typedef struct {
    conversion_problem common;
    const int32_t *block_rows; // Of each wanted block.
    bench_csr second;          // What is made from the blocks.
    double padding;            // On the diagonal, past the last row.
} blocks_problem;

// Merges the rows of a block row. Returns how many blocks it has, and writes their columns unless `columns` is null.
static int64_t merge_rows(const csr_matrix *a, int64_t top, int64_t height, int64_t width, int32_t *columns) {
    enum { MOST_ROWS = 256 };
    int64_t next[MOST_ROWS], count = 0;
    if (height > a->rows - top) height = a->rows - top;
    for (int64_t i = 0; i < height; i++) next[i] = a->offsets[top + i];
    for (int64_t left = 0;; count++) {
        int64_t least = INT64_MAX;
        for (int64_t i = 0; i < height; i++) {
            while (next[i] < a->offsets[top + i + 1] && a->columns[next[i]] < left) next[i]++;
            if (next[i] < a->offsets[top + i + 1] && a->columns[next[i]] < least) least = a->columns[next[i]];
        }
        if (least == INT64_MAX) return count;
        if (columns) columns[count] = (int32_t)(least / width);
        left = (least / width + 1) * width;
    }
}

static void setup_blocks(bench_case *c, int64_t height, int64_t width) {
    if (height < 1 || width < 1 || height > 256 || width > 256) bench_fail(c, "the sides of a block must be 1 to 256");
    blocks_problem *p = c->problem = bench_host(c, sizeof *p);
    p->common =
        (conversion_problem){.a = bench_shared_csr(c), .height = (rocsparse_int)height, .width = (rocsparse_int)width};
    const csr_matrix *a = c->matrix;
    csr_matrix *b = bench_matrix(c);
    if (!csr_allocate_rows(b, (a->rows + height - 1) / height, (a->cols + width - 1) / width))
        bench_fail(c, "no memory for the blocks");
#pragma omp parallel for schedule(guided)
    for (int64_t i = 0; i < b->rows; i++) b->offsets[i + 1] = merge_rows(a, i * height, height, width, NULL);
    if (!csr_allocate_entries(b, false)) bench_fail(c, "no memory for the blocks");
#pragma omp parallel for schedule(guided)
    for (int64_t i = 0; i < b->rows; i++) merge_rows(a, i * height, height, width, b->columns + b->offsets[i]);
    int32_t *rows = bench_host(c, (size_t)b->nnz * sizeof *rows);
    csr_expand_rows(b, rows);
    p->block_rows = rows;
    conversion_expect(c, b, height * width);
}

static void setup_square(bench_case *c) { setup_blocks(c, c->options.blockdim, c->options.blockdim); }
static void setup_general(bench_case *c) { setup_blocks(c, c->options.row_blockdim_a, c->options.col_blockdim_a); }

static int64_t elements_of(const conversion_problem *p) { return p->result.nnz * p->height * p->width; }

static bench_expected wanted_element(const bench_case *c, int64_t position) {
    const blocks_problem *p = c->problem;
    const int64_t height = p->common.height, width = p->common.width, block = position / (height * width),
                  at = position % (height * width);
    const bool by_row = c->options.direction == rocsparse_direction_row;
    const int64_t i = p->block_rows[block] * height + (by_row ? at / width : at % height);
    const int64_t j = p->common.wanted->columns[block] * width + (by_row ? at % width : at / height);
    if (i == j && i >= c->matrix->rows) return (bench_expected){p->padding, 0};
    const int64_t k = i < c->matrix->rows && j < c->matrix->cols ? csr_find(c->matrix, i, j) : -1;
    return (bench_expected){k < 0 ? 0 : bench_entry(c, c->matrix, k), 0};
}

static void check_blocks(bench_case *c) {
    const conversion_problem *p = c->problem;
    conversion_check_pattern(c);
    bench_compare(c, "values", p->result.values, elements_of(p), wanted_element);
}

static void prepare(bench_case *c) {
    conversion_prepare(c);
    const conversion_problem *p = c->problem;
    conversion_state *s = c->state;
    ROCSPARSE(c, BENCH_TYPED(c, csr2gebsr_buffer_size, c->handle, c->options.direction, SHAPE(p->a), s->descr,
                             p->a.values, p->a.offsets, p->a.columns, p->height, p->width, &s->bytes));
    s->buffer = bench_workspace(c, s->bytes);
}

static void require_count(bench_case *c, rocsparse_int count) {
    if (count != ((const conversion_problem *)c->problem)->result.nnz)
        bench_fail(c, "the count is %lld", (long long)count);
}

static void csr2bsr(bench_case *c) {
    const conversion_problem *p = c->problem;
    rocsparse_mat_descr descr = ((const conversion_state *)c->state)->descr;
    rocsparse_int count = 0;
    ROCSPARSE(c, rocsparse_csr2bsr_nnz(c->handle, c->options.direction, SHAPE(p->a), descr, p->a.offsets, p->a.columns,
                                       p->height, descr, p->result.offsets, &count));
    require_count(c, count);
    ROCSPARSE(c, BENCH_TYPED(c, csr2bsr, c->handle, c->options.direction, SHAPE(p->a), descr, p->a.values, p->a.offsets,
                             p->a.columns, p->height, descr, p->result.values, p->result.offsets, p->result.columns));
}

static void blocks_from(bench_case *c, bench_csr a) {
    const conversion_problem *p = c->problem;
    const conversion_state *s = c->state;
    rocsparse_int count = 0;
    ROCSPARSE(c, rocsparse_csr2gebsr_nnz(c->handle, c->options.direction, SHAPE(a), s->descr, a.offsets, a.columns,
                                         s->descr, p->result.offsets, p->height, p->width, &count, s->buffer));
    require_count(c, count);
    ROCSPARSE(c, BENCH_TYPED(c, csr2gebsr, c->handle, c->options.direction, SHAPE(a), s->descr, a.values, a.offsets,
                             a.columns, s->descr, p->result.values, p->result.offsets, p->result.columns, p->height,
                             p->width, s->buffer));
}

static void csr2gebsr(bench_case *c) { blocks_from(c, ((const conversion_problem *)c->problem)->a); }

static void make_second(bench_case *c, int64_t rows, int64_t cols, int64_t nnz) {
    blocks_problem *p = c->problem;
    const int64_t elements = elements_of(&p->common);
    p->second = (bench_csr){rows,
                            cols,
                            nnz,
                            bench_device(c, rows + 1, c->offset_size),
                            bench_device(c, nnz, c->index_size),
                            bench_device(c, elements, c->value_size)};
    c->bytes = bench_value_bytes(c, 2 * elements) + bench_index_bytes(c, p->common.result.nnz + nnz + rows);
}

static void prepare_to_csr(bench_case *c) {
    const conversion_problem *p = c->problem;
    prepare(c);
    csr2gebsr(c);
    make_second(c, p->result.rows * p->height, p->result.cols * p->width, elements_of(p));
}

static void bsr2csr(bench_case *c) {
    const blocks_problem *p = c->problem;
    const bench_csr b = p->common.result, a = p->second;
    rocsparse_mat_descr descr = ((const conversion_state *)c->state)->descr;
    ROCSPARSE(c, BENCH_TYPED(c, bsr2csr, c->handle, c->options.direction, SHAPE(b), descr, b.values, b.offsets,
                             b.columns, p->common.height, descr, a.values, a.offsets, a.columns));
}

static void gebsr2csr(bench_case *c) {
    const blocks_problem *p = c->problem;
    const bench_csr b = p->common.result, a = p->second;
    rocsparse_mat_descr descr = ((const conversion_state *)c->state)->descr;
    ROCSPARSE(c, BENCH_TYPED(c, gebsr2csr, c->handle, c->options.direction, SHAPE(b), descr, b.values, b.offsets,
                             b.columns, p->common.height, p->common.width, descr, a.values, a.offsets, a.columns));
}

// Converts back, so that the blocks are checked in the second matrix's place.
static void collect_csr(bench_case *c) { blocks_from(c, ((const blocks_problem *)c->problem)->second); }

// To blocks of one element, which are CSR.
static void gebsr2gebsr(bench_case *c) {
    const blocks_problem *p = c->problem;
    const conversion_state *s = c->state;
    const bench_csr b = p->common.result, a = p->second;
    const rocsparse_int height = p->common.height, width = p->common.width;
    rocsparse_int count = 0;
    ROCSPARSE(c, rocsparse_gebsr2gebsr_nnz(c->handle, c->options.direction, SIZES(b), s->descr, b.offsets, b.columns,
                                           height, width, s->descr, a.offsets, 1, 1, &count, s->buffer));
    if (count != a.nnz) bench_fail(c, "the count is %lld", (long long)count);
    ROCSPARSE(c, BENCH_TYPED(c, gebsr2gebsr, c->handle, c->options.direction, SIZES(b), s->descr, b.values, b.offsets,
                             b.columns, height, width, s->descr, a.values, a.offsets, a.columns, 1, 1, s->buffer));
}

// The buffer serves both directions.
static void prepare_to_gebsc(bench_case *c) {
    const conversion_problem *p = c->problem;
    const bench_csr b = p->result;
    prepare(c);
    csr2gebsr(c);
    make_second(c, b.cols, b.rows, b.nnz);
    conversion_state *s = c->state;
    const rocsparse_int side = (rocsparse_int)(b.rows > b.cols ? b.rows : b.cols);
    ROCSPARSE(c, BENCH_TYPED(c, gebsr2gebsc_buffer_size, c->handle, side, side, (rocsparse_int)b.nnz, b.values,
                             b.offsets, b.columns, p->height, p->width, &s->bytes));
    s->buffer = bench_workspace(c, s->bytes);
}

static void transpose_blocks(bench_case *c, bool back) {
    const blocks_problem *p = c->problem;
    const bench_csr a = back ? p->second : p->common.result, t = back ? p->common.result : p->second;
    ROCSPARSE(c, BENCH_TYPED(c, gebsr2gebsc, c->handle, SIZES(a), a.values, a.offsets, a.columns, p->common.height,
                             p->common.width, t.values, t.columns, t.offsets, rocsparse_action_numeric, c->base,
                             ((const conversion_state *)c->state)->buffer));
}

static void gebsr2gebsc(bench_case *c) { transpose_blocks(c, false); }
static void collect_gebsc(bench_case *c) { transpose_blocks(c, true); }

static void prepare_padding(bench_case *c) {
    blocks_problem *p = c->problem;
    prepare(c);
    csr2gebsr(c);
    p->padding = 1;
    c->bytes = bench_value_bytes(c, p->common.height);
}

static void bsrpad_value(bench_case *c) {
    const conversion_problem *p = c->problem;
    const bench_csr b = p->result;
    rocsparse_mat_descr descr = ((const conversion_state *)c->state)->descr;
#define PAD(name, one)                                                                                                 \
    name(c->handle, (rocsparse_int)p->a.rows, (rocsparse_int)b.rows, (rocsparse_int)b.nnz, p->height, one, descr,      \
         b.values, b.offsets, b.columns)
    if (c->is_complex)
        ROCSPARSE(c, c->is_single ? PAD(rocsparse_cbsrpad_value, ((rocsparse_float_complex){1, 0}))
                                  : PAD(rocsparse_zbsrpad_value, ((rocsparse_double_complex){1, 0})));
    else
        ROCSPARSE(c, c->is_single ? PAD(rocsparse_sbsrpad_value, 1) : PAD(rocsparse_dbsrpad_value, 1));
}

#define FROM_BLOCKS(its_call)                                                                                          \
    .check = check_blocks, .ours = {.prepare = prepare_to_csr, .call = (its_call), .collect = collect_csr}

static const bench_routine routines[] = {
    {CONVERSION("csr2bsr", "CSR to BSR, with its count"), .rank = BENCH_RANKED,
     .variants = {"--blockdim 3", "--blockdim 4"}, .setup = setup_square, .check = check_blocks,
     .ours = {.prepare = conversion_prepare, .call = csr2bsr}},
    {CONVERSION("csr2gebsr", "CSR to GEBSR, with its count"), .setup = setup_general, .check = check_blocks,
     .ours = {.prepare = prepare, .call = csr2gebsr}},
    {CONVERSION("bsr2csr", "BSR to CSR"), .setup = setup_square, FROM_BLOCKS(bsr2csr)},
    {CONVERSION("gebsr2csr", "GEBSR to CSR"), .setup = setup_general, FROM_BLOCKS(gebsr2csr)},
    {CONVERSION("gebsr2gebsr", "GEBSR to blocks of one element, with its count"), .setup = setup_general,
     FROM_BLOCKS(gebsr2gebsr)},
    {CONVERSION("bsrpad_value", "pads the last diagonal block"), .form = BENCH_SQUARE, .setup = setup_square,
     .check = check_blocks, .ours = {.prepare = prepare_padding, .call = bsrpad_value}},
    {CONVERSION("gebsr2gebsc", "GEBSR to GEBSC"), .setup = setup_general, .check = check_blocks,
     .ours = {.prepare = prepare_to_gebsc, .call = gebsr2gebsc, .collect = collect_gebsc}},
};
BENCH_REGISTER_ROUTINES(routines)
