/** @file
 *  The HYB format: ELL with a COO overflow. */
#ifndef HIPSPARSE_INTERNAL_HYB_H
#define HIPSPARSE_INTERNAL_HYB_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes an empty matrix, for hipsparseScsr2hyb() to fill. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t *hybA);

/** Frees the matrix and its arrays. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t hybA);

/**@{*/
/** Replaces hybA by a copy of a CSR matrix. See rocsparse_scsr2hyb(). */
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
/**@}*/

/**@{*/
/** Writes hybA as CSR. It allocates its buffer, and blocks. See rocsparse_shyb2csr(). */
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
/**@}*/

/**@{*/
/** y = alpha * op(hybA) * x + beta * y. See rocsparse_shybmv(). */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
