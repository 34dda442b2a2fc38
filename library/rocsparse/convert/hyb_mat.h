#pragma once

#include "core/descriptors.h"
#include "ops/convert/ell/hyb.h"

// The type is opaque, but programs exist that read it as upstream lays it out. So new fields go at the end.
struct _rocsparse_hyb_mat {
    rocsparse_int m, n;
    rocsparse_hyb_partition partition;
    rocsparse_int ell_nnz; // The slots, or INT32_MAX if they are more.
    rocsparse_int ell_width, *ell_col_ind;
    void *ell_val;
    rocsparse_int coo_nnz, *coo_row_ind, *coo_col_ind;
    void *coo_val;
    lc_type type;
    rocsparse_index_base base;
};

static inline lc_hyb lc_hyb_of(rocsparse_hyb_mat h) {
    return (lc_hyb){lc_ell_from(h->type, h->m, h->n, h->ell_width, h->ell_val, h->ell_col_ind, h->base),
                    lc_coo_from(h->type, h->m, h->n, h->coo_nnz, h->coo_val, h->coo_row_ind, h->coo_col_ind, h->base)};
}
