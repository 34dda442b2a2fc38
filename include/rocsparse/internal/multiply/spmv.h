/** @file
 *  The product of a sparse matrix and a vector, through descriptors. */
#ifndef ROCSPARSE_INTERNAL_SPMV_H
#define ROCSPARSE_INTERNAL_SPMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha * op(mat) * x + beta * y, for every format but Blocked ELL. If beta is zero, y is not read.
 *  Only CSR and CSC take a matrix type other than general (see rocsparse_scsrmv()), and BSR takes no transpose.
 *
 *  The stage buffer_size writes the size of temp_buffer, which may be zero. The stage preprocess is optional: it
 *  blocks, and leaves an analysis in mat that speeds up later products. That follows from the offsets or COO's rows
 *  alone, unless lacuna_spmat_set_fixed_pattern() allows more. The stage compute does not block, can be captured in a
 *  graph, and takes a null buffer too. The other stages also take an x or y of size 0.
 *
 *  The algorithms csr_rowsplit and coo_atomic neither make nor use an analysis. COO must be sorted by row, unless it
 *  has been preprocessed, is marked as unsorted or has the algorithm coo_atomic. That algorithm and unsorted COO need
 *  not repeat bit for bit.
 *
 *  | mat | x | y | alpha, beta and compute_type |
 *  |---|---|---|---|
 *  | f32, f64, c32 or c64 | the same | the same | the same |
 *  | i8 | i8 | i32 or f32 | as y |
 *  | f16 or bf16 | the same | the same, or f32 | f32 |
 *  | f32 | f64 or c32 | as x | as x |
 *  | f64 or c32 | c64 | c64 | c64 |
 *
 *  @return invalid_handle; invalid_pointer; invalid_value, also for an algorithm of another format; invalid_size if
 *  x or y is too short; not_implemented for other types or formats; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                                 rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                                                 const void *beta, const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
                                                 rocsparse_spmv_stage stage, size_t *buffer_size, void *temp_buffer);

/** Makes a descriptor for rocsparse_v2_spmv(), with nothing set. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr *descr);

/** Frees the descriptor, which may be null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr);

/** Sets the algorithm, the operation, the type of alpha and beta, or the compute type, from the enumerator at `in`.
 *  nnz_use_starting_block_ids takes a bool and changes nothing.
 *  @param error  Null, or where a failure leaves an object for rocsparse_error_get_message().
 *  @return invalid_handle; invalid_pointer; invalid_size if size_in_bytes is not the input's size; invalid_value for an
 *  unknown enumerator, or for a change after the analysis of anything but the scalar type; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                                           rocsparse_spmv_input input, const void *in,
                                                           size_t size_in_bytes, rocsparse_error *error);

/** Gives the size of the buffer that a stage of rocsparse_v2_spmv() needs, which may be zero. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_v2_spmv_buffer_size(
    rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
    rocsparse_const_dnvec_descr y, rocsparse_v2_spmv_stage stage, size_t *buffer_size_in_bytes, rocsparse_error *error);

/** The product of rocsparse_spmv(). Set the descriptor's four inputs, run the analysis once, and then compute at will.
 *  The scalars are i32, f32, f64, c32 or c64 and are converted to the compute type, but never from complex to real or
 *  from floating point to i32.
 *  @return As rocsparse_spmv(); invalid_value if an input is not set or the stages are out of order; invalid_size if
 *  the buffer is too small, or is not null and has size zero. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_v2_spmv(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                                    const void *alpha, rocsparse_const_spmat_descr mat,
                                                    rocsparse_const_dnvec_descr x, const void *beta,
                                                    rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage,
                                                    size_t buffer_size_in_bytes, void *buffer, rocsparse_error *error);

#ifdef __cplusplus
}
#endif

#endif
