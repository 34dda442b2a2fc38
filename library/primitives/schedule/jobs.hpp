// Hands the tasks of a schedule to the waves of one launch. A job is what one wave does for one task.
//
// Why no launch deadlocks: jobs are numbered in the order of their tasks, so a job waits only for lower numbers
// (schedule.h). Blocks draw their numbers from a ticket once they run, so every lower number is with a block that is
// running or done, in whatever order the device starts blocks. The lowest unfinished job therefore has all its inputs,
// and ends. The barriers of the ticket do no harm: a wave comes to them only after its job, and no job waits for one
// that its block has yet to draw.
//
// In a batch, a block serves one member for good, and each member has a ticket of its own. Members never wait for each
// other, so the argument holds for each alone, even if only one of its blocks runs at a time.
#pragma once

#include "primitives/schedule/pattern.hpp"
#include "primitives/schedule/progress.h"

namespace lc {

static_assert(!LC_SCHEDULED || LC_TASK_ROWS <= min_wave_size, "each row of a task needs a lane");

// The members of a batch take the blocks in turn, so that those which run at once are shared evenly.
LC_FN int member_of_block(int members) { return int(unsigned(block_id()) % unsigned(members)); }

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
    int members;
    char *all_results;
    size_t result_bytes;

    jobs(const lc_schedule &schedule, lc_tasks list, lc_progress progress, int bits, int times)
        : tasks(list.tasks), order(schedule.order), ticket(progress.ticket), count(list.count * times << bits),
          part_bits(bits), repeats(times), members(progress.members),
          all_results(static_cast<char *>(progress.results)), result_bytes(progress.result_bytes) {}

    // As many blocks of the kernel as the device holds, or `threads_per_unit` allows. Every member needs a block, so
    // nothing may cut this grid down.
    template <class Kernel>
    grid shape(Kernel kernel, const lc_queue *queue, int threads, int threads_per_unit = LC_ANY_THREADS) const {
        const int64_t allowed = int64_t(queue->compute_units) * (threads_per_unit / threads);
        const int64_t share = ceil_div(min(resident_blocks(kernel, {1, threads}, queue), allowed), members);
        return {min(ceil_div(count * queue->wave_size, threads), share) * members, threads};
    }

    // A member's addresses take registers, so one matrix gets a kernel of its own. That calls this, for the compiler.
    LC_FN void assume_one_member() {
        LC_ASSERT(members == 1);
        members = 1;
    }
    LC_FN int member() const { return member_of_block(members); }
    template <class T> LC_FN T *results() const { return reinterpret_cast<T *>(all_results + member() * result_bytes); }

    // For a kernel that never splits or repeats tasks, so that the compiler sees that.
    LC_FN void assume_job_per_task() {
        LC_ASSERT(part_bits == 0 && repeats == 1);
        part_bits = 0;
        repeats = 1;
    }

    // Calls work(job) in the whole block, with consecutive jobs for its waves, until none is left.
    template <class Work> LC_FN void for_each(Work work) const {
        for (;;) {
            const int64_t first =
                int64_t(block_ticket(ticket + member() * LC_TICKET_STRIDE, shared<uint64_t>())) * wave::count();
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
