/** @file
 *  The product of a sparse matrix and a vector, through descriptors. */
#ifndef ROCSPARSE_INTERNAL_SPMV_H
#define ROCSPARSE_INTERNAL_SPMV_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_spmv Generic SpMV
 *  @ingroup rocsparse_multiply
 *  @details These calls take every format but Blocked ELL. Only CSR and CSC take a symmetric or triangular matrix type,
 *  which means what it does in rocsparse_scsrmv(), and BSR takes no transpose.
 *
 *  | mat | x | y | Compute type |
 *  |---|---|---|---|
 *  | f32, f64, c32 or c64 | the same | the same | the same |
 *  | i8 | i8 | i32 or f32 | as y |
 *  | f16 or bf16 | the same | the same, or f32 | f32 |
 *  | f32 | f64 or c32 | as x | as x |
 *  | f64 or c32 | c64 | c64 | c64 |
 *
 *  An analysis stays in the matrix descriptor and speeds up later products. It follows from the offsets or COO's rows
 *  alone, unless lacuna_spmat_set_fixed_pattern() allows more. The algorithms csr_rowsplit and coo_atomic neither make
 *  nor use one. COO must be sorted by row, unless it has been analysed, is marked as unsorted or has the algorithm
 *  coo_atomic.
 *
 *  A product repeats bit for bit unless it is transposed (for CSC, unless it is not), the matrix is symmetric or
 *  unsorted COO, or the algorithm is coo_atomic.
 *  @{ */

/** y = alpha * op(mat) * x + beta * y. If beta is zero, y is not read.
 *  The stage buffer_size gives the size of temp_buffer, which is zero unless y has 16 bits. The stage preprocess is
 *  optional: it analyses mat and blocks, but during a capture it only discards the earlier analysis. The stage compute
 *  does not block, and can be captured in a graph.
 *  @param[in]     handle        The library context.
 *  @param[in]     trans         The operation op on mat.
 *  @param[in]     alpha         One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] mat           The sparse matrix. Its descriptor keeps the analysis, and its arrays are only read.
 *  @param[in]     x             Dense vector with at least as many elements as op(mat) has columns. Before the compute
 *                               stage it may have size 0.
 *  @param[in]     beta          One value, on the host or the device as the handle's pointer mode says.
 *  @param[in,out] y             Dense vector with at least as many elements as op(mat) has rows. Before the compute
 *                               stage it may have size 0.
 *  @param[in]     compute_type  Type of the arithmetic and of the scalars.
 *  @param[in]     alg           The default, or an algorithm of mat's format.
 *  @param[in]     stage         The stage to run.
 *  @param[out]    buffer_size   Gets the bytes of the buffer, on the host. Only the stage buffer_size writes it, but
 *                               the stage compute refuses a null one together with a null buffer.
 *  @param[out]    temp_buffer   Null, or a device buffer of that size. Without one, the call uses the library's memory.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  alpha, mat, x, beta or y is null; buffer_size is null where it is
 *                                            needed; or mat has entries but lacks an array.
 *  @retval rocsparse_status_invalid_size     x or y is too short; or a symmetric or triangular matrix is not square.
 *  @retval rocsparse_status_invalid_value    trans, compute_type, alg or stage is not an enumerator; the algorithm
 *                                            is of another format; or the analysis finds offsets that fall, or COO
 *                                            rows outside the matrix.
 *  @retval rocsparse_status_not_implemented  The format, matrix type, transpose or types are not supported; or mat
 *                                            is a batch or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                                 rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                                                 const void *beta, const rocsparse_dnvec_descr y,
                                                 rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
                                                 rocsparse_spmv_stage stage, size_t *buffer_size, void *temp_buffer);

/** Makes a descriptor for rocsparse_v2_spmv(), with nothing set. Runs on the host alone.
 *  @param[out] descr  Gets the descriptor.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr *descr);

/** Frees a descriptor of rocsparse_v2_spmv(). Waits for the device if it has extra terms.
 *  @param[in] descr  The descriptor. May be null.
 *  @retval rocsparse_status_success  Always. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr);

/** Sets the algorithm, the operation, the scalar type or the compute type of rocsparse_v2_spmv(), or turns its extra
 *  terms on or off. The scalars are i32, f32, f64, c32 or c64 and are converted to the compute type, but never from
 *  complex to real or from floating point to i32. Runs on the host alone.
 *  @param[in]     handle         The library context.
 *  @param[in,out] descr          The descriptor.
 *  @param[in]     input          Which setting.
 *  @param[in]     in             Its value, on the host, of the type that rocsparse_spmv_input names.
 *  @param[in]     size_in_bytes  The size of that type.
 *  @param[out]    error          Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr or in is null.
 *  @retval rocsparse_status_invalid_size     size_in_bytes is not the input's size.
 *  @retval rocsparse_status_invalid_value    input is not an enumerator; `*in` is not a value of its enumeration;
 *                                            the algorithm, operation or compute type would change after the
 *                                            analysis; or there are no extra terms to turn on or off. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                                           rocsparse_spmv_input input, const void *in,
                                                           size_t size_in_bytes, rocsparse_error *error);

/** Gives rocsparse_v2_spmv() extra terms, in place of any earlier ones, and turns them on. It then computes y = alpha *
 *  op(mat) * x + beta * y + the sum of gamma[k] * z[k]. With alpha -1, beta 0 and one gamma of 1, that is the residual
 *  z - op(mat) * x. A zero gamma drops its term, and a z may be y itself.
 *
 *  The product's own kernel adds the terms for general CSR and analysed COO without a transpose, and for transposed
 *  CSC. Otherwise they take one more pass over y. This call allocates and blocks.
 *  @param[in]     handle      The library context.
 *  @param[in,out] descr       The settings. Their scalar type and compute type are set and equal: i32, f32, f64, c32
 *                             or c64.
 *  @param[in]     num_extras  Number of terms.
 *  @param[in]     gamma_vec   Vector of num_extras factors of the scalar type, whose values are copied now. They are
 *                             on the host or the device as the handle's pointer mode says; a scalar vector says so
 *                             itself.
 *  @param[in]     z_vecs      Host array of num_extras vectors of the compute type and one size, at least the rows
 *                             of op(mat). Only the addresses of their device arrays are kept.
 *  @param[out]    p_error     Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr, gamma_vec, z_vecs or one of its vectors is null.
 *  @retval rocsparse_status_invalid_size     gamma_vec has another size than num_extras; or the vectors differ in
 *                                            size.
 *  @retval rocsparse_status_invalid_value    num_extras is not positive; a type is not set; or a vector has another
 *                                            type.
 *  @retval rocsparse_status_not_implemented  The two types differ, or are none of those five. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_set_extra(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                                           int64_t num_extras, rocsparse_const_dnvec_descr gamma_vec,
                                                           rocsparse_const_dnvec_descr *z_vecs,
                                                           rocsparse_error *p_error);

/** Drops the extra terms, if there are any, and then waits for the device. Graphs that use them stay valid.
 *  @param[in]     handle   The library context.
 *  @param[in,out] descr    The settings.
 *  @param[out]    p_error  Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr is null. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_spmv_clear_extra(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                                             rocsparse_error *p_error);

/** Gives the size of the buffer for a stage of rocsparse_v2_spmv(). It is zero, unless the stage is compute and y has
 *  16 bits. Runs on the host alone.
 *  @param[in]  handle                The library context.
 *  @param[in]  descr                 The settings. The scalar type may be left for later.
 *  @param[in]  mat                   The sparse matrix.
 *  @param[in]  x                     The dense input, or a vector of its type and size 0.
 *  @param[in]  y                     The dense output, or a vector of its type and size 0.
 *  @param[in]  stage                 The stage that the buffer is for.
 *  @param[out] buffer_size_in_bytes  Gets the bytes of the buffer, on the host.
 *  @param[out] error                 Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr, mat, x, y or buffer_size_in_bytes is null; or mat has entries but
 *                                            lacks an array.
 *  @retval rocsparse_status_invalid_size     x or y is too short; or a symmetric or triangular matrix is not square.
 *  @retval rocsparse_status_invalid_value    stage is not an enumerator; an input is not set; or the algorithm is of
 *                                            another format.
 *  @retval rocsparse_status_not_implemented  The format, matrix type, transpose or types are not supported; or mat is a
 *                                            batch or has 16-bit indices. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_v2_spmv_buffer_size(
    rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
    rocsparse_const_dnvec_descr y, rocsparse_v2_spmv_stage stage, size_t *buffer_size_in_bytes, rocsparse_error *error);

/** y = alpha * op(mat) * x + beta * y, as rocsparse_spmv() but with the settings in a descriptor, and with any terms of
 *  rocsparse_spmv_set_extra(). Set its four inputs, run the analysis exactly once, and then compute at will.
 *  The analysis blocks, except during a capture. The compute stage does not block, and can be captured in a graph.
 *  @param[in]     handle                The library context.
 *  @param[in,out] descr                 The settings. It also records that the analysis has been done.
 *  @param[in]     alpha                 One value of the scalar type, on the host or the device as the handle's
 *                                       pointer mode says.
 *  @param[in,out] mat                   The sparse matrix. Its descriptor keeps the analysis, and its arrays are
 *                                       only read.
 *  @param[in]     x                     Dense vector with at least as many elements as op(mat) has columns. Before
 *                                       the compute stage it may have size 0.
 *  @param[in]     beta                  One value of the scalar type, on the host or the device as the handle's
 *                                       pointer mode says.
 *  @param[in,out] y                     Dense vector with at least as many elements as op(mat) has rows. Before the
 *                                       compute stage it may have size 0.
 *  @param[in]     stage                 The stage to run.
 *  @param[in]     buffer_size_in_bytes  Bytes of buffer, at least what rocsparse_v2_spmv_buffer_size() gave.
 *  @param[out]    buffer                Device buffer. Null exactly if its size is 0.
 *  @param[out]    error                 Null, or where a failure leaves a new rocsparse_error.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  descr, alpha, mat, x, beta or y is null; the buffer is null where it is
 *                                            needed; or mat has entries but lacks an array.
 *  @retval rocsparse_status_invalid_size     x, y or an extra term is too short; a symmetric or triangular matrix is
 *                                            not square; or the buffer is too small, or is not null and has size 0.
 *  @retval rocsparse_status_invalid_value    stage is not an enumerator; the algorithm is of another format; the
 *                                            analysis finds offsets that fall, or COO rows outside the matrix; an
 *                                            input is not set; the extra terms have another type than the compute
 *                                            type; or the stages are out of order.
 *  @retval rocsparse_status_not_implemented  The format, matrix type, transpose or types are not supported; mat is a
 *                                            batch or has 16-bit indices; or the scalar type does not convert to the
 *                                            compute type. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_v2_spmv(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                                    const void *alpha, rocsparse_const_spmat_descr mat,
                                                    rocsparse_const_dnvec_descr x, const void *beta,
                                                    rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage,
                                                    size_t buffer_size_in_bytes, void *buffer, rocsparse_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
