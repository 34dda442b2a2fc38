// Sparse to dense on a CPU. Each thread owns consecutive rows of the output, which is what grid_items gives it there.
// So it needs no atomic updates, and duplicates are added in their stored order.
#include "ops/convert/dense/methods.h"

#include "device/hints.hpp"
#include "primitives/arrays/mover.hpp"
#include "primitives/entries/entries.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

// A thread owns the rows that end in its share of the merge path.
static __global__ void add_csr_rows(offsets a, indices col, lc_dnmat dense, mover values) {
    const merge_path path(a);
    const range<int64_t> steps = grid_items(path.length);
    const int64_t last = path.cut<group<1>>(steps.last, 0).row;
    for (int64_t row = path.cut<group<1>>(steps.first, 0).row; row < last; ++row)
        for (int64_t k = a.begin(row), end = a.end(row); k < end; ++k)
            values.add<true>(row * dense.row_stride + (col[k] - a.base) * dense.col_stride, k);
}

// Whether each of so many entries comes after the one before it, row by row. This compiles to vector instructions.
template <int Count, class I> LC_FN bool ascend(const I *row, const I *col) {
    int falls = 0;
    for (int k = 1; k < Count; ++k) falls += (row[k] < row[k - 1]) | ((row[k] == row[k - 1]) & (col[k] <= col[k - 1]));
    return falls == 0;
}

// The entries may come in any order, so each thread looks through them all for those of its rows. Most often they are
// sorted, and tests in vector instructions deal with whole groups. As long as a thread's entries ascend, none repeats
// an earlier one. So they are stored and not added, which spares each the wait for its element.
template <class I> static __global__ void add_coo_rows(coo<void, const I> a, lc_dnmat dense, mover values) {
    using unsigned_index = std::make_unsigned_t<I>;
    constexpr int group = 128;
    const range<int64_t> rows = grid_items(a.rows);
    const auto least = unsigned_index(rows.first + a.base), count = unsigned_index(max(rows.last - rows.first, 0));
    const auto is_own = [&](I stored) { return unsigned_index(unsigned_index(stored) - least) < count; };
    const auto place_of = [=](int64_t k) { return a.row(k) * dense.row_stride + a.column(k) * dense.col_stride; };
    const auto by_rows = [&](int64_t k) { return a.row(k) * a.cols + a.column(k); };
    const int64_t value_bytes = values.words * values.word_bytes;
    int64_t last_by_rows = -1; // The latest element of the thread, if they were numbered row by row.
    bool ascends = true;
    for (int64_t first = 0; first < a.nnz; first += group) {
        const int64_t end = min(first + group, a.nnz);
        if (a.stride == 1 && first + group <= a.nnz) {
            int own = 0;
            for (int k = 0; k < group; ++k) own += is_own(a.row_ind[first + k]);
            if (own == 0) continue;
            if (own == group && ascends && by_rows(first) > last_by_rows &&
                ascend<group>(a.row_ind + first, a.col_ind + first)) {
                values.scatter(first, end, place_of);
                last_by_rows = by_rows(end - 1);
                continue;
            }
        }
        int64_t rest = first;
        for (; ascends && rest < end; ++rest) {
            if (!is_own(a.row_ind[rest * a.stride])) continue;
            ascends = by_rows(rest) > last_by_rows;
            if (!ascends) break;
            last_by_rows = by_rows(rest);
            values.move(place_of(rest), rest);
        }
        // An addition waits for its element, so all those of the group are asked for first.
        for (int64_t k = rest; k < end; ++k)
            if (is_own(a.row_ind[k * a.stride]))
                prefetch(static_cast<const char *>(dense.val) + place_of(k) * value_bytes);
        for (int64_t k = rest; k < end; ++k)
            if (is_own(a.row_ind[k * a.stride])) values.add<true>(place_of(k), k);
    }
}

} // namespace lc

lc_status lc_add_csr_by_rows(const lc_queue *queue, lc_csr a, lc_dnmat dense) {
    using namespace lc;
    const int64_t count = a.nnz > 0 ? a.nnz : min(a.rows * a.cols, unknown_count(queue));
    return launch(add_csr_rows, run_grid(queue, count), queue, a, a.col, dense, mover(a.type, a.val, dense.val));
}

lc_status lc_add_coo_by_rows(const lc_queue *queue, lc_coo a, lc_dnmat dense) {
    using namespace lc;
    const grid shape = one_for_each_thread(item_grid(queue, a.nnz), queue); // Each block reads every entry.
    return with_index_type(a.row.type, [&](auto index) {
        return launch(add_coo_rows<decltype(index)>, shape, queue, a, dense, mover(a.type, a.val, dense.val));
    });
}
