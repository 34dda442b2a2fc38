// Short block rows have their own method, which is tried first. This one takes any matrix.
//
// The first entry of a block, in CSR's order, is its leader. Leaders are marked and counted. A block's place in its
// block row is then the number of leaders to its left, summed over the rows. All work is by entries.
#include "ops/convert/blocks/blocks.h"

#include "ops/convert/blocks/short_rows.hpp"
#include "ops/convert/prune/marks.hpp"
#include "primitives/arrays/arrays.h"

namespace lc {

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

static __global__ void write_block_offsets(offsets a, int64_t height, marks leaders, offsets b) {
    for (int64_t i : grid_items(b.rows + 1)) b.ptr.set(i, leaders.rank(a.begin(min(i * height, a.rows))) + b.base);
}

template <class I> static __global__ void write_block_columns(blocked_csr<I> a, marks leaders, indices col, int base) {
    using U = typename blocked_csr<I>::U;
    for_each_entry(a, [&](int64_t row, int64_t k) {
        if (!leaders.has(k)) return;
        const U column = U(a.column(k)) / a.width;
        const int64_t top = row - int64_t(U(row) % a.height), bottom = min(top + int64_t(a.height), a.rows);
        int64_t place = 0;
        for (int64_t r = top; r < bottom; ++r)
            place +=
                leaders.rank(r == row ? k : a.find(r, column * a.width)) - (r > top ? leaders.rank(a.begin(r)) : 0);
        col.set(place, int64_t(column) + base);
    });
}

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

static lc_status require_room(const lc_csr &blocks, int64_t count) {
    if (!blocks.col.data || count <= blocks.nnz) return lc_require_offsets_hold(blocks.ptr.type, blocks.base, count);
    return lc_fail(LC_BAD_SIZE, "the result has %lld blocks, but room for %lld", (long long)count,
                   (long long)blocks.nnz);
}

template <class I>
static lc_status by_leaders(const lc_queue *queue, const lc_csr &a, const lc_bsr &b, int64_t *count) {
    const lc_csr &c = b.blocks;
    const blocked_csr<I> source(a, b);
    const grid entries = run_grid(queue, a.nnz);
    LC_WAITING_ARENA(arena, queue);
    const marks leaders = marks::in(arena, nullptr, marks::words_for(a.nnz));
    LC_TRY(arena.status);
    LC_TRY(launch(mark_leaders<I>, entries, queue, source, leaders));
    LC_TRY(leaders.count(queue, count));
    LC_TRY(require_room(c, *count));
    if (!c.ptr.data) return LC_OK;
    LC_TRY(launch(write_block_offsets, item_grid(queue, c.rows + 1), queue, a, b.block_rows, leaders, c));
    if (!c.col.data) return LC_OK;
    LC_TRY(launch(write_block_columns<I>, entries, queue, source, leaders, c.col, c.base));
    if (!c.val) return LC_OK;
    LC_TRY(lc_fill_bytes(queue, c.val, 0, size_t(*count * b.block_rows * b.block_cols) * lc_size_of(a.type)));
    return launch(write_block_values<I>, entries, queue, source, c, c.col, b, mover(a.type, a.val, c.val));
}

static lc_status convert_any(const lc_queue *queue, lc_csr a, const lc_bsr &b, int64_t *count) {
    *count = 0;
    a.nnz = a.base;
    if (a.rows > 0 && a.cols > 0) LC_TRY(lc_read_index(queue, a.ptr.data, a.ptr.type, a.rows, &a.nnz));
    a.nnz -= a.base;
    if (a.nnz <= 0) return lc_set_empty(queue, b.blocks);
    if (a.col.type == LC_I32 && max(a.rows, max(b.block_rows, b.block_cols)) > INT32_MAX)
        return lc_fail(LC_UNSUPPORTED, "with 32-bit indices, rows and block sizes must fit in 32 bits too");
    return with_index_type(a.col.type, [&](auto index) { return by_leaders<decltype(index)>(queue, a, b, count); });
}

static bool may_be_short(const lc_csr &a, const lc_bsr &b) {
    return a.rows > 0 && a.cols > 0 && a.col.data && a.col.type == LC_I32 && b.blocks.ptr.data &&
           b.block_rows <= LC_BLOCK_ROW_HEIGHT && b.block_cols <= INT32_MAX;
}

static grid block_row_grid(const lc_queue *queue, const lc_csr &a, const lc_bsr &b) {
    grid shape = group_grid(queue, b.blocks.rows, 64, 16 * a.rows);
    shape.blocks =
        min(shape.blocks, queue->compute_units * 256); // Most block rows are too short to earn a wave's start.
    return shape;
}

} // namespace lc

lc_status lc_csr2bsr(const lc_queue *queue, lc_csr a, lc_bsr b, int64_t *count) {
    using namespace lc;
    const lc_csr &c = b.blocks;
    if (!may_be_short(a, b)) return convert_any(queue, a, b, count);
    LC_WAITING_ARENA(arena, queue);
    int64_t *total = c.rows <= LC_BLOCK_ROWS_SCANNED ? lc_arena_mailbox(&arena) : nullptr;
    unsigned *counter = lc_arena_counters(&arena, 1);
    LC_TRY(arena.status);
    LC_TRY(
        launch(count_short_rows, block_row_grid(queue, a, b), queue, a, b.block_rows, b.block_cols, c, counter, total));
    LC_TRY(total ? lc_wait(queue) : lc_sum_to_offsets(queue, c.rows, c.ptr, c.base, c.ptr, count));
    if (total) *count = *total;
    if (*count >= INT32_MAX) return convert_any(queue, a, b, count);
    LC_TRY(require_room(c, *count));
    return lc_fill_bsr(queue, a, b);
}

lc_status lc_fill_bsr(const lc_queue *queue, lc_csr a, lc_bsr b) {
    using namespace lc;
    const lc_csr &c = b.blocks;
    if (!c.col.data) return LC_OK;
    LC_WAITING_ARENA(arena, queue);
    int64_t *gave_up = lc_arena_mailbox(&arena);
    LC_TRY(arena.status);
    *gave_up = !may_be_short(a, b);
    if (!*gave_up) {
        LC_TRY(launch(fill_short_rows, block_row_grid(queue, a, b), queue, a, c, c.col, b, mover(a.type, a.val, c.val),
                      gave_up));
        LC_TRY(lc_wait(queue));
    }
    int64_t count = 0;
    return *gave_up ? convert_any(queue, a, b, &count) : LC_OK;
}
