/** @file
 *  The generic conversion between sparse formats, and the extraction of a triangle. */
#ifndef ROCSPARSE_INTERNAL_SPARSE_TO_SPARSE_H
#define ROCSPARSE_INTERNAL_SPARSE_TO_SPARSE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_generic Any format to any, and triangles
 *  @ingroup rocsparse_convert
 *  @details No call here takes a batch or 16-bit indices. Blocked ELL must have whole blocks.
 *  @{ */

/** Makes the descriptor of a conversion between the formats of two matrices. Runs on the host alone.
 *  @param[out] descr   Gets the descriptor.
 *  @param[in]  source  A matrix of the format to convert from.
 *  @param[in]  target  A matrix of the format to convert to.
 *  @param[in]  alg     The algorithm.
 *  @retval rocsparse_status_invalid_pointer  descr, source or target is null.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr *descr,
                                                                          rocsparse_const_spmat_descr source,
                                                                          rocsparse_spmat_descr target,
                                                                          rocsparse_sparse_to_sparse_alg alg);

/** Has no effect, since a conversion may always use an intermediate matrix. Runs on the host alone.
 *  @param[in] descr  The descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr);

/** @name destroy_sparse_to_sparse_descr, destroy_extract_descr
 *  @{ */
/** Frees the descriptor. Runs on the host alone.
 *  @param[in] descr  The descriptor. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_extract_descr(rocsparse_extract_descr descr);
/** @} */

/** Gives the size of the buffer for a stage of rocsparse_sparse_to_sparse(), which may be zero. Runs on the host alone.
 *  @param[in]  handle                The library context.
 *  @param[in]  descr                 The descriptor for these two formats.
 *  @param[in]  source                The sparse matrix to read.
 *  @param[in]  target                The result.
 *  @param[in]  stage                 The stage that the buffer is for.
 *  @param[out] buffer_size_in_bytes  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr, source, target or buffer_size_in_bytes is null.
 *  @retval rocsparse_status_invalid_size     The target's rows or columns do not suit; or a matrix's indices are too
 *                                            narrow for it, or its blocks not whole.
 *  @retval rocsparse_status_invalid_value    stage is not an enumerator; or a matrix has another format than descr was
 *                                            made for.
 *  @retval rocsparse_status_not_implemented  The value types do not convert; or a matrix is a batch or has 16-bit
 *                                            indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse_buffer_size(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_sparse_to_sparse_stage stage, size_t *buffer_size_in_bytes);

/** Converts any format to any other. The analysis stage sets the target's number of entries, blocks or slots, or its
 *  width. The caller gives the target arrays of that size, and the compute stage writes them all.
 *  Bases and index widths may differ, and so may the value types f32, f64, c32 and c64, except from complex to real. An
 *  unsorted source is sorted unless the target is marked unsorted too. Duplicates stay apart, except in blocks, where
 *  they are added.
 *
 *  Between CSR and CSC of one value type it can be captured in a graph; otherwise it may block and allocate. Repeats
 *  bit for bit.
 *  @param[in]     handle                The library context.
 *  @param[in]     descr                 The descriptor for these two formats.
 *  @param[in]     source                The sparse matrix to read.
 *  @param[in,out] target                The result. It has the source's rows and columns, rounded up to whole blocks.
 *  @param[in]     stage                 The stage to run.
 *  @param[in]     buffer_size_in_bytes  Bytes of buffer, at least what the query gave for the stage.
 *  @param[out]    buffer                Device buffer. May be null if the query gave 0.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr, source or target is null; the buffer is null where it is needed; or
 *                                            a matrix has entries but lacks an array.
 *  @retval rocsparse_status_invalid_size     The target's rows or columns do not suit; a matrix's indices are too
 *                                            narrow for it, or its blocks not whole; the target's count or width is too
 *                                            small; or the buffer is too small.
 *  @retval rocsparse_status_invalid_value    stage is not an enumerator; or a matrix has another format than descr was
 *                                            made for.
 *  @retval rocsparse_status_not_implemented  The value types do not convert; or a matrix is a batch or has 16-bit
 *                                            indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_sparse_to_sparse_stage stage, size_t buffer_size_in_bytes, void *buffer);

/** Makes the descriptor of an extraction. Runs on the host alone.
 *  @param[out] descr   Gets the descriptor.
 *  @param[in]  source  The sparse matrix to read.
 *  @param[in]  target  The result.
 *  @param[in]  alg     The algorithm.
 *  @retval rocsparse_status_invalid_pointer  descr, source or target is null.
 *  @retval rocsparse_status_invalid_value    alg is not an enumerator.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_extract_descr(rocsparse_extract_descr *descr,
                                                                 rocsparse_const_spmat_descr source,
                                                                 rocsparse_spmat_descr target,
                                                                 rocsparse_extract_alg alg);

/** Gives the size of the buffer for a stage of rocsparse_extract(). Runs on the host alone.
 *  @param[in]  handle                The library context.
 *  @param[in]  descr                 The descriptor.
 *  @param[in]  source                CSR or CSC matrix.
 *  @param[in]  target                The result, with the source's format, size, value type and storage mode.
 *  @param[in]  stage                 The stage that the buffer is for.
 *  @param[out] buffer_size_in_bytes  Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr, source, target or buffer_size_in_bytes is null.
 *  @retval rocsparse_status_invalid_size     The sizes differ; or indices or offsets are too narrow for the source.
 *  @retval rocsparse_status_invalid_value    stage is not an enumerator; or the storage modes differ.
 *  @retval rocsparse_status_not_implemented  The format is not one of these; the formats or value types differ; or a
 *                                            matrix is a batch or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract_buffer_size(rocsparse_handle handle, rocsparse_extract_descr descr,
                                                                rocsparse_const_spmat_descr source,
                                                                rocsparse_spmat_descr target,
                                                                rocsparse_extract_stage stage,
                                                                size_t *buffer_size_in_bytes);

/** Copies the triangle of a matrix that the target's fill mode names, without the diagonal if the target's diagonal
 *  type is unit. The analysis stage writes the target's offsets, and the compute stage its indices and values too. That
 *  stage sets the target's number of entries if rocsparse_extract_nnz() has given it to the host; otherwise use
 *  rocsparse_spmat_set_nnz().
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]     handle                The library context.
 *  @param[in,out] descr                 The descriptor, which remembers the target's offsets.
 *  @param[in]     source                CSR or CSC matrix.
 *  @param[in,out] target                The result, with the source's format, size, value type and storage mode.
 *  @param[in]     stage                 The stage to run.
 *  @param[in]     buffer_size_in_bytes  Bytes of buffer, at least what the query gave.
 *  @param[out]    buffer                Device buffer.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr, source or target is null; the buffer is null where it is needed; or
 *                                            a matrix lacks an array that the stage needs.
 *  @retval rocsparse_status_invalid_size     The sizes differ; indices or offsets are too narrow for the source; or the
 *                                            buffer is too small.
 *  @retval rocsparse_status_invalid_value    stage is not an enumerator; or the storage modes differ.
 *  @retval rocsparse_status_not_implemented  The format is not one of these; the formats or value types differ; or a
 *                                            matrix is a batch or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract(rocsparse_handle handle, rocsparse_extract_descr descr,
                                                    rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                                                    rocsparse_extract_stage stage, size_t buffer_size_in_bytes,
                                                    void *buffer);

/** Gives the number of entries of the triangle, from the target's offsets.
 *  Can be captured in a graph. In host pointer mode it blocks, except during a capture.
 *  @param[in]     handle  The library context.
 *  @param[in,out] descr   A descriptor that has been through the analysis stage.
 *  @param[out]    nnz     Gets the number, on the host or the device as the handle's pointer mode says.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or nnz is null.
 *  @retval rocsparse_status_invalid_value    There has been no analysis. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract_nnz(rocsparse_handle handle, rocsparse_extract_descr descr,
                                                        int64_t *nnz);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
