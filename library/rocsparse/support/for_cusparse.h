// What librocsparse exports for the cuSPARSE stand-in, for the few calls of cuSPARSE that hipSPARSE lacks. As with
// for_hipsparse.h, these are no part of the interface, and their callers have checked the arguments.
#pragma once

#include <rocsparse/rocsparse-auxiliary.h>

#include <stdbool.h>

// A new descriptor of the same arrays, with the same attributes and no analysis.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_copy_spmat(rocsparse_const_spmat_descr a,
                                                             rocsparse_spmat_descr *copy);

// These three take CSR, CSC and COO. The last two queue a write to the matrix's values: to all, or to those on the
// diagonal, for which `diagonal` has one for each row.
ROCSPARSE_EXPORT size_t lacuna_internal_value_bytes(rocsparse_const_spmat_descr a);
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_write_values(rocsparse_handle handle, rocsparse_spmat_descr a,
                                                               const void *values);
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_write_diagonal(rocsparse_handle handle, rocsparse_spmat_descr a,
                                                                 const void *diagonal);

// The number of terms in the product of two CSR matrices. It waits for the stream.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_count_products(rocsparse_handle handle, rocsparse_const_spmat_descr a,
                                                                 rocsparse_const_spmat_descr b, int64_t *count);

// Makes null each array of the matrix that has this address.
ROCSPARSE_EXPORT void lacuna_internal_drop_arrays_at(rocsparse_spmat_descr a, const void *address);

// Lets the default algorithms of SpMV and SpMM take this COO matrix in any order.
ROCSPARSE_EXPORT void lacuna_internal_doubt_order(rocsparse_spmat_descr a);

// Makes a BSR matrix a batch. Each stride counts the elements of its array.
ROCSPARSE_EXPORT void lacuna_internal_set_bsr_batch(rocsparse_spmat_descr a, int64_t count, int64_t offsets_stride,
                                                    int64_t columns_stride, int64_t values_stride);

// As the zero_pivot queries of csric0 and bsric0, but a negative pivot counts too.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_ic0_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                            bool is_bsr, rocsparse_int *position);
