// Argument checks, one line each. One that fails sets the thread's last error and returns its rocsparse_status.
// `position` is the argument's place in the exported function's list, counted from 0.
#pragma once

#include "device/base.h"

#include <rocsparse/rocsparse-types.h>

// Unless `ok`, returns rocsparse_status_<status>. The printf-style cause is a predicate, without a full stop:
//
//     LC_CHECK(5, ld, ld >= m, invalid_size, "is %lld, less than the %lld rows", (long long)ld, (long long)m);
//
// gives "rocsparse_dcoo2dense: argument 5 (ld) is 2, less than the 3 rows."
#define LC_CHECK(position, argument, ok, status, ...)                                                                  \
    LC_REFUSE_UNLESS(ok, status, lc_bad_argument(position, #argument, __VA_ARGS__))

#define LC_CHECK_HANDLE(position, handle) LC_REFUSE_UNLESS(handle, invalid_handle, lc_null_argument(position, #handle))
#define LC_CHECK_POINTER(position, pointer)                                                                            \
    LC_REFUSE_UNLESS(pointer, invalid_pointer, lc_null_argument(position, #pointer))

// For neighbouring arguments, of which the first is at `position`.
#define LC_CHECK_POINTERS(position, ...)                                                                               \
    do {                                                                                                               \
        const void *const lc_pointers[] = {__VA_ARGS__};                                                               \
        for (int lc_k = 0; lc_k < (int)(sizeof lc_pointers / sizeof *lc_pointers); lc_k++)                             \
            LC_REFUSE_UNLESS(lc_pointers[lc_k], invalid_pointer, lc_null_among(position, #__VA_ARGS__, lc_k));         \
    } while (0)

// An array may be null when its `count` is zero.
#define LC_CHECK_ARRAY(position, count, pointer)                                                                       \
    LC_REFUSE_UNLESS((pointer) || (count) <= 0, invalid_pointer, lc_null_argument(position, #pointer))

#define LC_CHECK_SIZE(position, size) LC_CHECK_AT_LEAST(position, size, 0)
#define LC_CHECK_AT_LEAST(position, size, least)                                                                       \
    LC_REFUSE_UNLESS((size) >= (least), invalid_size, lc_small_argument(position, #size, size, least))

// The runs of neighbouring arguments that describe a matrix: its shape, the same with its count of entries, the sides
// of its blocks, and the arrays of a compressed format that has `lines` rows or columns.
#define LC_CHECK_SHAPE(position, rows, cols)                                                                           \
    LC_CHECK_SIZE(position, rows);                                                                                     \
    LC_CHECK_SIZE((position) + 1, cols)
#define LC_CHECK_SIZES(position, rows, cols, nnz)                                                                      \
    LC_CHECK_SHAPE(position, rows, cols);                                                                              \
    LC_CHECK_SIZE((position) + 2, nnz)
#define LC_CHECK_BLOCK(position, height, width)                                                                        \
    LC_CHECK_AT_LEAST(position, height, 1);                                                                            \
    LC_CHECK_AT_LEAST((position) + 1, width, 1)
#define LC_CHECK_COMPRESSED(position, lines, nnz, val, ptr, ind)                                                       \
    LC_CHECK_ARRAY(position, nnz, val);                                                                                \
    LC_CHECK_ARRAY((position) + 1, lines, ptr);                                                                        \
    LC_CHECK_ARRAY((position) + 2, nnz, ind)

// For an enumeration whose values run from `first` to `last` without a gap.
#define LC_CHECK_ENUM(position, value, first, last)                                                                    \
    LC_CHECK_KNOWN(position, value, (int)(value) >= (int)(first) && (int)(value) <= (int)(last))
// For any other: `known` says whether the value is an enumerator.
#define LC_CHECK_KNOWN(position, value, known)                                                                         \
    LC_REFUSE_UNLESS(known, invalid_value, lc_unknown_argument(position, #value, (int)(value)))

#define LC_CHECK_OPERATION(position, value)                                                                            \
    LC_CHECK_ENUM(position, value, rocsparse_operation_none, rocsparse_operation_conjugate_transpose)
#define LC_CHECK_BASE(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_index_base_one)
#define LC_CHECK_DIRECTION(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_direction_column)
#define LC_CHECK_ORDER(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_order_column)
#define LC_CHECK_ACTION(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_action_numeric)
#define LC_CHECK_MATRIX_TYPE(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_matrix_type_triangular)
#define LC_CHECK_FILL_MODE(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_fill_mode_upper)
#define LC_CHECK_DIAG_TYPE(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_diag_type_unit)
#define LC_CHECK_STORAGE_MODE(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_storage_mode_unsorted)
#define LC_CHECK_ANALYSIS_POLICY(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_analysis_policy_force)
#define LC_CHECK_SOLVE_POLICY(position, value) LC_CHECK_ENUM(position, value, 0, rocsparse_solve_policy_auto)
#define LC_CHECK_INDEXTYPE(position, value)                                                                            \
    LC_CHECK_ENUM(position, value, rocsparse_indextype_u16, rocsparse_indextype_i64)
#define LC_CHECK_DATATYPE(position, value) LC_CHECK_KNOWN(position, value, lc_is_datatype(value))

// These two take a rocsparse_mat_descr or a sparse matrix descriptor, which is not null.
#define LC_CHECK_GENERAL(position, descr)                                                                              \
    LC_CHECK(position, descr, (descr)->matrix_type == rocsparse_matrix_type_general, not_implemented,                  \
             "has a matrix type other than general, which is not supported")
#define LC_CHECK_SORTED(position, descr)                                                                               \
    LC_CHECK(position, descr, (descr)->storage_mode == rocsparse_storage_mode_sorted, requires_sorted_storage,         \
             "is marked as unsorted, but must be sorted")

// For a sparse matrix descriptor that must have one format.
#define LC_CHECK_FORMAT(position, descr, wanted)                                                                       \
    LC_CHECK(position, descr, (descr)->format == (wanted), invalid_value, "is %s, not %s",                             \
             lc_format_name((descr)->format), lc_format_name(wanted))

// Refuses the 16-bit indices that a sparse vector or matrix descriptor may have. Every generic operation needs it.
#define LC_CHECK_INDEX_WIDTH(position, descr)                                                                          \
    LC_CHECK(position, descr, !(descr)->has_u16, not_implemented, "has 16-bit indices, which are not supported")

// For a dense descriptor whose values a call reads or writes. hipSPARSE's may lack them until then.
#define LC_CHECK_VALUES(position, descr)                                                                               \
    LC_CHECK(position, descr, !(descr)->lacks_values, invalid_pointer, "has no array of values")

// The rocsparse_status_<status> of a failure that is no one argument's fault. The cause is a printf-style clause.
#define LC_FAILURE(status, ...) (lc_set_error(__VA_ARGS__), rocsparse_status_##status)

// Returns from the enclosing function unless `call`, a rocsparse_status, is success.
#define LC_RETURN_IF_ERROR(call)                                                                                       \
    do {                                                                                                               \
        const rocsparse_status lc_returned = (call);                                                                   \
        if (lc_returned != rocsparse_status_success) return lc_returned;                                               \
    } while (0)

#define LC_REFUSE_UNLESS(ok, status, explain)                                                                          \
    do {                                                                                                               \
        if (!(ok)) return (explain), rocsparse_status_##status;                                                        \
    } while (0)

// These set the thread's last error for the macros above.
void lc_set_error(const char *format, ...) __attribute__((cold, format(printf, 1, 2)));
void lc_bad_argument(int position, const char *name, const char *format, ...)
    __attribute__((cold, format(printf, 3, 4)));
void lc_null_argument(int position, const char *name) __attribute__((cold));
void lc_null_among(int first_position, const char *names, int which) __attribute__((cold));
void lc_small_argument(int position, const char *name, int64_t value, int64_t least) __attribute__((cold));
void lc_unknown_argument(int position, const char *name, int value) __attribute__((cold));

bool lc_is_datatype(rocsparse_datatype datatype);

// The product of two sizes, or INT64_MAX if that is less.
static inline int64_t lc_capped_product(int64_t a, int64_t b) {
    int64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? INT64_MAX : product;
}

// An operation's status as the caller sees it. The cause of a failure becomes the thread's last error.
static inline rocsparse_status lc_public(lc_status status) {
    if (status != LC_OK) lc_set_error("%s", lc_failure_cause());
    return (rocsparse_status)status;
}

// Passes `status` through. If it is a failure and `error` is not null, *error becomes a new object that holds the
// thread's last error:
//
//     return lc_with_error(v2_spmv(handle, descr, ...), error);
rocsparse_status lc_with_error(rocsparse_status status, rocsparse_error *error);
