// Tridiagonal systems by recursive partitions (Wang, "A parallel method for tridiagonal equations", 1981).
//
// A thread reduces a leaf of a few rows to a segment of two equations (segments.hpp). The lanes of a partition merge
// their segments, and further launches, one for each level, merge those of the partitions. The top level solves for
// the system's two ends. Then each level, from the top down, finds the unknowns at its cuts, and the leaves the rest.
//
// No factor is stored: on the way down, which the parameter `solving` tells, each level repeats its eliminations. So a
// system of one partition is read once, and a longer one twice. No block waits for another.
//
// T is the type of the values, and Method how unknowns are eliminated.
#include "device/staging.hpp"
#include "ops/solve/banded/segments.hpp"

namespace lc {

constexpr int staged_arrays = 4; // The three bands and the right-hand side.

// Rows in shared memory, where each of those arrays is `apart` values after the last.
template <class T> struct staged_rows {
    T *first;
    int apart;

    LC_FN T &at(int i, int k) const { return first[k * apart + i]; }
    LC_FN equation<T, 3> operator[](int i) const { return {{at(i, 0), at(i, 1), at(i, 2), at(i, 3)}}; }
};

// Eliminates the leaf's inner unknowns from the top. Each new row joins the two equations in hand, and of those three
// one is used up. Their unknowns are three neighbours, and then the two at the leaf's left end.
template <lc_elimination Method, class T> LC_FN segment<T> reduce_leaf(staged_rows<T> leaf, int count) {
    LC_ASSERT(count >= 3);
    const equation<T, 3> first = leaf[0], second = leaf[1];
    equation<T, 5> top{{first[2], T{}, T{}, first[0], first[1], first[3]}};
    equation<T, 5> bottom{{second[1], second[2], T{}, T{}, second[0], second[3]}};
    LC_NO_UNROLL
    for (int i = 2; i < count; ++i) {
        const equation<T, 3> next = leaf[i];
        equation<T, 5> rows[] = {bottom, top, {{next[0], next[1], next[2], T{}, T{}, next[3]}}};
        eliminate<Method>(rows);
        top = advanced<3>(rows[1]);
        bottom = advanced<3>(rows[2]);
    }
    return {{{top[3], top[4], top[0], top[1], top[5]}}, {{bottom[3], bottom[4], bottom[0], bottom[1], bottom[5]}}};
}

// The same eliminations with the left end known. Each pivot equation overwrites a row that has been read, and back
// substitution from the right end then puts the solution in place of the right-hand side.
template <lc_elimination Method, class T>
LC_FN void solve_leaf(staged_rows<T> leaf, int count, const segment_ends<T> &ends) {
    const equation<T, 3> first = leaf[0], second = leaf[1];
    equation<T, 3> top{{first[2], T{}, T{}, first[3] - first[0] * ends.left.before - first[1] * ends.left.after}};
    equation<T, 3> bottom{{second[1], second[2], T{}, second[3] - second[0] * ends.left.after}};
    LC_NO_UNROLL
    for (int i = 2; i < count; ++i) {
        equation<T, 3> rows[] = {bottom, top, leaf[i]};
        eliminate<Method>(rows);
        LC_UNROLL
        for (int k = 0; k < staged_arrays; ++k) leaf.at(i - 1, k) = rows[0][k];
        top = advanced<3>(rows[1]);
        bottom = advanced<3>(rows[2]);
    }
    T x[] = {ends.right.before, ends.right.after, T{}};
    leaf.at(count - 1, 3) = x[0];
    for (int i = count - 2; i > 0; --i) {
        x[2] = x[1];
        x[1] = x[0];
        substitute(leaf[i], x);
        leaf.at(i, 3) = x[0];
    }
    leaf.at(0, 3) = ends.left.after;
}

// Such rows need no pivoting. For complex numbers the test errs on the safe side.
template <class T> LC_FN bool is_dominant(staged_rows<T> leaf, int count) {
    bool dominant = true;
    for (int i = 0; i < count; ++i) {
        const T diagonal = leaf.at(i, 1);
        dominant &= max(std::fabs(real(diagonal)), std::fabs(imag(diagonal))) >=
                    magnitude(leaf.at(i, 0)) + magnitude(leaf.at(i, 2));
    }
    return dominant;
}

template <lc_elimination Method, class T>
LC_FN void take_leaf(staged_rows<T> leaf, int count, const lc_partition_level &level, int64_t task, bool has_task,
                     bool solving) {
    const segment_ends<T> ends = join<Method>(reduce_leaf<Method>(leaf, count), level, task, has_task, solving);
    if (solving) solve_leaf<Method>(leaf, count, ends);
}

// The lowest level, with `leaf` rows for each thread. A block has several partitions in shared memory, `pitch` values
// apart. Tasks run through the systems first, so that a block's partitions are neighbours when systems are interleaved.
template <class T>
static __global__ void __launch_bounds__(LC_BANDED_INTERLEAVED_THREADS)
    partition_rows(banded<T> a, lc_elimination method, int leaf, int pitch, lc_partition_level level, bool solving) {
    LC_ASSERT(1 << level.lane_bits <= partition_lanes::size && pitch >= leaf << level.lane_bits);
    const int lanes = 1 << level.lane_bits, span = lanes * leaf, partitions = block_threads() >> level.lane_bits;
    const int own_partition = thread_id() >> level.lane_bits, own_lane = thread_id() & (lanes - 1);
    const staged_rows<T> own{dynamic_shared<T>() + own_partition * pitch + own_lane * leaf, partitions * pitch};
    // In moving rows, neighbouring threads take what is neighbouring in memory.
    const bool interleaved = a.row_stride > 1;
    const int moved_partition = interleaved ? thread_id() % partitions : own_partition;
    const int first_moved = interleaved ? thread_id() / partitions : own_lane;
    const staged_rows<T> moved{dynamic_shared<T>() + moved_partition * pitch, own.apart};
    const int64_t tasks = level.partitions * a.systems, step = lanes * a.row_stride;

    for (int64_t tile : grid_tiles(ceil_div(tasks, partitions))) {
        // Copy the rows on chip. Slots outside the matrix are not read, and rows of the identity pad its end. `rows`
        // counts one past the partition, to tell whether its last row has an upper neighbour.
        const int64_t partition = (tile * partitions + moved_partition) / a.systems;
        const int64_t system = tile * partitions + moved_partition - partition * a.systems;
        const int64_t start = (partition * span + first_moved) * a.row_stride;
        const int rows = partition < level.partitions ? int(min(a.rows - partition * span, span + 1)) : 0;
        const int first_with_lower = partition == 0;
        int64_t in_band = start + system * a.band_stride, in_x = start + system * a.x_stride;
        constexpr int rows_at_once = copies_asynchronously ? 1 : 4;
        for (int first = first_moved; first < span; first += rows_at_once * lanes) {
            stage_batch<T, rows_at_once * staged_arrays>([&](int n) {
                const int k = n % staged_arrays, ahead = n / staged_arrays, i = first + ahead * lanes;
                const bool present = i < span && i + (k == 2) < rows && (k > 0 || i >= first_with_lower);
                if (!present && i < span) moved.at(i, k) = T(k == 1);
                const T *from = k < 3 ? a.band[k] + in_band : a.x + in_x;
                return staged_copy<T>{present, &moved.at(i, k), from + ahead * step};
            });
            in_band += rows_at_once * step;
            in_x += rows_at_once * step;
        }
        finish_staging();

        // Eliminate. All lanes that shuffle together do so in the same way.
        const int64_t task = tile * partitions + own_partition;
        if (method == LC_NO_PIVOTING || (method == LC_PARTIAL_PIVOTING && partition_lanes::all(is_dominant(own, leaf))))
            take_leaf<LC_NO_PIVOTING>(own, leaf, level, task, task < tasks, solving);
        else
            take_leaf<LC_ROTATIONS>(own, leaf, level, task, task < tasks, solving);

        // Copy the solution back.
        if (solving) {
            barrier();
            in_x = start + system * a.x_stride;
            for (int i = first_moved; i < min(rows, span); i += lanes, in_x += step) a.x[in_x] = moved.at(i, 3);
        }
        barrier();
    }
}

// A higher level, whose lanes each take a segment of the level `below`. These are small, so they always rotate.
template <class T>
static __global__ void __launch_bounds__(LC_BANDED_THREADS)
    partition_segments(int64_t systems, lc_partition_level below, lc_partition_level level, bool solving) {
    auto *const stored = static_cast<stored_segment<T> *>(below.segments);
    const int lanes = 1 << level.lane_bits, partitions = block_threads() >> level.lane_bits;
    const int64_t tasks = level.partitions * systems;
    for (int64_t tile : grid_tiles(ceil_div(tasks, partitions))) {
        const int64_t task = tile * partitions + (thread_id() >> level.lane_bits);
        const int64_t partition = task / systems * lanes + (thread_id() & (lanes - 1)),
                      at = partition * systems + task % systems;
        const bool present = partition < below.partitions;
        const segment<T> own = present ? stored[at].equations : identity_segment<T>();
        const segment_ends<T> ends = join<LC_ROTATIONS>(own, level, task, task < tasks, solving);
        if (solving && present) stored[at].ends = ends;
    }
}

static grid level_grid(const lc_queue *queue, const lc_banded &a, const lc_partition_level &level, int threads) {
    const int64_t lanes = level.partitions * a.systems << level.lane_bits;
    return tile_grid(queue, ceil_div(lanes, threads), threads, lanes);
}

static lc_status launch_rows(const lc_queue *queue, const lc_banded &a, int leaf, lc_partition_level level,
                             bool solving) {
    constexpr int padding = 4; // Between large partitions in shared memory, to spread them over the banks.
    const int lanes = 1 << level.lane_bits, pitch = lanes * leaf + (lanes >= 16 ? padding : 0);
    const auto bytes_for = [&](int threads) { return staged_arrays * lc_size_of(a.type) * pitch * (threads / lanes); };
    const bool wide =
        a.row_stride > 1 && bytes_for(LC_BANDED_INTERLEAVED_THREADS) <= size_t(LC_MAX_SHARED_BYTES(queue->family));
    grid shape = level_grid(queue, a, level, wide ? LC_BANDED_INTERLEAVED_THREADS : LC_BANDED_THREADS);
    shape.shared_bytes = bytes_for(shape.threads);
    LC_ASSERT(shape.shared_bytes <= size_t(LC_MAX_SHARED_BYTES(queue->family)));
    return with_value_type(a.type, [&](auto value) {
        return launch(partition_rows<decltype(value)>, shape, queue, a, a.method, leaf, pitch, level, solving);
    });
}

// Unless `solving`, level k writes its segments. Otherwise it finds the solution at their ends there, and passes it
// down: to the segments of the level below, or to x.
static lc_status launch_level(const lc_queue *queue, const lc_banded &a, const lc_partition_plan &plan, int k,
                              bool solving) {
    if (k == 0) return launch_rows(queue, a, plan.leaf_rows, plan.level[0], solving);
    return with_value_type(a.type, [&](auto value) {
        return launch(partition_segments<decltype(value)>, level_grid(queue, a, plan.level[k], LC_BANDED_THREADS),
                      queue, a.systems, plan.level[k - 1], plan.level[k], solving);
    });
}

// The level that takes `count` leaves or partitions of each system.
static lc_partition_level plan_level(const lc_banded &a, int64_t count, lc_arena *arena) {
    lc_partition_level level{ceil_div(count, most_partition_lanes), 0, nullptr};
    while (1 << level.lane_bits < min(count, most_partition_lanes)) ++level.lane_bits;
    if (level.partitions > 1)
        level.segments = lc_arena_take(arena, level.partitions * a.systems, segment_values * lc_size_of(a.type));
    return level;
}

} // namespace lc

// A leaf has an odd length, so that the lanes meet in no bank of shared memory.
lc_partition_plan lc_plan_partitions(lc_family family, const lc_banded *a, lc_arena *arena) {
    using namespace lc;
    const int64_t fitting = LC_BANDED_LEAF_BYTES(family) / (staged_arrays * int64_t(lc_size_of(a->type)));
    const int64_t longest = clamp((fitting - 1) | 1, 3, LC_BANDED_LEAF_ROWS);
    lc_partition_plan plan{};
    plan.level[0] = plan_level(*a, ceil_div(a->rows, longest), arena);
    // Then the shortest with which that level's lanes cover a system.
    plan.leaf_rows = int(max(ceil_div(a->rows, plan.level[0].partitions << plan.level[0].lane_bits) | 1, 3));
    for (; plan.level[plan.top].partitions > 1; ++plan.top)
        plan.level[plan.top + 1] = plan_level(*a, plan.level[plan.top].partitions, arena);
    return plan;
}

lc_status lc_solve_by_partitions(const lc_queue *queue, const lc_banded *a, const lc_partition_plan *plan) {
    for (int k = 0; k < plan->top; ++k) LC_TRY(lc::launch_level(queue, *a, *plan, k, false));
    for (int k = plan->top; k >= 0; --k) LC_TRY(lc::launch_level(queue, *a, *plan, k, true));
    return LC_OK;
}
