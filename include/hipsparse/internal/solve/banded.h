/** @file
 *  Tridiagonal and pentadiagonal solvers.
 *
 *  Row i of a tridiagonal system is dl[i] * x[i - 1] + d[i] * x[i] + du[i] * x[i + 1]. Slots outside the matrix,
 *  such as dl[0] and du[m - 1], are never read, and no band is ever written. The solution replaces the right-hand
 *  side. A singular system is not reported: its solution holds infinities or NaN, or is huge, and other systems are
 *  unaffected. With no systems or columns a solver does nothing, and its arrays and buffer may be null. */
#ifndef HIPSPARSE_INTERNAL_BANDED_H
#define HIPSPARSE_INTERNAL_BANDED_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_solve
 *  @{ */

/** @name hipsparse?gtsv2_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for hipsparseSgtsv2() and its like, which is never zero. Reads no array, and does
 *  not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of a system, at least 2.
 *  @param[in]  n                   The number of right-hand sides.
 *  @param[in]  dl                  Device array of m values: the subdiagonal.
 *  @param[in]  d                   Device array of m values: the diagonal.
 *  @param[in]  du                  Device array of m values: the superdiagonal.
 *  @param[in]  B                   Device array of ldb * n values, column-major.
 *  @param[in]  ldb                 The leading dimension of B, at least m.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; n is negative; ldb is too small; m is below
 *                                          2. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                                 const float *dl, const float *d, const float *du,
                                                                 const float *B, int ldb, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                                 const double *dl, const double *d, const double *du,
                                                                 const double *B, int ldb, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                                 const hipComplex *dl, const hipComplex *d,
                                                                 const hipComplex *du, const hipComplex *B, int ldb,
                                                                 size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgtsv2_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                                 const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                                                 const hipDoubleComplex *du, const hipDoubleComplex *B,
                                                                 int ldb, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?gtsv2
 *  @{ */
/** Solves one tridiagonal system for the n columns of B, with pivoting. Does not block, can be captured, and repeats
 *  bit for bit.
 *  @param[in]     handle   The handle.
 *  @param[in]     m        The number of rows of a system, at least 2.
 *  @param[in]     n        The number of right-hand sides.
 *  @param[in]     dl       Device array of m values: the subdiagonal.
 *  @param[in]     d        Device array of m values: the diagonal.
 *  @param[in]     du       Device array of m values: the superdiagonal.
 *  @param[in,out] B        Device array of ldb * n values, column-major: the right-hand sides, and then the
 *                          solutions.
 *  @param[in]     ldb      The leading dimension of B, at least m.
 *  @param[out]    pBuffer  Device buffer of the size that hipsparseSgtsv2_bufferSizeExt() or its like gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; n is negative; ldb is too small; m is below
 *                                          2. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgtsv2(hipsparseHandle_t handle, int m, int n, const float *dl,
                                                   const float *d, const float *du, float *B, int ldb, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgtsv2(hipsparseHandle_t handle, int m, int n, const double *dl,
                                                   const double *d, const double *du, double *B, int ldb,
                                                   void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgtsv2(hipsparseHandle_t handle, int m, int n, const hipComplex *dl,
                                                   const hipComplex *d, const hipComplex *du, hipComplex *B, int ldb,
                                                   void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgtsv2(hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *dl,
                                                   const hipDoubleComplex *d, const hipDoubleComplex *du,
                                                   hipDoubleComplex *B, int ldb, void *pBuffer);
/** @} */

/** @name hipsparse?gtsv2_nopivot_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for hipsparseSgtsv2_nopivot() and its like, which is never zero. Reads no array, and
 *  does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of a system, at least 2.
 *  @param[in]  n                   The number of right-hand sides.
 *  @param[in]  dl                  Device array of m values: the subdiagonal.
 *  @param[in]  d                   Device array of m values: the diagonal.
 *  @param[in]  du                  Device array of m values: the superdiagonal.
 *  @param[in]  B                   Device array of ldb * n values, column-major.
 *  @param[in]  ldb                 The leading dimension of B, at least m.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; n is negative; ldb is too small; m is below
 *                                          2. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                                         const float *dl, const float *d,
                                                                         const float *du, const float *B, int ldb,
                                                                         size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                                         const double *dl, const double *d,
                                                                         const double *du, const double *B, int ldb,
                                                                         size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgtsv2_nopivot_bufferSizeExt(hipsparseHandle_t handle, int m, int n,
                                                                         const hipComplex *dl, const hipComplex *d,
                                                                         const hipComplex *du, const hipComplex *B,
                                                                         int ldb, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgtsv2_nopivot_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *dl, const hipDoubleComplex *d,
    const hipDoubleComplex *du, const hipDoubleComplex *B, int ldb, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?gtsv2_nopivot
 *  @{ */
/** Solves one tridiagonal system for the n columns of B, without pivoting. It is for matrices that are diagonally
 *  dominant or positive definite. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle   The handle.
 *  @param[in]     m        The number of rows of a system, at least 2.
 *  @param[in]     n        The number of right-hand sides.
 *  @param[in]     dl       Device array of m values: the subdiagonal.
 *  @param[in]     d        Device array of m values: the diagonal.
 *  @param[in]     du       Device array of m values: the superdiagonal.
 *  @param[in,out] B        Device array of ldb * n values, column-major: the right-hand sides, and then the
 *                          solutions.
 *  @param[in]     ldb      The leading dimension of B, at least m.
 *  @param[out]    pBuffer  Device buffer of the size that hipsparseSgtsv2_nopivot_bufferSizeExt() or its like gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; n is negative; ldb is too small; m is below
 *                                          2. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const float *dl,
                                                           const float *d, const float *du, float *B, int ldb,
                                                           void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const double *dl,
                                                           const double *d, const double *du, double *B, int ldb,
                                                           void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgtsv2_nopivot(hipsparseHandle_t handle, int m, int n, const hipComplex *dl,
                                                           const hipComplex *d, const hipComplex *du, hipComplex *B,
                                                           int ldb, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgtsv2_nopivot(hipsparseHandle_t handle, int m, int n,
                                                           const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                                           const hipDoubleComplex *du, hipDoubleComplex *B, int ldb,
                                                           void *pBuffer);
/** @} */

/** @name hipsparse?gtsv2StridedBatch_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for hipsparseSgtsv2StridedBatch() and its like, which is never zero. Reads no array,
 *  and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows of a system, at least 2.
 *  @param[in]  dl                  Device array of (batchCount - 1) * batchStride + m values: the subdiagonal.
 *  @param[in]  d                   Device array of (batchCount - 1) * batchStride + m values: the diagonal.
 *  @param[in]  du                  Device array of (batchCount - 1) * batchStride + m values: the superdiagonal.
 *  @param[in]  x                   Device array of (batchCount - 1) * batchStride + m values.
 *  @param[in]  batchCount          The number of systems.
 *  @param[in]  batchStride         The distance between systems, at least m.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m is below 2; batchCount is negative;
 *                                          batchStride is below m. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
                                                                             const float *dl, const float *d,
                                                                             const float *du, const float *x,
                                                                             int batchCount, int batchStride,
                                                                             size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
                                                                             const double *dl, const double *d,
                                                                             const double *du, const double *x,
                                                                             int batchCount, int batchStride,
                                                                             size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgtsv2StridedBatch_bufferSizeExt(hipsparseHandle_t handle, int m,
                                                                             const hipComplex *dl, const hipComplex *d,
                                                                             const hipComplex *du, const hipComplex *x,
                                                                             int batchCount, int batchStride,
                                                                             size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgtsv2StridedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int m, const hipDoubleComplex *dl, const hipDoubleComplex *d, const hipDoubleComplex *du,
    const hipDoubleComplex *x, int batchCount, int batchStride, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?gtsv2StridedBatch
 *  @{ */
/** Solves a batch of tridiagonal systems without pivoting. It is for matrices that are diagonally dominant or
 *  positive definite. In all four arrays, row i of system k is at k * batchStride + i. Does not block, can be
 *  captured, and repeats bit for bit.
 *  @param[in]     handle       The handle.
 *  @param[in]     m            The number of rows of a system, at least 2.
 *  @param[in]     dl           Device array of (batchCount - 1) * batchStride + m values: the subdiagonal.
 *  @param[in]     d            Device array of (batchCount - 1) * batchStride + m values: the diagonal.
 *  @param[in]     du           Device array of (batchCount - 1) * batchStride + m values: the superdiagonal.
 *  @param[in,out] x            Device array of (batchCount - 1) * batchStride + m values: the right-hand sides, and
 *                              then the solutions.
 *  @param[in]     batchCount   The number of systems.
 *  @param[in]     batchStride  The distance between systems, at least m.
 *  @param[out]    pBuffer      Device buffer of the size that hipsparseSgtsv2StridedBatch_bufferSizeExt() or its
 *                              like gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m is below 2; batchCount is negative;
 *                                          batchStride is below m. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgtsv2StridedBatch(hipsparseHandle_t handle, int m, const float *dl,
                                                               const float *d, const float *du, float *x,
                                                               int batchCount, int batchStride, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgtsv2StridedBatch(hipsparseHandle_t handle, int m, const double *dl,
                                                               const double *d, const double *du, double *x,
                                                               int batchCount, int batchStride, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgtsv2StridedBatch(hipsparseHandle_t handle, int m, const hipComplex *dl,
                                                               const hipComplex *d, const hipComplex *du, hipComplex *x,
                                                               int batchCount, int batchStride, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgtsv2StridedBatch(hipsparseHandle_t handle, int m,
                                                               const hipDoubleComplex *dl, const hipDoubleComplex *d,
                                                               const hipDoubleComplex *du, hipDoubleComplex *x,
                                                               int batchCount, int batchStride, void *pBuffer);
/** @} */

/** @name hipsparse?gtsvInterleavedBatch_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for hipsparseSgtsvInterleavedBatch() and its like, which is never zero. Reads no
 *  array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  algo                0 for Thomas, which does not pivot; 1 for LU with pivoting; 2 for QR.
 *  @param[in]  m                   The number of rows of a system, at least 2.
 *  @param[in]  dl                  Device array of m * batchCount values: the subdiagonal.
 *  @param[in]  d                   Device array of m * batchCount values: the diagonal.
 *  @param[in]  du                  Device array of m * batchCount values: the superdiagonal.
 *  @param[in]  x                   Device array of m * batchCount values.
 *  @param[in]  batchCount          The number of systems.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m is below 2; batchCount is negative; algo is
 *                                          not 0, 1 or 2. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo,
                                                                                int m, const float *dl, const float *d,
                                                                                const float *du, const float *x,
                                                                                int batchCount,
                                                                                size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgtsvInterleavedBatch_bufferSizeExt(hipsparseHandle_t handle, int algo,
                                                                                int m, const double *dl,
                                                                                const double *d, const double *du,
                                                                                const double *x, int batchCount,
                                                                                size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgtsvInterleavedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int algo, int m, const hipComplex *dl, const hipComplex *d, const hipComplex *du,
    const hipComplex *x, int batchCount, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgtsvInterleavedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int algo, int m, const hipDoubleComplex *dl, const hipDoubleComplex *d,
    const hipDoubleComplex *du, const hipDoubleComplex *x, int batchCount, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?gtsvInterleavedBatch
 *  @{ */
/** Solves a batch of interleaved tridiagonal systems. In all four arrays, row i of system k is at i * batchCount +
 *  k. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle      The handle.
 *  @param[in]     algo        0 for Thomas, which does not pivot; 1 for LU with pivoting; 2 for QR.
 *  @param[in]     m           The number of rows of a system, at least 2.
 *  @param[in]     dl          Device array of m * batchCount values: the subdiagonal.
 *  @param[in]     d           Device array of m * batchCount values: the diagonal.
 *  @param[in]     du          Device array of m * batchCount values: the superdiagonal.
 *  @param[in,out] x           Device array of m * batchCount values: the right-hand sides, and then the solutions.
 *  @param[in]     batchCount  The number of systems.
 *  @param[out]    pBuffer     Device buffer of the size that hipsparseSgtsvInterleavedBatch_bufferSizeExt() or its
 *                             like gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m is below 2; batchCount is negative; algo is
 *                                          not 0, 1 or 2. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float *dl,
                                                                  float *d, float *du, float *x, int batchCount,
                                                                  void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, double *dl,
                                                                  double *d, double *du, double *x, int batchCount,
                                                                  void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m,
                                                                  hipComplex *dl, hipComplex *d, hipComplex *du,
                                                                  hipComplex *x, int batchCount, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m,
                                                                  hipDoubleComplex *dl, hipDoubleComplex *d,
                                                                  hipDoubleComplex *du, hipDoubleComplex *x,
                                                                  int batchCount, void *pBuffer);
/** @} */

/** @name hipsparse?gpsvInterleavedBatch_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for hipsparseSgpsvInterleavedBatch() and its like, which is never zero. Reads no
 *  array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  algo                0 or 1. Both mean QR.
 *  @param[in]  m                   The number of rows of a system, at least 3.
 *  @param[in]  ds                  Device array of m * batchCount values: the second subdiagonal.
 *  @param[in]  dl                  Device array of m * batchCount values: the subdiagonal.
 *  @param[in]  d                   Device array of m * batchCount values: the diagonal.
 *  @param[in]  du                  Device array of m * batchCount values: the superdiagonal.
 *  @param[in]  dw                  Device array of m * batchCount values: the second superdiagonal.
 *  @param[in]  x                   Device array of m * batchCount values.
 *  @param[in]  batchCount          The number of systems.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m is below 3; batchCount is negative; algo is
 *                                          neither 0 nor 1. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgpsvInterleavedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int algo, int m, const float *ds, const float *dl, const float *d, const float *du,
    const float *dw, const float *x, int batchCount, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgpsvInterleavedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int algo, int m, const double *ds, const double *dl, const double *d, const double *du,
    const double *dw, const double *x, int batchCount, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgpsvInterleavedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int algo, int m, const hipComplex *ds, const hipComplex *dl, const hipComplex *d,
    const hipComplex *du, const hipComplex *dw, const hipComplex *x, int batchCount, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgpsvInterleavedBatch_bufferSizeExt(
    hipsparseHandle_t handle, int algo, int m, const hipDoubleComplex *ds, const hipDoubleComplex *dl,
    const hipDoubleComplex *d, const hipDoubleComplex *du, const hipDoubleComplex *dw, const hipDoubleComplex *x,
    int batchCount, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?gpsvInterleavedBatch
 *  @{ */
/** Solves a batch of interleaved pentadiagonal systems by QR. Row i is that of a tridiagonal system, plus ds[i] *
 *  x[i - 2] + dw[i] * x[i + 2]. In all six arrays, row i of system k is at i * batchCount + k. Does not block, can
 *  be captured, and repeats bit for bit.
 *  @param[in]     handle      The handle.
 *  @param[in]     algo        0 or 1. Both mean QR.
 *  @param[in]     m           The number of rows of a system, at least 3.
 *  @param[in]     ds          Device array of m * batchCount values: the second subdiagonal.
 *  @param[in]     dl          Device array of m * batchCount values: the subdiagonal.
 *  @param[in]     d           Device array of m * batchCount values: the diagonal.
 *  @param[in]     du          Device array of m * batchCount values: the superdiagonal.
 *  @param[in]     dw          Device array of m * batchCount values: the second superdiagonal.
 *  @param[in,out] x           Device array of m * batchCount values: the right-hand sides, and then the solutions.
 *  @param[in]     batchCount  The number of systems.
 *  @param[out]    pBuffer     Device buffer of the size that hipsparseSgpsvInterleavedBatch_bufferSizeExt() or its
 *                             like gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m is below 3; batchCount is negative; algo is
 *                                          neither 0 nor 1. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float *ds,
                                                                  float *dl, float *d, float *du, float *dw, float *x,
                                                                  int batchCount, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, double *ds,
                                                                  double *dl, double *d, double *du, double *dw,
                                                                  double *x, int batchCount, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m,
                                                                  hipComplex *ds, hipComplex *dl, hipComplex *d,
                                                                  hipComplex *du, hipComplex *dw, hipComplex *x,
                                                                  int batchCount, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgpsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m,
                                                                  hipDoubleComplex *ds, hipDoubleComplex *dl,
                                                                  hipDoubleComplex *d, hipDoubleComplex *du,
                                                                  hipDoubleComplex *dw, hipDoubleComplex *x,
                                                                  int batchCount, void *pBuffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
