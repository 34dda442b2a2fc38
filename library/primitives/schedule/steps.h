// What the schedule's plan shares with kernels, its own and those that follow it.
#pragma once

#include "core/arena.h"
#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// The pattern by the rows of the triangle as it is solved. Where there are packed entries, they take the place of the
// columns, a transposition has been applied to `a` and `upper`, and the matrix's own offsets are `original`.
typedef struct {
    lc_bsr a;
    bool upper;
    const uint32_t *reach;
    lc_packed_entries packed;
    lc_indices original;
    lc_indices source; // Unless it is null, the value of entry k is at source[k].
} lc_pattern;

lc_pattern lc_pattern_of(lc_triangle triangle, const lc_schedule *schedule);

// Starts as zeros.
typedef struct {
    uint64_t fingerprint; // Of the offsets.
    int32_t levels;
    int32_t missing_from_end; // The count of rows from the first that lacks its diagonal entry to the end.
    int32_t disordered, repeats_diagonal;
} lc_findings;

// Writes `reach`, and sets each `level` to -1 unless that array is null.
lc_status lc_survey_rows(const lc_queue *queue, lc_pattern pattern, uint32_t *reach, int32_t *level,
                         lc_findings *findings);

// A row's key is its level, then in these bits the logarithm of how many such rows a task takes.
enum { LC_SHAPE_BITS = 3, LC_MAX_LEVELS = 1 << (32 - LC_SHAPE_BITS) };

// Fills `level`, and writes each row's key and number in the order of substitution. The ticket starts at zero.
lc_status lc_find_levels(const lc_queue *queue, lc_pattern pattern, int32_t *level, uint32_t *keys, int32_t *rows,
                         uint32_t *ticket, lc_findings *findings);

typedef struct {
    lc_pattern pattern;
    const uint32_t *keys;
    const int32_t *rows;
    const int32_t *tile_of; // For each row. Unless it is null, a task has rows of one tile.
} lc_sorted_rows;

// How many lanes of a task each place takes.
lc_status lc_count_lanes(const lc_queue *queue, lc_sorted_rows sorted, int32_t *counts);
// From the prefix sums of those counts, with the rows sorted by band.
lc_status lc_cut_tiles(const lc_queue *queue, lc_sorted_rows sorted, const int64_t *offsets, int32_t *tile_of);

// How many tasks start at each place.
lc_status lc_count_tasks(const lc_queue *queue, lc_sorted_rows sorted, int32_t *counts);
// From the prefix sums of those counts. Where there are tiles, it also writes that of each task.
lc_status lc_write_tasks(const lc_queue *queue, lc_sorted_rows sorted, const int32_t *offsets, lc_task *tasks,
                         int32_t *tiles);

// From the whole transposed pattern: how many blocks of each row are to be packed, and the original's longest row.
lc_status lc_count_triangle(const lc_queue *queue, lc_pattern whole, lc_csr original, lc_indices counts,
                            int64_t *longest);
// `source` has each entry's position in the original. The packed words start as zeros.
lc_status lc_pack_triangle(const lc_queue *queue, lc_pattern whole, lc_indices source, lc_pattern kept);

// How far a launch has come.
typedef struct {
    uint64_t *ticket;
    void *results; // All bits are set at the start.
    size_t result_bytes;
    void *right_sides;   // Room for a copy in row order.
    size_t buffer_bytes; // Of all this.
} lc_progress;

// A solve has a result for each column in each row, and then in each piece of a row.
lc_progress lc_solve_progress(void *buffer, lc_bsr a, int64_t columns);
// A factorisation has one for each value; or where rows are taken in order, an int32_t for each row.
lc_progress lc_factor_progress(void *buffer, lc_bsr a);
// The caller's buffer if its `bytes` are enough, and otherwise the arena's memory.
static inline void *lc_progress_memory(lc_arena *arena, void *buffer, size_t bytes, size_t needed) {
    return needed <= bytes ? buffer : lc_arena_take(arena, 1, needed);
}
// Comes before every launch that follows a schedule. It gives a graph its share in the schedule and the pivots, which
// may be null, and resets the pivots, the ticket and the results.
lc_status lc_start_progress(const lc_queue *queue, const lc_schedule *schedule, lc_progress progress,
                            lc_pivots *pivots);
lc_status lc_reset_progress(const lc_queue *queue, lc_progress progress, lc_pivots *pivots);

LC_END_C
