/** @file
 *  The handle and the descriptors. */
#ifndef ROCSPARSE_AUXILIARY_H
#define ROCSPARSE_AUXILIARY_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_objects_descriptors The handle and the descriptors
 *  @ingroup rocsparse_objects
 *  @details Unless it says otherwise, a function here touches no device memory and does not block, and a failed one
 *  changes nothing. Results go to host memory in either pointer mode. A descriptor borrows its arrays, and never copies
 *  or frees them. The const forms describe arrays that no call will write.
 *  @{ */

/** Makes a handle on the current device, with the null stream and host pointer mode. It takes no device memory. Reads
 *  ROCSPARSE_LAYER, LACUNA_CHECK, LACUNA_DETERMINISTIC and LACUNA_FIXED_PATTERNS.
 *  @param[out] handle  Gets the handle, or null on failure.
 *  @retval rocsparse_status_invalid_pointer  handle is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_handle(rocsparse_handle *handle);

/** Releases a handle. Waits for the device if calls have left scratch memory in it. Graphs stay valid.
 *  @param[in] handle  The library context.
 *  @retval rocsparse_status_invalid_handle  handle is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle);

/** Makes a handle as rocsparse_create_handle() does, but on the given stream. It queues nothing, and does not wait.
 *  @param[out] handle   Gets the handle, or null on failure.
 *  @param[in]  stream   The stream of its calls. May be null.
 *  @param[out] p_error  Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_pointer  handle is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_handle_create(rocsparse_handle *handle, hipStream_t stream,
                                                          rocsparse_error *p_error);

/** Releases a handle as rocsparse_destroy_handle() does. Either call takes a handle of either making.
 *  @param[in]  handle   The library context. May be null.
 *  @param[out] p_error  Not used. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_handle_destroy(rocsparse_handle handle, rocsparse_error *p_error);

/** Sets the stream on which the handle's calls run. It may be changed while earlier work still runs.
 *  @param[in,out] handle  The library context.
 *  @param[in]     stream  A stream of the handle's device, or the null stream.
 *  @retval rocsparse_status_invalid_handle  handle is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream);

/** Reads the stream on which the handle's calls run.
 *  @param[in]  handle  The library context.
 *  @param[out] stream  Gets the stream.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  stream is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_stream(rocsparse_handle handle, hipStream_t *stream);

/** Sets whether scalar arguments and scalar results are in host or device memory.
 *  @param[in,out] handle        The library context.
 *  @param[in]     pointer_mode  The mode.
 *  @retval rocsparse_status_invalid_handle  handle is null.
 *  @retval rocsparse_status_invalid_value   pointer_mode is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode pointer_mode);

/** Reads whether scalar arguments and scalar results are in host or device memory.
 *  @param[in]  handle        The library context.
 *  @param[out] pointer_mode  Gets the mode.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  pointer_mode is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle,
                                                             rocsparse_pointer_mode *pointer_mode);

/** Gives the version of the rocSPARSE interface.
 *  @param[in]  handle   The library context.
 *  @param[out] version  Gets major * 100000 + minor * 100 + patch.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  version is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_version(rocsparse_handle handle, int *version);

/** Gives Lacuna's git revision.
 *  @param[in]  handle  The library context.
 *  @param[out] rev     Host array of 64 bytes, which gets the string with its terminator.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  rev is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char *rev);

/** Gives the name of a status's enumerator.
 *  @param[in] status  Any value.
 *  @return A static string, which is "Unrecognized status code" for an unknown status. */
ROCSPARSE_EXPORT const char *rocsparse_get_status_name(rocsparse_status status);

/** Gives the meaning of a status.
 *  @param[in] status  Any value.
 *  @return A static string, which is "Unrecognized status code" for an unknown status. */
ROCSPARSE_EXPORT const char *rocsparse_get_status_description(rocsparse_status status);

/** Gives the sentence that lacuna_last_error() gave when the error was made.
 *  @param[in] error  The error. May be null.
 *  @return A string that lives as long as the error, and is empty for null. */
ROCSPARSE_EXPORT const char *rocsparse_error_get_message(rocsparse_error error);

/** Releases an error. A call sets its error argument only when it fails.
 *  @param[in] error  The error. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_error(rocsparse_error error);

/** Makes a descriptor for the typed calls that says general, lower, non-unit, base zero and sorted.
 *  @param[out] descr  Gets the descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *descr);

/** Copies every setting of a descriptor.
 *  @param[out] dest  The descriptor to overwrite.
 *  @param[in]  src   Another descriptor.
 *  @retval rocsparse_status_invalid_pointer  dest or src is null; or they are the same. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest, rocsparse_mat_descr src);

/** Releases a descriptor.
 *  @param[in] descr  The descriptor. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr);

/** Sets a descriptor's index base.
 *  @param[in,out] descr  The descriptor.
 *  @param[in]     base   The new setting.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_value    base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr, rocsparse_index_base base);

/** Reads a descriptor's index base.
 *  @param[in] descr  The descriptor. May be null.
 *  @return The setting, or rocsparse_index_base_zero for null. */
ROCSPARSE_EXPORT rocsparse_index_base rocsparse_get_mat_index_base(rocsparse_mat_descr descr);

/** Sets a descriptor's matrix type.
 *  @param[in,out] descr  The descriptor.
 *  @param[in]     type   The new setting.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_value    type is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr, rocsparse_matrix_type type);

/** Reads a descriptor's matrix type.
 *  @param[in] descr  The descriptor. May be null.
 *  @return The setting, or rocsparse_matrix_type_general for null. */
ROCSPARSE_EXPORT rocsparse_matrix_type rocsparse_get_mat_type(rocsparse_mat_descr descr);

/** Sets a descriptor's fill mode.
 *  @param[in,out] descr      The descriptor.
 *  @param[in]     fill_mode  The new setting.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_value    fill_mode is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr, rocsparse_fill_mode fill_mode);

/** Reads a descriptor's fill mode.
 *  @param[in] descr  The descriptor. May be null.
 *  @return The setting, or rocsparse_fill_mode_lower for null. */
ROCSPARSE_EXPORT rocsparse_fill_mode rocsparse_get_mat_fill_mode(rocsparse_mat_descr descr);

/** Sets a descriptor's diagonal type.
 *  @param[in,out] descr      The descriptor.
 *  @param[in]     diag_type  The new setting.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_value    diag_type is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr, rocsparse_diag_type diag_type);

/** Reads a descriptor's diagonal type.
 *  @param[in] descr  The descriptor. May be null.
 *  @return The setting, or rocsparse_diag_type_non_unit for null. */
ROCSPARSE_EXPORT rocsparse_diag_type rocsparse_get_mat_diag_type(rocsparse_mat_descr descr);

/** Sets a descriptor's storage mode.
 *  @param[in,out] descr         The descriptor.
 *  @param[in]     storage_mode  The new setting.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_value    storage_mode is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr,
                                                                 rocsparse_storage_mode storage_mode);

/** Reads a descriptor's storage mode.
 *  @param[in] descr  The descriptor. May be null.
 *  @return The setting, or rocsparse_storage_mode_sorted for null. */
ROCSPARSE_EXPORT rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr descr);

/** Makes an info object that holds no analysis.
 *  @param[out] info  Gets the object.
 *  @retval rocsparse_status_invalid_pointer  info is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info);

/** Replaces all that dest holds with its own copy of what src holds. May wait for the device.
 *  @param[out] dest  The object to overwrite.
 *  @param[in]  src   Another info object.
 *  @retval rocsparse_status_invalid_pointer  dest or src is null; they are the same; or they hold csrmv analyses of
 *                                            matrices with different sizes.
 *  @retval rocsparse_status_memory_error     There is no memory for the copy. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest, rocsparse_mat_info src);

/** Releases an info object. Waits for the device if it holds an analysis.
 *  @param[in] info  The object. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info);

/** @name create_spvec_descr
 *  @{ */
/** Describes a sparse vector.
 *  @param[out] descr      Gets the descriptor.
 *  @param[in]  size       Length of the vector.
 *  @param[in]  nnz        Number of stored entries, at most size.
 *  @param[in]  indices    Device array of nnz indices.
 *  @param[in]  values     Device array of nnz values.
 *  @param[in]  idx_type   Type of the indices.
 *  @param[in]  idx_base   Index base.
 *  @param[in]  data_type  Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     size or nnz is negative; or nnz is more than size.
 *  @retval rocsparse_status_invalid_value    idx_type, idx_base or data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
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
/** @} */

/** Releases the descriptor of a sparse vector, and not its arrays.
 *  @param[in] descr  The descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr);

/** @name spvec_get
 *  @{ */
/** Reads back what describes a sparse vector.
 *  @param[in]  descr      The descriptor.
 *  @param[out] size       Gets the length of the vector.
 *  @param[out] nnz        Gets the number of stored entries.
 *  @param[out] indices    Gets the device address of the indices.
 *  @param[out] values     Gets the device address of the values.
 *  @param[out] idx_type   Gets the type of the indices.
 *  @param[out] idx_base   Gets the index base.
 *  @param[out] data_type  Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get(rocsparse_spvec_descr descr, int64_t *size, int64_t *nnz,
                                                      void **indices, void **values, rocsparse_indextype *idx_type,
                                                      rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_spvec_get(rocsparse_const_spvec_descr descr, int64_t *size,
                                                            int64_t *nnz, const void **indices, const void **values,
                                                            rocsparse_indextype *idx_type,
                                                            rocsparse_index_base *idx_base,
                                                            rocsparse_datatype *data_type);
/** @} */

/** Reads the index base of a sparse vector.
 *  @param[in]  descr     The descriptor.
 *  @param[out] idx_base  Gets the index base.
 *  @retval rocsparse_status_invalid_pointer  descr or idx_base is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr,
                                                                 rocsparse_index_base *idx_base);

/** @name spvec_get_values
 *  @{ */
/** Reads where the values of a sparse vector are.
 *  @param[in]  descr   The descriptor.
 *  @param[out] values  Gets the device address of the values.
 *  @retval rocsparse_status_invalid_pointer  descr or values is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_get_values(rocsparse_spvec_descr descr, void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr,
                                                                   const void **values);
/** @} */

/** Points a sparse vector at other values.
 *  @param[in,out] descr   The descriptor.
 *  @param[in]     values  Device array of one value for each entry.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr, void *values);

/** @name create_coo_descr
 *  @{ */
/** Describes a COO matrix, sorted by row.
 *  @param[out] descr        Gets the descriptor.
 *  @param[in]  rows         Number of rows.
 *  @param[in]  cols         Number of columns.
 *  @param[in]  nnz          Number of stored entries, at most rows * cols.
 *  @param[in]  coo_row_ind  Device array of nnz row indices.
 *  @param[in]  coo_col_ind  Device array of nnz column indices.
 *  @param[in]  coo_val      Device array of nnz values.
 *  @param[in]  idx_type     Type of the indices.
 *  @param[in]  idx_base     Index base.
 *  @param[in]  data_type    Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     rows, cols or nnz is negative; or nnz is more than rows * cols.
 *  @retval rocsparse_status_invalid_value    idx_type, idx_base or data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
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
/** @} */

/** Describes a COO matrix, sorted by row, whose indices are pairs in one array.
 *  @param[out] descr      Gets the descriptor.
 *  @param[in]  rows       Number of rows.
 *  @param[in]  cols       Number of columns.
 *  @param[in]  nnz        Number of stored entries, at most rows * cols.
 *  @param[in]  coo_ind    Device array of nnz (row, column) pairs.
 *  @param[in]  coo_val    Device array of nnz values.
 *  @param[in]  idx_type   Type of the indices.
 *  @param[in]  idx_base   Index base.
 *  @param[in]  data_type  Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     rows, cols or nnz is negative; or nnz is more than rows * cols.
 *  @retval rocsparse_status_invalid_value    idx_type, idx_base or data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_coo_aos_descr(rocsparse_spmat_descr *descr, int64_t rows,
                                                                 int64_t cols, int64_t nnz, void *coo_ind,
                                                                 void *coo_val, rocsparse_indextype idx_type,
                                                                 rocsparse_index_base idx_base,
                                                                 rocsparse_datatype data_type);

/** @name create_csr_descr
 *  @{ */
/** Describes a CSR matrix.
 *  @param[out] descr         Gets the descriptor.
 *  @param[in]  rows          Number of rows.
 *  @param[in]  cols          Number of columns.
 *  @param[in]  nnz           Number of stored entries, at most rows * cols.
 *  @param[in]  csr_row_ptr   Device array of rows + 1 offsets. May be null only if rows is 0.
 *  @param[in]  csr_col_ind   Device array of nnz column indices.
 *  @param[in]  csr_val       Device array of nnz values.
 *  @param[in]  row_ptr_type  Type of the offsets.
 *  @param[in]  col_ind_type  Type of the indices.
 *  @param[in]  idx_base      Index base.
 *  @param[in]  data_type     Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     rows, cols or nnz is negative; or nnz is more than rows * cols.
 *  @retval rocsparse_status_invalid_value    row_ptr_type, col_ind_type, idx_base or data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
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
/** @} */

/** @name create_csc_descr
 *  @{ */
/** Describes a CSC matrix.
 *  @param[out] descr         Gets the descriptor.
 *  @param[in]  rows          Number of rows.
 *  @param[in]  cols          Number of columns.
 *  @param[in]  nnz           Number of stored entries, at most rows * cols.
 *  @param[in]  csc_col_ptr   Device array of cols + 1 offsets. May be null only if cols is 0.
 *  @param[in]  csc_row_ind   Device array of nnz row indices.
 *  @param[in]  csc_val       Device array of nnz values.
 *  @param[in]  col_ptr_type  Type of the offsets.
 *  @param[in]  row_ind_type  Type of the indices.
 *  @param[in]  idx_base      Index base.
 *  @param[in]  data_type     Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     rows, cols or nnz is negative; or nnz is more than rows * cols.
 *  @retval rocsparse_status_invalid_value    col_ptr_type, row_ind_type, idx_base or data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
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
/** @} */

/** @name create_bsr_descr
 *  @{ */
/** Describes a BSR matrix, whose entries are square blocks of contiguous values.
 *  @param[out] descr         Gets the descriptor.
 *  @param[in]  mb            Number of block rows.
 *  @param[in]  nb            Number of block columns.
 *  @param[in]  nnzb          Number of stored blocks, at most mb * nb.
 *  @param[in]  block_dir     Order of the values inside a block.
 *  @param[in]  block_dim     Rows and columns of a block.
 *  @param[in]  bsr_row_ptr   Device array of mb + 1 block row offsets.
 *  @param[in]  bsr_col_ind   Device array of nnzb block column indices.
 *  @param[in]  bsr_val       Device array of nnzb * block_dim * block_dim values.
 *  @param[in]  row_ptr_type  Type of the offsets.
 *  @param[in]  col_ind_type  Type of the indices.
 *  @param[in]  idx_base      Index base.
 *  @param[in]  data_type     Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     mb, nb or nnzb is negative; block_dim is less than 1; or nnzb is more than
 *                                            mb * nb.
 *  @retval rocsparse_status_invalid_value    block_dir, row_ptr_type, col_ind_type, idx_base or data_type is not an
 *                                            enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_bsr_descr(
    rocsparse_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb, rocsparse_direction block_dir,
    int64_t block_dim, void *bsr_row_ptr, void *bsr_col_ind, void *bsr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_bsr_descr(
    rocsparse_const_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb, rocsparse_direction block_dir,
    int64_t block_dim, const void *bsr_row_ptr, const void *bsr_col_ind, const void *bsr_val,
    rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
/** @} */

/** Describes an ELL matrix. Slot j of row i is at j * rows + i, and column -1 marks padding.
 *  @param[out] descr        Gets the descriptor.
 *  @param[in]  rows         Number of rows.
 *  @param[in]  cols         Number of columns.
 *  @param[in]  ell_col_ind  Device array of rows * ell_width column indices.
 *  @param[in]  ell_val      Device array of rows * ell_width values.
 *  @param[in]  ell_width    Number of slots in each row, at most cols.
 *  @param[in]  idx_type     Type of the indices.
 *  @param[in]  idx_base     Index base.
 *  @param[in]  data_type    Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     rows, cols or ell_width is negative; or ell_width is more than cols.
 *  @retval rocsparse_status_invalid_value    idx_type, idx_base or data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_ell_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                                             void *ell_col_ind, void *ell_val, int64_t ell_width,
                                                             rocsparse_indextype idx_type,
                                                             rocsparse_index_base idx_base,
                                                             rocsparse_datatype data_type);

/** @name create_bell_descr
 *  @{ */
/** Describes a Blocked ELL matrix: ELL whose entries are square blocks. Block column -1 or base - 1 marks padding. With
 *  b = ell_block_dim, mb = ceil(rows / b) and w = ell_cols / b, the layout is that of the ROCm release that the build
 *  stands in for:
 *
 *  | ROCSPARSE_VERSION_MAJOR | Slot s of block row i | Element (r, c) of its block |
 *  |---|---|---|
 *  | 4 | s * mb + i | In that slot's contiguous block, by ell_block_dir |
 *  | 5 | i * w + s | (i * b + r) * ell_cols + s * b + c |
 *
 *  @param[out] descr          Gets the descriptor.
 *  @param[in]  rows           Number of rows, not of block rows.
 *  @param[in]  cols           Number of columns, not of block columns.
 *  @param[in]  ell_block_dir  Order of the values inside a contiguous block.
 *  @param[in]  ell_block_dim  Rows and columns of a block.
 *  @param[in]  ell_cols       Values stored for each row: ell_block_dim times the slots of a block row, and at most
 *                             cols.
 *  @param[in]  ell_col_ind    Device array of mb * ell_cols / ell_block_dim block column indices.
 *  @param[in]  ell_val        Device array of one block for each of those indices.
 *  @param[in]  idx_type       Type of the indices.
 *  @param[in]  idx_base       Index base.
 *  @param[in]  data_type      Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     rows, cols or ell_cols is negative; ell_block_dim is less than 1; or
 *                                            ell_cols is more than cols.
 *  @retval rocsparse_status_invalid_value    ell_block_dir, idx_type, idx_base or data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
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
/** @} */

/** @name create_sell_descr
 *  @{ */
/** Describes a Sliced ELL matrix. Each slice of rows is an ELL matrix with its own width, and starts at its offset. A
 *  short last slice is padded to the full number of rows.
 *  @param[out] descr                    Gets the descriptor.
 *  @param[in]  rows                     Number of rows, not of block rows.
 *  @param[in]  cols                     Number of columns, not of block columns.
 *  @param[in]  nnz                      Number of entries without the padding, at most rows * cols.
 *  @param[in]  sell_slice_size          Rows of a slice.
 *  @param[in]  sell_colval_size         Number of slots, padding included: at least nnz.
 *  @param[in]  sell_slice_offsets       Device array of ceil(rows / sell_slice_size) + 1 offsets.
 *  @param[in]  sell_col_ind             Device array of sell_colval_size column indices. Padding is -1.
 *  @param[in]  sell_val                 Device array of sell_colval_size values.
 *  @param[in]  sell_slice_offsets_type  Type of the offsets.
 *  @param[in]  sell_col_ind_type        Type of the indices.
 *  @param[in]  idx_base                 Index base.
 *  @param[in]  data_type                Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     rows, cols or nnz is negative; sell_slice_size is less than 1, or in
 *                                            the const form more than a positive rows; or nnz is more than rows *
 *                                            cols or than sell_colval_size.
 *  @retval rocsparse_status_invalid_value    sell_slice_offsets_type, sell_col_ind_type, idx_base or data_type is
 *                                            not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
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
/** @} */

/** Releases the descriptor of a sparse matrix and its analyses, and not its arrays. Waits for the device if it holds an
 *  analysis.
 *  @param[in] descr  The descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr);

/** @name coo_get
 *  @{ */
/** Reads back what describes a COO matrix.
 *  @param[in]  descr        The descriptor.
 *  @param[out] rows         Gets the number of rows.
 *  @param[out] cols         Gets the number of columns.
 *  @param[out] nnz          Gets the number of stored entries.
 *  @param[out] coo_row_ind  Gets the device address of the row indices.
 *  @param[out] coo_col_ind  Gets the device address of the column indices.
 *  @param[out] coo_val      Gets the device address of the values.
 *  @param[out] idx_type     Gets the type of the indices.
 *  @param[out] idx_base     Gets the index base.
 *  @param[out] data_type    Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                    int64_t *nnz, void **coo_row_ind, void **coo_col_ind,
                                                    void **coo_val, rocsparse_indextype *idx_type,
                                                    rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_get(rocsparse_const_spmat_descr descr, int64_t *rows,
                                                          int64_t *cols, int64_t *nnz, const void **coo_row_ind,
                                                          const void **coo_col_ind, const void **coo_val,
                                                          rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                                          rocsparse_datatype *data_type);
/** @} */

/** @name coo_aos_get
 *  @{ */
/** Reads back what describes a COO AoS matrix.
 *  @param[in]  descr      The descriptor.
 *  @param[out] rows       Gets the number of rows.
 *  @param[out] cols       Gets the number of columns.
 *  @param[out] nnz        Gets the number of stored entries.
 *  @param[out] coo_ind    Gets the device address of the (row, column) pairs.
 *  @param[out] coo_val    Gets the device address of the values.
 *  @param[out] idx_type   Gets the type of the indices.
 *  @param[out] idx_base   Gets the index base.
 *  @param[out] data_type  Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                        int64_t *nnz, void **coo_ind, void **coo_val,
                                                        rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                                        rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_coo_aos_get(rocsparse_const_spmat_descr descr, int64_t *rows,
                                                              int64_t *cols, int64_t *nnz, const void **coo_ind,
                                                              const void **coo_val, rocsparse_indextype *idx_type,
                                                              rocsparse_index_base *idx_base,
                                                              rocsparse_datatype *data_type);
/** @} */

/** @name csr_get
 *  @{ */
/** Reads back what describes a CSR matrix. It takes BSR too, whose sizes count blocks.
 *  @param[in]  descr         The descriptor.
 *  @param[out] rows          Gets the number of rows.
 *  @param[out] cols          Gets the number of columns.
 *  @param[out] nnz           Gets the number of stored entries.
 *  @param[out] csr_row_ptr   Gets the device address of the offsets.
 *  @param[out] csr_col_ind   Gets the device address of the column indices.
 *  @param[out] csr_val       Gets the device address of the values.
 *  @param[out] row_ptr_type  Gets the type of the offsets.
 *  @param[out] col_ind_type  Gets the type of the indices.
 *  @param[out] idx_base      Gets the index base.
 *  @param[out] data_type     Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                    int64_t *nnz, void **csr_row_ptr, void **csr_col_ind,
                                                    void **csr_val, rocsparse_indextype *row_ptr_type,
                                                    rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csr_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, const void **csr_row_ptr,
    const void **csr_col_ind, const void **csr_val, rocsparse_indextype *row_ptr_type,
    rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
/** @} */

/** @name csc_get
 *  @{ */
/** Reads back what describes a CSC matrix.
 *  @param[in]  descr         The descriptor.
 *  @param[out] rows          Gets the number of rows.
 *  @param[out] cols          Gets the number of columns.
 *  @param[out] nnz           Gets the number of stored entries.
 *  @param[out] csc_col_ptr   Gets the device address of the offsets.
 *  @param[out] csc_row_ind   Gets the device address of the row indices.
 *  @param[out] csc_val       Gets the device address of the values.
 *  @param[out] col_ptr_type  Gets the type of the offsets.
 *  @param[out] row_ind_type  Gets the type of the indices.
 *  @param[out] idx_base      Gets the index base.
 *  @param[out] data_type     Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                    int64_t *nnz, void **csc_col_ptr, void **csc_row_ind,
                                                    void **csc_val, rocsparse_indextype *col_ptr_type,
                                                    rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_csc_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, const void **csc_col_ptr,
    const void **csc_row_ind, const void **csc_val, rocsparse_indextype *col_ptr_type,
    rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
/** @} */

/** @name bsr_get
 *  @{ */
/** Reads back what describes a BSR matrix.
 *  @param[in]  descr         The descriptor.
 *  @param[out] brows         Gets the number of block rows.
 *  @param[out] bcols         Gets the number of block columns.
 *  @param[out] bnnz          Gets the number of stored blocks.
 *  @param[out] bdir          Gets the order of the values inside a block.
 *  @param[out] bdim          Gets the rows and columns of a block.
 *  @param[out] bsr_row_ptr   Gets the device address of the offsets.
 *  @param[out] bsr_col_ind   Gets the device address of the column indices.
 *  @param[out] bsr_val       Gets the device address of the values.
 *  @param[out] row_ptr_type  Gets the type of the offsets.
 *  @param[out] col_ind_type  Gets the type of the indices.
 *  @param[out] idx_base      Gets the index base.
 *  @param[out] data_type     Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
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
/** @} */

/** @name ell_get
 *  @{ */
/** Reads back what describes an ELL matrix.
 *  @param[in]  descr        The descriptor.
 *  @param[out] rows         Gets the number of rows.
 *  @param[out] cols         Gets the number of columns.
 *  @param[out] ell_col_ind  Gets the device address of the column indices.
 *  @param[out] ell_val      Gets the device address of the values.
 *  @param[out] ell_width    Gets the number of slots in each row.
 *  @param[out] idx_type     Gets the type of the indices.
 *  @param[out] idx_base     Gets the index base.
 *  @param[out] data_type    Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                    void **ell_col_ind, void **ell_val, int64_t *ell_width,
                                                    rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                                    rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_ell_get(rocsparse_const_spmat_descr descr, int64_t *rows,
                                                          int64_t *cols, const void **ell_col_ind, const void **ell_val,
                                                          int64_t *ell_width, rocsparse_indextype *idx_type,
                                                          rocsparse_index_base *idx_base,
                                                          rocsparse_datatype *data_type);
/** @} */

/** @name bell_get
 *  @{ */
/** Reads back what describes a Blocked ELL matrix.
 *  @param[in]  descr          The descriptor.
 *  @param[out] rows           Gets the number of rows.
 *  @param[out] cols           Gets the number of columns.
 *  @param[out] ell_block_dir  Gets the order of the values inside a block.
 *  @param[out] ell_block_dim  Gets the rows and columns of a block.
 *  @param[out] ell_cols       Gets the number of values stored for each row.
 *  @param[out] ell_col_ind    Gets the device address of the column indices.
 *  @param[out] ell_val        Gets the device address of the values.
 *  @param[out] idx_type       Gets the type of the indices.
 *  @param[out] idx_base       Gets the index base.
 *  @param[out] data_type      Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bell_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                                     rocsparse_direction *ell_block_dir, int64_t *ell_block_dim,
                                                     int64_t *ell_cols, void **ell_col_ind, void **ell_val,
                                                     rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                                     rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_bell_get(
    rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, rocsparse_direction *ell_block_dir,
    int64_t *ell_block_dim, int64_t *ell_cols, const void **ell_col_ind, const void **ell_val,
    rocsparse_indextype *idx_type, rocsparse_index_base *idx_base, rocsparse_datatype *data_type);
/** @} */

/** @name sell_get
 *  @{ */
/** Reads back what describes a Sliced ELL matrix.
 *  @param[in]  descr                    The descriptor.
 *  @param[out] rows                     Gets the number of rows.
 *  @param[out] cols                     Gets the number of columns.
 *  @param[out] nnz                      Gets the number of stored entries.
 *  @param[out] sell_slice_size          Gets the rows of a slice.
 *  @param[out] sell_colval_size         Gets the number of slots, padding included.
 *  @param[out] sell_slice_offsets       Gets the device address of the offsets.
 *  @param[out] sell_col_ind             Gets the device address of the column indices.
 *  @param[out] sell_val                 Gets the device address of the values.
 *  @param[out] sell_slice_offsets_type  Gets the type of the offsets.
 *  @param[out] sell_col_ind_type        Gets the type of the indices.
 *  @param[out] idx_base                 Gets the index base.
 *  @param[out] data_type                Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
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
/** @} */

/** Points a COO matrix at other arrays and discards its analyses, which may wait for the device. Those of triangular
 *  solves stay if the index arrays are the same.
 *  @param[in,out] descr        The descriptor.
 *  @param[in]     coo_row_ind  Device array of one row index for each entry. Null only if there are none.
 *  @param[in]     coo_col_ind  Device array of one column index for each entry. Null only if there are none.
 *  @param[in]     coo_val      Device array of one value for each entry. Null only if there are none.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr, void *coo_row_ind,
                                                             void *coo_col_ind, void *coo_val);

/** Points a COO AoS matrix at other arrays and discards its analyses, which may wait for the device.
 *  @param[in,out] descr    The descriptor.
 *  @param[in]     coo_ind  Device array of one (row, column) pair for each entry. Null only if there are none.
 *  @param[in]     coo_val  Device array of one value for each entry. Null only if there are none.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr, void *coo_ind,
                                                                 void *coo_val);

/** Points a CSR or BSR matrix at other arrays and discards its analyses, which may wait for the device. Those of
 *  triangular solves stay if the index arrays are the same.
 *  @param[in,out] descr        The descriptor.
 *  @param[in]     csr_row_ptr  Device array of one offset for each row, and one more.
 *  @param[in]     csr_col_ind  Device array of one column index for each entry. Null only if there are none.
 *  @param[in]     csr_val      Device array of one value for each entry. Null only if there are none.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr, void *csr_row_ptr,
                                                             void *csr_col_ind, void *csr_val);

/** Points a CSC matrix at other arrays and discards its analyses, which may wait for the device. Those of triangular
 *  solves stay if the index arrays are the same.
 *  @param[in,out] descr        The descriptor.
 *  @param[in]     csc_col_ptr  Device array of one offset for each column, and one more.
 *  @param[in]     csc_row_ind  Device array of one row index for each entry. Null only if there are none.
 *  @param[in]     csc_val      Device array of one value for each entry. Null only if there are none.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr, void *csc_col_ptr,
                                                             void *csc_row_ind, void *csc_val);

/** Points a BSR or CSR matrix at other arrays and discards its analyses, which may wait for the device.
 *  @param[in,out] descr        The descriptor.
 *  @param[in]     bsr_row_ptr  Device array of one offset for each block row, and one more.
 *  @param[in]     bsr_col_ind  Device array of one block column index for each block. Null only if there are none.
 *  @param[in]     bsr_val      Device array of all values of each block. Null only if there are none.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr, void *bsr_row_ptr,
                                                             void *bsr_col_ind, void *bsr_val);

/** Points an ELL or Blocked ELL matrix at other arrays and discards its analyses, which may wait for the device.
 *  @param[in,out] descr        The descriptor.
 *  @param[in]     ell_col_ind  Device array of one column index for each slot.
 *  @param[in]     ell_val      Device array of one value, or one block, for each slot.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr, void *ell_col_ind,
                                                             void *ell_val);

/** Points a Blocked ELL matrix at other arrays.
 *  @param[in,out] descr         The descriptor.
 *  @param[in]     bell_col_ind  Device array of one block column index for each slot.
 *  @param[in]     bell_val      Device array of one block for each slot.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_value    The matrix has another format. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bell_set_pointers(rocsparse_spmat_descr descr, void *bell_col_ind,
                                                              void *bell_val);

/** Reads the sizes of a sparse matrix as they were given, so in blocks for BSR.
 *  @param[in]  descr  The descriptor.
 *  @param[out] rows   Gets the number of rows.
 *  @param[out] cols   Gets the number of columns.
 *  @param[out] nnz    Gets the number of stored entries. For ELL and Blocked ELL it includes the padding.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr, int64_t *rows,
                                                           int64_t *cols, int64_t *nnz);

/** Reads the format of a sparse matrix.
 *  @param[in]  descr   The descriptor.
 *  @param[out] format  Gets the format.
 *  @retval rocsparse_status_invalid_pointer  descr or format is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr,
                                                             rocsparse_format *format);

/** Reads the index base of a sparse matrix.
 *  @param[in]  descr     The descriptor.
 *  @param[out] idx_base  Gets the index base.
 *  @retval rocsparse_status_invalid_pointer  descr or idx_base is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr,
                                                                 rocsparse_index_base *idx_base);

/** @name spmat_get_values
 *  @{ */
/** Reads where the values of a sparse matrix are.
 *  @param[in]  descr   The descriptor.
 *  @param[out] values  Gets the device address of the values.
 *  @retval rocsparse_status_invalid_pointer  descr or values is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr, void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr,
                                                                   const void **values);
/** @} */

/** Points a sparse matrix at other values. Its analyses stay valid.
 *  @param[in,out] descr   The descriptor.
 *  @param[in]     values  Device array of the length that rocsparse_spmat_get_nnz() gives.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr, void *values);

/** Gives the length of a sparse matrix's array of values.
 *  @param[in]  descr  The descriptor.
 *  @param[out] nnz    Gets the length, with any padding and every value of a block.
 *  @retval rocsparse_status_invalid_pointer  descr or nnz is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr, int64_t *nnz);

/** Sets a sparse matrix's count of entries and discards its analyses, which may wait for the device.
 *  @param[in,out] descr  The descriptor.
 *  @param[in]     nnz    Number of stored entries, or of blocks for BSR.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_size     nnz is negative.
 *  @retval rocsparse_status_invalid_value    The matrix is ELL or Blocked ELL, whose width fixes its count. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz);

/** Reads how many sparse matrices a descriptor stands for.
 *  @param[in]  descr        The descriptor.
 *  @param[out] batch_count  Gets the number of matrices, which is 1 by default.
 *  @retval rocsparse_status_invalid_pointer  descr or batch_count is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr,
                                                                    rocsparse_int *batch_count);

/** Sets how many sparse matrices a descriptor stands for, and leaves its strides as they are.
 *  @param[in,out] descr        The descriptor.
 *  @param[in]     batch_count  Number of matrices.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_size     batch_count is less than 1. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr,
                                                                    rocsparse_int batch_count);

/** Makes a descriptor stand for a batch of COO matrices with one size and count of entries.
 *  @param[in,out] descr         The descriptor.
 *  @param[in]     batch_count   Number of matrices.
 *  @param[in]     batch_stride  Distance between the matrices in each array, in elements; in the indices of COO AoS,
 *                               in pairs. 0 shares the arrays.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_size     batch_count is less than 1; or batch_stride is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count, int64_t batch_stride);

/** Makes a descriptor stand for a batch of ELL matrices with one size and width.
 *  @param[in,out] descr         The descriptor.
 *  @param[in]     batch_count   Number of matrices.
 *  @param[in]     batch_stride  Distance between the matrices in both arrays, in elements. 0 shares the arrays.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_size     batch_count is less than 1; or batch_stride is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ell_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count, int64_t batch_stride);

/** Makes a descriptor stand for a batch of CSR matrices with one size and count of entries.
 *  @param[in,out] descr                        The descriptor.
 *  @param[in]     batch_count                  Number of matrices.
 *  @param[in]     offsets_batch_stride         Distance between their offsets, in elements. 0 shares the array.
 *  @param[in]     columns_values_batch_stride  Distance between their indices, and between their values. 0 shares both.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_size     batch_count is less than 1; or a stride is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t offsets_batch_stride,
                                                                  int64_t columns_values_batch_stride);

/** Makes a descriptor stand for a batch of CSC matrices with one size and count of entries.
 *  @param[in,out] descr                     The descriptor.
 *  @param[in]     batch_count               Number of matrices.
 *  @param[in]     offsets_batch_stride      Distance between their offsets, in elements. 0 shares the array.
 *  @param[in]     rows_values_batch_stride  Distance between their indices, and between their values. 0 shares both.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_size     batch_count is less than 1; or a stride is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr,
                                                                  rocsparse_int batch_count,
                                                                  int64_t offsets_batch_stride,
                                                                  int64_t rows_values_batch_stride);

/** Reads an attribute of a sparse matrix.
 *  @param[in]  descr      The descriptor.
 *  @param[in]  attribute  Which attribute.
 *  @param[out] data       Gets its value, on the host, of the enumeration that rocsparse_spmat_attribute names.
 *  @param[in]  data_size  The size of that enumeration.
 *  @retval rocsparse_status_invalid_pointer  descr or data is null.
 *  @retval rocsparse_status_invalid_size     data_size is not that size.
 *  @retval rocsparse_status_invalid_value    attribute is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute, void *data,
                                                                size_t data_size);

/** Sets an attribute of a sparse matrix.
 *  @param[in,out] descr      The descriptor.
 *  @param[in]     attribute  Which attribute.
 *  @param[in]     data       Its new value, on the host, of the enumeration that rocsparse_spmat_attribute names.
 *  @param[in]     data_size  The size of that enumeration.
 *  @retval rocsparse_status_invalid_pointer  descr or data is null.
 *  @retval rocsparse_status_invalid_size     data_size is not that size.
 *  @retval rocsparse_status_invalid_value    attribute is not an enumerator; or `*data` is not a value of its
 *                                            enumeration. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr,
                                                                rocsparse_spmat_attribute attribute, const void *data,
                                                                size_t data_size);

/** @name create_dnvec_descr
 *  @{ */
/** Describes a dense vector.
 *  @param[out] descr      Gets the descriptor.
 *  @param[in]  size       Length of the vector.
 *  @param[in]  values     Device array of size values.
 *  @param[in]  data_type  Type of the values.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     size is negative.
 *  @retval rocsparse_status_invalid_value    data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr *descr, int64_t size, void *values,
                                                               rocsparse_datatype data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr *descr, int64_t size,
                                                                     const void *values, rocsparse_datatype data_type);
/** @} */

/** Describes a scalar: a vector of one element that knows where it is, whatever the handle's pointer mode. It serves as
 *  the alpha of rocsparse_spmat_scale() and the gamma of rocsparse_spmv_set_extra(). Calls that want a device array
 *  refuse one on the host. Release it with rocsparse_destroy_dnvec_descr().
 *  @param[in]  handle        The library context.
 *  @param[out] descr         Gets the descriptor.
 *  @param[in]  pointer_mode  Whether the value is on the host or the device.
 *  @param[in]  data_type     Type of the value.
 *  @param[in]  const_values  Address of the value, which each call reads anew.
 *  @param[in]  values        The same address, or null for a scalar that no call writes.
 *  @param[out] p_error       Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or const_values is null; or values is another address.
 *  @retval rocsparse_status_invalid_value    pointer_mode or data_type is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_descr_create_scalar(
    rocsparse_handle handle, rocsparse_dnvec_descr *descr, rocsparse_pointer_mode pointer_mode,
    rocsparse_datatype data_type, const void *const_values, void *values, rocsparse_error *p_error);

/** Releases the descriptor of a dense vector, and not its array.
 *  @param[in] descr  The descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr);

/** @name dnvec_get
 *  @{ */
/** Reads back what describes a dense vector.
 *  @param[in]  descr      The descriptor.
 *  @param[out] size       Gets the length of the vector.
 *  @param[out] values     Gets the device address of the values.
 *  @param[out] data_type  Gets the type of the values.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get(rocsparse_dnvec_descr descr, int64_t *size, void **values,
                                                      rocsparse_datatype *data_type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr, int64_t *size,
                                                            const void **values, rocsparse_datatype *data_type);
/** @} */

/** @name dnvec_get_values
 *  @{ */
/** Reads where the values of a dense vector are.
 *  @param[in]  descr   The descriptor.
 *  @param[out] values  Gets the device address of the values.
 *  @retval rocsparse_status_invalid_pointer  descr or values is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get_values(rocsparse_dnvec_descr descr, void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr,
                                                                   const void **values);
/** @} */

/** Points a dense vector at other values.
 *  @param[in,out] descr   The descriptor.
 *  @param[in]     values  Device array of one value for each element.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void *values);

/** Reads the batch settings of a dense vector.
 *  @param[in]  descr         The descriptor.
 *  @param[out] batch_count   Gets the number of vectors, which is 1 by default.
 *  @param[out] batch_stride  Gets the distance between them, in elements.
 *  @retval rocsparse_status_invalid_pointer  descr, batch_count or batch_stride is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_get_strided_batch(rocsparse_const_dnvec_descr descr,
                                                                    rocsparse_int *batch_count, int64_t *batch_stride);

/** Makes a descriptor stand for a batch of dense vectors, for rocsparse_sptrsv().
 *  @param[in,out] descr         The descriptor.
 *  @param[in]     batch_count   Number of vectors.
 *  @param[in]     batch_stride  Distance between them, in elements. The members of an output must not overlap.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_size     batch_count is less than 1; or batch_stride is negative. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnvec_set_strided_batch(rocsparse_dnvec_descr descr,
                                                                    rocsparse_int batch_count, int64_t batch_stride);

/** @name create_dnmat_descr
 *  @{ */
/** Describes a dense matrix. Element (i, j) is at i + j * ld in column order, and at i * ld + j in row order.
 *  @param[out] descr      Gets the descriptor.
 *  @param[in]  rows       Number of rows.
 *  @param[in]  cols       Number of columns.
 *  @param[in]  ld         Leading dimension: at least rows in column order, and at least cols in row order.
 *  @param[in]  values     Device array of ld * cols values in column order, or ld * rows in row order.
 *  @param[in]  data_type  Type of the values.
 *  @param[in]  order      Whether rows or columns are contiguous.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     rows or cols is negative; or ld is too small.
 *  @retval rocsparse_status_invalid_value    data_type or order is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_dnmat_descr(rocsparse_dnmat_descr *descr, int64_t rows, int64_t cols,
                                                               int64_t ld, void *values, rocsparse_datatype data_type,
                                                               rocsparse_order order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_const_dnmat_descr(rocsparse_const_dnmat_descr *descr, int64_t rows,
                                                                     int64_t cols, int64_t ld, const void *values,
                                                                     rocsparse_datatype data_type,
                                                                     rocsparse_order order);
/** @} */

/** Releases the descriptor of a dense matrix, and not its array.
 *  @param[in] descr  The descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr);

/** @name dnmat_get
 *  @{ */
/** Reads back what describes a dense matrix.
 *  @param[in]  descr      The descriptor.
 *  @param[out] rows       Gets the number of rows.
 *  @param[out] cols       Gets the number of columns.
 *  @param[out] ld         Gets the leading dimension.
 *  @param[out] values     Gets the device address of the values.
 *  @param[out] data_type  Gets the type of the values.
 *  @param[out] order      Gets whether rows or columns are contiguous.
 *  @retval rocsparse_status_invalid_pointer  Any argument is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get(rocsparse_dnmat_descr descr, int64_t *rows, int64_t *cols,
                                                      int64_t *ld, void **values, rocsparse_datatype *data_type,
                                                      rocsparse_order *order);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnmat_get(rocsparse_const_dnmat_descr descr, int64_t *rows,
                                                            int64_t *cols, int64_t *ld, const void **values,
                                                            rocsparse_datatype *data_type, rocsparse_order *order);
/** @} */

/** @name dnmat_get_values
 *  @{ */
/** Reads where the values of a dense matrix are.
 *  @param[in]  descr   The descriptor.
 *  @param[out] values  Gets the device address of the values.
 *  @retval rocsparse_status_invalid_pointer  descr or values is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_values(rocsparse_dnmat_descr descr, void **values);
ROCSPARSE_EXPORT rocsparse_status rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr,
                                                                   const void **values);
/** @} */

/** Points a dense matrix at other values.
 *  @param[in,out] descr   The descriptor.
 *  @param[in]     values  Device array with the layout that the descriptor has.
 *  @retval rocsparse_status_invalid_pointer  descr is null; or an array is null where it is needed. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr, void *values);

/** Reads how many dense matrices a descriptor stands for, and how far apart they are.
 *  @param[in]  descr         The descriptor.
 *  @param[out] batch_count   Gets the number of matrices, which is 1 by default.
 *  @param[out] batch_stride  Gets the distance between them, in elements.
 *  @retval rocsparse_status_invalid_pointer  descr, batch_count or batch_stride is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr,
                                                                    rocsparse_int *batch_count, int64_t *batch_stride);

/** Makes a descriptor stand for a batch of dense matrices.
 *  @param[in,out] descr         The descriptor.
 *  @param[in]     batch_count   Number of matrices.
 *  @param[in]     batch_stride  Distance between them, in elements. With more than one it is at least ld * cols in
 *                               column order and ld * rows in row order; or 0, for an input that all share.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_invalid_size     batch_count is less than 1; or batch_stride is too small. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr,
                                                                    rocsparse_int batch_count, int64_t batch_stride);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
