/** @file
 *  Sorting a CSR matrix in place, with its values, and undoing that. */
#ifndef HIPSPARSE_INTERNAL_CSRU2CSR_H
#define HIPSPARSE_INTERNAL_CSRU2CSR_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Makes and frees the object that remembers the order. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t info);
/**@}*/

/**@{*/
/** Gives the bytes of pBuffer for both directions. */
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
/**@}*/

/**@{*/
/** Sorts each row, stably, and keeps the permutation in info. It allocates when info last saw another number of
 * entries. */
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
/**@}*/

/**@{*/
/** Puts the columns and values back in the order that they had before info's latest csru2csr. */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
