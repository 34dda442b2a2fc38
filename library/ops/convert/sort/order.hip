// A row may have millions of entries, so no thread walks along one. Every entry is compared with the one before it,
// whatever their rows, and then every row takes back what its first entry has counted.
#include "ops/convert/sort/order.h"

#include "core/views.hpp"
#include "primitives/arrays/hash.hpp"

namespace lc {

struct order_counts {
    uint64_t hash;
    int64_t falls, repeats;

    LC_FN order_counts operator+(const order_counts &other) const {
        return {hash + other.hash, falls + other.falls, repeats + other.repeats};
    }
    LC_FN void compare(int64_t before, int64_t column, int weight) {
        falls += column < before ? weight : 0;
        repeats += column == before ? weight : 0;
    }
};

template <class I> static __global__ void survey_order(csr<void, const I> a, int64_t nnz, lc_row_order *found) {
    const int64_t first = clamp(a.begin(0), 0, nnz), last = clamp(a.begin(a.rows), first, nnz);
    order_counts counts{};
    bool has_strays = false;
    // The first entry has no predecessor, and so has the weight 0.
    for (int64_t item : grid_items(last - first)) {
        const int64_t k = first + item, column = load_constant(a.col + k);
        const int64_t before = load_constant(a.col + max(k - 1, first));
        counts.compare(before, column, item > 0);
        counts.hash += mix(k, column);
        has_strays |= uint64_t(column) - uint64_t(a.base) >= uint64_t(a.cols);
    }
    // The weight -1 cancels the comparison across the start of a row.
    for (int64_t row : grid_items(a.rows)) {
        const int64_t begin = a.begin(row), end = a.end(row);
        if (begin < 0 || end < begin || end > nnz)
            store_fresh(&found->has_bad_rows, 1);
        else if (begin > first && begin < end)
            counts.compare(a.col[begin - 1], a.col[begin], -1);
    }
    if (has_strays) store_fresh(&found->has_strays, 1);
    counts = block_reduce(shared<block_storage<order_counts>>(), counts);
    if (thread_id() != 0) return;
    atomic_add(&found->hash, counts.hash);
    atomic_add(&found->falls, counts.falls);
    atomic_add(&found->repeats, counts.repeats);
}

} // namespace lc

lc_status lc_survey_row_order(const lc_queue *queue, lc_csr a, lc_row_order *found) {
    using namespace lc;
    constexpr int blocks_per_unit = 16; // Few, since each ends with atomic updates of the same words.
    grid shape = item_grid(queue, a.rows > 0 ? max(a.rows, a.nnz) : 0);
    shape.blocks = min(shape.blocks, queue->compute_units * blocks_per_unit);
    return with_index_type(
        a.col.type, [&](auto index) { return launch(survey_order<decltype(index)>, shape, queue, a, a.nnz, found); });
}
