#include "ops/vector/gather.h"

#include "core/views.hpp"
#include "ops/vector/tuning.h"

namespace lc {

constexpr int items_of(bool scatters) { return scatters ? LC_SCATTER_ITEMS : LC_GATHER_ITEMS; }

// T stands for any type of its size, and I is that of the indices. A thread takes each step for all its items before
// the next, so that their loads are in flight together. `zeroes` applies to a gather.
template <class T, class I, bool Scatters> static __global__ void move_values(spvec<T, I> x, T *y, bool zeroes) {
    constexpr int items = items_of(Scatters), tile_size = LC_THREADS * items;
    for (int64_t tile : grid_tiles(ceil_div(x.nnz, tile_size))) {
        const int64_t first = tile * tile_size + thread_id();
        const auto each = [&](auto step) {
            LC_UNROLL
            for (int k = 0; k < items; ++k)
                if (const int64_t at = first + k * int64_t(LC_THREADS); at < x.nnz) step(k, at);
        };
        const auto load = [&](auto &batch, auto item) {
            LC_UNROLL
            for (int k = 0; k < items; ++k) {
                const int64_t at = first + k * int64_t(LC_THREADS);
                batch[k] = item(k, at, at < x.nnz);
            }
        };
        I place[items];
        T value[items];
        load(place, [&](int, int64_t at, bool exists) { return load_stream_if(exists, x.ind + at); });
        if constexpr (Scatters) {
            load(value, [&](int, int64_t at, bool exists) { return load_stream_if(exists, x.val + at); });
            keep_together(value);
            each([&](int k, int64_t) { y[place[k] - x.base] = value[k]; });
        } else {
            load(value, [&](int k, int64_t, bool exists) { return load_if(exists, y + (place[k] - x.base)); });
            keep_together(value);
            each([&](int k, int64_t at) { x.val[at] = value[k]; });
            if (zeroes) each([&](int k, int64_t) { y[place[k] - x.base] = T{}; });
        }
    }
}

} // namespace lc

lc_status lc_move_values(const lc_queue *queue, lc_move move, lc_spvec x, void *y) {
    using namespace lc;
    const int tile_size = LC_THREADS * items_of(move == LC_SCATTER);
    return with_element(x.type, [&](auto value) {
        return with_index_type(x.ind.type, [&](auto index) {
            using T = decltype(value);
            using I = decltype(index);
            return launch(move == LC_SCATTER ? move_values<T, I, true> : move_values<T, I, false>,
                          tile_grid(queue, ceil_div(x.nnz, tile_size), LC_THREADS, x.nnz), queue, x,
                          static_cast<T *>(y), move == LC_GATHER_AND_ZERO);
        });
    });
}
