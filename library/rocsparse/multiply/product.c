// Checks the vectors of a typed SpMV.
#include "rocsparse/multiply/product.h"

rocsparse_status lc_typed_product(rocsparse_handle handle, lc_type type, rocsparse_operation trans, int64_t rows,
                                  int64_t cols, const void *alpha, const void *x, const void *beta, void *y,
                                  lc_spmv *product) {
    const lc_op op = lc_op_of(trans);
    const int64_t x_size = op.transpose ? rows : cols, y_size = op.transpose ? cols : rows;
    LC_CHECK_ARRAY(x_size, x);
    LC_CHECK_POINTER(beta);
    LC_CHECK_ARRAY(y_size, y);
    *product = (lc_spmv){op, lc_scalar_of(handle, alpha, type), lc_scalar_of(handle, beta, type),
                         lc_dnvec_from(type, x_size, x), .y = lc_dnvec_from(type, y_size, y)};
    return rocsparse_status_success;
}
