// What the entry points of the conversions share.
#pragma once

#include "rocsparse/support/entry.h"

// What a pruning call goes by. A call with a percentage also has an info object.
typedef struct {
    bool by_percentage;
    const void *threshold;
    double percentage;
    rocsparse_mat_info info;
} lc_pruning;
static inline lc_pruning lc_by_threshold(const void *threshold) { return (lc_pruning){.threshold = threshold}; }
static inline lc_pruning lc_by_percentage(double percentage, rocsparse_mat_info info) {
    return (lc_pruning){.by_percentage = true, .percentage = percentage, .info = info};
}

// Checks the percentage and the info object of a call that has them.
rocsparse_status lc_check_percentage(lc_pruning by);
// The same, or the threshold.
rocsparse_status lc_check_pruning(lc_pruning by);

// For two arrays that may be null only if the offsets show no entries. It reads those, and waits, only in that case.
#define LC_CHECK_ENTRIES(handle, ptr, rows, first, second)                                                             \
    LC_RETURN_IF_ERROR(lc_check_entries(handle, ptr, rows, #first, first, #second, second))
rocsparse_status lc_check_entries(rocsparse_handle handle, const rocsparse_int *ptr, int64_t rows,
                                  const char *first_name, const void *first, const char *second_name,
                                  const void *second);

// For two arrays of one length. If the caller has only one of them, the other is refused with no look at the offsets.
#define LC_CHECK_BOTH_OR_NEITHER(first, second)                                                                        \
    do {                                                                                                               \
        LC_CHECK_ARRAY((second) != NULL, first);                                                                       \
        LC_CHECK_ARRAY((first) != NULL, second);                                                                       \
    } while (0)

// ptr[rows] - ptr[0]. Gives zero during a capture, when nothing can be read.
lc_status lc_count_entries(rocsparse_handle handle, const rocsparse_int *ptr, int64_t rows, int64_t *count);

// Stores a count on the host or the device, as the pointer mode says. Fails if it does not fit.
rocsparse_status lc_give_count(rocsparse_handle handle, int64_t count, rocsparse_int *result);

// The buffer size of calls that need no buffer. It is not zero, so that the buffer can be allocated and is not null.
enum { LC_TOKEN_BUFFER_BYTES = 4 };

// The bench line of a call on an m by n matrix. A negative count of entries is left out.
void lc_log_conversion(rocsparse_handle handle, const char *name, lc_type type, int64_t m, int64_t n, int64_t nnz,
                       int base);

// A number of f32, f64, c32 or c64 in host memory, whatever the pointer mode.
static inline lc_scalar lc_value_at(const void *value, lc_type type) {
    const bool is_single = type == LC_F32 || type == LC_C32;
    lc_scalar scalar = lc_constant(is_single ? *(const float *)value : *(const double *)value);
    if (lc_is_complex(type)) scalar.imag = is_single ? ((const float *)value)[1] : ((const double *)value)[1];
    return scalar;
}

// Checks what every generic conversion needs of a sparse matrix: no 16-bit indices, no batch, indices wide enough for
// its size, and in Blocked ELL whole blocks.
rocsparse_status lc_check_convertible(const char *name, rocsparse_const_spmat_descr a);
// Checks that it has every array that its sizes call for.
rocsparse_status lc_check_arrays(const char *name, rocsparse_const_spmat_descr a);
// Checks that a dense matrix is no batch, and has the size and value type of a sparse one.
rocsparse_status lc_check_dense_counterpart(const char *name, rocsparse_const_dnmat_descr dense,
                                            rocsparse_const_spmat_descr a);
// The part of it that has the sparse matrix's size.
lc_dnmat lc_leading_part(rocsparse_const_dnmat_descr dense, rocsparse_const_spmat_descr a);
