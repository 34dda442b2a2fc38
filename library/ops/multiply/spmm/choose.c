#include "ops/multiply/spmm/choose.h"

#include "ops/multiply/cores/tuning.h"
#include "ops/multiply/pack/pack.h"
#include "ops/multiply/spmm/methods.h"

// A copy of B takes as many columns at a time as fit in this many bytes, or the least number if that is more.
enum { B_COPY_BYTES = 256 << 20, LEAST_COPIED_COLUMNS = 32 };

const char *lc_spmm_method_name(lc_spmm_method method) {
    static const char *const names[] = {[LC_SPMM_MERGE_PATH] = "merge path",
                                        [LC_SPMM_ROW_SPLIT] = "row split",
                                        [LC_SPMM_CPU_ROWS] = "cpu rows",
                                        [LC_SPMM_UNBALANCED_ROWS] = "unbalanced rows",
                                        [LC_SPMM_ATOMIC_SCATTER] = "atomic scatter",
                                        [LC_SPMM_SERIAL_SCATTER] = "serial scatter",
                                        [LC_SPMM_SORTED_SCATTER] = "sorted scatter",
                                        [LC_SPMM_BLOCK_ROWS] = "block rows",
                                        [LC_SPMM_CORE_BLOCKS] = "matrix cores"};
    return names[method];
}

const char *lc_spmm_rows_name(lc_spmm_rows rows) {
    static const char *const names[] = {[LC_SPMM_ROWS_AS_STORED] = "as stored",
                                        [LC_SPMM_ROWS_BY_OFFSETS] = "by offsets",
                                        [LC_SPMM_ROWS_COPIED] = "copied",
                                        [LC_SPMM_NO_ROWS] = "none"};
    return names[rows];
}

static bool is_half(lc_type type) { return type == LC_F16 || type == LC_BF16; }

bool lc_spmm_supports(lc_type a, lc_type b, lc_type c, lc_type compute) {
    if (a != b) return false;
    if (a == LC_I8) return c == compute && (c == LC_I32 || c == LC_F32);
    if (is_half(a)) return compute == LC_F32 && (c == a || c == LC_F32);
    return a == c && c == compute && (a == LC_F32 || a == LC_F64 || lc_is_complex(a));
}

// Whether a transposition costs less than the atomic additions that it saves.
static bool copy_of_a_pays(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    // Additions to neighbouring addresses count as a quarter each.
    const int64_t per_entry = product->c.first.cols / (product->c.first.col_stride == 1 ? 4 : 1);
    return per_entry >= LC_SPMM_COPY_A_PER_ENTRY(queue->family) &&
           a.nnz >= LC_SPMM_COPY_A_ATOMICS(queue->family) / per_entry;
}

lc_spmm_rows lc_spmm_choose_rows(const lc_queue *queue, lc_sparse_batch a, lc_coo_order order, const lc_spmm *product,
                                 bool has_buffer, size_t buffer_bytes) {
    if (!product->op.transpose && a.layout == LC_COMPRESSED) return LC_SPMM_ROWS_AS_STORED;
    // A scatter would round a 16-bit C after every term, so that always gets rows.
    if (!has_buffer && !is_half(product->c.first.type)) return LC_SPMM_NO_ROWS;
    // On the CPU one thread scatters, which repeats and needs no preparation. Here and below A's type stands for C's,
    // so that the buffer's size does not depend on C.
    if (LC_SERIAL_BLOCKS && !is_half(a.type)) return LC_SPMM_NO_ROWS;
    if (!product->op.transpose && order != LC_IN_NO_ORDER) return LC_SPMM_ROWS_BY_OFFSETS;
    if (product->repeatable || is_half(a.type)) return LC_SPMM_ROWS_COPIED;

    // From here on a copy is only faster, so it must fit. It is always faster than the sorted scatter.
    if (!queue->deterministic && !copy_of_a_pays(queue, a, product)) return LC_SPMM_NO_ROWS;
    return lc_spmm_row_bytes(a, LC_SPMM_ROWS_COPIED, product) <= buffer_bytes ? LC_SPMM_ROWS_COPIED : LC_SPMM_NO_ROWS;
}

lc_spmm_method lc_spmm_choose_scatter(const lc_queue *queue) {
    // One CPU thread that needs no atomic additions beats several that do.
    if (LC_SERIAL_BLOCKS) return LC_SPMM_SERIAL_SCATTER;
    return queue->deterministic ? LC_SPMM_SORTED_SCATTER : LC_SPMM_ATOMIC_SCATTER;
}

// Of a column-major C, as many fours of columns as stay in the cache.
int64_t lc_spmm_scattered_columns(const lc_spmm *product) {
    const lc_dnmat c = product->c.first;
    if (c.col_stride == 1) return c.cols;
    return lc_max(LC_SPMM_SCATTER_BYTES / 4 / c.rows / (int64_t)lc_size_of(c.type), 1) * 4;
}

// Whether the lines of an operand are contiguous, and they and its matrices start at multiples of a pack.
static bool has_aligned_lines(const void *first, lc_type type, int64_t row_stride, int64_t col_stride,
                              int64_t other_steps) {
    const int64_t line_stride = col_stride == 1 ? row_stride : col_stride;
    return (col_stride == 1 || row_stride == 1) &&
           ((uintptr_t)first | (uintptr_t)(line_stride | other_steps) * lc_size_of(type)) % LC_PACK_BYTES == 0;
}

// The cores have no exact product in single precision, and sum bytes only as integers. Their kernel copies whole
// packs, none of which may span two blocks.
lc_spmm_method lc_spmm_choose_block_method(const lc_queue *queue, lc_bell a, const lc_spmm *product) {
    if (LC_SERIAL_BLOCKS) return LC_SPMM_BLOCK_ROWS;
    const lc_bsr *blocks = &a.a;
    const lc_dnmat b = product->b.first;
    const bool has_cores = is_half(b.type) || (b.type == LC_I8 && product->c.first.type == LC_I32) ||
                           (b.type == LC_F64 && LC_CORE_DOUBLES(queue->family));
    const bool fills_tiles = lc_min(lc_min(blocks->block_rows, blocks->block_cols), b.cols) >= LC_CORE_LEAST_SIDE;
    if (!has_cores || !fills_tiles || blocks->block_cols > LC_CORE_SPMM_MOST_BLOCK_COLS) return LC_SPMM_BLOCK_ROWS;
    const int64_t value_steps = blocks->blocks.ptr.data ? 0 : a.value_strides.row | a.value_strides.slot;
    const bool is_aligned = has_aligned_lines(blocks->blocks.val, b.type, blocks->row_stride, blocks->col_stride,
                                              value_steps | blocks->block_cols) &&
                            has_aligned_lines(b.val, b.type, b.row_stride, b.col_stride, product->b.stride);
    return is_aligned ? LC_SPMM_CORE_BLOCKS : LC_SPMM_BLOCK_ROWS;
}

// Lanes lie along the rows of B if those are contiguous. A column-major C wants many rows in a wave instead, which
// counts for more the shorter they are.
int lc_spmm_choose_log_lanes(lc_sparse_batch a, const lc_spmm *product, bool has_b_copy) {
    const lc_dnmat b = product->b.first, c = product->c.first;
    if (b.col_stride != 1 && !has_b_copy) return 0;
    int most = LC_SPMM_WIDE_LANES;
    if (c.col_stride != 1 || has_b_copy || a.rows + a.nnz < LC_SPMM_SMALL_STEPS) most = LC_SPMM_NARROW_LANES;
    if (c.col_stride != 1 && a.nnz < LC_SPMM_SHORT_ROW * c.rows) most = LC_SPMM_SHORT_ROW_LANES;
    const int64_t least_columns = has_b_copy ? LC_PACK_BYTES / (int64_t)lc_size_of(b.type) : 1;
    return lc_spmm_log_lanes_covering(a.type, lc_max(c.cols, least_columns), most);
}

int64_t lc_spmm_copied_panel_width(lc_sparse_batch a, const lc_spmm *product) {
    return lc_spmm_thread_columns(a.type) << lc_spmm_choose_log_lanes(a, product, true);
}

// B must be column-major and not too narrow, each of its rows must be read a few times, and the product must be large.
static bool copy_of_b_pays(lc_sparse_batch a, const lc_spmm *product) {
    const lc_dnmat b = product->b.first;
    return b.col_stride != 1 && b.cols >= 4 && a.nnz >= 4 * b.rows &&
           (double)a.nnz * (double)b.cols * (double)product->count >= LC_SPMM_COPY_B_TERMS;
}

lc_spmm_b_copy lc_spmm_choose_b_copy(lc_sparse_batch a, const lc_spmm *product, size_t spare_bytes) {
    const lc_dnmat b = product->b.first;
    const int64_t width = lc_spmm_copied_panel_width(a, product), size = (int64_t)lc_size_of(b.type);
    if (!copy_of_b_pays(a, product) || width * size % LC_PACK_BYTES != 0) return (lc_spmm_b_copy){0};
    const int64_t column_bytes = b.rows * size * (product->b.stride ? product->count : 1);
    if (column_bytes <= 0) return (lc_spmm_b_copy){0};
    const int64_t wanted = lc_min(b.cols, lc_max(B_COPY_BYTES / column_bytes, LEAST_COPIED_COLUMNS));
    const int64_t fitting = (int64_t)(spare_bytes / (size_t)column_bytes / (size_t)width);
    return (lc_spmm_b_copy){lc_min(lc_ceil_div(wanted, width), fitting) * width, (size_t)column_bytes};
}

bool lc_spmm_fits_tiles(lc_sparse_batch a, const lc_spmm *product) {
    const lc_dnmat b = product->b.first;
    const int64_t steps = a.rows + a.nnz;
    // A large product has no shorter tiles, and no narrower jobs.
    const double most_tiles = (double)lc_ceil_div(steps, LC_SPMM_LEAST_WANTED_SPAN) *
                              (double)lc_ceil_div(b.cols, LC_SPMM_NARROW_JOB_COLUMNS) * (double)product->count;
    return steps < INT32_MAX && a.cols < INT32_MAX && b.row_stride <= (int64_t)(UINT32_MAX / lc_size_of(b.type)) &&
           most_tiles < INT32_MAX;
}

static bool suits_row_split(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    const int64_t mean_length = a.nnz / a.rows, row_bytes = product->c.first.cols * lc_spmm_sum_bytes(a.type);
    const int64_t panel_bytes = (int64_t)LC_SPMM_NARROW_LANES * LC_SPMM_THREAD_BYTES;
    const int64_t row_panels = a.rows * lc_ceil_div(row_bytes, panel_bytes) * product->count;
    // In so full a matrix no row can be far longer than the mean, so rows need no balancing.
    if (mean_length * LC_ROW_SPLIT_SPARSITY < a.cols) return false;
    // A row must keep a wave busy, unless there are waves to spare.
    const bool has_spare_waves = row_panels <= (int64_t)queue->compute_units * LC_ROW_SPLIT_WAVES(queue->family);
    if (mean_length < (has_spare_waves ? LC_SPMM_SHORT_ROW : LC_ROW_SPLIT_LEAST_ROW)) return false;
    // Blocks cannot share a row, so a few very long ones would leave most units idle.
    if (2 * row_panels < queue->compute_units && mean_length > LC_ROW_SPLIT_WINDOW) return false;
    return 2 * row_bytes > panel_bytes && row_panels < INT32_MAX;
}

lc_spmm_method lc_spmm_choose_row_method(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product,
                                         bool has_b_copy) {
    if (!lc_spmm_fits_tiles(a, product)) return LC_SPMM_UNBALANCED_ROWS;
    if (LC_SERIAL_BLOCKS) return LC_SPMM_CPU_ROWS;
    const bool has_packs = has_b_copy || lc_has_whole_packs(product->b, lc_spmm_thread_columns(a.type));
    return has_packs && suits_row_split(queue, a, product) ? LC_SPMM_ROW_SPLIT : LC_SPMM_MERGE_PATH;
}
