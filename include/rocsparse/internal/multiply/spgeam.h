/** @file
 *  The generic sum of two sparse matrices. */
#ifndef ROCSPARSE_INTERNAL_SPGEAM_H
#define ROCSPARSE_INTERNAL_SPGEAM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_spgeam Generic SpGEAM
 *  @ingroup rocsparse_multiply
 *  @details The matrices are general and sorted, and all CSR or all BSR with one block size and direction. They have
 *  one value type: f32, f64, c32 or c64. Their offsets and indices have 32 and 32, 64 and 32, or 64 and 64 bits, the
 *  same in all. The scalars are f32 or f64, or for complex matrices also c32 or c64.
 *  @{ */

/** Makes a descriptor with the default algorithm and no transposes. Its types follow the matrices until they are set.
 *  Runs on the host alone.
 *  @param[out] descr  Gets the descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spgeam_descr(rocsparse_spgeam_descr *descr);

/** Frees a descriptor of rocsparse_spgeam(). Runs on the host alone.
 *  @param[in] descr  The descriptor. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spgeam_descr(rocsparse_spgeam_descr descr);

/** Sets one input of rocsparse_spgeam(). Runs on the host alone.
 *  @param[in]     handle              The library context.
 *  @param[in,out] descr               The descriptor.
 *  @param[in]     input               Which input.
 *  @param[in]     data                An enumerator on the host. For alpha and beta, the scalar's own address, which is
 *                                     kept: each compute stage reads the scalar anew, by the handle's pointer mode.
 *  @param[in]     data_size_in_bytes  The size of the enumerator, or for alpha and beta that of a pointer.
 *  @param[out]    p_error             Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or data is null.
 *  @retval rocsparse_status_invalid_size     data_size_in_bytes is not that size.
 *  @retval rocsparse_status_invalid_value    input is not an enumerator; or `*data` is not a value of its
 *                                            enumeration. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_set_input(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                                             rocsparse_spgeam_input input, const void *data,
                                                             size_t data_size_in_bytes, rocsparse_error *p_error);

/** Reads the number of entries or blocks that the latest analysis found. Runs on the host alone.
 *  @param[in]  handle              The library context.
 *  @param[in]  descr               The descriptor.
 *  @param[in]  output              rocsparse_spgeam_output_nnz.
 *  @param[out] data                Gets an int64_t, on the host in either pointer mode.
 *  @param[in]  data_size_in_bytes  The size of an int64_t.
 *  @param[out] error               Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or data is null.
 *  @retval rocsparse_status_invalid_size     data_size_in_bytes is not that size.
 *  @retval rocsparse_status_invalid_value    output is not an enumerator; or there has been no analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_get_output(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                                              rocsparse_spgeam_output output, void *data,
                                                              size_t data_size_in_bytes, rocsparse_error *error);

/** Gives the size of the buffer for a stage of rocsparse_spgeam(), which is zero. Runs on the host alone.
 *  @param[in]  handle       The library context.
 *  @param[in]  descr        The settings.
 *  @param[in]  mat_A        Sparse matrix.
 *  @param[in]  mat_B        Sparse matrix of A's shape.
 *  @param[in]  mat_C        Null, or the result.
 *  @param[in]  stage        The stage that the buffer is for.
 *  @param[out] buffer_size  Gets the bytes of the buffer, on the host.
 *  @param[out] error        Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, mat_A, mat_B or buffer_size is null.
 *  @retval rocsparse_status_invalid_size             The shapes or block sizes disagree.
 *  @retval rocsparse_status_invalid_value            stage is not an enumerator.
 *  @retval rocsparse_status_not_implemented          The formats, matrix types, block directions or types are not
 *                                                    supported; or there is a transpose or a batch.
 *  @retval rocsparse_status_type_mismatch            The matrices have different index types.
 *  @retval rocsparse_status_requires_sorted_storage  A or B is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_buffer_size(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                                               rocsparse_const_spmat_descr mat_A,
                                                               rocsparse_const_spmat_descr mat_B,
                                                               rocsparse_const_spmat_descr mat_C,
                                                               rocsparse_spgeam_stage stage, size_t *buffer_size,
                                                               rocsparse_error *error);

/** C = alpha * A + beta * B. A scalar of zero drops its term's values, not its entries.
 *  The stages analysis and symbolic_analysis count C's entries, and give mat_C that count and its offsets unless it is
 *  null. The stage compute then writes all of C, and symbolic_compute its offsets and columns. The stage
 *  numeric_compute writes the values of a C that has its pattern, and numeric_analysis has nothing to do.
 *
 *  The two stages that count block. The others do not, and can be captured in a graph. Results repeat bit for bit.
 *  @param[in]     handle       The library context.
 *  @param[in,out] descr        The settings, with alpha and beta if values are computed. It keeps the count.
 *  @param[in]     mat_A        Sparse matrix.
 *  @param[in]     mat_B        Sparse matrix of A's shape.
 *  @param[in,out] mat_C        The result, which may be A or B if the sum has that one's pattern. May be null in an
 *                              analysis.
 *  @param[in]     stage        The stage to run.
 *  @param[in]     buffer_size  Not used.
 *  @param[in]     temp_buffer  Not used, and may be null.
 *  @param[out]    error        Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle           handle is null.
 *  @retval rocsparse_status_invalid_pointer          descr, mat_A or mat_B is null; mat_C is null where it is needed; C
 *                                                    lacks an array; or a needed scalar is not set.
 *  @retval rocsparse_status_invalid_size             The shapes or block sizes disagree; C has too few entries; or its
 *                                                    offsets cannot hold the count.
 *  @retval rocsparse_status_invalid_value            stage is not an enumerator; or C's pattern is asked for before an
 *                                                    analysis.
 *  @retval rocsparse_status_not_implemented          The formats, matrix types, block directions or types are not
 *                                                    supported; or there is a transpose or a batch.
 *  @retval rocsparse_status_type_mismatch            The matrices have different index types.
 *  @retval rocsparse_status_requires_sorted_storage  A or B is marked as unsorted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                                   rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
                                                   rocsparse_spmat_descr mat_C, rocsparse_spgeam_stage stage,
                                                   size_t buffer_size, void *temp_buffer, rocsparse_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
