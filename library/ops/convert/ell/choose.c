#include "ops/convert/ell/methods.h"

#include "ops/convert/ell/tuning.h"

lc_ell_method lc_choose_ell_method(const lc_queue *queue, lc_padded b, int64_t rows) {
    // Neighbouring rows have neighbouring slots, so threads suit unless the rows are few and wide.
    const bool by_waves = rows < LC_ELL_FEW_ROWS && b.ell.width > rows;
    const int64_t wanted = b.ell.width / (by_waves ? LC_ELL_WAVE_SLOTS : LC_ELL_THREAD_SLOTS);
    // The offsets of all pieces must fit in half of a stream's scratch, so that they cost no allocation.
    const int64_t most_in_all = LC_SCRATCH_BYTES / 2 / sizeof(int64_t) - 1;
    const int pieces = (int)lc_max(lc_min(wanted, most_in_all / rows), 1);
    if (pieces > 1)
        lc_note_method(queue, "ell conversion", by_waves ? "wave per piece" : "thread per piece");
    else
        lc_note_method(queue, "ell conversion", by_waves ? "wave per row" : "thread per row");
    return (lc_ell_method){by_waves, pieces};
}
