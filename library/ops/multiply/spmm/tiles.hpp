// How SpMM shares a compressed matrix among blocks, with no analysis and a bounded number of partial sums.
//
// The merge path is cut every `span` steps, and a cut moves back to the start of its row. Every `every`-th cut is a
// splitter, which stays where it is if an earlier splitter lies in the same row. So only a tile's first row can be
// longer than the span or split, and each piece of a split row has a splitter, whose number says where its sums are
// kept.
#pragma once

#include "primitives/batch/batch.hpp"

namespace lc {

struct alignas(16) spmm_cut {
    uint32_t row, entry, row_begin, row_end;
};

// The splitters that lie in one row.
struct splitter_range {
    uint32_t first, count;
};

// A job is one member of the batch and `job_panels` of its `panels`. Each job has all the tiles.
struct spmm_schedule {
    uint32_t span, capacity;          // Shared memory holds `capacity` entries.
    uint32_t tiles, every, splitters; // In a job.
    uint32_t panels, job_panels, member_jobs, jobs;
    uint32_t cut_count; // All tiles + 1 of them; or none, and each block finds its own.
    spmm_cut *cuts;

    LC_FN splitter_range splitters_in(const spmm_cut &cut) const {
        const uint32_t period = every * span;
        if (cut.row_end - cut.row_begin < period) return {0, 0};
        const uint32_t first = ceil_div(cut.row_begin + cut.row, period);
        return {first, min((cut.row_end + cut.row) / period + 1, max(splitters, first)) - first};
    }

    // For a whole group.
    template <class Group> LC_FN spmm_cut find(const near_offsets<uint32_t> &a, uint32_t tile) const {
        const uint32_t steps = tile * span;
        const uint32_t row = a.first_row_where<Group>([&](uint32_t r) { return a.begin(r + 1) + r >= steps; });
        spmm_cut cut{row, a.begin(row), a.begin(row), a.end(row)};
        const splitter_range own = splitters_in(cut);
        if (own.count > 1 && tile / every > own.first) cut.entry = tile / every * every * span - row;
        return cut;
    }
};

} // namespace lc
