// How the threads of a CPU follow the schedule of segments.h.
#pragma once

#include "device/kernel.hpp"
#include "primitives/schedule/progress.h"
#include "primitives/schedule/tuning.h"

namespace lc {

// Threads draw the tasks in order. One is ready when all of earlier levels are finished; no later task can finish
// before those, so one count tells. A thread draws only a task that is ready. So one that waits holds nothing up, and
// if there are more threads than cores, those that have a core do the work.
struct segment_tasks {
    lc_tasks list;
    const int32_t *order;
    int size;
    uint64_t *ticket, *finished;

    segment_tasks(const lc_schedule &schedule, lc_progress progress)
        : list(schedule.by_level), order(schedule.order), size(int(schedule.rows)), ticket(progress.ticket),
          finished(progress.ticket + LC_FINISHED_OFFSET) {}

    // Calls work(rows, count) for each of the thread's tasks. The rows must be done in that order.
    template <class Work> LC_FN void for_each(Work work) const {
        for (int spins = 0;;) {
            const auto number = int64_t(load_fresh(ticket));
            if (number >= list.count) return;
            const lc_task task = list.tasks[number];
            if (int64_t(load_acquire(finished)) < number - task.detail) {
                if (++spins > LC_SEGMENT_SPINS) target::pause(); // A short wait should not cost a call to the system.
                continue;
            }
            if (atomic_compare_exchange(ticket, number, number + 1) != uint64_t(number)) continue;
            spins = 0;
            work(order + task.first, (number + 1 < list.count ? list.tasks[number + 1].first : size) - task.first);
            fence();
            atomic_add(finished, 1);
        }
    }
};

} // namespace lc
