/** @file
 *  Incomplete factorisations without fill or pivoting, for CSR and BSR. */
#ifndef ROCSPARSE_INTERNAL_INCOMPLETE_H
#define ROCSPARSE_INTERNAL_INCOMPLETE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_solve_incomplete ILU(0) and IC(0)
 *  @ingroup rocsparse_solve
 *  @details The factors replace the matrix's values. Ask for the buffer's size, analyse once, and factorise each time
 *  the values change. A row's entries may be in any order, but must keep it after the analysis.
 *
 *  A pivot that is zero or missing divides nothing, and shows in the pivot queries. The fill mode does not matter, and
 *  a unit diagonal type only keeps a missing diagonal entry from being reported.
 *  @{ */

/** @name csrilu0_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and the factorisation. It equals that for csrsv on the same matrix.
 *  Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Rows and columns of A.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]  csr_val      Device array of nnz values.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[in]  info         The info object of the later calls.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, info or buffer_size is null; or an array is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                 rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                 const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                                 const rocsparse_int *csr_col_ind,
                                                                 rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                 rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                 const rocsparse_float_complex *csr_val,
                                                                 const rocsparse_int *csr_row_ptr,
                                                                 const rocsparse_int *csr_col_ind,
                                                                 rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                 rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                 const rocsparse_double_complex *csr_val,
                                                                 const rocsparse_int *csr_row_ptr,
                                                                 const rocsparse_int *csr_col_ind,
                                                                 rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name bsrilu0_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and the factorisation. It equals that for bsrsv on the same matrix.
 *  Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  dir          Order of the values inside a block.
 *  @param[in]  mb           Block rows and block columns of A.
 *  @param[in]  nnzb         Number of stored blocks.
 *  @param[in]  descr        Gives the index base of the matrix. Must say general and sorted.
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
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name csric0_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and the factorisation. It equals that for csrsv on the same matrix.
 *  Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  m            Rows and columns of A.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]  csr_val      Device array of nnz values.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[in]  info         The info object of the later calls.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, info or buffer_size is null; or an array is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                const double *csr_val, const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                const rocsparse_float_complex *csr_val,
                                                                const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                const rocsparse_double_complex *csr_val,
                                                                const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name bsric0_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and the factorisation. It equals that for bsrsv on the same matrix.
 *  Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  dir          Order of the values inside a block.
 *  @param[in]  mb           Block rows and block columns of A.
 *  @param[in]  nnzb         Number of stored blocks.
 *  @param[in]  descr        Gives the index base of the matrix. Must say general and sorted.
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
 *  @retval rocsparse_status_invalid_value            dir is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name csrilu0_analysis
 *  @{ */
/** Orders the rows for rocsparse_scsrilu0(), by the pattern of the lower triangle. With rocsparse_analysis_policy_reuse
 *  it shares, on trust, what any solve or factorisation has left in info for that triangle and these sizes.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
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
 *  @retval rocsparse_status_invalid_value            analysis or solve is not an enumerator; the offsets fall; or an
 *                                                    entry is stored twice or lies outside the matrix.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general; or A has nearly 2^31
 *                                                    rows or more, or a chain of more than 2^29 dependent rows.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_analysis(rocsparse_handle handle, rocsparse_int m,
                                                              rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                              const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                              const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                              rocsparse_analysis_policy analysis,
                                                              rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_analysis(rocsparse_handle handle, rocsparse_int m,
                                                              rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                              const double *csr_val, const rocsparse_int *csr_row_ptr,
                                                              const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                              rocsparse_analysis_policy analysis,
                                                              rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
/** @} */

/** @name bsrilu0_analysis
 *  @{ */
/** Orders the rows for rocsparse_sbsrilu0(), by the pattern of the lower triangle. With rocsparse_analysis_policy_reuse
 *  it shares, on trust, what any solve or factorisation has left in info for that triangle and these sizes.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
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
 *  @retval rocsparse_status_invalid_value            dir, analysis or solve is not an enumerator; the offsets fall; or
 *                                                    a block is stored twice or lies outside the matrix.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general; or A has nearly 2^31
 *                                                    rows or more, or a chain of more than 2^29 dependent rows.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sbsrilu0_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                            const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                            rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dbsrilu0_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                            const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                            rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
/** @} */

/** @name csric0_analysis
 *  @{ */
/** Orders the rows for rocsparse_scsric0(), by the pattern of the lower triangle. With rocsparse_analysis_policy_reuse
 *  it shares, on trust, what any solve or factorisation has left in info for that triangle and these sizes.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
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
 *  @retval rocsparse_status_invalid_value            analysis or solve is not an enumerator; the offsets fall; or an
 *                                                    entry is stored twice or lies outside the matrix.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general; or A has nearly 2^31
 *                                                    rows or more, or a chain of more than 2^29 dependent rows.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_analysis(rocsparse_handle handle, rocsparse_int m,
                                                             rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                             const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                             const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                             rocsparse_analysis_policy analysis,
                                                             rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_analysis(rocsparse_handle handle, rocsparse_int m,
                                                             rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                             const double *csr_val, const rocsparse_int *csr_row_ptr,
                                                             const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                             rocsparse_analysis_policy analysis,
                                                             rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
/** @} */

/** @name bsric0_analysis
 *  @{ */
/** Orders the rows for rocsparse_sbsric0(), by the pattern of the lower triangle. With rocsparse_analysis_policy_reuse
 *  it shares, on trust, what any solve or factorisation has left in info for that triangle and these sizes.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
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
 *  @retval rocsparse_status_invalid_value            dir, analysis or solve is not an enumerator; the offsets fall; or
 *                                                    a block is stored twice or lies outside the matrix.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general; or A has nearly 2^31
 *                                                    rows or more, or a chain of more than 2^29 dependent rows.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sbsric0_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                           const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
                           const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                           rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dbsric0_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                           const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
                           const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                           rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
/** @} */

/** @name csrilu0
 *  @{ */
/** Computes L and U such that L * U equals A wherever A has an entry. L takes the strict lower triangle, with ones
 *  implied on its diagonal, and U the rest. If m is 0, every pointer may be null.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in,out] csr_val      Device array of nnz values: those of A, and then of the factors.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in,out] info         Has this routine's analysis, and records the first bad pivot.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; an array or the buffer is null where it is
 *                                                    needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative; or the analysis is of other sizes.
 *  @retval rocsparse_status_invalid_value            policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                     const rocsparse_mat_descr descr, float *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                     const rocsparse_mat_descr descr, double *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                     const rocsparse_mat_descr descr, rocsparse_float_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                     const rocsparse_mat_descr descr, rocsparse_double_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
/** @} */

/** @name bsrilu0
 *  @{ */
/** Computes L and U such that L * U equals A wherever A has an entry. L takes the strict lower triangle, with ones
 *  implied on its diagonal, and U the rest.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in,out] bsr_val      Device array of nnzb * block_dim * block_dim values: those of A, and then of the
 *                              factors.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in,out] info         Has this routine's analysis, and records the first bad pivot.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; an array or the buffer is null where it is
 *                                                    needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             mb or nnzb is negative; block_dim is less than 1; the analysis is
 *                                                    of other sizes; or the blocks would be larger than any memory.
 *  @retval rocsparse_status_invalid_value            dir or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                     float *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                     double *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                     rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                     rocsparse_double_complex *bsr_val,
                                                     const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                     rocsparse_int block_dim, rocsparse_mat_info info,
                                                     rocsparse_solve_policy policy, void *temp_buffer);
/** @} */

/** @name csric0
 *  @{ */
/** Computes L such that L * L^H equals A wherever A has an entry. It reads and writes the lower triangle only. A
 *  diagonal entry of L is the root of its pivot's magnitude, so a negative pivot gives no NaN, and shows only in
 *  rocsparse_csric0_singular_pivot().
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in,out] csr_val      Device array of nnz values: those of A, and then of L.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in,out] info         Has this routine's analysis, and records the first bad pivot.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; an array or the buffer is null where it is
 *                                                    needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative; or the analysis is of other sizes.
 *  @retval rocsparse_status_invalid_value            policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr, float *csr_val,
                                                    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr, double *csr_val,
                                                    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr, rocsparse_float_complex *csr_val,
                                                    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr, rocsparse_double_complex *csr_val,
                                                    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
/** @} */

/** @name bsric0
 *  @{ */
/** Computes L such that L * L^H equals A wherever A has an entry. It reads and writes the lower triangle only. A
 *  diagonal entry of L is the root of its pivot's magnitude, so a negative pivot gives no NaN, and is not reported.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     mb           Block rows and block columns of A.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in,out] bsr_val      Device array of nnzb * block_dim * block_dim values: those of A, and then of L.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in,out] info         Has this routine's analysis, and records the first bad pivot.
 *  @param[in]     policy       rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if A has no rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; an array or the buffer is null where it is
 *                                                    needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             mb or nnzb is negative; block_dim is less than 1; the analysis is
 *                                                    of other sizes; or the blocks would be larger than any memory.
 *  @retval rocsparse_status_invalid_value            dir or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                    rocsparse_int nnzb, const rocsparse_mat_descr descr, float *bsr_val,
                                                    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                    rocsparse_int block_dim, rocsparse_mat_info info,
                                                    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                    rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                    double *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                    rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                    rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                    rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                    rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
/** @} */

/** @name csrilu0_numeric_boost
 *  @{ */
/** Makes later ILU(0) factorisations replace each pivot whose magnitude is at most `*boost_tol` by `*boost_val`. The
 *  setting serves both CSR and BSR. In host pointer mode the two numbers are read now; in device mode each
 *  factorisation reads them. The forms ds and dc take a double tolerance for a matrix of single precision. Runs on the
 *  host alone.
 *
 *  Where ROCSPARSE_WITH_ILU0_BOOST_SIGN is defined, the pivot keeps its sign or phase and gets only the magnitude of
 *  `*boost_val`. A zero one becomes positive.
 *  @param[in]     handle        The library context.
 *  @param[in,out] info          Keeps the setting.
 *  @param[in]     enable_boost  0 turns the boost off, and any other value on.
 *  @param[in]     boost_tol     One real value, on the host or the device as the handle's pointer mode says. May be
 *                               null if the boost is off.
 *  @param[in]     boost_val     One value, likewise. May be null if the boost is off.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null; or boost_tol or boost_val is null where it is needed. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const float *boost_tol,
                                                                   const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const double *boost_tol,
                                                                   const double *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const float *boost_tol,
                                                                   const rocsparse_float_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const double *boost_tol,
                                                                   const rocsparse_double_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dscsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                    int enable_boost, const double *boost_tol,
                                                                    const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                    int enable_boost, const double *boost_tol,
                                                                    const rocsparse_float_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const float *boost_tol,
                                                                   const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const double *boost_tol,
                                                                   const double *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const float *boost_tol,
                                                                   const rocsparse_float_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const double *boost_tol,
                                                                   const rocsparse_double_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                    int enable_boost, const double *boost_tol,
                                                                    const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                    int enable_boost, const double *boost_tol,
                                                                    const rocsparse_float_complex *boost_val);
/** @} */

/** Finds the first row whose pivot the latest csrilu0 analysis found missing, or the latest factorisation found missing
 *  or zero.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the factorisation.
 *  @param[out] position  Gets that row, counted from the index base, or -1; on the host or the device as the handle's
 *                        pointer mode says.
 *  @retval rocsparse_status_success          There is no such row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null.
 *  @retval rocsparse_status_zero_pivot       There is one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                               rocsparse_int *position);

/** Finds the first block row whose pivot the latest bsrilu0 analysis found missing, or the latest factorisation found
 *  missing or zero.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the factorisation.
 *  @param[out] position  Gets that block row, counted from the index base, or -1; on the host or the device as the
 *                        handle's pointer mode says.
 *  @retval rocsparse_status_success          There is no such row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null.
 *  @retval rocsparse_status_zero_pivot       There is one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                               rocsparse_int *position);

/** Finds the first row whose pivot the latest csric0 analysis found missing, or the latest factorisation found missing
 *  or zero.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the factorisation.
 *  @param[out] position  Gets that row, counted from the index base, or -1; on the host or the device as the handle's
 *                        pointer mode says.
 *  @retval rocsparse_status_success          There is no such row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null.
 *  @retval rocsparse_status_zero_pivot       There is one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                              rocsparse_int *position);

/** Finds the first block row whose pivot the latest bsric0 analysis found missing, or the latest factorisation found
 *  missing or zero.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the factorisation.
 *  @param[out] position  Gets that block row, counted from the index base, or -1; on the host or the device as the
 *                        handle's pointer mode says.
 *  @retval rocsparse_status_success          There is no such row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null.
 *  @retval rocsparse_status_zero_pivot       There is one. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                              rocsparse_int *position);

/** Finds the first row whose diagonal entry in the csrilu0 factor is missing or within the tolerance.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the factorisation.
 *  @param[out] position  Gets that row, counted from the index base, or -1; on the host or the device as the handle's
 *                        pointer mode says.
 *  @retval rocsparse_status_success          Whether there is such a row or not.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_singular_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   rocsparse_int *position);

/** Finds the first row whose diagonal entry in the csric0 factor is missing or within the tolerance, or comes from a
 *  negative pivot.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle    The library context.
 *  @param[in]  info      The info object of the analysis and the factorisation.
 *  @param[out] position  Gets that row, counted from the index base, or -1; on the host or the device as the handle's
 *                        pointer mode says.
 *  @retval rocsparse_status_success          Whether there is such a row or not.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or position is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_singular_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                                  rocsparse_int *position);

/** Sets the tolerance with which later csrilu0 factorisations look for a singular pivot. It starts at 0. Runs on the
 *  host alone.
 *  @param[in]     handle     The library context.
 *  @param[in,out] info       Keeps the tolerance.
 *  @param[in]     tolerance  The largest magnitude that counts as singular.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null.
 *  @retval rocsparse_status_invalid_value    tolerance is negative or NaN. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info,
                                                                  double tolerance);

/** Reads the tolerance of rocsparse_csrilu0_set_tolerance(). Runs on the host alone.
 *  @param[in]  handle     The library context.
 *  @param[in]  info       The info object.
 *  @param[out] tolerance  Gets the tolerance, on the host in either pointer mode.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or tolerance is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info,
                                                                  double *tolerance);

/** Sets the tolerance with which later csric0 factorisations look for a singular pivot. It starts at 0. Runs on the
 *  host alone.
 *  @param[in]     handle     The library context.
 *  @param[in,out] info       Keeps the tolerance.
 *  @param[in]     tolerance  The largest magnitude that counts as singular.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null.
 *  @retval rocsparse_status_invalid_value    tolerance is negative or NaN. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info,
                                                                 double tolerance);

/** Reads the tolerance of rocsparse_csric0_set_tolerance(). Runs on the host alone.
 *  @param[in]  handle     The library context.
 *  @param[in]  info       The info object.
 *  @param[out] tolerance  Gets the tolerance, on the host in either pointer mode.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info or tolerance is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info,
                                                                 double *tolerance);

/** Frees the csrilu0 analysis in info. Routines that share it keep theirs, and any boost and tolerance stay. Waits for
 *  the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** Frees the bsrilu0 analysis in info. Routines that share it keep theirs, and any boost and tolerance stay. Waits for
 *  the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** Frees the csric0 analysis in info. Routines that share it keep theirs, and any boost and tolerance stay. Waits for
 *  the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** Frees the bsric0 analysis in info. Routines that share it keep theirs, and any boost and tolerance stay. Waits for
 *  the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle, rocsparse_mat_info info);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
