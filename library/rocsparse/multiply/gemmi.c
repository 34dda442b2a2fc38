// The product of a dense, column-major matrix and the transpose of a CSR one.
#include "ops/multiply/spmm/spmm.h"
#include "rocsparse/support/entry.h"

// C = A * B^T is formed as C^T = B * A^T.
static rocsparse_status gemmi(lc_type type, rocsparse_handle handle, rocsparse_operation trans_A,
                              rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n, rocsparse_int k,
                              rocsparse_int nnz, const void *alpha, const void *A, rocsparse_int lda,
                              rocsparse_mat_descr descr, const void *csr_val, const rocsparse_int *csr_row_ptr,
                              const rocsparse_int *csr_col_ind, const void *beta, void *C, rocsparse_int ldc) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans_A);
    LC_CHECK_OPERATION(trans_B);
    LC_CHECK(trans_A, trans_A == rocsparse_operation_none, rocsparse_status_not_implemented,
             "is a transpose, which is not supported");
    LC_CHECK(trans_B, trans_B == rocsparse_operation_transpose, rocsparse_status_not_implemented,
             "is not the transpose, which alone is supported");
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_SIZE(k);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_AT_LEAST(lda, m);
    LC_CHECK_AT_LEAST(ldc, m);
    if (m == 0 || n == 0) return rocsparse_status_success;
    LC_CHECK_POINTER(alpha);
    LC_CHECK_ARRAY(k, A);
    LC_CHECK_POINTER(descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_COMPRESSED(k, nnz, csr_val, csr_row_ptr, csr_col_ind);
    LC_CHECK_POINTERS(beta, C);
    const lc_spmm product = {.alpha = lc_scalar_of(handle, alpha, type),
                             .beta = lc_scalar_of(handle, beta, type),
                             .b.first = lc_dnmat_transposed(lc_dnmat_from(type, m, k, A, lda)),
                             .c.first = lc_dnmat_transposed(lc_dnmat_from(type, m, n, C, ldc)),
                             .count = 1};
    LC_LOG_BENCH(handle, "-f gemmi -r %c -m %lld -n %lld -k %lld -z %lld --indexbaseA %d%s%s",
                 lc_precision_letter(type), (long long)n, (long long)m, (long long)k, (long long)nnz, (int)descr->base,
                 lc_scalar_flags("alpha", product.alpha).text, lc_scalar_flags("beta", product.beta).text);
    const lc_csr b = lc_csr_from(type, n, k, nnz, csr_val, csr_row_ptr, csr_col_ind, descr->base);
    LC_VALIDATE(handle, b, .arrays = &lc_csr_arrays, .window = true);
    return lc_public(lc_spmm_run(&handle->queue, lc_batch_of_csr(b), LC_SAID_BY_ROW, &product, NULL, 0));
}

#define GEMMI(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,           \
                          rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const T *alpha,        \
                          const T *A, rocsparse_int lda, const rocsparse_mat_descr descr, const T *csr_val,            \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const T *beta, T *C,     \
                          rocsparse_int ldc) {                                                                         \
        LC_ENTER(handle, trans_A, trans_B, m, n, k, nnz, alpha, A, lda, descr, csr_val, csr_row_ptr, csr_col_ind,      \
                 beta, C, ldc);                                                                                        \
        return gemmi(type, handle, trans_A, trans_B, m, n, k, nnz, alpha, A, lda, descr, csr_val, csr_row_ptr,         \
                     csr_col_ind, beta, C, ldc);                                                                       \
    }
GEMMI(rocsparse_sgemmi, float, LC_F32)
GEMMI(rocsparse_dgemmi, double, LC_F64)
GEMMI(rocsparse_cgemmi, rocsparse_float_complex, LC_C32)
GEMMI(rocsparse_zgemmi, rocsparse_double_complex, LC_C64)
