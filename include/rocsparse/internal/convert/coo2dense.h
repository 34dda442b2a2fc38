/** @file
 *  From COO to a dense matrix. */
#ifndef ROCSPARSE_INTERNAL_COO2DENSE_H
#define ROCSPARSE_INTERNAL_COO2DENSE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_coo2dense COO to dense
 *  @ingroup rocsparse_convert
 *  @details @ref rocsparse_convert_dense has the other formats, and the way back.
 *  @{ */

/** @name coo2dense
 *  @{ */
/** Writes an m by n COO matrix as a dense one, with zeros where it has no entry. Entries may come in any order;
 *  duplicates are added.
 *  Does not block, and can be captured in a graph. Repeats bit for bit unless an entry is stored three times or more.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  descr        Gives the index base of the matrix. Must say general.
 *  @param[in]  coo_val      Device array of nnz values.
 *  @param[in]  coo_row_ind  Device array of nnz row indices.
 *  @param[in]  coo_col_ind  Device array of nnz column indices.
 *  @param[out] A            Device array of ld * n values, column-major. The gap that ld leaves is untouched.
 *  @param[in]  ld           Leading dimension of A, at least m.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative; or ld is less than m.
 *  @retval rocsparse_status_not_implemented  descr has a matrix type other than general. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                       const float *coo_val, const rocsparse_int *coo_row_ind,
                                                       const rocsparse_int *coo_col_ind, float *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                       const double *coo_val, const rocsparse_int *coo_row_ind,
                                                       const rocsparse_int *coo_col_ind, double *A, rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                       const rocsparse_float_complex *coo_val,
                                                       const rocsparse_int *coo_row_ind,
                                                       const rocsparse_int *coo_col_ind, rocsparse_float_complex *A,
                                                       rocsparse_int ld);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcoo2dense(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                       rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                       const rocsparse_double_complex *coo_val,
                                                       const rocsparse_int *coo_row_ind,
                                                       const rocsparse_int *coo_col_ind, rocsparse_double_complex *A,
                                                       rocsparse_int ld);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
