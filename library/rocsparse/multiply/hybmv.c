// The product of a HYB matrix and a vector.
#include "rocsparse/convert/hyb_mat.h"
#include "rocsparse/multiply/product.h"

static rocsparse_status hybmv(lc_type type, rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                              rocsparse_mat_descr descr, rocsparse_hyb_mat hyb, const void *x, const void *beta,
                              void *y) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_POINTER(alpha);
    LC_CHECK_PLAIN(descr);
    LC_CHECK_POINTER(hyb);
    lc_spmv product;
    LC_RETURN_IF_ERROR(lc_typed_product(handle, type, trans, hyb->m, hyb->n, alpha, x, beta, y, &product));
    LC_RETURN_IF_ERROR(lc_check_hyb_contents(hyb, type));
    LC_LOG_PRODUCT(handle, product, hyb->m, hyb->n, lc_hyb_logged_entries(hyb), hyb->base, "-f %s", "hybmv");
    return lc_public(lc_hybmv(&handle->queue, lc_hyb_of(hyb), &product));
}

#define HYBMV(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, const T *alpha,                          \
                          const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb, const T *x, const T *beta,     \
                          T *y) {                                                                                      \
        LC_ENTER(handle, trans, alpha, descr, hyb, x, beta, y);                                                        \
        return hybmv(type, handle, trans, alpha, descr, hyb, x, beta, y);                                              \
    }
HYBMV(rocsparse_shybmv, float, LC_F32)
HYBMV(rocsparse_dhybmv, double, LC_F64)
HYBMV(rocsparse_chybmv, rocsparse_float_complex, LC_C32)
HYBMV(rocsparse_zhybmv, rocsparse_double_complex, LC_C64)
