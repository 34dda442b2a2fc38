// The typed conversions of a dense matrix to CSR, CSC and COO, and its count of nonzeros.
#include "ops/convert/prune/select.h"
#include "rocsparse/convert/conversion.h"

static const lc_rule nonzero = {.has_threshold = false};

static rocsparse_status nnz(lc_type type, rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                            rocsparse_int n, rocsparse_mat_descr descr, const void *A, rocsparse_int ld,
                            rocsparse_int *nnz_per_row_columns, rocsparse_int *nnz_total_dev_host_ptr) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(descr);
    LC_CHECK_AT_LEAST(ld, m);
    LC_CHECK_ARRAY(lc_min(m, n), A);
    LC_CHECK_ARRAY(lc_min(m, n), nnz_per_row_columns);
    LC_CHECK_POINTER(nnz_total_dev_host_ptr);
    lc_log_conversion(handle, "nnz", type, m, n, -1, descr->base);
    int64_t count = 0;
    const lc_dnmat a = lc_dnmat_from(type, m, n, A, ld);
    const lc_selection result = {.lengths = lc_ints(nnz_per_row_columns), .count = &count};
    LC_RETURN_IF_ERROR(lc_public(lc_select_dense(
        &handle->queue, dir == rocsparse_direction_row ? a : lc_dnmat_transposed(a), nonzero, result, NULL)));
    return lc_give_count(handle, count, nnz_total_dev_host_ptr);
}

#define NNZ(name, T, type)                                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,          \
                          const rocsparse_mat_descr descr, const T *A, rocsparse_int ld,                               \
                          rocsparse_int *nnz_per_row_columns, rocsparse_int *nnz_total_dev_host_ptr) {                 \
        LC_ENTER(handle, dir, m, n, descr, A, ld, nnz_per_row_columns, nnz_total_dev_host_ptr);                        \
        return nnz(type, handle, dir, m, n, descr, A, ld, nnz_per_row_columns, nnz_total_dev_host_ptr);                \
    }
NNZ(rocsparse_snnz, float, LC_F32)
NNZ(rocsparse_dnnz, double, LC_F64)
NNZ(rocsparse_cnnz, rocsparse_float_complex, LC_C32)
NNZ(rocsparse_znnz, rocsparse_double_complex, LC_C64)

static rocsparse_status check_source(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                     rocsparse_mat_descr descr, const void *A, rocsparse_int ld) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(descr);
    LC_CHECK_AT_LEAST(ld, m);
    LC_CHECK_ARRAY(lc_min(m, n), A);
    return rocsparse_status_success;
}

// Fills the arrays if all are there. Otherwise it writes the offsets alone, and *unwritten gets the number of entries.
static rocsparse_status fill(rocsparse_handle handle, lc_dnmat a, lc_selection result, bool has_arrays,
                             int64_t *unwritten) {
    result.room = INT64_MAX;
    if (!has_arrays) {
        result.col.data = NULL;
        result.count = unwritten;
    }
    return lc_public(lc_select_dense(&handle->queue, a, nonzero, result, NULL));
}

static rocsparse_status dense2csr(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_mat_descr descr, const void *A, rocsparse_int ld,
                                  const rocsparse_int *nnz_per_rows, void *csr_val, rocsparse_int *csr_row_ptr,
                                  rocsparse_int *csr_col_ind) {
    LC_RETURN_IF_ERROR(check_source(handle, m, n, descr, A, ld));
    LC_CHECK_ARRAY(lc_min(m, n), nnz_per_rows);
    LC_CHECK_ARRAY(lc_min(m, n), csr_row_ptr);
    if (m > 0 && n > 0) LC_CHECK_BOTH_OR_NEITHER(csr_val, csr_col_ind);
    lc_log_conversion(handle, "dense2csr", type, m, n, -1, descr->base);
    int64_t unwritten = 0;
    const lc_selection result = {
        .ptr = lc_ints(csr_row_ptr), .col = lc_ints(csr_col_ind), .val = csr_val, .base = descr->base};
    LC_RETURN_IF_ERROR(fill(handle, lc_dnmat_from(type, m, n, A, ld), result, csr_val && csr_col_ind, &unwritten));
    LC_CHECK_ARRAY(unwritten, csr_val);
    LC_CHECK_ARRAY(unwritten, csr_col_ind);
    return rocsparse_status_success;
}

#define DENSE2CSR(name, T, type)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,  \
                          const T *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, T *csr_val,                 \
                          rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind) {                                    \
        LC_ENTER(handle, m, n, descr, A, ld, nnz_per_rows, csr_val, csr_row_ptr, csr_col_ind);                         \
        return dense2csr(type, handle, m, n, descr, A, ld, nnz_per_rows, csr_val, csr_row_ptr, csr_col_ind);           \
    }
DENSE2CSR(rocsparse_sdense2csr, float, LC_F32)
DENSE2CSR(rocsparse_ddense2csr, double, LC_F64)
DENSE2CSR(rocsparse_cdense2csr, rocsparse_float_complex, LC_C32)
DENSE2CSR(rocsparse_zdense2csr, rocsparse_double_complex, LC_C64)

static rocsparse_status dense2csc(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_mat_descr descr, const void *A, rocsparse_int ld,
                                  const rocsparse_int *nnz_per_columns, void *csc_val, rocsparse_int *csc_col_ptr,
                                  rocsparse_int *csc_row_ind) {
    LC_RETURN_IF_ERROR(check_source(handle, m, n, descr, A, ld));
    LC_CHECK_ARRAY(lc_min(m, n), nnz_per_columns);
    LC_CHECK_ARRAY(lc_min(m, n), csc_col_ptr);
    if (m > 0 && n > 0) LC_CHECK_BOTH_OR_NEITHER(csc_val, csc_row_ind);
    lc_log_conversion(handle, "dense2csc", type, m, n, -1, descr->base);
    int64_t unwritten = 0;
    const lc_selection result = {
        .ptr = lc_ints(csc_col_ptr), .col = lc_ints(csc_row_ind), .val = csc_val, .base = descr->base};
    LC_RETURN_IF_ERROR(fill(handle, lc_dnmat_transposed(lc_dnmat_from(type, m, n, A, ld)), result,
                            csc_val && csc_row_ind, &unwritten));
    LC_CHECK_ARRAY(unwritten, csc_val);
    LC_CHECK_ARRAY(unwritten, csc_row_ind);
    return rocsparse_status_success;
}

#define DENSE2CSC(name, T, type)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,  \
                          const T *A, rocsparse_int ld, const rocsparse_int *nnz_per_columns, T *csc_val,              \
                          rocsparse_int *csc_col_ptr, rocsparse_int *csc_row_ind) {                                    \
        LC_ENTER(handle, m, n, descr, A, ld, nnz_per_columns, csc_val, csc_col_ptr, csc_row_ind);                      \
        return dense2csc(type, handle, m, n, descr, A, ld, nnz_per_columns, csc_val, csc_col_ptr, csc_row_ind);        \
    }
DENSE2CSC(rocsparse_sdense2csc, float, LC_F32)
DENSE2CSC(rocsparse_ddense2csc, double, LC_F64)
DENSE2CSC(rocsparse_cdense2csc, rocsparse_float_complex, LC_C32)
DENSE2CSC(rocsparse_zdense2csc, rocsparse_double_complex, LC_C64)

static rocsparse_status dense2coo(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_mat_descr descr, const void *A, rocsparse_int ld,
                                  const rocsparse_int *nnz_per_rows, void *coo_val, rocsparse_int *coo_row_ind,
                                  rocsparse_int *coo_col_ind) {
    LC_RETURN_IF_ERROR(check_source(handle, m, n, descr, A, ld));
    LC_CHECK_ARRAY(lc_min(m, n), nnz_per_rows);
    if (m > 0 && n > 0 && (coo_val || coo_row_ind || coo_col_ind)) LC_CHECK_POINTERS(coo_val, coo_row_ind, coo_col_ind);
    lc_log_conversion(handle, "dense2coo", type, m, n, -1, descr->base);
    int64_t unwritten = 0;
    const lc_selection result = {
        .row = lc_ints(coo_row_ind), .col = lc_ints(coo_col_ind), .val = coo_val, .base = descr->base};
    LC_RETURN_IF_ERROR(
        fill(handle, lc_dnmat_from(type, m, n, A, ld), result, coo_val && coo_row_ind && coo_col_ind, &unwritten));
    if (unwritten > 0) LC_CHECK_POINTERS(coo_val, coo_row_ind, coo_col_ind);
    return rocsparse_status_success;
}

#define DENSE2COO(name, T, type)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,  \
                          const T *A, rocsparse_int ld, const rocsparse_int *nnz_per_rows, T *coo_val,                 \
                          rocsparse_int *coo_row_ind, rocsparse_int *coo_col_ind) {                                    \
        LC_ENTER(handle, m, n, descr, A, ld, nnz_per_rows, coo_val, coo_row_ind, coo_col_ind);                         \
        return dense2coo(type, handle, m, n, descr, A, ld, nnz_per_rows, coo_val, coo_row_ind, coo_col_ind);           \
    }
DENSE2COO(rocsparse_sdense2coo, float, LC_F32)
DENSE2COO(rocsparse_ddense2coo, double, LC_F64)
DENSE2COO(rocsparse_cdense2coo, rocsparse_float_complex, LC_C32)
DENSE2COO(rocsparse_zdense2coo, rocsparse_double_complex, LC_C64)
