// To and from dense matrices.
#include "hipsparse/support/entry.h"

#define NNZ(name, forward, T)                                                                                          \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseDirection_t dirA, int m, int n,                          \
                           const hipsparseMatDescr_t descrA, const T *A, int lda, int *nnzPerRowColumn,                \
                           int *nnzTotalDevHostPtr) {                                                                  \
        LC_ENTER_HIPSPARSE(handle, dirA, m, n, descrA, A, lda, nnzPerRowColumn, nnzTotalDevHostPtr);                   \
        return LC_FORWARD(forward, handle, lc_roc_direction(dirA), m, n, descrA, (const void *)A, lda,                 \
                          nnzPerRowColumn, nnzTotalDevHostPtr);                                                        \
    }
NNZ(hipsparseSnnz, rocsparse_snnz, float)
NNZ(hipsparseDnnz, rocsparse_dnnz, double)
NNZ(hipsparseCnnz, rocsparse_cnnz, hipComplex)
NNZ(hipsparseZnnz, rocsparse_znnz, hipDoubleComplex)

#define DENSE2CSR(name, forward, T)                                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const T *A,        \
                           int ld, const int *nnzPerRow, T *csrVal, int *csrRowPtr, int *csrColInd) {                  \
        LC_ENTER_HIPSPARSE(handle, m, n, descr, A, ld, nnzPerRow, csrVal, csrRowPtr, csrColInd);                       \
        return LC_FORWARD(forward, handle, m, n, descr, (const void *)A, ld, nnzPerRow, (void *)csrVal, csrRowPtr,     \
                          csrColInd);                                                                                  \
    }
DENSE2CSR(hipsparseSdense2csr, rocsparse_sdense2csr, float)
DENSE2CSR(hipsparseDdense2csr, rocsparse_ddense2csr, double)
DENSE2CSR(hipsparseCdense2csr, rocsparse_cdense2csr, hipComplex)
DENSE2CSR(hipsparseZdense2csr, rocsparse_zdense2csr, hipDoubleComplex)

#define DENSE2CSC(name, forward, T)                                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const T *A,        \
                           int ld, const int *nnzPerColumn, T *cscVal, int *cscRowInd, int *cscColPtr) {               \
        LC_ENTER_HIPSPARSE(handle, m, n, descr, A, ld, nnzPerColumn, cscVal, cscRowInd, cscColPtr);                    \
        return LC_FORWARD(forward, handle, m, n, descr, (const void *)A, ld, nnzPerColumn, (void *)cscVal, cscColPtr,  \
                          cscRowInd);                                                                                  \
    }
DENSE2CSC(hipsparseSdense2csc, rocsparse_sdense2csc, float)
DENSE2CSC(hipsparseDdense2csc, rocsparse_ddense2csc, double)
DENSE2CSC(hipsparseCdense2csc, rocsparse_cdense2csc, hipComplex)
DENSE2CSC(hipsparseZdense2csc, rocsparse_zdense2csc, hipDoubleComplex)

#define CSR2DENSE(name, forward, T)                                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const T *csrVal,   \
                           const int *csrRowPtr, const int *csrColInd, T *A, int ld) {                                 \
        LC_ENTER_HIPSPARSE(handle, m, n, descr, csrVal, csrRowPtr, csrColInd, A, ld);                                  \
        return LC_FORWARD(forward, handle, m, n, descr, (const void *)csrVal, csrRowPtr, csrColInd, (void *)A, ld);    \
    }
CSR2DENSE(hipsparseScsr2dense, rocsparse_scsr2dense, float)
CSR2DENSE(hipsparseDcsr2dense, rocsparse_dcsr2dense, double)
CSR2DENSE(hipsparseCcsr2dense, rocsparse_ccsr2dense, hipComplex)
CSR2DENSE(hipsparseZcsr2dense, rocsparse_zcsr2dense, hipDoubleComplex)

#define CSC2DENSE(name, forward, T)                                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descr, const T *cscVal,   \
                           const int *cscRowInd, const int *cscColPtr, T *A, int ld) {                                 \
        LC_ENTER_HIPSPARSE(handle, m, n, descr, cscVal, cscRowInd, cscColPtr, A, ld);                                  \
        return LC_FORWARD(forward, handle, m, n, descr, (const void *)cscVal, cscColPtr, cscRowInd, (void *)A, ld);    \
    }
CSC2DENSE(hipsparseScsc2dense, rocsparse_scsc2dense, float)
CSC2DENSE(hipsparseDcsc2dense, rocsparse_dcsc2dense, double)
CSC2DENSE(hipsparseCcsc2dense, rocsparse_ccsc2dense, hipComplex)
CSC2DENSE(hipsparseZcsc2dense, rocsparse_zcsc2dense, hipDoubleComplex)

// The only algorithm is 0 in both libraries, and rocSPARSE refuses any other number.

hipsparseStatus_t hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA,
                                                    hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg,
                                                    size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, matA, matB, alg, pBufferSizeInBytes);
    return LC_FORWARD(rocsparse_sparse_to_dense, handle, lc_roc_spmat(matA), matB, (rocsparse_sparse_to_dense_alg)alg,
                      pBufferSizeInBytes, NULL);
}

hipsparseStatus_t hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA,
                                         hipsparseDnMatDescr_t matB, hipsparseSparseToDenseAlg_t alg,
                                         void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, matA, matB, alg, externalBuffer);
    LC_CHECK_POINTER(externalBuffer);
    return LC_FORWARD(rocsparse_sparse_to_dense, handle, lc_roc_spmat(matA), matB, (rocsparse_sparse_to_dense_alg)alg,
                      NULL, externalBuffer);
}

hipsparseStatus_t hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA,
                                                    hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg,
                                                    size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, matA, matB, alg, pBufferSizeInBytes);
    return LC_FORWARD(rocsparse_dense_to_sparse, handle, matA, lc_roc_spmat(matB), (rocsparse_dense_to_sparse_alg)alg,
                      pBufferSizeInBytes, NULL);
}

hipsparseStatus_t hipsparseDenseToSparse_analysis(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA,
                                                  hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg,
                                                  void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, matA, matB, alg, externalBuffer);
    LC_CHECK_POINTER(externalBuffer);
    return LC_FORWARD(rocsparse_dense_to_sparse, handle, matA, lc_roc_spmat(matB), (rocsparse_dense_to_sparse_alg)alg,
                      NULL, externalBuffer);
}

hipsparseStatus_t hipsparseDenseToSparse_convert(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t matA,
                                                 hipsparseSpMatDescr_t matB, hipsparseDenseToSparseAlg_t alg,
                                                 void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, matA, matB, alg, externalBuffer);
    LC_CHECK_POINTER(externalBuffer);
    size_t unused = 0; // Its presence picks the stage.
    return LC_FORWARD(rocsparse_dense_to_sparse, handle, matA, lc_roc_spmat(matB), (rocsparse_dense_to_sparse_alg)alg,
                      &unused, externalBuffer);
}
