// Gives the dot products contiguous rows to read, where the buffer has room for that.
#include "ops/multiply/sddmm/sddmm.h"

#include "core/arena.h"
#include "ops/multiply/pack/pack.h"
#include "ops/multiply/sddmm/choose.h"
#include "ops/multiply/sddmm/methods.h"

// The row-major copies of X and Y. One that is not to be made has a null `val`.
typedef struct {
    lc_dense_batch x, y;
} copies;

// The copy is one panel, whose rows are padded to whole packs.
static lc_dense_batch take_copy(lc_arena *arena, lc_dense_batch a, int64_t count, int64_t nnz) {
    if (!lc_sddmm_copy_pays(a.first, nnz)) return (lc_dense_batch){0};
    const size_t size = lc_size_of(a.first.type);
    const int64_t items = LC_PACK_BYTES / (int64_t)size, width = lc_ceil_div(a.first.cols, items) * items;
    a.first.row_stride = width;
    a.first.col_stride = 1;
    a.first.val = lc_arena_take(arena, a.first.rows * width * (a.stride ? count : 1), size);
    if (a.stride) a.stride = a.first.rows * width;
    return a;
}

static copies take_copies(lc_arena *arena, lc_sparse_batch c, const lc_sddmm *product) {
    const int64_t side = lc_max(product->block.side, 1), dots = c.nnz * side * side;
    const lc_dense_batch x = take_copy(arena, product->x, product->count, dots);
    return (copies){x, take_copy(arena, product->y, product->count, dots)};
}

size_t lc_sddmm_bytes(lc_sparse_batch c, const lc_sddmm *product) {
    lc_arena sizes = lc_measuring_arena();
    take_copies(&sizes, c, product);
    return lc_arena_bytes(&sizes);
}

// If there is to be a copy, writes it and puts it in the operand's place. `name` is for the debug log.
static lc_status use_copy(const lc_queue *queue, const char *name, lc_dense_batch *operand, lc_dense_batch copy,
                          int64_t count) {
    lc_note_method(queue, name, copy.first.val ? "copied" : "in place");
    if (!copy.first.val) return LC_OK;
    LC_TRY(lc_pack(queue, *operand, copy.stride ? count : 1, copy.first.row_stride, copy.first.val));
    *operand = copy;
    return LC_OK;
}

lc_status lc_sddmm_run(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product, void *buffer,
                       size_t buffer_bytes) {
    if (c.nnz == 0 || c.rows == 0 || c.cols == 0) return LC_OK;
    lc_sddmm own = *product;
    // With empty dot products the kernel only scales C, and reads neither X nor Y.
    if (lc_known_to_be(own.alpha, 0) || own.x.first.cols == 0) {
        own.x.first.cols = own.y.first.cols = 0;
        own.alpha = lc_constant(0);
    }

    copies taken = {0};
    if (buffer && lc_sddmm_bytes(c, &own) <= buffer_bytes) {
        lc_arena arena = lc_fixed_arena(buffer, buffer_bytes);
        taken = take_copies(&arena, c, &own);
        LC_TRY(arena.status);
    }
    LC_TRY(use_copy(queue, "sddmm X", &own.x, taken.x, own.count));
    LC_TRY(use_copy(queue, "sddmm Y", &own.y, taken.y, own.count));

    const lc_sddmm_method method = lc_sddmm_choose(queue, c, &own);
    lc_note_method(queue, "sddmm", lc_sddmm_method_name(method));
    if (method == LC_SDDMM_CORE_BLOCKS) return lc_sddmm_core_blocks(queue, c, &own);
    if (method == LC_SDDMM_BLOCK_ELEMENTS) return lc_sddmm_block_elements(queue, c, &own);
    return lc_sddmm_dots(queue, method, c, &own);
}
