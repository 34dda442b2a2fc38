/** @file
 *  Between the row offsets of CSR and the row indices of COO. Columns and values are the same in both formats. */
#ifndef ROCSPARSE_INTERNAL_CSR2COO_H
#define ROCSPARSE_INTERNAL_CSR2COO_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Writes the row of each of the nnz entries, given the m + 1 offsets. Both arrays count from idx_base.
 *  Does not block and can be captured in a graph.
 *  @return invalid_handle; invalid_size; invalid_pointer; invalid_value (idx_base); else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csr2coo(rocsparse_handle handle, const rocsparse_int *csr_row_ptr,
                                                    rocsparse_int nnz, rocsparse_int m, rocsparse_int *coo_row_ind,
                                                    rocsparse_index_base idx_base);

/** Writes the m + 1 offsets, given the rows of the entries in rising order. Without entries, each is idx_base.
 *  Does not block and can be captured in a graph.
 *  @return As rocsparse_csr2coo(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_coo2csr(rocsparse_handle handle, const rocsparse_int *coo_row_ind,
                                                    rocsparse_int nnz, rocsparse_int m, rocsparse_int *csr_row_ptr,
                                                    rocsparse_index_base idx_base);

#ifdef __cplusplus
}
#endif

#endif
