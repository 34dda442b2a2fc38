// What the stages (spgemm.c), the policy (choose.c) and the methods of SpGEMM have in common.
//
// Every method follows Gustavson ("Two fast algorithms for sparse matrices: multiplication and permuted
// transposition", 1978): row i of C is the sum of the rows k of B, each times a(i, k). The methods differ in who forms
// that sum, and in which accumulator. These words recur:
//
//   product   one a(i, k) * b(k, j)
//   term      a product, or an entry of D
//   key       a column as B stores it, so with B's index base. Kernels compare keys, and convert those of C and D.
//   place     the position of a column in its sorted row of C
//   pass      one walk over all rows, which counts them or writes their columns, their values or both
#pragma once

#include "ops/multiply/spgemm/spgemm.h"
#include "ops/multiply/spgemm/tuning.h"

LC_BEGIN_C

// How a row resembles the one before it; see similar_rows.hip.
enum { LC_SAME_COLUMNS = 1, LC_SHIFTED_COLUMNS = 2, LC_SIMILARITY_BITS = 2 };

// A byte for each row of B and of C, or null where none were marked. The two are one array: byte i has the mark of B's
// row i in its low LC_SIMILARITY_BITS, and that of C's row i above them.
typedef struct {
    uint8_t *of_b, *of_c;
} lc_similar_rows;

typedef struct {
    lc_spgemm product;
    bool columns, values; // What it writes. With neither, it stores each row's length in C's offsets.
    bool in_place;        // Sums start from beta times C's own values, which take the place of D.
    bool deterministic;   // The values must repeat bit for bit.
    lc_similar_rows similar;
} lc_spgemm_pass;

static inline bool lc_spgemm_only_counts(const lc_spgemm_pass *pass) { return !pass->columns && !pass->values; }

// Every key is below this.
static inline int64_t lc_spgemm_key_bound(const lc_spgemm *product) { return product->c.cols + product->b.base; }

// Whether the keys, and the rows and positions of B, are below INT32_MAX, which kernels use for "no key".
static inline bool lc_spgemm_fits_int32(const lc_spgemm *product) {
    return lc_max(lc_spgemm_key_bound(product), lc_max(product->b.rows, product->b.nnz)) < INT32_MAX;
}

// The words of a bitmap with a bit for every key.
static inline int64_t lc_spgemm_bitmap_words(const lc_spgemm *product) {
    return lc_ceil_div(lc_spgemm_key_bound(product), 32);
}

// The products of a row of C, if all rows of A, and all of B, were equally long.
static inline double lc_spgemm_mean_products(const lc_spgemm *product) {
    const lc_csr *a = &product->a, *b = &product->b;
    return (double)a->nnz / (double)lc_max(a->rows, 1) * (double)b->nnz / (double)lc_max(b->rows, 1);
}

// An estimate of the products of all rows, for a C whose entries are counted.
static inline double lc_spgemm_products(const lc_spgemm *product) {
    const double if_even = lc_spgemm_mean_products(product) * (double)product->a.rows;
    return if_even > (double)product->c.nnz ? if_even : (double)product->c.nnz;
}

// ---- The policy

typedef enum {
    // Each of these does the rows that it can, and passes the others on.
    LC_SPGEMM_THREAD_MERGE,
    LC_SPGEMM_TEAM_HASH,
    LC_SPGEMM_WAVE_HASH,
    LC_SPGEMM_CPU_HASH,
    LC_SPGEMM_SMALL_BLOCK_BITMAP,
    LC_SPGEMM_BLOCK_BITMAP,
    LC_SPGEMM_GRID_BITMAP,
    // Each of these does a whole pass alone.
    LC_SPGEMM_SEARCH,
    LC_SPGEMM_PRODUCT_MAP,
    LC_SPGEMM_BSR_VALUES,
} lc_spgemm_method;

// The numbers of terms from which a block passes a row on. If `any_row` is 0 it keeps every row.
typedef struct {
    int64_t any_row;
    int64_t overflowing_row; // For one whose columns do not fit in shared memory at once.
} lc_block_limits;

// The lanes of a team, and the slots of its table.
typedef struct {
    int log_lanes, log_slots;
} lc_team_shape;

enum { LC_SPGEMM_MOST_METHODS = 6 };

typedef struct {
    int count;
    lc_spgemm_method methods[LC_SPGEMM_MOST_METHODS]; // In the order of their turns.
    lc_team_shape team;
    lc_block_limits small_block_limits, block_limits;
    bool marks_similar_rows; // Of B.
    int longest_run;         // Of similar rows of C. With 0 those are not marked.
} lc_spgemm_choice;

// It depends on sizes alone, and reads no array.
lc_spgemm_choice lc_spgemm_choose(const lc_queue *queue, const lc_spgemm_pass *pass);

// Whether a symbolic stage should count the products, and then whether it should map so many.
bool lc_spgemm_may_map(const lc_queue *queue, const lc_spgemm *product);
bool lc_spgemm_suits_map(const lc_queue *queue, const lc_spgemm *product, int64_t products);

// ---- The methods, each in the file of its name

// Rows of C, in no order.
typedef struct {
    lc_indices rows;
    int64_t *count; // On the device, and zero at first.
} lc_row_list;

// A method's turn in a pass. It leaves C's part of a row that it passes on for the next method to write anew, and does
// not change that row's values.
typedef struct {
    lc_row_list offered; // The first method has no list: it is offered every row.
    lc_row_list passed_on;
    int64_t *ticket; // On the device, and zero at first.
} lc_spgemm_turn;

lc_status lc_spgemm_thread_merge(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn);
lc_status lc_spgemm_team_hash(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn,
                              lc_team_shape shape);
lc_status lc_spgemm_wave_hash(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn);
lc_status lc_spgemm_cpu_hash(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn);
lc_status lc_spgemm_small_block_bitmap(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn,
                                       lc_block_limits limits);
lc_status lc_spgemm_block_bitmap(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn,
                                 lc_block_limits limits);
// Waits for the length of its list, and passes no row on.
lc_status lc_spgemm_grid_bitmap(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn);

// Uses the buffer, of `bytes`, if that is large enough, and otherwise scratch. It does nothing if `is_needed`, on the
// device, is there and zero.
lc_status lc_spgemm_search(const lc_queue *queue, const lc_spgemm_pass *pass, void *buffer, size_t bytes,
                           const uint32_t *is_needed);
// If the patterns are no longer those of the product's map, it only sets *is_stale, on the device and zero at first.
lc_status lc_spgemm_follow_map(const lc_queue *queue, const lc_spgemm_pass *pass, uint32_t *is_stale);
lc_status lc_spgemm_bsr_values(const lc_queue *queue, const lc_spgemm_pass *pass);

// Writes the marks that pass->similar has room for.
lc_status lc_spgemm_mark_similar_rows(const lc_queue *queue, const lc_spgemm_pass *pass, int longest_run);
// For the log: adds the number of C's followers to *count, on the device.
lc_status lc_spgemm_count_followers(const lc_queue *queue, const lc_spgemm_pass *pass, int64_t *count);

LC_END_C
