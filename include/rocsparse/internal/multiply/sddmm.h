/** @file
 *  The product of two dense matrices, sampled at the entries of a sparse one. */
#ifndef ROCSPARSE_INTERNAL_SDDMM_H
#define ROCSPARSE_INTERNAL_SDDMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_sddmm Sampled dense product
 *  @ingroup rocsparse_multiply
 *  @details A and B have one type and any order. For f16, f32, f64, c32 and c64, C and compute_type may have it too;
 *  f16 and bf16 may also have compute_type f32, and a C of f32 or their own type. Sums of 16-bit inputs are always
 *  formed in f32. Where C is a strided batch, A and B are each one matrix or a batch of that count.
 *  @{ */

/** Gives the size of the buffer for rocsparse_sddmm(), which is never zero. It serves later calls on mat_C with any A
 *  and B, since that descriptor remembers it. Runs on the host alone.
 *  @param[in]     handle        The library context.
 *  @param[in]     opA           The operation op on A: none or the transpose.
 *  @param[in]     opB           The operation op on B: none or the transpose.
 *  @param[in]     alpha         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     mat_A         Dense matrix. op(A) has at least C's rows, and its columns are the inner dimension.
 *  @param[in]     mat_B         Dense matrix. op(B) has at least as many rows as op(A) has columns, and at least C's
 *                               columns.
 *  @param[in]     beta          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] mat_C         Sparse matrix in CSR, CSC, COO, COO AoS, ELL or BSR.
 *  @param[in]     compute_type  Type of the arithmetic and of the scalars.
 *  @param[in]     alg           Either algorithm. They give the same result.
 *  @param[out]    buffer_size   Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, mat_A, mat_B, beta, mat_C or buffer_size is null; or C has entries
 *                                            but lacks an array.
 *  @retval rocsparse_status_invalid_size     A or B is too small; or the matrices of a batch C overlap.
 *  @retval rocsparse_status_invalid_value    opA, opB, compute_type or alg is not an enumerator; or the batches are
 *                                            unequal.
 *  @retval rocsparse_status_not_implemented  The format or the types are not supported; the indices have 16 bits; or an
 *                                            operation is the conjugate transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_buffer_size(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void *alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void *beta, rocsparse_spmat_descr mat_C,
    rocsparse_datatype compute_type, rocsparse_sddmm_alg alg, size_t *buffer_size);

/** Only checks the arguments of rocsparse_sddmm(). There is nothing to analyse, so this call may be left out. Runs on
 *  the host alone.
 *  @param[in] handle        The library context.
 *  @param[in] opA           The operation op on A: none or the transpose.
 *  @param[in] opB           The operation op on B: none or the transpose.
 *  @param[in] alpha         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in] mat_A         Dense matrix. op(A) has at least C's rows, and its columns are the inner dimension.
 *  @param[in] mat_B         Dense matrix. op(B) has at least as many rows as op(A) has columns, and at least C's
 *                           columns.
 *  @param[in] beta          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in] mat_C         Sparse matrix in CSR, CSC, COO, COO AoS, ELL or BSR.
 *  @param[in] compute_type  Type of the arithmetic and of the scalars.
 *  @param[in] alg           Either algorithm. They give the same result.
 *  @param[in] temp_buffer   Not used, and may be null.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, mat_A, mat_B, beta or mat_C is null; or C has entries but lacks an
 *                                            array.
 *  @retval rocsparse_status_invalid_size     A or B is too small; or the matrices of a batch C overlap.
 *  @retval rocsparse_status_invalid_value    opA, opB, compute_type or alg is not an enumerator; or the batches are
 *                                            unequal.
 *  @retval rocsparse_status_not_implemented  The format or the types are not supported; the indices have 16 bits; or an
 *                                            operation is the conjugate transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_preprocess(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void *alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void *beta, rocsparse_spmat_descr mat_C,
    rocsparse_datatype compute_type, rocsparse_sddmm_alg alg, void *temp_buffer);

/** C(i, j) = alpha * (op(A) * op(B))(i, j) + beta * C(i, j), at each stored entry of C. The padding of ELL is left
 *  alone. A zero alpha or beta drops its term.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle        The library context.
 *  @param[in]     opA           The operation op on A: none or the transpose.
 *  @param[in]     opB           The operation op on B: none or the transpose.
 *  @param[in]     alpha         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in]     mat_A         Dense matrix. op(A) has at least C's rows, and its columns are the inner dimension.
 *  @param[in]     mat_B         Dense matrix. op(B) has at least as many rows as op(A) has columns, and at least C's
 *                               columns.
 *  @param[in]     beta          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] mat_C         Sparse matrix in CSR, CSC, COO, COO AoS, ELL or BSR. Only its values are written.
 *  @param[in]     compute_type  Type of the arithmetic and of the scalars.
 *  @param[in]     alg           Either algorithm. They give the same result.
 *  @param[out]    temp_buffer   Device buffer of the size that rocsparse_sddmm_buffer_size() gave. May be null with
 *                               the default algorithm, or if C has no entries.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, mat_A, mat_B, beta or mat_C is null; the buffer is null where it
 *                                            is needed; or C has entries but lacks an array.
 *  @retval rocsparse_status_invalid_size     A or B is too small; or the matrices of a batch C overlap.
 *  @retval rocsparse_status_invalid_value    opA, opB, compute_type or alg is not an enumerator; or the batches are
 *                                            unequal.
 *  @retval rocsparse_status_not_implemented  The format or the types are not supported; the indices have 16 bits; or
 *                                            an operation is the conjugate transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm(rocsparse_handle handle, rocsparse_operation opA,
                                                  rocsparse_operation opB, const void *alpha,
                                                  rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
                                                  const void *beta, rocsparse_spmat_descr mat_C,
                                                  rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
                                                  void *temp_buffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
