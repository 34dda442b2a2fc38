// The info object, which holds the analyses of the typed calls.
#include "rocsparse/multiply/csrmv_analysis.h"
#include "rocsparse/support/entry.h"

#include <stdlib.h>

rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info) {
    LC_ENTER_NO_HANDLE(info);
    LC_CHECK_POINTER(info);
    return lc_public(lc_host_alloc(sizeof **info, (void **)info));
}

static bool have_same_sizes(lc_csr a, lc_csr b) { return a.rows == b.rows && a.cols == b.cols && a.nnz == b.nnz; }

rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest, rocsparse_mat_info src) {
    LC_ENTER_NO_HANDLE(dest, src);
    LC_CHECK_POINTERS(dest, src);
    LC_CHECK(src, src != dest, rocsparse_status_invalid_pointer, "is the destination itself");
    const lc_csrmv_analysis *held = lc_find_csrmv_analysis(&dest->plans), *given = lc_find_csrmv_analysis(&src->plans);
    LC_CHECK(dest, !held || !given || have_same_sizes(held->matrix, given->matrix), rocsparse_status_invalid_pointer,
             "holds the csrmv analysis of a matrix with other sizes than that of src");
    return lc_public(lc_plans_copy(&dest->plans, &src->plans));
}

rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info) {
    LC_ENTER_NO_HANDLE(info);
    if (info) lc_plans_clear(&info->plans);
    free(info);
    return rocsparse_status_success;
}
