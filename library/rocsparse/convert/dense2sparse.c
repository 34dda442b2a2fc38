// From a dense matrix to CSR, CSC and COO.
#include "core/arena.h"
#include "ops/convert/prune/select.h"
#include "rocsparse/convert/conversion.h"

#include <stdlib.h>

static const lc_rule nonzero = {.has_threshold = false};

static rocsparse_status nnz(lc_type type, rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                            rocsparse_int n, rocsparse_mat_descr descr, const void *A, rocsparse_int ld,
                            rocsparse_int *nnz_per_row_columns, rocsparse_int *nnz_total_dev_host_ptr) {
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_DIRECTION(1, dir);
    LC_CHECK_SHAPE(2, m, n);
    LC_CHECK_PLAIN(4, descr);
    LC_CHECK_AT_LEAST(6, ld, m);
    LC_CHECK_ARRAY(5, lc_min(m, n), A);
    LC_CHECK_ARRAY(7, lc_min(m, n), nnz_per_row_columns);
    LC_CHECK_POINTER(8, nnz_total_dev_host_ptr);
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
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SHAPE(1, m, n);
    LC_CHECK_PLAIN(3, descr);
    LC_CHECK_AT_LEAST(5, ld, m);
    LC_CHECK_ARRAY(4, lc_min(m, n), A);
    return rocsparse_status_success;
}

// Fills the arrays if all are there. Otherwise it writes the offsets alone, and *unwritten gets the number of entries.
static rocsparse_status fill(rocsparse_handle handle, lc_dnmat a, lc_selection result, bool has_arrays,
                             int64_t *unwritten) {
    result.room = INT64_MAX;
    if (!has_arrays) result.col.data = NULL, result.count = unwritten;
    return lc_public(lc_select_dense(&handle->queue, a, nonzero, result, NULL));
}

static rocsparse_status dense2csr(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_mat_descr descr, const void *A, rocsparse_int ld,
                                  const rocsparse_int *nnz_per_rows, void *csr_val, rocsparse_int *csr_row_ptr,
                                  rocsparse_int *csr_col_ind) {
    LC_RETURN_IF_ERROR(check_source(handle, m, n, descr, A, ld));
    LC_CHECK_ARRAY(6, lc_min(m, n), nnz_per_rows);
    LC_CHECK_ARRAY(8, lc_min(m, n), csr_row_ptr);
    lc_log_conversion(handle, "dense2csr", type, m, n, -1, descr->base);
    int64_t unwritten = 0;
    const lc_selection result = {
        .ptr = lc_ints(csr_row_ptr), .col = lc_ints(csr_col_ind), .val = csr_val, .base = descr->base};
    LC_RETURN_IF_ERROR(fill(handle, lc_dnmat_from(type, m, n, A, ld), result, csr_val && csr_col_ind, &unwritten));
    LC_CHECK_ARRAY(7, unwritten, csr_val);
    LC_CHECK_ARRAY(9, unwritten, csr_col_ind);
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
    LC_CHECK_ARRAY(6, lc_min(m, n), nnz_per_columns);
    LC_CHECK_ARRAY(8, lc_min(m, n), csc_col_ptr);
    lc_log_conversion(handle, "dense2csc", type, m, n, -1, descr->base);
    int64_t unwritten = 0;
    const lc_selection result = {
        .ptr = lc_ints(csc_col_ptr), .col = lc_ints(csc_row_ind), .val = csc_val, .base = descr->base};
    LC_RETURN_IF_ERROR(fill(handle, lc_dnmat_transposed(lc_dnmat_from(type, m, n, A, ld)), result,
                            csc_val && csc_row_ind, &unwritten));
    LC_CHECK_ARRAY(7, unwritten, csc_val);
    LC_CHECK_ARRAY(9, unwritten, csc_row_ind);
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
    LC_CHECK_ARRAY(6, lc_min(m, n), nnz_per_rows);
    lc_log_conversion(handle, "dense2coo", type, m, n, -1, descr->base);
    int64_t unwritten = 0;
    const lc_selection result = {
        .row = lc_ints(coo_row_ind), .col = lc_ints(coo_col_ind), .val = coo_val, .base = descr->base};
    LC_RETURN_IF_ERROR(
        fill(handle, lc_dnmat_from(type, m, n, A, ld), result, coo_val && coo_row_ind && coo_col_ind, &unwritten));
    if (unwritten > 0) LC_CHECK_POINTERS(7, coo_val, coo_row_ind, coo_col_ind);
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

// Where the nonzeros of a dense matrix are. The analysis leaves this in the sparse descriptor, and the next conversion
// uses it up, which saves reading the whole matrix again.
typedef struct {
    lc_dnmat source;
    void *workspace;
} found_nonzeros;

static void destroy_found(void *plan) {
    lc_free(((found_nonzeros *)plan)->workspace);
    free(plan);
}

static const lc_plan_kind found_kind = {.destroy = destroy_found, .life = LC_FOR_GOOD};

static void forget_found(const lc_queue *queue, rocsparse_spmat_descr b) {
    found_nonzeros *found = lc_plans_find(&b->plans, &found_kind, 0);
    if (!found) return;
    lc_free_in_order(queue, found->workspace);
    found->workspace = NULL;
    lc_plans_remove(&b->plans, &found_kind, 0);
}

// Without memory for the plan, this works in the caller's buffer.
static lc_status analyse(const lc_queue *queue, lc_dnmat a, rocsparse_spmat_descr b, lc_selection result,
                         void *buffer) {
    LC_TRY(lc_may_wait(queue));
    forget_found(queue, b);
    void *memory = NULL, *workspace = NULL;
    if (lc_host_alloc(sizeof(found_nonzeros), &memory) == LC_OK &&
        lc_alloc(queue, lc_select_dense_bytes(a.rows, a.cols), &workspace) == LC_OK) {
        *(found_nonzeros *)memory = (found_nonzeros){a, workspace};
        if (lc_plans_put(&b->plans, &found_kind, 0, memory) == LC_OK) buffer = workspace;
    } else {
        free(memory);
    }
    int64_t count = 0;
    result.count = &count;
    const lc_status status = lc_select_dense(queue, a, nonzero, result, buffer);
    if (status != LC_OK) return forget_found(queue, b), status;
    b->nnz = count;
    lc_plans_forget_pattern(&b->plans);
    return LC_OK;
}

// The caller may have moved a nonzero since the analysis. Its old place then gives the result a zero.
static lc_status fill_from_found(const lc_queue *queue, lc_dnmat a, lc_selection result, void *workspace) {
    LC_WAITING_ARENA(arena, queue);
    lc_selection as_found = result;
    as_found.is_outdated = lc_arena_mailbox(&arena);
    LC_TRY(arena.status);
    *as_found.is_outdated = 0;
    LC_TRY(lc_select_dense(queue, a, nonzero, as_found, workspace));
    LC_TRY(lc_wait(queue));
    return *as_found.is_outdated ? lc_select_dense(queue, a, nonzero, result, workspace) : LC_OK;
}

// A graph may run on other data, so it does not use the plan.
static lc_status convert(const lc_queue *queue, lc_dnmat a, rocsparse_spmat_descr b, lc_selection result,
                         void *buffer) {
    const found_nonzeros *found = lc_plans_find(&b->plans, &found_kind, 0);
    if (!found || lc_is_capturing(queue)) return lc_select_dense(queue, a, nonzero, result, buffer);
    const bool is_same = found->source.val == a.val && found->source.row_stride == a.row_stride &&
                         found->source.col_stride == a.col_stride;
    const lc_status status = is_same ? fill_from_found(queue, a, result, found->workspace)
                                     : lc_select_dense(queue, a, nonzero, result, found->workspace);
    forget_found(queue, b);
    return status;
}

rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle, rocsparse_const_dnmat_descr mat_A,
                                           rocsparse_spmat_descr mat_B, rocsparse_dense_to_sparse_alg alg,
                                           size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, mat_A, mat_B, alg, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_POINTERS(1, mat_A, mat_B);
    LC_CHECK_ENUM(3, alg, 0, rocsparse_dense_to_sparse_alg_default);
    LC_CHECK_ARRAY(4, !temp_buffer, buffer_size);
    LC_RETURN_IF_ERROR(lc_check_convertible(2, "mat_B", mat_B));
    const bool is_coo = mat_B->format == rocsparse_format_coo, is_csc = mat_B->format == rocsparse_format_csc;
    LC_CHECK(2, mat_B, is_coo || is_csc || mat_B->format == rocsparse_format_csr, not_implemented,
             "has the format %s, which is not supported", lc_format_name(mat_B->format));
    LC_RETURN_IF_ERROR(lc_check_dense_twin(1, "mat_A", mat_A, mat_B));
    const lc_dnmat a = is_csc ? lc_dnmat_transposed(lc_dense_twin_of(mat_A, mat_B)) : lc_dense_twin_of(mat_A, mat_B);
    if (!temp_buffer) {
        *buffer_size = lc_select_dense_bytes(a.rows, a.cols);
        return rocsparse_status_success;
    }
    LC_CHECK_VALUES(1, mat_A);
    const lc_csr b = lc_csr_of(mat_B);
    lc_selection result = {.base = b.base, .room = b.nnz};
    if (!is_coo) result.ptr = b.ptr;
    if (!buffer_size) return lc_public(analyse(&handle->queue, a, mat_B, result, temp_buffer));
    LC_RETURN_IF_ERROR(lc_check_arrays(2, "mat_B", mat_B));
    lc_log_conversion(handle, "dense2csr", a.type, a.rows, a.cols, b.nnz, b.base);
    result.col = b.col, result.val = b.val;
    if (is_coo) result.row = mat_B->row;
    return lc_public(convert(&handle->queue, a, mat_B, result, temp_buffer));
}
