// The matrix descriptor of the typed calls.
#include "rocsparse/support/entry.h"

#include <stdlib.h>

rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr *descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(descr);
    return lc_public(lc_host_alloc(sizeof **descr, (void **)descr));
}

rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest, rocsparse_mat_descr src) {
    LC_ENTER_NO_HANDLE(dest, src);
    LC_CHECK_POINTERS(dest, src);
    LC_CHECK(src, src != dest, rocsparse_status_invalid_pointer, "is the destination itself");
    *dest = *src;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    free(descr);
    return rocsparse_status_success;
}

// A getter has no status, so it answers a null descriptor with what a new one holds.
static const struct _rocsparse_mat_descr defaults;

rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr, rocsparse_index_base base) {
    LC_ENTER_NO_HANDLE(descr, base);
    LC_CHECK_POINTER(descr);
    LC_CHECK_BASE(base);
    descr->base = base;
    return rocsparse_status_success;
}

rocsparse_index_base rocsparse_get_mat_index_base(rocsparse_mat_descr descr) {
    return (descr ? descr : &defaults)->base;
}

rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr, rocsparse_matrix_type type) {
    LC_ENTER_NO_HANDLE(descr, type);
    LC_CHECK_POINTER(descr);
    LC_CHECK_MATRIX_TYPE(type);
    descr->matrix_type = type;
    return rocsparse_status_success;
}

rocsparse_matrix_type rocsparse_get_mat_type(rocsparse_mat_descr descr) {
    return (descr ? descr : &defaults)->matrix_type;
}

rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr, rocsparse_fill_mode fill_mode) {
    LC_ENTER_NO_HANDLE(descr, fill_mode);
    LC_CHECK_POINTER(descr);
    LC_CHECK_FILL_MODE(fill_mode);
    descr->fill_mode = fill_mode;
    return rocsparse_status_success;
}

rocsparse_fill_mode rocsparse_get_mat_fill_mode(rocsparse_mat_descr descr) {
    return (descr ? descr : &defaults)->fill_mode;
}

rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr, rocsparse_diag_type diag_type) {
    LC_ENTER_NO_HANDLE(descr, diag_type);
    LC_CHECK_POINTER(descr);
    LC_CHECK_DIAG_TYPE(diag_type);
    descr->diag_type = diag_type;
    return rocsparse_status_success;
}

rocsparse_diag_type rocsparse_get_mat_diag_type(rocsparse_mat_descr descr) {
    return (descr ? descr : &defaults)->diag_type;
}

rocsparse_status rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode) {
    LC_ENTER_NO_HANDLE(descr, storage_mode);
    LC_CHECK_POINTER(descr);
    LC_CHECK_STORAGE_MODE(storage_mode);
    descr->storage_mode = storage_mode;
    return rocsparse_status_success;
}

rocsparse_storage_mode rocsparse_get_mat_storage_mode(rocsparse_mat_descr descr) {
    return (descr ? descr : &defaults)->storage_mode;
}
