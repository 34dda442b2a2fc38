// The argument checks that the products and sums of sparse matrices share.
#pragma once

#include "rocsparse/support/entry.h"

// One matrix of a typed call. Its arguments are neighbours, in the order of these fields.
typedef struct {
    rocsparse_mat_descr descr;
    bool has_nnz;
    rocsparse_int nnz;
    bool has_val;
    const void *val;
    const rocsparse_int *ptr;
    bool has_col;
    const rocsparse_int *col;
} lc_operand;

#define LC_PATTERN(x) ((lc_operand){descr_##x, true, nnz_##x, false, NULL, row_ptr_##x, true, col_ind_##x})
#define LC_MATRIX(x) ((lc_operand){descr_##x, true, nnz_##x, true, val_##x, row_ptr_##x, true, col_ind_##x})
#define LC_RESULT_OFFSETS ((lc_operand){.descr = descr_C, .ptr = row_ptr_C})
#define LC_RESULT ((lc_operand){descr_C, false, 0, true, val_C, row_ptr_C, true, col_ind_C})

// The parameters that those macros read, and their names as arguments.
#define LC_PATTERN_PARAMETERS(x)                                                                                       \
    const rocsparse_mat_descr descr_##x, rocsparse_int nnz_##x, const rocsparse_int *row_ptr_##x,                      \
        const rocsparse_int *col_ind_##x
#define LC_MATRIX_PARAMETERS(T, x)                                                                                     \
    const rocsparse_mat_descr descr_##x, rocsparse_int nnz_##x, const T *val_##x, const rocsparse_int *row_ptr_##x,    \
        const rocsparse_int *col_ind_##x

// Walks along the arguments of a typed call.
typedef struct {
    int position;
    bool is_bsr;
    lc_type type;
    int offsets_at[4]; // The positions of the offsets of A to D, once they have been passed.
} lc_arguments;

// Checks the matrix called `letter`, makes its view, and moves past it. One that is not `used` may hold anything, and
// gets a view without entries. Null arrays pass where the count is not an argument.
rocsparse_status lc_take_operand(lc_arguments *arguments, char letter, bool used, lc_operand x, int64_t rows,
                                 int64_t cols, lc_csr *view);

// LC_VALIDATE for a matrix that lc_take_operand has passed. The letter is a string here.
#define LC_VALIDATE_OPERAND(handle, arguments, view, letter, ...)                                                      \
    LC_VALIDATE(handle, view, (arguments).offsets_at[(letter)[0] - 'A'],                                               \
                (arguments).is_bsr ? "bsr_" letter : "csr_" letter, __VA_ARGS__)

// For a result whose count is not an argument, and whose columns are argument `position`: if an array is null, the
// offsets must show no entries. Sets the view's count to 0 if so, and otherwise to the largest there is.
rocsparse_status lc_check_result_arrays(rocsparse_handle handle, int position, bool is_bsr, lc_csr *c);

// Stores a count where the pointer mode says.
rocsparse_status lc_report_count(rocsparse_handle handle, int64_t count, rocsparse_int *to);

// Checks a matrix of a generic call: its own properties, and that it has the format and types of `like`.
rocsparse_status lc_check_alike(int position, const char *name, rocsparse_const_spmat_descr x,
                                rocsparse_const_spmat_descr like, int64_t rows, int64_t cols);

// Checks that a generic result has arrays for its entries.
rocsparse_status lc_check_has_arrays(int position, const char *name, rocsparse_const_spmat_descr c, bool needs_values);
