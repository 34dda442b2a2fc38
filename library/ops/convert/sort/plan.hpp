// The workspace of the row sort (sort_rows.hip), through which its kernels hand work to each other.
#pragma once

#include "core/arena.h"
#include "core/views.hpp"
#include "device/sort.h"
#include "ops/convert/sort/tuning.h"
#include "primitives/merge_path/merge_path.h"

namespace lc {

// A long row is sorted in pieces of LC_SORT_TILE entries, and in rounds. Round 0 sorts each
// piece. Round r merges runs of 2^(r - 1) pieces in pairs. A task is one piece in one round.
struct sort_plan {
    static constexpr int span = LC_SORT_TILE - LC_SORT_RUN; // The steps of the merge path between two cuts.
    static constexpr int most_rounds = 48;                  // Enough for a row of 2^47 pieces.
    struct task {
        int64_t row, piece;
    };
    struct progress {
        int64_t tasks[most_rounds]; // How many are listed for each round.
        int64_t started, finished;  // Over all rounds.
    };

    int64_t tiles;
    int64_t room; // For a GPU's tasks of one round. A long row has LC_SORT_RUN entries or more for each piece.
    int rounds;   // What a row with all the entries would need.
    lc_cut *cuts; // tiles + 1 of them.
    task *tasks;  // [round][room]
    progress *state;
    void *spare; // A sort_item for each entry.

    sort_plan(lc_arena &arena, int64_t rows, int64_t nnz, size_t item_bytes)
        : tiles(ceil_div(rows + nnz, span)), room(LC_SERIAL_BLOCKS ? 0 : nnz / LC_SORT_RUN),
          rounds(lc_bits_for((nnz - 1) / LC_SORT_TILE) + 1), cuts(take<lc_cut>(arena, tiles + 1)),
          tasks(take<task>(arena, room * rounds)), state(take<progress>(arena, 1)),
          spare(lc_arena_take(&arena, nnz, item_bytes)) {}

    // For a row of this length: the logarithm of its number of pieces, rounded up.
    static LC_FN int last_round(int64_t length) { return highest_bit(uint64_t((length - 1) / LC_SORT_TILE)) + 1; }
};

} // namespace lc
