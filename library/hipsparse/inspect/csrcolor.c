// Colouring the graph of a CSR matrix.
#include "hipsparse/support/entry.h"

#define CSRCOLOR(name, forward, T, R)                                                                                  \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int nnz, const hipsparseMatDescr_t descrA,                 \
                           const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, const R *fractionToColor,   \
                           int *ncolors, int *coloring, int *reordering, hipsparseColorInfo_t info) {                  \
        LC_ENTER_HIPSPARSE(handle, m, nnz, descrA, csrValA, csrRowPtrA, csrColIndA, fractionToColor, ncolors,          \
                           coloring, reordering, info);                                                                \
        return LC_FORWARD(forward, handle, m, nnz, descrA, (const void *)csrValA, csrRowPtrA, csrColIndA,              \
                          fractionToColor, ncolors, coloring, reordering, info);                                       \
    }
CSRCOLOR(hipsparseScsrcolor, rocsparse_scsrcolor, float, float)
CSRCOLOR(hipsparseDcsrcolor, rocsparse_dcsrcolor, double, double)
CSRCOLOR(hipsparseCcsrcolor, rocsparse_ccsrcolor, hipComplex, float)
CSRCOLOR(hipsparseZcsrcolor, rocsparse_zcsrcolor, hipDoubleComplex, double)
