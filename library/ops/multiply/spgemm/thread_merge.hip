// Thread merge, for rows with few products: one thread merges the sorted rows of B, with a cursor for each in
// registers. The columns come out sorted, so there is no accumulator to search. The idea is the row merging of Gremse,
// Höfter, Schwen, Kiessling and Naumann ("GPU-accelerated sparse matrix-matrix multiplication by iterative row
// merging", 2015), with a thread where they use part of a wave.
//
// Beyond the limits in choose.hpp it passes on two kinds of row:
//   - One with a row of B whose columns do not strictly rise. That shows in the merged columns, at no extra cost.
//   - One whose length in C is not the merged length. Given columns include the product's, so where the lengths agree
//     the columns do, and need not be read.
// An entry's products are added in the order of A's entries, so the values repeat bit for bit.
//
// I is the type of the columns of A, B and C.
#include "ops/multiply/spgemm/choose.hpp"

namespace lc {
namespace {

constexpr int most_products = LC_SPGEMM_MERGE_PRODUCTS, passed_on = -1;
static_assert(LC_SPGEMM_MERGE_STAGED(this_family) * min_wave_size >= most_products,
              "a wave must be able to stage any one row");

// Merges up to `Ways` rows of B. Calls emit(place, key, sum) for each entry of the row of C, and returns their number,
// or `passed_on`.
template <int Ways, class I, class T, class Emit>
LC_FN int merge(const spgemm_pass<T> &p, row_span of_a, T alpha, Emit emit) {
    constexpr int32_t exhausted = no_key<int32_t>;
    const I *a_col = static_cast<const I *>(p.a.col.data) + of_a.begin, *b_col = static_cast<const I *>(p.b.col.data);
    const int ways = int(of_a.length);
    LC_ASSERT(ways <= Ways);

    // Set a cursor to each row of B. A way that is not in use gets an empty part of the first row.
    uint32_t at[Ways], end[Ways], products = 0;
    T factor[Ways] = {};
    if (ways == 0) return 0;
    LC_UNROLL
    for (int w = 0; w < Ways; ++w) {
        const I column = load_if(w < ways, a_col + w);
        const auto b_row = uint32_t(w < ways ? column - p.a.base : 0);
        if (has_values<T>) factor[w] = load_if(w < ways, p.a.val + (of_a.begin + w));
        at[w] = p.b.stored_offset(b_row) - p.b.base;
        end[w] = p.b.stored_offset(b_row + (w < ways)) - p.b.base;
        products += min(end[w] - at[w], uint32_t(most_products + 1)); // Capped, so that the sum cannot wrap.
    }
    if (!policy::thread_holds(products)) return passed_on;

    // Load the entry under each cursor.
    int32_t head[Ways];
    T value[Ways] = {};
    const auto load = [&](int w) {
        head[w] = exhausted;
        if (at[w] == end[w]) return;
        head[w] = int32_t(load_constant(b_col + at[w]));
        if (has_values<T>) value[w] = load_constant(p.b.val + at[w]);
    };
    LC_UNROLL
    for (int w = 0; w < Ways; ++w) load(w);

    // Each step sums the entries with the least key, and moves their cursors on. If a row of B falls or repeats a
    // column, its next head is no greater than the key just emitted.
    for (int32_t count = 0, previous = -1;; ++count) {
        int32_t least = head[0];
        LC_UNROLL
        for (int w = 1; w < Ways; ++w) least = min(least, head[w]);
        if (least == exhausted || least <= previous) return least == exhausted ? count : passed_on;
        previous = least;
        T sum{};
        bool hit[Ways];
        LC_UNROLL
        for (int w = 0; w < Ways; ++w) {
            hit[w] = head[w] == least;
            if (hit[w]) sum += factor[w] * value[w];
        }
        LC_UNROLL
        for (int w = 0; w < Ways; ++w) { // Apart from the sum, so that no load waits for another.
            if (!hit[w]) continue;
            ++at[w];
            load(w);
        }
        emit(count, least, alpha == T{} ? T{} : alpha * sum);
    }
}

// The whole wave must call this. The lanes that `take_part` merge, with half the ways if that serves them all.
template <class I, class T, class Emit>
LC_FN int merge_in_wave(const spgemm_pass<T> &p, bool take_part, row_span of_a, T alpha, Emit emit) {
    constexpr int ways = LC_SPGEMM_MERGE_WAYS;
    const bool needs_all = wave::any(take_part && of_a.length > ways / 2);
    if (!take_part) return passed_on;
    return needs_all ? merge<ways, I>(p, of_a, alpha, emit) : merge<ways / 2, I>(p, of_a, alpha, emit);
}

// A wave's shared memory, for `capacity` entries of C. The block has the values of all its waves, and then their keys;
// either part is left out if the pass does not write it.
template <class T> struct staged_entries {
    T *values;
    int32_t *keys;

    static size_t entry_bytes(bool columns) {
        return (columns ? sizeof(int32_t) : 0) + (has_values<T> ? sizeof(T) : 0);
    }

    LC_FN explicit staged_entries(int capacity)
        : values(dynamic_shared<T>() + wave::id() * capacity),
          keys(reinterpret_cast<int32_t *>(dynamic_shared<T>() + (has_values<T> ? wave::count() * capacity : 0)) +
               wave::id() * capacity) {}
};

// Adding the lowest set bit carries through the run of ones that it starts, and so clears that run.
LC_FN lane_mask without_lowest_run(lane_mask lanes) { return lanes & (lanes + (lanes & (~lanes + 1))); }

// Writes the row of each lane that is `pending`, and returns whether this lane's is done. The rows go through shared
// memory, so that the wave's stores to C are coalesced. The whole wave must call this.
template <class I, class T>
LC_FN bool fill_rows(const spgemm_pass<T> &p, int64_t row, bool pending, row_span of_a, int lane_capacity) {
    const int capacity = lane_capacity * wave::size;
    const staged_entries<T> staged(capacity);
    const row_span of_c = pending ? p.c.span(row) : row_span{0, 0};
    const T alpha = has_values<T> ? p.alpha.get() : T{}, old_factor = has_values<T> ? p.old_factor() : T{};
    const bool can_be_staged = policy::thread_holds(of_c.length);
    pending = pending && can_be_staged;
    bool done = false;
    while (wave::any(pending)) {
        // Lay the pending rows end to end, and merge those that fit. The first always does, so the loop ends.
        const int length = pending ? int(of_c.length) : 0, end = wave::inclusive_scan(length), begin = end - length;
        LC_ASSERT(length <= capacity);
        const bool now = pending && end <= capacity;
        const auto stage = [&](int k, int32_t key, T sum) {
            if (k >= length) return;
            if (p.columns) staged.keys[begin + k] = key;
            if (has_values<T>) staged.values[begin + k] = sum;
        };
        const bool merged = length == merge_in_wave<I>(p, now, of_a, alpha, stage);
        wave::sync();

        // The rows of neighbouring lanes are contiguous both on chip and in C, so each run of lanes is one copy.
        for (lane_mask left = wave::ballot(merged); left;) {
            const lane_mask later = without_lowest_run(left);
            const int first = lowest_bit(left), last = highest_bit(lane_mask(left ^ later));
            const int64_t origin = wave::shuffle(of_c.begin - begin, first); // Staged entry k is at origin + k in C.
            const int run_end = wave::shuffle(end, last);
            I *c_col = static_cast<I *>(p.c.col.data) + origin;
            LC_NO_UNROLL
            for (int k : lane_items<wave>(wave::shuffle(begin, first), run_end)) {
                if (p.columns) c_col[k] = staged.keys[k] + (p.c.base - p.b.base);
                if (has_values<T>)
                    p.c.val[origin + k] =
                        old_factor == T{} ? staged.values[k] : staged.values[k] + old_factor * p.c.val[origin + k];
            }
            left = later;
        }
        wave::sync();
        done |= merged;
        pending &= !now;
    }
    return done;
}

// A wave takes neighbouring rows, one for each lane. `Counts` is for a counting pass, which stages nothing. `Resident`
// is the number of blocks that a unit must hold, and so bounds the registers.
template <class T, class I, bool Counts, int Resident>
__global__ void LC_OCCUPANCY(LC_SPGEMM_MERGE_THREADS, Resident)
    merge_rows(spgemm_pass<T> p, row_list for_next, int lane_capacity) {
    for (int64_t tile : grid_groups<wave>(ceil_div(p.c.rows, wave::size))) {
        const int64_t row = tile * wave::size + wave::lane();
        const bool exists = row < p.c.rows;
        const row_span of_a = exists ? p.a.span_if_any(row) : row_span{0, 0};
        const bool has_few_ways = policy::thread_holds_row_of_a(of_a);
        const bool tries =
            exists && p.fits_int32 && has_few_ways && policy::thread_holds_row_of_d(p.d.span_if_any(row));
        LC_ASSERT(!tries || !(p.is_follower(row) || p.is_follower(row + 1)));
        bool done;
        if constexpr (Counts) {
            const int count = merge_in_wave<I>(p, tries, of_a, T{}, [](int, int32_t, T) {});
            done = count >= 0;
            if (done) p.c.ptr.set(row, count);
        } else {
            done = fill_rows<I>(p, row, tries, of_a, lane_capacity);
        }

        // A follower goes with its leader.
        for_next.append_in_wave(exists && !done && !p.is_follower(row), row);
    }
}

// Room for the products of a mean row and a margin, and no more, since shared memory limits the occupancy.
int staged_for_each_lane(const lc_queue *queue, const lc_spgemm &product) {
    const double products = lc_spgemm_mean_products(&product);
    return int(clamp(products * 1.25 + 2, double(ceil_div(most_products, min_wave_size)),
                     LC_SPGEMM_MERGE_STAGED(queue->family)));
}

// Short rows gain from more waves, at the price of spilled registers in the rare long ones. Values of 16 bytes need
// all the registers that they can get.
template <class T, class I> auto filling_kernel(const lc_csr &a) {
    constexpr int for_short_rows = sizeof(T) > 8 ? 1 : LC_SPGEMM_SHORT_RESIDENT;
    constexpr int for_others = sizeof(T) <= 8 && has_values<T> ? LC_SPGEMM_MERGE_RESIDENT : for_short_rows;
    const bool has_short_rows = a.nnz <= a.rows * (LC_SPGEMM_MERGE_WAYS / 2 - 1);
    return has_short_rows ? merge_rows<T, I, false, for_short_rows> : merge_rows<T, I, false, for_others>;
}

} // namespace
} // namespace lc

lc_status lc_spgemm_thread_merge(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn) {
    using namespace lc;
    const lc_spgemm &product = pass->product;
    grid shape = tile_grid(queue, ceil_div(product.c.rows, LC_SPGEMM_MERGE_THREADS), LC_SPGEMM_MERGE_THREADS,
                           product.c.rows + 8 * product.a.nnz);
    const int staged = staged_for_each_lane(queue, product);
    return with_index_type(product.c.col.type, [&](auto index) {
        using I = decltype(index);
        if (lc_spgemm_only_counts(pass))
            return launch(merge_rows<no_values, I, true, LC_SPGEMM_COUNT_RESIDENT>, shape, queue, pass, turn.passed_on,
                          0);
        return with_pass_type(pass, [&](auto value) {
            using T = decltype(value);
            shape.shared_bytes = staged_entries<T>::entry_bytes(pass->columns) * staged * shape.threads;
            return launch(filling_kernel<T, I>(product.a), leaving_cache(shape, LC_SPGEMM_MERGE_SHARED), queue, pass,
                          turn.passed_on, staged);
        });
    });
}
