// Sparse times sparse, and sparse plus sparse. Every stage is timed, but not the allocation of C or of buffers.
#include "bench/routines/multiply/sparse_products.h"

// ---- Operands and checks

typedef struct {
    const csr_matrix *pattern;
    bench_csr device;
} factor;

static int64_t block_dim(const bench_case *c) { return ((const sparse_problem *)c->problem)->block_dim; }

static int64_t in_block(const bench_case *c, int64_t k, int64_t i, int64_t j) {
    const int64_t dim = block_dim(c);
    return k * dim * dim + (c->options.direction == rocsparse_direction_row ? i * dim + j : j * dim + i);
}

// With blocks, the input gives their pattern and the values are random.
static factor factor_of(bench_case *c, const csr_matrix *a) {
    factor f = {a, a == c->matrix ? bench_shared_csr(c) : bench_upload_csr(c, a)};
    const int64_t dim = block_dim(c);
    if (dim > 1) f.device.values = bench_upload_random(c, a->nnz * dim * dim, BENCH_Z);
    return f;
}

static bench_expected *start_vector(bench_case *c, int64_t cols) {
    sparse_problem *p = c->problem;
    const int64_t size = cols * p->block_dim;
    bench_expected *x = bench_host(c, (size_t)size * sizeof *x);
    p->x = bench_upload_random(c, size, BENCH_X);
#pragma omp parallel for
    for (int64_t j = 0; j < size; ++j) {
        x[j].value = bench_random(c, BENCH_X, j);
        x[j].scale = bench_magnitude(x[j].value);
    }
    return x;
}

// y += scalar A x, where a null y starts as zeros.
static bench_expected *apply(bench_case *c, double complex scalar, const csr_matrix *a, const bench_expected *x,
                             bench_expected *y) {
    const int64_t dim = block_dim(c);
    if (!y) y = bench_host(c, (size_t)(a->rows * dim) * sizeof *y);
#pragma omp parallel for schedule(dynamic, 256)
    for (int64_t row = 0; row < a->rows; ++row)
        for (int64_t k = a->offsets[row]; k < a->offsets[row + 1]; ++k)
            for (int64_t i = 0; i < dim; ++i)
                for (int64_t j = 0; j < dim; ++j) {
                    const double complex entry =
                        scalar * (dim > 1 ? bench_random(c, BENCH_Z, in_block(c, k, i, j)) : bench_entry(c, a, k));
                    const bench_expected term = x[a->columns[k] * dim + j];
                    y[row * dim + i].value += entry * term.value;
                    y[row * dim + i].scale += bench_magnitude(entry) * term.scale;
                }
    return y;
}

static sparse_step *add_step(bench_case *c, bench_csr a, bench_csr b) {
    sparse_problem *p = c->problem;
    sparse_step *step = &p->steps[p->step_count++];
    *step =
        (sparse_step){a, b, {.rows = a.rows, .cols = b.cols, .offsets = bench_output(c, a.rows + 1, c->offset_size)}};
    return step;
}

static void allocate_result(bench_case *c, sparse_step *step, int64_t nnz) {
    const int64_t size = block_dim(c) * block_dim(c);
    step->c.nnz = nnz;
    step->c.columns = bench_output(c, nnz, c->index_size);
    step->c.values = bench_output(c, nnz * size, c->value_size);
    const int64_t inputs = step->a.nnz + step->b.nnz, input_rows = step->a.rows + step->b.rows;
    // The count reads both patterns once more.
    c->bytes += bench_csr_bytes(c, 2 * input_rows + step->c.rows, inputs + nnz) + bench_index_bytes(c, inputs) +
                bench_value_bytes(c, (inputs + nnz) * (size - 1));
    bench_note(c, "C has %lld %s", (long long)nnz, size > 1 ? "blocks" : "entries");
}

void require_count(bench_case *c, const sparse_step *step, int64_t nnz) {
    if (nnz != step->c.nnz)
        bench_fail(c, "wrong result: %lld entries, not %lld", (long long)nnz, (long long)step->c.nnz);
}

static void check_order(bench_case *c, bench_csr result) {
    enum { ROWS_LOOKED_AT = 64 };
    for (int64_t row = 0; row < result.rows; row += result.rows / ROWS_LOOKED_AT + 1) {
        const void *ends = bench_download(c, (char *)result.offsets + (size_t)row * c->offset_size, 2, c->offset_size);
        const int64_t begin = bench_integer(ends, c->offset_size, 0) - c->base;
        const int64_t length = bench_integer(ends, c->offset_size, 1) - c->base - begin;
        if (begin < 0 || length < 0 || begin + length > result.nnz)
            bench_fail(c, "wrong result: the offsets of row %lld lie outside C", (long long)row);
        const void *columns =
            bench_download(c, (char *)result.columns + (size_t)begin * c->index_size, length, c->index_size);
        for (int64_t k = 1; k < length; ++k)
            if (bench_integer(columns, c->index_size, k - 1) >= bench_integer(columns, c->index_size, k))
                bench_fail(c, "wrong result: row %lld is not sorted", (long long)row);
    }
}

static rocsparse_spmat_descr descr_of(bench_case *c, bench_csr a) {
    if (block_dim(c) == 1) return bench_csr_descr(c, a);
    rocsparse_spmat_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_bsr_descr(&descr, a.rows, a.cols, a.nnz, (rocsparse_direction)c->options.direction,
                                            block_dim(c), a.offsets, a.columns, a.values, c->offset_type, c->index_type,
                                            c->base, c->value_type));
    return bench_own_spmat(c, descr);
}

static bench_expected wanted_at(const bench_case *c, int64_t i) {
    return ((const sparse_problem *)c->problem)->wanted[i];
}

// C is too large to fetch, so the device multiplies it by x.
static void check(bench_case *c) {
    const sparse_problem *p = c->problem;
    const bench_csr result = p->steps[p->step_count - 1].c;
    const int64_t rows = result.rows * p->block_dim;
    check_order(c, result);
    void *y = bench_device(c, rows, c->value_size);
    const float narrow[4] = {1, 0, 0, 0};
    const double wide[4] = {1, 0, 0, 0};
    const void *one = c->is_single ? (const void *)narrow : wide,
               *zero = c->is_single ? (const void *)(narrow + 2) : wide + 2;
    ROCSPARSE(c, rocsparse_spmv(c->handle, rocsparse_operation_none, one, descr_of(c, result),
                                bench_dnvec_descr(c, result.cols * p->block_dim, p->x), zero,
                                bench_dnvec_descr(c, rows, y), c->value_type, rocsparse_spmv_alg_default,
                                rocsparse_spmv_stage_compute, &(size_t){0}, NULL));
    bench_compare(c, "C x", y, rows, wanted_at);
}

static sparse_problem *start_problem(bench_case *c, int64_t dim) {
    sparse_problem *p = c->problem = bench_host(c, sizeof *p);
    if (dim < 1) bench_fail(c, "--blockdim must be at least 1");
    p->block_dim = dim;
    return p;
}

static const csr_matrix *transposed(bench_case *c, const csr_matrix *a) {
    csr_matrix *t = bench_matrix(c);
    if (!csr_transpose(t, a)) bench_fail(c, "out of host memory");
    return t;
}

// ---- Products

typedef struct {
    rocsparse_spmat_descr a, b, c;
    void *buffer, *transpose_buffer;
} product_state;

static void run_stage(bench_case *c, const product_state *s, rocsparse_spgemm_stage stage, size_t *bytes) {
    ROCSPARSE(c,
              rocsparse_spgemm(c->handle, rocsparse_operation_none, rocsparse_operation_none, c->alpha, s->a, s->b,
                               NULL, NULL, s->c, c->value_type, rocsparse_spgemm_alg_default, stage, bytes, s->buffer));
}

static product_state state_for(bench_case *c, const sparse_step *step, bool is_timed) {
    product_state s = {descr_of(c, step->a), descr_of(c, step->b), descr_of(c, step->c), NULL, NULL};
    size_t bytes = 0;
    run_stage(c, &s, rocsparse_spgemm_stage_buffer_size, &bytes);
    s.buffer = is_timed ? bench_workspace(c, bytes) : bench_device(c, (int64_t)bytes, 1);
    return s;
}

static int64_t count_of(bench_case *c, rocsparse_spmat_descr a) {
    int64_t rows = 0, cols = 0, nnz = 0;
    ROCSPARSE(c, rocsparse_spmat_get_size(a, &rows, &cols, &nnz));
    return nnz;
}

// Sizes the result, and gives it its pattern so that a further step can count with it.
static bench_csr add_product(bench_case *c, bench_csr a, bench_csr b) {
    sparse_step *step = add_step(c, a, b);
    product_state s = state_for(c, step, false);
    run_stage(c, &s, rocsparse_spgemm_stage_nnz, NULL);
    allocate_result(c, step, count_of(c, s.c));
    s.c = descr_of(c, step->c);
    run_stage(c, &s, rocsparse_spgemm_stage_symbolic, NULL);
    return step->c;
}

static void setup_product_of(bench_case *c, const csr_matrix *matrix, int64_t dim) {
    sparse_problem *p = start_problem(c, dim);
    const factor a = factor_of(c, matrix);
    const factor b = a.pattern->rows == a.pattern->cols ? a : factor_of(c, transposed(c, a.pattern));
    int64_t products = 0;
#pragma omp parallel for reduction(+ : products)
    for (int64_t k = 0; k < a.pattern->nnz; ++k)
        products += b.pattern->offsets[a.pattern->columns[k] + 1] - b.pattern->offsets[a.pattern->columns[k]];
    if (c->options.suite && products > UINT32_MAX) bench_skip(c, "it has over 2^32 products");
    c->flops = bench_product_flops(c, products * dim * dim * dim);
    add_product(c, a.device, b.device);
    p->wanted =
        apply(c, c->alpha_value, a.pattern, apply(c, 1, b.pattern, start_vector(c, b.pattern->cols), NULL), NULL);
}

static void setup_product(bench_case *c) { setup_product_of(c, c->matrix, 1); }
static void setup_block_product(bench_case *c) { setup_product_of(c, c->matrix, c->options.blockdim); }

// The matrix's values are cut to bf16, the upper half of a float.
static void setup_narrow_product(bench_case *c) {
    if (c->value_type != rocsparse_datatype_f32_r) bench_skip(c, "bf16 is summed in f32");
    const size_t count = (size_t)c->matrix->nnz;
    csr_matrix *a = bench_host(c, sizeof *a);
    uint16_t *halves = bench_host(c, count * sizeof *halves);
    *a = *c->matrix;
    a->real = bench_host(c, count * sizeof *a->real);
    for (size_t k = 0; k < count; ++k) {
        union {
            float value;
            uint32_t bits;
        } number = {(float)c->matrix->real[k]};
        halves[k] = (uint16_t)(number.bits >> 16);
        number.bits &= 0xFFFF0000;
        a->real[k] = (double)number.value;
    }
    setup_product_of(c, a, 1);
    sparse_problem *p = c->problem;
    p->narrow_values = bench_device(c, a->nnz, sizeof *halves);
    HIP(c, hipMemcpy(p->narrow_values, halves, count * sizeof *halves, hipMemcpyHostToDevice));
    c->bytes -= 2.0 * (double)(count * (sizeof(float) - sizeof *halves));
}

// Trilinear interpolation from every second node of a cubic grid.
static const csr_matrix *interpolation(bench_case *c, int64_t side) {
    const int64_t coarse = side / 2 + 1, rows = side * side * side;
    csr_matrix *p = bench_matrix(c);
    if (!csr_allocate_rows(p, rows, coarse * coarse * coarse)) bench_fail(c, "out of host memory");
    for (int64_t i = 0; i < rows; ++i)
        p->offsets[i + 1] = 1 << (i % side % 2 + i / side % side % 2 + i / side / side % 2);
    if (!csr_allocate_entries(p, false)) bench_fail(c, "out of host memory");
#pragma omp parallel for
    for (int64_t i = 0; i < rows; ++i) {
        const int64_t x = i % side, y = i / side % side, z = i / side / side;
        int64_t k = p->offsets[i];
        for (int64_t cz = z / 2; cz <= (z + 1) / 2; ++cz)
            for (int64_t cy = y / 2; cy <= (y + 1) / 2; ++cy)
                for (int64_t cx = x / 2; cx <= (x + 1) / 2; ++cx, ++k) {
                    p->columns[k] = (int32_t)(cx + coarse * (cy + coarse * cz));
                    p->real[k] = 1 / (double)(p->offsets[i + 1] - p->offsets[i]);
                }
    }
    return p;
}

static void setup_galerkin(bench_case *c) {
    sparse_problem *problem = start_problem(c, 1);
    const csr_matrix *a = c->matrix;
    const int64_t side = llround(cbrt((double)a->rows));
    if (side < 2 || side * side * side != a->rows || csr_find(a, 0, side) < 0 || csr_find(a, 0, side * side) < 0)
        bench_skip(c, "the matrix is not that of a cubic grid");
    const factor p = factor_of(c, interpolation(c, side)), r = factor_of(c, transposed(c, p.pattern));
    add_product(c, r.device, add_product(c, bench_shared_csr(c), p.device));
    const bench_expected *fine = apply(c, 1, p.pattern, start_vector(c, p.pattern->cols), NULL);
    problem->wanted = apply(c, c->alpha_value, r.pattern, apply(c, c->alpha_value, a, fine, NULL), NULL);
}

static void prepare_product(bench_case *c) {
    const sparse_problem *p = c->problem;
    product_state *states = c->state = bench_host(c, 2 * sizeof *states);
    for (int k = 0; k < p->step_count; ++k) states[k] = state_for(c, &p->steps[k], true);
}

static void prepare_narrow_product(bench_case *c) {
    prepare_product(c);
    const sparse_problem *p = c->problem;
    const bench_csr a = p->steps[0].a;
    product_state *s = c->state;
    ROCSPARSE(c, rocsparse_create_csr_descr(&s->a, a.rows, a.cols, a.nnz, a.offsets, a.columns, p->narrow_values,
                                            c->offset_type, c->index_type, c->base, rocsparse_datatype_bf16_r));
    s->b = bench_own_spmat(c, s->a);
}

static void multiply(bench_case *c) {
    const sparse_problem *p = c->problem;
    const product_state *states = c->state;
    for (int k = 0; k < p->step_count; ++k) {
        run_stage(c, &states[k], rocsparse_spgemm_stage_nnz, NULL);
        require_count(c, &p->steps[k], count_of(c, states[k].c));
        run_stage(c, &states[k], rocsparse_spgemm_stage_compute, NULL);
    }
}

// R becomes an output, which each contender makes from P.
static void setup_multigrid(bench_case *c) {
    setup_galerkin(c);
    sparse_problem *p = c->problem;
    bench_csr *r = &p->steps[1].a;
    p->transposes = true;
    r->offsets = bench_output(c, r->rows + 1, c->offset_size);
    r->columns = bench_output(c, r->nnz, c->index_size);
    r->values = bench_output(c, r->nnz, c->value_size);
}

static void transpose(bench_case *c, void *buffer) {
    const sparse_problem *problem = c->problem;
    const bench_csr p = problem->steps[0].b, r = problem->steps[1].a;
    ROCSPARSE(c, BENCH_TYPED(c, csr2csc, c->handle, (rocsparse_int)p.rows, (rocsparse_int)p.cols, (rocsparse_int)p.nnz,
                             p.values, p.offsets, p.columns, r.values, r.columns, r.offsets, rocsparse_action_numeric,
                             c->base, buffer));
}

static void prepare_multigrid(bench_case *c) {
    const bench_csr p = ((const sparse_problem *)c->problem)->steps[0].b;
    size_t bytes = 0;
    ROCSPARSE(c, rocsparse_csr2csc_buffer_size(c->handle, (rocsparse_int)p.rows, (rocsparse_int)p.cols,
                                               (rocsparse_int)p.nnz, p.offsets, p.columns, rocsparse_action_numeric,
                                               &bytes));
    void *buffer = bench_workspace(c, bytes);
    transpose(c, buffer);
    prepare_product(c);
    ((product_state *)c->state)->transpose_buffer = buffer;
}

static void coarsen(bench_case *c) {
    transpose(c, ((const product_state *)c->state)->transpose_buffer);
    multiply(c);
}

static void find_pattern(bench_case *c) {
    run_stage(c, c->state, rocsparse_spgemm_stage_nnz, NULL);
    run_stage(c, c->state, rocsparse_spgemm_stage_symbolic, NULL);
}

static void multiply_values(bench_case *c) { run_stage(c, c->state, rocsparse_spgemm_stage_numeric, NULL); }

// ---- Sums

typedef struct {
    rocsparse_spgeam_descr descr;
    rocsparse_spmat_descr a, b, c;
} sum_state;

static void destroy_spgeam_descr(void *descr) { (void)rocsparse_destroy_spgeam_descr(descr); }

static void prepare_sum(bench_case *c) {
    const sparse_step *step = ((const sparse_problem *)c->problem)->steps;
    sum_state *s = c->state = bench_host(c, sizeof *s);
    ROCSPARSE(c, rocsparse_create_spgeam_descr(&s->descr));
    bench_defer(c, destroy_spgeam_descr, s->descr);
    ROCSPARSE(c, rocsparse_spgeam_set_input(c->handle, s->descr, rocsparse_spgeam_input_scalar_alpha, c->alpha,
                                            sizeof c->alpha, NULL));
    ROCSPARSE(c, rocsparse_spgeam_set_input(c->handle, s->descr, rocsparse_spgeam_input_scalar_beta, c->beta,
                                            sizeof c->beta, NULL));
    s->a = descr_of(c, step->a);
    s->b = descr_of(c, step->b);
    s->c = descr_of(c, step->c);
}

static int64_t count_sum(bench_case *c) {
    const sum_state *s = c->state;
    ROCSPARSE(c,
              rocsparse_spgeam(c->handle, s->descr, s->a, s->b, s->c, rocsparse_spgeam_stage_analysis, 0, NULL, NULL));
    return count_of(c, s->c);
}

static void add(bench_case *c) {
    const sum_state *s = c->state;
    require_count(c, ((const sparse_problem *)c->problem)->steps, count_sum(c));
    ROCSPARSE(c,
              rocsparse_spgeam(c->handle, s->descr, s->a, s->b, s->c, rocsparse_spgeam_stage_compute, 0, NULL, NULL));
}

static void prepare_typed_sum(bench_case *c) { c->state = bench_mat_descr(c); }

static void add_typed(bench_case *c) {
    const sparse_step *s = ((const sparse_problem *)c->problem)->steps;
    const rocsparse_int m = (rocsparse_int)s->a.rows, n = (rocsparse_int)s->a.cols;
    const rocsparse_int nnz_a = (rocsparse_int)s->a.nnz, nnz_b = (rocsparse_int)s->b.nnz;
    rocsparse_mat_descr descr = c->state;
    rocsparse_int nnz = 0;
    ROCSPARSE(c, rocsparse_csrgeam_nnz(c->handle, m, n, descr, nnz_a, s->a.offsets, s->a.columns, descr, nnz_b,
                                       s->b.offsets, s->b.columns, descr, s->c.offsets, &nnz));
    require_count(c, s, nnz);
    ROCSPARSE(c, BENCH_TYPED(c, csrgeam, c->handle, m, n, c->alpha, descr, nnz_a, s->a.values, s->a.offsets,
                             s->a.columns, c->beta, descr, nnz_b, s->b.values, s->b.offsets, s->b.columns, descr,
                             s->c.values, s->c.offsets, s->c.columns));
}

// Row i is the matrix's next row, and the last is its first.
static const csr_matrix *rotated(bench_case *c, const csr_matrix *a) {
    csr_matrix *r = bench_matrix(c);
    if (!csr_allocate_rows(r, a->rows, a->cols)) bench_fail(c, "out of host memory");
    for (int64_t i = 0; i < a->rows; ++i)
        r->offsets[i + 1] = a->offsets[(i + 1) % a->rows + 1] - a->offsets[(i + 1) % a->rows];
    if (!csr_allocate_entries(r, false)) bench_fail(c, "out of host memory");
    for (int64_t k = 0; k < a->nnz; ++k) {
        r->columns[k] = a->columns[(k + a->offsets[1]) % a->nnz];
        r->real[k] = a->real[k];
    }
    return r;
}

static void setup_sum_of(bench_case *c, int64_t dim) {
    sparse_problem *p = start_problem(c, dim);
    const csr_matrix *a = c->matrix, *b = a->rows == a->cols ? transposed(c, a) : rotated(c, a);
    sparse_step *step = add_step(c, factor_of(c, a).device, factor_of(c, b).device);
    prepare_sum(c);
    allocate_result(c, step, count_sum(c));
    const bench_expected *x = start_vector(c, a->cols);
    p->wanted = apply(c, c->alpha_value, a, x, apply(c, c->beta_value, b, x, NULL));
    c->flops = bench_product_flops(c, (a->nnz + b->nnz) * dim * dim);
}

static void setup_sum(bench_case *c) { setup_sum_of(c, 1); }
static void setup_block_sum(bench_case *c) { setup_sum_of(c, c->options.blockdim); }

#define ENTRY(routine, routine_rank, set_up)                                                                           \
    .name = (routine), .group = "sparse-products", .rank = (routine_rank), .inputs = BENCH_PRODUCT_MATRICES,           \
    .setup = (set_up), .check = check

static const bench_routine routines[] = {
    {ENTRY("spgemm", BENCH_RANKED, setup_product), .aliases = "csrgemm", .generic = true,
     .summary = "C = alpha A A, or alpha A A^T if A is not square",
     .ours = {.prepare = prepare_product, .call = multiply}},
    {ENTRY("spgemm-numeric", BENCH_RANKED, setup_product), .aliases = "csrgemm_reuse", .generic = true,
     .summary = "the values of that product, given its pattern",
     .ours = {.prepare = prepare_product, .analyse = find_pattern, .call = multiply_values}},
    {ENTRY("spgemm-bf16", BENCH_BY_NAME, setup_narrow_product), .generic = true, .form = BENCH_SQUARE, .flags = "-r s",
     .summary = "C = alpha A A, with A in bf16 and C in f32",
     .ours = {.prepare = prepare_narrow_product, .call = multiply}},
    {ENTRY("galerkin", BENCH_RANKED, setup_galerkin), .generic = true, .form = BENCH_SQUARE, .peer = "spgemm",
     .summary = "R (A P) on a cubic grid, with trilinear P and R = P^T",
     .ours = {.prepare = prepare_product, .call = multiply}},
    {ENTRY("multigrid-setup", BENCH_BY_NAME, setup_multigrid), .form = BENCH_SQUARE, .peer = "spgemm",
     .summary = "galerkin, with the transpose that makes R", .ours = {.prepare = prepare_multigrid, .call = coarsen}},
    {ENTRY("bsrgemm", BENCH_BY_NAME, setup_block_product), .generic = true,
     .summary = "as spgemm, with a block for each entry", .ours = {.prepare = prepare_product, .call = multiply}},
    {ENTRY("spgeam", BENCH_RANKED, setup_sum), .generic = true, .flags = "--beta 1",
     .summary = "C = alpha A + beta A^T, or A with its rows rotated if it is not square",
     .ours = {.prepare = prepare_sum, .call = add}},
    {ENTRY("csrgeam", BENCH_BY_NAME, setup_sum), .flags = "--beta 1", .peer = "spgeam",
     .summary = "as spgeam, through the typed calls", .ours = {.prepare = prepare_typed_sum, .call = add_typed}},
    {ENTRY("bsrgeam", BENCH_BY_NAME, setup_block_sum), .generic = true, .flags = "--beta 1",
     .summary = "as spgeam, with a block for each entry", .ours = {.prepare = prepare_sum, .call = add}},
};
BENCH_REGISTER_ROUTINES(routines)
