// Triangular solves with many right-hand sides, for CSR and BSR.
#include "ops/solve/triangular/trsv.h"
#include "rocsparse/solve/triangle_calls.h"

// op(A) * op(X) = alpha * op(B). CSR solves in place, so there X is B.
typedef struct {
    rocsparse_operation trans;
    rocsparse_int nrhs;
    const void *alpha, *b;
    rocsparse_int ldb;
    const void *x;
    rocsparse_int ldx;
} right_sides;

static rocsparse_status check_sizes(const lc_triangle_call *call, const right_sides *sides) {
    const rocsparse_operation trans_B = sides->trans, trans_X = sides->trans;
    const rocsparse_int nrhs = sides->nrhs;
    LC_RETURN_IF_ERROR(lc_check_triangle_sizes(call));
    if (lc_is_bsr(call)) LC_CHECK_OPERATION(trans_X);
    LC_CHECK_OPERATION(trans_B);
    LC_CHECK_SIZE(nrhs);
    return rocsparse_status_success;
}

static int64_t least_ld(const lc_triangle_call *call, const right_sides *sides) {
    return sides->trans == rocsparse_operation_none ? (int64_t)call->m * call->block_dim : sides->nrhs;
}

// Nothing is asked of the pointers of such a call.
static bool is_empty_csr(const lc_triangle_call *call, const right_sides *sides) {
    return !lc_is_bsr(call) && (call->m == 0 || sides->nrhs == 0);
}

// The arguments up to the info object. BSR's size query and analysis have no alpha and no B.
static rocsparse_status check_matrix(const lc_triangle_call *call, const right_sides *sides) {
    const void *alpha = sides->alpha, *B = sides->b;
    const rocsparse_int ldb = sides->ldb;
    LC_RETURN_IF_ERROR(check_sizes(call, sides));
    if (lc_is_bsr(call)) return lc_check_triangle_matrix(call);
    if (is_empty_csr(call, sides)) return rocsparse_status_success;
    LC_CHECK_POINTER(alpha);
    LC_RETURN_IF_ERROR(lc_check_triangle_matrix(call));
    LC_CHECK_POINTER(B);
    LC_CHECK_AT_LEAST(ldb, least_ld(call, sides));
    return rocsparse_status_success;
}

static rocsparse_status size_buffer(const lc_triangle_call *call, const right_sides *sides,
                                    rocsparse_solve_policy policy, size_t *buffer_size) {
    LC_RETURN_IF_ERROR(check_matrix(call, sides));
    LC_CHECK_SOLVE_POLICY(policy);
    if (!is_empty_csr(call, sides)) return lc_triangle_buffer_size(call, sides->nrhs, buffer_size);
    if (buffer_size) *buffer_size = lc_solve_bytes((lc_bsr){0}, 0, 1);
    return rocsparse_status_success;
}

static rocsparse_status analyse(const lc_triangle_call *call, const right_sides *sides,
                                rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer) {
    LC_RETURN_IF_ERROR(check_matrix(call, sides));
    if (is_empty_csr(call, sides)) return rocsparse_status_success;
    return lc_analyse_triangle(call, analysis, solve, temp_buffer);
}

static rocsparse_status check_bsr_solve(const lc_triangle_call *call, const right_sides *sides) {
    const void *alpha = sides->alpha, *B = sides->b, *X = sides->x;
    const rocsparse_int ldb = sides->ldb, ldx = sides->ldx;
    LC_RETURN_IF_ERROR(check_sizes(call, sides));
    LC_CHECK_POINTER(alpha);
    LC_RETURN_IF_ERROR(lc_check_triangle_matrix(call));
    LC_CHECK_ARRAY(lc_min(call->m, sides->nrhs), B);
    LC_CHECK_AT_LEAST(ldb, least_ld(call, sides));
    LC_CHECK_ARRAY(lc_min(call->m, sides->nrhs), X);
    LC_CHECK_AT_LEAST(ldx, least_ld(call, sides));
    return rocsparse_status_success;
}

static lc_dnmat operand(const lc_triangle_call *call, const right_sides *sides, const void *val, int64_t ld) {
    const int64_t rows = (int64_t)call->m * call->block_dim;
    if (sides->trans == rocsparse_operation_none) return lc_dnmat_from(call->type, rows, sides->nrhs, val, ld);
    return lc_dnmat_transposed(lc_dnmat_from(call->type, sides->nrhs, rows, val, ld));
}

static rocsparse_status substitute(const lc_triangle_call *call, const right_sides *sides,
                                   rocsparse_solve_policy policy, void *temp_buffer) {
    LC_RETURN_IF_ERROR(lc_is_bsr(call) ? check_bsr_solve(call, sides) : check_matrix(call, sides));
    if (call->m == 0 || sides->nrhs == 0) return rocsparse_status_success;
    lc_analysed_triangle known;
    LC_RETURN_IF_ERROR(lc_find_triangle(call, policy, temp_buffer, &known));

    const lc_substitution problem = {.unit = call->descr->diag_type == rocsparse_diag_type_unit,
                                     .conjugate_a = lc_op_of(call->trans).conjugate,
                                     .conjugate_b = lc_op_of(sides->trans).conjugate,
                                     .conjugate_x = lc_op_of(sides->trans).conjugate,
                                     .alpha = lc_scalar_of(call->handle, sides->alpha, call->type),
                                     .b = operand(call, sides, sides->b, sides->ldb),
                                     .x = operand(call, sides, sides->x, sides->ldx),
                                     .batch.members = 1};
    LC_LOG_BENCH(call->handle, "%s -n %lld --transposeB %c%s", lc_flags_of_triangle(call).text, (long long)sides->nrhs,
                 lc_operation_letter(sides->trans), lc_scalar_flags("alpha", problem.alpha).text);
    return lc_public(lc_trsv(&call->handle->queue, known.triangle, known.schedule, &problem, known.pivots, temp_buffer,
                             known.buffer_bytes));
}

rocsparse_status rocsparse_csrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_CSRSM, .lower = true, .upper = true}, info, position);
}

rocsparse_status rocsparse_csrsm_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    return lc_clear_call(handle, LC_CSRSM, info);
}

rocsparse_status rocsparse_bsrsm_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_BSRSM, .lower = true, .upper = true}, info, position);
}

rocsparse_status rocsparse_bsrsm_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    return lc_clear_call(handle, LC_BSRSM, info);
}

#define CSRSM_BUFFER_SIZE(name, T, type)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,           \
                          rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const T *alpha,                      \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, const T *B, rocsparse_int ldb, rocsparse_mat_info info,    \
                          rocsparse_solve_policy policy, size_t *buffer_size) {                                        \
        LC_ENTER(handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb,      \
                 info, policy, buffer_size);                                                                           \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(LC_CSRSM, type, handle, rocsparse_direction_row, trans_A, m, nnz, descr, csr_val,    \
                                  csr_row_ptr, csr_col_ind, 1, info);                                                  \
        const right_sides in_place = {trans_B, nrhs, alpha, B, ldb, B, ldb};                                           \
        return size_buffer(&call, &in_place, policy, buffer_size);                                                     \
    }
CSRSM_BUFFER_SIZE(rocsparse_scsrsm_buffer_size, float, LC_F32)
CSRSM_BUFFER_SIZE(rocsparse_dcsrsm_buffer_size, double, LC_F64)
CSRSM_BUFFER_SIZE(rocsparse_ccsrsm_buffer_size, rocsparse_float_complex, LC_C32)
CSRSM_BUFFER_SIZE(rocsparse_zcsrsm_buffer_size, rocsparse_double_complex, LC_C64)

#define CSRSM_ANALYSIS(name, T, type)                                                                                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,           \
                          rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const T *alpha,                      \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, const T *B, rocsparse_int ldb, rocsparse_mat_info info,    \
                          rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer) {       \
        LC_ENTER(handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb,      \
                 info, analysis, solve, temp_buffer);                                                                  \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(LC_CSRSM, type, handle, rocsparse_direction_row, trans_A, m, nnz, descr, csr_val,    \
                                  csr_row_ptr, csr_col_ind, 1, info);                                                  \
        const right_sides in_place = {trans_B, nrhs, alpha, B, ldb, B, ldb};                                           \
        return analyse(&call, &in_place, analysis, solve, temp_buffer);                                                \
    }
CSRSM_ANALYSIS(rocsparse_scsrsm_analysis, float, LC_F32)
CSRSM_ANALYSIS(rocsparse_dcsrsm_analysis, double, LC_F64)
CSRSM_ANALYSIS(rocsparse_ccsrsm_analysis, rocsparse_float_complex, LC_C32)
CSRSM_ANALYSIS(rocsparse_zcsrsm_analysis, rocsparse_double_complex, LC_C64)

#define CSRSM_SOLVE(name, T, type)                                                                                     \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,           \
                          rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const T *alpha,                      \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, T *B, rocsparse_int ldb, rocsparse_mat_info info,          \
                          rocsparse_solve_policy policy, void *temp_buffer) {                                          \
        LC_ENTER(handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb,      \
                 info, policy, temp_buffer);                                                                           \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(LC_CSRSM, type, handle, rocsparse_direction_row, trans_A, m, nnz, descr, csr_val,    \
                                  csr_row_ptr, csr_col_ind, 1, info);                                                  \
        const right_sides in_place = {trans_B, nrhs, alpha, B, ldb, B, ldb};                                           \
        return substitute(&call, &in_place, policy, temp_buffer);                                                      \
    }
CSRSM_SOLVE(rocsparse_scsrsm_solve, float, LC_F32)
CSRSM_SOLVE(rocsparse_dcsrsm_solve, double, LC_F64)
CSRSM_SOLVE(rocsparse_ccsrsm_solve, rocsparse_float_complex, LC_C32)
CSRSM_SOLVE(rocsparse_zcsrsm_solve, rocsparse_double_complex, LC_C64)

#define BSRSM_BUFFER_SIZE(name, T, type)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,               \
                          rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,       \
                          const rocsparse_mat_descr descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,         \
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,          \
                          size_t *buffer_size) {                                                                       \
        LC_ENTER(handle, dir, trans_A, trans_X, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim,   \
                 info, buffer_size);                                                                                   \
        const lc_triangle_call call = lc_triangle_call_from(LC_BSRSM, type, handle, dir, trans_A, mb, nnzb, descr,     \
                                                            bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info);       \
        const right_sides sizes_only = {.trans = trans_X, .nrhs = nrhs};                                               \
        return size_buffer(&call, &sizes_only, rocsparse_solve_policy_auto, buffer_size);                              \
    }
BSRSM_BUFFER_SIZE(rocsparse_sbsrsm_buffer_size, float, LC_F32)
BSRSM_BUFFER_SIZE(rocsparse_dbsrsm_buffer_size, double, LC_F64)
BSRSM_BUFFER_SIZE(rocsparse_cbsrsm_buffer_size, rocsparse_float_complex, LC_C32)
BSRSM_BUFFER_SIZE(rocsparse_zbsrsm_buffer_size, rocsparse_double_complex, LC_C64)

#define BSRSM_ANALYSIS(name, T, type)                                                                                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,               \
                          rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,       \
                          const rocsparse_mat_descr descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,         \
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,          \
                          rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer) {       \
        LC_ENTER(handle, dir, trans_A, trans_X, mb, nrhs, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim,   \
                 info, analysis, solve, temp_buffer);                                                                  \
        const lc_triangle_call call = lc_triangle_call_from(LC_BSRSM, type, handle, dir, trans_A, mb, nnzb, descr,     \
                                                            bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info);       \
        const right_sides sizes_only = {.trans = trans_X, .nrhs = nrhs};                                               \
        return analyse(&call, &sizes_only, analysis, solve, temp_buffer);                                              \
    }
BSRSM_ANALYSIS(rocsparse_sbsrsm_analysis, float, LC_F32)
BSRSM_ANALYSIS(rocsparse_dbsrsm_analysis, double, LC_F64)
BSRSM_ANALYSIS(rocsparse_cbsrsm_analysis, rocsparse_float_complex, LC_C32)
BSRSM_ANALYSIS(rocsparse_zbsrsm_analysis, rocsparse_double_complex, LC_C64)

#define BSRSM_SOLVE(name, T, type)                                                                                     \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,               \
                          rocsparse_operation trans_X, rocsparse_int mb, rocsparse_int nrhs, rocsparse_int nnzb,       \
                          const T *alpha, const rocsparse_mat_descr descr, const T *bsr_val,                           \
                          const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, \
                          rocsparse_mat_info info, const T *B, rocsparse_int ldb, T *X, rocsparse_int ldx,             \
                          rocsparse_solve_policy policy, void *temp_buffer) {                                          \
        LC_ENTER(handle, dir, trans_A, trans_X, mb, nrhs, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind,       \
                 block_dim, info, B, ldb, X, ldx, policy, temp_buffer);                                                \
        const lc_triangle_call call = lc_triangle_call_from(LC_BSRSM, type, handle, dir, trans_A, mb, nnzb, descr,     \
                                                            bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info);       \
        return substitute(&call, &(right_sides){trans_X, nrhs, alpha, B, ldb, X, ldx}, policy, temp_buffer);           \
    }
BSRSM_SOLVE(rocsparse_sbsrsm_solve, float, LC_F32)
BSRSM_SOLVE(rocsparse_dbsrsm_solve, double, LC_F64)
BSRSM_SOLVE(rocsparse_cbsrsm_solve, rocsparse_float_complex, LC_C32)
BSRSM_SOLVE(rocsparse_zbsrsm_solve, rocsparse_double_complex, LC_C64)
