// Grid bitmap, for the longest rows of a wide matrix. Many blocks share each row (terms.hpp), and keep its columns in a
// plain bitmap in device memory. As in column_tree.hpp, a column's place is the number of set bits before its own.
//
// Rows go in groups whose bitmaps lie end to end. Each phase is a launch over the whole group:
//
//   1. Set the bit of every term, or of every given column.
//   2. Count the bits of each word, and scan those counts.
//   3. Write each row's length, or its columns and the values that its sums start from.
//   4. Add each term to its place in C, atomically and in any order.
//
// In deterministic mode the terms are summed in fixed point (fixed_sums.hpp), which gives the same bits in any order.
// That comes before phase 3, which adds those sums to C, and takes the place of phase 4.
#include "core/arena.h"
#include "device/scan.h"
#include "ops/multiply/spgemm/column_tree.hpp"
#include "ops/multiply/spgemm/terms.hpp"
#include "primitives/arrays/fixed_sums.hpp"

namespace lc {
namespace {

// The bitmaps of a group: `rows` rows of the list, from `first` on. A row's number in the group is its slot.
struct bitmap_group {
    int64_t first, rows, row_words;
    int shares; // The blocks that work on each row: a power of two.
    uint32_t *words;
    uint32_t *before; // For each word, and one more: the set bits of all earlier words in the group.
};

template <class T> using shared_terms = terms_of_row<uint32_t, T, LC_THREADS>;

// Calls body(row, the first word of its bitmap, its terms) for each share of a row that falls to this block.
template <class T, class Body>
LC_FN void for_each_share(const spgemm_pass<T> &p, row_list rows, const bitmap_group &bitmaps, Body body) {
    auto &on_chip = shared<typename shared_terms<T>::storage>();
    // Shares take different chunks of a long row of A. Even then chunks are cut into pieces too, where there are enough
    // shares, since one entry of A may have most of the products.
    const int shares = bitmaps.shares, widest_stride = min(shares, LC_SPGEMM_GRID_MOST_SHARES / 4);
    for (int64_t task : grid_tiles(bitmaps.rows * shares)) {
        const int64_t slot = task / shares, row = rows.rows[bitmaps.first + slot];
        const int64_t chunks = clamp(p.a.span_if_any(row).length / LC_THREADS, 1, widest_stride);
        const int stride = 1 << highest_bit(uint32_t(chunks)), share = int(task % shares);
        LC_ASSERT(shares % stride == 0);
        shared_terms<T> terms(p, row, on_chip, {share % stride, stride, share / stride, shares / stride});
        body(row, slot * bitmaps.row_words, terms);
    }
}

// Phase 1.
__global__ void mark_columns(spgemm_pass<no_values> p, row_list rows, bitmap_group bitmaps) {
    for_each_share(p, rows, bitmaps, [&](int64_t, int64_t first, shared_terms<no_values> &terms) {
        terms.for_each_key([&](const auto &batch) {
            for (const uint32_t key : batch.key)
                if (key != no_key<uint32_t>) atomic_or(bitmaps.words + first + key / 32, bit_of(key));
        });
    });
}

// Phase 1 from given columns. They are sorted, so the thread with a word's first column forms it, without atomics.
__global__ void mark_given_columns(spgemm_pass<no_values> p, row_list rows, bitmap_group bitmaps) {
    const int shares = bitmaps.shares;
    for (int64_t task : grid_tiles(bitmaps.rows * shares)) {
        const int64_t slot = task / shares, share = task % shares;
        const row_span of_c = p.c.span(rows.rows[bitmaps.first + slot]);
        const auto key = [&](int64_t k) { return uint32_t(p.c.column(of_c.begin + k) + p.b.base); };
        for (int64_t k : block_items(of_c.length * share / shares, of_c.length * (share + 1) / shares)) {
            const uint32_t word = key(k) / 32;
            if (k > 0 && key(k - 1) / 32 == word) continue;
            uint32_t bits = 0;
            for (int64_t q = k; q < of_c.length && key(q) / 32 == word; ++q) bits |= bit_of(key(q));
            bitmaps.words[slot * bitmaps.row_words + word] = bits;
        }
    }
}

// Phase 2, up to the scan.
__global__ void count_word_bits(bitmap_group bitmaps) {
    for (int64_t w : grid_items(bitmaps.rows * bitmaps.row_words)) bitmaps.before[w] = count_bits(bitmaps.words[w]);
}

// Phase 3. Each share takes an equal part of the row's words. `sums` has null arrays outside deterministic mode.
template <class T> __global__ void start_rows(spgemm_pass<T> p, row_list rows, bitmap_group bitmaps, fixed_sums sums) {
    const int shares = bitmaps.shares;
    for (int64_t task : grid_tiles(bitmaps.rows * shares)) {
        const int64_t slot = task / shares, row = rows.rows[bitmaps.first + slot];
        const uint32_t *words = bitmaps.words + slot * bitmaps.row_words;
        const uint32_t *before = bitmaps.before + slot * bitmaps.row_words;
        const int64_t length = before[bitmaps.row_words] - before[0];
        if (p.is_counting()) {
            if (task % shares == 0 && thread_id() == 0) p.c.ptr.set(row, length);
            continue;
        }
        const row_span of_c = p.c.span(row);
        if (length > of_c.length) continue; // Offsets of another product must not lead out of the row.
        const int64_t begin = bitmaps.row_words * (task % shares) / shares;
        const int64_t end = bitmaps.row_words * (task % shares + 1) / shares;
        const int64_t origin = of_c.begin - before[0]; // Set bit n of the group is entry origin + n of C.
        if (p.columns)
            for (int64_t w : block_items(begin, end)) {
                int64_t k = origin + before[w];
                for (uint32_t bits = words[w]; bits; bits &= bits - 1)
                    p.c.col.set(k++, w * 32 + lowest_bit(bits) - p.b.base + p.c.base);
                LC_ASSERT(k == origin + before[w + 1]);
            }
        if constexpr (has_values<T>) {
            const T old_factor = p.old_factor();
            for (int64_t k : block_items(origin + before[begin], origin + before[end])) {
                const int64_t at = (k - origin) * parts<T>;
                const c64 sum = sums.low ? c64(sums.value(at), is_complex<T> ? sums.value(at + 1) : 0) : c64{};
                p.c.val[k] = p.start_value(old_factor, k) + convert<T>(sum);
            }
        }
    }
}

// Phase 4, if `sums` has null arrays. Otherwise it runs twice: to find the exponent of each sum, and to add to it.
template <class T>
__global__ void add_terms(spgemm_pass<T> p, row_list rows, bitmap_group bitmaps, fixed_sums sums,
                          bool finds_exponents) {
    const auto add_in_fixed_point = [&](uint32_t at, double term) {
        LC_ASSERT(at < sums.count);
        if (finds_exponents) {
            atomic_max(sums.top + at, exponent_of(term));
            return;
        }
        const uint64_t addend = sums.fixed(at, sums.top[at], term);
        if (addend) sums.carry(at, atomic_add(sums.low + at, addend), addend);
    };
    for_each_share(p, rows, bitmaps, [&](int64_t row, int64_t first, shared_terms<T> &terms) {
        const row_span of_c = p.c.span(row);
        const uint32_t *words = bitmaps.words + first, *before = bitmaps.before + first;
        const uint32_t in_earlier_rows = before[0];
        terms.for_each_value([&](const auto &batch) {
            int place[batch_size];
            each_term([&](int u) {
                const uint32_t key = batch.key[u], w = key != no_key<uint32_t> ? key / 32 : 0;
                place[u] = rank_in_word(key, load_constant(words + w), load_constant(before + w) - in_earlier_rows);
                if (key == no_key<uint32_t> || place[u] >= of_c.length) place[u] = -1;
            });
            each_term([&](int u) {
                if (place[u] < 0) return;
                if (!sums.low) {
                    atomic_add(p.c.val + of_c.begin + place[u], batch.value[u]);
                    return;
                }
                add_in_fixed_point((in_earlier_rows + place[u]) * parts<T>, real(batch.value[u]));
                if (is_complex<T>) add_in_fixed_point((in_earlier_rows + place[u]) * 2 + 1, imag(batch.value[u]));
            });
        });
    });
}

grid share_grid(const lc_queue *queue, const bitmap_group &bitmaps) {
    return tile_grid(queue, bitmaps.rows * bitmaps.shares, LC_THREADS, bitmaps.rows * LC_SPGEMM_GRID_PRODUCTS);
}

// Phases 1 and 2.
lc_status rank_columns(const lc_queue *queue, const lc_spgemm_pass *pass, lc_row_list rows, const bitmap_group &bitmaps,
                       void *scan) {
    const int64_t words = bitmaps.rows * bitmaps.row_words;
    const lc_indices before = {bitmaps.before, LC_I32};
    const auto mark = pass->values && !pass->columns ? mark_given_columns : mark_columns;
    LC_TRY(lc_fill_bytes(queue, bitmaps.words, 0, size_t(words) * sizeof(uint32_t)));
    LC_TRY(launch(mark, share_grid(queue, bitmaps), queue, pass, rows, bitmaps));
    LC_TRY(launch(count_word_bits, item_grid(queue, words), queue, bitmaps));
    return lc_scan(queue, words, before, 0, before, nullptr, scan);
}

// Sums without terms. Their three arrays are taken as one, so that one fill clears them.
lc_status take_fixed_sums(lc_arena &arena, int64_t count, fixed_sums &sums) {
    constexpr size_t sum_bytes = sizeof *sums.low + sizeof *sums.high + sizeof *sums.top;
    auto *low = static_cast<uint64_t *>(lc_arena_take(&arena, count, sum_bytes));
    LC_TRY(arena.status);
    int *high = reinterpret_cast<int *>(low + count);
    sums = {0, uint32_t(count), low, high, high + count};
    return lc_fill_bytes(arena.queue, low, 0, size_t(count) * sum_bytes);
}

// Phases 3 and 4.
template <class T>
lc_status write_rows(const lc_queue *queue, const lc_spgemm_pass *pass, lc_row_list rows, const bitmap_group &bitmaps) {
    const grid shape = share_grid(queue, bitmaps);
    fixed_sums sums{};
    if constexpr (!has_values<T>) {
        return launch(start_rows<T>, shape, queue, pass, rows, bitmaps, sums);
    } else {
        if (!pass->deterministic) {
            LC_TRY(launch(start_rows<T>, shape, queue, pass, rows, bitmaps, sums));
            return launch(add_terms<T>, shape, queue, pass, rows, bitmaps, sums, false);
        }
        int64_t entries = 0;
        LC_TRY(lc_read_index(queue, bitmaps.before, LC_I32, bitmaps.rows * bitmaps.row_words, &entries));
        if (entries == 0) return LC_OK;
        LC_WAITING_ARENA(arena, queue);
        LC_TRY(take_fixed_sums(arena, entries * parts<T>, sums));
        for (const bool finds_exponents : {true, false})
            LC_TRY(launch(add_terms<T>, shape, queue, pass, rows, bitmaps, sums, finds_exponents));
        return launch(start_rows<T>, shape, queue, pass, rows, bitmaps, sums);
    }
}

int shares_for(int64_t rows) {
    int shares = LC_SPGEMM_GRID_MOST_SHARES;
    while (shares > LC_SPGEMM_GRID_FEWEST_SHARES && shares * rows > LC_SPGEMM_GRID_BLOCKS) shares /= 2;
    return shares;
}

} // namespace
} // namespace lc

lc_status lc_spgemm_grid_bitmap(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn) {
    using namespace lc;
    int64_t rows = 0;
    LC_TRY(lc_read(queue, &rows, turn.offered.count, sizeof rows));
    if (rows == 0) return LC_OK;

    // Sums in fixed point take far more memory than bits do, so their groups are smaller.
    const int64_t most_words = LC_SPGEMM_GRID_WORDS / (pass->deterministic && pass->values ? 16 : 1);
    bitmap_group bitmaps{};
    bitmaps.row_words = lc_spgemm_bitmap_words(&pass->product);
    const int64_t group_rows = lc_min(rows, lc_max(most_words / bitmaps.row_words, 1));
    const int64_t words = group_rows * bitmaps.row_words;
    LC_ASSERT(words <= LC_SPGEMM_GRID_WORDS);
    LC_WAITING_ARENA(arena, queue);
    bitmaps.words = take<uint32_t>(arena, words);
    bitmaps.before = take<uint32_t>(arena, words + 1);
    void *scan = lc_arena_take(&arena, 1, lc_scan_bytes(words));
    LC_TRY(arena.status);

    for (; bitmaps.first < rows; bitmaps.first += group_rows) {
        bitmaps.rows = lc_min(group_rows, rows - bitmaps.first);
        bitmaps.shares = shares_for(bitmaps.rows);
        LC_TRY(rank_columns(queue, pass, turn.offered, bitmaps, scan));
        LC_TRY(with_pass_type(
            pass, [&](auto value) { return write_rows<decltype(value)>(queue, pass, turn.offered, bitmaps); }));
    }
    return LC_OK;
}
