/** @file
 *  Validation of a matrix's arrays. These calls read nothing out of bounds, whatever the arrays hold. They block the
 * host and may allocate. A flaw is no failure: the call succeeds and sets *data_status, on the host, to the first of
 *  invalid_offset_ptr, invalid_index, invalid_sorting, duplicate_entry, nan, inf and invalid_fill that applies. */
#ifndef ROCSPARSE_INTERNAL_CHECK_MATRIX_H
#define ROCSPARSE_INTERNAL_CHECK_MATRIX_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Gives the bytes of temp_buffer. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const float *coo_val,
    const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const double *coo_val,
    const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_coo_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csr_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const float *csc_val,
    const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const double *csc_val,
    const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csc_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width, const float *ell_val,
    const rocsparse_int *ell_col_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width, const double *ell_val,
    const rocsparse_int *ell_col_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_float_complex *ell_val, const rocsparse_int *ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_ell_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
    const rocsparse_double_complex *ell_val, const rocsparse_int *ell_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsr_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const float *bsc_val, const rocsparse_int *bsc_col_ptr,
    const rocsparse_int *bsc_row_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const double *bsc_val, const rocsparse_int *bsc_col_ptr,
    const rocsparse_int *bsc_row_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_float_complex *bsc_val,
    const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsc_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_double_complex *bsc_val,
    const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, size_t *buffer_size);
/**@}*/

/**@{*/
/** Checks the matrix. Offsets must start at the base, never fall, and end at the number of entries plus the base. In
 * ELL only column -1 is padding. A matrix type other than general needs a square matrix (else invalid_size) whose
 * entries, or blocks, lie in the triangle uplo. Duplicates are found in unsorted storage too. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scheck_matrix_coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            const float *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                            rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dcheck_matrix_coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            const double *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                            rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_coo(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scheck_matrix_csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                            rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dcheck_matrix_csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                            rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csr(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_scheck_matrix_csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            const float *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                            rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dcheck_matrix_csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                            const double *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                            rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_float_complex *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_csc(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
    const rocsparse_double_complex *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,
    rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
    rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width, const float *ell_val,
    const rocsparse_int *ell_col_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_ell(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width, const double *ell_val,
    const rocsparse_int *ell_col_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccheck_matrix_ell(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
                            const rocsparse_float_complex *ell_val, const rocsparse_int *ell_col_ind,
                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                            rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcheck_matrix_ell(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,
                            const rocsparse_double_complex *ell_val, const rocsparse_int *ell_col_ind,
                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                            rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsr(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const float *bsc_val, const rocsparse_int *bsc_col_ptr,
    const rocsparse_int *bsc_row_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const double *bsc_val, const rocsparse_int *bsc_col_ptr,
    const rocsparse_int *bsc_row_ind, rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
    rocsparse_fill_mode uplo, rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_float_complex *bsc_val,
    const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status *data_status, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcheck_matrix_gebsc(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
    rocsparse_int row_block_dim, rocsparse_int col_block_dim, const rocsparse_double_complex *bsc_val,
    const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind, rocsparse_index_base idx_base,
    rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
    rocsparse_data_status *data_status, void *temp_buffer);
/**@}*/

/** The same for a descriptor of any format, with its own matrix type, fill mode and storage mode. The first stage sets
 *  *buffer_size, and the second *data_status. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_spmat(rocsparse_handle handle, rocsparse_const_spmat_descr mat,
                                                        rocsparse_data_status *data_status,
                                                        rocsparse_check_spmat_stage stage, size_t *buffer_size,
                                                        void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
