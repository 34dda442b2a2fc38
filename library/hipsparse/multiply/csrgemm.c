// The typed products of two CSR matrices.
#include "hipsparse/support/memory.h"

#include <hip/hip_runtime_api.h>

#define CSRGEMM2_BUFFER_SIZE(name, forward, T)                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int k, const T *alpha,                              \
                           const hipsparseMatDescr_t descrA, int nnzA, const int *csrRowPtrA, const int *csrColIndA,   \
                           const hipsparseMatDescr_t descrB, int nnzB, const int *csrRowPtrB, const int *csrColIndB,   \
                           const T *beta, const hipsparseMatDescr_t descrD, int nnzD, const int *csrRowPtrD,           \
                           const int *csrColIndD, csrgemm2Info_t info, size_t *pBufferSizeInBytes) {                   \
        LC_ENTER_HIPSPARSE(handle, m, n, k, alpha, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB,     \
                           csrColIndB, beta, descrD, nnzD, csrRowPtrD, csrColIndD, info, pBufferSizeInBytes);          \
        return LC_FORWARD(forward, handle, rocsparse_operation_none, rocsparse_operation_none, m, n, k,                \
                          (const void *)alpha, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB,         \
                          csrColIndB, (const void *)beta, descrD, nnzD, csrRowPtrD, csrColIndD, lc_roc_info(info),     \
                          pBufferSizeInBytes);                                                                         \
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
    LC_ENTER_HIPSPARSE(handle, m, n, k, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB, csrColIndB,
                       descrD, nnzD, csrRowPtrD, csrColIndD, descrC, csrRowPtrC, nnzTotalDevHostPtr, info, pBuffer);
    return LC_FORWARD(rocsparse_csrgemm_nnz, handle, rocsparse_operation_none, rocsparse_operation_none, m, n, k,
                      descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB, csrColIndB, descrD, nnzD,
                      csrRowPtrD, csrColIndD, descrC, csrRowPtrC, nnzTotalDevHostPtr, lc_roc_info(info), pBuffer);
}

#define CSRGEMM2(name, forward, T)                                                                                     \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, int k, const T *alpha,                              \
                           const hipsparseMatDescr_t descrA, int nnzA, const T *csrValA, const int *csrRowPtrA,        \
                           const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB, const T *csrValB,        \
                           const int *csrRowPtrB, const int *csrColIndB, const T *beta,                                \
                           const hipsparseMatDescr_t descrD, int nnzD, const T *csrValD, const int *csrRowPtrD,        \
                           const int *csrColIndD, const hipsparseMatDescr_t descrC, T *csrValC, const int *csrRowPtrC, \
                           int *csrColIndC, const csrgemm2Info_t info, void *pBuffer) {                                \
        LC_ENTER_HIPSPARSE(handle, m, n, k, alpha, descrA, nnzA, csrValA, csrRowPtrA, csrColIndA, descrB, nnzB,        \
                           csrValB, csrRowPtrB, csrColIndB, beta, descrD, nnzD, csrValD, csrRowPtrD, csrColIndD,       \
                           descrC, csrValC, csrRowPtrC, csrColIndC, info, pBuffer);                                    \
        return LC_FORWARD(forward, handle, rocsparse_operation_none, rocsparse_operation_none, m, n, k,                \
                          (const void *)alpha, descrA, nnzA, (const void *)csrValA, csrRowPtrA, csrColIndA, descrB,    \
                          nnzB, (const void *)csrValB, csrRowPtrB, csrColIndB, (const void *)beta, descrD, nnzD,       \
                          (const void *)csrValD, csrRowPtrD, csrColIndD, descrC, (void *)csrValC, csrRowPtrC,          \
                          csrColIndC, lc_roc_info(info), pBuffer);                                                     \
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
    LC_CHECK_HANDLE(handle);
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_vary_handle(handle, &own->on_host)));
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_set_pointer_mode, own->on_host, rocsparse_pointer_mode_host));
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_create_mat_info, &own->info));
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_scsrgemm_buffer_size, handle, lc_roc_operation(transA),
                                  lc_roc_operation(transB), m, n, k, &alpha, descrA, nnzA, csrRowPtrA, csrColIndA,
                                  descrB, nnzB, csrRowPtrB, csrColIndB, NULL, NULL, 0, NULL, NULL, own->info, &bytes));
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
    LC_ENTER_HIPSPARSE(handle, transA, transB, m, n, k, descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB,
                       csrColIndB, descrC, csrRowPtrC, nnzTotalDevHostPtr);
    borrowed own = {0};
    hipsparseStatus_t status = borrow(&own, handle, transA, transB, m, n, k, descrA, nnzA, csrRowPtrA, csrColIndA,
                                      descrB, nnzB, csrRowPtrB, csrColIndB);
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status = LC_FORWARD(rocsparse_csrgemm_nnz, handle, rocsparse_operation_none, rocsparse_operation_none, m, n, k,
                            descrA, nnzA, csrRowPtrA, csrColIndA, descrB, nnzB, csrRowPtrB, csrColIndB, NULL, 0, NULL,
                            NULL, descrC, csrRowPtrC, nnzTotalDevHostPtr, own.info, own.buffer);
    return give_back(&own, status);
}

// The type comes last, so that LC_FORWARD finds the other arguments where rocSPARSE has them.
static rocsparse_status csrgemm_of_type(rocsparse_handle handle, rocsparse_operation trans_A,
                                        rocsparse_operation trans_B, int m, int n, int k, const void *alpha,
                                        rocsparse_mat_descr descr_A, int nnz_A, const void *val_A, const int *ptr_A,
                                        const int *col_A, rocsparse_mat_descr descr_B, int nnz_B, const void *val_B,
                                        const int *ptr_B, const int *col_B, const void *beta,
                                        rocsparse_mat_descr descr_D, int nnz_D, const void *val_D, const int *ptr_D,
                                        const int *col_D, rocsparse_mat_descr descr_C, void *val_C, const int *ptr_C,
                                        int *col_C, rocsparse_mat_info info, void *buffer, hipDataType type) {
    switch (type) {
    case HIP_R_64F:
        return rocsparse_dcsrgemm(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, val_A, ptr_A, col_A,
                                  descr_B, nnz_B, val_B, ptr_B, col_B, beta, descr_D, nnz_D, val_D, ptr_D, col_D,
                                  descr_C, val_C, ptr_C, col_C, info, buffer);
    case HIP_C_32F:
        return rocsparse_ccsrgemm(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, val_A, ptr_A, col_A,
                                  descr_B, nnz_B, val_B, ptr_B, col_B, beta, descr_D, nnz_D, val_D, ptr_D, col_D,
                                  descr_C, val_C, ptr_C, col_C, info, buffer);
    case HIP_C_64F:
        return rocsparse_zcsrgemm(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, val_A, ptr_A, col_A,
                                  descr_B, nnz_B, val_B, ptr_B, col_B, beta, descr_D, nnz_D, val_D, ptr_D, col_D,
                                  descr_C, val_C, ptr_C, col_C, info, buffer);
    default:
        return rocsparse_scsrgemm(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, val_A, ptr_A, col_A,
                                  descr_B, nnz_B, val_B, ptr_B, col_B, beta, descr_D, nnz_D, val_D, ptr_D, col_D,
                                  descr_C, val_C, ptr_C, col_C, info, buffer);
    }
}

static hipsparseStatus_t csrgemm(hipDataType type, hipsparseHandle_t handle, hipsparseOperation_t transA,
                                 hipsparseOperation_t transB, int m, int n, int k, const hipsparseMatDescr_t descrA,
                                 int nnzA, const void *csrValA, const int *csrRowPtrA, const int *csrColIndA,
                                 const hipsparseMatDescr_t descrB, int nnzB, const void *csrValB, const int *csrRowPtrB,
                                 const int *csrColIndB, const hipsparseMatDescr_t descrC, void *csrValC,
                                 const int *csrRowPtrC, int *csrColIndC) {
    static const float single_one[2] = {1, 0};
    static const double double_one[2] = {1, 0};
    const void *one = type == HIP_R_32F || type == HIP_C_32F ? (const void *)single_one : double_one;
    borrowed own = {0};
    hipsparseStatus_t status = borrow(&own, handle, transA, transB, m, n, k, descrA, nnzA, csrRowPtrA, csrColIndA,
                                      descrB, nnzB, csrRowPtrB, csrColIndB);
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status = LC_FORWARD(csrgemm_of_type, own.on_host, rocsparse_operation_none, rocsparse_operation_none, m, n, k,
                            one, descrA, nnzA, csrValA, csrRowPtrA, csrColIndA, descrB, nnzB, csrValB, csrRowPtrB,
                            csrColIndB, NULL, NULL, 0, NULL, NULL, NULL, descrC, csrValC, csrRowPtrC, csrColIndC,
                            own.info, own.buffer, type);
    return give_back(&own, status);
}

#define CSRGEMM(name, T, type)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, hipsparseOperation_t transB, int m,  \
                           int n, int k, const hipsparseMatDescr_t descrA, int nnzA, const T *csrValA,                 \
                           const int *csrRowPtrA, const int *csrColIndA, const hipsparseMatDescr_t descrB, int nnzB,   \
                           const T *csrValB, const int *csrRowPtrB, const int *csrColIndB,                             \
                           const hipsparseMatDescr_t descrC, T *csrValC, const int *csrRowPtrC, int *csrColIndC) {     \
        LC_ENTER_HIPSPARSE(handle, transA, transB, m, n, k, descrA, nnzA, csrValA, csrRowPtrA, csrColIndA, descrB,     \
                           nnzB, csrValB, csrRowPtrB, csrColIndB, descrC, csrValC, csrRowPtrC, csrColIndC);            \
        return csrgemm(type, handle, transA, transB, m, n, k, descrA, nnzA, csrValA, csrRowPtrA, csrColIndA, descrB,   \
                       nnzB, csrValB, csrRowPtrB, csrColIndB, descrC, csrValC, csrRowPtrC, csrColIndC);                \
    }
CSRGEMM(hipsparseScsrgemm, float, HIP_R_32F)
CSRGEMM(hipsparseDcsrgemm, double, HIP_R_64F)
CSRGEMM(hipsparseCcsrgemm, hipComplex, HIP_C_32F)
CSRGEMM(hipsparseZcsrgemm, hipDoubleComplex, HIP_C_64F)
