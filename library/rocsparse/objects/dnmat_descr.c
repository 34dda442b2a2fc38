// The descriptor of dense matrices.
#include "rocsparse/support/entry.h"

#include <stdlib.h>

static rocsparse_status create_dnmat(rocsparse_dnmat_descr *descr, int64_t rows, int64_t cols, int64_t ld, void *values,
                                     rocsparse_datatype data_type, rocsparse_order order) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(rows, cols);
    LC_CHECK_DATATYPE(data_type);
    LC_CHECK_ORDER(order);
    LC_CHECK_AT_LEAST(ld, order == rocsparse_order_row ? cols : rows);
    LC_CHECK_ARRAY(lc_min(rows, cols), values);
    const struct _rocsparse_dnmat_descr made = {.rows = rows,
                                                .cols = cols,
                                                .ld = ld,
                                                .val = values,
                                                .type = lc_type_of(data_type),
                                                .order = order,
                                                .batch_count = 1};
    return lc_create(descr, &made, sizeof made);
}

#define CREATE_DNMAT(name, Descr, Void)                                                                                \
    rocsparse_status name(Descr *descr, int64_t rows, int64_t cols, int64_t ld, Void *values,                          \
                          rocsparse_datatype data_type, rocsparse_order order) {                                       \
        LC_ENTER_NO_HANDLE(descr, rows, cols, ld, values, data_type, order);                                           \
        return create_dnmat((rocsparse_dnmat_descr *)descr, rows, cols, ld, (void *)values, data_type, order);         \
    }
CREATE_DNMAT(rocsparse_create_dnmat_descr, rocsparse_dnmat_descr, void)
CREATE_DNMAT(rocsparse_create_const_dnmat_descr, rocsparse_const_dnmat_descr, const void)

rocsparse_status rocsparse_destroy_dnmat_descr(rocsparse_const_dnmat_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(descr);
    free((void *)descr);
    return rocsparse_status_success;
}

static rocsparse_status dnmat_get(rocsparse_const_dnmat_descr descr, int64_t *rows, int64_t *cols, int64_t *ld,
                                  void **values, rocsparse_datatype *data_type, rocsparse_order *order) {
    LC_CHECK_POINTERS(descr, rows, cols, ld, values, data_type, order);
    *rows = descr->rows;
    *cols = descr->cols;
    *ld = descr->ld;
    *values = descr->val;
    *data_type = lc_datatype_of(descr->type);
    *order = descr->order;
    return rocsparse_status_success;
}

#define DNMAT_GET(name, Descr, Void)                                                                                   \
    rocsparse_status name(Descr descr, int64_t *rows, int64_t *cols, int64_t *ld, Void **values,                       \
                          rocsparse_datatype *data_type, rocsparse_order *order) {                                     \
        LC_ENTER_NO_HANDLE(descr, rows, cols, ld, values, data_type, order);                                           \
        return dnmat_get(descr, rows, cols, ld, (void **)values, data_type, order);                                    \
    }
DNMAT_GET(rocsparse_dnmat_get, rocsparse_dnmat_descr, void)
DNMAT_GET(rocsparse_const_dnmat_get, rocsparse_const_dnmat_descr, const void)

rocsparse_status rocsparse_dnmat_get_values(rocsparse_dnmat_descr descr, void **values) {
    LC_ENTER_GETTER(descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_const_dnmat_get_values(rocsparse_const_dnmat_descr descr, const void **values) {
    LC_ENTER_GETTER(descr, values);
    *values = descr->val;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnmat_set_values(rocsparse_dnmat_descr descr, void *values) {
    LC_ENTER_NO_HANDLE(descr, values);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ARRAY(lc_min(descr->rows, descr->cols), values);
    descr->val = values;
    descr->lacks_values = false;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr, rocsparse_int *batch_count,
                                                   int64_t *batch_stride) {
    LC_ENTER_GETTER(descr, batch_count, batch_stride);
    *batch_count = (rocsparse_int)descr->batch_count;
    *batch_stride = descr->batch_stride;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_dnmat_set_strided_batch(rocsparse_dnmat_descr descr, rocsparse_int batch_count,
                                                   int64_t batch_stride) {
    LC_ENTER_NO_HANDLE(descr, batch_count, batch_stride);
    LC_CHECK_POINTER(descr);
    LC_CHECK_AT_LEAST(batch_count, 1);
    const int64_t lines = descr->order == rocsparse_order_row ? descr->rows : descr->cols;
    // With a stride of 0 the members share one matrix.
    LC_CHECK_AT_LEAST(batch_stride, batch_count > 1 && batch_stride ? lc_capped_product(descr->ld, lines) : 0);
    descr->batch_count = batch_count;
    descr->batch_stride = batch_stride;
    return rocsparse_status_success;
}
