// Keeps the analysis of a CSR SpMV in a store of plans.
#include "rocsparse/multiply/csrmv_analysis.h"

#include <stdlib.h>

static void destroy(void *analysis) {
    lc_csrmv_plan_free(&((lc_csrmv_analysis *)analysis)->plan);
    free(analysis);
}

static lc_status copy(const void *analysis, void **result) {
    const lc_csrmv_analysis *from = analysis;
    LC_TRY(lc_host_alloc(sizeof *from, result));
    lc_csrmv_analysis *to = *result;
    *to = *from;
    const lc_status status = lc_csrmv_plan_copy(&from->plan, &to->plan);
    if (status != LC_OK) free(to);
    return status;
}

static const lc_plan_kind kind = {.destroy = destroy, .copy = copy};

const lc_csrmv_analysis *lc_find_csrmv_analysis(const lc_plans *plans) { return lc_plans_find(plans, &kind, 0); }

void lc_remove_csrmv_analysis(const lc_plans *plans) { lc_plans_remove_kind(plans, &kind); }

static bool same(const lc_csrmv_analysis *a, const lc_csrmv_analysis *b) {
    return a->plan.fingerprint == b->plan.fingerprint && a->is_fixed == b->is_fixed && a->descr == b->descr &&
           a->matrix.base == b->matrix.base && a->matrix.rows == b->matrix.rows && a->matrix.cols == b->matrix.cols &&
           a->matrix.nnz == b->matrix.nnz && a->matrix.ptr.data == b->matrix.ptr.data &&
           a->matrix.col.data == b->matrix.col.data;
}

lc_status lc_store_csrmv_analysis(const lc_queue *queue, const lc_plans *plans, lc_csr a, const void *descr,
                                  bool is_fixed, bool may_pack) {
    if (lc_is_capturing(queue)) {
        lc_remove_csrmv_analysis(plans);
        return LC_OK;
    }
    lc_csrmv_analysis *made;
    LC_TRY(lc_host_alloc(sizeof *made, (void **)&made));
    made->is_fixed = is_fixed;
    made->matrix = a;
    made->descr = descr;
    const lc_status status = lc_csrmv_analyse(queue, a, is_fixed && may_pack, &made->plan);
    if (status != LC_OK) {
        free(made);
        return status;
    }
    const lc_csrmv_analysis *old = lc_find_csrmv_analysis(plans);
    return old && !same(old, made) ? lc_plans_put(plans, &kind, 0, made) : lc_plans_add(plans, &kind, 0, made);
}
