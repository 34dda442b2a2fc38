// The descriptor of sparse vectors.
#include "rocsparse/support/entry.h"

#include <stdlib.h>

static rocsparse_status create_spvec(rocsparse_spvec_descr *descr, int64_t size, int64_t nnz, void *indices,
                                     void *values, rocsparse_indextype idx_type, rocsparse_index_base idx_base,
                                     rocsparse_datatype data_type) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SIZE(size);
    LC_CHECK_SIZE(nnz);
    LC_CHECK(nnz, nnz <= size, rocsparse_status_invalid_size, "is %lld, more than the size %lld", (long long)nnz,
             (long long)size);
    if (nnz > 0) LC_CHECK_POINTERS(indices, values);
    LC_CHECK_INDEXTYPE(idx_type);
    LC_CHECK_BASE(idx_base);
    LC_CHECK_DATATYPE(data_type);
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
    LC_CHECK_POINTER(descr);
    free((void *)descr);
    return rocsparse_status_success;
}

static rocsparse_status spvec_get(rocsparse_const_spvec_descr descr, int64_t *size, int64_t *nnz, void **indices,
                                  void **values, rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                  rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(descr, size, nnz, indices, values, idx_type, idx_base, data_type);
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

rocsparse_status rocsparse_spvec_get_values(rocsparse_spvec_descr descr, void **values) {
    LC_ENTER_GETTER(descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_const_spvec_get_values(rocsparse_const_spvec_descr descr, const void **values) {
    LC_ENTER_GETTER(descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spvec_set_values(rocsparse_spvec_descr descr, void *values) {
    LC_ENTER_NO_HANDLE(descr, values);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ARRAY(descr->nnz, values);
    descr->val = values;
    return rocsparse_status_success;
}
