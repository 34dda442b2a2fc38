/** @file
 *  The iterative triangular solve. */
#ifndef ROCSPARSE_INTERNAL_ITSV_H
#define ROCSPARSE_INTERNAL_ITSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_solve_itsv Iterative triangular solve
 *  @ingroup rocsparse_solve
 *  @details It solves op(D + T) * y = alpha * x by Jacobi sweeps, y = op(D)^-1 * (alpha * x - op(T) * y), starting from
 *  the given y. D is the diagonal of a square CSR matrix, or the identity if its diagonal type is unit, and T is the
 *  strict triangle that its fill mode names. A row's entries may be in any order, but must keep it after the analysis.
 *  @{ */

/** @name csritsv_buffer_size
 *  @{ */
/** Gives the size of the buffer for the analysis and the solve. Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  trans        The operation op.
 *  @param[in]  m            Rows and columns of the matrix.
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
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_buffer_size(rocsparse_handle handle, rocsparse_operation trans,
                                                                 rocsparse_int m, rocsparse_int nnz,
                                                                 const rocsparse_mat_descr descr, const float *csr_val,
                                                                 const rocsparse_int *csr_row_ptr,
                                                                 const rocsparse_int *csr_col_ind,
                                                                 rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_buffer_size(rocsparse_handle handle, rocsparse_operation trans,
                                                                 rocsparse_int m, rocsparse_int nnz,
                                                                 const rocsparse_mat_descr descr, const double *csr_val,
                                                                 const rocsparse_int *csr_row_ptr,
                                                                 const rocsparse_int *csr_col_ind,
                                                                 rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
/** @} */

/** @name csritsv_analysis
 *  @{ */
/** Keeps the pattern of the triangle in info, which has room for one analysis for each fill mode. It serves every
 *  operation, diagonal type and set of values. The policy reuse keeps an analysis of the same sizes on trust.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans        The operation op.
 *  @param[in]     m            Rows and columns of the matrix.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     descr        Gives the index base, fill mode and diagonal type. Must say general or triangular, and
 *                              sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in,out] info         Gets the analysis, and the first missing diagonal entry.
 *  @param[in]     analysis     Whether an earlier analysis in info may be reused.
 *  @param[in]     solve        rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer  Device buffer of the size that the query gave. May be null if m is 0.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr or info is null; or an array or the buffer is null where it
 *                                                    is needed.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative.
 *  @retval rocsparse_status_invalid_value            trans, analysis or solve is not an enumerator; the offsets fall; a
 *                                                    column is outside the matrix; or a diagonal entry is stored twice.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_analysis(rocsparse_handle handle, rocsparse_operation trans,
                                                              rocsparse_int m, rocsparse_int nnz,
                                                              const rocsparse_mat_descr descr, const float *csr_val,
                                                              const rocsparse_int *csr_row_ptr,
                                                              const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                              rocsparse_analysis_policy analysis,
                                                              rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_analysis(rocsparse_handle handle, rocsparse_operation trans,
                                                              rocsparse_int m, rocsparse_int nnz,
                                                              const rocsparse_mat_descr descr, const double *csr_val,
                                                              const rocsparse_int *csr_row_ptr,
                                                              const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                              rocsparse_analysis_policy analysis,
                                                              rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsritsv_analysis(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                            const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
                            const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                            rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_zcsritsv_analysis(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
                            const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
                            const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                            rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
/** @} */

/** @name csritsv_solve
 *  @{ */
/** Iterates towards the solution of op(D + T) * y = alpha * x. Iteration k takes the largest magnitude in the residual
 *  alpha * x - op(D + T) * y, and stops if that is at most `*host_tol`; else it does one sweep. With a zero pivot the
 *  call succeeds, leaves y and `*host_nmaxiter` as they are, and fills the history with NaN.
 *  Blocks, and cannot be captured in a graph. Without a transpose it repeats bit for bit.
 *  @param[in]     handle         The library context.
 *  @param[in,out] host_nmaxiter  On the host. On entry the most iterations. On return k if the test passed in iteration
 *                                k, so less means converged.
 *  @param[in]     host_tol       Null, or the absolute tolerance on the host. Without one, all iterations are done.
 *  @param[out]    host_history   Null, or a host array of `*host_nmaxiter` norms. Element k gets that of iteration k.
 *  @param[in]     trans          The operation op.
 *  @param[in]     m              Rows and columns of the matrix.
 *  @param[in]     nnz            Number of stored entries.
 *  @param[in]     alpha          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr          Gives the index base, fill mode and diagonal type. Must say general or triangular, and
 *                                sorted.
 *  @param[in]     csr_val        Device array of nnz values.
 *  @param[in]     csr_row_ptr    Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind    Device array of nnz column indices.
 *  @param[in,out] info           Has the analysis for this fill mode, and records the first zero pivot.
 *  @param[in]     x              Device array of m values.
 *  @param[in,out] y              Device array of m values: the first guess, and then the result. It may be x.
 *  @param[in]     policy         rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer    Device buffer of the size that the query gave. May be null if m is 0.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          host_nmaxiter, alpha, descr or info is null; an array or the
 *                                                    buffer is null where it is needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             m or nnz is negative; `*host_nmaxiter` is negative; or the
 *                                                    analysis is of other sizes.
 *  @retval rocsparse_status_invalid_value            trans or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_solve(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const float *host_tol, float *host_history,
    rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz, const float *alpha, const rocsparse_mat_descr descr,
    const float *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const float *x, float *y, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_solve(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const double *host_tol, double *host_history,
    rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz, const double *alpha, const rocsparse_mat_descr descr,
    const double *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const double *x, double *y, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_solve(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const float *host_tol, float *host_history,
    rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_float_complex *x,
    rocsparse_float_complex *y, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_solve(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, const double *host_tol, double *host_history,
    rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const rocsparse_double_complex *x,
    rocsparse_double_complex *y, rocsparse_solve_policy policy, void *temp_buffer);
/** @} */

/** @name csritsv_solve_ex
 *  @{ */
/** Iterates towards the solution of op(D + T) * y = alpha * x. Iteration k does host_nfreeiter sweeps, takes the
 *  largest magnitude in the residual alpha * x - op(D + T) * y, and stops if that is at most `*host_tol`; else it does
 *  one more sweep. With a zero pivot the call succeeds, leaves y and `*host_nmaxiter` as they are, and fills the
 *  history with NaN.
 *  Blocks, and cannot be captured in a graph. Without a transpose it repeats bit for bit.
 *  @param[in]     handle          The library context.
 *  @param[in,out] host_nmaxiter   On the host. On entry the most iterations. On return k if the test passed in
 *                                 iteration k, so less means converged.
 *  @param[in]     host_nfreeiter  Sweeps in each iteration before its test.
 *  @param[in]     host_tol        Null, or the absolute tolerance on the host. Without one, all iterations are done.
 *  @param[out]    host_history    Null, or a host array of `*host_nmaxiter` norms. Element k gets that of iteration k.
 *  @param[in]     trans           The operation op.
 *  @param[in]     m               Rows and columns of the matrix.
 *  @param[in]     nnz             Number of stored entries.
 *  @param[in]     alpha           One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr           Gives the index base, fill mode and diagonal type. Must say general or triangular,
 *                                 and sorted.
 *  @param[in]     csr_val         Device array of nnz values.
 *  @param[in]     csr_row_ptr     Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind     Device array of nnz column indices.
 *  @param[in,out] info            Has the analysis for this fill mode, and records the first zero pivot.
 *  @param[in]     x               Device array of m values.
 *  @param[in,out] y               Device array of m values: the first guess, and then the result. It may be x.
 *  @param[in]     policy          rocsparse_solve_policy_auto.
 *  @param[out]    temp_buffer     Device buffer of the size that the query gave. May be null if m is 0.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          host_nmaxiter, alpha, descr or info is null; an array or the
 *                                                    buffer is null where it is needed; or info has no such analysis.
 *  @retval rocsparse_status_invalid_size             host_nfreeiter, m or nnz is negative; `*host_nmaxiter` is
 *                                                    negative; or the analysis is of other sizes.
 *  @retval rocsparse_status_invalid_value            trans or policy is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The matrix type is neither general nor triangular.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter, const float *host_tol,
    float *host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz, const float *alpha,
    const rocsparse_mat_descr descr, const float *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const float *x, float *y, rocsparse_solve_policy policy,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter, const double *host_tol,
    double *host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz, const double *alpha,
    const rocsparse_mat_descr descr, const double *csr_val, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const double *x, double *y,
    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter, const float *host_tol,
    float *host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const rocsparse_float_complex *x, rocsparse_float_complex *y, rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritsv_solve_ex(
    rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter, const double *host_tol,
    double *host_history, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,
    const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
    const rocsparse_double_complex *x, rocsparse_double_complex *y, rocsparse_solve_policy policy, void *temp_buffer);
/** @} */

/** Finds the first row whose diagonal entry the latest analysis found missing, or the latest solve found missing or
 *  zero. A unit diagonal has none. In host pointer mode it runs on the host alone, and in device mode it may block.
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
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                               rocsparse_mat_info info, rocsparse_int *position);

/** Frees the analyses of both triangles. Waits for the device if it frees device memory.
 *  @param[in]     handle  The library context.
 *  @param[in]     descr   Not used, but must not be null.
 *  @param[in,out] info    The info object.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or info is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                          rocsparse_mat_info info);

/** Solves as rocsparse_scsritsv_solve() does, for a CSR descriptor with 32- or 64-bit indices.
 *  The stage buffer_size gives the size of temp_buffer, preprocess leaves the analysis in mat, and compute iterates,
 *  after an analysis if mat has none. Only that stage reads the three host arguments. The tolerance and the history are
 *  real numbers of compute_type's precision.
 *
 *  The stages preprocess and compute block, and cannot be captured in a graph. Without a transpose the result repeats
 *  bit for bit.
 *  @param[in]     handle         The library context.
 *  @param[in,out] host_nmaxiter  On the host. On entry the most iterations. On return k if the test passed in iteration
 *                                k, so less means converged.
 *  @param[in]     host_tol       Null, or the absolute tolerance on the host. Without one, all iterations are done.
 *  @param[out]    host_history   Null, or a host array of `*host_nmaxiter` norms. Element k gets that of iteration k.
 *  @param[in]     trans          The operation op.
 *  @param[in]     alpha          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] mat            Square CSR matrix, general or triangular, with its fill mode and diagonal type. Its
 *                                descriptor keeps the analysis, and its arrays are only read.
 *  @param[in]     x              Dense vector with at least mat's rows. Before the compute stage it may have size 0.
 *  @param[in,out] y              Likewise: the first guess, and then the result.
 *  @param[in]     compute_type   The one type of mat, x, y and alpha: f32, f64, c32 or c64.
 *  @param[in]     alg            The algorithm.
 *  @param[in]     stage          The stage to run.
 *  @param[out]    buffer_size    Gets the bytes of the buffer, on the host. Only the stage buffer_size needs it.
 *  @param[out]    temp_buffer    Device buffer of that size. Only the compute stage needs it, and only if mat has rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          host_nmaxiter, alpha, mat, x or y is null; or the stage needs
 *                                                    buffer_size or the buffer, and that is null.
 *  @retval rocsparse_status_invalid_size             mat is not square; x or y is too short; or `*host_nmaxiter` is
 *                                                    negative.
 *  @retval rocsparse_status_invalid_value            trans, compute_type, alg or stage is not an enumerator; or the
 *                                                    analysis finds what rocsparse_scsritsv_analysis() refuses.
 *  @retval rocsparse_status_not_implemented          The format, matrix type or types are not supported; or mat is a
 *                                                    batch or has 16-bit indices.
 *  @retval rocsparse_status_requires_sorted_storage  mat is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spitsv(rocsparse_handle handle, rocsparse_int *host_nmaxiter,
                                                   const void *host_tol, void *host_history, rocsparse_operation trans,
                                                   const void *alpha, const rocsparse_spmat_descr mat,
                                                   const rocsparse_dnvec_descr x, const rocsparse_dnvec_descr y,
                                                   rocsparse_datatype compute_type, rocsparse_spitsv_alg alg,
                                                   rocsparse_spitsv_stage stage, size_t *buffer_size,
                                                   void *temp_buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
