// The products of a BSR matrix and a vector.
#include "hipsparse/support/entry.h"

#define BSRMV(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, hipsparseOperation_t transA, int mb,   \
                           int nb, int nnzb, const T *alpha, const hipsparseMatDescr_t descrA, const T *bsrSortedValA, \
                           const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, const T *x,         \
                           const T *beta, T *y) {                                                                      \
        LC_ENTER_HIPSPARSE(handle, dirA, transA, mb, nb, nnzb, alpha, descrA, bsrSortedValA, bsrSortedRowPtrA,         \
                           bsrSortedColIndA, blockDim, x, beta, y);                                                    \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), lc_roc_operation(transA), mb, nb, nnzb,             \
                          (const void *)alpha, descrA, (const void *)bsrSortedValA, bsrSortedRowPtrA,                  \
                          bsrSortedColIndA, blockDim, NULL, (const void *)x, (const void *)beta, (void *)y);           \
    }
BSRMV(hipsparseSbsrmv, rocsparse_sbsrmv, float)
BSRMV(hipsparseDbsrmv, rocsparse_dbsrmv, double)
BSRMV(hipsparseCbsrmv, rocsparse_cbsrmv, hipComplex)
BSRMV(hipsparseZbsrmv, rocsparse_zbsrmv, hipDoubleComplex)

#define BSRXMV(name, forward, T)                                                                                       \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dir, hipsparseOperation_t trans,             \
                           int sizeOfMask, int mb, int nb, int nnzb, const T *alpha, const hipsparseMatDescr_t descr,  \
                           const T *bsrVal, const int *bsrMaskPtr, const int *bsrRowPtr, const int *bsrEndPtr,         \
                           const int *bsrColInd, int blockDim, const T *x, const T *beta, T *y) {                      \
        LC_ENTER_HIPSPARSE(handle, dir, trans, sizeOfMask, mb, nb, nnzb, alpha, descr, bsrVal, bsrMaskPtr, bsrRowPtr,  \
                           bsrEndPtr, bsrColInd, blockDim, x, beta, y);                                                \
        return LC_FORWARD(forward, handle, lc_roc_direction(dir), lc_roc_operation(trans), sizeOfMask, mb, nb, nnzb,   \
                          (const void *)alpha, descr, (const void *)bsrVal, bsrMaskPtr, bsrRowPtr, bsrEndPtr,          \
                          bsrColInd, blockDim, (const void *)x, (const void *)beta, (void *)y);                        \
    }
BSRXMV(hipsparseSbsrxmv, rocsparse_sbsrxmv, float)
BSRXMV(hipsparseDbsrxmv, rocsparse_dbsrxmv, double)
BSRXMV(hipsparseCbsrxmv, rocsparse_cbsrxmv, hipComplex)
BSRXMV(hipsparseZbsrxmv, rocsparse_zbsrxmv, hipDoubleComplex)
