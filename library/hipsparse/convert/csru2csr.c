// Sorts a CSR matrix in place, values too, and puts it back as it was.
#include "hipsparse/support/memory.h"

#include <stdlib.h>

struct csru2csrInfo {
    int nnz;
    int *source; // On the device: where each sorted entry came from.
};

hipsparseStatus_t hipsparseCreateCsru2csrInfo(csru2csrInfo_t *info) {
    LC_ENTER_HIPSPARSE(info);
    LC_CHECK_POINTER(info);
    *info = calloc(1, sizeof **info);
    LC_CHECK(info, *info, rocsparse_status_memory_error, "cannot be made, for lack of host memory");
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseDestroyCsru2csrInfo(csru2csrInfo_t info) {
    LC_ENTER_HIPSPARSE(info);
    if (info) lacuna_internal_free(NULL, info->source);
    free(info);
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t check_sizes(hipsparseHandle_t handle, int m, int n, int nnz) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(m);
    LC_CHECK_SIZE(n);
    LC_CHECK_SIZE(nnz);
    LC_CHECK(nnz, nnz == 0 || (m > 0 && n > 0), rocsparse_status_invalid_value,
             "is %lld, but the matrix has no elements", (long long)nnz);
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t buffer_size(size_t value_size, hipsparseHandle_t handle, int m, int n, int nnz,
                                     const void *csrVal, const int *csrRowPtr, const int *csrColInd,
                                     csru2csrInfo_t info, size_t *pBufferSizeInBytes) {
    LC_RETURN_IF_ERROR(check_sizes(handle, m, n, nnz));
    LC_CHECK(csrVal, csrVal || nnz == 0, rocsparse_status_invalid_value, "is null");
    LC_CHECK(info, info || nnz == 0, rocsparse_status_invalid_value, "is null");
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_csrsort_buffer_size, handle, nnz ? m : 0, n, nnz, csrRowPtr, csrColInd,
                                  pBufferSizeInBytes));
    const size_t copy_bytes = (size_t)(nnz + 1LL) * value_size;
    if (*pBufferSizeInBytes < copy_bytes) *pBufferSizeInBytes = copy_bytes;
    return HIPSPARSE_STATUS_SUCCESS;
}

#define CSRU2CSR_BUFFER_SIZE_EXT(name, T)                                                                              \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnz, T *csrVal, const int *csrRowPtr,           \
                           int *csrColInd, csru2csrInfo_t info, size_t *pBufferSizeInBytes) {                          \
        LC_ENTER_HIPSPARSE(handle, m, n, nnz, csrVal, csrRowPtr, csrColInd, info, pBufferSizeInBytes);                 \
        return buffer_size(sizeof(T), handle, m, n, nnz, (void *)csrVal, csrRowPtr, csrColInd, info,                   \
                           pBufferSizeInBytes);                                                                        \
    }
CSRU2CSR_BUFFER_SIZE_EXT(hipsparseScsru2csr_bufferSizeExt, float)
CSRU2CSR_BUFFER_SIZE_EXT(hipsparseDcsru2csr_bufferSizeExt, double)
CSRU2CSR_BUFFER_SIZE_EXT(hipsparseCcsru2csr_bufferSizeExt, hipComplex)
CSRU2CSR_BUFFER_SIZE_EXT(hipsparseZcsru2csr_bufferSizeExt, hipDoubleComplex)

static hipsparseStatus_t check(hipsparseHandle_t handle, int m, int n, int nnz, hipsparseMatDescr_t descrA,
                               const void *csrVal, const int *csrRowPtr, const int *csrColInd, csru2csrInfo_t info,
                               const void *pBuffer) {
    LC_RETURN_IF_ERROR(check_sizes(handle, m, n, nnz));
    if (nnz == 0) return HIPSPARSE_STATUS_SUCCESS;
    LC_CHECK_POINTER(descrA);
    LC_CHECK_POINTER(csrVal);
    LC_CHECK_POINTER(csrRowPtr);
    LC_CHECK_POINTER(csrColInd);
    LC_CHECK_POINTER(info);
    LC_CHECK_POINTER(pBuffer);
    return HIPSPARSE_STATUS_SUCCESS;
}

// Reorders an array by way of the buffer: into the sorted order, or back from it.
static hipsparseStatus_t reorder(bool back, hipsparseHandle_t handle, csru2csrInfo_t info, size_t item_size,
                                 void *array, char *buffer) {
    const int nnz = info->nnz;
    void *copy = buffer + -(uintptr_t)buffer % item_size;
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_copy(handle, copy, array, (size_t)nnz * item_size)));
    // These calls keep every bit, so the size is enough. Pairs of floats may be aligned only as floats are.
    const rocsparse_index_base base = rocsparse_index_base_zero;
    if (back) {
        if (item_size == 4) return LC_FORWARD(rocsparse_ssctr, handle, nnz, copy, info->source, array, base);
        if (item_size == 8) return LC_FORWARD(rocsparse_csctr, handle, nnz, copy, info->source, array, base);
        return LC_FORWARD(rocsparse_zsctr, handle, nnz, copy, info->source, array, base);
    }
    if (item_size == 4) return LC_FORWARD(rocsparse_sgthr, handle, nnz, copy, array, info->source, base);
    if (item_size == 8) return LC_FORWARD(rocsparse_cgthr, handle, nnz, copy, array, info->source, base);
    return LC_FORWARD(rocsparse_zgthr, handle, nnz, copy, array, info->source, base);
}

static hipsparseStatus_t sort(size_t value_size, hipsparseHandle_t handle, int m, int n, int nnz,
                              hipsparseMatDescr_t descrA, void *csrVal, const int *csrRowPtr, int *csrColInd,
                              csru2csrInfo_t info, void *pBuffer) {
    LC_RETURN_IF_ERROR(check(handle, m, n, nnz, descrA, csrVal, csrRowPtr, csrColInd, info, pBuffer));
    if (nnz == 0) return HIPSPARSE_STATUS_SUCCESS;
    if (info->nnz != nnz) {
        void *source = NULL;
        LC_RETURN_IF_ERROR(lc_hip_allocate(handle, (size_t)nnz * sizeof(int), &source));
        lacuna_internal_free(NULL, info->source);
        info->source = source;
        info->nnz = nnz;
    }
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_keep(handle, info->source)));
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_create_identity_permutation, handle, nnz, info->source));
    LC_RETURN_IF_ERROR(
        LC_FORWARD(rocsparse_csrsort, handle, m, n, nnz, descrA, csrRowPtr, csrColInd, info->source, pBuffer));
    return reorder(false, handle, info, value_size, csrVal, pBuffer);
}

static hipsparseStatus_t unsort(size_t value_size, hipsparseHandle_t handle, int m, int n, int nnz,
                                hipsparseMatDescr_t descrA, void *csrVal, const int *csrRowPtr, int *csrColInd,
                                csru2csrInfo_t info, void *pBuffer) {
    LC_RETURN_IF_ERROR(check(handle, m, n, nnz, descrA, csrVal, csrRowPtr, csrColInd, info, pBuffer));
    if (nnz == 0) return HIPSPARSE_STATUS_SUCCESS;
    LC_CHECK(info, info->nnz == nnz, rocsparse_status_invalid_value, "has not sorted a matrix of %lld entries",
             (long long)nnz);
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_keep(handle, info->source)));
    LC_RETURN_IF_ERROR(reorder(true, handle, info, sizeof(int), csrColInd, pBuffer));
    return reorder(true, handle, info, value_size, csrVal, pBuffer);
}

#define PERMUTE(name, T, permute)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA,          \
                           T *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer) {      \
        LC_ENTER_HIPSPARSE(handle, m, n, nnz, descrA, csrVal, csrRowPtr, csrColInd, info, pBuffer);                    \
        return permute(sizeof(T), handle, m, n, nnz, descrA, (void *)csrVal, csrRowPtr, csrColInd, info, pBuffer);     \
    }
PERMUTE(hipsparseScsr2csru, float, unsort)
PERMUTE(hipsparseDcsr2csru, double, unsort)
PERMUTE(hipsparseCcsr2csru, hipComplex, unsort)
PERMUTE(hipsparseZcsr2csru, hipDoubleComplex, unsort)
PERMUTE(hipsparseScsru2csr, float, sort)
PERMUTE(hipsparseDcsru2csr, double, sort)
PERMUTE(hipsparseCcsru2csr, hipComplex, sort)
PERMUTE(hipsparseZcsru2csr, hipDoubleComplex, sort)
