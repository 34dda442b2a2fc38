/** @file
 *  The iterative ILU(0). */
#ifndef ROCSPARSE_INTERNAL_ITILU0_H
#define ROCSPARSE_INTERNAL_ITILU0_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_solve_itilu0 Iterative ILU(0)
 *  @ingroup rocsparse_solve
 *  @details Sweeps bring L * U towards A at the entries of a square CSR matrix with sorted rows. The factors share A's
 *  pattern, with L's unit diagonal left out. The algorithms default, async_inplace and async_split update them in
 *  place, and need not repeat bit for bit. With sync_split and sync_split_fusion a sweep reads only the iterate before
 *  it, and results repeat.
 *
 *  Unlike other buffers, this one carries the analysis and the history from call to call, so it must be left alone in
 *  between.
 *  @{ */

/** Gives the size of the buffer for this algorithm, these options and up to nmaxiter iterations. Runs on the host
 *  alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  alg          The algorithm.
 *  @param[in]  option       A sum of rocsparse_itilu0_option values.
 *  @param[in]  nmaxiter     The most iterations of a later computation.
 *  @param[in]  m            Rows and columns of A.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  datatype     The value type: f32, f64, c32 or c64.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m or nnz is negative.
 *  @retval rocsparse_status_invalid_value    alg, idx_base or datatype is not an enumerator; option has an unknown bit;
 *                                            or nmaxiter is negative.
 *  @retval rocsparse_status_not_implemented  datatype is not one of those four.
 *  @retval rocsparse_status_zero_pivot       The matrix has rows but no entries. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_buffer_size(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_datatype datatype, size_t *buffer_size);

/** Analyses the pattern into the buffer, once for any number of computations.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle       The library context.
 *  @param[in]  alg          The algorithm.
 *  @param[in]  option       A sum of rocsparse_itilu0_option values.
 *  @param[in]  nmaxiter     The most iterations of a later computation.
 *  @param[in]  m            Rows and columns of A.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  csr_col_ind  Device array of nnz column indices.
 *  @param[in]  idx_base     Index base of the offsets and indices.
 *  @param[in]  datatype     The value type: f32, f64, c32 or c64.
 *  @param[in]  buffer_size  Bytes of buffer, at least what the query gave.
 *  @param[out] buffer       Device buffer, which gets the analysis. May be null if m is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array or the buffer is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m or nnz is negative; or the buffer is too small.
 *  @retval rocsparse_status_invalid_value    alg, idx_base or datatype is not an enumerator; option has an unknown bit;
 *                                            nmaxiter is negative; or the offsets fall, or a row's columns do not rise
 *                                            or lie outside the matrix.
 *  @retval rocsparse_status_not_implemented  datatype is not one of those four.
 *  @retval rocsparse_status_zero_pivot       A diagonal entry is missing. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_preprocess(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_datatype datatype, size_t buffer_size, void *buffer);

/** @name csritilu0_compute
 *  @{ */
/** Iterates towards the factors. An iteration is one sweep, and then the norms that the options ask for. Each is a
 *  largest magnitude over that of A: the correction is the last sweep's change to L * D and U, where D is U's diagonal,
 *  and the residual is A - L * U. With the option stopping_criteria the call ends once these norms are at most tol, and
 *  measures the residual if neither is asked for.
 *  Blocks, and cannot be captured in a graph. Repeats bit for bit with a sync algorithm.
 *  @param[in]     handle       The library context.
 *  @param[in]     alg          The algorithm.
 *  @param[in]     option       A sum of rocsparse_itilu0_option values.
 *  @param[in,out] nmaxiter     On the host. On entry the most iterations, and on return those done; less means
 *                              converged.
 *  @param[in]     tol          The bound on the norms, at least 0.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in,out] ilu0         Device array of nnz values other than csr_val: the first guess, such as zeros, a copy of
 *                              csr_val or earlier factors; and then the result.
 *  @param[in]     idx_base     Index base of the offsets and indices.
 *  @param[in]     buffer_size  Bytes of buffer, at least what the query gave.
 *  @param[in,out] buffer       Device buffer that has been preprocessed for this matrix. May be null if m is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  nmaxiter is null; an array or the buffer is null where it is needed; ilu0
 *                                            is csr_val; or the buffer has not been preprocessed.
 *  @retval rocsparse_status_invalid_size     m or nnz is negative; or the buffer is too small, or has the analysis of
 *                                            other sizes.
 *  @retval rocsparse_status_invalid_value    alg or idx_base is not an enumerator; option has an unknown bit; or
 *                                            `*nmaxiter` or tol is negative, or tol is NaN. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int *nmaxiter, float tol,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const float *csr_val, float *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int *nmaxiter, double tol,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const double *csr_val, double *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int *nmaxiter, float tol,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_float_complex *csr_val, rocsparse_float_complex *ilu0, rocsparse_index_base idx_base,
    size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int *nmaxiter, double tol,
    rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *csr_val, rocsparse_double_complex *ilu0, rocsparse_index_base idx_base,
    size_t buffer_size, void *buffer);
/** @} */

/** @name csritilu0_compute_ex
 *  @{ */
/** Iterates towards the factors. An iteration is nfreeiter + 1 sweeps, and then the norms that the options ask for.
 *  Each is a largest magnitude over that of A: the correction is the last sweep's change to L * D and U, where D is U's
 *  diagonal, and the residual is A - L * U. With the option stopping_criteria the call ends once these norms are at
 *  most tol, and measures the residual if neither is asked for.
 *  Blocks, and cannot be captured in a graph. Repeats bit for bit with a sync algorithm.
 *  @param[in]     handle       The library context.
 *  @param[in]     alg          The algorithm.
 *  @param[in]     option       A sum of rocsparse_itilu0_option values.
 *  @param[in,out] nmaxiter     On the host. On entry the most iterations, and on return those done; less means
 *                              converged.
 *  @param[in]     nfreeiter    Further sweeps in each iteration, without norms.
 *  @param[in]     tol          The bound on the norms, at least 0.
 *  @param[in]     m            Rows and columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in,out] ilu0         Device array of nnz values other than csr_val: the first guess, such as zeros, a copy of
 *                              csr_val or earlier factors; and then the result.
 *  @param[in]     idx_base     Index base of the offsets and indices.
 *  @param[in]     buffer_size  Bytes of buffer, at least what the query gave.
 *  @param[in,out] buffer       Device buffer that has been preprocessed for this matrix. May be null if m is 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  nmaxiter is null; an array or the buffer is null where it is needed; ilu0
 *                                            is csr_val; or the buffer has not been preprocessed.
 *  @retval rocsparse_status_invalid_size     nfreeiter, m or nnz is negative; or the buffer is too small, or has the
 *                                            analysis of other sizes.
 *  @retval rocsparse_status_invalid_value    alg or idx_base is not an enumerator; option has an unknown bit; or
 *                                            `*nmaxiter` or tol is negative, or tol is NaN. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int *nmaxiter,
    rocsparse_int nfreeiter, float tol, rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const float *csr_val, float *ilu0, rocsparse_index_base idx_base,
    size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int *nmaxiter,
    rocsparse_int nfreeiter, double tol, rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const double *csr_val, double *ilu0, rocsparse_index_base idx_base,
    size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int *nmaxiter,
    rocsparse_int nfreeiter, float tol, rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_float_complex *csr_val, rocsparse_float_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_compute_ex(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int *nmaxiter,
    rocsparse_int nfreeiter, double tol, rocsparse_int m, rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
    const rocsparse_int *csr_col_ind, const rocsparse_double_complex *csr_val, rocsparse_double_complex *ilu0,
    rocsparse_index_base idx_base, size_t buffer_size, void *buffer);
/** @} */

/** @name csritilu0_history
 *  @{ */
/** Gives the norms of the last computation, which must have had the option convergence_history.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle       The library context.
 *  @param[in]  alg          The algorithm.
 *  @param[out] niter        Gets the number of iterations, on the host.
 *  @param[out] data         Host array with room for two norms for each iteration. The corrections go to `data[0]` on,
 *                           and the residuals to `data[*niter]` on. The place of a norm that was not measured is not
 *                           written.
 *  @param[in]  buffer_size  Bytes of buffer.
 *  @param[in]  buffer       The computation's buffer, on the device.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  niter, data or buffer is null; or the buffer has not been preprocessed.
 *  @retval rocsparse_status_invalid_size     The buffer is too small to hold a history.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator; or no history was kept. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, float *data, size_t buffer_size,
                                                               void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, double *data, size_t buffer_size,
                                                               void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, float *data, size_t buffer_size,
                                                               void *buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg alg,
                                                               rocsparse_int *niter, double *data, size_t buffer_size,
                                                               void *buffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
