// The generic triangular solve, behind spsv, spsm, sptrsv and sptrsm.
#pragma once

#include "ops/solve/triangular/trsv.h"
#include "rocsparse/solve/pivots.h"
#include "rocsparse/support/entry.h"

// op(A) * X = alpha * op(B).
typedef struct {
    rocsparse_handle handle;
    rocsparse_operation trans_a, trans_b;
    rocsparse_const_spmat_descr a;
    lc_dnmat b, x; // As they are stored.
    bool vectors;  // Which may be longer than needed.
    lc_type type;
    struct {
        const char *a, *b, *x;
    } names;       // Of those three arguments.
    bool computes; // Other stages also take empty vectors, which stand for their types alone.

    rocsparse_const_dnvec_descr b_vector, x_vector; // Given only by sptrsv, which takes batches.
    bool diagonal_only, absolute;                   // As in lc_substitution.
} lc_generic_solve;

static inline lc_dnmat lc_column_of(rocsparse_const_dnvec_descr x) {
    return lc_dnmat_from(x->type, x->size, 1, x->val, x->size);
}

// Checks the three operands against each other. The rest takes a checked solve.
rocsparse_status lc_check_generic_solve(const lc_generic_solve *solve);

lc_triangle lc_generic_triangle(rocsparse_const_spmat_descr a, rocsparse_operation trans);
// How many systems there are. Before the compute stage the vectors need not be batches yet.
int lc_generic_solve_members(const lc_generic_solve *solve);
size_t lc_generic_solve_bytes(const lc_generic_solve *solve);

// The schedule is kept in the matrix.
rocsparse_status lc_analyse_generic_solve(const lc_generic_solve *solve, bool reuse);
rocsparse_status lc_run_generic_solve(const lc_generic_solve *solve, lc_scalar alpha, lc_pivots *pivots, void *buffer,
                                      size_t buffer_bytes);
