// Hands the tasks of a schedule to waves, in order. The rows of a task never depend on each other, so a wave waits only
// for waves that got their work earlier.
#pragma once

#include "primitives/schedule/pattern.hpp"

namespace lc {

// A wave's share of a task, as one lane sees it.
struct job {
    int row;    // -1 if the lane has none.
    int width;  // That many neighbouring lanes have this row; 0 if the wave has nothing to do.
    int repeat; // Which of the task's repetitions this is.
    int gate;   // A row to wait for first, or -1.
    int piece;  // Which piece of its row the job has; -1 for a job that finishes its rows.

    LC_FN int lane() const { return wave::lane() & (width - 1); }
};

struct jobs {
    const lc_task *tasks;
    const int32_t *order;
    uint64_t *ticket;
    int64_t count;
    int part_bits, repeats;

    // Each task is done `times` times, each time by up to 2^bits waves.
    jobs(const lc_schedule &schedule, lc_tasks list, lc_progress progress, int bits, int times)
        : tasks(list.tasks), order(schedule.order), ticket(progress.ticket), count(list.count * times << bits),
          part_bits(bits), repeats(times) {}

    grid shape(const lc_queue *queue, int threads, int threads_per_unit) const {
        return {min(ceil_div(count * queue->wave_size, threads), queue->compute_units * (threads_per_unit / threads)),
                threads};
    }

    // Calls work(job) in the whole block, with a job for each wave.
    template <class Work> LC_FN void for_each(Work work) const {
        for (;;) {
            const int64_t first = int64_t(block_ticket(ticket, shared<uint64_t>())) * wave::count();
            if (first >= count) return;
            // The shuffle tells the compiler that all lanes agree, and so take the same branches.
            const int64_t number = first + wave::shuffle(wave::id(), 0);
            work(numbered(min(number, count - 1), number < count));
        }
    }

  private:
    LC_FN job numbered(int64_t number, bool exists) const {
        const int64_t task_part = repeats == 1 ? number : number / repeats;
        const auto at = int(task_part >> part_bits);
        const lc_task task = tasks ? tasks[at] : lc_task{at, 1, at < LC_GATE_LEVELS ? 0 : uint32_t(LC_GATE_LEVELS)};
        const int rows = exists ? max(int(task.rows), 1) : 0;
        const int row_bits = max(highest_bit(uint32_t(max(rows - 1, 0))) + 1 - part_bits, 0);
        const int skipped = int(task_part & ((1 << part_bits) - 1)) << row_bits;
        const int mine = skipped + int(unsigned(wave::lane() << row_bits) / wave::size);
        return {mine < rows ? order[task.first + mine] : -1, skipped < rows ? wave::size >> row_bits : 0,
                int(number - task_part * repeats), task.rows && task.other ? order[task.first - int(task.other)] : -1,
                task.rows ? -1 : int(task.other)};
    }
};

} // namespace lc
