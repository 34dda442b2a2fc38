/** @file
 *  The HYB format: its object, conversions, product and check. */
#ifndef ROCSPARSE_INTERNAL_HYB_H
#define ROCSPARSE_INTERNAL_HYB_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_hyb HYB
 *  @ingroup rocsparse_convert
 *  @details The first entries of each row fill the slots of an ELL matrix, and the rest go to a COO matrix. The object
 *  owns these arrays, and remembers its sizes, base and value type.
 *  @{ */

/** Makes a HYB matrix with no rows and no columns, for rocsparse_scsr2hyb() to fill. Runs on the host alone.
 *  @param[out] hyb  Gets the matrix.
 *  @retval rocsparse_status_invalid_pointer  hyb is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat *hyb);

/** Replaces dest by a copy of src. Waits for the device.
 *  @param[out] dest  The matrix to overwrite.
 *  @param[in]  src   Another HYB matrix.
 *  @retval rocsparse_status_invalid_pointer  dest or src is null; they are the same object; or dest has entries, and
 *                                            other sizes than src.
 *  @retval rocsparse_status_memory_error     There is no memory for the copy. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest, const rocsparse_hyb_mat src);

/** Frees a HYB matrix and its arrays. Waits for the device if it frees device memory.
 *  @param[in] hyb  The HYB matrix.
 *  @retval rocsparse_status_invalid_pointer  hyb is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb);

/** @name csr2hyb
 *  @{ */
/** Replaces hyb by a copy of an m by n CSR matrix. On failure hyb is unchanged.
 *  Allocates and blocks, cannot be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle          The library context.
 *  @param[in]  m               Number of rows.
 *  @param[in]  n               Number of columns.
 *  @param[in]  descr           Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]  csr_val         Device array of one value for each entry. Null only if there are none.
 *  @param[in]  csr_row_ptr     Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind     Device array of one column index for each entry. Null exactly if csr_val is.
 *  @param[out] hyb             A matrix from rocsparse_create_hyb_mat().
 *  @param[in]  user_ell_width  Width of the ELL part, if partition_type is user.
 *  @param[in]  partition_type  How that width is chosen.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or hyb is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size             m or n is negative.
 *  @retval rocsparse_status_invalid_value            partition_type is not an enumerator; the width is below 0, or
 *                                                    above 2 * (nnz - 1) / m + 1 for nnz entries; or the offsets end
 *                                                    below their start.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted.
 *  @retval rocsparse_status_memory_error             There is no memory for the arrays. */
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
/** @} */

/** Gives the size of the buffer for rocsparse_shyb2csr(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  descr        Gives the index base of the result. Must say general and sorted.
 *  @param[in]  hyb          The HYB matrix.
 *  @param[in]  csr_row_ptr  Device array of one offset for each row of hyb, and one more.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, hyb or buffer_size is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle,
                                                                const rocsparse_mat_descr descr,
                                                                const rocsparse_hyb_mat hyb,
                                                                const rocsparse_int *csr_row_ptr, size_t *buffer_size);

/** @name hyb2csr
 *  @{ */
/** Writes a HYB matrix as CSR, with the entries that it was made from.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  descr        Gives the index base of the result. Must say general and sorted.
 *  @param[in]  hyb          The HYB matrix.
 *  @param[out] csr_val      Device array of one value for each entry. Null only if there are none.
 *  @param[out] csr_row_ptr  Device array of one offset for each row of hyb, and one more.
 *  @param[out] csr_col_ind  Device array of one column index for each entry. Null only if there are none.
 *  @param[out] temp_buffer  Device buffer of the size that the query gave. May be null if hyb has no entries.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or hyb is null; or an array or the buffer is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_type_mismatch            hyb was filled with another value type.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name hybmv
 *  @{ */
/** y = alpha * op(A) * x + beta * y, for the HYB matrix A. If beta is zero, y is not read.
 *  Does not block, and can be captured in a graph. Without a transpose it repeats bit for bit.
 *  @param[in]     handle  The library context.
 *  @param[in]     trans   The operation op on A.
 *  @param[in]     alpha   One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr   Must say general and sorted. Its base does not matter.
 *  @param[in]     hyb     The HYB matrix.
 *  @param[in]     x       Device array of one value for each column of op(A).
 *  @param[in]     beta    One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y       Device array of one value for each row of op(A).
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr, hyb or beta is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_value            trans is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_type_mismatch            hyb was filled with another value type.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** Gives the size of the buffer for rocsparse_check_matrix_hyb(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  hyb          The HYB matrix.
 *  @param[in]  idx_base     The index base that the matrix should have.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the entries are claimed to be sorted.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  hyb or buffer_size is null.
 *  @retval rocsparse_status_invalid_size     matrix_type is not general, and the matrix is not square.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_matrix_hyb_buffer_size(
    rocsparse_handle handle, const rocsparse_hyb_mat hyb, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);

/** Checks a HYB matrix as rocsparse_scheck_matrix_csr() checks a CSR one. It also finds duplicates and disorder where
 *  the two parts meet.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle       The library context.
 *  @param[in]  hyb          The HYB matrix.
 *  @param[in]  idx_base     The index base that the matrix should have.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the entries are claimed to be sorted.
 *  @param[out] data_status  Gets the first flaw, or success, on the host in either pointer mode.
 *  @param[in]  temp_buffer  Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  hyb or data_status is null; or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     matrix_type is not general, and the matrix is not square.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_matrix_hyb(rocsparse_handle handle, const rocsparse_hyb_mat hyb,
                                                             rocsparse_index_base idx_base,
                                                             rocsparse_matrix_type matrix_type,
                                                             rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                                                             rocsparse_data_status *data_status, void *temp_buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
