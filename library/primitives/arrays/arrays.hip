#include "primitives/arrays/arrays.h"

#include "core/arena.h"
#include "device/scan.h"
#include "primitives/arrays/mover.hpp"

namespace lc {

static __global__ void count_up(int64_t count, int64_t first, int64_t step, indices to) {
    for (int64_t k : grid_items(count)) to.set(k, first + k * step);
}

static __global__ void invert(int64_t count, indices p, int base, indices inverse) {
    for (int64_t k : grid_items(count)) inverse.set(p[k] - base, k + base);
}

static __global__ void copy_indices(int64_t count, indices from, int from_stride, int shift, indices to,
                                    int to_stride) {
    for (int64_t k : grid_items(count)) to.set(k * to_stride, from[k * from_stride] + shift);
}

static __global__ void gather_blocks(int64_t count, indices source, int64_t block_size, mover values) {
    for (int64_t k : grid_items(count)) values.move(k, source[k / block_size] * block_size + k % block_size);
}

template <class From, class To> static __global__ void convert_values(int64_t count, const From *from, To *to) {
    for (int64_t k : grid_items(count)) to[k] = convert<To>(from[k]);
}

static __global__ void follow(int64_t count, indices places, indices table) {
    for (int64_t k : grid_items(count)) places.set(k, table[places[k]]);
}

} // namespace lc

lc_status lc_count_up(const lc_queue *queue, int64_t count, int64_t first, int64_t step, lc_indices to) {
    return to.data ? lc::launch(lc::count_up, lc::item_grid(queue, count), queue, count, first, step, to) : LC_OK;
}

lc_status lc_sum_to_offsets(const lc_queue *queue, int64_t count, lc_indices lengths, int base, lc_indices ptr,
                            int64_t *total) {
    LC_WAITING_ARENA(arena, queue);
    auto *on_device = lc::take<int64_t>(arena, 1);
    void *workspace = lc_arena_take(&arena, 1, lc_scan_bytes(count));
    LC_TRY(arena.status);
    LC_TRY(lc_scan(queue, count, lengths, base, ptr, on_device, workspace));
    return lc_read(queue, total, on_device, sizeof *total);
}

lc_status lc_invert_permutation(const lc_queue *queue, int64_t count, lc_indices p, int base, lc_indices inverse) {
    return lc::launch(lc::invert, lc::item_grid(queue, count), queue, count, p, base, inverse);
}

lc_status lc_follow_indices(const lc_queue *queue, int64_t count, lc_indices places, lc_indices table) {
    return lc::launch(lc::follow, lc::item_grid(queue, count), queue, count, places, table);
}

lc_status lc_copy_indices(const lc_queue *queue, int64_t count, lc_indices from, int from_stride, int shift,
                          lc_indices to, int to_stride) {
    return lc::launch(lc::copy_indices, lc::item_grid(queue, count), queue, count, from, from_stride, shift, to,
                      to_stride);
}

lc_status lc_gather_blocks(const lc_queue *queue, lc_indices source, int64_t block_size, const void *from,
                           lc_dnvec to) {
    return lc::launch(lc::gather_blocks, lc::item_grid(queue, to.size), queue, to.size, source, block_size,
                      lc::mover(to.type, from, to.val));
}

lc_status lc_convert_values(const lc_queue *queue, lc_dnvec from, lc_dnvec to) {
    using namespace lc;
    return with_value_type(from.type, [&](auto source) {
        return with_value_type(to.type, [&](auto target) {
            using From = decltype(source);
            using To = decltype(target);
            return launch(convert_values<From, To>, item_grid(queue, from.size), queue, from.size,
                          static_cast<const From *>(from.val), static_cast<To *>(to.val));
        });
    });
}
