/** @file
 *  The generic sum of two sparse matrices. */
#ifndef ROCSPARSE_INTERNAL_SPGEAM_H
#define ROCSPARSE_INTERNAL_SPGEAM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes a descriptor with the default algorithm and no transposes. Its types follow the matrices until they are set.
 *  @return invalid_pointer; memory_error; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spgeam_descr(rocsparse_spgeam_descr *descr);

/** Frees a descriptor. Null is accepted. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spgeam_descr(rocsparse_spgeam_descr descr);

/** Sets one input. For an enumerator, `data` points to it. For alpha and beta, `data` is the scalar's own address and
 * the size is that of a pointer: each compute stage reads the scalar anew, by the handle's pointer mode.
 *  @return invalid_handle; invalid_pointer; invalid_value (input, or the enumerator); invalid_size; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_set_input(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                                             rocsparse_spgeam_input input, const void *data,
                                                             size_t data_size_in_bytes, rocsparse_error *p_error);

/** Reads the count of entries that the latest analysis found, into an int64_t on the host.
 *  @return invalid_handle; invalid_pointer; invalid_value (output, or no analysis yet); invalid_size; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_get_output(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                                              rocsparse_spgeam_output output, void *data,
                                                              size_t data_size_in_bytes, rocsparse_error *error);

/** Reports the buffer that a stage needs, which is none.
 *  @return As rocsparse_spgeam. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam_buffer_size(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                                               rocsparse_const_spmat_descr mat_A,
                                                               rocsparse_const_spmat_descr mat_B,
                                                               rocsparse_const_spmat_descr mat_C,
                                                               rocsparse_spgeam_stage stage, size_t *buffer_size,
                                                               rocsparse_error *error);

/** C = alpha * A + beta * B for sorted CSR or BSR matrices with one value type and the same index types.
 *  Stages analysis and symbolic_analysis wait for the count of C's entries. mat_C may be null there; if it is not, it
 * gets the count and its offsets. Stage compute then writes all of C, and symbolic_compute its offsets and columns.
 * Stage numeric_compute writes the values of a C that has its pattern, and numeric_analysis has nothing to do. A scalar
 * of zero drops its term's values. C may be A or B if the sum has that one's pattern. Results repeat bit for bit.
 *  @return invalid_handle; invalid_pointer, also for scalars that are not set; invalid_value (stage, or no analysis
 * yet); not_implemented (transpose, format, matrix type, value types); type_mismatch (index types);
 * requires_sorted_storage; invalid_size (shapes, a C with too few entries, or a count that the offsets cannot hold);
 * else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spgeam(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                                   rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
                                                   rocsparse_spmat_descr mat_C, rocsparse_spgeam_stage stage,
                                                   size_t buffer_size, void *temp_buffer, rocsparse_error *error);

#ifdef __cplusplus
}
#endif

#endif
