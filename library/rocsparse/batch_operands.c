#include "rocsparse/batch_operands.h"

#include <stdatomic.h>
#include <stdlib.h>

lc_sparse_batch lc_sparse_batch_of(rocsparse_const_spmat_descr a) {
    lc_sparse_batch batch = lc_batch_of_csr(lc_csr_of(a));
    if (a->format == rocsparse_format_ell) batch.layout = LC_SLOTS;
    if (a->format == rocsparse_format_coo || a->format == rocsparse_format_coo_aos) {
        batch.layout = LC_COORDINATES;
        batch.stride = lc_coo_of(a).stride;
    }
    if (a->batch_count > 1) {
        batch.offsets_stride = a->offsets_stride;
        batch.entries_stride = a->entries_stride;
    }
    return batch;
}

lc_dense_batch lc_dense_batch_of(rocsparse_const_dnmat_descr a, bool transpose) {
    const lc_dnmat first = lc_dnmat_of(a);
    return (lc_dense_batch){transpose ? lc_dnmat_transposed(first) : first, a->batch_count > 1 ? a->batch_stride : 0};
}

rocsparse_status lc_fit_operand(int position, const char *name, lc_dense_batch *a, int64_t rows, int64_t cols) {
    LC_REFUSE_UNLESS(
        a->first.rows >= rows && a->first.cols >= cols, invalid_size,
        lc_bad_argument(position, name, "is %lld by %lld as the product uses it, but %lld by %lld are needed",
                        (long long)a->first.rows, (long long)a->first.cols, (long long)rows, (long long)cols));
    a->first.rows = rows;
    a->first.cols = cols;
    return rocsparse_status_success;
}

static const lc_plan_kind least_size = {.destroy = free, .outlives_pattern = true};

rocsparse_status lc_report_buffer(rocsparse_const_spmat_descr a, lc_buffer_use use, size_t bytes, size_t *buffer_size) {
    if (!lc_plans_find(&a->plans, &least_size, use)) {
        atomic_size_t *first = NULL;
        LC_RETURN_IF_ERROR(lc_public(lc_host_alloc(sizeof *first, (void **)&first)));
        atomic_init(first, bytes);
        LC_RETURN_IF_ERROR(lc_public(lc_plans_add(&a->plans, &least_size, use, first)));
    }
    atomic_size_t *least = lc_plans_find(&a->plans, &least_size, use);
    size_t known = atomic_load(least);
    while (bytes < known && !atomic_compare_exchange_weak(least, &known, bytes)) {
    }
    *buffer_size = bytes;
    return rocsparse_status_success;
}

size_t lc_known_buffer_bytes(rocsparse_const_spmat_descr a, lc_buffer_use use) {
    atomic_size_t *least = lc_plans_find(&a->plans, &least_size, use);
    return least ? atomic_load(least) : 0;
}
