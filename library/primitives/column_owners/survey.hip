#include "primitives/column_owners/column_owners.h"

#include "core/views.hpp"
#include "primitives/arrays/hash.hpp"
#include "primitives/column_owners/tuning.h"

namespace lc {

template <class I> static __global__ void survey_stretches(offsets a, const I *col, lc_stretch *stretches) {
    const int64_t first = a.begin(0), entries = a.begin(a.rows) - first;
    for (int64_t number : grid_items(LC_STRETCHES)) {
        const int64_t begin = first + entries * number / LC_STRETCHES,
                      end = first + entries * (number + 1) / LC_STRETCHES;
        I least = largest<I>, most = -1;
        for (int64_t k = begin; k < end; ++k) {
            least = min(least, col[k]);
            most = max(most, col[k]);
        }
        const int64_t row = first_where(0, a.rows, [&](int64_t i) { return a.end(i) > begin; });
        stretches[number] = {begin, row, least, most, begin < end ? col[begin + mix(number, 0) % (end - begin)] : 0};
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
