// The typed products of a sparse and a dense matrix.
#include "hipsparse/support/translate.h"

#define CSRMM(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int k, int nnz,        \
                           const T *alpha, const hipsparseMatDescr_t descrA, const T *csrSortedValA,                   \
                           const int *csrSortedRowPtrA, const int *csrSortedColIndA, const T *B, int ldb,              \
                           const T *beta, T *C, int ldc) {                                                             \
        return LC_HIP(forward(handle, lc_roc_operation(transA), rocsparse_operation_none, m, n, k, nnz,                \
                              (const void *)alpha, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,              \
                              csrSortedColIndA, (const void *)B, ldb, (const void *)beta, (void *)C, ldc));            \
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
        return LC_HIP(forward(handle, lc_roc_operation(transA), lc_roc_operation(transB), m, n, k, nnz,                \
                              (const void *)alpha, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,              \
                              csrSortedColIndA, (const void *)B, ldb, (const void *)beta, (void *)C, ldc));            \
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
        return LC_HIP(forward(handle, lc_roc_direction(dirA), lc_roc_operation(transA), lc_roc_operation(transB), mb,  \
                              n, kb, nnzb, (const void *)alpha, descrA, (const void *)bsrValA, bsrRowPtrA, bsrColIndA, \
                              blockDim, (const void *)B, ldb, (const void *)beta, (void *)C, ldc));                    \
    }
BSRMM(hipsparseSbsrmm, rocsparse_sbsrmm, float)
BSRMM(hipsparseDbsrmm, rocsparse_dbsrmm, double)
BSRMM(hipsparseCbsrmm, rocsparse_cbsrmm, hipComplex)
BSRMM(hipsparseZbsrmm, rocsparse_zbsrmm, hipDoubleComplex)

// A matrix in CSC is its transpose in CSR.
#define GEMMI(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int k, int nnz, const T *alpha, const T *A,         \
                           int lda, const T *cscValB, const int *cscColPtrB, const int *cscRowIndB, const T *beta,     \
                           T *C, int ldc) {                                                                            \
        rocsparse_mat_descr descr = NULL;                                                                              \
        LC_HIP_TRY(rocsparse_create_mat_descr(&descr));                                                                \
        const hipsparseStatus_t status =                                                                               \
            LC_HIP(forward(handle, rocsparse_operation_none, rocsparse_operation_transpose, m, n, k, nnz,              \
                           (const void *)alpha, (const void *)A, lda, descr, (const void *)cscValB, cscColPtrB,        \
                           cscRowIndB, (const void *)beta, (void *)C, ldc));                                           \
        (void)rocsparse_destroy_mat_descr(descr);                                                                      \
        return status;                                                                                                 \
    }
GEMMI(hipsparseSgemmi, rocsparse_sgemmi, float)
GEMMI(hipsparseDgemmi, rocsparse_dgemmi, double)
GEMMI(hipsparseCgemmi, rocsparse_cgemmi, hipComplex)
GEMMI(hipsparseZgemmi, rocsparse_zgemmi, hipDoubleComplex)
