// Gather and scatter, between a sparse and a dense vector.
#include "hipsparse/support/entry.h"

hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY,
                                  hipsparseSpVecDescr_t vecX) {
    LC_ENTER_HIPSPARSE(handle, vecY, vecX);
    return LC_FORWARD(rocsparse_gather, handle, vecY, vecX);
}

hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX,
                                   hipsparseDnVecDescr_t vecY) {
    LC_ENTER_HIPSPARSE(handle, vecX, vecY);
    return LC_FORWARD(rocsparse_scatter, handle, vecX, vecY);
}

#define GTHR(name, forward, Y, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, Y *y, T *xVal, const int *xInd,                          \
                           hipsparseIndexBase_t idxBase) {                                                             \
        LC_ENTER_HIPSPARSE(handle, nnz, y, xVal, xInd, idxBase);                                                       \
        return LC_FORWARD(forward, handle, nnz, (void *)y, (void *)xVal, xInd, lc_roc_base(idxBase));                  \
    }
GTHR(hipsparseSgthr, rocsparse_sgthr, const float, float)
GTHR(hipsparseDgthr, rocsparse_dgthr, const double, double)
GTHR(hipsparseCgthr, rocsparse_cgthr, const hipComplex, hipComplex)
GTHR(hipsparseZgthr, rocsparse_zgthr, const hipDoubleComplex, hipDoubleComplex)
GTHR(hipsparseSgthrz, rocsparse_sgthrz, float, float)
GTHR(hipsparseDgthrz, rocsparse_dgthrz, double, double)
GTHR(hipsparseCgthrz, rocsparse_cgthrz, hipComplex, hipComplex)
GTHR(hipsparseZgthrz, rocsparse_zgthrz, hipDoubleComplex, hipDoubleComplex)

#define SCTR(name, forward, T)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, const T *xVal, const int *xInd, T *y,                    \
                           hipsparseIndexBase_t idxBase) {                                                             \
        LC_ENTER_HIPSPARSE(handle, nnz, xVal, xInd, y, idxBase);                                                       \
        return LC_FORWARD(forward, handle, nnz, (const void *)xVal, xInd, (void *)y, lc_roc_base(idxBase));            \
    }
SCTR(hipsparseSsctr, rocsparse_ssctr, float)
SCTR(hipsparseDsctr, rocsparse_dsctr, double)
SCTR(hipsparseCsctr, rocsparse_csctr, hipComplex)
SCTR(hipsparseZsctr, rocsparse_zsctr, hipDoubleComplex)
