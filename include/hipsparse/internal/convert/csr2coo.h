/** @file
 *  Between the row offsets of CSR and the row indices of COO. Columns and values are the same in both formats. */
#ifndef HIPSPARSE_INTERNAL_CSR2COO_H
#define HIPSPARSE_INTERNAL_CSR2COO_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_convert
 *  @{ */

/** Expands row offsets to a row index for each entry. Does not block, and can be captured.
 *  @param[in]  handle     The handle.
 *  @param[in]  csrRowPtr  Device array of m + 1 row offsets.
 *  @param[in]  nnz        The number of stored entries.
 *  @param[in]  m          The number of rows.
 *  @param[out] cooRowInd  Device array of nnz row indices.
 *  @param[in]  idxBase    The base of both arrays.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; nnz or m is negative; idxBase is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcsr2coo(hipsparseHandle_t handle, const int *csrRowPtr, int nnz, int m,
                                                     int *cooRowInd, hipsparseIndexBase_t idxBase);

/** Compresses sorted row indices to row offsets. Without entries, each offset is the base. Does not block, and can
 *  be captured.
 *  @param[in]  handle     The handle.
 *  @param[in]  cooRowInd  Device array of nnz row indices, in rising order.
 *  @param[in]  nnz        The number of stored entries.
 *  @param[in]  m          The number of rows.
 *  @param[out] csrRowPtr  Device array of m + 1 row offsets.
 *  @param[in]  idxBase    The base of both arrays.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; nnz or m is negative; idxBase is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseXcoo2csr(hipsparseHandle_t handle, const int *cooRowInd, int nnz, int m,
                                                     int *csrRowPtr, hipsparseIndexBase_t idxBase);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
