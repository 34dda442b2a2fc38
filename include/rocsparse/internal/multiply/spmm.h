/** @file
 *  Products of a sparse and a dense matrix. */
#ifndef ROCSPARSE_INTERNAL_SPMM_H
#define ROCSPARSE_INTERNAL_SPMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_spmm Sparse times dense matrix
 *  @ingroup rocsparse_multiply
 *  @details A zero alpha or beta drops its term, so C need not be set when beta is zero.
 *  @{ */

/** C = alpha * op(A) * op(B) + beta * C, for a sparse A and dense B and C of either order.
 *  A and B have one type. For f32, f64, c32 and c64, C and compute_type have it too; i8 is computed and stored in i32
 *  or f32; f16 and bf16 are computed in f32, and stored in f32 or their own type. Where C is a strided batch, A and B
 *  are each one matrix or a batch of that count. BSR and Blocked ELL can be neither transposed nor a batch, and
 *  with Blocked ELL a batch of C needs a batch of B.
 *
 *  The stage buffer_size gives a size that is never zero. For this A and trans_A it serves any B and C, though it is
 *  fastest with those of the query. The stage preprocess is optional, and only finds out whether COO is sorted by row.
 *  Without it, COO must be so sorted, unless it is marked as unsorted or the algorithm is coo_atomic or
 *  coo_segmented_atomic.
 *
 *  Only the preprocess stage for COO blocks. Every stage can be captured in a graph; COO that is preprocessed there
 *  counts as unsorted. With trans_A none the result repeats bit for bit, except for those two algorithms, unsorted COO,
 *  and COO and CSC without a buffer.
 *  @param[in]     handle        The library context.
 *  @param[in]     trans_A       The operation op on A.
 *  @param[in]     trans_B       The operation op on B.
 *  @param[in]     alpha         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] mat_A         A general matrix in CSR, CSC, COO, BSR or Blocked ELL. Its descriptor keeps the
 *                               buffer's size and COO's order, and its arrays are only read.
 *  @param[in]     mat_B         Dense matrix. op(B) has at least as many rows as op(A) has columns, and at least C's
 *                               columns. The leading part is used.
 *  @param[in]     beta          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] mat_C         Dense matrix with at least as many rows as op(A).
 *  @param[in]     compute_type  Type of the arithmetic and of the scalars.
 *  @param[in]     alg           The default, or an algorithm of A's format.
 *  @param[in]     stage         The stage to run.
 *  @param[out]    buffer_size   Gets the bytes of the buffer, on the host. Only the stage buffer_size needs it.
 *  @param[out]    temp_buffer   Null, or a device buffer of that size.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, mat_A, mat_B, beta or mat_C is null; buffer_size is null where it
 *                                            is needed; or A has entries but lacks an array.
 *  @retval rocsparse_status_invalid_size     B or C is too small; C is a batch with a stride of 0; or the ell_cols of
 *                                            Blocked ELL are not whole blocks.
 *  @retval rocsparse_status_invalid_value    trans_A, trans_B, compute_type, alg or stage is not an enumerator; the
 *                                            algorithm is of another format; the batches are unequal; or the preprocess
 *                                            stage finds COO rows outside the matrix.
 *  @retval rocsparse_status_not_implemented  The format, matrix type, transpose, batch or types are not supported; or
 *                                            the indices have 16 bits. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmm(rocsparse_handle handle, rocsparse_operation trans_A,
                                                 rocsparse_operation trans_B, const void *alpha,
                                                 rocsparse_const_spmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
                                                 const void *beta, const rocsparse_dnmat_descr mat_C,
                                                 rocsparse_datatype compute_type, rocsparse_spmm_alg alg,
                                                 rocsparse_spmm_stage stage, size_t *buffer_size, void *temp_buffer);

/** @name csrmm
 *  @{ */
/** C = alpha * op(A) * op(B) + beta * C, for an m by k CSR matrix A and column-major B and C.
 *  Does not block, and can be captured in a graph. With trans_A none the result repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans_A      The operation op on A.
 *  @param[in]     trans_B      The operation op on B.
 *  @param[in]     m            Rows of A.
 *  @param[in]     n            Columns of op(B) and of C.
 *  @param[in]     k            Columns of A.
 *  @param[in]     nnz          Number of stored entries.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in]     B            Device array of ldb values for each column of B. op(B) is k by n, or m by n if A is
 *                              transposed.
 *  @param[in]     ldb          Leading dimension of B, at least its rows as it is stored.
 *  @param[in]     beta         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] C            Device array of ldc * n values. C is m by n, or k by n if A is transposed.
 *  @param[in]     ldc          Leading dimension of C, at least its rows.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or beta is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             m, n, k or nnz is negative; or ldb or ldc is too small.
 *  @retval rocsparse_status_invalid_value            trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name bsrmm
 *  @{ */
/** C = alpha * A * op(B) + beta * C, for a BSR matrix A of mb by kb blocks and column-major B and C.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     dir          Order of the values inside a block.
 *  @param[in]     trans_A      rocsparse_operation_none.
 *  @param[in]     trans_B      The operation op on B: none or the transpose.
 *  @param[in]     mb           Block rows of A.
 *  @param[in]     n            Columns of op(B) and of C.
 *  @param[in]     kb           Block columns of A.
 *  @param[in]     nnzb         Number of stored blocks.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr        Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]     bsr_val      Device array of nnzb * block_dim * block_dim values.
 *  @param[in]     bsr_row_ptr  Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind  Device array of nnzb block column indices.
 *  @param[in]     block_dim    Rows and columns of a block.
 *  @param[in]     B            Device array of ldb values for each column of B. op(B) is kb * block_dim by n.
 *  @param[in]     ldb          Leading dimension of B, at least its rows as it is stored.
 *  @param[in]     beta         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] C            Device array of ldc * n values.
 *  @param[in]     ldc          Leading dimension of C, at least mb * block_dim.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or beta is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             mb, n, kb or nnzb is negative; block_dim is less than 1; or ldb or
 *                                                    ldc is too small.
 *  @retval rocsparse_status_invalid_value            dir, trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general; A is transposed; or B
 *                                                    is conjugated.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name gebsrmm
 *  @{ */
/** C = alpha * A * op(B) + beta * C, for a GEBSR matrix A of mb by kb blocks and column-major B and C.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle         The library context.
 *  @param[in]     dir            Order of the values inside a block.
 *  @param[in]     trans_A        rocsparse_operation_none.
 *  @param[in]     trans_B        The operation op on B: none or the transpose.
 *  @param[in]     mb             Block rows of A.
 *  @param[in]     n              Columns of op(B) and of C.
 *  @param[in]     kb             Block columns of A.
 *  @param[in]     nnzb           Number of stored blocks.
 *  @param[in]     alpha          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     descr          Gives the index base of the matrix. Must say general and sorted.
 *  @param[in]     bsr_val        Device array of nnzb * row_block_dim * col_block_dim values.
 *  @param[in]     bsr_row_ptr    Device array of mb + 1 block row offsets.
 *  @param[in]     bsr_col_ind    Device array of nnzb block column indices.
 *  @param[in]     row_block_dim  Rows of a block.
 *  @param[in]     col_block_dim  Columns of a block.
 *  @param[in]     B              Device array of ldb values for each column of B. op(B) is kb * col_block_dim by n.
 *  @param[in]     ldb            Leading dimension of B, at least its rows as it is stored.
 *  @param[in]     beta           One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] C              Device array of ldc * n values.
 *  @param[in]     ldc            Leading dimension of C, at least mb * row_block_dim.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, descr or beta is null; or an array is null where it is
 *                                                    needed.
 *  @retval rocsparse_status_invalid_size             mb, n, kb or nnzb is negative; a side of a block is less than 1;
 *                                                    or ldb or ldc is too small.
 *  @retval rocsparse_status_invalid_value            dir, trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented          descr has a matrix type other than general; A is transposed; or B
 *                                                    is conjugated.
 *  @retval rocsparse_status_requires_sorted_storage  descr says unsorted. */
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
/** @} */

/** @name gemmi
 *  @{ */
/** C = alpha * A * B^T + beta * C, for column-major A and C and an n by k CSR matrix B, which may be unsorted. If m or
 *  n is 0, every pointer may be null.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in]     trans_A      rocsparse_operation_none.
 *  @param[in]     trans_B      rocsparse_operation_transpose.
 *  @param[in]     m            Rows of A and C.
 *  @param[in]     n            Rows of B, and columns of C.
 *  @param[in]     k            Columns of A and B.
 *  @param[in]     nnz          Number of stored entries of B.
 *  @param[in]     alpha        One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     A            Device array of lda * k values.
 *  @param[in]     lda          Leading dimension of A, at least m.
 *  @param[in]     descr        Gives the index base of B. Must say general.
 *  @param[in]     csr_val      Device array of nnz values.
 *  @param[in]     csr_row_ptr  Device array of n + 1 row offsets.
 *  @param[in]     csr_col_ind  Device array of nnz column indices.
 *  @param[in]     beta         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] C            Device array of ldc * n values.
 *  @param[in]     ldc          Leading dimension of C, at least m.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, descr or beta is null; or an array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     m, n, k or nnz is negative; or lda or ldc is less than m.
 *  @retval rocsparse_status_invalid_value    trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  descr has a matrix type other than general; or trans_A is not none, or
 *                                            trans_B is not the transpose. */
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
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
