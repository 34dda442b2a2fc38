/** @file
 *  The iterative ILU(0): sweeps that bring L U towards A at the entries of a square CSR matrix with sorted rows.
 *
 *  The factors share A's pattern, with L's unit diagonal left out. The algorithms default, async_inplace and
 * async_split update them in place, and need not repeat bit for bit. With sync_split and sync_split_fusion a sweep
 * reads only the iterate before it, and results repeat. `option` is a sum of rocsparse_itilu0_option values.
 *
 *  The buffer carries the analysis and the history from call to call, so it must be left alone in between. All calls
 *  but the size query block, and cannot be captured in a graph. They return invalid_handle; invalid_value (alg, option,
 *  nmaxiter, tol, base); invalid_size, also for a buffer that is too small; invalid_pointer; else success. */
#ifndef ROCSPARSE_INTERNAL_ITILU0_H
#define ROCSPARSE_INTERNAL_ITILU0_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Writes the size of the buffer for this algorithm, these options and up to nmaxiter iterations.
 *  @return Also zero_pivot if the matrix has rows but no entries, and not_implemented unless the type is f32, f64,
 *  c32 or c64. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_buffer_size(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_datatype datatype, size_t *buffer_size);

/** Analyses the pattern into the buffer, once for any number of computations.
 *  @return Also zero_pivot if a diagonal entry is missing, and invalid_value unless each row's columns rise and lie in
 *  the matrix. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csritilu0_preprocess(
    rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter, rocsparse_int m,
    rocsparse_int nnz, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_index_base idx_base, rocsparse_datatype datatype, size_t buffer_size, void *buffer);

/**@{*/
/** Iterates. An iteration is nfreeiter + 1 sweeps (one in the call without it), and then the norms that the options
 *  ask for. Each is a largest magnitude over that of A: the correction of the last sweep's change to L D and U, where
 *  D is U's diagonal; and the residual of A - L U. With the option stopping_criteria the call ends once these norms are
 *  at most tol, and measures the residual if neither is asked for.
 *  @param nmaxiter  On the host. On entry the most iterations, and on return those done; less means converged.
 *  @param ilu0  The first guess, such as zeros, a copy of csr_val or earlier factors; and the result.
 *  @return Also invalid_pointer if the buffer has not been preprocessed, or if ilu0 is csr_val. */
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
/**@}*/

/**@{*/
/** Gives the norms of the last computation, which must have had the option convergence_history.
 *  @param niter  On the host. Gets the number of iterations.
 *  @param data  On the host. The corrections go to data[0] on, and the residuals to data[*niter] on. The place of a
 *  norm that was not measured is not written.
 *  @return Also invalid_value if no history was kept. */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
