// y = alpha * A * x + beta * y: each row gathers from x. Every sum is formed in a fixed order.
#include "ops/multiply/spmv/csr_rows.hpp"
#include "ops/multiply/spmv/csr_tile.hpp"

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
    if (path.length > int64_t(tiles) * tiling.span) return no_tile(true);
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

// A block streams one tile's products into shared memory, and sums them there by row.
template <class A, class X, class T, class I>
static __global__ void __launch_bounds__(gather_threads<T>, (gather_blocks<T, I>))
    gather_tiles(csr<const A, const I> a, lc_spmv_round round, spmv_operands<X, T> v) {
    struct storage {
        lc_spmv_tile noted; // Kept here for the end, as registers are scarce.
        T products[LC_SPMV_TILE];
        tile_rows<LC_SPMV_TILE, gather_threads<T>> rows;
    };
    auto &on_chip = shared<storage>();
    const lc_spmv_tile noted = round.tiles ? listed_tile(round) : searched_tile(a, round.count);
    overlap_launches();
    if (noted.is_untiled) return gather_rows(a, v);

    if (thread_id() == 0) on_chip.noted = noted;
    const tile t = tile_of(noted);
    const tile_entries<A, I, gather_threads<T>, true> mine(a, round, noted);
    if (const int later = block_id() + LC_SPMV_AHEAD; thread_id() == 0 && later < round.count)
        prefetch(round.tiles + later);
    on_chip.rows.load(a, t);
    const X *x = precomputed(v.x + mine.origin);
    LC_UNROLL
    for (int k = 0; k < mine.count; ++k)
        on_chip.products[mine.place(k)] = v.times(mine.val[k], convert<T>(load_constant(x + mine.col[k])));
    const T alpha = v.alpha.get(), beta = v.beta.get();
    T *const y = v.y + t.row;
    barrier();
    on_chip.rows.reduce(
        t, [&](int, int k) { return on_chip.products[k]; },
        [&](int i, T sum) {
            if (i < t.rows)
                scale_and_add(alpha, sum, beta, y + i);
            else if (round.open_sums)
                static_cast<T *>(round.open_sums)[block_id()] = sum;
        });
    if (round.completes_rows) complete_shared_rows(round, on_chip.noted, v.alpha.get(), v.y + on_chip.noted.row);
}

// Adds the sums that tiles left open to their rows. The first tile of a row does so, with its wave if there are many.
template <class T> static __global__ void add_open_sums(lc_spmv_round round, scalar<T> factor, T *y) {
    constexpr int few = 8;
    if (round.is_fresh) wait_for_previous_kernel();
    const int number = block_id() * block_threads() + thread_id();
    lc_spmv_tile t{};
    if (number < round.count) t = round.tiles[number];
    const bool is_first = t.pieces > 0 && (number == 0 || t.rows > 0 || round.tiles[number - 1].pieces == 0);
    const int pieces = is_first ? min(t.pieces, round.count - number) : 0;
    overlap_launches();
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
            LC_TRY(launch(gather_tiles<A, X, T, I>, early({round.count, gather_threads<T>}), queue, a, round, product));
            const int blocks = round.open_sums && !round.completes_rows ? ceil_div(round.count, LC_THREADS) : 0;
            return launch(add_open_sums<T>, early({blocks, LC_THREADS}), queue, round, product->alpha,
                          static_cast<T *>(product->y.val));
        } else {
            return launch(gather_by_rows<A, X, T, I>, row_pieces(queue, a), queue, a, product);
        }
    });
}
