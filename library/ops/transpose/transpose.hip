// Counts the entries of each column, scans, and drops each entry's position and row into its column by an atomic
// cursor. Sorting each column by position then makes the result the same in every run, and fetches the values.
#include "ops/transpose/transpose.h"

#include "device/scan.h"
#include "ops/arrays/arrays.h"
#include "ops/arrays/mover.hpp"
#include "ops/entries/entries.hpp"
#include "ops/sort/segments.hpp"

namespace lc {

struct transpose_arrays {
    size_t key_bytes;
    void *items, *scan_workspace;
    sort_plan plan;

    transpose_arrays(lc_workspace &workspace, const lc_csr &a)
        : key_bytes(lc_size_of(lc_index_type_for(max(a.nnz, a.rows)))),
          items(lc_take(&workspace, a.nnz, 2 * key_bytes)),
          scan_workspace(lc_take(&workspace, 1, lc_scan_bytes(a.cols))), plan(workspace, a.cols, a.nnz, 2 * key_bytes) {
    }
};

// An item's key is its position in the source, and its extra the row there.
template <class K> struct transposed_entries {
    using key_type = K;
    static constexpr bool in_place = false;
    sort_item<K> *items;
    indices col, source;
    int base;
    mover values;

    LC_FN sort_item<K> load(int64_t k) const { return items[k]; }
    LC_FN void store(int64_t k, sort_item<K> item) const { items[k] = item; }
    LC_FN void finish(int64_t k, sort_item<K> item) const {
        col.set(k, int64_t(item.extra) + base);
        if (source.data) source.set(k, int64_t(item.key));
        values.move(k, int64_t(item.key));
    }
};

template <class O> static __global__ void count_columns(offsets a, indices col, O *count) {
    const int64_t first = a.begin(0);
    for (int64_t k : grid_items(a.begin(a.rows) - first)) atomic_add(count + (col[first + k] - a.base), 1);
}

// ptr[j + 1] starts as the beginning of column j, and so finishes as its end.
template <class O, class K>
static __global__ void scatter_to_columns(offsets a, indices col, O *ptr, int base, sort_item<K> *items) {
    if (block_id() == 0 && thread_id() == 0) ptr[0] = base;
    for_each_entry(a, [&](int64_t row, int64_t k) {
        items[atomic_add(ptr + 1 + (col[k] - a.base), 1) - base] = {K(k), K(row)};
    });
}

template <class O, class K>
static lc_status transpose(const lc_queue *queue, const lc_csr &a, const lc_csr &t, lc_indices source,
                           const transpose_arrays &arrays) {
    auto *ptr = static_cast<O *>(t.ptr.data);
    auto *items = static_cast<sort_item<K> *>(arrays.items);
    const lc_indices cursors = lc_indices_from(t.ptr, 1);
    // On the CPU one thread is faster than atomic updates, and leaves the columns in order.
    const grid one_block{1, LC_THREADS};
    LC_TRY(lc_fill_bytes(queue, cursors.data, 0, size_t(a.cols) * sizeof(O)));
    LC_TRY(launch(count_columns<O>, LC_SERIAL_BLOCKS ? one_block : item_grid(queue, ceil_div(a.nnz, 4)), queue, a,
                  a.col, ptr + 1));
    LC_TRY(lc_scan(queue, a.cols - 1, cursors, t.base, cursors, nullptr, arrays.scan_workspace));
    LC_TRY(launch(scatter_to_columns<O, K>, LC_SERIAL_BLOCKS ? one_block : run_grid(queue, a.nnz), queue, a, a.col, ptr,
                  t.base, items));
    return sort_segments(
        queue, t, arrays.plan,
        transposed_entries<K>{items, indices(t.col), indices(source), t.base, mover(a.type, a.val, t.val)});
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
