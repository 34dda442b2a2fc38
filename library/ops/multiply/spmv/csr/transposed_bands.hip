// y += alpha * A^T * x for any pattern, with no analysis. Entry (i, j) adds a term to y[j]. bands.h says how the matrix
// is shared out. Split rows need no care, as nothing is summed by row.
//
// The time goes with the sectors of memory that the atomic additions touch. So a block looks at a sample of its chunk's
// columns, and adds in one of three orders:
//   by row      if the rows are very short, or the entries lie on diagonals. Neighbouring lanes take neighbouring rows;
//               see hand_on.hpp.
//   by stack    if neighbouring rows have the same columns, as the unknowns of one node do. Entries that lie directly
//               below each other are summed first.
//   by entry    otherwise. Neighbouring lanes take neighbouring entries.
// The choice rests on estimates, but each order is right for any chunk.
#include "ops/multiply/spmv/csr/bands.hpp"
#include "ops/multiply/spmv/csr/hand_on.hpp"

namespace lc {

// A chunk's terms. Rows count from its first, and columns are as stored, so `y` is less the base.
template <class A, class X, class T, class I> struct chunk_terms {
    const band_chunk<A, I> &chunk;
    const lc_banding &banding;
    const spmv_operands<X, T> &v;
    const T *scaled_x; // For each row, in shared memory.
    T *y;
    I skipped; // Column less row of the entries to leave out, or a value that none has.

    LC_FN bool includes(int i, I col) const { return col - i != skipped; }
    LC_FN T term(int i, int place) const { return v.times(chunk.val[place], scaled_x[i]); }
    LC_FN int row_of(int place) const {
        int i = 0;
        LC_NO_UNROLL
        for (int left = chunk.rows; left > 1; left -= left / 2)
            if (chunk.start[i + left / 2] <= place) i += left / 2;
        return i;
    }

    // If a band has fewer rows than the block has threads, several take a part of each.
    LC_FN void add_by_row() const {
        const int band = rows_of_band(banding), part = thread_id() >> highest_bit(uint32_t(band));
        LC_NO_UNROLL
        for (int first = 0; first < chunk.rows; first += band) {
            const int i = first + (thread_id() & (band - 1));
            const int begin = chunk.start[min(i, chunk.rows)], length = i < chunk.rows ? chunk.length(i) : 0;
            const T scaled = length > 0 ? scaled_x[i] : T{};
            add_handing_on<common_columns::sum_in_wave>(
                begin + (length * part >> banding.log_lanes), begin + (length * (part + 1) >> banding.log_lanes),
                [&](int place) { return includes(i, chunk.col[place]) ? chunk.col[place] : no_column<I>; },
                [&](int place) { return v.times(chunk.val[place], scaled); }, y);
        }
    }

    // A wave takes a run of consecutive rows, and a lane the entries at one distance from their starts. It goes down
    // the rows, and adds to y only when the column changes.
    LC_FN void add_by_stack() const {
        const int waves = band_threads / wave::size, first = chunk.rows * wave::id() / waves,
                  end = chunk.rows * (wave::id() + 1) / waves;
        int longest = 0;
        for (int i : lane_items<wave>(first, end)) longest = max(longest, chunk.length(i));
        longest = wave::reduce(longest, maximum{});
        LC_NO_UNROLL
        for (int k = wave::lane(); k - wave::lane() < longest; k += wave::size) {
            I held_column = no_column<I>;
            T held{};
            for (int i = first; i < end; ++i) {
                const int place = chunk.start[i] + k;
                if (place >= chunk.start[i + 1] || !includes(i, chunk.col[place])) continue;
                if (chunk.col[place] != held_column) {
                    if (held_column != no_column<I>) atomic_add(y + held_column, held);
                    held_column = chunk.col[place];
                    held = T{};
                }
                held += term(i, place);
            }
            if (held_column != no_column<I>) atomic_add(y + held_column, held);
        }
    }

    LC_FN void add_by_entry() const {
        for (int place : block_items(0, chunk.entries)) {
            const int i = row_of(place);
            if (includes(i, chunk.col[place])) atomic_add(y + chunk.col[place], term(i, place));
        }
    }

    // The whole block must call this.
    LC_FN void add() const {
        if (!chunk.is_even) return add_by_entry();
        if (banding.log_lanes == 0 && chunk.entries < 4 * chunk.rows) return add_by_row();

        // Each thread votes with one entry: how far to the right is the one below it, in the next row?
        const int place = thread_id() * chunk.entries / band_threads, below = place + chunk.length(row_of(place));
        const I step = below < chunk.entries ? chunk.col[below] - chunk.col[place] : -1;
        const auto many_have = [&](I wanted) { return 3 * barrier_count(step == wanted) > band_threads; };
        if (2 * rows_of_band(banding) >= wave::size && many_have(1)) return add_by_row();
        if (2 * chunk.entries >= wave::size * chunk.rows && many_have(0)) return add_by_stack();
        add_by_entry();
    }
};

// On an early grid, the kernel before this one only scales y. So the block reads the matrix and x before it waits.
template <class A, class X, class T, class I>
static __global__ void LC_OCCUPANCY(band_threads, band_blocks<T>)
    add_bands_transposed(csr<const A, const I> a, lc_banding banding, bool skip_diagonal, spmv_operands<X, T> v) {
    const T alpha = v.alpha.get();
    if (alpha == T{}) return wait_for_previous_kernel();
    expect_runs(2);
    const auto add = [&](const band_chunk<A, I> &chunk) {
        T *scaled_x = reinterpret_cast<T *>(dynamic_shared<char>() + band_rooms<A, I>(banding).end);
        block_transfer<band_threads, 4>(
            chunk.rows, [&](int i) { return v.x_at(chunk.top + i); }, [&](int i, T x) { scaled_x[i] = alpha * x; });
        barrier();
        wait_for_previous_kernel();
        const I skipped = skip_diagonal ? I(chunk.top + a.base) : -largest<I>;
        chunk_terms<A, X, T, I>{chunk, banding, v, scaled_x, v.y - a.base, skipped}.add();
    };
    take_work(a, banding, add,
              [&](const band_piece &piece, int &turn) { for_each_chunk(a, banding, piece, turn, add); });
    wait_for_previous_kernel();
}

} // namespace lc

lc_status lc_csrmv_transposed_bands(const lc_queue *queue, lc_csr a, lc_banding banding, lc_transposed_options options,
                                    const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using I = decltype(index);
        using T = decltype(y);
        const size_t bytes = band_rooms<A, I>(banding).end + sizeof(T) * banding.block_bands * rows_of_band(banding);
        return for_each_launch(a, banding, [&](const lc_banding &launched, int64_t blocks) {
            const grid shape{blocks, band_threads, bytes, options.follows_scaling && launched.first_block == 0};
            return launch(add_bands_transposed<A, decltype(x), T, I>, shape, queue, a, launched, options.skip_diagonal,
                          product);
        });
    });
}
