// From CSR to CSC.
#include "hipsparse/support/memory.h"

// The type comes last, so that LC_FORWARD finds the other arguments where rocSPARSE has them.
static rocsparse_status csr2csc_of_type(rocsparse_handle handle, int m, int n, int nnz, const void *csr_val,
                                        const int *csr_ptr, const int *csr_col, void *csc_val, int *csc_row,
                                        int *csc_ptr, rocsparse_action copy_values, rocsparse_index_base base,
                                        void *buffer, hipDataType type) {
    switch (type) {
    case HIP_R_64F:
        return rocsparse_dcsr2csc(handle, m, n, nnz, csr_val, csr_ptr, csr_col, csc_val, csc_row, csc_ptr, copy_values,
                                  base, buffer);
    case HIP_C_32F:
        return rocsparse_ccsr2csc(handle, m, n, nnz, csr_val, csr_ptr, csr_col, csc_val, csc_row, csc_ptr, copy_values,
                                  base, buffer);
    case HIP_C_64F:
        return rocsparse_zcsr2csc(handle, m, n, nnz, csr_val, csr_ptr, csr_col, csc_val, csc_row, csc_ptr, copy_values,
                                  base, buffer);
    default:
        return rocsparse_scsr2csc(handle, m, n, nnz, csr_val, csr_ptr, csr_col, csc_val, csc_row, csc_ptr, copy_values,
                                  base, buffer);
    }
}

static hipsparseStatus_t csr2csc(hipDataType type, hipsparseHandle_t handle, int m, int n, int nnz,
                                 const void *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd,
                                 void *cscSortedVal, int *cscSortedRowInd, int *cscSortedColPtr,
                                 hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase) {
    size_t bytes = 0;
    void *buffer = NULL;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_csr2csc_buffer_size, handle, m, n, nnz, csrSortedRowPtr, csrSortedColInd,
                                  lc_roc_action(copyValues), &bytes));
    LC_RETURN_IF_ERROR(lc_hip_allocate(handle, bytes, &buffer));
    const hipsparseStatus_t status =
        LC_FORWARD(csr2csc_of_type, handle, m, n, nnz, csrSortedVal, csrSortedRowPtr, csrSortedColInd, cscSortedVal,
                   cscSortedRowInd, cscSortedColPtr, lc_roc_action(copyValues), lc_roc_base(idxBase), buffer, type);
    return lc_hip_wait_and_free(status, buffer);
}

#define CSR2CSC(name, T, type)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnz, const T *csrSortedVal,                     \
                           const int *csrSortedRowPtr, const int *csrSortedColInd, T *cscSortedVal,                    \
                           int *cscSortedRowInd, int *cscSortedColPtr, hipsparseAction_t copyValues,                   \
                           hipsparseIndexBase_t idxBase) {                                                             \
        LC_ENTER_HIPSPARSE(handle, m, n, nnz, csrSortedVal, csrSortedRowPtr, csrSortedColInd, cscSortedVal,            \
                           cscSortedRowInd, cscSortedColPtr, copyValues, idxBase);                                     \
        return csr2csc(type, handle, m, n, nnz, csrSortedVal, csrSortedRowPtr, csrSortedColInd, cscSortedVal,          \
                       cscSortedRowInd, cscSortedColPtr, copyValues, idxBase);                                         \
    }
CSR2CSC(hipsparseScsr2csc, float, HIP_R_32F)
CSR2CSC(hipsparseDcsr2csc, double, HIP_R_64F)
CSR2CSC(hipsparseCcsr2csc, hipComplex, HIP_C_32F)
CSR2CSC(hipsparseZcsr2csc, hipDoubleComplex, HIP_C_64F)

static hipsparseStatus_t check_type(hipDataType valType) {
    LC_CHECK_NAMED_ENUMERATOR("valType", valType, (int32_t)lc_roc_datatype(valType) != LC_UNKNOWN_ENUM,
                              "which is not a type of values");
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz, const void *csrVal,
                                                 const int *csrRowPtr, const int *csrColInd, void *cscVal,
                                                 int *cscColPtr, int *cscRowInd, hipDataType valType,
                                                 hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                 hipsparseCsr2CscAlg_t alg, size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, csrVal, csrRowPtr, csrColInd, cscVal, cscColPtr, cscRowInd, valType,
                       copyValues, idxBase, alg, pBufferSizeInBytes);
    LC_RETURN_IF_ERROR(check_type(valType));
    LC_CHECK_ENUM(idxBase, HIPSPARSE_INDEX_BASE_ZERO, HIPSPARSE_INDEX_BASE_ONE);
    LC_CHECK_ENUM(alg, HIPSPARSE_CSR2CSC_ALG_DEFAULT, HIPSPARSE_CSR2CSC_ALG2);
    return LC_FORWARD(rocsparse_csr2csc_buffer_size, handle, m, n, nnz, csrRowPtr, csrColInd, lc_roc_action(copyValues),
                      pBufferSizeInBytes);
}

// Converts and destroys the two descriptors, if `status` says that both were made. The buffer suits csr2csc.
static hipsparseStatus_t convert_generic(hipsparseStatus_t status, hipsparseHandle_t handle,
                                         rocsparse_const_spmat_descr csr, rocsparse_spmat_descr csc, void *buffer) {
    rocsparse_sparse_to_sparse_descr descr = NULL;
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status = LC_FORWARD(rocsparse_create_sparse_to_sparse_descr, &descr, csr, csc,
                            rocsparse_sparse_to_sparse_alg_default);
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status = LC_FORWARD(rocsparse_sparse_to_sparse, handle, descr, csr, csc,
                            rocsparse_sparse_to_sparse_stage_compute, SIZE_MAX, buffer);
    (void)rocsparse_destroy_sparse_to_sparse_descr(descr);
    if (csr) (void)rocsparse_destroy_spmat_descr(csr);
    if (csc) (void)rocsparse_destroy_spmat_descr(csc);
    return status;
}

hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz, const void *csrVal,
                                      const int *csrRowPtr, const int *csrColInd, void *cscVal, int *cscColPtr,
                                      int *cscRowInd, hipDataType valType, hipsparseAction_t copyValues,
                                      hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, void *buffer) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, csrVal, csrRowPtr, csrColInd, cscVal, cscColPtr, cscRowInd, valType,
                       copyValues, idxBase, alg, buffer);
    LC_RETURN_IF_ERROR(check_type(valType));
    LC_CHECK_ENUM(alg, HIPSPARSE_CSR2CSC_ALG_DEFAULT, HIPSPARSE_CSR2CSC_ALG2);
    const bool moves_values = copyValues == HIPSPARSE_ACTION_NUMERIC && nnz > 0;
    const bool has_typed_call =
        valType == HIP_R_32F || valType == HIP_R_64F || valType == HIP_C_32F || valType == HIP_C_64F;
    if (has_typed_call || !moves_values)
        return LC_FORWARD(csr2csc_of_type, handle, m, n, nnz, csrVal, csrRowPtr, csrColInd, cscVal, cscRowInd,
                          cscColPtr, lc_roc_action(copyValues), lc_roc_base(idxBase), buffer,
                          moves_values ? valType : HIP_R_32F);

    const rocsparse_indextype index = rocsparse_indextype_i32;
    rocsparse_const_spmat_descr csr = NULL;
    rocsparse_spmat_descr csc = NULL;
    hipsparseStatus_t status = LC_FORWARD(rocsparse_create_const_csr_descr, &csr, m, n, nnz, csrRowPtr, csrColInd,
                                          csrVal, index, index, lc_roc_base(idxBase), lc_roc_datatype(valType));
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status = LC_FORWARD(rocsparse_create_csc_descr, &csc, m, n, nnz, cscColPtr, cscRowInd, cscVal, index, index,
                            lc_roc_base(idxBase), lc_roc_datatype(valType));
    return convert_generic(status, handle, csr, csc, buffer);
}
