// The methods of lc_csr2bsr, which choose.c picks among.
#pragma once

#include "primitives/arrays/arrays.h"

LC_BEGIN_C

// short_rows.hip. These need 32-bit columns, b's offsets, and blocks of at most LC_BLOCK_ROW_HEIGHT rows. They wait.

// Writes b's offsets and gives the number of blocks. If a block row is too long, *count is INT32_MAX or more instead,
// and the offsets are rubbish. With `scans_in_kernel` the offsets take no second launch.
lc_status lc_count_short_block_rows(const lc_queue *queue, lc_csr a, lc_bsr b, bool scans_in_kernel, int64_t *count);

// Writes b's columns and values, given its offsets. It gives up, perhaps half done, if a block row is too long or has
// duplicates, or if the offsets do not suit.
lc_status lc_fill_short_block_rows(const lc_queue *queue, lc_csr a, lc_bsr b, bool *gave_up);

// leaders.hip. All of lc_csr2bsr, for any matrix.
lc_status lc_csr2bsr_by_leaders(const lc_queue *queue, lc_csr a, lc_bsr b, int64_t *count);

// Fails unless the result's arrays can hold `count` blocks.
static inline lc_status lc_require_room_for_blocks(lc_csr blocks, int64_t count) {
    if (!blocks.col.data || count <= blocks.nnz) return lc_require_offsets_hold(blocks.ptr.type, blocks.base, count);
    return lc_fail(LC_BAD_SIZE, "the result has %lld blocks, but room for %lld", (long long)count,
                   (long long)blocks.nnz);
}

LC_END_C
