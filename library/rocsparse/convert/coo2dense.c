// From COO to a dense matrix.
#include "ops/convert/dense/coo2dense.h"
#include "rocsparse/support/entry.h"

static rocsparse_status coo2dense(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_int nnz, rocsparse_mat_descr descr, const void *coo_val,
                                  const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, void *A,
                                  rocsparse_int ld) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_POINTER(descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_AT_LEAST(ld, m);
    if (m == 0 || n == 0) return rocsparse_status_success;
    if (nnz > 0) LC_CHECK_POINTERS(coo_val, coo_row_ind, coo_col_ind);
    LC_CHECK_POINTER(A);
    LC_LOG_BENCH(handle, "-f coo2dense -r %c -m %lld -n %lld -z %lld --indexbaseA %d", lc_precision_letter(type),
                 (long long)m, (long long)n, (long long)nnz, descr->base);
    const lc_coo a = lc_coo_from(type, m, n, nnz, coo_val, coo_row_ind, coo_col_ind, descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_coo_arrays);
    return lc_public(lc_coo2dense(&handle->queue, a, lc_dnmat_from(type, m, n, A, ld)));
}

#define COO2DENSE(name, T, type)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,                \
                          const rocsparse_mat_descr descr, const T *coo_val, const rocsparse_int *coo_row_ind,         \
                          const rocsparse_int *coo_col_ind, T *A, rocsparse_int ld) {                                  \
        LC_ENTER(handle, m, n, nnz, descr, coo_val, coo_row_ind, coo_col_ind, A, ld);                                  \
        return coo2dense(type, handle, m, n, nnz, descr, coo_val, coo_row_ind, coo_col_ind, A, ld);                    \
    }
COO2DENSE(rocsparse_scoo2dense, float, LC_F32)
COO2DENSE(rocsparse_dcoo2dense, double, LC_F64)
COO2DENSE(rocsparse_ccoo2dense, rocsparse_float_complex, LC_C32)
COO2DENSE(rocsparse_zcoo2dense, rocsparse_double_complex, LC_C64)
