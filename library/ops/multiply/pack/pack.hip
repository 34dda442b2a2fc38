#include "ops/multiply/pack/pack.h"

#include "core/views.hpp"

namespace lc {

constexpr int strip_rows = 256;

// A tile is some rows of `2^log_packs` neighbouring packs, which its threads write side by side.
template <class T>
static __global__ void pack_panels(dnmat<T> from, int64_t from_stride, int64_t count, int64_t width, int log_packs,
                                   T *to) {
    constexpr int items = 16 / sizeof(T);
    let_next_kernel_start();
    const int64_t padded = ceil_div(from.cols, width) * width, strips = padded / items >> log_packs;
    const int64_t per_matrix = ceil_div(from.rows, strip_rows) * strips;
    for (int64_t tile : grid_tiles(per_matrix * count)) {
        const int64_t member = tile / per_matrix, top = tile % per_matrix / strips * strip_rows;
        const int64_t left = (tile % strips << log_packs) * items, in_panel = left % width;
        const T *source = &from(top, left) + member * from_stride;
        T *target = to + (member * padded + left - in_panel) * from.rows + top * width + in_panel;
        for (int k : block_items(0, int(min(from.rows - top, strip_rows)) << log_packs)) {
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
    const int64_t packs = width * int64_t(lc_size_of(a.type)) / 16;
    const int log_packs = min(__builtin_ctzll(uint64_t(packs)), 3);
    const int64_t tiles = ceil_div(a.rows, strip_rows) * (ceil_div(a.cols, width) * packs >> log_packs) * count;
    return with_element(a.type, [&](auto value) {
        using T = decltype(value);
        return launch(pack_panels<T>, tile_grid(queue, tiles, LC_THREADS, a.rows * a.cols * count), queue, a,
                      from.stride, count, width, log_packs, static_cast<T *>(to));
    });
}
