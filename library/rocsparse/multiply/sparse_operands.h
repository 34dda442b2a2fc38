// The argument checks that the products and sums of sparse matrices share.
#pragma once

#include "rocsparse/support/entry.h"

// One matrix of a typed call. What the call does not take is zero or null.
typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_int nnz;
    bool has_val; // Whether the call takes values.
    const void *val;
    const rocsparse_int *ptr, *col;
} lc_operand;

static inline lc_operand lc_pattern_operand(rocsparse_mat_descr descr, rocsparse_int nnz, const rocsparse_int *ptr,
                                            const rocsparse_int *col) {
    return (lc_operand){.descr = descr, .nnz = nnz, .ptr = ptr, .col = col};
}

static inline lc_operand lc_matrix_operand(rocsparse_mat_descr descr, rocsparse_int nnz, const void *val,
                                           const rocsparse_int *ptr, const rocsparse_int *col) {
    return (lc_operand){.descr = descr, .nnz = nnz, .has_val = true, .val = val, .ptr = ptr, .col = col};
}

// The names of those parameters.
typedef struct {
    const char *descr, *nnz, *val;
    lc_index_arrays indices;
} lc_operand_names;

// The names in which the calls for CSR and those for BSR differ.
typedef struct {
    const char *m, *n, *k;
    lc_operand_names a, b, c, d;
} lc_parameter_names;

const lc_parameter_names *lc_parameter_names_of(bool is_bsr);

// Checks a matrix, and makes its view. Null arrays pass where the count is not an argument.
rocsparse_status lc_take_operand(const lc_operand_names *names, lc_operand x, lc_type type, int64_t rows, int64_t cols,
                                 lc_csr *view);

// For a result whose count is not an argument: if an array is null, the offsets must show no entries. Sets the view's
// count to 0 if so, and otherwise to the largest there is.
rocsparse_status lc_check_result_arrays(rocsparse_handle handle, const lc_operand_names *names, lc_csr *c);

// Stores a count where the pointer mode says.
rocsparse_status lc_report_count(rocsparse_handle handle, int64_t count, rocsparse_int *to);

// Checks a matrix of a generic call: its own properties, and that it has the format and types of `like`.
rocsparse_status lc_check_alike(const char *name, rocsparse_const_spmat_descr x, rocsparse_const_spmat_descr like,
                                int64_t rows, int64_t cols);
// The same, with f16 and bf16 taken for f32.
rocsparse_status lc_check_alike_when_widened(const char *name, rocsparse_const_spmat_descr x,
                                             rocsparse_const_spmat_descr like, int64_t rows, int64_t cols);

// Checks that a generic result has arrays for its entries.
rocsparse_status lc_check_has_arrays(const char *name, rocsparse_const_spmat_descr c, bool needs_values);
