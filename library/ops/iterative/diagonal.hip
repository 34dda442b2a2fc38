#include "ops/iterative/diagonal.h"

#include "core/views.hpp"

namespace lc {

static __global__ void locate_diagonal(offsets a, indices col, indices place, uint64_t *missing) {
    for (int64_t i : grid_items(a.rows)) {
        const int64_t end = a.end(i),
                      at = first_where(a.begin(i), end, [&](int64_t k) { return col[k] - a.base >= i; });
        place.set(i, at);
        if (at == end || col[at] - a.base != i) atomic_min(missing, i);
    }
}

template <class T>
static __global__ void copy_diagonal(int64_t rows, const T *val, indices place, T *values, uint64_t *zero) {
    for (int64_t i : grid_items(rows)) {
        values[i] = val[place[i]];
        if (values[i] == T{}) atomic_min(zero, i);
    }
}

// Gives the least row that search(place) leaves there. As an unsigned number LC_NOT_FOUND comes after every row.
template <class Search> static lc_status least_row(const lc_queue *queue, int64_t *row, Search search) {
    LC_TRY(lc_fill_bytes(queue, queue->scratch, 0xFF, sizeof *row));
    LC_TRY(search(static_cast<uint64_t *>(queue->scratch)));
    return lc_read(queue, row, queue->scratch, sizeof *row);
}

} // namespace lc

lc_status lc_locate_diagonal(const lc_queue *queue, lc_csr a, lc_indices place, int64_t *missing) {
    using namespace lc;
    return least_row(queue, missing, [&](uint64_t *least) {
        return launch(locate_diagonal, item_grid(queue, a.rows), queue, a, a.col, place, least);
    });
}

lc_status lc_copy_diagonal(const lc_queue *queue, lc_csr a, lc_indices place, void *values, int64_t *zero) {
    using namespace lc;
    return least_row(queue, zero, [&](uint64_t *least) {
        return with_value_type(a.type, [&](auto value) {
            using T = decltype(value);
            return launch(copy_diagonal<T>, item_grid(queue, a.rows), queue, a.rows, static_cast<const T *>(a.val),
                          place, static_cast<T *>(values), least);
        });
    });
}
