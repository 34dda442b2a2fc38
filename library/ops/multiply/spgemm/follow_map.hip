// New values by a map of the products (product_map.h). Nothing is searched for, and every wave has as many products.
//
//   1. Compare the patterns with the map's copies. If any differs, the other phases do nothing.
//   2. Set the entries of C that are split between pieces to what their sums start from.
//   3. A wave forms the products of a piece, and sums them by entry with a segmented scan. It stores its whole entries,
//      and adds its parts of split ones atomically.
#include "ops/multiply/spgemm/pass.hpp"
#include "ops/multiply/spgemm/product_map.h"

namespace lc {
namespace {

struct kept_pattern {
    indices array;
    const uint32_t *copy;
    int64_t count;
};

// Phase 1.
__global__ void compare_patterns(pack<kept_pattern, LC_MAP_PATTERNS> patterns, uint32_t *is_stale) {
    let_next_kernel_start();
    uint32_t differences = 0;
    each_term<LC_MAP_PATTERNS>([&](int number) {
        const kept_pattern &x = patterns[number];
        for (int64_t tile : grid_tiles(ceil_div(x.count, batch_size * LC_THREADS)))
            each_term([&](int u) {
                const int64_t k = min((tile * batch_size + u) * LC_THREADS + thread_id(), x.count - 1);
                differences |= x.array.low_word(k) ^ load_stream(x.copy + k);
            });
    });
    if (differences) store_fresh(is_stale, 1);
}

// Phase 2. Of the cuts inside one entry, the first does it.
template <class T> __global__ void start_split_entries(spgemm_pass<T> p, lc_product_map map, const uint32_t *is_stale) {
    overlap_launches();
    if (*is_stale) return;
    for (int64_t number : grid_items(map.pieces))
        if (const uint32_t cut = map.cuts[number]; cut % 2 && cut != map.cuts[number - 1])
            p.c.val[cut / 2] = p.start_value(p.old_factor(), cut / 2);
}

// Phase 3.
template <class T>
__global__ void LC_OCCUPANCY(LC_THREADS, sizeof(T) <= 8 ? LC_SPGEMM_MAP_RESIDENT : 1)
    sum_mapped_products(spgemm_pass<T> p, lc_product_map map, const uint32_t *is_stale) {
    constexpr uint32_t piece = LC_MAP_PIECE(wave::size);
    static_assert(LC_SPGEMM_MAP_LANE_SHARE % batch_size == 0, "a piece is whole batches");
    overlap_launches();
    const bool does_nothing = *is_stale;
    const T alpha = p.alpha.get(), old_factor = p.old_factor();
    const auto scaled = [&](T sum) { return alpha == T{} ? T{} : alpha * sum; };
    for (int64_t number : grid_groups<wave>(map.pieces)) {
        // The open entry is the one that the next product belongs to, and `carry` is its sum in this piece so far.
        const uint32_t cut = map.cuts[number], end = min(uint32_t(number + 1) * piece, uint32_t(map.products));
        uint32_t open = cut / 2;
        bool has_carry = false;
        T carry{};
        LC_NO_UNROLL
        for (uint32_t first = uint32_t(number) * piece; first < end; first += batch_size * wave::size) {
            // Lanes past the last product repeat it, but end no entry.
            const auto own = [&](int u) { return first + u * wave::size + wave::lane(); };
            lc_mapped_product product[batch_size];
            each_term([&](int u) { product[u] = load_stream(map.list + min(own(u), end - 1)); });
            if (does_nothing) return;
            T term[batch_size];
            each_term([&](int u) {
                term[u] = load_constant(p.a.val + product[u].in_a / 2) * load_constant(p.b.val + product[u].in_b);
            });
            each_term([&](int u) {
                const bool is_last = product[u].in_a % 2 && own(u) < end;
                const lane_mask lasts = wave::ballot(is_last);
                const uint32_t at = open + wave::rank(lasts);
                T sum = wave::segmented_sum(term[u], lasts << 1 >> wave::lane() & 1);
                if (at == open) sum += carry;
                if (is_last && 2 * at + 1 == cut)
                    atomic_add(p.c.val + at, scaled(sum));
                else if (is_last)
                    p.c.val[at] = p.start_value(old_factor, at) + scaled(sum);
                carry = wave::shuffle(is_last ? T{} : sum, wave::size - 1);
                has_carry = !(lasts >> (wave::size - 1));
                open += count_bits(lasts);
            });
        }
        if (has_carry && end < map.products && wave::lane() == 0) atomic_add(p.c.val + open, scaled(carry));
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_follow_map(const lc_queue *queue, const lc_spgemm_pass *pass, uint32_t *is_stale) {
    using namespace lc;
    const lc_spgemm *product = &pass->product;
    const lc_product_map &map = *product->map;
    LC_TRY(lc_keep_for_graph(queue, &map.memory, 1));

    pack<kept_pattern, LC_MAP_PATTERNS> patterns{};
    int64_t longest = 0;
    for (int k = 0; k < LC_MAP_PATTERNS; ++k) {
        const lc_map_pattern pattern = lc_pattern_to_map(product, k);
        const int first = lc_first_equal_pattern(product, k);
        const bool is_repeat = first != k && map.copies[k] == map.copies[first];
        patterns.item[k] = {indices(pattern.array), map.copies[k], is_repeat ? 0 : pattern.count};
        longest = max(longest, pattern.count);
    }
    LC_TRY(
        launch(compare_patterns, filling(item_grid(queue, ceil_div(longest, batch_size))), queue, patterns, is_stale));
    return with_value_type(product->c.type, [&]([[maybe_unused]] auto value) {
        if constexpr (LC_SERIAL_BLOCKS) {
            return lc_fail(LC_UNSUPPORTED, "a map of products is not built for a CPU");
        } else {
            using T = decltype(value);
            LC_TRY(launch(start_split_entries<T>, early(item_grid(queue, map.pieces)), queue, pass, map, is_stale));
            return launch(sum_mapped_products<T>, early(group_grid(queue, map.pieces, queue->wave_size, map.products)),
                          queue, pass, map, is_stale);
        }
    });
}
