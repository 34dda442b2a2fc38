/** @file
 *  The product of a dense matrix and a sparse vector. */
#ifndef ROCSPARSE_INTERNAL_GEMVI_H
#define ROCSPARSE_INTERNAL_GEMVI_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Gives the size of the buffer that rocsparse_sgemvi() needs, which may be zero. */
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
/**@}*/

/**@{*/
/** y = alpha * op(A) * x + beta * y, for the column-major m by n matrix A and the nnz entries of x.
 *  If beta is zero, y is not read. Does not block, can be captured in a graph, and repeats bit for bit.
 *  @return invalid_handle; invalid_value (trans, idx_base); invalid_size, also if lda < m or if nnz is more than op(A)
 *  has columns; invalid_pointer; else success. */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
