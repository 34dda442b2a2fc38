#include "primitives/column_owners/column_owners.h"

#include "primitives/arrays/hash.hpp"
#include "primitives/column_owners/tuning.h"
#include "primitives/entry_shares/entry_shares.hpp"

namespace lc {

template <class I> static __global__ void survey_stretches(offsets a, const I *col, lc_stretch *stretches) {
    for (int64_t number : grid_items(LC_STRETCHES)) {
        const entry_share share(a, number, LC_STRETCHES);
        const lc_column_window window = share.window(col, 0);
        const int64_t entries = share.end - share.first;
        stretches[number] = {share.first, share.row, window.first, window.end - 1,
                             entries > 0 ? col[share.first + mix(number, 0) % entries] : 0};
    }
}

} // namespace lc

lc_column_owners lc_take_column_owners(lc_arena *arena, const lc_queue *queue, lc_csr a) {
    const int64_t threads = queue ? lc_min(queue->compute_units, LC_MOST_OWNERS) : int64_t(LC_MOST_OWNERS);
    const auto count = int(lc_min(a.nnz / LC_OWNER_ENTRIES, threads));
    if (count < LC_FEWEST_OWNERS) return {1, nullptr};
    return {count, lc::take<lc_stretch>(*arena, LC_STRETCHES)};
}

lc_status lc_survey_columns([[maybe_unused]] const lc_queue *queue, lc_csr a, lc_column_owners owners) {
    using namespace lc;
    if (!owners.stretches) return LC_OK;
    return with_index_type(a.col.type, [&]([[maybe_unused]] auto index) {
        using I = decltype(index);
        if constexpr (LC_SERIAL_BLOCKS)
            return launch(survey_stretches<I>, {owners.count, 1}, queue, a, static_cast<const I *>(a.col.data),
                          owners.stretches);
        else
            return lc_fail(LC_UNSUPPORTED, "columns have owners only on a CPU");
    });
}
