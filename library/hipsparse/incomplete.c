#include "hipsparse/translate.h"

hipsparseStatus_t hipsparseCreateCsrilu02Info(csrilu02Info_t *info) {
    return LC_HIP(rocsparse_create_mat_info((rocsparse_mat_info *)info));
}

hipsparseStatus_t hipsparseDestroyCsrilu02Info(csrilu02Info_t info) {
    return LC_HIP(rocsparse_destroy_mat_info(lc_roc_info(info)));
}

hipsparseStatus_t hipsparseXcsrilu02_zeroPivot(hipsparseHandle_t handle, csrilu02Info_t info, int *position) {
    return LC_HIP(rocsparse_csrilu0_zero_pivot(handle, lc_roc_info(info), position));
}

hipsparseStatus_t hipsparseCreateCsric02Info(csric02Info_t *info) {
    return LC_HIP(rocsparse_create_mat_info((rocsparse_mat_info *)info));
}

hipsparseStatus_t hipsparseDestroyCsric02Info(csric02Info_t info) {
    return LC_HIP(rocsparse_destroy_mat_info(lc_roc_info(info)));
}

hipsparseStatus_t hipsparseXcsric02_zeroPivot(hipsparseHandle_t handle, csric02Info_t info, int *position) {
    return LC_HIP(rocsparse_csric0_zero_pivot(handle, lc_roc_info(info), position));
}

hipsparseStatus_t hipsparseCreateBsrilu02Info(bsrilu02Info_t *info) {
    return LC_HIP(rocsparse_create_mat_info((rocsparse_mat_info *)info));
}

hipsparseStatus_t hipsparseDestroyBsrilu02Info(bsrilu02Info_t info) {
    return LC_HIP(rocsparse_destroy_mat_info(lc_roc_info(info)));
}

hipsparseStatus_t hipsparseXbsrilu02_zeroPivot(hipsparseHandle_t handle, bsrilu02Info_t info, int *position) {
    return LC_HIP(rocsparse_bsrilu0_zero_pivot(handle, lc_roc_info(info), position));
}

hipsparseStatus_t hipsparseCreateBsric02Info(bsric02Info_t *info) {
    return LC_HIP(rocsparse_create_mat_info((rocsparse_mat_info *)info));
}

hipsparseStatus_t hipsparseDestroyBsric02Info(bsric02Info_t info) {
    return LC_HIP(rocsparse_destroy_mat_info(lc_roc_info(info)));
}

hipsparseStatus_t hipsparseXbsric02_zeroPivot(hipsparseHandle_t handle, bsric02Info_t info, int *position) {
    return LC_HIP(rocsparse_bsric0_zero_pivot(handle, lc_roc_info(info), position));
}

#define CSRILU02_NUMERIC_BOOST(name, forward, T)                                                                       \
    hipsparseStatus_t name(hipsparseHandle_t handle, csrilu02Info_t info, int enable_boost, double *tol,               \
                           T *boost_val) {                                                                             \
        return LC_HIP(forward(handle, lc_roc_info(info), enable_boost, tol, (void *)boost_val));                       \
    }
CSRILU02_NUMERIC_BOOST(hipsparseScsrilu02_numericBoost, rocsparse_dscsrilu0_numeric_boost, float)
CSRILU02_NUMERIC_BOOST(hipsparseDcsrilu02_numericBoost, rocsparse_dcsrilu0_numeric_boost, double)
CSRILU02_NUMERIC_BOOST(hipsparseCcsrilu02_numericBoost, rocsparse_dccsrilu0_numeric_boost, hipComplex)
CSRILU02_NUMERIC_BOOST(hipsparseZcsrilu02_numericBoost, rocsparse_zcsrilu0_numeric_boost, hipDoubleComplex)

#define CSRILU02_BUFFER_SIZE(name, forward, T)                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,                 \
                           csrilu02Info_t info, int *pBufferSizeInBytes) {                                             \
        size_t bytes = 0;                                                                                              \
        LC_HIP_TRY(forward(handle, m, nnz, descrA, (void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA,          \
                           lc_roc_info(info), pBufferSizeInBytes ? &bytes : NULL));                                    \
        return LC_HIP(lc_hip_narrow_size(bytes, pBufferSizeInBytes));                                                  \
    }
CSRILU02_BUFFER_SIZE(hipsparseScsrilu02_bufferSize, rocsparse_scsrilu0_buffer_size, float)
CSRILU02_BUFFER_SIZE(hipsparseDcsrilu02_bufferSize, rocsparse_dcsrilu0_buffer_size, double)
CSRILU02_BUFFER_SIZE(hipsparseCcsrilu02_bufferSize, rocsparse_ccsrilu0_buffer_size, hipComplex)
CSRILU02_BUFFER_SIZE(hipsparseZcsrilu02_bufferSize, rocsparse_zcsrilu0_buffer_size, hipDoubleComplex)

#define CSRILU02_BUFFER_SIZE_EXT(name, forward, T)                                                                     \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,                 \
                           csrilu02Info_t info, size_t *pBufferSizeInBytes) {                                          \
        return LC_HIP(forward(handle, m, nnz, descrA, (void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA,       \
                              lc_roc_info(info), pBufferSizeInBytes));                                                 \
    }
CSRILU02_BUFFER_SIZE_EXT(hipsparseScsrilu02_bufferSizeExt, rocsparse_scsrilu0_buffer_size, float)
CSRILU02_BUFFER_SIZE_EXT(hipsparseDcsrilu02_bufferSizeExt, rocsparse_dcsrilu0_buffer_size, double)
CSRILU02_BUFFER_SIZE_EXT(hipsparseCcsrilu02_bufferSizeExt, rocsparse_ccsrilu0_buffer_size, hipComplex)
CSRILU02_BUFFER_SIZE_EXT(hipsparseZcsrilu02_bufferSizeExt, rocsparse_zcsrilu0_buffer_size, hipDoubleComplex)

#define CSRILU02_ANALYSIS(name, forward, T)                                                                            \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           const T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,           \
                           csrilu02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer) {                        \
        return LC_HIP(forward(handle, m, nnz, descrA, (const void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, \
                              lc_roc_info(info), rocsparse_analysis_policy_force, lc_roc_solve_policy(policy),         \
                              pBuffer));                                                                               \
    }
CSRILU02_ANALYSIS(hipsparseScsrilu02_analysis, rocsparse_scsrilu0_analysis, float)
CSRILU02_ANALYSIS(hipsparseDcsrilu02_analysis, rocsparse_dcsrilu0_analysis, double)
CSRILU02_ANALYSIS(hipsparseCcsrilu02_analysis, rocsparse_ccsrilu0_analysis, hipComplex)
CSRILU02_ANALYSIS(hipsparseZcsrilu02_analysis, rocsparse_zcsrilu0_analysis, hipDoubleComplex)

#define CSRILU02(name, forward, T)                                                                                     \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA,            \
                           csrilu02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer) {                        \
        return LC_HIP(forward(handle, m, nnz, descrA, (void *)csrSortedValA_valM, csrSortedRowPtrA, csrSortedColIndA,  \
                              lc_roc_info(info), lc_roc_solve_policy(policy), pBuffer));                               \
    }
CSRILU02(hipsparseScsrilu02, rocsparse_scsrilu0, float)
CSRILU02(hipsparseDcsrilu02, rocsparse_dcsrilu0, double)
CSRILU02(hipsparseCcsrilu02, rocsparse_ccsrilu0, hipComplex)
CSRILU02(hipsparseZcsrilu02, rocsparse_zcsrilu0, hipDoubleComplex)

#define CSRIC02_BUFFER_SIZE(name, forward, T)                                                                          \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,                 \
                           csric02Info_t info, int *pBufferSizeInBytes) {                                              \
        size_t bytes = 0;                                                                                              \
        LC_HIP_TRY(forward(handle, m, nnz, descrA, (void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA,          \
                           lc_roc_info(info), pBufferSizeInBytes ? &bytes : NULL));                                    \
        return LC_HIP(lc_hip_narrow_size(bytes, pBufferSizeInBytes));                                                  \
    }
CSRIC02_BUFFER_SIZE(hipsparseScsric02_bufferSize, rocsparse_scsric0_buffer_size, float)
CSRIC02_BUFFER_SIZE(hipsparseDcsric02_bufferSize, rocsparse_dcsric0_buffer_size, double)
CSRIC02_BUFFER_SIZE(hipsparseCcsric02_bufferSize, rocsparse_ccsric0_buffer_size, hipComplex)
CSRIC02_BUFFER_SIZE(hipsparseZcsric02_bufferSize, rocsparse_zcsric0_buffer_size, hipDoubleComplex)

#define CSRIC02_BUFFER_SIZE_EXT(name, forward, T)                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,                 \
                           csric02Info_t info, size_t *pBufferSizeInBytes) {                                           \
        return LC_HIP(forward(handle, m, nnz, descrA, (void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA,       \
                              lc_roc_info(info), pBufferSizeInBytes));                                                 \
    }
CSRIC02_BUFFER_SIZE_EXT(hipsparseScsric02_bufferSizeExt, rocsparse_scsric0_buffer_size, float)
CSRIC02_BUFFER_SIZE_EXT(hipsparseDcsric02_bufferSizeExt, rocsparse_dcsric0_buffer_size, double)
CSRIC02_BUFFER_SIZE_EXT(hipsparseCcsric02_bufferSizeExt, rocsparse_ccsric0_buffer_size, hipComplex)
CSRIC02_BUFFER_SIZE_EXT(hipsparseZcsric02_bufferSizeExt, rocsparse_zcsric0_buffer_size, hipDoubleComplex)

#define CSRIC02_ANALYSIS(name, forward, T)                                                                             \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           const T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,           \
                           csric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer) {                         \
        return LC_HIP(forward(handle, m, nnz, descrA, (const void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, \
                              lc_roc_info(info), rocsparse_analysis_policy_force, lc_roc_solve_policy(policy),         \
                              pBuffer));                                                                               \
    }
CSRIC02_ANALYSIS(hipsparseScsric02_analysis, rocsparse_scsric0_analysis, float)
CSRIC02_ANALYSIS(hipsparseDcsric02_analysis, rocsparse_dcsric0_analysis, double)
CSRIC02_ANALYSIS(hipsparseCcsric02_analysis, rocsparse_ccsric0_analysis, hipComplex)
CSRIC02_ANALYSIS(hipsparseZcsric02_analysis, rocsparse_zcsric0_analysis, hipDoubleComplex)

#define CSRIC02(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA,            \
                           csric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer) {                         \
        return LC_HIP(forward(handle, m, nnz, descrA, (void *)csrSortedValA_valM, csrSortedRowPtrA, csrSortedColIndA,  \
                              lc_roc_info(info), lc_roc_solve_policy(policy), pBuffer));                               \
    }
CSRIC02(hipsparseScsric02, rocsparse_scsric0, float)
CSRIC02(hipsparseDcsric02, rocsparse_dcsric0, double)
CSRIC02(hipsparseCcsric02, rocsparse_ccsric0, hipComplex)
CSRIC02(hipsparseZcsric02, rocsparse_zcsric0, hipDoubleComplex)

#define BSRILU02_NUMERIC_BOOST(name, forward, T)                                                                       \
    hipsparseStatus_t name(hipsparseHandle_t handle, bsrilu02Info_t info, int enable_boost, double *tol,               \
                           T *boost_val) {                                                                             \
        return LC_HIP(forward(handle, lc_roc_info(info), enable_boost, tol, (void *)boost_val));                       \
    }
BSRILU02_NUMERIC_BOOST(hipsparseSbsrilu02_numericBoost, rocsparse_dsbsrilu0_numeric_boost, float)
BSRILU02_NUMERIC_BOOST(hipsparseDbsrilu02_numericBoost, rocsparse_dbsrilu0_numeric_boost, double)
BSRILU02_NUMERIC_BOOST(hipsparseCbsrilu02_numericBoost, rocsparse_dcbsrilu0_numeric_boost, hipComplex)
BSRILU02_NUMERIC_BOOST(hipsparseZbsrilu02_numericBoost, rocsparse_zbsrilu0_numeric_boost, hipDoubleComplex)

#define BSRILU02_BUFFER_SIZE(name, forward, T)                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrSortedValA, const int *bsrSortedRowPtrA,            \
                           const int *bsrSortedColIndA, int blockDim, bsrilu02Info_t info, int *pBufferSizeInBytes) {  \
        size_t bytes = 0;                                                                                              \
        LC_HIP_TRY(forward(handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrSortedValA, bsrSortedRowPtrA,  \
                           bsrSortedColIndA, blockDim, lc_roc_info(info), pBufferSizeInBytes ? &bytes : NULL));        \
        return LC_HIP(lc_hip_narrow_size(bytes, pBufferSizeInBytes));                                                  \
    }
BSRILU02_BUFFER_SIZE(hipsparseSbsrilu02_bufferSize, rocsparse_sbsrilu0_buffer_size, float)
BSRILU02_BUFFER_SIZE(hipsparseDbsrilu02_bufferSize, rocsparse_dbsrilu0_buffer_size, double)
BSRILU02_BUFFER_SIZE(hipsparseCbsrilu02_bufferSize, rocsparse_cbsrilu0_buffer_size, hipComplex)
BSRILU02_BUFFER_SIZE(hipsparseZbsrilu02_bufferSize, rocsparse_zbsrilu0_buffer_size, hipDoubleComplex)

#define BSRILU02_ANALYSIS(name, forward, T)                                                                            \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrSortedValA, const int *bsrSortedRowPtrA,            \
                           const int *bsrSortedColIndA, int blockDim, bsrilu02Info_t info,                             \
                           hipsparseSolvePolicy_t policy, void *pBuffer) {                                             \
        return LC_HIP(forward(handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrSortedValA,                 \
                              bsrSortedRowPtrA, bsrSortedColIndA, blockDim, lc_roc_info(info),                         \
                              rocsparse_analysis_policy_force, lc_roc_solve_policy(policy), pBuffer));                 \
    }
BSRILU02_ANALYSIS(hipsparseSbsrilu02_analysis, rocsparse_sbsrilu0_analysis, float)
BSRILU02_ANALYSIS(hipsparseDbsrilu02_analysis, rocsparse_dbsrilu0_analysis, double)
BSRILU02_ANALYSIS(hipsparseCbsrilu02_analysis, rocsparse_cbsrilu0_analysis, hipComplex)
BSRILU02_ANALYSIS(hipsparseZbsrilu02_analysis, rocsparse_zbsrilu0_analysis, hipDoubleComplex)

#define BSRILU02(name, forward, T)                                                                                     \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrSortedValA_valM, const int *bsrSortedRowPtrA,       \
                           const int *bsrSortedColIndA, int blockDim, bsrilu02Info_t info,                             \
                           hipsparseSolvePolicy_t policy, void *pBuffer) {                                             \
        return LC_HIP(forward(handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrSortedValA_valM,            \
                              bsrSortedRowPtrA, bsrSortedColIndA, blockDim, lc_roc_info(info),                         \
                              lc_roc_solve_policy(policy), pBuffer));                                                  \
    }
BSRILU02(hipsparseSbsrilu02, rocsparse_sbsrilu0, float)
BSRILU02(hipsparseDbsrilu02, rocsparse_dbsrilu0, double)
BSRILU02(hipsparseCbsrilu02, rocsparse_cbsrilu0, hipComplex)
BSRILU02(hipsparseZbsrilu02, rocsparse_zbsrilu0, hipDoubleComplex)

#define BSRIC02_BUFFER_SIZE(name, forward, T)                                                                          \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, \
                           int blockDim, bsric02Info_t info, int *pBufferSizeInBytes) {                                \
        size_t bytes = 0;                                                                                              \
        LC_HIP_TRY(forward(handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrValA, bsrRowPtrA, bsrColIndA,  \
                           blockDim, lc_roc_info(info), pBufferSizeInBytes ? &bytes : NULL));                          \
        return LC_HIP(lc_hip_narrow_size(bytes, pBufferSizeInBytes));                                                  \
    }
BSRIC02_BUFFER_SIZE(hipsparseSbsric02_bufferSize, rocsparse_sbsric0_buffer_size, float)
BSRIC02_BUFFER_SIZE(hipsparseDbsric02_bufferSize, rocsparse_dbsric0_buffer_size, double)
BSRIC02_BUFFER_SIZE(hipsparseCbsric02_bufferSize, rocsparse_cbsric0_buffer_size, hipComplex)
BSRIC02_BUFFER_SIZE(hipsparseZbsric02_bufferSize, rocsparse_zbsric0_buffer_size, hipDoubleComplex)

#define BSRIC02_ANALYSIS(name, forward, T)                                                                             \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, const T *bsrValA, const int *bsrRowPtrA,                  \
                           const int *bsrColIndA, int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy,     \
                           void *pBuffer) {                                                                            \
        return LC_HIP(forward(handle, lc_roc_direction(dirA), mb, nnzb, descrA, (const void *)bsrValA, bsrRowPtrA,     \
                              bsrColIndA, blockDim, lc_roc_info(info), rocsparse_analysis_policy_force,                \
                              lc_roc_solve_policy(policy), pBuffer));                                                  \
    }
BSRIC02_ANALYSIS(hipsparseSbsric02_analysis, rocsparse_sbsric0_analysis, float)
BSRIC02_ANALYSIS(hipsparseDbsric02_analysis, rocsparse_dbsric0_analysis, double)
BSRIC02_ANALYSIS(hipsparseCbsric02_analysis, rocsparse_cbsric0_analysis, hipComplex)
BSRIC02_ANALYSIS(hipsparseZbsric02_analysis, rocsparse_zbsric0_analysis, hipDoubleComplex)

#define BSRIC02(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, \
                           int blockDim, bsric02Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer) {           \
        return LC_HIP(forward(handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrValA, bsrRowPtrA,           \
                              bsrColIndA, blockDim, lc_roc_info(info), lc_roc_solve_policy(policy), pBuffer));         \
    }
BSRIC02(hipsparseSbsric02, rocsparse_sbsric0, float)
BSRIC02(hipsparseDbsric02, rocsparse_dbsric0, double)
BSRIC02(hipsparseCbsric02, rocsparse_cbsric0, hipComplex)
BSRIC02(hipsparseZbsric02, rocsparse_zbsric0, hipDoubleComplex)
