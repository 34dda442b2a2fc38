// y = alpha * A * x + beta * y: each row gathers from x. Every sum is formed in a fixed order.
#include "device/staging.hpp"
#include "ops/spmv/csr_rows.hpp"
#include "ops/spmv/csr_tile.hpp"

namespace lc {

template <class A, class X, class T, class I>
static __global__ void gather_by_rows(csr<const A, const I> a, spmv_operands<X, T> v) {
    gather_rows(a, v);
}

template <class T> constexpr int gather_threads = LC_SPMV_TILE / (LC_SPMV_GATHER_BYTES / sizeof(T));
template <class T, class I>
constexpr int gather_blocks = resident_blocks<T, I>(gather_threads<T>, LC_SPMV_GATHER_REGISTERS);

// The block's tile, where there is no table of them.
LC_FN lc_spmv_tile searched_tile(const offsets &a, int tiles) {
    wait_for_previous_kernel();
    const merge_path path(a);
    const lc_tiling tiling = {LC_SPMV_TILE - LC_SPMV_SLACK, LC_SPMV_SLACK};
    if (path.length > int64_t(tiles) * tiling.span) return no_tile(LC_UNTILED);
    return describe_tile(path, tiling, block_id(), find_cuts(path, tiling, block_id(), 1));
}

// Counts the block in for the row that it ends and the row that it leaves open, where other blocks share them. The last
// to come adds the open sums. This saves a launch, but its fences empty the cache that a large product lives on.
template <class T> LC_FN void complete_shared_rows(const lc_spmv_round &round, const lc_spmv_tile &t, T alpha, T *y) {
    if ((t.earlier == 0 && t.pieces == 0) || alpha == T{}) return;
    barrier();
    for (int is_open = wave::id(); is_open < 2; is_open += wave::count()) {
        if (is_open ? t.pieces == 0 : t.earlier == 0 || t.rows == 0) continue;
        const int earlier = is_open && t.rows > 0 ? 0 : t.earlier, first = block_id() - earlier,
                  pieces = earlier + (is_open ? t.pieces : 0);
        if (!wave::any(wave::lane() == 0 && arrive_last(round.counters + first, pieces + 1))) continue;
        wave::sync();
        T sum{}, *result = y + (is_open ? t.rows : 0);
        const T so_far = load_fresh(result);
        for (int k : lane_items<wave>(0, pieces)) sum += load_fresh(static_cast<T *>(round.open_sums) + first + k);
        sum = wave::sum(sum);
        if (wave::lane() == 0) *result = so_far + alpha * sum;
    }
}

// The elements of x that a tile's shared list names, and its rows' notes.
template <class X, int Threads> struct listed_x {
    X x[LC_MOST_LISTED];
    uint16_t note[LC_MOST_NOTES];

    // Calls meanwhile() while the list is on its way. A barrier must follow.
    template <class Other>
    LC_FN void load(const uint16_t *list, const lc_spmv_tile &t, const X *from, Other meanwhile) {
        constexpr int count = LC_MOST_LISTED / Threads;
        int col[count];
        LC_UNROLL
        for (int k = 0; k < count; ++k) col[k] = load_stream(list + min(thread_id() + k * Threads, t.listed - 1));
        const uint16_t mine = load_stream(list + t.listed + min(thread_id(), int(t.rows)));
        meanwhile();
        X gathered[count];
        LC_UNROLL
        for (int k = 0; k < count; ++k) gathered[k] = load_constant(from + col[k]);
        LC_UNROLL
        for (int k = 0; k < count; ++k) x[thread_id() + k * Threads] = gathered[k];
        if (thread_id() <= t.rows) note[thread_id()] = mine;
    }

    // Calls finish(i, its sum) for each row. Sixteen neighbours in a row fill the banks without a clash.
    template <class A, class T, class Finish>
    LC_FN void multiply(int rows, const uint16_t *start, const A *val, const spmv_operands<X, T> &v,
                        Finish finish) const {
        constexpr int at_once = 3;
        const int log_lanes = min(4 - (rows > 24) - (rows > 40), highest_bit(uint32_t(wave::size)));
        const int lanes = 1 << log_lanes, lane = thread_id() & (lanes - 1);
        for (int first = (wave::id() * wave::size) >> log_lanes; first < rows; first += Threads >> log_lanes) {
            const int i = first + (wave::lane() >> log_lanes), begin = start[min(i, rows)];
            const A *mine = val + begin + lane;
            const X *theirs = x + row_note(note[min(i, rows - 1)]).source + lane;
            T sum{};
            LC_NO_UNROLL
            for (int left = start[min(i + 1, rows)] - begin - lane; left > 0; left -= at_once * lanes) {
                LC_UNROLL
                for (int k = 0; k < at_once; ++k) {
                    const bool is_there = k * lanes < left;
                    sum += v.times(is_there ? *mine : A{}, is_there ? convert<T>(*theirs) : T{});
                    mine += lanes, theirs += lanes;
                }
            }
            sum = wave::sum(sum, lanes);
            if (lane == 0 && i < rows) finish(i, sum);
        }
    }
};

// A block streams one tile's products into shared memory, and sums them there by row. Where rows share their columns it
// streams the values instead, and gathers each element of x once.
template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(gather_threads<T>, (gather_blocks<T, I>))
    gather_tiles(csr<const A, const I> a, lc_spmv_round round, spmv_operands<X, T> v) {
    struct storage {
        lc_spmv_tile noted; // Kept here for the end, as registers are scarce.
        T products[LC_SPMV_TILE + 16 / sizeof(T)];
        tile_rows<LC_SPMV_TILE, gather_threads<T>> rows;
    };
    auto &on_chip = shared<storage>();
    let_next_kernel_start();
    const lc_spmv_tile noted = round.tiles ? listed_tile(round) : searched_tile(a, round.count);
    wait_for_previous_kernel();
    if (noted.order == LC_UNTILED) return gather_rows(a, v);

    if (thread_id() == 0) on_chip.noted = noted;
    const tile t = tile_of(noted);
    const auto load_rows = [&] {
        if (const int later = block_id() + LC_SPMV_AHEAD; thread_id() == 0 && later < round.count)
            prefetch(round.tiles + later);
        on_chip.rows.load(a, t);
    };
    const auto finisher = [&] {
        return [&, alpha = v.alpha.get(), beta = v.beta.get(), y = v.y + t.row](int i, T sum) {
            if (i < t.rows)
                scale_and_add(alpha, sum, beta, y + i);
            else
                static_cast<T *>(round.open_sums)[block_id()] = sum;
        };
    };
    if (noted.listed > 0) {
        auto &listed = *dynamic_shared<listed_x<X, gather_threads<T>>>();
        const A *val = nullptr;
        listed.load(short_columns(round, noted), noted, v.x + noted.least_col, [&] {
            val = stage_run(on_chip.products, a.val + t.entry, t.entries);
            load_rows();
        });
        const auto finish = finisher();
        finish_staging();
        listed.multiply(t.rows + 1, on_chip.rows.start, val, v, finish);
    } else {
        const tile_entries<A, I, gather_threads<T>, true> mine(a, round, noted);
        load_rows();
        const X *x = pinned(v.x + mine.origin);
        LC_UNROLL
        for (int k = 0; k < mine.count; ++k)
            on_chip.products[mine.place(k)] = v.times(mine.val[k], convert<T>(load_constant(x + mine.col[k])));
        const auto finish = finisher();
        barrier();
        on_chip.rows.reduce(
            t, [&](int, int k) { return on_chip.products[k]; }, finish);
    }
    if (round.counters) complete_shared_rows(round, on_chip.noted, v.alpha.get(), v.y + on_chip.noted.row);
}

// Adds the sums that tiles left open to their rows. The first tile of a row does so, with its wave if there are many.
template <class T> static __global__ void add_open_sums(lc_spmv_round round, scalar<T> factor, T *y) {
    constexpr int few = 8;
    let_next_kernel_start();
    if (round.is_fresh) wait_for_previous_kernel();
    const int number = block_id() * block_threads() + thread_id();
    lc_spmv_tile t{};
    if (number < round.count) t = round.tiles[number];
    const bool is_first = t.pieces > 0 && (number == 0 || t.rows > 0 || round.tiles[number - 1].pieces == 0);
    const int pieces = is_first ? min(t.pieces, round.count - number) : 0;
    wait_for_previous_kernel();
    const T alpha = factor.get(), *sums = static_cast<const T *>(round.open_sums);
    if (alpha == T{}) return;
    T sum{};
    for (int k = 0; k < (pieces <= few ? pieces : 0); ++k) sum += sums[number + k];
    for (lane_mask left = wave::ballot(pieces > few); left; left &= left - 1) {
        const int owner = lowest_bit(left);
        T part{};
        for (int k : lane_items<wave>(0, wave::shuffle(pieces, owner))) part += sums[number - wave::lane() + owner + k];
        part = wave::sum(part);
        if (wave::lane() == owner) sum = part;
    }
    if (is_first) y[t.row + t.rows] += alpha * sum;
}

} // namespace lc

lc_status lc_csrmv_gather(const lc_queue *queue, lc_csr a, lc_spmv_round round, const lc_spmv *product) {
    using namespace lc;
    return with_csrmv_types(a, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using X = decltype(x);
        using T = decltype(y);
        using I = decltype(index);
        if constexpr (LC_SPMV_TILED) {
            const size_t list_bytes = round.shares_columns ? sizeof(listed_x<X, gather_threads<T>>) : 0;
            LC_TRY(launch(gather_tiles<A, X, T, I>, {round.count, gather_threads<T>, list_bytes, true}, queue, a, round,
                          product));
            const int blocks = round.splits_rows && !round.counters ? ceil_div(round.count, LC_THREADS) : 0;
            return launch(add_open_sums<T>, {blocks, LC_THREADS, 0, true}, queue, round, product->alpha,
                          static_cast<T *>(product->y.val));
        } else {
            return launch(gather_by_rows<A, X, T, I>,
                          tile_grid(queue, queue->compute_units, LC_THREADS, a.rows + a.nnz), queue, a, product);
        }
    });
}
