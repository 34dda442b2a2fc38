// From a dense matrix to Blocked ELL. The nonzero elements are marked with a bit each, as for any other format
// (../prune/marks.hpp). A wave then goes along each block row, with a lane for each block, and a ballot ranks the
// blocks that have a mark. Last, each value of the result is fetched through its slot's column.
#include "ops/convert/bell/bell.h"
#include "ops/convert/bell/places.hpp"
#include "ops/convert/prune/mark.hpp"
#include "primitives/arrays/mover.hpp"

namespace lc {

// The marks of a dense matrix, seen by blocks. The last blocks may overhang it.
struct marked_blocks {
    const uint64_t *bits;
    int64_t rows, cols, row_words, side;

    LC_FN bool has_nonzero(int64_t block_row, int64_t block_col) const {
        const int64_t left = block_col * side, right = min(left + side, cols) - 1,
                      bottom = min((block_row + 1) * side, rows);
        uint64_t found = 0;
        for (int64_t w = left >> 6; w <= right >> 6; ++w) {
            const uint64_t inside = ~uint64_t(0) << max(left - w * 64, 0) & ~uint64_t(0) >> max(w * 64 + 63 - right, 0);
            for (int64_t i = block_row * side; i < bottom; ++i) found |= bits[i * row_words + w] & inside;
        }
        return found != 0;
    }

    // Calls visit(n, block_col) for the row's nth nonzero block, and returns how many it has. The whole wave must call
    // this.
    template <class Visit> LC_FN int64_t visit_row(int64_t block_row, Visit visit) const {
        const int64_t block_cols = ceil_div(cols, side);
        int64_t found = 0;
        for (int64_t first = 0; first < block_cols; first += wave::size) {
            const int64_t block_col = first + wave::lane();
            const bool is_kept = block_col < block_cols && has_nonzero(block_row, block_col);
            const lane_mask kept = wave::ballot(is_kept);
            if (is_kept) visit(found + wave::rank(kept), block_col);
            found += count_bits(kept);
        }
        return found;
    }
};

// *most starts as zero.
static __global__ void count_blocks(marked_blocks a, int64_t *most) {
    for (int64_t block_row : grid_groups<wave>(ceil_div(a.rows, a.side))) {
        const int64_t count = a.visit_row(block_row, [](int64_t, int64_t) {});
        if (wave::lane() == 0 && count > load_fresh(most)) atomic_max(most, count);
    }
}

static __global__ void list_blocks(marked_blocks a, bell_places b, int padding) {
    for (int64_t block_row : grid_groups<wave>(b.block_rows)) {
        const int64_t count = a.visit_row(block_row, [&](int64_t slot, int64_t block_col) {
            if (slot < b.slots) b.col.set(b.of_index(block_row, slot), block_col + b.base);
        });
        for (int64_t slot : lane_items<wave>(count, b.slots)) b.col.set(b.of_index(block_row, slot), padding);
    }
}

static __global__ void fetch_values(lc_dnmat a, bell_places b, int64_t rows, mover values) {
    for (int64_t k : grid_items(rows * b.width)) {
        const int64_t i = k / b.width, j = k % b.width;
        const int64_t block_col = b.col[b.of_index(i / b.side, j / b.side)] - b.base,
                      col = block_col * b.side + j % b.side;
        if (block_col >= 0 && i < a.rows && col < a.cols)
            values.move(b.of_value(i, j), i * a.row_stride + col * a.col_stride);
        else
            values.clear_together<group<1>>(b.of_value(i, j), 1);
    }
}

struct dense2bell_arrays {
    int64_t *most_blocks;
    marks nonzeros;

    dense2bell_arrays(lc_arena &arena, const lc_dnmat &a)
        : most_blocks(take<int64_t>(arena, 1)), nonzeros(arena, a.rows * marks::words_for(a.cols)) {}
};

// Marks the nonzeros, and calls use(the blocks, a word of device memory).
template <class Use>
static lc_status with_marks(const lc_queue *queue, const lc_dnmat &a, int64_t side, void *workspace, Use use) {
    lc_arena arena = lc_fixed_arena(workspace, lc_dense2bell_bytes(a));
    const dense2bell_arrays arrays(arena, a);
    LC_TRY(arena.status);
    if (arrays.nonzeros.words > 0) LC_TRY(mark_dense_values(queue, a, lc_rule{}, arrays.nonzeros));
    return use(marked_blocks{arrays.nonzeros.bits, a.rows, a.cols, marks::words_for(a.cols), side}, arrays.most_blocks);
}

static grid wave_per_block_row(const lc_queue *queue, const lc_dnmat &a, int64_t side) {
    return group_grid(queue, ceil_div(a.rows, side), 64, a.rows * ceil_div(a.cols, side));
}

} // namespace lc

size_t lc_dense2bell_bytes(lc_dnmat a) {
    lc_arena sizes = lc_measuring_arena();
    (void)lc::dense2bell_arrays(sizes, a);
    return lc_arena_bytes(&sizes);
}

lc_status lc_dense2bell_slots(const lc_queue *queue, lc_dnmat a, int64_t side, void *workspace, int64_t *slots) {
    using namespace lc;
    *slots = 0;
    LC_TRY(lc_may_wait(queue));
    if (a.rows == 0 || a.cols == 0) return LC_OK;
    return with_marks(queue, a, side, workspace, [&](const marked_blocks &blocks, int64_t *most) {
        LC_TRY(lc_fill_bytes(queue, most, 0, sizeof *most));
        LC_TRY(launch(count_blocks, wave_per_block_row(queue, a, side), queue, blocks, most));
        return lc_read(queue, slots, most, sizeof *most);
    });
}

lc_status lc_dense2bell(const lc_queue *queue, lc_dnmat a, lc_bell b, int64_t rows, int padding, void *workspace) {
    using namespace lc;
    const bell_places places(b);
    if (places.slots == 0) return LC_OK;
    return with_marks(queue, a, places.side, workspace, [&](const marked_blocks &blocks, int64_t *) {
        LC_TRY(launch(list_blocks, wave_per_block_row(queue, a, places.side), queue, blocks, places, padding));
        return launch(fetch_values, item_grid(queue, rows * places.width), queue, a, places, rows,
                      mover(a.type, a.val, b.a.blocks.val));
    });
}
