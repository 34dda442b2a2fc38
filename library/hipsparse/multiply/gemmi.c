// The product of a dense matrix and a CSC one.
#include "hipsparse/support/entry.h"

// The type comes last, so that LC_FORWARD finds the other arguments where rocSPARSE has them.
static rocsparse_status gemmi_of_type(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                                      int m, int n, int k, int nnz, const void *alpha, const void *A, int lda,
                                      rocsparse_mat_descr descr, const void *val, const int *ptr, const int *col,
                                      const void *beta, void *C, int ldc, hipDataType type) {
    switch (type) {
    case HIP_R_64F:
        return rocsparse_dgemmi(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, lda, descr, val, ptr, col, beta, C,
                                ldc);
    case HIP_C_32F:
        return rocsparse_cgemmi(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, lda, descr, val, ptr, col, beta, C,
                                ldc);
    case HIP_C_64F:
        return rocsparse_zgemmi(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, lda, descr, val, ptr, col, beta, C,
                                ldc);
    default:
        return rocsparse_sgemmi(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, lda, descr, val, ptr, col, beta, C,
                                ldc);
    }
}

// A matrix in CSC is its transpose in CSR.
static hipsparseStatus_t gemmi(hipDataType type, hipsparseHandle_t handle, int m, int n, int k, int nnz,
                               const void *alpha, const void *A, int lda, const void *cscValB, const int *cscColPtrB,
                               const int *cscRowIndB, const void *beta, void *C, int ldc) {
    rocsparse_mat_descr descr = NULL;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_create_mat_descr, &descr));
    const hipsparseStatus_t status =
        LC_FORWARD(gemmi_of_type, handle, rocsparse_operation_none, rocsparse_operation_transpose, m, n, k, nnz, alpha,
                   A, lda, descr, cscValB, cscColPtrB, cscRowIndB, beta, C, ldc, type);
    (void)rocsparse_destroy_mat_descr(descr);
    return status;
}

#define GEMMI(name, T, type)                                                                                           \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int k, int nnz, const T *alpha, const T *A,         \
                           int lda, const T *cscValB, const int *cscColPtrB, const int *cscRowIndB, const T *beta,     \
                           T *C, int ldc) {                                                                            \
        LC_ENTER_HIPSPARSE(handle, m, n, k, nnz, alpha, A, lda, cscValB, cscColPtrB, cscRowIndB, beta, C, ldc);        \
        return gemmi(type, handle, m, n, k, nnz, alpha, A, lda, cscValB, cscColPtrB, cscRowIndB, beta, C, ldc);        \
    }
GEMMI(hipsparseSgemmi, float, HIP_R_32F)
GEMMI(hipsparseDgemmi, double, HIP_R_64F)
GEMMI(hipsparseCgemmi, hipComplex, HIP_C_32F)
GEMMI(hipsparseZgemmi, hipDoubleComplex, HIP_C_64F)
