/** @file
 *  The descriptors of the generic calls.
 *
 *  A descriptor borrows its arrays, which are on the device and may be null if empty. It never copies or frees them.
 *  The const forms describe arrays that no call will write. A value type is HIP_R_32F, HIP_R_64F, HIP_C_32F,
 *  HIP_C_64F, HIP_R_16F, HIP_R_16BF, HIP_R_8I or HIP_R_32I. Any other counts as unknown.
 *
 *  Unless it says otherwise, a function here touches no device memory, does not block, and may be called during a
 *  capture. Its results go to host memory in either pointer mode. */
#ifndef HIPSPARSE_GENERIC_AUXILIARY_H
#define HIPSPARSE_GENERIC_AUXILIARY_H

#include "hipsparse-export.h"
#include "hipsparse-generic-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_objects
 *  @{ */

/** @name hipsparseCreateSpVec, hipsparseCreateConstSpVec
 *  @{ */
/** Describes a sparse vector.
 *  @param[out] spVecDescr  The new descriptor.
 *  @param[in]  size        The length of the vector.
 *  @param[in]  nnz         The number of stored entries, at most size.
 *  @param[in]  indices     Device array of nnz indices.
 *  @param[in]  values      Device array of nnz values.
 *  @param[in]  idxType     The type of the indices.
 *  @param[in]  idxBase     The index base.
 *  @param[in]  valueType   The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; size or nnz is negative; idxType, idxBase or
 *                                          valueType is unknown; nnz exceeds size.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t *spVecDescr, int64_t size, int64_t nnz,
                                                        void *indices, void *values, hipsparseIndexType_t idxType,
                                                        hipsparseIndexBase_t idxBase, hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t *spVecDescr, int64_t size,
                                                             int64_t nnz, const void *indices, const void *values,
                                                             hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase,
                                                             hipDataType valueType);
/** @} */

/** Releases a sparse vector's descriptor, and not its arrays.
 *  @param[in] spVecDescr  The descriptor.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spVecDescr is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t spVecDescr);

/** @name hipsparseSpVecGet, hipsparseConstSpVecGet
 *  @{ */
/** Reads back what describes a sparse vector.
 *  @param[in]  spVecDescr  The descriptor.
 *  @param[out] size        The length of the vector.
 *  @param[out] nnz         The number of stored entries.
 *  @param[out] indices     The address of the device array of nnz indices.
 *  @param[out] values      The address of the device array of nnz values.
 *  @param[out] idxType     The type of the indices.
 *  @param[out] idxBase     The index base.
 *  @param[out] valueType   The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t spVecDescr, int64_t *size, int64_t *nnz,
                                                     void **indices, void **values, hipsparseIndexType_t *idxType,
                                                     hipsparseIndexBase_t *idxBase, hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t spVecDescr, int64_t *size,
                                                          int64_t *nnz, const void **indices, const void **values,
                                                          hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                                          hipDataType *valueType);
/** @} */

/** Gives a sparse vector's index base.
 *  @param[in]  spVecDescr  The descriptor.
 *  @param[out] idxBase     The index base.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t spVecDescr,
                                                              hipsparseIndexBase_t *idxBase);

/** @name hipsparseSpVecGetValues, hipsparseConstSpVecGetValues
 *  @{ */
/** Gives the address of a sparse vector's values.
 *  @param[in]  spVecDescr  The descriptor.
 *  @param[out] values      Their address on the device.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t spVecDescr, void **values);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t spVecDescr,
                                                                const void **values);
/** @} */

/** Points a sparse vector at other values.
 *  @param[in,out] spVecDescr  The descriptor.
 *  @param[in]     values      Device array of a value for each stored entry.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spVecDescr is null, or values is null though there are some. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t spVecDescr, void *values);

/** @name hipsparseCreateCoo, hipsparseCreateConstCoo
 *  @{ */
/** Describes a COO matrix. Its entries are sorted by row, unless a call says that it takes any order.
 *  @param[out] spMatDescr  The new descriptor.
 *  @param[in]  rows        The number of rows.
 *  @param[in]  cols        The number of columns.
 *  @param[in]  nnz         The number of stored entries, at most rows * cols.
 *  @param[in]  cooRowInd   Device array of nnz row indices.
 *  @param[in]  cooColInd   Device array of nnz column indices.
 *  @param[in]  cooValues   Device array of nnz values.
 *  @param[in]  cooIdxType  The type of the indices.
 *  @param[in]  idxBase     The index base.
 *  @param[in]  valueType   The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; rows, cols or nnz is negative; cooIdxType,
 *                                          idxBase or valueType is unknown; nnz exceeds rows * cols.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                                      int64_t nnz, void *cooRowInd, void *cooColInd, void *cooValues,
                                                      hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase,
                                                      hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows,
                                                           int64_t cols, int64_t nnz, const void *cooRowInd,
                                                           const void *cooColInd, const void *cooValues,
                                                           hipsparseIndexType_t cooIdxType,
                                                           hipsparseIndexBase_t idxBase, hipDataType valueType);
/** @} */

/** Describes a COO matrix whose rows and columns share one array. Its entries are sorted by row, unless a call says
 *  that it takes any order.
 *  @param[out] spMatDescr  The new descriptor.
 *  @param[in]  rows        The number of rows.
 *  @param[in]  cols        The number of columns.
 *  @param[in]  nnz         The number of stored entries, at most rows * cols.
 *  @param[in]  cooInd      Device array of 2 * nnz indices: a (row, column) pair for each entry.
 *  @param[in]  cooValues   Device array of nnz values.
 *  @param[in]  cooIdxType  The type of the indices.
 *  @param[in]  idxBase     The index base.
 *  @param[in]  valueType   The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; rows, cols or nnz is negative; cooIdxType,
 *                                          idxBase or valueType is unknown; nnz exceeds rows * cols.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                                         int64_t nnz, void *cooInd, void *cooValues,
                                                         hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase,
                                                         hipDataType valueType);

/** @name hipsparseCreateCsr, hipsparseCreateConstCsr
 *  @{ */
/** Describes a CSR matrix.
 *  @param[out] spMatDescr         The new descriptor.
 *  @param[in]  rows               The number of rows.
 *  @param[in]  cols               The number of columns.
 *  @param[in]  nnz                The number of stored entries, at most rows * cols.
 *  @param[in]  csrRowOffsets      Device array of rows + 1 offsets. May be null if nnz is 0, as for a result that is
 *                                 yet to be counted.
 *  @param[in]  csrColInd          Device array of nnz column indices.
 *  @param[in]  csrValues          Device array of nnz values.
 *  @param[in]  csrRowOffsetsType  The type of the offsets.
 *  @param[in]  csrColIndType      The type of the column indices.
 *  @param[in]  idxBase            The index base.
 *  @param[in]  valueType          The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; rows, cols or nnz is negative;
 *                                          csrRowOffsetsType, csrColIndType, idxBase or valueType is unknown; nnz
 *                                          exceeds rows * cols.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                                      int64_t nnz, void *csrRowOffsets, void *csrColInd,
                                                      void *csrValues, hipsparseIndexType_t csrRowOffsetsType,
                                                      hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase,
                                                      hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows,
                                                           int64_t cols, int64_t nnz, const void *csrRowOffsets,
                                                           const void *csrColInd, const void *csrValues,
                                                           hipsparseIndexType_t csrRowOffsetsType,
                                                           hipsparseIndexType_t csrColIndType,
                                                           hipsparseIndexBase_t idxBase, hipDataType valueType);
/** @} */

/** @name hipsparseCreateCsc, hipsparseCreateConstCsc
 *  @{ */
/** Describes a CSC matrix.
 *  @param[out] spMatDescr         The new descriptor.
 *  @param[in]  rows               The number of rows.
 *  @param[in]  cols               The number of columns.
 *  @param[in]  nnz                The number of stored entries, at most rows * cols.
 *  @param[in]  cscColOffsets      Device array of cols + 1 offsets. May be null if cols is 0.
 *  @param[in]  cscRowInd          Device array of nnz row indices.
 *  @param[in]  cscValues          Device array of nnz values.
 *  @param[in]  cscColOffsetsType  The type of the offsets.
 *  @param[in]  cscRowIndType      The type of the row indices.
 *  @param[in]  idxBase            The index base.
 *  @param[in]  valueType          The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; rows, cols or nnz is negative;
 *                                          cscColOffsetsType, cscRowIndType, idxBase or valueType is unknown; nnz
 *                                          exceeds rows * cols.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                                      int64_t nnz, void *cscColOffsets, void *cscRowInd,
                                                      void *cscValues, hipsparseIndexType_t cscColOffsetsType,
                                                      hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase,
                                                      hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows,
                                                           int64_t cols, int64_t nnz, const void *cscColOffsets,
                                                           const void *cscRowInd, const void *cscValues,
                                                           hipsparseIndexType_t cscColOffsetsType,
                                                           hipsparseIndexType_t cscRowIndType,
                                                           hipsparseIndexBase_t idxBase, hipDataType valueType);
/** @} */

/** @name hipsparseCreateBlockedEll, hipsparseCreateConstBlockedEll
 *  @{ */
/** Describes a Blocked ELL matrix, in which every block row stores the same number of square blocks. In every build the
 *  layout is that of cuSPARSE and ROCm 10: the values are one row-major array of rows by ellCols, and the indices go by
 *  block row. Index -1 or base - 1 marks padding. hipsparseSpMM() takes such a matrix, and
 *  hipsparseDenseToSparse_convert() makes one.
 *  @param[out] spMatDescr    The new descriptor.
 *  @param[in]  rows          The number of rows.
 *  @param[in]  cols          The number of columns.
 *  @param[in]  ellBlockSize  The number of rows, and of columns, of a block.
 *  @param[in]  ellCols       The values that each row stores, at most cols. hipsparseSpMM() needs a multiple of
 *                            ellBlockSize.
 *  @param[in]  ellColInd     Device array of ellCols / ellBlockSize block column indices for each block row, one
 *                            block row after another.
 *  @param[in]  ellValue      Device array of rows * ellCols values.
 *  @param[in]  ellIdxType    The type of the indices.
 *  @param[in]  idxBase       The index base.
 *  @param[in]  valueType     The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; rows, cols or ellCols is negative;
 *                                          ellBlockSize is below 1; ellIdxType, idxBase or valueType is unknown;
 *                                          ellCols exceeds cols.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBlockedEll(hipsparseSpMatDescr_t *spMatDescr, int64_t rows,
                                                             int64_t cols, int64_t ellBlockSize, int64_t ellCols,
                                                             void *ellColInd, void *ellValue,
                                                             hipsparseIndexType_t ellIdxType,
                                                             hipsparseIndexBase_t idxBase, hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstBlockedEll(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows,
                                                                  int64_t cols, int64_t ellBlockSize, int64_t ellCols,
                                                                  const void *ellColInd, const void *ellValue,
                                                                  hipsparseIndexType_t ellIdxType,
                                                                  hipsparseIndexBase_t idxBase, hipDataType valueType);
/** @} */

/** @name hipsparseCreateBsr
 *  @{ */
/** Describes a BSR matrix: CSR whose entries are square blocks. hipsparseSpMV() and hipsparseSpMM() take it. Its sizes
 *  count blocks, also in hipsparseSpMatGetSize(), and hipsparseCsrGet() and hipsparseCsrSetPointers() serve its arrays.
 *  @param[out] spMatDescr     The new descriptor.
 *  @param[in]  mb             The number of block rows.
 *  @param[in]  nb             The number of block columns.
 *  @param[in]  nnzb           The number of stored blocks, at most mb * nb.
 *  @param[in]  rowBlockDim    The number of rows of a block.
 *  @param[in]  colBlockDim    The same number.
 *  @param[in]  bsrRowPtr      Device array of mb + 1 offsets.
 *  @param[in]  bsrColInd      Device array of nnzb block column indices.
 *  @param[in]  bsrValues      Device array of nnzb contiguous blocks.
 *  @param[in]  bsrRowPtrType  The type of the offsets.
 *  @param[in]  bsrColIndType  The type of the indices.
 *  @param[in]  idxBase        The index base.
 *  @param[in]  valueType      The type of the values.
 *  @param[in]  order          The order of the values inside a block.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; a size is out of range; the blocks are not
 *                                          square; an enumerator is unknown.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateBsr(hipsparseSpMatDescr_t *spMatDescr, int64_t mb, int64_t nb,
                                                      int64_t nnzb, int64_t rowBlockDim, int64_t colBlockDim,
                                                      void *bsrRowPtr, void *bsrColInd, void *bsrValues,
                                                      hipsparseIndexType_t bsrRowPtrType,
                                                      hipsparseIndexType_t bsrColIndType, hipsparseIndexBase_t idxBase,
                                                      hipDataType valueType, hipsparseOrder_t order);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseCreateConstBsr(hipsparseConstSpMatDescr_t *spMatDescr, int64_t mb, int64_t nb, int64_t nnzb,
                        int64_t rowBlockDim, int64_t colBlockDim, const void *bsrRowPtr, const void *bsrColInd,
                        const void *bsrValues, hipsparseIndexType_t bsrRowPtrType, hipsparseIndexType_t bsrColIndType,
                        hipsparseIndexBase_t idxBase, hipDataType valueType, hipsparseOrder_t order);
/** @} */

/** @name hipsparseCreateSlicedEll
 *  @{ */
/** Describes a Sliced ELL matrix, for hipsparseSpMV(). Each slice of rows has its own width and starts at its offset,
 *  with slot j of its row i at j * sliceSize + i. A short last slice is padded to the full number of rows.
 *  @param[out] spMatDescr            The new descriptor.
 *  @param[in]  rows                  The number of rows.
 *  @param[in]  cols                  The number of columns.
 *  @param[in]  nnz                   The number of entries without the padding, at most rows * cols.
 *  @param[in]  sellValuesSize        The number of slots, padding included: at least nnz.
 *  @param[in]  sliceSize             The number of rows of a slice.
 *  @param[in]  sellSliceOffsets      Device array of ceil(rows / sliceSize) + 1 offsets.
 *  @param[in]  sellColInd            Device array of sellValuesSize column indices. Padding is -1.
 *  @param[in]  sellValues            Device array of sellValuesSize values.
 *  @param[in]  sellSliceOffsetsType  The type of the offsets.
 *  @param[in]  sellColIndType        The type of the indices.
 *  @param[in]  idxBase               The index base.
 *  @param[in]  valueType             The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; a size is out of range; an enumerator is
 *                                          unknown.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateSlicedEll(hipsparseSpMatDescr_t *spMatDescr, int64_t rows,
                                                            int64_t cols, int64_t nnz, int64_t sellValuesSize,
                                                            int64_t sliceSize, void *sellSliceOffsets, void *sellColInd,
                                                            void *sellValues, hipsparseIndexType_t sellSliceOffsetsType,
                                                            hipsparseIndexType_t sellColIndType,
                                                            hipsparseIndexBase_t idxBase, hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstSlicedEll(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows,
                                                                 int64_t cols, int64_t nnz, int64_t sellValuesSize,
                                                                 int64_t sliceSize, const void *sellSliceOffsets,
                                                                 const void *sellColInd, const void *sellValues,
                                                                 hipsparseIndexType_t sellSliceOffsetsType,
                                                                 hipsparseIndexType_t sellColIndType,
                                                                 hipsparseIndexBase_t idxBase, hipDataType valueType);
/** @} */

/** Releases a sparse matrix's descriptor and its analyses, and not its arrays. Waits for the device if it holds an
 *  analysis.
 *  @param[in] spMatDescr  The descriptor.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spMatDescr is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t spMatDescr);

/** @name hipsparseCooGet, hipsparseConstCooGet
 *  @{ */
/** Reads back what describes a COO matrix.
 *  @param[in]  spMatDescr  The descriptor.
 *  @param[out] rows        The number of rows.
 *  @param[out] cols        The number of columns.
 *  @param[out] nnz         The number of stored entries.
 *  @param[out] cooRowInd   The address of the device array of nnz row indices.
 *  @param[out] cooColInd   The address of the device array of nnz column indices.
 *  @param[out] cooValues   The address of the device array of nnz values.
 *  @param[out] idxType     The type of the indices.
 *  @param[out] idxBase     The index base.
 *  @param[out] valueType   The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null; the matrix is not COO. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                                   int64_t *nnz, void **cooRowInd, void **cooColInd, void **cooValues,
                                                   hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                                   hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows,
                                                        int64_t *cols, int64_t *nnz, const void **cooRowInd,
                                                        const void **cooColInd, const void **cooValues,
                                                        hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                                        hipDataType *valueType);
/** @} */

/** Reads back what describes a COO AoS matrix.
 *  @param[in]  spMatDescr  The descriptor.
 *  @param[out] rows        The number of rows.
 *  @param[out] cols        The number of columns.
 *  @param[out] nnz         The number of stored entries.
 *  @param[out] cooInd      The address of the device array of 2 * nnz indices: a (row, column) pair for each entry.
 *  @param[out] cooValues   The address of the device array of nnz values.
 *  @param[out] idxType     The type of the indices.
 *  @param[out] idxBase     The index base.
 *  @param[out] valueType   The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null; the matrix is not COO AoS. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCooAoSGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                                      int64_t *nnz, void **cooInd, void **cooValues,
                                                      hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                                      hipDataType *valueType);

/** @name hipsparseCsrGet, hipsparseConstCsrGet
 *  @{ */
/** Reads back what describes a CSR matrix.
 *  @param[in]  spMatDescr         The descriptor.
 *  @param[out] rows               The number of rows.
 *  @param[out] cols               The number of columns.
 *  @param[out] nnz                The number of stored entries.
 *  @param[out] csrRowOffsets      The address of the device array of rows + 1 offsets.
 *  @param[out] csrColInd          The address of the device array of nnz column indices.
 *  @param[out] csrValues          The address of the device array of nnz values.
 *  @param[out] csrRowOffsetsType  The type of the offsets.
 *  @param[out] csrColIndType      The type of the column indices.
 *  @param[out] idxBase            The index base.
 *  @param[out] valueType          The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null; the matrix is not CSR. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                                   int64_t *nnz, void **csrRowOffsets, void **csrColInd,
                                                   void **csrValues, hipsparseIndexType_t *csrRowOffsetsType,
                                                   hipsparseIndexType_t *csrColIndType, hipsparseIndexBase_t *idxBase,
                                                   hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows,
                                                        int64_t *cols, int64_t *nnz, const void **csrRowOffsets,
                                                        const void **csrColInd, const void **csrValues,
                                                        hipsparseIndexType_t *csrRowOffsetsType,
                                                        hipsparseIndexType_t *csrColIndType,
                                                        hipsparseIndexBase_t *idxBase, hipDataType *valueType);
/** @} */

/** @name hipsparseCscGet, hipsparseConstCscGet
 *  @{ */
/** Reads back what describes a CSC matrix.
 *  @param[in]  spMatDescr         The descriptor.
 *  @param[out] rows               The number of rows.
 *  @param[out] cols               The number of columns.
 *  @param[out] nnz                The number of stored entries.
 *  @param[out] cscColOffsets      The address of the device array of cols + 1 offsets.
 *  @param[out] cscRowInd          The address of the device array of nnz row indices.
 *  @param[out] cscValues          The address of the device array of nnz values.
 *  @param[out] cscColOffsetsType  The type of the offsets.
 *  @param[out] cscRowIndType      The type of the row indices.
 *  @param[out] idxBase            The index base.
 *  @param[out] valueType          The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null; the matrix is not CSC. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                                   int64_t *nnz, void **cscColOffsets, void **cscRowInd,
                                                   void **cscValues, hipsparseIndexType_t *cscColOffsetsType,
                                                   hipsparseIndexType_t *cscRowIndType, hipsparseIndexBase_t *idxBase,
                                                   hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows,
                                                        int64_t *cols, int64_t *nnz, const void **cscColOffsets,
                                                        const void **cscRowInd, const void **cscValues,
                                                        hipsparseIndexType_t *cscColOffsetsType,
                                                        hipsparseIndexType_t *cscRowIndType,
                                                        hipsparseIndexBase_t *idxBase, hipDataType *valueType);
/** @} */

/** @name hipsparseBlockedEllGet, hipsparseConstBlockedEllGet
 *  @{ */
/** Reads back what describes a Blocked ELL matrix.
 *  @param[in]  spMatDescr    The descriptor.
 *  @param[out] rows          The number of rows.
 *  @param[out] cols          The number of columns.
 *  @param[out] ellBlockSize  The number of rows, and of columns, of a block.
 *  @param[out] ellCols       The values that each row stores.
 *  @param[out] ellColInd     The address of the device array of ellCols / ellBlockSize block column indices for each
 *                            block row, one block row after another.
 *  @param[out] ellValue      The address of the device array of rows * ellCols values.
 *  @param[out] ellIdxType    The type of the indices.
 *  @param[out] idxBase       The index base.
 *  @param[out] valueType     The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null; the matrix is not Blocked ELL. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseBlockedEllGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows,
                                                          int64_t *cols, int64_t *ellBlockSize, int64_t *ellCols,
                                                          void **ellColInd, void **ellValue,
                                                          hipsparseIndexType_t *ellIdxType,
                                                          hipsparseIndexBase_t *idxBase, hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstBlockedEllGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows,
                                                               int64_t *cols, int64_t *ellBlockSize, int64_t *ellCols,
                                                               const void **ellColInd, const void **ellValue,
                                                               hipsparseIndexType_t *ellIdxType,
                                                               hipsparseIndexBase_t *idxBase, hipDataType *valueType);
/** @} */

/** Points a CSR matrix at other arrays. Its sizes, which hipsparseSpMatGetSize() gives, stay. Its analyses are
 *  discarded, which may wait for the device, but those of triangular solves stay if the index arrays are the same.
 *  @param[in,out] spMatDescr     The descriptor.
 *  @param[in]     csrRowOffsets  Device array of rows + 1 offsets. May be null if rows is 0.
 *  @param[in]     csrColInd      Device array of nnz column indices.
 *  @param[in]     csrValues      Device array of nnz values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; the matrix is not CSR. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t spMatDescr, void *csrRowOffsets,
                                                           void *csrColInd, void *csrValues);

/** Points a CSC matrix at other arrays. Its sizes, which hipsparseSpMatGetSize() gives, stay. Its analyses are
 *  discarded, which may wait for the device, but those of triangular solves stay if the index arrays are the same.
 *  @param[in,out] spMatDescr     The descriptor.
 *  @param[in]     cscColOffsets  Device array of cols + 1 offsets. May be null if cols is 0.
 *  @param[in]     cscRowInd      Device array of nnz row indices.
 *  @param[in]     cscValues      Device array of nnz values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; the matrix is not CSC. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t spMatDescr, void *cscColOffsets,
                                                           void *cscRowInd, void *cscValues);

/** Points a COO matrix at other arrays. Its sizes, which hipsparseSpMatGetSize() gives, stay. Its analyses are
 *  discarded, which may wait for the device, but those of triangular solves stay if the index arrays are the same.
 *  @param[in,out] spMatDescr  The descriptor.
 *  @param[in]     cooRowInd   Device array of nnz row indices.
 *  @param[in]     cooColInd   Device array of nnz column indices.
 *  @param[in]     cooValues   Device array of nnz values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; the matrix is not COO. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t spMatDescr, void *cooRowInd,
                                                           void *cooColInd, void *cooValues);

/** Points a Blocked ELL matrix at other arrays. Its sizes, which hipsparseBlockedEllGet() gives, stay.
 *  @param[in,out] spMatDescr  The descriptor.
 *  @param[in]     ellColInd   Device array of ellCols / ellBlockSize indices for each block row.
 *  @param[in]     ellValue    Device array of rows * ellCols values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; the matrix is not Blocked ELL. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseBlockedEllSetPointers(hipsparseSpMatDescr_t spMatDescr, void *ellColInd,
                                                                  void *ellValue);

/** Gives a sparse matrix's sizes. This is how a caller learns the count of a result.
 *  @param[in]  spMatDescr  The descriptor.
 *  @param[out] rows        The number of rows.
 *  @param[out] cols        The number of columns.
 *  @param[out] nnz         The number of stored entries. For Blocked ELL that is rows * ellCols, padding included.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows,
                                                         int64_t *cols, int64_t *nnz);

/** Gives a sparse matrix's format.
 *  @param[in]  spMatDescr  The descriptor.
 *  @param[out] format      The format.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t spMatDescr,
                                                           hipsparseFormat_t *format);

/** Gives a sparse matrix's index base.
 *  @param[in]  spMatDescr  The descriptor.
 *  @param[out] idxBase     The index base.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t spMatDescr,
                                                              hipsparseIndexBase_t *idxBase);

/** @name hipsparseSpMatGetValues, hipsparseConstSpMatGetValues
 *  @{ */
/** Gives the address of a sparse matrix's values.
 *  @param[in]  spMatDescr  The descriptor.
 *  @param[out] values      Their address on the device.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t spMatDescr, void **values);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t spMatDescr,
                                                                const void **values);
/** @} */

/** Points a sparse matrix at other values. Its analyses stay valid.
 *  @param[in,out] spMatDescr  The descriptor.
 *  @param[in]     values      Device array of a value for each stored entry.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spMatDescr is null, or values is null though there are some. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t spMatDescr, void *values);

/** Gives the number of matrices in a sparse batch.
 *  @param[in]  spMatDescr  The descriptor.
 *  @param[out] batchCount  The number of matrices, which starts as 1.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t spMatDescr,
                                                                 int *batchCount);

/** Sets the number of matrices in a sparse batch, and leaves the strides, which start as 0.
 *  @param[in,out] spMatDescr  The descriptor.
 *  @param[in]     batchCount  The number of matrices.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spMatDescr is null; batchCount is below 1. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount);

/** Makes a COO descriptor stand for a batch of matrices. They have the same sizes and number of entries. Strides
 *  count elements, and a stride of 0 shares the array.
 *  @param[in,out] spMatDescr   The descriptor.
 *  @param[in]     batchCount   The number of matrices.
 *  @param[in]     batchStride  The distance from one matrix's indices and values to the next's.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spMatDescr is null; batchCount is below 1; batchStride is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount,
                                                               int64_t batchStride);

/** Makes a CSR descriptor stand for a batch of matrices. They have the same sizes and number of entries. Strides
 *  count elements, and a stride of 0 shares the array.
 *  @param[in,out] spMatDescr                The descriptor.
 *  @param[in]     batchCount                The number of matrices.
 *  @param[in]     offsetsBatchStride        The distance from one matrix's offsets to the next's.
 *  @param[in]     columnsValuesBatchStride  The same for the columns and the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spMatDescr is null; batchCount is below 1; a stride is negative. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount,
                                                               int64_t offsetsBatchStride,
                                                               int64_t columnsValuesBatchStride);

/** Reads a sparse matrix's fill mode or diagonal type.
 *  @param[in]  spMatDescr  The descriptor.
 *  @param[in]  attribute   The attribute.
 *  @param[out] data        On the host: a hipsparseFillMode_t or a hipsparseDiagType_t, as the attribute says.
 *  @param[in]  dataSize    The size of that enumeration, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spMatDescr or data is null; attribute is unknown; dataSize is wrong. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t spMatDescr,
                                                              hipsparseSpMatAttribute_t attribute, void *data,
                                                              size_t dataSize);

/** Sets a sparse matrix's fill mode or diagonal type. They start as lower and non-unit, and only triangular solves
 *  read them.
 *  @param[in,out] spMatDescr  The descriptor.
 *  @param[in]     attribute   The attribute.
 *  @param[in]     data        On the host: a hipsparseFillMode_t or a hipsparseDiagType_t, as the attribute says.
 *  @param[in]     dataSize    The size of that enumeration, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  spMatDescr or data is null; attribute is unknown; dataSize is wrong; data
 *                                          holds an unknown enumerator. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t spMatDescr,
                                                              hipsparseSpMatAttribute_t attribute, const void *data,
                                                              size_t dataSize);

/** @name hipsparseCreateDnVec, hipsparseCreateConstDnVec
 *  @{ */
/** Describes a dense vector.
 *  @param[out] dnVecDescr  The new descriptor.
 *  @param[in]  size        The length of the vector.
 *  @param[in]  values      Device array of size values. In the nvidia build it may be null until a call computes
 *                          with it.
 *  @param[in]  valueType   The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; size is negative; valueType is unknown.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *dnVecDescr, int64_t size, void *values,
                                                        hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *dnVecDescr, int64_t size,
                                                             const void *values, hipDataType valueType);
/** @} */

/** Releases a dense vector's descriptor, and not its array.
 *  @param[in] dnVecDescr  The descriptor.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  dnVecDescr is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t dnVecDescr);

/** @name hipsparseDnVecGet, hipsparseConstDnVecGet
 *  @{ */
/** Reads back what describes a dense vector.
 *  @param[in]  dnVecDescr  The descriptor.
 *  @param[out] size        The length of the vector.
 *  @param[out] values      The address of the device array of size values.
 *  @param[out] valueType   The type of the values.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t dnVecDescr, int64_t *size, void **values,
                                                     hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t dnVecDescr, int64_t *size,
                                                          const void **values, hipDataType *valueType);
/** @} */

/** @name hipsparseDnVecGetValues, hipsparseConstDnVecGetValues
 *  @{ */
/** Gives the address of a dense vector's values.
 *  @param[in]  dnVecDescr  The descriptor.
 *  @param[out] values      Their address on the device.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t dnVecDescr, void **values);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t dnVecDescr,
                                                                const void **values);
/** @} */

/** Points a dense vector at other values.
 *  @param[in,out] dnVecDescr  The descriptor.
 *  @param[in]     values      Device array of as many values as the vector's length.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  dnVecDescr is null, or values is null though there are some. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t dnVecDescr, void *values);

/** @name hipsparseCreateDnMat, hipsparseCreateConstDnMat
 *  @{ */
/** Describes a dense matrix.
 *  @param[out] dnMatDescr  The new descriptor.
 *  @param[in]  rows        The number of rows.
 *  @param[in]  cols        The number of columns.
 *  @param[in]  ld          The leading dimension, at least rows in column order and cols in row order.
 *  @param[in]  values      Device array of ld * cols values in column order, or ld * rows in row order. In the
 *                          nvidia build it may be null until a call computes with it.
 *  @param[in]  valueType   The type of the values.
 *  @param[in]  order       Whether columns or rows are contiguous.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; rows or cols is negative; valueType or order
 *                                          is unknown; ld is too small.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *dnMatDescr, int64_t rows, int64_t cols,
                                                        int64_t ld, void *values, hipDataType valueType,
                                                        hipsparseOrder_t order);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *dnMatDescr, int64_t rows,
                                                             int64_t cols, int64_t ld, const void *values,
                                                             hipDataType valueType, hipsparseOrder_t order);
/** @} */

/** Releases a dense matrix's descriptor, and not its array.
 *  @param[in] dnMatDescr  The descriptor.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  dnMatDescr is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t dnMatDescr);

/** @name hipsparseDnMatGet, hipsparseConstDnMatGet
 *  @{ */
/** Reads back what describes a dense matrix.
 *  @param[in]  dnMatDescr  The descriptor.
 *  @param[out] rows        The number of rows.
 *  @param[out] cols        The number of columns.
 *  @param[out] ld          The leading dimension.
 *  @param[out] values      The address of the device array of ld * cols values in column order, or ld * rows in row
 *                          order.
 *  @param[out] valueType   The type of the values.
 *  @param[out] order       Whether columns or rows are contiguous.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t dnMatDescr, int64_t *rows, int64_t *cols,
                                                     int64_t *ld, void **values, hipDataType *valueType,
                                                     hipsparseOrder_t *order);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t dnMatDescr, int64_t *rows,
                                                          int64_t *cols, int64_t *ld, const void **values,
                                                          hipDataType *valueType, hipsparseOrder_t *order);
/** @} */

/** @name hipsparseDnMatGetValues, hipsparseConstDnMatGetValues
 *  @{ */
/** Gives the address of a dense matrix's values.
 *  @param[in]  dnMatDescr  The descriptor.
 *  @param[out] values      Their address on the device.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t dnMatDescr, void **values);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t dnMatDescr,
                                                                const void **values);
/** @} */

/** Points a dense matrix at other values.
 *  @param[in,out] dnMatDescr  The descriptor.
 *  @param[in]     values      Device array of values in the descriptor's layout.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  dnMatDescr is null, or values is null though there are some. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t dnMatDescr, void *values);

/** Gives the number of matrices in a dense batch, and the distance between them.
 *  @param[in]  dnMatDescr   The descriptor.
 *  @param[out] batchCount   The number of matrices, which starts as 1.
 *  @param[out] batchStride  The distance in elements, which starts as 0.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  An argument is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t dnMatDescr, int *batchCount,
                                                                 int64_t *batchStride);

/** Makes a dense descriptor stand for a batch of matrices. They must not overlap, but an input may have a stride of
 *  0, so that all members share one matrix.
 *  @param[in,out] dnMatDescr   The descriptor.
 *  @param[in]     batchCount   The number of matrices.
 *  @param[in]     batchStride  The distance between matrices, in elements. With more than one matrix it is 0, or at
 *                              least ld * cols in column order and ld * rows in row order.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  dnMatDescr is null; batchCount is below 1; batchStride is negative or too
 *                                          small. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t dnMatDescr, int batchCount,
                                                                 int64_t batchStride);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
