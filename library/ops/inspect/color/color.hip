// Greedy colouring in parallel rounds (Jones and Plassmann, "A Parallel Graph Coloring Heuristic", 1993). The rows are
// in a fixed order: by falling degree, with ties broken by a hash. In each round, a row whose earlier neighbours all
// have a colour takes the least one that none of them has.
//
// Of two neighbours the later always waits for the earlier, so they never get the same colour. The earliest row without
// a colour never waits, so every round makes progress. The result is that of colouring the rows one by
// one in that order, and so repeats. rounds.hpp has the kernel.
#include "ops/inspect/color/color.h"

#include "device/sort.h"
#include "ops/convert/prune/marks.hpp"
#include "ops/inspect/color/rounds.hpp"
#include "primitives/arrays/arrays.h"

#include <utility>

namespace lc {

static __global__ void start_colors(offsets a, color_state *states, indices watched) {
    for (int64_t row : grid_items(a.rows)) {
        states[row] = first_state(row, a.end(row) - a.begin(row));
        watched.set(row, row);
    }
}

static __global__ void mark_uncolored(int64_t rows, const color_state *states, marks left) {
    for (int64_t w : grid_groups<wave>(left.words)) {
        const uint64_t word = vote_word([&](int bit) { return w * 64 + bit < rows && states[w * 64 + bit] < 0; });
        if (wave::lane() == 0) left.set(w, word);
    }
}

// Each row that is left gets a new colour of its own, after the `used` ones. `left` is read only for those.
static __global__ void finish_colors(int64_t rows, const color_state *states, marks left, int64_t used, indices to) {
    for (int64_t row : grid_items(rows)) to.set(row, states[row] < 0 ? used + left.rank(row) : states[row]);
}

// Runs rounds until `fraction` of the rows have a colour. `states` then points at theirs. A partial colouring must stop
// after the same round each time, so its rounds read one array and write the `spare` one.
template <class I>
static lc_status run_rounds(const lc_queue *queue, const lc_csr &a, double fraction, color_state *&states,
                            color_state *spare, I *watched, color_progress *progress, color_progress &done) {
    // A small matrix gets short tiles, since a round then takes as long as its slowest block.
    const auto span = int(clamp(a.rows / queue->compute_units, LC_COLOR_LEAST_TILE, LC_THREADS * LC_COLOR_ROWS));
    const grid shape = early(tile_grid(queue, ceil_div(a.rows, span), LC_THREADS, a.rows));
    for (int so_far = 0; done.colored < a.rows && double(done.colored) < fraction * double(a.rows);) {
        // A whole colouring cannot go too far, so it waits for the device less and less often.
        const int rounds = fraction < 1 || LC_SERIAL_BLOCKS ? 1 : clamp(so_far / 4, 8, 64);
        for (int round = 0; round < rounds; ++round) {
            color_state *next = fraction < 1 ? spare : states;
            LC_TRY(launch(color_rows<I>, shape, queue, color_round<I>{csr<void, const I>(a), states, next, watched},
                          span, progress));
            spare = std::exchange(states, next);
        }
        so_far = min(so_far + rounds, 1024);
        LC_TRY(lc_read(queue, &done, progress, sizeof done));
    }
    return LC_OK;
}

// `spare` has room for the colours.
static lc_status group_by_color(lc_arena &arena, int64_t rows, lc_indices colors, int64_t count, void *spare,
                                lc_indices order) {
    const size_t size = lc_size_of(colors.type);
    lc_sort_buffers keys{spare, lc_arena_take(&arena, rows, size), colors.type};
    lc_sort_buffers values{order.data, lc_arena_take(&arena, rows, size), order.type};
    void *workspace = lc_arena_take(&arena, 1, lc_sort_bytes(rows, keys.type, values.type));
    LC_TRY(arena.status);
    LC_TRY(lc_copy(arena.queue, keys.current, colors.data, size_t(rows) * size));
    LC_TRY(lc_count_up(arena.queue, rows, 0, 1, order));
    LC_TRY(lc_sort(arena.queue, rows, &keys, &values, 0, lc_bits_for(count - 1), workspace));
    return values.current == order.data ? LC_OK : lc_copy(arena.queue, order.data, values.current, size_t(rows) * size);
}

} // namespace lc

lc_status lc_color(const lc_queue *queue, lc_csr a, double fraction, lc_indices colors, lc_indices order,
                   int64_t *count) {
    using namespace lc;
    *count = 0;
    if (a.rows == 0) return LC_OK;
    LC_WAITING_ARENA(arena, queue);
    const lc_indices spare = lc_arena_indices(&arena, a.rows, colors.type);
    auto *states = take<color_state>(arena, a.rows);
    auto *progress = take<color_progress>(arena, 1);
    const marks left = marks::in_one_request(arena, marks::words_for(a.rows));
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, progress, 0, sizeof *progress));
    // Until the end, the caller's array has the row that each one watches.
    LC_TRY(launch(start_colors, item_grid(queue, a.rows), queue, a, states, colors));
    color_progress done{};
    LC_TRY(with_index_type(a.col.type, [&](auto index) {
        return run_rounds(queue, a, fraction, states, static_cast<color_state *>(spare.data),
                          static_cast<decltype(index) *>(colors.data), progress, done);
    }));
    if (done.colored < a.rows) {
        LC_TRY(launch(mark_uncolored, group_grid(queue, left.words, 64, a.rows), queue, a.rows, states, left));
        LC_TRY(left.count(queue, nullptr));
    }
    LC_TRY(launch(finish_colors, item_grid(queue, a.rows), queue, a.rows, states, left, done.colors, colors));
    *count = done.colors + a.rows - done.colored;
    return order.data ? group_by_color(arena, a.rows, colors, *count, spare.data, order) : LC_OK;
}
