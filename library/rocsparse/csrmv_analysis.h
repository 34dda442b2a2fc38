// A CSR SpMV analysis as an info object or a matrix descriptor keeps it.
#pragma once

#include "core/descriptors.h"
#include "ops/spmv/spmv.h"

typedef struct {
    lc_csrmv_plan plan;
    // What was analysed, for the typed calls to hold their arguments against.
    lc_csr matrix;
    const void *descr;
} lc_csrmv_analysis;

// Null if there is none.
const lc_csrmv_analysis *lc_find_csrmv_analysis(const lc_plans *plans);

// Analyses `a`. If the store has the same analysis already it stays, so graphs and threads that use it are safe.
// Unless it `packs` the columns, it holds next to no memory.
lc_status lc_store_csrmv_analysis(const lc_queue *queue, const lc_plans *plans, lc_csr a, const void *descr,
                                  bool packs);

void lc_remove_csrmv_analysis(const lc_plans *plans);
