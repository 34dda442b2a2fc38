// What the analysis of an iterative triangular solve leaves in an info object or a matrix, for csritsv and spitsv.
#pragma once

#include "ops/solve/iterative/jacobi.h"
#include "rocsparse/support/entry.h"

// An info object or matrix has one for each fill mode.
typedef struct {
    lc_jacobi_plan plan;
    uint64_t fingerprint; // A hash of the plan's arrays.
    int64_t zero_pivot;   // With the base, as the last typed analysis or solve left it.
} lc_itsv_analysis;

// Null if there is none.
lc_itsv_analysis *lc_find_itsv_analysis(const lc_plans *plans, int fill_mode);
bool lc_itsv_analysis_fits(const lc_itsv_analysis *known, lc_csr a);
lc_status lc_store_itsv_analysis(const lc_queue *queue, const lc_plans *plans, lc_csr a, rocsparse_fill_mode fill_mode);
void lc_remove_itsv_analyses(const lc_plans *plans);

// For either kind of descriptor.
#define LC_CHECK_TRIANGULAR(descr)                                                                                     \
    LC_CHECK(descr,                                                                                                    \
             (descr)->matrix_type == rocsparse_matrix_type_general ||                                                  \
                 (descr)->matrix_type == rocsparse_matrix_type_triangular,                                             \
             rocsparse_status_not_implemented,                                                                         \
             "has a matrix type other than general or triangular, which is not supported")
