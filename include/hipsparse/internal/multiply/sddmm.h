/** @file
 *  The product of two dense matrices, sampled at the entries of a sparse one. */
#ifndef HIPSPARSE_INTERNAL_SDDMM_H
#define HIPSPARSE_INTERNAL_SDDMM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_multiply
 *  @{ */

/** Gives the size of the buffer for hipsparseSDDMM(), which is never zero. It serves later calls on C with any A and
 *  B. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  opA                 The operation on A, but not the conjugate transpose.
 *  @param[in]  opB                 The operation on B, likewise.
 *  @param[in]  alpha               One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  A                   A dense matrix in either order. op(A) has at least the rows of C.
 *  @param[in]  B                   A dense matrix in either order. op(B) has at least as many rows as op(A) has
 *                                  columns, and at least the columns of C.
 *  @param[in]  beta                One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  C                   The sparse matrix: CSR, CSC, COO or COO AoS.
 *  @param[in]  computeType         The type of the scalars, as the table at hipsparseSDDMM() has it.
 *  @param[in]  alg                 The only algorithm.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; A or
 *                                          B is too small, or is a batch of another count than C; the matrices of a
 *                                          batch C overlap.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  An operation is the conjugate transpose; C is Blocked ELL or has 16-bit
 *                                          indices; the types are not a row of the table at hipsparseSDDMM(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSDDMM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                             hipsparseOperation_t opB, const void *alpha,
                                                             hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                                             const void *beta, hipsparseSpMatDescr_t C,
                                                             hipDataType computeType, hipsparseSDDMMAlg_t alg,
                                                             size_t *pBufferSizeInBytes);

/** Checks the arguments as hipsparseSDDMM() does. There is nothing to analyse, so this call may be left out. Does
 *  not block, and can be captured.
 *  @param[in] handle       The handle.
 *  @param[in] opA          The operation on A, but not the conjugate transpose.
 *  @param[in] opB          The operation on B, likewise.
 *  @param[in] alpha        One value of computeType, on the host or the device by pointer mode.
 *  @param[in] A            A dense matrix in either order. op(A) has at least the rows of C.
 *  @param[in] B            A dense matrix in either order. op(B) has at least as many rows as op(A) has columns, and
 *                          at least the columns of C.
 *  @param[in] beta         One value of computeType, on the host or the device by pointer mode.
 *  @param[in] C            The sparse matrix: CSR, CSC, COO or COO AoS.
 *  @param[in] computeType  The type of the scalars, as the table at hipsparseSDDMM() has it.
 *  @param[in] alg          The only algorithm.
 *  @param[in] tempBuffer   Not used. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; A or
 *                                          B is too small, or is a batch of another count than C; the matrices of a
 *                                          batch C overlap.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  An operation is the conjugate transpose; C is Blocked ELL or has 16-bit
 *                                          indices; the types are not a row of the table at hipsparseSDDMM(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSDDMM_preprocess(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                             hipsparseOperation_t opB, const void *alpha,
                                                             hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                                             const void *beta, hipsparseSpMatDescr_t C,
                                                             hipDataType computeType, hipsparseSDDMMAlg_t alg,
                                                             void *tempBuffer);

/** C(i, j) = alpha * (op(A) * op(B))(i, j) + beta * C(i, j), at each stored entry of C. A zero alpha or beta drops
 *  its term. Where C is a batch, A and B are each one matrix or a batch of that count. Sums of 16-bit inputs are
 *  always formed in float. Does not block, can be captured, and repeats bit for bit.
 *
 *  | A and B | C | computeType |
 *  |---|---|---|
 *  | A standard type, or HIP_R_16F | The same | The same |
 *  | HIP_R_16F or HIP_R_16BF | The same, or HIP_R_32F | HIP_R_32F |
 *
 *  @param[in]     handle       The handle.
 *  @param[in]     opA          The operation on A, but not the conjugate transpose.
 *  @param[in]     opB          The operation on B, likewise.
 *  @param[in]     alpha        One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     A            A dense matrix in either order. op(A) has at least the rows of C.
 *  @param[in]     B            A dense matrix in either order. op(B) has at least as many rows as op(A) has columns,
 *                              and at least the columns of C.
 *  @param[in]     beta         One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] C            The sparse matrix: CSR, CSC, COO or COO AoS. Only its values are written.
 *  @param[in]     computeType  The type of the scalars.
 *  @param[in]     alg          The only algorithm.
 *  @param[out]    tempBuffer   Device buffer of the size that hipsparseSDDMM_bufferSize() gave. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; A or
 *                                          B is too small, or is a batch of another count than C; the matrices of a
 *                                          batch C overlap.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  An operation is the conjugate transpose; C is Blocked ELL or has 16-bit
 *                                          indices; the types are not a row of the table. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                  hipsparseOperation_t opB, const void *alpha,
                                                  hipsparseConstDnMatDescr_t A, hipsparseConstDnMatDescr_t B,
                                                  const void *beta, hipsparseSpMatDescr_t C, hipDataType computeType,
                                                  hipsparseSDDMMAlg_t alg, void *tempBuffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
