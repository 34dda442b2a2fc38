/** @file
 *  The iterative triangular solve.
 *
 *  It solves op(D + T) y = alpha * x by Jacobi sweeps, y <- op(D)^-1 (alpha * x - op(T) y), starting from the given y.
 *  D is the diagonal of a square CSR matrix, or the identity if its diagonal type is unit, and T is the strict triangle
 *  that its fill mode names. The matrix type is general or triangular. A row's entries may be in any order, but must
 *  keep it after the analysis. Analysis and solve block, and cannot be captured in a graph. Transposed solves need not
 *  repeat bit for bit. */
#ifndef ROCSPARSE_INTERNAL_ITSV_H
#define ROCSPARSE_INTERNAL_ITSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Writes the size of temp_buffer, which holds nothing between calls.
 *  @return invalid_handle; invalid_value; invalid_size; invalid_pointer; not_implemented (matrix type);
 *  requires_sorted_storage; else success. So do the analysis and the solve. */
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
/**@}*/

/**@{*/
/** Keeps the pattern of the triangle in info, which has room for one analysis for each fill mode. It serves every
 *  operation, diagonal type and set of values. The policy reuse keeps an analysis of the same sizes on trust.
 *  @return Also invalid_value for offsets that fall, a column outside the matrix or a diagonal entry stored twice. */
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
/**@}*/

/**@{*/
/** Iterates. Iteration k does host_nfreeiter sweeps (none in the call without it), takes the largest magnitude in the
 *  residual alpha * x - op(D + T) y, and stops if that is at most *host_tol; else it does one more sweep.
 *  With a zero pivot the call succeeds, leaves y and *host_nmaxiter as they are, and fills the history with NaN.
 *  @param host_nmaxiter  On entry the most iterations. On return k if the test passed, so less means converged.
 *  @param host_tol  On the host. If it is null, all iterations are done.
 *  @param host_history  Null, or room on the host for *host_nmaxiter norms. Element k gets that of iteration k.
 *  @param y  The first guess, and the result. It may be x.
 *  @return Also invalid_pointer if info has no analysis for the fill mode, and invalid_size if it has other sizes. */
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
/**@}*/

/** Gives the first row, with the index base, whose diagonal entry the last analysis found missing, or the last solve
 *  missing or zero; else -1. A unit diagonal has none. A null descr asks about both triangles.
 *  @param position  In host or device memory, as the pointer mode says.
 *  @return invalid_handle; invalid_pointer; zero_pivot if there is such a row; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                               rocsparse_mat_info info, rocsparse_int *position);

/** Frees the analyses of both triangles. descr is not read. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                                          rocsparse_mat_info info);

/** rocsparse_scsritsv_solve() for a CSR descriptor, with its fill mode and diagonal type, at any index width. mat, x,
 *  y, alpha and compute_type have one type: f32, f64, c32 or c64. The tolerance and the history are real numbers of
 *  that precision. The stage buffer_size writes the size of temp_buffer, preprocess leaves the analysis in mat, and
 *  compute iterates, after an analysis if mat has none. Only that stage reads the three host arguments.
 *  @return invalid_handle; invalid_value; invalid_pointer; invalid_size; not_implemented for other formats or types;
 *  requires_sorted_storage; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spitsv(rocsparse_handle handle, rocsparse_int *host_nmaxiter,
                                                   const void *host_tol, void *host_history, rocsparse_operation trans,
                                                   const void *alpha, const rocsparse_spmat_descr mat,
                                                   const rocsparse_dnvec_descr x, const rocsparse_dnvec_descr y,
                                                   rocsparse_datatype compute_type, rocsparse_spitsv_alg alg,
                                                   rocsparse_spitsv_stage stage, size_t *buffer_size,
                                                   void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
