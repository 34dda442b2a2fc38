// The products for a pattern on few diagonals. Neighbouring lanes have neighbouring rows and the same diagonal, so they
// touch neighbouring elements of x or y, and no column is read. Values pass through shared memory to get to their lane.
#include "device/hints.hpp"
#include "device/staging.hpp"
#include "ops/spmv/csr_kernels.h"
#include "ops/spmv/types.hpp"

namespace lc {

// A block takes a band of rows, and a thread one batch of one row.
constexpr int band_threads = LC_SPMV_BAND_THREADS, batch_size = 8;

struct band_part {
    int height, row, batch;
    int64_t entry; // The band's first.
    int entries, place;
    uint32_t present;

    LC_FN band_part(const offsets &a, const lc_diagonals &d)
        : height(band_threads >> d.log_batches), row(block_id() * height + (thread_id() & (height - 1))),
          batch((thread_id() << d.log_batches) / band_threads), entry(a.begin(block_id() * height)),
          entries(int(a.begin(min((block_id() + 1) * height, a.rows)) - entry)) {
        const int read = min(row, int(a.rows) - 1), byte = read << d.log_batches;
        const uint32_t bytes = load_constant(reinterpret_cast<const uint32_t *>(d.present) + byte / 4) >> byte % 4 * 8;
        present = row == read ? bytes >> batch * 8 & 255 : 0;
        place = int(a.ptr.low_word(read) - uint32_t(entry + a.base)) + count_bits(bytes & ((1U << batch * 8) - 1));
        if (const int64_t later = row + LC_SPMV_AHEAD * height; batch == 0 && byte % 32 == 0 && later < a.rows) {
            prefetch(d.present + (later << d.log_batches));
            prefetch(static_cast<const uint32_t *>(a.ptr.data) + (later << int(a.ptr.wide)));
        }
    }
    LC_FN bool has(int k) const { return present >> k & 1; }

    // Where the thread's values will be, after finish_staging.
    template <class A> LC_FN const A *stage(const A *val) const {
        return stage_run(dynamic_shared<char>(), val + entry, entries) + place;
    }
};

template <class A, class X, class T>
static __global__ void __launch_bounds__(band_threads)
    gather_diagonals(offsets a, const A *val, lc_diagonals d, spmv_operands<X, T> v) {
    let_next_kernel_start();
    wait_for_previous_kernel();
    const band_part mine(a, d);
    const X *beside = pinned(v.x + mine.row);
    X x[batch_size];
    LC_UNROLL
    for (int k = 0; k < batch_size; ++k)
        x[k] = mine.has(k) ? load_constant(beside + d.offset[mine.batch * batch_size + k]) : X{};
    const A *next = mine.stage(val);
    const T alpha = v.alpha.get(), beta = v.beta.get();
    finish_staging();

    T sum{};
    LC_UNROLL
    for (int k = 0; k < batch_size; ++k)
        if (mine.has(k)) sum += v.times(*next++, convert<T>(x[k]));
    if (d.log_batches > 0) {
        T *sums = shared<T[band_threads]>();
        sums[thread_id()] = sum;
        barrier();
        if (mine.batch > 0) return;
        for (int other = thread_id() + mine.height; other < band_threads; other += mine.height) sum += sums[other];
    }
    if (mine.row < a.rows) scale_and_add(alpha, sum, beta, v.y + mine.row);
}

// Where two diagonals touch, a lane's term on the upper one is for the column that the next lane has on the lower one.
// It hands the term on, which saves an atomic addition.
template <class A, class X, class T>
static __global__ void __launch_bounds__(band_threads)
    scatter_diagonals(offsets a, const A *val, lc_diagonals d, bool skip_diagonal, spmv_operands<X, T> v) {
    const band_part mine(a, d);
    const T alpha = v.alpha.get(), scaled = mine.present ? alpha * v.x_at(mine.row) : T{};
    const A *next = mine.stage(val) + count_bits(mine.present);
    finish_staging();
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

static grid band_grid(const lc_csr &a, const lc_diagonals &d, bool starts_early) {
    const int height = band_threads >> d.log_batches;
    return {ceil_div(a.rows, height), band_threads, height * d.longest_row * lc_size_of(a.type) + 16, starts_early};
}

} // namespace lc

lc_status lc_diagonals_gather(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals, const lc_spmv *product) {
    using namespace lc;
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        return launch(gather_diagonals<A, decltype(x), decltype(y)>, band_grid(a, *diagonals, true), queue, a,
                      static_cast<const A *>(a.val), *diagonals, product);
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
