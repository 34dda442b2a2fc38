// A GPU sorts the entries by column, a digit at a time, back and forth between the workspace and the result's arrays.
// But many square matrices have a symmetric pattern, and then only the values move. So each entry first looks for its
// mirror image. If all find one, the sort is called off; if one does not, the others soon stop looking.
#include "ops/convert/transpose/transpose.h"

#include "core/workspace.h"
#include "device/shared_limit.hpp"
#include "device/sort.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/transpose/radix.hpp"
#include "primitives/arrays/arrays.h"

namespace lc {

// For the CPU, where one thread's counting sort is faster than several passes.
static __global__ void transpose_in_order(offsets a, indices col, transposed t) {
    for (int64_t j = 0; j <= t.rows; ++j) t.ptr.set(j, 0);
    for (int64_t k = a.begin(0), end = a.begin(a.rows); k < end; ++k)
        t.ptr.set(col[k] - a.base + 1, t.ptr[col[k] - a.base + 1] + 1);
    for (int64_t j = 0, start = t.base; j <= t.rows; ++j) { // Each offset starts as the one before it will end.
        const int64_t count = t.ptr[j];
        t.ptr.set(j, start);
        start += count;
    }
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.begin(i), end = a.end(i); k < end; ++k) {
            const int64_t after = col[k] - a.base + 1, to = t.begin(after);
            t.ptr.set(after, to + t.base + 1);
            t.col.set(to, i + t.base);
            t.take(to, k);
        }
}

// Rows must rise strictly, or a mirror image could serve two entries. Positions fit 31 bits.
template <class O, class I>
static __global__ void __launch_bounds__(LC_THREADS)
    mirror_entries(offsets a, const I *col, const int32_t *row, transposed t, uint32_t *is_unsymmetric) {
    constexpr int N = LC_MIRROR_ITEMS;
    let_next_kernel_start();
    const auto each = [](auto use) {
        LC_UNROLL
        for (int n = 0; n < N; ++n) use(n);
    };
    const O *ptr = static_cast<const O *>(a.ptr.data) - a.base; // Rows and columns keep the base.
    const auto column = [&](uint32_t k) { return uint32_t(load_constant(col + k)); };
    const auto offset = [&](uint32_t i) { return uint32_t(load_constant(ptr + i)) - a.base; };
    const auto count = uint32_t(a.begin(a.rows));
    bool fails = a.begin(0) != 0;
    for (int64_t tile : grid_tiles(ceil_div(count, N * LC_THREADS))) {
        const bool has_failed = thread_id() == 0 && load_fresh(is_unsymmetric); // Loads of one address queue up.
        const uint32_t own = uint32_t(tile) * N * LC_THREADS + thread_id();
        uint32_t k[N], i[N], j[N], low[N], high[N], at[N], seen[N];
        each([&](int n) { k[n] = min(own + n * LC_THREADS, count - 1), i[n] = row[k[n]], j[n] = column(k[n]); });
        if (barrier_count(has_failed)) return;
        // The first guess is as far from the end of its row as the entry is from the start of its own, as in a stencil.
        each([&](int n) {
            const uint32_t place = k[n] - offset(i[n]);
            low[n] = offset(j[n]), high[n] = offset(j[n] + 1);
            fails |= (low[n] == high[n]) | ((place > 0) & (column(k[n] - (place > 0)) >= j[n]));
            at[n] = place < high[n] - low[n] ? high[n] - 1 - place : low[n];
        });
        if (!fails) each([&](int n) { seen[n] = column(at[n]); });
        // The next guess supposes consecutive columns, as in a block. Then the search halves its range.
        for (bool is_first = true, is_open = true; is_open && !fails; is_first = false) {
            is_open = false;
            each([&](int n) {
                if (seen[n] == i[n]) return;
                is_open = true;
                if (seen[n] < i[n])
                    low[n] = at[n] + 1;
                else
                    high[n] = at[n];
                fails |= low[n] >= high[n];
                const uint32_t guess = at[n] + i[n] - seen[n];
                at[n] = is_first && guess >= low[n] && guess < high[n] ? guess : (low[n] + high[n]) / 2;
                if (low[n] < high[n]) seen[n] = column(at[n]);
            });
        }
        if (barrier_count(fails)) break;
        // A thread past the end repeats the last entry.
        t.values.move_all(k, at);
        each([&](int n) { t.col.set(k[n], j[n] - a.base + t.base); });
        if (t.source.data) each([&](int n) { t.source.set(k[n], at[n]); });
    }
    if (!barrier_count(fails))
        for (int64_t i : grid_items(a.rows + 1)) t.ptr.set(i, a.begin(i) + t.base);
    else if (thread_id() == 0)
        store_fresh(is_unsymmetric, 1);
}

static lc_status look_for_mirror_images(const lc_queue *queue, const lc_csr &a, const int32_t *rows,
                                        const transposed &t, uint32_t *is_unsymmetric) {
    grid shape = item_grid(queue, ceil_div(a.nnz, LC_MIRROR_ITEMS));
    shape.blocks = min(shape.blocks, queue->compute_units * LC_MIRROR_BLOCKS);
    return with_index_type(a.ptr.type, [&](auto offset) {
        return with_index_type(a.col.type, [&](auto index) {
            using I = decltype(index);
            return launch(mirror_entries<decltype(offset), I>, shape, queue, a, static_cast<const I *>(a.col.data),
                          rows, t, is_unsymmetric);
        });
    });
}

// What the sizes decide.
struct radix_plan {
    int column_bits, passes, tail_bytes, word_room;
    entry_arrays spare;
    void *second_tail; // For the entries that lie in the result's arrays.
    uint32_t *counts;  // Of each digit: in each chunk, then for each pass in each group of chunks. One flag follows.

    radix_plan(lc_workspace &workspace, const lc_csr &a)
        : column_bits(max(lc_bits_for(a.cols - 1), 1)), passes(ceil_div(column_bits, int(LC_RADIX_BITS))),
          tail_bytes(2 * ceil_div(max(column_bits + lc_bits_for(a.rows - 1) - 32, 0), 16)),
          word_room(tail_bytes > 2 && a.nnz <= UINT32_MAX ? 4 : 8) {
        const int64_t count = LC_SERIAL_BLOCKS ? 0 : a.nnz;
        spare.head = {lc_take(&workspace, count, 4), 4};
        spare.tail = {lc_take(&workspace, count, tail_bytes), tail_bytes};
        spare.word = {lc_take(&workspace, passes > 1 ? count : 0, word_room), word_room};
        second_tail = lc_take(&workspace, passes > 2 ? count : 0, tail_bytes);
        const int64_t chunks = min(ceil_div(count, LC_RADIX_THREADS * LC_RADIX_ITEMS), radix_pass::most_chunks);
        const int64_t lists = chunks + passes * ceil_div(chunks, radix_pass::chunks_in_group);
        counts = static_cast<uint32_t *>(lc_take(&workspace, lists * radix_pass::digits + 1, sizeof *counts));
    }
};

static sized_array sized(lc_indices array) { return {array.data, int(lc_size_of(array.type))}; }

template <class O, int Threads, int Items, int Resident>
static lc_status sort_by_column(const lc_queue *queue, const lc_csr &a, const lc_csr &t, lc_indices source,
                                radix_plan plan) {
    using tile = radix_tile<O, Threads, Items>;
    // A value travels with its entry if it fits; otherwise its position does.
    const int value_bytes = t.val ? int(lc_size_of(a.type)) : 0;
    const bool by_position = source.data || value_bytes > plan.word_room ||
                             (value_bytes == 8 && !(is_aligned(a.val, 8) && is_aligned(t.val, 8)));
    const int word_bytes = plan.spare.word.bytes = !by_position ? value_bytes : a.nnz > UINT32_MAX ? 8 : 4;
    const entry_arrays in_result{
        {t.col.data, 4}, {plan.second_tail, plan.tail_bytes}, {source.data ? source.data : t.val, word_bytes}};
    if (word_bytes == 8 && !is_aligned(in_result.word.data, 8))
        return lc_fail(LC_UNSUPPORTED, "it cannot transpose 2^32 or more values that are not aligned to 8 bytes");

    const int64_t most_chunks = min(queue->compute_units * Resident, radix_pass::most_chunks);
    const int64_t chunk = ceil_div(ceil_div(a.nnz, tile::size), most_chunks) * tile::size;
    const int64_t chunks = ceil_div(a.nnz, chunk);
    const int64_t group_counts = ceil_div(chunks, radix_pass::chunks_in_group) * radix_pass::digits;
    uint32_t *chunk_counts = plan.counts, *zeros = chunk_counts + chunks * radix_pass::digits;
    const bool may_mirror = a.rows == a.cols && a.nnz < INT32_MAX;
    uint32_t *is_unsymmetric = may_mirror ? zeros + plan.passes * group_counts : nullptr;
    // The first pass reads the rows from the arrays that it does not write. The mirror leaves only the spare ones
    // alone.
    void *rows = plan.passes % 2 ? plan.spare.head.data : t.col.data;
    auto *first_rows = static_cast<int32_t *>(may_mirror ? plan.spare.head.data : rows);
    const transposed result(a, t, source);
    LC_TRY(lc_csr2coo(queue, a, {first_rows, LC_I32}));
    LC_TRY(lc_fill_bytes(queue, zeros, 0, size_t(plan.passes * group_counts + 1) * sizeof *zeros));
    if (may_mirror) LC_TRY(look_for_mirror_images(queue, a, first_rows, result, is_unsymmetric));

    radix_pass p{
        offsets(a),          result, {}, {},   is_unsymmetric, chunk_counts, zeros, chunk, 32 - plan.column_bits,
        8 * plan.tail_bytes, 0,      0,  true, false,          by_position};
    p.from = {sized(a.col), {rows, 4}, {a.val, by_position ? 0 : value_bytes}};
    for (int left = plan.passes, done = 0; left > 0; --left) {
        const int bits = (plan.column_bits - done) / left;
        p.shift = p.column_shift + done, p.mask = (1U << bits) - 1, p.is_last = left == 1;
        p.to = left % 2 ? in_result : plan.spare;
        LC_TRY(launch(count_digits<Threads, Items>, early({chunks, Threads}), queue, p,
                      p.is_first && rows != first_rows ? first_rows : nullptr));
        LC_TRY(launch(move_by_digit<O, Threads, Items, Resident>, early({chunks, Threads, sizeof(tile)}), queue, p));
        p.from = p.to, p.group_counts += group_counts, p.is_first = false, done += bits;
    }
    const int bits = max(p.shift - p.column_shift, 12);
    return launch(complete_offsets<O>, early({(a.cols >> bits) + 1, Threads}), queue, p, bits);
}

} // namespace lc

size_t lc_transpose_bytes(lc_csr a) {
    lc_workspace workspace = lc_workspace_in(nullptr);
    (void)lc::radix_plan(workspace, a);
    return lc_workspace_bytes(&workspace);
}

lc_status lc_transpose(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, void *workspace) {
    using namespace lc;
    t.rows = a.cols, t.cols = a.rows, t.nnz = a.nnz;
    if (a.rows == 0 || a.cols == 0 || a.nnz == 0) return lc_set_empty(queue, t);
    if (LC_SERIAL_BLOCKS) return launch(transpose_in_order, {1, 1}, queue, a, a.col, transposed(a, t, source));
    if (max(a.rows, a.cols) > INT32_MAX)
        return lc_fail(LC_UNSUPPORTED, "it cannot transpose a matrix of 2^31 or more rows or columns");
    lc_workspace memory = lc_workspace_in(workspace);
    return with_index_type(t.ptr.type, [&](auto offset) {
        using O = decltype(offset);
        constexpr int threads = LC_RADIX_THREADS, blocks = LC_RADIX_BLOCKS;
        using large_tile = radix_tile<O, threads * blocks, LC_RADIX_ITEMS>; // It writes longer runs.
        const bool is_large =
            a.nnz > queue->compute_units * large_tile::size && sizeof(large_tile) <= most_shared_bytes(queue);
        const auto sort = is_large ? sort_by_column<O, threads * blocks, LC_RADIX_ITEMS, 1>
                                   : sort_by_column<O, threads, LC_RADIX_ITEMS, blocks>;
        return sort(queue, a, t, source, radix_plan(memory, a));
    });
}
