/** @file
 *  Between CSR and ELL. Descriptors must be general and sorted, and each gives its own matrix's base. Counts go to the
 *  host or the device, as the pointer mode says. */
#ifndef ROCSPARSE_INTERNAL_CSR2ELL_H
#define ROCSPARSE_INTERNAL_CSR2ELL_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gives the length of the longest row. It can be captured; in host pointer mode, wait for the stream before reading.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr csr_descr,
                                                          const rocsparse_int *csr_row_ptr,
                                                          const rocsparse_mat_descr ell_descr,
                                                          rocsparse_int *ell_width);

/**@{*/
/** Fills m * ell_width slots, padding with column -1 and value 0. A row longer than ell_width loses its end.
 *  Does not block, and can be captured. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2ell(rocsparse_handle handle, rocsparse_int m,
                                                     const rocsparse_mat_descr csr_descr, const float *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                     float *ell_val, rocsparse_int *ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2ell(rocsparse_handle handle, rocsparse_int m,
                                                     const rocsparse_mat_descr csr_descr, const double *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                     double *ell_val, rocsparse_int *ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2ell(rocsparse_handle handle, rocsparse_int m,
                                                     const rocsparse_mat_descr csr_descr,
                                                     const rocsparse_float_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                     rocsparse_float_complex *ell_val, rocsparse_int *ell_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2ell(rocsparse_handle handle, rocsparse_int m,
                                                     const rocsparse_mat_descr csr_descr,
                                                     const rocsparse_double_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                     rocsparse_double_complex *ell_val, rocsparse_int *ell_col_ind);
/**@}*/

/** Writes the CSR offsets of the slots whose column lies in the matrix, and counts them. Blocks the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                        const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                        const rocsparse_int *ell_col_ind,
                                                        const rocsparse_mat_descr csr_descr, rocsparse_int *csr_row_ptr,
                                                        rocsparse_int *csr_nnz);

/**@{*/
/** Given those offsets, writes the columns and values. Does not block, and can be captured. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                     const float *ell_val, const rocsparse_int *ell_col_ind,
                                                     const rocsparse_mat_descr csr_descr, float *csr_val,
                                                     const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                     const double *ell_val, const rocsparse_int *ell_col_ind,
                                                     const rocsparse_mat_descr csr_descr, double *csr_val,
                                                     const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                     const rocsparse_float_complex *ell_val,
                                                     const rocsparse_int *ell_col_ind,
                                                     const rocsparse_mat_descr csr_descr,
                                                     rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
                                                     rocsparse_int *csr_col_ind);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zell2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                     const rocsparse_double_complex *ell_val,
                                                     const rocsparse_int *ell_col_ind,
                                                     const rocsparse_mat_descr csr_descr,
                                                     rocsparse_double_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
