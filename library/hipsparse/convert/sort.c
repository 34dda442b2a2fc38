// The sorts of CSR, CSC and COO, and the permutation that they start from.
#include "hipsparse/support/entry.h"

hipsparseStatus_t hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int n, int *p) {
    LC_ENTER_HIPSPARSE(handle, n, p);
    return LC_FORWARD(rocsparse_create_identity_permutation, handle, n, p);
}

hipsparseStatus_t hipsparseXcsrsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int *csrRowPtr,
                                                  const int *csrColInd, size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, csrRowPtr, csrColInd, pBufferSizeInBytes);
    return LC_FORWARD(rocsparse_csrsort_buffer_size, handle, m, n, nnz, csrRowPtr, csrColInd, pBufferSizeInBytes);
}

hipsparseStatus_t hipsparseXcsrsort(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA,
                                    const int *csrRowPtr, int *csrColInd, int *P, void *pBuffer) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, descrA, csrRowPtr, csrColInd, P, pBuffer);
    return LC_FORWARD(rocsparse_csrsort, handle, m, n, nnz, descrA, csrRowPtr, csrColInd, P, pBuffer);
}

hipsparseStatus_t hipsparseXcscsort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int *cscColPtr,
                                                  const int *cscRowInd, size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, cscColPtr, cscRowInd, pBufferSizeInBytes);
    return LC_FORWARD(rocsparse_cscsort_buffer_size, handle, m, n, nnz, cscColPtr, cscRowInd, pBufferSizeInBytes);
}

hipsparseStatus_t hipsparseXcscsort(hipsparseHandle_t handle, int m, int n, int nnz, const hipsparseMatDescr_t descrA,
                                    const int *cscColPtr, int *cscRowInd, int *P, void *pBuffer) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, descrA, cscColPtr, cscRowInd, P, pBuffer);
    return LC_FORWARD(rocsparse_cscsort, handle, m, n, nnz, descrA, cscColPtr, cscRowInd, P, pBuffer);
}

hipsparseStatus_t hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int nnz, const int *cooRows,
                                                  const int *cooCols, size_t *pBufferSizeInBytes) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, cooRows, cooCols, pBufferSizeInBytes);
    return LC_FORWARD(rocsparse_coosort_buffer_size, handle, m, n, nnz, cooRows, cooCols, pBufferSizeInBytes);
}

hipsparseStatus_t hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int nnz, int *cooRows, int *cooCols,
                                         int *P, void *pBuffer) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, cooRows, cooCols, P, pBuffer);
    return LC_FORWARD(rocsparse_coosort_by_row, handle, m, n, nnz, cooRows, cooCols, P, pBuffer);
}

hipsparseStatus_t hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int nnz, int *cooRows, int *cooCols,
                                            int *P, void *pBuffer) {
    LC_ENTER_HIPSPARSE(handle, m, n, nnz, cooRows, cooCols, P, pBuffer);
    return LC_FORWARD(rocsparse_coosort_by_column, handle, m, n, nnz, cooRows, cooCols, P, pBuffer);
}
