// What the typed solves and factorisations have in common: the matrix arguments, their checks, and the stages around
// the computation.
#pragma once

#include "rocsparse/solve/pivots.h"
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

// CSR is BSR with blocks of one entry, in either direction.
static inline lc_triangle_call lc_triangle_call_from(lc_triangle_routine routine, lc_type type, rocsparse_handle handle,
                                                     rocsparse_direction dir, rocsparse_operation trans,
                                                     rocsparse_int m, rocsparse_int nnz, rocsparse_mat_descr descr,
                                                     const void *val, const rocsparse_int *ptr,
                                                     const rocsparse_int *col, rocsparse_int block_dim,
                                                     rocsparse_mat_info info) {
    return (lc_triangle_call){routine, type, handle, dir, trans, m, nnz, descr, val, ptr, col, block_dim, info};
}

static inline bool lc_is_bsr(const lc_triangle_call *call) { return call->routine >= LC_BSRSV; }

// The handle, the direction, the operation and the two sizes.
rocsparse_status lc_check_triangle_sizes(const lc_triangle_call *call);
// The descriptor, the three arrays, the block size and the info object.
rocsparse_status lc_check_triangle_matrix(const lc_triangle_call *call);

// The rest takes a checked call.
lc_triangle lc_triangle_of(const lc_triangle_call *call);

rocsparse_status lc_triangle_buffer_size(const lc_triangle_call *call, int64_t columns, size_t *buffer_size);
rocsparse_status lc_analyse_triangle(const lc_triangle_call *call, rocsparse_analysis_policy analysis,
                                     rocsparse_solve_policy solve, const void *temp_buffer);

typedef struct {
    lc_triangle triangle;
    const lc_schedule *schedule;
    lc_pivots *pivots;
    size_t buffer_bytes; // How much of the caller's buffer may be used.
} lc_analysed_triangle;

// Checks the last two arguments of a computation, and that the info object has its analysis.
rocsparse_status lc_find_triangle(const lc_triangle_call *call, rocsparse_solve_policy policy, const void *temp_buffer,
                                  lc_analysed_triangle *analysed);

// The flags that describe the matrix to rocsparse-bench, with the routine's name.
typedef struct {
    char text[192];
} lc_triangle_flags;
lc_triangle_flags lc_flags_of_triangle(const lc_triangle_call *call);

rocsparse_status lc_pivot_call(rocsparse_handle handle, lc_pivot_query query, rocsparse_mat_info info,
                               rocsparse_int *position);
rocsparse_status lc_clear_call(rocsparse_handle handle, lc_triangle_routine routine, rocsparse_mat_info info);
