// Greedy colouring in parallel rounds (Jones and Plassmann, "A Parallel Graph Coloring Heuristic", 1993). The rows are
// in a fixed order: by falling degree, with ties broken by a hash. In each round, a row whose earlier neighbours all
// have a colour takes the least one that none of them has.
//
// Of two neighbours the later always waits for the earlier, so they never get the same colour. The earliest row without
// a colour never waits, so every round makes progress. Rounds read one array and write the other, so results repeat.
#include "ops/inspect/color/color.h"

#include "device/sort.h"
#include "ops/convert/prune/marks.hpp"
#include "primitives/arrays/arrays.h"

namespace lc {

constexpr int no_color = -1;

struct color_progress {
    int64_t colored; // Rows.
    int64_t colors;  // One more than the greatest in use.
};

// The finaliser of SplitMix64. It is a bijection, so that no two rows tie.
LC_FN uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
}

LC_FN bool comes_before(const offsets &a, int64_t i, int64_t j) {
    const int64_t lead = (a.end(i) - a.begin(i)) - (a.end(j) - a.begin(j));
    return lead != 0 ? lead > 0 : scramble(uint64_t(i)) < scramble(uint64_t(j));
}

// The row's colour, or no_color if it must wait. Colours are tried 64 at a time. The whole group must call this.
template <class Group> LC_FN int64_t first_fit(const offsets &a, indices col, indices colors, int64_t row) {
    for (int64_t first = 0;; first += 64) {
        uint64_t taken = 0; // Bit c: a neighbour has the colour first + c.
        for (int64_t k = a.begin(row) + Group::lane(); k - Group::lane() < a.end(row); k += Group::size) {
            // A lane past the end looks at the row itself, which has no colour and does not come before itself.
            const int64_t other = k < a.end(row) ? col[k] - a.base : row, color = colors[other];
            if (Group::any(color == no_color && comes_before(a, other, row))) return no_color;
            if (color >= first && color < first + 64) taken |= uint64_t(1) << (color - first);
        }
        taken = Group::reduce(taken, [](uint64_t x, uint64_t y) { return x | y; });
        if (~taken) return first + lowest_bit(~taken);
    }
}

static __global__ void color_round(offsets a, indices col, indices colors, indices next, color_progress *progress) {
    using lanes = group<8>;
    int64_t colored = 0, most = 0;
    for (int64_t row : grid_groups<lanes>(a.rows)) {
        const int64_t known = colors[row], color = known == no_color ? first_fit<lanes>(a, col, colors, row) : known;
        if (lanes::lane() > 0) continue;
        next.set(row, color);
        colored += color != known;
        most = max(most, color + 1);
    }
    colored = wave::sum(colored);
    most = wave::reduce(most, maximum{});
    if (wave::lane() > 0 || colored == 0) return;
    atomic_add(&progress->colored, colored);
    atomic_max(&progress->colors, most);
}

static __global__ void mark_uncolored(int64_t rows, indices colors, marks left) {
    for (int64_t w : grid_groups<wave>(left.words)) {
        const uint64_t word =
            vote_word([&](int bit) { return w * 64 + bit < rows && colors[w * 64 + bit] == no_color; });
        if (wave::lane() == 0) left.set(w, word);
    }
}

// Each row that is left gets a new colour of its own, after the `used` ones.
static __global__ void finish_colors(int64_t rows, indices from, marks left, int64_t used, indices to) {
    for (int64_t row : grid_items(rows)) to.set(row, left.has(row) ? used + left.rank(row) : from[row]);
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
    auto *progress = static_cast<color_progress *>(lc_arena_take(&arena, 1, sizeof(color_progress)));
    const marks left = marks::in_one_request(arena, marks::words_for(a.rows));
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, progress, 0, sizeof *progress));
    LC_TRY(lc_count_up(queue, a.rows, no_color, 0, colors));
    lc_indices current = colors, next = spare;
    color_progress done{};
    while (done.colored < a.rows && double(done.colored) < fraction * double(a.rows)) {
        // A whole colouring cannot go too far, so it waits for the device less often.
        const int rounds = fraction < 1 ? 1 : 4;
        for (int round = 0; round < rounds; ++round) {
            LC_TRY(launch(color_round, group_grid(queue, ceil_div(a.rows, 4), 8, a.rows + a.nnz), queue, a, a.col,
                          current, next, progress));
            std::swap(current, next);
        }
        LC_TRY(lc_read(queue, &done, progress, sizeof done));
    }
    LC_TRY(launch(mark_uncolored, group_grid(queue, left.words, 64, a.rows), queue, a.rows, current, left));
    LC_TRY(left.count(queue, nullptr));
    LC_TRY(launch(finish_colors, item_grid(queue, a.rows), queue, a.rows, current, left, done.colors, colors));
    *count = done.colors + a.rows - done.colored;
    return order.data ? group_by_color(arena, a.rows, colors, *count, spare.data, order) : LC_OK;
}
