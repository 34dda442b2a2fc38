// Tridiagonal systems by partitions; see segments.hpp. No factor is stored: on the way down each level repeats its
// eliminations. So a system of one piece is read once, and a longer one twice.
#include "device/staging.hpp"
#include "ops/solve/banded/segments.hpp"

namespace lc {

// Rows in shared memory: the three bands and the right-hand side, each `apart` values after the last.
template <class T> struct staged_rows {
    T *first;
    int apart;

    LC_FN T &at(int i, int k) const { return first[k * apart + i]; }
    LC_FN equation<T, 3> operator[](int i) const { return {{at(i, 0), at(i, 1), at(i, 2), at(i, 3)}}; }
};

// The unknowns are three neighbours, and then the two at the leaf's left end.
template <lc_elimination Method, class T> LC_FN segment<T> reduce_leaf(staged_rows<T> leaf, int count) {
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

// The same eliminations with the left end known. The solution replaces the right-hand side.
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
        for (int k = 0; k < 4; ++k) leaf.at(i - 1, k) = rows[0][k];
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

// A block has several pieces in shared memory, `pitch` values apart. Tasks run through the systems first, so that a
// block's pieces are neighbours when systems are interleaved.
template <class T>
static __global__ void __launch_bounds__(LC_BANDED_INTERLEAVED_THREADS)
    partition_rows(banded<T> a, lc_elimination method, int leaf, int pitch, lc_partition_level level, bool solving) {
    const int lanes = 1 << level.lane_bits, span = lanes * leaf, pieces = block_threads() >> level.lane_bits;
    const int own_piece = thread_id() >> level.lane_bits, own_lane = thread_id() & (lanes - 1);
    const staged_rows<T> own{dynamic_shared<T>() + own_piece * pitch + own_lane * leaf, pieces * pitch};
    // In moving rows, neighbouring threads take what is neighbouring in memory.
    const bool interleaved = a.row_stride > 1;
    const int moved_piece = interleaved ? thread_id() % pieces : own_piece;
    const int first_moved = interleaved ? thread_id() / pieces : own_lane;
    const staged_rows<T> moved{dynamic_shared<T>() + moved_piece * pitch, own.apart};
    const int64_t tasks = level.pieces * a.systems, step = lanes * a.row_stride;

    for (int64_t tile : grid_tiles(ceil_div(tasks, pieces))) {
        const int64_t piece = (tile * pieces + moved_piece) / a.systems;
        const int64_t system = tile * pieces + moved_piece - piece * a.systems;
        const int64_t start = (piece * span + first_moved) * a.row_stride;
        const int rows = piece < level.pieces ? int(min(a.rows - piece * span, span + 1)) : 0;
        const int first_with_lower = piece == 0;
        int64_t in_band = start + system * a.band_stride, in_x = start + system * a.x_stride;
        for (int i = first_moved; i < span; i += lanes, in_band += step, in_x += step) {
            const auto fetch = [&](int k, bool present, const T *array, int64_t at) {
                if (present)
                    stage(&moved.at(i, k), array + at);
                else
                    moved.at(i, k) = T(k == 1);
            };
            fetch(0, i < rows && i >= first_with_lower, a.band[0], in_band);
            fetch(1, i < rows, a.band[1], in_band);
            fetch(2, i + 1 < rows, a.band[2], in_band);
            fetch(3, i < rows, a.x, in_x);
        }
        finish_staging();

        const int64_t task = tile * pieces + own_piece;
        if (method == LC_NO_PIVOTING || (method == LC_PARTIAL_PIVOTING && partition_lanes::all(is_dominant(own, leaf))))
            take_leaf<LC_NO_PIVOTING>(own, leaf, level, task, task < tasks, solving);
        else
            take_leaf<LC_ROTATIONS>(own, leaf, level, task, task < tasks, solving);
        if (solving) {
            barrier();
            in_x = start + system * a.x_stride;
            for (int i = first_moved; i < min(rows, span); i += lanes, in_x += step) a.x[in_x] = moved.at(i, 3);
        }
        barrier();
    }
}

// These levels are small, so they always rotate.
template <class T>
static __global__ void __launch_bounds__(LC_BANDED_THREADS)
    partition_segments(int64_t systems, lc_partition_level below, lc_partition_level level, bool solving) {
    auto *const stored = static_cast<stored_segment<T> *>(below.segments);
    const int lanes = 1 << level.lane_bits, pieces = block_threads() >> level.lane_bits;
    const int64_t tasks = level.pieces * systems;
    for (int64_t tile : grid_tiles(ceil_div(tasks, pieces))) {
        const int64_t task = tile * pieces + (thread_id() >> level.lane_bits);
        const int64_t piece = task / systems * lanes + (thread_id() & (lanes - 1)),
                      at = piece * systems + task % systems;
        const bool present = piece < below.pieces;
        const segment<T> own = present ? stored[at].equations : identity_segment<T>();
        const segment_ends<T> ends = join<LC_ROTATIONS>(own, level, task, task < tasks, solving);
        if (solving && present) stored[at].ends = ends;
    }
}

static grid level_grid(const lc_queue *queue, const lc_banded &a, const lc_partition_level &level, int threads) {
    const int64_t lanes = level.pieces * a.systems << level.lane_bits;
    return tile_grid(queue, ceil_div(lanes, threads), threads, lanes);
}

} // namespace lc

lc_status lc_partition_rows(const lc_queue *queue, const lc_banded *a, int leaf, lc_partition_level level,
                            bool solving) {
    using namespace lc;
    const int lanes = 1 << level.lane_bits, pitch = lanes * leaf + (lanes >= 16 ? LC_PIECE_PADDING : 0);
    const auto bytes_for = [&](int threads) { return 4 * lc_size_of(a->type) * pitch * (threads / lanes); };
    const bool wide = a->row_stride > 1 && bytes_for(LC_BANDED_INTERLEAVED_THREADS) <= LC_MAX_SHARED_BYTES;
    grid shape = level_grid(queue, *a, level, wide ? LC_BANDED_INTERLEAVED_THREADS : LC_BANDED_THREADS);
    shape.shared_bytes = bytes_for(shape.threads);
    return with_value_type(a->type, [&](auto value) {
        return launch(partition_rows<decltype(value)>, shape, queue, *a, a->method, leaf, pitch, level, solving);
    });
}

lc_status lc_partition_segments(const lc_queue *queue, const lc_banded *a, lc_partition_level below,
                                lc_partition_level level, bool solving) {
    using namespace lc;
    return with_value_type(a->type, [&](auto value) {
        return launch(partition_segments<decltype(value)>, level_grid(queue, *a, level, LC_BANDED_THREADS), queue,
                      a->systems, below, level, solving);
    });
}
