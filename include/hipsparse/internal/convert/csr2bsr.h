/** @file
 *  To, from and between BSR and GEBSR.
 *
 *  A conversion to blocks has two calls. The first writes the offsets and counts the blocks, the caller allocates
 *  the columns and values, and the second fills them. The source must be sorted. Each descriptor gives its own
 *  matrix's base. */
#ifndef HIPSPARSE_INTERNAL_CSR2BSR_H
#define HIPSPARSE_INTERNAL_CSR2BSR_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_convert
 *  @{ */

/** Writes the offsets of the BSR form C of a CSR matrix A, and counts the blocks that hold an entry. The source has
 *  nnz entries, and its rows must be sorted. Blocks, and cannot be captured.
 *  @param[in]  handle      The handle.
 *  @param[in]  dirA        The order of the values inside a block.
 *  @param[in]  m           The number of rows of A.
 *  @param[in]  n           The number of columns of A.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA  Device array of nnz column indices of A.
 *  @param[in]  blockDim    The number of rows, and of columns, of a block.
 *  @param[in]  descrC      C's index base. The matrix type must be general.
 *  @param[out] bsrRowPtrC  Device array of ceil(m / blockDim) + 1 block row offsets of C.
 *  @param[out] bsrNnzb     One int, on the host or the device by pointer mode: nnzb, the number of blocks.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; blockDim is below 1; dirA
 *                                          is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general; the stream is being
 *                                          captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m,
                                                        int n, const hipsparseMatDescr_t descrA, const int *csrRowPtrA,
                                                        const int *csrColIndA, int blockDim,
                                                        const hipsparseMatDescr_t descrC, int *bsrRowPtrC,
                                                        int *bsrNnzb);

/** Writes the offsets of the GEBSR form of a CSR matrix, and counts the blocks that hold an entry. The source has
 *  nnz entries, and its rows must be sorted. Blocks, and cannot be captured.
 *  @param[in]  handle         The handle.
 *  @param[in]  dir            The order of the values inside a block.
 *  @param[in]  m              The number of rows of the source.
 *  @param[in]  n              The number of columns of the source.
 *  @param[in]  csr_descr      The source's index base. The matrix type must be general.
 *  @param[in]  csrRowPtr      Device array of m + 1 row offsets.
 *  @param[in]  csrColInd      Device array of nnz column indices.
 *  @param[in]  bsr_descr      The result's index base. The matrix type must be general.
 *  @param[out] bsrRowPtr      Device array of ceil(m / rowBlockDim) + 1 block row offsets.
 *  @param[in]  rowBlockDim    The number of rows of a block.
 *  @param[in]  colBlockDim    The number of columns of a block.
 *  @param[out] bsrNnzDevhost  One int, on the host or the device by pointer mode: nnzb, the number of blocks.
 *  @param[in]  pbuffer        Device buffer, which is never used. May be null only if m or n is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; a block dimension is
 *                                          below 1; dir is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of csr_descr or bsr_descr is not general; the stream is
 *                                          being captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m,
                                                          int n, const hipsparseMatDescr_t csr_descr,
                                                          const int *csrRowPtr, const int *csrColInd,
                                                          const hipsparseMatDescr_t bsr_descr, int *bsrRowPtr,
                                                          int rowBlockDim, int colBlockDim, int *bsrNnzDevhost,
                                                          void *pbuffer);

/** Writes the offsets of C, which has the elements of the GEBSR matrix A in blocks of another shape, and counts C's
 *  blocks. The block columns must rise within each block row of A. Blocks, and cannot be captured.
 *  @param[in]  handle              The handle.
 *  @param[in]  dirA                The order of the values inside a block, in both matrices.
 *  @param[in]  mb                  The number of block rows of A.
 *  @param[in]  nb                  The number of block columns of A.
 *  @param[in]  nnzb                The number of stored blocks of A.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  bsrRowPtrA          Device array of mb + 1 block row offsets of A.
 *  @param[in]  bsrColIndA          Device array of nnzb block column indices of A.
 *  @param[in]  rowBlockDimA        The number of rows of a block of A.
 *  @param[in]  colBlockDimA        The number of columns of a block of A.
 *  @param[in]  descrC              C's index base. The matrix type must be general.
 *  @param[out] bsrRowPtrC          Device array of ceil(mb * rowBlockDimA / rowBlockDimC) + 1 block row offsets of
 *                                  C.
 *  @param[in]  rowBlockDimC        The number of rows of a block of C.
 *  @param[in]  colBlockDimC        The number of columns of a block of C.
 *  @param[out] nnzTotalDevHostPtr  One int, on the host or the device by pointer mode: nnzbC, the number of blocks
 *                                  of C.
 *  @param[in]  buffer              Device buffer, which is never used. May be null only if nnzb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nb or nnzb is negative; a block dimension
 *                                          is below 1; dirA is unknown; the count does not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general; the stream is being
 *                                          captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXgebsr2gebsrNnz(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA, const hipsparseMatDescr_t descrC,
    int *bsrRowPtrC, int rowBlockDimC, int colBlockDimC, int *nnzTotalDevHostPtr, void *buffer);

/** @name hipsparse?csr2bsr
 *  @{ */
/** Writes the columns and values of the BSR form C of a sorted CSR matrix A of nnz entries, given the offsets and
 *  the count nnzb from hipsparseXcsr2bsrNnz(). Elements without an entry are zero, also past the edge of the matrix.
 *  Duplicates are added. Blocks, and cannot be captured.
 *  @param[in]  handle      The handle.
 *  @param[in]  dirA        The order of the values inside a block.
 *  @param[in]  m           The number of rows of A.
 *  @param[in]  n           The number of columns of A.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  csrValA     Device array of nnz values of A.
 *  @param[in]  csrRowPtrA  Device array of m + 1 row offsets of A.
 *  @param[in]  csrColIndA  Device array of nnz column indices of A.
 *  @param[in]  blockDim    The number of rows, and of columns, of a block.
 *  @param[in]  descrC      C's index base. The matrix type must be general.
 *  @param[out] bsrValC     Device array of nnzb * blockDim^2 values of C.
 *  @param[in]  bsrRowPtrC  Device array of ceil(m / blockDim) + 1 block row offsets of C.
 *  @param[out] bsrColIndC  Device array of nnzb block column indices of C.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; blockDim is below 1; dirA
 *                                          is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general; the stream is being
 *                                          captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const float *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, float *bsrValC, int *bsrRowPtrC,
                                                     int *bsrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const double *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, double *bsrValC, int *bsrRowPtrC,
                                                     int *bsrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, hipComplex *bsrValC,
                                                     int *bsrRowPtrC, int *bsrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2bsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                                     const hipsparseMatDescr_t descrA, const hipDoubleComplex *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, hipDoubleComplex *bsrValC,
                                                     int *bsrRowPtrC, int *bsrColIndC);
/** @} */

/** @name hipsparse?csr2gebsr
 *  @{ */
/** Writes the columns and values of the GEBSR form of a sorted CSR matrix of nnz entries, given the offsets and the
 *  count nnzb from hipsparseXcsr2gebsrNnz(). Elements without an entry are zero, also past the edge of the matrix.
 *  Duplicates are added. Blocks, and cannot be captured.
 *  @param[in]  handle       The handle.
 *  @param[in]  dir          The order of the values inside a block.
 *  @param[in]  m            The number of rows of the source.
 *  @param[in]  n            The number of columns of the source.
 *  @param[in]  csr_descr    The source's index base. The matrix type must be general.
 *  @param[in]  csrVal       Device array of nnz values.
 *  @param[in]  csrRowPtr    Device array of m + 1 row offsets.
 *  @param[in]  csrColInd    Device array of nnz column indices.
 *  @param[in]  bsr_descr    The result's index base. The matrix type must be general.
 *  @param[out] bsrVal       Device array of nnzb * rowBlockDim * colBlockDim values.
 *  @param[in]  bsrRowPtr    Device array of ceil(m / rowBlockDim) + 1 block row offsets.
 *  @param[out] bsrColInd    Device array of nnzb block column indices.
 *  @param[in]  rowBlockDim  The number of rows of a block.
 *  @param[in]  colBlockDim  The number of columns of a block.
 *  @param[in]  pbuffer      Device buffer, which is never used. May be null only if m or n is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; a block dimension is
 *                                          below 1; dir is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of csr_descr or bsr_descr is not general; the stream is
 *                                          being captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                       const hipsparseMatDescr_t csr_descr, const float *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd,
                                                       const hipsparseMatDescr_t bsr_descr, float *bsrVal,
                                                       int *bsrRowPtr, int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                       void *pbuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                       const hipsparseMatDescr_t csr_descr, const double *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd,
                                                       const hipsparseMatDescr_t bsr_descr, double *bsrVal,
                                                       int *bsrRowPtr, int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                       void *pbuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                       const hipsparseMatDescr_t csr_descr, const hipComplex *csrVal,
                                                       const int *csrRowPtr, const int *csrColInd,
                                                       const hipsparseMatDescr_t bsr_descr, hipComplex *bsrVal,
                                                       int *bsrRowPtr, int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                       void *pbuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                                       const hipsparseMatDescr_t csr_descr,
                                                       const hipDoubleComplex *csrVal, const int *csrRowPtr,
                                                       const int *csrColInd, const hipsparseMatDescr_t bsr_descr,
                                                       hipDoubleComplex *bsrVal, int *bsrRowPtr, int *bsrColInd,
                                                       int rowBlockDim, int colBlockDim, void *pbuffer);
/** @} */

/** @name hipsparse?gebsr2gebsr
 *  @{ */
/** Writes all arrays of C, which has the elements of the sorted GEBSR matrix A in blocks of another shape, and zeros
 *  where A has none. hipsparseXgebsr2gebsrNnz() gives its count nnzbC. Blocks, and cannot be captured.
 *  @param[in]  handle        The handle.
 *  @param[in]  dirA          The order of the values inside a block, in both matrices.
 *  @param[in]  mb            The number of block rows of A.
 *  @param[in]  nb            The number of block columns of A.
 *  @param[in]  nnzb          The number of stored blocks of A.
 *  @param[in]  descrA        A's index base. The matrix type must be general.
 *  @param[in]  bsrValA       Device array of nnzb * rowBlockDimA * colBlockDimA values of A.
 *  @param[in]  bsrRowPtrA    Device array of mb + 1 block row offsets of A.
 *  @param[in]  bsrColIndA    Device array of nnzb block column indices of A.
 *  @param[in]  rowBlockDimA  The number of rows of a block of A.
 *  @param[in]  colBlockDimA  The number of columns of a block of A.
 *  @param[in]  descrC        C's index base. The matrix type must be general.
 *  @param[out] bsrValC       Device array of nnzbC * rowBlockDimC * colBlockDimC values of C.
 *  @param[out] bsrRowPtrC    Device array of ceil(mb * rowBlockDimA / rowBlockDimC) + 1 block row offsets of C.
 *  @param[out] bsrColIndC    Device array of nnzbC block column indices of C.
 *  @param[in]  rowBlockDimC  The number of rows of a block of C.
 *  @param[in]  colBlockDimC  The number of columns of a block of C.
 *  @param[in]  buffer        Device buffer, which is never used. May be null only if nnzb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nb or nnzb is negative; a block dimension
 *                                          is below 1; dirA is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general; the stream is being
 *                                          captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                         int nb, int nnzb, const hipsparseMatDescr_t descrA,
                                                         const float *bsrValA, const int *bsrRowPtrA,
                                                         const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                                         const hipsparseMatDescr_t descrC, float *bsrValC,
                                                         int *bsrRowPtrC, int *bsrColIndC, int rowBlockDimC,
                                                         int colBlockDimC, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                         int nb, int nnzb, const hipsparseMatDescr_t descrA,
                                                         const double *bsrValA, const int *bsrRowPtrA,
                                                         const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                                         const hipsparseMatDescr_t descrC, double *bsrValC,
                                                         int *bsrRowPtrC, int *bsrColIndC, int rowBlockDimC,
                                                         int colBlockDimC, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                         int nb, int nnzb, const hipsparseMatDescr_t descrA,
                                                         const hipComplex *bsrValA, const int *bsrRowPtrA,
                                                         const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                                         const hipsparseMatDescr_t descrC, hipComplex *bsrValC,
                                                         int *bsrRowPtrC, int *bsrColIndC, int rowBlockDimC,
                                                         int colBlockDimC, void *buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2gebsr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                         int nb, int nnzb, const hipsparseMatDescr_t descrA,
                                                         const hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                         const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                                         const hipsparseMatDescr_t descrC, hipDoubleComplex *bsrValC,
                                                         int *bsrRowPtrC, int *bsrColIndC, int rowBlockDimC,
                                                         int colBlockDimC, void *buffer);
/** @} */

/** @name hipsparse?csr2gebsr_bufferSize
 *  @{ */
/** Gives the size of the buffer for converting a CSR matrix of nnz entries to GEBSR. It is a few bytes, since the
 *  conversion allocates what it needs. Blocks only if csrVal or csrColInd is null.
 *  @param[in]  handle              The handle.
 *  @param[in]  dir                 The order of the values inside a block.
 *  @param[in]  m                   The number of rows of the source.
 *  @param[in]  n                   The number of columns of the source.
 *  @param[in]  csr_descr           The source's index base. The matrix type must be general.
 *  @param[in]  csrVal              Device array of nnz values.
 *  @param[in]  csrRowPtr           Device array of m + 1 row offsets.
 *  @param[in]  csrColInd           Device array of nnz column indices.
 *  @param[in]  rowBlockDim         The number of rows of a block.
 *  @param[in]  colBlockDim         The number of columns of a block.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or n is negative; a block dimension is
 *                                          below 1; dir is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of csr_descr is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                                  int m, int n, const hipsparseMatDescr_t csr_descr,
                                                                  const float *csrVal, const int *csrRowPtr,
                                                                  const int *csrColInd, int rowBlockDim,
                                                                  int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                                  int m, int n, const hipsparseMatDescr_t csr_descr,
                                                                  const double *csrVal, const int *csrRowPtr,
                                                                  const int *csrColInd, int rowBlockDim,
                                                                  int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                                  int m, int n, const hipsparseMatDescr_t csr_descr,
                                                                  const hipComplex *csrVal, const int *csrRowPtr,
                                                                  const int *csrColInd, int rowBlockDim,
                                                                  int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t dir,
                                                                  int m, int n, const hipsparseMatDescr_t csr_descr,
                                                                  const hipDoubleComplex *csrVal, const int *csrRowPtr,
                                                                  const int *csrColInd, int rowBlockDim,
                                                                  int colBlockDim, size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?gebsr2gebsr_bufferSize
 *  @{ */
/** Gives the size of the buffer for converting GEBSR to blocks of another shape. It is a few bytes, since the
 *  conversion allocates what it needs. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  dirA                The order of the values inside a block, in both matrices.
 *  @param[in]  mb                  The number of block rows of A.
 *  @param[in]  nb                  The number of block columns of A.
 *  @param[in]  nnzb                The number of stored blocks of A.
 *  @param[in]  descrA              A's index base. The matrix type must be general.
 *  @param[in]  bsrValA             Device array of nnzb * rowBlockDimA * colBlockDimA values of A.
 *  @param[in]  bsrRowPtrA          Device array of mb + 1 block row offsets of A.
 *  @param[in]  bsrColIndA          Device array of nnzb block column indices of A.
 *  @param[in]  rowBlockDimA        The number of rows of a block of A.
 *  @param[in]  colBlockDimA        The number of columns of a block of A.
 *  @param[in]  rowBlockDimC        The number of rows of a block of C.
 *  @param[in]  colBlockDimC        The number of columns of a block of C.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nb or nnzb is negative; a block dimension
 *                                          is below 1; dirA is unknown.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2gebsr_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const float *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
    int rowBlockDimC, int colBlockDimC, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2gebsr_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const double *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
    int rowBlockDimC, int colBlockDimC, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2gebsr_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const hipComplex *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
    int rowBlockDimC, int colBlockDimC, int *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2gebsr_bufferSize(
    hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb, const hipsparseMatDescr_t descrA,
    const hipDoubleComplex *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
    int rowBlockDimC, int colBlockDimC, int *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?gebsr2gebsc_bufferSize
 *  @{ */
/** Gives the size of the buffer for hipsparseSgebsr2gebsc() and its like. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  mb                  The number of block rows.
 *  @param[in]  nb                  The number of block columns.
 *  @param[in]  nnzb                The number of stored blocks.
 *  @param[in]  bsrVal              Device array of nnzb * rowBlockDim * colBlockDim values.
 *  @param[in]  bsrRowPtr           Device array of mb + 1 block row offsets.
 *  @param[in]  bsrColInd           Device array of nnzb block column indices.
 *  @param[in]  rowBlockDim         The number of rows of a block.
 *  @param[in]  colBlockDim         The number of columns of a block.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nb or nnzb is negative; a block dimension
 *                                          is below 1. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                                    const float *bsrVal, const int *bsrRowPtr,
                                                                    const int *bsrColInd, int rowBlockDim,
                                                                    int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                                    const double *bsrVal, const int *bsrRowPtr,
                                                                    const int *bsrColInd, int rowBlockDim,
                                                                    int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                                    const hipComplex *bsrVal, const int *bsrRowPtr,
                                                                    const int *bsrColInd, int rowBlockDim,
                                                                    int colBlockDim, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                                    const hipDoubleComplex *bsrVal,
                                                                    const int *bsrRowPtr, const int *bsrColInd,
                                                                    int rowBlockDim, int colBlockDim,
                                                                    size_t *pBufferSizeInBytes);
/** @} */

/** @name hipsparse?bsr2csr
 *  @{ */
/** Makes an entry of the CSR matrix C of every element of the nnzb blocks of the BSR matrix A. Can be captured. It
 *  blocks only if C has more elements than an int can count, to see whether its entries fit. During a capture it
 *  cannot, and a C that does not fit gets -1 for every offset, and no entries.
 *  @param[in]  handle      The handle.
 *  @param[in]  dirA        The order of the values inside a block.
 *  @param[in]  mb          The number of block rows of A.
 *  @param[in]  nb          The number of block columns of A.
 *  @param[in]  descrA      A's index base. The matrix type must be general.
 *  @param[in]  bsrValA     Device array of nnzb * blockDim^2 values of A.
 *  @param[in]  bsrRowPtrA  Device array of mb + 1 block row offsets of A.
 *  @param[in]  bsrColIndA  Device array of nnzb block column indices of A.
 *  @param[in]  blockDim    The number of rows, and of columns, of a block.
 *  @param[in]  descrC      C's index base. The matrix type must be general.
 *  @param[out] csrValC     Device array of nnzb * blockDim^2 values of C.
 *  @param[out] csrRowPtrC  Device array of mb * blockDim + 1 row offsets of C.
 *  @param[out] csrColIndC  Device array of nnzb * blockDim^2 column indices of C.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nb is negative; blockDim is below 1;
 *                                          dirA is unknown; C's rows, columns or entries do not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nb, const hipsparseMatDescr_t descrA, const float *bsrValA,
                                                     const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, float *csrValC, int *csrRowPtrC,
                                                     int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nb, const hipsparseMatDescr_t descrA, const double *bsrValA,
                                                     const int *bsrRowPtrA, const int *bsrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, double *csrValC, int *csrRowPtrC,
                                                     int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nb, const hipsparseMatDescr_t descrA,
                                                     const hipComplex *bsrValA, const int *bsrRowPtrA,
                                                     const int *bsrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, hipComplex *csrValC,
                                                     int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZbsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                     int nb, const hipsparseMatDescr_t descrA,
                                                     const hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                     const int *bsrColIndA, int blockDim,
                                                     const hipsparseMatDescr_t descrC, hipDoubleComplex *csrValC,
                                                     int *csrRowPtrC, int *csrColIndC);
/** @} */

/** @name hipsparse?gebsr2csr
 *  @{ */
/** Makes an entry of the CSR matrix C of every element of the nnzb blocks of the GEBSR matrix A. Can be captured. It
 *  blocks only if C has more elements than an int can count, to see whether its entries fit. During a capture it
 *  cannot, and a C that does not fit gets -1 for every offset, and no entries.
 *  @param[in]  handle       The handle.
 *  @param[in]  dirA         The order of the values inside a block.
 *  @param[in]  mb           The number of block rows of A.
 *  @param[in]  nb           The number of block columns of A.
 *  @param[in]  descrA       A's index base. The matrix type must be general.
 *  @param[in]  bsrValA      Device array of nnzb * rowBlockDim * colBlockDim values of A.
 *  @param[in]  bsrRowPtrA   Device array of mb + 1 block row offsets of A.
 *  @param[in]  bsrColIndA   Device array of nnzb block column indices of A.
 *  @param[in]  rowBlockDim  The number of rows of a block.
 *  @param[in]  colBlockDim  The number of columns of a block.
 *  @param[in]  descrC       C's index base. The matrix type must be general.
 *  @param[out] csrValC      Device array of nnzb * rowBlockDim * colBlockDim values of C.
 *  @param[out] csrRowPtrC   Device array of mb * rowBlockDim + 1 row offsets of C.
 *  @param[out] csrColIndC   Device array of nnzb * rowBlockDim * colBlockDim column indices of C.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb or nb is negative; a block dimension is
 *                                          below 1; dirA is unknown; C's rows, columns or entries do not fit an int.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA or descrC is not general. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                       int nb, const hipsparseMatDescr_t descrA, const float *bsrValA,
                                                       const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDim,
                                                       int colBlockDim, const hipsparseMatDescr_t descrC,
                                                       float *csrValC, int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                       int nb, const hipsparseMatDescr_t descrA, const double *bsrValA,
                                                       const int *bsrRowPtrA, const int *bsrColIndA, int rowBlockDim,
                                                       int colBlockDim, const hipsparseMatDescr_t descrC,
                                                       double *csrValC, int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                       int nb, const hipsparseMatDescr_t descrA,
                                                       const hipComplex *bsrValA, const int *bsrRowPtrA,
                                                       const int *bsrColIndA, int rowBlockDim, int colBlockDim,
                                                       const hipsparseMatDescr_t descrC, hipComplex *csrValC,
                                                       int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2csr(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb,
                                                       int nb, const hipsparseMatDescr_t descrA,
                                                       const hipDoubleComplex *bsrValA, const int *bsrRowPtrA,
                                                       const int *bsrColIndA, int rowBlockDim, int colBlockDim,
                                                       const hipsparseMatDescr_t descrC, hipDoubleComplex *csrValC,
                                                       int *csrRowPtrC, int *csrColIndC);
/** @} */

/** @name hipsparse?gebsr2gebsc
 *  @{ */
/** Converts GEBSR to GEBSC: orders the blocks by column, and copies each as it is. Read in the other direction, the
 *  result is the GEBSR form of the transpose. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]  handle       The handle.
 *  @param[in]  mb           The number of block rows.
 *  @param[in]  nb           The number of block columns.
 *  @param[in]  nnzb         The number of stored blocks.
 *  @param[in]  bsrVal       Device array of nnzb * rowBlockDim * colBlockDim values.
 *  @param[in]  bsrRowPtr    Device array of mb + 1 block row offsets.
 *  @param[in]  bsrColInd    Device array of nnzb block column indices.
 *  @param[in]  rowBlockDim  The number of rows of a block.
 *  @param[in]  colBlockDim  The number of columns of a block.
 *  @param[out] bscVal       Device array of nnzb * rowBlockDim * colBlockDim values.
 *  @param[out] bscRowInd    Device array of nnzb block row indices.
 *  @param[out] bscColPtr    Device array of nb + 1 block column offsets.
 *  @param[in]  copyValues   With HIPSPARSE_ACTION_SYMBOLIC the values are not used, and their arrays may be null.
 *  @param[in]  idxBase      The index base of both matrices.
 *  @param[out] temp_buffer  Device buffer of the size that hipsparseSgebsr2gebsc_bufferSize() or its like gave. May
 *                           be null if nnzb is 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; mb, nb or nnzb is negative; a block dimension
 *                                          is below 1; copyValues or idxBase is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                         const float *bsrVal, const int *bsrRowPtr,
                                                         const int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                         float *bscVal, int *bscRowInd, int *bscColPtr,
                                                         hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                         void *temp_buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                         const double *bsrVal, const int *bsrRowPtr,
                                                         const int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                         double *bscVal, int *bscRowInd, int *bscColPtr,
                                                         hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                         void *temp_buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                         const hipComplex *bsrVal, const int *bsrRowPtr,
                                                         const int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                         hipComplex *bscVal, int *bscRowInd, int *bscColPtr,
                                                         hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                         void *temp_buffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgebsr2gebsc(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                         const hipDoubleComplex *bsrVal, const int *bsrRowPtr,
                                                         const int *bsrColInd, int rowBlockDim, int colBlockDim,
                                                         hipDoubleComplex *bscVal, int *bscRowInd, int *bscColPtr,
                                                         hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                         void *temp_buffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
