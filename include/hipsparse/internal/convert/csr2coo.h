/** @file
 *  Between the row offsets of CSR and the row indices of COO. */
#ifndef HIPSPARSE_INTERNAL_CSR2COO_H
#define HIPSPARSE_INTERNAL_CSR2COO_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Expands offsets to a row index for each entry. See rocsparse_csr2coo(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int *csrRowPtr, int nnz, int m,
                                                     int *cooRowInd, hipsparseIndexBase_t idxBase);

/** Compresses sorted row indices to offsets. See rocsparse_coo2csr(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int *cooRowInd, int nnz, int m,
                                                     int *csrRowPtr, hipsparseIndexBase_t idxBase);

#ifdef __cplusplus
}
#endif

#endif
