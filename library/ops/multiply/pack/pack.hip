#include "ops/multiply/pack/pack.h"

#include "core/views.hpp"

namespace lc {

constexpr int tile_height = 256;
constexpr int most_log_packs = 3; // Eight packs are a line of the cache.

// A tile is some rows of 2^log_packs neighbouring packs within one panel, which its threads write side by side. Tiles
// are numbered by member, rows and columns.
template <class T>
static __global__ void pack_panels(dnmat<T> from, int64_t from_stride, int64_t count, int64_t width, int log_packs,
                                   T *to) {
    constexpr int items = LC_PACK_BYTES / sizeof(T);
    let_next_kernel_start();
    const int64_t padded = ceil_div(from.cols, width) * width, across = padded / items >> log_packs;
    const int64_t per_matrix = ceil_div(from.rows, tile_height) * across;
    for (int64_t tile : grid_tiles(per_matrix * count)) {
        const int64_t member = tile / per_matrix, top = tile % per_matrix / across * tile_height;
        const int64_t left = (tile % across << log_packs) * items, in_panel = left % width;
        const T *source = &from(top, left) + member * from_stride;
        T *target = to + (member * padded + left - in_panel) * from.rows + top * width + in_panel;
        for (int k : block_items(0, int(min(from.rows - top, tile_height)) << log_packs)) {
            const int i = k >> log_packs, j = (k - (i << log_packs)) * items;
            pack<T, items> row{};
            LC_UNROLL
            for (int v = 0; v < items; ++v)
                if (left + j + v < from.cols) row[v] = load_constant(source + i + (j + v) * from.col_stride);
            *reinterpret_cast<pack<T, items> *>(target + i * width + j) = row;
        }
    }
}

} // namespace lc

lc_status lc_pack(const lc_queue *queue, lc_dense_batch from, int64_t count, int64_t width, void *to) {
    using namespace lc;
    const lc_dnmat &a = from.first;
    const int64_t packs = width * int64_t(lc_size_of(a.type)) / LC_PACK_BYTES;
    LC_ASSERT(width * lc_size_of(a.type) % LC_PACK_BYTES == 0 && is_aligned(to, LC_PACK_BYTES));
    const int log_packs = min(__builtin_ctzll(uint64_t(packs)), most_log_packs); // So that tiles divide a panel.
    const int64_t tiles = ceil_div(a.rows, tile_height) * (ceil_div(a.cols, width) * packs >> log_packs) * count;
    return with_element(a.type, [&](auto value) {
        using T = decltype(value);
        return launch(pack_panels<T>, tile_grid(queue, tiles, LC_THREADS, a.rows * a.cols * count), queue, a,
                      from.stride, count, width, log_packs, static_cast<T *>(to));
    });
}
