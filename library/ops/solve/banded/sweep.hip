// Each thread eliminates whole systems from the top, through a window of Half + 1 equations, and substitutes back.
// Reading the bands again costs less than storing the factor. So the way down keeps only the window at the start of
// each chunk of rows, and the way up repeats the chunk's eliminations from there.
//
// Rows of the identity stand before and after the system, so that its ends need no steps of their own.
#include "device/fused.hpp"
#include "ops/solve/banded/elimination.hpp"

namespace lc {

template <class T, int Half> struct sweep_state {
    static constexpr int band = 2 * Half + 1, chunk = LC_BANDED_SWEEP_CHUNK(sizeof(T), Half);
    equation<T, band> window[Half + 1]; // The last is room for the next row. The others lack their last unknown.
    T x[band];                          // The latest unknowns, on the way up.

    LC_FN void start() {
        *this = {};
        LC_UNROLL
        for (int i = 0; i < Half; ++i) window[i][i] = T(1);
    }

    // Value k of the Half * band that make up the window.
    LC_FN T &saved(int k) { return window[k / band][k % band == band - 1 ? band : k % band]; }

    // Taking in row i eliminates the unknown i - Half.
    template <lc_elimination Method>
    LC_FN void take_chunk(const banded<T> &a, int64_t system, int64_t top, bool solving) {
        const int64_t in_band = top * a.row_stride + system * a.band_stride;
        T *const b = a.x + top * a.row_stride + system * a.x_stride;
        const int above = int(min(top, Half)), below = int(min(a.rows - top, chunk + Half));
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
        LC_UNROLL
        for (int j = 0; j < chunk; ++j) {
            window[Half] = rows[j];
            eliminate<Method>(window);
            rows[j] = window[0];
            LC_UNROLL
            for (int i = 0; i < Half; ++i) window[i] = advanced<band>(window[i + 1]);
        }
        if (!solving) return;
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
LC_FUSING static __global__ void __launch_bounds__(LC_BANDED_THREADS) sweep(banded<T> a, lc_sweep_plan plan) {
    constexpr int side = LC_BANDED_SWEEP_WIDTH, saved = Half * (2 * Half + 1);
    using state = sweep_state<T, Half>;
    T *const windows = static_cast<T *>(plan.windows) + block_id() * plan.chunks * saved * plan.width + thread_id();
    for (int64_t tile : grid_tiles(ceil_div(a.systems, plan.width))) {
        const int64_t first = tile * plan.width + thread_id();
        if (first >= a.systems) continue;
        const int count = side == 1 ? 1 : int(min(a.systems - first, plan.width));
        state systems[side];
        for (int w = 0; w < count; ++w) systems[w].start();
        for (int64_t step = 1 - plan.chunks; step < plan.chunks; ++step) {
            const int64_t at = plan.chunks - 1 - (step < 0 ? -step : step);
            for (int w = 0; w < count; ++w) {
                state own = systems[w]; // In registers.
                LC_UNROLL
                for (int k = 0; k < saved; ++k) {
                    T &stored = windows[(at * saved + k) * plan.width + w];
                    if (step < 0) stored = own.saved(k);
                    if (step > 0) own.saved(k) = stored;
                }
                own.template take_chunk<Method>(a, first + w, at * state::chunk, step >= 0);
                systems[w] = own;
            }
        }
    }
}

template <class T> static auto sweep_kernel(const lc_banded &a) {
    if (a.half_width == 2) return sweep<T, LC_ROTATIONS, 2>;
    if (a.method == LC_ROTATIONS) return sweep<T, LC_ROTATIONS, 1>;
    return a.method == LC_NO_PIVOTING ? sweep<T, LC_NO_PIVOTING, 1> : sweep<T, LC_PARTIAL_PIVOTING, 1>;
}

} // namespace lc

lc_status lc_banded_sweep(const lc_queue *queue, const lc_banded *a, lc_sweep_plan plan) {
    using namespace lc;
    return with_value_type(a->type, [&](auto value) {
        return launch(sweep_kernel<decltype(value)>(*a),
                      tile_grid(queue, plan.blocks, LC_BANDED_THREADS, a->rows * a->systems), queue, *a, plan);
    });
}
