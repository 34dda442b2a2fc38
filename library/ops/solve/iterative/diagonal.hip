#include "ops/solve/iterative/diagonal.h"

#include "core/arena.h"
#include "core/views.hpp"

namespace lc {

static __global__ void locate_diagonal(offsets a, indices col, indices place, uint64_t *missing, uint64_t *repeated) {
    for (int64_t i : grid_items(a.rows)) {
        const int64_t end = a.end(i),
                      at = first_where(a.begin(i), end, [&](int64_t k) { return col[k] - a.base >= i; });
        place.set(i, at);
        if (at == end || col[at] - a.base != i) atomic_min(missing, i);
        if (at + 1 < end && col[at + 1] - a.base == i) atomic_min(repeated, i);
    }
}

template <class T>
static __global__ void copy_diagonal(int64_t rows, const T *val, indices place, T *values, uint64_t *zero) {
    for (int64_t i : grid_items(rows)) {
        values[i] = val[place[i]];
        if (values[i] == T{}) atomic_min(zero, i);
    }
}

// Gives the least rows that search(places) leaves there. As an unsigned number LC_NOT_FOUND comes after every row.
template <class Search> static lc_status least_rows(const lc_queue *queue, int count, int64_t *rows, Search search) {
    LC_WAITING_ARENA(arena, queue);
    auto *least = take<uint64_t>(arena, count);
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, least, 0xFF, count * sizeof *rows));
    LC_TRY(search(least));
    return lc_read(queue, rows, least, count * sizeof *rows);
}

} // namespace lc

lc_status lc_locate_diagonal(const lc_queue *queue, lc_csr a, lc_indices place, int64_t *missing) {
    using namespace lc;
    int64_t rows[2];
    LC_TRY(least_rows(queue, 2, rows, [&](uint64_t *least) {
        return launch(locate_diagonal, item_grid(queue, a.rows), queue, a, a.col, place, least, least + 1);
    }));
    *missing = rows[0];
    if (rows[1] == LC_NOT_FOUND) return LC_OK;
    return lc_fail(LC_BAD_VALUE, "the diagonal entry of row %lld is stored twice", (long long)rows[1] + a.base);
}

lc_status lc_copy_diagonal(const lc_queue *queue, lc_csr a, lc_indices place, void *values, int64_t *zero) {
    using namespace lc;
    return least_rows(queue, 1, zero, [&](uint64_t *least) {
        return with_value_type(a.type, [&](auto value) {
            using T = decltype(value);
            return launch(copy_diagonal<T>, item_grid(queue, a.rows), queue, a.rows, static_cast<const T *>(a.val),
                          place, static_cast<T *>(values), least);
        });
    });
}
