/** @file
 *  Generic triangular solves, for CSR, CSC, COO and ELL. */
#ifndef ROCSPARSE_INTERNAL_SPSV_H
#define ROCSPARSE_INTERNAL_SPSV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_solve_spsv Generic triangular solves
 *  @ingroup rocsparse_solve
 *  @details The matrix is square, and general or triangular. Its fill mode and diagonal type say which triangle is
 *  meant. A diagonal entry that is zero or missing counts as 1. All operands have the compute type, which is f32, f64,
 *  c32 or c64. The right-hand side and the solution may be the same array, laid out alike.
 *
 *  The analysis is kept in the matrix descriptor, one for each operation and fill mode, and serves all four routines.
 *  It outlasts set_pointers with the same index arrays. Entries may be in any order, but must keep it after the
 *  analysis.
 *
 *  Only rocsparse_sptrsv() takes batches. It and rocsparse_sptrsm() can also solve with the diagonal alone.
 *  @{ */

/** Solves op(mat) * y = alpha * x. Run the stage buffer_size, the stage preprocess once for each operation and fill
 *  mode, and then the stage compute.
 *  Preprocessing blocks. Computing does not, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle        The library context.
 *  @param[in]     trans         The operation op on mat.
 *  @param[in]     alpha         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] mat           The triangular matrix. Its descriptor keeps the analysis, and its arrays are only read.
 *  @param[in]     x             The right-hand side, with at least the matrix's rows. Before the compute stage it may
 *                               have size 0.
 *  @param[out]    y             The solution, likewise.
 *  @param[in]     compute_type  The value type of the operands and of alpha.
 *  @param[in]     alg           The algorithm.
 *  @param[in]     stage         The stage to run.
 *  @param[out]    buffer_size   Gets the bytes of the buffer, on the host. Only the stage buffer_size needs it.
 *  @param[out]    temp_buffer   Device buffer of that size. Only the compute stage needs it, and only if the solution
 *                               is not empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, mat, x or y is null; the buffer or buffer_size is null
 *                                                    where it is needed; or computing comes before preprocessing.
 *  @retval rocsparse_status_invalid_size             The matrix is not square, or a dense operand does not fit it.
 *  @retval rocsparse_status_invalid_value            trans, compute_type, alg or stage is not an enumerator; or the
 *                                                    analysis finds what rocsparse_scsrsv_analysis() refuses.
 *  @retval rocsparse_status_not_implemented          The format, matrix type or types are not supported; an operand is
 *                                                    a batch or has 16-bit indices; or the matrix is too large for
 *                                                    rocsparse_scsrsv_analysis().
 *  @retval rocsparse_status_requires_sorted_storage  The matrix is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                                 rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                                                 const rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                                                 rocsparse_spsv_alg alg, rocsparse_spsv_stage stage,
                                                 size_t *buffer_size, void *temp_buffer);

/** Solves op(matA) * matC = alpha * op(matB). Run the stage buffer_size, the stage preprocess once for each operation
 *  and fill mode, and then the stage compute. With more right-hand sides than the latest size query had, it uses the
 *  library's memory.
 *  Preprocessing blocks. Computing does not, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle        The library context.
 *  @param[in]     trans_A       The operation op on matA.
 *  @param[in]     trans_B       The operation op on matB.
 *  @param[in]     alpha         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] matA          The triangular matrix. Its descriptor keeps the analysis, and its arrays are only read.
 *  @param[in]     matB          The right-hand sides, in either order. After op it has at least the matrix's rows.
 *  @param[out]    matC          The solutions, in either order: at least the matrix's rows, and a column for each
 *                               right-hand side.
 *  @param[in]     compute_type  The value type of the operands and of alpha.
 *  @param[in]     alg           The algorithm.
 *  @param[in]     stage         The stage to run.
 *  @param[out]    buffer_size   Gets the bytes of the buffer, on the host. Only the stage buffer_size needs it.
 *  @param[out]    temp_buffer   Device buffer of that size. Only the compute stage needs it, and only if the solution
 *                               is not empty.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          alpha, matA, matB or matC is null; the buffer or buffer_size is
 *                                                    null where it is needed; or computing comes before preprocessing.
 *  @retval rocsparse_status_invalid_size             The matrix is not square, or a dense operand does not fit it.
 *  @retval rocsparse_status_invalid_value            trans_A, trans_B, compute_type, alg or stage is not an enumerator;
 *                                                    or the analysis finds what rocsparse_scsrsv_analysis() refuses.
 *  @retval rocsparse_status_not_implemented          The format, matrix type or types are not supported; an operand is
 *                                                    a batch or has 16-bit indices; or the matrix is too large for
 *                                                    rocsparse_scsrsv_analysis().
 *  @retval rocsparse_status_requires_sorted_storage  The matrix is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spsm(rocsparse_handle handle, rocsparse_operation trans_A,
                                                 rocsparse_operation trans_B, const void *alpha,
                                                 rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
                                                 const rocsparse_dnmat_descr matC, rocsparse_datatype compute_type,
                                                 rocsparse_spsm_alg alg, rocsparse_spsm_stage stage,
                                                 size_t *buffer_size, void *temp_buffer);

/** Makes a descriptor for rocsparse_sptrsv(), with no transpose, the matrix's value type, the policy force, and no
 *  alpha. Runs on the host alone.
 *  @param[out] descr  Gets the descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sptrsv_descr(rocsparse_sptrsv_descr *descr);

/** Frees a descriptor of rocsparse_sptrsv(), and its share in the analysis. Waits for the device if it frees device
 *  memory.
 *  @param[in] descr  The descriptor. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_sptrsv_descr(rocsparse_sptrsv_descr descr);

/** Makes the same descriptor as rocsparse_create_sptrsv_descr(). Either destroy call frees it. Runs on the host alone.
 *  @param[in]  handle          The library context.
 *  @param[out] p_sptrsv_descr  Gets the descriptor.
 *  @param[out] p_error         Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  p_sptrsv_descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv_descr_create(rocsparse_handle handle,
                                                                rocsparse_sptrsv_descr *p_sptrsv_descr,
                                                                rocsparse_error *p_error);

/** Does what rocsparse_destroy_sptrsv_descr() does.
 *  @param[in]  handle        The library context.
 *  @param[in]  sptrsv_descr  The descriptor. May be null.
 *  @param[out] p_error       Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle  handle is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv_descr_destroy(rocsparse_handle handle,
                                                                 rocsparse_sptrsv_descr sptrsv_descr,
                                                                 rocsparse_error *p_error);

/** Makes a descriptor for rocsparse_sptrsm(), with no transpose, the matrix's value type, the policy force, and no
 *  alpha. Runs on the host alone.
 *  @param[out] descr  Gets the descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sptrsm_descr(rocsparse_sptrsm_descr *descr);

/** Frees a descriptor of rocsparse_sptrsm(), and its share in the analysis. Waits for the device if it frees device
 *  memory.
 *  @param[in] descr  The descriptor. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_sptrsm_descr(rocsparse_sptrsm_descr descr);

/** Sets one input of rocsparse_sptrsv(). After the analysis only alpha, its type, the solve mode and the diagonal
 *  modifier can change. Runs on the host alone.
 *  @param[in]     handle              The library context.
 *  @param[in,out] descr               The descriptor.
 *  @param[in]     input               Which input.
 *  @param[in]     data                An enumerator on the host. For alpha, the scalar's own address, which is kept:
 *                                     each compute stage reads it there, as the pointer mode then says.
 *  @param[in]     data_size_in_bytes  The size of the enumerator, or for alpha that of a pointer.
 *  @param[out]    p_error             Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or data is null.
 *  @retval rocsparse_status_invalid_size     data_size_in_bytes is not that size.
 *  @retval rocsparse_status_invalid_value    input is not an enumerator; `*data` is not a value of its
 *                                            enumeration; or the analysis has fixed the input. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv_set_input(rocsparse_handle handle, rocsparse_sptrsv_descr descr,
                                                             rocsparse_sptrsv_input input, const void *data,
                                                             size_t data_size_in_bytes, rocsparse_error *p_error);

/** Sets one input of rocsparse_sptrsm(). After the analysis only alpha, its type, the solve mode and the diagonal
 *  modifier can change. Runs on the host alone.
 *  @param[in]     handle     The library context.
 *  @param[in,out] descr      The descriptor.
 *  @param[in]     input      Which input.
 *  @param[in]     data       An enumerator on the host. For alpha, the scalar's own address, which is kept: each
 *                            compute stage reads it there, as the pointer mode then says.
 *  @param[in]     data_size  The size of the enumerator, or for alpha that of a pointer.
 *  @param[out]    p_error    Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or data is null.
 *  @retval rocsparse_status_invalid_size     data_size is not that size.
 *  @retval rocsparse_status_invalid_value    input is not an enumerator; `*data` is not a value of its
 *                                            enumeration; or the analysis has fixed the input. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_set_input(rocsparse_handle handle, rocsparse_sptrsm_descr descr,
                                                             rocsparse_sptrsm_input input, const void *data,
                                                             size_t data_size, rocsparse_error *p_error);

/** Tells of the first row whose diagonal entry the latest stage of rocsparse_sptrsv() found missing or zero. Rows count
 *  from the index base, and -1 stands for none.
 *
 *  | output               | data gets                                | Blocks                                  |
 *  |----------------------|------------------------------------------|-----------------------------------------|
 *  | zero_pivot_position  | One int64_t: the least row of any member | Yes, and cannot be captured             |
 *  | singularity_position | An int64_t for each member               | No, not even in host pointer mode       |
 *  | singularity          | A rocsparse_singularity for each member  | No, not even in host pointer mode       |
 *
 *  @param[in]  handle              The library context.
 *  @param[in]  descr               The descriptor.
 *  @param[in]  output              Which output.
 *  @param[out] data                On the host or the device, as the handle's pointer mode says. Wait for the stream
 *                                  before reading an output that does not block.
 *  @param[in]  data_size_in_bytes  The size of one element of data.
 *  @param[out] p_error             Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_zero_pivot       output is zero_pivot_position, and there is such a row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or data is null.
 *  @retval rocsparse_status_invalid_size     data_size_in_bytes is 0, or is wrong for zero_pivot_position.
 *  @retval rocsparse_status_invalid_value    output is not an enumerator; or the size is wrong for another output. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv_get_output(rocsparse_handle handle, rocsparse_sptrsv_descr descr,
                                                              rocsparse_sptrsv_output output, void *data,
                                                              size_t data_size_in_bytes, rocsparse_error *p_error);

/** Finds the first row whose diagonal entry the latest stage of rocsparse_sptrsm() found missing or zero.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle              The library context.
 *  @param[in]  descr               The descriptor.
 *  @param[in]  output              rocsparse_sptrsm_output_zero_pivot_position.
 *  @param[out] data                Gets an int64_t: that row, counted from the index base, or -1; on the host or the
 *                                  device as the handle's pointer mode says.
 *  @param[in]  data_size_in_bytes  The size of an int64_t.
 *  @param[out] p_error             Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_zero_pivot       There is such a row.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or data is null.
 *  @retval rocsparse_status_invalid_size     data_size_in_bytes is not that size.
 *  @retval rocsparse_status_invalid_value    output is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_get_output(rocsparse_handle handle, rocsparse_sptrsm_descr descr,
                                                              rocsparse_sptrsm_output output, void *data,
                                                              size_t data_size_in_bytes, rocsparse_error *p_error);

/** Gives the size of the buffer for rocsparse_sptrsv(), which is the same for both stages and grows with the
 *  members of a batch. Runs on the host alone.
 *  @param[in]  handle                The library context.
 *  @param[in]  sptrsv_descr          The settings.
 *  @param[in]  spmat_descr           The triangular matrix.
 *  @param[in]  x                     The right-hand side, or a vector of its type and size 0.
 *  @param[in]  y                     The solution, or a vector of its type and size 0.
 *  @param[in]  sptrsv_stage          The stage that the buffer is for.
 *  @param[out] buffer_size_in_bytes  Gets the bytes of the buffer, on the host.
 *  @param[out] p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          sptrsv_descr, spmat_descr, x, y or buffer_size_in_bytes is null.
 *  @retval rocsparse_status_invalid_size             The matrix is not square, or a dense operand does not fit it.
 *  @retval rocsparse_status_invalid_value            sptrsv_stage is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The format, matrix type or types are not supported; or an operand
 *                                                    has over 2^21 members or 16-bit indices.
 *  @retval rocsparse_status_requires_sorted_storage  The matrix is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv_buffer_size(
    rocsparse_handle handle, rocsparse_sptrsv_descr sptrsv_descr, rocsparse_const_spmat_descr spmat_descr,
    rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y, rocsparse_sptrsv_stage sptrsv_stage,
    size_t *buffer_size_in_bytes, rocsparse_error *p_error);

/** Gives the size of the buffer for rocsparse_sptrsm(), which is the same for both stages. Runs on the host alone.
 *  @param[in]  handle                The library context.
 *  @param[in]  sptrsm_descr          The settings.
 *  @param[in]  A                     The triangular matrix.
 *  @param[in]  X                     The right-hand sides, in either order. After op it has at least the matrix's rows.
 *  @param[in]  Y                     The solutions, in either order: at least the matrix's rows, and a column for each
 *                                    right-hand side.
 *  @param[in]  sptrsm_stage          The stage that the buffer is for.
 *  @param[out] buffer_size_in_bytes  Gets the bytes of the buffer, on the host.
 *  @param[out] p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          sptrsm_descr, A, X, Y or buffer_size_in_bytes is null.
 *  @retval rocsparse_status_invalid_size             The matrix is not square, or a dense operand does not fit it.
 *  @retval rocsparse_status_invalid_value            sptrsm_stage is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The format, matrix type or types are not supported; or an operand
 *                                                    is a batch or has 16-bit indices.
 *  @retval rocsparse_status_requires_sorted_storage  The matrix is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm_buffer_size(
    rocsparse_handle handle, rocsparse_sptrsm_descr sptrsm_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_dnmat_descr X, rocsparse_const_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
    size_t *buffer_size_in_bytes, rocsparse_error *p_error);

/** Solves op(A) * y = alpha * x, with the settings in a descriptor. That holds a share in the analysis, so A may be
 *  made anew over the same index arrays. Alpha may be f32, f64, c32 or c64, but complex only for complex operands.
 *  The analysis blocks. Computing does not, can be captured in a graph, and repeats bit for bit.
 *
 *  There are as many systems as y has members, and one launch solves them all. A and x each have that many members, or
 *  one that serves all. The members of A have one pattern, which is read from the first, and their values at the
 *  stride of its entries. With more members than any earlier stage had, computing blocks and cannot be captured.
 *
 *  With rocsparse_solve_mode_diagonal it gives y(i) = alpha * x(i) / op(a(i, i)), from the stored diagonal whatever the
 *  diagonal type is. With rocsparse_diagonal_modifier_absolute it divides by the magnitude.
 *  @param[in]     handle                The library context.
 *  @param[in,out] sptrsv_descr          The settings. It also records the first zero pivot.
 *  @param[in,out] A                     The triangular matrix. Its descriptor keeps the analysis, and its arrays are
 *                                       only read.
 *  @param[in]     x                     The right-hand side, with at least A's rows. In the analysis it may have size
 *                                       0.
 *  @param[out]    y                     The solution, likewise.
 *  @param[in]     sptrsv_stage          The stage to run.
 *  @param[in]     buffer_size_in_bytes  Bytes of buffer. To compute, at least what the query gave.
 *  @param[out]    buffer                Device buffer. Null exactly if its size is 0.
 *  @param[out]    p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          The descriptor or an operand is null; the buffer and its size
 *                                                    disagree; alpha is not set; or A has no analysis for this
 *                                                    operation.
 *  @retval rocsparse_status_invalid_size             The matrix is not square, or a dense operand does not fit it; A or
 *                                                    x has another count of members; those of y overlap; or the
 *                                                    buffer is too small.
 *  @retval rocsparse_status_invalid_value            sptrsv_stage is not an enumerator; computing comes before the
 *                                                    analysis; the descriptor has had its one analysis; or that finds
 *                                                    what rocsparse_scsrsv_analysis() refuses.
 *  @retval rocsparse_status_not_implemented          The format, matrix type or types are not supported; an operand has
 *                                                    over 2^21 members or 16-bit indices; A is too large for that
 *                                                    analysis; or a capture has more members than ever before.
 *  @retval rocsparse_status_requires_sorted_storage  The matrix is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsv(rocsparse_handle handle, rocsparse_sptrsv_descr sptrsv_descr,
                                                   rocsparse_const_spmat_descr A, rocsparse_const_dnvec_descr x,
                                                   rocsparse_dnvec_descr y, rocsparse_sptrsv_stage sptrsv_stage,
                                                   size_t buffer_size_in_bytes, void *buffer, rocsparse_error *p_error);

/** Solves op(A) * Y = alpha * op(X), with the settings in a descriptor. That holds a share in the analysis, so A may be
 *  made anew over the same index arrays. Alpha may be f32, f64, c32 or c64, but complex only for complex operands.
 *  The analysis blocks. Computing does not, can be captured in a graph, and repeats bit for bit.
 *  The solve mode and the diagonal modifier act as in rocsparse_sptrsv().
 *  @param[in]     handle                The library context.
 *  @param[in,out] sptrsm_descr          The settings. It also records the first zero pivot.
 *  @param[in,out] A                     The triangular matrix. Its descriptor keeps the analysis, and its arrays are
 *                                       only read.
 *  @param[in]     X                     The right-hand sides, in either order. After op it has at least the matrix's
 *                                       rows.
 *  @param[out]    Y                     The solutions, in either order: at least A's rows, and a column for each
 *                                       right-hand side.
 *  @param[in]     sptrsm_stage          The stage to run.
 *  @param[in]     buffer_size_in_bytes  Bytes of buffer. To compute, at least what the query gave.
 *  @param[out]    buffer                Device buffer. Null exactly if its size is 0.
 *  @param[out]    p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          The descriptor or an operand is null; the buffer and its size
 *                                                    disagree; alpha is not set; or A has no analysis for this
 *                                                    operation.
 *  @retval rocsparse_status_invalid_size             The matrix is not square, or a dense operand does not fit it; or
 *                                                    the buffer is too small.
 *  @retval rocsparse_status_invalid_value            sptrsm_stage is not an enumerator; computing comes before the
 *                                                    analysis; the descriptor has had its one analysis; or that finds
 *                                                    what rocsparse_scsrsv_analysis() refuses.
 *  @retval rocsparse_status_not_implemented          The format, matrix type or types are not supported; an operand is
 *                                                    a batch or has 16-bit indices; or A is too large for that
 *                                                    analysis.
 *  @retval rocsparse_status_requires_sorted_storage  The matrix is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sptrsm(rocsparse_handle handle, rocsparse_sptrsm_descr sptrsm_descr,
                                                   rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                                                   rocsparse_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
                                                   size_t buffer_size_in_bytes, void *buffer, rocsparse_error *p_error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
