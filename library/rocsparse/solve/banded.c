// The tridiagonal and pentadiagonal solvers. A size query and its solve have the same arguments but for the last.
#include "ops/solve/banded/banded.h"
#include "rocsparse/support/entry.h"

typedef enum { QUERY, SOLVE } stage;

// `last` is the last argument: the place for the size, or the buffer.
static rocsparse_status finish(rocsparse_handle handle, const lc_banded *a, stage wanted, void *last) {
    if (wanted == QUERY) {
        size_t *buffer_size = last;
        LC_CHECK_POINTER(buffer_size);
        *buffer_size = lc_banded_bytes(&handle->queue, a);
        return rocsparse_status_success;
    }
    void *temp_buffer = last;
    LC_CHECK_ARRAY(a->systems, temp_buffer);
    return lc_public(lc_banded_solve(&handle->queue, a, temp_buffer));
}

static rocsparse_status gtsv(lc_type type, stage wanted, lc_elimination method, rocsparse_handle handle,
                             rocsparse_int m, rocsparse_int n, const void *dl, const void *d, const void *du,
                             const void *B, rocsparse_int ldb, void *last) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_AT_LEAST(m, 2);
    LC_CHECK_SIZE(n);
    LC_CHECK_AT_LEAST(ldb, m);
    if (n > 0) LC_CHECK_POINTERS(dl, d, du, B);
    if (wanted == SOLVE)
        LC_LOG_BENCH(handle, "-f %s -r %c -m %lld -n %lld --denseld %lld",
                     method == LC_NO_PIVOTING ? "gtsv_no_pivot" : "gtsv", lc_precision_letter(type), (long long)m,
                     (long long)n, (long long)ldb);
    const lc_banded a = {m, n, 1, {dl, d, du}, (void *)B, 1, 0, ldb, type, method};
    return finish(handle, &a, wanted, last);
}

static rocsparse_status strided(lc_type type, stage wanted, rocsparse_handle handle, rocsparse_int m, const void *dl,
                                const void *d, const void *du, const void *x, rocsparse_int batch_count,
                                rocsparse_int batch_stride, void *last) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_AT_LEAST(m, 2);
    LC_CHECK_SIZE(batch_count);
    LC_CHECK_AT_LEAST(batch_stride, m);
    if (batch_count > 0) LC_CHECK_POINTERS(dl, d, du, x);
    if (wanted == SOLVE)
        LC_LOG_BENCH(handle, "-f gtsv_no_pivot_strided_batch -r %c -m %lld --batch_count %lld --batch_stride %lld",
                     lc_precision_letter(type), (long long)m, (long long)batch_count, (long long)batch_stride);
    const lc_banded a = {m,    batch_count,   1, {dl, d, du}, (void *)x, 1, batch_stride, batch_stride,
                         type, LC_NO_PIVOTING};
    return finish(handle, &a, wanted, last);
}

static rocsparse_status interleaved(lc_type type, stage wanted, rocsparse_handle handle,
                                    rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const void *dl, const void *d,
                                    const void *du, const void *x, rocsparse_int batch_count,
                                    rocsparse_int batch_stride, void *last) {
    static const lc_elimination methods[] = {LC_ROTATIONS, LC_NO_PIVOTING, LC_PARTIAL_PIVOTING, LC_ROTATIONS};
    LC_CHECK_HANDLE(handle);
    LC_CHECK_ENUM(alg, rocsparse_gtsv_interleaved_alg_default, rocsparse_gtsv_interleaved_alg_qr);
    LC_CHECK_AT_LEAST(m, 2);
    LC_CHECK_SIZE(batch_count);
    LC_CHECK_AT_LEAST(batch_stride, batch_count);
    if (batch_count > 0) LC_CHECK_POINTERS(dl, d, du, x);
    if (wanted == SOLVE)
        LC_LOG_BENCH(
            handle,
            "-f gtsv_interleaved_batch -r %c -m %lld --batch_count %lld --batch_stride %lld --gtsv_interleaved_alg %d",
            lc_precision_letter(type), (long long)m, (long long)batch_count, (long long)batch_stride, (int)alg);
    const lc_banded a = {m, batch_count, 1, {dl, d, du}, (void *)x, batch_stride, 1, 1, type, methods[alg]};
    return finish(handle, &a, wanted, last);
}

static rocsparse_status gpsv(lc_type type, stage wanted, rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg,
                             rocsparse_int m, const void *ds, const void *dl, const void *d, const void *du,
                             const void *dw, const void *x, rocsparse_int batch_count, rocsparse_int batch_stride,
                             void *last) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_ENUM(alg, rocsparse_gpsv_interleaved_alg_default, rocsparse_gpsv_interleaved_alg_qr);
    LC_CHECK_AT_LEAST(m, 3);
    LC_CHECK_SIZE(batch_count);
    LC_CHECK_AT_LEAST(batch_stride, batch_count);
    if (batch_count > 0) LC_CHECK_POINTERS(ds, dl, d, du, dw, x);
    if (wanted == SOLVE)
        LC_LOG_BENCH(handle, "-f gpsv_interleaved_batch -r %c -m %lld --batch_count %lld --batch_stride %lld",
                     lc_precision_letter(type), (long long)m, (long long)batch_count, (long long)batch_stride);
    const lc_banded a = {m, batch_count, 2, {ds, dl, d, du, dw}, (void *)x, batch_stride, 1, 1, type, LC_ROTATIONS};
    return finish(handle, &a, wanted, last);
}

#define GTSV_BUFFER_SIZE(name, T, type, method)                                                                        \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *dl, const T *d,          \
                          const T *du, const T *B, rocsparse_int ldb, size_t *buffer_size) {                           \
        LC_ENTER(handle, m, n, dl, d, du, B, ldb, buffer_size);                                                        \
        return gtsv(type, QUERY, method, handle, m, n, dl, d, du, B, ldb, buffer_size);                                \
    }
GTSV_BUFFER_SIZE(rocsparse_sgtsv_buffer_size, float, LC_F32, LC_PARTIAL_PIVOTING)
GTSV_BUFFER_SIZE(rocsparse_dgtsv_buffer_size, double, LC_F64, LC_PARTIAL_PIVOTING)
GTSV_BUFFER_SIZE(rocsparse_cgtsv_buffer_size, rocsparse_float_complex, LC_C32, LC_PARTIAL_PIVOTING)
GTSV_BUFFER_SIZE(rocsparse_zgtsv_buffer_size, rocsparse_double_complex, LC_C64, LC_PARTIAL_PIVOTING)
GTSV_BUFFER_SIZE(rocsparse_sgtsv_no_pivot_buffer_size, float, LC_F32, LC_NO_PIVOTING)
GTSV_BUFFER_SIZE(rocsparse_dgtsv_no_pivot_buffer_size, double, LC_F64, LC_NO_PIVOTING)
GTSV_BUFFER_SIZE(rocsparse_cgtsv_no_pivot_buffer_size, rocsparse_float_complex, LC_C32, LC_NO_PIVOTING)
GTSV_BUFFER_SIZE(rocsparse_zgtsv_no_pivot_buffer_size, rocsparse_double_complex, LC_C64, LC_NO_PIVOTING)

#define GTSV(name, T, type, method)                                                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *dl, const T *d,          \
                          const T *du, T *B, rocsparse_int ldb, void *temp_buffer) {                                   \
        LC_ENTER(handle, m, n, dl, d, du, B, ldb, temp_buffer);                                                        \
        return gtsv(type, SOLVE, method, handle, m, n, dl, d, du, B, ldb, temp_buffer);                                \
    }
GTSV(rocsparse_sgtsv, float, LC_F32, LC_PARTIAL_PIVOTING)
GTSV(rocsparse_dgtsv, double, LC_F64, LC_PARTIAL_PIVOTING)
GTSV(rocsparse_cgtsv, rocsparse_float_complex, LC_C32, LC_PARTIAL_PIVOTING)
GTSV(rocsparse_zgtsv, rocsparse_double_complex, LC_C64, LC_PARTIAL_PIVOTING)
GTSV(rocsparse_sgtsv_no_pivot, float, LC_F32, LC_NO_PIVOTING)
GTSV(rocsparse_dgtsv_no_pivot, double, LC_F64, LC_NO_PIVOTING)
GTSV(rocsparse_cgtsv_no_pivot, rocsparse_float_complex, LC_C32, LC_NO_PIVOTING)
GTSV(rocsparse_zgtsv_no_pivot, rocsparse_double_complex, LC_C64, LC_NO_PIVOTING)

#define STRIDED_BUFFER_SIZE(name, T, type)                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, const T *dl, const T *d, const T *du, const T *x,  \
                          rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size) {                \
        LC_ENTER(handle, m, dl, d, du, x, batch_count, batch_stride, buffer_size);                                     \
        return strided(type, QUERY, handle, m, dl, d, du, x, batch_count, batch_stride, buffer_size);                  \
    }
STRIDED_BUFFER_SIZE(rocsparse_sgtsv_no_pivot_strided_batch_buffer_size, float, LC_F32)
STRIDED_BUFFER_SIZE(rocsparse_dgtsv_no_pivot_strided_batch_buffer_size, double, LC_F64)
STRIDED_BUFFER_SIZE(rocsparse_cgtsv_no_pivot_strided_batch_buffer_size, rocsparse_float_complex, LC_C32)
STRIDED_BUFFER_SIZE(rocsparse_zgtsv_no_pivot_strided_batch_buffer_size, rocsparse_double_complex, LC_C64)

#define STRIDED(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, const T *dl, const T *d, const T *du, T *x,        \
                          rocsparse_int batch_count, rocsparse_int batch_stride, void *temp_buffer) {                  \
        LC_ENTER(handle, m, dl, d, du, x, batch_count, batch_stride, temp_buffer);                                     \
        return strided(type, SOLVE, handle, m, dl, d, du, x, batch_count, batch_stride, temp_buffer);                  \
    }
STRIDED(rocsparse_sgtsv_no_pivot_strided_batch, float, LC_F32)
STRIDED(rocsparse_dgtsv_no_pivot_strided_batch, double, LC_F64)
STRIDED(rocsparse_cgtsv_no_pivot_strided_batch, rocsparse_float_complex, LC_C32)
STRIDED(rocsparse_zgtsv_no_pivot_strided_batch, rocsparse_double_complex, LC_C64)

#define GTSV_INTERLEAVED_BATCH_BUFFER_SIZE(name, T, type)                                                              \
    rocsparse_status name(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const T *dl,   \
                          const T *d, const T *du, const T *x, rocsparse_int batch_count, rocsparse_int batch_stride,  \
                          size_t *buffer_size) {                                                                       \
        LC_ENTER(handle, alg, m, dl, d, du, x, batch_count, batch_stride, buffer_size);                                \
        return interleaved(type, QUERY, handle, alg, m, dl, d, du, x, batch_count, batch_stride, buffer_size);         \
    }
GTSV_INTERLEAVED_BATCH_BUFFER_SIZE(rocsparse_sgtsv_interleaved_batch_buffer_size, float, LC_F32)
GTSV_INTERLEAVED_BATCH_BUFFER_SIZE(rocsparse_dgtsv_interleaved_batch_buffer_size, double, LC_F64)
GTSV_INTERLEAVED_BATCH_BUFFER_SIZE(rocsparse_cgtsv_interleaved_batch_buffer_size, rocsparse_float_complex, LC_C32)
GTSV_INTERLEAVED_BATCH_BUFFER_SIZE(rocsparse_zgtsv_interleaved_batch_buffer_size, rocsparse_double_complex, LC_C64)

#define GTSV_INTERLEAVED_BATCH(name, T, type)                                                                          \
    rocsparse_status name(rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, T *dl, T *d,   \
                          T *du, T *x, rocsparse_int batch_count, rocsparse_int batch_stride, void *temp_buffer) {     \
        LC_ENTER(handle, alg, m, dl, d, du, x, batch_count, batch_stride, temp_buffer);                                \
        return interleaved(type, SOLVE, handle, alg, m, dl, d, du, x, batch_count, batch_stride, temp_buffer);         \
    }
GTSV_INTERLEAVED_BATCH(rocsparse_sgtsv_interleaved_batch, float, LC_F32)
GTSV_INTERLEAVED_BATCH(rocsparse_dgtsv_interleaved_batch, double, LC_F64)
GTSV_INTERLEAVED_BATCH(rocsparse_cgtsv_interleaved_batch, rocsparse_float_complex, LC_C32)
GTSV_INTERLEAVED_BATCH(rocsparse_zgtsv_interleaved_batch, rocsparse_double_complex, LC_C64)

#define GPSV_INTERLEAVED_BATCH_BUFFER_SIZE(name, T, type)                                                              \
    rocsparse_status name(rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const T *ds,   \
                          const T *dl, const T *d, const T *du, const T *dw, const T *x, rocsparse_int batch_count,    \
                          rocsparse_int batch_stride, size_t *buffer_size) {                                           \
        LC_ENTER(handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, buffer_size);                        \
        return gpsv(type, QUERY, handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, buffer_size);        \
    }
GPSV_INTERLEAVED_BATCH_BUFFER_SIZE(rocsparse_sgpsv_interleaved_batch_buffer_size, float, LC_F32)
GPSV_INTERLEAVED_BATCH_BUFFER_SIZE(rocsparse_dgpsv_interleaved_batch_buffer_size, double, LC_F64)
GPSV_INTERLEAVED_BATCH_BUFFER_SIZE(rocsparse_cgpsv_interleaved_batch_buffer_size, rocsparse_float_complex, LC_C32)
GPSV_INTERLEAVED_BATCH_BUFFER_SIZE(rocsparse_zgpsv_interleaved_batch_buffer_size, rocsparse_double_complex, LC_C64)

#define GPSV_INTERLEAVED_BATCH(name, T, type)                                                                          \
    rocsparse_status name(rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, T *ds, T *dl,  \
                          T *d, T *du, T *dw, T *x, rocsparse_int batch_count, rocsparse_int batch_stride,             \
                          void *temp_buffer) {                                                                         \
        LC_ENTER(handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, temp_buffer);                        \
        return gpsv(type, SOLVE, handle, alg, m, ds, dl, d, du, dw, x, batch_count, batch_stride, temp_buffer);        \
    }
GPSV_INTERLEAVED_BATCH(rocsparse_sgpsv_interleaved_batch, float, LC_F32)
GPSV_INTERLEAVED_BATCH(rocsparse_dgpsv_interleaved_batch, double, LC_F64)
GPSV_INTERLEAVED_BATCH(rocsparse_cgpsv_interleaved_batch, rocsparse_float_complex, LC_C32)
GPSV_INTERLEAVED_BATCH(rocsparse_zgpsv_interleaved_batch, rocsparse_double_complex, LC_C64)
