// Both products where every row is short: a thread for each row.
//
// A block copies the columns and values of a band of rows to shared memory, as they lie. Each thread then walks along
// its own row. So neighbouring lanes gather for neighbouring rows, which in a mesh or a stencil read neighbouring
// elements of x: a wave touches two or three lines of the cache, where it touches five or more by entries.
#include "device/staging.hpp"
#include "ops/multiply/spmv/csr_tile.hpp"
#include "ops/multiply/spmv/hand_on.hpp"

namespace lc {

constexpr int band_rows = LC_SPMV_BAND_THREADS;

// The shared memory for one of the two arrays of a band, as stage_run wants it.
template <class Item> LC_HOST_FN int band_bytes(int longest_row) {
    return band_rows * longest_row * int(sizeof(Item)) + 16;
}

// The thread's row, in shared memory once the block has called finish_runs. A row past the last is empty.
template <class A, class I> struct staged_row {
    int row, length;
    const I *col;
    const A *val;

    LC_FN staged_row(const csr<const A, const I> &a, int longest_row) : row(block_id() * band_rows + thread_id()) {
        const int rows = int(a.rows), top = block_id() * band_rows;
        const int64_t entry = a.begin(top);
        const auto place_of = [&](int i) { return int(a.ptr.low_word(min(i, rows)) - uint32_t(entry + a.base)); };
        const int begin = place_of(row), count = place_of(top + band_rows);
        length = place_of(row + 1) - begin;

        char *room = dynamic_shared<char>();
        expect_runs(2);
        col = stage_run(room, a.col + entry, count) + begin;
        val = stage_run(room + band_bytes<I>(longest_row), a.val + entry, count) + begin;
        // The offsets start a chain of three waits for memory, so those of a later band are brought to the cache.
        if (const int later = row + LC_SPMV_AHEAD * band_rows; thread_id() % 16 == 0 && later < rows)
            prefetch(static_cast<const uint32_t *>(a.ptr.data) + (int64_t(later) << int(a.ptr.wide)));
    }
};

template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(band_rows)
    gather_short_rows(csr<const A, const I> a, int longest_row, spmv_operands<X, T> v) {
    constexpr int in_flight = sizeof(X) > 8 ? 4 : 8;
    overlap_launches();
    const auto [row, length, col, val] = staged_row<A, I>(a, longest_row);
    const X *x = precomputed(v.x - a.base);
    finish_runs();

    T sum{};
    LC_NO_UNROLL
    for (int first = 0; first < length; first += in_flight) {
        X gathered[in_flight];
        LC_UNROLL
        for (int k = 0; k < in_flight; ++k) gathered[k] = first + k < length ? load_constant(x + col[first + k]) : X{};
        LC_UNROLL
        for (int k = 0; k < in_flight; ++k)
            sum += v.times(first + k < length ? val[first + k] : A{}, convert<T>(gathered[k]));
    }
    if (row < a.rows) scale_and_add(v.alpha.get(), sum, v.beta.get(), v.y + row);
}

// A kernel before it can only be scaling y.
template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(band_rows)
    scatter_short_rows(csr<const A, const I> a, int longest_row, bool skip_diagonal, spmv_operands<X, T> v) {
    const staged_row<A, I> mine(a, longest_row);
    const T alpha = v.alpha.get(), scaled = mine.length > 0 ? alpha * v.x_at(mine.row) : T{};
    const I skipped = skip_diagonal ? I(mine.row + a.base) : no_column<I>;
    finish_runs();
    wait_for_previous_kernel();
    if (alpha == T{}) return;
    scatter_handing_on<true>(
        0, mine.length, [&](int k) { return mine.col[k] == skipped ? no_column<I> : mine.col[k]; },
        [&](int k) { return v.times(mine.val[k], scaled); }, v.y - a.base);
}

// Calls use(A{}, X{}, Y{}, index, the grid).
template <class Use> static lc_status with_bands(const lc_csr &a, int longest_row, const lc_spmv *product, Use use) {
    return with_csrmv_types(a, product, [&](auto entry, auto x, auto y, auto index) {
        if constexpr (LC_SPMV_TILED) {
            const int bytes = band_bytes<decltype(index)>(longest_row) + band_bytes<decltype(entry)>(longest_row);
            return use(entry, x, y, index, grid{ceil_div(a.rows, band_rows), band_rows, size_t(bytes)});
        } else {
            return lc_fail(LC_UNSUPPORTED, "the CPU has no method for short rows");
        }
    });
}

} // namespace lc

lc_status lc_short_rows_gather(const lc_queue *queue, lc_csr a, int longest_row, const lc_spmv *product) {
    using namespace lc;
    return with_bands(a, longest_row, product, [&](auto entry, auto x, auto y, auto index, grid shape) {
        return launch(gather_short_rows<decltype(entry), decltype(x), decltype(y), decltype(index)>, early(shape),
                      queue, a, longest_row, product);
    });
}

lc_status lc_short_rows_scatter(const lc_queue *queue, lc_csr a, int longest_row, bool skip_diagonal,
                                bool follows_scaling, const lc_spmv *product) {
    using namespace lc;
    return with_bands(a, longest_row, product, [&](auto entry, auto x, auto y, auto index, grid shape) {
        return launch(scatter_short_rows<decltype(entry), decltype(x), decltype(y), decltype(index)>,
                      follows_scaling ? early(shape) : shape, queue, a, longest_row, skip_diagonal, product);
    });
}
