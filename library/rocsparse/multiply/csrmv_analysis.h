// A CSR SpMV analysis as an info object or a matrix descriptor keeps it.
#pragma once

#include "core/descriptors.h"
#include "ops/multiply/spmv/spmv.h"
#include "rocsparse/support/validate.h"

typedef struct {
    lc_csrmv_plan plan;
    bool is_fixed; // The plan may follow from the columns too.
    // What was analysed, for the typed calls to hold their arguments against.
    lc_csr matrix;
    const void *descr;
} lc_csrmv_analysis;

// Null if there is none.
const lc_csrmv_analysis *lc_find_csrmv_analysis(const lc_plans *plans);

// Analyses `a`. If the store has the same analysis already it stays, so threads that use it are safe. In a capture it
// cannot wait for the device, and only drops the one that there is: products need none. Columns are packed if the
// pattern `is_fixed`, and the analysis `may_pack` them for the memory that it holds otherwise.
lc_status lc_store_csrmv_analysis(const lc_queue *queue, const lc_plans *plans, lc_csr a, const void *descr,
                                  bool is_fixed, bool may_pack);

// The key under which checked mode remembers what such an analysis follows from.
static inline int64_t lc_spmv_pattern_key(bool is_fixed) { return is_fixed ? LC_SPMV_PATTERN : LC_SPMV_ROWS; }

void lc_remove_csrmv_analysis(const lc_plans *plans);
