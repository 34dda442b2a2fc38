// Each element of y is a dot product of x with the elements of a row of A that x picks. shared_rows gives a row one
// thread, or several of one block. Where even that leaves the device idle, rows are split among blocks.
#include "ops/vector/gemvi.h"

#include "core/arena.h"
#include "ops/multiply/spmv/shared_rows.hpp"
#include "ops/vector/tuning.h"

namespace lc {

// A row's terms come in parts of `part_length`, and each part counts as a row of its own, numbered by part and row.
// With several parts, `y` is the scratch for their sums. T is the type of the values, and I that of the indices.
template <class T, class I>
static __global__ void LC_OCCUPANCY(LC_THREADS, LC_GEMVI_BLOCKS(this_family))
    gemvi(scalar<T> alpha, dnmat<const T> a, bool conjugate, spvec<const T, const I> x, scalar<T> beta, T *y,
          shared_rows rows, int64_t part_length) {
    constexpr int items = sizeof(T) > 8 ? (LC_GEMVI_ITEMS + 1) / 2 : LC_GEMVI_ITEMS;
    rows.reduce(
        [&](int64_t number, int share, int shares) {
            const int64_t part = number / a.rows, row = number - part * a.rows;
            const int64_t end = min((part + 1) * part_length, x.nnz);
            T sum{};
            LC_NO_UNROLL
            for (int64_t first = part * part_length + share; first < end; first += int64_t(items) * shares) {
                // Past the end the last term is read again and left out, so that no load is guarded.
                T element[items], factor[items];
                LC_UNROLL
                for (int u = 0; u < items; ++u) {
                    const int64_t k = min(first + int64_t(u) * shares, end - 1);
                    element[u] = load_constant(&a(row, load_constant(x.ind + k) - x.base));
                    factor[u] = load_constant(x.val + k);
                }
                LC_UNROLL
                for (int u = 0; u < items; ++u)
                    sum += first + int64_t(u) * shares < end ? conj_if(conjugate, element[u]) * factor[u] : T{};
            }
            return sum;
        },
        [&](int64_t number, T sum) { scale_and_add(alpha.get(), sum, beta.get(), y + number); });
}

// A wave adds the parts of a row, which have been multiplied by alpha.
template <class T> static __global__ void add_parts(const T *sums, int64_t parts, scalar<T> beta, T *y, int64_t rows) {
    for (int64_t row : grid_groups<wave>(rows)) {
        T sum{};
        for (int64_t part : lane_items<wave>(0, parts)) sum += sums[part * rows + row];
        sum = wave::sum(sum);
        if (wave::lane() == 0) scale_and_add(T(1), sum, beta.get(), y + row);
    }
}

// Enough to fill the device, if the product repays a second launch. Their sums stay within a stream's scratch.
static int64_t parts_of_a_row(const lc_queue *queue, int64_t rows, int64_t nnz) {
    if (rows * nnz < LC_GEMVI_PARTED_TERMS) return 1;
    const int64_t wanted =
        min(int64_t(queue->compute_units) * LC_GEMVI_LEAST_ROWS, int64_t(LC_SCRATCH_BYTES / sizeof(c64)) / 2);
    return max(wanted / rows, 1);
}

} // namespace lc

lc_status lc_gemvi(const lc_queue *queue, lc_scalar alpha, lc_dnmat a, bool conjugate, lc_spvec x, lc_scalar beta,
                   void *y) {
    using namespace lc;
    if (lc_known_to_be(alpha, 0)) x.nnz = 0;
    const int64_t parts = parts_of_a_row(queue, a.rows, x.nnz), length = ceil_div(x.nnz, parts);
    lc_note_method(queue, "gemvi", parts == 1 ? "whole rows" : "split rows");
    // Where a row is contiguous, many threads on one row read closer together than threads on many rows.
    const shared_rows rows(queue, a.rows * parts, length, LC_GEMVI_FILLING(queue->family),
                           a.row_stride == 1 ? 1 : LC_THREADS);
    return with_types(a.type, x.ind.type, [&](auto value, auto index) {
        using T = decltype(value);
        const auto start = [&](lc_scalar factor, void *to) {
            return launch(gemvi<T, decltype(index)>, tile_grid(queue, rows.tiles, LC_THREADS, a.rows * (x.nnz + 1)),
                          queue, alpha, a, conjugate, x, factor, static_cast<T *>(to), rows, length);
        };
        if (parts == 1) return start(beta, y);
        LC_ARENA(arena, queue);
        void *sums = lc_arena_take(&arena, a.rows * parts, sizeof(T));
        LC_TRY(arena.status);
        LC_TRY(start(lc_constant(0), sums));
        return launch(add_parts<T>, group_grid(queue, a.rows, queue->wave_size, a.rows), queue,
                      static_cast<const T *>(sums), parts, beta, static_cast<T *>(y), a.rows);
    });
}
