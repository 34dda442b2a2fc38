// A sweep of the iterative ILU(0). A thread takes an entry (i, j), and forms the sparse dot product of row i of L with
// column j of U. No thread waits for another: a factor's entry that is being replaced may be read old or new, and
// either will do, since the fixed point is the same.
#include "core/views.hpp"
#include "ops/solve/iterative/itilu0_kernels.h"
#include "ops/solve/iterative/norms.hpp"

namespace lc {

constexpr int short_run = 32; // Indices that are read in turn rather than searched.
constexpr int long_sum = 64;  // Terms from which an entry gets its whole wave.

struct ilu_pattern : offsets {
    int64_t nnz;
    indices col, row, diagonal, col_ptr, col_row, order;

    ilu_pattern(const lc_csr &a, const lc_itilu0_pattern &p)
        : offsets(a), nnz(a.nnz), col(a.col), row(p.row), diagonal(p.diagonal), col_ptr(p.col_ptr), col_row(p.col_row),
          order(p.order) {}
};

// Sorted indices, with their base, from `begin` to `end`.
struct index_run {
    indices index;
    int64_t begin, end;
    int base;

    LC_FN int64_t length() const { return end - begin; }
    LC_FN int64_t operator[](int64_t at) const { return index[at] - base; }
    // Drops the indices below k, and says whether k is the next. Being distinct, no more than k - the first of them are
    // below k, nor more than the last - k above it; so a full row needs no search.
    LC_FN bool skip_to(int64_t k) {
        if (length() > short_run) {
            const int64_t low = clamp(end - 1 - ((*this)[end - 1] - k), begin, end),
                          high = clamp(begin + k - (*this)[begin], low, end);
            begin = first_where(low, high, [&](int64_t at) { return (*this)[at] >= k; });
        }
        for (; begin < end; ++begin)
            if (const int64_t next = (*this)[begin]; next >= k) return next == k;
        return false;
    }
};

// The two sides of an entry's dot product: column j, and the part of row i that lies before min(i, j).
struct dot_product {
    index_run in_row, in_col;

    LC_FN dot_product(const ilu_pattern &a, int64_t entry) {
        const int64_t i = a.row[entry], j = a.col[entry] - a.base;
        in_row = {a.col, a.begin(i), min(entry, a.diagonal[i]), a.base};
        in_col = {a.col_row, a.col_ptr[j], a.col_ptr[j + 1], 0};
    }

    LC_FN int64_t terms() const { return min(in_row.length(), in_col.length()); }

    // The sum, or a lane's share of it: walks the shorter side from `first` in steps of `step`, and searches the other.
    template <class T> LC_FN T sum(const ilu_pattern &a, const T *factors, int first, int step) const {
        const bool by_row = in_row.length() <= in_col.length();
        const index_run walked = by_row ? in_row : in_col;
        index_run searched = by_row ? in_col : in_row;
        T total{};
        for (int64_t at = walked.begin + first; at < walked.end && searched.length() > 0; at += step)
            if (searched.skip_to(walked[at]))
                total += load_fresh(factors + (by_row ? at : searched.begin)) *
                         load_fresh(factors + a.order[by_row ? searched.begin : at]);
        return total;
    }
};

// An entry of L keeps its value while its pivot is zero, as it may be in the first guess.
template <class T>
static __global__ void sweep_entries(ilu_pattern a, const T *val, const T *factors, T *to, double *change) {
    maximum_norm norm;
    for (int64_t group_of_entries : grid_groups<wave>(ceil_div(a.nnz, wave::size))) {
        // Each lane forms its own dot product if that is short. The wave forms the long ones together, one by one.
        const int64_t first = group_of_entries * wave::size, entry = min(first + wave::lane(), a.nnz - 1);
        const bool present = entry == first + wave::lane();
        const dot_product product(a, entry);
        const bool is_long = present && product.terms() >= long_sum;
        T sum = present && !is_long ? product.sum(a, factors, 0, 1) : T{};
        for (lane_mask left = wave::ballot(is_long); left; left &= left - 1) {
            const int owner = lowest_bit(left);
            const T together = wave::sum(dot_product(a, first + owner).sum(a, factors, wave::lane(), wave::size));
            if (wave::lane() == owner) sum = together;
        }
        if (!present) continue;

        // The arguments say what becomes of r; see lc_itilu0_sweep.
        const int64_t j = a.col[entry] - a.base;
        const bool is_lower = j < a.row[entry];
        const T r = val[entry] - sum, pivot = is_lower ? load_fresh(factors + a.diagonal[j]) : T(1);
        if (change) norm.take(r - load_fresh(factors + entry) * pivot);
        if (!to) continue;
        if (to != factors || !is_lower)
            store_fresh(to + entry, r);
        else if (pivot != T{})
            store_fresh(to + entry, r / pivot);
    }
    norm.add_to(change);
}

template <class T> static __global__ void divide_by_pivots(ilu_pattern a, const T *r, T *factors) {
    for (int64_t entry : grid_items(a.nnz)) {
        const int64_t j = a.col[entry] - a.base;
        if (j >= a.row[entry])
            factors[entry] = r[entry];
        else if (const T pivot = r[a.diagonal[j]]; pivot != T{})
            factors[entry] = r[entry] / pivot;
    }
}

template <class T> static __global__ void largest_entry(int64_t count, const T *val, double *largest_magnitude) {
    maximum_norm norm;
    for (int64_t k : grid_items(count)) norm.take(val[k]);
    norm.add_to(largest_magnitude);
}

static __global__ void start_sort(ilu_pattern a, indices keys) {
    for (int64_t entry : grid_items(a.nnz)) {
        keys.set(entry, a.col[entry] - a.base);
        a.order.set(entry, entry);
        a.row.set(entry, a.row[entry] - a.base);
    }
}

} // namespace lc

lc_status lc_itilu0_start_sort(const lc_queue *queue, lc_csr a, const lc_itilu0_pattern *pattern, lc_indices keys) {
    return lc::launch(lc::start_sort, lc::item_grid(queue, a.nnz), queue, lc::ilu_pattern(a, *pattern), keys);
}

lc_status lc_itilu0_matrix_norm(const lc_queue *queue, lc_csr a, double *norm) {
    return lc::with_value_type(a.type, [&](auto value) {
        using T = decltype(value);
        return lc::launch(lc::largest_entry<T>, lc::item_grid(queue, a.nnz), queue, a.nnz,
                          static_cast<const T *>(a.val), norm);
    });
}

lc_status lc_itilu0_sweep(const lc_queue *queue, lc_csr a, const lc_itilu0_pattern *pattern, const void *factors,
                          void *to, double *norm) {
    return lc::with_value_type(a.type, [&](auto value) {
        using T = decltype(value);
        return lc::launch(lc::sweep_entries<T>, lc::item_grid(queue, a.nnz), queue, lc::ilu_pattern(a, *pattern),
                          static_cast<const T *>(a.val), static_cast<const T *>(factors), static_cast<T *>(to), norm);
    });
}

lc_status lc_itilu0_divide(const lc_queue *queue, lc_csr a, const lc_itilu0_pattern *pattern, const void *r,
                           void *factors) {
    return lc::with_value_type(a.type, [&](auto value) {
        using T = decltype(value);
        return lc::launch(lc::divide_by_pivots<T>, lc::item_grid(queue, a.nnz), queue, lc::ilu_pattern(a, *pattern),
                          static_cast<const T *>(r), static_cast<T *>(factors));
    });
}
