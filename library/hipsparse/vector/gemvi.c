// The product of a dense matrix and a sparse vector.
#include "hipsparse/support/entry.h"

#define GEMVI_BUFFER_SIZE(name, forward)                                                                               \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, int nnz,               \
                           int *pBufferSizeInBytes) {                                                                  \
        LC_ENTER_HIPSPARSE(handle, transA, m, n, nnz, pBufferSizeInBytes);                                             \
        size_t bytes = 0;                                                                                              \
        LC_RETURN_IF_ERROR(                                                                                            \
            LC_FORWARD(forward, handle, lc_roc_operation(transA), m, n, nnz, pBufferSizeInBytes ? &bytes : NULL));     \
        return lc_hip_narrow_size(bytes, pBufferSizeInBytes);                                                          \
    }
GEMVI_BUFFER_SIZE(hipsparseSgemvi_bufferSize, rocsparse_sgemvi_buffer_size)
GEMVI_BUFFER_SIZE(hipsparseDgemvi_bufferSize, rocsparse_dgemvi_buffer_size)
GEMVI_BUFFER_SIZE(hipsparseCgemvi_bufferSize, rocsparse_cgemvi_buffer_size)
GEMVI_BUFFER_SIZE(hipsparseZgemvi_bufferSize, rocsparse_zgemvi_buffer_size)

#define GEMVI(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, int m, int n, const T *alpha,        \
                           const T *A, int lda, int nnz, const T *x, const int *xInd, const T *beta, T *y,             \
                           hipsparseIndexBase_t idxBase, void *pBuffer) {                                              \
        LC_ENTER_HIPSPARSE(handle, transA, m, n, alpha, A, lda, nnz, x, xInd, beta, y, idxBase, pBuffer);              \
        return LC_FORWARD(forward, handle, lc_roc_operation(transA), m, n, (const void *)alpha, (const void *)A, lda,  \
                          nnz, (const void *)x, xInd, (const void *)beta, (void *)y, lc_roc_base(idxBase), pBuffer);   \
    }
GEMVI(hipsparseSgemvi, rocsparse_sgemvi, float)
GEMVI(hipsparseDgemvi, rocsparse_dgemvi, double)
GEMVI(hipsparseCgemvi, rocsparse_cgemvi, hipComplex)
GEMVI(hipsparseZgemvi, rocsparse_zgemvi, hipDoubleComplex)
