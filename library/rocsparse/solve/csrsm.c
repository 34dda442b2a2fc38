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
    const int bsr = lc_is_bsr(call);
    const rocsparse_operation trans_B = sides->trans, trans_X = sides->trans;
    const rocsparse_int nrhs = sides->nrhs;
    LC_RETURN_IF_ERROR(lc_check_triangle_sizes(call, 3 + bsr, 5 + bsr));
    if (bsr) LC_CHECK_OPERATION(3, trans_X);
    LC_CHECK_OPERATION(2, trans_B);
    LC_CHECK_SIZE(4 + bsr, nrhs);
    return rocsparse_status_success;
}

static int64_t least_ld(const lc_triangle_call *call, const right_sides *sides) {
    return sides->trans == rocsparse_operation_none ? (int64_t)call->m * call->block_dim : sides->nrhs;
}

// Nothing is asked of the pointers of such a call.
static bool is_empty_csr(const lc_triangle_call *call, const right_sides *sides) {
    return !lc_is_bsr(call) && (call->m == 0 || sides->nrhs == 0);
}

// The arguments up to the info object, which is at 13. BSR's size query and analysis have no alpha, so there it is
// at 12.
static rocsparse_status check_matrix(const lc_triangle_call *call, const right_sides *sides) {
    const void *alpha = sides->alpha, *B = sides->b;
    const rocsparse_int ldb = sides->ldb;
    LC_RETURN_IF_ERROR(check_sizes(call, sides));
    if (lc_is_bsr(call)) return lc_check_triangle_matrix(call, 7, 12);
    if (is_empty_csr(call, sides)) return rocsparse_status_success;
    LC_CHECK_POINTER(6, alpha);
    LC_RETURN_IF_ERROR(lc_check_triangle_matrix(call, 7, 13));
    LC_CHECK_POINTER(11, B);
    LC_CHECK_AT_LEAST(12, ldb, least_ld(call, sides));
    return rocsparse_status_success;
}

static rocsparse_status size_buffer(const lc_triangle_call *call, const right_sides *sides,
                                    rocsparse_solve_policy policy, size_t *buffer_size) {
    LC_RETURN_IF_ERROR(check_matrix(call, sides));
    LC_CHECK_SOLVE_POLICY(14, policy);
    if (!is_empty_csr(call, sides))
        return lc_triangle_buffer_size(call, sides->nrhs, lc_is_bsr(call) ? 13 : 15, buffer_size);
    if (buffer_size) *buffer_size = lc_solve_bytes((lc_bsr){0}, 0);
    return rocsparse_status_success;
}

static rocsparse_status analyse(const lc_triangle_call *call, const right_sides *sides,
                                rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer) {
    LC_RETURN_IF_ERROR(check_matrix(call, sides));
    if (is_empty_csr(call, sides)) return rocsparse_status_success;
    return lc_analyse_triangle(call, lc_is_bsr(call) ? 13 : 14, analysis, solve, temp_buffer);
}

static rocsparse_status check_bsr_solve(const lc_triangle_call *call, const right_sides *sides) {
    const void *alpha = sides->alpha, *B = sides->b, *X = sides->x;
    const rocsparse_int ldb = sides->ldb, ldx = sides->ldx;
    LC_RETURN_IF_ERROR(check_sizes(call, sides));
    LC_CHECK_POINTER(7, alpha);
    LC_RETURN_IF_ERROR(lc_check_triangle_matrix(call, 8, 13));
    LC_CHECK_ARRAY(14, lc_min(call->m, sides->nrhs), B);
    LC_CHECK_AT_LEAST(15, ldb, least_ld(call, sides));
    LC_CHECK_ARRAY(16, lc_min(call->m, sides->nrhs), X);
    LC_CHECK_AT_LEAST(17, ldx, least_ld(call, sides));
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
    LC_RETURN_IF_ERROR(lc_find_triangle(call, 13, lc_is_bsr(call) ? 18 : 14, policy, temp_buffer, &known));

    const lc_substitution problem = {.unit = call->descr->diag_type == rocsparse_diag_type_unit,
                                     .conjugate_a = lc_op_of(call->trans).conjugate,
                                     .conjugate_b = lc_op_of(sides->trans).conjugate,
                                     .conjugate_x = lc_op_of(sides->trans).conjugate,
                                     .alpha = lc_scalar_of(call->handle, sides->alpha, call->type),
                                     .b = operand(call, sides, sides->b, sides->ldb),
                                     .x = operand(call, sides, sides->x, sides->ldx)};
    LC_LOG_BENCH(call->handle, "%s -n %lld --transposeB %c%s", lc_flags_of_triangle(call).text, (long long)sides->nrhs,
                 lc_operation_letter(sides->trans), lc_scalar_flags("alpha", problem.alpha).text);
    return lc_public(lc_trsv(&call->handle->queue, known.triangle, known.schedule, &problem, known.pivots, temp_buffer,
                             known.buffer_bytes));
}

LC_ZERO_PIVOT(rocsparse_csrsm_zero_pivot, LC_CSRSM)
LC_CLEAR(rocsparse_csrsm_clear, LC_CSRSM)
LC_ZERO_PIVOT(rocsparse_bsrsm_zero_pivot, LC_BSRSM)
LC_CLEAR(rocsparse_bsrsm_clear, LC_BSRSM)

#define IN_PLACE (&(right_sides){trans_B, nrhs, alpha, B, ldb, B, ldb})
#define SIZES_ONLY (&(right_sides){.trans = trans_X, .nrhs = nrhs})

#define CSRSM_BUFFER_SIZE(name, T, type)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,           \
                          rocsparse_int m, rocsparse_int nrhs, rocsparse_int nnz, const T *alpha,                      \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, const T *B, rocsparse_int ldb, rocsparse_mat_info info,    \
                          rocsparse_solve_policy policy, size_t *buffer_size) {                                        \
        LC_ENTER(handle, trans_A, trans_B, m, nrhs, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb,      \
                 info, policy, buffer_size);                                                                           \
        return size_buffer(LC_CSR_CALL(LC_CSRSM, type, trans_A), IN_PLACE, policy, buffer_size);                       \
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
        return analyse(LC_CSR_CALL(LC_CSRSM, type, trans_A), IN_PLACE, analysis, solve, temp_buffer);                  \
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
        return substitute(LC_CSR_CALL(LC_CSRSM, type, trans_A), IN_PLACE, policy, temp_buffer);                        \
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
        return size_buffer(LC_BSR_CALL(LC_BSRSM, type, trans_A), SIZES_ONLY, rocsparse_solve_policy_auto,              \
                           buffer_size);                                                                               \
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
        return analyse(LC_BSR_CALL(LC_BSRSM, type, trans_A), SIZES_ONLY, analysis, solve, temp_buffer);                \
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
        return substitute(LC_BSR_CALL(LC_BSRSM, type, trans_A), &(right_sides){trans_X, nrhs, alpha, B, ldb, X, ldx},  \
                          policy, temp_buffer);                                                                        \
    }
BSRSM_SOLVE(rocsparse_sbsrsm_solve, float, LC_F32)
BSRSM_SOLVE(rocsparse_dbsrsm_solve, double, LC_F64)
BSRSM_SOLVE(rocsparse_cbsrsm_solve, rocsparse_float_complex, LC_C32)
BSRSM_SOLVE(rocsparse_zbsrsm_solve, rocsparse_double_complex, LC_C64)
