// The products for a pattern on few diagonals. Neighbouring lanes have neighbouring rows and the same diagonal, so they
// touch neighbouring elements of x or y, and no column is read. Values pass through shared memory to get to their lane.
#include "device/hints.hpp"
#include "device/staging.hpp"
#include "ops/multiply/spmv/csr_kernels.h"
#include "ops/multiply/spmv/csr_rows.hpp"

namespace lc {

// A block takes a band of rows, and a thread one batch of one row.
constexpr int band_threads = LC_SPMV_BAND_THREADS, batch_size = 8;

template <class A> struct band_part {
    int height, row, batch;
    uint32_t present; // A bit for each diagonal of the batch.
    const A *val;     // Where the thread's values will be, after finish_runs.

    LC_FN band_part(const offsets &a, const A *all, const lc_diagonals &d)
        : height(band_threads >> d.log_batches), row(block_id() * height + (thread_id() & (height - 1))),
          batch(int(unsigned(thread_id() << d.log_batches) / band_threads)) {
        const int rows = int(a.rows), top = block_id() * height;
        const unsigned read = min(row, rows - 1), byte = read << d.log_batches;
        const int64_t entry = a.begin(top);
        const uint32_t origin = uint32_t(entry) + a.base, place = a.ptr.low_word(read) - origin;
        const uint32_t bytes = load_constant(reinterpret_cast<const uint32_t *>(d.present) + byte / 4) >> byte % 4 * 8;
        expect_runs(1);
        val = stage_run(dynamic_shared<char>(), all + entry, int(a.ptr.low_word(min(top + height, rows)) - origin));
        val += place + count_bits(bytes & ((1U << batch * 8) - 1));
        present = row < rows ? bytes >> batch * 8 & 255 : 0;
        const int later = top + LC_SPMV_AHEAD * height + 32 * (band_threads - 1 - thread_id());
        if (32 * (band_threads - 1 - thread_id()) < height && later < rows) {
            prefetch(d.present + (later << d.log_batches));
            prefetch(static_cast<const uint32_t *>(a.ptr.data) + (later << int(a.ptr.wide)));
        }
    }
    LC_FN bool has(int k) const { return present >> k & 1; }
};

template <class X> constexpr int band_registers = 16 + int(std::max<size_t>(sizeof(X), 8)) / 4 * batch_size;

template <class A, class X, class T>
static __global__ void __launch_bounds__(band_threads,
                                         std::max(LC_SPMV_UNIT_REGISTERS / band_registers<X> / band_threads, 1))
    gather_diagonals(offsets a, const A *val, lc_diagonals d, spmv_operands<X, T> v) {
    overlap_launches();
    const band_part<A> mine(a, val, d);
    const X *beside = precomputed(v.x + mine.row);
    X x[batch_size];
    LC_UNROLL
    for (int k = 0; k < batch_size; ++k)
        x[k] = mine.has(k) ? load_constant(beside + d.offset[mine.batch * batch_size + k]) : X{};
    const A *next = mine.val;
    finish_runs();

    T sum{};
    LC_UNROLL
    for (int k = 0; k < batch_size; ++k) sum += v.times(mine.has(k) ? *next++ : A{}, convert<T>(x[k]));
    if (d.log_batches > 0) {
        T *sums = shared<T[band_threads]>();
        sums[thread_id()] = sum;
        barrier();
        if (mine.batch > 0) return;
        LC_NO_UNROLL
        for (int other = thread_id() + mine.height; other < band_threads; other += mine.height) sum += sums[other];
    }
    if (mine.row < int(a.rows)) scale_and_add(v.alpha.get(), sum, v.beta.get(), v.y + mine.row);
}

// Where two diagonals touch, a lane's term on the upper one is for the column that the next lane has on the lower one.
// It hands the term on, which saves an atomic addition.
template <class A, class X, class T>
static __global__ void __launch_bounds__(band_threads)
    scatter_diagonals(offsets a, const A *val, lc_diagonals d, bool skip_diagonal, spmv_operands<X, T> v) {
    const band_part<A> mine(a, val, d);
    const T alpha = v.alpha.get(), scaled = mine.present ? alpha * v.x_at(mine.row) : T{};
    const A *next = mine.val + count_bits(mine.present);
    finish_runs();
    wait_for_previous_kernel();
    if (alpha == T{}) return;

    T handed{};
    LC_UNROLL
    for (int k = batch_size - 1; k >= 0; --k) {
        const int offset = d.offset[mine.batch * batch_size + k];
        T term = mine.has(k) ? v.times(*--next, scaled) : T{};
        term = skip_diagonal && offset == 0 ? handed : term + handed;
        handed = T{};
        if (k > 0 && d.offset[mine.batch * batch_size + k - 1] + 1 == offset) {
            const T before = wave::shuffle_up(term, 1);
            if (wave::lane() > 0) handed = before;
            if (wave::lane() < wave::size - 1) term = T{};
        }
        if (!(term == T{})) atomic_add(v.y + (mine.row + offset), term);
    }
}

// A thread takes a column, and picks its entry on each diagonal out of that entry's row.
template <class A, class X, class T>
static __global__ void __launch_bounds__(LC_THREADS)
    gather_columns(offsets a, int cols, const A *val, lc_diagonals d, bool skip_diagonal, spmv_operands<X, T> v) {
    for (int64_t col : grid_items(cols)) {
        T sum{};
        for (int first = 0; first < batch_size << d.log_batches; first += batch_size) {
            const A *entry[batch_size];
            LC_UNROLL
            for (int k = 0; k < batch_size; ++k) {
                const int offset = d.offset[first + k], row = int(col) - offset;
                const bool counts = unsigned(row) < unsigned(a.rows) && !(skip_diagonal && offset == 0);
                const unsigned read = counts ? row : 0, byte = read << d.log_batches;
                const uint32_t bits = load_constant(reinterpret_cast<const uint32_t *>(d.present) + byte / 4) >>
                                      byte % 4 * 8 << (31 - first - k);
                const A *at = val + a.begin(read) + count_bits(bits << 1);
                entry[k] = counts && bits >> 31 ? at : nullptr;
            }
            LC_UNROLL
            for (int k = 0; k < batch_size; ++k)
                sum += v.times(entry[k] ? load_constant(entry[k]) : A{},
                               entry[k] ? v.x_at(col - d.offset[first + k]) : T{});
        }
        scale_and_add(v.alpha.get(), sum, v.beta.get(), v.y + col);
    }
}

// The CPU's way: four rows together where they have the same diagonals, and otherwise one.
template <class A, class X, class T, class Bits, class Finish>
LC_FLAT void sum_fours(const A *entry, const Bits *present, const int32_t *offset, spmv_operands<X, T> v, int64_t row,
                       int64_t last, Finish finish) {
    int64_t listed[LC_MOST_DIAGONALS], length = 0;
    for (uint32_t known = 0; row < last;) {
        uint32_t bits = present[row];
        if (row + 4 > last || (bits ^ present[row + 1]) | (bits ^ present[row + 2]) | (bits ^ present[row + 3])) {
            T sum{};
            for (; bits; bits &= bits - 1, ++entry) {
                prefetch(entry + 2 * LC_SPMV_ROW_AHEAD);
                sum += v.times(*entry, convert<T>(v.x[row + offset[lowest_bit(bits)]]));
            }
            finish(sum, v.y + row++);
            continue;
        }
        if (bits != known)
            for (known = bits, length = 0; bits; bits &= bits - 1) listed[length++] = offset[lowest_bit(bits)];
        side_by_side<T> low{}, high{};
        LC_NO_UNROLL
        for (int64_t k = 0; k < length; ++k) {
            prefetch(entry + 4 * k + 2 * LC_SPMV_ROW_AHEAD);
            const X *x = v.x + row + listed[k];
            low = low + v.times(entry[k], x[0], entry[k + length], x[1]);
            high = high + v.times(entry[k + 2 * length], x[2], entry[k + 3 * length], x[3]);
        }
        for (int u = 0; u < 4; ++u) finish(T((u < 2 ? low : high)[u % 2]), v.y + row++);
        entry += 4 * length;
    }
}

template <class A, class X, class T>
static __global__ void gather_fours(offsets a, const A *val, lc_diagonals d, spmv_operands<X, T> v) {
    const int64_t first = a.rows * block_id() / grid_blocks(), last = a.rows * (block_id() + 1) / grid_blocks();
    with_finish(v, first, last, [&](auto finish) {
        const auto take = [&](auto *bits) { sum_fours(val + a.begin(first), bits, d.offset, v, first, last, finish); };
        if (d.log_batches == 0) take(d.present);
        if (d.log_batches == 1) take(reinterpret_cast<uint16_t *>(d.present));
        if (d.log_batches == 2) take(reinterpret_cast<uint32_t *>(d.present));
    });
}

static grid band_grid(const lc_csr &a, const lc_diagonals &d, bool starts_early) {
    const int height = band_threads >> d.log_batches;
    return {ceil_div(a.rows, height), band_threads, height * d.longest_row * lc_size_of(a.type) + 16, starts_early};
}

} // namespace lc

lc_status lc_diagonals_gather(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, const lc_spmv *product) {
    using namespace lc;
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        const auto run = [&](auto kernel, grid shape) {
            return launch(kernel, shape, queue, a, static_cast<const A *>(a.val), *diagonals, product);
        };
        if constexpr (LC_SPMV_TILED)
            return run(gather_diagonals<A, decltype(x), decltype(y)>, band_grid(a, *diagonals, true));
        else
            return run(gather_fours<A, decltype(x), decltype(y)>, row_pieces(queue, a));
    });
}

lc_status lc_diagonals_scatter(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, bool skip_diagonal,
                               bool follows_scaling, const lc_spmv *product) {
    using namespace lc;
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        return launch(scatter_diagonals<A, decltype(x), decltype(y)>, band_grid(a, *diagonals, follows_scaling), queue,
                      a, static_cast<const A *>(a.val), *diagonals, skip_diagonal, product);
    });
}

lc_status lc_diagonals_mirror(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, bool skip_diagonal,
                              const lc_spmv *product) {
    using namespace lc;
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        return launch(gather_columns<A, decltype(x), decltype(y)>, item_grid(queue, a.cols), queue, a, int(a.cols),
                      static_cast<const A *>(a.val), *diagonals, skip_diagonal, product);
    });
}
