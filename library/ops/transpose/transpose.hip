// Each entry takes a number in its column from an atomic counter. After a scan of the counters, it puts its position
// and row there. Sorting each column by position then makes the result the same in every run, and fetches the values.
//
// Many square matrices have a symmetric pattern, and then only the values move. So each entry first looks for its
// mirror image. If all find one, the later kernels have nothing to do; if one does not, the others soon stop looking.
#include "ops/transpose/transpose.h"

#include "device/scan.h"
#include "ops/arrays/arrays.h"
#include "ops/arrays/mover.hpp"
#include "ops/csr2coo/csr2coo.h"
#include "ops/sort/segments.hpp"

namespace lc {

struct transpose_arrays {
    size_t key_bytes;
    int *is_unsymmetric;
    void *items, *scan_workspace;
    sort_plan plan;

    transpose_arrays(lc_workspace &workspace, const lc_csr &a)
        : key_bytes(lc_size_of(lc_index_type_for(max(a.nnz, a.rows)))),
          is_unsymmetric(static_cast<int *>(lc_take(&workspace, 1, sizeof(int)))),
          items(lc_take(&workspace, a.nnz, 2 * key_bytes)),
          scan_workspace(lc_take(&workspace, 1, lc_scan_bytes(a.cols))), plan(workspace, a.cols, a.nnz, 2 * key_bytes) {
    }
};

// The result, as sort_segments wants it. An item's key is its position in the source, and its extra the row there.
template <class K> struct transposed_entries {
    using key_type = K;
    static constexpr bool in_place = false;
    sort_item<K> *items;
    indices col, source;
    int base;
    mover values;
    int *is_unsymmetric; // Null if no mirror images were looked for.

    LC_FN bool is_needed() const { return !is_unsymmetric || *is_unsymmetric; }
    LC_FN sort_item<K> load(int64_t k) const { return items[k]; }
    LC_FN void store(int64_t k, sort_item<K> item) const { items[k] = item; }
    LC_FN uint64_t fetch(sort_item<K> item) const { return values.fetch(int64_t(item.key)); }
    LC_FN void finish(int64_t k, sort_item<K> item, uint64_t value) const {
        col.set(k, int64_t(item.extra) + base);
        if (source.data) source.set(k, int64_t(item.key));
        values.put(k, value);
    }
};

// The source, with the row of each entry spelt out. Its positions and rows fit in K.
template <class K> struct source_entries : offsets {
    static constexpr int at_once = LC_TRANSPOSE_ITEMS;
    indices col;
    K *row, *number; // Of each entry: its row, with the base, and the number that it has taken in its column.

    source_entries(const lc_csr &a, void *two_arrays)
        : offsets(a), col(a.col), row(static_cast<K *>(two_arrays)), number(row + a.nnz) {}

    // Calls body(k, count) for batches of entries. Only the first `count` positions in k are new; the rest repeat one.
    // The whole block calls each batch, and stops when the body returns false.
    template <class Body> LC_FN void for_each_batch(Body body) const {
        const int64_t first = begin(0), last = begin(rows);
        for (int64_t tile : grid_tiles(ceil_div(last - first, at_once * LC_THREADS))) {
            const int64_t own = first + tile * at_once * LC_THREADS + thread_id();
            const int count = int(min(last - own + LC_THREADS - 1, at_once * LC_THREADS)) / LC_THREADS;
            K k[at_once];
            LC_UNROLL
            for (int n = 0; n < at_once; ++n) k[n] = n < count ? K(own) + n * LC_THREADS : K(last - 1);
            if (!body(k, count)) return;
        }
    }
};

template <class Use> LC_FN void each_of_batch(Use use) {
    LC_UNROLL
    for (int n = 0; n < LC_TRANSPOSE_ITEMS; ++n) use(n);
}

// Rows must rise strictly, or a mirror image could serve two entries.
template <class K>
static __global__ void __launch_bounds__(LC_THREADS) mirror_entries(source_entries<K> a, transposed_entries<K> t) {
    constexpr int at_once = LC_TRANSPOSE_ITEMS;
    const auto column = [&](K k) { return sizeof(K) == 4 ? K(a.col.low_word(k)) : K(a.col[int64_t(k)]); };
    const auto offset = [&](K i) { return (sizeof(K) == 4 ? K(a.ptr.low_word(i)) : K(a.ptr[int64_t(i)])) - a.base; };
    a.for_each_batch([&](const K *k, int count) {
        K i[at_once], j[at_once], low[at_once], high[at_once], at[at_once], seen[at_once]; // i and j keep the base.
        bool fails = offset(0) != 0;
        const bool has_failed = thread_id() == 0 && load_fresh(t.is_unsymmetric); // Loads of one address queue up.
        each_of_batch([&](int n) { i[n] = a.row[k[n]], j[n] = column(k[n]); });
        if (barrier_count(has_failed)) return false;
        // The first guess is as far from the end of its row as the entry is from the start of its own, as in a stencil.
        each_of_batch([&](int n) {
            const K place = k[n] - offset(i[n] - a.base);
            low[n] = offset(j[n] - a.base), high[n] = offset(j[n] - a.base + 1);
            fails |= low[n] == high[n] || (place > 0 && column(k[n] - 1) >= j[n]);
            at[n] = place < high[n] - low[n] ? high[n] - 1 - place : low[n];
        });
        if (!fails) each_of_batch([&](int n) { seen[n] = column(at[n]); });
        // The next guess supposes consecutive columns, as in a block. Then the search halves its range.
        for (bool is_first = true, is_open = true; is_open && !fails; is_first = false) {
            is_open = false;
            each_of_batch([&](int n) {
                if (seen[n] == i[n]) return;
                is_open = true;
                if (seen[n] < i[n])
                    low[n] = at[n] + 1;
                else
                    high[n] = at[n];
                fails |= low[n] >= high[n];
                const K guess = at[n] + i[n] - seen[n];
                at[n] = is_first && guess >= low[n] && guess < high[n] ? guess : low[n] + (high[n] - low[n]) / 2;
                if (low[n] < high[n]) seen[n] = column(at[n]);
            });
        }
        if (barrier_count(fails)) {
            if (thread_id() == 0) store_fresh(t.is_unsymmetric, 1);
            return false;
        }
        uint64_t value[at_once];
        each_of_batch([&](int n) { value[n] = t.fetch({at[n], 0}); });
        each_of_batch([&](int n) {
            if (n < count) t.finish(int64_t(k[n]), {at[n], K(j[n] - a.base)}, value[n]);
        });
        return true;
    });
}

template <class O, class K>
static __global__ void __launch_bounds__(LC_THREADS)
    count_columns(source_entries<K> a, transposed_entries<K> t, O *counts) {
    if (!t.is_needed()) return;
    a.for_each_batch([&](const K *k, int count) {
        int64_t j[LC_TRANSPOSE_ITEMS];
        each_of_batch([&](int n) { j[n] = a.col[int64_t(k[n])] - a.base; });
        each_of_batch([&](int n) {
            if (n < count) j[n] = atomic_add(counts + j[n], 1);
        });
        each_of_batch([&](int n) {
            if (n < count) a.number[k[n]] = K(j[n]);
        });
        return true;
    });
}

template <class O, class K>
static __global__ void __launch_bounds__(LC_THREADS)
    scatter_to_columns(source_entries<K> a, transposed_entries<K> t, O *ptr) {
    if (!t.is_needed()) {
        for (int64_t i : grid_items(a.rows + 1)) ptr[i] = O(a.begin(i) + t.base);
        return;
    }

    a.for_each_batch([&](const K *k, int count) {
        int64_t to[LC_TRANSPOSE_ITEMS];
        K row[LC_TRANSPOSE_ITEMS];
        each_of_batch([&](int n) { to[n] = a.col[int64_t(k[n])] - a.base, row[n] = a.row[k[n]] - a.base; });
        each_of_batch([&](int n) { to[n] = ptr[to[n]] + int64_t(a.number[k[n]]); });
        each_of_batch([&](int n) {
            if (n < count) t.store(to[n] - t.base, {k[n], row[n]});
        });
        return true;
    });
}

template <class O, class K>
static lc_status transpose(const lc_queue *queue, const lc_csr &a, const lc_csr &t, lc_indices source,
                           const transpose_arrays &arrays) {
    // The sort does not need its spare array until the scatter is done.
    const source_entries<K> from(a, arrays.plan.spare);
    const bool may_mirror = !LC_SERIAL_BLOCKS && a.rows == a.cols;
    const transposed_entries<K> to{static_cast<sort_item<K> *>(arrays.items),
                                   indices(t.col),
                                   indices(source),
                                   t.base,
                                   mover(a.type, a.val, t.val),
                                   may_mirror ? arrays.is_unsymmetric : nullptr};
    // On the CPU one thread is faster than atomic updates, and leaves the columns in order.
    grid batches = item_grid(queue, ceil_div(a.nnz, LC_TRANSPOSE_ITEMS));
    batches.blocks = min(batches.blocks, LC_SERIAL_BLOCKS ? 1 : queue->compute_units * LC_SORT_BLOCKS);
    auto *ptr = static_cast<O *>(t.ptr.data);
    LC_TRY(lc_csr2coo(queue, a, {arrays.plan.spare, sizeof(K) == 8 ? LC_I64 : LC_I32}));
    if (may_mirror) {
        LC_TRY(lc_fill_bytes(queue, arrays.is_unsymmetric, 0, sizeof(int)));
        LC_TRY(launch(mirror_entries<K>, batches, queue, from, to));
    }
    LC_TRY(lc_fill_bytes(queue, ptr, 0, size_t(a.cols) * sizeof(O)));
    LC_TRY(launch(count_columns<O, K>, batches, queue, from, to, ptr));
    LC_TRY(lc_scan(queue, a.cols, t.ptr, t.base, t.ptr, nullptr, arrays.scan_workspace));
    LC_TRY(launch(scatter_to_columns<O, K>, batches, queue, from, to, ptr));
    return sort_segments(queue, t, arrays.plan, to);
}

} // namespace lc

size_t lc_transpose_bytes(lc_csr a) {
    lc_workspace workspace = lc_workspace_in(nullptr);
    (void)lc::transpose_arrays(workspace, a);
    return lc_workspace_bytes(&workspace);
}

lc_status lc_transpose(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, void *workspace) {
    using namespace lc;
    t.rows = a.cols, t.cols = a.rows, t.nnz = a.nnz;
    if (a.rows == 0 || a.cols == 0 || a.nnz == 0) return lc_set_empty(queue, t);
    lc_workspace memory = lc_workspace_in(workspace);
    const transpose_arrays arrays(memory, a);
    return with_index_type(t.ptr.type, [&](auto offset) {
        using O = decltype(offset);
        return (arrays.key_bytes == 8 ? transpose<O, uint64_t> : transpose<O, uint32_t>)(queue, a, t, source, arrays);
    });
}
