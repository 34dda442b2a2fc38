// The size queries that give an int, where their twins give a size_t.
#include "cusparse/support/entry.h"

static hipsparseStatus_t narrowed(hipsparseStatus_t status, size_t bytes, int *size) {
    return status == HIPSPARSE_STATUS_SUCCESS && size ? lc_hip_narrow_size(bytes, size) : status;
}

#define GEBSR2GEBSC_BUFFER_SIZE(name, twin, T)                                                                         \
    cusparseStatus_t name(cusparseHandle_t handle, int mb, int nb, int nnzb, const T *val, const int *rowPtr,          \
                          const int *colInd, int rowBlockDim, int colBlockDim, int *size) {                            \
        size_t bytes = 0;                                                                                              \
        const hipsparseStatus_t status = twin(handle, mb, nb, nnzb, (const void *)val, rowPtr, colInd, rowBlockDim,    \
                                              colBlockDim, size ? &bytes : NULL);                                      \
        return LC_AS_OWN(narrowed(status, bytes, size));                                                               \
    }
GEBSR2GEBSC_BUFFER_SIZE(cusparseSgebsr2gebsc_bufferSize, hipsparseSgebsr2gebsc_bufferSize, float)
GEBSR2GEBSC_BUFFER_SIZE(cusparseDgebsr2gebsc_bufferSize, hipsparseDgebsr2gebsc_bufferSize, double)
GEBSR2GEBSC_BUFFER_SIZE(cusparseCgebsr2gebsc_bufferSize, hipsparseCgebsr2gebsc_bufferSize, cuComplex)
GEBSR2GEBSC_BUFFER_SIZE(cusparseZgebsr2gebsc_bufferSize, hipsparseZgebsr2gebsc_bufferSize, cuDoubleComplex)

#define CSR2GEBSR_BUFFER_SIZE(name, twin, T)                                                                           \
    cusparseStatus_t name(cusparseHandle_t handle, cusparseDirection_t dir, int m, int n,                              \
                          const cusparseMatDescr_t descr, const T *val, const int *rowPtr, const int *colInd,          \
                          int rowBlockDim, int colBlockDim, int *size) {                                               \
        size_t bytes = 0;                                                                                              \
        const hipsparseStatus_t status = twin(handle, dir, m, n, descr, (const void *)val, rowPtr, colInd,             \
                                              rowBlockDim, colBlockDim, size ? &bytes : NULL);                         \
        return LC_AS_OWN(narrowed(status, bytes, size));                                                               \
    }
CSR2GEBSR_BUFFER_SIZE(cusparseScsr2gebsr_bufferSize, hipsparseScsr2gebsr_bufferSize, float)
CSR2GEBSR_BUFFER_SIZE(cusparseDcsr2gebsr_bufferSize, hipsparseDcsr2gebsr_bufferSize, double)
CSR2GEBSR_BUFFER_SIZE(cusparseCcsr2gebsr_bufferSize, hipsparseCcsr2gebsr_bufferSize, cuComplex)
CSR2GEBSR_BUFFER_SIZE(cusparseZcsr2gebsr_bufferSize, hipsparseZcsr2gebsr_bufferSize, cuDoubleComplex)
