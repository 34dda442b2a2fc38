// Hands the tasks of a schedule to waves, in order. The rows of a task never depend on each other, so a wave waits only
// for waves that got their work earlier.
#pragma once

#include "ops/schedule/pattern.hpp"

namespace lc {

// A wave's share of a task, as one lane sees it.
struct job {
    int row;    // -1 if the lane has none.
    int width;  // That many neighbouring lanes have this row.
    int repeat; // Which of the task's repetitions this is.
    int gate;   // A row to wait for first, or -1.
    int piece;  // Which piece of its row the job sums; -1 for a job that finishes its rows.

    LC_FN int lane() const { return wave::lane() & (width - 1); }
};

struct jobs {
    const lc_task *tasks; // Null if each row is a job.
    const int32_t *order;
    uint64_t *ticket;
    int64_t count;
    int part_bits, repeats;
    bool by_waves; // Each wave draws its own tickets, which pays when jobs are long and uneven.

    // Each task is done `repeats` times, each time by up to 2^part_bits waves.
    static jobs of_tasks(const lc_schedule &schedule, lc_progress progress, int part_bits, int repeats) {
        return {schedule.tasks, schedule.order, progress.ticket, schedule.task_count * repeats << part_bits, part_bits,
                repeats,        false};
    }
    static jobs of_rows(const lc_schedule &schedule, lc_progress progress) {
        return {nullptr, schedule.order, progress.ticket, schedule.rows, 0, 1, true};
    }

    grid shape(const lc_queue *queue, int threads, int threads_per_unit) const {
        return {min(ceil_div(count * queue->wave_size, threads), queue->compute_units * (threads_per_unit / threads)),
                threads};
    }

    // Calls work(job) in all lanes of a wave, for each job that it gets.
    template <class Work> LC_FN void for_each(Work work) const {
        for (;;) {
            const int64_t first = by_waves ? int64_t(wave_ticket(ticket))
                                           : int64_t(block_ticket(ticket, shared<uint64_t>())) * wave::count();
            const int64_t number = by_waves ? first : first + wave::id();
            if (first >= count) return;
            if (number >= count) continue;
            const job mine = numbered(number);
            if (mine.width > 0) work(mine);
        }
    }

  private:
    // The width is 0 for a part that its task is too small to need.
    LC_FN job numbered(int64_t number) const {
        if (!tasks) return {order[number], wave::size, 0, -1, -1};
        const int64_t task_part = repeats == 1 ? number : number / repeats;
        const lc_task *at = tasks + (task_part >> part_bits);
        const int first = at[0].first, gate_or_piece = at[0].gate, listed = at[1].first - first, rows = max(listed, 1);
        const int row_bits = max(highest_bit(uint32_t(rows - 1)) + 1 - part_bits, 0);
        const int skipped = int(task_part & ((1 << part_bits) - 1)) << row_bits;
        const int mine = skipped + (wave::lane() << row_bits) / wave::size;
        return {mine < rows ? order[first + mine] : -1, skipped < rows ? wave::size >> row_bits : 0,
                int(number - task_part * repeats), listed ? gate_or_piece : -1, listed ? -1 : gate_or_piece};
    }
};

} // namespace lc
