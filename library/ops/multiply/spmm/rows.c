#include "ops/multiply/spmm/rows.h"

#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/transpose/transpose.h"
#include "primitives/arrays/arrays.h"

// A matrix whose transpose has the rows of op(A). Coordinates count as one long row, whose columns are those rows.
static lc_csr to_transpose(lc_sparse_batch a, bool transpose, lc_indices ends) {
    if (a.layout == LC_COMPRESSED) return lc_first_csr(a);
    return (lc_csr){1, transpose ? a.cols : a.rows, a.nnz, ends, transpose ? a.col : a.row, a.val, a.type, a.base};
}

lc_spmm_row_arrays lc_spmm_take_row_arrays(lc_arena *arena, lc_sparse_batch a, lc_spmm_rows how,
                                           const lc_spmm *product) {
    const bool transpose = product->op.transpose;
    lc_spmm_row_arrays arrays = {.rows = {.rows = transpose ? a.cols : a.rows,
                                          .cols = transpose ? a.rows : a.cols,
                                          .nnz = a.nnz,
                                          .type = a.type,
                                          .base = a.base}};
    if (how == LC_SPMM_ROWS_AS_STORED || how == LC_SPMM_NO_ROWS) return arrays;

    // Offsets are made for the whole batch at once, and copies for one member at a time.
    const lc_type offset_type = lc_index_type_for(a.nnz + 1);
    const int64_t matrices = how == LC_SPMM_ROWS_BY_OFFSETS && a.entries_stride ? product->count : 1;
    arrays.rows.ptr = lc_arena_indices(arena, (arrays.rows.rows + 1) * matrices, offset_type);
    if (how == LC_SPMM_ROWS_BY_OFFSETS) return arrays;

    const lc_type column_type = a.layout == LC_COMPRESSED ? lc_index_type_for(a.rows) : a.col.type;
    arrays.rows.col = lc_arena_indices(arena, a.nnz, column_type);
    arrays.rows.val = lc_arena_take(arena, a.nnz, lc_size_of(a.type));
    if (a.layout != LC_COMPRESSED) {
        arrays.ends = lc_arena_indices(arena, 2, offset_type);
        arrays.sources = lc_arena_indices(arena, a.nnz, offset_type);
    }
    arrays.transposer = lc_arena_take(arena, 1, lc_transpose_bytes(to_transpose(a, transpose, arrays.ends)));
    return arrays;
}

size_t lc_spmm_row_bytes(lc_sparse_batch a, lc_spmm_rows how, const lc_spmm *product) {
    lc_arena sizes = lc_measuring_arena();
    lc_spmm_take_row_arrays(&sizes, a, how, product);
    return lc_arena_bytes(&sizes);
}

lc_status lc_spmm_add_offsets(const lc_queue *queue, lc_sparse_batch *a, lc_coo_order order, int64_t count,
                              lc_indices ptr) {
    const bool is_one_matrix = count == 1 || a->entries_stride == 0;
    if (is_one_matrix && order == LC_FOUND_BY_ROW) {
        const lc_coo first = {a->rows, a->cols, a->nnz, a->row, a->col, 1, a->val, a->type, a->base};
        LC_TRY(lc_coo2csr(queue, first, ptr));
    } else {
        // Unlike lc_coo2csr, this gives rising offsets even if the entries are not sorted.
        LC_TRY(lc_spmm_search_offsets(queue, *a, is_one_matrix ? 1 : count, ptr));
    }
    a->layout = LC_COMPRESSED;
    a->row = ptr;
    a->offsets_stride = is_one_matrix ? 0 : a->rows + 1;
    return LC_OK;
}

lc_status lc_spmm_copy_rows(const lc_queue *queue, lc_sparse_batch a, bool transpose,
                            const lc_spmm_row_arrays *arrays) {
    const lc_csr source = to_transpose(a, transpose, arrays->ends);
    LC_TRY(lc_count_up(queue, 2, a.base, a.nnz, arrays->ends));
    LC_TRY(lc_transpose(queue, source, arrays->rows, arrays->sources, arrays->transposer));
    if (a.layout == LC_COMPRESSED) return LC_OK;
    // The transpose of one row has all its entries in column zero. Their real columns are the other coordinates.
    return lc_gather_blocks(queue, arrays->sources, 1, transpose ? a.row.data : a.col.data,
                            (lc_dnvec){a.nnz, arrays->rows.col.data, a.col.type});
}
