// A selection is a stream compaction in three steps: mark the chosen items (mark.hip), scan the counts of the marks
// (marks.hpp), and write the result from the marks alone. So every source and rule shares the last two.
#include "ops/convert/prune/select.h"

#include "ops/convert/prune/mark.hpp"
#include "ops/convert/prune/tuning.h"
#include "primitives/arrays/arrays.h"
#include "primitives/arrays/mover.hpp"

namespace lc {

// What the marks stand for. Item k is entry k of a CSR matrix, or the items are a dense matrix's elements, row by row.
struct item_layout {
    offsets a;                      // Of a dense matrix, only the number of rows.
    indices col;                    // For CSR.
    int64_t row_words;              // The words of a dense row, the last one padded; or 0 for CSR.
    int64_t row_stride, col_stride; // For a dense matrix.

    LC_FN int64_t first_of(int64_t row) const { return row_words ? row * row_words * 64 : a.begin(row); }
};

// A row's offset is the number of chosen items before its first. Each output may be null.
static __global__ void write_offsets(item_layout items, marks chosen, indices lengths, indices ptr, int base,
                                     int64_t *total) {
    for (int64_t row : grid_items(items.a.rows + 1)) {
        const int64_t before = chosen.rank(items.first_of(row));
        if (ptr.data) ptr.set(row, before + base);
        if (lengths.data && row < items.a.rows) lengths.set(row, chosen.rank(items.first_of(row + 1)) - before);
        if (total && row == items.a.rows) *total = before;
    }
}

// A wave takes `run` words, one to a lane, and deals their chosen items to its lanes in order. So its stores are
// consecutive however the marks are spread. The other arguments are as in lc_selection.
static __global__ void write_entries(item_layout items, marks chosen, int run, indices row, indices col, int base,
                                     int64_t room, mover values, int64_t *is_outdated) {
    constexpr int N = LC_SELECT_LOADS;
    for (int64_t number : grid_groups<wave>(ceil_div(chosen.words, run))) {
        // Lanes past the run repeat its last word.
        const int64_t top = number * run, own = min(top + min(wave::lane(), run - 1), chosen.words - 1);
        const int64_t first = chosen.before[top], own_row = items.row_words ? own / items.row_words : 0;
        const uint64_t own_bits = chosen.bits[own];
        const int own_end = int(chosen.before[own + 1] - first);
        const int count = int(clamp(room - first, 0, wave::shuffle(own_end, wave::size - 1)));
        LC_NO_UNROLL
        for (int done = 0; done < count; done += N * wave::size) {
            // Lanes past the last entry repeat it.
            int64_t target[N], source[N];
            LC_UNROLL
            for (int n = 0; n < N; ++n) {
                const int k = min(done + n * wave::size + wave::lane(), count - 1), owner = lanes_ending_by(own_end, k);
                const uint64_t bits = wave::shuffle(own_bits, owner);
                const int skipped = k - (wave::shuffle(own_end, owner) - count_bits(bits));
                const int64_t item = (top + owner) * 64 + nth_set_bit(bits, skipped);
                const int64_t i = wave::shuffle(own_row, owner), j = item - i * items.row_words * 64;
                target[n] = first + k;
                source[n] = items.row_words ? i * items.row_stride + j * items.col_stride : item;
                LC_ASSERT(chosen.has(item) && chosen.rank(item) == target[n]);
                if (row.data) row.set(target[n], i + base);
                if (items.row_words) col.set(target[n], j + base);
            }
            if (!items.row_words) {
                int64_t column[N];
                load_batch(column, 0, 1, N, [&](int n) { return items.col[source[n]]; });
                LC_UNROLL
                for (int n = 0; n < N; ++n) col.set(target[n], column[n] - items.a.base + base);
            }
            if (!values.move_all(target, source) && is_outdated) *is_outdated = 1;
        }
    }
}

static lc_status write_empty(const lc_queue *queue, int64_t rows, const lc_selection &result) {
    if (result.count) *result.count = 0;
    LC_TRY(lc_count_up(queue, rows, 0, 0, result.lengths));
    return lc_count_up(queue, rows + 1, result.base, 0, result.ptr);
}

// The layout depends on the number of words alone, so a later call finds the marks where an earlier one left them.
struct selection_arrays {
    void *percentile;
    marks chosen;

    selection_arrays(lc_arena &arena, int64_t words)
        : percentile(lc_arena_take(&arena, 1, LC_PERCENTILE_BYTES)), chosen(arena, words) {}

    static size_t bytes(int64_t words) {
        lc_arena sizes = lc_measuring_arena();
        (void)selection_arrays(sizes, words);
        return lc_arena_bytes(&sizes);
    }
};

// Calls mark(marks, the workspace of a percentile), and writes the result.
template <class Mark>
static lc_status select(const lc_queue *queue, const item_layout &items, int64_t words, const mover &values,
                        const lc_selection &result, void *buffer, Mark mark) {
    const size_t bytes = selection_arrays::bytes(words);
    LC_WAITING_ARENA(scratch, queue);
    if (!buffer) buffer = lc_arena_take(&scratch, 1, bytes);
    int64_t *total = result.count ? lc_arena_mailbox(&scratch) : nullptr;
    LC_TRY(scratch.status);
    lc_arena arena = lc_fixed_arena(buffer, bytes);
    const selection_arrays arrays(arena, words);
    LC_TRY(arena.status);

    const marks &chosen = arrays.chosen;
    const bool has_earlier_marks = result.is_outdated != nullptr;
    if (!has_earlier_marks) {
        LC_TRY(mark(chosen, arrays.percentile));
        LC_TRY(chosen.count(queue, nullptr));
    }
    if (result.ptr.data || result.lengths.data || total)
        LC_TRY(launch(write_offsets, item_grid(queue, items.a.rows + 1), queue, items, chosen, result.lengths,
                      result.ptr, result.base, total));
    // Runs are shorter where the device has waves to spare.
    const int run = int(clamp(words / queue->compute_units / LC_WAVES_PER_UNIT, 1, queue->wave_size));
    if (result.col.data)
        LC_TRY(launch(write_entries, group_grid(queue, ceil_div(words, run), queue->wave_size, words * 16), queue,
                      items, chosen, run, result.row, result.col, result.base, result.room, values,
                      result.is_outdated));
    if (!total) return LC_OK;
    LC_TRY(lc_wait(queue));
    *result.count = *total;
    return lc_require_offsets_hold(result.ptr.type, result.base, *result.count);
}

template <class Mark>
static lc_status select_entries(const lc_queue *queue, const lc_csr &a, const lc_selection &result, void *buffer,
                                Mark mark) {
    if (a.rows == 0 || a.nnz <= 0) return write_empty(queue, a.rows, result);
    return select(queue, {offsets(a), indices(a.col), 0, 0, 0}, marks::words_for(a.nnz),
                  mover(a.type, a.val, result.val), result, buffer, mark);
}

} // namespace lc

size_t lc_select_csr_bytes(int64_t nnz) { return lc::selection_arrays::bytes(lc::marks::words_for(nnz)); }

size_t lc_select_dense_bytes(int64_t rows, int64_t cols) {
    return lc::selection_arrays::bytes(rows * lc::marks::words_for(cols));
}

lc_status lc_select_csr(const lc_queue *queue, lc_csr a, lc_rule rule, lc_selection result, void *workspace) {
    using namespace lc;
    return select_entries(queue, a, result, workspace, [&](const marks &chosen, void *percentile) {
        const lc_dnmat values_as_column{a.nnz, 1, 1, a.nnz, a.val, a.type};
        LC_TRY(lc_find_threshold(queue, values_as_column, &rule, percentile));
        return mark_csr_values(queue, a, rule, chosen);
    });
}

lc_status lc_select_band(const lc_queue *queue, lc_csr a, int64_t least, int64_t most, lc_selection result,
                         void *workspace) {
    using namespace lc;
    return select_entries(queue, a, result, workspace,
                          [&](const marks &chosen, void *) { return mark_csr_band(queue, a, least, most, chosen); });
}

lc_status lc_select_dense(const lc_queue *queue, lc_dnmat a, lc_rule rule, lc_selection result, void *workspace) {
    using namespace lc;
    if (a.rows == 0 || a.cols == 0) return write_empty(queue, a.rows, result);
    const int64_t row_words = marks::words_for(a.cols);
    lc_csr shape{};
    shape.rows = a.rows;
    const item_layout items{offsets(shape), indices(shape.col), row_words, a.row_stride, a.col_stride};
    const auto mark = [&](const marks &chosen, void *percentile) {
        LC_TRY(lc_find_threshold(queue, a, &rule, percentile));
        return mark_dense_values(queue, a, rule, chosen);
    };
    return select(queue, items, a.rows * row_words, mover(a.type, a.val, result.val), result, workspace, mark);
}
