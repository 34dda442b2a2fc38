// ILU(0) and IC(0), for CSR and BSR.
#include "hipsparse/support/entry.h"

#define BOOST(name, forward, T, Info)                                                                                  \
    hipsparseStatus_t name(hipsparseHandle_t handle, Info info, int enable_boost, double *tol, T *boost_val) {         \
        LC_ENTER_HIPSPARSE(handle, info, enable_boost, tol, boost_val);                                                \
        return LC_FORWARD(forward, handle, lc_roc_info(info), enable_boost, tol, (void *)boost_val);                   \
    }
BOOST(hipsparseScsrilu02_numericBoost, rocsparse_dscsrilu0_numeric_boost, float, csrilu02Info_t)
BOOST(hipsparseDcsrilu02_numericBoost, rocsparse_dcsrilu0_numeric_boost, double, csrilu02Info_t)
BOOST(hipsparseCcsrilu02_numericBoost, rocsparse_dccsrilu0_numeric_boost, hipComplex, csrilu02Info_t)
BOOST(hipsparseZcsrilu02_numericBoost, rocsparse_zcsrilu0_numeric_boost, hipDoubleComplex, csrilu02Info_t)
BOOST(hipsparseSbsrilu02_numericBoost, rocsparse_dsbsrilu0_numeric_boost, float, bsrilu02Info_t)
BOOST(hipsparseDbsrilu02_numericBoost, rocsparse_dbsrilu0_numeric_boost, double, bsrilu02Info_t)
BOOST(hipsparseCbsrilu02_numericBoost, rocsparse_dcbsrilu0_numeric_boost, hipComplex, bsrilu02Info_t)
BOOST(hipsparseZbsrilu02_numericBoost, rocsparse_zbsrilu0_numeric_boost, hipDoubleComplex, bsrilu02Info_t)

#define CSR_BUFFER_SIZE(name, forward, T, Info)                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, Info info,      \
                           int *pBufferSizeInBytes) {                                                                  \
        LC_ENTER_HIPSPARSE(handle, m, nnz, descrA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, info,            \
                           pBufferSizeInBytes);                                                                        \
        size_t bytes = 0;                                                                                              \
        LC_RETURN_IF_ERROR(LC_FORWARD(forward, handle, m, nnz, descrA, (void *)csrSortedValA, csrSortedRowPtrA,        \
                                      csrSortedColIndA, lc_roc_info(info), pBufferSizeInBytes ? &bytes : NULL));       \
        return lc_hip_narrow_size(bytes, pBufferSizeInBytes);                                                          \
    }
CSR_BUFFER_SIZE(hipsparseScsrilu02_bufferSize, rocsparse_scsrilu0_buffer_size, float, csrilu02Info_t)
CSR_BUFFER_SIZE(hipsparseDcsrilu02_bufferSize, rocsparse_dcsrilu0_buffer_size, double, csrilu02Info_t)
CSR_BUFFER_SIZE(hipsparseCcsrilu02_bufferSize, rocsparse_ccsrilu0_buffer_size, hipComplex, csrilu02Info_t)
CSR_BUFFER_SIZE(hipsparseZcsrilu02_bufferSize, rocsparse_zcsrilu0_buffer_size, hipDoubleComplex, csrilu02Info_t)
CSR_BUFFER_SIZE(hipsparseScsric02_bufferSize, rocsparse_scsric0_buffer_size, float, csric02Info_t)
CSR_BUFFER_SIZE(hipsparseDcsric02_bufferSize, rocsparse_dcsric0_buffer_size, double, csric02Info_t)
CSR_BUFFER_SIZE(hipsparseCcsric02_bufferSize, rocsparse_ccsric0_buffer_size, hipComplex, csric02Info_t)
CSR_BUFFER_SIZE(hipsparseZcsric02_bufferSize, rocsparse_zcsric0_buffer_size, hipDoubleComplex, csric02Info_t)

#define CSR_BUFFER_SIZE_EXT(name, forward, T, Info)                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, Info info,      \
                           size_t *pBufferSizeInBytes) {                                                               \
        LC_ENTER_HIPSPARSE(handle, m, nnz, descrA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, info,            \
                           pBufferSizeInBytes);                                                                        \
        return LC_FORWARD(forward, handle, m, nnz, descrA, (void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA,  \
                          lc_roc_info(info), pBufferSizeInBytes);                                                      \
    }
CSR_BUFFER_SIZE_EXT(hipsparseScsrilu02_bufferSizeExt, rocsparse_scsrilu0_buffer_size, float, csrilu02Info_t)
CSR_BUFFER_SIZE_EXT(hipsparseDcsrilu02_bufferSizeExt, rocsparse_dcsrilu0_buffer_size, double, csrilu02Info_t)
CSR_BUFFER_SIZE_EXT(hipsparseCcsrilu02_bufferSizeExt, rocsparse_ccsrilu0_buffer_size, hipComplex, csrilu02Info_t)
CSR_BUFFER_SIZE_EXT(hipsparseZcsrilu02_bufferSizeExt, rocsparse_zcsrilu0_buffer_size, hipDoubleComplex, csrilu02Info_t)
CSR_BUFFER_SIZE_EXT(hipsparseScsric02_bufferSizeExt, rocsparse_scsric0_buffer_size, float, csric02Info_t)
CSR_BUFFER_SIZE_EXT(hipsparseDcsric02_bufferSizeExt, rocsparse_dcsric0_buffer_size, double, csric02Info_t)
CSR_BUFFER_SIZE_EXT(hipsparseCcsric02_bufferSizeExt, rocsparse_ccsric0_buffer_size, hipComplex, csric02Info_t)
CSR_BUFFER_SIZE_EXT(hipsparseZcsric02_bufferSizeExt, rocsparse_zcsric0_buffer_size, hipDoubleComplex, csric02Info_t)

#define CSR_ANALYSIS(name, forward, T, Info)                                                                           \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           const T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,           \
                           Info info, hipsparseSolvePolicy_t policy, void *pBuffer) {                                  \
        LC_ENTER_HIPSPARSE(handle, m, nnz, descrA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, info, policy,    \
                           pBuffer);                                                                                   \
        return LC_FORWARD(forward, handle, m, nnz, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,              \
                          csrSortedColIndA, lc_roc_info(info), rocsparse_analysis_policy_force,                        \
                          lc_roc_solve_policy(policy), pBuffer);                                                       \
    }
CSR_ANALYSIS(hipsparseScsrilu02_analysis, rocsparse_scsrilu0_analysis, float, csrilu02Info_t)
CSR_ANALYSIS(hipsparseDcsrilu02_analysis, rocsparse_dcsrilu0_analysis, double, csrilu02Info_t)
CSR_ANALYSIS(hipsparseCcsrilu02_analysis, rocsparse_ccsrilu0_analysis, hipComplex, csrilu02Info_t)
CSR_ANALYSIS(hipsparseZcsrilu02_analysis, rocsparse_zcsrilu0_analysis, hipDoubleComplex, csrilu02Info_t)
CSR_ANALYSIS(hipsparseScsric02_analysis, rocsparse_scsric0_analysis, float, csric02Info_t)
CSR_ANALYSIS(hipsparseDcsric02_analysis, rocsparse_dcsric0_analysis, double, csric02Info_t)
CSR_ANALYSIS(hipsparseCcsric02_analysis, rocsparse_ccsric0_analysis, hipComplex, csric02Info_t)
CSR_ANALYSIS(hipsparseZcsric02_analysis, rocsparse_zcsric0_analysis, hipDoubleComplex, csric02Info_t)

#define CSR_FACTORISE(name, forward, T, Info)                                                                          \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           T *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, Info info, \
                           hipsparseSolvePolicy_t policy, void *pBuffer) {                                             \
        LC_ENTER_HIPSPARSE(handle, m, nnz, descrA, csrSortedValA_valM, csrSortedRowPtrA, csrSortedColIndA, info,       \
                           policy, pBuffer);                                                                           \
        return LC_FORWARD(forward, handle, m, nnz, descrA, (void *)csrSortedValA_valM, csrSortedRowPtrA,               \
                          csrSortedColIndA, lc_roc_info(info), lc_roc_solve_policy(policy), pBuffer);                  \
    }
CSR_FACTORISE(hipsparseScsrilu02, rocsparse_scsrilu0, float, csrilu02Info_t)
CSR_FACTORISE(hipsparseDcsrilu02, rocsparse_dcsrilu0, double, csrilu02Info_t)
CSR_FACTORISE(hipsparseCcsrilu02, rocsparse_ccsrilu0, hipComplex, csrilu02Info_t)
CSR_FACTORISE(hipsparseZcsrilu02, rocsparse_zcsrilu0, hipDoubleComplex, csrilu02Info_t)
CSR_FACTORISE(hipsparseScsric02, rocsparse_scsric0, float, csric02Info_t)
CSR_FACTORISE(hipsparseDcsric02, rocsparse_dcsric0, double, csric02Info_t)
CSR_FACTORISE(hipsparseCcsric02, rocsparse_ccsric0, hipComplex, csric02Info_t)
CSR_FACTORISE(hipsparseZcsric02, rocsparse_zcsric0, hipDoubleComplex, csric02Info_t)

#define BSR_BUFFER_SIZE(name, forward, T, Info)                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrSortedValA, const int *bsrSortedRowPtrA,            \
                           const int *bsrSortedColIndA, int blockDim, Info info, int *pBufferSizeInBytes) {            \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nnzb, descrA, bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA,          \
                           blockDim, info, pBufferSizeInBytes);                                                        \
        size_t bytes = 0;                                                                                              \
        LC_RETURN_IF_ERROR(LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nnzb, descrA,                       \
                                      (void *)bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA, blockDim,             \
                                      lc_roc_info(info), pBufferSizeInBytes ? &bytes : NULL));                         \
        return lc_hip_narrow_size(bytes, pBufferSizeInBytes);                                                          \
    }
BSR_BUFFER_SIZE(hipsparseSbsrilu02_bufferSize, rocsparse_sbsrilu0_buffer_size, float, bsrilu02Info_t)
BSR_BUFFER_SIZE(hipsparseDbsrilu02_bufferSize, rocsparse_dbsrilu0_buffer_size, double, bsrilu02Info_t)
BSR_BUFFER_SIZE(hipsparseCbsrilu02_bufferSize, rocsparse_cbsrilu0_buffer_size, hipComplex, bsrilu02Info_t)
BSR_BUFFER_SIZE(hipsparseZbsrilu02_bufferSize, rocsparse_zbsrilu0_buffer_size, hipDoubleComplex, bsrilu02Info_t)

// bsric02 has other names for its arrays.
#define BSRIC_BUFFER_SIZE(name, forward, T, Info)                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, \
                           int blockDim, Info info, int *pBufferSizeInBytes) {                                         \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nnzb, descrA, bsrValA, bsrRowPtrA, bsrColIndA, blockDim, info,            \
                           pBufferSizeInBytes);                                                                        \
        size_t bytes = 0;                                                                                              \
        LC_RETURN_IF_ERROR(LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrValA,      \
                                      bsrRowPtrA, bsrColIndA, blockDim, lc_roc_info(info),                             \
                                      pBufferSizeInBytes ? &bytes : NULL));                                            \
        return lc_hip_narrow_size(bytes, pBufferSizeInBytes);                                                          \
    }
BSRIC_BUFFER_SIZE(hipsparseSbsric02_bufferSize, rocsparse_sbsric0_buffer_size, float, bsric02Info_t)
BSRIC_BUFFER_SIZE(hipsparseDbsric02_bufferSize, rocsparse_dbsric0_buffer_size, double, bsric02Info_t)
BSRIC_BUFFER_SIZE(hipsparseCbsric02_bufferSize, rocsparse_cbsric0_buffer_size, hipComplex, bsric02Info_t)
BSRIC_BUFFER_SIZE(hipsparseZbsric02_bufferSize, rocsparse_zbsric0_buffer_size, hipDoubleComplex, bsric02Info_t)

#define BSR_ANALYSIS(name, forward, T, Info)                                                                           \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrSortedValA, const int *bsrSortedRowPtrA,            \
                           const int *bsrSortedColIndA, int blockDim, Info info, hipsparseSolvePolicy_t policy,        \
                           void *pBuffer) {                                                                            \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nnzb, descrA, bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA,          \
                           blockDim, info, policy, pBuffer);                                                           \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrSortedValA,            \
                          bsrSortedRowPtrA, bsrSortedColIndA, blockDim, lc_roc_info(info),                             \
                          rocsparse_analysis_policy_force, lc_roc_solve_policy(policy), pBuffer);                      \
    }
BSR_ANALYSIS(hipsparseSbsrilu02_analysis, rocsparse_sbsrilu0_analysis, float, bsrilu02Info_t)
BSR_ANALYSIS(hipsparseDbsrilu02_analysis, rocsparse_dbsrilu0_analysis, double, bsrilu02Info_t)
BSR_ANALYSIS(hipsparseCbsrilu02_analysis, rocsparse_cbsrilu0_analysis, hipComplex, bsrilu02Info_t)
BSR_ANALYSIS(hipsparseZbsrilu02_analysis, rocsparse_zbsrilu0_analysis, hipDoubleComplex, bsrilu02Info_t)

// bsric02 has other names for its arrays.
#define BSRIC_ANALYSIS(name, forward, T, Info)                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, \
                           int blockDim, Info info, hipsparseSolvePolicy_t policy, void *pBuffer) {                    \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nnzb, descrA, bsrValA, bsrRowPtrA, bsrColIndA, blockDim, info, policy,    \
                           pBuffer);                                                                                   \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrValA, bsrRowPtrA,      \
                          bsrColIndA, blockDim, lc_roc_info(info), rocsparse_analysis_policy_force,                    \
                          lc_roc_solve_policy(policy), pBuffer);                                                       \
    }
BSRIC_ANALYSIS(hipsparseSbsric02_analysis, rocsparse_sbsric0_analysis, const float, bsric02Info_t)
BSRIC_ANALYSIS(hipsparseDbsric02_analysis, rocsparse_dbsric0_analysis, const double, bsric02Info_t)
BSRIC_ANALYSIS(hipsparseCbsric02_analysis, rocsparse_cbsric0_analysis, const hipComplex, bsric02Info_t)
BSRIC_ANALYSIS(hipsparseZbsric02_analysis, rocsparse_zbsric0_analysis, const hipDoubleComplex, bsric02Info_t)

#define BSR_FACTORISE(name, forward, T, Info)                                                                          \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrSortedValA_valM, const int *bsrSortedRowPtrA,       \
                           const int *bsrSortedColIndA, int blockDim, Info info, hipsparseSolvePolicy_t policy,        \
                           void *pBuffer) {                                                                            \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nnzb, descrA, bsrSortedValA_valM, bsrSortedRowPtrA, bsrSortedColIndA,     \
                           blockDim, info, policy, pBuffer);                                                           \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrSortedValA_valM,       \
                          bsrSortedRowPtrA, bsrSortedColIndA, blockDim, lc_roc_info(info),                             \
                          lc_roc_solve_policy(policy), pBuffer);                                                       \
    }
BSR_FACTORISE(hipsparseSbsrilu02, rocsparse_sbsrilu0, float, bsrilu02Info_t)
BSR_FACTORISE(hipsparseDbsrilu02, rocsparse_dbsrilu0, double, bsrilu02Info_t)
BSR_FACTORISE(hipsparseCbsrilu02, rocsparse_cbsrilu0, hipComplex, bsrilu02Info_t)
BSR_FACTORISE(hipsparseZbsrilu02, rocsparse_zbsrilu0, hipDoubleComplex, bsrilu02Info_t)

// bsric02 has other names for its arrays.
#define BSRIC_FACTORISE(name, forward, T, Info)                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nnzb,                      \
                           const hipsparseMatDescr_t descrA, T *bsrValA, const int *bsrRowPtrA, const int *bsrColIndA, \
                           int blockDim, Info info, hipsparseSolvePolicy_t policy, void *pBuffer) {                    \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nnzb, descrA, bsrValA, bsrRowPtrA, bsrColIndA, blockDim, info, policy,    \
                           pBuffer);                                                                                   \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nnzb, descrA, (void *)bsrValA, bsrRowPtrA,      \
                          bsrColIndA, blockDim, lc_roc_info(info), lc_roc_solve_policy(policy), pBuffer);              \
    }
BSRIC_FACTORISE(hipsparseSbsric02, rocsparse_sbsric0, float, bsric02Info_t)
BSRIC_FACTORISE(hipsparseDbsric02, rocsparse_dbsric0, double, bsric02Info_t)
BSRIC_FACTORISE(hipsparseCbsric02, rocsparse_cbsric0, hipComplex, bsric02Info_t)
BSRIC_FACTORISE(hipsparseZbsric02, rocsparse_zbsric0, hipDoubleComplex, bsric02Info_t)
