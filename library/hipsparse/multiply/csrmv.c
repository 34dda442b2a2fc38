// The typed product of a CSR matrix and a vector.
#include "hipsparse/support/entry.h"

#define CSRMV(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz,               \
                           const T *alpha, const hipsparseMatDescr_t descrA, const T *csrSortedValA,                   \
                           const int *csrSortedRowPtrA, const int *csrSortedColIndA, const T *x, const T *beta,        \
                           T *y) {                                                                                     \
        LC_ENTER_HIPSPARSE(handle, transA, m, n, nnz, alpha, descrA, csrSortedValA, csrSortedRowPtrA,                  \
                           csrSortedColIndA, x, beta, y);                                                              \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), m, n, nnz, (const void *)alpha, descrA,           \
                          (const void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, NULL, (const void *)x,      \
                          (const void *)beta, (void *)y);                                                              \
    }
CSRMV(hipsparseScsrmv, rocsparse_scsrmv, float)
CSRMV(hipsparseDcsrmv, rocsparse_dcsrmv, double)
CSRMV(hipsparseCcsrmv, rocsparse_ccsrmv, hipComplex)
CSRMV(hipsparseZcsrmv, rocsparse_zcsrmv, hipDoubleComplex)
