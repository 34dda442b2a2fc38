// The typed products of a sparse and a dense matrix.
#include "hipsparse/support/entry.h"

#define CSRMM(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz,        \
                           const T *alpha, const hipsparseMatDescr_t descrA, const T *csrSortedValA,                   \
                           const int *csrSortedRowPtrA, const int *csrSortedColIndA, const T *B, int ldb,              \
                           const T *beta, T *C, int ldc) {                                                             \
        LC_ENTER_HIPSPARSE(handle, transA, m, n, k, nnz, alpha, descrA, csrSortedValA, csrSortedRowPtrA,               \
                           csrSortedColIndA, B, ldb, beta, C, ldc);                                                    \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), rocsparse_operation_none, m, n, k, nnz,           \
                          (const void *)alpha, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,                  \
                          csrSortedColIndA, (const void *)B, ldb, (const void *)beta, (void *)C, ldc);                 \
    }
CSRMM(hipsparseScsrmm, rocsparse_scsrmm, float)
CSRMM(hipsparseDcsrmm, rocsparse_dcsrmm, double)
CSRMM(hipsparseCcsrmm, rocsparse_ccsrmm, hipComplex)
CSRMM(hipsparseZcsrmm, rocsparse_zcsrmm, hipDoubleComplex)

#define CSRMM2(name, forward, T)                                                                                       \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m,  \
                           int n, int k, int nnz, const T *alpha, const hipsparseMatDescr_t descrA,                    \
                           const T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,           \
                           const T *B, int ldb, const T *beta, T *C, int ldc) {                                        \
        LC_ENTER_HIPSPARSE(handle, transA, transB, m, n, k, nnz, alpha, descrA, csrSortedValA, csrSortedRowPtrA,       \
                           csrSortedColIndA, B, ldb, beta, C, ldc);                                                    \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), lc_roc_operation(transB), m, n, k, nnz,           \
                          (const void *)alpha, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,                  \
                          csrSortedColIndA, (const void *)B, ldb, (const void *)beta, (void *)C, ldc);                 \
    }
CSRMM2(hipsparseScsrmm2, rocsparse_scsrmm, float)
CSRMM2(hipsparseDcsrmm2, rocsparse_dcsrmm, double)
CSRMM2(hipsparseCcsrmm2, rocsparse_ccsrmm, hipComplex)
CSRMM2(hipsparseZcsrmm2, rocsparse_zcsrmm, hipDoubleComplex)

#define BSRMM(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA,           \
                           hipsparseOperation_t transB, int mb, int n, int kb, int nnzb, const T *alpha,               \
                           const hipsparseMatDescr_t descrA, const T *bsrValA, const int *bsrRowPtrA,                  \
                           const int *bsrColIndA, int blockDim, const T *B, int ldb, const T *beta, T *C, int ldc) {   \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, transB, mb, n, kb, nnzb, alpha, descrA, bsrValA, bsrRowPtrA,          \
                           bsrColIndA, blockDim, B, ldb, beta, C, ldc);                                                \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA), lc_roc_operation(transB), \
                          mb, n, kb, nnzb, (const void *)alpha, descrA, (const void *)bsrValA, bsrRowPtrA, bsrColIndA, \
                          blockDim, (const void *)B, ldb, (const void *)beta, (void *)C, ldc);                         \
    }
BSRMM(hipsparseSbsrmm, rocsparse_sbsrmm, float)
BSRMM(hipsparseDbsrmm, rocsparse_dbsrmm, double)
BSRMM(hipsparseCbsrmm, rocsparse_cbsrmm, hipComplex)
BSRMM(hipsparseZbsrmm, rocsparse_zbsrmm, hipDoubleComplex)
