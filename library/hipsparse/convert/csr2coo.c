#include "hipsparse/support/translate.h"

hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int *csrRowPtr, int nnz, int m, int *cooRowInd,
                                    hipsparseIndexBase_t idxBase) {
    return LC_HIP(rocsparse_csr2coo(handle, csrRowPtr, nnz, m, cooRowInd, lc_roc_base(idxBase)));
}

hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int *cooRowInd, int nnz, int m, int *csrRowPtr,
                                    hipsparseIndexBase_t idxBase) {
    return LC_HIP(rocsparse_coo2csr(handle, cooRowInd, nnz, m, csrRowPtr, lc_roc_base(idxBase)));
}
