// What a rocsparse_hyb_mat holds.
#pragma once

#include "core/check.h"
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

static inline bool lc_hyb_has_entries(rocsparse_hyb_mat hyb) { return hyb->ell_nnz > 0 || hyb->coo_nnz > 0; }

// The entries as the bench log gives them, with the padding.
static inline int64_t lc_hyb_logged_entries(rocsparse_hyb_mat hyb) {
    return lc_min((int64_t)hyb->ell_nnz + hyb->coo_nnz, (int64_t)hyb->m * hyb->n);
}

// Only a program that writes to the object can give it a negative size or a null array.
static inline rocsparse_status lc_check_hyb_contents(rocsparse_hyb_mat hyb, lc_type type) {
    LC_CHECK(hyb, hyb->m >= 0 && hyb->n >= 0 && hyb->ell_nnz >= 0 && hyb->ell_width >= 0 && hyb->coo_nnz >= 0,
             rocsparse_status_invalid_size, "holds a negative size");
    const bool has_ell = hyb->ell_col_ind && hyb->ell_val,
               has_coo = hyb->coo_row_ind && hyb->coo_col_ind && hyb->coo_val;
    LC_CHECK(hyb, (has_ell || hyb->ell_nnz == 0) && (has_coo || hyb->coo_nnz == 0), rocsparse_status_invalid_pointer,
             "has entries, but a null array");
    LC_CHECK(hyb, hyb->type == type || !lc_hyb_has_entries(hyb), rocsparse_status_type_mismatch,
             "holds %s, but the call is for %s", lc_type_name(hyb->type), lc_type_name(type));
    return rocsparse_status_success;
}
