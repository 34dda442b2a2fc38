// Chooses between sums by rows and atomic sums, and prepares the operands of the former in the buffer.
#include "core/workspace.h"
#include "device/sort.h"
#include "device/tuning.h"
#include "ops/arrays/arrays.h"
#include "ops/csr2coo/csr2coo.h"
#include "ops/pack/pack.h"
#include "ops/scale/scale.h"
#include "ops/spmm/kernels.h"

// A copy of B takes as many columns at a time as fit in this many bytes, or the least number if that is more.
enum { COPY_BYTES = 256 << 20, LEAST_COPIED_COLUMNS = 32 };

typedef enum {
    AS_STORED,    // Compressed by the rows of op(A).
    WITH_OFFSETS, // Coordinates in the order of those rows, which only lack offsets.
    BY_SORTING,   // The entries' numbers are sorted by those rows.
    BY_ATOMICS,
} method;

// What a method keeps in the buffer.
typedef struct {
    lc_indices ptr, rows;
    lc_sort_buffers keys, order;
    void *sorter;
} pattern_arrays;

static bool is_half(lc_type type) { return type == LC_F16 || type == LC_BF16; }

bool lc_spmm_supports(lc_type a, lc_type b, lc_type c, lc_type compute) {
    if (a != b) return false;
    if (a == LC_I8) return c == compute && (c == LC_I32 || c == LC_F32);
    if (is_half(a)) return compute == LC_F32 && (c == a || c == LC_F32);
    return a == c && c == compute && (a == LC_F32 || a == LC_F64 || lc_is_complex(a));
}

static method method_for(lc_sparse_batch a, bool sorted, const lc_spmm *product, bool has_buffer) {
    if (!product->op.transpose && a.layout == LC_COMPRESSED) return AS_STORED;
    // On the CPU one thread makes the atomic sums, so they repeat, and need no preparation.
    if (!has_buffer || (LC_SERIAL_BLOCKS && !is_half(a.type))) return BY_ATOMICS;
    if (!product->op.transpose && sorted) return WITH_OFFSETS;
    // Judged by A's type, so that the buffer's size does not depend on C.
    return product->repeatable || is_half(a.type) ? BY_SORTING : BY_ATOMICS;
}

bool lc_spmm_needs_buffer(lc_sparse_batch a, const lc_spmm *product) {
    return a.nnz > 0 && is_half(product->c.first.type) && method_for(a, false, product, false) == BY_ATOMICS;
}

static pattern_arrays take_pattern(lc_workspace *workspace, lc_sparse_batch a, method how, const lc_spmm *product) {
    pattern_arrays arrays = {0};
    if (how != WITH_OFFSETS && how != BY_SORTING) return arrays;
    const lc_type count_type = lc_index_type_for(a.nnz + 1), index_type = a.col.type;
    const int64_t matrices = how == WITH_OFFSETS && a.entries_stride ? product->count : 1;
    const int64_t offsets = ((product->op.transpose ? a.cols : a.rows) + 1) * matrices;
    const size_t count_size = lc_size_of(count_type), index_size = lc_size_of(index_type);
    arrays.ptr = (lc_indices){lc_take(workspace, offsets, count_size), count_type};
    if (how == WITH_OFFSETS) return arrays;
    arrays.rows = (lc_indices){lc_take(workspace, a.layout == LC_COMPRESSED ? a.nnz : 0, index_size), index_type};
    arrays.keys = (lc_sort_buffers){lc_take(workspace, a.nnz, index_size), NULL, index_type};
    arrays.keys.spare = lc_take(workspace, a.nnz, index_size);
    arrays.order = (lc_sort_buffers){lc_take(workspace, a.nnz, count_size), NULL, count_type};
    arrays.order.spare = lc_take(workspace, a.nnz, count_size);
    arrays.sorter = lc_take(workspace, 1, lc_sort_bytes(a.nnz, index_type, count_type));
    return arrays;
}

// The bytes of one column in a copy of B, or zero if a copy would not pay.
static int64_t copied_column_bytes(lc_sparse_batch a, const lc_spmm *product) {
    const lc_dnmat b = product->b.first;
    if (b.col_stride == 1 || b.cols < 4 || a.nnz < 4 * b.rows) return 0;
    if (lc_spmm_panel_width(a, product) * lc_size_of(b.type) % 16 != 0) return 0;
    return b.rows * (int64_t)lc_size_of(b.type) * (product->b.stride ? product->count : 1);
}

size_t lc_spmm_bytes(lc_sparse_batch a, bool sorted, const lc_spmm *product) {
    lc_workspace workspace = lc_workspace_in(NULL);
    const method how = method_for(a, sorted, product, true);
    take_pattern(&workspace, a, how, product);
    const int64_t column_bytes = how == BY_ATOMICS ? 0 : copied_column_bytes(a, product);
    if (column_bytes > 0) {
        const int64_t width = lc_spmm_panel_width(a, product);
        const int64_t columns = lc_min(product->b.first.cols, lc_max(COPY_BYTES / column_bytes, LEAST_COPIED_COLUMNS));
        lc_take(&workspace, lc_ceil_div(columns, width) * width, (size_t)column_bytes);
    }
    return lc_workspace_bytes(&workspace);
}

static lc_dnmat some_columns(lc_dnmat a, int64_t first, int64_t most) {
    a.val = lc_advanced(a.val, a.type, first * a.col_stride);
    a.cols = lc_min(a.cols - first, most);
    return a;
}

// `room` is the free part of the buffer.
static lc_status gather(const lc_queue *queue, lc_sparse_batch a, lc_indices order, const lc_spmm *product, void *room,
                        int64_t room_bytes) {
    const int64_t column_bytes = copied_column_bytes(a, product), width = lc_spmm_panel_width(a, product);
    const int64_t columns = column_bytes > 0 ? room_bytes / column_bytes / width * width : 0;
    if (columns <= 0) return lc_spmm_gather(queue, a, order, product, NULL);
    for (int64_t first = 0; first < product->c.first.cols; first += columns) {
        lc_spmm part = *product;
        part.b.first = some_columns(product->b.first, first, columns);
        part.c.first = some_columns(product->c.first, first, columns);
        LC_TRY(lc_pack(queue, part.b, part.b.stride ? part.count : 1, lc_spmm_panel_width(a, &part), room));
        LC_TRY(lc_spmm_gather(queue, a, order, &part, room));
    }
    return LC_OK;
}

static lc_status compress(const lc_queue *queue, lc_sparse_batch *a, int64_t count, lc_indices ptr) {
    const lc_coo first = {a->rows, a->cols, a->nnz, a->row, a->col, 1, a->val, a->type, a->base};
    const bool is_one = count == 1 || a->entries_stride == 0;
    LC_TRY(is_one ? lc_coo2csr(queue, first, ptr) : lc_spmm_find_offsets(queue, *a, count, ptr));
    a->layout = LC_COMPRESSED;
    a->row = ptr;
    a->offsets_stride = is_one ? 0 : a->rows + 1;
    return LC_OK;
}

// Turns the first matrix of the batch into op(A), compressed, with its entries at arrays->order.
static lc_status sort_entries(const lc_queue *queue, lc_sparse_batch *a, bool transpose, pattern_arrays *arrays) {
    if (a->layout == LC_COMPRESSED) {
        LC_TRY(lc_csr2coo(queue, lc_first_csr(*a), arrays->rows));
        a->row = arrays->rows;
    }
    if (transpose)
        *a = (lc_sparse_batch){LC_COORDINATES, a->cols, a->rows, a->nnz, a->col, a->row, 1,
                               a->val,         a->type, a->base, 0,      0};
    a->entries_stride = 0;
    LC_TRY(lc_copy(queue, arrays->keys.current, a->row.data, (size_t)a->nnz * lc_size_of(a->row.type)));
    LC_TRY(lc_count_up(queue, a->nnz, 0, 1, (lc_indices){arrays->order.current, arrays->order.type}));
    LC_TRY(
        lc_sort(queue, a->nnz, &arrays->keys, &arrays->order, 0, lc_bits_for(a->rows - 1 + a->base), arrays->sorter));
    a->row.data = arrays->keys.current;
    return compress(queue, a, 1, arrays->ptr);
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

static bool has_product(int64_t nnz, const lc_spmm *product) {
    return nnz > 0 && product->b.first.rows > 0 && product->c.first.rows > 0 && product->c.first.cols > 0 &&
           !lc_known_to_be(product->alpha, 0);
}

lc_status lc_spmm_run(const lc_queue *queue, lc_sparse_batch a, bool sorted, const lc_spmm *product, void *buffer,
                      size_t buffer_bytes) {
    if (!has_product(a.nnz, product)) return scale(queue, product);
    const method how = method_for(a, sorted, product, buffer != NULL);
    if (how == BY_ATOMICS) {
        LC_TRY(scale(queue, product));
        return lc_spmm_scatter(queue, a, product);
    }
    lc_workspace workspace = lc_workspace_in(buffer);
    pattern_arrays arrays = take_pattern(&workspace, a, how, product);
    const int64_t room_bytes = buffer ? (int64_t)buffer_bytes - (int64_t)lc_workspace_bytes(&workspace) : 0;
    void *room = lc_take(&workspace, 0, 1);
    if (how == WITH_OFFSETS) LC_TRY(compress(queue, &a, product->count, arrays.ptr));
    if (how != BY_SORTING) return gather(queue, a, (lc_indices){0}, product, room, room_bytes);

    lc_spmm part = *product;
    if (a.offsets_stride || a.entries_stride) part.count = 1; // Each matrix needs a sort of its own.
    for (int64_t k = 0; k < product->count; k += part.count) {
        lc_sparse_batch member = sparse_member(a, k);
        part.b.first = dense_member(product->b, k);
        part.c.first = dense_member(product->c, k);
        LC_TRY(sort_entries(queue, &member, product->op.transpose, &arrays));
        LC_TRY(gather(queue, member, (lc_indices){arrays.order.current, arrays.order.type}, &part, room, room_bytes));
    }
    return LC_OK;
}

lc_status lc_spmm_blocks(const lc_queue *queue, lc_bsr a, const lc_spmm *product) {
    return has_product(a.blocks.nnz, product) ? lc_spmm_gather_blocks(queue, a, product) : scale(queue, product);
}
