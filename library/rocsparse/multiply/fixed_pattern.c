// Records the promise of a fixed pattern among the plans of a matrix or an info object.
#include "rocsparse/multiply/fixed_pattern.h"

#include "rocsparse/multiply/csrmv_analysis.h"
#include "rocsparse/support/entry.h"

#include <lacuna/lacuna.h>

// The plan is the address of one of these.
static bool promised = true, withheld = false;
static const lc_plan_kind promise_kind = {.destroy = lc_leave_mark, .copy = lc_copy_mark, .life = LC_FOR_GOOD};

bool lc_is_fixed(rocsparse_handle handle, const lc_plans *plans) {
    const bool *said = lc_plans_find(plans, &promise_kind, 0);
    return said ? *said : handle->fixed_patterns;
}

static rocsparse_status set_promise(const lc_plans *plans, bool on) {
    LC_RETURN_IF_ERROR(lc_public(lc_plans_put(plans, &promise_kind, 0, on ? &promised : &withheld)));
    const lc_csrmv_analysis *known = lc_find_csrmv_analysis(plans);
    if (!on && known && known->is_fixed) lc_remove_csrmv_analysis(plans);
    return rocsparse_status_success;
}

rocsparse_status lacuna_spmat_set_fixed_pattern(const void *descr, int on) {
    LC_ENTER_NO_HANDLE(descr, on);
    LC_CHECK_POINTER(descr);
    return set_promise(&((rocsparse_const_spmat_descr)descr)->plans, on != 0);
}

rocsparse_status lacuna_mat_info_set_fixed_pattern(rocsparse_mat_info info, int on) {
    LC_ENTER_NO_HANDLE(info, on);
    LC_CHECK_POINTER(info);
    return set_promise(&info->plans, on != 0);
}
