// Between CSR and ELL, Sliced ELL or Blocked ELL. The unit of work is a piece of a row (methods.h), and each kernel's
// `Group` is the lanes that take one. Padding may lie anywhere in a row, so the way to CSR counts, scans and fills.
#include "ops/convert/ell/ell.h"

#include "core/arena.h"
#include "device/scan.h"
#include "ops/convert/ell/methods.h"
#include "primitives/arrays/arrays.h"
#include "primitives/arrays/mover.hpp"

namespace lc {

struct padded {
    int64_t rows, cols, width;
    int64_t stride; // Between the slots of a row: the rows of a slice.
    indices col, slices;
    int base;
    int pieces; // Of each row.

    padded(const lc_padded &view, int row_pieces)
        : rows(view.ell.rows), cols(view.ell.cols), width(view.ell.width), stride(view.slice_size), col(view.ell.col),
          slices(view.slices), base(view.ell.base), pieces(row_pieces) {}

    // A piece has the slots first + j * stride of its row, for begin <= j < end.
    struct piece {
        int64_t row, number, first, begin, end;
    };
    // Consecutive tasks are in consecutive rows, whose slots are neighbours in memory.
    LC_FN piece piece_of(int64_t task, int64_t all_rows) const {
        const int64_t number = pieces > 1 ? task / all_rows : 0, row = task - number * all_rows;
        int64_t first = row, count = width;
        if (slices.data) {
            const int64_t s = row / stride;
            first = slices[s] - base + row % stride;
            count = (slices[s + 1] - slices[s]) / stride;
        }
        if (pieces == 1) return {row, 0, first, 0, count};
        return {row, number, first, count * number / pieces, count * (number + 1) / pieces};
    }

    // Calls visit(n, slot) for the piece's nth entry, and returns how many it has. The whole group must call this.
    template <class Group, class Visit> LC_FN int64_t visit_piece(const piece &slots, Visit visit) const {
        int64_t found = 0;
        for (int64_t j = slots.begin + Group::lane(); j - Group::lane() < slots.end; j += Group::size) {
            const int64_t slot = slots.first + j * stride;
            const bool is_entry = j < slots.end && col[slot] >= base && col[slot] - base < cols;
            const lane_mask entries = Group::ballot(is_entry);
            if (is_entry) visit(found + Group::rank(entries), slot);
            found += count_bits(entries);
        }
        return found;
    }
};

// slots[s] starts as zero, and becomes `factor` times the longest row of slice s.
static __global__ void measure_slices(offsets a, int64_t slice_size, int64_t factor, int64_t *slots) {
    for (int64_t row : grid_items(a.rows)) {
        int64_t *most = slots + (slice_size < a.rows ? row / slice_size : 0);
        const int64_t own = (a.end(row) - a.begin(row)) * factor;
        if (own > load_fresh(most)) atomic_max(most, own);
    }
}

// `rows` includes those that pad the last slice.
template <class Group> static __global__ void fill_slots(offsets a, indices col, padded b, int64_t rows, mover values) {
    for (int64_t task : grid_groups<Group>(rows * b.pieces)) {
        const padded::piece slots = b.piece_of(task, rows);
        const int64_t first = a.begin(min(slots.row, a.rows)), length = a.begin(min(slots.row + 1, a.rows)) - first;
        for (int64_t j : lane_items<Group>(slots.begin, slots.end)) {
            const int64_t slot = slots.first + j * b.stride;
            b.col.set(slot, j < length ? col[first + j] - a.base + b.base : -1);
            if (j < length)
                values.move(slot, first + j);
            else
                values.clear_together<group<1>>(slot, 1);
        }
    }
}

// lengths[row * pieces + n] = the entries in piece n of the row.
template <class Group> static __global__ void count_slots(padded b, indices lengths) {
    for (int64_t task : grid_groups<Group>(b.rows * b.pieces)) {
        const padded::piece slots = b.piece_of(task, b.rows);
        const int64_t length = b.visit_piece<Group>(slots, [](int64_t, int64_t) {});
        if (Group::lane() == 0) lengths.set(slots.row * b.pieces + slots.number, length);
    }
}

// `starts` is the scan of count_slots' lengths. Only its differences within a row are used.
template <class Group>
static __global__ void read_slots(padded b, indices starts, offsets a, indices col, mover values) {
    for (int64_t task : grid_groups<Group>(b.rows * b.pieces)) {
        const padded::piece slots = b.piece_of(task, b.rows);
        const int64_t own = slots.row * b.pieces, first = a.begin(slots.row) + starts[own + slots.number] - starts[own];
        b.visit_piece<Group>(slots, [&](int64_t n, int64_t slot) {
            col.set(first + n, b.col[slot] - b.base + a.base);
            values.move(first + n, slot);
        });
    }
}

// Calls use(the group of lanes that takes a piece, the grid, the matrix in pieces).
template <class Use> static lc_status with_pieces(const lc_queue *queue, const lc_padded &b, int64_t rows, Use use) {
    const lc_ell_method method = lc_choose_ell_method(queue, b, rows);
    const grid shape = group_grid(queue, rows * method.pieces, method.by_waves ? 64 : 1, rows * max(b.ell.width, 1));
    const padded cut(b, method.pieces);
    return method.by_waves ? use(wave{}, shape, cut) : use(group<1>{}, shape, cut);
}

// Leaves the offsets of the pieces in the arena.
template <class Group> static lc_status find_starts(lc_arena &arena, grid shape, const padded &b, lc_indices *starts) {
    const int64_t count = b.rows * b.pieces;
    *starts = lc_arena_indices(&arena, count + 1, LC_I64);
    void *workspace = lc_arena_take(&arena, 1, lc_scan_bytes(count));
    LC_TRY(arena.status);
    LC_TRY(launch(count_slots<Group>, shape, arena.queue, b, *starts));
    return lc_scan(arena.queue, count, *starts, 0, *starts, nullptr, workspace);
}

} // namespace lc

lc_status lc_measure_longest_row(const lc_queue *queue, lc_csr a, int64_t *longest) {
    LC_TRY(lc_fill_bytes(queue, longest, 0, sizeof *longest));
    return lc::launch(lc::measure_slices, lc::item_grid(queue, a.rows), queue, a, a.rows, 1, longest);
}

lc_status lc_longest_row(const lc_queue *queue, lc_csr a, int64_t *length) {
    LC_WAITING_ARENA(arena, queue);
    auto *on_device = lc::take<int64_t>(arena, 1);
    LC_TRY(arena.status);
    LC_TRY(lc_measure_longest_row(queue, a, on_device));
    return lc_read(queue, length, on_device, sizeof *length);
}

lc_status lc_slice_offsets(const lc_queue *queue, lc_csr a, lc_padded b, int64_t *slots) {
    using namespace lc;
    const int64_t count = ceil_div(a.rows, b.slice_size);
    LC_WAITING_ARENA(arena, queue);
    const lc_indices sizes = lc_arena_indices(&arena, count + 1, LC_I64);
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, sizes.data, 0, size_t(count + 1) * sizeof(int64_t)));
    LC_TRY(launch(measure_slices, item_grid(queue, a.rows), queue, a, b.slice_size, b.slice_size,
                  static_cast<int64_t *>(sizes.data)));
    const lc_indices slices = b.slices.data ? b.slices : sizes;
    LC_TRY(lc_sum_to_offsets(queue, count, sizes, b.ell.base, slices, slots));
    return lc_require_offsets_hold(slices.type, b.ell.base, *slots);
}

lc_status lc_csr2ell(const lc_queue *queue, lc_csr a, lc_padded b) {
    using namespace lc;
    if (a.rows == 0) return LC_OK;
    const int64_t rows = ceil_div(a.rows, b.slice_size) * b.slice_size;
    return with_pieces(queue, b, rows, [&](auto lanes, grid shape, const padded &cut) {
        return launch(fill_slots<decltype(lanes)>, shape, queue, a, a.col, cut, rows,
                      mover(a.type, a.val, b.ell.val, b.block_size));
    });
}

lc_status lc_ell2csr_offsets(const lc_queue *queue, lc_padded b, lc_csr a, int64_t *nnz) {
    using namespace lc;
    *nnz = 0;
    a.rows = b.ell.rows;
    if (a.rows == 0 || !b.ell.col.data) return lc_set_empty(queue, a);
    const lc_status counted = with_pieces(queue, b, a.rows, [&](auto lanes, grid shape, const padded &cut) {
        if (cut.pieces == 1) {
            LC_TRY(launch(count_slots<decltype(lanes)>, shape, queue, cut, a.ptr));
            return lc_sum_to_offsets(queue, a.rows, a.ptr, a.base, a.ptr, nnz);
        }
        LC_WAITING_ARENA(arena, queue);
        lc_indices starts;
        LC_TRY(find_starts<decltype(lanes)>(arena, shape, cut, &starts));
        LC_TRY(lc_copy_indices(queue, a.rows + 1, starts, cut.pieces, a.base, a.ptr, 1));
        return lc_read_index(queue, starts.data, starts.type, a.rows * cut.pieces, nnz);
    });
    LC_TRY(counted);
    return lc_require_offsets_hold(a.ptr.type, a.base, *nnz);
}

lc_status lc_ell2csr(const lc_queue *queue, lc_padded b, lc_csr a) {
    using namespace lc;
    if (!a.col.data || !b.ell.col.data || b.ell.rows == 0) return LC_OK;
    return with_pieces(queue, b, b.ell.rows, [&](auto lanes, grid shape, const padded &cut) {
        LC_ARENA(arena, queue);
        lc_indices starts = a.ptr;
        if (cut.pieces > 1) LC_TRY(find_starts<decltype(lanes)>(arena, shape, cut, &starts));
        return launch(read_slots<decltype(lanes)>, shape, queue, cut, starts, a, a.col,
                      mover(b.ell.type, b.ell.val, a.val, b.block_size));
    });
}

lc_status lc_ell_as_csr(lc_arena *arena, lc_padded b, lc_csr *a) {
    const lc_ell &e = b.ell;
    *a = {e.rows, e.cols, 0, lc_arena_indices(arena, e.rows + 1, LC_I64), {}, nullptr, e.type, e.base};
    LC_TRY(arena->status);
    LC_TRY(lc_ell2csr_offsets(arena->queue, b, *a, &a->nnz));
    a->col = lc_arena_indices(arena, a->nnz, e.col.type);
    if (e.val) a->val = lc_arena_take(arena, a->nnz * b.block_size, lc_size_of(e.type));
    LC_TRY(arena->status);
    return lc_ell2csr(arena->queue, b, *a);
}
