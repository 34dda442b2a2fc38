// How SpMM shares a compressed matrix among blocks, with no analysis and a bounded number of partial sums.
//
// The merge path (primitives/merge_path) is cut every `span` steps, and a tile is what lies between two cuts. A row of
// C may be thousands of sums wide, so partial sums cannot be kept for every cut. Instead a cut moves back to the start
// of its row, and only some cuts, the splitters, may stay inside one. A splitter stays if an earlier splitter lies in
// the same row, and the cuts after it in that row move back to it. Hence:
//
// - Only a tile's first row can be longer than the span, or split.
// - A row with n > 1 splitters has n pieces. Each is in one tile, and its splitter's number says where its sums go.
//
// A job is one member of the batch and some neighbouring panels. Each job has all the tiles, and a block takes one tile
// of one job at a time.
#pragma once

#include "core/arena.h"
#include "ops/multiply/spmm/spmm.h"
#include "ops/multiply/spmm/tuning.h"

LC_BEGIN_C

enum {
    LC_SPMM_CUT_BYTES = 16,
    LC_SPMM_LEAST_WANTED_SPAN = 256, // Keeping a tile to few rows makes it no shorter than this.
    LC_SPMM_NARROW_JOB_COLUMNS = LC_SPMM_JOB_COLUMNS / 4,
};

typedef struct {
    uint32_t span;
    uint32_t capacity; // The entries that shared memory holds, which are more than a span.
    uint32_t tiles;
    uint32_t tiles_per_splitter; // The cuts whose numbers are multiples of this are the splitters.
    uint32_t splitters;          // In a job. Zero if no row may be split.
    uint32_t panels;             // In a member of C.
    uint32_t job_panels;         // In a job. A member's last job may have fewer.
    uint32_t member_jobs, jobs;  // For one member, and for all.
    int log_lanes;               // Of a group.
    void *cuts;                  // Room for all tiles + 1 of them; or null, and each block finds its own.
    void *piece_sums;            // For each job and splitter, one row of the job's panels.
    unsigned *counters;          // For each job and splitter. A split row counts its finished pieces in its first.
} lc_spmm_tiling;

// Lays out the tiles, and takes their arrays. A measuring arena gives no counters, which are never in the buffer.
lc_spmm_tiling lc_spmm_take_tiling(lc_arena *arena, const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product,
                                   bool has_b_copy);

// The size of a staged_entry, for an A of this type.
int64_t lc_spmm_staged_bytes(lc_type a);

LC_END_C
