/** @file
 *  Sorting a CSR matrix in place, with its values, and undoing that.
 *
 *  If nnz is 0 these calls need no descriptor, array, info object or buffer. */
#ifndef HIPSPARSE_INTERNAL_CSRU2CSR_H
#define HIPSPARSE_INTERNAL_CSRU2CSR_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_convert
 *  @{ */

/** Makes the object that remembers the order of a matrix's entries. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t *info);

/** Frees an object that hipsparseCreateCsru2csrInfo() made. Waits for the device if it holds a permutation.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t info);

/** @name hipsparse?csru2csr_bufferSizeExt
 *  @{ */
/** Gives the size of the buffer for both directions, csru2csr and csr2csru. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows.
 *  @param[in]  n                   The number of columns.
 *  @param[in]  nnz                 The number of stored entries.
 *  @param[in]  csrVal              Device array of nnz values.
 *  @param[in]  csrRowPtr           Device array of m + 1 row offsets.
 *  @param[in]  csrColInd           Device array of nnz column indices.
 *  @param[in]  info                The info object.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; nnz is not 0, but m
 *                                          or n is. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                    float *csrVal, const int *csrRowPtr, int *csrColInd,
                                                                    csru2csrInfo_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                    double *csrVal, const int *csrRowPtr,
                                                                    int *csrColInd, csru2csrInfo_t info,
                                                                    size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                    hipComplex *csrVal, const int *csrRowPtr,
                                                                    int *csrColInd, csru2csrInfo_t info,
                                                                    size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsru2csr_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz,
                                                                    hipDoubleComplex *csrVal, const int *csrRowPtr,
                                                                    int *csrColInd, csru2csrInfo_t info,
                                                                    size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?csru2csr
 *  @{ */
/** Sorts the columns and values within each row, stably, and keeps the permutation. If info last saw another number
 *  of entries, or none, the call allocates and may block. Otherwise it does not block, and can be captured.
 *  @param[in]     handle     The handle.
 *  @param[in]     m          The number of rows.
 *  @param[in]     n          The number of columns.
 *  @param[in]     nnz        The number of stored entries.
 *  @param[in]     descrA     The index base. The matrix type must be general.
 *  @param[in,out] csrVal     Device array of nnz values.
 *  @param[in]     csrRowPtr  Device array of m + 1 row offsets.
 *  @param[in,out] csrColInd  Device array of nnz column indices.
 *  @param[in,out] info       Gets the permutation.
 *  @param[out]    pBuffer    Device buffer of the size that hipsparseScsru2csr_bufferSizeExt() or its like gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; nnz is not 0, but m
 *                                          or n is.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The call must allocate, and the stream is being captured; the matrix type
 *                                          of descrA is not general.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the permutation. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsru2csr(hipsparseHandle_t handle, int m, int n, int nnz,
                                                      const hipsparseMatDescr_t descrA, float *csrVal,
                                                      const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz,
                                                      const hipsparseMatDescr_t descrA, double *csrVal,
                                                      const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz,
                                                      const hipsparseMatDescr_t descrA, hipComplex *csrVal,
                                                      const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsru2csr(hipsparseHandle_t handle, int m, int n, int nnz,
                                                      const hipsparseMatDescr_t descrA, hipDoubleComplex *csrVal,
                                                      const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info,
                                                      void *pBuffer);
/** @} */

/** @name hipsparse?csr2csru
 *  @{ */
/** Puts the columns and values back in the order that they had before info's latest csru2csr. Does not block, and
 *  can be captured.
 *  @param[in]     handle     The handle.
 *  @param[in]     m          The number of rows.
 *  @param[in]     n          The number of columns.
 *  @param[in]     nnz        The number of stored entries.
 *  @param[in]     descrA     Not read, but must not be null.
 *  @param[in,out] csrVal     Device array of nnz values.
 *  @param[in]     csrRowPtr  Device array of m + 1 row offsets.
 *  @param[in,out] csrColInd  Device array of nnz column indices.
 *  @param[in]     info       Holds the permutation.
 *  @param[out]    pBuffer    Device buffer of the size that hipsparseScsru2csr_bufferSizeExt() or its like gave.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; nnz is not 0, but m
 *                                          or n is; info has not sorted a matrix of nnz entries. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2csru(hipsparseHandle_t handle, int m, int n, int nnz,
                                                      const hipsparseMatDescr_t descrA, float *csrVal,
                                                      const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz,
                                                      const hipsparseMatDescr_t descrA, double *csrVal,
                                                      const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz,
                                                      const hipsparseMatDescr_t descrA, hipComplex *csrVal,
                                                      const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info,
                                                      void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2csru(hipsparseHandle_t handle, int m, int n, int nnz,
                                                      const hipsparseMatDescr_t descrA, hipDoubleComplex *csrVal,
                                                      const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info,
                                                      void *pBuffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
