// A thread eliminates a whole system from the top, through a window of Half + 1 equations, and substitutes back. That
// is the Thomas algorithm, banded LU with partial pivoting, or banded QR.
//
// Reading the bands again costs less than storing the factor. So the way down keeps only a checkpoint, the window at
// the start of each chunk of rows, and the way up repeats the chunk's eliminations from there.
//
// Rows of the identity stand before and after the system, so that its ends need no steps of their own.
//
// T is the type of the values, Method how unknowns are eliminated, and Half the diagonals on each side of the main one.
#include "device/fused.hpp"
#include "ops/solve/banded/elimination.hpp"

namespace lc {

// The rows that a thread has in registers at once.
LC_HOST_FN constexpr int chunk_rows(size_t value_bytes, int half) {
    const int rows = value_bytes > 8 ? LC_BANDED_WIDE_CHUNK_ROWS : LC_BANDED_CHUNK_ROWS;
    return half > 1 ? rows / LC_BANDED_PENTA_CHUNK_DIVISOR : rows;
}

// A checkpoint has `half` equations, each with 2 * half coefficients and a right-hand side.
LC_HOST_FN constexpr int checkpoint_values(int half) { return half * (2 * half + 1); }

template <class T, int Half> struct system_state {
    static constexpr int band = 2 * Half + 1, chunk = chunk_rows(sizeof(T), Half);
    static_assert(chunk >= Half, "only the first chunk may reach above the matrix");

    equation<T, band> window[Half + 1]; // The last is room for the next row. The others lack their last unknown.
    T x[band];                          // The latest unknowns, on the way up.

    LC_FN void start() {
        *this = {};
        LC_UNROLL
        for (int i = 0; i < Half; ++i) window[i][i] = T(1);
    }

    // Value k of a checkpoint.
    LC_FN T &saved(int k) { return window[k / band][k % band == band - 1 ? band : k % band]; }

    // Takes in the chunk of rows from `top` on. Row i eliminates the unknown i - Half. If `solving`, it goes on to find
    // those unknowns, given the later ones in x.
    template <lc_elimination Method>
    LC_FN void take_chunk(const banded<T> &a, int64_t system, int64_t top, bool solving) {
        const int64_t in_band = top * a.row_stride + system * a.band_stride;
        T *const b = a.x + top * a.row_stride + system * a.x_stride;
        const int above = int(min(top, Half)), below = int(min(a.rows - top, chunk + Half));

        // Load all its rows first, so that the loads overlap.
        equation<T, band> rows[chunk];
        LC_UNROLL
        for (int j = 0; j < chunk; ++j) {
            LC_UNROLL
            for (int k = -Half; k <= Half; ++k) {
                const bool inside = (j + k >= 0 || j + k + above >= 0) && j + max(k, 0) < below;
                rows[j][Half + k] = inside ? a.band[Half + k][in_band + j * a.row_stride] : T(k == 0);
            }
            rows[j][band] = j < below ? b[j * a.row_stride] : T{};
        }

        // Eliminate. Each row gives its place to the pivot equation that leaves the window.
        LC_UNROLL
        for (int j = 0; j < chunk; ++j) {
            window[Half] = rows[j];
            eliminate<Method>(window);
            rows[j] = window[0];
            LC_UNROLL
            for (int i = 0; i < Half; ++i) window[i] = advanced<band>(window[i + 1]);
        }
        if (!solving) return;

        // Substitute back. Row i's unknown is written Half steps after it is found, so only this chunk's rows change,
        // and the chunks above still find their right-hand sides.
        LC_UNROLL
        for (int j = chunk - 1; j >= 0; --j) {
            LC_UNROLL
            for (int k = band - 1; k > 0; --k) x[k] = x[k - 1];
            substitute(rows[j], x);
            if (j < below) b[j * a.row_stride] = x[Half];
        }
    }
};

// Where a block is one thread, it takes all its systems side by side, and so uses whole cache lines.
template <class T, lc_elimination Method, int Half>
LC_FUSING static __global__ void __launch_bounds__(LC_BANDED_THREADS)
    thread_per_system(banded<T> a, lc_thread_per_system_plan plan) {
    constexpr int side = LC_BANDED_SIDE_BY_SIDE, saved = checkpoint_values(Half);
    using state = system_state<T, Half>;
    // The block's checkpoints go by chunk, value and system, so that neighbouring threads use neighbouring addresses.
    T *const checkpoints =
        static_cast<T *>(plan.checkpoints) + block_id() * plan.chunks * saved * plan.width + thread_id();
    for (int64_t tile : grid_tiles(ceil_div(a.systems, plan.width))) {
        const int64_t first = tile * plan.width + thread_id();
        if (first >= a.systems) continue;
        const int count = side == 1 ? 1 : int(min(a.systems - first, plan.width));
        state systems[side];
        for (int w = 0; w < count; ++w) systems[w].start();
        // Negative steps go down and save checkpoints, step 0 solves the last chunk, and positive ones come back up.
        for (int64_t step = 1 - plan.chunks; step < plan.chunks; ++step) {
            const int64_t at = plan.chunks - 1 - (step < 0 ? -step : step);
            for (int w = 0; w < count; ++w) {
                state own = systems[w]; // In registers.
                LC_UNROLL
                for (int k = 0; k < saved; ++k) {
                    T &stored = checkpoints[(at * saved + k) * plan.width + w];
                    if (step < 0) stored = own.saved(k);
                    if (step > 0) own.saved(k) = stored;
                }
                own.template take_chunk<Method>(a, first + w, at * state::chunk, step >= 0);
                systems[w] = own;
            }
        }
    }
}

template <class T> static auto kernel_for(const lc_banded &a) {
    if (a.half_width == 2) return thread_per_system<T, LC_ROTATIONS, 2>;
    if (a.method == LC_ROTATIONS) return thread_per_system<T, LC_ROTATIONS, 1>;
    if (a.method == LC_PARTIAL_PIVOTING) return thread_per_system<T, LC_PARTIAL_PIVOTING, 1>;
    return thread_per_system<T, LC_NO_PIVOTING, 1>;
}

} // namespace lc

lc_thread_per_system_plan lc_plan_thread_per_system(const lc_banded *a, lc_arena *arena) {
    using namespace lc;
    const size_t value_bytes = lc_size_of(a->type);
    const int side_by_side = a->row_stride > 1 ? int(LC_BANDED_SIDE_BY_SIDE) : 1;
    const int64_t width = lc_min(a->systems, LC_BANDED_THREADS * side_by_side);
    const int64_t blocks = lc_min(ceil_div(a->systems, width), LC_BANDED_MOST_BLOCKS);
    const int64_t chunks = ceil_div(a->rows + a->half_width, chunk_rows(value_bytes, a->half_width));
    const size_t checkpoint_bytes = checkpoint_values(a->half_width) * value_bytes;
    return {blocks, chunks, width, lc_arena_take(arena, blocks * width * chunks, checkpoint_bytes)};
}

lc_status lc_solve_thread_per_system(const lc_queue *queue, const lc_banded *a, lc_thread_per_system_plan plan) {
    using namespace lc;
    const grid shape = tile_grid(queue, plan.blocks, LC_BANDED_THREADS, a->rows * a->systems);
    return with_value_type(a->type,
                           [&](auto value) { return launch(kernel_for<decltype(value)>(*a), shape, queue, *a, plan); });
}
