// A generic SpMV of any format, as rocsparse_spmv and rocsparse_v2_spmv both ask for it.
#pragma once

#include "rocsparse/multiply/product.h"

typedef struct {
    rocsparse_handle handle;
    rocsparse_operation trans;
    rocsparse_spmv_alg alg;
    lc_type compute_type;
    rocsparse_const_spmat_descr mat;
    rocsparse_const_dnvec_descr x, y;
    bool computes; // Other stages also take empty vectors, which stand for their types alone.
    // What messages call the three settings: rocsparse_v2_spmv has them in its descriptor.
    struct {
        const char *trans, *alg, *compute_type;
    } names;
    lc_extra_terms extra; // For the computation.
} lc_spmv_request;

// Checks that the parts fit together. The caller has checked each alone.
rocsparse_status lc_check_spmv(const lc_spmv_request *request);

// Of op(mat).
int64_t lc_spmv_rows(const lc_spmv_request *request);

// The size of the buffer that lc_compute_spmv has a use for. It is zero unless y has a 16-bit type: upstream's always
// is, and programs that know it pass a buffer that calls on other streams have too.
size_t lc_spmv_bytes(const lc_spmv_request *request);

// Leaves an analysis in the matrix descriptor, if the format and the algorithm have a use for one.
rocsparse_status lc_analyse_spmv(const lc_spmv_request *request);

rocsparse_status lc_compute_spmv(const lc_spmv_request *request, lc_scalar alpha, lc_scalar beta, void *buffer,
                                 size_t buffer_bytes);
