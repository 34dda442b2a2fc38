// From and to dense matrices, and pruning.
#include "bench/routines/convert/conversions.h"

#include <stdlib.h>

static double magnitude(const bench_case *c, int64_t k) {
    const double complex value = bench_entry(c, c->matrix, k);
    return c->is_single ? cabsf((float complex)value) : cabs(value);
}

static bool is_nonzero(const bench_case *c, int64_t i, int64_t k) { return (void)i, magnitude(c, k) != 0; }

static bool is_large(const bench_case *c, int64_t i, int64_t k) {
    return (void)i, magnitude(c, k) > (c->is_single ? (float)c->options.threshold : c->options.threshold);
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Sets the case's threshold to the one that its percentage of `count` elements gives. Those without an entry are zero.
static void apply_percentage(bench_case *c, int64_t count) {
    const int64_t nnz = c->matrix->nnz;
    double *sorted = bench_host(c, (size_t)nnz * sizeof *sorted);
    for (int64_t k = 0; k < nnz; k++) sorted[k] = magnitude(c, k);
    qsort(sorted, (size_t)nnz, sizeof *sorted, compare_doubles);
    const double share = c->is_single ? ceilf((float)count * ((float)c->options.percentage / 100))
                                      : ceil((double)count * (c->options.percentage / 100));
    const int64_t rank = (int64_t)fmin(fmax(share, 1), (double)count) - 1 - (count - nnz);
    c->options.threshold = rank < 0 ? 0 : sorted[rank];
}

static bench_expected dense_element(const bench_case *c, int64_t position) {
    const int64_t ld = ((const conversion_problem *)c->problem)->ld, line = position / ld, at = position % ld;
    const int64_t k =
        c->order == rocsparse_order_column ? csr_find(c->matrix, at, line) : csr_find(c->matrix, line, at);
    return (bench_expected){k < 0 ? 0 : bench_entry(c, c->matrix, k), 0};
}

static double complex dense_value(const bench_case *c, int64_t position) { return dense_element(c, position).value; }

static conversion_problem *start_dense(bench_case *c) {
    if (!c->routine->generic) c->order = rocsparse_order_column;
    conversion_problem *p = conversion_start(c);
    p->ld = c->order == rocsparse_order_column ? p->a.rows : p->a.cols;
    return p;
}

// The dense matrix is read twice, to count and to fill.
static void setup_from_dense(bench_case *c, const csr_matrix *wanted) {
    conversion_problem *p = start_dense(c);
    p->dense = bench_make_values(c, p->a.rows * p->a.cols, dense_value);
    p->perm = bench_device(c, wanted->rows, c->index_size);
    conversion_expect(c, wanted, 1);
    c->bytes = bench_value_bytes(c, 2 * p->a.rows * p->a.cols) + bench_csr_bytes(c, wanted->rows, wanted->nnz);
}

static void setup_dense2csr(bench_case *c) { setup_from_dense(c, conversion_filtered(c, is_nonzero)); }
static void setup_dense2csc(bench_case *c) {
    setup_from_dense(c, conversion_transposed(c, conversion_filtered(c, is_nonzero)));
}

static void setup_dense2coo(bench_case *c) {
    setup_dense2csr(c);
    conversion_problem *p = c->problem;
    p->rows = bench_output(c, p->result.nnz, c->index_size);
}

static void prepare_generic(bench_case *c) {
    const conversion_problem *p = c->problem;
    conversion_state *s = c->state = bench_host(c, sizeof *s);
    s->dense = bench_dnmat_descr(c, p->a.rows, p->a.cols, p->ld, p->dense, c->order);
    s->target = bench_csr_descr(c, p->result);
    ROCSPARSE(c, rocsparse_dense_to_sparse(c->handle, s->dense, s->target, rocsparse_dense_to_sparse_alg_default,
                                           &s->bytes, NULL));
    s->buffer = bench_workspace(c, s->bytes);
}

static void dense2csr(bench_case *c) {
    conversion_state *s = c->state;
    ROCSPARSE(c, rocsparse_dense_to_sparse(c->handle, s->dense, s->target, rocsparse_dense_to_sparse_alg_default, NULL,
                                           s->buffer));
    ROCSPARSE(c, rocsparse_dense_to_sparse(c->handle, s->dense, s->target, rocsparse_dense_to_sparse_alg_default,
                                           &s->bytes, s->buffer));
}

static rocsparse_mat_descr descr_of(const bench_case *c) { return ((const conversion_state *)c->state)->descr; }

static void require_count(bench_case *c, rocsparse_int count) {
    if (count != ((const conversion_problem *)c->problem)->result.nnz)
        bench_fail(c, "the count is %lld", (long long)count);
}

static void count_nonzeros(bench_case *c, rocsparse_direction direction) {
    const conversion_problem *p = c->problem;
    rocsparse_int count = 0;
    ROCSPARSE(c, BENCH_TYPED(c, nnz, c->handle, direction, SHAPE(p->a), descr_of(c), p->dense, (rocsparse_int)p->ld,
                             p->perm, &count));
    require_count(c, count);
}

static void nnz(bench_case *c) { count_nonzeros(c, rocsparse_direction_row); }

static int64_t wanted_length(const bench_case *c, int64_t i) {
    const int64_t *offsets = ((const conversion_problem *)c->problem)->wanted->offsets;
    return offsets[i + 1] - offsets[i];
}

static void check_nnz(bench_case *c) {
    const conversion_problem *p = c->problem;
    bench_compare_integers(c, "nnz_per_row", p->perm, p->a.rows, c->index_size, wanted_length);
    c->bytes = bench_value_bytes(c, p->a.rows * p->a.cols);
}

static void dense2csc(bench_case *c) {
    const conversion_problem *p = c->problem;
    count_nonzeros(c, rocsparse_direction_column);
    ROCSPARSE(c, BENCH_TYPED(c, dense2csc, c->handle, SHAPE(p->a), descr_of(c), p->dense, (rocsparse_int)p->ld, p->perm,
                             p->result.values, p->result.offsets, p->result.columns));
}

static void dense2coo(bench_case *c) {
    const conversion_problem *p = c->problem;
    nnz(c);
    ROCSPARSE(c, BENCH_TYPED(c, dense2coo, c->handle, SHAPE(p->a), descr_of(c), p->dense, (rocsparse_int)p->ld, p->perm,
                             p->result.values, p->rows, p->result.columns));
}

static void collect_coo(bench_case *c) {
    const conversion_problem *p = c->problem;
    ROCSPARSE(c, rocsparse_coo2csr(c->handle, p->rows, (rocsparse_int)p->result.nnz, (rocsparse_int)p->a.rows,
                                   p->result.offsets, c->base));
}

static void setup_csr2dense(bench_case *c) {
    conversion_problem *p = start_dense(c);
    p->dense = bench_output(c, p->a.rows * p->a.cols, c->value_size);
    c->bytes = bench_value_bytes(c, p->a.rows * p->a.cols) + bench_csr_bytes(c, p->a.rows, p->a.nnz);
}

static void setup_csc2dense(bench_case *c) {
    setup_csr2dense(c);
    ((conversion_problem *)c->problem)->result = bench_upload_csr(c, conversion_transposed(c, c->matrix));
}

static void csr2dense(bench_case *c) {
    const conversion_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, csr2dense, c->handle, SHAPE(p->a), descr_of(c), p->a.values, p->a.offsets, p->a.columns,
                             p->dense, (rocsparse_int)p->ld));
}

static void csc2dense(bench_case *c) {
    const conversion_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, csc2dense, c->handle, SHAPE(p->a), descr_of(c), p->result.values, p->result.offsets,
                             p->result.columns, p->dense, (rocsparse_int)p->ld));
}

static void check_dense(bench_case *c) {
    const conversion_problem *p = c->problem;
    bench_compare(c, "A", p->dense, p->a.rows * p->a.cols, dense_element);
}

// ---- Pruning, which has no complex form.

// A number that is passed by value is cast to `real`.
#define REAL(c, name, ...)                                                                                             \
    do {                                                                                                               \
        if ((c)->is_single) {                                                                                          \
            typedef float real __attribute__((unused));                                                                \
            ROCSPARSE(c, rocsparse_s##name(__VA_ARGS__));                                                              \
        } else {                                                                                                       \
            typedef double real __attribute__((unused));                                                               \
            ROCSPARSE(c, rocsparse_d##name(__VA_ARGS__));                                                              \
        }                                                                                                              \
    } while (0)

static void setup_prune_csr(bench_case *c) {
    conversion_problem *p = conversion_start(c);
    p->perm = bench_device(c, p->a.rows, c->index_size);
    conversion_expect(c, conversion_filtered(c, is_large), 1);
}

static void setup_prune_dense(bench_case *c) { setup_from_dense(c, conversion_filtered(c, is_large)); }

static void setup_csr_percentage(bench_case *c) {
    apply_percentage(c, c->matrix->nnz);
    setup_prune_csr(c);
}

static void setup_dense_percentage(bench_case *c) {
    apply_percentage(c, c->matrix->rows * c->matrix->cols);
    setup_prune_dense(c);
}

#define SOURCE(p, s) SIZES((p)->a), (s)->descr, (p)->a.values, (p)->a.offsets, (p)->a.columns
#define DENSE(p) SHAPE((p)->a), (p)->dense, (rocsparse_int)(p)->ld
#define RESULT(p, s) (s)->descr, (p)->result.values, (p)->result.offsets, (p)->result.columns

// The threshold is in s->generic. Pruning by percentage needs a buffer of the same size.
static void prepare_prune(bench_case *c) {
    if (c->is_complex) bench_skip(c, "pruning is for real values");
    conversion_prepare(c);
    const conversion_problem *p = c->problem;
    conversion_state *s = c->state;
    s->generic = bench_host(c, sizeof(double));
    if (c->is_single)
        *(float *)s->generic = (float)c->options.threshold;
    else
        *(double *)s->generic = c->options.threshold;
    if (p->dense)
        REAL(c, prune_dense2csr_buffer_size, c->handle, DENSE(p), s->generic, RESULT(p, s), &s->bytes);
    else
        REAL(c, prune_csr2csr_buffer_size, c->handle, SOURCE(p, s), s->generic, RESULT(p, s), &s->bytes);
    s->buffer = bench_workspace(c, s->bytes);
}

// Unlike the rest, compression takes complex values too. The last argument of each call is the threshold.
#define COMPRESS(c, name, ...)                                                                                         \
    do {                                                                                                               \
        const double limit = (c)->options.threshold;                                                                   \
        if (!(c)->is_complex)                                                                                          \
            REAL(c, name, __VA_ARGS__, (real)limit);                                                                   \
        else if ((c)->is_single)                                                                                       \
            ROCSPARSE(c, rocsparse_c##name(__VA_ARGS__, (rocsparse_float_complex){(float)limit, 0}));                  \
        else                                                                                                           \
            ROCSPARSE(c, rocsparse_z##name(__VA_ARGS__, (rocsparse_double_complex){limit, 0}));                        \
    } while (0)

static void compress(bench_case *c) {
    const conversion_problem *p = c->problem;
    const conversion_state *s = c->state;
    rocsparse_int count = 0;
    COMPRESS(c, nnz_compress, c->handle, (rocsparse_int)p->a.rows, s->descr, p->a.values, p->a.offsets, p->perm,
             &count);
    require_count(c, count);
    COMPRESS(c, csr2csr_compress, c->handle, SHAPE(p->a), s->descr, p->a.values, p->a.offsets, p->a.columns,
             (rocsparse_int)p->a.nnz, p->perm, p->result.values, p->result.offsets, p->result.columns);
}

static void prune(bench_case *c) {
    const conversion_problem *p = c->problem;
    const conversion_state *s = c->state;
    rocsparse_int count = 0;
    if (p->dense) {
        REAL(c, prune_dense2csr_nnz, c->handle, DENSE(p), s->generic, s->descr, p->result.offsets, &count, s->buffer);
        require_count(c, count);
        REAL(c, prune_dense2csr, c->handle, DENSE(p), s->generic, RESULT(p, s), s->buffer);
    } else {
        REAL(c, prune_csr2csr_nnz, c->handle, SOURCE(p, s), s->generic, s->descr, p->result.offsets, &count, s->buffer);
        require_count(c, count);
        REAL(c, prune_csr2csr, c->handle, SOURCE(p, s), s->generic, RESULT(p, s), s->buffer);
    }
}

static void prune_by_percentage(bench_case *c) {
    const conversion_problem *p = c->problem;
    const conversion_state *s = c->state;
    const double percentage = c->options.percentage;
    rocsparse_int count = 0;
    if (p->dense) {
        REAL(c, prune_dense2csr_nnz_by_percentage, c->handle, DENSE(p), (real)percentage, s->descr, p->result.offsets,
             &count, s->info, s->buffer);
        require_count(c, count);
        REAL(c, prune_dense2csr_by_percentage, c->handle, DENSE(p), (real)percentage, RESULT(p, s), s->info, s->buffer);
    } else {
        REAL(c, prune_csr2csr_nnz_by_percentage, c->handle, SOURCE(p, s), (real)percentage, s->descr, p->result.offsets,
             &count, s->info, s->buffer);
        require_count(c, count);
        REAL(c, prune_csr2csr_by_percentage, c->handle, SOURCE(p, s), (real)percentage, RESULT(p, s), s->info,
             s->buffer);
    }
}

#define DENSE_STEPS(its_setup, its_check, ...)                                                                         \
    .inputs = BENCH_DENSE, .setup = (its_setup), .check = (its_check),                                                 \
    .ours = {.prepare = conversion_prepare, __VA_ARGS__}
#define PRUNE_STEPS(its_setup, its_call)                                                                               \
    .setup = (its_setup), .check = conversion_check, .ours = {.prepare = prepare_prune, .call = (its_call)}

static const bench_routine routines[] = {
    {CONVERSION("dense2csr", "dense to CSR by the generic call, both passes"), .aliases = "dense_to_sparse_csr",
     .rank = BENCH_RANKED, .inputs = BENCH_DENSE, .variants = {"--order column", "--order row"}, .generic = true,
     .setup = setup_dense2csr, .check = conversion_check, .ours = {.prepare = prepare_generic, .call = dense2csr}},
    {CONVERSION("nnz", "the nonzeros in each row of a dense matrix"),
     DENSE_STEPS(setup_dense2csr, check_nnz, .call = nnz)},
    {CONVERSION("dense2csc", "dense to CSC, with its count"),
     DENSE_STEPS(setup_dense2csc, conversion_check, .call = dense2csc)},
    {CONVERSION("dense2coo", "dense to COO, with its count"),
     DENSE_STEPS(setup_dense2coo, conversion_check, .call = dense2coo, .collect = collect_coo)},
    {CONVERSION("csr2dense", "CSR to dense"), DENSE_STEPS(setup_csr2dense, check_dense, .call = csr2dense)},
    {CONVERSION("csc2dense", "CSC to dense"), DENSE_STEPS(setup_csc2dense, check_dense, .call = csc2dense)},
    {CONVERSION("csr2csr_compress", "drops entries up to --threshold"), .setup = setup_prune_csr,
     .check = conversion_check, .ours = {.prepare = conversion_prepare, .call = compress}},
    {CONVERSION("prune_csr2csr", "drops entries up to --threshold"), PRUNE_STEPS(setup_prune_csr, prune)},
    {CONVERSION("prune_csr2csr_by_percentage", "drops --percentage of the entries"),
     PRUNE_STEPS(setup_csr_percentage, prune_by_percentage)},
    {CONVERSION("prune_dense2csr", "keeps elements above --threshold"), .inputs = BENCH_DENSE,
     PRUNE_STEPS(setup_prune_dense, prune)},
    {CONVERSION("prune_dense2csr_by_percentage", "drops --percentage of the elements"), .inputs = BENCH_DENSE,
     PRUNE_STEPS(setup_dense_percentage, prune_by_percentage)},
};
BENCH_REGISTER_ROUTINES(routines)
