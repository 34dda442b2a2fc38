/** @file
 *  The descriptors of the generic calls. Each borrows its arrays, which are on the device and may be null if empty.
 *
 *  Each function does what its counterpart in rocsparse-auxiliary.h does. A null pointer, a size out of range or an
 *  unknown enumerator gives INVALID_VALUE, and a failed allocation ALLOC_FAILED. */
#ifndef HIPSPARSE_GENERIC_AUXILIARY_H
#define HIPSPARSE_GENERIC_AUXILIARY_H

#include "hipsparse-export.h"
#include "hipsparse-generic-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Describes a vector of length `size` with nnz <= size stored entries. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateSpVec(hipsparseSpVecDescr_t *spVecDescr, int64_t size, int64_t nnz,
                                                        void *indices, void *values, hipsparseIndexType_t idxType,
                                                        hipsparseIndexBase_t idxBase, hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstSpVec(hipsparseConstSpVecDescr_t *spVecDescr, int64_t size,
                                                             int64_t nnz, const void *indices, const void *values,
                                                             hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase,
                                                             hipDataType valueType);

/** Releases the descriptor, and not its arrays. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t spVecDescr);

/** Reads back what describes a sparse vector. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVecGet(hipsparseSpVecDescr_t spVecDescr, int64_t *size, int64_t *nnz,
                                                     void **indices, void **values, hipsparseIndexType_t *idxType,
                                                     hipsparseIndexBase_t *idxBase, hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstSpVecGet(hipsparseConstSpVecDescr_t spVecDescr, int64_t *size,
                                                          int64_t *nnz, const void **indices, const void **values,
                                                          hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                                          hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t spVecDescr,
                                                              hipsparseIndexBase_t *idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t spVecDescr, void **values);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t spVecDescr,
                                                                const void **values);

/** Points a sparse vector at other values. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t spVecDescr, void *values);

/** Describes a COO matrix, sorted by row. The AoS form has (row, column) pairs in one array. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                                      int64_t nnz, void *cooRowInd, void *cooColInd, void *cooValues,
                                                      hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase,
                                                      hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows,
                                                           int64_t cols, int64_t nnz, const void *cooRowInd,
                                                           const void *cooColInd, const void *cooValues,
                                                           hipsparseIndexType_t cooIdxType,
                                                           hipsparseIndexBase_t idxBase, hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                                         int64_t nnz, void *cooInd, void *cooValues,
                                                         hipsparseIndexType_t cooIdxType, hipsparseIndexBase_t idxBase,
                                                         hipDataType valueType);

/** Describes a CSR matrix. When nnz is 0 even the offsets may be null, as for a result that is yet to be counted. */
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

/** Describes a CSC matrix. */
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

/** Describes a Blocked ELL matrix in cuSPARSE's layout, which is not rocSPARSE's. The values are one row-major array of
 *  rows by ellCols, and the indices go by block row. Index -1 marks padding. */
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

/** Releases the descriptor and its analyses, and not its arrays. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t spMatDescr);

/** Reads back what describes a sparse matrix. A matrix of another format gives INVALID_VALUE. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                                   int64_t *nnz, void **cooRowInd, void **cooColInd, void **cooValues,
                                                   hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                                   hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows,
                                                        int64_t *cols, int64_t *nnz, const void **cooRowInd,
                                                        const void **cooColInd, const void **cooValues,
                                                        hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                                        hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCooAoSGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                                      int64_t *nnz, void **cooInd, void **cooValues,
                                                      hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase,
                                                      hipDataType *valueType);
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

/** Points a sparse matrix of the named format at other arrays, and discards its analyses. Those of triangular solves
 *  stay if the index arrays are the same. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t spMatDescr, void *csrRowOffsets,
                                                           void *csrColInd, void *csrValues);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t spMatDescr, void *cscColOffsets,
                                                           void *cscRowInd, void *cscValues);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t spMatDescr, void *cooRowInd,
                                                           void *cooColInd, void *cooValues);

/** The sizes, format, index base and values of a sparse matrix. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows,
                                                         int64_t *cols, int64_t *nnz);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t spMatDescr,
                                                           hipsparseFormat_t *format);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t spMatDescr,
                                                              hipsparseIndexBase_t *idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t spMatDescr, void **values);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t spMatDescr,
                                                                const void **values);

/** Points a sparse matrix at other values. Its analyses stay valid. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t spMatDescr, void *values);

/** The number of matrices in the batch: at least 1, which is the default. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t spMatDescr,
                                                                 int *batchCount);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount);

/** Sets the number of matrices and the distances between their arrays, in elements. A stride of 0 shares the array. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount,
                                                               int64_t batchStride);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount,
                                                               int64_t offsetsBatchStride,
                                                               int64_t columnsValuesBatchStride);

/** Reads or sets an attribute. dataSize must be the size of the attribute's enumeration. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t spMatDescr,
                                                              hipsparseSpMatAttribute_t attribute, void *data,
                                                              size_t dataSize);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t spMatDescr,
                                                              hipsparseSpMatAttribute_t attribute, const void *data,
                                                              size_t dataSize);

/** Describes a dense vector. In the nvidia build the values may be null until a call computes with them. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *dnVecDescr, int64_t size, void *values,
                                                        hipDataType valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *dnVecDescr, int64_t size,
                                                             const void *values, hipDataType valueType);

/** Releases the descriptor, and not its array. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t dnVecDescr);

/** Reads back what describes a dense vector. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnVecGet(hipsparseDnVecDescr_t dnVecDescr, int64_t *size, void **values,
                                                     hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstDnVecGet(hipsparseConstDnVecDescr_t dnVecDescr, int64_t *size,
                                                          const void **values, hipDataType *valueType);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t dnVecDescr, void **values);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t dnVecDescr,
                                                                const void **values);

/** Points a dense vector at other values. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t dnVecDescr, void *values);

/** Describes a dense matrix. ld is at least rows in column order, and at least cols in row order. In the nvidia build
 *  the values may be null until a call computes with them. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *dnMatDescr, int64_t rows, int64_t cols,
                                                        int64_t ld, void *values, hipDataType valueType,
                                                        hipsparseOrder_t order);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *dnMatDescr, int64_t rows,
                                                             int64_t cols, int64_t ld, const void *values,
                                                             hipDataType valueType, hipsparseOrder_t order);

/** Releases the descriptor, and not its array. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t dnMatDescr);

/** Reads back what describes a dense matrix. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatGet(hipsparseDnMatDescr_t dnMatDescr, int64_t *rows, int64_t *cols,
                                                     int64_t *ld, void **values, hipDataType *valueType,
                                                     hipsparseOrder_t *order);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstDnMatGet(hipsparseConstDnMatDescr_t dnMatDescr, int64_t *rows,
                                                          int64_t *cols, int64_t *ld, const void **values,
                                                          hipDataType *valueType, hipsparseOrder_t *order);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t dnMatDescr, void **values);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t dnMatDescr,
                                                                const void **values);

/** Points a dense matrix at other values. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t dnMatDescr, void *values);

/** The number of matrices, at least 1, and the distance between them in elements. Matrices must not overlap, but an
 *  input may have a stride of 0. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t dnMatDescr, int *batchCount,
                                                                 int64_t *batchStride);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t dnMatDescr, int batchCount,
                                                                 int64_t batchStride);

#ifdef __cplusplus
}
#endif

#endif
