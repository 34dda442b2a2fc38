/** @file
 *  C = alpha * A * B + beta * C for CSR matrices. See rocsparse_spgemm.
 *  Unless beta is zero, C must already hold values in the pattern of the product. The algorithms are alike, except that
 *  HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC repeats bit for bit. In a call with buffers, null ones ask for their sizes,
 *  which are never zero. */
#ifndef HIPSPARSE_INTERNAL_SPGEMM_H
#define HIPSPARSE_INTERNAL_SPGEMM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Make and free the object that remembers the buffers between steps. Destroying null is accepted. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *descr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr);
/**@}*/

/**@{*/
/** The first step, which only checks its arguments. Its buffer is never used. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_workEstimation(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta, hipsparseSpMatDescr_t matC,
    hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize1,
    void *externalBuffer1);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
    hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize1, void *externalBuffer1);
/**@}*/

/** Computes A * B into the buffer and sets C's count, without touching C's arrays, which may be null. The size query
 *  counts the product's entries. Both may block. The buffer must live until the copy step. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                           hipsparseOperation_t opB, const void *alpha,
                                                           hipsparseConstSpMatDescr_t matA,
                                                           hipsparseConstSpMatDescr_t matB, const void *beta,
                                                           hipsparseSpMatDescr_t matC, hipDataType computeType,
                                                           hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr,
                                                           size_t *bufferSize2, void *externalBuffer2);

/** Writes the offsets, columns and values of C, from the computed product, alpha and beta. It reads no array of A or B,
 *  so C may have theirs. Does not block. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                        hipsparseOperation_t opB, const void *alpha,
                                                        hipsparseConstSpMatDescr_t matA,
                                                        hipsparseConstSpMatDescr_t matB, const void *beta,
                                                        hipsparseSpMatDescr_t matC, hipDataType computeType,
                                                        hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr);

/** Counts the entries of the product and sets C's count. It blocks. Buffer 2 is never used, buffer 3 must live until
 * the copy step, and buffer 4 until the last compute step. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMMreuse_nnz(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
    hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
    hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize2, void *externalBuffer2, size_t *bufferSize3,
    void *externalBuffer3, size_t *bufferSize4, void *externalBuffer4);

/** Writes the offsets and columns of C. Its buffer is never used. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                             hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
                                                             hipsparseConstSpMatDescr_t matB,
                                                             hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
                                                             hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize5,
                                                             void *externalBuffer5);

/** Writes the values of C. Call it again whenever only values have changed. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpGEMMreuse_compute(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB, const void *beta, hipsparseSpMatDescr_t matC,
    hipDataType computeType, hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr);

#ifdef __cplusplus
}
#endif

#endif
