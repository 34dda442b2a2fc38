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

/** @addtogroup hipsparse_convert
 *  @{ */

/** @name hipsparse?csr2csc
 *  @{ */
/** Converts CSR to CSC, which is also the CSR form of the transpose. The rows of the source need not be sorted. The
 *  columns of the result are, and duplicates keep their order. It allocates its own buffer. Blocks, and cannot be
 *  captured.
 *  @param[in]  handle           The handle.
 *  @param[in]  m                The number of rows.
 *  @param[in]  n                The number of columns.
 *  @param[in]  nnz              The number of stored entries.
 *  @param[in]  csrSortedVal     Device array of nnz values.
 *  @param[in]  csrSortedRowPtr  Device array of m + 1 row offsets.
 *  @param[in]  csrSortedColInd  Device array of nnz column indices.
 *  @param[out] cscSortedVal     Device array of nnz values.
 *  @param[out] cscSortedRowInd  Device array of nnz row indices.
 *  @param[out] cscSortedColPtr  Device array of n + 1 column offsets.
 *  @param[in]  copyValues       With HIPSPARSE_ACTION_SYMBOLIC the values are not used, and their arrays may be
 *                               null.
 *  @param[in]  idxBase          The index base of both matrices.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; copyValues or
 *                                          idxBase is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the buffer. */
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
/** @} */

/** Gives the size of the buffer for hipsparseCsr2cscEx2(). Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  m                   The number of rows.
 *  @param[in]  n                   The number of columns.
 *  @param[in]  nnz                 The number of stored entries.
 *  @param[in]  csrVal              Not used. May be null.
 *  @param[in]  csrRowPtr           Device array of m + 1 row offsets.
 *  @param[in]  csrColInd           Device array of nnz column indices.
 *  @param[in]  cscVal              Not used. May be null.
 *  @param[in]  cscColPtr           Not used. May be null.
 *  @param[in]  cscRowInd           Not used. May be null.
 *  @param[in]  valType             The type of the values: any that a descriptor takes.
 *  @param[in]  copyValues          Whether the values are to be moved too.
 *  @param[in]  idxBase             The index base of both matrices.
 *  @param[in]  alg                 Any algorithm. They are all the same.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; valType, copyValues,
 *                                          idxBase or alg is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(
    hipsparseHandle_t handle, int m, int n, int nnz, const void *csrVal, const int *csrRowPtr, const int *csrColInd,
    void *cscVal, int *cscColPtr, int *cscRowInd, hipDataType valType, hipsparseAction_t copyValues,
    hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, size_t *pBufferSizeInBytes);

/** Converts CSR to CSC, which is also the CSR form of the transpose. The rows of the source need not be sorted. The
 *  columns of the result are, and duplicates keep their order. Does not block, can be captured, and repeats bit for
 *  bit.
 *  @param[in]  handle      The handle.
 *  @param[in]  m           The number of rows.
 *  @param[in]  n           The number of columns.
 *  @param[in]  nnz         The number of stored entries.
 *  @param[in]  csrVal      Device array of nnz values.
 *  @param[in]  csrRowPtr   Device array of m + 1 row offsets.
 *  @param[in]  csrColInd   Device array of nnz column indices.
 *  @param[out] cscVal      Device array of nnz values.
 *  @param[out] cscColPtr   Device array of n + 1 column offsets.
 *  @param[out] cscRowInd   Device array of nnz row indices.
 *  @param[in]  valType     The type of the values: any that a descriptor takes.
 *  @param[in]  copyValues  With HIPSPARSE_ACTION_SYMBOLIC the values are not used, and their arrays may be null.
 *  @param[in]  idxBase     The index base of both matrices.
 *  @param[in]  alg         Any algorithm. They are all the same.
 *  @param[out] buffer      Device buffer of the size that hipsparseCsr2cscEx2_bufferSize() gave. May be null if nnz
 *                          is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m, n or nnz is negative; valType, copyValues,
 *                                          idxBase or alg is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz,
                                                       const void *csrVal, const int *csrRowPtr, const int *csrColInd,
                                                       void *cscVal, int *cscColPtr, int *cscRowInd,
                                                       hipDataType valType, hipsparseAction_t copyValues,
                                                       hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg,
                                                       void *buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
