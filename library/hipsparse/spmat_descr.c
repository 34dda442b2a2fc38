// The descriptor of sparse matrices.
#include "hipsparse/translate.h"
#include "rocsparse/unlisted.h"

hipsparseStatus_t hipsparseCreateCoo(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols, int64_t nnz,
                                     void *cooRowInd, void *cooColInd, void *cooValues, hipsparseIndexType_t cooIdxType,
                                     hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return LC_HIP(rocsparse_create_coo_descr((rocsparse_spmat_descr *)spMatDescr, rows, cols, nnz, cooRowInd, cooColInd,
                                             cooValues, lc_roc_indextype(cooIdxType), lc_roc_base(idxBase),
                                             lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseCreateConstCoo(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                          int64_t nnz, const void *cooRowInd, const void *cooColInd,
                                          const void *cooValues, hipsparseIndexType_t cooIdxType,
                                          hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return LC_HIP(rocsparse_create_const_coo_descr((rocsparse_const_spmat_descr *)spMatDescr, rows, cols, nnz,
                                                   cooRowInd, cooColInd, cooValues, lc_roc_indextype(cooIdxType),
                                                   lc_roc_base(idxBase), lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseCreateCooAoS(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols, int64_t nnz,
                                        void *cooInd, void *cooValues, hipsparseIndexType_t cooIdxType,
                                        hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return LC_HIP(rocsparse_create_coo_aos_descr((rocsparse_spmat_descr *)spMatDescr, rows, cols, nnz, cooInd,
                                                 cooValues, lc_roc_indextype(cooIdxType), lc_roc_base(idxBase),
                                                 lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols, int64_t nnz,
                                     void *csrRowOffsets, void *csrColInd, void *csrValues,
                                     hipsparseIndexType_t csrRowOffsetsType, hipsparseIndexType_t csrColIndType,
                                     hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return LC_HIP(rocsparse_create_csr_descr_SWDEV_453599(
        (rocsparse_spmat_descr *)spMatDescr, rows, cols, nnz, csrRowOffsets, csrColInd, csrValues,
        lc_roc_indextype(csrRowOffsetsType), lc_roc_indextype(csrColIndType), lc_roc_base(idxBase),
        lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseCreateConstCsr(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                          int64_t nnz, const void *csrRowOffsets, const void *csrColInd,
                                          const void *csrValues, hipsparseIndexType_t csrRowOffsetsType,
                                          hipsparseIndexType_t csrColIndType, hipsparseIndexBase_t idxBase,
                                          hipDataType valueType) {
    return LC_HIP(rocsparse_create_csr_descr_SWDEV_453599(
        (rocsparse_spmat_descr *)spMatDescr, rows, cols, nnz, (void *)csrRowOffsets, (void *)csrColInd,
        (void *)csrValues, lc_roc_indextype(csrRowOffsetsType), lc_roc_indextype(csrColIndType), lc_roc_base(idxBase),
        lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols, int64_t nnz,
                                     void *cscColOffsets, void *cscRowInd, void *cscValues,
                                     hipsparseIndexType_t cscColOffsetsType, hipsparseIndexType_t cscRowIndType,
                                     hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return LC_HIP(rocsparse_create_csc_descr((rocsparse_spmat_descr *)spMatDescr, rows, cols, nnz, cscColOffsets,
                                             cscRowInd, cscValues, lc_roc_indextype(cscColOffsetsType),
                                             lc_roc_indextype(cscRowIndType), lc_roc_base(idxBase),
                                             lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseCreateConstCsc(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                          int64_t nnz, const void *cscColOffsets, const void *cscRowInd,
                                          const void *cscValues, hipsparseIndexType_t cscColOffsetsType,
                                          hipsparseIndexType_t cscRowIndType, hipsparseIndexBase_t idxBase,
                                          hipDataType valueType) {
    return LC_HIP(rocsparse_create_const_csc_descr((rocsparse_const_spmat_descr *)spMatDescr, rows, cols, nnz,
                                                   cscColOffsets, cscRowInd, cscValues,
                                                   lc_roc_indextype(cscColOffsetsType), lc_roc_indextype(cscRowIndType),
                                                   lc_roc_base(idxBase), lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseCreateBlockedEll(hipsparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                            int64_t ellBlockSize, int64_t ellCols, void *ellColInd, void *ellValue,
                                            hipsparseIndexType_t ellIdxType, hipsparseIndexBase_t idxBase,
                                            hipDataType valueType) {
    return LC_HIP(rocsparse_create_bell_descr(
        (rocsparse_spmat_descr *)spMatDescr, rows, cols, rocsparse_direction_column, ellBlockSize, ellCols, ellColInd,
        ellValue, lc_roc_indextype(ellIdxType), lc_roc_base(idxBase), lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseCreateConstBlockedEll(hipsparseConstSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
                                                 int64_t ellBlockSize, int64_t ellCols, const void *ellColInd,
                                                 const void *ellValue, hipsparseIndexType_t ellIdxType,
                                                 hipsparseIndexBase_t idxBase, hipDataType valueType) {
    return LC_HIP(rocsparse_create_const_bell_descr(
        (rocsparse_const_spmat_descr *)spMatDescr, rows, cols, rocsparse_direction_column, ellBlockSize, ellCols,
        ellColInd, ellValue, lc_roc_indextype(ellIdxType), lc_roc_base(idxBase), lc_roc_datatype(valueType)));
}

hipsparseStatus_t hipsparseDestroySpMat(hipsparseConstSpMatDescr_t spMatDescr) {
    return LC_HIP(rocsparse_destroy_spmat_descr(lc_roc_spmat(spMatDescr)));
}

static hipsparseStatus_t coo_get(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                 const void **cooRowInd, const void **cooColInd, const void **cooValues,
                                 hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_HIP_CHECK_POINTER(7, idxType);
    LC_HIP_CHECK_POINTER(8, idxBase);
    LC_HIP_CHECK_POINTER(9, valueType);
    rocsparse_indextype roc_idx_type;
    rocsparse_index_base roc_idx_base;
    rocsparse_datatype roc_value_type;
    LC_HIP_TRY(rocsparse_const_coo_get(lc_roc_spmat(spMatDescr), rows, cols, nnz, cooRowInd, cooColInd, cooValues,
                                       &roc_idx_type, &roc_idx_base, &roc_value_type));
    *idxType = lc_hip_indextype(roc_idx_type);
    *idxBase = lc_hip_base(roc_idx_base);
    *valueType = lc_hip_datatype(roc_value_type);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCooGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                  void **cooRowInd, void **cooColInd, void **cooValues, hipsparseIndexType_t *idxType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return LC_HIP(coo_get(spMatDescr, rows, cols, nnz, (const void **)cooRowInd, (const void **)cooColInd,
                          (const void **)cooValues, idxType, idxBase, valueType));
}

hipsparseStatus_t hipsparseConstCooGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                       int64_t *nnz, const void **cooRowInd, const void **cooColInd,
                                       const void **cooValues, hipsparseIndexType_t *idxType,
                                       hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return LC_HIP(coo_get(spMatDescr, rows, cols, nnz, cooRowInd, cooColInd, cooValues, idxType, idxBase, valueType));
}

hipsparseStatus_t hipsparseCooAoSGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                     void **cooInd, void **cooValues, hipsparseIndexType_t *idxType,
                                     hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_HIP_CHECK_POINTER(6, idxType);
    LC_HIP_CHECK_POINTER(7, idxBase);
    LC_HIP_CHECK_POINTER(8, valueType);
    rocsparse_indextype roc_idx_type;
    rocsparse_index_base roc_idx_base;
    rocsparse_datatype roc_value_type;
    LC_HIP_TRY(rocsparse_coo_aos_get(lc_roc_spmat(spMatDescr), rows, cols, nnz, cooInd, cooValues, &roc_idx_type,
                                     &roc_idx_base, &roc_value_type));
    *idxType = lc_hip_indextype(roc_idx_type);
    *idxBase = lc_hip_base(roc_idx_base);
    *valueType = lc_hip_datatype(roc_value_type);
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t csr_get(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                 const void **csrRowOffsets, const void **csrColInd, const void **csrValues,
                                 hipsparseIndexType_t *csrRowOffsetsType, hipsparseIndexType_t *csrColIndType,
                                 hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_HIP_CHECK_POINTER(7, csrRowOffsetsType);
    LC_HIP_CHECK_POINTER(8, csrColIndType);
    LC_HIP_CHECK_POINTER(9, idxBase);
    LC_HIP_CHECK_POINTER(10, valueType);
    rocsparse_indextype roc_csr_row_offsets_type;
    rocsparse_indextype roc_csr_col_ind_type;
    rocsparse_index_base roc_idx_base;
    rocsparse_datatype roc_value_type;
    LC_HIP_TRY(rocsparse_const_csr_get(lc_roc_spmat(spMatDescr), rows, cols, nnz, csrRowOffsets, csrColInd, csrValues,
                                       &roc_csr_row_offsets_type, &roc_csr_col_ind_type, &roc_idx_base,
                                       &roc_value_type));
    *csrRowOffsetsType = lc_hip_indextype(roc_csr_row_offsets_type);
    *csrColIndType = lc_hip_indextype(roc_csr_col_ind_type);
    *idxBase = lc_hip_base(roc_idx_base);
    *valueType = lc_hip_datatype(roc_value_type);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCsrGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                  void **csrRowOffsets, void **csrColInd, void **csrValues,
                                  hipsparseIndexType_t *csrRowOffsetsType, hipsparseIndexType_t *csrColIndType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return LC_HIP(csr_get(spMatDescr, rows, cols, nnz, (const void **)csrRowOffsets, (const void **)csrColInd,
                          (const void **)csrValues, csrRowOffsetsType, csrColIndType, idxBase, valueType));
}

hipsparseStatus_t hipsparseConstCsrGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                       int64_t *nnz, const void **csrRowOffsets, const void **csrColInd,
                                       const void **csrValues, hipsparseIndexType_t *csrRowOffsetsType,
                                       hipsparseIndexType_t *csrColIndType, hipsparseIndexBase_t *idxBase,
                                       hipDataType *valueType) {
    return LC_HIP(csr_get(spMatDescr, rows, cols, nnz, csrRowOffsets, csrColInd, csrValues, csrRowOffsetsType,
                          csrColIndType, idxBase, valueType));
}

static hipsparseStatus_t csc_get(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                 const void **cscColOffsets, const void **cscRowInd, const void **cscValues,
                                 hipsparseIndexType_t *cscColOffsetsType, hipsparseIndexType_t *cscRowIndType,
                                 hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_HIP_CHECK_POINTER(7, cscColOffsetsType);
    LC_HIP_CHECK_POINTER(8, cscRowIndType);
    LC_HIP_CHECK_POINTER(9, idxBase);
    LC_HIP_CHECK_POINTER(10, valueType);
    rocsparse_indextype roc_csc_col_offsets_type;
    rocsparse_indextype roc_csc_row_ind_type;
    rocsparse_index_base roc_idx_base;
    rocsparse_datatype roc_value_type;
    LC_HIP_TRY(rocsparse_const_csc_get(lc_roc_spmat(spMatDescr), rows, cols, nnz, cscColOffsets, cscRowInd, cscValues,
                                       &roc_csc_col_offsets_type, &roc_csc_row_ind_type, &roc_idx_base,
                                       &roc_value_type));
    *cscColOffsetsType = lc_hip_indextype(roc_csc_col_offsets_type);
    *cscRowIndType = lc_hip_indextype(roc_csc_row_ind_type);
    *idxBase = lc_hip_base(roc_idx_base);
    *valueType = lc_hip_datatype(roc_value_type);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCscGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                  void **cscColOffsets, void **cscRowInd, void **cscValues,
                                  hipsparseIndexType_t *cscColOffsetsType, hipsparseIndexType_t *cscRowIndType,
                                  hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return LC_HIP(csc_get(spMatDescr, rows, cols, nnz, (const void **)cscColOffsets, (const void **)cscRowInd,
                          (const void **)cscValues, cscColOffsetsType, cscRowIndType, idxBase, valueType));
}

hipsparseStatus_t hipsparseConstCscGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                       int64_t *nnz, const void **cscColOffsets, const void **cscRowInd,
                                       const void **cscValues, hipsparseIndexType_t *cscColOffsetsType,
                                       hipsparseIndexType_t *cscRowIndType, hipsparseIndexBase_t *idxBase,
                                       hipDataType *valueType) {
    return LC_HIP(csc_get(spMatDescr, rows, cols, nnz, cscColOffsets, cscRowInd, cscValues, cscColOffsetsType,
                          cscRowIndType, idxBase, valueType));
}

static hipsparseStatus_t blocked_ell_get(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                         int64_t *ellBlockSize, int64_t *ellCols, const void **ellColInd,
                                         const void **ellValue, hipsparseIndexType_t *ellIdxType,
                                         hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    rocsparse_direction direction;
    LC_HIP_CHECK_POINTER(7, ellIdxType);
    LC_HIP_CHECK_POINTER(8, idxBase);
    LC_HIP_CHECK_POINTER(9, valueType);
    rocsparse_indextype roc_ell_idx_type;
    rocsparse_index_base roc_idx_base;
    rocsparse_datatype roc_value_type;
    LC_HIP_TRY(rocsparse_const_bell_get(lc_roc_spmat(spMatDescr), rows, cols, &direction, ellBlockSize, ellCols,
                                        ellColInd, ellValue, &roc_ell_idx_type, &roc_idx_base, &roc_value_type));
    *ellIdxType = lc_hip_indextype(roc_ell_idx_type);
    *idxBase = lc_hip_base(roc_idx_base);
    *valueType = lc_hip_datatype(roc_value_type);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseBlockedEllGet(hipsparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                         int64_t *ellBlockSize, int64_t *ellCols, void **ellColInd, void **ellValue,
                                         hipsparseIndexType_t *ellIdxType, hipsparseIndexBase_t *idxBase,
                                         hipDataType *valueType) {
    return LC_HIP(blocked_ell_get(spMatDescr, rows, cols, ellBlockSize, ellCols, (const void **)ellColInd,
                                  (const void **)ellValue, ellIdxType, idxBase, valueType));
}

hipsparseStatus_t hipsparseConstBlockedEllGet(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                              int64_t *ellBlockSize, int64_t *ellCols, const void **ellColInd,
                                              const void **ellValue, hipsparseIndexType_t *ellIdxType,
                                              hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    return LC_HIP(blocked_ell_get(spMatDescr, rows, cols, ellBlockSize, ellCols, ellColInd, ellValue, ellIdxType,
                                  idxBase, valueType));
}

hipsparseStatus_t hipsparseCsrSetPointers(hipsparseSpMatDescr_t spMatDescr, void *csrRowOffsets, void *csrColInd,
                                          void *csrValues) {
    return LC_HIP(rocsparse_csr_set_pointers(lc_roc_spmat(spMatDescr), csrRowOffsets, csrColInd, csrValues));
}

hipsparseStatus_t hipsparseCscSetPointers(hipsparseSpMatDescr_t spMatDescr, void *cscColOffsets, void *cscRowInd,
                                          void *cscValues) {
    return LC_HIP(rocsparse_csc_set_pointers(lc_roc_spmat(spMatDescr), cscColOffsets, cscRowInd, cscValues));
}

hipsparseStatus_t hipsparseCooSetPointers(hipsparseSpMatDescr_t spMatDescr, void *cooRowInd, void *cooColInd,
                                          void *cooValues) {
    return LC_HIP(rocsparse_coo_set_pointers(lc_roc_spmat(spMatDescr), cooRowInd, cooColInd, cooValues));
}

hipsparseStatus_t hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
                                        int64_t *nnz) {
    return LC_HIP(rocsparse_spmat_get_size(lc_roc_spmat(spMatDescr), rows, cols, nnz));
}

hipsparseStatus_t hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t spMatDescr, hipsparseFormat_t *format) {
    LC_HIP_CHECK_POINTER(1, format);
    rocsparse_format roc_format;
    LC_HIP_TRY(rocsparse_spmat_get_format(lc_roc_spmat(spMatDescr), &roc_format));
    *format = lc_hip_format(roc_format);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t spMatDescr, hipsparseIndexBase_t *idxBase) {
    LC_HIP_CHECK_POINTER(1, idxBase);
    rocsparse_index_base roc_idx_base;
    LC_HIP_TRY(rocsparse_spmat_get_index_base(lc_roc_spmat(spMatDescr), &roc_idx_base));
    *idxBase = lc_hip_base(roc_idx_base);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatGetValues(hipsparseSpMatDescr_t spMatDescr, void **values) {
    return LC_HIP(rocsparse_spmat_get_values(lc_roc_spmat(spMatDescr), values));
}

hipsparseStatus_t hipsparseConstSpMatGetValues(hipsparseConstSpMatDescr_t spMatDescr, const void **values) {
    return LC_HIP(rocsparse_const_spmat_get_values(lc_roc_spmat(spMatDescr), values));
}

hipsparseStatus_t hipsparseSpMatSetValues(hipsparseSpMatDescr_t spMatDescr, void *values) {
    return LC_HIP(rocsparse_spmat_set_values(lc_roc_spmat(spMatDescr), values));
}

hipsparseStatus_t hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t spMatDescr, int *batchCount) {
    return LC_HIP(rocsparse_spmat_get_strided_batch(lc_roc_spmat(spMatDescr), batchCount));
}

hipsparseStatus_t hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount) {
    return LC_HIP(rocsparse_spmat_set_strided_batch(lc_roc_spmat(spMatDescr), batchCount));
}

hipsparseStatus_t hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride) {
    return LC_HIP(rocsparse_coo_set_strided_batch(lc_roc_spmat(spMatDescr), batchCount, batchStride));
}

hipsparseStatus_t hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t spMatDescr, int batchCount,
                                              int64_t offsetsBatchStride, int64_t columnsValuesBatchStride) {
    return LC_HIP(rocsparse_csr_set_strided_batch(lc_roc_spmat(spMatDescr), batchCount, offsetsBatchStride,
                                                  columnsValuesBatchStride));
}

// An attribute's value is passed on as it is.
_Static_assert((int)HIPSPARSE_FILL_MODE_UPPER == rocsparse_fill_mode_upper &&
                   (int)HIPSPARSE_DIAG_TYPE_UNIT == rocsparse_diag_type_unit,
               "the libraries number these alike");

hipsparseStatus_t hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute,
                                             void *data, size_t dataSize) {
    return LC_HIP(rocsparse_spmat_get_attribute(lc_roc_spmat(spMatDescr), lc_roc_attribute(attribute), data, dataSize));
}

hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t spMatDescr, hipsparseSpMatAttribute_t attribute,
                                             const void *data, size_t dataSize) {
    return LC_HIP(rocsparse_spmat_set_attribute(lc_roc_spmat(spMatDescr), lc_roc_attribute(attribute), data, dataSize));
}
