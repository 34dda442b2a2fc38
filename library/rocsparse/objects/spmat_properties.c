// What sparse matrix descriptors of every format have: sizes, values, batches and attributes.
#include "rocsparse/support/entry.h"

#include <string.h>

rocsparse_status rocsparse_spmat_get_size(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                          int64_t *nnz) {
    LC_ENTER_GETTER(descr, rows, cols, nnz);
    *rows = descr->rows;
    *cols = descr->cols;
    *nnz = descr->nnz;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_get_format(rocsparse_const_spmat_descr descr, rocsparse_format *format) {
    LC_ENTER_GETTER(descr, format);
    *format = descr->format;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_get_index_base(rocsparse_const_spmat_descr descr, rocsparse_index_base *idx_base) {
    LC_ENTER_GETTER(descr, idx_base);
    *idx_base = descr->base;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_get_values(rocsparse_spmat_descr descr, void **values) {
    LC_ENTER_GETTER(descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_const_spmat_get_values(rocsparse_const_spmat_descr descr, const void **values) {
    LC_ENTER_GETTER(descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_set_values(rocsparse_spmat_descr descr, void *values) {
    LC_ENTER_NO_HANDLE(descr, values);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ARRAY(lc_value_count(descr), values);
    descr->val = values;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_get_nnz(rocsparse_const_spmat_descr descr, int64_t *nnz) {
    LC_ENTER_GETTER(descr, nnz);
    *nnz = lc_value_count(descr);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_set_nnz(rocsparse_spmat_descr descr, int64_t nnz) {
    LC_ENTER_NO_HANDLE(descr, nnz);
    LC_CHECK_POINTER(descr);
    LC_CHECK_SIZE(nnz);
    LC_CHECK(descr, descr->format != rocsparse_format_ell && descr->format != rocsparse_format_bell,
             rocsparse_status_invalid_value, "is %s, whose width fixes its count of entries",
             lc_format_name(descr->format));
    descr->nnz = nnz;
    lc_plans_forget_pattern(&descr->plans);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_get_strided_batch(rocsparse_const_spmat_descr descr, rocsparse_int *batch_count) {
    LC_ENTER_GETTER(descr, batch_count);
    *batch_count = (rocsparse_int)descr->batch_count;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count) {
    LC_ENTER_NO_HANDLE(descr, batch_count);
    LC_CHECK_POINTER(descr);
    LC_CHECK_AT_LEAST(batch_count, 1);
    descr->batch_count = batch_count;
    return rocsparse_status_success;
}

// For the formats whose arrays all have an element for each entry.
static rocsparse_status set_one_stride(rocsparse_spmat_descr descr, rocsparse_int batch_count, int64_t batch_stride) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_AT_LEAST(batch_count, 1);
    LC_CHECK_SIZE(batch_stride);
    descr->batch_count = batch_count;
    descr->entries_stride = batch_stride;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_coo_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count,
                                                 int64_t batch_stride) {
    LC_ENTER_NO_HANDLE(descr, batch_count, batch_stride);
    return set_one_stride(descr, batch_count, batch_stride);
}

rocsparse_status rocsparse_ell_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count,
                                                 int64_t batch_stride) {
    LC_ENTER_NO_HANDLE(descr, batch_count, batch_stride);
    return set_one_stride(descr, batch_count, batch_stride);
}

rocsparse_status rocsparse_csr_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count,
                                                 int64_t offsets_batch_stride, int64_t columns_values_batch_stride) {
    LC_ENTER_NO_HANDLE(descr, batch_count, offsets_batch_stride, columns_values_batch_stride);
    LC_CHECK_POINTER(descr);
    LC_CHECK_AT_LEAST(batch_count, 1);
    LC_CHECK_SIZE(offsets_batch_stride);
    LC_CHECK_SIZE(columns_values_batch_stride);
    descr->batch_count = batch_count;
    descr->offsets_stride = offsets_batch_stride;
    descr->entries_stride = columns_values_batch_stride;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_csc_set_strided_batch(rocsparse_spmat_descr descr, rocsparse_int batch_count,
                                                 int64_t offsets_batch_stride, int64_t rows_values_batch_stride) {
    LC_ENTER_NO_HANDLE(descr, batch_count, offsets_batch_stride, rows_values_batch_stride);
    LC_CHECK_POINTER(descr);
    LC_CHECK_AT_LEAST(batch_count, 1);
    LC_CHECK_SIZE(offsets_batch_stride);
    LC_CHECK_SIZE(rows_values_batch_stride);
    descr->batch_count = batch_count;
    descr->offsets_stride = offsets_batch_stride;
    descr->entries_stride = rows_values_batch_stride;
    return rocsparse_status_success;
}

// Every attribute is an enumeration, of the size of an int.
static rocsparse_status check_attribute(rocsparse_const_spmat_descr descr, rocsparse_spmat_attribute attribute,
                                        const void *data, size_t data_size) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_ENUM(attribute, rocsparse_spmat_fill_mode, rocsparse_spmat_storage_mode);
    LC_CHECK_POINTER(data);
    LC_CHECK(data_size, data_size == sizeof(int), rocsparse_status_invalid_size,
             "is %zu, but the attribute has %zu bytes", data_size, sizeof(int));
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_get_attribute(rocsparse_const_spmat_descr descr, rocsparse_spmat_attribute attribute,
                                               void *data, size_t data_size) {
    LC_ENTER_NO_HANDLE(descr, attribute, data, data_size);
    LC_RETURN_IF_ERROR(check_attribute(descr, attribute, data, data_size));
    const void *const fields[] = {[rocsparse_spmat_fill_mode] = &descr->fill_mode,
                                  [rocsparse_spmat_diag_type] = &descr->diag_type,
                                  [rocsparse_spmat_matrix_type] = &descr->matrix_type,
                                  [rocsparse_spmat_storage_mode] = &descr->storage_mode};
    memcpy(data, fields[attribute], data_size);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmat_set_attribute(rocsparse_spmat_descr descr, rocsparse_spmat_attribute attribute,
                                               const void *data, size_t data_size) {
    LC_ENTER_NO_HANDLE(descr, attribute, data, data_size);
    LC_RETURN_IF_ERROR(check_attribute(descr, attribute, data, data_size));
    int value = 0;
    memcpy(&value, data, sizeof value);
    const int last = attribute == rocsparse_spmat_matrix_type ? rocsparse_matrix_type_triangular : 1;
    LC_CHECK(data, value >= 0 && value <= last, rocsparse_status_invalid_value,
             "points to %d, which is not a value of the attribute", value);
    switch (attribute) {
    case rocsparse_spmat_fill_mode: descr->fill_mode = (rocsparse_fill_mode)value; break;
    case rocsparse_spmat_diag_type: descr->diag_type = (rocsparse_diag_type)value; break;
    case rocsparse_spmat_matrix_type: descr->matrix_type = (rocsparse_matrix_type)value; break;
    case rocsparse_spmat_storage_mode: descr->storage_mode = (rocsparse_storage_mode)value; break;
    }
    return rocsparse_status_success;
}
