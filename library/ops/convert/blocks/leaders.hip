// CSR to blocks, for any matrix with sorted rows. All work is divided by entries, so long rows do no harm.
//
// The first entry of a block, in CSR's order, is its leader. Each block has exactly one, so marking and counting the
// leaders (prune/marks.hpp) counts the blocks. A block's number is then that of the leaders in earlier block rows, plus
// those to its left in each row of its own block row.
#include "ops/convert/blocks/methods.h"

#include "ops/convert/prune/marks.hpp"
#include "primitives/arrays/mover.hpp"

namespace lc {

// A pattern and the shape of its blocks. I is the type of the columns; its unsigned form U divides faster.
template <class I> struct blocked_csr : csr<void, const I> {
    using U = std::make_unsigned_t<I>;
    U height, width;

    blocked_csr(const lc_csr &a, const lc_bsr &b)
        : csr<void, const I>(a), height(U(b.block_rows)), width(U(b.block_cols)) {}

    // The first entry of a row at or after a column.
    LC_FN int64_t find(int64_t row, U column) const {
        const int64_t first = this->begin(row);
        const I *columns = this->col + first;
        const U wanted = column + this->base;
        return first + int64_t(first_where(0, U(this->end(row) - first), [&](U k) { return U(columns[k]) >= wanted; }));
    }
};

// An entry leads unless its block has one before it in its row, or any in a row above.
template <class I> static __global__ void mark_leaders(blocked_csr<I> a, marks leaders) {
    using U = typename blocked_csr<I>::U;
    mark_entries(a, leaders, [&](int64_t row, int64_t k) {
        const U left = U(a.column(k)) / a.width * a.width;
        if (k > a.begin(row) && U(a.column(k - 1)) >= left) return false;
        for (U above = U(row) % a.height; above > 0; --above) {
            const int64_t at = a.find(--row, left);
            if (at < a.end(row) && U(a.column(at)) - left < a.width) return false;
        }
        return true;
    });
}

// A block row's offset is the number of leaders before its first entry.
static __global__ void write_block_offsets(offsets a, int64_t height, marks leaders, offsets b) {
    for (int64_t i : grid_items(b.rows + 1)) b.ptr.set(i, leaders.rank(a.begin(min(i * height, a.rows))) + b.base);
}

template <class I> static __global__ void write_block_columns(blocked_csr<I> a, marks leaders, indices col, int base) {
    using U = typename blocked_csr<I>::U;
    for_each_entry(a, [&](int64_t row, int64_t k) {
        if (!leaders.has(k)) return;
        const U column = U(a.column(k)) / a.width;
        const int64_t top = row - int64_t(U(row) % a.height), bottom = min(top + int64_t(a.height), a.rows);
        // A rank also counts the leaders of all earlier rows. For the top row those are the earlier block rows'
        // blocks, which are wanted. For the other rows they are taken off again.
        int64_t place = 0;
        for (int64_t r = top; r < bottom; ++r)
            place +=
                leaders.rank(r == row ? k : a.find(r, column * a.width)) - (r > top ? leaders.rank(a.begin(r)) : 0);
        col.set(place, int64_t(column) + base);
    });
}

// Each entry finds its block by a search of the columns just written. The values are zero at first.
template <class I>
static __global__ void write_block_values(blocked_csr<I> a, offsets b, indices col, lc_bsr shape, mover values) {
    using U = typename blocked_csr<I>::U;
    for_each_entry(a, [&](int64_t row, int64_t k) {
        if (k > a.begin(row) && a.column(k - 1) == a.column(k)) return; // The first of its duplicates adds it.
        const U i = U(row) / a.height, j = U(a.column(k)) / a.width;
        const int64_t first = b.begin(i);
        const int64_t block = first + int64_t(first_where(0, U(b.end(i) - first - 1),
                                                          [&](U n) { return U(col[first + n]) >= j + b.base; }));
        const int64_t place = block * shape.block_rows * shape.block_cols +
                              int64_t(U(row) - i * a.height) * shape.row_stride +
                              int64_t(U(a.column(k)) - j * a.width) * shape.col_stride;
        values.move(place, k);
        for (int64_t next = k + 1; next < a.end(row) && a.column(next) == a.column(k); ++next)
            values.template add<true>(place, next);
    });
}

template <class I>
static lc_status by_leaders(const lc_queue *queue, const lc_csr &a, const lc_bsr &b, int64_t *count) {
    const lc_csr &c = b.blocks;
    const blocked_csr<I> source(a, b);
    const grid entries = run_grid(queue, a.nnz);
    LC_WAITING_ARENA(arena, queue);
    const marks leaders = marks::in_one_request(arena, marks::words_for(a.nnz));
    LC_TRY(arena.status);
    LC_TRY(launch(mark_leaders<I>, entries, queue, source, leaders));
    LC_TRY(leaders.count(queue, count));
    LC_TRY(lc_require_room_for_blocks(c, *count));
    if (!c.ptr.data) return LC_OK;
    LC_TRY(launch(write_block_offsets, item_grid(queue, c.rows + 1), queue, a, b.block_rows, leaders, c));
    if (!c.col.data) return LC_OK;
    LC_TRY(launch(write_block_columns<I>, entries, queue, source, leaders, c.col, c.base));
    if (!c.val) return LC_OK;
    LC_TRY(lc_fill_bytes(queue, c.val, 0, size_t(*count * b.block_rows * b.block_cols) * lc_size_of(a.type)));
    return launch(write_block_values<I>, entries, queue, source, c, c.col, b, mover(a.type, a.val, c.val));
}

} // namespace lc

lc_status lc_csr2bsr_by_leaders(const lc_queue *queue, lc_csr a, lc_bsr b, int64_t *count) {
    using namespace lc;
    *count = 0;
    int64_t last_offset = a.base;
    if (a.rows > 0 && a.cols > 0) LC_TRY(lc_read_index(queue, a.ptr.data, a.ptr.type, a.rows, &last_offset));
    a.nnz = last_offset - a.base;
    if (a.nnz <= 0) return lc_set_empty(queue, b.blocks);
    if (a.col.type == LC_I32 && max(a.rows, max(b.block_rows, b.block_cols)) > INT32_MAX)
        return lc_fail(LC_UNSUPPORTED, "with 32-bit indices, rows and block sizes must fit in 32 bits too");
    return with_index_type(a.col.type, [&](auto index) { return by_leaders<decltype(index)>(queue, a, b, count); });
}
