/** @file
 *  Triangular solves for CSR and BSR. */
#ifndef ROCSPARSE_INTERNAL_CSRSV_H
#define ROCSPARSE_INTERNAL_CSRSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_solve_csrsv Triangular solves for CSR and BSR
 *  @ingroup rocsparse_solve
 *  @details They solve op(A) * y = alpha * x, and the same with many right-hand sides. Ask for the buffer's size,
 *  analyse once for each operation and fill mode, and solve often.
 *
 *  A is the triangle that the descriptor's fill mode names. Entries of the other one are ignored, and so is the stored
 *  diagonal if the diagonal type is unit. In BSR that means ones on the scalar diagonal, not identity blocks. A row's
 *  entries may be in any order, but must keep it after the analysis. Duplicates off the diagonal are added, except in
 *  blocks. A diagonal entry that is zero or missing counts as 1, and shows in the pivot query.
 *
 *  If m or nrhs is 0, the csrsm calls do not look at the matrix, alpha, B or info, which may be null.
 *  @{ */

/** @name csrsv_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and the solve. It is also that of the incomplete factorisations of the
 *  same matrix. Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  trans        The operation op on A.
 *  @param[in]  m            Rows and columns of A.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  descr        Gives the index base, fill mode and diagonal type. Must say general or triangular, and
 *                           sorted.
 *  @param[in]  csr_val      Device array of nnz values.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[in]  info         The info object of the later calls.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, info or buffer_size is null; or an array is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative.
 *  @retval rocsparse_status_invalid_value            trans is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_buffer_size(rocsparse_handle handle, rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int nnz,
                                                               const rocsparse_mat_descr descr, const float *csr_val,
                                                               const rocsparse_int *csr_row_ptr,
                                                               const rocsparse_int *csr_col_ind,
                                                               rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_buffer_size(rocsparse_handle handle, rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int nnz,
                                                               const rocsparse_mat_descr descr, const double *csr_val,
                                                               const rocsparse_int *csr_row_ptr,
                                                               const rocsparse_int *csr_col_ind,
                                                               rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name bsrsv_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and the solve. It is also that of the incomplete factorisations of the
 *  same matrix. Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  dir          Order of the values inside a block.
 *  @param[in]  trans        The operation op on A.
 *  @param[in]  mb           Block rows and block columns of A.
 *  @param[in]  nnzb         Number of stored blocks.
 *  @param[in]  descr        Gives the index base, fill mode and diagonal type. Must say general and sorted.
 *  @param[in]  bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]  bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]  bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]  block_dim    Rows and columns of a block.
 *  @param[in]  info         The info object of the later calls.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, info or buffer_size is null; or an array is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             mb or nnzb is negative; block_dim is less than 1; or the blocks
 *                                                    would be larger than any memory.
 *  @retval rocsparse_status_invalid_value            dir or trans is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is not general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name csrsm_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and for a solve with nrhs right-hand sides. Runs on the host alone.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans_A      The operation op on A.
 *  @param[in]     trans_B      The operation op on B and X.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nrhs         Number of right-hand sides.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general or triangular, and
 *                              sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in]     B            Device array of ldb values for each column of B. op(B) has A's rows and nrhs columns.
 *  @param[in]     ldb          Leading dimension of B: at least A's rows, or nrhs with a transpose.
 *  @param[in,out] info         The info object of the later calls, which remembers the size.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr, info or buffer_size is null; or an array is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             m, nrhs or nnz is negative; or ldb is too small.
 *  @retval rocsparse_status_invalid_value            trans_A, trans_B or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const float *alpha, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const float *B, rocsparse_int ldb,
    rocsparse_mat_info info, rocsparse_solve_policy policy, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const double *alpha, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const double *B, rocsparse_int ldb,
    rocsparse_mat_info info, rocsparse_solve_policy policy, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *B, rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy,
    size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *B, rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy,
    size_t *buffer_size);
/** @} */

/** @name bsrsm_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and for a solve with nrhs right-hand sides. Runs on the host alone.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     trans_A      The operation op on A.
 *  @param[in]     trans_X      The operation op on B and X.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nrhs         Number of right-hand sides.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general and sorted.
 *  @param[in]     bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in,out] info         The info object of the later calls, which remembers the size.
 *  @param[out]    buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, info or buffer_size is null; or an array is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             mb, nrhs or nnzb is negative; block_dim is less than 1; or the
 *                                                    blocks would be larger than any memory.
 *  @retval rocsparse_status_invalid_value            dir, trans_A or trans_X is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is not general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name csrsv_analysis
 *  @{ */
/** Orders the rows for one operation and fill mode of rocsparse_scsrsv_solve(). It reads the pattern only, so new
 *  values need no new analysis. With rocsparse_analysis_policy_reuse it shares, on trust, what any solve or
 *  factorisation has left in info for the same triangle and sizes.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general or triangular, and
 *                              sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in,out] info         Gets the analysis, and the first missing diagonal entry.
 *  @param[in]     analysis     Whether an earlier analysis in info may be reused.
 *  @param[in]     solve        rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; or an array or the buffer is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative.
 *  @retval rocsparse_status_invalid_value            trans, analysis or solve is not an enumerator; the offsets fall or
 *                                                    an index is out of range; or a diagonal entry is stored twice and
 *                                                    the diagonal is not unit.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular; or A has nearly
 *                                                    2^31 rows or more, or a chain of more than 2^29 dependent rows.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_analysis(rocsparse_handle handle, rocsparse_operation trans,
                                                            rocsparse_int m, rocsparse_int nnz,
                                                            const rocsparse_mat_descr descr, const float *csr_val,
                                                            const rocsparse_int *csr_row_ptr,
                                                            const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                            rocsparse_analysis_policy analysis,
                                                            rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_analysis(rocsparse_handle handle, rocsparse_operation trans,
                                                            rocsparse_int m, rocsparse_int nnz,
                                                            const rocsparse_mat_descr descr, const double *csr_val,
                                                            const rocsparse_int *csr_row_ptr,
                                                            const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                            rocsparse_analysis_policy analysis,
                                                            rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrsv_analysis(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                          const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                          rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsrsv_analysis(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                          const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                          rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
/** @} */

/** @name bsrsv_analysis
 *  @{ */
/** Orders the rows for one operation and fill mode of rocsparse_sbsrsv_solve(). It reads the pattern only, so new
 *  values need no new analysis. With rocsparse_analysis_policy_reuse it shares, on trust, what any solve or
 *  factorisation has left in info for the same triangle and sizes.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general and sorted.
 *  @param[in]     bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in,out] info         Gets the analysis, and the first missing diagonal entry.
 *  @param[in]     analysis     Whether an earlier analysis in info may be reused.
 *  @param[in]     solve        rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; or an array or the buffer is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             mb or nnzb is negative; block_dim is less than 1; or the blocks
 *                                                    would be larger than any memory.
 *  @retval rocsparse_status_invalid_value            dir, trans, analysis or solve is not an enumerator; the offsets
 *                                                    fall or an index is out of range; or a block is stored twice.
 *  @retval rocsparse_status_not_implemented          The matrix type is not general; or A has nearly 2^31 rows or more,
 *                                                    or a chain of more than 2^29 dependent rows.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_analysis(rocsparse_handle handle, rocsparse_direction dir,
                                                            rocsparse_operation trans, rocsparse_int mb,
                                                            rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                            const float *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                            rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                                            rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_analysis(rocsparse_handle handle, rocsparse_direction dir,
                                                            rocsparse_operation trans, rocsparse_int mb,
                                                            rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                            const double *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                            rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                                            rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
/** @} */

/** @name csrsm_analysis
 *  @{ */
/** Orders the rows for one operation and fill mode of rocsparse_scsrsm_solve(). It reads the pattern only, so new
 *  values need no new analysis. With rocsparse_analysis_policy_reuse it shares, on trust, what any solve or
 *  factorisation has left in info for the same triangle and sizes.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans_A      The operation op on A.
 *  @param[in]     trans_B      The operation op on B and X.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nrhs         Number of right-hand sides.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general or triangular, and
 *                              sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in]     B            Device array of ldb values for each column of B. op(B) has A's rows and nrhs columns.
 *  @param[in]     ldb          Leading dimension of B: at least A's rows, or nrhs with a transpose.
 *  @param[in,out] info         Gets the analysis, and the first missing diagonal entry.
 *  @param[in]     analysis     Whether an earlier analysis in info may be reused.
 *  @param[in]     solve        rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or info is null; or an array or the buffer is null
 *                                                    where it is needed.
 *  @retval rocsparse_status_invalid_size             m, nrhs or nnz is negative; or ldb is too small.
 *  @retval rocsparse_status_invalid_value            trans_A, trans_B, analysis or solve is not an enumerator; the
 *                                                    offsets fall or an index is out of range; or a diagonal entry is
 *                                                    stored twice and the diagonal is not unit.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular; or A has nearly
 *                                                    2^31 rows or more, or a chain of more than 2^29 dependent rows.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const float *alpha, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const float *B, rocsparse_int ldb,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const double *alpha, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const double *B, rocsparse_int ldb,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *B, rocsparse_int ldb, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsm_analysis(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *B, rocsparse_int ldb, rocsparse_mat_info info, rocsparse_analysis_policy analysis,
    rocsparse_solve_policy solve, void *temp_buffer);
/** @} */

/** @name bsrsm_analysis
 *  @{ */
/** Orders the rows for one operation and fill mode of rocsparse_sbsrsm_solve(). It reads the pattern only, so new
 *  values need no new analysis. With rocsparse_analysis_policy_reuse it shares, on trust, what any solve or
 *  factorisation has left in info for the same triangle and sizes.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     trans_A      The operation op on A.
 *  @param[in]     trans_X      The operation op on B and X.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nrhs         Number of right-hand sides.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general and sorted.
 *  @param[in]     bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in,out] info         Gets the analysis, and the first missing diagonal entry.
 *  @param[in]     analysis     Whether an earlier analysis in info may be reused.
 *  @param[in]     solve        rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; or an array or the buffer is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             mb, nrhs or nnzb is negative; block_dim is less than 1; or the
 *                                                    blocks would be larger than any memory.
 *  @retval rocsparse_status_invalid_value            dir, trans_A, trans_X, analysis or solve is not an enumerator; the
 *                                                    offsets fall or an index is out of range; or a block is stored
 *                                                    twice.
 *  @retval rocsparse_status_not_implemented          The matrix type is not general; or A has nearly 2^31 rows or more,
 *                                                    or a chain of more than 2^29 dependent rows.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_mat_descr descr, const float *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_mat_descr descr, const double *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
    rocsparse_int block_dim, rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
    void *temp_buffer);
/** @} */

/** @name csrsv_solve
 *  @{ */
/** Solves op(A) * y = alpha * x, for a CSR matrix A.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general or triangular, and
 *                              sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in,out] info         Has the analysis for this operation and fill mode, and records the first zero pivot.
 *  @param[in]     x            Device array of m values.
 *  @param[out]    y            Device array of m values. It may be x.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or info is null; an array or the buffer is null where
 *                                                    it is needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative; or the analysis is of other sizes.
 *  @retval rocsparse_status_invalid_value            trans or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsv_solve(rocsparse_handle handle, rocsparse_operation trans,
                                                         rocsparse_int m, rocsparse_int nnz, const float *alpha,
                                                         const rocsparse_mat_descr descr, const float *csr_val,
                                                         const rocsparse_int *csr_row_ptr,
                                                         const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                         const float *x, float *y, rocsparse_solve_policy policy,
                                                         void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsv_solve(rocsparse_handle handle, rocsparse_operation trans,
                                                         rocsparse_int m, rocsparse_int nnz, const double *alpha,
                                                         const rocsparse_mat_descr descr, const double *csr_val,
                                                         const rocsparse_int *csr_row_ptr,
                                                         const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                         const double *x, double *y, rocsparse_solve_policy policy,
                                                         void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const rocsparse_float_complex *x, rocsparse_float_complex *y, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrsv_solve(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const rocsparse_double_complex *x, rocsparse_double_complex *y, rocsparse_solve_policy policy, void *temp_buffer);
/** @} */

/** @name bsrsv_solve
 *  @{ */
/** Solves op(A) * y = alpha * x, for a BSR matrix A.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general and sorted.
 *  @param[in]     bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in,out] info         Has the analysis for this operation and fill mode, and records the first zero pivot.
 *  @param[in]     x            Device array of mb * block_dim values.
 *  @param[out]    y            Device array of mb * block_dim values. It may be x.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or info is null; an array or the buffer is null where
 *                                                    it is needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             mb or nnzb is negative; block_dim is less than 1; the blocks would
 *                                                    be larger than any memory; or the analysis is of other sizes.
 *  @retval rocsparse_status_invalid_value            dir, trans or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is not general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const float *alpha, const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, const float *x, float *y,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const double *alpha, const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, const double *x, double *y,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_float_complex *x, rocsparse_float_complex *y,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsv_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val,
    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const rocsparse_double_complex *x, rocsparse_double_complex *y,
    rocsparse_solve_policy policy, void *temp_buffer);
/** @} */

/** @name csrsm_solve
 *  @{ */
/** Solves op(A) * op(X) = alpha * op(B), for a CSR matrix A and column-major B and X. X replaces B. With more
 *  right-hand sides than the latest size query with this info had, it uses the library's memory.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans_A      The operation op on A.
 *  @param[in]     trans_B      The operation op on B and X.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nrhs         Number of right-hand sides.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general or triangular, and
 *                              sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in,out] B            Device array of ldb values for each column of B. op(B) has A's rows and nrhs columns.
 *  @param[in]     ldb          Leading dimension of B: at least A's rows, or nrhs with a transpose.
 *  @param[in,out] info         Has the analysis for this operation and fill mode, and records the first zero pivot.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or info is null; an array or the buffer is null where
 *                                                    it is needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             m, nrhs or nnz is negative; the analysis is of other sizes; or ldb
 *                                                    is too small.
 *  @retval rocsparse_status_invalid_value            trans_A, trans_B or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const float *alpha, const rocsparse_mat_descr descr, const float *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, float *B, rocsparse_int ldb,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrsm_solve(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
    rocsparse_int nrhs, rocsparse_int nnz, const double *alpha, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, double *B, rocsparse_int ldb,
    rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrsm_solve(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                       rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_float_complex *alpha,
                       const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
                       const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_float_complex *B,
                       rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsrsm_solve(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                       rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const rocsparse_double_complex *alpha,
                       const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
                       const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_double_complex *B,
                       rocsparse_int ldb, rocsparse_mat_info info, rocsparse_solve_policy policy, void *temp_buffer);
/** @} */

/** @name bsrsm_solve
 *  @{ */
/** Solves op(A) * op(X) = alpha * op(B), for a BSR matrix A and column-major B and X. With more right-hand sides than
 *  the latest size query with this info had, it uses the library's memory.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     trans_A      The operation op on A.
 *  @param[in]     trans_X      The operation op on B and X.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nrhs         Number of right-hand sides.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general and sorted.
 *  @param[in]     bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in,out] info         Has the analysis for this operation and fill mode, and records the first zero pivot.
 *  @param[in]     B            Device array of ldb values for each column of B. op(B) has A's rows and nrhs columns.
 *  @param[in]     ldb          Leading dimension of B: at least A's rows, or nrhs with a transpose.
 *  @param[out]    X            Device array of ldx values for each column of X, which has B's shape. It may be B, if
 *                              ldx is ldb.
 *  @param[in]     ldx          Leading dimension of X: at least A's rows, or nrhs with a transpose.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or info is null; an array or the buffer is null where
 *                                                    it is needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             mb, nrhs or nnzb is negative; block_dim is less than 1; the blocks
 *                                                    would be larger than any memory; the analysis is of other sizes;
 *                                                    or ldb or ldx is too small.
 *  @retval rocsparse_status_invalid_value            dir, trans_A, trans_X or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is not general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const float *alpha, const rocsparse_mat_descr descr,
    const float *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const float *B, rocsparse_int ldb, float *X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const double *alpha, const rocsparse_mat_descr descr,
    const double *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
    rocsparse_mat_info info, const double *B, rocsparse_int ldb, double *X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_float_complex *B, rocsparse_int ldb, rocsparse_float_complex *X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrsm_solve(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_X,
    rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    const rocsparse_double_complex *B, rocsparse_int ldb, rocsparse_double_complex *X, rocsparse_int ldx,
    rocsparse_solve_policy policy, void *temp_buffer);
/** @} */

/** Finds the first row whose diagonal entry the latest csrsv analysis found missing, or the latest solve found missing
 *  or zero. A unit diagonal has none.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  descr     Null, or names the triangle to look at. Without one, or if that triangle has no analysis, the
 *                        call looks at both.
 *  @param[in]  info      The info object of the analysis and the solve.
 *  @param[out] position  Gets that row, counted from the index base, or -1; on the host or the device as the handle's
 *                        pointer mode says.
 *  @retval rocsparse_status_success          There is no such row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null.
 *  @retval rocsparse_status_zero_pivot       There is one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                             rocsparse_mat_info info, rocsparse_int *position);

/** Finds the first block row whose diagonal entry the latest bsrsv analysis found missing, or the latest solve found
 *  missing or zero. A unit diagonal has none. It looks at both triangles.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the solve.
 *  @param[out] position  Gets that block row, counted from the index base, or -1; on the host or the device as the
 *                        handle's pointer mode says.
 *  @retval rocsparse_status_success          There is no such row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null.
 *  @retval rocsparse_status_zero_pivot       There is one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                             rocsparse_int *position);

/** Finds the first row whose diagonal entry the latest csrsm analysis found missing, or the latest solve found missing
 *  or zero. A unit diagonal has none. It looks at both triangles.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the solve.
 *  @param[out] position  Gets that row, counted from the index base, or -1; on the host or the device as the handle's
 *                        pointer mode says.
 *  @retval rocsparse_status_success          There is no such row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null.
 *  @retval rocsparse_status_zero_pivot       There is one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                             rocsparse_int *position);

/** Finds the first block row whose diagonal entry the latest bsrsm analysis found missing, or the latest solve found
 *  missing or zero. A unit diagonal has none. It looks at both triangles.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the solve.
 *  @param[out] position  Gets that block row, counted from the index base, or -1; on the host or the device as the
 *                        handle's pointer mode says.
 *  @retval rocsparse_status_success          There is no such row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null.
 *  @retval rocsparse_status_zero_pivot       There is one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                             rocsparse_int *position);

/** Frees the csrsv analyses in info, those of both triangles. Routines that share them keep theirs. Destroying info
 *  does this too. Waits for the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in]     descr   A descriptor. Its settings do not matter.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                        rocsparse_mat_info info);

/** Frees the bsrsv analyses in info, those of both triangles. Routines that share them keep theirs. Destroying info
 *  does this too. Waits for the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** Frees the csrsm analyses in info, those of both triangles. Routines that share them keep theirs. Destroying info
 *  does this too. Waits for the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** Frees the bsrsm analyses in info, those of both triangles. Routines that share them keep theirs. Destroying info
 *  does this too. Waits for the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
