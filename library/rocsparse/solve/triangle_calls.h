// What the typed solves and factorisations have in common: the matrix arguments, their checks, and the stages around
// the computation. `at` is always the position of an argument in the exported function's list.
#pragma once

#include "rocsparse/solve/triangle_analysis.h"
#include "rocsparse/support/entry.h"

typedef struct {
    lc_triangle_routine routine;
    lc_type type;
    rocsparse_handle handle;
    rocsparse_direction dir;
    rocsparse_operation trans;
    rocsparse_int m, nnz;
    rocsparse_mat_descr descr;
    const void *val;
    const rocsparse_int *ptr, *col;
    rocsparse_int block_dim;
    rocsparse_mat_info info;
} lc_triangle_call;

// These collect the parameters of an exported function, which have the same names in all.
#define LC_CSR_CALL(routine, type, trans)                                                                              \
    (&(lc_triangle_call){routine, type, handle, rocsparse_direction_row, trans, m, nnz, descr, csr_val, csr_row_ptr,   \
                         csr_col_ind, 1, info})
#define LC_BSR_CALL(routine, type, trans)                                                                              \
    (&(lc_triangle_call){routine, type, handle, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind,        \
                         block_dim, info})

// Also how many more arguments it has than its CSR form, both before the sizes and after the arrays.
static inline int lc_is_bsr(const lc_triangle_call *call) { return call->routine >= LC_BSRSV; }

// The handle, the direction, the operation and the two sizes.
rocsparse_status lc_check_triangle_sizes(const lc_triangle_call *call, int m_at, int nnz_at);
// The descriptor at `at`, the three arrays and the block size after it, and the info object.
rocsparse_status lc_check_triangle_matrix(const lc_triangle_call *call, int at, int info_at);

// The rest takes a checked call.
lc_triangle lc_triangle_of(const lc_triangle_call *call);

rocsparse_status lc_triangle_buffer_size(const lc_triangle_call *call, int64_t columns, int at, size_t *buffer_size);
rocsparse_status lc_analyse_triangle(const lc_triangle_call *call, int at, rocsparse_analysis_policy analysis,
                                     rocsparse_solve_policy solve, const void *temp_buffer);

typedef struct {
    lc_triangle triangle;
    const lc_schedule *schedule;
    lc_pivots *pivots;
    size_t buffer_bytes; // How much of the caller's buffer may be used.
} lc_analysed_triangle;

// Checks the last two arguments of a computation, and that the info object has its analysis.
rocsparse_status lc_find_triangle(const lc_triangle_call *call, int info_at, int at, rocsparse_solve_policy policy,
                                  const void *temp_buffer, lc_analysed_triangle *analysed);

// The flags that describe the matrix to rocsparse-bench, with the routine's name.
typedef struct {
    char text[192];
} lc_triangle_flags;
lc_triangle_flags lc_flags_of_triangle(const lc_triangle_call *call);

// For calls with the arguments (handle, ..., info, position), where `info` is at `at`.
rocsparse_status lc_pivot_call(rocsparse_handle handle, lc_pivot_query query, int at, rocsparse_mat_info info,
                               rocsparse_int *position);
rocsparse_status lc_clear_call(rocsparse_handle handle, lc_triangle_routine routine, rocsparse_mat_info info);

#define LC_ZERO_PIVOT(name, routine)                                                                                   \
    rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position) {                 \
        LC_ENTER(handle, info, position);                                                                              \
        return lc_pivot_call(handle, (lc_pivot_query){routine, .lower = true, .upper = true}, 1, info, position);      \
    }
#define LC_CLEAR(name, routine)                                                                                        \
    rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info) {                                          \
        LC_ENTER(handle, info);                                                                                        \
        return lc_clear_call(handle, routine, info);                                                                   \
    }
