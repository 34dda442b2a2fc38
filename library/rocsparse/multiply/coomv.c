// The typed product of a COO matrix and a vector.
#include "rocsparse/multiply/product.h"

static rocsparse_status coomv(lc_type type, rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                              rocsparse_int n, rocsparse_int nnz, const void *alpha, rocsparse_mat_descr descr,
                              const void *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                              const void *x, const void *beta, void *y) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_POINTERS(alpha, descr);
    LC_CHECK_GENERAL(descr);
    if (nnz > 0) LC_CHECK_POINTERS(coo_val, coo_row_ind, coo_col_ind);
    lc_spmv product;
    LC_RETURN_IF_ERROR(lc_typed_product(handle, type, trans, m, n, alpha, x, beta, y, &product));
    LC_LOG_PRODUCT(handle, product, m, n, nnz, descr->base, "-f %s", "coomv");
    const lc_coo a = lc_coo_from(type, m, n, nnz, coo_val, coo_row_ind, coo_col_ind, descr->base);
    const bool sorted = descr->storage_mode == rocsparse_storage_mode_sorted;
    LC_VALIDATE(handle, a, .arrays = &lc_coo_arrays, .by_row = sorted);
    return lc_public(lc_coomv(&handle->queue, a, sorted, &product));
}

#define COOMV(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,        \
                          rocsparse_int nnz, const T *alpha, const rocsparse_mat_descr descr, const T *coo_val,        \
                          const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, const T *x,              \
                          const T *beta, T *y) {                                                                       \
        LC_ENTER(handle, trans, m, n, nnz, alpha, descr, coo_val, coo_row_ind, coo_col_ind, x, beta, y);               \
        return coomv(type, handle, trans, m, n, nnz, alpha, descr, coo_val, coo_row_ind, coo_col_ind, x, beta, y);     \
    }
COOMV(rocsparse_scoomv, float, LC_F32)
COOMV(rocsparse_dcoomv, double, LC_F64)
COOMV(rocsparse_ccoomv, rocsparse_float_complex, LC_C32)
COOMV(rocsparse_zcoomv, rocsparse_double_complex, LC_C64)
