// The matrix descriptor and the info object of the typed calls.
#include "rocsparse/entry.h"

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

rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr, rocsparse_index_base base) {
    LC_ENTER_NO_HANDLE(descr, base);
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_BASE(1, base);
    descr->base = base;
    return rocsparse_status_success;
}

rocsparse_index_base rocsparse_get_mat_index_base(rocsparse_mat_descr descr) {
    return descr ? descr->base : rocsparse_index_base_zero;
}

rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr, rocsparse_matrix_type type) {
    LC_ENTER_NO_HANDLE(descr, type);
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_MATRIX_TYPE(1, type);
    descr->matrix_type = type;
    return rocsparse_status_success;
}

rocsparse_matrix_type rocsparse_get_mat_type(rocsparse_mat_descr descr) {
    return descr ? descr->matrix_type : rocsparse_matrix_type_general;
}

rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr, rocsparse_fill_mode fill_mode) {
    LC_ENTER_NO_HANDLE(descr, fill_mode);
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_FILL_MODE(1, fill_mode);
    descr->fill_mode = fill_mode;
    return rocsparse_status_success;
}

rocsparse_fill_mode rocsparse_get_mat_fill_mode(rocsparse_mat_descr descr) {
    return descr ? descr->fill_mode : rocsparse_fill_mode_lower;
}

rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr, rocsparse_diag_type diag_type) {
    LC_ENTER_NO_HANDLE(descr, diag_type);
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_DIAG_TYPE(1, diag_type);
    descr->diag_type = diag_type;
    return rocsparse_status_success;
}

rocsparse_diag_type rocsparse_get_mat_diag_type(rocsparse_mat_descr descr) {
    return descr ? descr->diag_type : rocsparse_diag_type_non_unit;
}

rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode) {
    LC_ENTER_NO_HANDLE(descr, storage_mode);
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_STORAGE_MODE(1, storage_mode);
    descr->storage_mode = storage_mode;
    return rocsparse_status_success;
}

rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr descr) {
    return descr ? descr->storage_mode : rocsparse_storage_mode_sorted;
}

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
