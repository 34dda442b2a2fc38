#include "rocsparse/solve/itsv_analysis.h"

#include "ops/inspect/check/check.h"

#include <stdlib.h>

static void destroy(void *known) {
    lc_jacobi_plan_free(&((lc_itsv_analysis *)known)->plan);
    free(known);
}

static lc_status copy(const void *known, void **result) {
    const lc_itsv_analysis *from = known;
    LC_TRY(lc_host_alloc(sizeof *from, result));
    lc_itsv_analysis *to = *result;
    *to = *from;
    const lc_status status = lc_jacobi_plan_copy(&from->plan, &to->plan);
    if (status != LC_OK) free(to);
    return status;
}

static const lc_plan_kind kind = {.destroy = destroy, .copy = copy, .life = LC_UNTIL_PATTERN_CHANGES};

lc_itsv_analysis *lc_find_itsv_analysis(const lc_plans *plans, int fill_mode) {
    return lc_plans_find(plans, &kind, fill_mode);
}

void lc_remove_itsv_analyses(const lc_plans *plans) { lc_plans_remove_kind(plans, &kind); }

bool lc_itsv_analysis_fits(const lc_itsv_analysis *known, lc_csr a) {
    return known->plan.triangle.rows == a.rows && known->plan.matrix_nnz == a.nnz;
}

static lc_status take_fingerprint(const lc_queue *queue, lc_itsv_analysis *made) {
    const lc_jacobi_plan *plan = &made->plan;
    const lc_csr t = plan->triangle;
    const lc_indices arrays[] = {t.ptr, plan->diagonal, t.col, plan->source};
    const int64_t counts[] = {t.rows + 1, t.rows, t.nnz, t.nnz};
    made->fingerprint = (uint64_t)plan->missing_diagonal;
    for (int k = 0; k < 4; k++) {
        lc_index_findings found;
        LC_TRY(lc_check_indices(queue, lc_range_rule(arrays[k], counts[k], 0, INT64_MAX), &found));
        made->fingerprint = 31 * made->fingerprint + found.hash;
    }
    return LC_OK;
}

lc_status lc_store_itsv_analysis(const lc_queue *queue, const lc_plans *plans, lc_csr a,
                                 rocsparse_fill_mode fill_mode) {
    lc_itsv_analysis *made;
    LC_TRY(lc_host_alloc(sizeof *made, (void **)&made));
    lc_status status = lc_jacobi_analyse(queue, a, fill_mode == rocsparse_fill_mode_upper, &made->plan);
    if (status == LC_OK) status = take_fingerprint(queue, made);
    if (status != LC_OK) {
        destroy(made);
        return status;
    }
    // An equal analysis stays, since another thread may be using it.
    const lc_itsv_analysis *old = lc_find_itsv_analysis(plans, fill_mode);
    const bool stale = old && (!lc_itsv_analysis_fits(old, a) || old->fingerprint != made->fingerprint);
    return (stale ? lc_plans_put : lc_plans_add)(plans, &kind, fill_mode, made);
}
