/** @file
 *  Tridiagonal and pentadiagonal solvers. */
#ifndef ROCSPARSE_INTERNAL_BANDED_H
#define ROCSPARSE_INTERNAL_BANDED_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_solve_banded Banded solvers
 *  @ingroup rocsparse_solve
 *  @details Row i of a tridiagonal system is dl[i] * x[i - 1] + d[i] * x[i] + du[i] * x[i + 1]. Slots outside the
 *  matrix, such as dl[0] and du[m - 1], are never read, and no band is ever written, even where its parameter is not
 *  const. The solution replaces the right-hand side. A singular system is not reported: its solution holds infinities
 *  or NaN, and other systems are unaffected.
 *
 *  Each solver needs a buffer, whose size is never zero. Its query takes the solver's own arguments and reads no array.
 *  With no systems or columns a solver does nothing, and the arrays and the buffer may be null.
 *  @{ */

/** @name gtsv_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_sgtsv(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Rows of a system, at least 2.
 *  @param[in]  n            Number of right-hand sides.
 *  @param[in]  dl           Device array of m values: the band below the diagonal.
 *  @param[in]  d            Device array of m values: the diagonal.
 *  @param[in]  du           Device array of m values: the band above the diagonal.
 *  @param[in]  B            Device array of ldb * n values, column-major: the right-hand sides.
 *  @param[in]  ldb          Leading dimension of B, at least m.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 2, n is negative, or ldb is less than m. */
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
/** @} */

/** @name gtsv
 *  @{ */
/** Solves one tridiagonal system for the n columns of B, with partial pivoting, or on a GPU with Givens rotations in
 *  its place. It takes any nonsingular matrix.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Rows of a system, at least 2.
 *  @param[in]     n            Number of right-hand sides.
 *  @param[in]     dl           Device array of m values: the band below the diagonal.
 *  @param[in]     d            Device array of m values: the diagonal.
 *  @param[in]     du           Device array of m values: the band above the diagonal.
 *  @param[in,out] B            Device array of ldb * n values, column-major: the right-hand sides, and then the
 *                              solutions.
 *  @param[in]     ldb          Leading dimension of B, at least m.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 2, n is negative, or ldb is less than m. */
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
/** @} */

/** @name gtsv_no_pivot_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_sgtsv_no_pivot(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Rows of a system, at least 2.
 *  @param[in]  n            Number of right-hand sides.
 *  @param[in]  dl           Device array of m values: the band below the diagonal.
 *  @param[in]  d            Device array of m values: the diagonal.
 *  @param[in]  du           Device array of m values: the band above the diagonal.
 *  @param[in]  B            Device array of ldb * n values, column-major: the right-hand sides.
 *  @param[in]  ldb          Leading dimension of B, at least m.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 2, n is negative, or ldb is less than m. */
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
/** @} */

/** @name gtsv_no_pivot
 *  @{ */
/** Solves one tridiagonal system for the n columns of B, without pivoting. It takes matrices that are diagonally
 *  dominant or positive definite.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Rows of a system, at least 2.
 *  @param[in]     n            Number of right-hand sides.
 *  @param[in]     dl           Device array of m values: the band below the diagonal.
 *  @param[in]     d            Device array of m values: the diagonal.
 *  @param[in]     du           Device array of m values: the band above the diagonal.
 *  @param[in,out] B            Device array of ldb * n values, column-major: the right-hand sides, and then the
 *                              solutions.
 *  @param[in]     ldb          Leading dimension of B, at least m.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 2, n is negative, or ldb is less than m. */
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
/** @} */

/** @name gtsv_no_pivot_strided_batch_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_sgtsv_no_pivot_strided_batch(). Runs on the host alone.
 *  @param[in]  handle        The library context.
 *  @param[in]  m             Rows of a system, at least 2.
 *  @param[in]  dl            Device array of batch_count * batch_stride values: the bands below the diagonal.
 *  @param[in]  d             Device array of the same layout: the diagonals.
 *  @param[in]  du            Device array of the same layout: the bands above the diagonal.
 *  @param[in]  x             Device array of the same layout: the right-hand sides.
 *  @param[in]  batch_count   Number of systems.
 *  @param[in]  batch_stride  Distance between systems, at least m. Row i of system k is at k * batch_stride + i.
 *  @param[out] buffer_size   Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 2, batch_count is negative, or batch_stride is less than
 *                                            m. */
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
/** @} */

/** @name gtsv_no_pivot_strided_batch
 *  @{ */
/** Solves tridiagonal systems that lie one after another, without pivoting. It takes matrices that are diagonally
 *  dominant or positive definite.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle        The library context.
 *  @param[in]     m             Rows of a system, at least 2.
 *  @param[in]     dl            Device array of batch_count * batch_stride values: the bands below the diagonal.
 *  @param[in]     d             Device array of the same layout: the diagonals.
 *  @param[in]     du            Device array of the same layout: the bands above the diagonal.
 *  @param[in,out] x             Device array of the same layout: the right-hand sides, and then the solutions.
 *  @param[in]     batch_count   Number of systems.
 *  @param[in]     batch_stride  Distance between systems, at least m. Row i of system k is at k * batch_stride + i.
 *  @param[out]    temp_buffer   Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 2, batch_count is negative, or batch_stride is less than
 *                                            m. */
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
/** @} */

/** @name gtsv_interleaved_batch_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_sgtsv_interleaved_batch(). Runs on the host alone.
 *  @param[in]  handle        The library context.
 *  @param[in]  alg           thomas does not pivot, lu pivots by rows, and qr, the default, uses Givens rotations.
 *  @param[in]  m             Rows of a system, at least 2.
 *  @param[in]  dl            Device array of m * batch_stride values: the bands below the diagonal.
 *  @param[in]  d             Device array of the same layout: the diagonals.
 *  @param[in]  du            Device array of the same layout: the bands above the diagonal.
 *  @param[in]  x             Device array of the same layout: the right-hand sides.
 *  @param[in]  batch_count   Number of systems.
 *  @param[in]  batch_stride  Distance between rows, at least batch_count. Row i of system k is at i * batch_stride + k.
 *  @param[out] buffer_size   Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 2, batch_count is negative, or batch_stride is less than
 *                                            batch_count.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator. */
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
/** @} */

/** @name gtsv_interleaved_batch
 *  @{ */
/** Solves tridiagonal systems whose rows are interleaved.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle        The library context.
 *  @param[in]     alg           thomas does not pivot, lu pivots by rows, and qr, the default, uses Givens rotations.
 *  @param[in]     m             Rows of a system, at least 2.
 *  @param[in]     dl            Device array of m * batch_stride values: the bands below the diagonal.
 *  @param[in]     d             Device array of the same layout: the diagonals.
 *  @param[in]     du            Device array of the same layout: the bands above the diagonal.
 *  @param[in,out] x             Device array of the same layout: the right-hand sides, and then the solutions.
 *  @param[in]     batch_count   Number of systems.
 *  @param[in]     batch_stride  Distance between rows, at least batch_count. Row i of system k is at i * batch_stride +
 *                               k.
 *  @param[out]    temp_buffer   Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 2, batch_count is negative, or batch_stride is less than
 *                                            batch_count.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator. */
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
/** @} */

/** @name gpsv_interleaved_batch_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_sgpsv_interleaved_batch(). Runs on the host alone.
 *  @param[in]  handle        The library context.
 *  @param[in]  alg           Either algorithm. Both use Givens rotations.
 *  @param[in]  m             Rows of a system, at least 3.
 *  @param[in]  ds            Device array of m * batch_stride values: the second bands below the diagonal.
 *  @param[in]  dl            Device array of the same layout: the first bands below the diagonal.
 *  @param[in]  d             Device array of the same layout: the diagonals.
 *  @param[in]  du            Device array of the same layout: the first bands above the diagonal.
 *  @param[in]  dw            Device array of the same layout: the second bands above the diagonal.
 *  @param[in]  x             Device array of the same layout: the right-hand sides.
 *  @param[in]  batch_count   Number of systems.
 *  @param[in]  batch_stride  Distance between rows, at least batch_count. Row i of system k is at i * batch_stride + k.
 *  @param[out] buffer_size   Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 3, batch_count is negative, or batch_stride is less than
 *                                            batch_count.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator. */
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
/** @} */

/** @name gpsv_interleaved_batch
 *  @{ */
/** Solves pentadiagonal systems whose rows are interleaved. Row i also has ds[i] * x[i - 2] and dw[i] * x[i + 2].
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle        The library context.
 *  @param[in]     alg           Either algorithm. Both use Givens rotations.
 *  @param[in]     m             Rows of a system, at least 3.
 *  @param[in]     ds            Device array of m * batch_stride values: the second bands below the diagonal.
 *  @param[in]     dl            Device array of the same layout: the first bands below the diagonal.
 *  @param[in]     d             Device array of the same layout: the diagonals.
 *  @param[in]     du            Device array of the same layout: the first bands above the diagonal.
 *  @param[in]     dw            Device array of the same layout: the second bands above the diagonal.
 *  @param[in,out] x             Device array of the same layout: the right-hand sides, and then the solutions.
 *  @param[in]     batch_count   Number of systems.
 *  @param[in]     batch_stride  Distance between rows, at least batch_count. Row i of system k is at i * batch_stride +
 *                               k.
 *  @param[out]    temp_buffer   Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m is less than 3, batch_count is negative, or batch_stride is less than
 *                                            batch_count.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
