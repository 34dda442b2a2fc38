// Both products where every row is short: a thread for each row.
//
// A block copies the columns and values of a band of rows to shared memory, as they lie. Each thread then walks along
// its own row. So neighbouring lanes have neighbouring rows, which in a mesh or a stencil read neighbouring elements of
// x: a wave's load touches two or three lines of the cache, where in a tile it touches five or more.
//
// No row is longer than `longest_row`, which the plan has measured, so every band fits in the shared memory.
#include "device/hints.hpp"
#include "device/staging.hpp"
#include "ops/multiply/spmv/csr/hand_on.hpp"
#include "ops/multiply/spmv/csr/methods.h"

namespace lc {

constexpr int band_rows = LC_CSRMV_BAND_THREADS;
static_assert((LC_CSRMV_SHORT_ROW_BYTES(this_family) + 1) * band_rows <= LC_MAX_SHARED_BYTES(this_family),
              "a band must fit in shared memory");

// The shared memory for one of a band's two arrays, with the 16 bytes to spare that stage_run wants. Its size is known
// only at run time: the columns come first, and then the values.
template <class Item> LC_HOST_FN int band_bytes(int longest_row) {
    static_assert(LC_SERIAL_BLOCKS || band_rows % 16 == 0, "the values' room must be aligned");
    return band_rows * longest_row * int(sizeof(Item)) + 16;
}

// The thread's row, in shared memory once the block has called finish_runs. A row past the last is empty.
template <class A, class I> struct staged_row {
    int row, length;
    const I *col;
    const A *val;

    // The whole block must call this.
    LC_FN staged_row(const csr<const A, const I> &a, int longest_row) : row(block_id() * band_rows + thread_id()) {
        const int rows = int(a.rows), top = block_id() * band_rows;
        const int64_t entry = a.begin(top);
        const auto place_of = [&](int i) { return int(a.ptr.low_word(min(i, rows)) - uint32_t(entry + a.base)); };
        const int begin = place_of(row), count = place_of(top + band_rows);
        length = place_of(row + 1) - begin;
        LC_ASSERT(count <= band_rows * longest_row);

        char *room = dynamic_shared<char>();
        expect_runs(2);
        col = stage_run(room, a.col + entry, count) + begin;
        val = stage_run(room + band_bytes<I>(longest_row), a.val + entry, count) + begin;
        // The offsets start a chain of three waits for memory, so those of a later band are brought to the cache. A
        // line holds at least 16 of them.
        if (const int later = row + LC_CSRMV_BLOCKS_AHEAD * band_rows; thread_id() % 16 == 0 && later < rows)
            prefetch(static_cast<const uint32_t *>(a.ptr.data) + (int64_t(later) << int(a.ptr.wide)));
    }
};

template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(band_rows)
    multiply_short_rows(csr<const A, const I> a, int longest_row, spmv_operands<X, T> v, lc_extra_terms extra) {
    constexpr int in_flight = sizeof(X) > 8 ? 4 : 8; // Loads of x that a thread issues before it uses any.
    overlap_launches();
    const auto [row, length, col, val] = staged_row<A, I>(a, longest_row);
    const X *x = precomputed(v.x - a.base);
    // A residual's right-hand side would otherwise be a fourth wait for memory. A line holds at least 8 elements.
    if (extra.count > 0 && thread_id() % 8 == 0 && row < a.rows) prefetch(static_cast<const T *>(extra.first_z) + row);
    finish_runs();

    T sum{};
    LC_NO_UNROLL
    for (int first = 0; first < length; first += in_flight) {
        X loaded[in_flight];
        LC_UNROLL
        for (int k = 0; k < in_flight; ++k) {
            const bool exists = first + k < length;
            loaded[k] = load_constant_if(exists, x + (exists ? col[first + k] : 0));
        }
        LC_UNROLL
        for (int k = 0; k < in_flight; ++k)
            sum += v.times(first + k < length ? val[first + k] : A{}, convert<T>(loaded[k]));
    }
    if (row < a.rows) scale_and_add(v.alpha.get(), sum, v.beta.get(), extra, v.y, row);
}

// On an early grid, the kernel before this one only scales y. So the block reads the matrix and x before it waits.
template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(band_rows)
    add_short_rows_transposed(csr<const A, const I> a, int longest_row, bool skip_diagonal, spmv_operands<X, T> v) {
    const staged_row<A, I> mine(a, longest_row);
    const T alpha = v.alpha.get(), scaled = mine.length > 0 ? alpha * v.x_at(mine.row) : T{};
    const I skipped = skip_diagonal ? I(mine.row + a.base) : no_column<I>;
    finish_runs();
    wait_for_previous_kernel();
    if (alpha == T{}) return;
    add_handing_on<common_columns::sum_in_wave>(
        0, mine.length, [&](int k) { return mine.col[k] == skipped ? no_column<I> : mine.col[k]; },
        [&](int k) { return v.times(mine.val[k], scaled); }, v.y - a.base);
}

template <class A, class I> static grid short_rows_grid(const lc_csr &a, int longest_row, bool starts_early) {
    const int bytes = band_bytes<I>(longest_row) + band_bytes<A>(longest_row);
    return {ceil_div(a.rows, band_rows), band_rows, size_t(bytes), starts_early};
}

} // namespace lc

lc_status lc_csrmv_short_rows(const lc_queue *queue, lc_csr a, int longest_row, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using I = decltype(index);
        return launch(multiply_short_rows<A, decltype(x), decltype(y), I>, short_rows_grid<A, I>(a, longest_row, true),
                      queue, a, longest_row, product, product->extra);
    });
}

lc_status lc_csrmv_transposed_short_rows(const lc_queue *queue, lc_csr a, int longest_row,
                                         lc_transposed_options options, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using I = decltype(index);
        return launch(add_short_rows_transposed<A, decltype(x), decltype(y), I>,
                      short_rows_grid<A, I>(a, longest_row, options.follows_scaling), queue, a, longest_row,
                      options.skip_diagonal, product);
    });
}
