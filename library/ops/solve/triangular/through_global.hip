// The solve for any number of right-hand sides, in which all results pass through global memory. See terms.hpp for what
// it shares with the other method.
//
// The right-hand sides are cut into panels of 2^part_bits columns. The lanes of a row span one panel, and as many of
// the row's terms as that leaves room for; splitting each task into as many parts as a panel has columns gives a row
// the lanes for that. A job solves several panels in turn with the entries that it holds, and the task's repeats take
// the further ones. Columns do not depend on each other, so a job waits only for the same repeat of earlier tasks.
#include "device/hints.hpp"
#include "ops/solve/triangular/terms.hpp"

namespace lc {

template <class T, bool Csr32, bool Batched>
static __global__ void LC_OCCUPANCY(LC_TRSV_GLOBAL_THREADS, is_complex<T> || Batched ? 1 : LC_TRSV_GLOBAL_BLOCKS)
    solve_through_global(substitution<T, Csr32, Batched> s, jobs all, int job_panels) {
    constexpr int items = held_terms<T>::items;
    if (!Batched) all.assume_one_member();
    T *const results = all.results<T>();
    const T alpha = s.alpha.get();
    const int columns = int(s.x.cols), panel_bits = all.part_bits, panel_width = 1 << panel_bits;
    all.for_each([&](const job &mine) {
        // Neighbouring lanes have neighbouring columns. `lane` counts among those of one row and column.
        const int row = max(mine.row, 0), lane = mine.lane() >> panel_bits;
        const bool finishes = mine.row >= 0 && lane == 0 && mine.piece < 0; // This lane gets x(row, column).
        const row_ref<Csr32> own = s.a.find_row(row);
        const int dependencies = s.a.dependencies(row);
        const int begin = mine.repeat * job_panels * panel_width, end = min(begin + job_panels * panel_width, columns);
        const int gate = mine.gate;
        if (mine.width == 0) return;
        LC_ASSERT(mine.width >= panel_width);

        // Work out all that needs no result.
        const terms own_terms(s.a, mine, mine.row < 0 ? 0 : dependencies);
        const bool has_result = finishes || (lane == 0 && own_terms.count > 0); // Of the row, or the sum of a piece.
        const T pivot = finishes ? s.diagonal(row, own) : T(1);
        const int lanes = own_terms.lanes_wanted(mine.width >> panel_bits);
        // Only a wave with one row can have more terms than it holds, so lane 0 can say for all how many there are.
        LC_ASSERT(mine.width == wave::size || own_terms.count <= items * lanes);
        const int count = wave::shuffle(own_terms.count, 0);
        held_terms<T> held;
        held.load(s, own, own_terms, lane < lanes ? lane : own_terms.count, lanes);
        const T inverse = s.inverse_of(pivot, row);

        for (int first = begin; first < end; first += panel_width) {
            // Lanes past the last column repeat it, and write nothing.
            const int wanted = first + (mine.lane() & (panel_width - 1)), column = min(wanted, columns - 1);
            const T right_side = finishes ? s.right_side(row, column) : T{};
            T *const result =
                precomputed(results + int64_t(finishes ? row : own_terms.first_sum + mine.piece) * columns + column);
            const bool publishes = has_result && wanted == column;

            // Wait and subtract. A row that needs several rounds has work to do long before its gate opens.
            if (first == begin && gate >= 0 && count <= items * lanes) await(results + int64_t(gate) * columns + first);
            T sum = finishes ? alpha * right_side : T{};
            for (int taken = items * lanes;; taken += items * lanes) {
                held.wait(results + column, columns);
                sum = held.subtracted_from(sum);
                if (taken >= count) break;
                held.load(s, own, own_terms, taken + lane, lanes);
            }

            // Add up the lanes, and publish. A piece has subtracted its terms from zero, hence the -1.
            for (int by = panel_width; by < lanes << panel_bits; by *= 2) sum += wave::shuffle_xor(sum, by);
            sum = as_known(sum * (finishes ? inverse : T(-1)));
            if (publishes) store_fresh(result, sum);
            if (publishes && finishes && s.x.val) s.store(row, column, sum);

            // After several rounds, the next panel needs the first terms again.
            if (count > items * lanes && first + panel_width < end) held.load(s, own, own_terms, lane, lanes);
        }
    });
}

// Four neighbouring lanes take four columns, so that both sides move whole sectors whichever their orders are.
template <class T> static __global__ void change_order(dnmat<T> from, dnmat<T> to, bool conjugate) {
    using four = group<4>;
    for (int64_t row : grid_groups<four>(to.rows))
        for (int64_t first = four::lane(); first < to.cols; first += 4 * four::size) {
            T values[4] = {};
            LC_UNROLL
            for (int k = 0; k < 4; ++k)
                if (first + k * four::size < to.cols) values[k] = from(row, first + k * four::size);
            LC_UNROLL
            for (int k = 0; k < 4; ++k)
                if (first + k * four::size < to.cols) to(row, first + k * four::size) = conj_if(conjugate, values[k]);
        }
}

// The results are X in row order already, so they serve as its copy.
template <class T, bool Csr32>
static lc_status solve_with_copies(const lc_queue *queue, lc_trsv_call call, lc_trsv_choice choice, void *copy_of_b) {
    const lc_schedule &schedule = *call.schedule;
    const lc_dnmat x = call.problem.x;
    LC_ASSERT(x.cols == 1 || call.progress.members == 1);
    const auto in_row_order = [&](void *val) { return lc_dnmat{schedule.rows, x.cols, x.cols, 1, val, x.type}; };
    const grid copiers = group_grid(queue, schedule.rows, 4, schedule.rows);
    if (choice.copies_b) {
        LC_TRY(launch(change_order<T>, copiers, queue, call.problem.b, in_row_order(copy_of_b), false));
        call.problem.b = in_row_order(copy_of_b);
    }
    if (choice.copies_x) call.problem.x.val = nullptr; // The kernel then writes the results alone.

    const int job_panels = LC_TRSV_JOB_PANELS, repeats = int(ceil_div(x.cols, job_panels << choice.panel_bits));
    const jobs all(schedule, schedule.by_level, call.progress, choice.panel_bits, repeats);
    const auto start = [&](auto kernel) {
        const grid shape = all.shape(kernel, queue, LC_TRSV_GLOBAL_THREADS, choice.threads_per_unit);
        return launch(kernel, shape, queue, call, all, job_panels);
    };
    LC_TRY(all.members > 1 ? start(solve_through_global<T, Csr32, true>)
                           : start(solve_through_global<T, Csr32, false>));

    if (!choice.copies_x) return LC_OK;
    return launch(change_order<T>, copiers, queue, in_row_order(call.progress.results), x, call.problem.conjugate_x);
}

} // namespace lc

lc_status lc_trsv_through_global(const lc_queue *queue, const lc_trsv_call *call, lc_trsv_choice choice,
                                 void *copy_of_b) {
    return lc::with_kernel_types<LC_SCHEDULED>(call->problem.x.type, call->pattern, [&](auto value, auto csr32) {
        return lc::solve_with_copies<decltype(value), csr32.value>(queue, *call, choice, copy_of_b);
    });
}
