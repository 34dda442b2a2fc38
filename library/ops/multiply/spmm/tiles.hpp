// The tiles of tiling.h as kernels see them: where the cuts lie, and where the pieces of a split row meet.
#pragma once

#include "ops/multiply/spmm/tiling.h"
#include "primitives/batch/batch.hpp"

namespace lc {

// A cut before `entry`, which is in or at the end of `row`. All three offsets count from the matrix's first entry.
struct alignas(LC_SPMM_CUT_BYTES) spmm_cut {
    uint32_t row, entry, row_begin, row_end;
};
static_assert(sizeof(spmm_cut) == LC_SPMM_CUT_BYTES);

// The splitters that lie in one row. The row is split if they are more than one.
struct splitter_range {
    uint32_t first, count;
};

// The pieces of one row in one job. `Sums` is what a lane holds of a panel.
template <class Sums> struct row_pieces {
    uint32_t own, count; // The number of this tile's piece, and how many there are.
    uint32_t job_panels;
    Sums *sums;        // By piece, panel and lane.
    unsigned *counter; // Of the pieces that are finished.

    LC_FN Sums *lanes_of(uint32_t piece, int panel, int log_lanes) const {
        return sums + ((piece * job_panels + panel) << log_lanes);
    }
};

struct spmm_tiles : lc_spmm_tiling {
    explicit spmm_tiles(const lc_spmm_tiling &tiling) : lc_spmm_tiling(tiling) {}

    // Work is numbered by member, job and tile. The tests spare the first job and member a division.
    LC_FN uint32_t job_of(int64_t work) const { return work < tiles ? 0 : uint32_t(work) / tiles; }
    LC_FN uint32_t member_of(uint32_t job) const { return job < member_jobs ? 0 : job / member_jobs; }

    // A row takes the steps from row_begin + row to row_end + row, the last of which is its end.
    LC_FN splitter_range splitters_in(const spmm_cut &cut) const {
        const uint32_t period = tiles_per_splitter * span;
        if (cut.row_end - cut.row_begin < period) return {0, 0};
        const uint32_t first = ceil_div(cut.row_begin + cut.row, period);
        return {first, min((cut.row_end + cut.row) / period + 1, max(splitters, first)) - first};
    }

    // The cut before a tile. A whole group of lanes searches together.
    template <class Group> LC_FN spmm_cut find_cut(const offsets &a, uint32_t number) const {
        const near_offsets<uint32_t> ptr(a);
        const uint32_t steps = number * span;
        const uint32_t row = ptr.first_row_where<Group>([&](uint32_t r) { return ptr.begin(r + 1) + r >= steps; });
        spmm_cut cut{row, ptr.begin(row), ptr.begin(row), ptr.end(row)};

        // Past the second splitter of its row, the cut goes back only to the latest splitter.
        const splitter_range in_row = splitters_in(cut);
        const uint32_t latest = number / tiles_per_splitter;
        if (in_row.count > 1 && latest > in_row.first) cut.entry = latest * tiles_per_splitter * span - row;
        LC_ASSERT(cut.row_begin <= cut.entry && cut.entry <= cut.row_end);
        return cut;
    }

    // Those of the row in which a tile starts.
    template <class Sums> LC_FN row_pieces<Sums> pieces_at(uint32_t job, uint32_t number, const spmm_cut &cut) const {
        const splitter_range in_row = splitters_in(cut);
        const uint32_t slot = job * splitters + in_row.first, own = number / tiles_per_splitter - in_row.first;
        LC_ASSERT(in_row.count <= 1 || own < in_row.count);
        return {own, in_row.count, job_panels, static_cast<Sums *>(piece_sums) + (slot * job_panels << log_lanes),
                counters + slot};
    }
};

LC_FN bool is_empty_tile(const spmm_cut &from, const spmm_cut &to) {
    return from.row == to.row && from.entry == to.entry;
}

// Whether a tile that is not empty starts with a piece of a split row.
LC_FN bool starts_with_piece(const spmm_cut &from, const spmm_cut &to) {
    return from.entry > from.row_begin || from.row == to.row;
}

} // namespace lc
