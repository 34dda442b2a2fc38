/** @file
 *  Between the row offsets of CSR and the row indices of COO. */
#ifndef ROCSPARSE_INTERNAL_CSR2COO_H
#define ROCSPARSE_INTERNAL_CSR2COO_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_convert_csr2coo CSR and COO
 *  @ingroup rocsparse_convert
 *  @details Columns and values are the same in both formats.
 *  @{ */

/** Writes the row of each entry, given the row offsets.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  m            Number of rows.
 *  @param[out] coo_row_ind  Device array of nnz row indices.
 *  @param[in]  idx_base     Index base of both arrays.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     nnz or m is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2coo(rocsparse_handle handle, const rocsparse_int *csr_row_ptr,
                                                    rocsparse_int nnz, rocsparse_int m, rocsparse_int *coo_row_ind,
                                                    rocsparse_index_base idx_base);

/** Writes the row offsets, given the row of each entry. Without entries, each offset is idx_base.
 *  Does not block, can be captured in a graph, and repeats bit for bit.
 *  @param[in]  handle       The library context.
 *  @param[in]  coo_row_ind  Device array of nnz row indices that never fall.
 *  @param[in]  nnz          Number of stored entries.
 *  @param[in]  m            Number of rows.
 *  @param[out] csr_row_ptr  Device array of m + 1 row offsets.
 *  @param[in]  idx_base     Index base of both arrays.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  An array is null where it is needed.
 *  @retval rocsparse_status_invalid_size     nnz or m is negative.
 *  @retval rocsparse_status_invalid_value    idx_base is not an enumerator. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo2csr(rocsparse_handle handle, const rocsparse_int *coo_row_ind,
                                                    rocsparse_int nnz, rocsparse_int m, rocsparse_int *csr_row_ptr,
                                                    rocsparse_index_base idx_base);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
