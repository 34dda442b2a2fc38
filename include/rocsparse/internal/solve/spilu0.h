/** @file
 *  Generic incomplete factorisations: ILU(0), IC(0) and ILDL(0), also of batches. */
#ifndef ROCSPARSE_INTERNAL_SPILU0_H
#define ROCSPARSE_INTERNAL_SPILU0_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_solve_spilu0 Generic incomplete factorisations
 *  @ingroup rocsparse_solve
 *  @details These came after ROCm 7.2. They factorise a square, general matrix of f32, f64, c32 or c64 in place,
 * without fill or pivoting. Make a descriptor, set its policy and compute type, analyse once, and compute each time the
 * values change. A row's entries may be in any order, but must keep it after the analysis.
 *
 *  A batch has one pattern, which is read from its first member. rocsparse_csr_set_strided_batch() gives the count and
 *  the distance between the members' values, in values, for BSR too. Each computation reads both anew. With a distance
 *  of 0 the one matrix is factorised once, and every member gets its report.
 *
 *  | Input                 | `input` points at                                                    | Size            |
 *  |-----------------------|----------------------------------------------------------------------|-----------------|
 *  | alg                   | The enumerator, on the host. There is only the default.              | 4               |
 *  | analysis_policy       | Likewise. With reuse, the analysis is shared through the matrix.     | 4               |
 *  | compute_datatype      | Likewise. It must be the type of the matrix.                         | 4               |
 *  | boost_enable          | An int32_t on the host, 0 at first.                                  | 4               |
 *  | boost_tolerance       | A double, whichever the size is. A pivot no larger is boosted.       | 8 or 4          |
 *  | boost_value           | One value of the matrix's type.                                      | That of a void* |
 *  | singularity_tolerance | A double, 0 at first. A pivot no larger is nearly singular.          | 8               |
 *  | diag, of spildlt0     | A host variable that holds null, or the device address for D's copy. | That of a void* |
 *
 *  The analysis fixes the first three. Of the tolerances and the boost's value the address is kept, and each
 * computation reads them there: on the host or the device, as the pointer mode said when they were set. A boosted pivot
 * becomes the boost's value. Where ROCSPARSE_WITH_ILU0_BOOST_SIGN is defined, it keeps its sign or phase and gets only
 * the value's magnitude.
 *
 *  A pivot that is zero or missing divides nothing, and fails no call. The fill mode does not matter, and a unit
 *  diagonal type only keeps a missing diagonal entry from being reported.
 *  @{ */

/** Makes a descriptor for rocsparse_spilu0(), with no policy, compute type or boost. Runs on the host alone.
 *  @param[in]  handle          The library context.
 *  @param[out] p_spilu0_descr  Gets the descriptor.
 *  @param[out] p_error         Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  p_spilu0_descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_descr_create(rocsparse_handle handle,
                                                                rocsparse_spilu0_descr *p_spilu0_descr,
                                                                rocsparse_error *p_error);

/** Frees a descriptor of rocsparse_spilu0(), and its share in the analysis. Waits for the device if it frees device
 *  memory.
 *  @param[in]  handle        The library context.
 *  @param[in]  spilu0_descr  The descriptor. May be null.
 *  @param[out] p_error       Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle  handle is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_descr_destroy(rocsparse_handle handle,
                                                                 rocsparse_spilu0_descr spilu0_descr,
                                                                 rocsparse_error *p_error);

/** Sets one input of rocsparse_spilu0(); see @ref rocsparse_solve_spilu0. Runs on the host alone.
 *  @param[in]     handle               The library context.
 *  @param[in,out] spilu0_descr         The descriptor.
 *  @param[in]     spilu0_input         Which input.
 *  @param[in]     input                Where it is.
 *  @param[in]     input_size_in_bytes  The size that the table of inputs gives.
 *  @param[out]    p_error              Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  spilu0_descr or input is null.
 *  @retval rocsparse_status_invalid_size     input_size_in_bytes is 0.
 *  @retval rocsparse_status_invalid_value    spilu0_input or `*input` is not a value of its enumeration; the size is
 *                                            wrong; or the analysis has fixed the input. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_set_input(rocsparse_handle handle,
                                                             rocsparse_spilu0_descr spilu0_descr,
                                                             rocsparse_spilu0_input spilu0_input, const void *input,
                                                             size_t input_size_in_bytes, rocsparse_error *p_error);

/** Tells, for each member, of the first row or block row whose pivot the latest stage of rocsparse_spilu0() found
 *  missing, zero or nearly singular. Does not block, not even in host pointer mode, so wait for the stream before
 *  reading.
 *  @param[in]  handle                The library context.
 *  @param[in]  spilu0_descr          The descriptor.
 *  @param[in]  spilu0_output         Which output.
 *  @param[out] output                Gets for each member a rocsparse_singularity, or the position as an int64_t:
 *                                    counted from the index base, or -1. On the host or the device, as the handle's
 *                                    pointer mode says.
 *  @param[in]  output_size_in_bytes  The size of one element of output.
 *  @param[out] p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_success          Whether there is such a pivot or not.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  spilu0_descr or output is null.
 *  @retval rocsparse_status_invalid_size     output_size_in_bytes is 0.
 *  @retval rocsparse_status_invalid_value    spilu0_output is not an enumerator; or the size is wrong. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_get_output(rocsparse_handle handle,
                                                              rocsparse_spilu0_descr spilu0_descr,
                                                              rocsparse_spilu0_output spilu0_output, void *output,
                                                              size_t output_size_in_bytes, rocsparse_error *p_error);

/** Gives the size of the buffer for one stage of rocsparse_spilu0(). Runs on the host alone.
 *  @param[in]  handle                  The library context.
 *  @param[in]  spilu0_descr            The settings.
 *  @param[in]  A                       The matrix or batch.
 *  @param[in]  P                       The same descriptor as A.
 *  @param[in]  spilu0_stage            The stage that the buffer is for.
 *  @param[out] p_buffer_size_in_bytes  Gets the bytes of the buffer, on the host.
 *  @param[out] p_error                 Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          spilu0_descr, A, P or p_buffer_size_in_bytes is null.
 *  @retval rocsparse_status_invalid_size             A is not square, or its members overlap.
 *  @retval rocsparse_status_invalid_value            spilu0_stage is not an enumerator.
 *  @retval rocsparse_status_not_implemented          P is not A; the format, matrix type or value type is not
 *                                                    supported; A has over 2^21 members or 16-bit indices; or the
 *                                                    compute type is another.
 *  @retval rocsparse_status_requires_sorted_storage  A is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0_buffer_size(
    rocsparse_handle handle, rocsparse_spilu0_descr spilu0_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_spmat_descr P, rocsparse_spilu0_stage spilu0_stage, size_t *p_buffer_size_in_bytes,
    rocsparse_error *p_error);

/** Computes ILU(0) of CSR or BSR, as rocsparse_scsrilu0() does: L replaces the entries below the diagonal, with its
 *  ones left out, and U the others. In BSR, or with the boost on, no pivot is reported as nearly singular.
 *  The analysis blocks. Computing does not, can be captured in a graph, and repeats bit for bit. But with more members
 *  than any earlier stage had, it blocks and cannot be captured.
 *  @param[in]     handle                The library context.
 *  @param[in,out] spilu0_descr          The settings. It also keeps the analysis, and records bad pivots.
 *  @param[in]     A                     The matrix or batch.
 *  @param[out]    P                     The same descriptor as A. Its values become the factors.
 *  @param[in]     spilu0_stage          The stage to run.
 *  @param[in]     buffer_size_in_bytes  Bytes of buffer. What they lack of the query's size comes from the library's
 *                                       memory.
 *  @param[out]    buffer                Device buffer. Null exactly if its size is 0.
 *  @param[out]    p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          spilu0_descr, A or P is null; buffer is null but has a size; or
 *                                                    the boost is on without its tolerance and value.
 *  @retval rocsparse_status_invalid_size             A is not square, has other sizes than in the analysis, or has
 *                                                    members that overlap; or there is a buffer of size 0.
 *  @retval rocsparse_status_invalid_value            spilu0_stage is not an enumerator; the policy is not set;
 *                                                    computing comes before the analysis; the descriptor has had its
 *                                                    one analysis; or that finds what rocsparse_scsrilu0_analysis()
 *                                                    refuses.
 *  @retval rocsparse_status_not_implemented          P is not A; the format, matrix type or value type is not
 *                                                    supported; A has over 2^21 members or 16-bit indices; the
 *                                                    compute type is another or not set; or a capture has more
 *                                                    members than ever before.
 *  @retval rocsparse_status_requires_sorted_storage  A is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spilu0(rocsparse_handle handle, rocsparse_spilu0_descr spilu0_descr,
                                                   rocsparse_const_spmat_descr A, rocsparse_spmat_descr P,
                                                   rocsparse_spilu0_stage spilu0_stage, size_t buffer_size_in_bytes,
                                                   void *buffer, rocsparse_error *p_error);

/** Makes a descriptor for rocsparse_spic0(), with no policy, compute type or boost. Runs on the host alone.
 *  @param[in]  handle         The library context.
 *  @param[out] p_spic0_descr  Gets the descriptor.
 *  @param[out] p_error        Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  p_spic0_descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_descr_create(rocsparse_handle handle,
                                                               rocsparse_spic0_descr *p_spic0_descr,
                                                               rocsparse_error *p_error);

/** Frees a descriptor of rocsparse_spic0(), and its share in the analysis. Waits for the device if it frees device
 *  memory.
 *  @param[in]  handle       The library context.
 *  @param[in]  spic0_descr  The descriptor. May be null.
 *  @param[out] p_error      Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle  handle is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_descr_destroy(rocsparse_handle handle,
                                                                rocsparse_spic0_descr spic0_descr,
                                                                rocsparse_error *p_error);

/** Sets one input of rocsparse_spic0(); see @ref rocsparse_solve_spilu0. Runs on the host alone.
 *  @param[in]     handle               The library context.
 *  @param[in,out] spic0_descr          The descriptor.
 *  @param[in]     spic0_input          Which input.
 *  @param[in]     input                Where it is.
 *  @param[in]     input_size_in_bytes  The size that the table of inputs gives.
 *  @param[out]    p_error              Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  spic0_descr or input is null.
 *  @retval rocsparse_status_invalid_size     input_size_in_bytes is 0.
 *  @retval rocsparse_status_invalid_value    spic0_input or `*input` is not a value of its enumeration; the size is
 *                                            wrong; or the analysis has fixed the input. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_set_input(rocsparse_handle handle, rocsparse_spic0_descr spic0_descr,
                                                            rocsparse_spic0_input spic0_input, const void *input,
                                                            size_t input_size_in_bytes, rocsparse_error *p_error);

/** Tells, for each member, of the first row or block row whose pivot the latest stage of rocsparse_spic0() found
 *  missing, zero or nearly singular. Does not block, not even in host pointer mode, so wait for the stream before
 *  reading.
 *  @param[in]  handle                The library context.
 *  @param[in]  spic0_descr           The descriptor.
 *  @param[in]  spic0_output          Which output.
 *  @param[out] output                Gets for each member a rocsparse_singularity, or the position as an int64_t:
 *                                    counted from the index base, or -1. On the host or the device, as the handle's
 *                                    pointer mode says.
 *  @param[in]  output_size_in_bytes  The size of one element of output.
 *  @param[out] p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_success          Whether there is such a pivot or not.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  spic0_descr or output is null.
 *  @retval rocsparse_status_invalid_size     output_size_in_bytes is 0.
 *  @retval rocsparse_status_invalid_value    spic0_output is not an enumerator; or the size is wrong. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_get_output(rocsparse_handle handle, rocsparse_spic0_descr spic0_descr,
                                                             rocsparse_spic0_output spic0_output, void *output,
                                                             size_t output_size_in_bytes, rocsparse_error *p_error);

/** Gives the size of the buffer for one stage of rocsparse_spic0(). Runs on the host alone.
 *  @param[in]  handle                  The library context.
 *  @param[in]  spic0_descr             The settings.
 *  @param[in]  A                       The matrix or batch.
 *  @param[in]  P                       The same descriptor as A.
 *  @param[in]  spic0_stage             The stage that the buffer is for.
 *  @param[out] p_buffer_size_in_bytes  Gets the bytes of the buffer, on the host.
 *  @param[out] p_error                 Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          spic0_descr, A, P or p_buffer_size_in_bytes is null.
 *  @retval rocsparse_status_invalid_size             A is not square, or its members overlap.
 *  @retval rocsparse_status_invalid_value            spic0_stage is not an enumerator.
 *  @retval rocsparse_status_not_implemented          P is not A; the format, matrix type or value type is not
 *                                                    supported; A has over 2^21 members or 16-bit indices; or the
 *                                                    compute type is another.
 *  @retval rocsparse_status_requires_sorted_storage  A is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0_buffer_size(rocsparse_handle handle,
                                                              rocsparse_spic0_descr spic0_descr,
                                                              rocsparse_const_spmat_descr A,
                                                              rocsparse_const_spmat_descr P,
                                                              rocsparse_spic0_stage spic0_stage,
                                                              size_t *p_buffer_size_in_bytes, rocsparse_error *p_error);

/** Computes IC(0) of CSR or BSR, as rocsparse_scsric0() does: L replaces the lower triangle, and the upper one is not
 *  used. The boost acts on the number whose root becomes the diagonal entry. The row is nearly singular if that is
 *  negative, or its root is within the tolerance.
 *  The analysis blocks. Computing does not, can be captured in a graph, and repeats bit for bit. But with more members
 *  than any earlier stage had, it blocks and cannot be captured.
 *  @param[in]     handle                The library context.
 *  @param[in,out] spic0_descr           The settings. It also keeps the analysis, and records bad pivots.
 *  @param[in]     A                     The matrix or batch.
 *  @param[out]    P                     The same descriptor as A. Its values become the factors.
 *  @param[in]     spic0_stage           The stage to run.
 *  @param[in]     buffer_size_in_bytes  Bytes of buffer. What they lack of the query's size comes from the library's
 *                                       memory.
 *  @param[out]    buffer                Device buffer. Null exactly if its size is 0.
 *  @param[out]    p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          spic0_descr, A or P is null; buffer is null but has a size; or
 *                                                    the boost is on without its tolerance and value.
 *  @retval rocsparse_status_invalid_size             A is not square, has other sizes than in the analysis, or has
 *                                                    members that overlap; or there is a buffer of size 0.
 *  @retval rocsparse_status_invalid_value            spic0_stage is not an enumerator; the policy is not set;
 *                                                    computing comes before the analysis; the descriptor has had its
 *                                                    one analysis; or that finds what rocsparse_scsrilu0_analysis()
 *                                                    refuses.
 *  @retval rocsparse_status_not_implemented          P is not A; the format, matrix type or value type is not
 *                                                    supported; A has over 2^21 members or 16-bit indices; the
 *                                                    compute type is another or not set; or a capture has more
 *                                                    members than ever before.
 *  @retval rocsparse_status_requires_sorted_storage  A is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spic0(rocsparse_handle handle, rocsparse_spic0_descr spic0_descr,
                                                  rocsparse_const_spmat_descr A, rocsparse_spmat_descr P,
                                                  rocsparse_spic0_stage spic0_stage, size_t buffer_size_in_bytes,
                                                  void *buffer, rocsparse_error *p_error);

/** Makes a descriptor for rocsparse_spildlt0(), with no policy, compute type or boost. Runs on the host alone.
 *  @param[in]  handle            The library context.
 *  @param[out] p_spildlt0_descr  Gets the descriptor.
 *  @param[out] p_error           Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  p_spildlt0_descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0_descr_create(rocsparse_handle handle,
                                                                  rocsparse_spildlt0_descr *p_spildlt0_descr,
                                                                  rocsparse_error *p_error);

/** Frees a descriptor of rocsparse_spildlt0(), and its share in the analysis. Waits for the device if it frees device
 *  memory.
 *  @param[in]  handle          The library context.
 *  @param[in]  spildlt0_descr  The descriptor. May be null.
 *  @param[out] p_error         Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle  handle is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0_descr_destroy(rocsparse_handle handle,
                                                                   rocsparse_spildlt0_descr spildlt0_descr,
                                                                   rocsparse_error *p_error);

/** Sets one input of rocsparse_spildlt0(); see @ref rocsparse_solve_spilu0. Runs on the host alone.
 *  @param[in]     handle               The library context.
 *  @param[in,out] spildlt0_descr       The descriptor.
 *  @param[in]     spildlt0_input       Which input.
 *  @param[in]     input                Where it is.
 *  @param[in]     input_size_in_bytes  The size that the table of inputs gives.
 *  @param[out]    p_error              Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  spildlt0_descr or input is null.
 *  @retval rocsparse_status_invalid_size     input_size_in_bytes is 0.
 *  @retval rocsparse_status_invalid_value    spildlt0_input or `*input` is not a value of its enumeration; the size
 *                                            is wrong; or the analysis has fixed the input. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0_set_input(rocsparse_handle handle,
                                                               rocsparse_spildlt0_descr spildlt0_descr,
                                                               rocsparse_spildlt0_input spildlt0_input,
                                                               const void *input, size_t input_size_in_bytes,
                                                               rocsparse_error *p_error);

/** Tells, for each member, of the first row whose pivot the latest stage of rocsparse_spildlt0() found missing, zero or
 *  nearly singular. Does not block, not even in host pointer mode, so wait for the stream before reading.
 *  @param[in]  handle                The library context.
 *  @param[in]  spildlt0_descr        The descriptor.
 *  @param[in]  spildlt0_output       Which output.
 *  @param[out] output                Gets for each member a rocsparse_singularity, or the position as an int64_t:
 *                                    counted from the index base, or -1. On the host or the device, as the handle's
 *                                    pointer mode says.
 *  @param[in]  output_size_in_bytes  The size of one element of output.
 *  @param[out] p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_success          Whether there is such a pivot or not.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  spildlt0_descr or output is null.
 *  @retval rocsparse_status_invalid_size     output_size_in_bytes is 0.
 *  @retval rocsparse_status_invalid_value    spildlt0_output is not an enumerator; or the size is wrong. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0_get_output(rocsparse_handle handle,
                                                                rocsparse_spildlt0_descr spildlt0_descr,
                                                                rocsparse_spildlt0_output spildlt0_output, void *output,
                                                                size_t output_size_in_bytes, rocsparse_error *p_error);

/** Gives the size of the buffer for one stage of rocsparse_spildlt0(). Runs on the host alone.
 *  @param[in]  handle                  The library context.
 *  @param[in]  spildlt0_descr          The settings.
 *  @param[in]  A                       The matrix or batch.
 *  @param[in]  P                       The same descriptor as A.
 *  @param[in]  spildlt0_stage          The stage that the buffer is for.
 *  @param[out] p_buffer_size_in_bytes  Gets the bytes of the buffer, on the host.
 *  @param[out] p_error                 Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          spildlt0_descr, A, P or p_buffer_size_in_bytes is null.
 *  @retval rocsparse_status_invalid_size             A is not square, or its members overlap.
 *  @retval rocsparse_status_invalid_value            spildlt0_stage is not an enumerator.
 *  @retval rocsparse_status_not_implemented          P is not A; the format, matrix type or value type is not
 *                                                    supported; A has over 2^21 members or 16-bit indices; or the
 *                                                    compute type is another.
 *  @retval rocsparse_status_requires_sorted_storage  A is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0_buffer_size(
    rocsparse_handle handle, rocsparse_spildlt0_descr spildlt0_descr, rocsparse_const_spmat_descr A,
    rocsparse_const_spmat_descr P, rocsparse_spildlt0_stage spildlt0_stage, size_t *p_buffer_size_in_bytes,
    rocsparse_error *p_error);

/** Computes ILDL(0) of CSR, for a Hermitian matrix that may be indefinite: A is about L * D * L^H. L replaces the
 *  entries below the diagonal, with its ones left out, and the real D the diagonal. The upper triangle is not used. A
 *  pivot is tested for being nearly singular before the boost, and for being zero after it. The input diag gets a copy
 *  of D: the rows' real numbers, member after member.
 *  The analysis blocks. Computing does not, can be captured in a graph, and repeats bit for bit. But with more members
 *  than any earlier stage had, it blocks and cannot be captured.
 *  @param[in]     handle                The library context.
 *  @param[in,out] spildlt0_descr        The settings. It also keeps the analysis, and records bad pivots.
 *  @param[in]     A                     The matrix or batch.
 *  @param[out]    P                     The same descriptor as A. Its values become the factors.
 *  @param[in]     spildlt0_stage        The stage to run.
 *  @param[in]     buffer_size_in_bytes  Bytes of buffer. What they lack of the query's size comes from the library's
 *                                       memory.
 *  @param[out]    buffer                Device buffer. Null exactly if its size is 0.
 *  @param[out]    p_error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          spildlt0_descr, A or P is null; buffer is null but has a size;
 *                                                    or the boost is on without its tolerance and value.
 *  @retval rocsparse_status_invalid_size             A is not square, has other sizes than in the analysis, or has
 *                                                    members that overlap; or there is a buffer of size 0.
 *  @retval rocsparse_status_invalid_value            spildlt0_stage is not an enumerator; the policy is not set;
 *                                                    computing comes before the analysis; the descriptor has had its
 *                                                    one analysis; or that finds what rocsparse_scsrilu0_analysis()
 *                                                    refuses.
 *  @retval rocsparse_status_not_implemented          P is not A; the format, matrix type or value type is not
 *                                                    supported; A has over 2^21 members or 16-bit indices; the
 *                                                    compute type is another or not set; or a capture has more
 *                                                    members than ever before.
 *  @retval rocsparse_status_requires_sorted_storage  A is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spildlt0(rocsparse_handle handle, rocsparse_spildlt0_descr spildlt0_descr,
                                                     rocsparse_const_spmat_descr A, rocsparse_spmat_descr P,
                                                     rocsparse_spildlt0_stage spildlt0_stage,
                                                     size_t buffer_size_in_bytes, void *buffer,
                                                     rocsparse_error *p_error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
