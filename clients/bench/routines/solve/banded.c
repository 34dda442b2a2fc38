// The tridiagonal and pentadiagonal solvers, on random systems with a dominant diagonal or, for gtsv-indefinite,
// without.
#include "bench/routines/solve/banded.h"

enum { BAND_SEED = 20 };

static bool is_interleaved(const banded_problem *p) { return p->x_stride == 1; }

static int64_t row_at(const banded_problem *p, int64_t at) {
    return is_interleaved(p) ? at / p->row_stride : at % p->x_stride;
}

// The element `offset` columns from the diagonal. Slots outside the matrix are zero, as other libraries ask.
static double complex band_value(const bench_case *c, int offset, int64_t at) {
    const banded_problem *p = c->problem;
    const int64_t column = row_at(p, at) + offset;
    if (column < 0 || column >= c->size) return 0;
    if (p->is_indefinite && offset != 0) return bench_random(c, BENCH_DIAGONAL, offset < 0 ? at - 1 : at);
    return bench_random(c, offset == 0 && !p->is_indefinite ? BENCH_DIAGONAL : BAND_SEED + offset, at);
}

static double complex second_lower(const bench_case *c, int64_t at) { return band_value(c, -2, at); }
static double complex lower(const bench_case *c, int64_t at) { return band_value(c, -1, at); }
static double complex diagonal(const bench_case *c, int64_t at) { return band_value(c, 0, at); }
static double complex upper(const bench_case *c, int64_t at) { return band_value(c, 1, at); }
static double complex second_upper(const bench_case *c, int64_t at) { return band_value(c, 2, at); }

static void setup(bench_case *c, int half_width, bool is_indefinite, int64_t systems, int64_t row_stride,
                  int64_t band_stride, int64_t x_stride) {
    static bench_value_at *const bands[] = {second_lower, lower, diagonal, upper, second_upper};
    if (c->size <= half_width) bench_skip(c, "too few rows");
    if (systems > INT32_MAX || row_stride > INT32_MAX || x_stride > INT32_MAX)
        bench_fail(c, "a count or stride is too large");
    banded_problem *p = c->problem = bench_host(c, sizeof *p);
    *p = (banded_problem){.m = (rocsparse_int)c->size,
                          .systems = (rocsparse_int)systems,
                          .row_stride = (rocsparse_int)row_stride,
                          .band_stride = (rocsparse_int)band_stride,
                          .x_stride = (rocsparse_int)x_stride,
                          .half_width = half_width,
                          .is_indefinite = is_indefinite};
    const int64_t extent = (c->size - 1) * row_stride + 1;
    const int64_t band_length = systems ? extent + (systems - 1) * band_stride : 0;
    p->x_length = systems ? extent + (systems - 1) * x_stride : 0;
    bench_require_room(c,
                       2 * ((2 * half_width + 1) * (double)band_length + (double)p->x_length) * (double)c->value_size);
    for (int k = 0; k <= 2 * half_width; ++k)
        p->band[k] =
            bench_in_out(c, bench_make_values(c, band_length, bands[2 - half_width + k]), band_length, c->value_size);
    p->x = bench_in_out(c, bench_upload_random(c, p->x_length, BENCH_X), p->x_length, c->value_size);
    c->bytes = bench_value_bytes(c, c->size * ((2 * half_width + 1) * (band_stride ? systems : 1) + 2 * systems));
    c->flops = bench_product_flops(c, c->size * systems * half_width * (half_width + 3));
}

static int64_t stride_of(bench_case *c, int64_t given, int64_t least) {
    if (given != 0 && given < least)
        bench_fail(c, "the stride or leading dimension must be at least %lld", (long long)least);
    return given ? given : least;
}

static void setup_one_matrix(bench_case *c, bool is_indefinite) {
    setup(c, 1, is_indefinite, c->options.n < 0 ? 1 : c->options.n, 1, 0, stride_of(c, c->options.denseld, c->size));
}

static void setup_columns(bench_case *c) { setup_one_matrix(c, false); }
static void setup_indefinite(bench_case *c) { setup_one_matrix(c, true); }

static void setup_strided(bench_case *c) {
    const int64_t stride = stride_of(c, c->options.batch_stride, c->size);
    setup(c, 1, false, c->batch_count, 1, stride, stride);
}

static void setup_interleaved(bench_case *c) {
    setup(c, 1, false, c->batch_count, stride_of(c, c->options.batch_stride, c->batch_count), 1, 1);
}

static void setup_gpsv(bench_case *c) {
    setup(c, 2, false, c->batch_count, stride_of(c, c->options.batch_stride, c->batch_count), 1, 1);
}

static bench_expected residual(const bench_case *c, int64_t k) {
    const banded_problem *p = c->problem;
    const int64_t i = is_interleaved(p) ? k / p->systems : k % p->m,
                  system = is_interleaved(p) ? k % p->systems : k / p->m;
    const int64_t in_band = i * p->row_stride + system * p->band_stride,
                  in_x = i * p->row_stride + system * p->x_stride;
    bench_expected sum = {0, 0};
    bench_add_product(&sum, -1, bench_random(c, BENCH_X, in_x));
    for (int offset = -p->half_width; offset <= p->half_width; ++offset)
        if (i + offset >= 0 && i + offset < p->m)
            bench_add_product(&sum, band_value(c, offset, in_band),
                              bench_value(c, p->solution, in_x + (int64_t)offset * p->row_stride));
    sum.scale += p->mean_size; // Rotations spread errors, so a row whose terms happen to be small proves nothing.
    return sum;
}

static void check(bench_case *c) {
    banded_problem *p = c->problem;
    p->solution = bench_download(c, p->x, p->x_length, c->value_size);
    p->mean_size = 0;
    for (int64_t i = 0; i < p->m && p->systems > 0; ++i)
        p->mean_size += bench_magnitude(bench_value(c, p->solution, i * p->row_stride)) / (double)p->m;
    bench_require_small(c, "the residual", c->size * p->systems, residual);
}

#define STEPS(step, name, ...)                                                                                         \
    BANDED_STEPS(step, ROCSPARSE, BENCH_TYPED, name##_buffer_size, name, c->handle, __VA_ARGS__)
STEPS(pivoting, gtsv, p->m, p->systems, THREE_BANDS, p->x_stride)
STEPS(no_pivot, gtsv_no_pivot, p->m, p->systems, THREE_BANDS, p->x_stride)
STEPS(strided, gtsv_no_pivot_strided_batch, p->m, THREE_BANDS, p->systems, p->x_stride)
STEPS(interleaved, gtsv_interleaved_batch, (rocsparse_gtsv_interleaved_alg)c->options.gtsv_interleaved_alg, p->m,
      THREE_BANDS, p->systems, p->row_stride)
STEPS(gpsv, gpsv_interleaved_batch, rocsparse_gpsv_interleaved_alg_default, p->m, FIVE_BANDS, p->systems, p->row_stride)

static const bench_routine routines[] = {
    {.name = "gtsv",
     .group = "solvers",
     .summary = "a tridiagonal system, with pivoting",
     .rank = BENCH_RANKED,
     .inputs = BENCH_ONE_SYSTEM,
     .overwrites = true,
     .setup = setup_columns,
     .check = check,
     .ours = {.prepare = prepare_pivoting, .call = pivoting}},
    {.name = "gtsv-indefinite",
     .group = "solvers",
     .summary = "a tridiagonal system that needs pivoting",
     .inputs = BENCH_ONE_SYSTEM,
     .overwrites = true,
     .peer = "gtsv",
     .setup = setup_indefinite,
     .check = check,
     .ours = {.prepare = prepare_pivoting, .call = pivoting}},
    {.name = "gtsv-no-pivot",
     .aliases = "gtsv_no_pivot",
     .group = "solvers",
     .summary = "a tridiagonal system, without pivoting",
     .rank = BENCH_EXTRA,
     .inputs = BENCH_ONE_SYSTEM,
     .overwrites = true,
     .setup = setup_columns,
     .check = check,
     .ours = {.prepare = prepare_no_pivot, .call = no_pivot}},
    {.name = "gtsv-strided",
     .aliases = "gtsv_no_pivot_strided_batch",
     .group = "solvers",
     .summary = "tridiagonal systems, one after another",
     .rank = BENCH_RANKED,
     .inputs = BENCH_MANY_SYSTEMS,
     .overwrites = true,
     .setup = setup_strided,
     .check = check,
     .ours = {.prepare = prepare_strided, .call = strided}},
    {.name = "gtsv-interleaved",
     .aliases = "gtsv_interleaved_batch",
     .group = "solvers",
     .summary = "interleaved tridiagonal systems",
     .rank = BENCH_RANKED,
     .inputs = BENCH_MANY_SYSTEMS,
     .overwrites = true,
     .setup = setup_interleaved,
     .check = check,
     .ours = {.prepare = prepare_interleaved, .call = interleaved}},
    {.name = "gpsv",
     .aliases = "gpsv_interleaved_batch",
     .group = "solvers",
     .summary = "interleaved pentadiagonal systems",
     .rank = BENCH_EXTRA,
     .inputs = BENCH_MANY_SYSTEMS,
     .overwrites = true,
     .setup = setup_gpsv,
     .check = check,
     .ours = {.prepare = prepare_gpsv, .call = gpsv}},
};
BENCH_REGISTER_ROUTINES(routines)
