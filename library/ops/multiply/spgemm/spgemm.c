#include "core/arena.h"
#include "core/workspace.h"
#include "device/scan.h"
#include "ops/multiply/spgemm/methods.h"
#include "primitives/arrays/arrays.h"

enum { MOST_MARKS_FOR_A_ROW = 16, FEWEST_SHARES = 8 };

typedef struct {
    int64_t for_waves, for_blocks, for_large_blocks, for_grid, tickets[2], nnz;
} counters;

typedef struct {
    counters *counters;
    lc_indices lists[2];
    void *scan;
    uint8_t *marks; // Of twins.
    size_t bytes;
} arrays;

static arrays arrays_in(void *buffer, int64_t rows) {
    lc_workspace workspace = lc_workspace_in(buffer);
    const lc_type row_type = rows > INT32_MAX ? LC_I64 : LC_I32;
    arrays all = {.counters = lc_take(&workspace, 1, sizeof(counters))};
    for (int k = 0; k < 2; ++k) all.lists[k] = (lc_indices){lc_take(&workspace, rows, lc_size_of(row_type)), row_type};
    all.scan = lc_take(&workspace, 1, lc_scan_bytes(rows));
    all.marks = lc_take(&workspace, rows, 1);
    all.bytes = lc_workspace_bytes(&workspace);
    return all;
}

size_t lc_spgemm_bytes(int64_t rows) { return arrays_in(NULL, rows).bytes; }

static int64_t row_words(const lc_spgemm *product) { return lc_ceil_div(lc_spgemm_keys(product), 32); }

static lc_status run_batch(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_bitmaps bitmaps, void *scan) {
    const int64_t words = bitmaps.rows * bitmaps.row_words;
    const lc_indices before = {bitmaps.before, LC_I32};
    LC_TRY(lc_fill_bytes(queue, bitmaps.words, 0, (size_t)words * sizeof(uint32_t)));
    LC_TRY(lc_spgemm_mark_bitmaps(queue, pass, bitmaps));
    LC_TRY(lc_scan(queue, words, before, 0, before, NULL, scan));
    return lc_spgemm_from_bitmaps(queue, pass, bitmaps);
}

static lc_status by_grid(const lc_queue *queue, const lc_spgemm_pass *pass) {
    int64_t rows = 0;
    LC_TRY(lc_read(queue, &rows, pass->for_grid.count, sizeof rows));
    if (rows == 0) return LC_OK;
    lc_spgemm_bitmaps bitmaps = {.row_words = row_words(&pass->product)};
    const int64_t words = LC_SPGEMM_GRID_WORDS / (pass->in_order && pass->values ? 16 : 1); // Exact sums are large.
    bitmaps.rows = lc_min(rows, lc_max(words / bitmaps.row_words, 1));
    const int64_t all_words = bitmaps.rows * bitmaps.row_words;
    LC_WAITING_ARENA(arena, queue);
    bitmaps.words = lc_arena_take(&arena, all_words, sizeof(uint32_t));
    bitmaps.before = lc_arena_take(&arena, all_words + 1, sizeof(uint32_t));
    void *scan = lc_arena_take(&arena, 1, lc_scan_bytes(all_words));
    LC_TRY(arena.status);
    for (; bitmaps.first < rows; bitmaps.first += bitmaps.rows) {
        bitmaps.rows = lc_min(bitmaps.rows, rows - bitmaps.first);
        bitmaps.shares = LC_SPGEMM_GRID_SHARES;
        while (bitmaps.shares > FEWEST_SHARES && bitmaps.shares * bitmaps.rows > LC_SPGEMM_GRID_BLOCKS)
            bitmaps.shares /= 2;
        LC_TRY(run_batch(queue, pass, bitmaps, scan));
    }
    return LC_OK;
}

// Looks for twins where that can pay. A wave takes as many as leave work for all, in multiples of the usual blocks'
// sizes. The workspace has a mark for each row of C. A taller B gets the arena's memory, or goes without.
static lc_status find_twins(lc_arena *arena, lc_spgemm_pass *pass, uint8_t *marks) {
    const lc_queue *queue = arena->queue;
    const lc_spgemm *product = &pass->product;
    const lc_csr *a = &product->a;
    if (a->nnz <= a->rows * LC_SPGEMM_MERGE_WAYS || a->cols > MOST_MARKS_FOR_A_ROW * a->rows ||
        lc_spgemm_mean_products(product) < LC_SPGEMM_TWIN_PRODUCTS || !lc_spgemm_is_narrow(product))
        return LC_OK;
    if (a->cols > a->rows) marks = lc_arena_take(arena, a->cols, sizeof *marks);
    if (!marks) return queue->deterministic ? arena->status : LC_OK; // Twins change the order of the sums.
    const int64_t share = product->d.nnz > 0 ? 0 : a->rows / queue->compute_units / LC_SPGEMM_TWIN_RUNS;
    pass->twins = (lc_twins){marks, share >= 6 ? marks : NULL};
    return lc_spgemm_mark_twins(queue, pass, share >= 24 ? 24 : share >= 12 ? 12 : 6);
}

// Small blocks cost a launch, which only many rows repay, and have no room to order their sums.
static bool suits_small_blocks(const lc_queue *queue, const lc_spgemm_pass *pass) {
    return LC_SPGEMM_BLOCK_PARTS > 1 && lc_spgemm_is_narrow(&pass->product) && !(pass->in_order && pass->values) &&
           pass->product.c.rows > (int64_t)queue->compute_units * LC_SPGEMM_SMALL_ROWS;
}

// The grid's rows cost a wait, so it serves only where a block would need several windows.
static lc_block_limits limits_before_grid(const lc_queue *queue, const lc_spgemm *product) {
    const int64_t cols = product->c.cols;
    if (cols <= LC_SPGEMM_BLOCK_COLUMNS || !lc_spgemm_is_narrow(product) || row_words(product) > LC_SPGEMM_GRID_WORDS ||
        lc_is_capturing(queue))
        return (lc_block_limits){0};
    return (lc_block_limits){lc_max(LC_SPGEMM_GRID_PRODUCTS, cols / 16), LC_SPGEMM_GRID_PRODUCTS + cols / 512};
}

// Each method reads one of the two lists, and writes the other.
static lc_status run_pass(const lc_queue *queue, lc_spgemm_pass pass, arrays all) {
    if (pass.product.c.rows == 0) return LC_OK;
    counters *counts = all.counters;
    pass.for_waves = (lc_row_list){all.lists[0], &counts->for_waves};
    pass.for_blocks = (lc_row_list){all.lists[1], &counts->for_blocks};
    LC_TRY(lc_fill_bytes(queue, counts, 0, sizeof *counts));
    LC_ARENA(arena, queue);
    LC_TRY(find_twins(&arena, &pass, all.marks));
    LC_TRY(lc_spgemm_by_threads(queue, &pass));
    LC_TRY(lc_spgemm_by_waves(queue, &pass));
    const bool has_small = suits_small_blocks(queue, &pass);
    const lc_row_list for_large = has_small ? (lc_row_list){all.lists[0], &counts->for_large_blocks} : pass.for_blocks;
    const lc_block_tier small = {true, pass.for_blocks, for_large, counts->tickets, {LC_SPGEMM_SMALL_PRODUCTS, 0}};
    if (has_small) LC_TRY(lc_spgemm_by_blocks(queue, &pass, small));
    pass.for_grid = (lc_row_list){all.lists[has_small], &counts->for_grid};
    const lc_block_limits limits = limits_before_grid(queue, &pass.product);
    const lc_block_tier large = {false, for_large, pass.for_grid, counts->tickets + 1, limits};
    LC_TRY(lc_spgemm_by_blocks(queue, &pass, large));
    return limits.any > 0 ? by_grid(queue, &pass) : LC_OK;
}

// A search has the shortest chain of steps, which is all that counts in a small product. In a large one it loses to the
// accumulators on chip where many terms meet, where a few rows have most terms, and where threads can merge the rows.
static bool suits_search(const lc_queue *queue, const lc_spgemm_pass *pass) {
    const lc_spgemm *product = &pass->product;
    if (pass->columns || pass->in_order || !lc_spgemm_can_search(queue, product)) return false;
    if (lc_spgemm_products(product) <= (double)queue->compute_units * LC_SPGEMM_SEARCH_FEW) return true;
    const lc_csr *a = &product->a;
    const double terms_for_an_entry = lc_spgemm_mean_products(product) * (double)a->rows / (double)product->c.nnz;
    return terms_for_an_entry >= 0.25 && terms_for_an_entry < (a->nnz > a->rows * LC_SPGEMM_MERGE_WAYS ? 5 : 1);
}

static lc_status write_entries(const lc_queue *queue, const lc_spgemm_pass *pass, arrays all) {
    return suits_search(queue, pass) ? lc_spgemm_by_search(queue, pass, all.lists[0].data)
                                     : run_pass(queue, *pass, all);
}

static lc_spgemm_pass pass_for(const lc_spgemm *product) {
    lc_spgemm_pass pass = {.product = *product};
    if (product->b.nnz == 0) pass.product.a.nnz = 0;
    return pass;
}

lc_status lc_spgemm_count(const lc_queue *queue, const lc_spgemm *product, void *workspace, int64_t *nnz) {
    const lc_csr c = product->c;
    if (!c.ptr.data || (product->d.nnz > 0 && product->d.ptr.data == c.ptr.data)) {
        *nnz = product->d.nnz;
        return LC_OK;
    }
    if (c.rows == 0) {
        *nnz = 0;
        return lc_set_empty(queue, c);
    }
    const arrays all = arrays_in(workspace, c.rows);
    int64_t total = 0;
    LC_TRY(lc_may_wait(queue));
    LC_TRY(run_pass(queue, pass_for(product), all));
    LC_TRY(lc_scan(queue, c.rows, c.ptr, c.base, c.ptr, &all.counters->nnz, all.scan));
    LC_TRY(lc_read(queue, &total, &all.counters->nnz, sizeof total));
    if (c.ptr.type == LC_I32 && total + c.base > INT32_MAX)
        return lc_fail(LC_BAD_SIZE, "the result has %lld entries, which do not fit 32-bit offsets", (long long)total);
    *nnz = total;
    return LC_OK;
}

lc_status lc_spgemm_fill(const lc_queue *queue, const lc_spgemm *product, bool columns, bool values, void *workspace) {
    const arrays all = arrays_in(workspace, product->c.rows);
    const lc_csr d = product->d, c = product->c;
    lc_spgemm_pass pass = pass_for(product);
    pass.in_order = queue->deterministic;
    pass.in_place = values && d.nnz > 0 && d.val == c.val;
    if (columns && d.nnz > 0 && d.col.data == c.col.data) columns = false;
    const bool values_apart = values && (pass.in_place || product->block_dim > 1);
    pass.columns = columns;
    pass.values = values && !values_apart;
    if (pass.columns || pass.values) LC_TRY(write_entries(queue, &pass, all));
    if (!values_apart) return LC_OK;

    pass.columns = false;
    pass.values = true;
    if (pass.in_place) pass.product.d.nnz = 0;
    if (pass.in_place && d.ptr.data == c.ptr.data) pass.product.c.nnz = d.nnz; // Some calls are not told it.
    return product->block_dim > 1 ? lc_spgemm_block_values(queue, &pass) : write_entries(queue, &pass, all);
}
