// The solve for one right-hand side in which results pass between the waves of a block through shared memory.
//
// A large block draws consecutive tasks, which span several levels if those are thin or the tasks go by tile. Many of a
// row's dependencies are then in its own block, and reach it much sooner on chip than through global memory. Every
// result also goes to global memory, for other blocks. See terms.hpp for what this shares with the other method.
#include "device/hints.hpp"
#include "ops/solve/triangular/terms.hpp"

namespace lc {

// The rows that a block has at hand, each in a slot with its result, and a hash table from rows to slots.
//
// The table is only a hint, which `find` checks against the slot's row. So it is never cleared and resolves no
// collision: a row that loses its bucket is read from global memory like any other.
template <class T> struct block_results {
    // The odd number of slots for a wave spreads the waves over the banks.
    static constexpr int wave_slots = LC_TASK_ROWS + 1, slots = LC_TRSV_SHARED_THREADS / min_wave_size * wave_slots;
    static constexpr unsigned buckets = 8 * LC_TRSV_SHARED_THREADS, bucket_bits = 16;
    static_assert(slots <= 1 << bucket_bits, "a bucket must be able to name every slot");
    static_assert((buckets & (buckets - 1)) == 0, "a bucket's number is the top bits of a hash");

    T value[slots];              // Unknown until the row is done.
    int row[slots];              // -1 in a slot without one.
    uint32_t table[buckets / 2]; // Two buckets to a word.
    int gate;                    // Of the first task. A later one's may be a row of this block, which would then be
                                 // awaited through global memory.

    // Multiplicative hashing, by 2^32 over the golden ratio.
    static LC_FN unsigned bucket_of(int of_row) { return unsigned(of_row) * 0x9E3779B1U / (~0U / buckets + 1); }
    LC_FN uint32_t slot_in(unsigned bucket) const {
        return load_fresh<scope::block>(table + bucket / 2) >> bucket % 2 * bucket_bits & ((1U << bucket_bits) - 1);
    }
    // Adding the difference replaces half a word atomically. Rows that come at once may spoil the word.
    LC_FN void put(unsigned bucket, int slot) {
        atomic_add<scope::block>(table + bucket / 2, (slot - slot_in(bucket)) << bucket % 2 * bucket_bits);
    }

    // The whole block enters the rows of its new jobs, before any of them waits. Gives the slot of the lane's row.
    LC_FN int enter(const job &mine, bool finishes) {
        const int first = wave::id() * wave_slots;
        const int slot = first + (wave::lane() >> highest_bit(uint32_t(mine.width | 1)));
        for (int k : lane_items<wave>(first, first + wave_slots)) {
            row[k] = -1;
            value[k] = unknown<T>();
        }
        wave::sync();
        if (const unsigned bucket = bucket_of(mine.row); finishes) {
            LC_ASSERT(slot < first + wave_slots);
            row[slot] = mine.row;
            put(bucket, slot);
        }
        if (thread_id() == 0) gate = mine.gate;
        barrier();
        return slot;
    }

    // The slot that has the row, or -1.
    LC_FN int find(int wanted) const {
        const int slot = min(int(slot_in(bucket_of(wanted))), wave::count() * wave_slots - 1);
        return wanted >= 0 && row[slot] == wanted ? slot : -1;
    }
};

// The whole wave waits for the values of its terms: first for those in global memory, which are mostly older.
template <class T> LC_FN void wait_for_terms(held_terms<T> &held, const T *results, const block_results<T> &on_chip) {
    constexpr int items = held_terms<T>::items;
    int slot[items], latest = -1;
    LC_UNROLL
    for (int k = 0; k < items; ++k) {
        slot[k] = on_chip.find(held.from[k]);
        if (slot[k] >= 0) held.from[k] = -1;
        latest = max(latest, slot[k]);
    }
    latest = wave::shuffle(wave::reduce(latest, maximum{}), 0);
    // A dependency belongs to an earlier task, and so to an earlier wave.
    LC_ASSERT(latest < wave::id() * block_results<T>::wave_slots);
    held.wait(results, 1);
    if (latest < 0) return;

    // Most of the block waits here, so a wave polls just one slot until the latest of its inputs has come.
    poll([&] { return is_known(load_fresh<scope::block>(on_chip.value + latest)); });
    poll([&] {
        LC_UNROLL
        for (int k = 0; k < items; ++k)
            if (slot[k] >= 0) held.value[k] = load_fresh<scope::block>(on_chip.value + slot[k]);
        return held.all_known();
    });
}

template <class T, bool Csr32, bool Batched>
static __global__ void LC_OCCUPANCY(LC_TRSV_SHARED_THREADS, 1)
    solve_through_shared(substitution<T, Csr32, Batched> s, jobs all) {
    constexpr int items = held_terms<T>::items;
    if (!Batched) all.assume_one_member();
    T *const results = all.results<T>();
    const T alpha = s.alpha.get();
    all.assume_job_per_task();
    all.for_each([&](const job &mine) {
        // Enter the rows. That has a barrier, so waves without a job come along.
        const int row = max(mine.row, 0), lane = mine.lane();
        const bool finishes = mine.row >= 0 && lane == 0 && mine.piece < 0; // This lane gets x(row).
        const row_ref<Csr32> own = s.a.find_row(row);
        const int dependencies = s.a.dependencies(row);
        const T right_side = finishes ? s.right_side(row, 0) : T{};
        block_results<T> &on_chip = shared<block_results<T>>();
        const int slot = on_chip.enter(mine, finishes), gate = on_chip.gate;

        // Work out all that needs no result.
        const terms own_terms(s.a, mine, mine.row < 0 ? 0 : dependencies);
        const bool publishes = finishes || (lane == 0 && own_terms.count > 0); // x(row), or the sum of a piece.
        const T pivot = finishes ? s.diagonal(row, own) : T(1);
        const int lanes = own_terms.lanes_wanted(mine.width);
        // Only a wave with one row can have more terms than it holds, so lane 0 can say for all how many there are.
        LC_ASSERT(mine.width == wave::size || own_terms.count <= items * lanes);
        const int count = wave::shuffle(own_terms.count, 0);
        held_terms<T> held;
        held.load(s, own, own_terms, lane < lanes ? lane : own_terms.count, lanes);
        const T inverse = s.inverse_of(pivot, row);
        T *const result = precomputed(results + int64_t(finishes ? row : own_terms.first_sum + mine.piece));

        // Wait and subtract. A row that needs several rounds has work to do long before its gate opens.
        if (gate >= 0 && count <= items * lanes) await(results + gate);
        T sum = finishes ? alpha * right_side : T{};
        for (int taken = items * lanes;; taken += items * lanes) {
            wait_for_terms(held, results, on_chip);
            sum = held.subtracted_from(sum);
            if (taken >= count) break;
            held.load(s, own, own_terms, taken + lane, lanes);
        }

        // Add up the lanes, and publish: on chip first. A piece has subtracted its terms from zero, hence the -1.
        for (int by = 1; by < lanes; by *= 2) sum += wave::shuffle_xor(sum, by);
        sum = as_known(sum * (finishes ? inverse : T(-1)));
        if (finishes) store_fresh<scope::block>(on_chip.value + slot, sum);
        if (publishes) store_fresh(result, sum);
        if (finishes) s.store(row, 0, sum);
    });
}

} // namespace lc

lc_status lc_trsv_through_shared(const lc_queue *queue, const lc_trsv_call *call, lc_tasks tasks) {
    using namespace lc;
    LC_ASSERT(call->problem.x.cols == 1);
    const jobs all(*call->schedule, tasks, call->progress, 0, 1);
    return with_kernel_types<LC_SCHEDULED>(call->problem.x.type, call->pattern, [&](auto value, auto csr32) {
        using T = decltype(value);
        const auto start = [&](auto kernel) {
            return launch(kernel, all.shape(kernel, queue, LC_TRSV_SHARED_THREADS), queue, *call, all);
        };
        if (all.members > 1) return start(solve_through_shared<T, csr32.value, true>);
        return start(solve_through_shared<T, csr32.value, false>);
    });
}
