// Search, for new values in given columns. It has no accumulator: each product finds its place by a binary search of
// its row of C in device memory, and is added there atomically, in any order. So work need not be divided by rows. A's
// entries are cut into slices, of one entry for each lane of a wave, and one or several waves share a slice's products.
//
//   1. Set C's values to what their sums start from.
//   2. Add the products of each slice, but for entries with a very long row of B. List the slices that have those.
//   3. Add the products of those entries, with all waves sharing the listed slices.
//
// Every entry of A is taken in exactly one of 2 and 3. Everything is counted in 32 bits; see can_search in choose.c.
// The offsets alone say which entries there are, since callers pass a window of rows with either its own count or the
// whole matrix's.
#include "core/arena.h"
#include "ops/multiply/spgemm/pass.hpp"
#include "primitives/batch/batch.hpp"

namespace lc {
namespace {

// What a lane knows of its entry of A.
template <class T> struct slice_entry {
    uint32_t b_begin, count; // Its row of B. The count is 0 if this launch does not take the entry.
    uint32_t row, c_begin, c_length;
    T factor; // alpha * a(i, k)
};

// Adds every 2^log_sharers-th batch of the slice's products, from batch `sharer` on. The whole wave must call this.
template <class T>
LC_FN void add_products(const spgemm_pass<T> &p, slice_entry<T> mine, uint32_t sharer, int log_sharers) {
    // Number the slice's products through its rows of B. If product n is this lane's entry's, it is at origin + n in B.
    constexpr uint32_t batch = batch_size * wave::size;
    const uint32_t end = wave::inclusive_scan(mine.count), total = wave::shuffle(end, wave::size - 1);
    const uint32_t origin = mine.b_begin - (end - mine.count);
    const uint32_t longest = wave::reduce(mine.count > 0 ? mine.c_length : 0, maximum{});

    // In A * A^T a whole row of A adds to one diagonal entry, where atomics would queue. So the products on the
    // diagonal of the slice's first row are summed in registers.
    const uint32_t diagonal_key = wave::shuffle(mine.row, 0) + p.c.base;
    const uint32_t first_row_end = wave::shuffle(mine.c_begin + mine.c_length, 0);
    uint32_t after_diagonal = 0; // Its position in C plus one, once this lane has met it.
    T diagonal{};

    LC_NO_UNROLL
    for (uint32_t first = sharer * batch + wave::lane(); first - wave::lane() < total; first += batch << log_sharers) {
        // Find the lane that owns each product, and load it. Lanes past the end repeat the last one, and drop it below.
        uint32_t key[batch_size], at[batch_size], left[batch_size], found[batch_size];
        int owner[batch_size];
        T term[batch_size];
        const auto product = [&](int u) { return min(first + u * wave::size, total - 1); };
        each_term([&](int u) { owner[u] = lanes_ending_by(end, product(u)); });
        each_term([&](int u) {
            const uint32_t in_b = wave::shuffle(origin, owner[u]) + product(u);
            key[u] = p.b.stored_column(in_b);
            term[u] = load_constant(p.b.val + in_b);
        });
        each_term([&](int u) {
            at[u] = wave::shuffle(mine.c_begin, owner[u]);
            left[u] = wave::shuffle(mine.c_length, owner[u]);
            term[u] = wave::shuffle(mine.factor, owner[u]) * term[u];
            key[u] += p.c.base - p.b.base; // From here on it has C's base.
        });

        // If the row has the key, it is among the `left` columns from `at` on. All lanes take the steps of the longest
        // row, and those with one column left stand still.
        LC_NO_UNROLL
        for (uint32_t most = longest; most > 1; most -= most / 2) {
            each_term([&](int u) { found[u] = p.c.stored_column(at[u] + left[u] / 2); });
            each_term([&](int u) {
                at[u] += found[u] <= key[u] ? left[u] / 2 : 0;
                left[u] -= left[u] / 2;
            });
        }

        each_term([&](int u) { found[u] = p.c.stored_column(at[u]); });
        each_term([&](int u) {
            LC_ASSERT(left[u] == 1);
            const bool counts = (found[u] == key[u]) & (first + u * wave::size < total);
            const bool is_diagonal = (key[u] == diagonal_key) & (at[u] < first_row_end);
            if (counts & is_diagonal) {
                diagonal += term[u];
                after_diagonal = at[u] + 1;
            }
            if (counts & !is_diagonal) atomic_add(p.c.val + at[u], term[u]);
        });
    }

    const lane_mask met_diagonal = wave::ballot(after_diagonal > 0);
    if (!met_diagonal) return;
    diagonal = wave::sum(diagonal);
    if (wave::lane() == lowest_bit(met_diagonal)) atomic_add(p.c.val + (after_diagonal - 1), diagonal);
}

// The slices that phase 2 leaves to phase 3. If they are more than the list holds, phase 3 looks through all slices.
struct deferred_slices {
    uint32_t longest;  // The longest row of B that phase 2 takes.
    uint32_t capacity; // Of the list, and the number of waves in phase 3.
    uint32_t *count, *slices;
};

// Phase 1.
template <class T>
__global__ void start_values(spgemm_pass<T> p, bool in_place, deferred_slices deferred, const uint32_t *is_needed) {
    overlap_launches();
    if (is_needed && !*is_needed) return;
    if (block_id() == 0 && thread_id() == 0) *deferred.count = 0;
    const T beta = in_place ? p.beta.get() : T{};
    const int64_t first = p.c.begin(0);
    for (int64_t k : grid_items(p.c.begin(p.c.rows) - first)) scale_and_add(T{}, T{}, beta, p.c.val + first + k);
}

// Phase 2, or phase 3 if it `takes_deferred`. At least 2^log_sharers waves share each slice.
template <class T>
__global__ void LC_OCCUPANCY(LC_SPGEMM_SEARCH_THREADS, sizeof(T) <= 8 ? LC_SPGEMM_SEARCH_RESIDENT : 1)
    search_places(spgemm_pass<T> p, int log_sharers, deferred_slices deferred, bool takes_deferred,
                  const uint32_t *is_needed) {
    overlap_launches();
    if (is_needed && !*is_needed) return;
    const T alpha = p.alpha.get();
    const near_offsets<uint32_t> ptr(p.a);
    const uint32_t entries = ptr.begin(ptr.rows);
    const bool is_listed = takes_deferred && *deferred.count <= deferred.capacity;
    const uint32_t slices = is_listed ? *deferred.count : ceil_div(entries, wave::size);
    if (alpha == T{} || slices == 0) return;
    if (is_listed) log_sharers = max(log_sharers, highest_bit(deferred.capacity / slices));

    for (int64_t task : grid_groups<wave>(int64_t(slices) << log_sharers)) {
        // Each lane finds its entry's row of B. Lanes past A's end repeat its last entry, with no products.
        const auto number = uint32_t(task >> log_sharers), sharer = uint32_t(task) & ((1 << log_sharers) - 1);
        const uint32_t slice = is_listed ? deferred.slices[number] : number, first = slice * wave::size;
        const uint32_t k = min(first + wave::lane(), entries - 1), in_a = uint32_t(ptr.first_entry) + k;
        const uint32_t b_row = p.a.stored_column(in_a) - p.a.base;
        const uint32_t b_begin = p.b.stored_offset(b_row);
        const uint32_t count = first + wave::lane() < entries ? p.b.stored_offset(b_row + 1) - b_begin : 0;

        // The wave finds a row shortly before the slice's first, and from there each lane finds its own.
        const uint32_t top = ptr.first_row_where<wave>([&](uint32_t row) { return ptr.begin(row + 1) > first; }, 3);
        const uint32_t row = row_of_entry(ptr, k, top, ptr.end(top + wave::lane()));
        LC_ASSERT(ptr.begin(row) <= k && k < ptr.end(row));
        const uint32_t c_begin = p.c.stored_offset(row), c_length = p.c.stored_offset(row + 1) - c_begin;

        if (wave::any(count > deferred.longest) && !takes_deferred && sharer == 0 && wave::lane() == 0) {
            const uint32_t listed = atomic_add(deferred.count, 1);
            if (listed < deferred.capacity) deferred.slices[listed] = slice;
        }
        const uint32_t taken = (count > deferred.longest) == takes_deferred && c_length > 0 ? count : 0;
        add_products<T>(p, {b_begin - p.b.base, taken, row, c_begin - p.c.base, c_length, alpha * p.a.val[in_a]},
                        sharer, log_sharers);
    }
}

// Waves share a slice until a mean one has a few batches of products, or a single batch while the device is not full.
int log_sharers_for(const lc_queue *queue, const lc_spgemm *product, int64_t slices, int64_t filling_waves) {
    constexpr int most = 16;
    const double products_in_a_round = double(batch_size * queue->wave_size * slices);
    const auto batches = int64_t(std::ceil(lc_spgemm_products(product) / products_in_a_round));
    int log_sharers = 0;
    for (; log_sharers < most; ++log_sharers) {
        const int64_t for_a_wave = slices << log_sharers < filling_waves ? 1 : int(LC_SPGEMM_SEARCH_BATCHES);
        if (batches <= for_a_wave << log_sharers) break;
    }
    return log_sharers;
}

grid wave_grid(const lc_queue *queue, int64_t waves) {
    const int64_t blocks = ceil_div(waves * queue->wave_size, LC_SPGEMM_SEARCH_THREADS);
    return early({min(blocks, largest<int32_t> / LC_SPGEMM_SEARCH_THREADS), LC_SPGEMM_SEARCH_THREADS});
}

} // namespace
} // namespace lc

lc_status lc_spgemm_search(const lc_queue *queue, const lc_spgemm_pass *pass, void *buffer, size_t bytes,
                           const uint32_t *is_needed) {
    using namespace lc;
    const lc_csr &a = pass->product.a, &c = pass->product.c;
    const int64_t slices = ceil_div(a.nnz, queue->wave_size);
    const int64_t filling_waves = int64_t(queue->compute_units) * LC_SPGEMM_SEARCH_WAVES;
    const int log_sharers = log_sharers_for(queue, &pass->product, slices, filling_waves);

    // A narrow B has no long rows worth a third launch.
    const uint32_t longest = uint32_t(LC_SPGEMM_SEARCH_LONGEST) << log_sharers;
    const bool may_defer = c.cols > longest;
    LC_ARENA(arena, queue);
    lc_arena_offer(&arena, buffer, bytes);
    auto *words = take<uint32_t>(arena, may_defer ? filling_waves + 1 : 1);
    LC_TRY(arena.status);
    const deferred_slices deferred{may_defer ? longest : largest<uint32_t>, uint32_t(filling_waves), words, words + 1};

    // Grids that will seldom have work are small.
    const auto sized = [&](grid shape) { return is_needed ? filling(shape) : shape; };
    return with_value_type(c.type, [&](auto value) {
        using T = decltype(value);
        LC_TRY(launch(start_values<T>, sized(early(item_grid(queue, ceil_div(c.nnz, 4)))), queue, pass, pass->in_place,
                      deferred, is_needed));
        LC_TRY(launch(search_places<T>, sized(wave_grid(queue, slices << log_sharers)), queue, pass, log_sharers,
                      deferred, false, is_needed));
        if (!may_defer) return LC_OK;
        return launch(search_places<T>, wave_grid(queue, filling_waves), queue, pass, log_sharers, deferred, true,
                      is_needed);
    });
}
