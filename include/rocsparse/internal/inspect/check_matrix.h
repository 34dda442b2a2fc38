/** @file
 *  Validation of a matrix's arrays. */
#ifndef ROCSPARSE_INTERNAL_CHECK_MATRIX_H
#define ROCSPARSE_INTERNAL_CHECK_MATRIX_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_inspect_check Checks
 *  @ingroup rocsparse_inspect
 *  @details These calls read nothing out of bounds, whatever the arrays hold. A flaw is no failure: the call succeeds,
 *  and reports the first of invalid_offset_ptr, invalid_index, nan, inf, invalid_sorting, duplicate_entry and
 *  invalid_fill that applies. rocsparse_data_status says what each means. rocsparse_check_matrix_hyb() checks a HYB
 *  matrix.
 *  @{ */

/** @name check_matrix_coo_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_scheck_matrix_coo(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  coo_val      Device array of nnz values.
 *  @param[in]  coo_row_ind  Device array of nnz row indices.
 *  @param[in]  coo_col_ind  Device array of nnz column indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the indices are claimed to be sorted.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative; or matrix_type is not general, and m is not n.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_csr_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_scheck_matrix_csr(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csr_val      Device array of nnz values.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the indices are claimed to be sorted.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative; or matrix_type is not general, and m is not n.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_csc_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_scheck_matrix_csc(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csc_val      Device array of nnz values.
 *  @param[in]  csc_col_ptr  Device array of n + 1 column offsets.
 *  @param[in]  csc_row_ind  Device array of nnz row indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the indices are claimed to be sorted.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative; or matrix_type is not general, and m is not n.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_ell_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_scheck_matrix_ell(). Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  ell_width    Number of slots in each row.
 *  @param[in]  ell_val      Device array of m * ell_width values.
 *  @param[in]  ell_col_ind  Device array of m * ell_width column indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the indices are claimed to be sorted.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or ell_width is negative; or matrix_type is not general, and m is not
 *                                            n.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_gebsr_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_scheck_matrix_gebsr(). Runs on the host alone.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  nnzb           Number of stored blocks.
 *  @param[in]  row_block_dim  Rows of a block.
 *  @param[in]  col_block_dim  Columns of a block.
 *  @param[in]  bsr_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[in]  bsr_row_ptr    Device array of mb + 1 block row offsets.
 *  @param[in]  bsr_col_ind    Device array of nnzb block column indices.
 *  @param[in]  idx_base       Index base of the offsets and indices.
 *  @param[in]  matrix_type    Any type but general claims that all blocks lie in the triangle uplo.
 *  @param[in]  uplo           That triangle.
 *  @param[in]  storage        Whether the indices are claimed to be sorted.
 *  @param[out] buffer_size    Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; a side of a block is less than 1; or
 *                                            matrix_type is not general, and mb is not nb.
 *  @retval rocsparse_status_invalid_value    dir, idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_gebsc_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_scheck_matrix_gebsc(). Runs on the host alone.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  nnzb           Number of stored blocks.
 *  @param[in]  row_block_dim  Rows of a block.
 *  @param[in]  col_block_dim  Columns of a block.
 *  @param[in]  bsc_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[in]  bsc_col_ptr    Device array of nb + 1 block column offsets.
 *  @param[in]  bsc_row_ind    Device array of nnzb block row indices.
 *  @param[in]  idx_base       Index base of the offsets and indices.
 *  @param[in]  matrix_type    Any type but general claims that all blocks lie in the triangle uplo.
 *  @param[in]  uplo           That triangle.
 *  @param[in]  storage        Whether the indices are claimed to be sorted.
 *  @param[out] buffer_size    Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; a side of a block is less than 1; or
 *                                            matrix_type is not general, and mb is not nb.
 *  @retval rocsparse_status_invalid_value    dir, idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_coo
 *  @{ */
/** Checks a COO matrix.
 *  Blocks, may allocate, and cannot be captured in a graph.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  coo_val      Device array of nnz values.
 *  @param[in]  coo_row_ind  Device array of nnz row indices.
 *  @param[in]  coo_col_ind  Device array of nnz column indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the indices are claimed to be sorted.
 *  @param[out] data_status  Gets the first flaw, or success, on the host in either pointer mode.
 *  @param[in]  temp_buffer  Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  data_status is null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative; or matrix_type is not general, and m is not n.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_csr
 *  @{ */
/** Checks a CSR matrix.
 *  Blocks, may allocate, and cannot be captured in a graph.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csr_val      Device array of nnz values.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the indices are claimed to be sorted.
 *  @param[out] data_status  Gets the first flaw, or success, on the host in either pointer mode.
 *  @param[in]  temp_buffer  Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  data_status is null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative; or matrix_type is not general, and m is not n.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_csc
 *  @{ */
/** Checks a CSC matrix.
 *  Blocks, may allocate, and cannot be captured in a graph.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csc_val      Device array of nnz values.
 *  @param[in]  csc_col_ptr  Device array of n + 1 column offsets.
 *  @param[in]  csc_row_ind  Device array of nnz row indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the indices are claimed to be sorted.
 *  @param[out] data_status  Gets the first flaw, or success, on the host in either pointer mode.
 *  @param[in]  temp_buffer  Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  data_status is null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative; or matrix_type is not general, and m is not n.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_ell
 *  @{ */
/** Checks an ELL matrix. Only column -1 is padding.
 *  Blocks, may allocate, and cannot be captured in a graph.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Number of rows.
 *  @param[in]  n            Number of columns.
 *  @param[in]  ell_width    Number of slots in each row.
 *  @param[in]  ell_val      Device array of m * ell_width values.
 *  @param[in]  ell_col_ind  Device array of m * ell_width column indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  matrix_type  Any type but general claims that all entries lie in the triangle uplo.
 *  @param[in]  uplo         That triangle.
 *  @param[in]  storage      Whether the indices are claimed to be sorted.
 *  @param[out] data_status  Gets the first flaw, or success, on the host in either pointer mode.
 *  @param[in]  temp_buffer  Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  data_status is null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or ell_width is negative; or matrix_type is not general, and m is not
 *                                            n.
 *  @retval rocsparse_status_invalid_value    idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_gebsr
 *  @{ */
/** Checks a GEBSR matrix.
 *  Blocks, may allocate, and cannot be captured in a graph.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  nnzb           Number of stored blocks.
 *  @param[in]  row_block_dim  Rows of a block.
 *  @param[in]  col_block_dim  Columns of a block.
 *  @param[in]  bsr_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[in]  bsr_row_ptr    Device array of mb + 1 block row offsets.
 *  @param[in]  bsr_col_ind    Device array of nnzb block column indices.
 *  @param[in]  idx_base       Index base of the offsets and indices.
 *  @param[in]  matrix_type    Any type but general claims that all blocks lie in the triangle uplo.
 *  @param[in]  uplo           That triangle.
 *  @param[in]  storage        Whether the indices are claimed to be sorted.
 *  @param[out] data_status    Gets the first flaw, or success, on the host in either pointer mode.
 *  @param[in]  temp_buffer    Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  data_status is null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; a side of a block is less than 1; or
 *                                            matrix_type is not general, and mb is not nb.
 *  @retval rocsparse_status_invalid_value    dir, idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** @name check_matrix_gebsc
 *  @{ */
/** Checks a GEBSC matrix.
 *  Blocks, may allocate, and cannot be captured in a graph.
 *  @param[in]  handle         The library context.
 *  @param[in]  dir            Order of the values inside a block.
 *  @param[in]  mb             Number of block rows.
 *  @param[in]  nb             Number of block columns.
 *  @param[in]  nnzb           Number of stored blocks.
 *  @param[in]  row_block_dim  Rows of a block.
 *  @param[in]  col_block_dim  Columns of a block.
 *  @param[in]  bsc_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[in]  bsc_col_ptr    Device array of nb + 1 block column offsets.
 *  @param[in]  bsc_row_ind    Device array of nnzb block row indices.
 *  @param[in]  idx_base       Index base of the offsets and indices.
 *  @param[in]  matrix_type    Any type but general claims that all blocks lie in the triangle uplo.
 *  @param[in]  uplo           That triangle.
 *  @param[in]  storage        Whether the indices are claimed to be sorted.
 *  @param[out] data_status    Gets the first flaw, or success, on the host in either pointer mode.
 *  @param[in]  temp_buffer    Device buffer of the size that the query gave.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  data_status is null; or an array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; a side of a block is less than 1; or
 *                                            matrix_type is not general, and mb is not nb.
 *  @retval rocsparse_status_invalid_value    dir, idx_base, matrix_type, uplo or storage is not an enumerator. */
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
/** @} */

/** Checks a matrix of any format, against its descriptor's own matrix type, fill mode and storage mode.
 *  The compute stage blocks, may allocate, and cannot be captured in a graph.
 *  @param[in]  handle       The library context.
 *  @param[in]  mat          The sparse matrix.
 *  @param[out] data_status  Gets the first flaw, or success, on the host in either pointer mode. Only the compute stage
 *                           needs it.
 *  @param[in]  stage        The stage to run.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host. Only the stage buffer_size needs it.
 *  @param[in]  temp_buffer  Device buffer of that size. Only the compute stage needs it.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  mat is null; the buffer, data_status or buffer_size is null where it is
 *                                            needed; or mat has entries but lacks an array.
 *  @retval rocsparse_status_invalid_size     mat is neither general nor square; or its indices are too narrow for it,
 *                                            or its blocks not whole.
 *  @retval rocsparse_status_invalid_value    stage is not an enumerator.
 *  @retval rocsparse_status_not_implemented  mat is a batch, or has 16-bit indices or hipSPARSE's layout of Blocked
 *                                            ELL. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_check_spmat(rocsparse_handle handle, rocsparse_const_spmat_descr mat,
                                                        rocsparse_data_status *data_status,
                                                        rocsparse_check_spmat_stage stage, size_t *buffer_size,
                                                        void *temp_buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
