// The matrix descriptor and the info object of the typed calls.
#include "rocsparse/support/entry.h"

#include <stdlib.h>

rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(0, descr);
    return lc_public(lc_host_alloc(sizeof **descr, (void **)descr));
}

rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest, rocsparse_mat_descr src) {
    LC_ENTER_NO_HANDLE(dest, src);
    LC_CHECK_POINTERS(0, dest, src);
    LC_CHECK(1, src, src != dest, invalid_pointer, "is the destination itself");
    *dest = *src;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    free(descr);
    return rocsparse_status_success;
}

// A getter has no status, so it answers a null descriptor with what a new one holds: the enumerator of value zero.
#define PROPERTY(setter, getter, Enum, argument, CHECK, field)                                                         \
    rocsparse_status setter(rocsparse_mat_descr descr, Enum argument) {                                                \
        LC_ENTER_NO_HANDLE(descr, argument);                                                                           \
        LC_CHECK_POINTER(0, descr);                                                                                    \
        CHECK(1, argument);                                                                                            \
        descr->field = argument;                                                                                       \
        return rocsparse_status_success;                                                                               \
    }                                                                                                                  \
    Enum getter(rocsparse_mat_descr descr) { return descr ? descr->field : (Enum)0; }
PROPERTY(rocsparse_set_mat_index_base, rocsparse_get_mat_index_base, rocsparse_index_base, base, LC_CHECK_BASE, base)
PROPERTY(rocsparse_set_mat_type, rocsparse_get_mat_type, rocsparse_matrix_type, type, LC_CHECK_MATRIX_TYPE, matrix_type)
PROPERTY(rocsparse_set_mat_fill_mode, rocsparse_get_mat_fill_mode, rocsparse_fill_mode, fill_mode, LC_CHECK_FILL_MODE,
         fill_mode)
PROPERTY(rocsparse_set_mat_diag_type, rocsparse_get_mat_diag_type, rocsparse_diag_type, diag_type, LC_CHECK_DIAG_TYPE,
         diag_type)
PROPERTY(rocsparse_set_mat_storage_mode, rocsparse_get_mat_storage_mode, rocsparse_storage_mode, storage_mode,
         LC_CHECK_STORAGE_MODE, storage_mode)

rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info *info) {
    LC_ENTER_NO_HANDLE(info);
    LC_CHECK_POINTER(0, info);
    return lc_public(lc_host_alloc(sizeof **info, (void **)info));
}

rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest, rocsparse_mat_info src) {
    LC_ENTER_NO_HANDLE(dest, src);
    LC_CHECK_POINTERS(0, dest, src);
    LC_CHECK(1, src, src != dest, invalid_pointer, "is the destination itself");
    return lc_public(lc_plans_copy(&dest->plans, &src->plans));
}

rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info) {
    LC_ENTER_NO_HANDLE(info);
    if (info) lc_plans_clear(&info->plans);
    free(info);
    return rocsparse_status_success;
}
