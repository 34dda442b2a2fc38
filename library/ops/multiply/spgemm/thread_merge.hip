// Rows with few products: a thread merges its rows of B, with a cursor for each in registers.
#include "ops/multiply/spgemm/pass.hpp"

namespace lc {
namespace {

constexpr int most_products = LC_SPGEMM_MERGE_PRODUCTS;

// Calls emit(k, column as B stores it, sum) for each entry k of the row, and returns their number. Returns -1 if there
// are too many products, or if the columns do not come out rising, which shows that a row of B is not sorted.
template <int Ways, class I, class T, class Emit>
LC_FN int merge(const spgemm_pass<T> &p, row_span of_a, T alpha, Emit emit) {
    constexpr int32_t exhausted = largest<int32_t>;
    const I *a_col = static_cast<const I *>(p.a.col.data) + of_a.begin, *b_col = static_cast<const I *>(p.b.col.data);
    const int ways = int(of_a.length);
    uint32_t at[Ways], end[Ways], products = 0;
    T factor[Ways] = {};
    if (ways == 0) return 0;
    LC_UNROLL
    for (int w = 0; w < Ways; ++w) { // A way that is not in use gets an empty part of the first row.
        const auto b_row = uint32_t(w < ways ? a_col[w] - p.a.base : 0);
        if (has_values<T> && w < ways) factor[w] = p.a.val[of_a.begin + w];
        at[w] = p.b.stored_offset(b_row) - p.b.base;
        end[w] = p.b.stored_offset(b_row + (w < ways)) - p.b.base;
        products += min(end[w] - at[w], uint32_t(most_products + 1));
    }
    if (products > most_products) return -1;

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
    for (int32_t count = 0, previous = -1;; ++count) {
        int32_t least = head[0];
        LC_UNROLL
        for (int w = 1; w < Ways; ++w) least = min(least, head[w]);
        if (least == exhausted || least <= previous) return least == exhausted ? count : -1;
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

// The whole wave must call this. Only the lanes that `take_part` merge.
template <class I, class T, class Emit>
LC_FN int merge_in_wave(const spgemm_pass<T> &p, bool take_part, row_span of_a, T alpha, Emit emit) {
    constexpr int ways = LC_SPGEMM_MERGE_WAYS;
    const bool needs_all = wave::any(take_part && of_a.length > ways / 2);
    if (!take_part) return -1;
    return needs_all ? merge<ways, I>(p, of_a, alpha, emit) : merge<ways / 2, I>(p, of_a, alpha, emit);
}

// Each lane's row goes through shared memory, so that the wave writes C in order. Returns whether the row is done.
template <class I, class T>
LC_FN bool fill_rows(const spgemm_pass<T> &p, int64_t row, bool pending, row_span of_a, int lane_capacity) {
    const int capacity = lane_capacity * wave::size;
    T *values = dynamic_shared<T>() + wave::id() * capacity;
    auto *columns = reinterpret_cast<int32_t *>(dynamic_shared<T>() + (has_values<T> ? wave::count() * capacity : 0)) +
                    wave::id() * capacity;
    const row_span of_c = pending ? p.c.span(row) : row_span{0, 0};
    const T alpha = has_values<T> ? p.alpha.get() : T{}, keep = has_values<T> ? p.keep() : T{};
    pending = pending && of_c.length <= most_products;
    bool done = false;
    while (wave::any(pending)) {
        const int length = pending ? int(of_c.length) : 0, end = wave::inclusive_scan(length), begin = end - length;
        const bool now = pending && end <= capacity;
        const bool merged = length == merge_in_wave<I>(p, now, of_a, alpha, [&](int k, int32_t column, T sum) {
                                if (k >= length) return;
                                if (p.columns) columns[begin + k] = column;
                                if (has_values<T>) values[begin + k] = sum;
                            });
        wave::sync();
        for (lane_mask left = wave::ballot(merged); left;) { // Neighbouring rows are one run in C.
            const lane_mask after = left & (left + (left & (~left + 1)));
            const int first = lowest_bit(left), last = highest_bit(lane_mask(left ^ after));
            const int64_t origin = wave::shuffle(of_c.begin - begin, first);
            const int run_end = wave::shuffle(end, last);
            I *c_col = static_cast<I *>(p.c.col.data) + origin;
            LC_NO_UNROLL
            for (int k : lane_items<wave>(wave::shuffle(begin, first), run_end)) {
                if (p.columns) c_col[k] = columns[k] + (p.c.base - p.b.base);
                if (has_values<T>)
                    p.c.val[origin + k] = keep == T{} ? values[k] : values[k] + keep * p.c.val[origin + k];
            }
            left = after;
        }
        wave::sync();
        done |= merged;
        pending &= !now;
    }
    return done;
}

template <class T, class I, bool Counts, int Resident>
__global__ void __launch_bounds__(LC_SPGEMM_MERGE_THREADS, Resident)
    merge_rows(spgemm_pass<T> p, row_list for_waves, int lane_capacity) {
    for (int64_t tile : grid_groups<wave>(ceil_div(p.c.rows, wave::size))) {
        const int64_t row = tile * wave::size + wave::lane();
        const bool exists = row < p.c.rows;
        const row_span of_a = exists ? p.a.span_if_any(row) : row_span{0, 0};
        const bool suits =
            exists && p.narrow && of_a.length <= LC_SPGEMM_MERGE_WAYS && p.d.span_if_any(row).length == 0;
        bool done;
        if constexpr (Counts) {
            const int count = merge_in_wave<I>(p, suits, of_a, T{}, [](int, int32_t, T) {});
            done = count >= 0;
            if (done) p.c.ptr.set(row, count);
        } else {
            done = fill_rows<I>(p, row, suits, of_a, lane_capacity);
        }
        done = done || !exists || p.is_twin(row); // A twin goes with the row before it.
        const lane_mask left = wave::ballot(!done);
        if (!left) continue;
        const int64_t first = wave::shuffle(wave::lane() == 0 ? atomic_add(for_waves.count, count_bits(left)) : 0, 0);
        if (!done) for_waves.rows.set(first + wave::rank(left), row);
    }
}

// Room for the products of an average row and a margin, since shared memory limits how many waves run at once.
int staged_for_each_lane(const lc_spgemm &product) {
    const double products = lc_spgemm_mean_products(&product);
    return int(clamp(products * 1.25 + 2, double(ceil_div(most_products, min_wave_size)), LC_SPGEMM_MERGE_STAGED));
}

} // namespace
} // namespace lc

lc_status lc_spgemm_by_threads(const lc_queue *queue, const lc_spgemm_pass *pass) {
    using namespace lc;
    const lc_spgemm &product = pass->product;
    grid shape = tile_grid(queue, ceil_div(product.c.rows, LC_SPGEMM_MERGE_THREADS), LC_SPGEMM_MERGE_THREADS,
                           product.c.rows + 8 * product.a.nnz);
    const int staged = staged_for_each_lane(product);
    return with_index_type(product.c.col.type, [&](auto index) {
        using I = decltype(index);
        if (!pass->columns && !pass->values)
            return launch(merge_rows<no_values, I, true, LC_SPGEMM_COUNT_RESIDENT>, shape, queue, pass, pass->for_waves,
                          0);
        return with_pass_type(pass, [&](auto value) {
            using T = decltype(value);
            shape.shared_bytes =
                ((pass->columns ? sizeof(int32_t) : 0) + (has_values<T> ? sizeof(T) : 0)) * staged * shape.threads;
            // Short rows gain from more waves, at the price of spilled registers in the rare long ones.
            constexpr int usual = sizeof(T) > 8   ? 1
                                  : has_values<T> ? LC_SPGEMM_MERGE_RESIDENT
                                                  : LC_SPGEMM_SHORT_RESIDENT;
            constexpr int more = sizeof(T) > 8 ? 1 : LC_SPGEMM_SHORT_RESIDENT;
            const bool has_short_rows = product.a.nnz <= product.a.rows * (LC_SPGEMM_MERGE_WAYS / 2 - 1);
            const auto kernel = has_short_rows ? merge_rows<T, I, false, more> : merge_rows<T, I, false, usual>;
            return launch(kernel, shape, queue, pass, pass->for_waves, staged);
        });
    });
}
