/** @file
 *  Generic triangular solves, for CSR, CSC and COO. The matrix's fill mode and diagonal type say which triangle is
 *  meant. All operands have the compute type, which is f32, f64, c32 or c64. The analysis is kept in the matrix, and
 *  serves all four routines. It outlasts set_pointers with the same index arrays. Entries may be in any order, but must
 *  keep it after the analysis. The right-hand side and the solution may be the same array, laid out alike. */
#ifndef ROCSPARSE_INTERNAL_SPSV_H
#define ROCSPARSE_INTERNAL_SPSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Solves op(mat) * y = alpha * x, or op(matA) * matC = alpha * op(matB). Run the size stage, the preprocess stage once
 *  for each operation and fill mode, and then the compute stage, which alone uses the buffer. Only preprocessing
 *  blocks; computing can be captured in a graph and repeats bit for bit. A diagonal entry that is zero or missing
 *  counts as 1.
 *  @return invalid_handle; invalid_value (also for a pattern that rocsparse_dcsrsv_analysis() refuses); invalid_pointer
 *  (also for computing before preprocessing); invalid_size; not_implemented (format, matrix type, value types, a
 *  batch); requires_sorted_storage; memory_error; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                                 rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                                                 const rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                                                 rocsparse_spsv_alg alg, rocsparse_spsv_stage stage,
                                                 size_t *buffer_size, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsm(rocsparse_handle handle, rocsparse_operation trans_A,
                                                 rocsparse_operation trans_B, const void *alpha,
                                                 rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
                                                 const rocsparse_dnmat_descr matC, rocsparse_datatype compute_type,
                                                 rocsparse_spsm_alg alg, rocsparse_spsm_stage stage,
                                                 size_t *buffer_size, void *temp_buffer);
/**@}*/

/**@{*/
/** A new descriptor has no transposition, the matrix's value type, the policy force, and no alpha. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sptrsv_descr(rocsparse_sptrsv_descr *descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_sptrsv_descr(rocsparse_sptrsv_descr descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sptrsm_descr(rocsparse_sptrsm_descr *descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_sptrsm_descr(rocsparse_sptrsm_descr descr);
/**@}*/

/**@{*/
/** Sets one input from `data`, which holds an enumerator and has its size. For alpha, `data` is the scalar's address
 * and the size is that of a pointer: each compute stage reads it there, as the pointer mode then says.
 *  @return invalid_handle; invalid_pointer; invalid_value; invalid_size; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv_set_input(rocsparse_handle handle, rocsparse_sptrsv_descr descr,
                                                             rocsparse_sptrsv_input input, const void *data,
                                                             size_t data_size_in_bytes, rocsparse_error *p_error);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_set_input(rocsparse_handle handle, rocsparse_sptrsm_descr descr,
                                                             rocsparse_sptrsm_input input, const void *data,
                                                             size_t data_size, rocsparse_error *p_error);
/**@}*/

/**@{*/
/** Writes an int64_t, as the pointer mode says: the first row, counted from the index base, whose diagonal entry the
 *  latest stage found missing or zero; or -1. Blocks. Finding one is a success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv_get_output(rocsparse_handle handle, rocsparse_sptrsv_descr descr,
                                                              rocsparse_sptrsv_output output, void *data,
                                                              size_t data_size_in_bytes, rocsparse_error *p_error);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_get_output(rocsparse_handle handle, rocsparse_sptrsm_descr descr,
                                                              rocsparse_sptrsm_output output, void *data,
                                                              size_t data_size_in_bytes, rocsparse_error *p_error);
/**@}*/

/**@{*/
/** The bytes of the buffer, which are the same for both stages. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv_buffer_size(
    rocsparse_handle handle, rocsparse_sptrsv_descr sptrsv_descr, rocsparse_const_spmat_descr spmat_descr,
    rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y, rocsparse_sptrsv_stage sptrsv_stage,
    size_t *buffer_size_in_bytes, rocsparse_error *p_error);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_buffer_size(
    rocsparse_handle handle, rocsparse_sptrsm_descr sptrsm_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_dnmat_descr X, rocsparse_const_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
    size_t *buffer_size_in_bytes, rocsparse_error *p_error);
/**@}*/

/**@{*/
/** Solves op(A) * y = alpha * x, or op(A) * Y = alpha * op(X), with the descriptor's settings. The descriptor holds a
 *  share in the analysis, so A may be made anew over the same index arrays.
 *  @return As rocsparse_spsv(), but invalid_value for computing before the analysis, and invalid_size for a short
 * buffer. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv(rocsparse_handle handle, rocsparse_sptrsv_descr sptrsv_descr,
                                                   rocsparse_const_spmat_descr A, rocsparse_const_dnvec_descr x,
                                                   rocsparse_dnvec_descr y, rocsparse_sptrsv_stage sptrsv_stage,
                                                   size_t buffer_size_in_bytes, void *buffer, rocsparse_error *p_error);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm(rocsparse_handle handle, rocsparse_sptrsm_descr sptrsm_descr,
                                                   rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                                                   rocsparse_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
                                                   size_t buffer_size_in_bytes, void *buffer, rocsparse_error *p_error);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
