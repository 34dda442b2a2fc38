// Argument checks, one line each, for both libraries. One that fails reports why and returns from the enclosing
// function. A check knows its argument by name, so the variable must be called as the exported function's parameter is.
// A helper that serves parameters of several names takes the name as a string, and uses the _NAMED forms.
#pragma once

#include "core/error.h"

// The type of status that the enclosing function returns, and the way to it from a rocsparse_status. libhipsparse has
// defined its own (hipsparse/support/entry.h). Success is zero in both.
#ifndef LC_PUBLIC_STATUS
#define LC_PUBLIC_STATUS rocsparse_status
#define LC_TO_PUBLIC_STATUS(status) (status)
#endif

// Returns from the enclosing function unless `call` succeeds.
#define LC_RETURN_IF_ERROR(call)                                                                                       \
    do {                                                                                                               \
        const LC_PUBLIC_STATUS lc_returned = (call);                                                                   \
        if (lc_returned != 0) return lc_returned;                                                                      \
    } while (0)

// Reports a failure that is no one argument's fault, and gives its status. The cause is a printf-style clause.
#define LC_FAILURE(status, ...) LC_TO_PUBLIC_STATUS(lacuna_internal_refuse(status, NULL, __VA_ARGS__))

// What every check comes down to. `report` is a call of a function of error.h.
#define LC_REFUSE_UNLESS(ok, status, report)                                                                           \
    do {                                                                                                               \
        if (!(ok)) {                                                                                                   \
            (void)(report);                                                                                            \
            return LC_TO_PUBLIC_STATUS(status);                                                                        \
        }                                                                                                              \
    } while (0)

// Unless `ok`, refuses the argument with that rocsparse_status. The printf-style cause is a predicate:
//
//     LC_CHECK(ld, ld >= m, rocsparse_status_invalid_size, "is %d, less than the %d rows", ld, m);
//
// gives "rocsparse_dcoo2dense: argument 9 (ld) is 2, less than the 3 rows."
#define LC_CHECK(argument, ok, status, ...) LC_CHECK_NAMED(#argument, ok, status, __VA_ARGS__)
#define LC_CHECK_NAMED(name, ok, status, ...)                                                                          \
    LC_REFUSE_UNLESS(ok, status, lacuna_internal_refuse(status, name, __VA_ARGS__))

// Pointers.

#define LC_CHECK_HANDLE(handle)                                                                                        \
    LC_REFUSE_UNLESS(handle, rocsparse_status_invalid_handle,                                                          \
                     lacuna_internal_refuse_null(rocsparse_status_invalid_handle, #handle, 0))

#define LC_CHECK_POINTER(pointer) LC_CHECK_NAMED_ARRAY(#pointer, 1, pointer)

#define LC_CHECK_POINTERS(...)                                                                                         \
    do {                                                                                                               \
        const void *const lc_pointers[] = {__VA_ARGS__};                                                               \
        for (size_t lc_k = 0; lc_k < sizeof lc_pointers / sizeof *lc_pointers; lc_k++)                                 \
            LC_REFUSE_UNLESS(                                                                                          \
                lc_pointers[lc_k], rocsparse_status_invalid_pointer,                                                   \
                lacuna_internal_refuse_null(rocsparse_status_invalid_pointer, #__VA_ARGS__, (int32_t)lc_k));           \
    } while (0)

// An array may be null when its `count` is zero.
#define LC_CHECK_ARRAY(count, pointer) LC_CHECK_NAMED_ARRAY(#pointer, count, pointer)
#define LC_CHECK_NAMED_ARRAY(name, count, pointer)                                                                     \
    LC_REFUSE_UNLESS((pointer) || (count) <= 0, rocsparse_status_invalid_pointer,                                      \
                     lacuna_internal_refuse_null(rocsparse_status_invalid_pointer, name, 0))

// Sizes.

#define LC_CHECK_SIZE(size) LC_CHECK_AT_LEAST(size, 0)
#define LC_CHECK_AT_LEAST(size, least) LC_CHECK_NAMED_AT_LEAST(#size, size, least)
#define LC_CHECK_NAMED_AT_LEAST(name, size, least)                                                                     \
    LC_CHECK_NAMED(name, (size) >= (least), rocsparse_status_invalid_size, "is %lld, but must be at least %lld",       \
                   (long long)(size), (long long)(least))

// What describes a matrix: its shape, the same with its count of entries, the sides of its blocks, and the arrays of a
// compressed format that has `lines` rows or columns.
#define LC_CHECK_SHAPE(rows, cols)                                                                                     \
    do {                                                                                                               \
        LC_CHECK_SIZE(rows);                                                                                           \
        LC_CHECK_SIZE(cols);                                                                                           \
    } while (0)
#define LC_CHECK_SIZES(rows, cols, nnz)                                                                                \
    do {                                                                                                               \
        LC_CHECK_SHAPE(rows, cols);                                                                                    \
        LC_CHECK_SIZE(nnz);                                                                                            \
    } while (0)
#define LC_CHECK_BLOCK(height, width)                                                                                  \
    do {                                                                                                               \
        LC_CHECK_AT_LEAST(height, 1);                                                                                  \
        LC_CHECK_AT_LEAST(width, 1);                                                                                   \
    } while (0)
#define LC_CHECK_COMPRESSED(lines, nnz, val, ptr, ind)                                                                 \
    do {                                                                                                               \
        LC_CHECK_ARRAY(nnz, val);                                                                                      \
        LC_CHECK_ARRAY(lines, ptr);                                                                                    \
        LC_CHECK_ARRAY(nnz, ind);                                                                                      \
    } while (0)

// Enumerators. A message quotes one only through these, so that hipSPARSE's caller reads the number that it gave.

// The printf-style cause follows the value, as in "argument 8 (alg) is 2, which is not an algorithm for COO."
#define LC_CHECK_NAMED_ENUMERATOR(name, value, ok, ...)                                                                \
    LC_REFUSE_UNLESS(ok, rocsparse_status_invalid_value,                                                               \
                     lacuna_internal_refuse_enumerator(name, (int32_t)(value), __VA_ARGS__))
// `known` says whether the value belongs to its enumeration.
#define LC_CHECK_KNOWN(value, known)                                                                                   \
    LC_CHECK_NAMED_ENUMERATOR(#value, value, known, "which is not a value of its enumeration")
// For an enumeration whose values run from `first` to `last` without a gap.
#define LC_CHECK_ENUM(value, first, last)                                                                              \
    LC_CHECK_KNOWN(value, (int32_t)(value) >= (int32_t)(first) && (int32_t)(value) <= (int32_t)(last))

// rocSPARSE's own enumerations and descriptors.

#define LC_CHECK_OPERATION(value)                                                                                      \
    LC_CHECK_ENUM(value, rocsparse_operation_none, rocsparse_operation_conjugate_transpose)
#define LC_CHECK_BASE(value) LC_CHECK_ENUM(value, 0, rocsparse_index_base_one)
#define LC_CHECK_DIRECTION(value) LC_CHECK_ENUM(value, 0, rocsparse_direction_column)
#define LC_CHECK_ORDER(value) LC_CHECK_ENUM(value, 0, rocsparse_order_column)
#define LC_CHECK_ACTION(value) LC_CHECK_ENUM(value, 0, rocsparse_action_numeric)
#define LC_CHECK_MATRIX_TYPE(value) LC_CHECK_ENUM(value, 0, rocsparse_matrix_type_triangular)
#define LC_CHECK_FILL_MODE(value) LC_CHECK_ENUM(value, 0, rocsparse_fill_mode_upper)
#define LC_CHECK_DIAG_TYPE(value) LC_CHECK_ENUM(value, 0, rocsparse_diag_type_unit)
#define LC_CHECK_STORAGE_MODE(value) LC_CHECK_ENUM(value, 0, rocsparse_storage_mode_unsorted)
#define LC_CHECK_ANALYSIS_POLICY(value) LC_CHECK_ENUM(value, 0, rocsparse_analysis_policy_force)
#define LC_CHECK_SOLVE_POLICY(value) LC_CHECK_ENUM(value, 0, rocsparse_solve_policy_auto)
#define LC_CHECK_INDEXTYPE(value) LC_CHECK_ENUM(value, rocsparse_indextype_u16, rocsparse_indextype_i64)
#define LC_CHECK_DATATYPE(value) LC_CHECK_KNOWN(value, lc_is_datatype(value))

// These two take a rocsparse_mat_descr or a sparse matrix descriptor, which is not null.
#define LC_CHECK_GENERAL(descr)                                                                                        \
    LC_CHECK(descr, (descr)->matrix_type == rocsparse_matrix_type_general, rocsparse_status_not_implemented,           \
             "has a matrix type other than general, which is not supported")
#define LC_CHECK_SORTED(descr)                                                                                         \
    LC_CHECK(descr, (descr)->storage_mode == rocsparse_storage_mode_sorted, rocsparse_status_requires_sorted_storage,  \
             "is marked as unsorted, but must be sorted")

// For a rocsparse_mat_descr that must be there, general and sorted.
#define LC_CHECK_PLAIN(descr)                                                                                          \
    do {                                                                                                               \
        LC_CHECK_POINTER(descr);                                                                                       \
        LC_CHECK_GENERAL(descr);                                                                                       \
        LC_CHECK_SORTED(descr);                                                                                        \
    } while (0)

// For a sparse matrix descriptor that must have one format.
#define LC_CHECK_FORMAT(descr, wanted)                                                                                 \
    LC_CHECK(descr, (descr)->format == (wanted), rocsparse_status_invalid_value, "is %s, not %s",                      \
             lc_format_name((descr)->format), lc_format_name(wanted))

// Refuses the 16-bit indices that a sparse vector or matrix descriptor may have. Every generic operation needs it.
#define LC_CHECK_INDEX_WIDTH(descr)                                                                                    \
    LC_CHECK(descr, !(descr)->has_u16, rocsparse_status_not_implemented, "has 16-bit indices, which are not supported")

// For a dense descriptor whose values a call reads or writes. hipSPARSE's may lack them until then, and a scalar
// vector's may be on the host.
#define LC_CHECK_VALUES(descr)                                                                                         \
    LC_CHECK(descr, !(descr)->lacks_values, rocsparse_status_invalid_pointer, "has no array of values on the device")

// For a dense or sparse descriptor of a call that takes no batches.
#define LC_CHECK_UNBATCHED(descr)                                                                                      \
    LC_CHECK(descr, (descr)->batch_count <= 1, rocsparse_status_not_implemented, "is a batch, which is not supported")

bool lc_is_datatype(rocsparse_datatype datatype);

// The product of two sizes, or INT64_MAX if that is less.
static inline int64_t lc_capped_product(int64_t a, int64_t b) {
    int64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? INT64_MAX : product;
}
