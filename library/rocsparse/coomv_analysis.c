#include "rocsparse/coomv_analysis.h"

#include "device/tuning/spmv_formats.h"
#include "ops/arrays/arrays.h"
#include "ops/csr2coo/csr2coo.h"
#include "rocsparse/csrmv_analysis.h"

// The entries that rows need on average, so that an analysis holds at most 60% of the size of the column indices.
enum { ENTRIES_FOR_OFFSETS = 2, ENTRIES_FOR_PACKING = 16 };

static const lc_plan_kind kind = {.destroy = lc_free};

static lc_csr with_offsets(lc_coo a, void *offsets) {
    const lc_indices ptr = {offsets, lc_index_type_for(a.nnz + a.base)};
    return (lc_csr){a.rows, a.cols, a.nnz, ptr, a.col, a.val, a.type, a.base};
}

bool lc_find_coomv_analysis(const lc_plans *plans, lc_coo a, lc_csr *compressed) {
    *compressed = with_offsets(a, lc_plans_find(plans, &kind, 0));
    return compressed->ptr.data;
}

static lc_status write_offsets(const lc_queue *queue, lc_coo a, lc_indices ptr) {
    LC_TRY(lc_coo2csr(queue, a, ptr));
    return lc_wait(queue); // They may be used next on another stream.
}

static lc_status add_offsets(const lc_queue *queue, const lc_plans *plans, lc_coo a, lc_indices ptr) {
    LC_TRY(lc_alloc(queue, (size_t)(a.rows + 1) * lc_size_of(ptr.type), &ptr.data));
    const lc_status status = write_offsets(queue, a, ptr);
    if (status == LC_OK) return lc_plans_add(plans, &kind, 0, ptr.data);
    lc_free(ptr.data);
    return status;
}

lc_status lc_store_coomv_analysis(const lc_queue *queue, const lc_plans *plans, lc_coo a) {
    if (!LC_COOMV_IN_PIECES || a.stride != 1 || a.nnz / ENTRIES_FOR_OFFSETS <= a.rows) return LC_OK;
    lc_csr compressed;
    // Offsets that exist are written again in place, so graphs and threads that use them are safe.
    const lc_status status = lc_find_coomv_analysis(plans, a, &compressed)
                                 ? write_offsets(queue, a, compressed.ptr)
                                 : add_offsets(queue, plans, a, compressed.ptr);
    if (status != LC_OK) return status == LC_NO_MEMORY ? LC_OK : status;
    lc_find_coomv_analysis(plans, a, &compressed);
    return lc_store_csrmv_analysis(queue, plans, compressed, NULL, a.nnz / ENTRIES_FOR_PACKING >= a.rows);
}
