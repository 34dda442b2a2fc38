// Each row has a group of lanes, which takes its dependencies in batches, one to a lane.
//
// Finding the columns that two rows share needs only the pattern, so it is done ahead of the wait, for many
// dependencies at once: each entry of the shorter side is a probe, which looks for its column in the longer side. Only
// the arithmetic on the matches then goes one dependency at a time. A finished row publishes its values at their own
// positions in the results.
#include "ops/incomplete/factors.hpp"
#include "ops/schedule/jobs.hpp"
#include "ops/schedule/results.hpp"

namespace lc {

// What the group knows of one dependency of the batch.
struct overlap {
    line other;
    span theirs;
};

// A group's part of each array is in proportion to its width.
template <class T> struct row_storage {
    static constexpr int threads = LC_FACTOR_THREADS;

    T value[threads * LC_FACTOR_CACHED];
    int column[threads * LC_FACTOR_CACHED];
    overlap overlaps[threads];
    int first_probe[threads];
    // The matches in the order of their dependencies: the entry in each of the two rows, and the lane of the other.
    int ours[threads * LC_FACTOR_MATCHES], theirs[threads * LC_FACTOR_MATCHES];
    uint8_t dependency[threads * LC_FACTOR_MATCHES];
};

// Every member function is for the whole wave, whose groups stay in step.
template <class T, bool Plain, bool Cholesky> struct row_group {
    static constexpr int items = LC_FACTOR_ITEMS;

    const factors<T, Plain, Cholesky> &f;
    row_storage<T> &storage;
    T *results;
    int lane, width, count, length;
    line own;
    real_of<T> squares = 0;

    // The batch, and the lane's own dependency in it.
    int batch = 0, listed = 0;
    bool open = false; // Until its entry has been divided by the pivot.
    T *entry = nullptr;
    T pivot{};
    const T *pivot_at = nullptr;

    LC_FN int first_thread() const { return thread_id() - lane; }
    LC_FN int first_lane() const { return wave::lane() - lane; }
    LC_FN lane_mask in_group(lane_mask votes) const {
        return votes >> first_lane() & ((lane_mask(2) << (width - 1)) - 1);
    }
    LC_FN bool is_cached() const { return length <= width * LC_FACTOR_CACHED; }
    LC_FN int slot(int e) const { return first_thread() * LC_FACTOR_CACHED + e; }
    LC_FN T &value(int e) const { return is_cached() ? storage.value[slot(e)] : f.entry(own, e); }
    LC_FN int column(int e) const { return is_cached() ? storage.column[slot(e)] : f.a.column(own, e); }
    // The entries of the row at hand that can meet those of the dependency at entry e.
    LC_FN span ours_for(int e) const { return Cholesky ? span{0, e} : span{e + 1, length - e - 1}; }
    // Whether they are the probes. A search on chip is the cheaper.
    LC_FN bool probes_own(span ours, span theirs) const { return ours.count < theirs.count / (is_cached() ? 4 : 2); }

    // A row that does not fit on chip keeps every 2^sample_bits-th column there.
    LC_FN int sample_bits() const {
        return highest_bit(uint32_t(max(length - 1, 0) >> highest_bit(uint32_t(width * LC_FACTOR_CACHED)))) + 1;
    }

    LC_FN void load() const {
        for (int e = lane; e <= (length - 1) >> sample_bits(); e += width) {
            storage.column[slot(e)] = f.a.column(own, e << sample_bits());
            if (is_cached()) storage.value[slot(e)] = f.entry(own, e);
        }
        wave::sync();
    }

    // Makes the lane's probes first, first + width and so on, of the batch's `total`, and lists the matches.
    // The steps of the searches are interleaved, so that their loads overlap.
    LC_FN void probe(int first, int total) {
        const int *first_probe = storage.first_probe + first_thread();
        int dependency[items] = {}, from[items], wanted[items];
        for (int step = width / 2; step > 0; step /= 2) {
            LC_UNROLL
            for (int k = 0; k < items; ++k)
                if (first_probe[dependency[k] + step] <= first + k * width) dependency[k] += step;
        }
        span left[items]; // What remains to be searched in the matrix.
        line searched[items];
        bool from_own[items];
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            const overlap pair = storage.overlaps[first_thread() + dependency[k]];
            const span ours = ours_for(batch + dependency[k]);
            const bool active = first + k * width < total;
            from_own[k] = active && probes_own(ours, pair.theirs);
            from[k] = (from_own[k] ? ours : pair.theirs).first + first + k * width - first_probe[dependency[k]];
            wanted[k] = active ? f.a.column(from_own[k] ? own : pair.other, from[k]) : -1;
            searched[k] = from_own[k] ? pair.other : own;
            left[k] = pair.theirs;
        }

        const int *samples = storage.column + slot(0), bits = sample_bits();
        int sample[items] = {}, seen[items], longest = 0;
        for (int among = ((length - 1) >> bits) + 1; among > 1; among -= among / 2) {
            LC_UNROLL
            for (int k = 0; k < items; ++k)
                if (samples[sample[k] + among / 2] <= wanted[k]) sample[k] += among / 2;
        }
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            if (!from_own[k]) left[k] = {sample[k] << bits, min(1 << bits, length - (sample[k] << bits))};
            seen[k] = samples[sample[k]];
            longest = max(longest, left[k].count);
        }
        if (longest > 1) { // Never 1 for the other row, which is the longer.
            for (; longest > 1; longest -= longest / 2) {
                LC_UNROLL
                for (int k = 0; k < items; ++k) {
                    const int half = left[k].count >> 1;
                    if (f.a.column(searched[k], left[k].first + half) <= wanted[k]) left[k].first += half;
                    left[k].count -= half;
                }
            }
            LC_UNROLL
            for (int k = 0; k < items; ++k) seen[k] = f.a.column(searched[k], left[k].first);
        }
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            const bool found = first + k * width < total && seen[k] == wanted[k];
            const lane_mask finds = in_group(wave::ballot(found));
            const int at = first_thread() * LC_FACTOR_MATCHES + listed +
                           count_bits(lane_mask(finds & ((lane_mask(1) << lane) - 1)));
            listed += count_bits(finds);
            if (!found) continue;
            storage.ours[at] = from_own[k] ? from[k] : left[k].first;
            storage.theirs[at] = from_own[k] ? left[k].first : from[k];
            storage.dependency[at] = uint8_t(dependency[k]);
        }
    }

    // Divides the lane's entry by its pivot, which is known.
    LC_FN void close(bool now) {
        if (open && now) {
            const T l = *entry = f.divide(*entry, pivot);
            if (Cholesky) squares += real(l * conj(l));
            open = false;
        }
        wave::sync();
    }

    // Does the arithmetic for the matches that lanes have, one dependency after another. All their inputs are known.
    LC_FN void update(int dependency, T *ours, T theirs) {
        const int previous = wave::shuffle_up(dependency, 1);
        const lane_mask starts = in_group(wave::ballot(dependency >= 0 && (lane == 0 || dependency != previous)));
        if constexpr (Cholesky) {
            for (lane_mask left = starts; wave::any(left != 0); left &= left - 1) {
                const int named = wave::shuffle(dependency, first_lane() + max(lowest_bit(left), 0)),
                          current = left ? named : -1;
                close(lane < current);
                const T sum = wave::sum(dependency >= 0 && dependency == current ? *ours * conj(theirs) : T{}, width);
                if (lane == current) *entry -= sum;
            }
        } else { // Each lane forms l(i, k) for itself, which is quicker than being told.
            const T *source = &value(batch + max(dependency, 0));
            const T divisor = wave::shuffle(pivot, first_lane() + max(dependency, 0));
            for (int turn = dependency < 0 ? 0 : count_bits(lane_mask(starts & ((lane_mask(2) << lane) - 1)));
                 wave::any(turn > 0); --turn) {
                if (turn == 1) subtract_product(*ours, f.divide(*source, divisor), theirs);
                wave::sync();
            }
        }
    }

    // Waits for the inputs of the listed matches first, first + width and so on, and uses each dependency's as they
    // come.
    LC_FN void apply(int first) {
        const int at = first_thread() * LC_FACTOR_MATCHES + first;
        T theirs[items];
        const T *theirs_at[items];
        const auto look = [&] {
            refresh(pivot, pivot_at);
            LC_UNROLL
            for (int k = 0; k < items; ++k) refresh(theirs[k], theirs_at[k]);
        };
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            const bool active = first + k * width < listed;
            theirs[k] = active ? unknown<T>() : T{};
            theirs_at[k] = results;
            if (active)
                theirs_at[k] +=
                    f.a.position(storage.overlaps[first_thread() + storage.dependency[at + k * width]].other,
                                 storage.theirs[at + k * width]);
        }
        look();
        LC_UNROLL
        for (int k = 0; k < items; ++k) {
            int dependency = first + k * width < listed ? storage.dependency[at + k * width] : -1;
            if (!wave::any(dependency >= 0)) break;
            T *ours = &value(dependency < 0 ? 0 : storage.ours[at + k * width]);
            for (;;) {
                // The first dependency that lacks its pivot or a value, or a number beyond all.
                const lane_mask lacking = in_group(wave::ballot(!is_known(theirs[k])));
                const int named = wave::shuffle(dependency, first_lane() + max(lowest_bit(lacking), 0));
                const unsigned blocked = min(unsigned(lowest_bit(in_group(wave::ballot(!is_known(pivot))))),
                                             lacking ? unsigned(named) : ~0U);
                const bool goes = unsigned(dependency) < blocked;
                if (wave::any(goes)) update(goes ? dependency : -1, ours, theirs[k]);
                if (goes) dependency = -1;
                if (wave::all(dependency < 0)) break;
                // Most waves wait long, and would crowd out the few that can go on; so they soon look at less.
                const bool needs_pivot = unsigned(lane) == blocked,
                           needs_value = dependency >= 0 && unsigned(dependency) == blocked;
                int looks = 0;
                poll([&] {
                    if (++looks <= LC_PATIENCE) {
                        look();
                    } else {
                        if (needs_pivot) refresh(pivot, pivot_at);
                        if (needs_value) refresh(theirs[k], theirs_at[k]);
                    }
                    return (!needs_pivot || is_known(pivot)) && (!needs_value || is_known(theirs[k]));
                });
            }
        }
    }

    LC_FN void close_batch() {
        poll([&] { return refresh(pivot, pivot_at), is_known(pivot); });
        close(true);
    }

    LC_FN const T *pivot_of(int row) const {
        return f.a.has_diagonal(row) ? results + f.a.position(f.a.line_of(row), f.a.dependencies(row)) : nullptr;
    }

    // Takes the dependencies from `batch` up to `end`.
    LC_FN void eliminate(int end, const T *gate) {
        close_batch();
        open = batch + lane < end;
        entry = &value(open ? batch + lane : 0);
        const int row = open ? column(batch + lane) : 0;
        const span theirs = f.used(row), ours = ours_for(batch + lane);
        pivot_at = open ? pivot_of(row) : nullptr;
        pivot = pivot_at ? unknown<T>() : T{};
        const int probes = !open || ours.count == 0 ? 0 : probes_own(ours, theirs) ? ours.count : theirs.count;
        const int through = wave::inclusive_scan(probes), before = wave::shuffle(through - probes, first_lane());
        const int total = wave::shuffle(through, first_lane() + width - 1) - before;
        storage.overlaps[thread_id()] = {f.a.line_of(row), theirs};
        storage.first_probe[thread_id()] = through - probes - before;
        wave::sync();

        int made = 0;
        do {
            for (listed = 0; wave::any(made < total) && wave::all(listed <= (LC_FACTOR_MATCHES - items) * width);
                 made += items * width)
                probe(made + lane, total);
            wave::sync();
            if (gate) poll([&] { return wave::lane() != 0 || is_known(load_fresh(gate)); });
            gate = nullptr;
            for (int first = 0; wave::any(first < listed); first += items * width) apply(first + lane);
        } while (wave::any(made < total));
    }

    // What other rows wait for goes first; U does not need the last batch of L.
    LC_FN void finish(int row) {
        const bool has_diagonal = row >= 0 && f.a.has_diagonal(row);
        if (Cholesky) {
            close_batch();
            squares = wave::sum(squares, width);
        }
        for (int e = length - 1 - lane; e >= (Cholesky ? 0 : count); e -= width) {
            const T result = e == count && has_diagonal ? f.finish_diagonal(row, value(e) - T(squares)) : value(e);
            publish(results + f.a.position(own, e), result);
            f.entry(own, e) = result;
        }
        if (!Cholesky) {
            close_batch();
            for (int e = lane; is_cached() && e < count; e += width) f.entry(own, e) = value(e);
        }
        if (row >= 0 && !has_diagonal && lane == 0) f.report_missing(row);
        wave::sync();
    }
};

template <class T, bool Plain, bool Cholesky>
static __global__ void __launch_bounds__(LC_FACTOR_THREADS, LC_FACTOR_BLOCKS)
    factorise(factors<T, Plain, Cholesky> f, jobs all, T *results) {
    f.a.upper = false;
    all.for_each([&](const job &mine) {
        if (mine.piece >= 0) return;
        const int row = max(mine.row, 0), count = mine.row < 0 ? 0 : f.a.dependencies(row);
        row_group<T, Plain, Cholesky> lanes{
            f,     shared<row_storage<T>>(),         results,         mine.lane(), mine.width,
            count, mine.row < 0 ? 0 : f.length(row), f.a.line_of(row)};
        // A row with many dependencies has work to do long before its level's turn.
        const T *gate = mine.gate >= 0 && wave::all(count <= LC_SOLVE_ITEMS) ? lanes.pivot_of(mine.gate) : nullptr;
        lanes.load();
        // The last batch is a full one, so that little is left to search once the latest dependency is done.
        for (int end = ((count - 1) & (mine.width - 1)) + 1; wave::any(lanes.batch < count); end += mine.width) {
            lanes.eliminate(min(end, count), gate);
            lanes.batch = min(end, count);
        }
        lanes.finish(mine.row);
    });
}

template <class T, bool Plain, bool Cholesky>
static lc_status start(const lc_queue *queue, const factors<T, Plain, Cholesky> &f, const lc_schedule &schedule,
                       lc_progress progress) {
    if constexpr (LC_SCHEDULED) {
        // Only wide levels of short rows lack waves.
        const bool shares_waves = schedule.rows >= schedule.levels * queue->compute_units * LC_FACTOR_WIDE_LEVEL &&
                                  schedule.rows >= schedule.task_count * LC_FACTOR_TASK_ROWS;
        const jobs all = shares_waves ? jobs::of_tasks(schedule, progress, LC_FACTOR_PART_BITS, 1)
                                      : jobs::of_rows(schedule, progress);
        return launch(factorise<T, Plain, Cholesky>, all.shape(queue, LC_FACTOR_THREADS, LC_WAITING_THREADS_PER_UNIT),
                      queue, f, all, static_cast<T *>(progress.results));
    } else {
        return launch(factorise_in_order<T, Plain, Cholesky>, {1, 1}, queue, f,
                      static_cast<int32_t *>(progress.results));
    }
}

} // namespace lc

lc_status lc_incomplete(const lc_queue *queue, lc_bsr a, const lc_schedule *schedule, const lc_factorisation *method,
                        lc_pivots *pivots, void *buffer) {
    using namespace lc;
    if (schedule->rows == 0) return LC_OK;
    const lc_pattern view = lc_pattern_of({a, {}, false, false}, schedule);
    const lc_progress progress = lc_factor_progress(buffer, a);
    LC_TRY(lc_reset_progress(queue, progress, pivots));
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
