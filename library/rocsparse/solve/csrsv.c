// Triangular solves with one right-hand side, for CSR and BSR.
#include "ops/solve/triangular/trsv.h"
#include "rocsparse/solve/triangle_calls.h"

// The arguments of the size query and the analysis, up to the info object.
static rocsparse_status check_matrix(const lc_triangle_call *call) {
    LC_RETURN_IF_ERROR(lc_check_triangle_sizes(call));
    return lc_check_triangle_matrix(call);
}

static rocsparse_status size_buffer(const lc_triangle_call *call, size_t *buffer_size) {
    LC_RETURN_IF_ERROR(check_matrix(call));
    return lc_triangle_buffer_size(call, 1, buffer_size);
}

static rocsparse_status analyse(const lc_triangle_call *call, rocsparse_analysis_policy analysis,
                                rocsparse_solve_policy solve, void *temp_buffer) {
    LC_RETURN_IF_ERROR(check_matrix(call));
    return lc_analyse_triangle(call, analysis, solve, temp_buffer);
}

static rocsparse_status substitute(const lc_triangle_call *call, const void *alpha, const void *x, void *y,
                                   rocsparse_solve_policy policy, void *temp_buffer) {
    LC_RETURN_IF_ERROR(lc_check_triangle_sizes(call));
    LC_CHECK_POINTER(alpha);
    LC_RETURN_IF_ERROR(lc_check_triangle_matrix(call));
    if (call->m > 0) LC_CHECK_POINTERS(x, y);
    lc_analysed_triangle known;
    LC_RETURN_IF_ERROR(lc_find_triangle(call, policy, temp_buffer, &known));

    const int64_t rows = lc_scalar_rows(known.triangle.a);
    const lc_substitution problem = {.unit = call->descr->diag_type == rocsparse_diag_type_unit,
                                     .conjugate_a = lc_op_of(call->trans).conjugate,
                                     .alpha = lc_scalar_of(call->handle, alpha, call->type),
                                     .b = lc_dnmat_from(call->type, rows, 1, x, rows),
                                     .x = lc_dnmat_from(call->type, rows, 1, y, rows),
                                     .batch.members = 1};
    LC_LOG_BENCH(call->handle, "%s%s", lc_flags_of_triangle(call).text, lc_scalar_flags("alpha", problem.alpha).text);
    return lc_public(lc_trsv(&call->handle->queue, known.triangle, known.schedule, &problem, known.pivots, temp_buffer,
                             known.buffer_bytes));
}

rocsparse_status rocsparse_csrsv_zero_pivot(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                            rocsparse_mat_info info, rocsparse_int *position) {
    LC_ENTER(handle, descr, info, position);
    // The descriptor picks the triangle where both have been analysed.
    const bool picks =
        descr && info && lc_find_pivots(&info->plans, LC_CSRSV, descr->fill_mode == rocsparse_fill_mode_upper);
    const lc_pivot_query query = {LC_CSRSV, .lower = !picks || descr->fill_mode == rocsparse_fill_mode_lower,
                                  .upper = !picks || descr->fill_mode == rocsparse_fill_mode_upper};
    return lc_pivot_call(handle, query, info, position);
}

rocsparse_status rocsparse_csrsv_clear(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                       rocsparse_mat_info info) {
    LC_ENTER(handle, descr, info);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, info);
    return lc_clear_call(handle, LC_CSRSV, info);
}

rocsparse_status rocsparse_bsrsv_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_BSRSV, .lower = true, .upper = true}, info, position);
}

rocsparse_status rocsparse_bsrsv_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    return lc_clear_call(handle, LC_BSRSV, info);
}

#define CSRSV_BUFFER_SIZE(name, T, type)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,      \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size) {            \
        LC_ENTER(handle, trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, buffer_size);                  \
        const lc_triangle_call call = lc_triangle_call_from(LC_CSRSV, type, handle, rocsparse_direction_row, trans, m, \
                                                            nnz, descr, csr_val, csr_row_ptr, csr_col_ind, 1, info);   \
        return size_buffer(&call, buffer_size);                                                                        \
    }
CSRSV_BUFFER_SIZE(rocsparse_scsrsv_buffer_size, float, LC_F32)
CSRSV_BUFFER_SIZE(rocsparse_dcsrsv_buffer_size, double, LC_F64)
CSRSV_BUFFER_SIZE(rocsparse_ccsrsv_buffer_size, rocsparse_float_complex, LC_C32)
CSRSV_BUFFER_SIZE(rocsparse_zcsrsv_buffer_size, rocsparse_double_complex, LC_C64)

#define CSRSV_ANALYSIS(name, T, type)                                                                                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,      \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, rocsparse_mat_info info,                                   \
                          rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer) {       \
        LC_ENTER(handle, trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer); \
        const lc_triangle_call call = lc_triangle_call_from(LC_CSRSV, type, handle, rocsparse_direction_row, trans, m, \
                                                            nnz, descr, csr_val, csr_row_ptr, csr_col_ind, 1, info);   \
        return analyse(&call, analysis, solve, temp_buffer);                                                           \
    }
CSRSV_ANALYSIS(rocsparse_scsrsv_analysis, float, LC_F32)
CSRSV_ANALYSIS(rocsparse_dcsrsv_analysis, double, LC_F64)
CSRSV_ANALYSIS(rocsparse_ccsrsv_analysis, rocsparse_float_complex, LC_C32)
CSRSV_ANALYSIS(rocsparse_zcsrsv_analysis, rocsparse_double_complex, LC_C64)

#define CSRSV_SOLVE(name, T, type)                                                                                     \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,      \
                          const T *alpha, const rocsparse_mat_descr descr, const T *csr_val,                           \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info, \
                          const T *x, T *y, rocsparse_solve_policy policy, void *temp_buffer) {                        \
        LC_ENTER(handle, trans, m, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, info, x, y, policy,           \
                 temp_buffer);                                                                                         \
        const lc_triangle_call call = lc_triangle_call_from(LC_CSRSV, type, handle, rocsparse_direction_row, trans, m, \
                                                            nnz, descr, csr_val, csr_row_ptr, csr_col_ind, 1, info);   \
        return substitute(&call, alpha, x, y, policy, temp_buffer);                                                    \
    }
CSRSV_SOLVE(rocsparse_scsrsv_solve, float, LC_F32)
CSRSV_SOLVE(rocsparse_dcsrsv_solve, double, LC_F64)
CSRSV_SOLVE(rocsparse_ccsrsv_solve, rocsparse_float_complex, LC_C32)
CSRSV_SOLVE(rocsparse_zcsrsv_solve, rocsparse_double_complex, LC_C64)

#define BSRSV_BUFFER_SIZE(name, T, type)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,                 \
                          rocsparse_int mb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const T *bsr_val,     \
                          const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, \
                          rocsparse_mat_info info, size_t *buffer_size) {                                              \
        LC_ENTER(handle, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info,              \
                 buffer_size);                                                                                         \
        const lc_triangle_call call = lc_triangle_call_from(LC_BSRSV, type, handle, dir, trans, mb, nnzb, descr,       \
                                                            bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info);       \
        return size_buffer(&call, buffer_size);                                                                        \
    }
BSRSV_BUFFER_SIZE(rocsparse_sbsrsv_buffer_size, float, LC_F32)
BSRSV_BUFFER_SIZE(rocsparse_dbsrsv_buffer_size, double, LC_F64)
BSRSV_BUFFER_SIZE(rocsparse_cbsrsv_buffer_size, rocsparse_float_complex, LC_C32)
BSRSV_BUFFER_SIZE(rocsparse_zbsrsv_buffer_size, rocsparse_double_complex, LC_C64)

#define BSRSV_ANALYSIS(name, T, type)                                                                                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,                 \
                          rocsparse_int mb, rocsparse_int nnzb, const rocsparse_mat_descr descr, const T *bsr_val,     \
                          const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, \
                          rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,   \
                          void *temp_buffer) {                                                                         \
        LC_ENTER(handle, dir, trans, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis,    \
                 solve, temp_buffer);                                                                                  \
        const lc_triangle_call call = lc_triangle_call_from(LC_BSRSV, type, handle, dir, trans, mb, nnzb, descr,       \
                                                            bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info);       \
        return analyse(&call, analysis, solve, temp_buffer);                                                           \
    }
BSRSV_ANALYSIS(rocsparse_sbsrsv_analysis, float, LC_F32)
BSRSV_ANALYSIS(rocsparse_dbsrsv_analysis, double, LC_F64)
BSRSV_ANALYSIS(rocsparse_cbsrsv_analysis, rocsparse_float_complex, LC_C32)
BSRSV_ANALYSIS(rocsparse_zbsrsv_analysis, rocsparse_double_complex, LC_C64)

#define BSRSV_SOLVE(name, T, type)                                                                                     \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,                 \
                          rocsparse_int mb, rocsparse_int nnzb, const T *alpha, const rocsparse_mat_descr descr,       \
                          const T *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,        \
                          rocsparse_int block_dim, rocsparse_mat_info info, const T *x, T *y,                          \
                          rocsparse_solve_policy policy, void *temp_buffer) {                                          \
        LC_ENTER(handle, dir, trans, mb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, x, y, \
                 policy, temp_buffer);                                                                                 \
        const lc_triangle_call call = lc_triangle_call_from(LC_BSRSV, type, handle, dir, trans, mb, nnzb, descr,       \
                                                            bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info);       \
        return substitute(&call, alpha, x, y, policy, temp_buffer);                                                    \
    }
BSRSV_SOLVE(rocsparse_sbsrsv_solve, float, LC_F32)
BSRSV_SOLVE(rocsparse_dbsrsv_solve, double, LC_F64)
BSRSV_SOLVE(rocsparse_cbsrsv_solve, rocsparse_float_complex, LC_C32)
BSRSV_SOLVE(rocsparse_zbsrsv_solve, rocsparse_double_complex, LC_C64)
