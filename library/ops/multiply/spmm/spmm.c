// Carries out what choose.c decides. The buffer holds, in this order, the arrays that give the rows of op(A), a copy of
// B, and the arrays of the tiles.
#include "ops/multiply/spmm/spmm.h"

#include "core/arena.h"
#include "ops/multiply/pack/pack.h"
#include "ops/multiply/spmm/choose.h"
#include "ops/multiply/spmm/methods.h"
#include "ops/multiply/spmm/rows.h"
#include "primitives/scale/scale.h"

static bool has_terms(int64_t nnz, const lc_spmm *product) {
    return nnz > 0 && product->b.first.rows > 0 && product->c.first.rows > 0 && product->c.first.cols > 0;
}

static bool only_scales(int64_t nnz, const lc_spmm *product) {
    return !has_terms(nnz, product) || lc_known_to_be(product->alpha, 0);
}

// The part of the product with up to `most` columns of B and C, from `first` on.
static lc_spmm some_columns(const lc_spmm *product, int64_t first, int64_t most) {
    lc_spmm part = *product;
    lc_dnmat *b = &part.b.first, *c = &part.c.first;
    b->val = lc_advanced(b->val, b->type, first * b->col_stride);
    c->val = lc_advanced(c->val, c->type, first * c->col_stride);
    b->cols = c->cols = lc_min(c->cols - first, most);
    return part;
}

// The part with `count` members of the batch, from `first` on.
static lc_spmm some_members(const lc_spmm *product, int64_t first, int64_t count) {
    lc_spmm part = *product;
    part.b.first = lc_dense_member(product->b, first);
    part.c.first = lc_dense_member(product->c, first);
    part.count = count;
    return part;
}

// The members of a batch that share one copy of op(A).
static int64_t members_per_copy(lc_sparse_batch a, const lc_spmm *product) {
    return a.offsets_stride || a.entries_stride ? 1 : product->count;
}

size_t lc_spmm_bytes(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product) {
    lc_arena sizes = lc_measuring_arena();
    const lc_spmm_rows how = lc_spmm_choose_rows(queue, a, order, product, true, SIZE_MAX);
    const lc_spmm_row_arrays arrays = lc_spmm_take_row_arrays(&sizes, a, how, product);
    if (how == LC_SPMM_NO_ROWS || !has_terms(a.nnz, product)) return lc_arena_bytes(&sizes);

    // The first part of the product stands for all.
    lc_spmm part = *product;
    if (how == LC_SPMM_ROWS_COPIED) {
        part.count = members_per_copy(a, product);
        a = lc_batch_of_csr(arrays.rows);
    }
    const lc_spmm_b_copy copy = lc_spmm_choose_b_copy(a, &part, PTRDIFF_MAX);
    lc_arena_take(&sizes, copy.columns, copy.column_bytes);
    if (copy.columns > 0) part = some_columns(&part, 0, copy.columns);
    // Whether row split will run instead depends on B's address, which may not be known yet.
    if (lc_spmm_fits_tiles(a, &part)) lc_spmm_take_tiling(&sizes, queue, a, &part, copy.columns > 0);
    return lc_arena_bytes(&sizes);
}

// C = beta * C.
static lc_status scale(const lc_queue *queue, const lc_spmm *product) {
    lc_dense_batch c = product->c;
    if (c.first.rows == 0 || c.first.cols == 0) return LC_OK;
    // View each member as column-major. If they then follow one another, the batch is one wide matrix.
    if (c.first.row_stride != 1 || (c.first.col_stride == 1 && c.first.cols > 1))
        c.first = lc_dnmat_transposed(c.first);
    if (c.first.cols == 1) c.first.col_stride = lc_max(c.stride, c.first.rows);
    int64_t count = product->count;
    if (c.stride == c.first.cols * c.first.col_stride) {
        c.first.cols *= count;
        count = 1;
    }
    for (int64_t k = 0; k < count; k++) LC_TRY(lc_scale(queue, product->beta, lc_dense_member(c, k)));
    return LC_OK;
}

static lc_status scatter_sorted(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    LC_TRY(lc_reserve_scratch(queue));
    LC_TRY(scale(queue, product));
    for (int64_t k = 0; k < product->count; k++) {
        const lc_spmm part = some_members(product, k, 1);
        LC_TRY(lc_spmm_sorted_scatter(queue, lc_sparse_member(a, k), &part));
    }
    return LC_OK;
}

static lc_status scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    const lc_spmm_method method = lc_spmm_choose_scatter(queue);
    lc_note_method(queue, "spmm", lc_spmm_method_name(method));
    if (method == LC_SPMM_SORTED_SCATTER) return scatter_sorted(queue, a, product);

    LC_TRY(scale(queue, product));
    const int64_t columns = lc_spmm_scattered_columns(product);
    for (int64_t first = 0; first < product->c.first.cols; first += columns) {
        const lc_spmm part = some_columns(product, first, columns);
        LC_TRY(lc_spmm_atomic_scatter(queue, a, &part, method == LC_SPMM_SERIAL_SCATTER));
    }
    return LC_OK;
}

// `panels` is a copy of B, or null. Here and below `a` has the rows of op(A), and `spare` is the rest of the buffer.
static lc_status run_row_method(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, const void *panels,
                                lc_arena spare) {
    const lc_spmm_method method = lc_spmm_choose_row_method(queue, a, product, panels != NULL);
    lc_note_method(queue, "spmm", lc_spmm_method_name(method));
    if (method == LC_SPMM_UNBALANCED_ROWS) return lc_spmm_unbalanced_rows(queue, a, product);
    if (method == LC_SPMM_ROW_SPLIT) return lc_spmm_row_split(queue, a, product, panels);

    LC_ARENA(arena, queue);
    lc_arena_offer(&arena, spare.next, spare.left);
    const lc_spmm_tiling tiling = lc_spmm_take_tiling(&arena, queue, a, product, panels != NULL);
    LC_TRY(arena.status);
    lc_note_method(queue, "spmm cuts", tiling.cuts ? "stored" : "searched");
    if (method == LC_SPMM_CPU_ROWS) return lc_spmm_cpu_rows(queue, a, product, panels, &tiling);
    return lc_spmm_merge_path(queue, a, product, panels, &tiling);
}

static lc_status multiply_rows(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, lc_arena spare) {
    const lc_spmm_b_copy copy = lc_spmm_choose_b_copy(a, product, spare.left);
    lc_note_method(queue, "spmm B", copy.columns > 0 ? "copied" : "in place");
    if (copy.columns == 0) return run_row_method(queue, a, product, NULL, spare);

    void *panels = lc_arena_take(&spare, copy.columns, copy.column_bytes);
    LC_TRY(spare.status);
    if (copy.columns < product->c.first.cols) LC_TRY(lc_reserve_scratch(queue));
    for (int64_t first = 0; first < product->c.first.cols; first += copy.columns) {
        const lc_spmm part = some_columns(product, first, copy.columns);
        LC_TRY(lc_pack(queue, part.b, part.b.stride ? part.count : 1, lc_spmm_copied_panel_width(a, &part), panels));
        LC_TRY(run_row_method(queue, a, &part, panels, spare));
    }
    return LC_OK;
}

lc_status lc_spmm_run(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product,
                      void *buffer, size_t buffer_bytes) {
    if (only_scales(a.nnz, product)) return scale(queue, product);
    const lc_spmm_rows how = lc_spmm_choose_rows(queue, a, order, product, buffer != NULL, buffer_bytes);
    lc_note_method(queue, "spmm rows", lc_spmm_rows_name(how));
    if (how == LC_SPMM_NO_ROWS) return scatter(queue, a, product);

    // The arrays of the rows go all to the buffer, or all to one piece of the library's memory.
    LC_ARENA(scratch, queue);
    const size_t needed = lc_spmm_row_bytes(a, how, product);
    const bool fits = buffer && needed <= buffer_bytes;
    lc_arena arena = lc_fixed_arena(buffer, buffer_bytes);
    if (!fits && how != LC_SPMM_ROWS_AS_STORED) arena = lc_fixed_arena(lc_arena_take(&scratch, 1, needed), needed);
    LC_TRY(scratch.status);
    const lc_spmm_row_arrays arrays = lc_spmm_take_row_arrays(&arena, a, how, product);
    LC_TRY(arena.status);
    // Not arena.left, with which the methods, and so the rounding, would depend on the buffer's alignment.
    const lc_arena spare = lc_fixed_arena(arena.next, fits ? buffer_bytes - needed : 0);

    if (how == LC_SPMM_ROWS_BY_OFFSETS) LC_TRY(lc_spmm_add_offsets(queue, &a, order, product->count, arrays.rows.ptr));
    if (how != LC_SPMM_ROWS_COPIED) return multiply_rows(queue, a, product, spare);

    const int64_t together = members_per_copy(a, product);
    for (int64_t k = 0; k < product->count; k += together) {
        const lc_spmm part = some_members(product, k, together);
        LC_TRY(lc_spmm_copy_rows(queue, lc_sparse_member(a, k), product->op.transpose, &arrays));
        LC_TRY(multiply_rows(queue, lc_batch_of_csr(arrays.rows), &part, spare));
    }
    return LC_OK;
}

lc_status lc_spmm_blocks(const lc_queue *queue, lc_bell a, const lc_spmm *product) {
    if (only_scales(a.a.blocks.nnz, product)) return scale(queue, product);
    const lc_spmm_method method = lc_spmm_choose_block_method(queue, a, product);
    lc_note_method(queue, "spmm", lc_spmm_method_name(method));
    if (method == LC_SPMM_CORE_BLOCKS) return lc_spmm_core_blocks(queue, a, product);
    return lc_spmm_block_rows(queue, a, product);
}
