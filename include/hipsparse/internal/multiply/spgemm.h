/** @file
 *  C = alpha * A * B + beta * C, for CSR matrices.
 *
 *  For one product, call hipsparseSpGEMM_workEstimation() and hipsparseSpGEMM_compute(), give C its arrays, and call
 *  hipsparseSpGEMM_copy(). For many with one pattern, call hipsparseSpGEMMreuse_workEstimation() and
 *  hipsparseSpGEMMreuse_nnz(), give C its arrays, call hipsparseSpGEMMreuse_copy(), and then
 *  hipsparseSpGEMMreuse_compute() each time that the values have changed.
 *
 *  - A step with buffers is called twice. With null buffers it gives their sizes, which are never zero.
 *  - Unless beta is zero, C must already hold values in the pattern of the product.
 *  - The matrices have one standard value type, and any mix of bases. Their offsets and indices have 32 and 32, 64
 *    and 32, or 64 and 64 bits, the same in all three.
 *  - A and B may also be HIP_R_16F or HIP_R_16BF, with C the same or HIP_R_32F. Then computeType is HIP_R_32F.
 *  - A and B may be unsorted, and repeated columns are added. C is sorted, and keeps entries that cancel.
 *  - The algorithms are alike, except that HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC repeats bit for bit. In
 *    deterministic mode they all do. */
#ifndef HIPSPARSE_INTERNAL_SPGEMM_H
#define HIPSPARSE_INTERNAL_SPGEMM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_multiply
 *  @{ */

/** Makes the object that remembers the buffers between the steps of a product. Does not block.
 *  @param[out] descr  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descr is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *descr);

/** Frees an object that hipsparseSpGEMM_createDescr() made. Waits for the device if it holds device memory.
 *  @param[in] descr  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr);

/** The first step of C = alpha * A * B + beta * C. It only checks its arguments. Does not block, and can be
 *  captured.
 *  @param[in]  handle           The handle.
 *  @param[in]  opA              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  opB              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  alpha            One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA             The CSR matrix A, of m by k.
 *  @param[in]  matB             The CSR matrix B, of k by n.
 *  @param[in]  beta             One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matC             The CSR matrix C, of m by n. Its arrays may be null.
 *  @param[in]  computeType      The value type of all three matrices.
 *  @param[in]  alg              The algorithm.
 *  @param[in]  spgemmDescr      The state of this product.
 *  @param[out] bufferSize1      On the host: the bytes of buffer 1. Only the size query writes it.
 *  @param[in]  externalBuffer1  Null, to ask for the size. Otherwise a device buffer, which is never used.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; opA, opB, computeType or alg is unknown; the
 *                                           shapes disagree.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   An operation is a transpose; a matrix is not CSR, is a batch or has
 *                                           unsupported types; the types do not go together.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_workEstimation(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta, hipsparseSpMatDescr_t matC,
    hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize1,
    void *externalBuffer1);

/** The first step of a series of products with one pattern. It only checks its arguments. Does not block, and can be
 *  captured.
 *  @param[in]  handle           The handle.
 *  @param[in]  opA              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  opB              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  matA             The CSR matrix A, of m by k.
 *  @param[in]  matB             The CSR matrix B, of k by n.
 *  @param[in]  matC             The CSR matrix C, of m by n. Its arrays may be null.
 *  @param[in]  alg              The algorithm.
 *  @param[in]  spgemmDescr      The state of this product.
 *  @param[out] bufferSize1      On the host: the bytes of buffer 1. Only the size query writes it.
 *  @param[in]  externalBuffer1  Null, to ask for the size. Otherwise a device buffer, which is never used.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; opA, opB or alg is unknown; the shapes
 *                                           disagree.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   An operation is a transpose; a matrix is not CSR, is a batch or has
 *                                           unsupported types; the types do not go together.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
    hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize1, void *externalBuffer1);

/** Computes A * B into the buffer and sets C's count of entries, without touching C's arrays. Read the count with
 *  hipsparseSpMatGetSize(), and give C its arrays with hipsparseCsrSetPointers().
 *
 *  The size query counts the product's entries, so it blocks and cannot be captured. The computation that follows
 *  may block too, but can be captured. If its buffer is too small, the descriptor allocates one in its place.
 *
 *  @param[in]     handle           The handle.
 *  @param[in]     opA              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     opB              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     alpha            One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matA             The CSR matrix A, of m by k.
 *  @param[in]     matB             The CSR matrix B, of k by n.
 *  @param[in]     beta             One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] matC             The CSR matrix C, of m by n. Its arrays may be null.
 *  @param[in]     computeType      The value type of all three matrices.
 *  @param[in]     alg              The algorithm.
 *  @param[in,out] spgemmDescr      The state of this product.
 *  @param[in,out] bufferSize2      On the host: the bytes of the buffer. The size query writes it, and the
 *                                  computation reads it.
 *  @param[out]    externalBuffer2  Null, to ask for the size. Otherwise a device buffer, which must stay untouched
 *                                  until hipsparseSpGEMM_copy().
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; opA, opB, computeType or alg is unknown; the
 *                                           shapes disagree; the count does not fit C's offsets.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   An operation is a transpose; a matrix is not CSR, is a batch or has
 *                                           unsupported types; the types do not go together; the call must count or
 *                                           allocate, and the stream is being captured.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                           hipsparseOperation_t opB, const void *alpha,
                                                           hipsparseConstSpMatDescr_t matA,
                                                           hipsparseConstSpMatDescr_t matB, const void *beta,
                                                           hipsparseSpMatDescr_t matC, hipDataType computeType,
                                                           hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr,
                                                           size_t *bufferSize2, void *externalBuffer2);

/** Writes the offsets, columns and values of C = alpha * A * B + beta * C, from the product that
 *  hipsparseSpGEMM_compute() left in its buffer. Unless beta is zero, C must already hold values in the product's
 *  pattern. It reads no array of A or B, so they may have changed, and C may have their arrays. Does not block, and
 *  can be captured.
 *  @param[in]     handle       The handle.
 *  @param[in]     opA          Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     opB          Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     alpha        One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matA         The CSR matrix A, of m by k.
 *  @param[in]     matB         The CSR matrix B, of k by n.
 *  @param[in]     beta         One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] matC         The CSR matrix C, of m by n, with arrays for the product's entries.
 *  @param[in]     computeType  The value type of all three matrices.
 *  @param[in]     alg          The algorithm.
 *  @param[in]     spgemmDescr  The state of this product.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; opA, opB, computeType or alg is unknown; the
 *                                           shapes disagree; spgemmDescr has not computed this product; matC lacks
 *                                           its arrays or the product's count.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   An operation is a transpose; a matrix is not CSR, is a batch or has
 *                                           unsupported types; the types do not go together.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                        hipsparseOperation_t opB, const void *alpha,
                                                        hipsparseConstSpMatDescr_t matA,
                                                        hipsparseConstSpMatDescr_t matB, const void *beta,
                                                        hipsparseSpMatDescr_t matC, hipDataType computeType,
                                                        hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr);

/** Counts the entries of A * B and sets C's count, without touching C's arrays. Read the count with
 *  hipsparseSpMatGetSize(), and give C its arrays with hipsparseCsrSetPointers(). Counting blocks, and cannot be
 *  captured. With all three buffers null, the call only gives their sizes.
 *  @param[in]     handle           The handle.
 *  @param[in]     opA              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     opB              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     matA             The CSR matrix A, of m by k.
 *  @param[in]     matB             The CSR matrix B, of k by n.
 *  @param[in,out] matC             The CSR matrix C, of m by n. Its arrays may be null.
 *  @param[in]     alg              The algorithm.
 *  @param[in,out] spgemmDescr      The state of this product.
 *  @param[out]    bufferSize2      On the host: the bytes of buffer 2. Only the size query writes it.
 *  @param[in]     externalBuffer2  Device buffer, which is never used. May be null.
 *  @param[out]    bufferSize3      On the host: the bytes of buffer 3. Only the size query writes it.
 *  @param[out]    externalBuffer3  Device buffer, which must stay untouched until hipsparseSpGEMMreuse_copy().
 *  @param[out]    bufferSize4      On the host: the bytes of buffer 4. Only the size query writes it.
 *  @param[out]    externalBuffer4  Device buffer, which must live until the last hipsparseSpGEMMreuse_compute().
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; opA, opB or alg is unknown; the shapes
 *                                           disagree; the count does not fit C's offsets.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   An operation is a transpose; a matrix is not CSR, is a batch or has
 *                                           unsupported types; the types do not go together; the stream is being
 *                                           captured.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMMreuse_nnz(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
    hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize2, void *externalBuffer2, size_t *bufferSize3,
    void *externalBuffer3, size_t *bufferSize4, void *externalBuffer4);

/** Writes the offsets and columns of C, after hipsparseSpGEMMreuse_nnz(). On a GPU it may leave a map of the products
 *  in matC, which makes hipsparseSpGEMMreuse_compute() faster. May block, but can be captured, and then leaves no map.
 *  @param[in]     handle           The handle.
 *  @param[in]     opA              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     opB              Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     matA             The CSR matrix A, of m by k.
 *  @param[in]     matB             The CSR matrix B, of k by n.
 *  @param[in,out] matC             The CSR matrix C, of m by n, with arrays for the product's entries. Its values
 *                                  are not touched.
 *  @param[in]     alg              The algorithm.
 *  @param[in]     spgemmDescr      The state of this product.
 *  @param[out]    bufferSize5      On the host: the bytes of buffer 5. Only the size query writes it.
 *  @param[in]     externalBuffer5  Null, to ask for the size. Otherwise a device buffer, which is never used.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; opA, opB or alg is unknown; the shapes
 *                                           disagree; spgemmDescr has not counted this product; matC lacks its
 *                                           arrays or the product's count.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   An operation is a transpose; a matrix is not CSR, is a batch or has
 *                                           unsupported types; the types do not go together.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                             hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
                                                             hipsparseConstSpMatDescr_t matB,
                                                             hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
                                                             hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize5,
                                                             void *externalBuffer5);

/** Writes the values of C = alpha * A * B + beta * C, after hipsparseSpGEMMreuse_copy(). Call it again whenever only
 *  values have changed. Blocks only if C has very many columns, and can be captured even then.
 *  @param[in]     handle       The handle.
 *  @param[in]     opA          Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     opB          Must be HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     alpha        One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matA         The CSR matrix A, of m by k.
 *  @param[in]     matB         The CSR matrix B, of k by n.
 *  @param[in]     beta         One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] matC         The CSR matrix C, of m by n, with arrays for the product's entries.
 *  @param[in]     computeType  The value type of all three matrices.
 *  @param[in]     alg          The algorithm.
 *  @param[in]     spgemmDescr  The state of this product.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; opA, opB, computeType or alg is unknown; the
 *                                           shapes disagree; spgemmDescr has not counted this product; matC lacks
 *                                           its arrays.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   An operation is a transpose; a matrix is not CSR, is a batch or has
 *                                           unsupported types; the types do not go together.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMMreuse_compute(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta, hipsparseSpMatDescr_t matC,
    hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
