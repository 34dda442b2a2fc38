// SpMV on COO. Sorted entries are cut into equal pieces, and a wave sums the rows of each piece. The lane that ends a
// row also scales the empty rows after it, so y is written once.
//
// A second launch does what would need a neighbour or stall a wave: it adds up, in a fixed order, the rows that span
// pieces, and scales the fixed ranges of rows that were flagged as wholly empty.
#include "core/arena.h"
#include "ops/multiply/spmv/exact.h"
#include "ops/multiply/spmv/formats.h"
#include "ops/multiply/spmv/formats_tuning.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/scale/scale.h"

namespace lc {
namespace {

// A piece's sums over the row that an earlier piece began, and over the row that it leaves open.
template <class T> struct piece_ends { T head, tail; };
constexpr int64_t most_pieces = LC_SCRATCH_BYTES / sizeof(piece_ends<c64>);
static_assert(int(LC_COOMV_RANGES) <= LC_COUNTERS);

struct coo_pieces {
    int64_t length, count, ranges;
    int range_bits = LC_COOMV_RANGE_BITS;
    void *ends;
    unsigned *is_empty; // For each range. These are counters, which the second launch sets back.

    bool is_aligned; // Whether a lane can read its entries in one load.

    coo_pieces(lc_arena &arena, const lc_coo &a, size_t sum_bytes)
        : is_aligned(a.stride == 1 && lc::is_aligned(a.row.data, 16) && lc::is_aligned(a.col.data, 16) &&
                     lc::is_aligned(a.val, 16)) {
        const lc_queue *queue = arena.queue;
        const int64_t step = int64_t(queue->wave_size) * LC_COOMV_ITEMS;
        const int64_t at_once = int64_t(queue->compute_units) * LC_COOMV_PIECES_PER_UNIT;
        const int64_t rounds = clamp(a.nnz / at_once / LC_COOMV_LONG_PIECE, 1, LC_COOMV_ROUNDS);
        length = ceil_div(ceil_div(a.nnz, min(rounds * at_once, most_pieces)), step) * step;
        count = ceil_div(a.nnz, length);
        while (a.rows >> range_bits > LC_COOMV_RANGES) ++range_bits;
        ranges = a.rows >> range_bits;
        ends = lc_arena_take(&arena, count, 2 * sum_bytes);
        is_empty = lc_arena_counters(&arena, ranges);
    }
};

template <class T> LC_FN void scale_row(T beta, T *y) { scale_and_add(T{}, T{}, beta, y); }

template <class T> LC_FN void scale_rows(T beta, T *y, int64_t begin, int64_t end) {
    LC_NO_UNROLL
    for (int64_t row : lane_items<wave>(begin, end)) scale_row(beta, y + row);
}

// Scales the rows from `begin` up to `end`, or flags their ranges. The whole wave must call this, with one gap.
template <class T> LC_FN void scale_long_gap(const coo_pieces &pieces, T beta, T *y, int64_t begin, int64_t end) {
    const int bits = pieces.range_bits;
    const int64_t first = (begin + (int64_t(1) << bits) - 1) >> bits, last = max(first, end >> bits);
    scale_rows(beta, y, begin, min(end, first << bits));
    LC_NO_UNROLL
    for (int64_t range : lane_items<wave>(first, last)) pieces.is_empty[range] = 1;
    scale_rows(beta, y, last << bits, end);
}

template <class I> LC_FN bool is_long_gap(I row, I next) { return next - LC_COOMV_SHORT_GAP > row; }

// The long gaps after the entries from `begin` up to `end`, and before the first if that is -1. It reads the rows
// again, which keeps this rare path out of the registers.
template <class A, class T, class I>
LC_FN void scale_long_gaps(const coo<A, const I> &a, const coo_pieces &pieces, T beta, T *y, int64_t begin,
                           int64_t end) {
    const auto row_of = [&](int64_t k) { return k < 0 ? I(-1) : k < a.nnz ? a.row(k) : I(a.rows); };
    LC_NO_UNROLL
    for (int64_t k = begin + wave::lane(); k - wave::lane() < end; k += wave::size) {
        const I row = row_of(k), next = row_of(k + 1);
        for (lane_mask left = wave::ballot(k < end && (k < 0 || is_long_gap(row, next))); left; left &= left - 1)
            scale_long_gap(pieces, beta, y, int64_t(wave::shuffle(row, lowest_bit(left))) + 1,
                           wave::shuffle(next, lowest_bit(left)));
    }
}

// A lane's neighbouring items, of which `left` exist.
template <int N, class T> LC_FN pack<T, N> load_items(const T *from, bool as_one, int stride, int left, T filler) {
    if (as_one) return load_stream(reinterpret_cast<const pack<T, N> *>(from));
    pack<T, N> items;
    LC_UNROLL
    for (int k = 0; k < N; ++k) items[k] = k < left ? load_constant(from + k * stride) : filler;
    return items;
}

template <class A, class X, class T, class I>
__global__ void __launch_bounds__(LC_THREADS, LC_SPMV_RESIDENT_BLOCKS(sizeof(T) + sizeof(I)))
    sum_pieces(coo<const A, const I> a, spmv_operands<X, T> v, coo_pieces pieces) {
    constexpr int items = LC_COOMV_ITEMS, step = items * wave::size;
    overlap_launches();
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const bool scales = beta != T(1), is_last_lane = wave::lane() == wave::size - 1;
    const I past = I(a.rows + a.base); // The row of the places after the last entry. Rows keep their base here.
    for (int64_t piece : grid_groups<wave>(pieces.count)) {
        const int64_t begin = piece * pieces.length, end = min(begin + pieces.length, a.nnz);
        const I head_row = piece > 0 ? a.row_ind[(begin - 1) * a.stride] : -1;
        piece_ends<T> &ends = static_cast<piece_ends<T> *>(pieces.ends)[piece];
        bool has_long_gap = piece == 0;
        T carry{};
        LC_NO_UNROLL
        for (int64_t first = begin; first < end; first += step) {
            const int64_t mine = first + wave::lane() * items;
            const int left = int(min(a.nnz - mine, items + 1));
            const bool as_one = pieces.is_aligned && first + step <= end;
            const auto col = load_items<items>(a.col_ind + mine * a.stride, as_one, a.stride, left, I(a.base));
            const auto val = load_items<items>(a.val + mine, as_one, 1, left, A{});
            const auto row = load_items<items>(a.row_ind + mine * a.stride, as_one, a.stride, left, past);
            const I beyond = is_last_lane && left > items ? a.row_ind[(mine + items) * a.stride] : past;
            T term[items];
            LC_UNROLL
            for (int k = 0; k < items; ++k) term[k] = v.times(val[k], v.x_at(col[k] - a.base));

            const I neighbour = wave::shuffle_down(row[0], 1), after = is_last_lane ? beyond : neighbour;
            if (wave::all(row[0] == after)) { // No row ends here.
                LC_UNROLL
                for (int k = 1; k < items; ++k) term[0] += term[k];
                carry += wave::sum(term[0]);
                continue;
            }
            T sum = wave::lane() == 0 ? carry : T{}; // Of the row that the lane leaves open.
            LC_UNROLL
            for (int k = 0; k < items; ++k) sum = row[k] == after ? sum + term[k] : T{};
            const T through = wave::segmented_sum(sum, row[0] != after), before = wave::shuffle_up(through, 1);
            sum = wave::lane() == 0 ? carry : before;
            carry = wave::shuffle(through, wave::size - 1);
            LC_UNROLL
            for (int k = 0; k < items; ++k) {
                const I next = k + 1 < items ? row[(k + 1) % items] : after;
                sum += term[k];
                if (row[k] == next) continue;
                T *y = v.y + (row[k] - a.base);
                if (row[k] == head_row)
                    ends.head = sum;
                else
                    scale_and_add(alpha, sum, beta, y);
                sum = T{};
                if (next - 1 <= row[k] || !scales) continue;
                has_long_gap |= is_long_gap(row[k], next);
                LC_NO_UNROLL
                for (int gap = is_long_gap(row[k], next) ? 0 : int(next - 1 - row[k]); gap > 0; --gap)
                    scale_row(beta, y + gap);
            }
        }
        if (wave::lane() == 0) ends.tail = carry;
        if (scales && wave::any(has_long_gap)) scale_long_gaps(a, pieces, beta, v.y, piece == 0 ? -1 : begin, end);
    }
}

template <class T, class I>
__global__ void join_pieces(coo<void, const I> a, scalar<T> alpha, scalar<T> beta, T *y, coo_pieces pieces) {
    using joiners = group<LC_COOMV_JOINING_LANES>;
    const auto *ends = static_cast<const piece_ends<T> *>(pieces.ends);
    const auto last_row = [&](int64_t piece) { return a.row((piece + 1) * pieces.length - 1); };
    for (int64_t piece : grid_groups<joiners>(pieces.count - 1)) { // That leaves a row open, which the next one ends.
        const int64_t boundary = (piece + 1) * pieces.length, nearby = max(piece - joiners::size, 0);
        const I row = last_row(piece), first_row = a.row(boundary), nearby_row = last_row(nearby);
        const I later_row = piece + 2 < pieces.count ? a.row(boundary + pieces.length) : -1;
        if (first_row != row || later_row == row) continue;
        const int64_t begin = first_where_together<joiners>(nearby_row == row ? 0 : nearby, piece,
                                                            [&](int64_t p) { return last_row(p) >= row; });
        wait_for_previous_kernel();
        const T head = ends[piece + 1].head;
        T sum{};
        for (int p : lane_items<joiners>(int(begin), int(piece) + 1)) sum += ends[p].tail;
        sum = joiners::sum(sum);
        if (joiners::lane() == 0) scale_and_add(alpha.get(), sum + head, beta.get(), y + row);
    }
    wait_for_previous_kernel();
    for (int64_t range : grid_groups<wave>(pieces.ranges)) {
        if (!wave::any(pieces.is_empty[range] != 0)) continue;
        if (wave::lane() == 0) pieces.is_empty[range] = 0;
        scale_rows(beta.get(), y, range << pieces.range_bits, (range + 1) << pieces.range_bits);
    }
}

// y[to[k]] += alpha * val[k] * x[from[k]]. A CPU thread takes whole runs of one `to`, and so needs no atomic additions:
// it is alone, or `to` is sorted.
template <class A, class X, class T>
__global__ void add_runs(lc_coo a, indices to, indices from, spmv_operands<X, T> v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    const auto run_from = [&](int64_t k) {
        if (k == 0) return k;
        return first_where(k, a.nnz, [&](int64_t at) { return to[at * a.stride] != to[(k - 1) * a.stride]; });
    };
    const range<int64_t> mine = grid_items(a.nnz);
    for (int64_t k = run_from(mine.first), end = run_from(mine.last); k < end; ++k)
        v.y[to[k * a.stride] - a.base] +=
            v.times(static_cast<const A *>(a.val)[k], alpha * v.x_at(from[k * a.stride] - a.base));
}

// The same on a GPU, for entries in any order. Neighbouring lanes with one `to` make a single atomic addition.
template <class A, class X, class T>
__global__ void scatter_entries(lc_coo a, indices to, indices from, spmv_operands<X, T> v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for (int64_t run : grid_groups<wave>(ceil_div(a.nnz, wave::size))) {
        const int64_t wanted = run * wave::size + wave::lane(), k = min(wanted, a.nnz - 1);
        const int64_t target = wanted == k ? to[k * a.stride] - a.base : -1;
        T term = v.times(static_cast<const A *>(a.val)[k], alpha * v.x_at(from[k * a.stride] - a.base));
        const bool starts = wave::shuffle_up(target, 1) != target || wave::lane() == 0;
        const lane_mask continuing = wave::ballot(!starts);
        if (continuing) term = wave::segmented_sum(term, starts);
        if (target >= 0 && !(continuing >> wave::lane() & 2)) atomic_add(v.y + target, term);
    }
}

template <class A, class X, class T, class I>
lc_status gather(const lc_queue *queue, const lc_coo &a, lc_spmv product) {
    LC_ARENA(arena, queue);
    const coo_pieces pieces(arena, a, sizeof(T));
    LC_TRY(arena.status);
    if (a.nnz < a.rows) { // Most rows are empty, and the few waves that have entries would be slow to scale them.
        LC_TRY(lc_scale_vector(queue, product.beta, product.y));
        product.beta = lc_constant(1);
    }
    const int64_t joining_waves = max(
        ceil_div((pieces.count - 1) * min(LC_COOMV_JOINING_LANES, queue->wave_size), queue->wave_size), pieces.ranges);
    const grid joining = early(group_grid(queue, joining_waves, queue->wave_size, joining_waves));
    LC_TRY(launch(sum_pieces<A, X, T, I>, early(group_grid(queue, pieces.count, queue->wave_size, a.nnz)), queue, a,
                  &product, pieces));
    return launch(join_pieces<T, I>, joining, queue, a, product.alpha, product.beta, static_cast<T *>(product.y.val),
                  pieces);
}

} // namespace
} // namespace lc

lc_status lc_coomv(const lc_queue *queue, lc_coo a, bool sorted, const lc_spmv *product) {
    using namespace lc;
    const bool has_product = a.rows > 0 && a.cols > 0 && a.nnz > 0 && !lc_known_to_be(product->alpha, 0);
    const bool transpose = product->op.transpose, in_order = sorted && !transpose;
    if (has_product && !in_order && lc_must_add_exactly(queue, product)) return lc_exact_coomv(queue, a, product);
    if (has_product && in_order && lc_coomv_suits_rows(queue, a)) return lc_coomv_by_rows(queue, a, product);
    if (!has_product) return lc_scale_vector(queue, product->beta, product->y);
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        using X = decltype(x);
        using T = decltype(y);
        const auto scale_and_scatter = [&](auto kernel, int64_t threads) {
            LC_TRY(lc_scale_vector(queue, product->beta, product->y));
            return launch(kernel, item_grid(queue, threads), queue, a, transpose ? a.col : a.row,
                          transpose ? a.row : a.col, product);
        };
        if constexpr (LC_COOMV_IN_PIECES) {
            if (!in_order) return scale_and_scatter(scatter_entries<A, X, T>, a.nnz);
            return with_index_type(a.col.type,
                                   [&](auto index) { return gather<A, X, T, decltype(index)>(queue, a, *product); });
        } else {
            return scale_and_scatter(add_runs<A, X, T>, in_order ? a.nnz : 1);
        }
    });
}
