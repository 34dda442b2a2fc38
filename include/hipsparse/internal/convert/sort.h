/** @file
 *  Sorts of CSR, CSC and COO indices.
 *
 *  To sort the values too, start P as the identity, and afterwards gather the values through P with hipsparseSgthr()
 *  or its like and base zero. */
#ifndef HIPSPARSE_INTERNAL_SORT_H
#define HIPSPARSE_INTERNAL_SORT_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_convert
 *  @{ */

/** Sets p[k] = k for k < n. Does not block, and can be captured.
 *  @param[in]  handle  The handle.
 *  @param[in]  n       The length of p.
 *  @param[out] p       Device array of n numbers.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; n is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int *p);

/** Gives the size of the buffer for hipsparseXcsrsort(). Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows.
 *  @param[in]  n                   The number of columns.
 *  @param[in]  nnz                 The number of stored entries.
 *  @param[in]  csrRowPtr           Device array of m + 1 row offsets.
 *  @param[in]  csrColInd           Device array of nnz column indices.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                   const int *csrRowPtr, const int *csrColInd,
                                                                   size_t *pBufferSizeInBytes);

/** Gives the size of the buffer for hipsparseXcscsort(). Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows.
 *  @param[in]  n                   The number of columns.
 *  @param[in]  nnz                 The number of stored entries.
 *  @param[in]  cscColPtr           Device array of n + 1 column offsets.
 *  @param[in]  cscRowInd           Device array of nnz row indices.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                   const int *cscColPtr, const int *cscRowInd,
                                                                   size_t *pBufferSizeInBytes);

/** Gives the size of the buffer for hipsparseXcoosortByRow() and hipsparseXcoosortByColumn(). Reads no array, and
 *  does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows.
 *  @param[in]  n                   The number of columns.
 *  @param[in]  nnz                 The number of stored entries.
 *  @param[in]  cooRows             Device array of nnz row indices.
 *  @param[in]  cooCols             Device array of nnz column indices.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                   const int *cooRows, const int *cooCols,
                                                                   size_t *pBufferSizeInBytes);

/** Sorts the column indices within each row of a CSR matrix. Equal indices keep their order. Does not block, and can
 *  be captured.
 *  @param[in]     handle     The handle.
 *  @param[in]     m          The number of rows.
 *  @param[in]     n          The number of columns.
 *  @param[in]     nnz        The number of stored entries.
 *  @param[in]     descrA     The index base. The matrix type must be general.
 *  @param[in]     csrRowPtr  Device array of m + 1 row offsets.
 *  @param[in,out] csrColInd  Device array of nnz column indices.
 *  @param[in,out] P          Null, or a device array of nnz numbers, which are reordered with the indices.
 *  @param[out]    pBuffer    Device buffer of the size that hipsparseXcsrsort_bufferSizeExt() gave. May be null if
 *                            nnz is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                                     const hipsparseMatDescr_t descrA, const int *csrRowPtr,
                                                     int *csrColInd, int *P, void *pBuffer);

/** Sorts the row indices within each column of a CSC matrix. Equal indices keep their order. Does not block, and can
 *  be captured.
 *  @param[in]     handle     The handle.
 *  @param[in]     m          The number of rows.
 *  @param[in]     n          The number of columns.
 *  @param[in]     nnz        The number of stored entries.
 *  @param[in]     descrA     The index base. The matrix type must be general.
 *  @param[in]     cscColPtr  Device array of n + 1 column offsets.
 *  @param[in,out] cscRowInd  Device array of nnz row indices.
 *  @param[in,out] P          Null, or a device array of nnz numbers, which are reordered with the indices.
 *  @param[out]    pBuffer    Device buffer of the size that hipsparseXcscsort_bufferSizeExt() gave. May be null if
 *                            nnz is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz,
                                                     const hipsparseMatDescr_t descrA, const int *cscColPtr,
                                                     int *cscRowInd, int *P, void *pBuffer);

/** Sorts COO entries by row and then by column. Equal entries keep their order. Indices may have either base, and
 *  must lie in the matrix. Does not block, and can be captured.
 *  @param[in]     handle   The handle.
 *  @param[in]     m        The number of rows.
 *  @param[in]     n        The number of columns.
 *  @param[in]     nnz      The number of stored entries.
 *  @param[in,out] cooRows  Device array of nnz row indices.
 *  @param[in,out] cooCols  Device array of nnz column indices.
 *  @param[in,out] P        Null, or a device array of nnz numbers, which are reordered with the indices.
 *  @param[out]    pBuffer  Device buffer of the size that hipsparseXcoosort_bufferSizeExt() gave. May be null if nnz
 *                          is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz, int *cooRows,
                                                          int *cooCols, int *P, void *pBuffer);

/** Sorts COO entries by column and then by row. Equal entries keep their order. Indices may have either base, and
 *  must lie in the matrix. Does not block, and can be captured.
 *  @param[in]     handle   The handle.
 *  @param[in]     m        The number of rows.
 *  @param[in]     n        The number of columns.
 *  @param[in]     nnz      The number of stored entries.
 *  @param[in,out] cooRows  Device array of nnz row indices.
 *  @param[in,out] cooCols  Device array of nnz column indices.
 *  @param[in,out] P        Null, or a device array of nnz numbers, which are reordered with the indices.
 *  @param[out]    pBuffer  Device buffer of the size that hipsparseXcoosort_bufferSizeExt() gave. May be null if nnz
 *                          is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz,
                                                             int *cooRows, int *cooCols, int *P, void *pBuffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
