// What librocsparse exports for libhipsparse, though no public header declares it. These are no part of the interface:
// the two libraries come from one build. Their callers have checked the arguments. The exports that report
// failures are in core/error.h and core/signature.h.
#pragma once

#include <rocsparse/rocsparse-auxiliary.h>

// A handle with the stream, the settings and the scratch of another, for a call that needs other settings: threads may
// be sharing the original. Destroy it before that one.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_vary_handle(rocsparse_handle handle, rocsparse_handle *variant);

// The library's device memory. With a handle it is freed in that stream's order, and without one after a wait for the
// device. Memory that outlives a call is kept by each call that uses it, in case that is being captured.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_allocate(rocsparse_handle handle, size_t bytes, void **memory);
ROCSPARSE_EXPORT void lacuna_internal_free(rocsparse_handle handle, void *memory);
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_keep(rocsparse_handle handle, void *memory);

// A copy between device arrays on the handle's stream, and a wait for that stream unless it is being captured.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_copy(rocsparse_handle handle, void *to, const void *from,
                                                       size_t bytes);
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_wait(rocsparse_handle handle);

// Gives `kept` a share in the matrix's analysis for that solve, and gives it back to a matrix descriptor that has been
// made anew over the same index arrays. The second takes a null matrix too.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_keep_solve(rocsparse_mat_info kept, rocsparse_const_spmat_descr a,
                                                             rocsparse_operation trans);
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_restore_solve(rocsparse_mat_info kept, rocsparse_const_spmat_descr a,
                                                                rocsparse_operation trans);

// y = alpha * x + beta * y for arrays of `count` values. A zero factor drops its term. If y has a 16-bit type, x is of
// f32.
ROCSPARSE_EXPORT rocsparse_status lacuna_internal_add_values(rocsparse_handle handle, rocsparse_datatype type,
                                                             int64_t count, rocsparse_datatype scalar_type,
                                                             const void *alpha, const void *x, const void *beta,
                                                             void *y);

// Readies the compute stage of a sum, with no analysis: C's own count of entries stands for the sum's.
ROCSPARSE_EXPORT void lacuna_internal_prepare_spgeam(rocsparse_spgeam_descr descr, const void *alpha, const void *beta,
                                                     rocsparse_const_spmat_descr c);

ROCSPARSE_EXPORT rocsparse_datatype lacuna_internal_value_type(rocsparse_const_spmat_descr a);

// Gives a Blocked ELL matrix cuSPARSE's layout.
ROCSPARSE_EXPORT void lacuna_internal_lay_out_by_rows(rocsparse_spmat_descr a);

// Takes the values from a dense descriptor, which then serves only stages that do not touch them.
ROCSPARSE_EXPORT void lacuna_internal_drop_dnvec_values(rocsparse_dnvec_descr x);
ROCSPARSE_EXPORT void lacuna_internal_drop_dnmat_values(rocsparse_dnmat_descr a);
