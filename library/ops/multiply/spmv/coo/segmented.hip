// y = alpha * A * x + beta * y for COO that is sorted by row, as a segmented reduction. The idea is that of the COO
// kernel of Bell and Garland, "Implementing Sparse Matrix-Vector Multiplication on Throughput-Oriented Processors"
// (2009).
//
// The entries are cut into equal pieces, and a wave sums the rows of each. A second launch adds up, in a fixed order,
// the rows that span pieces.
//
// Each element of y is written exactly once, so beta needs no pass of its own:
//   a row within one piece      by the lane that has its last entry;
//   a row that spans pieces     by the second launch;
//   a short gap of empty rows   by the lane that has the entry before it;
//   a long gap                  by that lane's wave. But y is also cut into fixed ranges, and those that lie wholly in
//                               the gap are only flagged, for the second launch to share out.
#include "core/arena.h"
#include "ops/multiply/spmv/coo/methods.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/scale/scale.h"

namespace lc {
namespace {

// What a piece leaves to the second launch.
template <class T> struct piece_ends {
    int64_t head_row; // The row that an earlier piece began and that ends in this one, or one of the two marks below.
    T head;           // Its sum over that row.
    T tail;           // Its sum over the row that it leaves open.
};
constexpr int64_t starts_a_row = -1, lies_within_a_row = -2;

// How the entries and the rows are cut, with the scratch for both.
struct coo_pieces {
    int64_t length, count; // Of the pieces. The length is a whole number of a wave's steps.
    int64_t ranges;        // Whole ones, of 2^range_bits rows.
    int range_bits = LC_COOMV_RANGE_BITS;
    void *ends;         // A piece_ends for each piece.
    unsigned *is_empty; // For each range. These are counters, which the second launch sets back.
    bool is_aligned;    // Whether a lane can read its entries in one load.

    // The device holds `at_once` waves.
    coo_pieces(lc_arena &arena, const lc_coo &a, size_t ends_bytes, int64_t at_once)
        : is_aligned(a.stride == 1 && lc::is_aligned(a.row.data, 16) && lc::is_aligned(a.col.data, 16) &&
                     lc::is_aligned(a.val, 16)) {
        const int64_t step = int64_t(arena.queue->wave_size) * LC_COOMV_ITEMS;
        const int64_t rounds = clamp(a.nnz / at_once / LC_COOMV_LONG_PIECE, 1, LC_COOMV_ROUNDS);
        const auto most_pieces = int64_t(LC_SCRATCH_BYTES / ends_bytes);
        length = ceil_div(ceil_div(a.nnz, min(rounds * at_once, most_pieces)), step) * step;
        count = ceil_div(a.nnz, length);
        while (a.rows >> range_bits > LC_COOMV_RANGES) ++range_bits;
        ranges = a.rows >> range_bits;
        ends = lc_arena_take(&arena, count, ends_bytes);
        is_empty = lc_arena_counters(&arena, ranges);
    }
};

// ---- Empty rows.

template <class T> LC_FN void scale_row(T beta, T *y) { scale_and_add(T{}, T{}, beta, y); }

// By the whole wave.
template <class T> LC_FN void scale_rows(T beta, T *y, int64_t begin, int64_t end) {
    LC_NO_UNROLL
    for (int64_t row : lane_items<wave>(begin, end)) scale_row(beta, y + row);
}

// Of the rows from `begin` up to `end`, flags the whole ranges and scales the rest. The whole wave must call this, with
// one gap.
template <class T> LC_FN void scale_long_gap(const coo_pieces &pieces, T beta, T *y, int64_t begin, int64_t end) {
    const int bits = pieces.range_bits;
    const int64_t first = (begin + (int64_t(1) << bits) - 1) >> bits, last = max(first, end >> bits);
    scale_rows(beta, y, begin, min(end, first << bits));
    LC_NO_UNROLL
    for (int64_t range : lane_items<wave>(first, last)) pieces.is_empty[range] = 1;
    scale_rows(beta, y, last << bits, end);
}

// Between the rows of two neighbouring entries.
template <class I> LC_FN bool is_long_gap(I row, I next) { return next - LC_COOMV_SHORT_GAP > row; }

// The long gaps after the entries from `begin` up to `end`, and if `begin` is -1 any gap before the first. It reads the
// rows again, which keeps this rare path out of the registers. The whole wave must call this.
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

// ---- The first launch.

// A lane's N neighbouring items, of which `left` exist. With `as_one` they all do, and make one aligned load.
template <int N, class T> LC_FN pack<T, N> load_items(const T *from, bool as_one, int stride, int left, T filler) {
    if (as_one) return load_stream(reinterpret_cast<const pack<T, N> *>(from));
    pack<T, N> items;
    LC_UNROLL
    for (int k = 0; k < N; ++k) items[k] = k < left ? load_constant(from + k * stride) : filler;
    return items;
}

// A wave goes through its piece in steps, in which each lane has a few neighbouring entries.
template <class A, class X, class T, class I>
__global__ void LC_OCCUPANCY(LC_THREADS, (format_blocks<T, I>))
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
        bool has_long_gap = piece == 0; // The rows before the first entry count as one.
        T carry{};                      // The piece's sum so far over the open row, the same in every lane.
        LC_NO_UNROLL
        for (int64_t first = begin; first < end; first += step) {
            // Load the entries and form their terms. The last lane also needs the row of the entry after the step.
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

            // `after` is the row of the entry that follows the lane's. If no row ends in the step, all goes to the
            // carry.
            const I neighbour = wave::shuffle_down(row[0], 1), after = is_last_lane ? beyond : neighbour;
            if (wave::all(row[0] == after)) {
                LC_UNROLL
                for (int k = 1; k < items; ++k) term[0] += term[k];
                carry += wave::sum(term[0]);
                continue;
            }

            // Each lane sums the row that it leaves open. A segmented scan of those sums then tells the next lane what
            // its first row has so far.
            T sum = wave::lane() == 0 ? carry : T{};
            LC_UNROLL
            for (int k = 0; k < items; ++k) sum = row[k] == after ? sum + term[k] : T{};
            const T through = wave::segmented_sum(sum, row[0] != after), before = wave::shuffle_up(through, 1);
            sum = wave::lane() == 0 ? carry : before;
            carry = wave::shuffle(through, wave::size - 1);

            // Each lane goes on from there through its entries. It writes the rows that end, and the short gaps after
            // them.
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
        if (wave::lane() == 0) {
            const I first_row = a.row_ind[begin * a.stride], next_row = a.row_ind[min(end, a.nnz - 1) * a.stride];
            ends.head_row = first_row != head_row                 ? starts_a_row
                            : end < a.nnz && next_row == head_row ? lies_within_a_row
                                                                  : head_row - a.base;
            ends.tail = carry;
        }
        if (scales && wave::any(has_long_gap)) scale_long_gaps(a, pieces, beta, v.y, piece == 0 ? -1 : begin, end);
    }
}

// ---- The second launch.

// The tails of piece `last` and those before it, back to the first that does not lie within a row. Piece 0 never does.
// The whole wave must call this, with one piece.
template <class T> LC_FN T sum_of_tails(const piece_ends<T> *ends, int last) {
    constexpr int loads = LC_COOMV_JOINING_LOADS;
    T sum{};
    for (bool goes_on = true; goes_on && last >= 0; last -= loads * wave::size) {
        T tail[loads];
        int64_t head_row[loads];
        LC_UNROLL
        for (int k = 0; k < loads; ++k) {
            const piece_ends<T> &one = ends[max(last - k * wave::size - wave::lane(), 0)];
            tail[k] = one.tail;
            head_row[k] = one.head_row;
        }
        keep_together(tail);
        LC_UNROLL
        for (int k = 0; k < loads; ++k) {
            const lane_mask stops = wave::ballot(head_row[k] != lies_within_a_row);
            if (goes_on && wave::rank(stops) == 0) sum += tail[k];
            goes_on &= stops == 0;
        }
    }
    return wave::sum(sum);
}

// A lane takes a piece, and writes the row that it has the head of. A segmented scan sums the tails before that. Only
// the wave's first such row can have further ones, which the whole wave fetches. The whole wave must call this.
template <class T> LC_FN void join_rows(const coo_pieces &pieces, int first_piece, T alpha, T beta, T *y) {
    const auto *ends = static_cast<const piece_ends<T> *>(pieces.ends);
    const int piece = first_piece + wave::lane() < pieces.count ? first_piece + wave::lane() : 0;
    const piece_ends<T> own = ends[piece], before = ends[max(piece - 1, 0)];
    if (!wave::any(own.head_row >= 0)) return;
    const bool began_earlier = before.head_row == lies_within_a_row;
    const T further = wave::any(wave::lane() == 0 && began_earlier) ? sum_of_tails(ends, first_piece - 2) : T{};
    const T tails = wave::segmented_sum(wave::lane() == 0 ? further + before.tail : before.tail, !began_earlier);
    if (own.head_row >= 0) scale_and_add(alpha, tails + own.head, beta, y + own.head_row);
}

// The first waves join the rows, and each of the others scales a range if that was flagged.
template <class T> __global__ void join_pieces(scalar<T> alpha, scalar<T> beta, T *y, coo_pieces pieces) {
    wait_for_previous_kernel();
    const int64_t joining = ceil_div(pieces.count, wave::size);
    for (int64_t number : grid_groups<wave>(joining + pieces.ranges)) {
        if (number < joining) {
            join_rows(pieces, int(number) * wave::size, alpha.get(), beta.get(), y);
        } else if (const int64_t range = number - joining; wave::any(pieces.is_empty[range] != 0)) {
            if (wave::lane() == 0) pieces.is_empty[range] = 0;
            scale_rows(beta.get(), y, range << pieces.range_bits, (range + 1) << pieces.range_bits);
        }
    }
}

template <class A, class X, class T, class I>
lc_status multiply_in_pieces(const lc_queue *queue, const lc_coo &a, bool scales_first, lc_spmv product) {
    LC_ARENA(arena, queue);
    const int64_t blocks = resident_blocks(sum_pieces<A, X, T, I>, {1, LC_THREADS}, queue);
    const coo_pieces pieces(arena, a, sizeof(piece_ends<T>), blocks * (LC_THREADS / queue->wave_size));
    LC_TRY(arena.status);
    if (scales_first) {
        LC_TRY(lc_scale_vector(queue, product.beta, product.y));
        product.beta = lc_constant(1);
    }
    LC_TRY(launch(sum_pieces<A, X, T, I>, early(group_grid(queue, pieces.count, queue->wave_size, a.nnz)), queue, a,
                  &product, pieces));
    const int64_t waves = ceil_div(pieces.count, queue->wave_size) + pieces.ranges;
    return launch(join_pieces<T>, early(group_grid(queue, waves, queue->wave_size, waves)), queue, product.alpha,
                  product.beta, static_cast<T *>(product.y.val), pieces);
}

} // namespace
} // namespace lc

lc_status lc_coomv_segmented(const lc_queue *queue, lc_coo a, bool scales_first, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        return multiply_in_pieces<decltype(entry), decltype(x), decltype(y), decltype(index)>(queue, a, scales_first,
                                                                                              *product);
    });
}
