#include "hipsparse/support/translate.h"

hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY,
                                  hipsparseSpVecDescr_t vecX) {
    return LC_HIP(rocsparse_gather(handle, vecY, vecX));
}

hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX,
                                   hipsparseDnVecDescr_t vecY) {
    return LC_HIP(rocsparse_scatter(handle, vecX, vecY));
}

#define GTHR(name, forward, Y, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, Y *y, T *xVal, const int *xInd,                          \
                           hipsparseIndexBase_t idxBase) {                                                             \
        return LC_HIP(forward(handle, nnz, (void *)y, (void *)xVal, xInd, lc_roc_base(idxBase)));                      \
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
        return LC_HIP(forward(handle, nnz, (const void *)xVal, xInd, (void *)y, lc_roc_base(idxBase)));                \
    }
SCTR(hipsparseSsctr, rocsparse_ssctr, float)
SCTR(hipsparseDsctr, rocsparse_dsctr, double)
SCTR(hipsparseCsctr, rocsparse_csctr, hipComplex)
SCTR(hipsparseZsctr, rocsparse_zsctr, hipDoubleComplex)
