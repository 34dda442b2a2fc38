/** @file
 *  The generic conversion between sparse formats, and the extraction of a triangle. */
#ifndef ROCSPARSE_INTERNAL_SPARSE_TO_SPARSE_H
#define ROCSPARSE_INTERNAL_SPARSE_TO_SPARSE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes the descriptor of a conversion between the formats of these two matrices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr *descr,
                                                                          rocsparse_const_spmat_descr source,
                                                                          rocsparse_spmat_descr target,
                                                                          rocsparse_sparse_to_sparse_alg alg);

/** Has no effect: a conversion may always use an intermediate matrix. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr);

/**@{*/
/** Frees the descriptor, unless it is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_extract_descr(rocsparse_extract_descr descr);
/**@}*/

/** Gives the bytes of the stage's buffer. If they are 0 the buffer may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse_buffer_size(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_sparse_to_sparse_stage stage, size_t *buffer_size_in_bytes);

/** Converts any format to any other. The analysis stage sets the target's number of entries, blocks or slots, or its
 *  width. The caller gives the target arrays of that size, and the compute stage writes them all.
 *  The target has the source's rows and columns, rounded up to whole blocks. Bases and index widths may differ, and so
 *  may floating-point value types, except from complex to real. An unsorted source is sorted unless the target is
 * marked unsorted too. Between CSR and CSC of one value type it can be captured; otherwise it may block and allocate.
 *  @return invalid_size if the target's sizes or widths, or the buffer's size, do not suit. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sparse_to_sparse(
    rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr, rocsparse_const_spmat_descr source,
    rocsparse_spmat_descr target, rocsparse_sparse_to_sparse_stage stage, size_t buffer_size_in_bytes, void *buffer);

/** Makes the descriptor of an extraction. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_extract_descr(rocsparse_extract_descr *descr,
                                                                 rocsparse_const_spmat_descr source,
                                                                 rocsparse_spmat_descr target,
                                                                 rocsparse_extract_alg alg);

/** Gives the bytes of the stage's buffer. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract_buffer_size(rocsparse_handle handle, rocsparse_extract_descr descr,
                                                                rocsparse_const_spmat_descr source,
                                                                rocsparse_spmat_descr target,
                                                                rocsparse_extract_stage stage,
                                                                size_t *buffer_size_in_bytes);

/** Copies the triangle of a CSR or CSC matrix that the target's fill mode names, without the diagonal if the target's
 *  diagonal type is unit. The two have one format, size, value type and storage mode. The analysis stage writes the
 *  target's offsets, and the compute stage its indices and values too. It sets the target's number of entries if
 *  rocsparse_extract_nnz has given that to the host. Does not block, and can be captured. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract(rocsparse_handle handle, rocsparse_extract_descr descr,
                                                    rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                                                    rocsparse_extract_stage stage, size_t buffer_size_in_bytes,
                                                    void *buffer);

/** After the analysis stage, gives the number of entries from the target's offsets. In host pointer mode it blocks,
 *  except during a capture. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_extract_nnz(rocsparse_handle handle, rocsparse_extract_descr descr,
                                                        int64_t *nnz);

#ifdef __cplusplus
}
#endif

#endif
