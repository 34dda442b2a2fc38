/** @file
 *  The product of two dense matrices, sampled at the entries of a sparse one. */
#ifndef ROCSPARSE_INTERNAL_SDDMM_H
#define ROCSPARSE_INTERNAL_SDDMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Gives the size of the buffer for rocsparse_sddmm, which is never zero. It serves later calls on mat_C with any A and
 * B. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_buffer_size(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void *alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void *beta, rocsparse_spmat_descr mat_C,
    rocsparse_datatype compute_type, rocsparse_sddmm_alg alg, size_t *buffer_size);

/** Checks the arguments as rocsparse_sddmm does. There is nothing to analyse, so this call may be left out. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm_preprocess(
    rocsparse_handle handle, rocsparse_operation opA, rocsparse_operation opB, const void *alpha,
    rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B, const void *beta, rocsparse_spmat_descr mat_C,
    rocsparse_datatype compute_type, rocsparse_sddmm_alg alg, void *temp_buffer);

/** C(i, j) = alpha * (op(A) * op(B))(i, j) + beta * C(i, j) at each stored entry of C, which is CSR, CSC, COO, COO AoS
 * or ELL. The padding of ELL is left alone. A zero alpha or beta drops its term. A and B have one type and any order.
 * For f16, f32, f64, c32 and c64, C and compute_type may have it too; f16 and bf16 may also have compute_type f32, and
 * a C of f32 or their own type. Sums of 16-bit inputs are always formed in f32. Where C is a strided batch, A and B are
 * each one matrix or a batch of that count. Both algorithms give the same result, which repeats bit for bit. The call
 * does not block, and can be captured in a graph.
 *  @return invalid_handle; invalid_pointer; invalid_value (an enumeration, or unequal batches); invalid_size (A or B is
 *  too small, or the matrices of C overlap); not_implemented (the format, the types or a conjugate transpose). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sddmm(rocsparse_handle handle, rocsparse_operation opA,
                                                  rocsparse_operation opB, const void *alpha,
                                                  rocsparse_const_dnmat_descr mat_A, rocsparse_const_dnmat_descr mat_B,
                                                  const void *beta, rocsparse_spmat_descr mat_C,
                                                  rocsparse_datatype compute_type, rocsparse_sddmm_alg alg,
                                                  void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
