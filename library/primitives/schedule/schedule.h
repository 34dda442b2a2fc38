// A level schedule: an order in which the rows of a triangle can be worked on in parallel (Anderson and Saad, "Solving
// sparse triangular linear systems on parallel computers", 1989). ops/solve/analysis builds it, and solves and
// factorisations follow it. docs/internals/triangular-solves.md tells the whole story.
//
//     dependency   of a row: a row that one of its entries in the strict triangle names
//     turn         of a row: its place in serial substitution, so from the top in a lower triangle and from the bottom
//                  in an upper one
//     level        of a row: the length of the longest chain of dependencies that ends in it
//     task         a wave's work: some rows of one level and of like length, or one piece of a long row
//     piece        LC_PIECE_ENTRIES consecutive entries of a row that has more than that
//     gate         of a task: a row some levels earlier, before whose end it is of no use to poll the dependencies
//     slab         2^LC_SLAB_BITS consecutive levels
//     tile         some rows of a slab whose turns are close, about a block's worth
//
// Both lists of tasks keep the rule on which freedom from deadlock rests: whatever a task waits for, be it a
// dependency, a piece of its row or its gate, belongs to a task that comes earlier in the list.
//
// A BSR matrix is treated as the scalar matrix that it stands for.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

typedef enum { LC_FOR_SOLVE, LC_FOR_UNIT_SOLVE, LC_FOR_FACTORS } lc_triangle_use;

// One triangle of a square matrix, or the transpose of that triangle.
typedef struct {
    lc_bsr a;       // CSR has blocks of one entry.
    lc_indices row; // COO has its row indices here, and null offsets in `a`.
    bool is_ell;    // So has ELL, whose slots count as the entries of `a`.
    bool upper, transposed;
    lc_triangle_use use;
} lc_triangle;

static inline int64_t lc_scalar_rows(lc_bsr a) { return a.blocks.rows * a.block_rows; }
static inline int64_t lc_scalar_entries(lc_bsr a) { return a.blocks.nnz * a.block_rows * a.block_cols; }

enum {
    LC_TASK_ROWS = 32, // At most. Tasks are cut for this many lanes, so that a schedule serves waves of 32 and of 64.
    LC_TASK_ROWS_BITS = 6,
    LC_TASK_DETAIL_BITS = 32 - LC_TASK_ROWS_BITS,
    LC_NO_ROW = INT32_MAX
};

// Of a batch. Each gets a block of up to 1,024 threads, and AMD counts a grid's threads in 32 bits.
enum { LC_MAX_MEMBERS = 1 << 21 };

typedef struct __attribute__((aligned(8))) {
    int32_t first;                         // The place of its first row in the schedule's `order`.
    uint32_t rows : LC_TASK_ROWS_BITS;     // How many rows it has from there, or 0 for one piece of that row.
    uint32_t detail : LC_TASK_DETAIL_BITS; // Which piece; or else how many places back its gate is, and 0 for none.
} lc_task;

typedef struct {
    lc_task *tasks; // Null for a chain, whose task k has the one row at place k.
    int64_t count;
} lc_tasks;

// The entries of a transposed triangle, as a stream of fields. A field has, from its lowest bit, the row in which the
// matrix stores the entry, and then the entry's place within that row. Where room is short the place lacks its lowest
// bits, and a search of that row finds them. The diagonal has fields only if the entries are blocks.
typedef struct {
    uint64_t *words;
    int64_t count;
    int bits, row_bits; // Of a field, and of the row in it.
    int dropped_bits;   // Of the place.
} lc_packed_entries;

typedef struct {
    int64_t rows, blocks, block_dim; // Of the matrix that was analysed; `rows` counts scalar rows.
    int64_t used_blocks;             // Without ELL's padding.

    // What kernels need to read the triangle by rows, each in the order of its columns. Most matrices need none of it.
    lc_indices ptr;           // The row offsets of COO and ELL.
    lc_indices sorted_col;    // For ELL and for entries out of order: the columns sorted,
    lc_indices source;        // and the position of each one's value.
    lc_indices packed_ptr;    // For a transposed triangle: its row offsets,
    lc_packed_entries packed; // and its entries.

    // For each row, twice the count of its dependencies, plus 1 if its diagonal entry is stored. Null where
    // `packed_ptr` gives that count.
    uint32_t *summary;

    // On a CPU these are empty, or as segments.h says. A task then ends where the next starts, and its `detail` counts
    // the tasks of its level before it.
    int32_t *order;    // The rows by level, and within a level from long to short.
    lc_tasks by_level; // In that order.
    lc_tasks by_tile;  // By tile, and within a tile by level. Empty unless the analysis chose to make it.
    int64_t levels;

    int32_t first_missing; // The first row without a diagonal entry, or LC_NO_ROW.
    uint64_t fingerprint;  // A hash of the pattern.
    bool has_duplicates, repeats_diagonal;
    bool has_strays; // Columns outside the matrix, though not in the triangle.
} lc_schedule;

lc_status lc_schedule_copy(const lc_schedule *schedule, lc_schedule *copy);
void lc_schedule_free(lc_schedule *schedule);

// The triangle by the rows in which it is solved: the matrix's arrays, with the schedule's in place of those that do
// not serve. Kernels read it through pattern.hpp.
typedef struct {
    lc_bsr a;
    bool upper;
    const uint32_t *summary;
    lc_packed_entries packed; // If it has words, `a` and `upper` are transposed, but for the columns in `a`.
    lc_indices stored_ptr;    // Then these are the offsets that go with those columns.
    lc_indices source;        // Unless it is null, the value of entry k is at source[k].
} lc_pattern;

lc_pattern lc_pattern_of(lc_triangle triangle, const lc_schedule *schedule);
// The pattern's transpose, given the row offsets of that.
lc_pattern lc_pattern_transposed(lc_pattern pattern, lc_indices ptr);

// What a solve or factorisation found, on the device: the least such rows, or LC_NO_ROW. A batch has one for each
// member.
typedef struct {
    int32_t zero, singular;
} lc_pivots;

LC_END_C
