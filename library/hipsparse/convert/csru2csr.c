// Sorts a CSR matrix in place, values too, and puts it back as it was.
#include "hipsparse/support/memory.h"

#include <stdlib.h>

struct csru2csrInfo {
    int nnz;
    int *source; // On the device: where each sorted entry came from.
};

hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t *info) {
    LC_HIP_CHECK_POINTER(0, info);
    *info = calloc(1, sizeof **info);
    LC_HIP_CHECK(0, info, *info, ALLOC_FAILED, "cannot be made, for lack of host memory");
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t info) {
    if (info) lacuna_internal_free(NULL, info->source);
    free(info);
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t check_sizes(hipsparseHandle_t handle, int m, int n, int nnz) {
    LC_HIP_CHECK_POINTER(0, handle);
    LC_HIP_CHECK_SIZE(1, m);
    LC_HIP_CHECK_SIZE(2, n);
    LC_HIP_CHECK_SIZE(3, nnz);
    LC_HIP_CHECK(3, nnz, nnz == 0 || (m > 0 && n > 0), INVALID_VALUE, "is %d, but the matrix has no elements", nnz);
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t buffer_size(size_t value_size, hipsparseHandle_t handle, int m, int n, int nnz,
                                     const void *csrVal, const int *csrRowPtr, const int *csrColInd,
                                     csru2csrInfo_t info, size_t *bytes) {
    LC_HIP_TRY(check_sizes(handle, m, n, nnz));
    LC_HIP_CHECK(4, csrVal, csrVal || nnz == 0, INVALID_VALUE, "is null");
    LC_HIP_CHECK(7, info, info || nnz == 0, INVALID_VALUE, "is null");
    LC_HIP_TRY(rocsparse_csrsort_buffer_size(handle, nnz ? m : 0, n, nnz, csrRowPtr, csrColInd, bytes));
    const size_t copy_bytes = (size_t)(nnz + 1LL) * value_size;
    if (*bytes < copy_bytes) *bytes = copy_bytes;
    return HIPSPARSE_STATUS_SUCCESS;
}

#define CSRU2CSR_BUFFER_SIZE_EXT(name, T)                                                                              \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnz, T *csrVal, const int *csrRowPtr,           \
                           int *csrColInd, csru2csrInfo_t info, size_t *pBufferSizeInBytes) {                          \
        return LC_HIP(buffer_size(sizeof(T), handle, m, n, nnz, (void *)csrVal, csrRowPtr, csrColInd, info,            \
                                  pBufferSizeInBytes));                                                                \
    }
CSRU2CSR_BUFFER_SIZE_EXT(hipsparseScsru2csr_bufferSizeExt, float)
CSRU2CSR_BUFFER_SIZE_EXT(hipsparseDcsru2csr_bufferSizeExt, double)
CSRU2CSR_BUFFER_SIZE_EXT(hipsparseCcsru2csr_bufferSizeExt, hipComplex)
CSRU2CSR_BUFFER_SIZE_EXT(hipsparseZcsru2csr_bufferSizeExt, hipDoubleComplex)

static hipsparseStatus_t check(hipsparseHandle_t handle, int m, int n, int nnz, hipsparseMatDescr_t descrA,
                               const void *csrVal, const int *csrRowPtr, const int *csrColInd, csru2csrInfo_t info,
                               const void *pBuffer) {
    LC_HIP_TRY(check_sizes(handle, m, n, nnz));
    if (nnz == 0) return HIPSPARSE_STATUS_SUCCESS;
    LC_HIP_CHECK_POINTER(4, descrA);
    LC_HIP_CHECK_POINTER(5, csrVal);
    LC_HIP_CHECK_POINTER(6, csrRowPtr);
    LC_HIP_CHECK_POINTER(7, csrColInd);
    LC_HIP_CHECK_POINTER(8, info);
    LC_HIP_CHECK_POINTER(9, pBuffer);
    return HIPSPARSE_STATUS_SUCCESS;
}

// Reorders an array by way of the buffer: into the sorted order, or back from it.
static hipsparseStatus_t reorder(bool back, hipsparseHandle_t handle, csru2csrInfo_t info, size_t item_size,
                                 void *array, char *buffer) {
    const int nnz = info->nnz;
    void *copy = buffer + -(uintptr_t)buffer % item_size;
    const bool copied = hipMemcpyAsync(copy, array, (size_t)nnz * item_size, hipMemcpyDeviceToDevice,
                                       lc_hip_stream(handle)) == hipSuccess;
    LC_HIP_CHECK(9, pBuffer, copied, INTERNAL_ERROR, "could not be written");
#define MOVE(gather, scatter)                                                                                          \
    (back ? LC_HIP(scatter(handle, nnz, copy, info->source, array, rocsparse_index_base_zero))                         \
          : LC_HIP(gather(handle, nnz, copy, array, info->source, rocsparse_index_base_zero)))
    // These calls keep every bit, so the size is enough. Pairs of floats may be aligned only as floats are.
    if (item_size == 4) return MOVE(rocsparse_sgthr, rocsparse_ssctr);
    return item_size == 8 ? MOVE(rocsparse_cgthr, rocsparse_csctr) : MOVE(rocsparse_zgthr, rocsparse_zsctr);
}

static hipsparseStatus_t sort(size_t value_size, hipsparseHandle_t handle, int m, int n, int nnz,
                              hipsparseMatDescr_t descrA, void *csrVal, const int *csrRowPtr, int *csrColInd,
                              csru2csrInfo_t info, void *pBuffer) {
    LC_HIP_TRY(check(handle, m, n, nnz, descrA, csrVal, csrRowPtr, csrColInd, info, pBuffer));
    if (nnz == 0) return HIPSPARSE_STATUS_SUCCESS;
    if (info->nnz != nnz) {
        void *source = NULL;
        LC_HIP_TRY(lc_hip_allocate(handle, (size_t)nnz * sizeof(int), &source));
        lacuna_internal_free(NULL, info->source);
        info->source = source;
        info->nnz = nnz;
    }
    LC_HIP_TRY(lacuna_internal_keep(handle, info->source));
    LC_HIP_TRY(rocsparse_create_identity_permutation(handle, nnz, info->source));
    LC_HIP_TRY(rocsparse_csrsort(handle, m, n, nnz, descrA, csrRowPtr, csrColInd, info->source, pBuffer));
    return reorder(false, handle, info, value_size, csrVal, pBuffer);
}

static hipsparseStatus_t unsort(size_t value_size, hipsparseHandle_t handle, int m, int n, int nnz,
                                hipsparseMatDescr_t descrA, void *csrVal, const int *csrRowPtr, int *csrColInd,
                                csru2csrInfo_t info, void *pBuffer) {
    LC_HIP_TRY(check(handle, m, n, nnz, descrA, csrVal, csrRowPtr, csrColInd, info, pBuffer));
    if (nnz == 0) return HIPSPARSE_STATUS_SUCCESS;
    LC_HIP_CHECK(8, info, info->nnz == nnz, INVALID_VALUE, "has not sorted a matrix of %d entries", nnz);
    LC_HIP_TRY(lacuna_internal_keep(handle, info->source));
    LC_HIP_TRY(reorder(true, handle, info, sizeof(int), csrColInd, pBuffer));
    return reorder(true, handle, info, value_size, csrVal, pBuffer);
}

#define PERMUTE(name, T, permute)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA,          \
                           T *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer) {      \
        return LC_HIP(                                                                                                 \
            permute(sizeof(T), handle, m, n, nnz, descrA, (void *)csrVal, csrRowPtr, csrColInd, info, pBuffer));       \
    }
PERMUTE(hipsparseScsr2csru, float, unsort)
PERMUTE(hipsparseDcsr2csru, double, unsort)
PERMUTE(hipsparseCcsr2csru, hipComplex, unsort)
PERMUTE(hipsparseZcsr2csru, hipDoubleComplex, unsort)
PERMUTE(hipsparseScsru2csr, float, sort)
PERMUTE(hipsparseDcsru2csr, double, sort)
PERMUTE(hipsparseCcsru2csr, hipComplex, sort)
PERMUTE(hipsparseZcsru2csr, hipDoubleComplex, sort)
