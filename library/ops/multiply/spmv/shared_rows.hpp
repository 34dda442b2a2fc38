// Row sums for layouts where neighbouring rows are neighbours in memory. A thread takes a row, unless the rows are too
// few to fill the device: then 2^log_shares threads of a block take a share of each.
#pragma once

#include "core/views.hpp"
#include "ops/multiply/spmv/formats_tuning.h"

namespace lc {

struct shared_rows {
    int64_t rows, tiles; // A tile is the LC_THREADS >> log_shares rows that a block takes at a time.
    int log_shares = 0;

    // `length` is the number of terms in a row, and `per_unit` threads fill a unit. The shares double until the device
    // is full and there are `least_shares`, as long as each keeps two terms and they fit in a block.
    shared_rows(const lc_queue *queue, int64_t count, int64_t length, int per_unit, int least_shares = 1)
        : rows(count) {
        const int64_t filling = int64_t(queue->compute_units) * per_unit;
        while (2 << log_shares <= min(LC_THREADS, length / 2) &&
               (rows << log_shares < filling || 1 << log_shares < least_shares))
            ++log_shares;
        tiles = ceil_div(rows, LC_THREADS >> log_shares);
    }

    // Calls finish(row, the sum of part(row, share, shares) over the shares), in a fixed order. The whole grid
    // must call this. Neighbouring threads have neighbouring rows and the same share.
    template <class Part, class Finish> LC_FN void reduce(Part part, Finish finish) const {
        using T = decltype(part(0, 0, 0));
        T *parts = shared<T[LC_THREADS]>();
        const int height = LC_THREADS >> log_shares, share = (thread_id() << log_shares) / LC_THREADS;
        for (int64_t tile : grid_tiles(tiles)) {
            const int64_t row = tile * height + (thread_id() & (height - 1));
            T sum = row < rows ? part(row, share, 1 << log_shares) : T{};
            for (int left = LC_THREADS; left > height;) { // Each round adds up to sixteen shares.
                const int kept = max(left / 16, height);
                parts[thread_id()] = sum;
                barrier();
                for (int k = thread_id() + kept; thread_id() < kept && k < left; k += kept) sum += parts[k];
                barrier();
                left = kept;
            }
            if (share == 0 && row < rows) finish(row, sum);
        }
    }
};

} // namespace lc
