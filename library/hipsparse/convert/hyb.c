#include "hipsparse/support/memory.h"

hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t *hybA) {
    return LC_HIP(rocsparse_create_hyb_mat((rocsparse_hyb_mat *)hybA));
}

hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t hybA) { return LC_HIP(rocsparse_destroy_hyb_mat(hybA)); }

#define CSR2HYB(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA,                   \
                           const T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,           \
                           hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType) {          \
        return LC_HIP(forward(handle, m, n, descrA, (const void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA,   \
                              hybA, userEllWidth, lc_roc_hyb_partition(partitionType)));                               \
    }
CSR2HYB(hipsparseScsr2hyb, rocsparse_scsr2hyb, float)
CSR2HYB(hipsparseDcsr2hyb, rocsparse_dcsr2hyb, double)
CSR2HYB(hipsparseCcsr2hyb, rocsparse_ccsr2hyb, hipComplex)
CSR2HYB(hipsparseZcsr2hyb, rocsparse_zcsr2hyb, hipDoubleComplex)

#define HYBMV(name, forward, T)                                                                                        \
    hipsparseStatus_t name(hipsparseHandle_t handle, hipsparseOperation_t transA, const T *alpha,                      \
                           const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA, const T *x, const T *beta,  \
                           T *y) {                                                                                     \
        return LC_HIP(forward(handle, lc_roc_operation(transA), (const void *)alpha, descrA, hybA, (const void *)x,    \
                              (const void *)beta, (void *)y));                                                         \
    }
HYBMV(hipsparseShybmv, rocsparse_shybmv, float)
HYBMV(hipsparseDhybmv, rocsparse_dhybmv, double)
HYBMV(hipsparseChybmv, rocsparse_chybmv, hipComplex)
HYBMV(hipsparseZhybmv, rocsparse_zhybmv, hipDoubleComplex)

#define HYB2CSR(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA,   \
                           T *csrSortedValA, int *csrSortedRowPtrA, int *csrSortedColIndA) {                           \
        size_t bytes = 0;                                                                                              \
        void *buffer = NULL;                                                                                           \
        LC_HIP_TRY(rocsparse_hyb2csr_buffer_size(handle, descrA, hybA, csrSortedRowPtrA, &bytes));                     \
        LC_HIP_TRY(lc_hip_allocate(handle, bytes, &buffer));                                                           \
        return lc_hip_wait_and_free(                                                                                   \
            LC_HIP(forward(handle, descrA, hybA, (void *)csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, buffer)),  \
            buffer);                                                                                                   \
    }
HYB2CSR(hipsparseShyb2csr, rocsparse_shyb2csr, float)
HYB2CSR(hipsparseDhyb2csr, rocsparse_dhyb2csr, double)
HYB2CSR(hipsparseChyb2csr, rocsparse_chyb2csr, hipComplex)
HYB2CSR(hipsparseZhyb2csr, rocsparse_zhyb2csr, hipDoubleComplex)
