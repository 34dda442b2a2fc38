/** @file
 *  The product of a sparse matrix and a vector. */
#ifndef HIPSPARSE_INTERNAL_SPMV_H
#define HIPSPARSE_INTERNAL_SPMV_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** y = alpha * op(A) * x + beta * y, without an analysis. See rocsparse_scsrmv(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int nnz, const float *alpha, const hipsparseMatDescr_t descrA,
                                                   const float *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const float *x, const float *beta,
                                                   float *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int nnz, const double *alpha, const hipsparseMatDescr_t descrA,
                                                   const double *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const double *x, const double *beta,
                                                   double *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int nnz, const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                                                   const hipComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const hipComplex *x,
                                                   const hipComplex *beta, hipComplex *y);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrmv(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n,
                                                   int nnz, const hipDoubleComplex *alpha,
                                                   const hipsparseMatDescr_t descrA,
                                                   const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
                                                   const int *csrSortedColIndA, const hipDoubleComplex *x,
                                                   const hipDoubleComplex *beta, hipDoubleComplex *y);
/**@}*/

/** Gives the size of the buffer that hipsparseSpMV() needs. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnVecDescr_t vecX, const void *beta,
                                                            const hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                                            hipsparseSpMVAlg_t alg, size_t *pBufferSizeInBytes);

/** Analyses the rows of matA, to speed up later products, and finds out whether COO is sorted. It is optional, and
 *  blocks. See lacuna_spmat_set_fixed_pattern(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMV_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnVecDescr_t vecX, const void *beta,
                                                            const hipsparseDnVecDescr_t vecY, hipDataType computeType,
                                                            hipsparseSpMVAlg_t alg, void *externalBuffer);

/** vecY = alpha * op(matA) * vecX + beta * vecY. See rocsparse_spmv(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t opA, const void *alpha,
                                                 hipsparseConstSpMatDescr_t matA, hipsparseConstDnVecDescr_t vecX,
                                                 const void *beta, const hipsparseDnVecDescr_t vecY,
                                                 hipDataType computeType, hipsparseSpMVAlg_t alg, void *externalBuffer);

#ifdef __cplusplus
}
#endif

#endif
