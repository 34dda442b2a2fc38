/** @file
 *  Products of a sparse and a dense matrix. Only the preprocess stage for COO blocks, and all calls can be captured in
 *  a graph. Scalars follow the pointer mode. A zero alpha or beta drops its term, so C need not be set when beta is
 *  zero. */
#ifndef ROCSPARSE_INTERNAL_SPMM_H
#define ROCSPARSE_INTERNAL_SPMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** C = alpha * op(A) * op(B) + beta * C, where A is CSR, CSC, COO, BSR or Blocked ELL, and B and C have any order. A
 *  and B have one type. For f32, f64, c32 and c64, C and compute_type have it too; i8 is computed and stored in i32 or
 *  f32; f16 and bf16 are computed in f32, and stored in f32 or their own type. Where C is a strided batch, A and B are
 *  each one matrix or a batch of that count. BSR and Blocked ELL can be neither transposed nor a batch. The size that
 *  was reported for A and trans_A serves any B and C, and the buffer may be null.
 *
 *  The preprocess stage is optional, and only finds out whether COO is sorted by row. Without it, COO must be so
 *  sorted, unless it is marked as unsorted or the algorithm is coo_atomic or coo_segmented_atomic. With trans_A none
 *  the result repeats bit for bit, except for those two algorithms, unsorted COO, and COO and CSC without a buffer.
 *  @return invalid_handle; invalid_pointer; invalid_value (an enumeration, an algorithm of another format, or unequal
 *  batches); invalid_size (B or C is too small, or C is a batch with a stride of 0); not_implemented (the format,
 *  matrix type, operation or types). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmm(rocsparse_handle handle, rocsparse_operation trans_A,
                                                 rocsparse_operation trans_B, const void *alpha,
                                                 rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
                                                 const void *beta, const rocsparse_dnmat_descr mat_C,
                                                 rocsparse_datatype compute_type, rocsparse_spmm_alg alg,
                                                 rocsparse_spmm_stage stage, size_t *buffer_size, void *temp_buffer);

/**@{*/
/** C = alpha * op(A) * op(B) + beta * C for an m by k CSR matrix A. B and C are column-major, and op(B) and C have n
 *  columns. With trans_A none the result repeats bit for bit.
 *  @return invalid_handle; invalid_value; invalid_size (also a short ldb or ldc); invalid_pointer; not_implemented (a
 *  matrix type other than general); requires_sorted_storage. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrmm(rocsparse_handle handle, rocsparse_operation trans_A,
                                                   rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                                                   rocsparse_int k, rocsparse_int nnz, const float *alpha,
                                                   const rocsparse_mat_descr descr, const float *csr_val,
                                                   const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                   const float *B, rocsparse_int ldb, const float *beta, float *C,
                                                   rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrmm(rocsparse_handle handle, rocsparse_operation trans_A,
                                                   rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                                                   rocsparse_int k, rocsparse_int nnz, const double *alpha,
                                                   const rocsparse_mat_descr descr, const double *csr_val,
                                                   const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                   const double *B, rocsparse_int ldb, const double *beta, double *C,
                                                   rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_ccsrmm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,
                 rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const rocsparse_float_complex *alpha,
                 const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
                 const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const rocsparse_float_complex *B,
                 rocsparse_int ldb, const rocsparse_float_complex *beta, rocsparse_float_complex *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrmm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, rocsparse_int nnz, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    const rocsparse_double_complex *B, rocsparse_int ldb, const rocsparse_double_complex *beta,
    rocsparse_double_complex *C, rocsparse_int ldc);
/**@}*/

/**@{*/
/** C = alpha * A * op(B) + beta * C, where A has mb by kb blocks, each stored in the order `dir`. B and C are
 *  column-major, and op(B) and C have n columns. The result repeats bit for bit.
 *  @return As csrmm; also not_implemented for a transposed A or a conjugated B. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrmm(rocsparse_handle handle, rocsparse_direction dir,
                                                   rocsparse_operation trans_A, rocsparse_operation trans_B,
                                                   rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
                                                   rocsparse_int nnzb, const float *alpha,
                                                   const rocsparse_mat_descr descr, const float *bsr_val,
                                                   const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                   rocsparse_int block_dim, const float *B, rocsparse_int ldb,
                                                   const float *beta, float *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrmm(rocsparse_handle handle, rocsparse_direction dir,
                                                   rocsparse_operation trans_A, rocsparse_operation trans_B,
                                                   rocsparse_int mb, rocsparse_int n, rocsparse_int kb,
                                                   rocsparse_int nnzb, const double *alpha,
                                                   const rocsparse_mat_descr descr, const double *bsr_val,
                                                   const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                   rocsparse_int block_dim, const double *B, rocsparse_int ldb,
                                                   const double *beta, double *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const rocsparse_float_complex *B, rocsparse_int ldb,
    const rocsparse_float_complex *beta, rocsparse_float_complex *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const rocsparse_double_complex *B, rocsparse_int ldb,
    const rocsparse_double_complex *beta, rocsparse_double_complex *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const float *alpha,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim, const float *B,
    rocsparse_int ldb, const float *beta, float *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const double *alpha,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim, const double *B,
    rocsparse_int ldb, const double *beta, double *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const rocsparse_float_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_float_complex *B, rocsparse_int ldb, const rocsparse_float_complex *beta,
    rocsparse_float_complex *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgebsrmm(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const rocsparse_double_complex *alpha,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
    const rocsparse_double_complex *B, rocsparse_int ldb, const rocsparse_double_complex *beta,
    rocsparse_double_complex *C, rocsparse_int ldc);
/**@}*/

/**@{*/
/** C = alpha * A * B^T + beta * C, where A is m by k and C is m by n, both column-major, and B is an n by k CSR matrix.
 *  The result repeats bit for bit.
 *  @return As csrmm, but B may be unsorted; also not_implemented unless trans_A is none and trans_B is transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgemmi(rocsparse_handle handle, rocsparse_operation trans_A,
                                                   rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                                                   rocsparse_int k, rocsparse_int nnz, const float *alpha,
                                                   const float *A, rocsparse_int lda, const rocsparse_mat_descr descr,
                                                   const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                   const rocsparse_int *csr_col_ind, const float *beta, float *C,
                                                   rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgemmi(rocsparse_handle handle, rocsparse_operation trans_A,
                                                   rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
                                                   rocsparse_int k, rocsparse_int nnz, const double *alpha,
                                                   const double *A, rocsparse_int lda, const rocsparse_mat_descr descr,
                                                   const double *csr_val, const rocsparse_int *csr_row_ptr,
                                                   const rocsparse_int *csr_col_ind, const double *beta, double *C,
                                                   rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, rocsparse_int nnz, const rocsparse_float_complex *alpha, const rocsparse_float_complex *A,
    rocsparse_int lda, const rocsparse_mat_descr descr, const rocsparse_float_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const rocsparse_float_complex *beta,
    rocsparse_float_complex *C, rocsparse_int ldc);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgemmi(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, rocsparse_int nnz, const rocsparse_double_complex *alpha, const rocsparse_double_complex *A,
    rocsparse_int lda, const rocsparse_mat_descr descr, const rocsparse_double_complex *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const rocsparse_double_complex *beta,
    rocsparse_double_complex *C, rocsparse_int ldc);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
