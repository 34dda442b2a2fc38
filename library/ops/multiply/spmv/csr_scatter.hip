// y += alpha * A^T * x: each row scatters into y.
//
// The time goes with the sectors of memory that atomic additions touch, so a block looks at its tile's columns and adds
// in one of three orders. Where the entries lie on diagonals, neighbouring lanes take neighbouring rows. Where rows
// share columns, terms are first summed by column on chip. Otherwise neighbouring lanes take neighbouring entries.
#include "ops/multiply/spmv/csr_tile.hpp"
#include "ops/multiply/spmv/hand_on.hpp"

namespace lc {

// Sums terms by column in shared memory. Each slot goes to one of the columns that ask for it; the others add to y.
template <class T, class I> struct column_sums {
    static constexpr int slots = LC_SPMV_MERGE_SLOTS;
    T sum[slots];
    I owner[slots];

    LC_FN void clear() {
        for (int k : block_items(0, slots)) sum[k] = T{}, owner[k] = -1;
    }
    // True if the column has the slot already, so that its term would be merged with another.
    LC_FN bool claim(I col) { return atomic_max<scope::block>(owner + (col & (slots - 1)), col) == col; }
    LC_FN bool add(I col, T term) {
        const bool owns = owner[col & (slots - 1)] == col;
        if (owns) atomic_add<scope::block>(sum + (col & (slots - 1)), term);
        return owns;
    }
    LC_FN void flush(T *y) const {
        for (int k : block_items(0, slots))
            if (owner[k] >= 0) atomic_add(y + owner[k], sum[k]);
    }
};

template <scope Scope, class A, class X, class T, class I>
LC_FN void scatter_rows(const csr<const A, const I> &a, bool skip_diagonal, const spmv_operands<X, T> &v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for (int64_t row : grid_items(a.rows)) {
        const T scaled = alpha * v.x_at(row);
        for (int64_t k = a.begin(row), end = a.end(row); k < end; ++k)
            if (!skip_diagonal || a.column(k) != row) atomic_add<Scope>(v.y + a.column(k), v.times(a.val[k], scaled));
    }
}

template <class A, class X, class T, class I>
static __global__ void scatter_by_rows(csr<const A, const I> a, bool skip_diagonal, spmv_operands<X, T> v) {
    scatter_rows<scope::block>(a, skip_diagonal, v);
}

// Where a launch costs more than the work, the product scales y itself. Blocks take pieces of it by ticket until none
// is left, and then wait for those that others have taken.
template <class T> LC_FN void scale_together(unsigned *counters, T beta, T *y, int size, unsigned &slot) {
    unsigned *tickets = counters, *scaled = counters + 1, *finished = counters + 2;
    const unsigned pieces = ceil_div(size, int(LC_SPMV_SCALED_PIECE));
    for (unsigned piece; (piece = block_ticket(tickets, slot)) < pieces;) {
        const int first = int(piece) * LC_SPMV_SCALED_PIECE;
        for (int k : block_items(first, min(first + LC_SPMV_SCALED_PIECE, size))) scale_and_add(T{}, T{}, beta, y + k);
        barrier();
        if (thread_id() == 0) fence(), atomic_add(scaled, 1);
    }
    if (wave::id() == 0) poll([&] { return load_acquire(scaled) == pieces; });
    barrier();
    if (thread_id() == 0 && atomic_add(finished, 1) == grid_blocks() - 1U)
        for (unsigned *counter = tickets; counter <= finished; ++counter) store_fresh(counter, 0);
}

// What a tile needs only for its last step. It waits in shared memory, as registers are scarce.
template <class T> struct tile_place {
    int64_t row, origin;
    T alpha;
};

template <class X, class T, class I> struct tile_terms {
    const spmv_operands<X, T> &v;
    const X *x;
    T *y, alpha;
    I diagonal;

    LC_FN tile_terms(const spmv_operands<X, T> &operands, const tile_place<T> &at, bool skip_diagonal)
        : v(operands), x(precomputed(v.x + at.row)), y(precomputed(v.y + at.origin)), alpha(at.alpha),
          diagonal(skip_diagonal ? I(at.row - at.origin) : -largest<I>) {}

    LC_FN T scaled_x(int i) const { return alpha * convert<T>(load_constant(x + i)); }
    template <class A> LC_FN T term(int i, A value) const { return v.times(value, scaled_x(i)); }
    LC_FN bool counts(int i, I col) const { return col - i != diagonal; }
};

constexpr int scatter_threads = LC_SPMV_TILE / LC_SPMV_SCATTER_ITEMS;
template <class T, class I>
constexpr int scatter_blocks = resident_blocks<T, I>(scatter_threads,
                                                     LC_SPMV_SCATTER_REGISTERS + (is_complex<T> || sizeof(I) > 4) * 8);

// Threads vote on whether the tile lies on diagonals: whether the entry a mean row after their first is one column to
// its right. This gives that entry's column, as stored, or -1 for a thread with no vote.
constexpr int diagonal_voters = scatter_threads / 2, fewest_diagonal_rows = 16;
template <class A, class I> LC_FN I column_below(const csr<const A, const I> &a, const tile &t) {
    if (t.rows < fewest_diagonal_rows || thread_id() >= diagonal_voters) return -1;
    const int below = thread_id() + int(unsigned(t.entries + t.rows / 2) / unsigned(t.rows));
    return below < t.entries ? load_constant(a.col + t.entry + below) : -1;
}

// For a tile on diagonals. A wave takes a band of rows or, if the tile has too few bands, a part of each of its rows.
template <class A, class X, class T, class I>
LC_FN void scatter_along_rows(const tile &t, const uint16_t *start, const I *col, const A *val,
                              const tile_terms<X, T, I> &to) {
    constexpr int waves = scatter_threads / wave::size;
    const int bands = t.rows / wave::size + 1; // With the open row.
    const int parts = clamp(min(waves / bands, t.entries / (t.rows * LC_SPMV_ROW_PART)), 1, waves);
    for (int job = wave::id(); job < bands * parts; job += waves) {
        const int band = job / parts, part = job - band * parts, i = band * wave::size + wave::lane();
        const int first = start[min(i, t.rows + 1)], length = start[min(i + 1, t.rows + 1)] - first;
        const T scaled = length > 0 ? to.scaled_x(i) : T{};
        scatter_handing_on<false>(
            first + length * part / parts, first + length * (part + 1) / parts,
            [&](int place) { return to.counts(i, col[place]) ? col[place] : no_column<I>; },
            [&](int place) { return to.v.times(val[place], scaled); }, to.y);
    }
}

// A block takes one tile. A kernel before it can only be writing y or the tiles.
// The form that `Scales` is a kernel apart, since a fence anywhere in one slows all its atomic additions.
template <class A, class X, class T, class I, bool Scales>
static __global__ void __launch_bounds__(scatter_threads, (std::min(Scales ? 4 : 32, scatter_blocks<T, I>)))
    scatter_tiles(csr<const A, const I> a, bool skip_diagonal, lc_spmv_round round, spmv_operands<X, T> v) {
    struct storage {
        tile_rows<LC_SPMV_TILE, scatter_threads> rows;
        unsigned ticket;
        tile_place<T> place;
        union {
            struct {
                A val[LC_SPMV_TILE];
                I col[LC_SPMV_TILE];
            } by_row;
            struct {
                uint16_t row_of[LC_SPMV_TILE];
                column_sums<T, I> sums;
            } by_entry;
        };
    };
    auto &on_chip = shared<storage>();
    if constexpr (Scales) scale_together(round.counters, v.beta.get(), v.y, int(a.cols), on_chip.ticket);
    const lc_spmv_tile noted = listed_tile(round);
    if (noted.is_untiled) {
        wait_for_previous_kernel();
        return scatter_rows<scope::device>(a, skip_diagonal, v);
    }
    const T alpha = v.alpha.get();
    if (alpha == T{}) return wait_for_previous_kernel();

    const tile t = tile_of(noted);
    const tile_entries<A, I, scatter_threads, false> mine(a, round, noted);
    const I below = column_below(a, t);
    if (thread_id() == 0) on_chip.place = {t.row, mine.origin, alpha};
    on_chip.rows.load(a, t);
    auto &sums = on_chip.by_entry.sums;
    sums.clear();

    if (2 * barrier_count(below - a.base == mine.col[0] + mine.origin + 1) > diagonal_voters) {
        auto &staged = on_chip.by_row;
        mine.for_each(t, [&](int k, int place) { staged.val[place] = mine.val[k], staged.col[place] = mine.col[k]; });
        barrier();
        const tile_terms<X, T, I> to(v, on_chip.place, skip_diagonal);
        wait_for_previous_kernel();
        return scatter_along_rows(t, on_chip.rows.start, staged.col, staged.val, to);
    }

    uint16_t *row_of = on_chip.by_entry.row_of;
    on_chip.rows.for_each(t, [&](int i, int place) { row_of[place] = uint16_t(i); });
    int repeats = 0;
    mine.for_each(t, [&](int k, int) { repeats += sums.claim(mine.col[k]); });
    // Each vote stands for a thread's worth of entries, on average.
    const int all_repeats = mine.count * barrier_count(repeats > thread_id() % mine.count);
    const bool merges = 100 * all_repeats > LC_SPMV_MERGED_PERCENT * t.entries;
    const tile_terms<X, T, I> to(v, on_chip.place, skip_diagonal);
    T terms[mine.count] = {};
    mine.for_each(t, [&](int k, int place) { terms[k] = to.term(row_of[place], mine.val[k]); });
    wait_for_previous_kernel();
    if (!merges && !skip_diagonal)
        return mine.for_each(t, [&](int k, int) { atomic_add(to.y + mine.col[k], terms[k]); });
    mine.for_each(t, [&](int k, int place) {
        if (to.counts(row_of[place], mine.col[k]) && !(merges && sums.add(mine.col[k], terms[k])))
            atomic_add(to.y + mine.col[k], terms[k]);
    });
    if (!merges) return;
    barrier();
    sums.flush(to.y);
}

} // namespace lc

lc_status lc_csrmv_scatter(const lc_queue *queue, lc_csr a, bool skip_diagonal, lc_spmv_round round,
                           const lc_spmv *product) {
    using namespace lc;
    return with_csrmv_types(a, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using X = decltype(x);
        using T = decltype(y);
        using I = decltype(index);
        if constexpr (LC_SPMV_TILED) {
            const grid shape{round.count, scatter_threads, 0, round.is_fresh || round.follows_scaling};
            constexpr bool is_common = std::is_same_v<A, T> && sizeof(I) == 4;
            return launch(round.scales_y ? scatter_tiles<A, X, T, I, is_common> : scatter_tiles<A, X, T, I, false>,
                          shape, queue, a, skip_diagonal, round, product);
        } else { // One block: on a CPU, atomic additions cost more than further threads gain.
            return launch(scatter_by_rows<A, X, T, I>, {1, LC_THREADS}, queue, a, skip_diagonal, product);
        }
    });
}
