// The descriptor of dense vectors.
#include "rocsparse/support/entry.h"

#include <stdlib.h>

static rocsparse_status create_dnvec(rocsparse_dnvec_descr *descr, int64_t size, void *values,
                                     rocsparse_datatype data_type) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SIZE(size);
    LC_CHECK_ARRAY(size, values);
    LC_CHECK_DATATYPE(data_type);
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

static rocsparse_status create_scalar(rocsparse_handle handle, rocsparse_dnvec_descr *descr,
                                      rocsparse_pointer_mode pointer_mode, rocsparse_datatype data_type,
                                      const void *const_values, void *values) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ENUM(pointer_mode, rocsparse_pointer_mode_host, rocsparse_pointer_mode_device);
    LC_CHECK_DATATYPE(data_type);
    LC_CHECK_POINTER(const_values);
    LC_CHECK(values, !values || values == const_values, rocsparse_status_invalid_pointer,
             "is neither null nor const_values");
    LC_RETURN_IF_ERROR(create_dnvec(descr, 1, (void *)const_values, data_type));
    (*descr)->is_scalar = true;
    (*descr)->is_on_host = (*descr)->lacks_values = pointer_mode == rocsparse_pointer_mode_host;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnvec_descr_create_scalar(rocsparse_handle handle, rocsparse_dnvec_descr *descr,
                                                     rocsparse_pointer_mode pointer_mode, rocsparse_datatype data_type,
                                                     const void *const_values, void *values, rocsparse_error *p_error) {
    LC_ENTER(handle, descr, pointer_mode, data_type, const_values, values, p_error);
    return lc_with_error(create_scalar(handle, descr, pointer_mode, data_type, const_values, values), p_error);
}

rocsparse_status rocsparse_destroy_dnvec_descr(rocsparse_const_dnvec_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(descr);
    free((void *)descr);
    return rocsparse_status_success;
}

static rocsparse_status dnvec_get(rocsparse_const_dnvec_descr descr, int64_t *size, void **values,
                                  rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(descr, size, values, data_type);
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

rocsparse_status rocsparse_dnvec_get_values(rocsparse_dnvec_descr descr, void **values) {
    LC_ENTER_GETTER(descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_const_dnvec_get_values(rocsparse_const_dnvec_descr descr, const void **values) {
    LC_ENTER_GETTER(descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnvec_set_values(rocsparse_dnvec_descr descr, void *values) {
    LC_ENTER_NO_HANDLE(descr, values);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ARRAY(descr->size, values);
    descr->val = values;
    descr->lacks_values = descr->is_on_host;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnvec_get_strided_batch(rocsparse_const_dnvec_descr descr, rocsparse_int *batch_count,
                                                   int64_t *batch_stride) {
    LC_ENTER_GETTER(descr, batch_count, batch_stride);
    *batch_count = (rocsparse_int)lc_max(descr->batch_count, 1);
    *batch_stride = descr->batch_stride;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnvec_set_strided_batch(rocsparse_dnvec_descr descr, rocsparse_int batch_count,
                                                   int64_t batch_stride) {
    LC_ENTER_NO_HANDLE(descr, batch_count, batch_stride);
    LC_CHECK_POINTER(descr);
    LC_CHECK_AT_LEAST(batch_count, 1);
    LC_CHECK_SIZE(batch_stride);
    descr->batch_count = batch_count;
    descr->batch_stride = batch_stride;
    return rocsparse_status_success;
}
