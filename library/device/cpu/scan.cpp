#include "device/scan.h"

#include "device/dispatch.hpp"

namespace lc {
namespace {

struct scan_step {
    lc_indices counts, offsets;
    int64_t count, start, *total;
};

void run_scan(const void *arguments) {
    const auto step = *static_cast<const scan_step *>(arguments);
    with_index_type(step.counts.type, [&](auto count) {
        return with_index_type(step.offsets.type, [&](auto offset) {
            const auto *counts = static_cast<const decltype(count) *>(step.counts.data);
            auto *offsets = static_cast<decltype(offset) *>(step.offsets.data);
            int64_t sum = 0;
            for (int64_t k = 0; k <= step.count; ++k) {
                const int64_t next = k < step.count ? counts[k] : 0;
                offsets[k] = decltype(offset)(step.start + sum);
                sum += next;
            }
            if (step.total) *step.total = sum;
            return LC_OK;
        });
    });
}

} // namespace
} // namespace lc

size_t lc_scan_bytes(int64_t) { return 0; }

lc_status lc_scan(const lc_queue *queue, int64_t count, lc_indices counts, int64_t start, lc_indices offsets,
                  int64_t *total, void *) {
    const lc::scan_step step{counts, offsets, count, start, total};
    return lc_from_hip(lacuna_host_enqueue(queue->stream, lc::run_scan, &step, sizeof step), "scanning");
}
