// Between the row offsets of CSR and the row indices of COO.
#include "hipsparse/support/entry.h"

hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int *csrRowPtr, int nnz, int m, int *cooRowInd,
                                    hipsparseIndexBase_t idxBase) {
    LC_ENTER_HIPSPARSE(handle, csrRowPtr, nnz, m, cooRowInd, idxBase);
    return LC_FORWARD(rocsparse_csr2coo, handle, csrRowPtr, nnz, m, cooRowInd, lc_roc_base(idxBase));
}

hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int *cooRowInd, int nnz, int m, int *csrRowPtr,
                                    hipsparseIndexBase_t idxBase) {
    LC_ENTER_HIPSPARSE(handle, cooRowInd, nnz, m, csrRowPtr, idxBase);
    return LC_FORWARD(rocsparse_coo2csr, handle, cooRowInd, nnz, m, csrRowPtr, lc_roc_base(idxBase));
}
