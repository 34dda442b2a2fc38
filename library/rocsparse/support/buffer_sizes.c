// Remembers the buffer sizes that were reported for a matrix or an info object.
#include "rocsparse/support/buffer_sizes.h"

#include "core/check.h"

#include <stdatomic.h>
#include <stdlib.h>

static const lc_plan_kind size_kind = {.destroy = free, .life = LC_FOR_GOOD};

rocsparse_status lc_report_buffer(const lc_plans *plans, lc_buffer_use use, size_t bytes, size_t *buffer_size) {
    if (!lc_plans_find(plans, &size_kind, use)) {
        atomic_size_t *first = NULL;
        LC_RETURN_IF_ERROR(lc_public(lc_host_alloc(sizeof *first, (void **)&first)));
        atomic_init(first, bytes);
        LC_RETURN_IF_ERROR(lc_public(lc_plans_add(plans, &size_kind, use, first)));
    }
    atomic_size_t *kept = lc_plans_find(plans, &size_kind, use);
    size_t known = atomic_load(kept);
    while ((bytes < known || use == LC_SOLVE_BUFFER) && !atomic_compare_exchange_weak(kept, &known, bytes)) continue;
    *buffer_size = bytes;
    return rocsparse_status_success;
}

size_t lc_known_buffer_bytes(const lc_plans *plans, lc_buffer_use use) {
    atomic_size_t *kept = lc_plans_find(plans, &size_kind, use);
    return kept ? atomic_load(kept) : 0;
}
