/** @file
 *  The product of a sparse matrix and a vector, through descriptors. */
#ifndef ROCSPARSE_INTERNAL_SPMV_H
#define ROCSPARSE_INTERNAL_SPMV_H

#include "../rocsparse-export.h"
#include "../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** y = alpha * op(mat) * x + beta * y, for a CSR matrix. See rocsparse_scsrmv() for matrix types and repeatability.
 *
 *  The stage buffer_size writes the size of temp_buffer, which may be zero. The stage preprocess is optional: it
 * blocks, and leaves an analysis of the pattern in mat that speeds up every later product. The stage compute does not
 * block and can be captured in a graph. The stage auto asks for the size if temp_buffer is null, and computes if not.
 *  Every CSR algorithm gives the same kernels, but csr_rowsplit neither makes nor uses an analysis.
 *
 *  | mat | x | y, alpha, beta and compute_type |
 *  |---|---|---|
 *  | f32, f64, c32 or c64 | the same | the same |
 *  | i8 | i8 | i32 or f32 |
 *  | f16 or bf16 | the same | f32 |
 *  | f32 | f64 or c32 | as x |
 *  | f64 or c32 | c64 | c64 |
 *
 *  @return invalid_handle; invalid_pointer; invalid_value, also for an algorithm of another format; invalid_size if
 *  x or y is too short; not_implemented for other types or formats; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                                 rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                                                 const void *beta, const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
                                                 rocsparse_spmv_stage stage, size_t *buffer_size, void *temp_buffer);

#ifdef __cplusplus
}
#endif

#endif
