/** @file
 *  Triangular solves for CSR and BSR: op(A) * y = alpha * x, and the same with many right-hand sides. A is the triangle
 *  that the descriptor's fill mode names; entries of the other one are ignored, and so is the stored diagonal if the
 *  diagonal type is unit. A row's entries may be in any order, but must keep it after the analysis. Duplicates off the
 *  diagonal are added, except in blocks. Ask for the buffer's size, analyse once, and solve often. */
#ifndef ROCSPARSE_INTERNAL_CSRSV_H
#define ROCSPARSE_INTERNAL_CSRSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** The bytes of the buffer for the analysis and the solve. It holds nothing between calls. With one right-hand side the
 *  size is also that of the incomplete factorisations of the same matrix. If a solve has more right-hand sides than the
 *  latest query with its `info`, it uses the library's memory.
 *  @return invalid_handle; invalid_value; invalid_size; invalid_pointer; not_implemented (a matrix type other than
 *  general, or for CSR triangular); requires_sorted_storage; else success. */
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
/**@}*/

/**@{*/
/** Orders the rows for one operation and fill mode, and keeps the result in `info`. It reads the pattern only, and
 * blocks. With rocsparse_analysis_policy_reuse it shares, on trust, what any solve or factorisation has left in `info`
 * for the same triangle and sizes.
 *  @return As the size query; invalid_value (offsets that fall, indices out of range, a block that is stored twice, or
 *  a diagonal entry that is, unless the diagonal is unit); memory_error. */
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
/**@}*/

/**@{*/
/** Solves op(A) * y = alpha * x; x and y may be the same array. A diagonal entry that is zero or missing counts as 1,
 * and shows in the pivot query. Does not block, can be captured in a graph, and repeats bit for bit.
 *  @return As the size query; invalid_pointer (no analysis); invalid_size (an analysis of other sizes). */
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
/**@}*/

/**@{*/
/** Solves op(A) * op(X) = alpha * op(B) for nrhs right-hand sides, in column-major arrays. For CSR, X replaces B.
 *  Otherwise as rocsparse_dcsrsv_solve(). */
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
/**@}*/

/**@{*/
/** Writes the first row or block row, counted from the index base, whose diagonal entry the latest analysis found
 * missing or the latest solve found missing or zero; or -1. It looks at the triangle that `descr` names, and without
 * one at both. `position` follows the pointer mode. Blocks.
 *  @return zero_pivot if there is such a row; invalid_handle; invalid_pointer; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                             rocsparse_mat_info info, rocsparse_int *position);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                             rocsparse_int *position);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                             rocsparse_int *position);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                             rocsparse_int *position);
/**@}*/

/**@{*/
/** Frees this routine's analyses in `info`, those of both triangles. Routines that share them keep theirs.
 *  Destroying `info` does this too. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                        rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsv_clear(rocsparse_handle handle, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrsm_clear(rocsparse_handle handle, rocsparse_mat_info info);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
