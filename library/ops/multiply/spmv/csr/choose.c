#include "ops/multiply/spmv/csr/choose.h"

#include "ops/multiply/spmv/csr/analysis.h"
#include "ops/multiply/spmv/reproducible/fixed_point.h"

// Whether launches would take the time, and not the work, for so many steps of the merge path.
static bool is_small(const lc_queue *queue, int64_t steps) {
    return steps <= (int64_t)queue->compute_units * LC_CSRMV_FEW_TILES * LC_CSRMV_UNPLANNED_SPAN;
}

// Whether threads should each walk along a row in shared memory. Rows of a length that is a multiple of eight would
// start in the same banks, and a mean below one would leave the threads idle.
static bool suits_thread_per_row(int64_t rows, int64_t entries) {
    const int64_t rounded_mean = (entries + rows / 2) / rows;
    return entries >= rows && rounded_mean % 8 != 0;
}

// ---- What an analysis keeps.

bool lc_csrmv_seeks_diagonals(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan) {
    if (!LC_SERIAL_BLOCKS && is_small(queue, a.rows + a.nnz)) return false;
    return plan->longest_row <= LC_MOST_DIAGONALS && lc_max(a.rows, a.cols) < LC_DIAGONAL_BIAS;
}

bool lc_csrmv_keeps_diagonals(lc_csr a, const lc_csrmv_plan *plan, int diagonals) {
    if (diagonals > LC_MOST_DIAGONALS) return false;
    const int64_t places = diagonals * a.rows;
    // A CPU gains only where most rows are like their neighbours.
    if (LC_SERIAL_BLOCKS) return 10 * plan->entries >= 9 * places;
    // A lane looks at every diagonal of its row, so a quarter must be present.
    return 4 * plan->entries >= places && suits_thread_per_row(a.rows, plan->entries);
}

bool lc_csrmv_keeps_tiles(void) { return !LC_SERIAL_BLOCKS; }

// They take memory for every entry, so they must serve more than a quarter.
bool lc_csrmv_keeps_short_columns(const lc_csrmv_plan *plan, int64_t short_entries) {
    return 4 * short_entries > plan->entries;
}

// ---- What a product runs.

// Whether the product is short enough for a second launch to show.
static bool is_medium(const lc_queue *queue, lc_csr a) { return is_small(queue, (a.rows + a.nnz) / 4); }

static bool has_short_rows(int64_t rows, int64_t entries) { return entries <= LC_CSRMV_SHORT_ROW * rows; }

// Whether a plan has found that no row is far above the mean.
static bool has_even_rows(lc_csr a, const lc_csrmv_plan *plan) {
    return plan->longest_row <= 2 * plan->entries / a.rows + LC_CSRMV_SHORT_ROW;
}

// Bands walk short rows faster than tiles do, and need no launch to find their work. Tiles are better balanced, and
// alone read short columns. So with a plan, bands take only what is sure to suit them.
static bool suits_bands(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan) {
    if (!plan->tiles)
        return has_short_rows(a.rows, a.nnz) || (is_medium(queue, a) && a.nnz <= LC_CSRMV_LONG_ROW * a.rows);
    return !plan->short_col && has_short_rows(a.rows, plan->entries) && has_even_rows(a, plan) &&
           suits_thread_per_row(a.rows, plan->entries) && !is_small(queue, a.rows + plan->entries);
}

// Only tiles sum by column in shared memory the terms that meet. Many do where columns are few or rows are long, and
// that repays the tiles' longer start unless the product is small. On large, even matrices the bands' orders do better.
static bool suits_transposed_bands(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan) {
    if (2 * a.cols < a.rows) return false;
    if (!plan->tiles || has_short_rows(a.rows, plan->entries) || is_small(queue, a.rows + plan->entries)) return true;
    return has_even_rows(a, plan) && !is_medium(queue, a);
}

// The copies of y must be little beside the matrix. This fixes the order of the sums, so it may not look at the
// threads.
static bool suits_shares(lc_csr a) {
    return a.nnz >= (int64_t)LC_CSRMV_SHARES * LC_CSRMV_SHARE_ENTRIES && a.nnz / a.cols >= LC_CSRMV_SHARED_COLUMN;
}

static lc_csrmv_method direct_method(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan) {
    if (LC_SERIAL_BLOCKS) return plan->diagonals.present ? LC_CSRMV_BY_CPU_DIAGONALS : LC_CSRMV_BY_CPU_ROWS;
    if (plan->diagonals.present) return LC_CSRMV_BY_DIAGONALS;
    return suits_bands(queue, a, plan) ? LC_CSRMV_BY_BANDS : LC_CSRMV_BY_TILES;
}

// Among the methods that add term after term to y.
static lc_csrmv_method adding_method(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan) {
    if (LC_SERIAL_BLOCKS) return suits_shares(a) ? LC_CSRMV_BY_CPU_SHARES : LC_CSRMV_BY_CPU_TRANSPOSED;
    if (plan->diagonals.present) return LC_CSRMV_BY_TRANSPOSED_DIAGONALS;
    return suits_transposed_bands(queue, a, plan) ? LC_CSRMV_BY_TRANSPOSED_BANDS : LC_CSRMV_BY_TRANSPOSED_TILES;
}

// The most entries that a block should have if its rows are of the mean length. A product that is wider than its entry
// takes shared memory of its own.
static int64_t entries_that_fill(const lc_queue *queue, lc_csr a, int64_t entries, const lc_spmv *product) {
    const size_t products = lc_size_of(product->y.type) > lc_size_of(a.type) ? lc_size_of(product->y.type) : 0;
    const bool is_wide = !has_short_rows(a.rows, entries) && !is_medium(queue, a);
    const int64_t bytes = is_wide ? LC_CSRMV_WIDE_BAND_BYTES(queue->family) : LC_CSRMV_BAND_BYTES(queue->family);
    return LC_CSRMV_BAND_THREADS * bytes / (int64_t)(lc_size_of(a.col.type) + lc_size_of(a.type) + products);
}

// A small product gets small blocks, as the time is then that of one. Each has room for a seventh more than its mean.
static void size_bands(const lc_queue *queue, int64_t rows, int64_t entries, int64_t filling, lc_banding *b) {
    const int64_t share = lc_max(entries / queue->compute_units / LC_CSRMV_FILLING_THREADS, LC_CSRMV_LEAST_SHARE);
    const int64_t wanted = lc_min(share * LC_CSRMV_BAND_THREADS, filling);
    while (2 << b->log_lanes <= queue->wave_size && (LC_CSRMV_BAND_THREADS >> b->log_lanes) * entries > wanted * rows)
        ++b->log_lanes;
    const int64_t of_band = lc_max(lc_ceil_div((LC_CSRMV_BAND_THREADS >> b->log_lanes) * entries, rows), 1);
    b->block_bands = (int)lc_max(lc_min(wanted / of_band, LC_CSRMV_BLOCK_BANDS), 1);
    b->capacity = (int)lc_ceil_div(filling + filling / 7, 16) * 16;
    b->even_length = (int)lc_min(3 * entries / rows / 2 + (8 << b->log_lanes), LC_CSRMV_WALKED_SHARE << b->log_lanes);
}

static lc_banding choose_banding(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, const lc_spmv *product) {
    const int64_t entries = lc_max(plan->tiles ? plan->entries : a.nnz, 1);
    lc_banding b = {0};
    size_bands(queue, a.rows, entries, entries_that_fill(queue, a, entries, product), &b);

    // A short span shares heavy bands among more blocks, and a long one has fewer cuts to search for. It must
    // not be so short that ordinary bands count as heavy, which wide entries would otherwise make it.
    const int least_span = is_medium(queue, a) ? (int)lc_max(b.capacity / 2, LC_CSRMV_LEAST_CUT_SPAN) : 2 * b.capacity;
    while (1 << b.least_log_span <= least_span) ++b.least_log_span;
    b.capacity = (int)lc_min(b.capacity, 1 << b.least_log_span);
    if (plan->tiles) {
        const int64_t heaviest = plan->longest_row * (LC_CSRMV_BAND_THREADS >> b.log_lanes);
        b.capacity = (int)lc_min(b.capacity, (heaviest * b.block_bands / 16 + 1) * 16);
        if (heaviest <= 1 << b.least_log_span) return b;
    }
    const int64_t most_blocks =
        lc_min((int64_t)queue->compute_units * LC_CSRMV_CUT_BLOCKS, (LC_COUNTERS - 1) / LC_CSRMV_BLOCK_CUTS);
    b.cut_blocks = (int)lc_min((entries >> b.least_log_span) + 1, most_blocks);
    b.cuts = b.cut_blocks * LC_CSRMV_BLOCK_CUTS + 1;
    return b;
}

static void choose_tiles(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_csrmv_choice *choice) {
    choice->tiles = plan->tiles ? LC_TILES_PLANNED : LC_TILES_PARTITIONED;
    choice->tile_count = plan->tiles ? plan->tile_count : lc_ceil_div(a.rows + a.nnz, LC_CSRMV_UNPLANNED_SPAN);
    // A transposed product has no sums by row, and a plan knows whether it split any row.
    if (choice->method != LC_CSRMV_BY_TILES) return;
    if (plan->tiles && plan->longest_row <= LC_CSRMV_LONGEST_WHOLE_ROW) return;
    // A small product is one launch. A large one must do without that form's fences, which empty the cache.
    const bool is_one_launch = is_small(queue, choice->tile_count * LC_CSRMV_UNPLANNED_SPAN);
    choice->carries = is_one_launch ? LC_CARRIES_BY_LAST_BLOCK : LC_CARRIES_BY_SECOND_KERNEL;
    if (is_one_launch && !plan->tiles) choice->tiles = LC_TILES_SEARCHED;
}

static void note(const lc_queue *queue, const lc_csrmv_plan *plan, lc_csrmv_choice choice) {
    static const char *const methods[] = {
        [LC_CSRMV_BY_TILES] = "tiles",
        [LC_CSRMV_BY_BANDS] = "bands",
        [LC_CSRMV_BY_DIAGONALS] = "diagonals",
        [LC_CSRMV_BY_CPU_ROWS] = "cpu rows",
        [LC_CSRMV_BY_CPU_DIAGONALS] = "cpu diagonals",
        [LC_CSRMV_BY_TRANSPOSED_TILES] = "transposed tiles",
        [LC_CSRMV_BY_TRANSPOSED_BANDS] = "transposed bands",
        [LC_CSRMV_BY_TRANSPOSED_DIAGONALS] = "transposed diagonals",
        [LC_CSRMV_BY_CPU_TRANSPOSED] = "cpu transposed",
        [LC_CSRMV_BY_CPU_SHARES] = "cpu shares",
        [LC_CSRMV_BY_DIAGONAL_COLUMNS] = "diagonal columns",
        [LC_CSRMV_BY_FIXED_POINT] = "fixed point",
    };
    static const char *const sources[] = {
        [LC_TILES_PLANNED] = "planned",
        [LC_TILES_PARTITIONED] = "partitioned",
        [LC_TILES_SEARCHED] = "searched",
    };
    lc_note_method(queue, "csrmv", methods[choice.method]);
    if (choice.tiles == LC_TILES_UNUSED) return;
    lc_note_method(queue, "csrmv tiles", plan->short_col ? "planned short columns" : sources[choice.tiles]);
    if (choice.carries == LC_CARRIES_NONE) return;
    lc_note_method(queue, "csrmv carries", choice.carries == LC_CARRIES_BY_LAST_BLOCK ? "last block" : "second kernel");
}

lc_csrmv_choice lc_csrmv_choose(const lc_queue *queue, lc_csr a, lc_csrmv_pass pass, const lc_csrmv_plan *plan,
                                const lc_spmv *product) {
    lc_csrmv_choice choice = {.tiles = LC_TILES_UNUSED, .carries = LC_CARRIES_NONE};
    if (pass == LC_PASS_DIRECT) {
        choice.method = direct_method(queue, a, plan);
    } else if (lc_spmv_forbids_atomics(queue, product)) {
        choice.method = plan->diagonals.present ? LC_CSRMV_BY_DIAGONAL_COLUMNS : LC_CSRMV_BY_FIXED_POINT;
    } else {
        choice.method = adding_method(queue, a, plan);
        choice.scales_first = pass == LC_PASS_TRANSPOSED && !lc_known_to_be(product->beta, 1);
    }
    if (choice.method == LC_CSRMV_BY_TILES || choice.method == LC_CSRMV_BY_TRANSPOSED_TILES)
        choose_tiles(queue, a, plan, &choice);
    if (choice.method == LC_CSRMV_BY_BANDS || choice.method == LC_CSRMV_BY_TRANSPOSED_BANDS)
        choice.banding = choose_banding(queue, a, plan, product);
    note(queue, plan, choice);
    return choice;
}
