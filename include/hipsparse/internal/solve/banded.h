/** @file
 *  Tridiagonal and pentadiagonal solvers. Each forwards to the rocSPARSE function that it names, and keeps its
 * contract. Every bad argument gives INVALID_VALUE. */
#ifndef HIPSPARSE_INTERNAL_BANDED_H
#define HIPSPARSE_INTERNAL_BANDED_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Solves one tridiagonal system for the n columns of B, with pivoting. See rocsparse_sgtsv(). */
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
/**@}*/

/**@{*/
/** The same without pivoting. See rocsparse_sgtsv_no_pivot(). */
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
/**@}*/

/**@{*/
/** Solves systems that lie batchStride apart, without pivoting. See rocsparse_sgtsv_no_pivot_strided_batch(). */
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
/**@}*/

/**@{*/
/** Solves systems whose row i starts at i * batchCount. algo is 0 for Thomas, 1 for LU with pivoting, or 2 for QR.
 *  See rocsparse_sgtsv_interleaved_batch(). */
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
/**@}*/

/**@{*/
/** Solves pentadiagonal systems in that layout by QR, for which algo is 0 or 1. See
 * rocsparse_sgpsv_interleaved_batch(). */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
