/** @file
 *  The HYB format: the first entries of each row fill the slots of an ELL matrix, and the rest go to a COO matrix. */
#ifndef ROCSPARSE_INTERNAL_HYB_H
#define ROCSPARSE_INTERNAL_HYB_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes a matrix with no rows and no columns, for rocsparse_scsr2hyb() to fill. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat *hyb);

/** Replaces dest by a copy of src, which must be another object. It waits for the device. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest, const rocsparse_hyb_mat src);

/** Frees the matrix and its arrays. @return invalid_pointer if hyb is null; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb);

/**@{*/
/** Replaces hyb by a copy of the m by n CSR matrix. It blocks and allocates; on failure hyb is unchanged.
 *  The ELL part is as wide as the mean row, rounded up (auto), as user_ell_width (user), or as the longest row (max).
 *  @return invalid_handle; invalid_size; invalid_pointer; not_implemented for a matrix type other than general;
 *  requires_sorted_storage; invalid_value for an unknown partition, or a width below 0 or above 2 * (nnz - 1) / m + 1;
 *  memory_error; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsr2hyb(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     const rocsparse_mat_descr descr, const float *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
                                                     rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsr2hyb(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     const rocsparse_mat_descr descr, const double *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
                                                     rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsr2hyb(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_float_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
                                                     rocsparse_hyb_partition partition_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsr2hyb(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                                     const rocsparse_mat_descr descr,
                                                     const rocsparse_double_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
                                                     rocsparse_hyb_partition partition_type);
/**@}*/

/** Gives the size of the buffer that rocsparse_shyb2csr() needs. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                                                const rocsparse_mat_descr descr,
                                                                const rocsparse_hyb_mat hyb,
                                                                const rocsparse_int *csr_row_ptr, size_t *buffer_size);

/**@{*/
/** Writes hyb as CSR, in descr's base. Does not block and can be captured in a graph.
 *  @return As rocsparse_shybmv(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_shyb2csr(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, float *csr_val,
                                                     rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhyb2csr(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, double *csr_val,
                                                     rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_chyb2csr(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, rocsparse_float_complex *csr_val,
                                                     rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhyb2csr(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                     const rocsparse_hyb_mat hyb, rocsparse_double_complex *csr_val,
                                                     rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                                     void *temp_buffer);
/**@}*/

/**@{*/
/** y = alpha * op(hyb) * x + beta * y. If beta is zero, y is not read.
 *  Does not block and can be captured in a graph. Without a transpose it repeats bit for bit.
 *  @return invalid_handle; invalid_value (trans); invalid_pointer; not_implemented for a matrix type other than
 * general; requires_sorted_storage; type_mismatch if hyb was filled with another value type; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_shybmv(rocsparse_handle handle, rocsparse_operation trans,
                                                   const float *alpha, const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const float *x, const float *beta,
                                                   float *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dhybmv(rocsparse_handle handle, rocsparse_operation trans,
                                                   const double *alpha, const rocsparse_mat_descr descr,
                                                   const rocsparse_hyb_mat hyb, const double *x, const double *beta,
                                                   double *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_chybmv(rocsparse_handle handle, rocsparse_operation trans,
                                                   const rocsparse_float_complex *alpha,
                                                   const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb,
                                                   const rocsparse_float_complex *x,
                                                   const rocsparse_float_complex *beta, rocsparse_float_complex *y);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zhybmv(rocsparse_handle handle, rocsparse_operation trans,
                                                   const rocsparse_double_complex *alpha,
                                                   const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb,
                                                   const rocsparse_double_complex *x,
                                                   const rocsparse_double_complex *beta, rocsparse_double_complex *y);
/**@}*/

/** Gives the size of the buffer that rocsparse_check_matrix_hyb() needs. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_matrix_hyb_buffer_size(
    rocsparse_handle handle, const rocsparse_hyb_mat hyb, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);

/** Checks hyb as rocsparse_scheck_matrix_csr() checks a CSR matrix. It blocks, and data_status is on the host. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_matrix_hyb(rocsparse_handle handle, const rocsparse_hyb_mat hyb,
                                                             rocsparse_index_base idx_base,
                                                             rocsparse_matrix_type matrix_type,
                                                             rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                                                             rocsparse_data_status *data_status, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
