// New values for a known pattern. Waves take equal runs of A's entries, whatever their rows. Each product finds its
// place by a search among C's columns, and is added there atomically.
#include "core/arena.h"
#include "ops/multiply/spgemm/terms.hpp"
#include "primitives/batch/batch.hpp"

namespace lc {
namespace {

// What a lane knows of its entry of A: where its rows of B and C lie, and how many products it brings.
template <class T> struct run_entry {
    uint32_t b_begin, count, row, c_begin, c_length;
    T factor;
};

// Adds every 2^log_ways-th batch of the run's products, from batch `way` on. In A * A^T a whole row of A adds to one
// diagonal entry, so the terms of the first row's are summed in registers.
template <class T> LC_FN void add_products(const spgemm_pass<T> &p, run_entry<T> mine, uint32_t way, int log_ways) {
    constexpr uint32_t batch = batch_size * wave::size;
    const uint32_t end = wave::inclusive_scan(mine.count), total = wave::shuffle(end, wave::size - 1);
    const uint32_t origin = mine.b_begin - (end - mine.count); // Product n of the run is at origin + n in B.
    const uint32_t longest = wave::reduce(mine.count > 0 ? mine.c_length : 0, maximum{});
    const uint32_t diagonal_key = wave::shuffle(mine.row, 0) + p.c.base,
                   first_end = wave::shuffle(mine.c_begin + mine.c_length, 0);
    uint32_t after_diagonal = 0;
    T diagonal{};
    LC_NO_UNROLL
    for (uint32_t first = way * batch + wave::lane(); first - wave::lane() < total; first += batch << log_ways) {
        uint32_t key[batch_size], at[batch_size], left[batch_size], found[batch_size];
        int owner[batch_size];
        T term[batch_size];
        const auto product = [&](int u) { return min(first + u * wave::size, total - 1); };
        each_term([&](int u) { owner[u] = lanes_ending_by(end, product(u)); });
        each_term([&](int u) {
            const uint32_t in_b = wave::shuffle(origin, owner[u]) + product(u);
            key[u] = p.b.stored_column(in_b), term[u] = load_constant(p.b.val + in_b);
        });
        each_term([&](int u) {
            at[u] = wave::shuffle(mine.c_begin, owner[u]), left[u] = wave::shuffle(mine.c_length, owner[u]);
            term[u] = wave::shuffle(mine.factor, owner[u]) * term[u], key[u] += p.c.base - p.b.base;
        });
        LC_NO_UNROLL
        for (uint32_t most = longest; most > 1; most -= most / 2) {
            each_term([&](int u) { found[u] = p.c.stored_column(at[u] + left[u] / 2); });
            each_term([&](int u) { at[u] += found[u] <= key[u] ? left[u] / 2 : 0, left[u] -= left[u] / 2; });
        }
        each_term([&](int u) { found[u] = p.c.stored_column(at[u]); });
        each_term([&](int u) {
            const bool counts = (found[u] == key[u]) & (first + u * wave::size < total);
            const bool is_diagonal = (key[u] == diagonal_key) & (at[u] < first_end);
            if (counts & is_diagonal) diagonal += term[u], after_diagonal = at[u] + 1;
            if (counts & !is_diagonal) atomic_add(p.c.val + at[u], term[u]);
        });
    }
    const lane_mask have_any = wave::ballot(after_diagonal > 0);
    if (!have_any) return;
    diagonal = wave::sum(diagonal);
    if (wave::lane() == lowest_bit(have_any)) atomic_add(p.c.val + (after_diagonal - 1), diagonal);
}

// Entries whose rows of B are longer than `longest` are left to a second launch, in which all waves share the runs that
// have any. If those are more than the list holds, it looks through all runs.
struct long_entries {
    uint32_t longest, capacity, *count, *runs;
};

// Makes C's values ready for the sums. Here and below the offsets alone say which entries there are, since callers pass
// a window of rows with either its own count or the whole matrix's.
template <class T> __global__ void start_values(spgemm_pass<T> p, bool in_place, long_entries left) {
    let_next_kernel_start();
    if (block_id() == 0 && thread_id() == 0) *left.count = 0;
    const T beta = in_place ? p.beta.get() : T{};
    const int64_t first = p.c.begin(0);
    for (int64_t k : grid_items(p.c.begin(p.c.rows) - first)) scale_and_add(T{}, T{}, beta, p.c.val + first + k);
}

// 2^log_ways waves share each run.
template <class T>
__global__ void __launch_bounds__(LC_SPGEMM_SEARCH_THREADS, sizeof(T) <= 8 ? LC_SPGEMM_SEARCH_RESIDENT : 1)
    search_places(spgemm_pass<T> p, int log_ways, long_entries left, bool is_second) {
    overlap_launches();
    const T alpha = p.alpha.get();
    const near_offsets<uint32_t> ptr(p.a);
    const uint32_t entries = ptr.begin(ptr.rows);
    const bool is_listed = is_second && *left.count <= left.capacity;
    const uint32_t runs = is_listed ? *left.count : ceil_div(entries, wave::size);
    if (alpha == T{} || runs == 0) return;
    if (is_listed) log_ways = max(log_ways, highest_bit(left.capacity / runs));

    for (int64_t task : grid_groups<wave>(int64_t(runs) << log_ways)) {
        const auto number = uint32_t(task >> log_ways), way = uint32_t(task) & ((1 << log_ways) - 1);
        const uint32_t run = is_listed ? left.runs[number] : number, first = run * wave::size;
        const uint32_t k = min(first + wave::lane(), entries - 1), in_a = uint32_t(ptr.first_entry) + k;
        const uint32_t b_row = p.a.stored_column(in_a) - p.a.base;
        const uint32_t b_begin = p.b.stored_offset(b_row);
        const uint32_t count = first + wave::lane() < entries ? p.b.stored_offset(b_row + 1) - b_begin : 0;
        const uint32_t top = ptr.first_row_where<wave>([&](uint32_t row) { return ptr.begin(row + 1) > first; }, 3);
        const uint32_t row = row_of_entry(ptr, k, top, ptr.end(top + wave::lane()));
        const uint32_t c_begin = p.c.stored_offset(row), c_length = p.c.stored_offset(row + 1) - c_begin;
        if (wave::any(count > left.longest) && !is_second && way == 0 && wave::lane() == 0) {
            if (const uint32_t place = atomic_add(left.count, 1); place < left.capacity) left.runs[place] = run;
        }
        const uint32_t taken = (count > left.longest) == is_second && c_length > 0 ? count : 0;
        add_products<T>(p, {b_begin - p.b.base, taken, row, c_begin - p.c.base, c_length, alpha * p.a.val[in_a]}, way,
                        log_ways);
    }
}

} // namespace
} // namespace lc

// Places, and the products of a run, are counted in 32 bits.
bool lc_spgemm_can_search(const lc_queue *queue, const lc_spgemm *product) {
    using namespace lc;
    const lc_csr &a = product->a, &c = product->c;
    return LC_SPGEMM_SEARCH_WAVES > 0 && product->d.nnz == 0 && min(a.nnz, c.nnz) > 0 && lc_spgemm_is_narrow(product) &&
           max(max(a.rows, a.nnz), c.nnz) < 1 << 30 && product->b.nnz < largest<int32_t> / queue->wave_size;
}

lc_status lc_spgemm_by_search(const lc_queue *queue, const lc_spgemm_pass *pass, void *workspace) {
    using namespace lc;
    const lc_csr &a = pass->product.a, &c = pass->product.c;
    const int64_t runs = ceil_div(a.nnz, queue->wave_size),
                  filling = int64_t(queue->compute_units) * LC_SPGEMM_SEARCH_WAVES;
    const auto batches =
        int64_t(std::ceil(lc_spgemm_products(&pass->product) / double(batch_size * queue->wave_size * runs)));
    int log_ways = 0;
    while (log_ways < 16 && batches > (runs << log_ways < filling ? 1 : int(LC_SPGEMM_SEARCH_BATCHES)) << log_ways)
        ++log_ways;
    const auto shape = [&](int64_t waves) {
        const int64_t blocks = ceil_div(waves * queue->wave_size, LC_SPGEMM_SEARCH_THREADS);
        return early({lc::min(blocks, largest<int32_t> / LC_SPGEMM_SEARCH_THREADS), LC_SPGEMM_SEARCH_THREADS});
    };
    const uint32_t longest = uint32_t(LC_SPGEMM_SEARCH_LONGEST) << log_ways;
    const bool may_leave = c.cols > longest;
    LC_ARENA(arena, queue);
    lc_arena_offer(&arena, workspace, size_t(c.rows) * sizeof(uint32_t));
    auto *words = static_cast<uint32_t *>(lc_arena_take(&arena, may_leave ? filling + 1 : 1, sizeof(uint32_t)));
    LC_TRY(arena.status);
    const long_entries left{may_leave ? longest : largest<uint32_t>, uint32_t(filling), words, words + 1};
    return with_value_type(c.type, [&](auto value) {
        const auto kernel = search_places<decltype(value)>;
        LC_TRY(launch(start_values<decltype(value)>, item_grid(queue, ceil_div(c.nnz, 4)), queue, pass, pass->in_place,
                      left));
        LC_TRY(launch(kernel, shape(runs << log_ways), queue, pass, log_ways, left, false));
        return launch(kernel, shape(may_leave ? filling : 0), queue, pass, log_ways, left, true);
    });
}
