// The longest rows of a wide matrix: many blocks share each, and keep its columns in a bitmap in device memory.
#include "core/arena.h"
#include "ops/multiply/spgemm/column_tree.hpp"
#include "primitives/arrays/fixed_sums.hpp"

namespace lc {
namespace {

template <class T> using shared_terms = row_terms<uint32_t, T, LC_THREADS>;

// Calls body(row, the start of its bitmap, its terms) for each share that falls to this block.
template <class T, class Body>
LC_FN void for_each_share(const spgemm_pass<T> &p, row_list rows, const lc_spgemm_bitmaps &bitmaps, Body body) {
    auto &on_chip = shared<typename shared_terms<T>::storage>();
    const int shares = bitmaps.shares, most_chunks = min(shares, LC_SPGEMM_GRID_SHARES / 4);
    for (int64_t task : grid_tiles(bitmaps.rows * shares)) {
        const int64_t slot = task / shares, row = rows.rows[bitmaps.first + slot];
        // Even a long row of A is cut into pieces as well as chunks, since one of its entries may have most products.
        const int64_t wanted = clamp(p.a.span_if_any(row).length / LC_THREADS, 1, most_chunks);
        const int chunks = 1 << highest_bit(uint32_t(wanted)), share = int(task % shares);
        shared_terms<T> terms(p, row, on_chip, {share % chunks, chunks, share / chunks, shares / chunks});
        body(row, slot * bitmaps.row_words, terms);
    }
}

__global__ void mark_columns(spgemm_pass<no_values> p, row_list rows, lc_spgemm_bitmaps bitmaps) {
    for_each_share(p, rows, bitmaps, [&](int64_t, int64_t first, shared_terms<no_values> &terms) {
        terms.for_each_key([&](const auto &batch) {
            for (const uint32_t key : batch.key)
                if (key != no_key<uint32_t>) atomic_or(bitmaps.words + first + key / 32, bit_of(key));
        });
    });
}

// The same from the sorted columns of C, where the first entry of each word gathers the others.
__global__ void mark_known_columns(spgemm_pass<no_values> p, row_list rows, lc_spgemm_bitmaps bitmaps) {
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

__global__ void count_words(lc_spgemm_bitmaps bitmaps) {
    for (int64_t w : grid_items(bitmaps.rows * bitmaps.row_words)) bitmaps.before[w] = count_bits(bitmaps.words[w]);
}

// Writes each row's length, or its columns and the values that its sums start from, with any exact sums.
template <class T>
__global__ void start_rows(spgemm_pass<T> p, row_list rows, lc_spgemm_bitmaps bitmaps, fixed_sums exact) {
    const int shares = bitmaps.shares;
    for (int64_t task : grid_tiles(bitmaps.rows * shares)) {
        const int64_t slot = task / shares, row = rows.rows[bitmaps.first + slot];
        const uint32_t *words = bitmaps.words + slot * bitmaps.row_words;
        const uint32_t *before = bitmaps.before + slot * bitmaps.row_words;
        const int64_t length = before[bitmaps.row_words] - before[0];
        if (p.counts()) {
            if (task % shares == 0 && thread_id() == 0) p.c.ptr.set(row, length);
            continue;
        }
        const row_span of_c = p.c.span(row);
        if (length > of_c.length) continue;
        const int64_t begin = bitmaps.row_words * (task % shares) / shares;
        const int64_t end = bitmaps.row_words * (task % shares + 1) / shares, origin = of_c.begin - before[0];
        if (p.columns)
            for (int64_t w : block_items(begin, end)) {
                int64_t k = origin + before[w];
                for (uint32_t bits = words[w]; bits; bits &= bits - 1)
                    p.c.col.set(k++, w * 32 + lowest_bit(bits) - p.b.base + p.c.base);
            }
        if constexpr (has_values<T>) {
            const T keep = p.keep();
            for (int64_t k : block_items(origin + before[begin], origin + before[end])) {
                const int64_t at = (k - origin) * parts<T>;
                const c64 sum = exact.low ? c64(exact.value(at), is_complex<T> ? exact.value(at + 1) : 0) : c64{};
                p.c.val[k] = p.kept(keep, k) + convert<T>(sum);
            }
        }
    }
}

// Adds to C, or else to exact sums, for which an earlier launch `measures` the terms.
template <class T>
__global__ void add_terms(spgemm_pass<T> p, row_list rows, lc_spgemm_bitmaps bitmaps, fixed_sums exact, bool measures) {
    const auto add_exactly = [&](uint32_t at, double term) {
        if (measures) return void(atomic_max(exact.top + at, exponent_of(term)));
        const uint64_t addend = exact.fixed(at, exact.top[at], term);
        if (addend) exact.carry(at, atomic_add(exact.low + at, addend), addend);
    };
    for_each_share(p, rows, bitmaps, [&](int64_t row, int64_t first, shared_terms<T> &terms) {
        const row_span of_c = p.c.span(row);
        const uint32_t *words = bitmaps.words + first, *before = bitmaps.before + first, earlier = before[0];
        terms.for_each_value([&](const auto &batch) {
            int place[batch_size];
            each_term([&](int u) {
                const uint32_t key = batch.key[u], w = key != no_key<uint32_t> ? key / 32 : 0;
                place[u] = place_in_word(key, load_constant(words + w), load_constant(before + w) - earlier);
                if (key == no_key<uint32_t> || place[u] >= of_c.length) place[u] = -1;
            });
            each_term([&](int u) {
                if (place[u] < 0) return;
                if (!exact.low) return void(atomic_add(p.c.val + of_c.begin + place[u], batch.value[u]));
                add_exactly((earlier + place[u]) * parts<T>, real(batch.value[u]));
                if (is_complex<T>) add_exactly((earlier + place[u]) * 2 + 1, imag(batch.value[u]));
            });
        });
    });
}

grid share_grid(const lc_queue *queue, const lc_spgemm_bitmaps &bitmaps) {
    return tile_grid(queue, bitmaps.rows * bitmaps.shares, LC_THREADS, bitmaps.rows * LC_SPGEMM_GRID_PRODUCTS);
}

} // namespace
} // namespace lc

lc_status lc_spgemm_mark_bitmaps(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_bitmaps bitmaps) {
    using namespace lc;
    const auto mark = pass->values && !pass->columns ? mark_known_columns : mark_columns;
    LC_TRY(launch(mark, share_grid(queue, bitmaps), queue, pass, pass->for_grid, bitmaps));
    return launch(count_words, item_grid(queue, bitmaps.rows * bitmaps.row_words), queue, bitmaps);
}

lc_status lc_spgemm_from_bitmaps(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_bitmaps bitmaps) {
    using namespace lc;
    return with_pass_type(pass, [&](auto value) {
        using T = decltype(value);
        const grid shape = share_grid(queue, bitmaps);
        LC_WAITING_ARENA(arena, queue);
        fixed_sums exact{};
        if constexpr (has_values<T>) {
            int64_t count = 0;
            if (pass->in_order)
                LC_TRY(lc_read_index(queue, bitmaps.before, LC_I32, bitmaps.rows * bitmaps.row_words, &count));
            if ((count *= parts<T>) > 0) {
                auto *low = static_cast<uint64_t *>(lc_arena_take(&arena, count, 16));
                LC_TRY(arena.status);
                int *high = reinterpret_cast<int *>(low + count);
                exact = {0, uint32_t(count), low, high, high + count};
                LC_TRY(lc_fill_bytes(queue, low, 0, size_t(count) * 16));
                for (const bool measures : {true, false})
                    LC_TRY(launch(add_terms<T>, shape, queue, pass, pass->for_grid, bitmaps, exact, measures));
            }
        }
        LC_TRY(launch(start_rows<T>, shape, queue, pass, pass->for_grid, bitmaps, exact));
        if constexpr (has_values<T>)
            if (!exact.low) return launch(add_terms<T>, shape, queue, pass, pass->for_grid, bitmaps, exact, false);
        return LC_OK;
    });
}
