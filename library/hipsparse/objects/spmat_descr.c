// The descriptor of sparse matrices.
#include "hipsparse/support/entry.h"
#include "rocsparse/support/for_hipsparse.h"
#include "rocsparse/support/unlisted.h"

#define CREATE_COO(name, forward, Descr, Void)                                                                         \
    hipsparseStatus_t name(Descr *spMatDescr, int64_t rows, int64_t cols, int64_t nnz, Void *cooRowInd,                \
                           Void *cooColInd, Void *cooValues, hipsparseIndexType_t cooIdxType,                          \
                           hipsparseIndexBase_t idxBase, hipDataType valueType) {                                      \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, cooRowInd, cooColInd, cooValues, cooIdxType, idxBase,          \
                           valueType);                                                                                 \
        return LC_FORWARD(forward, (void *)spMatDescr, rows, cols, nnz, cooRowInd, cooColInd, cooValues,               \
                          lc_roc_indextype(cooIdxType), lc_roc_base(idxBase), lc_roc_datatype(valueType));             \
    }
CREATE_COO(hipsparseCreateCoo, rocsparse_create_coo_descr, hipsparseSpMatDescr_t, void)
CREATE_COO(hipsparseCreateConstCoo, rocsparse_create_const_coo_descr, hipsparseConstSpMatDescr_t, const void)

hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols, int64_t nnz,
                                        void *cooInd, void *cooValues, hipsparseIndexType_t cooIdxType,
                                        hipsparseIndexBase_t idxBase, hipDataType valueType) {
    LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, cooInd, cooValues, cooIdxType, idxBase, valueType);
    return LC_FORWARD(rocsparse_create_coo_aos_descr, (rocsparse_spmat_descr *)spMatDescr, rows, cols, nnz, cooInd,
                      cooValues, lc_roc_indextype(cooIdxType), lc_roc_base(idxBase), lc_roc_datatype(valueType));
}

#define CREATE_CSR(name, forward, Descr, Void)                                                                         \
    hipsparseStatus_t name(Descr *spMatDescr, int64_t rows, int64_t cols, int64_t nnz, Void *csrRowOffsets,            \
                           Void *csrColInd, Void *csrValues, hipsparseIndexType_t csrRowOffsetsType,                   \
                           hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase, hipDataType valueType) {  \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, csrRowOffsets, csrColInd, csrValues, csrRowOffsetsType,        \
                           csrColIndType, idxBase, valueType);                                                         \
        return LC_FORWARD(forward, (void *)spMatDescr, rows, cols, nnz, (void *)csrRowOffsets, (void *)csrColInd,      \
                          (void *)csrValues, lc_roc_indextype(csrRowOffsetsType), lc_roc_indextype(csrColIndType),     \
                          lc_roc_base(idxBase), lc_roc_datatype(valueType));                                           \
    }
CREATE_CSR(hipsparseCreateCsr, rocsparse_create_csr_descr_SWDEV_453599, hipsparseSpMatDescr_t, void)
CREATE_CSR(hipsparseCreateConstCsr, rocsparse_create_csr_descr_SWDEV_453599, hipsparseConstSpMatDescr_t, const void)

#define CREATE_CSC(name, forward, Descr, Void)                                                                         \
    hipsparseStatus_t name(Descr *spMatDescr, int64_t rows, int64_t cols, int64_t nnz, Void *cscColOffsets,            \
                           Void *cscRowInd, Void *cscValues, hipsparseIndexType_t cscColOffsetsType,                   \
                           hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase, hipDataType valueType) {  \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, cscColOffsets, cscRowInd, cscValues, cscColOffsetsType,        \
                           cscRowIndType, idxBase, valueType);                                                         \
        return LC_FORWARD(forward, (void *)spMatDescr, rows, cols, nnz, (void *)cscColOffsets, (void *)cscRowInd,      \
                          (void *)cscValues, lc_roc_indextype(cscColOffsetsType), lc_roc_indextype(cscRowIndType),     \
                          lc_roc_base(idxBase), lc_roc_datatype(valueType));                                           \
    }
CREATE_CSC(hipsparseCreateCsc, rocsparse_create_csc_descr, hipsparseSpMatDescr_t, void)
CREATE_CSC(hipsparseCreateConstCsc, rocsparse_create_const_csc_descr, hipsparseConstSpMatDescr_t, const void)

static hipsparseStatus_t create_blocked_ell(rocsparse_spmat_descr *spMatDescr, int64_t rows, int64_t cols,
                                            int64_t ellBlockSize, int64_t ellCols, const void *ellColInd,
                                            const void *ellValue, hipsparseIndexType_t ellIdxType,
                                            hipsparseIndexBase_t idxBase, hipDataType valueType) {
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_create_bell_descr, spMatDescr, rows, cols, rocsparse_direction_row,
                                  ellBlockSize, ellCols, (void *)ellColInd, (void *)ellValue,
                                  lc_roc_indextype(ellIdxType), lc_roc_base(idxBase), lc_roc_datatype(valueType)));
    lacuna_internal_lay_out_by_rows(*spMatDescr);
    return HIPSPARSE_STATUS_SUCCESS;
}

#define CREATE_BLOCKED_ELL(name, Descr, Void)                                                                          \
    hipsparseStatus_t name(Descr *spMatDescr, int64_t rows, int64_t cols, int64_t ellBlockSize, int64_t ellCols,       \
                           Void *ellColInd, Void *ellValue, hipsparseIndexType_t ellIdxType,                           \
                           hipsparseIndexBase_t idxBase, hipDataType valueType) {                                      \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, ellBlockSize, ellCols, ellColInd, ellValue, ellIdxType, idxBase,    \
                           valueType);                                                                                 \
        return create_blocked_ell((void *)spMatDescr, rows, cols, ellBlockSize, ellCols, ellColInd, ellValue,          \
                                  ellIdxType, idxBase, valueType);                                                     \
    }
CREATE_BLOCKED_ELL(hipsparseCreateBlockedEll, hipsparseSpMatDescr_t, void)
CREATE_BLOCKED_ELL(hipsparseCreateConstBlockedEll, hipsparseConstSpMatDescr_t, const void)

static hipsparseStatus_t create_bsr(rocsparse_spmat_descr *spMatDescr, int64_t mb, int64_t nb, int64_t nnzb,
                                    int64_t rowBlockDim, int64_t colBlockDim, const void *bsrRowPtr,
                                    const void *bsrColInd, const void *bsrValues, hipsparseIndexType_t bsrRowPtrType,
                                    hipsparseIndexType_t bsrColIndType, hipsparseIndexBase_t idxBase,
                                    hipDataType valueType, hipsparseOrder_t order) {
    LC_CHECK_BLOCK(rowBlockDim, colBlockDim);
    LC_CHECK(colBlockDim, colBlockDim == rowBlockDim, rocsparse_status_invalid_value,
             "is %lld, but blocks must be square and have %lld rows", (long long)colBlockDim, (long long)rowBlockDim);
    return LC_FORWARD(rocsparse_create_bsr_descr, spMatDescr, mb, nb, nnzb, lc_roc_block_direction(order), rowBlockDim,
                      (void *)bsrRowPtr, (void *)bsrColInd, (void *)bsrValues, lc_roc_indextype(bsrRowPtrType),
                      lc_roc_indextype(bsrColIndType), lc_roc_base(idxBase), lc_roc_datatype(valueType));
}

#define CREATE_BSR(name, Descr, Void)                                                                                  \
    hipsparseStatus_t name(Descr *spMatDescr, int64_t mb, int64_t nb, int64_t nnzb, int64_t rowBlockDim,               \
                           int64_t colBlockDim, Void *bsrRowPtr, Void *bsrColInd, Void *bsrValues,                     \
                           hipsparseIndexType_t bsrRowPtrType, hipsparseIndexType_t bsrColIndType,                     \
                           hipsparseIndexBase_t idxBase, hipDataType valueType, hipsparseOrder_t order) {              \
        LC_ENTER_HIPSPARSE(spMatDescr, mb, nb, nnzb, rowBlockDim, colBlockDim, bsrRowPtr, bsrColInd, bsrValues,        \
                           bsrRowPtrType, bsrColIndType, idxBase, valueType, order);                                   \
        return create_bsr((void *)spMatDescr, mb, nb, nnzb, rowBlockDim, colBlockDim, bsrRowPtr, bsrColInd, bsrValues, \
                          bsrRowPtrType, bsrColIndType, idxBase, valueType, order);                                    \
    }
CREATE_BSR(hipsparseCreateBsr, hipsparseSpMatDescr_t, void)
CREATE_BSR(hipsparseCreateConstBsr, hipsparseConstSpMatDescr_t, const void)

#define CREATE_SLICED_ELL(name, Descr, Void)                                                                           \
    hipsparseStatus_t name(Descr *spMatDescr, int64_t rows, int64_t cols, int64_t nnz, int64_t sellValuesSize,         \
                           int64_t sliceSize, Void *sellSliceOffsets, Void *sellColInd, Void *sellValues,              \
                           hipsparseIndexType_t sellSliceOffsetsType, hipsparseIndexType_t sellColIndType,             \
                           hipsparseIndexBase_t idxBase, hipDataType valueType) {                                      \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, sellValuesSize, sliceSize, sellSliceOffsets, sellColInd,       \
                           sellValues, sellSliceOffsetsType, sellColIndType, idxBase, valueType);                      \
        return LC_FORWARD(rocsparse_create_sell_descr, (void *)spMatDescr, rows, cols, nnz, sliceSize, sellValuesSize, \
                          (void *)sellSliceOffsets, (void *)sellColInd, (void *)sellValues,                            \
                          lc_roc_indextype(sellSliceOffsetsType), lc_roc_indextype(sellColIndType),                    \
                          lc_roc_base(idxBase), lc_roc_datatype(valueType));                                           \
    }
CREATE_SLICED_ELL(hipsparseCreateSlicedEll, hipsparseSpMatDescr_t, void)
CREATE_SLICED_ELL(hipsparseCreateConstSlicedEll, hipsparseConstSpMatDescr_t, const void)

hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t spMatDescr) {
    LC_ENTER_HIPSPARSE(spMatDescr);
    return LC_FORWARD(rocsparse_destroy_spmat_descr, lc_roc_spmat(spMatDescr));
}

static hipsparseStatus_t coo_get(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                 const void **cooRowInd, const void **cooColInd, const void **cooValues,
                                 hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_CHECK_POINTER(idxType);
    LC_CHECK_POINTER(idxBase);
    LC_CHECK_POINTER(valueType);
    lc_roc_types types;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_const_coo_get, lc_roc_spmat(spMatDescr), rows, cols, nnz, cooRowInd,
                                  cooColInd, cooValues, &types.indices, &types.base, &types.values));
    return lc_hip_give_types(types, idxType, idxBase, valueType);
}

#define COO_GET(name, Descr, Void)                                                                                     \
    hipsparseStatus_t name(Descr spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz, Void **cooRowInd,             \
                           Void **cooColInd, Void **cooValues, hipsparseIndexType_t *idxType,                          \
                           hipsparseIndexBase_t *idxBase, hipDataType *valueType) {                                    \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, cooRowInd, cooColInd, cooValues, idxType, idxBase, valueType); \
        return coo_get(spMatDescr, rows, cols, nnz, (const void **)cooRowInd, (const void **)cooColInd,                \
                       (const void **)cooValues, idxType, idxBase, valueType);                                         \
    }
COO_GET(hipsparseCooGet, hipsparseSpMatDescr_t, void)
COO_GET(hipsparseConstCooGet, hipsparseConstSpMatDescr_t, const void)

hipsparseStatus_t hipsparseCooAoSGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                     void **cooInd, void **cooValues, hipsparseIndexType_t *idxType,
                                     hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, cooInd, cooValues, idxType, idxBase, valueType);
    LC_CHECK_POINTER(idxType);
    LC_CHECK_POINTER(idxBase);
    LC_CHECK_POINTER(valueType);
    lc_roc_types types;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_coo_aos_get, lc_roc_spmat(spMatDescr), rows, cols, nnz, cooInd, cooValues,
                                  &types.indices, &types.base, &types.values));
    return lc_hip_give_types(types, idxType, idxBase, valueType);
}

static hipsparseStatus_t csr_get(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                 const void **csrRowOffsets, const void **csrColInd, const void **csrValues,
                                 hipsparseIndexType_t *csrRowOffsetsType, hipsparseIndexType_t *csrColIndType,
                                 hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_CHECK_POINTER(csrRowOffsetsType);
    LC_CHECK_POINTER(csrColIndType);
    LC_CHECK_POINTER(idxBase);
    LC_CHECK_POINTER(valueType);
    lc_roc_types types;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_const_csr_get, lc_roc_spmat(spMatDescr), rows, cols, nnz, csrRowOffsets,
                                  csrColInd, csrValues, &types.offsets, &types.indices, &types.base, &types.values));
    *csrRowOffsetsType = lc_hip_indextype(types.offsets);
    return lc_hip_give_types(types, csrColIndType, idxBase, valueType);
}

#define CSR_GET(name, Descr, Void)                                                                                     \
    hipsparseStatus_t name(Descr spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz, Void **csrRowOffsets,         \
                           Void **csrColInd, Void **csrValues, hipsparseIndexType_t *csrRowOffsetsType,                \
                           hipsparseIndexType_t *csrColIndType, hipsparseIndexBase_t *idxBase,                         \
                           hipDataType *valueType) {                                                                   \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, csrRowOffsets, csrColInd, csrValues, csrRowOffsetsType,        \
                           csrColIndType, idxBase, valueType);                                                         \
        return csr_get(spMatDescr, rows, cols, nnz, (const void **)csrRowOffsets, (const void **)csrColInd,            \
                       (const void **)csrValues, csrRowOffsetsType, csrColIndType, idxBase, valueType);                \
    }
CSR_GET(hipsparseCsrGet, hipsparseSpMatDescr_t, void)
CSR_GET(hipsparseConstCsrGet, hipsparseConstSpMatDescr_t, const void)

static hipsparseStatus_t csc_get(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                 const void **cscColOffsets, const void **cscRowInd, const void **cscValues,
                                 hipsparseIndexType_t *cscColOffsetsType, hipsparseIndexType_t *cscRowIndType,
                                 hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_CHECK_POINTER(cscColOffsetsType);
    LC_CHECK_POINTER(cscRowIndType);
    LC_CHECK_POINTER(idxBase);
    LC_CHECK_POINTER(valueType);
    lc_roc_types types;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_const_csc_get, lc_roc_spmat(spMatDescr), rows, cols, nnz, cscColOffsets,
                                  cscRowInd, cscValues, &types.offsets, &types.indices, &types.base, &types.values));
    *cscColOffsetsType = lc_hip_indextype(types.offsets);
    return lc_hip_give_types(types, cscRowIndType, idxBase, valueType);
}

#define CSC_GET(name, Descr, Void)                                                                                     \
    hipsparseStatus_t name(Descr spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz, Void **cscColOffsets,         \
                           Void **cscRowInd, Void **cscValues, hipsparseIndexType_t *cscColOffsetsType,                \
                           hipsparseIndexType_t *cscRowIndType, hipsparseIndexBase_t *idxBase,                         \
                           hipDataType *valueType) {                                                                   \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz, cscColOffsets, cscRowInd, cscValues, cscColOffsetsType,        \
                           cscRowIndType, idxBase, valueType);                                                         \
        return csc_get(spMatDescr, rows, cols, nnz, (const void **)cscColOffsets, (const void **)cscRowInd,            \
                       (const void **)cscValues, cscColOffsetsType, cscRowIndType, idxBase, valueType);                \
    }
CSC_GET(hipsparseCscGet, hipsparseSpMatDescr_t, void)
CSC_GET(hipsparseConstCscGet, hipsparseConstSpMatDescr_t, const void)

static hipsparseStatus_t blocked_ell_get(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                         int64_t *ellBlockSize, int64_t *ellCols, const void **ellColInd,
                                         const void **ellValue, hipsparseIndexType_t *ellIdxType,
                                         hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    rocsparse_direction direction;
    LC_CHECK_POINTER(ellIdxType);
    LC_CHECK_POINTER(idxBase);
    LC_CHECK_POINTER(valueType);
    lc_roc_types types;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_const_bell_get, lc_roc_spmat(spMatDescr), rows, cols, &direction,
                                  ellBlockSize, ellCols, ellColInd, ellValue, &types.indices, &types.base,
                                  &types.values));
    return lc_hip_give_types(types, ellIdxType, idxBase, valueType);
}

#define BLOCKED_ELL_GET(name, Descr, Void)                                                                             \
    hipsparseStatus_t name(Descr spMatDescr, int64_t *rows, int64_t *cols, int64_t *ellBlockSize, int64_t *ellCols,    \
                           Void **ellColInd, Void **ellValue, hipsparseIndexType_t *ellIdxType,                        \
                           hipsparseIndexBase_t *idxBase, hipDataType *valueType) {                                    \
        LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, ellBlockSize, ellCols, ellColInd, ellValue, ellIdxType, idxBase,    \
                           valueType);                                                                                 \
        return blocked_ell_get(spMatDescr, rows, cols, ellBlockSize, ellCols, (const void **)ellColInd,                \
                               (const void **)ellValue, ellIdxType, idxBase, valueType);                               \
    }
BLOCKED_ELL_GET(hipsparseBlockedEllGet, hipsparseSpMatDescr_t, void)
BLOCKED_ELL_GET(hipsparseConstBlockedEllGet, hipsparseConstSpMatDescr_t, const void)

hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t spMatDescr, void *csrRowOffsets, void *csrColInd,
                                          void *csrValues) {
    LC_ENTER_HIPSPARSE(spMatDescr, csrRowOffsets, csrColInd, csrValues);
    return LC_FORWARD(rocsparse_csr_set_pointers, lc_roc_spmat(spMatDescr), csrRowOffsets, csrColInd, csrValues);
}

hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t spMatDescr, void *cscColOffsets, void *cscRowInd,
                                          void *cscValues) {
    LC_ENTER_HIPSPARSE(spMatDescr, cscColOffsets, cscRowInd, cscValues);
    return LC_FORWARD(rocsparse_csc_set_pointers, lc_roc_spmat(spMatDescr), cscColOffsets, cscRowInd, cscValues);
}

hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t spMatDescr, void *cooRowInd, void *cooColInd,
                                          void *cooValues) {
    LC_ENTER_HIPSPARSE(spMatDescr, cooRowInd, cooColInd, cooValues);
    return LC_FORWARD(rocsparse_coo_set_pointers, lc_roc_spmat(spMatDescr), cooRowInd, cooColInd, cooValues);
}

hipsparseStatus_t hipsparseBlockedEllSetPointers(hipsparseSpMatDescr_t spMatDescr, void *ellColInd, void *ellValue) {
    LC_ENTER_HIPSPARSE(spMatDescr, ellColInd, ellValue);
    return LC_FORWARD(rocsparse_bell_set_pointers, lc_roc_spmat(spMatDescr), ellColInd, ellValue);
}

hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                        int64_t *nnz) {
    LC_ENTER_HIPSPARSE(spMatDescr, rows, cols, nnz);
    return LC_FORWARD(rocsparse_spmat_get_size, lc_roc_spmat(spMatDescr), rows, cols, nnz);
}

hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t spMatDescr, hipsparseFormat_t *format) {
    LC_ENTER_HIPSPARSE(spMatDescr, format);
    LC_CHECK_POINTER(format);
    rocsparse_format roc_format;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_spmat_get_format, lc_roc_spmat(spMatDescr), &roc_format));
    *format = lc_hip_format(roc_format);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t spMatDescr, hipsparseIndexBase_t *idxBase) {
    LC_ENTER_HIPSPARSE(spMatDescr, idxBase);
    LC_CHECK_POINTER(idxBase);
    rocsparse_index_base roc_idx_base;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_spmat_get_index_base, lc_roc_spmat(spMatDescr), &roc_idx_base));
    *idxBase = lc_hip_base(roc_idx_base);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t spMatDescr, void **values) {
    LC_ENTER_HIPSPARSE(spMatDescr, values);
    return LC_FORWARD(rocsparse_spmat_get_values, lc_roc_spmat(spMatDescr), values);
}

hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t spMatDescr, const void **values) {
    LC_ENTER_HIPSPARSE(spMatDescr, values);
    return LC_FORWARD(rocsparse_const_spmat_get_values, lc_roc_spmat(spMatDescr), values);
}

hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t spMatDescr, void *values) {
    LC_ENTER_HIPSPARSE(spMatDescr, values);
    return LC_FORWARD(rocsparse_spmat_set_values, lc_roc_spmat(spMatDescr), values);
}

hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t spMatDescr, int *batchCount) {
    LC_ENTER_HIPSPARSE(spMatDescr, batchCount);
    return LC_FORWARD(rocsparse_spmat_get_strided_batch, lc_roc_spmat(spMatDescr), batchCount);
}

hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount) {
    LC_ENTER_HIPSPARSE(spMatDescr, batchCount);
    return LC_FORWARD(rocsparse_spmat_set_strided_batch, lc_roc_spmat(spMatDescr), batchCount);
}

hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride) {
    LC_ENTER_HIPSPARSE(spMatDescr, batchCount, batchStride);
    return LC_FORWARD(rocsparse_coo_set_strided_batch, lc_roc_spmat(spMatDescr), batchCount, batchStride);
}

hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount,
                                              int64_t offsetsBatchStride, int64_t columnsValuesBatchStride) {
    LC_ENTER_HIPSPARSE(spMatDescr, batchCount, offsetsBatchStride, columnsValuesBatchStride);
    return LC_FORWARD(rocsparse_csr_set_strided_batch, lc_roc_spmat(spMatDescr), batchCount, offsetsBatchStride,
                      columnsValuesBatchStride);
}

// An attribute's value is passed on as it is.
_Static_assert((int)HIPSPARSE_FILL_MODE_UPPER == rocsparse_fill_mode_upper &&
                   (int)HIPSPARSE_DIAG_TYPE_UNIT == rocsparse_diag_type_unit,
               "the libraries number these alike");

hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute,
                                             void *data, size_t dataSize) {
    LC_ENTER_HIPSPARSE(spMatDescr, attribute, data, dataSize);
    return LC_FORWARD(rocsparse_spmat_get_attribute, lc_roc_spmat(spMatDescr), lc_roc_attribute(attribute), data,
                      dataSize);
}

hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute,
                                             const void *data, size_t dataSize) {
    LC_ENTER_HIPSPARSE(spMatDescr, attribute, data, dataSize);
    return LC_FORWARD(rocsparse_spmat_set_attribute, lc_roc_spmat(spMatDescr), lc_roc_attribute(attribute), data,
                      dataSize);
}
