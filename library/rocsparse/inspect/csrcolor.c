// Colouring the graph of a CSR matrix.
#include "ops/inspect/color/color.h"
#include "rocsparse/convert/conversion.h"

#include <stdlib.h>

// No call stores anything in a rocsparse_color_info, so each is a byte that only gives it an address.
rocsparse_status rocsparse_create_color_info(rocsparse_color_info *info) {
    LC_ENTER_NO_HANDLE(info);
    LC_CHECK_POINTER(info);
    return lc_create(info, "", 1);
}

rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest, const rocsparse_color_info src) {
    LC_ENTER_NO_HANDLE(dest, src);
    LC_CHECK_POINTERS(dest, src);
    LC_CHECK(src, src != dest, rocsparse_status_invalid_pointer, "is the destination too");
    return rocsparse_status_success;
}

rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info) {
    LC_ENTER_NO_HANDLE(info);
    free(info);
    return rocsparse_status_success;
}

static rocsparse_status csrcolor(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                 rocsparse_mat_descr descr, const void *csr_val, const rocsparse_int *csr_row_ptr,
                                 const rocsparse_int *csr_col_ind, const void *fraction_to_color,
                                 rocsparse_int *ncolors, rocsparse_int *coloring, rocsparse_int *reordering,
                                 rocsparse_mat_info info) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(m);
    LC_CHECK_SIZE(nnz);
    if (m == 0 || (nnz == 0 && !coloring)) {
        if (ncolors) *ncolors = 0;
        return rocsparse_status_success;
    }
    LC_CHECK_PLAIN(descr);
    LC_CHECK_COMPRESSED(m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    LC_CHECK_POINTERS(fraction_to_color, ncolors, coloring, info);
    const double fraction = lc_value_at(fraction_to_color, type == LC_F32 || type == LC_C32 ? LC_F32 : LC_F64).real;
    LC_CHECK(fraction_to_color, fraction >= 0 && fraction <= 1, rocsparse_status_invalid_value,
             "is %g, but must lie between 0 and 1", fraction);
    lc_log_conversion(handle, "csrcolor", type, m, m, nnz, descr->base);
    const lc_csr a = lc_csr_from(type, m, m, nnz, csr_val, csr_row_ptr, csr_col_ind, descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays);
    int64_t count = 0;
    LC_RETURN_IF_ERROR(
        lc_public(lc_color(&handle->queue, a, fraction, lc_ints(coloring), lc_ints(reordering), &count)));
    *ncolors = (rocsparse_int)count;
    return rocsparse_status_success;
}

#define CSRCOLOR(name, T, R, type)                                                                                     \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,                                 \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, const R *fraction_to_color, rocsparse_int *ncolors,        \
                          rocsparse_int *coloring, rocsparse_int *reordering, rocsparse_mat_info info) {               \
        LC_ENTER(handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, fraction_to_color, ncolors, coloring,       \
                 reordering, info);                                                                                    \
        return csrcolor(type, handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, fraction_to_color, ncolors,    \
                        coloring, reordering, info);                                                                   \
    }
CSRCOLOR(rocsparse_scsrcolor, float, float, LC_F32)
CSRCOLOR(rocsparse_dcsrcolor, double, double, LC_F64)
CSRCOLOR(rocsparse_ccsrcolor, rocsparse_float_complex, float, LC_C32)
CSRCOLOR(rocsparse_zcsrcolor, rocsparse_double_complex, double, LC_C64)
