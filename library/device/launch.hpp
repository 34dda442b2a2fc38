// Grids, the ranges that kernels loop over, and the launch itself.
#pragma once

#include "device/collectives.hpp"

namespace lc {

// begin, begin + step, ... below end.
template <class I> struct range {
    I first, last, step;

    struct iterator {
        I at, step;
        LC_FN I operator*() const { return at; }
        LC_FN void operator++() { at += step; }
        LC_FN bool operator!=(I end) const { return at < end; }
    };
    LC_FN iterator begin() const { return {first, step}; }
    LC_FN I end() const { return last; }
};

// The share of [0, count) for one of `workers`: strided on a GPU, and one contiguous piece on the CPU.
LC_FN range<int64_t> share(int64_t count, int64_t worker, int64_t workers) {
    if constexpr (!LC_SERIAL_BLOCKS) return {worker, count, workers};
    const int64_t piece = ceil_div(count, workers);
    return {worker * piece, min(count, (worker + 1) * piece), 1};
}

// Shares [0, count) among the grid's blocks, its groups of lanes, or its threads.
LC_FN range<int64_t> grid_tiles(int64_t count) { return share(count, block_id(), grid_blocks()); }
template <class Group> LC_FN range<int64_t> grid_groups(int64_t count) {
    return share(count, int64_t(block_id()) * Group::count() + Group::id(), int64_t(grid_blocks()) * Group::count());
}
LC_FN range<int64_t> grid_items(int64_t count) { return grid_groups<group<1>>(count); }

// Shares [begin, end) among the block's threads, or a group's lanes. I must hold end plus their number.
template <class I> LC_FN range<I> block_items(same<I> begin, I end) {
    return {I(begin + thread_id()), end, I(block_threads())};
}
template <class Group, class I> LC_FN range<I> lane_items(same<I> begin, I end) {
    return {I(begin + Group::lane()), end, I(Group::size)};
}

// A block for each tile, within bounds. `work` is about how many items all tiles hold: the CPU starts few threads for
// little.
inline grid tile_grid(const lc_queue *queue, int64_t tiles, int threads, int64_t work) {
    if (LC_SERIAL_BLOCKS) tiles = min(tiles, ceil_div(max(work, 1), LC_WORK_PER_THREAD));
    return {min(tiles, int64_t(queue->compute_units) * LC_BLOCKS_PER_UNIT), threads};
}

// For grid_groups: `lanes` threads for each of `count` rows or other pieces.
inline grid group_grid(const lc_queue *queue, int64_t count, int lanes, int64_t work) {
    return tile_grid(queue, ceil_div(count, max(LC_THREADS / min(lanes, queue->wave_size), 1)), LC_THREADS, work);
}

// For grid_items.
inline grid item_grid(const lc_queue *queue, int64_t count) { return group_grid(queue, count, 1, count); }

// For even work on a CPU: at most a block for each thread, which then finds its data in its cache from call to call.
inline grid one_for_each_thread(grid shape, const lc_queue *queue) {
    if (LC_SERIAL_BLOCKS) shape.blocks = min(shape.blocks, queue->compute_units);
    return shape;
}

// The blocks of this shape that the device holds at once, by the runtime's occupancy query.
template <class... Parameters>
int64_t resident_blocks(void (*kernel)(Parameters...), grid shape, const lc_queue *queue) {
    return blocks_on_device(reinterpret_cast<const void *>(kernel), shape, queue);
}

// For a kernel that loops over its work: no more blocks than fill the device so many times.
inline grid filling(grid shape, int rounds = 1) {
    shape.most_rounds = rounds;
    return shape;
}

// Where a unit's cache and shared memory are cut from one store, as on NVIDIA, the driver gives shared memory all that
// the most blocks could use. This holds it to a share of the store, for a kernel that gains more from cache than from
// blocks. The kernel keeps the share in later launches that name none.
inline grid leaving_cache(grid shape, int shared_percent) {
    shape.shared_percent = shared_percent;
    return shape;
}

// An early grid may start while the kernel before it still runs: CUDA's programmatic dependent launch.
//
// Its kernel calls wait_for_previous_kernel before it touches what earlier work may write, and before it calls
// let_next_kernel_start. So whatever starts after it, a caller's early kernel too, finds all that came before it done.
// One that leaves units free does better with the wait alone, by up to a microsecond a call.
inline grid early(grid shape) {
    shape.starts_early = true;
    return shape;
}
LC_FN void overlap_launches() {
    wait_for_previous_kernel();
    let_next_kernel_start();
}

__attribute__((cold)) inline void log_launch(const void *kernel, grid shape, const lc_queue *queue) {
    char name[512];
    name_kernel(kernel, name, sizeof name);
    const int64_t waves = blocks_on_device(kernel, shape, queue) * ceil_div(shape.threads, queue->wave_size);
    queue->log("launch: %s, %lld blocks of %d threads, %zu bytes shared, %lld waves on a unit", name,
               (long long)shape.blocks, shape.threads, shape.shared_bytes, (long long)(waves / queue->compute_units));
}

// Queues a kernel; a grid without blocks does nothing. The arguments are converted to the kernel's parameters.
template <class... Parameters, class... Arguments>
lc_status launch(void (*kernel)(Parameters...), grid shape, const lc_queue *queue, const Arguments &...arguments) {
    if (shape.blocks == 0) return LC_OK;
    if (shape.most_rounds > 0 && shape.blocks > queue->compute_units)
        shape.blocks = min(shape.blocks, shape.most_rounds * resident_blocks(kernel, shape, queue));
    if (queue->log) log_launch(reinterpret_cast<const void *>(kernel), shape, queue);
    LC_TRY(
        lc_from_hip(target::run<Parameters...>(kernel, shape, queue, Parameters(arguments)...), "starting a kernel"));
    return queue->check_launches && !lc_is_capturing(queue) ? lc_wait(queue) : LC_OK;
}

} // namespace lc
