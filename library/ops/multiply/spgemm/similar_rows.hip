// Marks the rows that are similar to the row before them, so that the hash methods can share work between rows.
//
// A row is similar if it has the same columns, as in a matrix of dense blocks, or each of them one further on, as in a
// band or a stencil. Columns are compared in their stored order. Similar rows are equally long and neighbours in
// memory, so entry q of one has its counterpart at q + length in the next.
//
// B's rows are compared directly. C's may not exist yet, so their marks are inferred:
//   - If row i of A has the same columns as row i - 1, both add the same rows of B, and C's rows have the same columns.
//   - If it is shifted, it adds row k + 1 of B wherever row i - 1 adds row k. If each of those is shifted too, so is
//     the row of C.
// Either way the n-th product of both rows has the same place.
//
// A run of similar rows of C has a leader, its first row, and followers. Only the leader is put on a list.
#include "ops/multiply/spgemm/pass.hpp"

namespace lc {
namespace {

constexpr int lanes_per_row = 8;
using lanes = group<lanes_per_row>;

// With a `longest_run` of 0, x is B and its rows are marked. Otherwise x is A, B's marks are there, and C's are added.
// A byte may then be written while another group reads it, but the bits that the reader wants do not change.
__global__ void mark_rows(operand<const void> x, uint8_t *marks, int64_t rows_of_b, int longest_run) {
    const uint8_t *of_b = longest_run > 0 ? marks : nullptr;
    for (int64_t row : grid_groups<lanes>(x.rows)) {
        // A row of A that a thread might merge gets no mark, so the thread merge never takes a leader from its run.
        const row_span own = x.span(row);
        const bool is_candidate = row > 0 && own.length <= LC_SPGEMM_HASH_A_ENTRIES &&
                                  x.span(row - 1).length == own.length &&
                                  (!of_b || (own.length > LC_SPGEMM_MERGE_WAYS && uint32_t(row) % longest_run != 0));

        // Each entry rules out the kinds that it contradicts. Only an empty row can keep both.
        const int length = is_candidate ? int(own.length) : 0;
        uint32_t kinds = is_candidate ? LC_SAME_COLUMNS | LC_SHIFTED_COLUMNS : 0;
        LC_NO_UNROLL
        for (int first = lanes::lane(); first < length && kinds; first += batch_size * lanes::size) {
            // Past the end, a lane takes the last entry again.
            uint32_t column[batch_size], step[batch_size];
            each_term([&](int u) {
                const int64_t k = own.begin + min(first + u * lanes::size, length - 1);
                column[u] = x.col.low_word(k);
                step[u] = column[u] - x.col.low_word(k - length);
            });
            each_term([&](int u) { kinds &= step[u] == 0 ? LC_SAME_COLUMNS : step[u] == 1 ? LC_SHIFTED_COLUMNS : 0; });
            if (of_b && kinds == LC_SHIFTED_COLUMNS) each_term([&](int u) { kinds &= of_b[column[u] - x.base]; });
        }
        kinds = lanes::reduce(kinds, [](uint32_t a, uint32_t b) { return a & b; });
        if (lanes::lane() == 0)
            marks[row] = uint8_t(of_b ? kinds << LC_SIMILARITY_BITS | (row < rows_of_b ? of_b[row] : 0) : kinds);
    }
}

__global__ void count_followers(spgemm_pass<no_values> p, int64_t *count) {
    for (int64_t row : grid_items(p.c.rows))
        if (p.is_follower(row)) atomic_add(count, 1);
}

} // namespace
} // namespace lc

lc_status lc_spgemm_mark_similar_rows(const lc_queue *queue, const lc_spgemm_pass *pass, int longest_run) {
    using namespace lc;
    const lc_csr &a = pass->product.a, &b = pass->product.b;
    LC_TRY(launch(mark_rows, group_grid(queue, b.rows, lanes_per_row, b.rows + b.nnz), queue,
                  operand<const void>(b, false), pass->similar.of_b, b.rows, 0));
    if (!pass->similar.of_c) return LC_OK;
    return launch(mark_rows, group_grid(queue, a.rows, lanes_per_row, a.rows + a.nnz), queue,
                  operand<const void>(a, false), pass->similar.of_c, b.rows, longest_run);
}

lc_status lc_spgemm_count_followers(const lc_queue *queue, const lc_spgemm_pass *pass, int64_t *count) {
    return lc::launch(lc::count_followers, lc::item_grid(queue, pass->product.c.rows), queue, pass, count);
}
