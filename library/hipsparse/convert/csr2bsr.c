// To, from and between the block formats.
#include "hipsparse/support/entry.h"

hipsparseStatus_t hipsparseXcsr2bsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,
                                       const hipsparseMatDescr_t descrA, const int *csrRowPtrA, const int *csrColIndA,
                                       int blockDim, const hipsparseMatDescr_t descrC, int *bsrRowPtrC, int *bsrNnzb) {
    LC_ENTER_HIPSPARSE(handle, dirA, m, n, descrA, csrRowPtrA, csrColIndA, blockDim, descrC, bsrRowPtrC, bsrNnzb);
    return LC_FORWARD(rocsparse_csr2bsr_nnz, handle, lc_roc_direction(dirA), m, n, descrA, csrRowPtrA, csrColIndA,
                      blockDim, descrC, bsrRowPtrC, bsrNnzb);
}

#define CSR2BSR(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,                          \
                           const hipsparseMatDescr_t descrA, const T *csrValA, const int *csrRowPtrA,                  \
                           const int *csrColIndA, int blockDim, const hipsparseMatDescr_t descrC, T *bsrValC,          \
                           int *bsrRowPtrC, int *bsrColIndC) {                                                         \
        LC_ENTER_HIPSPARSE(handle, dirA, m, n, descrA, csrValA, csrRowPtrA, csrColIndA, blockDim, descrC, bsrValC,     \
                           bsrRowPtrC, bsrColIndC);                                                                    \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), m, n, descrA, (const void *)csrValA, csrRowPtrA,    \
                          csrColIndA, blockDim, descrC, (void *)bsrValC, bsrRowPtrC, bsrColIndC);                      \
    }
CSR2BSR(hipsparseScsr2bsr, rocsparse_scsr2bsr, float)
CSR2BSR(hipsparseDcsr2bsr, rocsparse_dcsr2bsr, double)
CSR2BSR(hipsparseCcsr2bsr, rocsparse_ccsr2bsr, hipComplex)
CSR2BSR(hipsparseZcsr2bsr, rocsparse_zcsr2bsr, hipDoubleComplex)

#define CSR2GEBSR_BUFFER_SIZE(name, forward, T)                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,                           \
                           const hipsparseMatDescr_t csr_descr, const T *csrVal, const int *csrRowPtr,                 \
                           const int *csrColInd, int rowBlockDim, int colBlockDim, size_t *pBufferSizeInBytes) {       \
        LC_ENTER_HIPSPARSE(handle, dir, m, n, csr_descr, csrVal, csrRowPtr, csrColInd, rowBlockDim, colBlockDim,       \
                           pBufferSizeInBytes);                                                                        \
        return LC_FORWARD(forward, handle, lc_roc_direction(dir), m, n, csr_descr, (const void *)csrVal, csrRowPtr,    \
                          csrColInd, rowBlockDim, colBlockDim, pBufferSizeInBytes);                                    \
    }
CSR2GEBSR_BUFFER_SIZE(hipsparseScsr2gebsr_bufferSize, rocsparse_scsr2gebsr_buffer_size, float)
CSR2GEBSR_BUFFER_SIZE(hipsparseDcsr2gebsr_bufferSize, rocsparse_dcsr2gebsr_buffer_size, double)
CSR2GEBSR_BUFFER_SIZE(hipsparseCcsr2gebsr_bufferSize, rocsparse_ccsr2gebsr_buffer_size, hipComplex)
CSR2GEBSR_BUFFER_SIZE(hipsparseZcsr2gebsr_bufferSize, rocsparse_zcsr2gebsr_buffer_size, hipDoubleComplex)

hipsparseStatus_t hipsparseXcsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,
                                         const hipsparseMatDescr_t csr_descr, const int *csrRowPtr,
                                         const int *csrColInd, const hipsparseMatDescr_t bsr_descr, int *bsrRowPtr,
                                         int rowBlockDim, int colBlockDim, int *bsrNnzDevhost, void *pbuffer) {
    LC_ENTER_HIPSPARSE(handle, dir, m, n, csr_descr, csrRowPtr, csrColInd, bsr_descr, bsrRowPtr, rowBlockDim,
                       colBlockDim, bsrNnzDevhost, pbuffer);
    return LC_FORWARD(rocsparse_csr2gebsr_nnz, handle, lc_roc_direction(dir), m, n, csr_descr, csrRowPtr, csrColInd,
                      bsr_descr, bsrRowPtr, rowBlockDim, colBlockDim, bsrNnzDevhost, pbuffer);
}

#define CSR2GEBSR(name, forward, T)                                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dir, int m, int n,                           \
                           const hipsparseMatDescr_t csr_descr, const T *csrVal, const int *csrRowPtr,                 \
                           const int *csrColInd, const hipsparseMatDescr_t bsr_descr, T *bsrVal, int *bsrRowPtr,       \
                           int *bsrColInd, int rowBlockDim, int colBlockDim, void *pbuffer) {                          \
        LC_ENTER_HIPSPARSE(handle, dir, m, n, csr_descr, csrVal, csrRowPtr, csrColInd, bsr_descr, bsrVal, bsrRowPtr,   \
                           bsrColInd, rowBlockDim, colBlockDim, pbuffer);                                              \
        return LC_FORWARD(forward, handle, lc_roc_direction(dir), m, n, csr_descr, (const void *)csrVal, csrRowPtr,    \
                          csrColInd, bsr_descr, (void *)bsrVal, bsrRowPtr, bsrColInd, rowBlockDim, colBlockDim,        \
                          pbuffer);                                                                                    \
    }
CSR2GEBSR(hipsparseScsr2gebsr, rocsparse_scsr2gebsr, float)
CSR2GEBSR(hipsparseDcsr2gebsr, rocsparse_dcsr2gebsr, double)
CSR2GEBSR(hipsparseCcsr2gebsr, rocsparse_ccsr2gebsr, hipComplex)
CSR2GEBSR(hipsparseZcsr2gebsr, rocsparse_zcsr2gebsr, hipDoubleComplex)

#define BSR2CSR(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb,                        \
                           const hipsparseMatDescr_t descrA, const T *bsrValA, const int *bsrRowPtrA,                  \
                           const int *bsrColIndA, int blockDim, const hipsparseMatDescr_t descrC, T *csrValC,          \
                           int *csrRowPtrC, int *csrColIndC) {                                                         \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nb, descrA, bsrValA, bsrRowPtrA, bsrColIndA, blockDim, descrC, csrValC,   \
                           csrRowPtrC, csrColIndC);                                                                    \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nb, descrA, (const void *)bsrValA, bsrRowPtrA,  \
                          bsrColIndA, blockDim, descrC, (void *)csrValC, csrRowPtrC, csrColIndC);                      \
    }
BSR2CSR(hipsparseSbsr2csr, rocsparse_sbsr2csr, float)
BSR2CSR(hipsparseDbsr2csr, rocsparse_dbsr2csr, double)
BSR2CSR(hipsparseCbsr2csr, rocsparse_cbsr2csr, hipComplex)
BSR2CSR(hipsparseZbsr2csr, rocsparse_zbsr2csr, hipDoubleComplex)

#define GEBSR2CSR(name, forward, T)                                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb,                        \
                           const hipsparseMatDescr_t descrA, const T *bsrValA, const int *bsrRowPtrA,                  \
                           const int *bsrColIndA, int rowBlockDim, int colBlockDim, const hipsparseMatDescr_t descrC,  \
                           T *csrValC, int *csrRowPtrC, int *csrColIndC) {                                             \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nb, descrA, bsrValA, bsrRowPtrA, bsrColIndA, rowBlockDim, colBlockDim,    \
                           descrC, csrValC, csrRowPtrC, csrColIndC);                                                   \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nb, descrA, (const void *)bsrValA, bsrRowPtrA,  \
                          bsrColIndA, rowBlockDim, colBlockDim, descrC, (void *)csrValC, csrRowPtrC, csrColIndC);      \
    }
GEBSR2CSR(hipsparseSgebsr2csr, rocsparse_sgebsr2csr, float)
GEBSR2CSR(hipsparseDgebsr2csr, rocsparse_dgebsr2csr, double)
GEBSR2CSR(hipsparseCgebsr2csr, rocsparse_cgebsr2csr, hipComplex)
GEBSR2CSR(hipsparseZgebsr2csr, rocsparse_zgebsr2csr, hipDoubleComplex)

#define GEBSR2GEBSR_BUFFER_SIZE(name, forward, T)                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb,              \
                           const hipsparseMatDescr_t descrA, const T *bsrValA, const int *bsrRowPtrA,                  \
                           const int *bsrColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC,                \
                           int colBlockDimC, int *pBufferSizeInBytes) {                                                \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nb, nnzb, descrA, bsrValA, bsrRowPtrA, bsrColIndA, rowBlockDimA,          \
                           colBlockDimA, rowBlockDimC, colBlockDimC, pBufferSizeInBytes);                              \
        size_t bytes = 0;                                                                                              \
        LC_RETURN_IF_ERROR(LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nb, nnzb, descrA,                   \
                                      (const void *)bsrValA, bsrRowPtrA, bsrColIndA, rowBlockDimA, colBlockDimA,       \
                                      rowBlockDimC, colBlockDimC, pBufferSizeInBytes ? &bytes : NULL));                \
        return lc_hip_narrow_size(bytes, pBufferSizeInBytes);                                                          \
    }
GEBSR2GEBSR_BUFFER_SIZE(hipsparseSgebsr2gebsr_bufferSize, rocsparse_sgebsr2gebsr_buffer_size, float)
GEBSR2GEBSR_BUFFER_SIZE(hipsparseDgebsr2gebsr_bufferSize, rocsparse_dgebsr2gebsr_buffer_size, double)
GEBSR2GEBSR_BUFFER_SIZE(hipsparseCgebsr2gebsr_bufferSize, rocsparse_cgebsr2gebsr_buffer_size, hipComplex)
GEBSR2GEBSR_BUFFER_SIZE(hipsparseZgebsr2gebsr_bufferSize, rocsparse_zgebsr2gebsr_buffer_size, hipDoubleComplex)

hipsparseStatus_t hipsparseXgebsr2gebsrNnz(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb,
                                           int nnzb, const hipsparseMatDescr_t descrA, const int *bsrRowPtrA,
                                           const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,
                                           const hipsparseMatDescr_t descrC, int *bsrRowPtrC, int rowBlockDimC,
                                           int colBlockDimC, int *nnzTotalDevHostPtr, void *buffer) {
    LC_ENTER_HIPSPARSE(handle, dirA, mb, nb, nnzb, descrA, bsrRowPtrA, bsrColIndA, rowBlockDimA, colBlockDimA, descrC,
                       bsrRowPtrC, rowBlockDimC, colBlockDimC, nnzTotalDevHostPtr, buffer);
    return LC_FORWARD(rocsparse_gebsr2gebsr_nnz, handle, lc_roc_direction(dirA), mb, nb, nnzb, descrA, bsrRowPtrA,
                      bsrColIndA, rowBlockDimA, colBlockDimA, descrC, bsrRowPtrC, rowBlockDimC, colBlockDimC,
                      nnzTotalDevHostPtr, buffer);
}

#define GEBSR2GEBSR(name, forward, T)                                                                                  \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int mb, int nb, int nnzb,              \
                           const hipsparseMatDescr_t descrA, const T *bsrValA, const int *bsrRowPtrA,                  \
                           const int *bsrColIndA, int rowBlockDimA, int colBlockDimA,                                  \
                           const hipsparseMatDescr_t descrC, T *bsrValC, int *bsrRowPtrC, int *bsrColIndC,             \
                           int rowBlockDimC, int colBlockDimC, void *buffer) {                                         \
        LC_ENTER_HIPSPARSE(handle, dirA, mb, nb, nnzb, descrA, bsrValA, bsrRowPtrA, bsrColIndA, rowBlockDimA,          \
                           colBlockDimA, descrC, bsrValC, bsrRowPtrC, bsrColIndC, rowBlockDimC, colBlockDimC, buffer); \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), mb, nb, nnzb, descrA, (const void *)bsrValA,        \
                          bsrRowPtrA, bsrColIndA, rowBlockDimA, colBlockDimA, descrC, (void *)bsrValC, bsrRowPtrC,     \
                          bsrColIndC, rowBlockDimC, colBlockDimC, buffer);                                             \
    }
GEBSR2GEBSR(hipsparseSgebsr2gebsr, rocsparse_sgebsr2gebsr, float)
GEBSR2GEBSR(hipsparseDgebsr2gebsr, rocsparse_dgebsr2gebsr, double)
GEBSR2GEBSR(hipsparseCgebsr2gebsr, rocsparse_cgebsr2gebsr, hipComplex)
GEBSR2GEBSR(hipsparseZgebsr2gebsr, rocsparse_zgebsr2gebsr, hipDoubleComplex)

#define GEBSR2GEBSC_BUFFER_SIZE(name, forward, T)                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int mb, int nb, int nnzb, const T *bsrVal, const int *bsrRowPtr,  \
                           const int *bsrColInd, int rowBlockDim, int colBlockDim, size_t *pBufferSizeInBytes) {       \
        LC_ENTER_HIPSPARSE(handle, mb, nb, nnzb, bsrVal, bsrRowPtr, bsrColInd, rowBlockDim, colBlockDim,               \
                           pBufferSizeInBytes);                                                                        \
        return LC_FORWARD(forward, handle, mb, nb, nnzb, (const void *)bsrVal, bsrRowPtr, bsrColInd, rowBlockDim,      \
                          colBlockDim, pBufferSizeInBytes);                                                            \
    }
GEBSR2GEBSC_BUFFER_SIZE(hipsparseSgebsr2gebsc_bufferSize, rocsparse_sgebsr2gebsc_buffer_size, float)
GEBSR2GEBSC_BUFFER_SIZE(hipsparseDgebsr2gebsc_bufferSize, rocsparse_dgebsr2gebsc_buffer_size, double)
GEBSR2GEBSC_BUFFER_SIZE(hipsparseCgebsr2gebsc_bufferSize, rocsparse_cgebsr2gebsc_buffer_size, hipComplex)
GEBSR2GEBSC_BUFFER_SIZE(hipsparseZgebsr2gebsc_bufferSize, rocsparse_zgebsr2gebsc_buffer_size, hipDoubleComplex)

#define GEBSR2GEBSC(name, forward, T)                                                                                  \
    hipsparseStatus_t name(hipsparseHandle_t handle, int mb, int nb, int nnzb, const T *bsrVal, const int *bsrRowPtr,  \
                           const int *bsrColInd, int rowBlockDim, int colBlockDim, T *bscVal, int *bscRowInd,          \
                           int *bscColPtr, hipsparseAction_t copyValues, hipsparseIndexBase_t idxBase,                 \
                           void *temp_buffer) {                                                                        \
        LC_ENTER_HIPSPARSE(handle, mb, nb, nnzb, bsrVal, bsrRowPtr, bsrColInd, rowBlockDim, colBlockDim, bscVal,       \
                           bscRowInd, bscColPtr, copyValues, idxBase, temp_buffer);                                    \
        return LC_FORWARD(forward, handle, mb, nb, nnzb, (const void *)bsrVal, bsrRowPtr, bsrColInd, rowBlockDim,      \
                          colBlockDim, (void *)bscVal, bscRowInd, bscColPtr, lc_roc_action(copyValues),                \
                          lc_roc_base(idxBase), temp_buffer);                                                          \
    }
GEBSR2GEBSC(hipsparseSgebsr2gebsc, rocsparse_sgebsr2gebsc, float)
GEBSR2GEBSC(hipsparseDgebsr2gebsc, rocsparse_dgebsr2gebsc, double)
GEBSR2GEBSC(hipsparseCgebsr2gebsc, rocsparse_cgebsr2gebsc, hipComplex)
GEBSR2GEBSC(hipsparseZgebsr2gebsc, rocsparse_zgebsr2gebsc, hipDoubleComplex)
