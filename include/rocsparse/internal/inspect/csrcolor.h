/** @file
 *  Graph colouring. */
#ifndef ROCSPARSE_INTERNAL_CSRCOLOR_H
#define ROCSPARSE_INTERNAL_CSRCOLOR_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Makes, copies and frees a rocsparse_color_info. It holds nothing, and csrcolor takes a rocsparse_mat_info instead.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_color_info(rocsparse_color_info *info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest, const rocsparse_color_info src);
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);
/**@}*/

/**@{*/
/** Colours the rows of an m x m matrix with a symmetric pattern, so that no entry off the diagonal joins two of one
 *  colour. The result repeats from run to run. Blocks the host and allocates.
 *  @param fraction_to_color On the host, from 0 to 1. Once this share has a colour, each other row gets a new one.
 *  @param ncolors On the host. The colours are 0 to *ncolors - 1, and each is used.
 *  @param reordering Null, or gets the rows, counted from 0, ordered by colour and then by number. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrcolor(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                      const rocsparse_mat_descr descr, const float *csr_val,
                                                      const rocsparse_int *csr_row_ptr,
                                                      const rocsparse_int *csr_col_ind, const float *fraction_to_color,
                                                      rocsparse_int *ncolors, rocsparse_int *coloring,
                                                      rocsparse_int *reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrcolor(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                      const rocsparse_mat_descr descr, const double *csr_val,
                                                      const rocsparse_int *csr_row_ptr,
                                                      const rocsparse_int *csr_col_ind, const double *fraction_to_color,
                                                      rocsparse_int *ncolors, rocsparse_int *coloring,
                                                      rocsparse_int *reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrcolor(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                      const rocsparse_mat_descr descr,
                                                      const rocsparse_float_complex *csr_val,
                                                      const rocsparse_int *csr_row_ptr,
                                                      const rocsparse_int *csr_col_ind, const float *fraction_to_color,
                                                      rocsparse_int *ncolors, rocsparse_int *coloring,
                                                      rocsparse_int *reordering, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrcolor(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                      const rocsparse_mat_descr descr,
                                                      const rocsparse_double_complex *csr_val,
                                                      const rocsparse_int *csr_row_ptr,
                                                      const rocsparse_int *csr_col_ind, const double *fraction_to_color,
                                                      rocsparse_int *ncolors, rocsparse_int *coloring,
                                                      rocsparse_int *reordering, rocsparse_mat_info info);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
