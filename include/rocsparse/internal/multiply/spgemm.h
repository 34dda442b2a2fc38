/** @file
 *  The generic product of two sparse matrices. */
#ifndef ROCSPARSE_INTERNAL_SPGEMM_H
#define ROCSPARSE_INTERNAL_SPGEMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_spgemm Generic SpGEMM
 *  @ingroup rocsparse_multiply
 *  @details The matrices are general, and all CSR or all BSR with one block size and direction. Their offsets and
 *  indices have 32 and 32, 64 and 32, or 64 and 64 bits, the same in all. The inputs may be unsorted. C is sorted, and
 *  keeps entries that cancel.
 *
 *  | A and B | C and D | Compute type |
 *  |---|---|---|
 *  | f32, f64, c32 or c64 | the same | the same |
 *  | f16 or bf16 | the same, or f32 | f32 |
 *
 *  A stage that writes values takes four bytes of the library's memory for each 16-bit value, and rounds C's once.
 *  @{ */

/** C = alpha * A * B + beta * D. A scalar of zero drops only its term's values, not its entries.
 *  The stage buffer_size gives a size that is never zero. The stage nnz writes C's offsets and sets its count. Once the
 *  caller has given C its arrays, there follows either compute, or symbolic once and numeric often.
 *
 *  The stage nnz blocks. The later ones may block if C is very wide, but can be captured in a graph. On a GPU the stage
 *  symbolic also blocks to leave a map of the products in C's descriptor, which makes numeric faster. The values repeat
 *  bit for bit in deterministic mode.
 *  @param[in]     handle        The library context.
 *  @param[in]     trans_A       rocsparse_operation_none.
 *  @param[in]     trans_B       rocsparse_operation_none.
 *  @param[in]     alpha         One value, on the host or the device as the handle's pointer mode says. Null if there
 *                               is no A * B.
 *  @param[in]     A             Sparse matrix with C's rows. May be null if alpha is.
 *  @param[in]     B             Sparse matrix with as many rows as A has columns, and C's columns. May be null if alpha
 *                               is.
 *  @param[in]     beta          One value, on the host or the device as the handle's pointer mode says. Null if there
 *                               is no D.
 *  @param[in]     D             Sparse matrix of C's shape. May be null if beta is, and is dropped if it has no
 *                               entries. It may be C itself, whose pattern then stays.
 *  @param[in,out] C             The result. It needs its offsets from the stage nnz on, and its other arrays after
 *                               that.
 *  @param[in]     compute_type  Type of the arithmetic and of the scalars.
 *  @param[in]     alg           The algorithm.
 *  @param[in]     stage         The stage to run.
 *  @param[out]    buffer_size   Gets the bytes of the buffer, on the host. Only the stage buffer_size needs it.
 *  @param[out]    temp_buffer   Device buffer of that size. May be null in the stage buffer_size, and if C gets no
 *                               entries.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  Both scalars are null; or a matrix, an array of C, buffer_size or the
 *                                            buffer is null where it is needed. After the stage nnz, the matrix of a
 *                                            dropped term may be null only if the handle has had one so in the
 *                                            stage buffer_size or nnz.
 *  @retval rocsparse_status_invalid_size     The shapes or block sizes disagree; or C's offsets cannot hold the
 *                                            count.
 *  @retval rocsparse_status_invalid_value    trans_A, trans_B, compute_type, alg or stage is not an enumerator.
 *  @retval rocsparse_status_not_implemented  The formats, matrix types, block directions or types are not supported;
 *                                            or there is a transpose or a batch.
 *  @retval rocsparse_status_type_mismatch    The matrices have different index types. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation trans_A,
                                                   rocsparse_operation trans_B, const void *alpha,
                                                   rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                                                   const void *beta, rocsparse_const_spmat_descr D,
                                                   rocsparse_spmat_descr C, rocsparse_datatype compute_type,
                                                   rocsparse_spgemm_alg alg, rocsparse_spgemm_stage stage,
                                                   size_t *buffer_size, void *temp_buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
