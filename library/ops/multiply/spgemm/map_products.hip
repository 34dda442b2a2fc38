// Makes the map of product_map.h, by a counting sort of the products:
//
//   1. A scan over A's entries numbers the products, so that waves can take equal shares of them.
//   2. Each product searches its row of C, and is counted at its entry. A scan finds where each entry's list starts.
//   3. Each product searches again, and takes the next place in that list. Their order there is any.
//   4. The ends of the lists are marked, the pieces are cut, and the patterns are copied.
//
// There is no map unless the matrices are whole ones, and C has just the entries of the product.
#include "ops/multiply/spgemm/product_map.h"

#include "core/arena.h"
#include "device/scan.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/multiply/spgemm/count_products.h"
#include "ops/multiply/spgemm/pass.hpp"
#include "primitives/arrays/arrays.h"
#include "primitives/entries/entries.hpp"

#include <cstdlib>

namespace lc {
namespace {

__global__ void count_products_of_entries(spgemm_pass<no_values> p, int64_t entries, uint32_t *counts) {
    for (int64_t k : grid_items(entries)) counts[k] = uint32_t(p.b.span(p.a.column(k)).length);
}

// Phase 2 without a `list`, and phase 3 with one. `numbers` has A's entries as its rows, and the products as their
// entries. `row_of` has A's base. `next` has a number for each entry of C.
__global__ void place_products(spgemm_pass<no_values> p, offsets numbers, const uint32_t *row_of, uint32_t *next,
                               lc_mapped_product *list, int64_t *is_wrong) {
    for_each_entry(numbers, [&](int64_t in_a, int64_t product) {
        const uint32_t row = row_of[in_a] - p.a.base, row_of_b = p.a.stored_column(uint32_t(in_a)) - p.a.base;
        const uint32_t in_b = p.b.stored_offset(row_of_b) - p.b.base + uint32_t(product - numbers.begin(in_a));
        const uint32_t begin = p.c.stored_offset(row) - p.c.base, end = p.c.stored_offset(row + 1) - p.c.base;
        const uint32_t column = p.b.stored_column(in_b) - p.b.base + p.c.base;
        const uint32_t at = first_where(begin, end, [&](uint32_t k) { return p.c.stored_column(k) >= column; });
        if (at == end || p.c.stored_column(at) != column)
            *is_wrong = 1;
        else if (list)
            list[atomic_add(next + at, 1U)] = {2 * uint32_t(in_a), in_b};
        else
            atomic_add(next + at, 1U);
    });
}

// Phase 4. Each entry's list ends at `ends`.
__global__ void cut_pieces(lc_product_map map, const uint32_t *ends, int64_t *is_wrong) {
    constexpr uint32_t piece = LC_MAP_PIECE(wave::size);
    for (int64_t at : grid_items(map.c.nnz)) {
        const uint32_t begin = at > 0 ? ends[at - 1] : 0, end = ends[at];
        if (begin == end)
            *is_wrong = 1;
        else
            map.list[end - 1].in_a |= 1;
        for (uint32_t number = (begin + piece - 1) / piece; number * piece < end; ++number)
            map.cuts[number] = 2 * uint32_t(at) + (number * piece > begin);
    }
}

// A window of a larger matrix has no map.
__global__ void check_whole(spgemm_pass<no_values> p, lc_product_map map, int64_t *is_wrong) {
    const auto is_whole = [](const offsets &x, int64_t nnz) { return x.begin(0) == 0 && x.begin(x.rows) == nnz; };
    if (thread_id() == 0)
        *is_wrong = !is_whole(p.a, map.a.nnz) || !is_whole(p.b, map.b.nnz) || !is_whole(p.c, map.c.nnz);
}

lc_product_map lay_out(lc_arena &arena, const lc_queue *queue, const lc_spgemm *product, int64_t products) {
    lc_product_map map{};
    map.a = product->a;
    map.b = product->b;
    map.c = product->c;
    map.device = queue->device;
    map.products = products;
    map.pieces = ceil_div(products, LC_MAP_PIECE(queue->wave_size));
    map.list = take<lc_mapped_product>(arena, products);
    map.cuts = take<uint32_t>(arena, map.pieces);
    for (int k = 0; k < LC_MAP_PATTERNS; ++k) {
        const int first = lc_first_equal_pattern(product, k);
        map.copies[k] = first != k ? map.copies[first] : take<uint32_t>(arena, lc_pattern_to_map(product, k).count);
    }
    return map;
}

// Runs the phases. LC_UNSUPPORTED says that these matrices have no map.
lc_status fill_map(const lc_queue *queue, const lc_spgemm *product, const lc_product_map &map) {
    lc_spgemm_pass pass{};
    pass.product = *product;
    const int64_t entries = product->a.nnz;
    LC_WAITING_ARENA(arena, queue);
    const lc_indices first_product = lc_arena_indices(&arena, entries + 1, LC_I32);
    auto *row_of = take<uint32_t>(arena, entries), *next = take<uint32_t>(arena, product->c.nnz + 1);
    void *scan = lc_arena_take(&arena, 1, max(lc_scan_bytes(entries), lc_scan_bytes(product->c.nnz)));
    int64_t *is_wrong = lc_arena_mailbox(&arena);
    LC_TRY(arena.status);
    LC_TRY(launch(check_whole, item_grid(queue, 1), queue, &pass, map, is_wrong));
    LC_TRY(lc_wait(queue));
    if (*is_wrong) return LC_UNSUPPORTED;

    LC_TRY(launch(count_products_of_entries, item_grid(queue, entries), queue, &pass, entries,
                  static_cast<uint32_t *>(first_product.data)));
    LC_TRY(lc_scan(queue, entries, first_product, 0, first_product, nullptr, scan));
    LC_TRY(lc_csr2coo(queue, product->a, {row_of, LC_I32}));

    const lc_csr numbers{entries, 0, map.products, first_product, {}, nullptr, LC_U8, 0};
    const auto place = [&](lc_mapped_product *list) {
        return launch(place_products, run_grid(queue, map.products), queue, &pass, numbers, row_of, next, list,
                      is_wrong);
    };
    LC_TRY(lc_fill_bytes(queue, next, 0, size_t(product->c.nnz) * sizeof *next));
    LC_TRY(place(nullptr));
    LC_TRY(lc_scan(queue, product->c.nnz, {next, LC_I32}, 0, {next, LC_I32}, nullptr, scan));
    LC_TRY(place(map.list));

    LC_TRY(launch(cut_pieces, item_grid(queue, product->c.nnz), queue, map, next, is_wrong));
    for (int k = 0; k < LC_MAP_PATTERNS; ++k)
        if (const lc_map_pattern pattern = lc_pattern_to_map(product, k); lc_first_equal_pattern(product, k) == k)
            LC_TRY(lc_copy_indices(queue, pattern.count, pattern.array, 1, 0, {map.copies[k], LC_I32}, 1));
    LC_TRY(lc_wait(queue));
    return *is_wrong ? LC_UNSUPPORTED : LC_OK;
}

lc_status make_map(const lc_queue *queue, const lc_spgemm *product, int64_t products, lc_product_map *map) {
    const size_t bytes = lc_product_map_bytes(queue, product, products);
    void *memory = nullptr;
    LC_TRY(lc_alloc(queue, bytes, &memory));
    lc_arena arena = lc_fixed_arena(memory, bytes);
    *map = lay_out(arena, queue, product, products);
    map->memory = memory;
    LC_TRY(arena.status);
    return fill_map(queue, product, *map);
}

} // namespace
} // namespace lc

size_t lc_product_map_bytes(const lc_queue *queue, const lc_spgemm *product, int64_t products) {
    lc_arena sizes = lc_measuring_arena();
    lc::lay_out(sizes, queue, product, products);
    return lc_arena_bytes(&sizes);
}

lc_status lc_spgemm_map(const lc_queue *queue, const lc_spgemm *product, lc_product_map **map) {
    *map = nullptr;
    if (!lc_spgemm_may_map(queue, product)) return LC_OK;
    int64_t products = 0;
    lc_status status = lc_spgemm_count_products(queue, product->a, product->b, &products);
    if (status == LC_OK && !lc_spgemm_suits_map(queue, product, products)) return LC_OK;
    if (status == LC_OK) status = lc_host_alloc(sizeof **map, reinterpret_cast<void **>(map));
    if (status == LC_OK) status = lc::make_map(queue, product, products, *map);
    if (status == LC_OK) return LC_OK;
    lc_spgemm_destroy_map(*map);
    *map = nullptr;
    return status == LC_UNSUPPORTED || status == LC_NO_MEMORY ? LC_OK : status;
}

void lc_spgemm_destroy_map(void *map) {
    if (map) lc_free(static_cast<lc_product_map *>(map)->memory);
    free(map);
}
