// x(i) = (alpha * b(i) - the sum of a(i, j) * x(j) over the dependencies j) / a(i, i).
#include "ops/trsv/trsv.h"

#include "device/sort.h"
#include "ops/schedule/jobs.hpp"
#include "ops/schedule/results.hpp"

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

    LC_FN T entry(line row, int e) const { return conj_if(conjugate_a, val[a.position(row, e)]); }
    LC_FN T right_side(int row, int64_t column) const { return conj_if(conjugate_b, b(row, column)); }
    LC_FN T diagonal(int row, line own) const {
        return unit ? T(1) : a.has_diagonal(row) ? entry(own, a.dependencies(row)) : T{};
    }
    LC_FN T divide(T value, T pivot, int row) const {
        if (unit) return value;
        if (pivot != T{}) return value / pivot;
        if (pivots) atomic_min(&pivots->zero, row);
        return value;
    }
};

// For one thread, and `Columns` right-hand sides from `first` on.
template <int Columns, bool Upper, bool Usual, class T, bool Plain>
LC_FN void sweep(substitution<T, Plain> s, int64_t first) {
    s.a.upper = Upper;
    if (Usual) s.a.ptr.wide = false, s.a.base = 0, s.b.row_stride = s.x.row_stride = 1;
    const T alpha = s.alpha.get();
    for (int turn = 0; turn < s.a.size; ++turn) {
        const int row = s.a.turn(turn), count = s.a.dependencies(row);
        const line own = s.a.line_of(row);
        T sum[Columns] = {};
        for (int e = 0; e < count; ++e) {
            const T value = s.entry(own, e);
            const int column = s.a.column(own, e);
            for (int j = 0; j < Columns; ++j) sum[j] += value * conj_if(s.conjugate_x, s.x(column, first + j));
        }
        const T pivot = s.diagonal(row, own);
        for (int j = 0; j < Columns; ++j)
            s.x(row, first + j) =
                conj_if(s.conjugate_x, s.divide(alpha * s.right_side(row, first + j) - sum[j], pivot, row));
    }
}

// The direction and the usual settings are constants in the loops, which are short enough to feel each branch.
template <class T, bool Plain, bool Upper> static __global__ void solve_in_order(substitution<T, Plain> s) {
    constexpr int together = 4;
    const bool usual = Plain && !s.a.ptr.wide && s.a.base == 0 && s.b.row_stride == 1 && s.x.row_stride == 1;
    int64_t column = 0;
    for (; column + together <= s.x.cols; column += together) sweep<together, Upper, false>(s, column);
    for (; column < s.x.cols; ++column) {
        if (usual)
            sweep<1, Upper, Plain>(s, column);
        else
            sweep<1, Upper, false>(s, column);
    }
}

// The terms of a row that one job adds up. A long row's are the sums of its pieces, then the entries that those leave.
struct terms {
    int count, sums;
    int first_sum; // Among the results.
    int first_entry;

    template <bool Plain> LC_FN terms(const pattern<Plain> &a, const job &mine) {
        const int dependencies = mine.row < 0 ? 0 : a.dependencies(mine.row), pieces = pieces_of(dependencies);
        sums = mine.piece < 0 ? pieces : 0;
        first_sum = pieces ? a.size + int(a.entries_before(mine.row) / LC_SOLVE_PIECE) : 0;
        first_entry = (mine.piece < 0 ? pieces : mine.piece) * LC_SOLVE_PIECE;
        count = sums + min(dependencies - first_entry, int(LC_SOLVE_PIECE));
    }
};

// The lane's share of the sum: the terms `lane`, `lane + lanes` and so on. Row j's result is results[j * stride].
template <class T, bool Plain>
LC_FN T add_terms(const substitution<T, Plain> &s, line own, terms all, int lane, int lanes, const T *results,
                  int64_t stride, int gate) {
    constexpr int items = LC_SOLVE_ITEMS;
    if (wave::any(all.count > items * lanes)) gate = -1; // Its earlier terms can be added long before its turn.
    T sum{};
    for (int first = lane; wave::any(first < all.count); first += items * lanes) {
        int from[items];
        T factor[items], value[items];
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            const int term = first + k * lanes, entry = all.first_entry + term - all.sums;
            const bool is_entry = term >= all.sums && term < all.count;
            from[k] = is_entry ? s.a.column(own, entry) : all.first_sum + term;
            factor[k] = is_entry ? s.entry(own, entry) : T(1);
            value[k] = term < all.count ? unknown<T>() : T{};
        }
        const auto look = [&] {
            bool known = true;
            LC_UNROLL
            for (int k = 0; k < items; ++k) refresh(value[k], results + from[k] * stride);
            LC_UNROLL
            for (int k = 0; k < items; ++k) known = known && is_known(value[k]);
            return known;
        };
        if (gate >= 0) poll([&] { return wave::lane() != 0 || is_known(load_fresh(results + gate * stride)); });
        poll(look);
        LC_UNROLL
        for (int k = 0; k < items; ++k) sum += factor[k] * value[k];
    }
    return sum;
}

// The lanes of a row span a tile of 2^part_bits columns, and as many of its terms as that leaves room for. A job takes
// up to `tiles` tiles in turn. With a null x, the results are all that is written.
template <class T, bool Plain, bool Many>
static __global__ void solve(substitution<T, Plain> s, jobs all, T *results, int tiles) {
    const T alpha = s.alpha.get();
    const int columns = Many ? int(s.x.cols) : 1, tile_bits = Many ? all.part_bits : 0, tile_width = 1 << tile_bits;
    all.for_each([&](const job &mine) {
        const int row = max(mine.row, 0), lane = mine.lane() >> tile_bits;
        const bool leads = mine.row >= 0 && lane == 0, finishes = leads && mine.piece < 0;
        const line own = s.a.line_of(row);
        const terms own_terms(s.a, mine);
        const T pivot = finishes ? s.diagonal(row, own) : T{};
        const int begin = Many ? mine.repeat * tiles * tile_width : 0,
                  end = Many ? min(begin + tiles * tile_width, columns) : 1;
        for (int first = begin; first < end; first += tile_width) {
            const int wanted = first + (mine.lane() & (tile_width - 1)), column = min(wanted, columns - 1);
            const T right_side = finishes ? s.right_side(row, column) : T{};
            T sum = add_terms(s, own, own_terms, lane, mine.width >> tile_bits, results + column, columns,
                              first == begin ? mine.gate : -1);
            for (int bits = tile_width; bits < mine.width; bits *= 2) sum += wave::shuffle_xor(sum, bits);
            if (!leads || wanted != column) continue;
            if (finishes) sum = s.divide(alpha * right_side - sum, pivot, row);
            publish(results + int64_t(finishes ? row : own_terms.first_sum + mine.piece) * columns + column, sum);
            if (finishes && s.x.val) s.x(row, column) = conj_if(s.conjugate_x, sum);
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
    const jobs all = jobs::of_tasks(schedule, progress, tile_bits, int(ceil_div(x.cols, tiles << tile_bits)));
    const grid shape = x.cols == 1 ? all.shape(queue, LC_SOLVE_THREADS, LC_SOLVE_THREADS_PER_UNIT)
                                   : all.shape(queue, LC_SOLVE_MANY_THREADS, LC_WAITING_THREADS_PER_UNIT);
    LC_TRY(launch(x.cols == 1 ? solve<T, Plain, !Plain> : solve<T, Plain, true>, shape, queue,
                  substitution<T, Plain>(view, problem, pivots), all, static_cast<T *>(progress.results), tiles));
    return moves_x ? launch(change_order<T>, movers, queue, results, x, problem.conjugate_x) : LC_OK;
}

} // namespace lc

lc_status lc_trsv(const lc_queue *queue, lc_triangle triangle, const lc_schedule *schedule,
                  const lc_substitution *problem, lc_pivots *pivots, void *buffer) {
    using namespace lc;
    const int64_t columns = problem->x.cols;
    if (schedule->rows == 0 || columns == 0) return LC_OK;
    if (columns > 1 << 30) return lc_fail(LC_UNSUPPORTED, "there are more than 2^30 right-hand sides");
    const lc_pattern view = lc_pattern_of(triangle, schedule);
    const lc_progress progress = lc_solve_progress(buffer, triangle.a, columns);
    LC_TRY(lc_reset_progress(queue, progress, pivots));
    return with_value_type(problem->x.type, [&](auto value) {
        return with_form(view, [&](auto plain) {
            using T = decltype(value);
            if constexpr (LC_SCHEDULED)
                return solve_by_levels<T, plain.value>(queue, view, *schedule, *problem, pivots, progress);
            else
                return launch(view.upper ? solve_in_order<T, plain.value, true> : solve_in_order<T, plain.value, false>,
                              {1, 1}, queue, substitution<T, plain.value>(view, *problem, pivots));
        });
    });
}
