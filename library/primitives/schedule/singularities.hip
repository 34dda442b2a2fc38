#include "primitives/schedule/singularities.h"

#include "core/views.hpp"

namespace lc {

static __global__ void write_singularities(lc_pivot_findings found, indices report) {
    const auto block_of = [&](int32_t row) { return row == LC_NO_ROW ? row : row / found.block_dim; };
    for (int64_t member : grid_items(found.members)) {
        const lc_pivots *own = found.pivots + (found.are_alike ? 0 : member);
        const int missing = block_of(found.first_missing), zero = block_of(own ? own->zero : LC_NO_ROW);
        const int first = min(min(missing, zero), block_of(own ? own->singular : LC_NO_ROW));
        const lc_singularity kind = first == LC_NO_ROW ? LC_REGULAR
                                    : first == missing ? LC_MISSING_PIVOT
                                    : first == zero    ? LC_ZERO_PIVOT
                                                       : LC_SMALL_PIVOT;
        report.set(member, !report.wide ? int(kind) : kind == LC_REGULAR ? -1 : first + found.base);
    }
}

} // namespace lc

lc_status lc_write_singularities(const lc_queue *queue, lc_pivot_findings found, lc_indices report) {
    void *const pivots = found.pivots;
    LC_TRY(lc_keep_for_graph(queue, &pivots, 1));
    return lc::launch(lc::write_singularities, lc::item_grid(queue, found.members), queue, found, report);
}
