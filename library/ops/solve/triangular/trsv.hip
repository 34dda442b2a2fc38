// x(i) = (alpha * b(i) - the sum of a(i, j) * x(j) over the dependencies j) / a(i, i).
#include "ops/solve/triangular/trsv.h"

#include "device/fused.hpp"
#include "device/hints.hpp"
#include "device/sort.h"
#include "primitives/schedule/jobs.hpp"
#include "primitives/schedule/results.hpp"

namespace lc {

template <class T, bool Plain> struct substitution {
    pattern<Plain> a;
    const T *val;
    scalar<T> alpha;
    dnmat<T> b, x;
    lc_pivots *pivots;
    bool unit, conjugate_a, conjugate_b, conjugate_x;

    substitution(const lc_pattern &view, const lc_substitution &problem, lc_pivots *found)
        : a(view), val(static_cast<const T *>(view.a.blocks.val)), alpha(problem.alpha), b(problem.b), x(problem.x),
          pivots(found), unit(problem.unit), conjugate_a(problem.conjugate_a), conjugate_b(problem.conjugate_b),
          conjugate_x(problem.conjugate_x) {}

    LC_FN T entry(line<Plain> row, int e) const { return conj_if(conjugate_a, val[a.position(row, e)]); }
    LC_FN T right_side(int row, int64_t column) const { return conj_if(conjugate_b, b(row, column)); }
    // What the row's sum is multiplied by.
    LC_FN T inverse_of(T pivot, int row) const {
        if (pivot != T{}) return T(1) / pivot;
        if (pivots) atomic_min(&pivots->zero, row);
        return T(1);
    }
    LC_FN T diagonal(int row, line<Plain> own) const {
        if (unit) return T(1);
        const auto at = a.diagonal(row, own);
        return at < 0 ? T{} : conj_if(conjugate_a, val[at]);
    }
};

// For one thread, and `Columns` right-hand sides from `first` on. As on a GPU, a row's terms are dealt to several sums,
// of which the first starts from the right-hand side, and those are added in pairs.
template <int Columns, class T, bool Plain> LC_FN void sweep_rows(const substitution<T, Plain> &s, int64_t first) {
    const T alpha = s.alpha.get();
    for (int turn = 0; turn < s.a.size; ++turn) {
        const int row = s.a.turn(turn), count = s.a.dependencies(row);
        const line<Plain> own = s.a.line_of(row);
        T sum[4][Columns] = {};
        for (int j = 0; j < Columns; ++j) sum[0][j] = alpha * s.right_side(row, first + j);
        const auto subtract = [&](int e, T *from) {
            if (e >= count) return false;
            const T value = s.entry(own, e);
            const int column = s.a.column(own, e);
            for (int j = 0; j < Columns; ++j)
                subtract_product(from[j], value, conj_if(s.conjugate_x, s.x(column, first + j)));
            return true;
        };
        for (int e = 0;
             subtract(e, sum[0]) && subtract(e + 1, sum[1]) && subtract(e + 2, sum[2]) && subtract(e + 3, sum[3]);)
            e += 4;
        const T inverse = s.inverse_of(s.diagonal(row, own), row);
        for (int j = 0; j < Columns; ++j)
            s.x(row, first + j) = conj_if(s.conjugate_x, ((sum[0][j] + sum[1][j]) + (sum[2][j] + sum[3][j])) * inverse);
    }
}

// The same with the transpose, whose columns are the triangle's rows: each result comes off those that depend on it.
template <int Columns, class T, bool Plain> LC_FN void sweep_columns(const substitution<T, Plain> &s, int64_t first) {
    const T alpha = s.alpha.get();
    for (int row = 0; row < s.a.size; ++row)
        for (int j = 0; j < Columns; ++j) s.x(row, first + j) = alpha * s.right_side(row, first + j);
    for (int turn = s.a.size - 1; turn >= 0; --turn) {
        const int row = s.a.turn(turn), count = s.a.dependencies(row);
        const line<Plain> own = s.a.line_of(row);
        const T inverse = s.inverse_of(s.diagonal(row, own), row);
        T found[Columns];
        for (int j = 0; j < Columns; ++j) found[j] = s.x(row, first + j) * inverse;
        for (int j = 0; j < Columns; ++j) s.x(row, first + j) = conj_if(s.conjugate_x, found[j]);
        for (int e = 0; e < count; ++e) {
            const T value = s.entry(own, e);
            const int column = s.a.column(own, e);
            for (int j = 0; j < Columns; ++j) subtract_product(s.x(column, first + j), value, found[j]);
        }
    }
}

template <int Columns, bool Upper, bool Usual, class T, bool Plain>
LC_FN void sweep(substitution<T, Plain> s, int64_t first, bool transposed) {
    if (Usual) s.a.upper = Upper, s.a.base = 0, s.b.row_stride = s.x.row_stride = 1;
    transposed ? sweep_columns<Columns>(s, first) : sweep_rows<Columns>(s, first);
}

// The direction and the usual settings are constants in the loops, which are short enough to feel each branch.
template <class T, bool Plain>
LC_FUSING static __global__ void solve_in_order(substitution<T, Plain> s, bool transposed) {
    constexpr int together = 4;
    const bool usual = Plain && s.a.base == 0 && s.b.row_stride == 1 && s.x.row_stride == 1;
    s.a.packed.words = nullptr;
    int64_t column = 0;
    for (; column + together <= s.x.cols; column += together) sweep<together, false, false>(s, column, transposed);
    for (; column < s.x.cols; ++column) {
        if (!usual)
            sweep<1, false, false>(s, column, transposed);
        else if (s.a.upper)
            sweep<1, true, Plain>(s, column, transposed);
        else
            sweep<1, false, Plain>(s, column, transposed);
    }
}

// The results of the rows that a block has at hand, which pass between its waves on chip. A row that loses its place in
// the table is read from memory like any other.
template <class T> struct near_results {
    // The odd number of slots for a wave spreads the waves over the banks.
    static constexpr int wave_slots = LC_TASK_ROWS + 1, slots = LC_NEAR_THREADS / min_wave_size * wave_slots;
    static constexpr unsigned places = 8 * LC_NEAR_THREADS;

    T value[slots];
    int row[slots];
    uint32_t slot_of[places / 2]; // In 16 bits each. Never cleared, and spoilt by rows that come at once.
    int gate;                     // Of the first task. A later one would hold its wave back to the pace of memory.

    static LC_FN unsigned place(int of_row) { return unsigned(of_row) * 0x9E3779B1U / (~0U / places + 1); }
    LC_FN uint32_t noted(unsigned at) const {
        return load_fresh<scope::block>(slot_of + at / 2) >> at % 2 * 16 & 0xFFFF;
    }

    // For the whole block. Gives the slot of the lane's row.
    LC_FN int enter(const job &mine, bool finishes) {
        const int first = wave::id() * wave_slots,
                  slot = first + (wave::lane() >> highest_bit(uint32_t(mine.width | 1)));
        for (int k : lane_items<wave>(first, first + wave_slots)) row[k] = -1, value[k] = unknown<T>();
        wave::sync();
        if (const unsigned at = place(mine.row); finishes)
            row[slot] = mine.row, atomic_add<scope::block>(slot_of + at / 2, (slot - noted(at)) << at % 2 * 16);
        if (thread_id() == 0) gate = mine.gate;
        barrier();
        return slot;
    }
    // The slot that has the row, or -1.
    LC_FN int find(int wanted) const {
        const int slot = min(int(noted(place(wanted))), wave::count() * wave_slots - 1);
        return wanted >= 0 && row[slot] == wanted ? slot : -1;
    }
};

// The terms of a row that one job adds up. A long row's are the sums of its pieces, then the entries that those leave.
struct terms {
    int count, sums;
    int first_sum; // Among the results.
    int first_entry;

    template <bool Plain> LC_FN terms(const pattern<Plain> &a, const job &mine, int dependencies) {
        const int pieces = pieces_of(dependencies);
        sums = mine.piece < 0 ? pieces : 0;
        first_sum = pieces ? a.size + int(uint64_t(a.entries_before(mine.row)) / LC_SOLVE_PIECE) : 0;
        first_entry = (mine.piece < 0 ? pieces : mine.piece) * LC_SOLVE_PIECE;
        count = mine.piece >= pieces ? 0 : sums + min(dependencies - first_entry, int(LC_SOLVE_PIECE));
    }
};

// The terms that a lane holds while it waits.
template <class T> struct held_terms {
    static constexpr int items = LC_SOLVE_ITEMS;

    int from[items]; // Among the results, or -1 for no term.
    T factor[items], value[items];

    template <bool Plain>
    LC_FN void load(const substitution<T, Plain> &s, line<Plain> own, terms all, int first, int lanes) {
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            const int term = first + k * lanes, entry = all.first_entry + term - all.sums;
            const bool is_entry = term >= all.sums && term < all.count;
            from[k] = s.a.column_or(is_entry, own, entry, term < all.count ? all.first_sum + term : -1);
            factor[k] = is_entry ? s.entry(own, entry) : T(1);
        }
    }

    LC_FN bool all_known() const {
        uint32_t highest = 0;
        LC_UNROLL
        for (int k = 0; k < items; ++k) highest = max(highest, mark(value[k]));
        return highest != ~0U;
    }

    // Row j's result is results[j * stride].
    LC_FN void wait(const T *results, int stride) {
        LC_UNROLL
        for (int k = 0; k < items; ++k) value[k] = from[k] < 0 ? T{} : unknown<T>();
        poll([&] {
            LC_UNROLL
            for (int k = 0; k < items; ++k) refresh(value[k], results + int64_t(from[k]) * stride);
            return all_known();
        });
    }

    LC_FN void wait(const T *results, const near_results<T> &near) {
        int slot[items], latest = -1;
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            slot[k] = near.find(from[k]);
            if (slot[k] >= 0) from[k] = -1;
            latest = max(latest, slot[k]);
        }
        latest = wave::shuffle(wave::reduce(latest, maximum{}), 0);
        wait(results, 1);
        if (latest < 0) return;
        // Most of the block waits here, so it watches one slot until the latest has come.
        poll([&] { return is_known(load_fresh<scope::block>(near.value + latest)); });
        poll([&] {
            LC_UNROLL
            for (int k = 0; k < items; ++k)
                if (slot[k] >= 0) value[k] = load_fresh<scope::block>(near.value + slot[k]);
            return all_known();
        });
    }

    LC_FN T subtracted_from(T sum) const {
        LC_UNROLL
        for (int k = 0; k < items; ++k) sum -= factor[k] * value[k];
        return sum;
    }
};

// The lanes of a row span a tile of 2^part_bits columns, and as many of its terms as that leaves room for. A job takes
// up to `tiles` tiles in turn. With a null x, the results are all that is written.
// All that can be is worked out before the wait, since a lone wave takes about as long over a hundred instructions as a
// result takes to reach it.
template <class T, bool Plain, bool Many>
static __global__ void __launch_bounds__(Many ? LC_SOLVE_THREADS : LC_NEAR_THREADS,
                                         Many && !is_complex<T> ? LC_SOLVE_BLOCKS : 1)
    solve(substitution<T, Plain> s, jobs all, T *results, int tiles) {
    constexpr int items = LC_SOLVE_ITEMS;
    const T alpha = s.alpha.get();
    if (!Many) all.part_bits = 0, all.repeats = 1;
    const int columns = Many ? int(s.x.cols) : 1, tile_bits = all.part_bits, tile_width = 1 << tile_bits;
    all.for_each([&](const job &mine) {
        const int row = max(mine.row, 0), lane = mine.lane() >> tile_bits;
        const bool finishes = mine.row >= 0 && lane == 0 && mine.piece < 0;
        const line<Plain> own = s.a.line_of(row);
        const int dependencies = s.a.dependencies(row);
        const int begin = Many ? mine.repeat * tiles * tile_width : 0,
                  end = Many ? min(begin + tiles * tile_width, columns) : 1;
        T right_side = finishes && !Many ? s.right_side(row, 0) : T{};
        int gate = mine.gate, slot = 0;
        if constexpr (!Many)
            slot = shared<near_results<T>>().enter(mine, finishes), gate = shared<near_results<T>>().gate;
        if (Many && mine.width == 0) return;
        const terms own_terms(s.a, mine, mine.row < 0 ? 0 : dependencies);
        const bool leads = finishes || (lane == 0 && own_terms.count > 0);
        const T pivot = finishes ? s.diagonal(row, own) : T(1);
        int lanes = 1; // The fewer, the sooner their sums are added.
        while (lanes < mine.width >> tile_bits && wave::any(own_terms.count > items * lanes)) lanes *= 2;
        const int count = wave::shuffle(own_terms.count, 0); // Only a wave with one row has more than it can hold.
        held_terms<T> held;
        held.load(s, own, own_terms, lane < lanes ? lane : own_terms.count, lanes);
        const T inverse = s.inverse_of(pivot, row);
        for (int first = begin; first < end; first += tile_width) {
            const int wanted = first + (mine.lane() & (tile_width - 1)), column = min(wanted, columns - 1);
            if (Many) right_side = finishes ? s.right_side(row, column) : T{};
            T *const result =
                precomputed(results + int64_t(finishes ? row : own_terms.first_sum + mine.piece) * columns + column);
            const bool writes = leads && wanted == column;
            if (first == begin && gate >= 0 && count <= items * lanes) await(results + int64_t(gate) * columns + first);
            T sum = finishes ? alpha * right_side : T{};
            for (int taken = items * lanes;; taken += items * lanes) {
                if constexpr (!Many)
                    held.wait(results, shared<near_results<T>>());
                else
                    held.wait(results + column, columns);
                sum = held.subtracted_from(sum);
                if (taken >= count) break;
                held.load(s, own, own_terms, taken + lane, lanes);
            }
            for (int bits = tile_width; bits < lanes << tile_bits; bits *= 2) sum += wave::shuffle_xor(sum, bits);
            sum = as_known(sum * (finishes ? inverse : T(-1)));
            if constexpr (!Many)
                if (finishes) store_fresh<scope::block>(shared<near_results<T>>().value + slot, sum);
            if (writes) store_fresh(result, sum);
            if (writes && finishes && s.x.val) s.x(row, column) = conj_if(s.conjugate_x, sum);
            if (Many && count > items * lanes && first + tile_width < end) held.load(s, own, own_terms, lane, lanes);
        }
    });
}

// Four neighbouring lanes take four columns, so that both sides move whole sectors whichever their orders are.
template <class T> static __global__ void change_order(dnmat<T> from, dnmat<T> to, bool conjugate) {
    using four = group<4>;
    for (int64_t row : grid_groups<four>(to.rows))
        for (int64_t first = four::lane(); first < to.cols; first += 4 * four::size) {
            T values[4];
            LC_UNROLL
            for (int k = 0; k < 4; ++k)
                if (first + k * four::size < to.cols) values[k] = from(row, first + k * four::size);
            LC_UNROLL
            for (int k = 0; k < 4; ++k)
                if (first + k * four::size < to.cols) to(row, first + k * four::size) = conj_if(conjugate, values[k]);
        }
}

// The rows of a level lie far apart, so operands in column order are first and last moved to and from row order.
template <class T, bool Plain>
static lc_status solve_by_levels(const lc_queue *queue, const lc_pattern &view, const lc_schedule &schedule,
                                 lc_substitution problem, lc_pivots *pivots, lc_progress progress) {
    const lc_dnmat x = problem.x, results{schedule.rows, x.cols, x.cols, 1, progress.results, x.type};
    const bool many = x.cols >= LC_REORDERED_COLUMNS, moves_x = many && x.col_stride != 1;
    const grid movers = group_grid(queue, schedule.rows, 4, schedule.rows);
    if (many && problem.b.col_stride != 1) {
        lc_dnmat by_rows = results;
        by_rows.val = progress.right_sides;
        LC_TRY(launch(change_order<T>, movers, queue, problem.b, by_rows, false));
        problem.b = by_rows;
    }
    if (moves_x) problem.x.val = nullptr;

    const int tile_bits = lc_bits_for(min(x.cols, LC_SOLVE_COLUMNS) - 1), tiles = LC_SOLVE_TILES;
    const jobs all(schedule, x.cols == 1 && schedule.by_tile.count ? schedule.by_tile : schedule.by_level, progress,
                   tile_bits, int(ceil_div(x.cols, tiles << tile_bits)));
    const bool near =
        x.cols == 1 && (schedule.by_tile.count || schedule.by_level.count <= schedule.levels * LC_THIN_LEVEL);
    const bool is_wide = schedule.by_level.count >= schedule.levels * queue->compute_units * LC_WIDE_LEVEL;
    const grid shape =
        all.shape(queue, near ? LC_NEAR_THREADS : LC_SOLVE_THREADS,
                  near || is_wide || x.cols > 1 ? LC_WAITING_THREADS_PER_UNIT : LC_SOLVE_THREADS_PER_UNIT);
    LC_TRY(launch(near ? solve<T, Plain, false> : solve<T, Plain, true>, shape, queue,
                  substitution<T, Plain>(view, problem, pivots), all, static_cast<T *>(progress.results), tiles));
    return moves_x ? launch(change_order<T>, movers, queue, results, x, problem.conjugate_x) : LC_OK;
}

} // namespace lc

lc_status lc_trsv(const lc_queue *queue, lc_triangle triangle, const lc_schedule *schedule,
                  const lc_substitution *problem, lc_pivots *pivots, void *buffer, size_t buffer_bytes) {
    using namespace lc;
    const int64_t columns = problem->x.cols;
    if (schedule->rows == 0 || columns == 0) return LC_OK;
    if (columns > 1 << 30) return lc_fail(LC_UNSUPPORTED, "there are more than 2^30 right-hand sides");
    const lc_pattern view = lc_pattern_of(triangle, schedule);
    LC_TRY(lc_schedule_serves(schedule, triangle.use));
    LC_ARENA(arena, queue);
    buffer = lc_progress_memory(&arena, buffer, buffer_bytes, lc_solve_bytes(triangle.a, columns));
    LC_TRY(arena.status);
    const lc_progress progress = lc_solve_progress(buffer, triangle.a, columns);
    LC_TRY(lc_start_progress(queue, schedule, progress, pivots));
    return with_value_type(problem->x.type, [&](auto value) {
        return with_form(view, [&](auto plain) {
            using T = decltype(value);
            if constexpr (LC_SCHEDULED)
                return solve_by_levels<T, plain.value>(queue, view, *schedule, *problem, pivots, progress);
            else
                return launch(solve_in_order<T, plain.value>, {1, 1}, queue,
                              substitution<T, plain.value>(view, *problem, pivots), triangle.transposed);
        });
    });
}
