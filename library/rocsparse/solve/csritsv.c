// The typed calls of the iterative triangular solve.
#include "rocsparse/solve/itsv_analysis.h"

static void note_pivot(lc_itsv_analysis *known, int64_t row, int base) {
    known->zero_pivot = row == LC_NOT_FOUND ? -1 : row + base;
}

// The arguments that all typed calls share.
static rocsparse_status check_matrix(rocsparse_operation trans, rocsparse_mat_descr descr, rocsparse_mat_info info,
                                     lc_csr *a) {
    const int64_t m = a->rows, nnz = a->nnz;
    const void *csr_val = a->val, *csr_row_ptr = a->ptr.data, *csr_col_ind = a->col.data;
    LC_CHECK_OPERATION(trans);
    LC_CHECK_SIZE(m);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_POINTER(descr);
    LC_CHECK_TRIANGULAR(descr);
    LC_CHECK_SORTED(descr);
    LC_CHECK_COMPRESSED(m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    LC_CHECK_POINTER(info);
    a->base = descr->base;
    return rocsparse_status_success;
}

static rocsparse_status query(rocsparse_handle handle, rocsparse_operation trans, rocsparse_mat_descr descr, lc_csr a,
                              rocsparse_mat_info info, size_t *buffer_size) {
    LC_CHECK_HANDLE(handle);
    LC_RETURN_IF_ERROR(check_matrix(trans, descr, info, &a));
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_jacobi_bytes(a);
    return rocsparse_status_success;
}

static rocsparse_status analyse(rocsparse_handle handle, rocsparse_operation trans, rocsparse_mat_descr descr, lc_csr a,
                                rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                                rocsparse_solve_policy solve, void *temp_buffer) {
    LC_CHECK_HANDLE(handle);
    LC_RETURN_IF_ERROR(check_matrix(trans, descr, info, &a));
    LC_CHECK_ANALYSIS_POLICY(analysis);
    LC_CHECK_SOLVE_POLICY(solve);
    LC_CHECK_ARRAY(a.rows, temp_buffer);
    lc_itsv_analysis *known = lc_find_itsv_analysis(&info->plans, descr->fill_mode);
    const bool reuses = known && analysis == rocsparse_analysis_policy_reuse && lc_itsv_analysis_fits(known, a);
    const int64_t key = LC_ITSV_PATTERN + descr->fill_mode;
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .plans = &info->plans, .analysed = reuses ? key : 0,
                .analyses = key);
    if (!reuses) {
        LC_RETURN_IF_ERROR(lc_public(lc_store_itsv_analysis(&handle->queue, &info->plans, a, descr->fill_mode)));
        known = lc_find_itsv_analysis(&info->plans, descr->fill_mode);
    }
    note_pivot(known, descr->diag_type == rocsparse_diag_type_unit ? LC_NOT_FOUND : known->plan.missing_diagonal,
               a.base);
    return rocsparse_status_success;
}

static rocsparse_status solve_typed(rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter,
                                    const void *host_tol, void *host_history, rocsparse_operation trans,
                                    const void *alpha, rocsparse_mat_descr descr, lc_csr a, rocsparse_mat_info info,
                                    const void *x, void *y, rocsparse_solve_policy policy, void *temp_buffer) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(host_nmaxiter);
    LC_CHECK_SIZE(host_nfreeiter);
    LC_RETURN_IF_ERROR(check_matrix(trans, descr, info, &a));
    LC_CHECK_POINTER(alpha);
    if (a.rows > 0) LC_CHECK_POINTERS(x, y);
    LC_CHECK_SOLVE_POLICY(policy);
    LC_CHECK_ARRAY(a.rows, temp_buffer);
    LC_CHECK_SIZE(*host_nmaxiter);
    if (a.rows == 0) {
        *host_nmaxiter = 0;
        return rocsparse_status_success;
    }
    lc_itsv_analysis *known = lc_find_itsv_analysis(&info->plans, descr->fill_mode);
    LC_CHECK(info, known, rocsparse_status_invalid_pointer, "has no csritsv analysis for this fill mode");
    LC_CHECK(info, lc_itsv_analysis_fits(known, a), rocsparse_status_invalid_size,
             "has the analysis of a matrix with %lld rows and %lld entries", (long long)known->plan.triangle.rows,
             (long long)known->plan.matrix_nnz);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .plans = &info->plans,
                .analysed = LC_ITSV_PATTERN + descr->fill_mode);

    const lc_jacobi solve = {lc_op_of(trans),
                             descr->diag_type == rocsparse_diag_type_unit,
                             lc_scalar_of(handle, alpha, a.type),
                             x,
                             y,
                             *host_nmaxiter,
                             host_nfreeiter,
                             host_tol,
                             host_history};
    LC_LOG_BENCH(handle,
                 "-f csritsv -r %c -m %lld -n %lld -z %lld --transposeA %c --indexbaseA %d --uplo %c --diag %c%s",
                 lc_precision_letter(a.type), (long long)a.rows, (long long)a.rows, (long long)a.nnz,
                 lc_operation_letter(trans), a.base, descr->fill_mode == rocsparse_fill_mode_upper ? 'U' : 'L',
                 solve.unit_diagonal ? 'U' : 'N', lc_scalar_flags("alpha", solve.alpha).text);
    lc_jacobi_outcome outcome;
    LC_RETURN_IF_ERROR(lc_public(lc_jacobi_solve(&handle->queue, a, &known->plan, &solve, temp_buffer, &outcome)));
    note_pivot(known, outcome.zero_pivot, a.base);
    *host_nmaxiter = (rocsparse_int)outcome.iterations;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_csritsv_zero_pivot(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                              rocsparse_mat_info info, rocsparse_int *position) {
    LC_ENTER(handle, descr, info, position);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(info, position);
    // The descriptor picks the triangle where both have been analysed.
    const bool picks = descr && lc_find_itsv_analysis(&info->plans, descr->fill_mode);
    rocsparse_int first = -1;
    for (int fill_mode = rocsparse_fill_mode_lower; fill_mode <= rocsparse_fill_mode_upper; fill_mode++) {
        const lc_itsv_analysis *known = lc_find_itsv_analysis(&info->plans, fill_mode);
        if (!known || known->zero_pivot < 0 || (picks && (int)descr->fill_mode != fill_mode)) continue;
        if (first < 0 || known->zero_pivot < first) first = (rocsparse_int)known->zero_pivot;
    }
    if (lc_in_host_mode(handle))
        *position = first;
    else
        LC_RETURN_IF_ERROR(lc_public(lc_write(&handle->queue, position, &first, sizeof first)));
    return first < 0 ? rocsparse_status_success
                     : LC_FAILURE(rocsparse_status_zero_pivot, "the pivot in row %lld is zero", (long long)first);
}

rocsparse_status rocsparse_csritsv_clear(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                         rocsparse_mat_info info) {
    LC_ENTER(handle, descr, info);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, info);
    lc_remove_itsv_analyses(&info->plans);
    return rocsparse_status_success;
}

#define CSRITSV_BUFFER_SIZE(name, T, type)                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,      \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size) {            \
        LC_ENTER(handle, trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, buffer_size);                  \
        return query(handle, trans, descr, lc_csr_from(type, m, m, nnz, csr_val, csr_row_ptr, csr_col_ind, 0), info,   \
                     buffer_size);                                                                                     \
    }
CSRITSV_BUFFER_SIZE(rocsparse_scsritsv_buffer_size, float, LC_F32)
CSRITSV_BUFFER_SIZE(rocsparse_dcsritsv_buffer_size, double, LC_F64)
CSRITSV_BUFFER_SIZE(rocsparse_ccsritsv_buffer_size, rocsparse_float_complex, LC_C32)
CSRITSV_BUFFER_SIZE(rocsparse_zcsritsv_buffer_size, rocsparse_double_complex, LC_C64)

#define CSRITSV_ANALYSIS(name, T, type)                                                                                \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz,      \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, rocsparse_mat_info info,                                   \
                          rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer) {       \
        LC_ENTER(handle, trans, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer); \
        return analyse(handle, trans, descr, lc_csr_from(type, m, m, nnz, csr_val, csr_row_ptr, csr_col_ind, 0), info, \
                       analysis, solve, temp_buffer);                                                                  \
    }
CSRITSV_ANALYSIS(rocsparse_scsritsv_analysis, float, LC_F32)
CSRITSV_ANALYSIS(rocsparse_dcsritsv_analysis, double, LC_F64)
CSRITSV_ANALYSIS(rocsparse_ccsritsv_analysis, rocsparse_float_complex, LC_C32)
CSRITSV_ANALYSIS(rocsparse_zcsritsv_analysis, rocsparse_double_complex, LC_C64)

#define CSRITSV_SOLVE(name, T, R, type)                                                                                \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int *host_nmaxiter, const R *host_tol, R *host_history,   \
                          rocsparse_operation trans, rocsparse_int m, rocsparse_int nnz, const T *alpha,               \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, rocsparse_mat_info info, const T *x, T *y,                 \
                          rocsparse_solve_policy policy, void *temp_buffer) {                                          \
        LC_ENTER(handle, host_nmaxiter, host_tol, host_history, trans, m, nnz, alpha, descr, csr_val, csr_row_ptr,     \
                 csr_col_ind, info, x, y, policy, temp_buffer);                                                        \
        return solve_typed(handle, host_nmaxiter, 0, host_tol, host_history, trans, alpha, descr,                      \
                           lc_csr_from(type, m, m, nnz, csr_val, csr_row_ptr, csr_col_ind, 0), info, x, y, policy,     \
                           temp_buffer);                                                                               \
    }
CSRITSV_SOLVE(rocsparse_scsritsv_solve, float, float, LC_F32)
CSRITSV_SOLVE(rocsparse_dcsritsv_solve, double, double, LC_F64)
CSRITSV_SOLVE(rocsparse_ccsritsv_solve, rocsparse_float_complex, float, LC_C32)
CSRITSV_SOLVE(rocsparse_zcsritsv_solve, rocsparse_double_complex, double, LC_C64)

#define CSRITSV_SOLVE_EX(name, T, R, type)                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int *host_nmaxiter, rocsparse_int host_nfreeiter,         \
                          const R *host_tol, R *host_history, rocsparse_operation trans, rocsparse_int m,              \
                          rocsparse_int nnz, const T *alpha, const rocsparse_mat_descr descr, const T *csr_val,        \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info, \
                          const T *x, T *y, rocsparse_solve_policy policy, void *temp_buffer) {                        \
        LC_ENTER(handle, host_nmaxiter, host_nfreeiter, host_tol, host_history, trans, m, nnz, alpha, descr, csr_val,  \
                 csr_row_ptr, csr_col_ind, info, x, y, policy, temp_buffer);                                           \
        return solve_typed(handle, host_nmaxiter, host_nfreeiter, host_tol, host_history, trans, alpha, descr,         \
                           lc_csr_from(type, m, m, nnz, csr_val, csr_row_ptr, csr_col_ind, 0), info, x, y, policy,     \
                           temp_buffer);                                                                               \
    }
CSRITSV_SOLVE_EX(rocsparse_scsritsv_solve_ex, float, float, LC_F32)
CSRITSV_SOLVE_EX(rocsparse_dcsritsv_solve_ex, double, double, LC_F64)
CSRITSV_SOLVE_EX(rocsparse_ccsritsv_solve_ex, rocsparse_float_complex, float, LC_C32)
CSRITSV_SOLVE_EX(rocsparse_zcsritsv_solve_ex, rocsparse_double_complex, double, LC_C64)
