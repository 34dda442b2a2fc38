// SpMV on blocks of any shape. A team of lanes takes a strip, which is a few rows of one block row. Its lanes spread
// first over the columns of a block and then over the blocks, so each lane keeps its place within a block.
//
// The blocks carry a mark at every `span`. A block row longer than that is left to the waves of its marks: each sums a
// part, and the last to finish adds the parts in a fixed order.
#include "core/arena.h"
#include "ops/multiply/spmv/formats.h"
#include "ops/multiply/spmv/formats_tuning.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/scale/scale.h"

namespace lc {
namespace {

constexpr int strip_rows = LC_BSRMV_STRIP;
static_assert(int(LC_BSRMV_MARKS) <= LC_COUNTERS);

// The least n with 2^n >= count.
int log_above(int64_t count) {
    int log = 0;
    while (int64_t(1) << log < count) ++log;
    return log;
}

// O holds every offset. The kernel lives on having few registers, so O has 32 bits where it can; the indices then do
// too.
template <class A, class O> struct strips {
    offsets blocks;
    indices col, mask, ends;
    const A *val;
    O height, width, size, row_stride, col_stride;
    O per_block, count; // Strip s of a block has its rows s, s + per_block, ...

    strips(const lc_bsr &a, const lc_row_mask *only)
        : blocks(a.blocks), col(a.blocks.col), mask(only ? only->rows : lc_indices{}),
          ends(only ? only->ends : lc_indices{}), val(static_cast<const A *>(a.blocks.val)), height(O(a.block_rows)),
          width(O(a.block_cols)), size(height * width), row_stride(O(a.row_stride)), col_stride(O(a.col_stride)),
          per_block(ceil_div(height, strip_rows)), count(O(only ? only->count : a.blocks.rows) * per_block) {}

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

struct bsr_teams {
    int log_columns, log_lanes; // A team's lanes across a block, and in all.
    int log_mark_lanes, waves_per_mark;
    int64_t span = largest<int64_t>, mark_waves = 0, mark_tiles, tiles;
    void *parts = nullptr;        // For each mark, a sum for each row of a block.
    unsigned *counters = nullptr; // For each wave of a mark.

    bsr_teams(const lc_queue *queue, const lc_bsr &a, const lc_row_mask *only) {
        const int64_t per_block = ceil_div(a.block_rows, strip_rows),
                      count = (only ? only->count : a.blocks.rows) * per_block;
        const int64_t mean = ceil_div(a.blocks.nnz, a.blocks.rows);
        const int log_wave = log_above(queue->wave_size);
        // In a column-major block, neighbouring strips must share a wave to read neighbouring values.
        const int most = a.col_stride == 1 ? log_wave : max(log_wave - log_above(min(per_block, 4)), 0);
        log_columns = min(log_above(a.block_cols), most);
        // A wider team ends with a longer sum, so it needs more steps to pay, unless the device would stand idle.
        const int64_t filling = int64_t(queue->compute_units) * LC_BSRMV_FILLING;
        int64_t abreast = 1;
        for (log_lanes = log_columns; log_lanes < log_wave; ++log_lanes, abreast *= 2)
            if (mean <= (count << log_lanes < filling ? int64_t(LC_BSRMV_ITEMS) : LC_BSRMV_STEPS * abreast) * abreast)
                break;

        log_mark_lanes = max(log_wave - log_above(per_block), log_columns);
        const int64_t waves = ceil_div(per_block << log_mark_lanes, queue->wave_size);
        waves_per_mark = int(waves);
        const int64_t room = min(LC_BSRMV_MARKS / waves, int64_t(LC_SCRATCH_BYTES / sizeof(c64)) / a.block_rows);
        if (!only && room > 0) {
            const int64_t wanted = max(ceil_div(a.blocks.nnz, room), LC_BSRMV_LONG_STEPS * abreast);
            span = count << log_lanes < filling ? wanted : max(wanted, 2 * mean);
            mark_waves = span < a.blocks.cols ? ceil_div(a.blocks.nnz, span) * waves : 0;
            if (mark_waves == 0) span = largest<int64_t>;
        }
        mark_tiles = ceil_div(mark_waves, LC_THREADS >> log_wave);
        tiles = mark_tiles + ceil_div(count, LC_THREADS >> log_lanes);
    }
};

template <class T> LC_FN pack<T, strip_rows> team_sums(pack<T, strip_rows> sum, int log_lanes) {
    LC_NO_UNROLL
    for (int bits = (1 << log_lanes) / 2; bits > 0; bits /= 2) {
        LC_UNROLL
        for (int i = 0; i < strip_rows; ++i) sum[i] += wave::shuffle_xor(sum[i], bits);
    }
    return sum;
}

// The products of x and a strip of the blocks from `begin` up to `end`. The whole wave must call this.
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
            O column[LC_BSRMV_ITEMS];
            A value[LC_BSRMV_ITEMS][strip_rows];
            LC_UNROLL
            for (int k = 0; k < LC_BSRMV_ITEMS; ++k) {
                const O block = first + k * abreast;
                column[k] = block < end ? a.column(block) : 0;
                LC_UNROLL
                for (int i = 0; i < strip_rows; ++i)
                    value[k][i] =
                        block < end && (i == 0 || strip + i * a.per_block < a.height)
                            ? load_constant(a.val + O(block * a.size + inside + i * a.per_block * a.row_stride))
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

// If the wave's mark lies in a long row, sums from there to the next mark. A row's first mark also takes what comes
// before.
template <class A, class X, class T, class O>
LC_FN void sum_from_mark(const strips<A, O> &a, const spmv_operands<X, T> &v, const bsr_teams &teams, O number) {
    const O waves = teams.waves_per_mark, mark = number / waves, span = O(teams.span), at = mark * span;
    const O row = O(first_where_together<wave>(0, a.blocks.rows - 1,
                                               [&](int64_t r) { return a.read(a.blocks.ptr, O(r) + 1) > at; }));
    const O begin = a.read(a.blocks.ptr, row), end = a.read(a.blocks.ptr, row + 1);
    if (end - begin <= span || at < begin || at >= end) return;
    const int log_lanes = teams.log_mark_lanes, lanes = 1 << log_lanes, lane = wave::lane() & (lanes - 1);
    const O strip = (number % waves * wave::size + wave::lane()) >> log_lanes, from = at - begin < span ? begin : at;
    T *parts = static_cast<T *>(teams.parts);
    auto sum =
        strip_sums(a, v, strip, from, strip < a.per_block ? min(at + span, end) : from, teams.log_columns, log_lanes);
    if (lane == 0) a.for_rows(strip, [&](int i, O inside) { store_fresh(parts + mark * a.height + inside, sum[i]); });
    fence();
    wave::sync();

    const O first = ceil_div(begin, span), last = (end - 1) / span;
    unsigned *counter = teams.counters + first * waves + number % waves;
    if (!wave::any(wave::lane() == 0 && arrive_last(counter, unsigned(last - first + 1)))) return;
    wave::sync();
    sum = {};
    for (O part = first + lane; part <= last; part += lanes)
        a.for_rows(strip, [&](int i, O inside) { sum[i] += load_fresh(parts + part * a.height + inside); });
    sum = team_sums(sum, log_lanes);
    if (lane == 0) write_strip(a, v, row, strip, sum);
}

template <class A, class X, class T, class O>
LC_FN void sum_strip(const strips<A, O> &a, const spmv_operands<X, T> &v, const bsr_teams &teams, O number) {
    const O listed = min(number, a.count - 1) / a.per_block, strip = min(number, a.count - 1) - listed * a.per_block;
    const O row = a.mask.data ? a.read(a.mask, listed) : listed, begin = a.read(a.blocks.ptr, row);
    const O end = a.ends.data ? a.read(a.ends, row) : a.read(a.blocks.ptr, row + 1);
    const bool is_mine = number < a.count && int64_t(end - begin) <= teams.span;
    const auto sum = strip_sums(a, v, strip, begin, is_mine ? end : begin, teams.log_columns, teams.log_lanes);
    if (is_mine && (thread_id() & ((1 << teams.log_lanes) - 1)) == 0) write_strip(a, v, row, strip, sum);
}

template <class A, class X, class T, class O>
__global__ void __launch_bounds__(LC_THREADS, LC_SPMV_RESIDENT_BLOCKS(sizeof(T) + sizeof(O)))
    gather_strips(strips<A, O> a, spmv_operands<X, T> v, bsr_teams teams) {
    overlap_launches();
    for (int64_t tile : grid_tiles(teams.tiles)) {
        if (tile >= teams.mark_tiles)
            sum_strip(
                a, v, teams,
                O(O(tile - teams.mark_tiles) * (LC_THREADS >> teams.log_lanes) + (thread_id() >> teams.log_lanes)));
        else if (const int64_t number = tile * wave::count() + wave::id(); number < teams.mark_waves)
            sum_from_mark(a, v, teams, O(number));
    }
}

} // namespace
} // namespace lc

lc_status lc_bsrmv(const lc_queue *queue, lc_bsr a, const lc_row_mask *mask, const lc_spmv *product) {
    using namespace lc;
    if (!mask && (a.blocks.nnz == 0 || a.blocks.cols == 0 || lc_known_to_be(product->alpha, 0)))
        return lc_scale_vector(queue, product->beta, product->y);
    if (!mask && a.block_rows == 1 && a.block_cols == 1) return lc_csrmv(queue, a.blocks, false, nullptr, product);
    if (a.blocks.rows == 0) return LC_OK;
    bsr_teams teams(queue, a, mask);
    LC_ARENA(arena, queue);
    teams.parts =
        lc_arena_take(&arena, teams.mark_waves / teams.waves_per_mark * a.block_rows, lc_size_of(product->y.type));
    teams.counters = lc_arena_counters(&arena, teams.mark_waves);
    LC_TRY(arena.status);
    const int64_t work = a.blocks.nnz * a.block_rows * a.block_cols + product->y.size;
    const grid shape = early(tile_grid(queue, teams.tiles, LC_THREADS, work));
    const bool is_narrow = a.blocks.col.type == LC_I32 && max(work, product->x.size) <= largest<int32_t>;
    return with_spmv_types(a.blocks.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        return with_type<uint32_t, int64_t>(is_narrow ? LC_U32 : LC_I64, [&](auto offset) {
            using A = decltype(entry);
            using O = decltype(offset);
            return launch(gather_strips<A, decltype(x), decltype(y), O>, shape, queue, strips<A, O>(a, mask), product,
                          teams);
        });
    });
}
