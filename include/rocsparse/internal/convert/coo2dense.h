/** @file
 *  From COO to a dense matrix. */
#ifndef ROCSPARSE_INTERNAL_COO2DENSE_H
#define ROCSPARSE_INTERNAL_COO2DENSE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Writes the m by n matrix to A, column by column with leading dimension ld, with zeros where it has no entry. The
 *  padding of A is untouched. Entries may come in any order; duplicates are added. Does not block and can be captured
 *  in a graph.
 *  @return invalid_handle; invalid_size (also ld < m); invalid_pointer; not_implemented unless the matrix type is
 *  general; else success. */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
