/** @file
 *  Generic triangular solves, for CSR, CSC and COO.
 *
 *  Ask for the buffer's size, analyse once for each operation and fill mode, and solve often. A is the triangle that
 *  the matrix's fill mode names: see hipsparseSpMatSetAttribute(). Entries of the other one are ignored, and so is
 *  the stored diagonal if the diagonal type is unit. Entries may be in any order, but must keep it after the
 *  analysis. Duplicates off the diagonal are added. */
#ifndef HIPSPARSE_INTERNAL_SPSV_H
#define HIPSPARSE_INTERNAL_SPSV_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_solve
 *  @{ */

/** Makes the descriptor that links an analysis to its calls of hipsparseSpSV_solve(). Does not block.
 *  @param[out] descr  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descr is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr);

/** Frees an object that hipsparseSpSV_createDescr() made. Waits for the device if it holds the last share in an
 *  analysis.
 *  @param[in] descr  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr);

/** Makes the descriptor that links an analysis to its calls of hipsparseSpSM_solve(). Does not block.
 *  @param[out] descr  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descr is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr);

/** Frees an object that hipsparseSpSM_createDescr() made. Waits for the device if it holds the last share in an
 *  analysis.
 *  @param[in] descr  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr);

/** Gives the size of the buffer for hipsparseSpSV_analysis() and hipsparseSpSV_solve(). Reads no array, and does not
 *  block.
 *  @param[in]  handle              The handle.
 *  @param[in]  opA                 The operation on A.
 *  @param[in]  alpha               One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA                The square sparse matrix A: CSR, CSC or COO.
 *  @param[in]  x                   The dense right-hand side, with at least as many elements as A has rows. Its size
 *                                  may also be 0.
 *  @param[in]  y                   The dense solution, likewise.
 *  @param[in]  computeType         A standard type, which all operands have.
 *  @param[in]  alg                 The only algorithm.
 *  @param[in]  spsvDescr           The descriptor of this solve.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, computeType or alg is unknown; matA is
 *                                          not square; x or y is too short.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Blocked ELL, or has 16-bit indices; matA is a batch;
 *                                          an operand does not have computeType, or that is no standard type. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                            const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                            hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y,
                                                            hipDataType computeType, hipsparseSpSVAlg_t alg,
                                                            hipsparseSpSVDescr_t spsvDescr, size_t *pBufferSizeInBytes);

/** Gives the size of the buffer for hipsparseSpSM_analysis() and hipsparseSpSM_solve(). A solve with more right-hand
 *  sides than the latest query for its matrix uses memory of the library. Reads no array, and does not block.
 *  @param[in]  handle              The handle.
 *  @param[in]  opA                 The operation on A.
 *  @param[in]  opB                 The operation on B.
 *  @param[in]  alpha               One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA                The square sparse matrix A: CSR, CSC or COO.
 *  @param[in]  matB                The dense right-hand sides B, in either order. op(B) has at least the rows of A.
 *  @param[in]  matC                The dense solution C, in either order, with at least the rows of A and exactly
 *                                  the columns of op(B).
 *  @param[in]  computeType         A standard type, which all operands have.
 *  @param[in]  alg                 The only algorithm.
 *  @param[in]  spsmDescr           The descriptor of this solve.
 *  @param[out] pBufferSizeInBytes  On the host: the size of the buffer, in bytes.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; matA
 *                                          is not square; the shape of matB or matC does not fit.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Blocked ELL, or has 16-bit indices; an operand is a
 *                                          batch; an operand does not have computeType, or that is no standard type. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_bufferSize(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
    hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, size_t *pBufferSizeInBytes);

/** Analyses the pattern of A for one operation and fill mode. It reads no values, so new ones need no new analysis.
 *  The analysis is kept in matA. The descriptor holds a share in it, so matA may be made anew over the same index
 *  arrays. Blocks, and cannot be captured.
 *  @param[in]     handle          The handle.
 *  @param[in]     opA             The operation on A.
 *  @param[in]     alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] matA            The square sparse matrix A: CSR, CSC or COO.
 *  @param[in]     x               The dense right-hand side, with at least as many elements as A has rows. Its size
 *                                 may also be 0.
 *  @param[in]     y               The dense solution, likewise.
 *  @param[in]     computeType     A standard type, which all operands have.
 *  @param[in]     alg             The only algorithm.
 *  @param[in,out] spsvDescr       The descriptor of this solve.
 *  @param[in]     externalBuffer  Device buffer of the size that hipsparseSpSV_bufferSize() gave. Must not be null.
 *                                 The descriptor remembers it for the solves, so it must live as long as they do.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, computeType or alg is unknown; matA is
 *                                          not square; x or y is too short; the offsets fall, or an index is out of
 *                                          range; a diagonal entry is stored twice, and the diagonal is not unit.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Blocked ELL, or has 16-bit indices; matA is a batch;
 *                                          an operand does not have computeType, or that is no standard type; A has
 *                                          nearly 2^31 rows, or a chain of more than 2^29 dependent ones; the stream
 *                                          is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                          const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                          hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y,
                                                          hipDataType computeType, hipsparseSpSVAlg_t alg,
                                                          hipsparseSpSVDescr_t spsvDescr, void *externalBuffer);

/** Analyses the pattern of A for one operation and fill mode. It reads no values, so new ones need no new analysis.
 *  The analysis is kept in matA. The descriptor holds a share in it, so matA may be made anew over the same index
 *  arrays. Blocks, and cannot be captured.
 *  @param[in]     handle          The handle.
 *  @param[in]     opA             The operation on A.
 *  @param[in]     opB             The operation on B.
 *  @param[in]     alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in,out] matA            The square sparse matrix A: CSR, CSC or COO.
 *  @param[in]     matB            The dense right-hand sides B, in either order. op(B) has at least the rows of A.
 *  @param[in]     matC            The dense solution C, in either order, with at least the rows of A and exactly the
 *                                 columns of op(B).
 *  @param[in]     computeType     A standard type, which all operands have.
 *  @param[in]     alg             The only algorithm.
 *  @param[in,out] spsmDescr       The descriptor of this solve.
 *  @param[in]     externalBuffer  Device buffer of the size that hipsparseSpSM_bufferSize() gave. Must not be null.
 *                                 The descriptor remembers it for the solves, so it must live as long as they do.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; matA
 *                                          is not square; the shape of matB or matC does not fit; the offsets fall,
 *                                          or an index is out of range; a diagonal entry is stored twice, and the
 *                                          diagonal is not unit.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Blocked ELL, or has 16-bit indices; an operand is a
 *                                          batch; an operand does not have computeType, or that is no standard type;
 *                                          A has nearly 2^31 rows, or a chain of more than 2^29 dependent ones; the
 *                                          stream is being captured.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no memory for the analysis. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_analysis(
    hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha,
    hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB, const hipsparseDnMatDescr_t matC,
    hipDataType computeType, hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr, void *externalBuffer);

/** Solves op(A) * y = alpha * x, where A is the triangle that the fill mode names. A diagonal entry that is zero or
 *  missing counts as 1, and is not reported. It works in the buffer of the analysis. Does not block, can be
 *  captured, and repeats bit for bit.
 *  @param[in]  handle       The handle.
 *  @param[in]  opA          The operation on A.
 *  @param[in]  alpha        One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA         The square sparse matrix A: CSR, CSC or COO.
 *  @param[in]  x            The dense right-hand side, with at least as many elements as A has rows.
 *  @param[out] y            The dense solution, likewise. May have x's array.
 *  @param[in]  computeType  A standard type, which all operands have.
 *  @param[in]  alg          The only algorithm.
 *  @param[in]  spsvDescr    The descriptor of this solve.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, computeType or alg is unknown; matA is
 *                                          not square; x or y is too short; there is no analysis for this operation
 *                                          and fill mode.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Blocked ELL, or has 16-bit indices; matA is a batch;
 *                                          an operand does not have computeType, or that is no standard type. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                       const void *alpha, hipsparseConstSpMatDescr_t matA,
                                                       hipsparseConstDnVecDescr_t x, const hipsparseDnVecDescr_t y,
                                                       hipDataType computeType, hipsparseSpSVAlg_t alg,
                                                       hipsparseSpSVDescr_t spsvDescr);

/** Solves op(A) * C = alpha * op(B), where A is the triangle that the fill mode names. A diagonal entry that is zero
 *  or missing counts as 1, and is not reported. Does not block, can be captured, and repeats bit for bit.
 *  @param[in]  handle          The handle.
 *  @param[in]  opA             The operation on A.
 *  @param[in]  opB             The operation on B.
 *  @param[in]  alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA            The square sparse matrix A: CSR, CSC or COO.
 *  @param[in]  matB            The dense right-hand sides B, in either order. op(B) has at least the rows of A.
 *  @param[out] matC            The dense solution C, in either order, with at least the rows of A and exactly the
 *                              columns of op(B). May have B's array, laid out as op(B) is.
 *  @param[in]  computeType     A standard type, which all operands have.
 *  @param[in]  alg             The only algorithm.
 *  @param[in]  spsmDescr       The descriptor of this solve.
 *  @param[out] externalBuffer  Device buffer of the size that hipsparseSpSM_bufferSize() gave, or null for that of
 *                              the analysis.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; matA
 *                                          is not square; the shape of matB or matC does not fit; there is no
 *                                          analysis for this operation and fill mode.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Blocked ELL, or has 16-bit indices; an operand is a
 *                                          batch; an operand does not have computeType, or that is no standard type. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                       hipsparseOperation_t opB, const void *alpha,
                                                       hipsparseConstSpMatDescr_t matA, hipsparseConstDnMatDescr_t matB,
                                                       const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                                       hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr,
                                                       void *externalBuffer);

/** Does what hipsparseSpSM_solve() does, with the buffer that hipsparseSpSM_analysis() was given.
 *  @param[in]  handle          The handle.
 *  @param[in]  opA             The operation on A.
 *  @param[in]  opB             The operation on B.
 *  @param[in]  alpha           One value of computeType, on the host or the device by pointer mode.
 *  @param[in]  matA            The square sparse matrix A: CSR, CSC or COO.
 *  @param[in]  matB            The dense right-hand sides B, in either order. op(B) has at least the rows of A.
 *  @param[out] matC            The dense solution C, in either order, with at least the rows of A and exactly the
 *                              columns of op(B). May have B's array, laid out as op(B) is.
 *  @param[in]  computeType     A standard type, which all operands have.
 *  @param[in]  alg             The only algorithm.
 *  @param[in]  spsmDescr       The descriptor of this solve.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; opA, opB, computeType or alg is unknown; matA
 *                                          is not square; the shape of matB or matC does not fit; there is no
 *                                          analysis for this operation and fill mode.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  matA is COO AoS or Blocked ELL, or has 16-bit indices; an operand is a
 *                                          batch; an operand does not have computeType, or that is no standard type. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpSM_solve_ex(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                          hipsparseOperation_t opB, const void *alpha,
                                                          hipsparseConstSpMatDescr_t matA,
                                                          hipsparseConstDnMatDescr_t matB,
                                                          const hipsparseDnMatDescr_t matC, hipDataType computeType,
                                                          hipsparseSpSMAlg_t alg, hipsparseSpSMDescr_t spsmDescr);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
