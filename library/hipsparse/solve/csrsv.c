// Triangular solves with one right-hand side, for CSR and BSR.
#include "hipsparse/support/entry.h"

#define CSRSV2_BUFFER_SIZE(name, forward, T)                                                                           \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz,                      \
                           const hipsparseMatDescr_t descrA, T *csrSortedValA, const int *csrSortedRowPtrA,            \
                           const int *csrSortedColIndA, csrsv2Info_t info, int *pBufferSizeInBytes) {                  \
        LC_ENTER_HIPSPARSE(handle, transA, m, nnz, descrA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, info,    \
                           pBufferSizeInBytes);                                                                        \
        size_t bytes = 0;                                                                                              \
        LC_RETURN_IF_ERROR(LC_FORWARD(forward, handle, lc_roc_operation(transA), m, nnz, descrA,                       \
                                      (void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, lc_roc_info(info),    \
                                      pBufferSizeInBytes ? &bytes : NULL));                                            \
        return lc_hip_narrow_size(bytes, pBufferSizeInBytes);                                                          \
    }
CSRSV2_BUFFER_SIZE(hipsparseScsrsv2_bufferSize, rocsparse_scsrsv_buffer_size, float)
CSRSV2_BUFFER_SIZE(hipsparseDcsrsv2_bufferSize, rocsparse_dcsrsv_buffer_size, double)
CSRSV2_BUFFER_SIZE(hipsparseCcsrsv2_bufferSize, rocsparse_ccsrsv_buffer_size, hipComplex)
CSRSV2_BUFFER_SIZE(hipsparseZcsrsv2_bufferSize, rocsparse_zcsrsv_buffer_size, hipDoubleComplex)

#define CSRSV2_BUFFER_SIZE_EXT(name, forward, T)                                                                       \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz,                      \
                           const hipsparseMatDescr_t descrA, T *csrSortedValA, const int *csrSortedRowPtrA,            \
                           const int *csrSortedColIndA, csrsv2Info_t info, size_t *pBufferSizeInBytes) {               \
        LC_ENTER_HIPSPARSE(handle, transA, m, nnz, descrA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, info,    \
                           pBufferSizeInBytes);                                                                        \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), m, nnz, descrA, (void *)csrSortedValA,            \
                          csrSortedRowPtrA, csrSortedColIndA, lc_roc_info(info), pBufferSizeInBytes);                  \
    }
CSRSV2_BUFFER_SIZE_EXT(hipsparseScsrsv2_bufferSizeExt, rocsparse_scsrsv_buffer_size, float)
CSRSV2_BUFFER_SIZE_EXT(hipsparseDcsrsv2_bufferSizeExt, rocsparse_dcsrsv_buffer_size, double)
CSRSV2_BUFFER_SIZE_EXT(hipsparseCcsrsv2_bufferSizeExt, rocsparse_ccsrsv_buffer_size, hipComplex)
CSRSV2_BUFFER_SIZE_EXT(hipsparseZcsrsv2_bufferSizeExt, rocsparse_zcsrsv_buffer_size, hipDoubleComplex)

#define CSRSV2_ANALYSIS(name, forward, T)                                                                              \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz,                      \
                           const hipsparseMatDescr_t descrA, const T *csrSortedValA, const int *csrSortedRowPtrA,      \
                           const int *csrSortedColIndA, csrsv2Info_t info, hipsparseSolvePolicy_t policy,              \
                           void *pBuffer) {                                                                            \
        LC_ENTER_HIPSPARSE(handle, transA, m, nnz, descrA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, info,    \
                           policy, pBuffer);                                                                           \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), m, nnz, descrA, (const void *)csrSortedValA,      \
                          csrSortedRowPtrA, csrSortedColIndA, lc_roc_info(info), rocsparse_analysis_policy_force,      \
                          lc_roc_solve_policy(policy), pBuffer);                                                       \
    }
CSRSV2_ANALYSIS(hipsparseScsrsv2_analysis, rocsparse_scsrsv_analysis, float)
CSRSV2_ANALYSIS(hipsparseDcsrsv2_analysis, rocsparse_dcsrsv_analysis, double)
CSRSV2_ANALYSIS(hipsparseCcsrsv2_analysis, rocsparse_ccsrsv_analysis, hipComplex)
CSRSV2_ANALYSIS(hipsparseZcsrsv2_analysis, rocsparse_zcsrsv_analysis, hipDoubleComplex)

#define CSRSV2_SOLVE(name, forward, T)                                                                                 \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int nnz, const T *alpha,      \
                           const hipsparseMatDescr_t descrA, const T *csrSortedValA, const int *csrSortedRowPtrA,      \
                           const int *csrSortedColIndA, csrsv2Info_t info, const T *f, T *x,                           \
                           hipsparseSolvePolicy_t policy, void *pBuffer) {                                             \
        LC_ENTER_HIPSPARSE(handle, transA, m, nnz, alpha, descrA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA,   \
                           info, f, x, policy, pBuffer);                                                               \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), m, nnz, (const void *)alpha, descrA,              \
                          (const void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, lc_roc_info(info),          \
                          (const void *)f, (void *)x, lc_roc_solve_policy(policy), pBuffer);                           \
    }
CSRSV2_SOLVE(hipsparseScsrsv2_solve, rocsparse_scsrsv_solve, float)
CSRSV2_SOLVE(hipsparseDcsrsv2_solve, rocsparse_dcsrsv_solve, double)
CSRSV2_SOLVE(hipsparseCcsrsv2_solve, rocsparse_ccsrsv_solve, hipComplex)
CSRSV2_SOLVE(hipsparseZcsrsv2_solve, rocsparse_zcsrsv_solve, hipDoubleComplex)

#define BSRSV2_BUFFER_SIZE(name, forward, T)                                                                           \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb,   \
                           int nnzb, const hipsparseMatDescr_t descrA, T *bsrSortedValA, const int *bsrSortedRowPtrA,  \
                           const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, int *pBufferSizeInBytes) {    \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, mb, nnzb, descrA, bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA,  \
                           blockDim, info, pBufferSizeInBytes);                                                        \
        size_t bytes = 0;                                                                                              \
        LC_RETURN_IF_ERROR(LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA), mb, nnzb,     \
                                      descrA, (void *)bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA, blockDim,     \
                                      lc_roc_info(info), pBufferSizeInBytes ? &bytes : NULL));                         \
        return lc_hip_narrow_size(bytes, pBufferSizeInBytes);                                                          \
    }
BSRSV2_BUFFER_SIZE(hipsparseSbsrsv2_bufferSize, rocsparse_sbsrsv_buffer_size, float)
BSRSV2_BUFFER_SIZE(hipsparseDbsrsv2_bufferSize, rocsparse_dbsrsv_buffer_size, double)
BSRSV2_BUFFER_SIZE(hipsparseCbsrsv2_bufferSize, rocsparse_cbsrsv_buffer_size, hipComplex)
BSRSV2_BUFFER_SIZE(hipsparseZbsrsv2_bufferSize, rocsparse_zbsrsv_buffer_size, hipDoubleComplex)

#define BSRSV2_BUFFER_SIZE_EXT(name, forward, T)                                                                       \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb,   \
                           int nnzb, const hipsparseMatDescr_t descrA, T *bsrSortedValA, const int *bsrSortedRowPtrA,  \
                           const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, size_t *pBufferSizeInBytes) { \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, mb, nnzb, descrA, bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA,  \
                           blockDim, info, pBufferSizeInBytes);                                                        \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA), mb, nnzb, descrA,         \
                          (void *)bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA, blockDim, lc_roc_info(info),      \
                          pBufferSizeInBytes);                                                                         \
    }
BSRSV2_BUFFER_SIZE_EXT(hipsparseSbsrsv2_bufferSizeExt, rocsparse_sbsrsv_buffer_size, float)
BSRSV2_BUFFER_SIZE_EXT(hipsparseDbsrsv2_bufferSizeExt, rocsparse_dbsrsv_buffer_size, double)
BSRSV2_BUFFER_SIZE_EXT(hipsparseCbsrsv2_bufferSizeExt, rocsparse_cbsrsv_buffer_size, hipComplex)
BSRSV2_BUFFER_SIZE_EXT(hipsparseZbsrsv2_bufferSizeExt, rocsparse_zbsrsv_buffer_size, hipDoubleComplex)

#define BSRSV2_ANALYSIS(name, forward, T)                                                                              \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb,   \
                           int nnzb, const hipsparseMatDescr_t descrA, const T *bsrSortedValA,                         \
                           const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,  \
                           hipsparseSolvePolicy_t policy, void *pBuffer) {                                             \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, mb, nnzb, descrA, bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA,  \
                           blockDim, info, policy, pBuffer);                                                           \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA), mb, nnzb, descrA,         \
                          (const void *)bsrSortedValA, bsrSortedRowPtrA, bsrSortedColIndA, blockDim,                   \
                          lc_roc_info(info), rocsparse_analysis_policy_force, lc_roc_solve_policy(policy), pBuffer);   \
    }
BSRSV2_ANALYSIS(hipsparseSbsrsv2_analysis, rocsparse_sbsrsv_analysis, float)
BSRSV2_ANALYSIS(hipsparseDbsrsv2_analysis, rocsparse_dbsrsv_analysis, double)
BSRSV2_ANALYSIS(hipsparseCbsrsv2_analysis, rocsparse_cbsrsv_analysis, hipComplex)
BSRSV2_ANALYSIS(hipsparseZbsrsv2_analysis, rocsparse_zbsrsv_analysis, hipDoubleComplex)

#define BSRSV2_SOLVE(name, forward, T)                                                                                 \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb,   \
                           int nnzb, const T *alpha, const hipsparseMatDescr_t descrA, const T *bsrSortedValA,         \
                           const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,  \
                           const T *f, T *x, hipsparseSolvePolicy_t policy, void *pBuffer) {                           \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, mb, nnzb, alpha, descrA, bsrSortedValA, bsrSortedRowPtrA,             \
                           bsrSortedColIndA, blockDim, info, f, x, policy, pBuffer);                                   \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA), mb, nnzb,                 \
                          (const void *)alpha, descrA, (const void *)bsrSortedValA, bsrSortedRowPtrA,                  \
                          bsrSortedColIndA, blockDim, lc_roc_info(info), (const void *)f, (void *)x,                   \
                          lc_roc_solve_policy(policy), pBuffer);                                                       \
    }
BSRSV2_SOLVE(hipsparseSbsrsv2_solve, rocsparse_sbsrsv_solve, float)
BSRSV2_SOLVE(hipsparseDbsrsv2_solve, rocsparse_dbsrsv_solve, double)
BSRSV2_SOLVE(hipsparseCbsrsv2_solve, rocsparse_cbsrsv_solve, hipComplex)
BSRSV2_SOLVE(hipsparseZbsrsv2_solve, rocsparse_zbsrsv_solve, hipDoubleComplex)
