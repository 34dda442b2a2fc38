// The extra terms that a descriptor of rocsparse_v2_spmv holds.
#pragma once

#include "rocsparse/multiply/product.h"

// All zeros is none.
typedef struct {
    lc_extra_terms terms;
    void *memory; // On the device: the addresses of the vectors, and then the factors.
    lc_type type;
    int64_t length; // Of each vector.
    bool is_enabled;
} lc_spmv_extra;

// Checks the arguments of rocsparse_spmv_set_extra, whose pointers are not null, and replaces `extra` with them.
rocsparse_status lc_set_spmv_extra(rocsparse_handle handle, lc_type scalar_type, lc_type compute_type,
                                   int64_t num_extras, rocsparse_const_dnvec_descr gamma_vec,
                                   const rocsparse_const_dnvec_descr *z_vecs, lc_spmv_extra *extra);

// Waits for the device if there are terms.
void lc_clear_spmv_extra(lc_spmv_extra *extra);
