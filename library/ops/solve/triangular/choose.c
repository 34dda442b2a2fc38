// Which method solves a triangular system. Whether a schedule has tiles was decided in ops/solve/analysis/choose.c.
#include "device/sort.h"
#include "ops/solve/triangular/methods.h"

// A block then has the tasks of two or more levels at once.
static bool has_thin_levels(const lc_schedule *schedule) {
    return schedule->by_level.count <= schedule->levels * LC_TRSV_THIN_LEVEL;
}

static bool has_wide_levels(const lc_queue *queue, const lc_schedule *schedule, int members) {
    return schedule->by_level.count * members >= schedule->levels * queue->compute_units * LC_TRSV_WIDE_LEVEL;
}

static lc_trsv_method method_for(lc_triangle triangle, const lc_schedule *schedule, const lc_substitution *problem) {
    if (problem->diagonal_only) return LC_TRSV_DIAGONAL;
    if (!LC_SCHEDULED && triangle.transposed) return LC_TRSV_CPU_BY_COLUMNS;
    if (!LC_SCHEDULED)
        return schedule->order && problem->batch.members == 1 ? LC_TRSV_CPU_SEGMENTS : LC_TRSV_CPU_BY_ROWS;
    // Shared memory has room for one result a row, and helps if many of a row's dependencies are in its own block.
    if (problem->x.cols == 1 && schedule->by_tile.count > 0) return LC_TRSV_SHARED_BY_TILE;
    if (problem->x.cols == 1 && has_thin_levels(schedule)) return LC_TRSV_SHARED_BY_LEVEL;
    return LC_TRSV_GLOBAL;
}

bool lc_trsv_may_copy(int64_t columns) { return LC_SCHEDULED && columns >= LC_TRSV_COPIED_COLUMNS; }

lc_trsv_choice lc_choose_trsv(const lc_queue *queue, lc_triangle triangle, const lc_schedule *schedule,
                              const lc_substitution *problem) {
    static const char *const names[] = {[LC_TRSV_DIAGONAL] = "diagonal",
                                        [LC_TRSV_CPU_BY_ROWS] = "cpu by rows",
                                        [LC_TRSV_CPU_BY_COLUMNS] = "cpu by columns",
                                        [LC_TRSV_CPU_SEGMENTS] = "cpu segments",
                                        [LC_TRSV_SHARED_BY_LEVEL] = "through shared memory, by level",
                                        [LC_TRSV_SHARED_BY_TILE] = "through shared memory, by tile",
                                        [LC_TRSV_GLOBAL] = "through global memory"};
    const int64_t columns = problem->x.cols;
    lc_trsv_choice choice = {.method = method_for(triangle, schedule, problem)};
    lc_note_method(queue, "trsv", names[choice.method]);
    if (choice.method != LC_TRSV_GLOBAL) return choice;

    // Waves that are many levels ahead only poll, and slow down those that can work.
    choice.threads_per_unit = LC_TRSV_FEW_THREADS_PER_UNIT(queue->family);
    if (columns > 1 || has_wide_levels(queue, schedule, problem->batch.members))
        choice.threads_per_unit = LC_ANY_THREADS;
    choice.panel_bits = lc_bits_for(lc_min(columns, LC_TRSV_PANEL_COLUMNS) - 1);

    // The rows of a level lie far apart, so in column order every element would cost a memory sector of its own.
    choice.copies_b = lc_trsv_may_copy(columns) && problem->b.col_stride != 1;
    choice.copies_x = lc_trsv_may_copy(columns) && problem->x.col_stride != 1;
    if (choice.copies_b || choice.copies_x) lc_note_method(queue, "trsv operands", "copied in row order");
    return choice;
}
