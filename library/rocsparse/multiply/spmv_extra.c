// Checks the extra terms of rocsparse_v2_spmv, and copies their factors and addresses to the device.
#include "rocsparse/multiply/spmv_extra.h"

#include <stdlib.h>

static rocsparse_status check_terms(lc_type scalar_type, lc_type compute_type, int64_t num_extras,
                                    rocsparse_const_dnvec_descr gamma_vec, const rocsparse_const_dnvec_descr *z_vecs) {
    LC_CHECK_UNBATCHED(gamma_vec);
    LC_CHECK(gamma_vec, gamma_vec->size == num_extras, rocsparse_status_invalid_size,
             "has %lld elements, but there are %lld terms", (long long)gamma_vec->size, (long long)num_extras);
    LC_CHECK(gamma_vec, gamma_vec->type == scalar_type, rocsparse_status_invalid_value,
             "has the type %s, but the scalar type is %s", lc_type_name(gamma_vec->type), lc_type_name(scalar_type));
    LC_CHECK(gamma_vec, gamma_vec->val, rocsparse_status_invalid_pointer, "has no array of values");
    for (long long k = 0; k < num_extras; k++) {
        const rocsparse_const_dnvec_descr z = z_vecs[k];
        LC_CHECK(z_vecs, z, rocsparse_status_invalid_pointer, "has a null vector at %lld", k);
        LC_CHECK(z_vecs, z->type == compute_type, rocsparse_status_invalid_value,
                 "has a vector of %s at %lld, but the compute type is %s", lc_type_name(z->type), k,
                 lc_type_name(compute_type));
        LC_CHECK(z_vecs, z->size == z_vecs[0]->size, rocsparse_status_invalid_size,
                 "has a vector of %lld elements at %lld, but the first has %lld", (long long)z->size, k,
                 (long long)z_vecs[0]->size);
        LC_CHECK(z_vecs, z->batch_count <= 1, rocsparse_status_not_implemented,
                 "has a batch at %lld, which is not supported", k);
        LC_CHECK(z_vecs, !z->lacks_values, rocsparse_status_invalid_pointer,
                 "has a vector with no array of values on the device at %lld", k);
    }
    const bool is_summable =
        compute_type == LC_F32 || compute_type == LC_F64 || compute_type == LC_I32 || lc_is_complex(compute_type);
    LC_CHECK(descr, scalar_type == compute_type && is_summable, rocsparse_status_not_implemented,
             "has the scalar type %s and the compute type %s, which are not supported with extra terms",
             lc_type_name(scalar_type), lc_type_name(compute_type));
    return rocsparse_status_success;
}

// Fills the device memory of `made`.
static lc_status upload(const lc_queue *queue, const lc_spmv_extra *made, const void *gamma, bool is_on_host,
                        const rocsparse_const_dnvec_descr *z_vecs) {
    const size_t count = (size_t)made->terms.count, gamma_bytes = count * lc_size_of(made->type);
    LC_TRY((is_on_host ? lc_write : lc_copy)(queue, (void *)made->terms.gamma, gamma, gamma_bytes));
    const void **addresses = NULL;
    LC_TRY(lc_host_alloc(count * sizeof *addresses, (void **)&addresses));
    for (size_t k = 0; k < count; k++) addresses[k] = z_vecs[k]->val;
    const lc_status status = lc_write(queue, made->memory, addresses, count * sizeof *addresses);
    free(addresses);
    return status;
}

rocsparse_status lc_set_spmv_extra(rocsparse_handle handle, lc_type scalar_type, lc_type compute_type,
                                   int64_t num_extras, rocsparse_const_dnvec_descr gamma_vec,
                                   const rocsparse_const_dnvec_descr *z_vecs, lc_spmv_extra *extra) {
    LC_RETURN_IF_ERROR(check_terms(scalar_type, compute_type, num_extras, gamma_vec, z_vecs));
    const size_t address_bytes = (size_t)num_extras * sizeof(void *);
    void *memory = NULL;
    LC_RETURN_IF_ERROR(
        lc_public(lc_alloc(&handle->queue, address_bytes + (size_t)num_extras * lc_size_of(compute_type), &memory)));
    lc_spmv_extra made = {
        .terms = {.count = (int)num_extras,
                  .gamma = (char *)memory + address_bytes,
                  .z = memory,
                  .first_z = z_vecs[0]->val},
        .memory = memory,
        .type = compute_type,
        .length = z_vecs[0]->size,
        .is_enabled = true,
    };
    const bool is_on_host = gamma_vec->is_scalar ? gamma_vec->is_on_host : lc_in_host_mode(handle);
    const lc_status status = upload(&handle->queue, &made, gamma_vec->val, is_on_host, z_vecs);
    lc_clear_spmv_extra(status == LC_OK ? extra : &made);
    if (status == LC_OK) *extra = made;
    return lc_public(status);
}

void lc_clear_spmv_extra(lc_spmv_extra *extra) {
    lc_free(extra->memory);
    *extra = (lc_spmv_extra){0};
}
