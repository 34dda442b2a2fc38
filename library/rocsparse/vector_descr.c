// The descriptors of sparse and dense vectors.
#include "core/call.h"
#include "core/check.h"
#include "core/descriptors.h"

#include <rocsparse/rocsparse-auxiliary.h>

#include <stdlib.h>

static rocsparse_status create_spvec(rocsparse_spvec_descr *descr, int64_t size, int64_t nnz, void *indices,
                                     void *values, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
                                     rocsparse_datatype data_type) {
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_SIZE(1, size);
    LC_CHECK_SIZE(2, nnz);
    LC_CHECK(2, nnz, nnz <= size, invalid_size, "is %lld, more than the size %lld", (long long)nnz, (long long)size);
    LC_CHECK_ARRAY(3, nnz, indices);
    LC_CHECK_ARRAY(4, nnz, values);
    LC_CHECK_INDEXTYPE(5, idx_type);
    LC_CHECK_BASE(6, idx_base);
    LC_CHECK_DATATYPE(7, data_type);
    void *memory = NULL;
    LC_RETURN_IF_ERROR(lc_public(lc_host_alloc(sizeof **descr, &memory)));
    *descr = memory;
    **descr = (struct _rocsparse_spvec_descr){.size = size,
                                              .nnz = nnz,
                                              .ind = {indices, lc_index_type_of(idx_type)},
                                              .val = values,
                                              .type = lc_type_of(data_type),
                                              .base = idx_base,
                                              .has_u16 = idx_type == rocsparse_indextype_u16};
    return rocsparse_status_success;
}

rocsparse_status rocsparse_create_spvec_descr(rocsparse_spvec_descr *descr, int64_t size, int64_t nnz, void *indices,
                                              void *values, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
                                              rocsparse_datatype data_type) {
    LC_ENTER_NO_HANDLE(descr, size, nnz, indices, values, idx_type, idx_base, data_type);
    return create_spvec(descr, size, nnz, indices, values, idx_type, idx_base, data_type);
}

rocsparse_status rocsparse_create_const_spvec_descr(rocsparse_const_spvec_descr *descr, int64_t size, int64_t nnz,
                                                    const void *indices, const void *values,
                                                    rocsparse_indextype idx_type, rocsparse_index_base idx_base,
                                                    rocsparse_datatype data_type) {
    LC_ENTER_NO_HANDLE(descr, size, nnz, indices, values, idx_type, idx_base, data_type);
    return create_spvec((rocsparse_spvec_descr *)descr, size, nnz, (void *)indices, (void *)values, idx_type, idx_base,
                        data_type);
}

rocsparse_status rocsparse_destroy_spvec_descr(rocsparse_const_spvec_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(0, descr);
    free((void *)descr);
    return rocsparse_status_success;
}

static rocsparse_status spvec_get(rocsparse_const_spvec_descr descr, int64_t *size, int64_t *nnz, void **indices,
                                  void **values, rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                  rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, size, nnz, indices, values, idx_type, idx_base, data_type);
    *size = descr->size;
    *nnz = descr->nnz;
    *indices = descr->ind.data;
    *values = descr->val;
    *idx_type = lc_indextype_of(descr->ind.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spvec_get(rocsparse_spvec_descr descr, int64_t *size, int64_t *nnz, void **indices,
                                     void **values, rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                     rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, size, nnz, indices, values, idx_type, idx_base, data_type);
    return spvec_get(descr, size, nnz, indices, values, idx_type, idx_base, data_type);
}

rocsparse_status rocsparse_const_spvec_get(rocsparse_const_spvec_descr descr, int64_t *size, int64_t *nnz,
                                           const void **indices, const void **values, rocsparse_indextype *idx_type,
                                           rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, size, nnz, indices, values, idx_type, idx_base, data_type);
    return spvec_get(descr, size, nnz, (void **)indices, (void **)values, idx_type, idx_base, data_type);
}

rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr, rocsparse_index_base *idx_base) {
    LC_ENTER_NO_HANDLE(descr, idx_base);
    LC_CHECK_POINTERS(0, descr, idx_base);
    *idx_base = descr->base;
    return rocsparse_status_success;
}

static rocsparse_status spvec_get_values(rocsparse_const_spvec_descr descr, void **values) {
    LC_CHECK_POINTERS(0, descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spvec_get_values(rocsparse_spvec_descr descr, void **values) {
    LC_ENTER_NO_HANDLE(descr, values);
    return spvec_get_values(descr, values);
}

rocsparse_status rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr, const void **values) {
    LC_ENTER_NO_HANDLE(descr, values);
    return spvec_get_values(descr, (void **)values);
}

rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr, void *values) {
    LC_ENTER_NO_HANDLE(descr, values);
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_ARRAY(1, descr->nnz, values);
    descr->val = values;
    return rocsparse_status_success;
}

static rocsparse_status create_dnvec(rocsparse_dnvec_descr *descr, int64_t size, void *values,
                                     rocsparse_datatype data_type) {
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_SIZE(1, size);
    LC_CHECK_ARRAY(2, size, values);
    LC_CHECK_DATATYPE(3, data_type);
    void *memory = NULL;
    LC_RETURN_IF_ERROR(lc_public(lc_host_alloc(sizeof **descr, &memory)));
    *descr = memory;
    **descr = (struct _rocsparse_dnvec_descr){.size = size, .val = values, .type = lc_type_of(data_type)};
    return rocsparse_status_success;
}

rocsparse_status rocsparse_create_dnvec_descr(rocsparse_dnvec_descr *descr, int64_t size, void *values,
                                              rocsparse_datatype data_type) {
    LC_ENTER_NO_HANDLE(descr, size, values, data_type);
    return create_dnvec(descr, size, values, data_type);
}

rocsparse_status rocsparse_create_const_dnvec_descr(rocsparse_const_dnvec_descr *descr, int64_t size,
                                                    const void *values, rocsparse_datatype data_type) {
    LC_ENTER_NO_HANDLE(descr, size, values, data_type);
    return create_dnvec((rocsparse_dnvec_descr *)descr, size, (void *)values, data_type);
}

rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(0, descr);
    free((void *)descr);
    return rocsparse_status_success;
}

static rocsparse_status dnvec_get(rocsparse_const_dnvec_descr descr, int64_t *size, void **values,
                                  rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, size, values, data_type);
    *size = descr->size;
    *values = descr->val;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnvec_get(rocsparse_dnvec_descr descr, int64_t *size, void **values,
                                     rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, size, values, data_type);
    return dnvec_get(descr, size, values, data_type);
}

rocsparse_status rocsparse_const_dnvec_get(rocsparse_const_dnvec_descr descr, int64_t *size, const void **values,
                                           rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, size, values, data_type);
    return dnvec_get(descr, size, (void **)values, data_type);
}

static rocsparse_status dnvec_get_values(rocsparse_const_dnvec_descr descr, void **values) {
    LC_CHECK_POINTERS(0, descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnvec_get_values(rocsparse_dnvec_descr descr, void **values) {
    LC_ENTER_NO_HANDLE(descr, values);
    return dnvec_get_values(descr, values);
}

rocsparse_status rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void **values) {
    LC_ENTER_NO_HANDLE(descr, values);
    return dnvec_get_values(descr, (void **)values);
}

rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void *values) {
    LC_ENTER_NO_HANDLE(descr, values);
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_ARRAY(1, descr->size, values);
    descr->val = values;
    return rocsparse_status_success;
}
