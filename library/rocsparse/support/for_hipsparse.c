// The private calls that libhipsparse needs.
#include "rocsparse/support/for_hipsparse.h"

#include "primitives/scale/scale.h"
#include "rocsparse/solve/generic_solve.h"

rocsparse_status lacuna_internal_vary_handle(rocsparse_handle handle, rocsparse_handle *variant) {
    struct _rocsparse_handle copy = *handle;
    copy.is_variant = true;
    return lc_create(variant, &copy, sizeof copy);
}

rocsparse_status lacuna_internal_allocate(rocsparse_handle handle, size_t bytes, void **memory) {
    LC_ON_DEVICE(lc_visit_of(handle));
    return lc_public(lc_alloc(&handle->queue, bytes, memory));
}

void lacuna_internal_free(rocsparse_handle handle, void *memory) {
    LC_ON_DEVICE(lc_visit_of(handle));
    if (handle)
        lc_free_in_order(&handle->queue, memory);
    else
        lc_free(memory);
}

rocsparse_status lacuna_internal_keep(rocsparse_handle handle, void *memory) {
    LC_ON_DEVICE(lc_visit_of(handle));
    return lc_public(lc_keep_for_graph(&handle->queue, &memory, 1));
}

rocsparse_status lacuna_internal_copy(rocsparse_handle handle, void *to, const void *from, size_t bytes) {
    LC_ON_DEVICE(lc_visit_of(handle));
    return lc_public(lc_copy(&handle->queue, to, from, bytes));
}

rocsparse_status lacuna_internal_wait(rocsparse_handle handle) {
    LC_ON_DEVICE(lc_visit_of(handle));
    return lc_is_capturing(&handle->queue) ? rocsparse_status_success : lc_public(lc_wait(&handle->queue));
}

rocsparse_status lacuna_internal_keep_solve(rocsparse_mat_info kept, rocsparse_const_spmat_descr a,
                                            rocsparse_operation trans) {
    return lc_public(lc_keep_schedule(&kept->plans, a, lc_generic_triangle(a, trans)));
}

rocsparse_status lacuna_internal_restore_solve(rocsparse_mat_info kept, rocsparse_const_spmat_descr a,
                                               rocsparse_operation trans) {
    return a ? lc_public(lc_restore_schedule(&kept->plans, a, lc_generic_triangle(a, trans)))
             : rocsparse_status_success;
}

rocsparse_status lacuna_internal_add_values(rocsparse_handle handle, rocsparse_datatype type, int64_t count,
                                            rocsparse_datatype scalar_type, const void *alpha, const void *x,
                                            const void *beta, void *y) {
    LC_ON_DEVICE(lc_visit_of(handle));
    const lc_type values = lc_type_of(type), scalars = lc_type_of(scalar_type);
    return lc_public(lc_scale_and_add(&handle->queue, lc_scalar_of(handle, alpha, scalars), x,
                                      lc_scalar_of(handle, beta, scalars), lc_dnvec_from(values, count, y)));
}

rocsparse_datatype lacuna_internal_value_type(rocsparse_const_spmat_descr a) { return lc_datatype_of(a->type); }

void lacuna_internal_lay_out_by_rows(rocsparse_spmat_descr a) { a->is_by_rows = true; }

void lacuna_internal_drop_dnvec_values(rocsparse_dnvec_descr x) {
    x->val = NULL;
    x->lacks_values = x->size > 0;
}

void lacuna_internal_drop_dnmat_values(rocsparse_dnmat_descr a) {
    a->val = NULL;
    a->lacks_values = a->rows > 0 && a->cols > 0;
}
