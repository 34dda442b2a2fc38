/** @file
 *  C = alpha * A + beta * B, through descriptors.
 *
 *  Call hipsparseSpGEAM_nnz(), give C its arrays with hipsparseCsrSetPointers(), and call hipsparseSpGEAM() each time
 *  that the values have changed.
 *
 *  - The matrices are all CSR, or all BSR with the same blocks. They have one shape and one standard value type, and
 *    any mix of bases. Their offsets and indices have 32 and 32, 64 and 32, or 64 and 64 bits, the same in all three.
 *  - A and B are sorted. So is C, which has the entries of both whatever the factors are. */
#ifndef HIPSPARSE_INTERNAL_SPGEAM_H
#define HIPSPARSE_INTERNAL_SPGEAM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_multiply
 *  @{ */

/** Makes the descriptor of a sum. One may serve any number of sums, one call at a time.
 *  @param[out] descr  The new descriptor.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descr is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEAM_createDescr(hipsparseSpGEAMDescr_t *descr);

/** Releases the descriptor of a sum.
 *  @param[in] descr  The descriptor. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEAM_destroyDescr(hipsparseSpGEAMDescr_t descr);

/** Gives the size of the buffer of the two later steps. It is a few bytes, and never zero. Reads no array, and does not
 *  block.
 *  @param[in]  handle       The handle.
 *  @param[in]  opA          HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  opB          HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]  alpha        One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA         The sparse matrix A.
 *  @param[in]  beta         One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matB         The sparse matrix B.
 *  @param[in]  matC         The result.
 *  @param[in]  computeType  The value type of the matrices.
 *  @param[in]  alg          The only algorithm.
 *  @param[in]  spgeamDescr  The descriptor.
 *  @param[out] bufferSize   On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; an enumerator is unknown; the shapes differ.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   There is a transpose or a batch; the formats or types are not supported,
 *                                           or differ.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEAM_bufferSize(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, const void *beta, hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
    hipDataType computeType, hipsparseSpGEAMAlg_t alg, hipsparseSpGEAMDescr_t spgeamDescr, size_t *bufferSize);

/** Sets C's number of entries, which hipsparseSpMatGetSize() then gives, and writes its offsets if it has that array.
 *  Blocks, and cannot be captured.
 *  @param[in]     handle          The handle.
 *  @param[in]     opA             HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     opB             HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matA            The sparse matrix A.
 *  @param[in]     beta            One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matB            The sparse matrix B.
 *  @param[in,out] matC            The result.
 *  @param[in]     computeType     The value type of the matrices.
 *  @param[in]     alg             The only algorithm.
 *  @param[in,out] spgeamDescr     The descriptor.
 *  @param[in]     externalBuffer  Not used. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; an enumerator is unknown; the shapes differ;
 *                                           the count does not fit C's offsets.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   There is a transpose or a batch; the formats or types are not supported,
 *                                           or differ; the stream is being captured.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEAM_nnz(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                       hipsparseOperation_t opB, const void *alpha,
                                                       hipsparseConstSpMatDescr_t matA, const void *beta,
                                                       hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                                                       hipDataType computeType, hipsparseSpGEAMAlg_t alg,
                                                       hipsparseSpGEAMDescr_t spgeamDescr, void *externalBuffer);

/** C = alpha * A + beta * B. Writes all of C's arrays. It needs no hipsparseSpGEAM_nnz() if C already has the sum's
 *  number of entries. A zero factor drops its term's values. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]     handle          The handle.
 *  @param[in]     opA             HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     opB             HIPSPARSE_OPERATION_NON_TRANSPOSE.
 *  @param[in]     alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matA            The sparse matrix A.
 *  @param[in]     beta            One value of computeType, on the host or the device by pointer mode.
 *  @param[in]     matB            The sparse matrix B.
 *  @param[in,out] matC            The result, with arrays for its entries. It may be A or B, if the sum has that
 *                                 one's pattern.
 *  @param[in]     computeType     The value type of the matrices.
 *  @param[in]     alg             The only algorithm.
 *  @param[in,out] spgeamDescr     The descriptor.
 *  @param[in]     externalBuffer  Not used. May be null.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE   A required pointer is null; an enumerator is unknown; the shapes differ;
 *                                           matC lacks an array.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED   There is a transpose or a batch; the formats or types are not supported,
 *                                           or differ.
 *  @retval HIPSPARSE_STATUS_INTERNAL_ERROR  The matrices have different index types. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEAM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                   hipsparseOperation_t opB, const void *alpha,
                                                   hipsparseConstSpMatDescr_t matA, const void *beta,
                                                   hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                                                   hipDataType computeType, hipsparseSpGEAMAlg_t alg,
                                                   hipsparseSpGEAMDescr_t spgeamDescr, void *externalBuffer);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
