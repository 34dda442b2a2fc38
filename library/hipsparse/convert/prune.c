// Compression and pruning.
#include "hipsparse/support/entry.h"

// A caller may allocate the result's offsets after the size query. rocSPARSE's wants them, but does not read them.
static const int *or_unread(const int *offsets) {
    static const int unread = 0;
    return offsets ? offsets : &unread;
}

#define NNZ_COMPRESS(name, forward, T)                                                                                 \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descrA, const T *csrValA,        \
                           const int *csrRowPtrA, int *nnzPerRow, int *nnzC, T tol) {                                  \
        LC_ENTER_HIPSPARSE(handle, m, descrA, csrValA, csrRowPtrA, nnzPerRow, nnzC, tol);                              \
        return LC_FORWARD(forward, handle, m, descrA, (const void *)csrValA, csrRowPtrA, nnzPerRow, nnzC,              \
                          LC_ROC_VALUE(tol));                                                                          \
    }
NNZ_COMPRESS(hipsparseSnnz_compress, rocsparse_snnz_compress, float)
NNZ_COMPRESS(hipsparseDnnz_compress, rocsparse_dnnz_compress, double)
NNZ_COMPRESS(hipsparseCnnz_compress, rocsparse_cnnz_compress, hipComplex)
NNZ_COMPRESS(hipsparseZnnz_compress, rocsparse_znnz_compress, hipDoubleComplex)

#define CSR2CSR_COMPRESS(name, forward, T)                                                                             \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA, const T *csrValA, \
                           const int *csrColIndA, const int *csrRowPtrA, int nnzA, const int *nnzPerRow, T *csrValC,   \
                           int *csrColIndC, int *csrRowPtrC, T tol) {                                                  \
        LC_ENTER_HIPSPARSE(handle, m, n, descrA, csrValA, csrColIndA, csrRowPtrA, nnzA, nnzPerRow, csrValC,            \
                           csrColIndC, csrRowPtrC, tol);                                                               \
        return LC_FORWARD(forward, handle, m, n, descrA, (const void *)csrValA, csrRowPtrA, csrColIndA, nnzA,          \
                          nnzPerRow, (void *)csrValC, csrRowPtrC, csrColIndC, LC_ROC_VALUE(tol));                      \
    }
CSR2CSR_COMPRESS(hipsparseScsr2csr_compress, rocsparse_scsr2csr_compress, float)
CSR2CSR_COMPRESS(hipsparseDcsr2csr_compress, rocsparse_dcsr2csr_compress, double)
CSR2CSR_COMPRESS(hipsparseCcsr2csr_compress, rocsparse_ccsr2csr_compress, hipComplex)
CSR2CSR_COMPRESS(hipsparseZcsr2csr_compress, rocsparse_zcsr2csr_compress, hipDoubleComplex)

#define PRUNE_CSR2CSR_BUFFER_SIZE(name, forward, T)                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA,         \
                           const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, const T *threshold,         \
                           const hipsparseMatDescr_t descrC, const T *csrValC, const int *csrRowPtrC,                  \
                           const int *csrColIndC, size_t *pBufferSizeInBytes) {                                        \
        LC_ENTER_HIPSPARSE(handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, threshold, descrC, csrValC,    \
                           csrRowPtrC, csrColIndC, pBufferSizeInBytes);                                                \
        return LC_FORWARD(forward, handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, threshold, descrC,     \
                          csrValC, or_unread(csrRowPtrC), csrColIndC, pBufferSizeInBytes);                             \
    }
PRUNE_CSR2CSR_BUFFER_SIZE(hipsparseSpruneCsr2csr_bufferSize, rocsparse_sprune_csr2csr_buffer_size, float)
PRUNE_CSR2CSR_BUFFER_SIZE(hipsparseDpruneCsr2csr_bufferSize, rocsparse_dprune_csr2csr_buffer_size, double)
PRUNE_CSR2CSR_BUFFER_SIZE(hipsparseSpruneCsr2csr_bufferSizeExt, rocsparse_sprune_csr2csr_buffer_size, float)
PRUNE_CSR2CSR_BUFFER_SIZE(hipsparseDpruneCsr2csr_bufferSizeExt, rocsparse_dprune_csr2csr_buffer_size, double)

#define PRUNE_CSR2CSR_NNZ(name, forward, T)                                                                            \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA,         \
                           const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, const T *threshold,         \
                           const hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr, void *buffer) { \
        LC_ENTER_HIPSPARSE(handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, threshold, descrC, csrRowPtrC, \
                           nnzTotalDevHostPtr, buffer);                                                                \
        return LC_FORWARD(forward, handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, threshold, descrC,     \
                          csrRowPtrC, nnzTotalDevHostPtr, buffer);                                                     \
    }
PRUNE_CSR2CSR_NNZ(hipsparseSpruneCsr2csrNnz, rocsparse_sprune_csr2csr_nnz, float)
PRUNE_CSR2CSR_NNZ(hipsparseDpruneCsr2csrNnz, rocsparse_dprune_csr2csr_nnz, double)

#define PRUNE_CSR2CSR(name, forward, T)                                                                                \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA,         \
                           const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, const T *threshold,         \
                           const hipsparseMatDescr_t descrC, T *csrValC, const int *csrRowPtrC, int *csrColIndC,       \
                           void *buffer) {                                                                             \
        LC_ENTER_HIPSPARSE(handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, threshold, descrC, csrValC,    \
                           csrRowPtrC, csrColIndC, buffer);                                                            \
        return LC_FORWARD(forward, handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, threshold, descrC,     \
                          csrValC, csrRowPtrC, csrColIndC, buffer);                                                    \
    }
PRUNE_CSR2CSR(hipsparseSpruneCsr2csr, rocsparse_sprune_csr2csr, float)
PRUNE_CSR2CSR(hipsparseDpruneCsr2csr, rocsparse_dprune_csr2csr, double)

#define PRUNE_CSR2CSR_BY_PERCENTAGE_BUFFER_SIZE(name, forward, T)                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA,         \
                           const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, T percentage,               \
                           const hipsparseMatDescr_t descrC, const T *csrValC, const int *csrRowPtrC,                  \
                           const int *csrColIndC, pruneInfo_t info, size_t *pBufferSizeInBytes) {                      \
        LC_ENTER_HIPSPARSE(handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, percentage, descrC, csrValC,   \
                           csrRowPtrC, csrColIndC, info, pBufferSizeInBytes);                                          \
        return LC_FORWARD(forward, handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, percentage, descrC,    \
                          csrValC, or_unread(csrRowPtrC), csrColIndC, lc_roc_info(info), pBufferSizeInBytes);          \
    }
PRUNE_CSR2CSR_BY_PERCENTAGE_BUFFER_SIZE(hipsparseSpruneCsr2csrByPercentage_bufferSize,
                                        rocsparse_sprune_csr2csr_by_percentage_buffer_size, float)
PRUNE_CSR2CSR_BY_PERCENTAGE_BUFFER_SIZE(hipsparseDpruneCsr2csrByPercentage_bufferSize,
                                        rocsparse_dprune_csr2csr_by_percentage_buffer_size, double)
PRUNE_CSR2CSR_BY_PERCENTAGE_BUFFER_SIZE(hipsparseSpruneCsr2csrByPercentage_bufferSizeExt,
                                        rocsparse_sprune_csr2csr_by_percentage_buffer_size, float)
PRUNE_CSR2CSR_BY_PERCENTAGE_BUFFER_SIZE(hipsparseDpruneCsr2csrByPercentage_bufferSizeExt,
                                        rocsparse_dprune_csr2csr_by_percentage_buffer_size, double)

#define PRUNE_CSR2CSR_NNZ_BY_PERCENTAGE(name, forward, T)                                                              \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA,         \
                           const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, T percentage,               \
                           const hipsparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr,                 \
                           pruneInfo_t info, void *buffer) {                                                           \
        LC_ENTER_HIPSPARSE(handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, percentage, descrC,            \
                           csrRowPtrC, nnzTotalDevHostPtr, info, buffer);                                              \
        return LC_FORWARD(forward, handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, percentage, descrC,    \
                          csrRowPtrC, nnzTotalDevHostPtr, lc_roc_info(info), buffer);                                  \
    }
PRUNE_CSR2CSR_NNZ_BY_PERCENTAGE(hipsparseSpruneCsr2csrNnzByPercentage, rocsparse_sprune_csr2csr_nnz_by_percentage,
                                float)
PRUNE_CSR2CSR_NNZ_BY_PERCENTAGE(hipsparseDpruneCsr2csrNnzByPercentage, rocsparse_dprune_csr2csr_nnz_by_percentage,
                                double)

#define PRUNE_CSR2CSR_BY_PERCENTAGE(name, forward, T)                                                                  \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnzA, const hipsparseMatDescr_t descrA,         \
                           const T *csrValA, const int *csrRowPtrA, const int *csrColIndA, T percentage,               \
                           const hipsparseMatDescr_t descrC, T *csrValC, const int *csrRowPtrC, int *csrColIndC,       \
                           pruneInfo_t info, void *buffer) {                                                           \
        LC_ENTER_HIPSPARSE(handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, percentage, descrC, csrValC,   \
                           csrRowPtrC, csrColIndC, info, buffer);                                                      \
        return LC_FORWARD(forward, handle, m, n, nnzA, descrA, csrValA, csrRowPtrA, csrColIndA, percentage, descrC,    \
                          csrValC, csrRowPtrC, csrColIndC, lc_roc_info(info), buffer);                                 \
    }
PRUNE_CSR2CSR_BY_PERCENTAGE(hipsparseSpruneCsr2csrByPercentage, rocsparse_sprune_csr2csr_by_percentage, float)
PRUNE_CSR2CSR_BY_PERCENTAGE(hipsparseDpruneCsr2csrByPercentage, rocsparse_dprune_csr2csr_by_percentage, double)

#define PRUNE_DENSE2CSR_BUFFER_SIZE(name, forward, T)                                                                  \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *A, int lda, const T *threshold,            \
                           const hipsparseMatDescr_t descr, const T *csrVal, const int *csrRowPtr,                     \
                           const int *csrColInd, size_t *pBufferSizeInBytes) {                                         \
        LC_ENTER_HIPSPARSE(handle, m, n, A, lda, threshold, descr, csrVal, csrRowPtr, csrColInd, pBufferSizeInBytes);  \
        return LC_FORWARD(forward, handle, m, n, A, lda, threshold, descr, csrVal, or_unread(csrRowPtr), csrColInd,    \
                          pBufferSizeInBytes);                                                                         \
    }
PRUNE_DENSE2CSR_BUFFER_SIZE(hipsparseSpruneDense2csr_bufferSize, rocsparse_sprune_dense2csr_buffer_size, float)
PRUNE_DENSE2CSR_BUFFER_SIZE(hipsparseDpruneDense2csr_bufferSize, rocsparse_dprune_dense2csr_buffer_size, double)
PRUNE_DENSE2CSR_BUFFER_SIZE(hipsparseSpruneDense2csr_bufferSizeExt, rocsparse_sprune_dense2csr_buffer_size, float)
PRUNE_DENSE2CSR_BUFFER_SIZE(hipsparseDpruneDense2csr_bufferSizeExt, rocsparse_dprune_dense2csr_buffer_size, double)

#define PRUNE_DENSE2CSR_NNZ(name, forward, T)                                                                          \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *A, int lda, const T *threshold,            \
                           const hipsparseMatDescr_t descr, int *csrRowPtr, int *nnzTotalDevHostPtr, void *buffer) {   \
        LC_ENTER_HIPSPARSE(handle, m, n, A, lda, threshold, descr, csrRowPtr, nnzTotalDevHostPtr, buffer);             \
        return LC_FORWARD(forward, handle, m, n, A, lda, threshold, descr, csrRowPtr, nnzTotalDevHostPtr, buffer);     \
    }
PRUNE_DENSE2CSR_NNZ(hipsparseSpruneDense2csrNnz, rocsparse_sprune_dense2csr_nnz, float)
PRUNE_DENSE2CSR_NNZ(hipsparseDpruneDense2csrNnz, rocsparse_dprune_dense2csr_nnz, double)

#define PRUNE_DENSE2CSR(name, forward, T)                                                                              \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *A, int lda, const T *threshold,            \
                           const hipsparseMatDescr_t descr, T *csrVal, const int *csrRowPtr, int *csrColInd,           \
                           void *buffer) {                                                                             \
        LC_ENTER_HIPSPARSE(handle, m, n, A, lda, threshold, descr, csrVal, csrRowPtr, csrColInd, buffer);              \
        return LC_FORWARD(forward, handle, m, n, A, lda, threshold, descr, csrVal, csrRowPtr, csrColInd, buffer);      \
    }
PRUNE_DENSE2CSR(hipsparseSpruneDense2csr, rocsparse_sprune_dense2csr, float)
PRUNE_DENSE2CSR(hipsparseDpruneDense2csr, rocsparse_dprune_dense2csr, double)

#define PRUNE_DENSE2CSR_BY_PERCENTAGE_BUFFER_SIZE(name, forward, T)                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *A, int lda, T percentage,                  \
                           const hipsparseMatDescr_t descr, const T *csrVal, const int *csrRowPtr,                     \
                           const int *csrColInd, pruneInfo_t info, size_t *pBufferSizeInBytes) {                       \
        LC_ENTER_HIPSPARSE(handle, m, n, A, lda, percentage, descr, csrVal, csrRowPtr, csrColInd, info,                \
                           pBufferSizeInBytes);                                                                        \
        return LC_FORWARD(forward, handle, m, n, A, lda, percentage, descr, csrVal, or_unread(csrRowPtr), csrColInd,   \
                          lc_roc_info(info), pBufferSizeInBytes);                                                      \
    }
PRUNE_DENSE2CSR_BY_PERCENTAGE_BUFFER_SIZE(hipsparseSpruneDense2csrByPercentage_bufferSize,
                                          rocsparse_sprune_dense2csr_by_percentage_buffer_size, float)
PRUNE_DENSE2CSR_BY_PERCENTAGE_BUFFER_SIZE(hipsparseDpruneDense2csrByPercentage_bufferSize,
                                          rocsparse_dprune_dense2csr_by_percentage_buffer_size, double)
PRUNE_DENSE2CSR_BY_PERCENTAGE_BUFFER_SIZE(hipsparseSpruneDense2csrByPercentage_bufferSizeExt,
                                          rocsparse_sprune_dense2csr_by_percentage_buffer_size, float)
PRUNE_DENSE2CSR_BY_PERCENTAGE_BUFFER_SIZE(hipsparseDpruneDense2csrByPercentage_bufferSizeExt,
                                          rocsparse_dprune_dense2csr_by_percentage_buffer_size, double)

#define PRUNE_DENSE2CSR_NNZ_BY_PERCENTAGE(name, forward, T)                                                            \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *A, int lda, T percentage,                  \
                           const hipsparseMatDescr_t descr, int *csrRowPtr, int *nnzTotalDevHostPtr, pruneInfo_t info, \
                           void *buffer) {                                                                             \
        LC_ENTER_HIPSPARSE(handle, m, n, A, lda, percentage, descr, csrRowPtr, nnzTotalDevHostPtr, info, buffer);      \
        return LC_FORWARD(forward, handle, m, n, A, lda, percentage, descr, csrRowPtr, nnzTotalDevHostPtr,             \
                          lc_roc_info(info), buffer);                                                                  \
    }
PRUNE_DENSE2CSR_NNZ_BY_PERCENTAGE(hipsparseSpruneDense2csrNnzByPercentage, rocsparse_sprune_dense2csr_nnz_by_percentage,
                                  float)
PRUNE_DENSE2CSR_NNZ_BY_PERCENTAGE(hipsparseDpruneDense2csrNnzByPercentage, rocsparse_dprune_dense2csr_nnz_by_percentage,
                                  double)

#define PRUNE_DENSE2CSR_BY_PERCENTAGE(name, forward, T)                                                                \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *A, int lda, T percentage,                  \
                           const hipsparseMatDescr_t descr, T *csrVal, const int *csrRowPtr, int *csrColInd,           \
                           pruneInfo_t info, void *buffer) {                                                           \
        LC_ENTER_HIPSPARSE(handle, m, n, A, lda, percentage, descr, csrVal, csrRowPtr, csrColInd, info, buffer);       \
        return LC_FORWARD(forward, handle, m, n, A, lda, percentage, descr, csrVal, csrRowPtr, csrColInd,              \
                          lc_roc_info(info), buffer);                                                                  \
    }
PRUNE_DENSE2CSR_BY_PERCENTAGE(hipsparseSpruneDense2csrByPercentage, rocsparse_sprune_dense2csr_by_percentage, float)
PRUNE_DENSE2CSR_BY_PERCENTAGE(hipsparseDpruneDense2csrByPercentage, rocsparse_dprune_dense2csr_by_percentage, double)
