// The methods of lc_transpose, which take its arguments. `a` has entries, and `t` has its sizes set.
#pragma once

#include "core/views.h"
#include "device/runtime.h"
#include "primitives/merge_path/merge_path.h"

LC_BEGIN_C

// cpu.hip
size_t lc_counting_sort_bytes(lc_csr a);
lc_status lc_transpose_by_counting_sort(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, void *workspace);

// cpu_shares.hip. There are at most LC_TRANSPOSE_SHARES, and no more than the mean column has entries. The matrix has
// fewer than 2^32.
size_t lc_shared_counting_sort_bytes(lc_csr a);
lc_status lc_transpose_in_shares(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, int shares,
                                 void *workspace);

// mirror.hip. Transposes a square matrix of fewer than 2^31 - 1 entries if its pattern is sorted and symmetric.
// Otherwise it leaves rubbish in the result. All that these point to is on the device.
typedef struct {
    uint32_t has_failed;        // 0 or 1 in the end.
    uint32_t sample_has_failed; // Settled a launch earlier, so blocks can read it through their caches.
} lc_mirror_verdicts;

typedef struct {
    int64_t tiles; // From lc_mirror_tiles.
    lc_cut *cuts;  // Room for one more.
    lc_mirror_verdicts *verdicts;
    uint32_t *zeros; // Words that it clears for the caller, which saves that a launch.
    int64_t zero_words;
} lc_mirror_work;

int64_t lc_mirror_tiles(lc_csr a);
lc_status lc_try_mirror(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source, lc_mirror_work work);

// radix.hip. The matrix has fewer than 2^31 rows and columns.
typedef struct {
    bool tries_mirror; // lc_try_mirror runs first, and the sort's kernels do nothing if it succeeds.
    bool has_large_tiles;
} lc_radix_options;

size_t lc_radix_transpose_bytes(lc_csr a);
// Whether this device has the shared memory, for a result with such offsets.
bool lc_large_radix_tile_fits(const lc_queue *queue, lc_type offset_type);
lc_status lc_transpose_by_radix_sort(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source,
                                     lc_radix_options options, void *workspace);

LC_END_C
