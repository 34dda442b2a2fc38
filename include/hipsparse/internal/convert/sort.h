/** @file
 *  Sorts of CSR, CSC and COO indices. */
#ifndef HIPSPARSE_INTERNAL_SORT_H
#define HIPSPARSE_INTERNAL_SORT_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Sets p[k] = k for k < n. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int *p);

/**@{*/
/** Gives the bytes of pBuffer for the sort. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                   const int *csrRowPtr, const int *csrColInd,
                                                                   size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                   const int *cscColPtr, const int *cscRowInd,
                                                                   size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                   const int *cooRows, const int *cooCols,
                                                                   size_t *pBufferSizeInBytes);
/**@}*/

/**@{*/
/** Sorts the indices within each row or column, and reorders P with them unless it is null. See rocsparse_csrsort. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                                     const hipsparseMatDescr_t descrA, const int *csrRowPtr,
                                                     int *csrColInd, int *P, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                                     const hipsparseMatDescr_t descrA, const int *cscColPtr,
                                                     int *cscRowInd, int *P, void *pBuffer);
/**@}*/

/**@{*/
/** Sorts by row and then column, or by column and then row. See rocsparse_coosort_by_row. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz, int *cooRows,
                                                          int *cooCols, int *P, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz,
                                                             int *cooRows, int *cooCols, int *P, void *pBuffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
