// The products for a fixed pattern on few diagonals (lc_diagonals in ../spmv.h). They read no column.
//
// As in the DIA format, neighbouring lanes have neighbouring rows and the same diagonal, so they touch neighbouring
// elements of x or y. But the values stay in the caller's CSR array: a row's bits say which diagonal each is on, and
// they pass through shared memory to get to their lane. An absent entry never touches x or y, so a NaN there does not
// spread, and a diagonal may run off the matrix.
#include "device/hints.hpp"
#include "device/staging.hpp"
#include "ops/multiply/spmv/csr/methods.h"
#include "ops/multiply/spmv/types.hpp"

namespace lc {

// A block takes a band of rows, and a thread one batch of one row. The threads of a batch are neighbours.
constexpr int band_threads = LC_CSRMV_DIAGONAL_THREADS, batch_size = LC_DIAGONALS_IN_BATCH;
static_assert(batch_size == 8 && LC_MOST_DIAGONALS == 32, "a batch is a byte, and a row's bytes lie in one word");
static_assert(LC_SERIAL_BLOCKS || band_threads % (LC_MOST_DIAGONALS / batch_size * 64) == 0,
              "the lanes of a wave must have the same batch");

// The row's bits, from bit 0 on. Above them lie those of any later rows in the same word.
LC_FN uint32_t bits_from_row(const lc_diagonals &d, unsigned row) {
    const unsigned byte = row << d.log_batches;
    return load_constant(reinterpret_cast<const uint32_t *>(d.present) + byte / 4) >> byte % 4 * 8;
}

// What a thread has of its block's band.
template <class A> struct band_part {
    int height; // The rows in a band.
    int row, batch;
    uint32_t present; // A bit for each diagonal of the batch. None in a row past the last.
    const A *val;     // Where the thread's values will be, after finish_runs.

    // Starts to copy the band's values to shared memory. The whole block must call this.
    LC_FN band_part(const offsets &a, const A *all, const lc_diagonals &d)
        : height(band_threads >> d.log_batches), row(block_id() * height + (thread_id() & (height - 1))),
          batch(same_in_wave(int(unsigned(thread_id() << d.log_batches) / band_threads))) {
        const int rows = int(a.rows), top = block_id() * height;
        const unsigned safe_row = min(row, rows - 1);
        const int64_t entry = a.begin(top);
        const uint32_t origin = uint32_t(entry) + a.base, row_start = a.ptr.low_word(safe_row) - origin;
        const uint32_t bits = bits_from_row(d, safe_row);
        expect_runs(1);
        LC_ASSERT(a.begin(min(top + height, rows)) - entry <= height * d.longest_row);
        val = stage_run(dynamic_shared<char>(), all + entry, int(a.ptr.low_word(min(top + height, rows)) - origin));
        val += row_start + count_bits(bits & ((1U << batch * batch_size) - 1)); // Past the earlier batches' values.
        present = row < rows ? bits >> batch * batch_size & 0xFF : 0;

        // The block's last threads bring a later band's bits and offsets to the cache, each for 32 rows.
        const int from_last = band_threads - 1 - thread_id();
        const int later = top + LC_CSRMV_BLOCKS_AHEAD * height + 32 * from_last;
        if (32 * from_last < height && later < rows) {
            prefetch(d.present + (later << d.log_batches));
            prefetch(static_cast<const uint32_t *>(a.ptr.data) + (later << int(a.ptr.wide)));
        }
    }
    LC_FN bool has(int k) const { return present >> k & 1; }
};

// The shared memory starts with a band's values, and the 16 bytes to spare that stage_run wants.
template <class A> LC_HOST_FN int values_bytes(const lc_diagonals &d) {
    return (int(sizeof(A)) * (band_threads >> d.log_batches) * d.longest_row + 31) / 16 * 16;
}

// This kernel is bound by its instructions and its occupancy, so it gets registers for a batch of x and 16 more.
template <class X> constexpr int band_registers = 16 + int(std::max<size_t>(sizeof(X), 8)) / 4 * batch_size;
template <class X> constexpr int band_blocks = std::max(LC_CSRMV_UNIT_REGISTERS / band_registers<X> / band_threads, 1);

// y = alpha * A * x + beta * y.
template <class A, class X, class T>
static __global__ void LC_OCCUPANCY(band_threads, band_blocks<X>)
    multiply_diagonals(offsets a, const A *val, lc_diagonals d, spmv_operands<X, T> v, lc_extra_terms extra) {
    overlap_launches();
    // Load x while the values are on their way.
    const band_part<A> mine(a, val, d);
    const X *on_main_diagonal = precomputed(v.x + mine.row);
    X x[batch_size];
    LC_UNROLL
    for (int k = 0; k < batch_size; ++k)
        x[k] = load_constant_if(mine.has(k), on_main_diagonal + d.offset[mine.batch * batch_size + k]);
    const A *next = mine.val;
    finish_runs();

    // Sum the batch. The thread of a row's first batch then adds the others, in order.
    T sum{};
    LC_UNROLL
    for (int k = 0; k < batch_size; ++k) sum += v.times(mine.has(k) ? *next++ : A{}, convert<T>(x[k]));
    if (d.log_batches > 0) {
        T *sums = reinterpret_cast<T *>(dynamic_shared<char>() + values_bytes<A>(d));
        sums[thread_id()] = sum;
        barrier();
        if (mine.batch > 0) return;
        LC_NO_UNROLL
        for (int other = thread_id() + mine.height; other < band_threads; other += mine.height) sum += sums[other];
    }
    if (mine.row < int(a.rows)) scale_and_add(v.alpha.get(), sum, v.beta.get(), extra, v.y, mine.row);
}

// y += alpha * A^T * x, from the highest diagonal down. Where two diagonals touch, a lane's term on the upper one is
// for the column that the next lane has on the lower one. It hands the term on, which saves an atomic addition.
//
// On an early grid, the kernel before this one only scales y. So the block reads the matrix and x before it waits.
template <class A, class X, class T>
static __global__ void __launch_bounds__(band_threads)
    add_diagonals_transposed(offsets a, const A *val, lc_diagonals d, bool skip_diagonal, spmv_operands<X, T> v) {
    const band_part<A> mine(a, val, d);
    const T alpha = v.alpha.get(), scaled = mine.present ? alpha * v.x_at(mine.row) : T{};
    const A *next = mine.val + count_bits(mine.present);
    finish_runs();
    wait_for_previous_kernel();
    if (alpha == T{}) return;

    T handed{}; // By the lane before, for the column that this lane comes to next.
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
        // Only an entry can make a term other than zero, so this stays within y.
        if (!(term == T{})) atomic_add(v.y + (mine.row + offset), term);
    }
}

// y = alpha * A^T * x + beta * y with no atomics. A thread takes a column, and picks its entry on each diagonal out of
// that entry's row.
template <class A, class X, class T>
static __global__ void __launch_bounds__(LC_THREADS)
    multiply_columns(offsets a, int cols, const A *val, lc_diagonals d, bool skip_diagonal, spmv_operands<X, T> v) {
    for (int64_t col : grid_items(cols)) {
        T sum{};
        for (int first = 0; first < batch_size << d.log_batches; first += batch_size) {
            const A *entry[batch_size]; // Null where the column has none.
            LC_UNROLL
            for (int k = 0; k < batch_size; ++k) {
                const int offset = d.offset[first + k], row = int(col) - offset;
                const bool is_wanted = unsigned(row) < unsigned(a.rows) && !(skip_diagonal && offset == 0);
                const unsigned safe_row = is_wanted ? row : 0;
                // This diagonal's bit moves to the top. Those left below it count the row's earlier entries.
                const uint32_t bits = bits_from_row(d, safe_row) << (31 - first - k);
                const A *at = val + a.begin(safe_row) + count_bits(bits << 1);
                entry[k] = is_wanted && bits >> 31 ? at : nullptr;
            }
            A value[batch_size];
            X x[batch_size];
            LC_UNROLL
            for (int k = 0; k < batch_size; ++k) {
                value[k] = load_constant_if(entry[k], entry[k]);
                x[k] = load_constant_if(entry[k], v.x + (col - d.offset[first + k]));
            }
            keep_together(x);
            LC_UNROLL
            for (int k = 0; k < batch_size; ++k) sum += v.times(value[k], convert<T>(x[k]));
        }
        scale_and_add(v.alpha.get(), sum, v.beta.get(), v.y + col);
    }
}

template <class A> static grid band_grid(const lc_csr &a, const lc_diagonals &d, bool starts_early) {
    return {ceil_div(a.rows, band_threads >> d.log_batches), band_threads, size_t(values_bytes<A>(d)), starts_early};
}

} // namespace lc

lc_status lc_csrmv_diagonals(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, product, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        grid shape = band_grid<A>(a, *diagonals, true);
        if (diagonals->log_batches > 0) shape.shared_bytes += band_threads * sizeof y; // For the batches' sums.
        return launch(multiply_diagonals<A, decltype(x), decltype(y)>, shape, queue, a, static_cast<const A *>(a.val),
                      *diagonals, product, product->extra);
    });
}

lc_status lc_csrmv_transposed_diagonals(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                                        lc_transposed_options options, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, product, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        return launch(add_diagonals_transposed<A, decltype(x), decltype(y)>,
                      band_grid<A>(a, *diagonals, options.follows_scaling), queue, a, static_cast<const A *>(a.val),
                      *diagonals, options.skip_diagonal, product);
    });
}

lc_status lc_csrmv_diagonal_columns(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, bool skip_diagonal,
                                    const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, product, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        return launch(multiply_columns<A, decltype(x), decltype(y)>, item_grid(queue, a.cols), queue, a, int(a.cols),
                      static_cast<const A *>(a.val), *diagonals, skip_diagonal, product);
    });
}
