// Finds the tiles once, and rewrites the columns of each in 16 bits where they are close enough together.
#include "ops/merge_path/tiles.hpp"
#include "ops/spmv/csr_kernels.h"

namespace lc {

LC_FN uint64_t mix(int64_t place, int64_t value) {
    const uint64_t bits = (uint64_t(place) * 0x9E3779B97F4A7C15 + uint64_t(value)) * 0xBF58476D1CE4E5B9;
    return (bits ^ (bits >> 31)) * 0x94D049BB133111EB;
}

static __global__ void survey(offsets a, indices col, tile_source source, lc_csrmv_plan plan,
                              lc_csrmv_findings *findings) {
    struct storage {
        block_storage<int64_t> columns;
        block_storage<uint64_t> hashes;
    };
    auto &on_chip = shared<storage>();
    int64_t served = 0;
    uint64_t hash = 0;
    for_each_tile(a, source, [&](const tile &t) {
        int64_t least = largest<int64_t>, most = 0;
        for (int k : block_items(0, t.entries)) {
            const int64_t column = col[t.entry + k] - a.base;
            least = min(least, column);
            most = max(most, column);
            hash += mix(t.entry + k, column);
        }
        least = block_reduce(on_chip.columns, least, minimum{});
        most = block_reduce(on_chip.columns, most, maximum{});
        const bool is_short = t.entries > 0 && most - least <= largest<uint16_t>;
        served += is_short ? t.entries : 0;
        if (thread_id() != 0) return;
        hash += mix(~(t.row + t.rows), t.entry + t.entries);
        if (t.number == 0) plan.cuts[0] = {t.row, t.entry};
        plan.cuts[t.number + 1] = {t.row + t.rows, t.entry + t.entries};
        plan.least_col[t.number] = is_short ? least : -1;
    });
    hash = block_reduce(on_chip.hashes, hash);
    if (thread_id() != 0) return;
    atomic_add(&findings->short_entries, served);
    atomic_add(&findings->fingerprint, hash);
}

static __global__ void shorten(offsets a, indices col, tile_source source, lc_csrmv_plan plan) {
    for_each_tile(a, source, [&](const tile &t) {
        const auto origin = uint32_t(plan.least_col[t.number] + a.base);
        for (int k : block_items(0, t.entries))
            plan.short_col[t.entry - plan.first_entry + k] = uint16_t(col.low_word(t.entry + k) - origin);
    });
}

} // namespace lc

lc_status lc_csrmv_survey(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_csrmv_findings *findings) {
    const lc::tile_source source(queue, a, lc_spmv_tiling());
    return lc::launch(lc::survey, {source.blocks, LC_THREADS}, queue, a, a.col, source, *plan, findings);
}

lc_status lc_csrmv_shorten(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan) {
    const lc::tile_source source(queue, a, lc_spmv_tiling(), plan->cuts, plan->tiles);
    return lc::launch(lc::shorten, {source.blocks, LC_THREADS}, queue, a, a.col, source, *plan);
}
