// The policy of SpGEMM: which methods get a turn in a pass, and in what order. The tests of a single row need its
// length, so they run on the device; they are beside this file, in choose.hpp. The numbers are in tuning.h.
//
// A row goes to the first method that can hold it. Each method lists the rows that it passes on, so nothing counts
// products or sorts rows into bins beforehand.
//
//   method               gets a turn                       keeps a row
//   team hash            if suits_teams                    with up to a few dozen entries, outside a run
//   thread merge         otherwise                         with few rows of B and few products
//   wave hash, cpu hash  always, by the target             with up to a few hundred entries
//   small block bitmap   if suits_small_blocks             below small_block_limits
//   block bitmap         always                            below block_limits; any row, if the grid has no turn
//   grid bitmap          if suits_grid                     always
//
// A pass that writes only values may go to one method as a whole: bsr values for BSR, product map if a symbolic
// stage has left one, and search if suits_search.
#include "ops/multiply/spgemm/methods.h"

#include "device/sort.h"
#include "ops/multiply/spgemm/product_map.h"

// The search counts places, and the products of a wave's entries of A, in 32 bits. It has no step for D.
static bool can_search(const lc_queue *queue, const lc_spgemm *product) {
    const lc_csr *a = &product->a, *b = &product->b, *c = &product->c;
    const bool is_countable = lc_spgemm_fits_int32(product) && lc_max(lc_max(a->rows, a->nnz), c->nnz) < 1 << 30 &&
                              b->nnz < INT32_MAX / queue->wave_size;
    return is_countable && a->nnz > 0 && c->nnz > 0 && product->d.nnz == 0 && LC_SPGEMM_SEARCH_WAVES > 0;
}

static bool is_mean_row_too_long_to_merge(const lc_csr *a) { return a->nnz > a->rows * LC_SPGEMM_MERGE_WAYS; }

// The search has the shortest chain of steps, which is all that counts in a small product. In a large one it loses to
// the accumulators on chip where many terms meet in an entry, and sooner if threads can merge the rows. It also loses
// where a few rows have most terms, which shows as an estimate of far less than one product for each entry.
static bool suits_search(const lc_queue *queue, const lc_spgemm_pass *pass) {
    const lc_spgemm *product = &pass->product;
    if (!pass->values || pass->columns || pass->deterministic || !can_search(queue, product)) return false;
    if (lc_spgemm_products(product) <= (double)queue->compute_units * LC_SPGEMM_SEARCH_FEW(queue->family)) return true;
    const double per_entry = lc_spgemm_mean_products(product) * (double)product->a.rows / (double)product->c.nnz;
    const double fewest = 0.25, most = is_mean_row_too_long_to_merge(&product->a) ? 5 : 1;
    return per_entry >= fewest && per_entry < most;
}

// The search stands in for a map that proves out of date.
bool lc_spgemm_may_map(const lc_queue *queue, const lc_spgemm *product) {
    return product->block_dim == 1 && can_search(queue, product) && !queue->deterministic && !lc_is_capturing(queue);
}

// Where many products meet in an entry, a map would be many times the size of C, and the accumulators do as well. The
// caller has not planned for this memory, so most of what is free must stay so.
bool lc_spgemm_suits_map(const lc_queue *queue, const lc_spgemm *product, int64_t products) {
    if (products == 0 || products >= 1 << 30) return false;
    const size_t bytes = lc_product_map_bytes(queue, product, products);
    if (bytes > LC_SPGEMM_MAP_BYTES && products > LC_SPGEMM_MAP_PER_ENTRY * product->c.nnz) return false;
    return bytes <= lc_available_bytes() / 4;
}

static bool has_same_shape(const lc_csr *x, const lc_csr *y) {
    return x->rows == y->rows && x->cols == y->cols && x->nnz == y->nnz && x->base == y->base;
}

// The device compares the rest.
static bool fits_map(const lc_queue *queue, const lc_spgemm_pass *pass) {
    const lc_spgemm *product = &pass->product;
    const lc_product_map *map = product->map;
    return map && pass->values && !pass->columns && !pass->deterministic && can_search(queue, product) &&
           map->device == queue->device && has_same_shape(&map->a, &product->a) &&
           has_same_shape(&map->b, &product->b) && has_same_shape(&map->c, &product->c);
}

// A table has 2.5 slots for each entry of a mean row. A count knows only the products, which are mostly far more.
static int64_t wanted_slots(const lc_spgemm_pass *pass) {
    const lc_spgemm *product = &pass->product;
    if (lc_spgemm_only_counts(pass)) return (int64_t)lc_spgemm_mean_products(product);
    return product->c.nnz * 5 / 2 / product->c.rows;
}

// A team has a lane for every second entry in a mean row of B. To write a row, it has more if its table needs them.
static lc_team_shape team_shape(const lc_spgemm_pass *pass) {
    const lc_csr *b = &pass->product.b;
    const bool counts = lc_spgemm_only_counts(pass);
    const int64_t slots = (int64_t)1 << lc_max(lc_bits_for(wanted_slots(pass)), 5);
    const int64_t lane_slots = (int64_t)LC_SPGEMM_TEAM_LANE_SLOTS * (counts ? 2 : 1);
    const int64_t for_b = lc_max((int64_t)1 << lc_bits_for(b->nnz / 2 / b->rows), LC_SPGEMM_TEAM_FEWEST_LANES);
    const int64_t lanes = lc_min(counts ? for_b : lc_max(for_b, slots / lane_slots), 32);
    return (lc_team_shape){.log_lanes = lc_bits_for(lanes - 1),
                           .log_slots = lc_bits_for(lc_max(lc_min(slots, lanes * lane_slots), 4 * lanes) - 1)};
}

// Teams beat whole waves where short rows of B would leave lanes idle, or where B is tall, so that many products meet
// in a short row of C. Both hold in multigrid. They also take the odd rows between runs. A count may try any table,
// since it cannot know what the rows need.
static bool suits_teams(const lc_queue *queue, const lc_spgemm_pass *pass, bool has_runs) {
    if (LC_SERIAL_BLOCKS) return false;
    const lc_spgemm *product = &pass->product;
    if (product->d.nnz > 0 || !lc_spgemm_fits_int32(product)) return false;
    const lc_csr *a = &product->a, *b = &product->b;
    if (!is_mean_row_too_long_to_merge(a) || a->rows < (int64_t)queue->compute_units * LC_SPGEMM_TEAM_ROWS)
        return false;
    if (lc_spgemm_mean_products(product) > LC_SPGEMM_TEAM_PRODUCTS) return false;
    if (is_mean_row_too_long_to_merge(b) && b->rows < 2 * b->cols && !has_runs) return false;
    return lc_spgemm_only_counts(pass) || wanted_slots(pass) <= 1 << team_shape(pass).log_slots;
}

// Marking reads both patterns once more. That pays only for rows that are hashed and have many products, and if each
// row of B is used many times.
static bool suits_similar_rows(const lc_spgemm *product) {
    const lc_csr *a = &product->a;
    return is_mean_row_too_long_to_merge(a) && a->nnz >= LC_SPGEMM_SIMILAR_USES * a->cols &&
           lc_spgemm_mean_products(product) >= LC_SPGEMM_SIMILAR_PRODUCTS && lc_spgemm_fits_int32(product);
}

// One wave takes a whole run of similar rows, so runs are only as long as leaves work for all. These lengths are
// multiples of the usual numbers of unknowns at a node. Rows of D would spoil the similarity.
static int longest_run(const lc_queue *queue, const lc_spgemm *product) {
    if (product->d.nnz > 0) return 0;
    const int64_t affordable = product->a.rows / queue->compute_units / LC_SPGEMM_SIMILAR_RUNS;
    return affordable >= 24 ? 24 : affordable >= 12 ? 12 : affordable >= 6 ? 6 : 0;
}

// Small blocks cost a launch, which only many rows repay, and have no room for the tags that order their sums.
static bool suits_small_blocks(const lc_queue *queue, const lc_spgemm_pass *pass) {
    return LC_SPGEMM_BLOCK_PARTS > 1 && lc_spgemm_fits_int32(&pass->product) &&
           !(pass->deterministic && pass->values) &&
           pass->product.c.rows > (int64_t)queue->compute_units * LC_SPGEMM_SMALL_ROWS;
}

// The grid's turn costs a wait, so it comes only where a block might need several windows, and never in a capture.
static bool suits_grid(const lc_queue *queue, const lc_spgemm *product) {
    return product->c.cols > LC_SPGEMM_BLOCK_COLUMNS(queue->family) && lc_spgemm_fits_int32(product) &&
           lc_spgemm_bitmap_words(product) <= LC_SPGEMM_GRID_WORDS && !lc_is_capturing(queue);
}

// The grid clears and scans a bitmap of C's whole width for each row, so a wider C needs more terms to repay it. A row
// that overflows a block needs fewer, since the block would read them all once for each window.
static lc_block_limits limits_before_grid(int64_t cols) {
    return (lc_block_limits){.any_row = lc_max(LC_SPGEMM_GRID_PRODUCTS, cols / 16),
                             .overflowing_row = LC_SPGEMM_GRID_PRODUCTS + cols / 512};
}

static void give_turn(lc_spgemm_choice *choice, lc_spgemm_method method) {
    LC_ASSERT(choice->count < LC_SPGEMM_MOST_METHODS);
    choice->methods[choice->count++] = method;
}

lc_spgemm_choice lc_spgemm_choose(const lc_queue *queue, const lc_spgemm_pass *pass) {
    const lc_spgemm *product = &pass->product;
    if (pass->values && product->block_dim > 1)
        return (lc_spgemm_choice){.count = 1, .methods = {LC_SPGEMM_BSR_VALUES}};
    if (fits_map(queue, pass)) return (lc_spgemm_choice){.count = 1, .methods = {LC_SPGEMM_PRODUCT_MAP}};
    if (suits_search(queue, pass)) return (lc_spgemm_choice){.count = 1, .methods = {LC_SPGEMM_SEARCH}};

    lc_spgemm_choice choice = {.marks_similar_rows = suits_similar_rows(product)};
    if (choice.marks_similar_rows) choice.longest_run = longest_run(queue, product);
    const bool has_teams = suits_teams(queue, pass, choice.longest_run > 0);
    if (has_teams) choice.team = team_shape(pass);
    give_turn(&choice, has_teams ? LC_SPGEMM_TEAM_HASH : LC_SPGEMM_THREAD_MERGE);
    give_turn(&choice, LC_SERIAL_BLOCKS ? LC_SPGEMM_CPU_HASH : LC_SPGEMM_WAVE_HASH);
    if (suits_small_blocks(queue, pass)) {
        give_turn(&choice, LC_SPGEMM_SMALL_BLOCK_BITMAP);
        choice.small_block_limits =
            (lc_block_limits){.any_row = LC_SPGEMM_SMALL_PRODUCTS(queue->family), .overflowing_row = 0};
    }
    give_turn(&choice, LC_SPGEMM_BLOCK_BITMAP);
    if (suits_grid(queue, product)) {
        give_turn(&choice, LC_SPGEMM_GRID_BITMAP);
        choice.block_limits = limits_before_grid(product->c.cols);
    }
    return choice;
}
