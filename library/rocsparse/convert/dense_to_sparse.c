// The generic conversion of a dense matrix to CSR, CSC, COO or Blocked ELL.
#include "core/arena.h"
#include "ops/convert/bell/bell.h"
#include "ops/convert/prune/select.h"
#include "rocsparse/convert/conversion.h"

#include <stdlib.h>

static const lc_rule nonzero = {.has_threshold = false};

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
    if (status != LC_OK) {
        forget_found(queue, b);
        return status;
    }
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

// A matrix that has arrays keeps its width if that is enough, and otherwise loses them, as they are too short.
static lc_status size_bell(const lc_queue *queue, lc_dnmat a, rocsparse_spmat_descr b, void *buffer) {
    int64_t slots = 0;
    LC_TRY(lc_dense2bell_slots(queue, a, b->block_dim, buffer, &slots));
    const bool has_arrays = b->width > 0 && b->val;
    if (has_arrays && b->width >= slots * b->block_dim) return LC_OK;
    if (has_arrays) b->col.data = b->val = NULL;
    b->width = slots * b->block_dim;
    b->nnz = b->rows * b->width;
    lc_plans_forget_pattern(&b->plans);
    return LC_OK;
}

// The last blocks of mat_B may overhang mat_A.
static rocsparse_status to_bell(rocsparse_handle handle, rocsparse_const_dnmat_descr mat_A, rocsparse_spmat_descr mat_B,
                                size_t *buffer_size, void *temp_buffer) {
    struct _rocsparse_spmat_descr covered = *mat_B;
    if (mat_A->rows > mat_B->rows - mat_B->block_dim) covered.rows = lc_min(mat_B->rows, mat_A->rows);
    if (mat_A->cols > mat_B->cols - mat_B->block_dim) covered.cols = lc_min(mat_B->cols, mat_A->cols);
    LC_RETURN_IF_ERROR(lc_check_dense_counterpart("mat_A", mat_A, &covered));
    const lc_dnmat a = lc_leading_part(mat_A, &covered);
    if (!temp_buffer) {
        *buffer_size = lc_dense2bell_bytes(a);
        return rocsparse_status_success;
    }
    LC_CHECK_VALUES(mat_A);
    if (!buffer_size) return lc_public(size_bell(&handle->queue, a, mat_B, temp_buffer));
    LC_RETURN_IF_ERROR(lc_check_arrays("mat_B", mat_B));
    LC_LOG_BENCH(handle, "-f dense2bell -r %c -m %lld -n %lld --blockdim %lld --indexbaseA %d",
                 lc_precision_letter(a.type), (long long)a.rows, (long long)a.cols, (long long)mat_B->block_dim,
                 (int)mat_B->base);
    const int64_t rows = mat_B->is_by_rows ? a.rows : mat_B->rows; // By rows, the caller's array may end with mat_A's.
    return lc_public(lc_dense2bell(&handle->queue, a, lc_bell_of(mat_B), rows, lc_bell_padding(mat_B), temp_buffer));
}

rocsparse_status rocsparse_dense_to_sparse(rocsparse_handle handle, rocsparse_const_dnmat_descr mat_A,
                                           rocsparse_spmat_descr mat_B, rocsparse_dense_to_sparse_alg alg,
                                           size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, mat_A, mat_B, alg, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(mat_A, mat_B);
    LC_CHECK_ENUM(alg, 0, rocsparse_dense_to_sparse_alg_default);
    LC_CHECK_ARRAY(!temp_buffer, buffer_size);
    LC_RETURN_IF_ERROR(lc_check_convertible("mat_B", mat_B));
    if (mat_B->format == rocsparse_format_bell) return to_bell(handle, mat_A, mat_B, buffer_size, temp_buffer);
    const bool is_coo = mat_B->format == rocsparse_format_coo, is_csc = mat_B->format == rocsparse_format_csc;
    LC_CHECK(mat_B, is_coo || is_csc || mat_B->format == rocsparse_format_csr, rocsparse_status_not_implemented,
             "has the format %s, which is not supported", lc_format_name(mat_B->format));
    LC_RETURN_IF_ERROR(lc_check_dense_counterpart("mat_A", mat_A, mat_B));
    const lc_dnmat a = is_csc ? lc_dnmat_transposed(lc_leading_part(mat_A, mat_B)) : lc_leading_part(mat_A, mat_B);
    // The buffer starts with the length of each row, where upstream's analysis leaves them and some callers look.
    const lc_csr b = lc_csr_of(mat_B);
    const size_t length_bytes = lc_size_of(b.ptr.type), lengths_bytes = (size_t)a.rows * length_bytes;
    if (!temp_buffer) {
        *buffer_size = lengths_bytes + lc_select_dense_bytes(a.rows, a.cols);
        return rocsparse_status_success;
    }
    LC_CHECK_VALUES(mat_A);
    void *workspace = (char *)temp_buffer + lengths_bytes;
    lc_selection result = {.base = b.base, .room = b.nnz};
    if (!is_coo) result.ptr = b.ptr;
    if (!buffer_size) {
        if (a.cols > 0 && (uintptr_t)temp_buffer % length_bytes == 0)
            result.lengths = (lc_indices){temp_buffer, b.ptr.type};
        return lc_public(analyse(&handle->queue, a, mat_B, result, workspace));
    }
    LC_RETURN_IF_ERROR(lc_check_arrays("mat_B", mat_B));
    lc_log_conversion(handle, "dense2csr", a.type, a.rows, a.cols, b.nnz, b.base);
    result.col = b.col;
    result.val = b.val;
    if (is_coo) result.row = mat_B->row;
    return lc_public(convert(&handle->queue, a, mat_B, result, workspace));
}
