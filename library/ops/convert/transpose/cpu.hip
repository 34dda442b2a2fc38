// The transpose as a counting sort by column (Gustavson, "Two Fast Algorithms for Sparse Matrices: Multiplication and
// Permuted Transposition", 1978). Each thread sorts the columns that it owns. Column j has t.ptr[j + 1], which is first
// its count, then its next free place, and so at last its end.
#include "ops/convert/transpose/methods.h"

#include "ops/convert/transpose/result.hpp"
#include "primitives/column_owners/column_owners.hpp"

namespace lc {
namespace {

// I and O are the types of A's columns and of the result's offsets.
template <class I, class O>
__global__ void count_columns(offsets a, const I *col, transpose_result t, lc_column_owners owners, int64_t *totals) {
    const owned_columns mine(owners, t.rows, a.base);
    O *const count = static_cast<O *>(t.ptr.data) + 1 - a.base;
    for (int64_t j = mine.low; j < mine.high; ++j) count[j] = 0;
    int64_t total = 0;
    mine.for_each_run(a, col, [&](int64_t, int64_t first, int64_t end) {
        for (int64_t k = first; k < end; ++k) ++count[col[k]];
        total += end - first;
    });
    totals[block_id()] = total;
}

template <class I, class O>
__global__ void place_entries(offsets a, const I *col, transpose_result t, lc_column_owners owners,
                              const int64_t *totals) {
    const owned_columns mine(owners, t.rows, a.base);
    O *const next = static_cast<O *>(t.ptr.data) + 1 - a.base;
    if (block_id() == 0) t.ptr.set(0, t.base);
    int64_t start = t.base;
    for (int owner = 0; owner < block_id(); ++owner) start += totals[owner];
    for (int64_t j = mine.low; j < mine.high; ++j) {
        const int64_t count = next[j];
        next[j] = O(start);
        start += count;
    }
    mine.for_each_run(a, col, [=](int64_t row, int64_t first, int64_t end) {
        for (int64_t k = first; k < end; ++k) {
            const int64_t to = next[col[k]]++ - t.base;
            t.col.set(to, row + t.base);
            t.take(to, k);
        }
    });
}

struct sort_arrays {
    lc_column_owners owners;
    int64_t *totals; // The entries of each owner.

    sort_arrays(lc_arena &arena, const lc_queue *queue, const lc_csr &a)
        : owners(lc_take_column_owners(&arena, queue, a)), totals(take<int64_t>(arena, owners.count)) {}
};

} // namespace
} // namespace lc

size_t lc_counting_sort_bytes(lc_csr a) {
    lc_arena sizes = lc_measuring_arena();
    (void)lc::sort_arrays(sizes, nullptr, a);
    return lc_arena_bytes(&sizes);
}

lc_status lc_transpose_by_counting_sort(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, void *workspace) {
    using namespace lc;
    lc_arena arena = lc_fixed_arena(workspace, lc_counting_sort_bytes(a));
    const sort_arrays taken(arena, queue, a);
    LC_TRY(arena.status);
    LC_TRY(lc_survey_columns(queue, a, taken.owners));
    const transpose_result result(a, t, source);
    return with_index_type(a.col.type, [&]([[maybe_unused]] auto index) {
        return with_index_type(t.ptr.type, [&]([[maybe_unused]] auto offset) {
            if constexpr (LC_SERIAL_BLOCKS) {
                using I = decltype(index);
                using O = decltype(offset);
                const grid shape{taken.owners.count, 1};
                const I *col = static_cast<const I *>(a.col.data);
                LC_TRY(launch(count_columns<I, O>, shape, queue, a, col, result, taken.owners, taken.totals));
                return launch(place_entries<I, O>, shape, queue, a, col, result, taken.owners, taken.totals);
            } else {
                return lc_fail(LC_UNSUPPORTED, "the counting sort is built only for a CPU");
            }
        });
    });
}
