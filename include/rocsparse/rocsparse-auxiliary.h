/** @file
 *  The handle and the descriptors.
 *
 *  Unless it says otherwise, a function here touches no device memory and does not block. It returns invalid_handle
 *  for a null handle, invalid_pointer for any other null pointer, invalid_size for a negative size, invalid_value for
 *  an unknown enumerator and memory_error if it cannot allocate, and then changes nothing. Results go to host memory
 *  in either pointer mode. An array of length zero may be null. A descriptor borrows its arrays, which are on the
 *  device. The const forms describe arrays that no call will write. */
#ifndef ROCSPARSE_AUXILIARY_H
#define ROCSPARSE_AUXILIARY_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes a handle on the current device, with the null stream and host pointer mode. It takes no device memory. Reads
 *  ROCSPARSE_LAYER, LACUNA_CHECK, LACUNA_DETERMINISTIC and LACUNA_FIXED_PATTERNS. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_handle(rocsparse_handle *handle);

/** Releases the handle. Waits for the device if calls have left scratch memory in it. Graphs stay valid. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle);

/** The stream on which the handle's calls run. It may be changed while earlier work still runs. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream);
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_stream(rocsparse_handle handle, hipStream_t *stream);

/** Whether scalar arguments and scalar results are in host or device memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode pointer_mode);
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode *pointer_mode);

/** The version of the interface: major * 100000 + minor * 100 + patch. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_version(rocsparse_handle handle, int *version);

/** Writes Lacuna's git revision, of at most 64 bytes with its terminator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char *rev);

/** A status's enumerator, and its meaning, as static strings. An unknown one gives "Unrecognized status code". */
ROCSPARSE_EXPORT const char *rocsparse_get_status_name(rocsparse_status status);
ROCSPARSE_EXPORT const char *rocsparse_get_status_description(rocsparse_status status);

/** The sentence that lacuna_last_error() gave when the error was made. It lives as long as the error; null gives "". */
ROCSPARSE_EXPORT const char *rocsparse_error_get_message(rocsparse_error error);

/** Releases an error, which may be null. A call sets its error argument only when it fails. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_error(rocsparse_error error);

/** Makes a descriptor that says general, lower, non-unit, base zero and sorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *descr);

/** Copies every setting. The two must be different descriptors, or the status is invalid_pointer. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest, rocsparse_mat_descr src);

/** Releases a descriptor, which may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr);

/** A descriptor's settings. A getter gives the default for a null descriptor. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr, rocsparse_index_base base);
ROCSPARSE_EXPORT rocsparse_index_base rocsparse_get_mat_index_base(rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr, rocsparse_matrix_type type);
ROCSPARSE_EXPORT rocsparse_matrix_type rocsparse_get_mat_type(rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr, rocsparse_fill_mode fill_mode);
ROCSPARSE_EXPORT rocsparse_fill_mode rocsparse_get_mat_fill_mode(rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr, rocsparse_diag_type diag_type);
ROCSPARSE_EXPORT rocsparse_diag_type rocsparse_get_mat_diag_type(rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr,
                                                                 rocsparse_storage_mode storage_mode);
ROCSPARSE_EXPORT rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr descr);

/** Makes an info object that holds no analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info);

/** Replaces all that dest holds with its own copy of what src holds, and may wait for the device. The two must be
 *  different objects, or the status is invalid_pointer. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest, rocsparse_mat_info src);

/** Releases an info object, which may be null. Waits for the device if it holds an analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info);

/** Describes a vector of length `size` with nnz <= size stored entries. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spvec_descr(rocsparse_spvec_descr *descr, int64_t size, int64_t nnz,
                                                               void *indices, void *values,
                                                               rocsparse_indextype idx_type,
                                                               rocsparse_index_base idx_base,
                                                               rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_spvec_descr(rocsparse_const_spvec_descr *descr, int64_t size,
                                                                     int64_t nnz, const void *indices,
                                                                     const void *values, rocsparse_indextype idx_type,
                                                                     rocsparse_index_base idx_base,
                                                                     rocsparse_datatype data_type);

/** Releases the descriptor, and not its arrays. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr);

/** Reads back what describes a sparse vector. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get(rocsparse_spvec_descr descr, int64_t *size, int64_t *nnz,
                                                      void **indices, void **values, rocsparse_indextype *idx_type,
                                                      rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_spvec_get(rocsparse_const_spvec_descr descr, int64_t *size,
                                                            int64_t *nnz, const void **indices, const void **values,
                                                            rocsparse_indextype *idx_type,
                                                            rocsparse_index_base *idx_base,
                                                            rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr,
                                                                 rocsparse_index_base *idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_values(rocsparse_spvec_descr descr, void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr,
                                                                   const void **values);

/** Points a sparse vector at other values. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr, void *values);

/** Describes a COO matrix, sorted by row, with nnz <= rows * cols. The AoS form has (row, column) pairs in one
 *  array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                             int64_t nnz, void *coo_row_ind, void *coo_col_ind,
                                                             void *coo_val, rocsparse_indextype idx_type,
                                                             rocsparse_index_base idx_base,
                                                             rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_coo_descr(rocsparse_const_spmat_descr *descr, int64_t rows,
                                                                   int64_t cols, int64_t nnz, const void *coo_row_ind,
                                                                   const void *coo_col_ind, const void *coo_val,
                                                                   rocsparse_indextype idx_type,
                                                                   rocsparse_index_base idx_base,
                                                                   rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_aos_descr(rocsparse_spmat_descr *descr, int64_t rows,
                                                                 int64_t cols, int64_t nnz, void *coo_ind,
                                                                 void *coo_val, rocsparse_indextype idx_type,
                                                                 rocsparse_index_base idx_base,
                                                                 rocsparse_datatype data_type);

/** Describes a CSR matrix with rows + 1 offsets and nnz <= rows * cols. The offsets may be null only if rows is 0. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                             int64_t nnz, void *csr_row_ptr, void *csr_col_ind,
                                                             void *csr_val, rocsparse_indextype row_ptr_type,
                                                             rocsparse_indextype col_ind_type,
                                                             rocsparse_index_base idx_base,
                                                             rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csr_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, const void *csr_row_ptr,
    const void *csr_col_ind, const void *csr_val, rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes a CSC matrix with cols + 1 offsets and nnz <= rows * cols. The offsets may be null only if cols is 0. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csc_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                             int64_t nnz, void *csc_col_ptr, void *csc_row_ind,
                                                             void *csc_val, rocsparse_indextype col_ptr_type,
                                                             rocsparse_indextype row_ind_type,
                                                             rocsparse_index_base idx_base,
                                                             rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_csc_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, const void *csc_col_ptr,
    const void *csc_row_ind, const void *csc_val, rocsparse_indextype col_ptr_type, rocsparse_indextype row_ind_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes a BSR matrix of mb x nb blocks, nnzb of them stored. A block is block_dim x block_dim contiguous values in
 *  the order block_dir. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bsr_descr(
    rocsparse_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb, rocsparse_direction block_dir,
    int64_t block_dim, void *bsr_row_ptr, void *bsr_col_ind, void *bsr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes an ELL matrix with ell_width <= cols. Slot j of row i is at j * rows + i; column -1 marks padding. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_ell_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                             void *ell_col_ind, void *ell_val, int64_t ell_width,
                                                             rocsparse_indextype idx_type,
                                                             rocsparse_index_base idx_base,
                                                             rocsparse_datatype data_type);

/** Describes a Blocked ELL matrix: ELL whose entries are contiguous square blocks. rows, cols and ell_cols <= cols
 *  count single rows and columns. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bell_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                              rocsparse_direction ell_block_dir, int64_t ell_block_dim,
                                                              int64_t ell_cols, void *ell_col_ind, void *ell_val,
                                                              rocsparse_indextype idx_type,
                                                              rocsparse_index_base idx_base,
                                                              rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_bell_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, rocsparse_direction ell_block_dir,
    int64_t ell_block_dim, int64_t ell_cols, const void *ell_col_ind, const void *ell_val, rocsparse_indextype idx_type,
    rocsparse_index_base idx_base, rocsparse_datatype data_type);

/** Describes a Sliced ELL matrix: each slice of sell_slice_size rows is an ELL matrix that starts at its offset.
 *  sell_colval_size >= nnz is the length of the indices and of the values, padding included. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sell_descr(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, int64_t sell_slice_size,
    int64_t sell_colval_size, void *sell_slice_offsets, void *sell_col_ind, void *sell_val,
    rocsparse_indextype sell_slice_offsets_type, rocsparse_indextype sell_col_ind_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_sell_descr(
    rocsparse_const_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, int64_t sell_slice_size,
    int64_t sell_colval_size, const void *sell_slice_offsets, const void *sell_col_ind, const void *sell_val,
    rocsparse_indextype sell_slice_offsets_type, rocsparse_indextype sell_col_ind_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

/** Releases the descriptor and its analyses, and not its arrays. Waits for the device if it holds an analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr);

/** Reads back what describes a sparse matrix. A matrix of another format gives invalid_value, but CSR's call takes BSR
 *  too. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                    int64_t *nnz, void **coo_row_ind, void **coo_col_ind,
                                                    void **coo_val, rocsparse_indextype *idx_type,
                                                    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_get(rocsparse_const_spmat_descr descr, int64_t *rows,
                                                          int64_t *cols, int64_t *nnz, const void **coo_row_ind,
                                                          const void **coo_col_ind, const void **coo_val,
                                                          rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                                          rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                        int64_t *nnz, void **coo_ind, void **coo_val,
                                                        rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                                        rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_aos_get(rocsparse_const_spmat_descr descr, int64_t *rows,
                                                              int64_t *cols, int64_t *nnz, const void **coo_ind,
                                                              const void **coo_val, rocsparse_indextype *idx_type,
                                                              rocsparse_index_base *idx_base,
                                                              rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                    int64_t *nnz, void **csr_row_ptr, void **csr_col_ind,
                                                    void **csr_val, rocsparse_indextype *row_ptr_type,
                                                    rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csr_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, const void **csr_row_ptr,
    const void **csr_col_ind, const void **csr_val, rocsparse_indextype *row_ptr_type,
    rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                    int64_t *nnz, void **csc_col_ptr, void **csc_row_ind,
                                                    void **csc_val, rocsparse_indextype *col_ptr_type,
                                                    rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csc_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, const void **csc_col_ptr,
    const void **csc_row_ind, const void **csc_val, rocsparse_indextype *col_ptr_type,
    rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_get(rocsparse_spmat_descr descr, int64_t *brows, int64_t *bcols,
                                                    int64_t *bnnz, rocsparse_direction *bdir, int64_t *bdim,
                                                    void **bsr_row_ptr, void **bsr_col_ind, void **bsr_val,
                                                    rocsparse_indextype *row_ptr_type,
                                                    rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_const_bsr_get(rocsparse_const_spmat_descr descr, int64_t *brows, int64_t *bcols, int64_t *bnnz,
                        rocsparse_direction *bdir, int64_t *bdim, const void **bsr_row_ptr, const void **bsr_col_ind,
                        const void **bsr_val, rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                        rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                    void **ell_col_ind, void **ell_val, int64_t *ell_width,
                                                    rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_ell_get(rocsparse_const_spmat_descr descr, int64_t *rows,
                                                          int64_t *cols, const void **ell_col_ind, const void **ell_val,
                                                          int64_t *ell_width, rocsparse_indextype *idx_type,
                                                          rocsparse_index_base *idx_base,
                                                          rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bell_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                     rocsparse_direction *ell_block_dir, int64_t *ell_block_dim,
                                                     int64_t *ell_cols, void **ell_col_ind, void **ell_val,
                                                     rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                                     rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, rocsparse_direction *ell_block_dir,
    int64_t *ell_block_dim, int64_t *ell_cols, const void **ell_col_ind, const void **ell_val,
    rocsparse_indextype *idx_type, rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sell_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                     int64_t *nnz, int64_t *sell_slice_size, int64_t *sell_colval_size,
                                                     void **sell_slice_offsets, void **sell_col_ind, void **sell_val,
                                                     rocsparse_indextype *sell_slice_offsets_type,
                                                     rocsparse_indextype *sell_col_ind_type,
                                                     rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_sell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, int64_t *sell_slice_size,
    int64_t *sell_colval_size, const void **sell_slice_offsets, const void **sell_col_ind, const void **sell_val,
    rocsparse_indextype *sell_slice_offsets_type, rocsparse_indextype *sell_col_ind_type,
    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);

/** Points a sparse matrix at other arrays and discards its analyses, which may wait for the device. Those of triangular
 *  solves stay if the index arrays are the same. A matrix of another format gives invalid_value, but the calls for CSR
 *  and BSR take both, and ELL's takes Blocked ELL. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr, void *coo_row_ind,
                                                             void *coo_col_ind, void *coo_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr, void *coo_ind,
                                                                 void *coo_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr, void *csr_row_ptr,
                                                             void *csr_col_ind, void *csr_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr, void *csc_col_ptr,
                                                             void *csc_row_ind, void *csc_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr, void *bsr_row_ptr,
                                                             void *bsr_col_ind, void *bsr_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr, void *ell_col_ind,
                                                             void *ell_val);

/** The sizes as they were given, so in blocks for BSR. For ELL and Blocked ELL, nnz includes the padding. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr, int64_t *rows,
                                                           int64_t *cols, int64_t *nnz);

/** The format, index base and values of a sparse matrix. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr,
                                                             rocsparse_format *format);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr,
                                                                 rocsparse_index_base *idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr, void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr,
                                                                   const void **values);

/** Points a sparse matrix at other values. Its analyses stay valid. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr, void *values);

/** The length of the array of values, with any padding and every value of a block. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr, int64_t *nnz);

/** Sets the count of entries (of blocks for BSR) and discards the analyses. ELL and Blocked ELL give invalid_value. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz);

/** The number of matrices in the batch: at least 1, which is the default. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr,
                                                                    rocsparse_int *batch_count);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr,
                                                                    rocsparse_int batch_count);

/** Sets the number of matrices and the distances between their arrays, in elements. A stride of 0 shares the array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count, int64_t batch_stride);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t offsets_batch_stride,
                                                                  int64_t columns_values_batch_stride);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t offsets_batch_stride,
                                                                  int64_t rows_values_batch_stride);

/** Reads or sets an attribute. data_size must be the size of the attribute's enumeration, or the status is
 *  invalid_size. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute, void *data,
                                                                size_t data_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute, const void *data,
                                                                size_t data_size);

/** Describes a dense vector. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr *descr, int64_t size, void *values,
                                                               rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr *descr, int64_t size,
                                                                     const void *values, rocsparse_datatype data_type);

/** Releases the descriptor, and not its array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr);

/** Reads back what describes a dense vector. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get(rocsparse_dnvec_descr descr, int64_t *size, void **values,
                                                      rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr, int64_t *size,
                                                            const void **values, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get_values(rocsparse_dnvec_descr descr, void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr,
                                                                   const void **values);

/** Points a dense vector at other values. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void *values);

/** Describes a dense matrix. ld is at least rows in column order, and at least cols in row order. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr *descr, int64_t rows, int64_t cols,
                                                               int64_t ld, void *values, rocsparse_datatype data_type,
                                                               rocsparse_order order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_dnmat_descr(rocsparse_const_dnmat_descr *descr, int64_t rows,
                                                                     int64_t cols, int64_t ld, const void *values,
                                                                     rocsparse_datatype data_type,
                                                                     rocsparse_order order);

/** Releases the descriptor, and not its array. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr);

/** Reads back what describes a dense matrix. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get(rocsparse_dnmat_descr descr, int64_t *rows, int64_t *cols,
                                                      int64_t *ld, void **values, rocsparse_datatype *data_type,
                                                      rocsparse_order *order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr descr, int64_t *rows,
                                                            int64_t *cols, int64_t *ld, const void **values,
                                                            rocsparse_datatype *data_type, rocsparse_order *order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_values(rocsparse_dnmat_descr descr, void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr,
                                                                   const void **values);

/** Points a dense matrix at other values. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr, void *values);

/** The number of matrices, at least 1, and the distance between them in elements. With more than one, the stride is at
 *  least ld * cols in column order and ld * rows in row order; or 0, for an input that all share. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr,
                                                                    rocsparse_int *batch_count, int64_t *batch_stride);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                                    rocsparse_int batch_count, int64_t batch_stride);

#ifdef __cplusplus
}
#endif

#endif
