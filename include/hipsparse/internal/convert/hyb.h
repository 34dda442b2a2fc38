/** @file
 *  The HYB format: the first entries of each row fill the slots of an ELL matrix, and the rest go to a COO matrix. */
#ifndef HIPSPARSE_INTERNAL_HYB_H
#define HIPSPARSE_INTERNAL_HYB_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_convert
 *  @{ */

/** Makes a HYB matrix with no rows and no columns, for hipsparseScsr2hyb() or its like to fill. Does not block.
 *  @param[out] hybA  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  hybA is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t *hybA);

/** Frees an object that hipsparseCreateHybMat() made. Its arrays go with it, so this waits for the device if it has
 *  any.
 *  @param[in] hybA  The object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  hybA is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t hybA);

/** @name hipsparse?csr2hyb
 *  @{ */
/** Replaces hybA by a copy of a CSR matrix of nnz entries. On failure hybA is unchanged. It allocates. Blocks, and
 *  cannot be captured.
 *  @param[in]  handle            The handle.
 *  @param[in]  m                 The number of rows of A.
 *  @param[in]  n                 The number of columns of A.
 *  @param[in]  descrA            A's index base. The matrix type must be general.
 *  @param[in]  csrSortedValA     Device array of nnz values.
 *  @param[in]  csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[in]  csrSortedColIndA  Device array of nnz column indices.
 *  @param[out] hybA              A HYB matrix that has been made. It remembers the index base and the value type.
 *  @param[in]  userEllWidth      The width of the ELL part for HIPSPARSE_HYB_PARTITION_USER. Otherwise ignored.
 *  @param[in]  partitionType     How that width is chosen.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; partitionType is unknown;
 *                                          the width is below 0 or above 2 * (nnz - 1) / m + 1; the offsets end
 *                                          below their start.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the arrays. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2hyb(hipsparseHandle_t handle, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const float *csrSortedValA,
                                                     const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                     hipsparseHybMat_t hybA, int userEllWidth,
                                                     hipsparseHybPartition_t partitionType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2hyb(hipsparseHandle_t handle, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const double *csrSortedValA,
                                                     const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                     hipsparseHybMat_t hybA, int userEllWidth,
                                                     hipsparseHybPartition_t partitionType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2hyb(hipsparseHandle_t handle, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const hipComplex *csrSortedValA,
                                                     const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                     hipsparseHybMat_t hybA, int userEllWidth,
                                                     hipsparseHybPartition_t partitionType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2hyb(hipsparseHandle_t handle, int m, int n,
                                                     const hipsparseMatDescr_t descrA,
                                                     const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                     const int *csrSortedColIndA, hipsparseHybMat_t hybA,
                                                     int userEllWidth, hipsparseHybPartition_t partitionType);
/** @} */

/** @name hipsparse?hyb2csr
 *  @{ */
/** Writes a HYB matrix as CSR. Below, m and nnz are those of the CSR matrix that hybA was filled from. It allocates
 *  its own buffer. Blocks, and cannot be captured.
 *  @param[in]  handle            The handle.
 *  @param[in]  descrA            The result's index base. The matrix type must be general.
 *  @param[in]  hybA              The HYB matrix.
 *  @param[out] csrSortedValA     Device array of nnz values.
 *  @param[out] csrSortedRowPtrA  Device array of m + 1 row offsets.
 *  @param[out] csrSortedColIndA  Device array of nnz column indices.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   The matrix type of descrA is not general; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  hybA was filled with another value type.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED    There is no memory for the buffer. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseShyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA,
                                                     const hipsparseHybMat_t hybA, float *csrSortedValA,
                                                     int *csrSortedRowPtrA, int *csrSortedColIndA);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDhyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA,
                                                     const hipsparseHybMat_t hybA, double *csrSortedValA,
                                                     int *csrSortedRowPtrA, int *csrSortedColIndA);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseChyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA,
                                                     const hipsparseHybMat_t hybA, hipComplex *csrSortedValA,
                                                     int *csrSortedRowPtrA, int *csrSortedColIndA);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZhyb2csr(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA,
                                                     const hipsparseHybMat_t hybA, hipDoubleComplex *csrSortedValA,
                                                     int *csrSortedRowPtrA, int *csrSortedColIndA);
/** @} */

/** @} */

/** @addtogroup hipsparse_multiply
 *  @{ */

/** @name hipsparse?hybmv
 *  @{ */
/** y = alpha * op(A) * x + beta * y, for a HYB matrix. A zero alpha or beta drops its term, so y need not be set if
 *  beta is zero. Does not block, and can be captured. With a transpose it is sure to repeat bit for bit only in
 *  deterministic mode. Without one it always does.
 *  @param[in]     handle  The handle.
 *  @param[in]     transA  The operation on A.
 *  @param[in]     alpha   One value, on the host or the device by pointer mode.
 *  @param[in]     descrA  The matrix type must be general.
 *  @param[in]     hybA    The HYB matrix A.
 *  @param[in]     x       Device array with a value for each column of op(A).
 *  @param[in]     beta    One value, on the host or the device by pointer mode.
 *  @param[in,out] y       Device array with a value for each row of op(A).
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; transA is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   The matrix type of descrA is not general.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  hybA was filled with another value type. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseShybmv(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                   const float *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipsparseHybMat_t hybA, const float *x, const float *beta,
                                                   float *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDhybmv(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                   const double *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipsparseHybMat_t hybA, const double *x, const double *beta,
                                                   double *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseChybmv(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                   const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipsparseHybMat_t hybA, const hipComplex *x,
                                                   const hipComplex *beta, hipComplex *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZhybmv(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                   const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipsparseHybMat_t hybA, const hipDoubleComplex *x,
                                                   const hipDoubleComplex *beta, hipDoubleComplex *y);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
