#include "ops/convert/prune/methods.h"

#include "ops/convert/prune/tuning.h"

// Neighbouring lanes should read neighbouring memory: along a long contiguous row, or else down a column.
lc_marking_method lc_choose_marking_method(const lc_queue *queue, lc_dnmat a) {
    const bool by_waves = a.col_stride == 1 && a.cols >= LC_MARK_WAVE_COLS;
    lc_note_method(queue, "dense selection", by_waves ? "wave per word" : "thread per word");
    return by_waves ? LC_WAVE_PER_WORD : LC_THREAD_PER_WORD;
}
