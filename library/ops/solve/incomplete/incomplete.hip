// A group of lanes keeps a row on chip, or a piece of a long one, and takes its dependencies from left to right.
//
// A step has one lane for each of some entries of one dependency. Finding their columns in the piece needs only the
// pattern, so it is done for a window of steps at once and ahead of the wait; only the arithmetic goes step by step.
// Finished entries are published at their own positions in the results, where the row's later pieces read them too.
#include "device/sort.h"
#include "ops/solve/incomplete/factors.hpp"
#include "primitives/schedule/jobs.hpp"
#include "primitives/schedule/results.hpp"

namespace lc {

// Some entries of a dependency, one for each lane of the group.
template <bool Plain> struct alignas(16) step {
    line<Plain> other;
    int first, end; // If `first` is negative, the lanes take the piece's entries from ~first on and look for them.
    int owner;      // Twice the lane of the wave that has the dependency, plus 1 if this is its last step.
};

// A group's part of each array is in proportion to its width. Each lane has one spare value, for an entry that is not
// in the piece; the odd factor also spreads the groups over the banks.
template <class T, bool Plain> struct piece_storage {
    static constexpr int threads = LC_FACTOR_THREADS, room = LC_FACTOR_CACHED + 1, listed = 2;

    step<Plain> steps[threads * listed];
    T value[threads * room];
    int column[threads * room];
};

// Every member function is for the whole wave, whose groups stay in step.
template <class T, bool Plain, bool Cholesky> struct row_group {
    using storage = piece_storage<T, Plain>;
    static constexpr int window_steps = LC_FACTOR_WINDOW;

    const factors<T, Plain, Cholesky> &f;
    T *results;
    int lane, width;
    line<Plain> own;
    bool split; // The row has several pieces, and so the wave to itself.
    const T *gate;

    // What is on chip: in ILU the entries that change, in IC those that are multiplied.
    span piece{};
    int padded = 0; // The most that a group of the wave has, rounded up to a power of two.
    real_of<T> squares = 0;
    T products{}; // IC's, for the dependency at hand.

    // The batch has a dependency for each lane.
    int entry = -1, target = 0; // The entry that names the lane's, or -1; and its place on chip.
    span theirs{};              // The entries of its row that may meet the piece.
    T pivot{};
    const T *pivot_at = nullptr;

    LC_FN int first_thread() const { return thread_id() - lane; }
    LC_FN int place(int k) const { return first_thread() * storage::room + k; }
    LC_FN T &value(int k) const { return shared<storage>().value[place(k)]; }
    LC_FN int &column(int k) const { return shared<storage>().column[place(k)]; }
    LC_FN step<Plain> &listed(int k) const { return shared<storage>().steps[first_thread() * storage::listed + k]; }
    LC_FN T *result(line<Plain> row, int e) const { return results + f.a.position(row, e); }
    LC_FN bool in_piece(int e) const { return unsigned(e - piece.first) < unsigned(piece.count); }

    // An entry that an earlier piece has finished.
    LC_FN T published(bool wanted, int e) const {
        T found = wanted ? unknown<T>() : T{};
        poll([&] { return refresh(found, result(own, max(e, 0))), is_known(found); });
        return found;
    }

    LC_FN void load(span entries) {
        piece = entries;
        for (padded = 2 * width; wave::any(piece.count > padded);) padded *= 2;
        for (int first = 0; first < padded; first += 2 * width) {
            int columns[2];
            T values[2];
            LC_UNROLL
            for (int k = 0; k < 2; ++k) {
                const int e = piece.first + first + k * width + lane;
                columns[k] = f.a.column_or(in_piece(e), own, e, INT32_MAX - 1);
                values[k] = in_piece(e) ? f.entry(own, e) : T{};
            }
            LC_UNROLL
            for (int k = 0; k < 2; ++k) {
                column(first + k * width + lane) = columns[k];
                value(first + k * width + lane) = values[k];
            }
        }
        wave::sync();
    }

    // The first of these entries whose column is at least that.
    LC_FN int first_from(line<Plain> row, span entries, int least) const {
        return first_where(entries.first, entries.last() + 1, [&](int e) { return f.a.column(row, e) >= least; });
    }

    // Those entries of a row that lie between the piece's first and last columns.
    LC_FN span narrowed(line<Plain> row, span entries) const {
        const int low = column(0), high = column(piece.count - 1);
        const int lowest = f.a.column(row, entries.first), highest = f.a.column(row, entries.last());
        if (highest < low || lowest > high) return {};
        const int first = lowest < low ? first_from(row, entries, low) : entries.first;
        return {first, max((highest > high ? first_from(row, entries, high + 1) : entries.last() + 1) - first, 0)};
    }

    // A window's steps as a lane sees them.
    struct window {
        int owner[window_steps];
        int theirs[window_steps];
        int ours[window_steps]; // The place on chip that has the same column, or -1.
        T value[window_steps];
    };

    // Starts the loads for the listed steps from `first` on, and finds their columns. The searches are interleaved.
    LC_FN void match(window &w, int first, bool any_reversed) const {
        step<Plain> steps[window_steps];
        int wanted[window_steps];
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k) {
            steps[k] = listed(first + k);
            w.owner[k] = steps[k].owner;
            w.theirs[k] = steps[k].first + lane;
        }
        if (any_reversed) {
            LC_UNROLL
            for (int k = 0; k < window_steps; ++k) {
                const span among = wave::shuffle(theirs, w.owner[k] >> 1);
                if (steps[k].first < 0) {
                    const int sought = column(min(~steps[k].first + lane, piece.count - 1));
                    w.theirs[k] = first_from(steps[k].other, {among.first, among.count - 1}, sought);
                    const bool found =
                        ~steps[k].first + lane < piece.count && f.a.column(steps[k].other, w.theirs[k]) == sought;
                    steps[k].end = w.theirs[k] + found;
                }
            }
        }
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k) {
            const bool active = w.theirs[k] < steps[k].end;
            wanted[k] = f.a.column_or(active, steps[k].other, w.theirs[k], -1);
            w.value[k] = active ? load_fresh(result(steps[k].other, w.theirs[k])) : T{};
        }
        // The search counts in bytes, which saves an instruction in four.
        const char *columns = reinterpret_cast<const char *>(shared<storage>().column);
        const auto column_at = [&](int byte) { return *reinterpret_cast<const int *>(columns + byte); };
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k) w.ours[k] = 4 * place(0);
        LC_NO_UNROLL
        for (int half = padded * 2; half >= 4; half >>= 1) {
            LC_UNROLL
            for (int k = 0; k < window_steps; ++k)
                if (column_at(w.ours[k] + half) <= wanted[k]) w.ours[k] += half;
        }
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k) {
            w.ours[k] = column_at(w.ours[k]) == wanted[k] ? w.ours[k] >> 2 : -1;
            if (w.ours[k] < 0) w.value[k] = T{};
        }
    }

    // Waits for the inputs of step k and gives its pivot. After a wait, it looks again for those of the later steps.
    LC_FN T wait(window &w, int first, int k) {
        const int owner = w.owner[k] >> 1;
        const T known = wave::shuffle(pivot, owner);
        if (wave::all(is_known(w.value[k], known))) return known;
        const T *value_at = result(listed(first + k).other, w.ours[k] < 0 ? 0 : w.theirs[k]);
        const bool owns = wave::lane() == owner;
        poll([&] {
            refresh(w.value[k], value_at);
            if (owns) refresh(pivot, pivot_at);
            return is_known(w.value[k], owns ? pivot : T{});
        });
        const T arrived = wave::shuffle(pivot, owner);
        refresh(pivot, pivot_at);
        LC_UNROLL
        for (int later = k + 1; later < window_steps; ++later)
            if (!is_known(w.value[later]))
                w.value[later] = load_fresh(result(listed(first + later).other, w.theirs[later]));
        return arrived;
    }

    // The arithmetic of a step whose inputs are known.
    LC_FN void update(int owner, int ours, T factor, T divisor) {
        T *const values = shared<storage>().value;
        const int named = wave::shuffle(target, owner >> 1);
        const bool ends = owner & 1;
        T l;
        if constexpr (Cholesky) {
            if (ours >= 0) products += values[ours] * conj(factor);
            if (!wave::any(ends)) return;
            T sum = products;
            if (wave::any(sum != T{}))
                for (int by = 1; by < width; by *= 2) sum += wave::shuffle_xor(sum, by);
            l = f.divide(values[named] - sum, divisor);
            if (ends) products = T{};
            if (ends && named < place(piece.count)) squares += real(l * conj(l));
        } else {
            T changed = ours >= 0 ? values[ours] : T{};
            l = f.divide(values[named], divisor);
            subtract_product(changed, l, factor);
            if (ours >= 0) values[ours] = changed;
        }
        wave::sync();
        if (owner == 2 * wave::lane() + 1) values[named] = l;
        if (Cholesky) wave::sync();
    }

    // Takes the dependencies from `batch` up to `end`.
    LC_FN void eliminate(int batch, int end) {
        entry = batch + lane < end ? batch + lane : -1;
        const int row = f.a.column_or(entry >= 0, own, entry, 0);
        const line<Plain> other = f.a.line_of(row);
        theirs = f.used(row);
        pivot_at = result(other, f.a.has_diagonal(row) ? f.a.dependencies(row) : 0);
        pivot = f.a.has_diagonal(row) && in_piece(entry) ? load_fresh(pivot_at) : T{};
        if (entry < 0) theirs.count = 0;
        if (theirs.count > (split ? 0 : Cholesky ? width : 2 * width)) theirs = narrowed(other, theirs);
        target = place(in_piece(entry) ? entry - piece.first : width * LC_FACTOR_CACHED + lane);
        if (split) {
            const bool spare = !in_piece(entry) && theirs.count > 0;
            const T named = Cholesky ? (spare ? f.entry(own, entry) : T{}) : published(spare, entry);
            if (spare) shared<storage>().value[target] = named;
        }
        const bool reversed = theirs.count / 8 > max(piece.count, width), any_reversed = wave::any(reversed);
        const int probes = reversed ? piece.count : theirs.count, width_bits = highest_bit(uint32_t(width));
        const int own_steps = max((probes + width - 1) >> width_bits, int(in_piece(entry)));

        // Steps are numbered up to -1, so that the last window is a full one and has the latest dependencies.
        int through = wave::inclusive_scan(own_steps);
        through -= wave::shuffle(through, wave::lane() - lane + width - 1);
        const int begin = through - own_steps, group_begin = wave::shuffle(begin, wave::lane() - lane);
        int wave_begin = group_begin;
        for (int by = width; by < wave::size; by *= 2) wave_begin = min(wave_begin, wave::shuffle_xor(wave_begin, by));
        wave_begin = wave::shuffle(wave_begin, 0);
        const int capacity = width * storage::listed;
        for (int base = wave_begin & -capacity; base < 0; base += capacity) {
            LC_UNROLL
            for (int k = 0; k < storage::listed; ++k)
                if (base + k * width + lane < group_begin)
                    listed(k * width + lane) = {own, 0, 0, 2 * (wave::lane() - lane)};
            LC_NO_UNROLL
            for (int s = max(begin, base); s < min(through, base + capacity); ++s) {
                const int done = (s - begin) << width_bits;
                listed(s - base) = {other, reversed ? ~done : theirs.first + done, theirs.last() + 1,
                                    2 * wave::lane() + (s + 1 == through)};
            }
            wave::sync();
            if (gate) await(gate);
            gate = nullptr;
            for (int first = max(wave_begin - base, 0) & -window_steps; first < capacity; first += window_steps) {
                window w;
                match(w, first, any_reversed);
                LC_UNROLL
                for (int k = 0; k < window_steps; ++k) {
                    if (k + 1 < window_steps && base + first + k < wave_begin) continue;
                    const T divisor = wait(w, first, k);
                    update(w.owner[k], w.ours[k], w.value[k], divisor);
                }
            }
            wave::sync();
        }
        if (!split || entry < 0) return;
        if (in_piece(entry)) publish(result(own, entry), shared<storage>().value[target]);
        if (Cholesky && !in_piece(entry) && theirs.count > 0) f.entry(own, entry) = shared<storage>().value[target];
    }

    // Takes all these dependencies. The last batch is a full one too.
    LC_FN void eliminate(span dependencies) {
        const int end = dependencies.last() + 1;
        int batch = dependencies.first;
        for (int next = batch + ((dependencies.count - 1) & (width - 1)) + 1; wave::any(batch < end); next += width) {
            eliminate(batch, min(next, end));
            batch = next;
        }
        wave::sync();
    }

    // The piece is of these entries, and the row has `count` dependencies.
    LC_FN void factorise(int row, span entries, int count, bool has_diagonal) {
        const int end = min(count, entries.last() + 1), from = Cholesky ? entries.first : 0;
        // IC's products are with the entries of each earlier piece in turn, and then with its own.
        for (int source = Cholesky ? 0 : entries.first;; source += LC_SOLVE_PIECE) {
            const bool earlier = Cholesky && source < entries.first;
            load(earlier ? span{source, LC_SOLVE_PIECE} : entries);
            if (earlier) {
                await(result(own, piece.last()));
                real_of<T> sum = 0;
                for (int first = 0; first < LC_SOLVE_PIECE; first += width) {
                    const T l = value(first + lane) = published(true, source + first + lane);
                    sum += real(l * conj(l));
                }
                squares += wave::sum(sum);
                wave::sync();
            }
            eliminate(span{from, end - from});
            if (!earlier) break;
        }
        // What other rows wait for goes first.
        for (int k = piece.count - 1 - lane; k >= 0; k -= width) {
            const int e = piece.first + k;
            T found = value(k);
            if (e == count && has_diagonal) found = f.finish_diagonal(row, found - T(squares));
            if (Cholesky || e >= count) publish(result(own, e), found);
            f.entry(own, e) = found;
        }
        if (row >= 0 && lane == 0 && !has_diagonal) f.report_missing(row);
        wave::sync();
    }
};

template <class T, bool Plain, bool Cholesky>
static __global__ void __launch_bounds__(LC_FACTOR_THREADS, is_complex<T> || !Plain ? 1 : LC_FACTOR_BLOCKS)
    factorise(factors<T, Plain, Cholesky> f, jobs all, T *results, bool wide) {
    f.a.upper = false, f.a.packed.words = nullptr;
    all.for_each([&](const job &mine) {
        if (mine.width == 0) return;
        const int row = max(mine.row, 0), gate = max(mine.gate, 0), exists = mine.row >= 0;
        const line<Plain> own = f.a.line_of(row);
        const int whole = f.a.length(row) * exists, length = f.length(row) * exists,
                  count = f.a.dependencies(row) * exists;
        const T *gate_at = results + f.a.position(f.a.line_of(gate), f.a.dependencies(gate));
        // A row with many dependencies has work to do long before its level's turn.
        const bool gated = wide && wave::all(f.a.has_diagonal(gate) && mine.gate >= 0 && count <= LC_FACTOR_WINDOW);
        const int first = wave::shuffle((mine.piece >= 0 ? mine.piece : pieces_of(whole)) * LC_SOLVE_PIECE, 0);
        if (first > 0 && wave::any(first >= length)) return;
        row_group<T, Plain, Cholesky>{
            f, results, mine.lane(), mine.width, own, wave::any(length > LC_SOLVE_PIECE), gated ? gate_at : nullptr}
            .factorise(mine.row, {first, min(length - first, int(LC_SOLVE_PIECE))}, count,
                       f.a.has_diagonal(row) && exists);
    });
}

template <class T, bool Plain, bool Cholesky>
static lc_status start(const lc_queue *queue, const factors<T, Plain, Cholesky> &f, const lc_schedule &schedule,
                       lc_progress progress) {
    if constexpr (LC_SCHEDULED) {
        // Only wide levels lack waves. Otherwise there are about as many jobs as rows, or more.
        const bool wide = schedule.rows >= schedule.levels * queue->compute_units * LC_FACTOR_WIDE_LEVEL;
        const int row_bits = lc_bits_for(ceil_div(schedule.rows, schedule.by_level.count) - 1);
        const jobs all(schedule, schedule.by_level, progress,
                       wide ? LC_FACTOR_PART_BITS : max(row_bits, LC_FACTOR_PART_BITS + 1), 1);
        return launch(factorise<T, Plain, Cholesky>, all.shape(queue, LC_FACTOR_THREADS, LC_WAITING_THREADS_PER_UNIT),
                      queue, f, all, static_cast<T *>(progress.results), wide);
    } else {
        return launch(factorise_in_order<T, Plain, Cholesky>, {1, 1}, queue, f,
                      static_cast<int32_t *>(progress.results));
    }
}

} // namespace lc

lc_status lc_incomplete(const lc_queue *queue, lc_bsr a, const lc_schedule *schedule, const lc_factorisation *method,
                        lc_pivots *pivots, void *buffer, size_t buffer_bytes) {
    using namespace lc;
    if (schedule->rows == 0) return LC_OK;
    const lc_pattern view = lc_pattern_of({a, {}, false, false, LC_FOR_FACTORS}, schedule);
    LC_ARENA(arena, queue);
    buffer = lc_progress_memory(&arena, buffer, buffer_bytes, lc_factor_bytes(a));
    LC_TRY(arena.status);
    const lc_progress progress = lc_factor_progress(buffer, a);
    LC_TRY(lc_start_progress(queue, schedule, progress, pivots));
    return with_value_type(a.blocks.type, [&](auto value) {
        return with_form(view, [&](auto plain) {
            using T = decltype(value);
            constexpr bool is_plain = plain.value;
            if (method->cholesky)
                return start(queue, factors<T, is_plain, true>(view, *method, pivots), *schedule, progress);
            return start(queue, factors<T, is_plain, false>(view, *method, pivots), *schedule, progress);
        });
    });
}
