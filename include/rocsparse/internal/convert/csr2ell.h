/** @file
 *  Between CSR and ELL. */
#ifndef ROCSPARSE_INTERNAL_CSR2ELL_H
#define ROCSPARSE_INTERNAL_CSR2ELL_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_csr2ell CSR and ELL
 *  @ingroup rocsparse_convert
 *  @details Slot j of row i of an ELL matrix is at j * m + i.
 *  @{ */

/** Gives the length of the longest row of a CSR matrix.
 *  Does not block, and can be captured in a graph. In host pointer mode, wait for the stream before reading the result.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  csr_descr    Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  ell_descr    Gives the index base of the ELL matrix. Must say general and sorted.
 *  @param[out] ell_width    Gets the length, on the host or the device as the handle's pointer mode says.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr, ell_descr or ell_width is null; or an array is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             m is negative.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m,
                                                          const rocsparse_mat_descr csr_descr,
                                                          const rocsparse_int *csr_row_ptr,
                                                          const rocsparse_mat_descr ell_descr,
                                                          rocsparse_int *ell_width);

/** @name csr2ell
 *  @{ */
/** Converts CSR to ELL. It fills every slot, padding with column -1 and value 0. A row longer than ell_width loses its
 *  end.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  csr_descr    Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[in]  csr_val      Device array of one value for each entry. Null only if there are none.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of one column index for each entry. Null exactly if csr_val is.
 *  @param[in]  ell_descr    Gives the index base of the ELL matrix. Must say general and sorted.
 *  @param[in]  ell_width    Number of slots in each row.
 *  @param[out] ell_val      Device array of m * ell_width values.
 *  @param[out] ell_col_ind  Device array of m * ell_width column indices.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          csr_descr or ell_descr is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             m or ell_width is negative.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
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
/** @} */

/** Writes the CSR offsets of the slots whose column lies in the matrix, and counts them.
 *  Blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  ell_descr    Gives the index base of the ELL matrix. Must say general and sorted.
 *  @param[in]  ell_width    Number of slots in each row.
 *  @param[in]  ell_col_ind  Device array of m * ell_width column indices.
 *  @param[in]  csr_descr    Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[out] csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[out] csr_nnz      Gets the number of entries, on the host or the device as the handle's pointer mode says.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          ell_descr, csr_descr or csr_nnz is null; or an array is null where
 *                                                    it is needed.
 *  @retval rocsparse_status_invalid_size             m, n or ell_width is negative; or the count does not fit a
 *                                                    rocsparse_int.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                        const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                                        const rocsparse_int *ell_col_ind,
                                                        const rocsparse_mat_descr csr_descr, rocsparse_int *csr_row_ptr,
                                                        rocsparse_int *csr_nnz);

/** @name ell2csr
 *  @{ */
/** Writes the columns and values of the CSR form of an ELL matrix, given the offsets from rocsparse_ell2csr_nnz().
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  ell_descr    Gives the index base of the ELL matrix. Must say general and sorted.
 *  @param[in]  ell_width    Number of slots in each row.
 *  @param[in]  ell_val      Device array of m * ell_width values.
 *  @param[in]  ell_col_ind  Device array of m * ell_width column indices.
 *  @param[in]  csr_descr    Gives the index base of the CSR matrix. Must say general and sorted.
 *  @param[out] csr_val      Device array of one value for each entry. Null only if there are none.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[out] csr_col_ind  Device array of one column index for each entry. Null exactly if csr_val is.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          ell_descr or csr_descr is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             m, n or ell_width is negative.
 *  @retval rocsparse_status_not_implemented          A descriptor has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  A descriptor says unsorted. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
