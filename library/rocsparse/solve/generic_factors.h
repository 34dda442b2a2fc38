// The generic incomplete factorisations, behind spilu0, spic0 and spildlt0. The three number their enumerators alike,
// so this takes them as ints and compares them with spildlt0's, which has the most.
#pragma once

#include "ops/solve/incomplete/incomplete.h"
#include "rocsparse/support/entry.h"

// What all three descriptors are.
typedef struct lc_factor_descr lc_factor_descr;

typedef struct {
    lc_factor_kind kind;
    const char *name;
    // What it calls its parameters.
    const char *new_descr, *descr, *input, *output, *stage;
} lc_factor_routine;

// Each of these has the arguments of its entry point, unchecked.
rocsparse_status lc_create_factor_descr(const lc_factor_routine *routine, rocsparse_handle handle, void *new_descr);
rocsparse_status lc_destroy_factor_descr(rocsparse_handle handle, lc_factor_descr *descr);
rocsparse_status lc_set_factor_input(const lc_factor_routine *routine, rocsparse_handle handle, lc_factor_descr *descr,
                                     int which, const void *input, size_t input_size_in_bytes);
rocsparse_status lc_get_factor_output(const lc_factor_routine *routine, rocsparse_handle handle,
                                      const lc_factor_descr *descr, int which, void *output,
                                      size_t output_size_in_bytes);

typedef struct {
    const lc_factor_routine *routine;
    rocsparse_handle handle;
    lc_factor_descr *descr;
    rocsparse_const_spmat_descr A, P;
    int stage;
} lc_factor_stage;

rocsparse_status lc_size_factor_stage(const lc_factor_stage *call, size_t *p_buffer_size_in_bytes);
rocsparse_status lc_run_factor_stage(const lc_factor_stage *call, size_t buffer_size_in_bytes, void *buffer);
