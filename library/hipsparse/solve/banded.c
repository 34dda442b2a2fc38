// The tridiagonal and pentadiagonal solvers.
#include "hipsparse/support/entry.h"

// hipSPARSE counts Thomas, LU and QR from 0, and has no default.
static rocsparse_gtsv_interleaved_alg gtsv_alg(int algo) {
    return (rocsparse_gtsv_interleaved_alg)(algo >= 0 && algo <= 2 ? rocsparse_gtsv_interleaved_alg_thomas + algo
                                                                   : LC_UNKNOWN_ENUM);
}

#define GTSV_SIZE(name, forward, T)                                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *dl, const T *d, const T *du, const T *B,   \
                           int ldb, size_t *pBufferSizeInBytes) {                                                      \
        LC_ENTER_HIPSPARSE(handle, m, n, dl, d, du, B, ldb, pBufferSizeInBytes);                                       \
        return LC_FORWARD(forward, handle, m, n, (void *)dl, (void *)d, (void *)du, (void *)B, ldb,                    \
                          pBufferSizeInBytes);                                                                         \
    }
GTSV_SIZE(hipsparseSgtsv2_bufferSizeExt, rocsparse_sgtsv_buffer_size, float)
GTSV_SIZE(hipsparseDgtsv2_bufferSizeExt, rocsparse_dgtsv_buffer_size, double)
GTSV_SIZE(hipsparseCgtsv2_bufferSizeExt, rocsparse_cgtsv_buffer_size, hipComplex)
GTSV_SIZE(hipsparseZgtsv2_bufferSizeExt, rocsparse_zgtsv_buffer_size, hipDoubleComplex)
GTSV_SIZE(hipsparseSgtsv2_nopivot_bufferSizeExt, rocsparse_sgtsv_no_pivot_buffer_size, float)
GTSV_SIZE(hipsparseDgtsv2_nopivot_bufferSizeExt, rocsparse_dgtsv_no_pivot_buffer_size, double)
GTSV_SIZE(hipsparseCgtsv2_nopivot_bufferSizeExt, rocsparse_cgtsv_no_pivot_buffer_size, hipComplex)
GTSV_SIZE(hipsparseZgtsv2_nopivot_bufferSizeExt, rocsparse_zgtsv_no_pivot_buffer_size, hipDoubleComplex)

#define GTSV(name, forward, T)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const T *dl, const T *d, const T *du, T *B,         \
                           int ldb, void *pBuffer) {                                                                   \
        LC_ENTER_HIPSPARSE(handle, m, n, dl, d, du, B, ldb, pBuffer);                                                  \
        return LC_FORWARD(forward, handle, m, n, (void *)dl, (void *)d, (void *)du, (void *)B, ldb, pBuffer);          \
    }
GTSV(hipsparseSgtsv2, rocsparse_sgtsv, float)
GTSV(hipsparseDgtsv2, rocsparse_dgtsv, double)
GTSV(hipsparseCgtsv2, rocsparse_cgtsv, hipComplex)
GTSV(hipsparseZgtsv2, rocsparse_zgtsv, hipDoubleComplex)
GTSV(hipsparseSgtsv2_nopivot, rocsparse_sgtsv_no_pivot, float)
GTSV(hipsparseDgtsv2_nopivot, rocsparse_dgtsv_no_pivot, double)
GTSV(hipsparseCgtsv2_nopivot, rocsparse_cgtsv_no_pivot, hipComplex)
GTSV(hipsparseZgtsv2_nopivot, rocsparse_zgtsv_no_pivot, hipDoubleComplex)

#define STRIDED_SIZE(name, forward, T)                                                                                 \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, const T *dl, const T *d, const T *du, const T *x,          \
                           int batchCount, int batchStride, size_t *pBufferSizeInBytes) {                              \
        LC_ENTER_HIPSPARSE(handle, m, dl, d, du, x, batchCount, batchStride, pBufferSizeInBytes);                      \
        return LC_FORWARD(forward, handle, m, (void *)dl, (void *)d, (void *)du, (void *)x, batchCount, batchStride,   \
                          pBufferSizeInBytes);                                                                         \
    }
STRIDED_SIZE(hipsparseSgtsv2StridedBatch_bufferSizeExt, rocsparse_sgtsv_no_pivot_strided_batch_buffer_size, float)
STRIDED_SIZE(hipsparseDgtsv2StridedBatch_bufferSizeExt, rocsparse_dgtsv_no_pivot_strided_batch_buffer_size, double)
STRIDED_SIZE(hipsparseCgtsv2StridedBatch_bufferSizeExt, rocsparse_cgtsv_no_pivot_strided_batch_buffer_size, hipComplex)
STRIDED_SIZE(hipsparseZgtsv2StridedBatch_bufferSizeExt, rocsparse_zgtsv_no_pivot_strided_batch_buffer_size,
             hipDoubleComplex)

#define STRIDED(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, const T *dl, const T *d, const T *du, T *x,                \
                           int batchCount, int batchStride, void *pBuffer) {                                           \
        LC_ENTER_HIPSPARSE(handle, m, dl, d, du, x, batchCount, batchStride, pBuffer);                                 \
        return LC_FORWARD(forward, handle, m, (void *)dl, (void *)d, (void *)du, (void *)x, batchCount, batchStride,   \
                          pBuffer);                                                                                    \
    }
STRIDED(hipsparseSgtsv2StridedBatch, rocsparse_sgtsv_no_pivot_strided_batch, float)
STRIDED(hipsparseDgtsv2StridedBatch, rocsparse_dgtsv_no_pivot_strided_batch, double)
STRIDED(hipsparseCgtsv2StridedBatch, rocsparse_cgtsv_no_pivot_strided_batch, hipComplex)
STRIDED(hipsparseZgtsv2StridedBatch, rocsparse_zgtsv_no_pivot_strided_batch, hipDoubleComplex)

#define INTERLEAVED_SIZE(name, forward, T)                                                                             \
    hipsparseStatus_t name(hipsparseHandle_t handle, int algo, int m, const T *dl, const T *d, const T *du,            \
                           const T *x, int batchCount, size_t *pBufferSizeInBytes) {                                   \
        LC_ENTER_HIPSPARSE(handle, algo, m, dl, d, du, x, batchCount, pBufferSizeInBytes);                             \
        return LC_FORWARD(forward, handle, gtsv_alg(algo), m, (void *)dl, (void *)d, (void *)du, (void *)x,            \
                          batchCount, batchCount, pBufferSizeInBytes);                                                 \
    }
INTERLEAVED_SIZE(hipsparseSgtsvInterleavedBatch_bufferSizeExt, rocsparse_sgtsv_interleaved_batch_buffer_size, float)
INTERLEAVED_SIZE(hipsparseDgtsvInterleavedBatch_bufferSizeExt, rocsparse_dgtsv_interleaved_batch_buffer_size, double)
INTERLEAVED_SIZE(hipsparseCgtsvInterleavedBatch_bufferSizeExt, rocsparse_cgtsv_interleaved_batch_buffer_size,
                 hipComplex)
INTERLEAVED_SIZE(hipsparseZgtsvInterleavedBatch_bufferSizeExt, rocsparse_zgtsv_interleaved_batch_buffer_size,
                 hipDoubleComplex)

#define INTERLEAVED(name, forward, T)                                                                                  \
    hipsparseStatus_t name(hipsparseHandle_t handle, int algo, int m, T *dl, T *d, T *du, T *x, int batchCount,        \
                           void *pBuffer) {                                                                            \
        LC_ENTER_HIPSPARSE(handle, algo, m, dl, d, du, x, batchCount, pBuffer);                                        \
        return LC_FORWARD(forward, handle, gtsv_alg(algo), m, (void *)dl, (void *)d, (void *)du, (void *)x,            \
                          batchCount, batchCount, pBuffer);                                                            \
    }
INTERLEAVED(hipsparseSgtsvInterleavedBatch, rocsparse_sgtsv_interleaved_batch, float)
INTERLEAVED(hipsparseDgtsvInterleavedBatch, rocsparse_dgtsv_interleaved_batch, double)
INTERLEAVED(hipsparseCgtsvInterleavedBatch, rocsparse_cgtsv_interleaved_batch, hipComplex)
INTERLEAVED(hipsparseZgtsvInterleavedBatch, rocsparse_zgtsv_interleaved_batch, hipDoubleComplex)

#define GPSV_SIZE(name, forward, T)                                                                                    \
    hipsparseStatus_t name(hipsparseHandle_t handle, int algo, int m, const T *ds, const T *dl, const T *d,            \
                           const T *du, const T *dw, const T *x, int batchCount, size_t *pBufferSizeInBytes) {         \
        LC_ENTER_HIPSPARSE(handle, algo, m, ds, dl, d, du, dw, x, batchCount, pBufferSizeInBytes);                     \
        return LC_FORWARD(forward, handle, (rocsparse_gpsv_interleaved_alg)algo, m, (void *)ds, (void *)dl, (void *)d, \
                          (void *)du, (void *)dw, (void *)x, batchCount, batchCount, pBufferSizeInBytes);              \
    }
GPSV_SIZE(hipsparseSgpsvInterleavedBatch_bufferSizeExt, rocsparse_sgpsv_interleaved_batch_buffer_size, float)
GPSV_SIZE(hipsparseDgpsvInterleavedBatch_bufferSizeExt, rocsparse_dgpsv_interleaved_batch_buffer_size, double)
GPSV_SIZE(hipsparseCgpsvInterleavedBatch_bufferSizeExt, rocsparse_cgpsv_interleaved_batch_buffer_size, hipComplex)
GPSV_SIZE(hipsparseZgpsvInterleavedBatch_bufferSizeExt, rocsparse_zgpsv_interleaved_batch_buffer_size, hipDoubleComplex)

#define GPSV(name, forward, T)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int algo, int m, T *ds, T *dl, T *d, T *du, T *dw, T *x,          \
                           int batchCount, void *pBuffer) {                                                            \
        LC_ENTER_HIPSPARSE(handle, algo, m, ds, dl, d, du, dw, x, batchCount, pBuffer);                                \
        return LC_FORWARD(forward, handle, (rocsparse_gpsv_interleaved_alg)algo, m, (void *)ds, (void *)dl, (void *)d, \
                          (void *)du, (void *)dw, (void *)x, batchCount, batchCount, pBuffer);                         \
    }
GPSV(hipsparseSgpsvInterleavedBatch, rocsparse_sgpsv_interleaved_batch, float)
GPSV(hipsparseDgpsvInterleavedBatch, rocsparse_dgpsv_interleaved_batch, double)
GPSV(hipsparseCgpsvInterleavedBatch, rocsparse_cgpsv_interleaved_batch, hipComplex)
GPSV(hipsparseZgpsvInterleavedBatch, rocsparse_zgpsv_interleaved_batch, hipDoubleComplex)
