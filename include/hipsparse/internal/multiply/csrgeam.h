/** @file
 *  C = alpha * A + beta * B for sorted CSR matrices. See rocsparse_scsrgeam. */
#ifndef HIPSPARSE_INTERNAL_CSRGEAM_H
#define HIPSPARSE_INTERNAL_CSRGEAM_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Reports a small size that is not zero. The buffer is never used. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const float *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const float *beta,
    const hipsparseMatDescr_t descrB, int nnzB, const float *csrSortedValB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, const hipsparseMatDescr_t descrC, const float *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const double *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const double *beta,
    const hipsparseMatDescr_t descrB, int nnzB, const double *csrSortedValB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, const hipsparseMatDescr_t descrC, const double *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const hipComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const hipComplex *beta,
    const hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrSortedValB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, const hipsparseMatDescr_t descrC, const hipComplex *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, size_t *pBufferSizeInBytes);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgeam2_bufferSizeExt(
    hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const hipDoubleComplex *beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
    const hipDoubleComplex *csrSortedValC, const int *csrSortedRowPtrC, const int *csrSortedColIndC,
    size_t *pBufferSizeInBytes);
/**@}*/

/**@{*/
/** Writes the offsets of C, and waits for its count of entries, which goes where the pointer mode says. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrgeamNnz(
    hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
    const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n,
                                                         const hipsparseMatDescr_t descrA, int nnzA,
                                                         const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                                         const hipsparseMatDescr_t descrB, int nnzB,
                                                         const int *csrSortedRowPtrB, const int *csrSortedColIndB,
                                                         const hipsparseMatDescr_t descrC, int *csrSortedRowPtrC,
                                                         int *nnzTotalDevHostPtr, void *workspace);
/**@}*/

/**@{*/
/** Writes the columns and values of C, given its offsets. C may be A or B if the sum has that one's pattern. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrgeam(hipsparseHandle_t handle, int m, int n, const float *alpha,
                                                     const hipsparseMatDescr_t descrA, int nnzA, const float *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, const float *beta,
                                                     const hipsparseMatDescr_t descrB, int nnzB, const float *csrValB,
                                                     const int *csrRowPtrB, const int *csrColIndB,
                                                     const hipsparseMatDescr_t descrC, float *csrValC, int *csrRowPtrC,
                                                     int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrgeam(hipsparseHandle_t handle, int m, int n, const double *alpha,
                                                     const hipsparseMatDescr_t descrA, int nnzA, const double *csrValA,
                                                     const int *csrRowPtrA, const int *csrColIndA, const double *beta,
                                                     const hipsparseMatDescr_t descrB, int nnzB, const double *csrValB,
                                                     const int *csrRowPtrB, const int *csrColIndB,
                                                     const hipsparseMatDescr_t descrC, double *csrValC, int *csrRowPtrC,
                                                     int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrgeam(
    hipsparseHandle_t handle, int m, int n, const hipComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const hipComplex *beta,
    const hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrValB, const int *csrRowPtrB, const int *csrColIndB,
    const hipsparseMatDescr_t descrC, hipComplex *csrValC, int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgeam(hipsparseHandle_t handle, int m, int n,
                                                     const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA,
                                                     int nnzA, const hipDoubleComplex *csrValA, const int *csrRowPtrA,
                                                     const int *csrColIndA, const hipDoubleComplex *beta,
                                                     const hipsparseMatDescr_t descrB, int nnzB,
                                                     const hipDoubleComplex *csrValB, const int *csrRowPtrB,
                                                     const int *csrColIndB, const hipsparseMatDescr_t descrC,
                                                     hipDoubleComplex *csrValC, int *csrRowPtrC, int *csrColIndC);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseScsrgeam2(hipsparseHandle_t handle, int m, int n, const float *alpha, const hipsparseMatDescr_t descrA,
                   int nnzA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                   const float *beta, const hipsparseMatDescr_t descrB, int nnzB, const float *csrSortedValB,
                   const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
                   float *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseDcsrgeam2(hipsparseHandle_t handle, int m, int n, const double *alpha, const hipsparseMatDescr_t descrA,
                   int nnzA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                   const double *beta, const hipsparseMatDescr_t descrB, int nnzB, const double *csrSortedValB,
                   const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
                   double *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t
hipsparseCcsrgeam2(hipsparseHandle_t handle, int m, int n, const hipComplex *alpha, const hipsparseMatDescr_t descrA,
                   int nnzA, const hipComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                   const hipComplex *beta, const hipsparseMatDescr_t descrB, int nnzB, const hipComplex *csrSortedValB,
                   const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
                   hipComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrgeam2(
    hipsparseHandle_t handle, int m, int n, const hipDoubleComplex *alpha, const hipsparseMatDescr_t descrA, int nnzA,
    const hipDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const hipDoubleComplex *beta, const hipsparseMatDescr_t descrB, int nnzB, const hipDoubleComplex *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
    hipDoubleComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
