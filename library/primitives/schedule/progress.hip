#include "primitives/schedule/progress.h"

#include "device/kernel.hpp"
#include "primitives/schedule/storage.h"

namespace lc {

using four_words = pack<uint32_t, 4>;

static __global__ void reset_progress(uint64_t *ticket, four_words *results, int64_t count, lc_pivots *pivots,
                                      int members) {
    for (int64_t k : grid_items(count)) results[k] = {{~0U, ~0U, ~0U, ~0U}};
    for (int64_t member : grid_items(members)) {
        ticket[member * LC_TICKET_STRIDE] = 0;
        if (LC_SERIAL_BLOCKS) ticket[member * LC_TICKET_STRIDE + LC_FINISHED_OFFSET] = 0;
        if (pivots) pivots[member] = {LC_NO_ROW, LC_NO_ROW};
    }
}

} // namespace lc

lc_progress lc_take_progress(lc_arena *arena, size_t result_bytes, int members) {
    const int64_t count = lc_ceil_div(int64_t(result_bytes), sizeof(lc::four_words));
    auto *const ticket = static_cast<uint64_t *>(lc_arena_take(arena, members, LC_TICKET_STRIDE * sizeof(uint64_t)));
    return {ticket, lc_arena_take(arena, count * members, sizeof(lc::four_words)), count * sizeof(lc::four_words),
            members};
}

lc_status lc_start_progress(const lc_queue *queue, const lc_schedule *schedule, lc_progress progress,
                            lc_pivots *pivots) {
    using namespace lc;
    LC_TRY(lc_schedule_keep_for_graph(queue, schedule, pivots));
    const auto count = int64_t(progress.result_bytes / sizeof(four_words)) * progress.members;
    return launch(reset_progress, item_grid(queue, count / 2 + progress.members), queue, progress.ticket,
                  static_cast<four_words *>(progress.results), count, pivots, progress.members);
}
