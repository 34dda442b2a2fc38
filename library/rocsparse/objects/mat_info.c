// The info object, which holds the analyses of the typed calls.
#include "rocsparse/support/entry.h"

#include <stdlib.h>

rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info) {
    LC_ENTER_NO_HANDLE(info);
    LC_CHECK_POINTER(info);
    return lc_public(lc_host_alloc(sizeof **info, (void **)info));
}

rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest, rocsparse_mat_info src) {
    LC_ENTER_NO_HANDLE(dest, src);
    LC_CHECK_POINTERS(dest, src);
    LC_CHECK(src, src != dest, rocsparse_status_invalid_pointer, "is the destination itself");
    return lc_public(lc_plans_copy(&dest->plans, &src->plans));
}

rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info) {
    LC_ENTER_NO_HANDLE(info);
    if (info) lc_plans_clear(&info->plans);
    free(info);
    return rocsparse_status_success;
}
