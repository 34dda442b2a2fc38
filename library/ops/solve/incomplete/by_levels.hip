// The GPU's factorisations, in one launch that follows the lower triangle's schedule (jobs.hpp).
//
// A group of lanes keeps a row in shared memory, or one piece of a long row, and applies the row's dependencies to it
// from left to right, as the formulas in incomplete.h say. The work is cut up like this:
//
//     batch    as many consecutive dependencies as the group has lanes. Each lane looks one up, and "owns" it.
//     step     as many entries of one dependency's row as the group has lanes. Each lane finds its entry's column in
//              the piece and makes one update. The last step of dependency k also finishes l(i, k).
//     window   LC_FACTOR_WINDOW consecutive steps.
//
// Finding the columns needs only the pattern. So it is done for a whole window at once, before any wait, and only the
// arithmetic goes step by step.
//
// ILDL takes the steps of IC, and what is said of IC below holds for it too. But on chip it keeps l(i, k) * d(k), so
// that no step needs a further factor, and the owner of a dependency stores l(i, k) at the end of its batch.
//
// Invariants:
//  - A job reads other jobs' numbers only from the results (results.hpp), where each finished entry is published at its
//    position in the matrix. So it may overwrite its own entries of the matrix at any time.
//  - It waits only for its dependencies, its gate and earlier pieces of its own row. All are earlier tasks.
//  - Steps run in the order of the dependencies. So an entry has all its updates before it is divided, and they come in
//    a fixed order. Within a step the columns differ, since duplicates are refused, so no two lanes update one entry.
//  - The groups of a wave take the same number of steps, with empty ones for those that have less to do. So every lane
//    reaches each collective.
#include "ops/solve/incomplete/factors.hpp"
#include "primitives/schedule/jobs.hpp"
#include "primitives/schedule/results.hpp"

namespace lc {

constexpr int cached = LC_FACTOR_CACHED(this_family);
static_assert(!LC_SCHEDULED || (wave::size / LC_TASK_ROWS * cached << LC_FACTOR_PART_BITS) >= int(LC_LANE_ENTRIES),
              "the lanes that a row gets must hold as many entries as the schedule counted on");
static_assert(!LC_SCHEDULED || wave::size * cached >= int(LC_PIECE_ENTRIES), "a wave must hold a piece");
static_assert((cached & (cached - 1)) == 0 && (!LC_SCHEDULED || cached >= 2),
              "the columns on chip are padded to a power of two, and loaded two to a lane");

// The lane of the wave that owns a step's dependency, and whether the step is that dependency's last, in one word.
struct step_owner {
    int word;

    static LC_FN step_owner of(int lane, bool is_last) { return {2 * lane + is_last}; }
    LC_FN int lane() const { return word >> 1; }
    LC_FN bool is_last() const { return word & 1; }
};

// Lane t of the group takes entry first + t of the dependency's row, if that is before `end`.
//
// A dependency that is far longer than the piece has reversed steps instead, marked by a negative `first`. There lane t
// takes entry ~first + t of the piece, and searches the dependency's row for its column.
template <bool Csr32> struct alignas(16) step {
    row_ref<Csr32> other; // The dependency's row.
    int first, end;
    step_owner owner;
};

// A block's shared memory. A group has the part of each array that belongs to its lanes. Of its values, the first
// `cached` for each lane are the piece, and then each lane has a spare one. The odd sum of the two also spreads
// the groups over the banks. A "place" is an index into `value` and `column`.
template <class T, bool Csr32> struct piece_storage {
    static constexpr int threads = wave::size, lane_places = cached + 1, lane_steps = 2;
    static_assert((lane_steps << LC_FACTOR_PART_BITS) % LC_FACTOR_WINDOW == 0,
                  "the narrowest group's list of steps must be whole windows");

    step<Csr32> steps[threads * lane_steps];
    T value[threads * lane_places];
    int column[threads * lane_places];
};

// One lane's view of its group's work. Every member function is for the whole wave. The template parameters are those
// of `factors`.
template <class T, bool Csr32, lc_factor_kind Kind> struct row_group {
    using storage = piece_storage<T, Csr32>;
    static constexpr int window_steps = LC_FACTOR_WINDOW;
    static constexpr bool hermitian = factors<T, Csr32, Kind>::hermitian;

    const factors<T, Csr32, Kind> &f;
    T *results;
    int lane, width; // Within the group, and of the group.
    row_ref<Csr32> own;
    bool split;    // The row has several pieces, and so the wave to itself.
    const T *gate; // A result to wait for before the first step, or null.

    // The entries that are on chip: in ILU those that change, in IC those that are multiplied.
    span piece{};
    int padded = 0;         // The most that a group of the wave has, rounded up to a power of two.
    real_of<T> squares = 0; // IC: what the diagonal entry has lost so far, the same in all lanes.
    T products{};           // IC: this lane's part of the sum for the dependency at hand.

    // The dependency k that this lane owns in the batch.
    int entry = -1;              // The number of a(i, k) in the row, or -1 if the lane owns none.
    int target = 0;              // The place of a(i, k): in the piece, or else the lane's spare one.
    span theirs{};               // The entries of row k that may meet the piece.
    T pivot{};                   // That of row k, unknown until it arrives; or zero, which divides nothing.
    const T *pivot_at = nullptr; // Where it is published.

    LC_FN int first_thread() const { return thread_id() - lane; }
    LC_FN int place(int k) const { return first_thread() * storage::lane_places + k; }
    LC_FN T &value(int k) const { return shared<storage>().value[place(k)]; }
    LC_FN int &column(int k) const { return shared<storage>().column[place(k)]; }
    LC_FN step<Csr32> &listed(int k) const { return shared<storage>().steps[first_thread() * storage::lane_steps + k]; }
    LC_FN T *result(row_ref<Csr32> row, int e) const { return results + f.a.position(row, e); }
    LC_FN bool in_piece(int e) const { return unsigned(e - piece.first) < unsigned(piece.count); }

    // Waits for an entry that an earlier piece of this row finishes.
    LC_FN T from_earlier_piece(bool wanted, int e) const {
        T found = wanted ? unknown<T>() : T{};
        poll([&] {
            refresh(found, result(own, max(e, 0)));
            return is_known(found);
        });
        return found;
    }

    // Brings these entries on chip. The columns are padded with a large number, so that one bisection serves the wave.
    LC_FN void load(span entries) {
        piece = entries;
        padded = 2 * width;
        while (wave::any(piece.count > padded)) padded *= 2;
        LC_ASSERT(padded <= width * cached);
        for (int first = 0; first < padded; first += 2 * width) {
            int columns[2];
            T values[2];
            LC_UNROLL
            for (int k = 0; k < 2; ++k) {
                const int e = piece.first + first + k * width + lane;
                columns[k] = f.a.column_or(in_piece(e), own, e, INT32_MAX - 1);
                values[k] = f.entry_if(in_piece(e), own, e);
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
    LC_FN int first_from(row_ref<Csr32> row, span entries, int least) const {
        return first_where(entries.first, entries.last() + 1, [&](int e) { return f.a.column(row, e) >= least; });
    }

    // Those entries of a row that lie between the piece's first and last columns.
    LC_FN span narrowed(row_ref<Csr32> row, span entries) const {
        const int low = column(0), high = column(piece.count - 1);
        const int lowest = f.a.column(row, entries.first), highest = f.a.column(row, entries.last());
        if (highest < low || lowest > high) return {};
        const int first = lowest < low ? first_from(row, entries, low) : entries.first;
        return {first, max((highest > high ? first_from(row, entries, high + 1) : entries.last() + 1) - first, 0)};
    }

    // A window's steps as a lane sees them.
    struct window {
        step_owner owner[window_steps];
        int theirs[window_steps]; // The lane's entry of the dependency's row.
        int ours[window_steps];   // The place that has the same column, or -1.
        T value[window_steps];    // That of `theirs`, unknown until it arrives; zero if there is no such place.
    };

    // Makes each reversed step an ordinary one, with the entry that the lane's search finds or with none. The searches
    // run side by side. Each has `left` candidates, from w.theirs on, for the last entry that is not past its column;
    // the first candidate lies before the row's entries, and stands for none.
    LC_FN void resolve_reversed(window &w, step<Csr32> (&steps)[window_steps]) const {
        int sought[window_steps], left[window_steps], most = 0;
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k) {
            const span among = wave::shuffle(theirs, w.owner[k].lane());
            const bool searches = steps[k].first < 0 && ~steps[k].first + lane < piece.count;
            sought[k] = column(searches ? ~steps[k].first + lane : 0);
            left[k] = searches ? among.count + 1 : 1;
            most = max(most, left[k]);
            if (steps[k].first < 0) w.theirs[k] = steps[k].end = among.first - 1; // No entry, unless one is found.
        }
        LC_NO_UNROLL
        for (; most > 1; most -= most / 2) {
            int probed[window_steps];
            LC_UNROLL
            for (int k = 0; k < window_steps; ++k)
                probed[k] = f.a.column_or(left[k] > 1, steps[k].other, w.theirs[k] + left[k] / 2, INT32_MAX - 1);
            keep_together(probed);
            LC_UNROLL
            for (int k = 0; k < window_steps; ++k) {
                if (probed[k] <= sought[k]) w.theirs[k] += left[k] / 2;
                if (left[k] > 1 && probed[k] == sought[k]) steps[k].end = w.theirs[k] + 1;
                left[k] -= left[k] / 2;
            }
        }
    }

    // Makes a window of the listed steps from `first` on: starts its loads, and finds its columns.
    LC_FN void match(window &w, int first, bool any_reversed) const {
        step<Csr32> steps[window_steps];
        int wanted[window_steps];
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k) {
            steps[k] = listed(first + k);
            w.owner[k] = steps[k].owner;
            w.theirs[k] = steps[k].first + lane;
        }

        if (any_reversed) resolve_reversed(w, steps);

        // Load each entry's column, and its value in the hope that it is there already.
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k)
            wanted[k] = f.a.column_or(w.theirs[k] < steps[k].end, steps[k].other, w.theirs[k], -1);
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k)
            w.value[k] = w.theirs[k] < steps[k].end ? load_fresh(result(steps[k].other, w.theirs[k])) : T{};

        // Bisect the piece for all those columns side by side. Counting in bytes saves an instruction in four.
        constexpr int column_bits = 2, column_bytes = 1 << column_bits;
        static_assert(column_bytes == sizeof(storage::column[0]));
        const char *columns = reinterpret_cast<const char *>(shared<storage>().column);
        const auto column_at = [&](int byte) { return *reinterpret_cast<const int *>(columns + byte); };
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k) w.ours[k] = column_bytes * place(0);
        LC_NO_UNROLL
        for (int half = padded * (column_bytes / 2); half >= column_bytes; half >>= 1) {
            LC_UNROLL
            for (int k = 0; k < window_steps; ++k)
                if (column_at(w.ours[k] + half) <= wanted[k]) w.ours[k] += half;
        }
        LC_UNROLL
        for (int k = 0; k < window_steps; ++k) {
            w.ours[k] = column_at(w.ours[k]) == wanted[k] ? w.ours[k] >> column_bits : -1;
            if (w.ours[k] < 0) w.value[k] = T{};
        }
    }

    // Waits for the value and the pivot of the window's step k, and gives the pivot. After a wait it loads again what
    // the later steps lack, which has often arrived meanwhile.
    LC_FN T wait(window &w, int first, int k) {
        const int owner = w.owner[k].lane();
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

    // The arithmetic of a step for dependency k, whose row has `factor` in the column of place `ours`. Every lane works
    // out l(i, k), which replaces a(i, k) only in the dependency's last step.
    LC_FN void update(step_owner owner, int ours, T factor, T divisor) {
        LC_ASSERT(is_known(factor, divisor));
        T *const values = shared<storage>().value;
        const int of_l = wave::shuffle(target, owner.lane());
        const bool ends = owner.is_last();
        T l, kept;
        if constexpr (hermitian) {
            if (ours >= 0) products += values[ours] * conj(factor);
            if (!wave::any(ends)) return;
            T sum = products;
            if (wave::any(sum != T{})) // In a stencil, rows often share no column.
                for (int by = 1; by < width; by *= 2) sum += wave::shuffle_xor(sum, by);
            const T rest = values[of_l] - sum;
            l = f.divide(rest, divisor);
            kept = Kind == LC_ILDL ? rest : l;
            if (ends) products = T{};
            if (ends && of_l < place(piece.count)) squares += real(kept * conj(l));
        } else {
            T changed = ours >= 0 ? values[ours] : T{};
            kept = l = f.divide(values[of_l], divisor);
            subtract_product(changed, l, factor);
            if (ours >= 0) values[ours] = changed;
        }
        wave::sync();
        if (owner.word == step_owner::of(wave::lane(), true).word) values[of_l] = kept;
        if (hermitian) wave::sync(); // Later steps multiply with l(i, k); in ILU they never read it.
    }

    // Each lane takes its dependency of the batch from `batch` up to `end`, and gives that one's row.
    //
    // In a split row a(i, k) may lie outside the piece on chip. It then goes in the lane's spare place with a zero
    // pivot, so that the same steps serve and do not divide it. In ILU it is l(i, k), finished by an earlier piece. In
    // IC it is an entry of the job's own piece, from which the products with an earlier piece are being subtracted.
    LC_FN row_ref<Csr32> take_dependency(int batch, int end) {
        entry = batch + lane < end ? batch + lane : -1;
        const int row = f.a.column_or(entry >= 0, own, entry, 0);
        const row_ref<Csr32> other = f.a.find_row(row);
        theirs = f.used(row);
        pivot_at = result(other, f.a.has_diagonal(row) ? f.a.dependencies(row) : 0);
        pivot = f.a.has_diagonal(row) && in_piece(entry) ? load_fresh(pivot_at) : T{};
        if (entry < 0) theirs.count = 0;
        // Narrowing costs searches, so a whole row does it only where that may save steps.
        if (theirs.count > (split ? 0 : hermitian ? width : 2 * width)) theirs = narrowed(other, theirs);
        target = place(in_piece(entry) ? entry - piece.first : width * cached + lane);
        LC_ASSERT(split || entry < 0 || in_piece(entry));
        if (split) {
            const bool spare = !in_piece(entry) && theirs.count > 0;
            const T outside = hermitian ? f.entry_if(spare, own, entry) : from_earlier_piece(spare, entry);
            if (spare) shared<storage>().value[target] = outside;
        }
        return other;
    }

    // A batch's steps have negative numbers that end at -1 in every group. So the last window is a full one and has
    // the latest dependencies, and no searching is left to do when those arrive.
    struct step_numbers {
        int begin, end;              // Of the lane's dependency.
        int group_begin, wave_begin; // The first of the group, and the least of those in the wave.
    };

    LC_FN step_numbers number_steps(int own_steps) const {
        int end = wave::inclusive_scan(own_steps);
        end -= wave::shuffle(end, wave::lane() - lane + width - 1);
        const int begin = end - own_steps, group_begin = wave::shuffle(begin, wave::lane() - lane);
        int wave_begin = group_begin;
        for (int by = width; by < wave::size; by *= 2) wave_begin = min(wave_begin, wave::shuffle_xor(wave_begin, by));
        return {begin, end, group_begin, wave::shuffle(wave_begin, 0)};
    }

    // Takes the dependencies from `batch` up to `end`, at most one for each lane.
    LC_FN void eliminate_batch(int batch, int end) {
        const row_ref<Csr32> other = take_dependency(batch, end);

        // Count the steps. A dependency in the piece needs one for its division, even if it updates nothing.
        const bool reversed = theirs.count / 8 > max(piece.count, width), any_reversed = wave::any(reversed);
        const int probes = reversed ? piece.count : theirs.count, width_bits = highest_bit(uint32_t(width));
        const step_numbers numbers = number_steps(max((probes + width - 1) >> width_bits, int(in_piece(entry))));

        // The list in shared memory holds the steps from `base` on, where `base` is a multiple of its capacity.
        const int capacity = width * storage::lane_steps;
        LC_ASSERT(capacity % window_steps == 0);
        for (int base = numbers.wave_begin & -capacity; base < 0; base += capacity) {
            // Fill it: with empty steps up to the group's first, and then each lane with those of its dependency.
            LC_UNROLL
            for (int k = 0; k < storage::lane_steps; ++k)
                if (base + k * width + lane < numbers.group_begin)
                    listed(k * width + lane) = {own, 0, 0, step_owner::of(wave::lane() - lane, false)};
            LC_NO_UNROLL
            for (int s = max(numbers.begin, base); s < min(numbers.end, base + capacity); ++s) {
                const int done = (s - numbers.begin) << width_bits;
                listed(s - base) = {other, reversed ? ~done : theirs.first + done, theirs.last() + 1,
                                    step_owner::of(wave::lane(), s + 1 == numbers.end)};
            }
            wave::sync();

            if (gate) await(gate);
            gate = nullptr;

            // Run it, a window at a time, but for the leading steps that are empty in every group.
            const int first_window = max(numbers.wave_begin - base, 0) & -window_steps;
            for (int first = first_window; first < capacity; first += window_steps) {
                window w;
                match(w, first, any_reversed);
                LC_UNROLL
                for (int k = 0; k < window_steps; ++k) {
                    if (k + 1 < window_steps && base + first + k < numbers.wave_begin) continue;
                    const T divisor = wait(w, first, k);
                    update(w.owner[k], w.ours[k], w.value[k], divisor);
                }
            }
            wave::sync();
        }

        if (Kind == LC_ILDL && in_piece(entry)) {
            const T l = f.divide(shared<storage>().value[target], pivot);
            publish(result(own, entry), l);
            f.entry(own, entry) = l;
        }

        // A split row hands each finished l(i, k) to its later pieces at once. IC puts back what was in a spare place.
        if (!split || entry < 0) return;
        if (Kind != LC_ILDL && in_piece(entry)) publish(result(own, entry), shared<storage>().value[target]);
        if (hermitian && !in_piece(entry) && theirs.count > 0) f.entry(own, entry) = shared<storage>().value[target];
    }

    // Takes all these dependencies. The first batch is the short one, so that the last has as many as it can.
    LC_FN void eliminate(span dependencies) {
        const int end = dependencies.last() + 1;
        int batch = dependencies.first;
        for (int next = batch + ((dependencies.count - 1) & (width - 1)) + 1; wave::any(batch < end); next += width) {
            eliminate_batch(batch, min(next, end));
            batch = next;
        }
        wave::sync();
    }

    // ILDL: waits for what the entries in that row's column were divided by.
    LC_FN real_of<T> divisor_of(int row) const {
        const T *at = result(f.a.find_row(row), f.a.has_diagonal(row) ? f.a.dependencies(row) : 0);
        T found = f.a.has_diagonal(row) ? unknown<T>() : T{};
        poll([&] {
            refresh(found, at);
            return is_known(found);
        });
        return found == T{} ? 1 : real(found);
    }

    // IC: replaces the values on chip, of an earlier piece of this row, with its finished entries of L.
    LC_FN void receive_earlier_piece() {
        await(result(own, piece.last()));
        real_of<T> sum = 0;
        for (int first = 0; first < LC_PIECE_ENTRIES; first += width) {
            const T l = from_earlier_piece(true, piece.first + first + lane);
            const T kept = Kind == LC_ILDL ? l * divisor_of(column(first + lane)) : l;
            value(first + lane) = kept;
            sum += real(kept * conj(l));
        }
        squares += wave::sum(sum);
        wave::sync();
    }

    // Finishes these entries of a row that has `count` dependencies. The row is -1 in a group without one.
    LC_FN void factorise(int row, span entries, int count, bool has_diagonal) {
        // In ILU, every dependency up to the piece's end may update it. In IC only its own entries need their
        // dependencies, but their products are with each earlier piece in turn, and last with the piece itself.
        const int end = min(count, entries.last() + 1), from = hermitian ? entries.first : 0;
        for (int on_chip = hermitian ? 0 : entries.first;; on_chip += LC_PIECE_ENTRIES) {
            const bool earlier = hermitian && on_chip < entries.first;
            load(earlier ? span{on_chip, LC_PIECE_ENTRIES} : entries);
            if (earlier) receive_earlier_piece();
            eliminate(span{from, end - from});
            if (!earlier) break;
        }

        // Publish what later rows use, and store everything. It goes from the right, where what they wait for is.
        for (int k = piece.count - 1 - lane; k >= 0; k -= width) {
            const int e = piece.first + k;
            if (Kind == LC_ILDL && e < count) break;
            T found = value(k);
            if (e == count && has_diagonal) found = f.finish_diagonal(row, found - T(squares));
            if (hermitian || e >= count) publish(result(own, e), found);
            f.entry(own, e) = found;
        }
        if (row >= 0 && lane == 0 && !has_diagonal) f.report_missing(row);
        wave::sync();
    }
};

// A block is one wave, so that none waits for another's long row.
// Basic is the common case, which needs fewer registers: ILU or IC of one matrix, with basic settings.
template <class T, bool Csr32, lc_factor_kind Kind, bool Basic>
static __global__ void LC_OCCUPANCY(wave::size, is_complex<T> || !Csr32 ? 1 : LC_FACTOR_BLOCKS)
    factorise_by_levels(factors<T, Csr32, Kind> f, jobs all, bool uses_gates) {
    if (Basic) {
        all.assume_one_member();
        f.assume_basic();
    }
    f.assume_lower();
    f.select(all.member());
    T *const results = all.results<T>();
    all.for_each([&](const job &mine) {
        if (mine.width == 0) return;
        // A group without a row comes along with an empty one.
        const int row = max(mine.row, 0), gate = max(mine.gate, 0), exists = mine.row >= 0;
        const row_ref<Csr32> own = f.a.find_row(row);
        const int whole = f.a.length(row) * exists, length = f.length(row) * exists;
        const int count = f.a.dependencies(row) * exists;

        // A gate opens with its pivot. A row with many dependencies has work to do long before that.
        const T *gate_at = results + f.a.position(f.a.find_row(gate), f.a.dependencies(gate));
        const bool gated =
            uses_gates && wave::all(f.a.has_diagonal(gate) && mine.gate >= 0 && count <= LC_FACTOR_WINDOW);

        // The row's own task has its last piece. Pieces are cut from the whole row, so in IC some have nothing to do.
        const int first = wave::shuffle((mine.piece >= 0 ? mine.piece : pieces_of(whole)) * LC_PIECE_ENTRIES, 0);
        if (first > 0 && wave::any(first >= length)) return;
        const bool split = wave::any(length > LC_PIECE_ENTRIES);
        LC_ASSERT(!split || mine.width == wave::size);

        row_group<T, Csr32, Kind> group{f, results, mine.lane(), mine.width, own, split, gated ? gate_at : nullptr};
        group.factorise(mine.row, {first, min(length - first, int(LC_PIECE_ENTRIES))}, count,
                        f.a.has_diagonal(row) && exists);
    });
}

} // namespace lc

lc_status lc_factorise_by_levels(const lc_queue *queue, const lc_factor_call *call, lc_factor_choice choice) {
    using namespace lc;
    const jobs all(*call->schedule, call->schedule->by_level, call->progress, choice.part_bits, 1);
    const bool uses_gates = choice.method == LC_FACTOR_ROWS_PACKED;
    return with_kernel_types<LC_SCHEDULED>(call->pattern.a.blocks.type, call->pattern, [&](auto value, auto csr32) {
        return with_factor_kind(call->settings.kind, [&](auto kind) {
            using T = decltype(value);
            constexpr bool Csr32 = decltype(csr32)::value;
            const auto kernel = all.members == 1 && are_basic(call->settings)
                                    ? factorise_by_levels<T, Csr32, kind.value, kind.value != LC_ILDL>
                                    : factorise_by_levels<T, Csr32, kind.value, false>;
            return launch(kernel, all.shape(kernel, queue, queue->wave_size), queue, *call, all, uses_gates);
        });
    });
}
