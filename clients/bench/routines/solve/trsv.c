// Triangular solves: the generic calls on CSR, COO and ELL, batches, and the typed ones on BSR.
#include "bench/routines/solve/triangle.h"

// The right-hand sides repeat after three times as many elements as there are rows, which is quicker than drawing all.
static int64_t period_of(const solve_problem *p) { return 3 * p->rows; }

static void *upload_right_sides(bench_case *c, const solve_problem *p) {
    const int64_t count = p->rows * p->columns, period = period_of(p);
    if (count <= period) return bench_upload_random(c, count, BENCH_X);
    const void *first = bench_upload_random(c, period, BENCH_X);
    char *all = bench_device(c, count, c->value_size);
    for (int64_t k = 0; k < count; k += period)
        HIP(c, hipMemcpy(all + (size_t)k * c->value_size, first,
                         (size_t)(count - k < period ? count - k : period) * c->value_size, hipMemcpyDeviceToDevice));
    return all;
}

static void setup_with(bench_case *c, int64_t block_dim, int64_t columns, rocsparse_order order) {
    solve_problem *p = c->problem = bench_host(c, sizeof *p);
    p->matrix = triangle_upload(c, block_dim);
    p->applied = p->matrix.host;
    p->upper = c->options.uplo == rocsparse_fill_mode_upper;
    if (c->operation != rocsparse_operation_none) {
        csr_matrix *transpose = bench_matrix(c);
        if (!csr_transpose(transpose, p->applied)) bench_fail(c, "out of host memory");
        p->applied = transpose;
        p->upper = !p->upper;
    }
    p->rows = p->applied->rows;
    p->columns = columns;
    p->order = order;
    p->ld = order == rocsparse_order_row ? columns : p->rows;
    p->b = upload_right_sides(c, p);
    p->x = bench_output(c, p->rows * columns, c->value_size);
    const int64_t entries = triangle_survey(c, p->applied, p->upper);
    c->bytes = bench_csr_bytes(c, p->rows, entries) + bench_value_bytes(c, 2 * p->rows * columns);
    c->flops = bench_product_flops(c, entries * columns);
}

static int64_t columns_of(const bench_case *c) { return c->options.n < 0 ? 8 : c->options.n; }

// Transposing both dense operands is a change of their order.
static rocsparse_order order_of(const bench_case *c, rocsparse_order stored) {
    return (stored == rocsparse_order_row) == (c->operation_b == rocsparse_operation_none) ? rocsparse_order_row
                                                                                           : rocsparse_order_column;
}

static void setup_spsv(bench_case *c) { setup_with(c, 1, 1, rocsparse_order_column); }
static void setup_spsm(bench_case *c) { setup_with(c, 1, columns_of(c), order_of(c, c->order)); }
static void setup_bsrsv(bench_case *c) { setup_with(c, c->options.blockdim, 1, rocsparse_order_column); }
static void setup_bsrsm(bench_case *c) {
    setup_with(c, c->options.blockdim, columns_of(c), order_of(c, rocsparse_order_column));
}

static void setup_batch(bench_case *c) {
    setup_with(c, 1, c->options.batch_count, rocsparse_order_column);
    solve_problem *p = c->problem;
    triangle_make_batch(c, &p->matrix);
    c->bytes += bench_value_bytes(c, (p->columns - 1) * triangle_survey(c, p->applied, p->upper));
}

static void setup_diagonal(bench_case *c) {
    setup_batch(c);
    solve_problem *p = c->problem;
    p->diagonal_only = true;
    c->levels = 0;
    c->bytes = bench_value_bytes(c, 3 * p->rows * p->columns) + (double)p->rows * (double)c->offset_size;
    c->flops = bench_product_flops(c, p->rows * p->columns);
}

static bench_expected residual(const bench_case *c, int64_t element) {
    const solve_problem *p = c->problem;
    const csr_matrix *a = p->applied;
    const bool by_rows = p->order == rocsparse_order_row;
    const int64_t i = by_rows ? element / p->ld : element, step = by_rows ? p->ld : 1;
    const bool is_unit = c->options.diag == rocsparse_diag_type_unit && !p->diagonal_only;
    const double scale = triangle_scale(p->first_column % p->matrix.members);
    bench_expected sum = {0};
    bench_add_product(&sum, -c->alpha_value,
                      bench_random(c, BENCH_X, (element + p->first_column * p->ld) % period_of(p)));
    for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) {
        const int64_t j = a->columns[k];
        if (p->diagonal_only ? j != i : p->upper ? j < i : j > i) continue;
        const double complex value = j == i && is_unit ? 1 : scale * bench_entry(c, a, k);
        bench_add_product(&sum, c->operation == rocsparse_operation_conjugate_transpose ? conj(value) : value,
                          bench_value(c, p->solution, element + (j - i) * step));
    }
    return sum;
}

// Of a large solution in column order, the first and the last column stand for all.
static void check(bench_case *c) {
    solve_problem *p = c->problem;
    const bool by_rows = p->order == rocsparse_order_row, large = p->rows * p->columns > 1 << 22 && p->columns > 1;
    const int64_t count = by_rows ? p->rows * p->columns : p->rows, step = by_rows ? p->columns
                                                                           : large ? p->columns - 1
                                                                                   : 1;
    for (p->first_column = 0; p->first_column < p->columns; p->first_column += step) {
        p->solution =
            bench_download(c, (char *)p->x + (size_t)(p->first_column * p->ld) * c->value_size, count, c->value_size);
        bench_require_small(c, "the residual", count, residual);
    }
}

typedef struct {
    rocsparse_spmat_descr a;
    rocsparse_dnvec_descr b, x;
    rocsparse_dnmat_descr many_b, many_x; // Null for spsv.
    size_t bytes;
    void *buffer;
} generic_state;

static void run_stage(bench_case *c, rocsparse_spsv_stage stage) {
    generic_state *s = c->state;
    ROCSPARSE(c, s->many_x ? rocsparse_spsm(c->handle, c->operation, rocsparse_operation_none, c->alpha, s->a,
                                            s->many_b, s->many_x, c->value_type, rocsparse_spsm_alg_default,
                                            (rocsparse_spsm_stage)stage, &s->bytes, s->buffer)
                           : rocsparse_spsv(c->handle, c->operation, c->alpha, s->a, s->b, s->x, c->value_type,
                                            rocsparse_spsv_alg_default, stage, &s->bytes, s->buffer));
}

static rocsparse_spmat_descr as_triangle(bench_case *c, rocsparse_spmat_descr a) {
    ROCSPARSE(c, rocsparse_spmat_set_attribute(a, rocsparse_spmat_fill_mode, &c->options.uplo, sizeof c->options.uplo));
    ROCSPARSE(c, rocsparse_spmat_set_attribute(a, rocsparse_spmat_diag_type, &c->options.diag, sizeof c->options.diag));
    return a;
}

static void prepare_with(bench_case *c, rocsparse_spmat_descr a, bool many) {
    const solve_problem *p = c->problem;
    generic_state *s = c->state = bench_host(c, sizeof *s);
    s->a = as_triangle(c, a);
    if (many) {
        s->many_b = bench_dnmat_descr(c, p->rows, p->columns, p->ld, p->b, p->order);
        s->many_x = bench_dnmat_descr(c, p->rows, p->columns, p->ld, p->x, p->order);
    } else {
        s->b = bench_dnvec_descr(c, p->rows, p->b);
        s->x = bench_dnvec_descr(c, p->rows, p->x);
    }
    run_stage(c, rocsparse_spsv_stage_buffer_size);
    s->buffer = bench_workspace(c, s->bytes);
}

static bench_csr matrix_of(const bench_case *c) { return ((const solve_problem *)c->problem)->matrix.a; }

static rocsparse_spmat_descr coo_descr(bench_case *c) {
    const bench_csr a = matrix_of(c);
    rocsparse_spmat_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_coo_descr(&descr, a.rows, a.cols, a.nnz, bench_shared_rows(c), a.columns, a.values,
                                            c->index_type, c->base, c->value_type));
    return bench_own_spmat(c, descr);
}

// The entry of the input in an ELL slot, or -1 for padding.
static int64_t entry_in(const csr_matrix *a, int64_t slot) {
    const int64_t k = a->offsets[slot % a->rows] + slot / a->rows;
    return k < a->offsets[slot % a->rows + 1] ? k : -1;
}

static int64_t slot_column(const bench_case *c, int64_t slot) {
    const int64_t k = entry_in(c->matrix, slot);
    return k < 0 ? -1 : c->matrix->columns[k] + (int64_t)c->base;
}

static double complex slot_value(const bench_case *c, int64_t slot) {
    const int64_t k = entry_in(c->matrix, slot);
    return k < 0 ? 0 : bench_entry(c, c->matrix, k);
}

static rocsparse_spmat_descr ell_descr(bench_case *c) {
    const int64_t rows = c->matrix->rows, width = csr_most_in_a_row(c->matrix), slots = rows * width;
    if (slots > 4 * c->matrix->nnz + (1 << 20)) bench_skip(c, "ELL would be mostly padding");
    rocsparse_spmat_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_ell_descr(
                     &descr, rows, rows, bench_make_integers(c, slots, c->index_size, slot_column),
                     bench_make_values(c, slots, slot_value), width, c->index_type, c->base, c->value_type));
    return bench_own_spmat(c, descr);
}

static void prepare_spsv(bench_case *c) { prepare_with(c, bench_csr_descr(c, matrix_of(c)), false); }
static void prepare_spsm(bench_case *c) { prepare_with(c, bench_csr_descr(c, matrix_of(c)), true); }
static void prepare_coosv(bench_case *c) { prepare_with(c, coo_descr(c), false); }
static void prepare_coosm(bench_case *c) { prepare_with(c, coo_descr(c), true); }
static void prepare_ellsv(bench_case *c) { prepare_with(c, ell_descr(c), false); }
static void preprocess(bench_case *c) { run_stage(c, rocsparse_spsv_stage_preprocess); }
static void compute(bench_case *c) { run_stage(c, rocsparse_spsv_stage_compute); }

typedef struct {
    rocsparse_sptrsv_descr descr;
    rocsparse_spmat_descr a;
    rocsparse_dnvec_descr b, x;
    size_t bytes;
    void *buffer;
} sptrsv_state;

static void destroy_sptrsv(void *descr) { (void)rocsparse_destroy_sptrsv_descr(descr); }

static void set_input(bench_case *c, rocsparse_sptrsv_input input, int value) {
    const sptrsv_state *s = c->state;
    ROCSPARSE(c, rocsparse_sptrsv_set_input(c->handle, s->descr, input, &value, sizeof value, NULL));
}

static rocsparse_dnvec_descr describe_members(bench_case *c, const solve_problem *p, void *values) {
    const rocsparse_dnvec_descr descr = bench_dnvec_descr(c, p->rows, values);
    ROCSPARSE(c, rocsparse_dnvec_set_strided_batch(descr, (rocsparse_int)p->columns, p->ld));
    return descr;
}

// One buffer serves both stages.
static void prepare_sptrsv(bench_case *c) {
    const solve_problem *p = c->problem;
    sptrsv_state *s = c->state = bench_host(c, sizeof *s);
    s->a = as_triangle(c, bench_csr_descr(c, p->matrix.a));
    ROCSPARSE(c, rocsparse_csr_set_strided_batch(s->a, (rocsparse_int)p->columns, 0, p->matrix.a.nnz));
    s->b = describe_members(c, p, p->b);
    s->x = describe_members(c, p, p->x);
    ROCSPARSE(c, rocsparse_create_sptrsv_descr(&s->descr));
    bench_defer(c, destroy_sptrsv, s->descr);
    set_input(c, rocsparse_sptrsv_input_alg, rocsparse_sptrsv_alg_default);
    set_input(c, rocsparse_sptrsv_input_operation, (int)c->operation);
    set_input(c, rocsparse_sptrsv_input_scalar_datatype, (int)c->value_type);
    set_input(c, rocsparse_sptrsv_input_compute_datatype, (int)c->value_type);
    set_input(c, rocsparse_sptrsv_input_analysis_policy, rocsparse_analysis_policy_force);
    if (p->diagonal_only) set_input(c, rocsparse_sptrsv_input_solve_mode, rocsparse_solve_mode_diagonal);
    ROCSPARSE(c, rocsparse_sptrsv_set_input(c->handle, s->descr, rocsparse_sptrsv_input_scalar_alpha, c->alpha,
                                            sizeof c->alpha, NULL));
    for (rocsparse_sptrsv_stage stage = rocsparse_sptrsv_stage_analysis; stage <= rocsparse_sptrsv_stage_compute;
         ++stage) {
        size_t bytes = 0;
        ROCSPARSE(c, rocsparse_sptrsv_buffer_size(c->handle, s->descr, s->a, s->b, s->x, stage, &bytes, NULL));
        if (bytes > s->bytes) s->bytes = bytes;
    }
    s->buffer = bench_workspace(c, s->bytes);
}

static void run_sptrsv(bench_case *c, rocsparse_sptrsv_stage stage) {
    const sptrsv_state *s = c->state;
    ROCSPARSE(c, rocsparse_sptrsv(c->handle, s->descr, s->a, s->b, s->x, stage, s->bytes, s->buffer, NULL));
}

static void analyse_sptrsv(bench_case *c) { run_sptrsv(c, rocsparse_sptrsv_stage_analysis); }
static void sptrsv(bench_case *c) { run_sptrsv(c, rocsparse_sptrsv_stage_compute); }

// These expect the problem as `p` and the typed state as `s`.
#define BSRSV(stage, ...)                                                                                              \
    ROCSPARSE(c, BENCH_TYPED(c, bsrsv_##stage, c->handle, TRIANGLE_DIRECTION(c), c->operation,                         \
                             TRIANGLE_SIZES(p->matrix), __VA_ARGS__))
#define BSRSM(stage, ...)                                                                                              \
    ROCSPARSE(c,                                                                                                       \
              BENCH_TYPED(c, bsrsm_##stage, c->handle, TRIANGLE_DIRECTION(c), c->operation,                            \
                          p->order == rocsparse_order_row ? rocsparse_operation_transpose : rocsparse_operation_none,  \
                          (rocsparse_int)p->matrix.a.rows, (rocsparse_int)p->columns, (rocsparse_int)p->matrix.a.nnz,  \
                          __VA_ARGS__))
#define MATRIX s->descr, p->matrix.a.values, TRIANGLE_BLOCKS(p->matrix), s->info

static void prepare_bsrsv(bench_case *c) {
    const solve_problem *p = c->problem;
    typed_state *s = triangle_typed_state(c);
    BSRSV(buffer_size, MATRIX, &s->bytes);
    s->buffer = bench_workspace(c, s->bytes);
}

static void analyse_bsrsv(bench_case *c) {
    const solve_problem *p = c->problem;
    const typed_state *s = c->state;
    BSRSV(analysis, MATRIX, TRIANGLE_POLICIES, s->buffer);
}

static void bsrsv(bench_case *c) {
    const solve_problem *p = c->problem;
    const typed_state *s = c->state;
    BSRSV(solve, c->alpha, MATRIX, p->b, p->x, rocsparse_solve_policy_auto, s->buffer);
}

static void prepare_bsrsm(bench_case *c) {
    const solve_problem *p = c->problem;
    typed_state *s = triangle_typed_state(c);
    BSRSM(buffer_size, MATRIX, &s->bytes);
    s->buffer = bench_workspace(c, s->bytes);
}

static void analyse_bsrsm(bench_case *c) {
    const solve_problem *p = c->problem;
    const typed_state *s = c->state;
    BSRSM(analysis, MATRIX, TRIANGLE_POLICIES, s->buffer);
}

static void bsrsm(bench_case *c) {
    const solve_problem *p = c->problem;
    const typed_state *s = c->state;
    BSRSM(solve, c->alpha, MATRIX, p->b, (rocsparse_int)p->ld, p->x, (rocsparse_int)p->ld, rocsparse_solve_policy_auto,
          s->buffer);
}

#define SOLVE .group = "solvers", .form = BENCH_DOMINANT, .check = check
#define GENERIC(step) SOLVE, .generic = true, .ours = {.prepare = (step), .analyse = preprocess, .call = compute}
#define SPTRSV SOLVE, .generic = true, .ours = {.prepare = prepare_sptrsv, .analyse = analyse_sptrsv, .call = sptrsv}

static const bench_routine routines[] = {
    {.name = "spsv-analysis",
     .summary = "the preprocess stage of spsv",
     SOLVE,
     .rank = BENCH_RANKED,
     .generic = true,
     .setup = setup_spsv,
     .ours = {.prepare = prepare_spsv, .reset = bench_prepare_again, .call = preprocess, .collect = compute}},
    {.name = "spsv",
     .aliases = "csrsv,spsv_csr,sptrsv",
     .summary = "solves op(A) y = alpha x for a triangle in CSR",
     .rank = BENCH_RANKED,
     .formats = "csr",
     .setup = setup_spsv,
     GENERIC(prepare_spsv)},
    {.name = "spsm",
     .aliases = "csrsm,spsm_csr,sptrsm",
     .summary = "spsv with -n right-hand sides",
     .rank = BENCH_RANKED,
     .formats = "csr",
     .variants = {"-n 8", "-n 32"},
     .setup = setup_spsm,
     GENERIC(prepare_spsm)},
    {.name = "spsv-coo",
     .aliases = "coosv,spsv_coo",
     .summary = "spsv in COO",
     .peer = "spsv",
     .setup = setup_spsv,
     GENERIC(prepare_coosv)},
    {.name = "spsm-coo",
     .aliases = "coosm,spsm_coo",
     .summary = "spsm in COO",
     .peer = "spsm",
     .setup = setup_spsm,
     GENERIC(prepare_coosm)},
    {.name = "spsv-ell", .summary = "spsv in ELL", .peer = "spsv", .setup = setup_spsv, GENERIC(prepare_ellsv)},
    {.name = "sptrsv-batch",
     .summary = "spsv for --batch_count systems at once",
     .inputs = BENCH_SMALL_MATRICES,
     .flags = "--batch_count 64",
     .setup = setup_batch,
     SPTRSV},
    {.name = "sptrsv-diagonal", .summary = "solves with the diagonal alone", .setup = setup_diagonal, SPTRSV},
    {.name = "bsrsv",
     .summary = "spsv in BSR, by the typed calls",
     SOLVE,
     .setup = setup_bsrsv,
     .ours = {.prepare = prepare_bsrsv, .analyse = analyse_bsrsv, .call = bsrsv}},
    {.name = "bsrsm",
     .summary = "spsm in BSR, by the typed calls",
     SOLVE,
     .setup = setup_bsrsm,
     .ours = {.prepare = prepare_bsrsm, .analyse = analyse_bsrsm, .call = bsrsm}},
};
BENCH_REGISTER_ROUTINES(routines)
