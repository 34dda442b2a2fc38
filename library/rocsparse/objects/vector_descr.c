// The descriptors of sparse and dense vectors.
#include "rocsparse/support/entry.h"

#include <stdlib.h>

static rocsparse_status create_spvec(rocsparse_spvec_descr *descr, int64_t size, int64_t nnz, void *indices,
                                     void *values, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
                                     rocsparse_datatype data_type) {
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_SIZE(1, size);
    LC_CHECK_SIZE(2, nnz);
    LC_CHECK(2, nnz, nnz <= size, invalid_size, "is %lld, more than the size %lld", (long long)nnz, (long long)size);
    if (nnz > 0) LC_CHECK_POINTERS(3, indices, values);
    LC_CHECK_INDEXTYPE(5, idx_type);
    LC_CHECK_BASE(6, idx_base);
    LC_CHECK_DATATYPE(7, data_type);
    const struct _rocsparse_spvec_descr made = {.size = size,
                                                .nnz = nnz,
                                                .ind = {indices, lc_index_type_of(idx_type)},
                                                .val = values,
                                                .type = lc_type_of(data_type),
                                                .base = idx_base,
                                                .has_u16 = idx_type == rocsparse_indextype_u16};
    return lc_create(descr, &made, sizeof made);
}

#define CREATE_SPVEC(name, Descr, Void)                                                                                \
    rocsparse_status name(Descr *descr, int64_t size, int64_t nnz, Void *indices, Void *values,                        \
                          rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type) { \
        LC_ENTER_NO_HANDLE(descr, size, nnz, indices, values, idx_type, idx_base, data_type);                          \
        return create_spvec((rocsparse_spvec_descr *)descr, size, nnz, (void *)indices, (void *)values, idx_type,      \
                            idx_base, data_type);                                                                      \
    }
CREATE_SPVEC(rocsparse_create_spvec_descr, rocsparse_spvec_descr, void)
CREATE_SPVEC(rocsparse_create_const_spvec_descr, rocsparse_const_spvec_descr, const void)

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

#define SPVEC_GET(name, Descr, Void)                                                                                   \
    rocsparse_status name(Descr descr, int64_t *size, int64_t *nnz, Void **indices, Void **values,                     \
                          rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,                               \
                          rocsparse_datatype *data_type) {                                                             \
        LC_ENTER_NO_HANDLE(descr, size, nnz, indices, values, idx_type, idx_base, data_type);                          \
        return spvec_get(descr, size, nnz, (void **)indices, (void **)values, idx_type, idx_base, data_type);          \
    }
SPVEC_GET(rocsparse_spvec_get, rocsparse_spvec_descr, void)
SPVEC_GET(rocsparse_const_spvec_get, rocsparse_const_spvec_descr, const void)

rocsparse_status rocsparse_spvec_get_index_base(rocsparse_const_spvec_descr descr, rocsparse_index_base *idx_base) {
    LC_ENTER_GETTER(descr, idx_base);
    *idx_base = descr->base;
    return rocsparse_status_success;
}

LC_GET_VALUES(rocsparse_spvec_get_values, rocsparse_spvec_descr, void)
LC_GET_VALUES(rocsparse_const_spvec_get_values, rocsparse_const_spvec_descr, const void)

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
    const struct _rocsparse_dnvec_descr made = {.size = size, .val = values, .type = lc_type_of(data_type)};
    return lc_create(descr, &made, sizeof made);
}

#define CREATE_DNVEC(name, Descr, Void)                                                                                \
    rocsparse_status name(Descr *descr, int64_t size, Void *values, rocsparse_datatype data_type) {                    \
        LC_ENTER_NO_HANDLE(descr, size, values, data_type);                                                            \
        return create_dnvec((rocsparse_dnvec_descr *)descr, size, (void *)values, data_type);                          \
    }
CREATE_DNVEC(rocsparse_create_dnvec_descr, rocsparse_dnvec_descr, void)
CREATE_DNVEC(rocsparse_create_const_dnvec_descr, rocsparse_const_dnvec_descr, const void)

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

#define DNVEC_GET(name, Descr, Void)                                                                                   \
    rocsparse_status name(Descr descr, int64_t *size, Void **values, rocsparse_datatype *data_type) {                  \
        LC_ENTER_NO_HANDLE(descr, size, values, data_type);                                                            \
        return dnvec_get(descr, size, (void **)values, data_type);                                                     \
    }
DNVEC_GET(rocsparse_dnvec_get, rocsparse_dnvec_descr, void)
DNVEC_GET(rocsparse_const_dnvec_get, rocsparse_const_dnvec_descr, const void)

LC_GET_VALUES(rocsparse_dnvec_get_values, rocsparse_dnvec_descr, void)
LC_GET_VALUES(rocsparse_const_dnvec_get_values, rocsparse_const_dnvec_descr, const void)

rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void *values) {
    LC_ENTER_NO_HANDLE(descr, values);
    LC_CHECK_POINTER(0, descr);
    LC_CHECK_ARRAY(1, descr->size, values);
    descr->val = values;
    descr->lacks_values = false;
    return rocsparse_status_success;
}
