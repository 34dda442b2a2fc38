// Completes sums over rows that span tiles, in a fixed order and in the same launch, without any waiting.
//
// Within a block the open row's sum is carried to the next tile. Each block that has a piece of a row that spans
// blocks leaves its sum in the queue's scratch, and the last to do so adds them all.
#pragma once

#include "ops/merge_path/tiles.hpp"

namespace lc {

// Lives in shared memory.
template <class T> struct row_sums {
    static_assert(2 * sizeof(T) * LC_COUNTERS <= LC_SCRATCH_BYTES);

    T carry[2];                 // The open row's sum so far, by the parity of the tile's number.
    T head;                     // The sum of the block's piece of `head_row`, once that has ended.
    int64_t head_row, tail_row; // The rows that the block shares with earlier and with later blocks, or -1.
    int64_t open_row;           // The row that the block's last tile leaves open.
    int open_parity;

    // A barrier must follow, before `add`.
    LC_FN void start(const offsets &a, const tile &t) {
        if (thread_id() != 0) return;
        if (t.first) {
            carry[t.number & 1] = T{};
            head_row = a.begin(t.row) < t.entry ? t.row : -1;
        }
        if (t.last) {
            open_row = t.row + t.rows;
            open_parity = int(~t.number & 1);
            tail_row = a.begin(open_row) < t.entry + t.entries ? open_row : -1;
        }
    }

    // Takes the sum of the tile's row i, and calls finish(row, total) if that completes the row.
    template <class Finish> LC_FN void add(const tile &t, int i, T sum, Finish finish) {
        if (i == 0) sum = carry[t.number & 1] + sum;
        if (i == t.rows)
            carry[~t.number & 1] = sum;
        else if (i == 0 && t.row == head_row)
            head = sum;
        else
            finish(t.row + i, sum);
    }

    // For the whole block, after its last tile. `block_span` is what for_each_tile returns.
    template <class Finish>
    LC_FN void end(const offsets &a, int64_t block_span, void *scratch, unsigned *counters, Finish finish) const {
        if (head_row < 0 && tail_row < 0) return;
        barrier();
        for (int is_tail = wave::id(); is_tail < 2; is_tail += wave::count()) {
            const int64_t row = is_tail ? tail_row : head_row != open_row ? head_row : -1;
            if (row < 0) continue;
            const merge_path path(a);
            const int first = int(path.start_of(row) / block_span), last = int(path.mark_of(row) / block_span);
            T *pieces = static_cast<T *>(scratch); // Block b has its head at 2b, and its tail at 2b + 1.
            bool is_last = false;
            if (wave::lane() == 0) {
                store_fresh(pieces + 2 * block_id() + is_tail, is_tail ? carry[open_parity] : head);
                is_last = arrive_last(counters + first, last - first + 1);
            }
            if (!wave::any(is_last)) continue;
            wave::sync();
            T sum{};
            for (int b : lane_items<wave>(first, last + 1)) sum += load_fresh(pieces + 2 * b + (b < last));
            sum = wave::sum(sum);
            if (wave::lane() == 0) finish(row, sum);
        }
    }
};

} // namespace lc
