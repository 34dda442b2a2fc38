// y = alpha * A * x + beta * y where every row is short: a thread for each row.
//
// A block copies the columns and values of a band of rows to shared memory, as they lie. Each thread then walks along
// its own row. So neighbouring lanes gather for neighbouring rows, which in a mesh or a stencil read neighbouring
// elements of x: a wave touches two or three lines of the cache, where it touches five or more by entries.
#include "device/staging.hpp"
#include "ops/spmv/csr_tile.hpp"

namespace lc {

constexpr int band_rows = LC_SPMV_BAND_THREADS;

// The shared memory for one of the two arrays of a band, as stage_run wants it.
template <class Item> LC_HOST_FN int band_bytes(int longest_row) {
    return band_rows * longest_row * int(sizeof(Item)) + 16;
}

template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(band_rows)
    gather_short_rows(csr<const A, const I> a, int longest_row, spmv_operands<X, T> v) {
    constexpr int in_flight = sizeof(X) > 8 ? 4 : 8;
    overlap_launches();
    const int rows = int(a.rows), top = block_id() * band_rows, row = top + thread_id();
    const int64_t entry = a.begin(top);
    const auto place_of = [&](int of_row) { return int(a.ptr.low_word(min(of_row, rows)) - uint32_t(entry + a.base)); };
    const int begin = place_of(row), length = place_of(row + 1) - begin, count = place_of(top + band_rows);

    char *room = dynamic_shared<char>();
    expect_runs(2);
    const I *col = stage_run(room, a.col + entry, count) + begin;
    const A *val = stage_run(room + band_bytes<I>(longest_row), a.val + entry, count) + begin;
    // The offsets start a chain of three waits for memory, so those of a later band are brought to the cache.
    if (const int later = row + LC_SPMV_AHEAD * band_rows; thread_id() % 16 == 0 && later < rows)
        prefetch(static_cast<const uint32_t *>(a.ptr.data) + (int64_t(later) << int(a.ptr.wide)));
    const X *x = pinned(v.x - a.base);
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
    if (row < rows) scale_and_add(v.alpha.get(), sum, v.beta.get(), v.y + row);
}

} // namespace lc

lc_status lc_short_rows_gather(const lc_queue *queue, lc_csr a, int longest_row, const lc_spmv *product) {
    using namespace lc;
    return with_csrmv_types(a, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using I = decltype(index);
        if constexpr (LC_SPMV_TILED) {
            const grid shape{ceil_div(a.rows, band_rows), band_rows,
                             size_t(band_bytes<I>(longest_row) + band_bytes<A>(longest_row))};
            return launch(gather_short_rows<A, decltype(x), decltype(y), I>, early(shape), queue, a, longest_row,
                          product);
        } else {
            return lc_fail(LC_UNSUPPORTED, "the CPU has no method for short rows");
        }
    });
}
