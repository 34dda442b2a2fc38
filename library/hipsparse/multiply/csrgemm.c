#include "hipsparse/support/memory.h"

#include <hip/hip_runtime_api.h>

#define CSRGEMM2_BUFFER_SIZE(name, forward, T)                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int k, const T *alpha,                              \
                           const hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA, const int *csrColIndA,   \
                           const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB, const int *csrColIndB,   \
                           const T *beta, const hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,           \
                           const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes) {                   \
        return LC_HIP(forward(handle, rocsparse_operation_none, rocsparse_operation_none, m, n, k,                     \
                              (const void *)alpha, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB,     \
                              csrColIndB, (const void *)beta, descrD, nnzD, csrRowPtrD, csrColIndD, lc_roc_info(info), \
                              pBufferSizeInBytes));                                                                    \
    }
CSRGEMM2_BUFFER_SIZE(hipsparseScsrgemm2_bufferSizeExt, rocsparse_scsrgemm_buffer_size, float)
CSRGEMM2_BUFFER_SIZE(hipsparseDcsrgemm2_bufferSizeExt, rocsparse_dcsrgemm_buffer_size, double)
CSRGEMM2_BUFFER_SIZE(hipsparseCcsrgemm2_bufferSizeExt, rocsparse_ccsrgemm_buffer_size, hipComplex)
CSRGEMM2_BUFFER_SIZE(hipsparseZcsrgemm2_bufferSizeExt, rocsparse_zcsrgemm_buffer_size, hipDoubleComplex)

hipsparseStatus_t hipsparseXcsrgemm2Nnz(hipsparseHandle_t handle, int m, int n, int k, const hipsparseMatDescr_t descrA,
                                        int nnzA, const int *csrRowPtrA, const int *csrColIndA,
                                        const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
                                        const int *csrColIndB, const hipsparseMatDescr_t descrD, int nnzD,
                                        const int *csrRowPtrD, const int *csrColIndD, const hipsparseMatDescr_t descrC,
                                        int *csrRowPtrC, int *nnzTotalDevHostPtr, const csrgemm2Info_t info,
                                        void *pBuffer) {
    return LC_HIP(rocsparse_csrgemm_nnz(handle, rocsparse_operation_none, rocsparse_operation_none, m, n, k, descrA,
                                        nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB, csrColIndB, descrD,
                                        nnzD, csrRowPtrD, csrColIndD, descrC, csrRowPtrC, nnzTotalDevHostPtr,
                                        lc_roc_info(info), pBuffer));
}

#define CSRGEMM2(name, forward, T)                                                                                     \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int k, const T *alpha,                              \
                           const hipsparseMatDescr_t descrA, int nnzA, const T *csrValA, const int *csrRowPtrA,        \
                           const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const T *csrValB,        \
                           const int *csrRowPtrB, const int *csrColIndB, const T *beta,                                \
                           const hipsparseMatDescr_t descrD, int nnzD, const T *csrValD, const int *csrRowPtrD,        \
                           const int *csrColIndD, const hipsparseMatDescr_t descrC, T *csrValC, const int *csrRowPtrC, \
                           int *csrColIndC, const csrgemm2Info_t info, void *pBuffer) {                                \
        return LC_HIP(forward(handle, rocsparse_operation_none, rocsparse_operation_none, m, n, k,                     \
                              (const void *)alpha, descrA, nnzA, (const void *)csrValA, csrRowPtrA, csrColIndA,        \
                              descrB, nnzB, (const void *)csrValB, csrRowPtrB, csrColIndB, (const void *)beta, descrD, \
                              nnzD, (const void *)csrValD, csrRowPtrD, csrColIndD, descrC, (void *)csrValC,            \
                              csrRowPtrC, csrColIndC, lc_roc_info(info), pBuffer));                                    \
    }
CSRGEMM2(hipsparseScsrgemm2, rocsparse_scsrgemm, float)
CSRGEMM2(hipsparseDcsrgemm2, rocsparse_dcsrgemm, double)
CSRGEMM2(hipsparseCcsrgemm2, rocsparse_ccsrgemm, hipComplex)
CSRGEMM2(hipsparseZcsrgemm2, rocsparse_zcsrgemm, hipDoubleComplex)

// What the older calls, which take no info and no buffer, borrow for their duration.
typedef struct {
    rocsparse_mat_info info;
    void *buffer;
    rocsparse_handle on_host; // A variant of the handle, for the alpha of 1.
} borrowed;

// Whether or not this fails, give_back must follow.
static hipsparseStatus_t borrow(borrowed *own, hipsparseHandle_t handle, hipsparseOperation_t transA,
                                hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA,
                                int nnzA, const int *csrRowPtrA, const int *csrColIndA,
                                const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB,
                                const int *csrColIndB) {
    const float alpha = 1;
    size_t bytes = 0;
    LC_HIP_CHECK_POINTER(0, handle);
    LC_HIP_TRY(lacuna_internal_vary_handle(handle, &own->on_host));
    LC_HIP_TRY(rocsparse_set_pointer_mode(own->on_host, rocsparse_pointer_mode_host));
    LC_HIP_TRY(rocsparse_create_mat_info(&own->info));
    LC_HIP_TRY(rocsparse_scsrgemm_buffer_size(handle, lc_roc_operation(transA), lc_roc_operation(transB), m, n, k,
                                              &alpha, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB,
                                              csrColIndB, NULL, NULL, 0, NULL, NULL, own->info, &bytes));
    return lc_hip_allocate(handle, bytes, &own->buffer);
}

// Passes `status` through.
static hipsparseStatus_t give_back(const borrowed *own, hipsparseStatus_t status) {
    if (own->on_host) (void)rocsparse_destroy_handle(own->on_host);
    (void)rocsparse_destroy_mat_info(own->info);
    return lc_hip_wait_and_free(status, own->buffer);
}

hipsparseStatus_t hipsparseXcsrgemmNnz(hipsparseHandle_t handle, hipsparseOperation_t transA,
                                       hipsparseOperation_t transB, int m, int n, int k,
                                       const hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA,
                                       const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,
                                       const int *csrRowPtrB, const int *csrColIndB, const hipsparseMatDescr_t descrC,
                                       int *csrRowPtrC, int *nnzTotalDevHostPtr) {
    borrowed own = {0};
    hipsparseStatus_t status = LC_HIP(borrow(&own, handle, transA, transB, m, n, k, descrA, nnzA, csrRowPtrA,
                                             csrColIndA, descrB, nnzB, csrRowPtrB, csrColIndB));
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status =
            LC_HIP(rocsparse_csrgemm_nnz(handle, rocsparse_operation_none, rocsparse_operation_none, m, n, k, descrA,
                                         nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB, csrColIndB, NULL, 0,
                                         NULL, NULL, descrC, csrRowPtrC, nnzTotalDevHostPtr, own.info, own.buffer));
    return give_back(&own, status);
}

#define CSRGEMM(name, forward, T, R)                                                                                   \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m,  \
                           int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const T *csrValA,                 \
                           const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,   \
                           const T *csrValB, const int *csrRowPtrB, const int *csrColIndB,                             \
                           const hipsparseMatDescr_t descrC, T *csrValC, const int *csrRowPtrC, int *csrColIndC) {     \
        const R one[2] = {1, 0};                                                                                       \
        borrowed own = {0};                                                                                            \
        hipsparseStatus_t status = LC_HIP(borrow(&own, handle, transA, transB, m, n, k, descrA, nnzA, csrRowPtrA,      \
                                                 csrColIndA, descrB, nnzB, csrRowPtrB, csrColIndB));                   \
        if (status == HIPSPARSE_STATUS_SUCCESS) {                                                                      \
            status =                                                                                                   \
                LC_HIP(forward(own.on_host, rocsparse_operation_none, rocsparse_operation_none, m, n, k,               \
                               (const void *)one, descrA, nnzA, (const void *)csrValA, csrRowPtrA, csrColIndA, descrB, \
                               nnzB, (const void *)csrValB, csrRowPtrB, csrColIndB, NULL, NULL, 0, NULL, NULL, NULL,   \
                               descrC, (void *)csrValC, csrRowPtrC, csrColIndC, own.info, own.buffer));                \
        }                                                                                                              \
        return give_back(&own, status);                                                                                \
    }
CSRGEMM(hipsparseScsrgemm, rocsparse_scsrgemm, float, float)
CSRGEMM(hipsparseDcsrgemm, rocsparse_dcsrgemm, double, double)
CSRGEMM(hipsparseCcsrgemm, rocsparse_ccsrgemm, hipComplex, float)
CSRGEMM(hipsparseZcsrgemm, rocsparse_zcsrgemm, hipDoubleComplex, double)
