// Finds whether a COO matrix goes by row, and keeps its rows' offsets.
#include "rocsparse/multiply/coomv_analysis.h"

#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/sort/order.h"
#include "ops/multiply/spmv/formats_tuning.h"
#include "primitives/arrays/arrays.h"
#include "rocsparse/multiply/csrmv_analysis.h"

// The entries that rows need on average, so that an analysis holds at most 60% of the size of the column indices.
enum { ENTRIES_FOR_OFFSETS = 2, ENTRIES_FOR_PACKING = 16 };

// Each plan is the address of this. That the entries are in no order is safe to go on believing, whatever arrays
// follow.
static char mark;
static const lc_plan_kind by_row_kind = {.destroy = lc_leave_mark};
static const lc_plan_kind no_order_kind = {.destroy = lc_leave_mark, .life = LC_FOR_GOOD};
static const lc_plan_kind offsets_kind = {.destroy = lc_free};

lc_coo_order lc_order_of(rocsparse_const_spmat_descr a, bool is_atomic) {
    if (is_atomic || a->storage_mode != rocsparse_storage_mode_sorted || lc_plans_find(&a->plans, &no_order_kind, 0))
        return LC_IN_NO_ORDER;
    return lc_plans_find(&a->plans, &by_row_kind, 0) ? LC_FOUND_BY_ROW : LC_SAID_BY_ROW;
}

bool lc_is_order_in_doubt(rocsparse_const_spmat_descr a) {
    return a->doubts_order && lc_order_of(a, false) == LC_SAID_BY_ROW;
}

lc_status lc_verify_coo_order(const lc_queue *queue, rocsparse_const_spmat_descr a) {
    if (a->storage_mode != rocsparse_storage_mode_sorted) return LC_OK;
    bool by_row = !lc_is_capturing(queue);
    lc_coo member = lc_coo_of(a);
    for (int64_t k = 0; by_row && k < (a->entries_stride && a->nnz ? a->batch_count : 1); k++) {
        if (k > 0) member.row = lc_indices_from(member.row, a->entries_stride * member.stride);
        LC_TRY(lc_is_by_row(queue, member, &by_row));
    }
    LC_TRY(lc_plans_add(&a->plans, by_row ? &by_row_kind : &no_order_kind, 0, &mark));
    lc_plans_remove_kind(&a->plans, by_row ? &no_order_kind : &by_row_kind);
    return LC_OK;
}

static lc_csr with_offsets(lc_coo a, void *offsets) {
    const lc_indices ptr = {offsets, lc_index_type_for(a.nnz + a.base)};
    return (lc_csr){a.rows, a.cols, a.nnz, ptr, a.col, a.val, a.type, a.base};
}

bool lc_find_coomv_analysis(rocsparse_const_spmat_descr a, lc_csr *compressed) {
    *compressed = with_offsets(lc_coo_of(a), lc_plans_find(&a->plans, &offsets_kind, 0));
    return compressed->ptr.data;
}

static lc_status write_offsets(const lc_queue *queue, lc_coo a, lc_indices ptr) {
    LC_TRY(lc_coo2csr(queue, a, ptr));
    return lc_wait(queue); // They may be used next on another stream.
}

static lc_status add_offsets(const lc_queue *queue, const lc_plans *plans, lc_coo a, lc_indices ptr) {
    LC_TRY(lc_alloc(queue, (size_t)(a.rows + 1) * lc_size_of(ptr.type), &ptr.data));
    const lc_status status = write_offsets(queue, a, ptr);
    if (status == LC_OK) return lc_plans_add(plans, &offsets_kind, 0, ptr.data);
    lc_free(ptr.data);
    return status;
}

lc_status lc_store_coomv_analysis(const lc_queue *queue, rocsparse_const_spmat_descr a, bool is_fixed) {
    if (!LC_COOMV_IN_PIECES) return LC_OK;
    const lc_coo entries = lc_coo_of(a);
    if (entries.stride != 1 || a->nnz / ENTRIES_FOR_OFFSETS <= a->rows) return LC_OK;
    if (lc_order_of(a, false) != LC_FOUND_BY_ROW) {
        lc_plans_remove_kind(&a->plans, &offsets_kind);
        lc_remove_csrmv_analysis(&a->plans);
        return LC_OK;
    }
    lc_csr compressed;
    // Offsets that exist are written again in place, so threads that use them are safe.
    const lc_status status = lc_find_coomv_analysis(a, &compressed)
                                 ? write_offsets(queue, entries, compressed.ptr)
                                 : add_offsets(queue, &a->plans, entries, compressed.ptr);
    if (status != LC_OK) return status == LC_NO_MEMORY ? LC_OK : status;
    lc_find_coomv_analysis(a, &compressed);
    return lc_store_csrmv_analysis(queue, &a->plans, compressed, NULL, is_fixed,
                                   a->nnz / ENTRIES_FOR_PACKING >= a->rows);
}
