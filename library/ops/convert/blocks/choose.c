// Which method converts CSR to blocks. The host does not know how long the block rows are, so it tries the method for
// short ones wherever the sizes allow it, and starts again by leaders if the device reports that it did not suit.
#include "ops/convert/blocks/blocks.h"

#include "ops/convert/blocks/methods.h"
#include "ops/convert/blocks/tuning.h"

typedef enum { SHORT_ROWS, LEADERS } method;

static method first_method_for(lc_csr a, lc_bsr b) {
    const bool has_arrays = a.rows > 0 && a.cols > 0 && a.col.data && b.blocks.ptr.data;
    const bool fits_32_bits = a.col.type == LC_I32 && b.block_cols <= INT32_MAX;
    return has_arrays && fits_32_bits && b.block_rows <= LC_BLOCK_ROW_HEIGHT ? SHORT_ROWS : LEADERS;
}

static lc_status by_leaders(const lc_queue *queue, lc_csr a, lc_bsr b, int64_t *count) {
    lc_note_method(queue, "csr2bsr", "leaders");
    return lc_csr2bsr_by_leaders(queue, a, b, count);
}

lc_status lc_csr2bsr(const lc_queue *queue, lc_csr a, lc_bsr b, int64_t *count) {
    if (first_method_for(a, b) == LEADERS) return by_leaders(queue, a, b, count);
    // For few block rows, one thread block scans the counts sooner than another kernel could start.
    const bool scans_in_kernel = b.blocks.rows <= LC_BLOCK_ROWS_SCANNED;
    lc_note_method(queue, "csr2bsr", scans_in_kernel ? "count and scan short rows" : "count short rows");
    LC_TRY(lc_count_short_block_rows(queue, a, b, scans_in_kernel, count));
    if (*count >= INT32_MAX) return by_leaders(queue, a, b, count);
    LC_TRY(lc_require_room_for_blocks(b.blocks, *count));
    return lc_fill_bsr(queue, a, b);
}

lc_status lc_fill_bsr(const lc_queue *queue, lc_csr a, lc_bsr b) {
    if (!b.blocks.col.data) return LC_OK;
    if (first_method_for(a, b) == SHORT_ROWS) {
        bool gave_up = false;
        lc_note_method(queue, "csr2bsr", "fill short rows");
        LC_TRY(lc_fill_short_block_rows(queue, a, b, &gave_up));
        if (!gave_up) return LC_OK;
    } else {
        LC_TRY(lc_may_wait(queue));
    }
    int64_t count = 0;
    return by_leaders(queue, a, b, &count);
}
