// The typed product of an ELL matrix and a vector.
#include "rocsparse/multiply/product.h"

static rocsparse_status ellmv(lc_type type, rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                              rocsparse_int n, const void *alpha, rocsparse_mat_descr descr, const void *ell_val,
                              const rocsparse_int *ell_col_ind, rocsparse_int ell_width, const void *x,
                              const void *beta, void *y) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_SIZE(ell_width);
    LC_CHECK_POINTERS(alpha, descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_SORTED(descr);
    if (m > 0 && ell_width > 0) LC_CHECK_POINTERS(ell_val, ell_col_ind);
    lc_spmv product;
    LC_RETURN_IF_ERROR(lc_typed_product(handle, type, trans, m, n, alpha, x, beta, y, &product));
    LC_LOG_PRODUCT(handle, product, m, n, m * lc_min(ell_width, n), descr->base, "-f %s", "ellmv");
    const lc_ell a = lc_ell_from(type, m, n, ell_width, ell_val, ell_col_ind, descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_ell_arrays);
    return lc_public(lc_ellmv(&handle->queue, lc_padded_ell(a), &product));
}

#define ELLMV(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int n,        \
                          const T *alpha, const rocsparse_mat_descr descr, const T *ell_val,                           \
                          const rocsparse_int *ell_col_ind, rocsparse_int ell_width, const T *x, const T *beta,        \
                          T *y) {                                                                                      \
        LC_ENTER(handle, trans, m, n, alpha, descr, ell_val, ell_col_ind, ell_width, x, beta, y);                      \
        return ellmv(type, handle, trans, m, n, alpha, descr, ell_val, ell_col_ind, ell_width, x, beta, y);            \
    }
ELLMV(rocsparse_sellmv, float, LC_F32)
ELLMV(rocsparse_dellmv, double, LC_F64)
ELLMV(rocsparse_cellmv, rocsparse_float_complex, LC_C32)
ELLMV(rocsparse_zellmv, rocsparse_double_complex, LC_C64)
