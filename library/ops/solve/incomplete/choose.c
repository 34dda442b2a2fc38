// Which method factorises a matrix. All three kinds choose alike.
#include "device/sort.h"
#include "ops/solve/incomplete/methods.h"

static lc_factor_choice choice_for(const lc_queue *queue, const lc_schedule *schedule, int members) {
    // Threads that share a matrix have slower tables, which a few cannot make up for.
    const bool shares = schedule->order && members == 1 && queue->compute_units >= LC_FACTOR_FEWEST_THREADS;
    if (!LC_SCHEDULED) return (lc_factor_choice){shares ? LC_FACTOR_CPU_SEGMENTS : LC_FACTOR_CPU, 0};
    // Only wide levels run short of waves. The members of a batch go through their levels side by side.
    if (schedule->rows * members >= schedule->levels * queue->compute_units * LC_FACTOR_WIDE_LEVEL)
        return (lc_factor_choice){LC_FACTOR_ROWS_PACKED, LC_FACTOR_PART_BITS};
    // Otherwise a task gets at least as many waves as the mean task has rows, and at least twice as many as above.
    const int row_bits = lc_bits_for(lc_ceil_div(schedule->rows, schedule->by_level.count) - 1);
    return (lc_factor_choice){LC_FACTOR_ROWS_SPREAD, (int)lc_max(row_bits, LC_FACTOR_PART_BITS + 1)};
}

lc_factor_choice lc_choose_factor_method(const lc_queue *queue, const lc_schedule *schedule, int members) {
    static const char *const names[] = {[LC_FACTOR_CPU] = "cpu",
                                        [LC_FACTOR_CPU_SEGMENTS] = "cpu segments",
                                        [LC_FACTOR_ROWS_PACKED] = "rows packed",
                                        [LC_FACTOR_ROWS_SPREAD] = "rows spread"};
    const lc_factor_choice choice = choice_for(queue, schedule, members);
    lc_note_method(queue, "incomplete factorisation", names[choice.method]);
    return choice;
}
