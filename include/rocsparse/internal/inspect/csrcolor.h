/** @file
 *  Graph colouring. */
#ifndef ROCSPARSE_INTERNAL_CSRCOLOR_H
#define ROCSPARSE_INTERNAL_CSRCOLOR_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_inspect_color Colouring
 *  @ingroup rocsparse_inspect
 *  @details Rows of one colour do not depend on each other, so ordering a matrix by colour gives its triangular solves
 *  few levels.
 *  @{ */

/** Makes a rocsparse_color_info. It holds nothing, and rocsparse_scsrcolor() takes a rocsparse_mat_info instead. Runs
 *  on the host alone.
 *  @param[out] info  Gets the object.
 *  @retval rocsparse_status_invalid_pointer  info is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_color_info(rocsparse_color_info *info);

/** Only checks its arguments, since there is nothing to copy. Runs on the host alone.
 *  @param[in] dest  An object.
 *  @param[in] src   Another one.
 *  @retval rocsparse_status_invalid_pointer  dest or src is null; or they are the same object. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest, const rocsparse_color_info src);

/** Frees a rocsparse_color_info. Runs on the host alone.
 *  @param[in] info  The object. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);

/** @name csrcolor
 *  @{ */
/** Colours the rows of a matrix, so that no entry off the diagonal joins two rows of one colour. The pattern must be
 *  symmetric, which is not checked; otherwise pass that of A + A^T.
 *  Allocates and blocks, and cannot be captured in a graph. The result repeats from run to run.
 *  @param[in]  handle             The library context.
 *  @param[in]  m                  Rows and columns of the matrix.
 *  @param[in]  nnz                Number of stored entries.
 *  @param[in]  descr              Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]  csr_val            Device array of nnz values. They are not read.
 *  @param[in]  csr_row_ptr        Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind        Device array of nnz column indices.
 *  @param[in]  fraction_to_color  From 0 to 1, on the host in either pointer mode. Once this share of the rows has a
 *                                 colour, each other row gets a new one.
 *  @param[out] ncolors            Gets the number of colours, on the host in either pointer mode. They count from 0,
 *                                 and each is used.
 *  @param[out] coloring           Device array of m colours, one for each row. If nnz is 0 it may be null, and so
 *                                 may every other pointer: the call then only writes 0 to ncolors, as it does if m
 *                                 is 0.
 *  @param[out] reordering         Null, or a device array that gets the m rows, counted from 0, ordered by colour and
 *                                 then by number.
 *  @param[in]  info               An info object, which is left as it is.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, fraction_to_color, ncolors or info is null; or an array
 *                                                    is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative.
 *  @retval rocsparse_status_invalid_value            The fraction is outside 0 to 1.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
