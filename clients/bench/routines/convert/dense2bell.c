// From a dense matrix to Blocked ELL, both passes.
#include "bench/routines/convert/conversions.h"
#include "bench/routines/multiply/matrix_products.h"

typedef struct {
    int64_t side, block_rows, block_cols, slots, ld;
    int32_t *kept; // For each block row, block_cols places: the block columns that have a nonzero, and then -1.
    void *dense, *col, *val;
} bell_problem;

// The matrix's element, or zero outside it.
static double complex element(const bench_case *c, int64_t i, int64_t j) {
    const int64_t k = i < c->matrix->rows && j < c->matrix->cols ? csr_find(c->matrix, i, j) : -1;
    if (k < 0) return 0;
    return c->is_single ? (float complex)bench_entry(c, c->matrix, k) : bench_entry(c, c->matrix, k);
}

static double complex dense_value(const bench_case *c, int64_t at) {
    const int64_t ld = ((const bell_problem *)c->problem)->ld;
    return c->order == rocsparse_order_column ? element(c, at % ld, at / ld) : element(c, at / ld, at % ld);
}

static void list_blocks(bench_case *c, bell_problem *p) {
    const csr_matrix *a = c->matrix;
    p->kept = bench_host(c, (size_t)(p->block_rows * p->block_cols) * sizeof *p->kept);
    for (int64_t i = 0; i < a->rows; ++i)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k)
            p->kept[i / p->side * p->block_cols + a->columns[k] / p->side] |= element(c, i, a->columns[k]) != 0;
    for (int64_t row = 0; row < p->block_rows; ++row) {
        int32_t *own = p->kept + row * p->block_cols, count = 0;
        for (int32_t j = 0; j < p->block_cols; ++j)
            if (own[j]) own[count++] = j;
        if (count > p->slots) p->slots = count;
        while (count < p->block_cols) own[count++] = -1;
    }
}

// By rows, the values end with the dense matrix's last row.
static int64_t value_count(const bench_case *c) {
    const bell_problem *p = c->problem;
    return (BELL_IS_BY_ROWS ? c->matrix->rows : p->block_rows * p->side) * p->slots * p->side;
}

// The dense matrix is read to count and again to list, and its kept blocks a third time.
static void setup(bench_case *c) {
    const int64_t rows = c->matrix->rows, cols = c->matrix->cols, side = c->options.blockdim;
    if (side < 1) bench_skip(c, "a block needs sides of at least 1");
    bell_problem *p = c->problem = bench_host(c, sizeof *p);
    *p = (bell_problem){side, (rows + side - 1) / side, (cols + side - 1) / side,
                        .ld = c->order == rocsparse_order_column ? rows : cols};
    p->dense = bench_make_values(c, rows * cols, dense_value);
    list_blocks(c, p);
    p->col = bench_output(c, p->block_rows * p->slots, c->index_size);
    p->val = bench_output(c, value_count(c), c->value_size);
    c->bytes =
        bench_value_bytes(c, 2 * rows * cols + 2 * value_count(c)) + bench_index_bytes(c, p->block_rows * p->slots);
}

static void run(bench_case *c, size_t *bytes) {
    const conversion_state *s = c->state;
    ROCSPARSE(c, rocsparse_dense_to_sparse(c->handle, s->dense, s->target, rocsparse_dense_to_sparse_alg_default, bytes,
                                           s->buffer));
}

static void prepare(bench_case *c) {
    const bell_problem *p = c->problem;
    conversion_state *s = c->state = bench_host(c, sizeof *s);
    s->dense = bench_dnmat_descr(c, c->matrix->rows, c->matrix->cols, p->ld, p->dense, c->order);
    ROCSPARSE(c, rocsparse_create_bell_descr(&s->target, p->block_rows * p->side, p->block_cols * p->side,
                                             rocsparse_direction_row, p->side, 0, NULL, NULL, c->index_type, c->base,
                                             c->value_type));
    bench_own_spmat(c, s->target);
    run(c, &s->bytes);
    s->buffer = bench_workspace(c, s->bytes);
}

static void convert(bench_case *c) {
    const bell_problem *p = c->problem;
    conversion_state *s = c->state;
    run(c, NULL);
    ROCSPARSE(c, rocsparse_bell_set_pointers(s->target, p->col, p->val));
    run(c, &s->bytes);
}

static int64_t expected_column(const bench_case *c, int64_t at) {
    const bell_problem *p = c->problem;
    const int64_t row = BELL_IS_BY_ROWS ? at / p->slots : at % p->block_rows,
                  slot = BELL_IS_BY_ROWS ? at % p->slots : at / p->block_rows;
    const int64_t column = p->kept[row * p->block_cols + slot];
    return column >= 0 || BELL_IS_BY_ROWS ? column + (int)c->base : -1;
}

static bench_expected expected_value(const bench_case *c, int64_t at) {
    const bell_problem *p = c->problem;
    const int64_t side = p->side, block = at / (side * side);
    const int64_t i = BELL_IS_BY_ROWS ? at / (p->slots * side) : block % p->block_rows * side + at / side % side;
    const int64_t slot = BELL_IS_BY_ROWS ? at / side % p->slots : block / p->block_rows;
    const int64_t column = p->kept[i / side * p->block_cols + slot];
    return (bench_expected){column < 0 ? 0 : element(c, i, column * side + at % side), 0};
}

static void check(bench_case *c) {
    const bell_problem *p = c->problem;
    bench_compare_integers(c, "the block columns", p->col, p->block_rows * p->slots, c->index_size, expected_column);
    bench_compare(c, "the values", p->val, value_count(c), expected_value);
}

static const bench_routine routines[] = {
    {CONVERSION("dense2bell", "dense to Blocked ELL by the generic call, both passes"),
     .aliases = "dense_to_sparse_bell", .inputs = BENCH_DENSE, .generic = true, .setup = setup, .check = check,
     .ours = {.prepare = prepare, .call = convert}},
};
BENCH_REGISTER_ROUTINES(routines)
