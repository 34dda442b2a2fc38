// The sums of two CSR matrices.
#include "hipsparse/support/entry.h"

hipsparseStatus_t hipsparseXcsrgeamNnz(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA,
                                       int nnzA, const int *csrRowPtrA, const int *csrColIndA,
                                       const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
                                       const int *csrColIndB, const hipsparseMatDescr_t descrC, int *csrRowPtrC,
                                       int *nnzTotalDevHostPtr) {
    LC_ENTER_HIPSPARSE(handle, m, n, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB, csrColIndB, descrC,
                       csrRowPtrC, nnzTotalDevHostPtr);
    return LC_FORWARD(rocsparse_csrgeam_nnz, handle, m, n, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB,
                      csrRowPtrB, csrColIndB, descrC, csrRowPtrC, nnzTotalDevHostPtr);
}

hipsparseStatus_t hipsparseXcsrgeam2Nnz(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA,
                                        int nnzA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
                                        const hipsparseMatDescr_t descrB, int nnzB, const int *csrSortedRowPtrB,
                                        const int *csrSortedColIndB, const hipsparseMatDescr_t descrC,
                                        int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, void *workspace) {
    LC_ENTER_HIPSPARSE(handle, m, n, descrA, nnzA, csrSortedRowPtrA, csrSortedColIndA, descrB, nnzB, csrSortedRowPtrB,
                       csrSortedColIndB, descrC, csrSortedRowPtrC, nnzTotalDevHostPtr, workspace);
    return LC_FORWARD(rocsparse_csrgeam_nnz, handle, m, n, descrA, nnzA, csrSortedRowPtrA, csrSortedColIndA, descrB,
                      nnzB, csrSortedRowPtrB, csrSortedColIndB, descrC, csrSortedRowPtrC, nnzTotalDevHostPtr);
}

#define CSRGEAM(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *alpha, const hipsparseMatDescr_t descrA,   \
                           int nnzA, const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, const T *beta,    \
                           const hipsparseMatDescr_t descrB, int nnzB, const T *csrValB, const int *csrRowPtrB,        \
                           const int *csrColIndB, const hipsparseMatDescr_t descrC, T *csrValC, int *csrRowPtrC,       \
                           int *csrColIndC) {                                                                          \
        LC_ENTER_HIPSPARSE(handle, m, n, alpha, descrA, nnzA, csrValA, csrRowPtrA, csrColIndA, beta, descrB, nnzB,     \
                           csrValB, csrRowPtrB, csrColIndB, descrC, csrValC, csrRowPtrC, csrColIndC);                  \
        return LC_FORWARD(forward, handle, m, n, (const void *)alpha, descrA, nnzA, (const void *)csrValA, csrRowPtrA, \
                          csrColIndA, (const void *)beta, descrB, nnzB, (const void *)csrValB, csrRowPtrB, csrColIndB, \
                          descrC, (void *)csrValC, csrRowPtrC, csrColIndC);                                            \
    }
CSRGEAM(hipsparseScsrgeam, rocsparse_scsrgeam, float)
CSRGEAM(hipsparseDcsrgeam, rocsparse_dcsrgeam, double)
CSRGEAM(hipsparseCcsrgeam, rocsparse_ccsrgeam, hipComplex)
CSRGEAM(hipsparseZcsrgeam, rocsparse_zcsrgeam, hipDoubleComplex)

#define CSRGEAM2(name, forward, T)                                                                                     \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *alpha, const hipsparseMatDescr_t descrA,   \
                           int nnzA, const T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, \
                           const T *beta, const hipsparseMatDescr_t descrB, int nnzB, const T *csrSortedValB,          \
                           const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC, \
                           T *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer) {            \
        LC_ENTER_HIPSPARSE(handle, m, n, alpha, descrA, nnzA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, beta, \
                           descrB, nnzB, csrSortedValB, csrSortedRowPtrB, csrSortedColIndB, descrC, csrSortedValC,     \
                           csrSortedRowPtrC, csrSortedColIndC, pBuffer);                                               \
        return LC_FORWARD(forward, handle, m, n, (const void *)alpha, descrA, nnzA, (const void *)csrSortedValA,       \
                          csrSortedRowPtrA, csrSortedColIndA, (const void *)beta, descrB, nnzB,                        \
                          (const void *)csrSortedValB, csrSortedRowPtrB, csrSortedColIndB, descrC,                     \
                          (void *)csrSortedValC, csrSortedRowPtrC, csrSortedColIndC);                                  \
    }
CSRGEAM2(hipsparseScsrgeam2, rocsparse_scsrgeam, float)
CSRGEAM2(hipsparseDcsrgeam2, rocsparse_dcsrgeam, double)
CSRGEAM2(hipsparseCcsrgeam2, rocsparse_ccsrgeam, hipComplex)
CSRGEAM2(hipsparseZcsrgeam2, rocsparse_zcsrgeam, hipDoubleComplex)

// The size depends on nothing, and callers ask before C has arrays, so the other arguments are ignored.
static hipsparseStatus_t report_size(hipsparseHandle_t handle, int m, int n, int nnzA, int nnzB,
                                     size_t *pBufferSizeInBytes) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(m);
    LC_CHECK_SIZE(n);
    LC_CHECK_SIZE(nnzA);
    LC_CHECK_SIZE(nnzB);
    LC_CHECK_POINTER(pBufferSizeInBytes);
    *pBufferSizeInBytes = 4;
    return HIPSPARSE_STATUS_SUCCESS;
}

#define CSRGEAM2_BUFFER_SIZE(name, T)                                                                                  \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *alpha, const hipsparseMatDescr_t descrA,   \
                           int nnzA, const T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, \
                           const T *beta, const hipsparseMatDescr_t descrB, int nnzB, const T *csrSortedValB,          \
                           const int *csrSortedRowPtrB, const int *csrSortedColIndB, const hipsparseMatDescr_t descrC, \
                           const T *csrSortedValC, const int *csrSortedRowPtrC, const int *csrSortedColIndC,           \
                           size_t *pBufferSizeInBytes) {                                                               \
        LC_ENTER_HIPSPARSE(handle, m, n, alpha, descrA, nnzA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, beta, \
                           descrB, nnzB, csrSortedValB, csrSortedRowPtrB, csrSortedColIndB, descrC, csrSortedValC,     \
                           csrSortedRowPtrC, csrSortedColIndC, pBufferSizeInBytes);                                    \
        return report_size(handle, m, n, nnzA, nnzB, pBufferSizeInBytes);                                              \
    }
CSRGEAM2_BUFFER_SIZE(hipsparseScsrgeam2_bufferSizeExt, float)
CSRGEAM2_BUFFER_SIZE(hipsparseDcsrgeam2_bufferSizeExt, double)
CSRGEAM2_BUFFER_SIZE(hipsparseCcsrgeam2_bufferSizeExt, hipComplex)
CSRGEAM2_BUFFER_SIZE(hipsparseZcsrgeam2_bufferSizeExt, hipDoubleComplex)
