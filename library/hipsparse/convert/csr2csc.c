#include "hipsparse/support/memory.h"

#define CSR2CSC(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnz, const T *csrSortedVal,                     \
                           const int *csrSortedRowPtr, const int *csrSortedColInd, T *cscSortedVal,                    \
                           int *cscSortedRowInd, int *cscSortedColPtr, hipsparseAction_t copyValues,                   \
                           hipsparseIndexBase_t idxBase) {                                                             \
        size_t bytes = 0;                                                                                              \
        void *buffer = NULL;                                                                                           \
        LC_HIP_TRY(rocsparse_csr2csc_buffer_size(handle, m, n, nnz, csrSortedRowPtr, csrSortedColInd,                  \
                                                 lc_roc_action(copyValues), &bytes));                                  \
        LC_HIP_TRY(lc_hip_allocate(handle, bytes, &buffer));                                                           \
        return lc_hip_wait_and_free(                                                                                   \
            LC_HIP(forward(handle, m, n, nnz, (const void *)csrSortedVal, csrSortedRowPtr, csrSortedColInd,            \
                           (void *)cscSortedVal, cscSortedRowInd, cscSortedColPtr, lc_roc_action(copyValues),          \
                           lc_roc_base(idxBase), buffer)),                                                             \
            buffer);                                                                                                   \
    }
CSR2CSC(hipsparseScsr2csc, rocsparse_scsr2csc, float)
CSR2CSC(hipsparseDcsr2csc, rocsparse_dcsr2csc, double)
CSR2CSC(hipsparseCcsr2csc, rocsparse_ccsr2csc, hipComplex)
CSR2CSC(hipsparseZcsr2csc, rocsparse_zcsr2csc, hipDoubleComplex)

hipsparseStatus_t hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int nnz, const void *csrVal,
                                                 const int *csrRowPtr, const int *csrColInd, void *cscVal,
                                                 int *cscColPtr, int *cscRowInd, hipDataType valType,
                                                 hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,
                                                 hipsparseCsr2CscAlg_t alg, size_t *pBufferSizeInBytes) {
    (void)csrVal, (void)cscVal, (void)cscColPtr, (void)cscRowInd;
    LC_HIP_CHECK(10, valType, (int)lc_roc_datatype(valType) != LC_UNKNOWN_ENUM, INVALID_VALUE,
                 "is %d, which is not a type of values", (int)valType);
    LC_HIP_CHECK_ENUM(12, idxBase, HIPSPARSE_INDEX_BASE_ZERO, HIPSPARSE_INDEX_BASE_ONE);
    LC_HIP_CHECK_ENUM(13, alg, HIPSPARSE_CSR2CSC_ALG_DEFAULT, HIPSPARSE_CSR2CSC_ALG2);
    return LC_HIP(rocsparse_csr2csc_buffer_size(handle, m, n, nnz, csrRowPtr, csrColInd, lc_roc_action(copyValues),
                                                pBufferSizeInBytes));
}

// Converts and destroys the two descriptors, if `status` says that both were made. The buffer suits csr2csc.
static rocsparse_status convert_generic(rocsparse_status status, hipsparseHandle_t handle,
                                        rocsparse_const_spmat_descr csr, rocsparse_spmat_descr csc, void *buffer) {
    rocsparse_sparse_to_sparse_descr descr = NULL;
    if (status == rocsparse_status_success)
        status = rocsparse_create_sparse_to_sparse_descr(&descr, csr, csc, rocsparse_sparse_to_sparse_alg_default);
    if (status == rocsparse_status_success)
        status = rocsparse_sparse_to_sparse(handle, descr, csr, csc, rocsparse_sparse_to_sparse_stage_compute, SIZE_MAX,
                                            buffer);
    (void)rocsparse_destroy_sparse_to_sparse_descr(descr);
    if (csr) (void)rocsparse_destroy_spmat_descr(csr);
    if (csc) (void)rocsparse_destroy_spmat_descr(csc);
    return status;
}

hipsparseStatus_t hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int nnz, const void *csrVal,
                                      const int *csrRowPtr, const int *csrColInd, void *cscVal, int *cscColPtr,
                                      int *cscRowInd, hipDataType valType, hipsparseAction_t copyValues,
                                      hipsparseIndexBase_t idxBase, hipsparseCsr2CscAlg_t alg, void *buffer) {
    const rocsparse_datatype type = lc_roc_datatype(valType);
    const rocsparse_index_base base = lc_roc_base(idxBase);
    const rocsparse_indextype index = rocsparse_indextype_i32;
    LC_HIP_CHECK(10, valType, (int)type != LC_UNKNOWN_ENUM, INVALID_VALUE, "is %d, which is not a type of values",
                 (int)valType);
    LC_HIP_CHECK_ENUM(13, alg, HIPSPARSE_CSR2CSC_ALG_DEFAULT, HIPSPARSE_CSR2CSC_ALG2);
#define TYPED(forward)                                                                                                 \
    LC_HIP(forward(handle, m, n, nnz, csrVal, csrRowPtr, csrColInd, cscVal, cscRowInd, cscColPtr,                      \
                   lc_roc_action(copyValues), base, buffer))
    if (valType == HIP_R_32F || copyValues != HIPSPARSE_ACTION_NUMERIC || nnz <= 0) return TYPED(rocsparse_scsr2csc);
    if (valType == HIP_R_64F) return TYPED(rocsparse_dcsr2csc);
    if (valType == HIP_C_32F) return TYPED(rocsparse_ccsr2csc);
    if (valType == HIP_C_64F) return TYPED(rocsparse_zcsr2csc);
    rocsparse_const_spmat_descr csr = NULL;
    rocsparse_spmat_descr csc = NULL;
    rocsparse_status status =
        rocsparse_create_const_csr_descr(&csr, m, n, nnz, csrRowPtr, csrColInd, csrVal, index, index, base, type);
    if (status == rocsparse_status_success)
        status = rocsparse_create_csc_descr(&csc, m, n, nnz, cscColPtr, cscRowInd, cscVal, index, index, base, type);
    return LC_HIP(convert_generic(status, handle, csr, csc, buffer));
}
