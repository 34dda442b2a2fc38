/** @file
 *  The generic product of two sparse matrices. */
#ifndef ROCSPARSE_INTERNAL_SPGEMM_H
#define ROCSPARSE_INTERNAL_SPGEMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** C = alpha * A * B + beta * D, all in CSR or all in BSR, with one value type and the same index types. The stages
 *  are: buffer_size; nnz, which writes C's offsets and sets its count; and once the caller has given C its arrays,
 *  either compute, or symbolic once and numeric often.
 *
 *  A null alpha drops A * B; a null beta, or a D without entries, drops D. A scalar of zero drops only its term's
 * values. The inputs may be unsorted. C is sorted, and keeps entries that cancel. D may be C itself, whose pattern then
 * stays. The buffer holds nothing between calls, and its size is never zero. The call may block.
 *  @return invalid_handle; invalid_value (an enumerator); invalid_pointer, also if both scalars are null;
 * not_implemented (transpose, format, matrix type, value types); type_mismatch (index types); invalid_size (shapes, or
 * a count that C's offsets cannot hold); memory_error; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgemm(rocsparse_handle handle, rocsparse_operation trans_A,
                                                   rocsparse_operation trans_B, const void *alpha,
                                                   rocsparse_const_spmat_descr A, rocsparse_const_spmat_descr B,
                                                   const void *beta, rocsparse_const_spmat_descr D,
                                                   rocsparse_spmat_descr C, rocsparse_datatype compute_type,
                                                   rocsparse_spgemm_alg alg, rocsparse_spgemm_stage stage,
                                                   size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
