// y = alpha * A * x + beta * y for any pattern, a block for each tile of the merge path.
//
// The partition and the carries of split rows are those of Merrill and Garland, "Merge-based Parallel Sparse
// Matrix-Vector Multiplication" (2016). Within a tile it is the CSR-Stream of Greathouse and Daga, "Efficient Sparse
// Matrix-Vector Multiplication on GPUs Using the CSR Storage Format" (2014): the block reads the entries as they lie,
// puts their products in shared memory, and sums them there by row.
//
// Each row ends in exactly one tile, which writes alpha * sum + beta * y for the entries that it has. The carries of a
// split row are added to that afterwards, by one thread. The order of every sum follows from the tiles alone, so the
// result repeats bit for bit.
#include "ops/multiply/spmv/csr/tile.hpp"

namespace lc {

template <class T> constexpr int tile_threads_on(lc_family family) {
    return LC_CSRMV_TILE / (LC_CSRMV_THREAD_BYTES(family) / sizeof(T));
}
template <class T> constexpr int tile_threads = tile_threads_on<T>(this_family);
template <class T, class I> constexpr int tile_blocks = blocks_by_registers<T, I>(tile_threads<T>, LC_CSRMV_REGISTERS);
static_assert(tile_threads<float> % 64 == 0 && LC_CSRMV_TILE % tile_threads<float> == 0,
              "whole waves share a tile evenly");

// The block's descriptor, where no kernel has written the `tiles` of them.
LC_FN lc_csrmv_tile search_descriptor(const offsets &a, int tiles) {
    wait_for_previous_kernel();
    const merge_path path(a);
    const lc_tiling tiling = {LC_CSRMV_UNPLANNED_SPAN, LC_CSRMV_SLACK};
    if (path.length > int64_t(tiles) * tiling.span) return empty_tile(true);
    return describe_tile(path, tiling, block_id(), find_cuts(path, tiling, block_id(), 1));
}

// The whole product, by a grid whose tiles do not cover the matrix.
template <class A, class X, class T, class I>
LC_FN void multiply_untiled(const csr<const A, const I> &a, const spmv_operands<X, T> &v, const lc_extra_terms &extra) {
    const merge_path path(a);
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const row_range mine = rows_of_thread(path);
    const A *all_val = a.val - a.base;
    const I *all_col = a.col - a.base;
    const X *x = v.x - a.base;
    for (int64_t row = mine.first; row < mine.end; ++row) {
        const A *val = all_val + a.ptr[row];
        const I *col = all_col + a.ptr[row];
        const int64_t length = a.ptr[row + 1] - a.ptr[row];
        T sum{};
        LC_NO_UNROLL
        for (int64_t k = 0; k < length; ++k) sum += v.times(val[k], convert<T>(x[col[k]]));
        scale_and_add(alpha, sum, beta, extra, v.y, row);
    }
}

// Adds the carries without a second launch. `y` is that of the tile's first row.
//
// A block has a part in at most two split rows: its first, if that began earlier and ends here, and its open one. A
// wave counts the block in for each, at the counter of the tile in which the row starts. The last of a row's blocks to
// arrive sees all the carries and what the row's last tile wrote to y, and adds them up.
template <class T> LC_FN void add_carries_if_last(const lc_csrmv_round &round, const lc_csrmv_tile &t, T alpha, T *y) {
    if ((t.carries_before == 0 && t.carries_ahead == 0) || alpha == T{}) return;
    barrier();
    for (int is_open_row = wave::id(); is_open_row < 2; is_open_row += wave::count()) {
        if (is_open_row ? t.carries_ahead == 0 : t.carries_before == 0 || t.rows == 0) continue;
        // The open row began earlier only if no row ends here.
        const int before = is_open_row && t.rows > 0 ? 0 : t.carries_before;
        const int first_tile = block_id() - before, carries = before + (is_open_row ? t.carries_ahead : 0);
        LC_ASSERT(first_tile >= 0 && first_tile + carries < round.count);
        if (!wave::any(wave::lane() == 0 && arrive_last(round.counters + first_tile, carries + 1))) continue;
        wave::sync();
        T sum{};
        T *result = y + (is_open_row ? t.rows : 0);
        const T so_far = load_fresh(result);
        for (int k : lane_items<wave>(0, carries)) sum += load_fresh(static_cast<T *>(round.carries) + first_tile + k);
        sum = wave::sum(sum);
        if (wave::lane() == 0) *result = so_far + alpha * sum;
    }
}

template <class A, class X, class T, class I>
static __global__ void LC_OCCUPANCY(tile_threads<T>, (tile_blocks<T, I>))
    multiply_tiles(csr<const A, const I> a, lc_csrmv_round round, spmv_operands<X, T> v, lc_extra_terms extra) {
    struct storage {
        lc_csrmv_tile descriptor; // Kept here for the last phase, as registers are scarce.
        T products[LC_CSRMV_TILE];
        tile_rows<LC_CSRMV_TILE, tile_threads<T>> rows;
    };
    auto &on_chip = shared<storage>();

    // Find the tile.
    const lc_csrmv_tile descriptor = round.tiles ? load_descriptor(round) : search_descriptor(a, round.count);
    overlap_launches();
    if (descriptor.is_untiled) return multiply_untiled(a, v, extra);
    if (thread_id() == 0) on_chip.descriptor = descriptor;
    const tile t = tile_of(descriptor);
    LC_ASSERT(round.carries || descriptor.carries_ahead == 0);

    // Load its entries and offsets, and bring a later block's descriptor to the cache.
    const tile_entries<A, I, tile_threads<T>, dealing::by_cache_lines> mine(a, round, descriptor);
    if (const int later = block_id() + LC_CSRMV_BLOCKS_AHEAD; thread_id() == 0 && later < round.count)
        prefetch(round.tiles + later);
    on_chip.rows.load(a, t);

    // Multiply each entry by its element of x. No row will read the products at places past the end.
    const X *x = precomputed(v.x + mine.origin);
    LC_UNROLL
    for (int k = 0; k < mine.count; ++k)
        on_chip.products[mine.place(k)] = v.times(mine.val[k], convert<T>(load_constant(x + mine.col[k])));
    const T alpha = v.alpha.get(), beta = v.beta.get();
    T *const y = v.y + t.row;
    barrier();

    // Sum by row. The open row's sum is the tile's carry.
    on_chip.rows.reduce(
        t, [&](int, int place) { return on_chip.products[place]; },
        [&](int i, T sum) {
            if (i < t.rows && extra.count == 0)
                scale_and_add(alpha, sum, beta, y + i);
            else if (i < t.rows)
                scale_and_add(alpha, sum, beta, extra, v.y, on_chip.descriptor.row + i);
            else if (round.carries)
                static_cast<T *>(round.carries)[block_id()] = sum;
        });
    if (round.adds_carries) add_carries_if_last(round, on_chip.descriptor, v.alpha.get(), v.y + on_chip.descriptor.row);
}

// The second launch, with a thread for each tile. A row's carries lie side by side, and the thread of the first one in
// this round adds them to y.
template <class T> static __global__ void add_carries(lc_csrmv_round round, scalar<T> factor, T *y) {
    constexpr int most_for_one_thread = 8;

    // Count the carries from the descriptors. A plan's can be read while the products are still being formed.
    if (round.follows_partition) wait_for_previous_kernel();
    const int number = block_id() * block_threads() + thread_id();
    lc_csrmv_tile t{};
    if (number < round.count) t = round.tiles[number];
    const bool is_first =
        t.carries_ahead > 0 && (number == 0 || t.rows > 0 || round.tiles[number - 1].carries_ahead == 0);
    const int count = is_first ? min(t.carries_ahead, round.count - number) : 0;
    overlap_launches();

    // A thread sums a few by itself, and the whole wave takes each longer run in turn.
    const T alpha = factor.get();
    const T *carries = static_cast<const T *>(round.carries);
    if (alpha == T{}) return;
    T sum{};
    for (int k = 0; k < (count <= most_for_one_thread ? count : 0); ++k) sum += carries[number + k];
    for (lane_mask left = wave::ballot(count > most_for_one_thread); left; left &= left - 1) {
        const int owner = lowest_bit(left);
        T part{};
        for (int k : lane_items<wave>(0, wave::shuffle(count, owner)))
            part += carries[number - wave::lane() + owner + k];
        part = wave::sum(part);
        if (wave::lane() == owner) sum = part;
    }
    if (is_first) y[t.row + t.rows] += alpha * sum;
}

} // namespace lc

lc_status lc_csrmv_tiles(const lc_queue *queue, lc_csr a, lc_csrmv_round round, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        using T = decltype(y);
        LC_TRY(launch(multiply_tiles<decltype(entry), decltype(x), T, decltype(index)>,
                      early({round.count, tile_threads_on<T>(queue->family)}), queue, a, round, product,
                      product->extra));
        if (!round.carries || round.adds_carries) return LC_OK;
        return launch(add_carries<T>, early({ceil_div(round.count, LC_THREADS), LC_THREADS}), queue, round,
                      product->alpha, static_cast<T *>(product->y.val));
    });
}
