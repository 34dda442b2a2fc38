/** @file
 *  Products of CSR matrices. See rocsparse_scsrgemm. */
#ifndef HIPSPARSE_INTERNAL_CSRGEMM_H
#define HIPSPARSE_INTERNAL_CSRGEMM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Writes the offsets of C = A * B and its count of entries. It allocates its own buffer, and blocks. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseXcsrgemmNnz(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n,
                     int k, const hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA, const int *csrColIndA,
                     const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB, const int *csrColIndB,
                     const hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr);

/**@{*/
/** Writes the columns and values of C = A * B, given its offsets. It allocates its own buffer, and blocks. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrgemm(
    hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k,
    const hipsparseMatDescr_t descrA, int nnzA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipsparseMatDescr_t descrB, int nnzB, const float *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, float *csrValC, const int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgemm(
    hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k,
    const hipsparseMatDescr_t descrA, int nnzA, const double *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipsparseMatDescr_t descrB, int nnzB, const double *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, double *csrValC, const int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgemm(
    hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m, int n, int k,
    const hipsparseMatDescr_t descrA, int nnzA, const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, hipComplex *csrValC, const int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgemm(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                                     hipsparseOperation_t transB, int m, int n, int k,
                                                     const hipsparseMatDescr_t descrA, int nnzA,
                                                     const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                                     const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
                                                     const hipDoubleComplex *csrValB, const int *csrRowPtrB,
                                                     const int *csrColIndB, const hipsparseMatDescr_t descrC,
                                                     hipDoubleComplex *csrValC, const int *csrRowPtrC, int *csrColIndC);
/**@}*/

/**@{*/
/** Make and free the object that records which terms a csrgemm2 has. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateCsrgemm2Info(csrgemm2Info_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyCsrgemm2Info(csrgemm2Info_t info);
/**@}*/

/**@{*/
/** Reports the buffer for C = alpha * A * B + beta * D. A null alpha drops A * B, and a null beta drops D. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const float *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
    const int *csrColIndB, const float *beta, const hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
    const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const double *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
    const int *csrColIndB, const double *beta, const hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
    const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const hipComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
    const int *csrColIndB, const hipComplex *beta, const hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,
    const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgemm2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
    int nnzA, const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
    const int *csrRowPtrB, const int *csrColIndB, const hipDoubleComplex *beta, const hipsparseMatDescr_t descrD,
    int nnzD, const int *csrRowPtrD, const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes);
/**@}*/

/** Writes the offsets of C, and waits for its count of entries, which goes where the pointer mode says. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseXcsrgemm2Nnz(hipsparseHandle_t handle, int m, int n, int k, const hipsparseMatDescr_t descrA, int nnzA,
                      const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
                      const int *csrRowPtrB, const int *csrColIndB, const hipsparseMatDescr_t descrD, int nnzD,
                      const int *csrRowPtrD, const int *csrColIndD, const hipsparseMatDescr_t descrC, int *csrRowPtrC,
                      int *nnzTotalDevHostPtr, const csrgemm2Info_t info, void *pBuffer);

/**@{*/
/** Writes the columns and values of C, given its offsets. */
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseScsrgemm2(hipsparseHandle_t handle, int m, int n, int k, const float *alpha, const hipsparseMatDescr_t descrA,
                   int nnzA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA,
                   const hipsparseMatDescr_t descrB, int nnzB, const float *csrValB, const int *csrRowPtrB,
                   const int *csrColIndB, const float *beta, const hipsparseMatDescr_t descrD, int nnzD,
                   const float *csrValD, const int *csrRowPtrD, const int *csrColIndD, const hipsparseMatDescr_t descrC,
                   float *csrValC, const int *csrRowPtrC, int *csrColIndC, const csrgemm2Info_t info, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgemm2(
    hipsparseHandle_t handle, int m, int n, int k, const double *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
    const double *csrValB, const int *csrRowPtrB, const int *csrColIndB, const double *beta,
    const hipsparseMatDescr_t descrD, int nnzD, const double *csrValD, const int *csrRowPtrD, const int *csrColIndD,
    const hipsparseMatDescr_t descrC, double *csrValC, const int *csrRowPtrC, int *csrColIndC,
    const csrgemm2Info_t info, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgemm2(
    hipsparseHandle_t handle, int m, int n, int k, const hipComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
    const hipComplex *csrValB, const int *csrRowPtrB, const int *csrColIndB, const hipComplex *beta,
    const hipsparseMatDescr_t descrD, int nnzD, const hipComplex *csrValD, const int *csrRowPtrD, const int *csrColIndD,
    const hipsparseMatDescr_t descrC, hipComplex *csrValC, const int *csrRowPtrC, int *csrColIndC,
    const csrgemm2Info_t info, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgemm2(
    hipsparseHandle_t handle, int m, int n, int k, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
    int nnzA, const hipDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *csrValB, const int *csrRowPtrB,
    const int *csrColIndB, const hipDoubleComplex *beta, const hipsparseMatDescr_t descrD, int nnzD,
    const hipDoubleComplex *csrValD, const int *csrRowPtrD, const int *csrColIndD, const hipsparseMatDescr_t descrC,
    hipDoubleComplex *csrValC, const int *csrRowPtrC, int *csrColIndC, const csrgemm2Info_t info, void *pBuffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
