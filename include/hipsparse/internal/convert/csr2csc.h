/** @file
 *  Transposition: CSR to CSC. */
#ifndef HIPSPARSE_INTERNAL_CSR2CSC_H
#define HIPSPARSE_INTERNAL_CSR2CSC_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** rocsparse_scsr2csc with a buffer of its own, so it allocates and blocks the host. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
                                                     const float *csrSortedVal, const int *csrSortedRowPtr,
                                                     const int *csrSortedColInd, float *cscSortedVal,
                                                     int *cscSortedRowInd, int *cscSortedColPtr,
                                                     hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
                                                     const double *csrSortedVal, const int *csrSortedRowPtr,
                                                     const int *csrSortedColInd, double *cscSortedVal,
                                                     int *cscSortedRowInd, int *cscSortedColPtr,
                                                     hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
                                                     const hipComplex *csrSortedVal, const int *csrSortedRowPtr,
                                                     const int *csrSortedColInd, hipComplex *cscSortedVal,
                                                     int *cscSortedRowInd, int *cscSortedColPtr,
                                                     hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2csc(hipsparseHandle_t handle, int m, int n, int nnz,
                                                     const hipDoubleComplex *csrSortedVal, const int *csrSortedRowPtr,
                                                     const int *csrSortedColInd, hipDoubleComplex *cscSortedVal,
                                                     int *cscSortedRowInd, int *cscSortedColPtr,
                                                     hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase);
/**@}*/

/**@{*/
/** Gives the bytes of the buffer, and converts values of any type. Every algorithm is the same. It does not block. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(
    hipsparseHandle_t handle, int m, int n, int nnz, const void *csrVal, const int *csrRowPtr, const int *csrColInd,
    void *cscVal, int *cscColPtr, int *cscRowInd, hipDataType valType, hipsparseAction_t copyValues,
    hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz,
                                                       const void *csrVal, const int *csrRowPtr, const int *csrColInd,
                                                       void *cscVal, int *cscColPtr, int *cscRowInd,
                                                       hipDataType valType, hipsparseAction_t copyValues,
                                                       hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg,
                                                       void *buffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
