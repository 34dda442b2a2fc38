// Compares device arrays with what the host expects, a piece at a time, on all cores.
#include "bench/frame.h"
#include "bench/half.h"

#include <float.h>
#include <inttypes.h>

enum { MOST_COMPARED = 1 << 26 };

double complex bench_value(const bench_case *c, const void *values, int64_t k) {
    if (c->is_half) return from_half(((const uint16_t *)values)[k]);
    const int64_t first = c->is_complex ? 2 * k : k;
    const float *narrow = values;
    const double *wide = values;
    if (c->is_single) return bench_complex((double)narrow[first], c->is_complex ? (double)narrow[first + 1] : 0);
    return bench_complex(wide[first], c->is_complex ? wide[first + 1] : 0);
}

void *bench_download(bench_case *c, const void *device, int64_t count, size_t element_size) {
    const size_t bytes = (size_t)count * element_size;
    void *host = bench_host(c, bytes);
    if (bytes > 0) HIP(c, hipMemcpy(host, device, bytes, hipMemcpyDeviceToHost));
    return host;
}

static bool part_is_close(const bench_case *c, double found, double expected, double scale) {
    // Where the terms overflow or hold a NaN, the result depends on the order of the sum.
    if (!(scale <= (c->is_single ? (double)FLT_MAX : DBL_MAX))) return true;
    if (c->is_single) expected = (double)(float)expected;
    if (found == expected || (isnan(found) && isnan(expected))) return true;
    if (c->is_half) return fabs(found - expected) <= 1e-4 * scale + 0x1p-11 * fabs(expected) + 0x1p-25;
    return scale > 0 &&
           fabs(found - expected) <= (c->is_single ? 1e-4 * scale + (double)FLT_MIN : 1e-12 * scale + DBL_MIN);
}

static bool is_close(const bench_case *c, double complex found, bench_expected expected) {
    return part_is_close(c, creal(found), creal(expected.value), expected.scale) &&
           part_is_close(c, cimag(found), cimag(expected.value), expected.scale);
}

// One of the two functions is set.
typedef struct {
    bench_expected_at *value;
    bench_integer_at *integer;
} reference;

static void compare_piece(bench_case *c, const char *what, const void *found, int64_t first, int64_t length,
                          size_t element_size, reference expected) {
    int64_t wrong = length;
#pragma omp parallel for schedule(dynamic, length / 256 + 1) reduction(min : wrong)
    for (int64_t k = 0; k < length; ++k) {
        const bool right = expected.value ? is_close(c, bench_value(c, found, k), expected.value(c, first + k))
                                          : bench_integer(found, element_size, k) == expected.integer(c, first + k);
        if (!right && k < wrong) wrong = k;
    }
    if (wrong == length) return;
    const int64_t k = first + wrong;
    if (!expected.value)
        bench_fail(c, "wrong result: %s[%" PRId64 "] is %" PRId64 ", not %" PRId64, what, k,
                   bench_integer(found, element_size, wrong), expected.integer(c, k));
    const double complex is = bench_value(c, found, wrong), should = expected.value(c, k).value;
    if (c->is_complex)
        bench_fail(c, "wrong result: %s[%" PRId64 "] is %.15g%+.15gi, not %.15g%+.15gi", what, k, creal(is), cimag(is),
                   creal(should), cimag(should));
    bench_fail(c, "wrong result: %s[%" PRId64 "] is %.15g, not %.15g", what, k, creal(is), creal(should));
}

static void compare(bench_case *c, const char *what, const void *device, int64_t count, size_t element_size,
                    reference expected) {
    void *staging = c->scope->session->staging;
    const int64_t piece = (int64_t)(STAGING_BYTES / element_size);
    const bool sampled = count > MOST_COMPARED;
    const int64_t pieces = sampled ? MOST_COMPARED / piece : (count + piece - 1) / piece;
    for (int64_t p = 0; p < pieces; ++p) {
        const int64_t first = sampled ? p * (count - piece) / (pieces - 1) : p * piece;
        const int64_t length = count - first < piece ? count - first : piece;
        HIP(c, hipMemcpy(staging, (const char *)device + (size_t)first * element_size, (size_t)length * element_size,
                         hipMemcpyDeviceToHost));
        compare_piece(c, what, staging, first, length, element_size, expected);
    }
}

void bench_compare(bench_case *c, const char *what, const void *values, int64_t count, bench_expected_at *expected) {
    compare(c, what, values, count, c->value_size, (reference){.value = expected});
}

void bench_compare_integers(bench_case *c, const char *what, const void *integers, int64_t count, size_t element_size,
                            bench_integer_at *expected) {
    compare(c, what, integers, count, element_size, (reference){.integer = expected});
}

void bench_require_small(bench_case *c, const char *what, int64_t count, bench_expected_at *residual) {
    int64_t wrong = count;
#pragma omp parallel for schedule(dynamic, 1024) reduction(min : wrong)
    for (int64_t k = 0; k < count; ++k) {
        const bench_expected r = residual(c, k);
        // Here the scale depends on the result, so one that is not finite is a fault.
        if (k < wrong && !(isfinite(r.scale) && is_close(c, r.value, (bench_expected){0, r.scale}))) wrong = k;
    }
    if (wrong == count) return;
    const bench_expected r = residual(c, wrong);
    bench_fail(c, "wrong result: %s[%" PRId64 "] is %.3g, from terms that add up to %.3g", what, wrong,
               bench_magnitude(r.value), r.scale);
}
