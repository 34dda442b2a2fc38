/** @file
 *  The product of a dense matrix and a sparse vector. */
#ifndef ROCSPARSE_INTERNAL_GEMVI_H
#define ROCSPARSE_INTERNAL_GEMVI_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_vector_gemvi Dense matrix times sparse vector
 *  @ingroup rocsparse_vector
 *  @details The product reads only the columns of op(A) at which x has entries.
 *  @{ */

/** @name gemvi_buffer_size
 *  @{ */
/** Gives the size of the buffer for rocsparse_sgemvi(), which is zero. Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  trans        The operation op on A.
 *  @param[in]  m            Rows of A.
 *  @param[in]  n            Columns of A.
 *  @param[in]  nnz          Number of entries of x.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  buffer_size is null.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative.
 *  @retval rocsparse_status_invalid_value    trans is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgemvi_buffer_size(rocsparse_handle handle, rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                                               size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgemvi_buffer_size(rocsparse_handle handle, rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                                               size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemvi_buffer_size(rocsparse_handle handle, rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                                               size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemvi_buffer_size(rocsparse_handle handle, rocsparse_operation trans,
                                                               rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                                                               size_t *buffer_size);
/** @} */

/** @name gemvi
 *  @{ */
/** y = alpha * op(A) * x + beta * y, for a dense A and a sparse x. If beta is zero, y is not read.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans        The operation op on A.
 *  @param[in]     m            Rows of A.
 *  @param[in]     n            Columns of A.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     A            Device array of lda * n values, column-major.
 *  @param[in]     lda          Leading dimension of A, at least m.
 *  @param[in]     nnz          Number of entries of x.
 *  @param[in]     x_val        Device array of nnz values.
 *  @param[in]     x_ind        Device array of nnz indices, each a column of op(A).
 *  @param[in]     beta         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y            Device array of m values, or n with a transpose.
 *  @param[in]     idx_base     Index base of x_ind.
 *  @param[in]     temp_buffer  Not used, and may be null.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha or beta is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n or nnz is negative; lda is less than m; or nnz is more than op(A) has
 *                                            columns.
 *  @retval rocsparse_status_invalid_value    trans or idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, const float *alpha, const float *A,
                                                   rocsparse_int lda, rocsparse_int nnz, const float *x_val,
                                                   const rocsparse_int *x_ind, const float *beta, float *y,
                                                   rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, const double *alpha, const double *A,
                                                   rocsparse_int lda, rocsparse_int nnz, const double *x_val,
                                                   const rocsparse_int *x_ind, const double *beta, double *y,
                                                   rocsparse_index_base idx_base, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, const rocsparse_float_complex *alpha,
                                                   const rocsparse_float_complex *A, rocsparse_int lda,
                                                   rocsparse_int nnz, const rocsparse_float_complex *x_val,
                                                   const rocsparse_int *x_ind, const rocsparse_float_complex *beta,
                                                   rocsparse_float_complex *y, rocsparse_index_base idx_base,
                                                   void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemvi(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m,
                                                   rocsparse_int n, const rocsparse_double_complex *alpha,
                                                   const rocsparse_double_complex *A, rocsparse_int lda,
                                                   rocsparse_int nnz, const rocsparse_double_complex *x_val,
                                                   const rocsparse_int *x_ind, const rocsparse_double_complex *beta,
                                                   rocsparse_double_complex *y, rocsparse_index_base idx_base,
                                                   void *temp_buffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
