// CSR from the large elements of a dense matrix, by threshold and by percentage.
#include "ops/convert/prune/select.h"
#include "rocsparse/convert/conversion.h"

static lc_rule rule_of(rocsparse_handle handle, lc_pruning by, lc_type type) {
    if (by.by_percentage) return (lc_rule){.drops_zeros = true, .by_percentage = true, .percentage = by.percentage};
    return (lc_rule){.has_threshold = true, .threshold = lc_scalar_of(handle, by.threshold, type)};
}

// Every call here has these arguments.
static rocsparse_status check_source(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const void *A,
                                     rocsparse_int lda, rocsparse_mat_descr descr) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_AT_LEAST(lda, m);
    LC_CHECK_ARRAY(lc_min(m, n), A);
    LC_CHECK_PLAIN(descr);
    return rocsparse_status_success;
}

static rocsparse_status give_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const void *A,
                                         rocsparse_int lda, lc_pruning by, rocsparse_mat_descr descr,
                                         const rocsparse_int *csr_row_ptr, size_t *buffer_size) {
    LC_RETURN_IF_ERROR(check_source(handle, m, n, A, lda, descr));
    LC_RETURN_IF_ERROR(lc_check_percentage(by));
    LC_CHECK_ARRAY(lc_min(m, n), csr_row_ptr);
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_select_dense_bytes(m, n);
    return rocsparse_status_success;
}

#define PRUNE_DENSE2CSR_BUFFER_SIZE(name, T)                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *A, rocsparse_int lda,    \
                          const T *threshold, const rocsparse_mat_descr descr, const T *csr_val,                       \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, size_t *buffer_size) {   \
        LC_ENTER(handle, m, n, A, lda, threshold, descr, csr_val, csr_row_ptr, csr_col_ind, buffer_size);              \
        return give_buffer_size(handle, m, n, A, lda, lc_by_threshold(threshold), descr, csr_row_ptr, buffer_size);    \
    }
PRUNE_DENSE2CSR_BUFFER_SIZE(rocsparse_sprune_dense2csr_buffer_size, float)
PRUNE_DENSE2CSR_BUFFER_SIZE(rocsparse_dprune_dense2csr_buffer_size, double)

static rocsparse_status prune_nnz(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  const void *A, rocsparse_int lda, lc_pruning by, rocsparse_mat_descr descr,
                                  rocsparse_int *csr_row_ptr, rocsparse_int *nnz_total_dev_host_ptr,
                                  void *temp_buffer) {
    LC_RETURN_IF_ERROR(check_source(handle, m, n, A, lda, descr));
    LC_RETURN_IF_ERROR(lc_check_pruning(by));
    LC_CHECK_ARRAY(lc_min(m, n), csr_row_ptr);
    LC_CHECK_POINTER(nnz_total_dev_host_ptr);
    LC_CHECK_ARRAY(lc_min(m, n), temp_buffer);
    int64_t kept = 0;
    const lc_dnmat a = lc_dnmat_from(type, m, n, A, lda);
    const lc_selection result = {.ptr = lc_ints(csr_row_ptr), .base = descr->base, .count = &kept};
    LC_RETURN_IF_ERROR(lc_public(lc_select_dense(&handle->queue, a, rule_of(handle, by, type), result, temp_buffer)));
    return lc_give_count(handle, kept, nnz_total_dev_host_ptr);
}

#define PRUNE_DENSE2CSR_NNZ(name, T, type)                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *A, rocsparse_int lda,    \
                          const T *threshold, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,             \
                          rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer) {                                  \
        LC_ENTER(handle, m, n, A, lda, threshold, descr, csr_row_ptr, nnz_total_dev_host_ptr, temp_buffer);            \
        return prune_nnz(type, handle, m, n, A, lda, lc_by_threshold(threshold), descr, csr_row_ptr,                   \
                         nnz_total_dev_host_ptr, temp_buffer);                                                         \
    }
PRUNE_DENSE2CSR_NNZ(rocsparse_sprune_dense2csr_nnz, float, LC_F32)
PRUNE_DENSE2CSR_NNZ(rocsparse_dprune_dense2csr_nnz, double, LC_F64)

static rocsparse_status prune(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const void *A,
                              rocsparse_int lda, lc_pruning by, rocsparse_mat_descr descr, void *csr_val,
                              const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, void *temp_buffer) {
    LC_RETURN_IF_ERROR(check_source(handle, m, n, A, lda, descr));
    LC_RETURN_IF_ERROR(lc_check_pruning(by));
    LC_CHECK_ARRAY(lc_min(m, n), csr_row_ptr);
    LC_CHECK_ARRAY(lc_min(m, n), temp_buffer);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, n ? m : 0, csr_val, csr_col_ind);
    lc_log_conversion(handle, by.by_percentage ? "prune_dense2csr_by_percentage" : "prune_dense2csr", type, m, n, -1,
                      descr->base);
    const lc_dnmat a = lc_dnmat_from(type, m, n, A, lda);
    const lc_selection result = {
        .col = lc_ints(csr_val ? csr_col_ind : NULL), .val = csr_val, .base = descr->base, .room = INT64_MAX};
    return lc_public(lc_select_dense(&handle->queue, a, rule_of(handle, by, type), result, temp_buffer));
}

#define PRUNE_DENSE2CSR(name, T, type)                                                                                 \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *A, rocsparse_int lda,    \
                          const T *threshold, const rocsparse_mat_descr descr, T *csr_val,                             \
                          const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, void *temp_buffer) {           \
        LC_ENTER(handle, m, n, A, lda, threshold, descr, csr_val, csr_row_ptr, csr_col_ind, temp_buffer);              \
        return prune(type, handle, m, n, A, lda, lc_by_threshold(threshold), descr, csr_val, csr_row_ptr, csr_col_ind, \
                     temp_buffer);                                                                                     \
    }
PRUNE_DENSE2CSR(rocsparse_sprune_dense2csr, float, LC_F32)
PRUNE_DENSE2CSR(rocsparse_dprune_dense2csr, double, LC_F64)

#define PRUNE_DENSE2CSR_BY_PERCENTAGE_BUFFER_SIZE(name, T)                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *A, rocsparse_int lda,    \
                          T percentage, const rocsparse_mat_descr descr, const T *csr_val,                             \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info, \
                          size_t *buffer_size) {                                                                       \
        LC_ENTER(handle, m, n, A, lda, percentage, descr, csr_val, csr_row_ptr, csr_col_ind, info, buffer_size);       \
        return give_buffer_size(handle, m, n, A, lda, lc_by_percentage(percentage, info), descr, csr_row_ptr,          \
                                buffer_size);                                                                          \
    }
PRUNE_DENSE2CSR_BY_PERCENTAGE_BUFFER_SIZE(rocsparse_sprune_dense2csr_by_percentage_buffer_size, float)
PRUNE_DENSE2CSR_BY_PERCENTAGE_BUFFER_SIZE(rocsparse_dprune_dense2csr_by_percentage_buffer_size, double)

#define PRUNE_DENSE2CSR_NNZ_BY_PERCENTAGE(name, T, type)                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *A, rocsparse_int lda,    \
                          T percentage, const rocsparse_mat_descr descr, rocsparse_int *csr_row_ptr,                   \
                          rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer) {         \
        LC_ENTER(handle, m, n, A, lda, percentage, descr, csr_row_ptr, nnz_total_dev_host_ptr, info, temp_buffer);     \
        return prune_nnz(type, handle, m, n, A, lda, lc_by_percentage(percentage, info), descr, csr_row_ptr,           \
                         nnz_total_dev_host_ptr, temp_buffer);                                                         \
    }
PRUNE_DENSE2CSR_NNZ_BY_PERCENTAGE(rocsparse_sprune_dense2csr_nnz_by_percentage, float, LC_F32)
PRUNE_DENSE2CSR_NNZ_BY_PERCENTAGE(rocsparse_dprune_dense2csr_nnz_by_percentage, double, LC_F64)

#define PRUNE_DENSE2CSR_BY_PERCENTAGE(name, T, type)                                                                   \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *A, rocsparse_int lda,    \
                          T percentage, const rocsparse_mat_descr descr, T *csr_val, const rocsparse_int *csr_row_ptr, \
                          rocsparse_int *csr_col_ind, rocsparse_mat_info info, void *temp_buffer) {                    \
        LC_ENTER(handle, m, n, A, lda, percentage, descr, csr_val, csr_row_ptr, csr_col_ind, info, temp_buffer);       \
        return prune(type, handle, m, n, A, lda, lc_by_percentage(percentage, info), descr, csr_val, csr_row_ptr,      \
                     csr_col_ind, temp_buffer);                                                                        \
    }
PRUNE_DENSE2CSR_BY_PERCENTAGE(rocsparse_sprune_dense2csr_by_percentage, float, LC_F32)
PRUNE_DENSE2CSR_BY_PERCENTAGE(rocsparse_dprune_dense2csr_by_percentage, double, LC_F64)
