// The private calls that the cuSPARSE stand-in needs.
#include "rocsparse/support/for_cusparse.h"

#include "ops/multiply/spgemm/count_products.h"
#include "ops/solve/triangular/set_diagonal.h"
#include "rocsparse/multiply/batch_operands.h"
#include "rocsparse/solve/pivots.h"
#include "rocsparse/support/entry.h"

#include <assert.h>

rocsparse_status lacuna_internal_copy_spmat(rocsparse_const_spmat_descr a, rocsparse_spmat_descr *copy) {
    // The plans come last, and another thread may be adding one.
    struct _rocsparse_spmat_descr made = {0};
    static_assert(offsetof(struct _rocsparse_spmat_descr, plans) + sizeof made.plans == sizeof made, "plans come last");
    memcpy(&made, a, offsetof(struct _rocsparse_spmat_descr, plans));
    return lc_create(copy, &made, sizeof made);
}

size_t lacuna_internal_value_bytes(rocsparse_const_spmat_descr a) {
    return (size_t)lc_value_count(a) * lc_size_of(a->type);
}

rocsparse_status lacuna_internal_write_values(rocsparse_handle handle, rocsparse_spmat_descr a, const void *values) {
    return lc_public(lc_copy(&handle->queue, a->val, values, lacuna_internal_value_bytes(a)));
}

rocsparse_status lacuna_internal_write_diagonal(rocsparse_handle handle, rocsparse_spmat_descr a,
                                                const void *diagonal) {
    return lc_public(lc_set_diagonal(&handle->queue, lc_sparse_batch_of(a), diagonal));
}

rocsparse_status lacuna_internal_count_products(rocsparse_handle handle, rocsparse_const_spmat_descr a,
                                                rocsparse_const_spmat_descr b, int64_t *count) {
    if (a->nnz > 0 && b->nnz > 0 && !(a->row.data && a->col.data && b->row.data))
        return LC_FAILURE(rocsparse_status_invalid_pointer, "a factor had a null index array at the work estimation");
    return lc_public(lc_spgemm_count_products(&handle->queue, lc_csr_of(a), lc_csr_of(b), count));
}

void lacuna_internal_drop_arrays_at(rocsparse_spmat_descr a, const void *address) {
    if (a->row.data == address) a->row.data = NULL;
    if (a->col.data == address) a->col.data = NULL;
    if (a->val == address) a->val = NULL;
}

void lacuna_internal_doubt_order(rocsparse_spmat_descr a) { a->doubts_order = true; }

void lacuna_internal_set_bsr_batch(rocsparse_spmat_descr a, int64_t count, int64_t offsets_stride,
                                   int64_t columns_stride, int64_t values_stride) {
    a->batch_count = count;
    a->offsets_stride = offsets_stride;
    a->entries_stride = columns_stride;
    a->values_stride = values_stride;
    a->has_values_stride = true;
}

rocsparse_status lacuna_internal_ic0_pivot(rocsparse_handle handle, rocsparse_mat_info info, bool is_bsr,
                                           rocsparse_int *position) {
    // The tolerance is zero, since cuSPARSE has no call that sets it.
    const lc_pivot_query query = {is_bsr ? LC_BSRIC0 : LC_CSRIC0, .singular = true, .lower = true, .upper = true,
                                  .is_strict = true};
    return lc_report_pivot(handle, &info->plans, query, lc_ints(position));
}
