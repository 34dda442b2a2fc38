// y = alpha * A * x + beta * y for blocks of any shape. Here a block is one of the matrix, and never one of threads.
//
// A strip is a few rows of one block row, which share their loads of x. A team, a power of two of neighbouring lanes,
// sums one strip. Its lanes spread first over the columns of a block and then over blocks abreast, so each lane keeps
// its place within a block, whatever the block's shape and direction.
//
// A long block row would keep its teams busy after all others have finished. So the array of blocks is cut at every
// multiple of `span`, and each cut has waves of its own. A row of more than `span` blocks has at least one cut, and is
// left to those: each sums a part, and the last to finish adds up the parts in a fixed order. Every other row is left
// to its own teams. So each element of y is written once, and the result repeats bit for bit.
#include "ops/multiply/spmv/bsr/strips.h"

#include "device/hints.hpp"
#include "ops/multiply/spmv/types.hpp"

namespace lc {
namespace {

constexpr int strip_rows = LC_BSRMV_STRIP;

// The matrix as strips. O holds every offset into the values, x and y. The kernel lives on having few registers, so O
// has 32 bits where it can; the indices then do too.
template <class A, class O> struct strips {
    offsets blocks;
    indices col;
    indices mask, ends; // Those of lc_row_mask, or null.
    const A *val;
    O height, width, size, row_stride, col_stride; // Of a block.
    O per_block; // Strips in a block row. Strip s has its rows s, s + per_block and so on.
    O count;     // Strips in all the block rows that are wanted.

    strips(const lc_bsr &a, const lc_row_mask *only)
        : blocks(a.blocks), col(a.blocks.col), mask(only ? only->rows : lc_indices{}),
          ends(only ? only->ends : lc_indices{}), val(static_cast<const A *>(a.blocks.val)), height(O(a.block_rows)),
          width(O(a.block_cols)), size(height * width), row_stride(O(a.row_stride)), col_stride(O(a.col_stride)),
          per_block(ceil_div(height, strip_rows)), count(O(only ? only->count : a.blocks.rows) * per_block) {}

    // An offset or an index, less the base.
    LC_FN O read(const indices &array, O k) const {
        return O(sizeof(O) == 4 ? array.low_word(k) : array[k]) - blocks.base;
    }
    LC_FN O column(O k) const {
        return sizeof(O) == 4 ? load_constant(static_cast<const O *>(col.data) + k) - blocks.base : read(col, k);
    }
    // Calls visit(i, its row within a block) for each row i of the strip, if there is such a strip.
    template <class Visit> LC_FN void for_rows(O strip, Visit visit) const {
        LC_UNROLL
        for (int i = 0; i < strip_rows; ++i)
            if (const O inside = strip + i * per_block; strip < per_block && inside < height) visit(i, inside);
    }
};

// Every lane gets its team's sums. The whole wave must call this.
template <class T> LC_FN pack<T, strip_rows> team_sums(pack<T, strip_rows> sum, int log_lanes) {
    LC_NO_UNROLL
    for (int bits = (1 << log_lanes) / 2; bits > 0; bits /= 2) {
        LC_UNROLL
        for (int i = 0; i < strip_rows; ++i) sum[i] += wave::shuffle_xor(sum[i], bits);
    }
    return sum;
}

// The products of x and a strip of the blocks from `begin` up to `end`, in every lane of the team. The whole wave must
// call this; a team with nothing to do passes no blocks.
template <class A, class X, class T, class O>
LC_FN pack<T, strip_rows> strip_sums(const strips<A, O> &a, const spmv_operands<X, T> &v, O strip, O begin, O end,
                                     int log_columns, int log_lanes) {
    const O lane = thread_id() & ((1 << log_lanes) - 1), abreast = 1 << (log_lanes - log_columns);
    pack<T, strip_rows> sum{};
    LC_NO_UNROLL
    for (O j = lane & ((1 << log_columns) - 1); j < a.width; j += 1 << log_columns) {
        const O inside = strip * a.row_stride + j * a.col_stride;
        LC_NO_UNROLL
        for (O first = begin + (lane >> log_columns); first < end; first += LC_BSRMV_ITEMS * abreast) {
            // All the columns and values are asked for first, then all of x, and only then is any used.
            O column[LC_BSRMV_ITEMS];
            A value[LC_BSRMV_ITEMS][strip_rows];
            LC_UNROLL
            for (int k = 0; k < LC_BSRMV_ITEMS; ++k) {
                const O block = first + k * abreast;
                column[k] = block < end ? a.column(block) : 0;
                LC_UNROLL
                for (int i = 0; i < strip_rows; ++i)
                    value[k][i] = block < end && (i == 0 || strip + i * a.per_block < a.height)
                                      ? load_ahead(a.val + O(block * a.size + inside + i * a.per_block * a.row_stride))
                                      : A{};
            }
            T x[LC_BSRMV_ITEMS];
            LC_UNROLL
            for (int k = 0; k < LC_BSRMV_ITEMS; ++k)
                x[k] = first + k * abreast < end ? v.x_at(O(column[k] * a.width + j)) : T{};
            LC_UNROLL
            for (int k = 0; k < LC_BSRMV_ITEMS; ++k) {
                LC_UNROLL
                for (int i = 0; i < strip_rows; ++i) sum[i] += v.times(value[k][i], x[k]);
            }
        }
    }
    return team_sums(sum, log_lanes);
}

template <class A, class X, class T, class O>
LC_FN void write_strip(const strips<A, O> &a, const spmv_operands<X, T> &v, O row, O strip, pack<T, strip_rows> sum) {
    const T alpha = v.alpha.get(), beta = v.beta.get();
    a.for_rows(strip, [&](int i, O inside) { scale_and_add(alpha, sum[i], beta, v.y + O(row * a.height + inside)); });
}

// The work of wave `number` of the cuts. A cut's part of a long row reaches to the next cut or the row's end, and that
// of the row's first cut also back to its start.
template <class A, class X, class T, class O>
LC_FN void sum_from_cut(const strips<A, O> &a, const spmv_operands<X, T> &v, const lc_bsrmv_teams &teams, O number) {
    // Find the block row that the cut lies in. Most are not long, and then there is nothing to do.
    const O waves = teams.waves_per_cut, cut = number / waves, span = O(teams.span), at = cut * span;
    const O row = O(first_where_together<wave>(0, a.blocks.rows - 1,
                                               [&](int64_t r) { return a.read(a.blocks.ptr, O(r) + 1) > at; }));
    const O begin = a.read(a.blocks.ptr, row), end = a.read(a.blocks.ptr, row + 1);
    if (end - begin <= span || at < begin || at >= end) return;

    // Each team sums its strip of the part, and publishes that.
    const int log_lanes = teams.log_cut_lanes, lanes = 1 << log_lanes, lane = wave::lane() & (lanes - 1);
    const O strip = (number % waves * wave::size + wave::lane()) >> log_lanes, from = at - begin < span ? begin : at;
    T *parts = static_cast<T *>(teams.parts);
    auto sum =
        strip_sums(a, v, strip, from, strip < a.per_block ? min(at + span, end) : from, teams.log_columns, log_lanes);
    if (lane == 0) a.for_rows(strip, [&](int i, O inside) { store_fresh(parts + cut * a.height + inside, sum[i]); });
    fence();
    wave::sync();

    // The waves that have these strips meet at a counter of the row's first cut. The last adds up the parts.
    const O first = ceil_div(begin, span), last = (end - 1) / span;
    LC_ASSERT(first <= cut && cut <= last);
    unsigned *counter = teams.counters + first * waves + number % waves;
    if (!wave::any(wave::lane() == 0 && arrive_last(counter, unsigned(last - first + 1)))) return;
    wave::sync();
    sum = {};
    for (O part = first + lane; part <= last; part += lanes)
        a.for_rows(strip, [&](int i, O inside) { sum[i] += load_fresh(parts + part * a.height + inside); });
    sum = team_sums(sum, log_lanes);
    if (lane == 0) write_strip(a, v, row, strip, sum);
}

// The work of team `number`. One that is past the last strip, or whose row is long, only keeps its wave company.
template <class A, class X, class T, class O>
LC_FN void sum_strip(const strips<A, O> &a, const spmv_operands<X, T> &v, const lc_bsrmv_teams &teams, O number) {
    const O listed = min(number, a.count - 1) / a.per_block, strip = min(number, a.count - 1) - listed * a.per_block;
    const O row = a.mask.data ? a.read(a.mask, listed) : listed, begin = a.read(a.blocks.ptr, row);
    const O end = a.ends.data ? a.read(a.ends, row) : a.read(a.blocks.ptr, row + 1);
    const bool is_mine = number < a.count && int64_t(end - begin) <= teams.span;
    const auto sum = strip_sums(a, v, strip, begin, is_mine ? end : begin, teams.log_columns, teams.log_lanes);
    if (is_mine && (thread_id() & ((1 << teams.log_lanes) - 1)) == 0) write_strip(a, v, row, strip, sum);
}

// The tiles of the cuts come first, so that the long rows start early. No wave waits for another.
template <class A, class X, class T, class O>
__global__ void LC_OCCUPANCY(LC_THREADS, (format_blocks<T, O>))
    multiply_strips(strips<A, O> a, spmv_operands<X, T> v, lc_bsrmv_teams teams) {
    overlap_launches();
    for (int64_t tile : grid_tiles(teams.tiles)) {
        if (tile >= teams.cut_tiles) {
            const O first_team = O(tile - teams.cut_tiles) * (LC_THREADS >> teams.log_lanes);
            sum_strip(a, v, teams, O(first_team + (thread_id() >> teams.log_lanes)));
        } else if (const int64_t number = tile * wave::count() + wave::id(); number < teams.cut_waves) {
            sum_from_cut(a, v, teams, O(number));
        }
    }
}

} // namespace
} // namespace lc

lc_status lc_bsrmv_strips(const lc_queue *queue, lc_bsr a, const lc_row_mask *mask, lc_bsrmv_teams teams,
                          const lc_spmv *product) {
    using namespace lc;
    LC_ASSERT(teams.log_columns <= min(teams.log_lanes, teams.log_cut_lanes));
    LC_ASSERT(1 << max(teams.log_lanes, teams.log_cut_lanes) <= queue->wave_size);
    const int64_t work = a.blocks.nnz * a.block_rows * a.block_cols + product->y.size;
    const grid shape = early(tile_grid(queue, teams.tiles, LC_THREADS, work));
    const bool is_narrow = a.blocks.col.type == LC_I32 && max(work, product->x.size) <= largest<int32_t>;
    return with_product_types<built_for::both>(a.blocks.type, product, [&](auto entry, auto x, auto y) {
        return with_type<uint32_t, int64_t>(is_narrow ? LC_U32 : LC_I64, [&](auto offset) {
            using A = decltype(entry);
            using O = decltype(offset);
            return launch(multiply_strips<A, decltype(x), decltype(y), O>, shape, queue, strips<A, O>(a, mask), product,
                          teams);
        });
    });
}
