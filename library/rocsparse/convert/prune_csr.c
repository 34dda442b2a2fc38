// Dropping the small entries of a CSR matrix: compress, and prune by threshold and by percentage.
#include "ops/convert/prune/select.h"
#include "primitives/arrays/arrays.h"
#include "rocsparse/convert/conversion.h"

static lc_rule above(lc_scalar threshold) {
    return (lc_rule){.has_threshold = true, .threshold = threshold, .drops_zeros = true};
}

static lc_rule rule_of(rocsparse_handle handle, lc_pruning by, lc_type type) {
    if (by.by_percentage) return (lc_rule){.drops_zeros = true, .by_percentage = true, .percentage = by.percentage};
    return above(lc_scalar_of(handle, by.threshold, type));
}

#define CHECK_THRESHOLD(name, scalar)                                                                                  \
    LC_CHECK(name, (scalar).device || (scalar).real >= 0, rocsparse_status_invalid_value,                              \
             "is %g, but must be at least 0", (scalar).real)

static rocsparse_status count(rocsparse_handle handle, lc_csr a, lc_rule rule, lc_selection result,
                              rocsparse_int *total, void *buffer) {
    int64_t kept = 0;
    result.count = &kept;
    LC_RETURN_IF_ERROR(lc_public(lc_select_csr(&handle->queue, a, rule, result, buffer)));
    return lc_give_count(handle, kept, total);
}

static lc_selection entries_of(rocsparse_mat_descr descr, void *val, rocsparse_int *col) {
    return (lc_selection){.col = lc_ints(val ? col : NULL), .val = val, .base = descr->base, .room = INT64_MAX};
}

static rocsparse_status nnz_compress(lc_type type, rocsparse_handle handle, rocsparse_int m,
                                     rocsparse_mat_descr descr_A, const void *csr_val_A,
                                     const rocsparse_int *csr_row_ptr_A, rocsparse_int *nnz_per_row,
                                     rocsparse_int *nnz_C, double tol) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(m);
    LC_CHECK_PLAIN(descr_A);
    if (m > 0) LC_CHECK_POINTERS(csr_row_ptr_A, nnz_per_row);
    LC_CHECK_POINTER(nnz_C);
    CHECK_THRESHOLD(tol, lc_constant(tol));
    lc_csr a = lc_csr_from(type, m, 0, descr_A->base, csr_val_A, csr_row_ptr_A, NULL, descr_A->base);
    if (m > 0) LC_RETURN_IF_ERROR(lc_public(lc_read_index(&handle->queue, csr_row_ptr_A, LC_INT, m, &a.nnz)));
    a.nnz -= a.base;
    LC_CHECK_ARRAY(a.nnz, csr_val_A);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_A_arrays, .uncounted = true, .size = LC_UNBOUNDED);
    return count(handle, a, above(lc_constant(tol)), (lc_selection){.lengths = lc_ints(nnz_per_row)}, nnz_C, NULL);
}

#define NNZ_COMPRESS(name, T, type)                                                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr descr_A,                 \
                          const T *csr_val_A, const rocsparse_int *csr_row_ptr_A, rocsparse_int *nnz_per_row,          \
                          rocsparse_int *nnz_C, T tol) {                                                               \
        LC_ENTER(handle, m, descr_A, csr_val_A, csr_row_ptr_A, nnz_per_row, nnz_C, tol);                               \
        return nnz_compress(type, handle, m, descr_A, csr_val_A, csr_row_ptr_A, nnz_per_row, nnz_C,                    \
                            lc_value_at(&tol, type).real);                                                             \
    }
NNZ_COMPRESS(rocsparse_snnz_compress, float, LC_F32)
NNZ_COMPRESS(rocsparse_dnnz_compress, double, LC_F64)
NNZ_COMPRESS(rocsparse_cnnz_compress, rocsparse_float_complex, LC_C32)
NNZ_COMPRESS(rocsparse_znnz_compress, rocsparse_double_complex, LC_C64)

static rocsparse_status csr2csr_compress(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                         rocsparse_mat_descr descr_A, const void *csr_val_A,
                                         const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                                         rocsparse_int nnz_A, const rocsparse_int *nnz_per_row, void *csr_val_C,
                                         rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, double tol) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(descr_A);
    LC_CHECK_SIZE(nnz_A);
    LC_CHECK_COMPRESSED(m, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    LC_CHECK_ARRAY(m, nnz_per_row);
    LC_CHECK_ARRAY(m, csr_row_ptr_C);
    CHECK_THRESHOLD(tol, lc_constant(tol));
    if (n == 0 && nnz_A > 0) return rocsparse_status_success; // The sizes disagree, so none is safe to write by.
    int64_t kept = 0;
    if (m > 0 && n > 0 && (!csr_val_C || !csr_col_ind_C))
        LC_RETURN_IF_ERROR(lc_public(
            lc_sum_to_offsets(&handle->queue, m, lc_ints(nnz_per_row), descr_A->base, lc_ints(csr_row_ptr_C), &kept)));
    LC_CHECK_ARRAY(kept, csr_val_C);
    LC_CHECK_ARRAY(kept, csr_col_ind_C);
    lc_log_conversion(handle, "csr2csr_compress", type, m, n, nnz_A, descr_A->base);
    const lc_csr a = lc_csr_from(type, m, n, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, descr_A->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_A_arrays);
    lc_selection result = entries_of(descr_A, csr_val_C, csr_col_ind_C);
    result.ptr = lc_ints(csr_row_ptr_C);
    return lc_public(lc_select_csr(&handle->queue, a, above(lc_constant(tol)), result, NULL));
}

#define CSR2CSR_COMPRESS(name, T, type)                                                                                \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,                                   \
                          const rocsparse_mat_descr descr_A, const T *csr_val_A, const rocsparse_int *csr_row_ptr_A,   \
                          const rocsparse_int *csr_col_ind_A, rocsparse_int nnz_A, const rocsparse_int *nnz_per_row,   \
                          T *csr_val_C, rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, T tol) {           \
        LC_ENTER(handle, m, n, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, nnz_A, nnz_per_row, csr_val_C,        \
                 csr_row_ptr_C, csr_col_ind_C, tol);                                                                   \
        return csr2csr_compress(type, handle, m, n, descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, nnz_A,           \
                                nnz_per_row, csr_val_C, csr_row_ptr_C, csr_col_ind_C, lc_value_at(&tol, type).real);   \
    }
CSR2CSR_COMPRESS(rocsparse_scsr2csr_compress, float, LC_F32)
CSR2CSR_COMPRESS(rocsparse_dcsr2csr_compress, double, LC_F64)
CSR2CSR_COMPRESS(rocsparse_ccsr2csr_compress, rocsparse_float_complex, LC_C32)
CSR2CSR_COMPRESS(rocsparse_zcsr2csr_compress, rocsparse_double_complex, LC_C64)

// Every pruning call has these arguments.
static rocsparse_status check_source(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
                                     rocsparse_mat_descr csr_descr_A, const void *csr_val_A,
                                     const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                                     rocsparse_mat_descr csr_descr_C) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz_A);
    LC_CHECK_PLAIN(csr_descr_A);
    LC_CHECK_COMPRESSED(m, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A);
    LC_CHECK_PLAIN(csr_descr_C);
    return rocsparse_status_success;
}

static rocsparse_status give_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
                                         rocsparse_mat_descr csr_descr_A, const void *csr_val_A,
                                         const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                                         lc_pruning by, rocsparse_mat_descr csr_descr_C,
                                         const rocsparse_int *csr_row_ptr_C, size_t *buffer_size) {
    LC_RETURN_IF_ERROR(
        check_source(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, csr_descr_C));
    LC_RETURN_IF_ERROR(lc_check_percentage(by));
    LC_CHECK_ARRAY(m, csr_row_ptr_C);
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_select_csr_bytes(nnz_A);
    return rocsparse_status_success;
}

#define PRUNE_CSR2CSR_BUFFER_SIZE(name, T)                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,              \
                          const rocsparse_mat_descr csr_descr_A, const T *csr_val_A,                                   \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const T *threshold,  \
                          const rocsparse_mat_descr csr_descr_C, const T *csr_val_C,                                   \
                          const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,                      \
                          size_t *buffer_size) {                                                                       \
        LC_ENTER(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C,    \
                 csr_val_C, csr_row_ptr_C, csr_col_ind_C, buffer_size);                                                \
        return give_buffer_size(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,             \
                                lc_by_threshold(threshold), csr_descr_C, csr_row_ptr_C, buffer_size);                  \
    }
PRUNE_CSR2CSR_BUFFER_SIZE(rocsparse_sprune_csr2csr_buffer_size, float)
PRUNE_CSR2CSR_BUFFER_SIZE(rocsparse_dprune_csr2csr_buffer_size, double)

static rocsparse_status prune_nnz(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_int nnz_A, rocsparse_mat_descr csr_descr_A, const void *csr_val_A,
                                  const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, lc_pruning by,
                                  rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,
                                  rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer) {
    LC_RETURN_IF_ERROR(
        check_source(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, csr_descr_C));
    LC_RETURN_IF_ERROR(lc_check_pruning(by));
    LC_CHECK_ARRAY(m, csr_row_ptr_C);
    LC_CHECK_POINTER(nnz_total_dev_host_ptr);
    LC_CHECK_ARRAY(nnz_A, temp_buffer);
    const lc_rule rule = rule_of(handle, by, type);
    CHECK_THRESHOLD(threshold, rule.threshold);
    const lc_csr a =
        lc_csr_from(type, m, n, n > 0 ? nnz_A : 0, csr_val_A, csr_row_ptr_A, csr_col_ind_A, csr_descr_A->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_A_arrays);
    const lc_selection offsets = {.ptr = lc_ints(csr_row_ptr_C), .base = csr_descr_C->base};
    return count(handle, a, rule, offsets, nnz_total_dev_host_ptr, temp_buffer);
}

#define PRUNE_CSR2CSR_NNZ(name, T, type)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,              \
                          const rocsparse_mat_descr csr_descr_A, const T *csr_val_A,                                   \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const T *threshold,  \
                          const rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,                         \
                          rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer) {                                  \
        LC_ENTER(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C,    \
                 csr_row_ptr_C, nnz_total_dev_host_ptr, temp_buffer);                                                  \
        return prune_nnz(type, handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,              \
                         lc_by_threshold(threshold), csr_descr_C, csr_row_ptr_C, nnz_total_dev_host_ptr, temp_buffer); \
    }
PRUNE_CSR2CSR_NNZ(rocsparse_sprune_csr2csr_nnz, float, LC_F32)
PRUNE_CSR2CSR_NNZ(rocsparse_dprune_csr2csr_nnz, double, LC_F64)

static rocsparse_status prune(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                              rocsparse_int nnz_A, rocsparse_mat_descr csr_descr_A, const void *csr_val_A,
                              const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, lc_pruning by,
                              rocsparse_mat_descr csr_descr_C, void *csr_val_C, const rocsparse_int *csr_row_ptr_C,
                              rocsparse_int *csr_col_ind_C, void *temp_buffer) {
    LC_RETURN_IF_ERROR(
        check_source(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, csr_descr_C));
    LC_RETURN_IF_ERROR(lc_check_pruning(by));
    LC_CHECK_ARRAY(m, csr_row_ptr_C);
    LC_CHECK_ARRAY(nnz_A, temp_buffer);
    const lc_rule rule = rule_of(handle, by, type);
    CHECK_THRESHOLD(threshold, rule.threshold);
    LC_CHECK_ENTRIES(handle, csr_row_ptr_C, m, csr_val_C, csr_col_ind_C);
    lc_log_conversion(handle, by.by_percentage ? "prune_csr2csr_by_percentage" : "prune_csr2csr", type, m, n, nnz_A,
                      csr_descr_A->base);
    const lc_csr a =
        lc_csr_from(type, m, n, n > 0 ? nnz_A : 0, csr_val_A, csr_row_ptr_A, csr_col_ind_A, csr_descr_A->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_A_arrays);
    return lc_public(
        lc_select_csr(&handle->queue, a, rule, entries_of(csr_descr_C, csr_val_C, csr_col_ind_C), temp_buffer));
}

#define PRUNE_CSR2CSR(name, T, type)                                                                                   \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,              \
                          const rocsparse_mat_descr csr_descr_A, const T *csr_val_A,                                   \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const T *threshold,  \
                          const rocsparse_mat_descr csr_descr_C, T *csr_val_C, const rocsparse_int *csr_row_ptr_C,     \
                          rocsparse_int *csr_col_ind_C, void *temp_buffer) {                                           \
        LC_ENTER(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, threshold, csr_descr_C,    \
                 csr_val_C, csr_row_ptr_C, csr_col_ind_C, temp_buffer);                                                \
        return prune(type, handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,                  \
                     lc_by_threshold(threshold), csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, temp_buffer);   \
    }
PRUNE_CSR2CSR(rocsparse_sprune_csr2csr, float, LC_F32)
PRUNE_CSR2CSR(rocsparse_dprune_csr2csr, double, LC_F64)

#define PRUNE_CSR2CSR_BY_PERCENTAGE_BUFFER_SIZE(name, T)                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,              \
                          const rocsparse_mat_descr csr_descr_A, const T *csr_val_A,                                   \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, T percentage,        \
                          const rocsparse_mat_descr csr_descr_C, const T *csr_val_C,                                   \
                          const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,                      \
                          rocsparse_mat_info info, size_t *buffer_size) {                                              \
        LC_ENTER(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, csr_descr_C,   \
                 csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, buffer_size);                                          \
        return give_buffer_size(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,             \
                                lc_by_percentage(percentage, info), csr_descr_C, csr_row_ptr_C, buffer_size);          \
    }
PRUNE_CSR2CSR_BY_PERCENTAGE_BUFFER_SIZE(rocsparse_sprune_csr2csr_by_percentage_buffer_size, float)
PRUNE_CSR2CSR_BY_PERCENTAGE_BUFFER_SIZE(rocsparse_dprune_csr2csr_by_percentage_buffer_size, double)

#define PRUNE_CSR2CSR_NNZ_BY_PERCENTAGE(name, T, type)                                                                 \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,              \
                          const rocsparse_mat_descr csr_descr_A, const T *csr_val_A,                                   \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, T percentage,        \
                          const rocsparse_mat_descr csr_descr_C, rocsparse_int *csr_row_ptr_C,                         \
                          rocsparse_int *nnz_total_dev_host_ptr, rocsparse_mat_info info, void *temp_buffer) {         \
        LC_ENTER(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, csr_descr_C,   \
                 csr_row_ptr_C, nnz_total_dev_host_ptr, info, temp_buffer);                                            \
        return prune_nnz(type, handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,              \
                         lc_by_percentage(percentage, info), csr_descr_C, csr_row_ptr_C, nnz_total_dev_host_ptr,       \
                         temp_buffer);                                                                                 \
    }
PRUNE_CSR2CSR_NNZ_BY_PERCENTAGE(rocsparse_sprune_csr2csr_nnz_by_percentage, float, LC_F32)
PRUNE_CSR2CSR_NNZ_BY_PERCENTAGE(rocsparse_dprune_csr2csr_nnz_by_percentage, double, LC_F64)

#define PRUNE_CSR2CSR_BY_PERCENTAGE(name, T, type)                                                                     \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,              \
                          const rocsparse_mat_descr csr_descr_A, const T *csr_val_A,                                   \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, T percentage,        \
                          const rocsparse_mat_descr csr_descr_C, T *csr_val_C, const rocsparse_int *csr_row_ptr_C,     \
                          rocsparse_int *csr_col_ind_C, rocsparse_mat_info info, void *temp_buffer) {                  \
        LC_ENTER(handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, percentage, csr_descr_C,   \
                 csr_val_C, csr_row_ptr_C, csr_col_ind_C, info, temp_buffer);                                          \
        return prune(type, handle, m, n, nnz_A, csr_descr_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,                  \
                     lc_by_percentage(percentage, info), csr_descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C,         \
                     temp_buffer);                                                                                     \
    }
PRUNE_CSR2CSR_BY_PERCENTAGE(rocsparse_sprune_csr2csr_by_percentage, float, LC_F32)
PRUNE_CSR2CSR_BY_PERCENTAGE(rocsparse_dprune_csr2csr_by_percentage, double, LC_F64)
