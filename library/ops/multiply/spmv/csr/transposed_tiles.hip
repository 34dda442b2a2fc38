// y += alpha * A^T * x for any pattern, a block for each tile of the merge path. Entry (i, j) adds a term to y[j].
//
// The time goes with the sectors of memory that the atomic additions touch. So a block looks at its tile's columns and
// adds in one of three orders:
//   by row      if the entries lie on diagonals. Neighbouring lanes take neighbouring rows; see hand_on.hpp.
//   by column   if many entries share their columns. Their terms are first summed in shared memory.
//   by entry    otherwise. Neighbouring lanes take neighbouring entries.
// The choice rests on estimates, but each order is right for any tile. Split rows need no care, as nothing is summed by
// row.
#include "ops/multiply/spmv/csr/hand_on.hpp"
#include "ops/multiply/spmv/csr/tile.hpp"

namespace lc {

constexpr int transposed_threads = LC_CSRMV_TILE / LC_CSRMV_TRANSPOSED_ITEMS;
static_assert(transposed_threads % 64 == 0, "waves must be whole");

// The occupancy to ask for. Complex sums and wide columns take more registers.
template <class T, class I>
constexpr int transposed_registers = LC_CSRMV_TRANSPOSED_REGISTERS + (is_complex<T> || sizeof(I) > 4 ? 8 : 0);
template <class T, class I>
constexpr int transposed_blocks = blocks_by_registers<T, I>(transposed_threads, transposed_registers<T, I>);

// What a tile needs only for its last phase. It waits in shared memory, as registers are scarce.
template <class T> struct tile_position {
    int64_t row;    // The tile's first.
    int64_t origin; // Of its columns, as in tile_entries.
    T alpha;
};

// The operands as a tile sees them: row i counts from its first row, and columns from its origin.
template <class X, class T, class I> struct tile_operands {
    const spmv_operands<X, T> &v;
    const X *x;
    T *y, alpha;
    I skipped; // Column less row of the entries to leave out, or a value that none has.

    LC_FN tile_operands(const spmv_operands<X, T> &operands, const tile_position<T> &at, bool skip_diagonal)
        : v(operands), x(precomputed(v.x + at.row)), y(precomputed(v.y + at.origin)), alpha(at.alpha),
          skipped(skip_diagonal ? I(at.row - at.origin) : -largest<I>) {}

    LC_FN T scaled_x(int i) const { return alpha * convert<T>(load_constant(x + i)); }
    template <class A> LC_FN T term(int i, A value) const { return v.times(value, scaled_x(i)); }
    LC_FN bool includes(int i, I col) const { return col - i != skipped; }
};

// ---- By row.

// Threads vote on whether the tile lies on diagonals: whether the entry a mean row after their first is one column to
// its right.
constexpr int diagonal_voters = transposed_threads / 2, fewest_diagonal_rows = 16;

// That entry's column, as stored, or -1 for a thread with no vote.
template <class A, class I> LC_FN I column_below(const csr<const A, const I> &a, const tile &t) {
    if (t.rows < fewest_diagonal_rows || thread_id() >= diagonal_voters) return -1;
    const int below = thread_id() + int(unsigned(t.entries + t.rows / 2) / unsigned(t.rows));
    return below < t.entries ? load_constant(a.col + t.entry + below) : -1;
}

// A wave takes a band of rows, a lane for each. If the tile has fewer bands than the block has waves, several waves
// take a part of each row of a band. The three arrays are in shared memory.
template <class A, class X, class T, class I>
LC_FN void add_by_row(const tile &t, const uint16_t *start, const I *col, const A *val,
                      const tile_operands<X, T, I> &to) {
    constexpr int waves = transposed_threads / wave::size;
    LC_ASSERT(t.rows >= fewest_diagonal_rows);
    const int bands = t.rows / wave::size + 1; // With the open row.
    const int parts = clamp(min(waves / bands, t.entries / (t.rows * LC_CSRMV_ROW_PART)), 1, waves);
    for (int job = wave::id(); job < bands * parts; job += waves) {
        const int band = job / parts, part = job - band * parts, i = band * wave::size + wave::lane();
        const int first = start[min(i, t.rows + 1)], length = start[min(i + 1, t.rows + 1)] - first;
        const T scaled = length > 0 ? to.scaled_x(i) : T{};
        add_handing_on<common_columns::add_apart>(
            first + length * part / parts, first + length * (part + 1) / parts,
            [&](int place) { return to.includes(i, col[place]) ? col[place] : no_column<I>; },
            [&](int place) { return to.v.times(val[place], scaled); }, to.y);
    }
}

// ---- By column.

// A direct-mapped table of sums in shared memory. A slot goes to the greatest of the columns that claim it, and the
// terms of the others go straight to y. A barrier must follow each of clear, claim and add before the next.
template <class T, class I> struct column_sums {
    static constexpr int slots = LC_CSRMV_MERGE_SLOTS;
    T sum[slots];
    I owner[slots]; // A column, or -1.

    LC_FN void clear() {
        for (int k : block_items(0, slots)) {
            sum[k] = T{};
            owner[k] = -1;
        }
    }
    // True if the column has the slot already, so that its term would be merged with another.
    LC_FN bool claim(I col) { return atomic_max<scope::block>(owner + (col & (slots - 1)), col) == col; }
    // False if the column has no slot.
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

// The whole product, by a grid whose tiles do not cover the matrix. A thread takes a row.
template <class A, class X, class T, class I>
LC_FN void add_untiled(const csr<const A, const I> &a, bool skip_diagonal, const spmv_operands<X, T> &v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return;
    for (int64_t row : grid_items(a.rows)) {
        const T scaled = alpha * v.x_at(row);
        for (int64_t k = a.begin(row), end = a.end(row); k < end; ++k)
            if (!skip_diagonal || a.column(k) != row) atomic_add(v.y + a.column(k), v.times(a.val[k], scaled));
    }
}

// On an early grid, the kernel before this one is of the same call, and writes only y or the descriptors. So the block
// reads the matrix and x before it waits.
//
// A small product would gain nothing if this kernel scaled y too: the fences that takes cost more than a launch.
template <class A, class X, class T, class I>
static __global__ void LC_OCCUPANCY(transposed_threads, (transposed_blocks<T, I>))
    add_tiles_transposed(csr<const A, const I> a, bool skip_diagonal, lc_csrmv_round round, spmv_operands<X, T> v) {
    struct storage {
        tile_rows<LC_CSRMV_TILE, transposed_threads> rows;
        tile_position<T> position;
        union {
            struct {
                A val[LC_CSRMV_TILE];
                I col[LC_CSRMV_TILE];
            } by_row;
            struct {
                uint16_t row_of[LC_CSRMV_TILE]; // For each place.
                column_sums<T, I> sums;
            } otherwise;
        };
    };
    auto &on_chip = shared<storage>();

    // Find the tile.
    const lc_csrmv_tile descriptor = load_descriptor(round);
    if (descriptor.is_untiled) {
        wait_for_previous_kernel();
        return add_untiled(a, skip_diagonal, v);
    }
    const T alpha = v.alpha.get();
    if (alpha == T{}) return wait_for_previous_kernel();

    // Load its entries and offsets.
    const tile t = tile_of(descriptor);
    const tile_entries<A, I, transposed_threads, dealing::from_start> mine(a, round, descriptor);
    const I below = column_below(a, t);
    if (thread_id() == 0) on_chip.position = {t.row, mine.origin, alpha};
    on_chip.rows.load(a, t);
    auto &sums = on_chip.otherwise.sums;
    sums.clear();

    // If most voters see a diagonal, the entries pass through shared memory to the lanes of their rows.
    const bool sees_diagonal = below - a.base == mine.col[0] + mine.origin + 1;
    if (2 * barrier_count(sees_diagonal) > diagonal_voters) {
        auto &staged = on_chip.by_row;
        mine.for_each(t, [&](int k, int place) {
            staged.val[place] = mine.val[k];
            staged.col[place] = mine.col[k];
        });
        barrier();
        const tile_operands<X, T, I> to(v, on_chip.position, skip_diagonal);
        wait_for_previous_kernel();
        return add_by_row(t, on_chip.rows.start, staged.col, staged.val, to);
    }

    // Otherwise each entry stays with its thread, which must learn its row.
    uint16_t *row_of = on_chip.otherwise.row_of;
    on_chip.rows.for_each(t, [&](int i, int place) { row_of[place] = uint16_t(i); });

    // Claim slots, and estimate how many entries repeat a column. The threads' thresholds run from 0 to count - 1, so
    // of those with r repeats r in `count` vote, and one barrier stands in for a sum over the block.
    int repeats = 0;
    mine.for_each(t, [&](int k, int) { repeats += sums.claim(mine.col[k]); });
    const int all_repeats = mine.count * barrier_count(repeats > thread_id() % mine.count);
    const bool by_column = 100 * all_repeats > LC_CSRMV_MERGED_PERCENT(this_family) * t.entries;

    // Form the terms, and add each to its column's slot or to y.
    const tile_operands<X, T, I> to(v, on_chip.position, skip_diagonal);
    T terms[mine.count] = {};
    mine.for_each(t, [&](int k, int place) { terms[k] = to.term(row_of[place], mine.val[k]); });
    wait_for_previous_kernel();
    if (!by_column && !skip_diagonal)
        return mine.for_each(t, [&](int k, int) { atomic_add(to.y + mine.col[k], terms[k]); });
    mine.for_each(t, [&](int k, int place) {
        if (to.includes(row_of[place], mine.col[k]) && !(by_column && sums.add(mine.col[k], terms[k])))
            atomic_add(to.y + mine.col[k], terms[k]);
    });
    if (!by_column) return;
    barrier();
    sums.flush(to.y);
}

} // namespace lc

lc_status lc_csrmv_transposed_tiles(const lc_queue *queue, lc_csr a, lc_csrmv_round round,
                                    lc_transposed_options options, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using X = decltype(x);
        using T = decltype(y);
        using I = decltype(index);
        const grid shape{round.count, transposed_threads, 0, round.follows_partition || options.follows_scaling};
        return launch(add_tiles_transposed<A, X, T, I>, shape, queue, a, options.skip_diagonal, round, product);
    });
}
