// The launchers behind lc_csrmv. The matrix has rows and entries, and the plan may be empty but is not null.
#pragma once

#include "device/tuning/spmv.h"
#include "ops/spmv/spmv.h"

LC_BEGIN_C

static inline lc_tiling lc_spmv_tiling(void) { return lc_tiling_within(LC_SPMV_TILE, LC_SPMV_SLACK); }

// y = alpha * A * x + beta * y, with A conjugated if the operation says so.
lc_status lc_csrmv_gather(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, const lc_spmv *product);

// y += alpha * A^T * x, likewise.
lc_status lc_csrmv_scatter(const lc_queue *queue, lc_csr a, bool skip_diagonal, const lc_csrmv_plan *plan,
                           const lc_spmv *product);

typedef struct {
    int64_t short_entries; // In the tiles that have a least column.
    uint64_t fingerprint;
} lc_csrmv_findings;

// Writes the plan's cuts and least columns, and adds to the findings, which are on the device.
lc_status lc_csrmv_survey(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan, lc_csrmv_findings *findings);

// Writes the plan's short columns.
lc_status lc_csrmv_shorten(const lc_queue *queue, lc_csr a, const lc_csrmv_plan *plan);

LC_END_C
