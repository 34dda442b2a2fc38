/** @file
 *  Tridiagonal and pentadiagonal solvers.
 *
 *  Row i of a tridiagonal system is dl[i] * x[i - 1] + d[i] * x[i] + du[i] * x[i + 1]. Slots outside the matrix, such
 * as dl[0] and du[m - 1], are never read, and no band is ever written. The solution replaces the right-hand side. A
 *  singular system is not reported: its solution holds infinities or NaN, and other systems are unaffected.
 *
 *  Each solver needs a device buffer, whose size its query writes to the host; the query takes the solver's own
 *  arguments and reads no array. Solvers do not block, can be captured in a graph, and repeat bit for bit. With no
 *  systems or columns they do nothing, and the arrays may be null.
 *
 *  All return invalid_handle; invalid_value (alg); invalid_size; invalid_pointer; else success. */
#ifndef ROCSPARSE_INTERNAL_BANDED_H
#define ROCSPARSE_INTERNAL_BANDED_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Solves one system of m >= 2 rows for the n columns of B, with partial pivoting. B is column-major, and ldb >= m. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                              const float *dl, const float *d, const float *du,
                                                              const float *B, rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                              const double *dl, const double *d, const double *du,
                                                              const double *B, rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                              const rocsparse_float_complex *dl,
                                                              const rocsparse_float_complex *d,
                                                              const rocsparse_float_complex *du,
                                                              const rocsparse_float_complex *B, rocsparse_int ldb,
                                                              size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                              const rocsparse_double_complex *dl,
                                                              const rocsparse_double_complex *d,
                                                              const rocsparse_double_complex *du,
                                                              const rocsparse_double_complex *B, rocsparse_int ldb,
                                                              size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                  const float *dl, const float *d, const float *du, float *B,
                                                  rocsparse_int ldb, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                  const double *dl, const double *d, const double *du, double *B,
                                                  rocsparse_int ldb, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                  const rocsparse_float_complex *dl, const rocsparse_float_complex *d,
                                                  const rocsparse_float_complex *du, rocsparse_float_complex *B,
                                                  rocsparse_int ldb, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                  const rocsparse_double_complex *dl, const rocsparse_double_complex *d,
                                                  const rocsparse_double_complex *du, rocsparse_double_complex *B,
                                                  rocsparse_int ldb, void *temp_buffer);
/**@}*/

/**@{*/
/** As rocsparse_sgtsv(), without pivoting: for matrices that are diagonally dominant or positive definite. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                       rocsparse_int n, const float *dl, const float *d,
                                                                       const float *du, const float *B,
                                                                       rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                       rocsparse_int n, const double *dl,
                                                                       const double *d, const double *du,
                                                                       const double *B, rocsparse_int ldb,
                                                                       size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du, const rocsparse_float_complex *B,
    rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du, const rocsparse_double_complex *B,
    rocsparse_int ldb, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                           const float *dl, const float *d, const float *du, float *B,
                                                           rocsparse_int ldb, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                           const double *dl, const double *d, const double *du,
                                                           double *B, rocsparse_int ldb, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                           const rocsparse_float_complex *dl,
                                                           const rocsparse_float_complex *d,
                                                           const rocsparse_float_complex *du,
                                                           rocsparse_float_complex *B, rocsparse_int ldb,
                                                           void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                           const rocsparse_double_complex *dl,
                                                           const rocsparse_double_complex *d,
                                                           const rocsparse_double_complex *du,
                                                           rocsparse_double_complex *B, rocsparse_int ldb,
                                                           void *temp_buffer);
/**@}*/

/**@{*/
/** Solves batch_count systems of m >= 2 rows without pivoting. In all four arrays, row i of system k is at
 *  k * batch_stride + i, and batch_stride >= m. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const float *dl, const float *d, const float *du, const float *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const double *dl, const double *d, const double *du, const double *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_float_complex *dl, const rocsparse_float_complex *d,
    const rocsparse_float_complex *du, const rocsparse_float_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch_buffer_size(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_double_complex *dl, const rocsparse_double_complex *d,
    const rocsparse_double_complex *du, const rocsparse_double_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_no_pivot_strided_batch(rocsparse_handle handle, rocsparse_int m,
                                                                         const float *dl, const float *d,
                                                                         const float *du, float *x,
                                                                         rocsparse_int batch_count,
                                                                         rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_no_pivot_strided_batch(rocsparse_handle handle, rocsparse_int m,
                                                                         const double *dl, const double *d,
                                                                         const double *du, double *x,
                                                                         rocsparse_int batch_count,
                                                                         rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_float_complex *dl, const rocsparse_float_complex *d,
    const rocsparse_float_complex *du, rocsparse_float_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_no_pivot_strided_batch(
    rocsparse_handle handle, rocsparse_int m, const rocsparse_double_complex *dl, const rocsparse_double_complex *d,
    const rocsparse_double_complex *du, rocsparse_double_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, void *temp_buffer);
/**@}*/

/**@{*/
/** Solves batch_count systems of m >= 2 rows. In all four arrays, row i of system k is at i * batch_stride + k, and
 *  batch_stride >= batch_count. The algorithm thomas does not pivot, lu pivots by rows, and qr, the default, uses
 *  Givens rotations. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const float *dl, const float *d,
    const float *du, const float *x, rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const double *dl, const double *d,
    const double *du, const double *x, rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const rocsparse_float_complex *dl,
    const rocsparse_float_complex *d, const rocsparse_float_complex *du, const rocsparse_float_complex *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, const rocsparse_double_complex *dl,
    const rocsparse_double_complex *d, const rocsparse_double_complex *du, const rocsparse_double_complex *x,
    rocsparse_int batch_count, rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgtsv_interleaved_batch(rocsparse_handle handle,
                                                                    rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
                                                                    float *dl, float *d, float *du, float *x,
                                                                    rocsparse_int batch_count,
                                                                    rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgtsv_interleaved_batch(rocsparse_handle handle,
                                                                    rocsparse_gtsv_interleaved_alg alg, rocsparse_int m,
                                                                    double *dl, double *d, double *du, double *x,
                                                                    rocsparse_int batch_count,
                                                                    rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, rocsparse_float_complex *dl,
    rocsparse_float_complex *d, rocsparse_float_complex *du, rocsparse_float_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgtsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gtsv_interleaved_alg alg, rocsparse_int m, rocsparse_double_complex *dl,
    rocsparse_double_complex *d, rocsparse_double_complex *du, rocsparse_double_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, void *temp_buffer);
/**@}*/

/**@{*/
/** Solves batch_count pentadiagonal systems of m >= 3 rows by Givens rotations. Row i also has ds[i] * x[i - 2] and
 *  dw[i] * x[i + 2]. The layout is that of rocsparse_sgtsv_interleaved_batch(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const float *ds, const float *dl,
    const float *d, const float *du, const float *dw, const float *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const double *ds, const double *dl,
    const double *d, const double *du, const double *dw, const double *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const rocsparse_float_complex *ds,
    const rocsparse_float_complex *dl, const rocsparse_float_complex *d, const rocsparse_float_complex *du,
    const rocsparse_float_complex *dw, const rocsparse_float_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgpsv_interleaved_batch_buffer_size(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, const rocsparse_double_complex *ds,
    const rocsparse_double_complex *dl, const rocsparse_double_complex *d, const rocsparse_double_complex *du,
    const rocsparse_double_complex *dw, const rocsparse_double_complex *x, rocsparse_int batch_count,
    rocsparse_int batch_stride, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgpsv_interleaved_batch(rocsparse_handle handle,
                                                                    rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
                                                                    float *ds, float *dl, float *d, float *du,
                                                                    float *dw, float *x, rocsparse_int batch_count,
                                                                    rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgpsv_interleaved_batch(rocsparse_handle handle,
                                                                    rocsparse_gpsv_interleaved_alg alg, rocsparse_int m,
                                                                    double *ds, double *dl, double *d, double *du,
                                                                    double *dw, double *x, rocsparse_int batch_count,
                                                                    rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, rocsparse_float_complex *ds,
    rocsparse_float_complex *dl, rocsparse_float_complex *d, rocsparse_float_complex *du, rocsparse_float_complex *dw,
    rocsparse_float_complex *x, rocsparse_int batch_count, rocsparse_int batch_stride, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgpsv_interleaved_batch(
    rocsparse_handle handle, rocsparse_gpsv_interleaved_alg alg, rocsparse_int m, rocsparse_double_complex *ds,
    rocsparse_double_complex *dl, rocsparse_double_complex *d, rocsparse_double_complex *du,
    rocsparse_double_complex *dw, rocsparse_double_complex *x, rocsparse_int batch_count, rocsparse_int batch_stride,
    void *temp_buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
