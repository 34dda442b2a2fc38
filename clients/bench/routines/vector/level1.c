// Arithmetic between a sparse vector x and a dense one y. A rotation takes --alpha as its cosine and --beta as its
// sine.
#include "bench/routines/vector/sparse_vector.h"

static void setup_axpby(bench_case *c) {
    sparse_vector_setup(c, false, true);
    c->bytes += bench_value_bytes(c, c->beta_value == 1 ? c->nnz : (1 + (c->beta_value != 0)) * c->size - c->nnz);
    c->flops = bench_product_flops(c, c->nnz);
}

static void setup_axpyi(bench_case *c) {
    if (c->beta_value != 1) bench_fail(c, "axpyi has no beta other than 1");
    setup_axpby(c);
}

static void setup_rot(bench_case *c) {
    sparse_vector_problem *p = sparse_vector_setup(c, false, true);
    p->x = bench_in_out(c, p->x, c->nnz, c->value_size);
    c->bytes += bench_value_bytes(c, 2 * c->nnz);
    c->flops = bench_product_flops(c, 3 * c->nnz);
}

static void setup_dot(bench_case *c) {
    sparse_vector_setup(c, false, false);
    c->bytes += bench_value_bytes(c, c->nnz);
    c->flops = bench_product_flops(c, c->nnz);
}

// Element i of x, as a dense vector.
static double complex x_at(const bench_case *c, int64_t i) {
    const int32_t entry = ((const sparse_vector_problem *)c->problem)->entry_at[i];
    return entry ? bench_random(c, BENCH_X, entry - 1) : 0;
}

// alpha * a + beta * b
static bench_expected combined(const bench_case *c, double complex a, double complex b) {
    return bench_scaled(c, (bench_expected){a, bench_magnitude(a)}, b);
}

static bench_expected added(const bench_case *c, int64_t i) {
    return combined(c, x_at(c, i), bench_random(c, BENCH_Y, i));
}

static bench_expected rotated_x(const bench_case *c, int64_t k) {
    return combined(c, bench_random(c, BENCH_X, k), bench_random(c, BENCH_Y, c->indices[k]));
}

static bench_expected rotated_y(const bench_case *c, int64_t i) {
    const double complex y = bench_random(c, BENCH_Y, i);
    return ((const sparse_vector_problem *)c->problem)->entry_at[i] ? combined(c, y, -x_at(c, i))
                                                                    : (bench_expected){y, 0};
}

static bench_expected dot_error(const bench_case *c, int64_t only) {
    const bool conjugate = c->operation == rocsparse_operation_conjugate_transpose;
    bench_expected error = {-bench_value(c, &((const sparse_vector_problem *)c->problem)->sum, only), 0};
    for (int64_t k = 0; k < c->nnz; ++k) {
        const double complex x = bench_random(c, BENCH_X, k);
        bench_add_product(&error, conjugate ? conj(x) : x, bench_random(c, BENCH_Y, c->indices[k]));
    }
    return error;
}

static void check_axpby(bench_case *c) {
    bench_compare(c, "y", ((const sparse_vector_problem *)c->problem)->y, c->size, added);
}

static void check_rot(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    bench_compare(c, "x", p->x, c->nnz, rotated_x);
    bench_compare(c, "y", p->y, c->size, rotated_y);
}

static void check_dot(bench_case *c) {
    HIP(c, hipDeviceSynchronize());
    bench_require_small(c, "the dot product's error", 1, dot_error);
}

static void axpby(bench_case *c) {
    const sparse_vector_descriptors *d = c->state;
    ROCSPARSE(c, rocsparse_axpby(c->handle, c->alpha, d->x, c->beta, d->y));
}

static void rot(bench_case *c) {
    const sparse_vector_descriptors *d = c->state;
    ROCSPARSE(c, rocsparse_rot(c->handle, c->alpha, c->beta, d->x, d->y));
}

static void run_spvv(bench_case *c, size_t *bytes) {
    const sparse_vector_descriptors *d = c->state;
    ROCSPARSE(c, rocsparse_spvv(c->handle, c->operation, d->x, d->y, &((sparse_vector_problem *)c->problem)->sum,
                                c->value_type, bytes, d->buffer));
}

static void prepare_spvv(bench_case *c) {
    size_t bytes = 0;
    sparse_vector_prepare(c);
    run_spvv(c, &bytes);
    ((sparse_vector_descriptors *)c->state)->buffer = bench_workspace(c, bytes);
}

static void spvv(bench_case *c) { run_spvv(c, NULL); }

static void axpyi(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, axpyi, c->handle, (rocsparse_int)c->nnz, c->alpha, p->x, p->indices, p->y, c->base));
}

static void roti(bench_case *c) {
    if (c->is_complex) bench_skip(c, "roti takes real numbers only");
    const sparse_vector_problem *p = c->problem;
    const rocsparse_int nnz = (rocsparse_int)c->nnz;
    ROCSPARSE(c, c->is_single ? rocsparse_sroti(c->handle, nnz, p->x, p->indices, p->y, c->alpha, c->beta, c->base)
                              : rocsparse_droti(c->handle, nnz, p->x, p->indices, p->y, c->alpha, c->beta, c->base));
}

static void doti(bench_case *c) {
    sparse_vector_problem *p = c->problem;
    const rocsparse_int nnz = (rocsparse_int)c->nnz;
    void *sum = &p->sum;
    ROCSPARSE(c, c->operation == rocsparse_operation_conjugate_transpose
                     ? BENCH_BY_PRECISION(c, rocsparse_sdoti, rocsparse_ddoti, rocsparse_cdotci, rocsparse_zdotci,
                                          c->handle, nnz, p->x, p->indices, p->y, sum, c->base)
                     : BENCH_TYPED(c, doti, c->handle, nnz, p->x, p->indices, p->y, sum, c->base));
}

#define VECTORS .group = "products", .inputs = BENCH_SPARSE_VECTORS
#define ROTATION VECTORS, .setup = setup_rot, .check = check_rot, .flags = "--alpha 0.6 --beta 0.8", .peer = "rot"
#define DOT VECTORS, .setup = setup_dot, .check = check_dot, .peer = "spvv"

static const bench_routine routines[] = {
    {.name = "axpby",
     .summary = "y = alpha x + beta y, for a sparse x",
     VECTORS,
     .setup = setup_axpby,
     .check = check_axpby,
     .flags = "--beta 0.5",
     .generic = true,
     .ours = {.prepare = sparse_vector_prepare, .call = axpby}},
    {.name = "axpyi",
     .summary = "y += alpha x, by the typed call",
     VECTORS,
     .setup = setup_axpyi,
     .check = check_axpby,
     .flags = "--beta 1",
     .peer = "axpby",
     .ours = {.call = axpyi}},
    {.name = "rot",
     .summary = "rotates a sparse x and y, by the cosine alpha and the sine beta",
     ROTATION,
     .generic = true,
     .ours = {.prepare = sparse_vector_prepare, .call = rot}},
    {.name = "roti", .summary = "rot, by the typed call", ROTATION, .ours = {.call = roti}},
    {.name = "spvv",
     .summary = "the dot product of a sparse x and y, on the host",
     DOT,
     .generic = true,
     .ours = {.prepare = prepare_spvv, .call = spvv}},
    {.name = "doti", .summary = "spvv, by the typed call", DOT, .ours = {.call = doti}},
    {.name = "dotci", .summary = "doti with x conjugated", DOT, .flags = "-r z --transposeA C", .ours = {.call = doti}},
};
BENCH_REGISTER_ROUTINES(routines)
