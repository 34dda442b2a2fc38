// The HYB object, and the conversions that fill and read it.
#include "hipsparse/support/memory.h"

hipsparseStatus_t hipsparseCreateHybMat(hipsparseHybMat_t *hybA) {
    LC_ENTER_HIPSPARSE(hybA);
    return LC_FORWARD(rocsparse_create_hyb_mat, (rocsparse_hyb_mat *)hybA);
}

hipsparseStatus_t hipsparseDestroyHybMat(hipsparseHybMat_t hybA) {
    LC_ENTER_HIPSPARSE(hybA);
    return LC_FORWARD(rocsparse_destroy_hyb_mat, hybA);
}

#define CSR2HYB(name, forward, T)                                                                                      \
    hipsparseStatus_t name(hipsparseHandle_t handle, int m, int n, const hipsparseMatDescr_t descrA,                   \
                           const T *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,           \
                           hipsparseHybMat_t hybA, int userEllWidth, hipsparseHybPartition_t partitionType) {          \
        LC_ENTER_HIPSPARSE(handle, m, n, descrA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA, hybA,              \
                           userEllWidth, partitionType);                                                               \
        return LC_FORWARD(forward, handle, m, n, descrA, (const void *)csrSortedValA, csrSortedRowPtrA,                \
                          csrSortedColIndA, hybA, userEllWidth, lc_roc_hyb_partition(partitionType));                  \
    }
CSR2HYB(hipsparseScsr2hyb, rocsparse_scsr2hyb, float)
CSR2HYB(hipsparseDcsr2hyb, rocsparse_dcsr2hyb, double)
CSR2HYB(hipsparseCcsr2hyb, rocsparse_ccsr2hyb, hipComplex)
CSR2HYB(hipsparseZcsr2hyb, rocsparse_zcsr2hyb, hipDoubleComplex)

// The type comes last, so that LC_FORWARD finds the other arguments where rocSPARSE has them.
static rocsparse_status hyb2csr_of_type(rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb,
                                        void *val, int *ptr, int *col, void *buffer, hipDataType type) {
    switch (type) {
    case HIP_R_64F: return rocsparse_dhyb2csr(handle, descr, hyb, val, ptr, col, buffer);
    case HIP_C_32F: return rocsparse_chyb2csr(handle, descr, hyb, val, ptr, col, buffer);
    case HIP_C_64F: return rocsparse_zhyb2csr(handle, descr, hyb, val, ptr, col, buffer);
    default: return rocsparse_shyb2csr(handle, descr, hyb, val, ptr, col, buffer);
    }
}

static hipsparseStatus_t hyb2csr(hipDataType type, hipsparseHandle_t handle, const hipsparseMatDescr_t descrA,
                                 const hipsparseHybMat_t hybA, void *csrSortedValA, int *csrSortedRowPtrA,
                                 int *csrSortedColIndA) {
    size_t bytes = 0;
    void *buffer = NULL;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_hyb2csr_buffer_size, handle, descrA, hybA, csrSortedRowPtrA, &bytes));
    LC_RETURN_IF_ERROR(lc_hip_allocate(handle, bytes, &buffer));
    const hipsparseStatus_t status = LC_FORWARD(hyb2csr_of_type, handle, descrA, hybA, csrSortedValA, csrSortedRowPtrA,
                                                csrSortedColIndA, buffer, type);
    return lc_hip_wait_and_free(status, buffer);
}

#define HYB2CSR(name, T, type)                                                                                         \
    hipsparseStatus_t name(hipsparseHandle_t handle, const hipsparseMatDescr_t descrA, const hipsparseHybMat_t hybA,   \
                           T *csrSortedValA, int *csrSortedRowPtrA, int *csrSortedColIndA) {                           \
        LC_ENTER_HIPSPARSE(handle, descrA, hybA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA);                   \
        return hyb2csr(type, handle, descrA, hybA, csrSortedValA, csrSortedRowPtrA, csrSortedColIndA);                 \
    }
HYB2CSR(hipsparseShyb2csr, float, HIP_R_32F)
HYB2CSR(hipsparseDhyb2csr, double, HIP_R_64F)
HYB2CSR(hipsparseChyb2csr, hipComplex, HIP_C_32F)
HYB2CSR(hipsparseZhyb2csr, hipDoubleComplex, HIP_C_64F)
