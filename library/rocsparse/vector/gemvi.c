// The product of a dense matrix and a sparse vector.
#include "ops/vector/gemvi.h"
#include "rocsparse/multiply/product.h"

static rocsparse_status check_sizes(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                    rocsparse_int n, rocsparse_int nnz) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_SIZE(nnz);
    return rocsparse_status_success;
}

static rocsparse_status size_query(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,
                                   rocsparse_int nnz, size_t *buffer_size) {
    LC_RETURN_IF_ERROR(check_sizes(handle, trans, m, n, nnz));
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = 0;
    return rocsparse_status_success;
}

static rocsparse_status gemvi(lc_type type, rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                              rocsparse_int n, const void *alpha, const void *A, rocsparse_int lda, rocsparse_int nnz,
                              const void *x_val, const rocsparse_int *x_ind, const void *beta, void *y,
                              rocsparse_index_base idx_base) {
    LC_RETURN_IF_ERROR(check_sizes(handle, trans, m, n, nnz));
    LC_CHECK_AT_LEAST(lda, m);
    const lc_op op = lc_op_of(trans);
    const lc_dnmat stored = lc_dnmat_from(type, m, n, A, lda), a = op.transpose ? lc_dnmat_transposed(stored) : stored;
    LC_CHECK(nnz, nnz <= a.cols, rocsparse_status_invalid_size, "is %lld, but op(A) has %lld columns", (long long)nnz,
             (long long)a.cols);
    LC_CHECK_BASE(idx_base);
    LC_CHECK_POINTER(alpha);
    LC_CHECK_ARRAY(lc_min(m, n), A);
    if (nnz > 0) LC_CHECK_POINTERS(x_val, x_ind);
    LC_CHECK_POINTER(beta);
    LC_CHECK_ARRAY(a.rows, y);
    const lc_spmv product = {.op = op,
                             .alpha = lc_scalar_of(handle, alpha, type),
                             .beta = lc_scalar_of(handle, beta, type),
                             .y = lc_dnvec_from(type, a.rows, y)};
    LC_LOG_PRODUCT(handle, product, m, n, lc_min(nnz, (int64_t)m * n), idx_base, "-f %s", "gemvi");
    const lc_spvec x = lc_spvec_from(type, nnz, x_val, x_ind, idx_base);
    LC_VALIDATE(handle, x, .argument = "x_ind", .size = a.cols);
    return lc_public(lc_gemvi(&handle->queue, product.alpha, a, op.conjugate, x, product.beta, y));
}

#define GEMVI_BUFFER_SIZE(name)                                                                                        \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,        \
                          rocsparse_int nnz, size_t *buffer_size) {                                                    \
        LC_ENTER(handle, trans, m, n, nnz, buffer_size);                                                               \
        return size_query(handle, trans, m, n, nnz, buffer_size);                                                      \
    }
GEMVI_BUFFER_SIZE(rocsparse_sgemvi_buffer_size)
GEMVI_BUFFER_SIZE(rocsparse_dgemvi_buffer_size)
GEMVI_BUFFER_SIZE(rocsparse_cgemvi_buffer_size)
GEMVI_BUFFER_SIZE(rocsparse_zgemvi_buffer_size)

#define GEMVI(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,        \
                          const T *alpha, const T *A, rocsparse_int lda, rocsparse_int nnz, const T *x_val,            \
                          const rocsparse_int *x_ind, const T *beta, T *y, rocsparse_index_base idx_base,              \
                          void *temp_buffer) {                                                                         \
        LC_ENTER(handle, trans, m, n, alpha, A, lda, nnz, x_val, x_ind, beta, y, idx_base, temp_buffer);               \
        return gemvi(type, handle, trans, m, n, alpha, A, lda, nnz, x_val, x_ind, beta, y, idx_base);                  \
    }
GEMVI(rocsparse_sgemvi, float, LC_F32)
GEMVI(rocsparse_dgemvi, double, LC_F64)
GEMVI(rocsparse_cgemvi, rocsparse_float_complex, LC_C32)
GEMVI(rocsparse_zgemvi, rocsparse_double_complex, LC_C64)
