// Triangular solves with many right-hand sides, for CSR and BSR.
#include "hipsparse/support/entry.h"

#define CSRSM2_BUFFER_SIZE_EXT(name, forward, T)                                                                       \
    hipsparseStatus_t name(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA,                            \
                           hipsparseOperation_t transB, int m, int nrhs, int nnz, const T *alpha,                      \
                           const hipsparseMatDescr_t descrA, const T *csrSortedValA, const int *csrSortedRowPtrA,      \
                           const int *csrSortedColIndA, const T *B, int ldb, csrsm2Info_t info,                        \
                           hipsparseSolvePolicy_t policy, size_t *pBufferSizeInBytes) {                                \
        LC_ENTER_HIPSPARSE(handle, algo, transA, transB, m, nrhs, nnz, alpha, descrA, csrSortedValA, csrSortedRowPtrA, \
                           csrSortedColIndA, B, ldb, info, policy, pBufferSizeInBytes);                                \
        LC_CHECK_ENUM(algo, 0, 1);                                                                                     \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), lc_roc_operation(transB), m, nrhs, nnz,           \
                          (const void *)alpha, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,                  \
                          csrSortedColIndA, (const void *)B, ldb, lc_roc_info(info), lc_roc_solve_policy(policy),      \
                          pBufferSizeInBytes);                                                                         \
    }
CSRSM2_BUFFER_SIZE_EXT(hipsparseScsrsm2_bufferSizeExt, rocsparse_scsrsm_buffer_size, float)
CSRSM2_BUFFER_SIZE_EXT(hipsparseDcsrsm2_bufferSizeExt, rocsparse_dcsrsm_buffer_size, double)
CSRSM2_BUFFER_SIZE_EXT(hipsparseCcsrsm2_bufferSizeExt, rocsparse_ccsrsm_buffer_size, hipComplex)
CSRSM2_BUFFER_SIZE_EXT(hipsparseZcsrsm2_bufferSizeExt, rocsparse_zcsrsm_buffer_size, hipDoubleComplex)

#define CSRSM2_ANALYSIS(name, forward, T)                                                                              \
    hipsparseStatus_t name(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA,                            \
                           hipsparseOperation_t transB, int m, int nrhs, int nnz, const T *alpha,                      \
                           const hipsparseMatDescr_t descrA, const T *csrSortedValA, const int *csrSortedRowPtrA,      \
                           const int *csrSortedColIndA, const T *B, int ldb, csrsm2Info_t info,                        \
                           hipsparseSolvePolicy_t policy, void *pBuffer) {                                             \
        LC_ENTER_HIPSPARSE(handle, algo, transA, transB, m, nrhs, nnz, alpha, descrA, csrSortedValA, csrSortedRowPtrA, \
                           csrSortedColIndA, B, ldb, info, policy, pBuffer);                                           \
        LC_CHECK_ENUM(algo, 0, 1);                                                                                     \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), lc_roc_operation(transB), m, nrhs, nnz,           \
                          (const void *)alpha, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,                  \
                          csrSortedColIndA, (const void *)B, ldb, lc_roc_info(info), rocsparse_analysis_policy_force,  \
                          lc_roc_solve_policy(policy), pBuffer);                                                       \
    }
CSRSM2_ANALYSIS(hipsparseScsrsm2_analysis, rocsparse_scsrsm_analysis, float)
CSRSM2_ANALYSIS(hipsparseDcsrsm2_analysis, rocsparse_dcsrsm_analysis, double)
CSRSM2_ANALYSIS(hipsparseCcsrsm2_analysis, rocsparse_ccsrsm_analysis, hipComplex)
CSRSM2_ANALYSIS(hipsparseZcsrsm2_analysis, rocsparse_zcsrsm_analysis, hipDoubleComplex)

#define CSRSM2_SOLVE(name, forward, T)                                                                                 \
    hipsparseStatus_t name(hipsparseHandle_t handle, int algo, hipsparseOperation_t transA,                            \
                           hipsparseOperation_t transB, int m, int nrhs, int nnz, const T *alpha,                      \
                           const hipsparseMatDescr_t descrA, const T *csrSortedValA, const int *csrSortedRowPtrA,      \
                           const int *csrSortedColIndA, T *B, int ldb, csrsm2Info_t info,                              \
                           hipsparseSolvePolicy_t policy, void *pBuffer) {                                             \
        LC_ENTER_HIPSPARSE(handle, algo, transA, transB, m, nrhs, nnz, alpha, descrA, csrSortedValA, csrSortedRowPtrA, \
                           csrSortedColIndA, B, ldb, info, policy, pBuffer);                                           \
        LC_CHECK_ENUM(algo, 0, 1);                                                                                     \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), lc_roc_operation(transB), m, nrhs, nnz,           \
                          (const void *)alpha, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,                  \
                          csrSortedColIndA, (void *)B, ldb, lc_roc_info(info), lc_roc_solve_policy(policy), pBuffer);  \
    }
CSRSM2_SOLVE(hipsparseScsrsm2_solve, rocsparse_scsrsm_solve, float)
CSRSM2_SOLVE(hipsparseDcsrsm2_solve, rocsparse_dcsrsm_solve, double)
CSRSM2_SOLVE(hipsparseCcsrsm2_solve, rocsparse_ccsrsm_solve, hipComplex)
CSRSM2_SOLVE(hipsparseZcsrsm2_solve, rocsparse_zcsrsm_solve, hipDoubleComplex)

#define BSRSM2_BUFFER_SIZE(name, forward, T)                                                                           \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA,           \
                           hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA,  \
                           T *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim,   \
                           bsrsm2Info_t info, int *pBufferSizeInBytes) {                                               \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, transX, mb, nrhs, nnzb, descrA, bsrSortedValA, bsrSortedRowPtrA,      \
                           bsrSortedColIndA, blockDim, info, pBufferSizeInBytes);                                      \
        size_t bytes = 0;                                                                                              \
        LC_RETURN_IF_ERROR(LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA),               \
                                      lc_roc_operation(transX), mb, nrhs, nnzb, descrA, (void *)bsrSortedValA,         \
                                      bsrSortedRowPtrA, bsrSortedColIndA, blockDim, lc_roc_info(info),                 \
                                      pBufferSizeInBytes ? &bytes : NULL));                                            \
        return lc_hip_narrow_size(bytes, pBufferSizeInBytes);                                                          \
    }
BSRSM2_BUFFER_SIZE(hipsparseSbsrsm2_bufferSize, rocsparse_sbsrsm_buffer_size, float)
BSRSM2_BUFFER_SIZE(hipsparseDbsrsm2_bufferSize, rocsparse_dbsrsm_buffer_size, double)
BSRSM2_BUFFER_SIZE(hipsparseCbsrsm2_bufferSize, rocsparse_cbsrsm_buffer_size, hipComplex)
BSRSM2_BUFFER_SIZE(hipsparseZbsrsm2_bufferSize, rocsparse_zbsrsm_buffer_size, hipDoubleComplex)

#define BSRSM2_ANALYSIS(name, forward, T)                                                                              \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA,           \
                           hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const hipsparseMatDescr_t descrA,  \
                           const T *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,           \
                           int blockDim, bsrsm2Info_t info, hipsparseSolvePolicy_t policy, void *pBuffer) {            \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, transX, mb, nrhs, nnzb, descrA, bsrSortedValA, bsrSortedRowPtrA,      \
                           bsrSortedColIndA, blockDim, info, policy, pBuffer);                                         \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA), lc_roc_operation(transX), \
                          mb, nrhs, nnzb, descrA, (const void *)bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA,     \
                          blockDim, lc_roc_info(info), rocsparse_analysis_policy_force, lc_roc_solve_policy(policy),   \
                          pBuffer);                                                                                    \
    }
BSRSM2_ANALYSIS(hipsparseSbsrsm2_analysis, rocsparse_sbsrsm_analysis, float)
BSRSM2_ANALYSIS(hipsparseDbsrsm2_analysis, rocsparse_dbsrsm_analysis, double)
BSRSM2_ANALYSIS(hipsparseCbsrsm2_analysis, rocsparse_cbsrsm_analysis, hipComplex)
BSRSM2_ANALYSIS(hipsparseZbsrsm2_analysis, rocsparse_zbsrsm_analysis, hipDoubleComplex)

#define BSRSM2_SOLVE(name, forward, T)                                                                                 \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA,           \
                           hipsparseOperation_t transX, int mb, int nrhs, int nnzb, const T *alpha,                    \
                           const hipsparseMatDescr_t descrA, const T *bsrSortedValA, const int *bsrSortedRowPtrA,      \
                           const int *bsrSortedColIndA, int blockDim, bsrsm2Info_t info, const T *B, int ldb, T *X,    \
                           int ldx, hipsparseSolvePolicy_t policy, void *pBuffer) {                                    \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, transX, mb, nrhs, nnzb, alpha, descrA, bsrSortedValA,                 \
                           bsrSortedRowPtrA, bsrSortedColIndA, blockDim, info, B, ldb, X, ldx, policy, pBuffer);       \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA), lc_roc_operation(transX), \
                          mb, nrhs, nnzb, (const void *)alpha, descrA, (const void *)bsrSortedValA, bsrSortedRowPtrA,  \
                          bsrSortedColIndA, blockDim, lc_roc_info(info), (const void *)B, ldb, (void *)X, ldx,         \
                          lc_roc_solve_policy(policy), pBuffer);                                                       \
    }
BSRSM2_SOLVE(hipsparseSbsrsm2_solve, rocsparse_sbsrsm_solve, float)
BSRSM2_SOLVE(hipsparseDbsrsm2_solve, rocsparse_dbsrsm_solve, double)
BSRSM2_SOLVE(hipsparseCbsrsm2_solve, rocsparse_cbsrsm_solve, hipComplex)
BSRSM2_SOLVE(hipsparseZbsrsm2_solve, rocsparse_zbsrsm_solve, hipDoubleComplex)
