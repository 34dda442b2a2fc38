// Chooses between sums by rows and atomic sums, and prepares the operands of the former in the buffer.
#include "core/arena.h"
#include "core/workspace.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/transpose/transpose.h"
#include "ops/multiply/pack/pack.h"
#include "ops/multiply/spmm/kernels.h"
#include "ops/multiply/spmm/tuning.h"
#include "primitives/arrays/arrays.h"
#include "primitives/scale/scale.h"

// A copy of B takes as many columns at a time as fit in this many bytes, or the least number if that is more.
enum { COPY_BYTES = 256 << 20, LEAST_COPIED_COLUMNS = 32, SORTED_COLUMNS = 16 };

typedef enum {
    AS_STORED,    // Compressed by the rows of op(A).
    WITH_OFFSETS, // Coordinates in the order of those rows, which only lack offsets.
    AS_A_COPY,    // op(A) is written out by rows.
    BY_ATOMICS,
} method;

// What a method keeps in the buffer.
typedef struct {
    lc_csr rows;              // op(A), or only its offsets.
    lc_indices ends, sources; // For coordinates: the offsets of one row that has them all, and where each came from.
    void *transposer;
} pattern_arrays;

static bool is_half(lc_type type) { return type == LC_F16 || type == LC_BF16; }

bool lc_spmm_supports(lc_type a, lc_type b, lc_type c, lc_type compute) {
    if (a != b) return false;
    if (a == LC_I8) return c == compute && (c == LC_I32 || c == LC_F32);
    if (is_half(a)) return compute == LC_F32 && (c == a || c == LC_F32);
    return a == c && c == compute && (a == LC_F32 || a == LC_F64 || lc_is_complex(a));
}

// The method that the buffer must allow.
static method least_method(lc_sparse_batch a, lc_coo_order order, const lc_spmm *product, bool has_buffer) {
    if (!product->op.transpose && a.layout == LC_COMPRESSED) return AS_STORED;
    // On the CPU one thread makes the atomic sums, so they repeat, and need no preparation.
    if ((!has_buffer && !is_half(product->c.first.type)) || (LC_SERIAL_BLOCKS && !is_half(a.type))) return BY_ATOMICS;
    if (!product->op.transpose && order != LC_IN_NO_ORDER) return WITH_OFFSETS;
    // Judged by A's type, so that the buffer's size does not depend on C.
    return product->repeatable || is_half(a.type) ? AS_A_COPY : BY_ATOMICS;
}

// A matrix whose transpose has the rows of op(A). Coordinates count as one long row, whose columns are those rows.
static lc_csr columns_of(lc_sparse_batch a, bool transpose, lc_indices ends) {
    if (a.layout == LC_COMPRESSED) return lc_first_csr(a);
    return (lc_csr){1, transpose ? a.cols : a.rows, a.nnz, ends, transpose ? a.col : a.row, a.val, a.type, a.base};
}

static lc_indices take_indices(lc_workspace *workspace, int64_t count, lc_type type) {
    return (lc_indices){lc_take(workspace, count, lc_size_of(type)), type};
}

static pattern_arrays take_pattern(lc_workspace *workspace, lc_sparse_batch a, method how, const lc_spmm *product) {
    const bool transpose = product->op.transpose;
    pattern_arrays arrays = {.rows = {.rows = transpose ? a.cols : a.rows,
                                      .cols = transpose ? a.rows : a.cols,
                                      .nnz = a.nnz,
                                      .type = a.type,
                                      .base = a.base}};
    if (how != WITH_OFFSETS && how != AS_A_COPY) return arrays;
    const lc_type count_type = lc_index_type_for(a.nnz + 1);
    const int64_t matrices = how == WITH_OFFSETS && a.entries_stride ? product->count : 1;
    arrays.rows.ptr = take_indices(workspace, (arrays.rows.rows + 1) * matrices, count_type);
    if (how == WITH_OFFSETS) return arrays;
    arrays.rows.col =
        take_indices(workspace, a.nnz, a.layout == LC_COMPRESSED ? lc_index_type_for(a.rows) : a.col.type);
    arrays.rows.val = lc_take(workspace, a.nnz, lc_size_of(a.type));
    if (a.layout != LC_COMPRESSED) {
        arrays.ends = take_indices(workspace, 2, count_type);
        arrays.sources = take_indices(workspace, a.nnz, count_type);
    }
    arrays.transposer = lc_take(workspace, 1, lc_transpose_bytes(columns_of(a, transpose, arrays.ends)));
    return arrays;
}

static size_t pattern_bytes(lc_sparse_batch a, method how, const lc_spmm *product) {
    lc_workspace workspace = lc_workspace_in(NULL);
    take_pattern(&workspace, a, how, product);
    return lc_workspace_bytes(&workspace);
}

// A copy also wins, if it fits, where the order must be fixed, or atomic sums would be many for each entry: sooner if
// they are scattered.
static method method_for(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product,
                         bool has_buffer, size_t buffer_bytes) {
    const method how = least_method(a, order, product, has_buffer);
    const int64_t cost = product->c.first.cols / (product->c.first.col_stride == 1 ? 4 : 1);
    const bool pays = queue->deterministic || (cost >= SORTED_COLUMNS && a.nnz >= LC_SPMM_SORTED_TERMS / cost);
    if (!pays || how != BY_ATOMICS || !has_buffer || LC_SERIAL_BLOCKS) return how;
    return pattern_bytes(a, AS_A_COPY, product) <= buffer_bytes ? AS_A_COPY : BY_ATOMICS;
}

// The bytes of one column in a copy of B, or zero if a copy would not pay.
static int64_t copied_column_bytes(lc_sparse_batch a, const lc_spmm *product) {
    const lc_dnmat b = product->b.first;
    if (b.col_stride == 1 || b.cols < 4 || a.nnz < 4 * b.rows) return 0;
    if ((double)a.nnz * (double)b.cols * (double)product->count < LC_SPMM_COPIED_TERMS) return 0;
    if (lc_spmm_panel_width(a, product) * lc_size_of(b.type) % 16 != 0) return 0;
    return b.rows * (int64_t)lc_size_of(b.type) * (product->b.stride ? product->count : 1);
}

static lc_spmm some_columns(const lc_spmm *product, int64_t first, int64_t most) {
    lc_spmm part = *product;
    lc_dnmat *b = &part.b.first, *c = &part.c.first;
    b->val = lc_advanced(b->val, b->type, first * b->col_stride);
    c->val = lc_advanced(c->val, c->type, first * c->col_stride);
    b->cols = c->cols = lc_min(c->cols - first, most);
    return part;
}

static bool has_product(int64_t nnz, const lc_spmm *product) {
    return nnz > 0 && product->b.first.rows > 0 && product->c.first.rows > 0 && product->c.first.cols > 0 &&
           !lc_known_to_be(product->alpha, 0);
}

// The columns of B that a copy takes at a time, if there is room.
static int64_t copied_columns(lc_sparse_batch a, const lc_spmm *product, int64_t column_bytes) {
    const int64_t width = lc_spmm_panel_width(a, product);
    const int64_t columns = lc_min(product->b.first.cols, lc_max(COPY_BYTES / column_bytes, LEAST_COPIED_COLUMNS));
    return lc_ceil_div(columns, width) * width;
}

// The members of a batch that share one copy of op(A).
static int64_t members_of_a_copy(lc_sparse_batch a, const lc_spmm *product) {
    return a.offsets_stride || a.entries_stride ? 1 : product->count;
}

size_t lc_spmm_bytes(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product) {
    lc_workspace workspace = lc_workspace_in(NULL);
    const method how = method_for(queue, a, order, product, true, SIZE_MAX);
    const pattern_arrays arrays = take_pattern(&workspace, a, how, product);
    lc_spmm part = *product;
    part.alpha = lc_constant(1);
    if (how == BY_ATOMICS || !has_product(a.nnz, &part)) return lc_workspace_bytes(&workspace);
    if (how == AS_A_COPY) {
        part.count = members_of_a_copy(a, product);
        a = lc_batch_of_csr(arrays.rows);
    }
    const int64_t column_bytes = copied_column_bytes(a, &part);
    if (column_bytes > 0) {
        const int64_t columns = copied_columns(a, &part, column_bytes);
        lc_take(&workspace, columns, (size_t)column_bytes);
        part = some_columns(&part, 0, columns);
    }
    lc_take(&workspace, lc_spmm_gather_bytes(queue, a, &part, column_bytes > 0), 1);
    return lc_workspace_bytes(&workspace);
}

// `room` is the free part of the buffer. A copy of B comes first in it.
static lc_status gather(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product, lc_spmm_room room) {
    const int64_t column_bytes = copied_column_bytes(a, product), width = lc_spmm_panel_width(a, product);
    const int64_t fitting = column_bytes > 0 ? room.bytes / column_bytes / width * width : 0;
    if (fitting <= 0) return lc_spmm_gather(queue, a, product, NULL, room);
    const int64_t columns = lc_min(fitting, copied_columns(a, product, column_bytes));
    const lc_spmm_room rest = {(char *)room.start + columns * column_bytes, room.bytes - columns * column_bytes};
    if (columns < product->c.first.cols) LC_TRY(lc_reserve_scratch(queue));
    for (int64_t first = 0; first < product->c.first.cols; first += columns) {
        const lc_spmm part = some_columns(product, first, columns);
        LC_TRY(lc_pack(queue, part.b, part.b.stride ? part.count : 1, lc_spmm_panel_width(a, &part), room.start));
        LC_TRY(lc_spmm_gather(queue, a, &part, room.start, rest));
    }
    return LC_OK;
}

// Unlike lc_coo2csr, a search for each row gives rising offsets whatever the order.
static lc_status compress(const lc_queue *queue, lc_sparse_batch *a, lc_coo_order order, int64_t count,
                          lc_indices ptr) {
    const lc_coo first = {a->rows, a->cols, a->nnz, a->row, a->col, 1, a->val, a->type, a->base};
    const bool is_one = count == 1 || a->entries_stride == 0;
    LC_TRY(is_one && order == LC_FOUND_BY_ROW ? lc_coo2csr(queue, first, ptr)
                                              : lc_spmm_find_offsets(queue, *a, is_one ? 1 : count, ptr));
    a->layout = LC_COMPRESSED;
    a->row = ptr;
    a->offsets_stride = is_one ? 0 : a->rows + 1;
    return LC_OK;
}

// Writes op(A) of the first matrix of the batch to arrays->rows.
static lc_status copy_by_rows(const lc_queue *queue, lc_sparse_batch a, bool transpose, const pattern_arrays *arrays) {
    LC_TRY(lc_count_up(queue, 2, a.base, a.nnz, arrays->ends));
    LC_TRY(
        lc_transpose(queue, columns_of(a, transpose, arrays->ends), arrays->rows, arrays->sources, arrays->transposer));
    if (a.layout == LC_COMPRESSED) return LC_OK;
    return lc_gather_blocks(queue, arrays->sources, 1, transpose ? a.row.data : a.col.data,
                            (lc_dnvec){a.nnz, arrays->rows.col.data, a.col.type});
}

static lc_sparse_batch sparse_member(lc_sparse_batch a, int64_t k) {
    a.row.data =
        lc_advanced(a.row.data, a.row.type, k * (a.layout == LC_COMPRESSED ? a.offsets_stride : a.entries_stride));
    a.col.data = lc_advanced(a.col.data, a.col.type, k * a.entries_stride);
    a.val = lc_advanced(a.val, a.type, k * a.entries_stride);
    return a;
}

static lc_dnmat dense_member(lc_dense_batch a, int64_t k) {
    a.first.val = lc_advanced(a.first.val, a.first.type, k * a.stride);
    return a.first;
}

// C = beta * C.
static lc_status scale(const lc_queue *queue, const lc_spmm *product) {
    lc_dense_batch c = product->c;
    if (c.first.rows == 0 || c.first.cols == 0) return LC_OK;
    if (c.first.row_stride != 1 || (c.first.col_stride == 1 && c.first.cols > 1))
        c.first = lc_dnmat_transposed(c.first);
    if (c.first.cols == 1) c.first.col_stride = lc_max(c.stride, c.first.rows);
    int64_t count = product->count;
    if (c.stride == c.first.cols * c.first.col_stride) { // The batch is one wide matrix.
        c.first.cols *= count;
        count = 1;
    }
    for (int64_t k = 0; k < count; k++) LC_TRY(lc_scale(queue, product->beta, dense_member(c, k)));
    return LC_OK;
}

static lc_spmm member_of(const lc_spmm *product, int64_t k, int64_t count) {
    lc_spmm part = *product;
    part.b.first = dense_member(product->b, k);
    part.c.first = dense_member(product->c, k);
    part.count = count;
    return part;
}

static lc_status scatter(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    const lc_dnmat c = product->c.first;
    if (queue->deterministic && !LC_SERIAL_BLOCKS) {
        for (int64_t k = 0; k < product->count; k++) {
            const lc_spmm part = member_of(product, k, 1);
            LC_TRY(lc_spmm_scatter_in_order(queue, sparse_member(a, k), &part));
        }
        return LC_OK;
    }
    const int64_t columns =
        c.col_stride == 1 ? c.cols : lc_max(LC_SCATTER_BYTES / 4 / c.rows / (int64_t)lc_size_of(c.type), 1) * 4;
    for (int64_t first = 0; first < c.cols; first += columns) {
        const lc_spmm part = some_columns(product, first, columns);
        LC_TRY(lc_spmm_scatter(queue, a, &part));
    }
    return LC_OK;
}

lc_status lc_spmm_run(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product,
                      void *buffer, size_t buffer_bytes) {
    if (!has_product(a.nnz, product)) return scale(queue, product);
    const method how = method_for(queue, a, order, product, buffer != NULL, buffer_bytes);
    if (how == BY_ATOMICS) {
        if (queue->deterministic && !LC_SERIAL_BLOCKS) LC_TRY(lc_reserve_scratch(queue));
        LC_TRY(scale(queue, product));
        return scatter(queue, a, product);
    }
    LC_ARENA(arena, queue);
    const size_t needed = pattern_bytes(a, how, product);
    const bool fits = buffer && needed <= buffer_bytes;
    lc_workspace workspace = lc_workspace_in(fits || how == AS_STORED ? buffer : lc_arena_take(&arena, 1, needed));
    LC_TRY(arena.status);
    pattern_arrays arrays = take_pattern(&workspace, a, how, product);
    const lc_spmm_room room = {lc_take(&workspace, 0, 1), fits ? (int64_t)(buffer_bytes - needed) : 0};
    if (how == WITH_OFFSETS) LC_TRY(compress(queue, &a, order, product->count, arrays.rows.ptr));
    if (how != AS_A_COPY) return gather(queue, a, product, room);

    const int64_t together = members_of_a_copy(a, product);
    for (int64_t k = 0; k < product->count; k += together) {
        const lc_spmm part = member_of(product, k, together);
        LC_TRY(copy_by_rows(queue, sparse_member(a, k), product->op.transpose, &arrays));
        LC_TRY(gather(queue, lc_batch_of_csr(arrays.rows), &part, room));
    }
    return LC_OK;
}

lc_status lc_spmm_blocks(const lc_queue *queue, lc_bell a, const lc_spmm *product) {
    return has_product(a.a.blocks.nnz, product) ? lc_spmm_gather_blocks(queue, a, product) : scale(queue, product);
}
