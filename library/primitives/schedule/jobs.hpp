// Hands the tasks of a schedule to the waves of one launch. A job is what one wave does for one task.
//
// Why no launch deadlocks: jobs are numbered in the order of their tasks, so a job waits only for lower numbers
// (schedule.h). Blocks draw their numbers from a ticket once they run, so every lower number is with a block that is
// running or done, in whatever order the device starts blocks. The lowest unfinished job therefore has all its inputs,
// and ends. The barriers of the ticket do no harm: a wave comes to them only after its job, and no job waits for one
// that its block has yet to draw.
#pragma once

#include "primitives/schedule/pattern.hpp"
#include "primitives/schedule/progress.h"

namespace lc {

static_assert(!LC_SCHEDULED || LC_TASK_ROWS <= min_wave_size, "each row of a task needs a lane");

// As one lane sees it. The wave's lanes are dealt evenly to the job's rows.
struct job {
    int row;    // -1 if the lane has none.
    int width;  // That many neighbouring lanes have this row, a power of two; 0 if the wave has nothing to do.
    int repeat; // Which of the task's repetitions this is.
    int gate;   // A row to wait for first, or -1.
    int piece;  // Which piece of its row the job has; -1 for a job that finishes its rows.

    // Among the lanes of its row.
    LC_FN int lane() const { return wave::lane() & (width - 1); }
};

// A task's rows are split into 2^part_bits parts, so that each row gets that many times the lanes, up to a whole wave.
// Each part is done `repeats` times. A job's number counts through the repeats, then the parts, then the tasks.
struct jobs {
    const lc_task *tasks;
    const int32_t *order;
    uint64_t *ticket;
    int64_t count;
    int part_bits, repeats;

    jobs(const lc_schedule &schedule, lc_tasks list, lc_progress progress, int bits, int times)
        : tasks(list.tasks), order(schedule.order), ticket(progress.ticket), count(list.count * times << bits),
          part_bits(bits), repeats(times) {}

    grid shape(const lc_queue *queue, int threads, int threads_per_unit) const {
        return {min(ceil_div(count * queue->wave_size, threads), queue->compute_units * (threads_per_unit / threads)),
                threads};
    }

    // For a kernel that never splits or repeats tasks, so that the compiler sees that.
    LC_FN void assume_job_per_task() {
        LC_ASSERT(part_bits == 0 && repeats == 1);
        part_bits = 0;
        repeats = 1;
    }

    // Calls work(job) in the whole block, with consecutive jobs for its waves, until none is left.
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
    static LC_FN lc_task task_of_chain(int at) { return {at, 1, at < LC_GATE_LEVELS ? 0 : uint32_t(LC_GATE_LEVELS)}; }

    LC_FN job numbered(int64_t number, bool exists) const {
        const int64_t task_and_part = repeats == 1 ? number : number / repeats;
        const auto at = int(task_and_part >> part_bits);
        const lc_task task = tasks ? tasks[at] : task_of_chain(at);
        const int rows = exists ? max(int(task.rows), 1) : 0;
        // A part has 2^row_bits rows, the fewest with which the parts cover the task.
        const int row_bits = max(highest_bit(uint32_t(max(rows - 1, 0))) + 1 - part_bits, 0);
        const int part_begin = int(task_and_part & ((1 << part_bits) - 1)) << row_bits;
        const int mine = part_begin + int(unsigned(wave::lane() << row_bits) / wave::size);
        job made;
        made.row = mine < rows ? order[task.first + mine] : -1;
        made.width = part_begin < rows ? wave::size >> row_bits : 0;
        made.repeat = int(number - task_and_part * repeats);
        made.gate = task.rows && task.detail ? order[task.first - int(task.detail)] : -1;
        made.piece = task.rows ? -1 : int(task.detail);
        return made;
    }
};

} // namespace lc
