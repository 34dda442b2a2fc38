// The product of a HYB matrix and a vector.
#include "hipsparse/support/entry.h"

#define HYBMV(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, const T *alpha,                      \
                           const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const T *x, const T *beta,  \
                           T *y) {                                                                                     \
        LC_ENTER_HIPSPARSE(handle, transA, alpha, descrA, hybA, x, beta, y);                                           \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), (const void *)alpha, descrA, hybA,                \
                          (const void *)x, (const void *)beta, (void *)y);                                             \
    }
HYBMV(hipsparseShybmv, rocsparse_shybmv, float)
HYBMV(hipsparseDhybmv, rocsparse_dhybmv, double)
HYBMV(hipsparseChybmv, rocsparse_chybmv, hipComplex)
HYBMV(hipsparseZhybmv, rocsparse_zhybmv, hipDoubleComplex)
