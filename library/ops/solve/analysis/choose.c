#include "ops/solve/analysis/choose.h"

#include "ops/solve/analysis/tuning.h"

// A block that takes a tile has rows of several levels that lie close and depend on each other, so results pass on chip
// even where a level fills many blocks. That pays only with enough work in each level to keep every unit busy, and with
// more than the few dozen levels of a random or coloured matrix.
static bool tiles_pay(const lc_queue *queue, lc_bsr a, int64_t levels) {
    const int64_t entries_per_unit = lc_scalar_entries(a) / queue->compute_units;
    return levels > LC_UNTILED_LEVELS && entries_per_unit >= LC_TILED_ENTRIES &&
           entries_per_unit >= levels * LC_TILED_LEVEL_ENTRIES;
}

static bool may_gain_from_threads(const lc_queue *queue, lc_bsr a) {
    return queue->compute_units > 1 && lc_scalar_entries(a) >= LC_SEGMENTED_ENTRIES;
}

static lc_analysis_method method_for(const lc_queue *queue, lc_bsr a, int64_t levels) {
    if (!LC_SCHEDULED) return may_gain_from_threads(queue, a) ? LC_ANALYSIS_SEGMENTS : LC_ANALYSIS_SUMMARIES;
    return tiles_pay(queue, a, levels) ? LC_ANALYSIS_LEVELS_AND_TILES : LC_ANALYSIS_LEVELS;
}

lc_analysis_method lc_choose_analysis(const lc_queue *queue, lc_bsr a, int64_t levels) {
    static const char *const names[] = {[LC_ANALYSIS_SUMMARIES] = "row summaries",
                                        [LC_ANALYSIS_SEGMENTS] = "segments",
                                        [LC_ANALYSIS_LEVELS] = "levels",
                                        [LC_ANALYSIS_LEVELS_AND_TILES] = "levels and tiles"};
    const lc_analysis_method method = method_for(queue, a, levels);
    lc_note_method(queue, "triangle analysis", names[method]);
    return method;
}
