// ILU(0) and IC(0), for CSR and BSR.
#include "rocsparse/solve/boost.h"
#include "rocsparse/solve/triangle_calls.h"

#include <stdlib.h>

// An info object keeps each routine's boost and tolerance as an lc_factorisation. They outlive its analysis.
static lc_status copy_settings(const void *settings, void **copy) {
    LC_TRY(lc_host_alloc(sizeof(lc_factorisation), copy));
    *(lc_factorisation *)*copy = *(const lc_factorisation *)settings;
    return LC_OK;
}

static const lc_plan_kind settings_kind = {.destroy = free, .copy = copy_settings, .life = LC_FOR_GOOD};

// A boost that is set through either format's call serves both.
static int64_t settings_key(lc_triangle_routine routine) { return routine == LC_BSRILU0 ? LC_CSRILU0 : routine; }

static lc_factorisation settings_of(rocsparse_mat_info info, lc_triangle_routine routine) {
    const lc_factorisation *stored = lc_plans_find(&info->plans, &settings_kind, settings_key(routine));
    return stored ? *stored : (lc_factorisation){0};
}

static lc_status store_settings(rocsparse_mat_info info, lc_triangle_routine routine, lc_factorisation settings) {
    void *copy;
    LC_TRY(copy_settings(&settings, &copy));
    return lc_plans_put(&info->plans, &settings_kind, settings_key(routine), copy);
}

static rocsparse_status set_boost(lc_triangle_routine routine, lc_type tolerance_type, lc_type type,
                                  rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,
                                  const void *boost_tol, const void *boost_val) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(info);
    if (enable_boost) LC_CHECK_POINTERS(boost_tol, boost_val);
    lc_factorisation settings = settings_of(info, routine);
    settings.boost.is_on = false;
    if (enable_boost)
        settings.boost =
            lc_boost_from(lc_scalar_of(handle, boost_tol, tolerance_type), lc_scalar_of(handle, boost_val, type));
    return lc_public(store_settings(info, routine, settings));
}

static rocsparse_status set_tolerance(rocsparse_handle handle, lc_triangle_routine routine, rocsparse_mat_info info,
                                      double tolerance) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(info);
    LC_CHECK(tolerance, tolerance >= 0, rocsparse_status_invalid_value, "is %g, but must be at least 0", tolerance);
    lc_factorisation settings = settings_of(info, routine);
    settings.tolerance = lc_constant(tolerance);
    return lc_public(store_settings(info, routine, settings));
}

static rocsparse_status get_tolerance(rocsparse_handle handle, lc_triangle_routine routine, rocsparse_mat_info info,
                                      double *tolerance) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(info, tolerance);
    *tolerance = settings_of(info, routine).tolerance.real;
    return rocsparse_status_success;
}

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

static rocsparse_status factorise(const lc_triangle_call *call, rocsparse_solve_policy policy, void *temp_buffer) {
    if (call->routine == LC_CSRILU0 && call->m == 0)
        return lc_check_triangle_sizes(call); // Any pointer may be null here.
    LC_RETURN_IF_ERROR(check_matrix(call));
    lc_analysed_triangle known;
    LC_RETURN_IF_ERROR(lc_find_triangle(call, policy, temp_buffer, &known));
    lc_factorisation method = settings_of(call->info, call->routine);
    method.kind = call->routine == LC_CSRIC0 || call->routine == LC_BSRIC0 ? LC_IC : LC_ILU;
    method.by_blocks = lc_is_bsr(call);
    method.unit = call->descr->diag_type == rocsparse_diag_type_unit;
    LC_LOG_BENCH(call->handle, "%s", lc_flags_of_triangle(call).text);
    return lc_public(lc_incomplete(&call->handle->queue, known.triangle.a, (lc_factor_batch){.members = 1},
                                   known.schedule, &method, known.pivots, temp_buffer, known.buffer_bytes));
}

rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                              rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_CSRILU0, .lower = true, .upper = true}, info, position);
}

rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    return lc_clear_call(handle, LC_CSRILU0, info);
}

rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                             rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_CSRIC0, .lower = true, .upper = true}, info, position);
}

rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    return lc_clear_call(handle, LC_CSRIC0, info);
}

rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                              rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_BSRILU0, .lower = true, .upper = true}, info, position);
}

rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    return lc_clear_call(handle, LC_BSRILU0, info);
}

rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                             rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_BSRIC0, .lower = true, .upper = true}, info, position);
}

rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    return lc_clear_call(handle, LC_BSRIC0, info);
}

rocsparse_status rocsparse_csrilu0_singular_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                  rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_CSRILU0, .singular = true, .lower = true}, info, position);
}

rocsparse_status rocsparse_csrilu0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double tolerance) {
    LC_ENTER(handle, info, tolerance);
    return set_tolerance(handle, LC_CSRILU0, info, tolerance);
}

rocsparse_status rocsparse_csrilu0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double *tolerance) {
    LC_ENTER(handle, info, tolerance);
    return get_tolerance(handle, LC_CSRILU0, info, tolerance);
}

rocsparse_status rocsparse_csric0_singular_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                 rocsparse_int *position) {
    LC_ENTER(handle, info, position);
    return lc_pivot_call(handle, (lc_pivot_query){LC_CSRIC0, .singular = true, .lower = true}, info, position);
}

rocsparse_status rocsparse_csric0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double tolerance) {
    LC_ENTER(handle, info, tolerance);
    return set_tolerance(handle, LC_CSRIC0, info, tolerance);
}

rocsparse_status rocsparse_csric0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double *tolerance) {
    LC_ENTER(handle, info, tolerance);
    return get_tolerance(handle, LC_CSRIC0, info, tolerance);
}

#define BOOST(name, routine, R, tolerance_type, T, type)                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost, const R *boost_tol,      \
                          const T *boost_val) {                                                                        \
        LC_ENTER(handle, info, enable_boost, boost_tol, boost_val);                                                    \
        return set_boost(routine, tolerance_type, type, handle, info, enable_boost, boost_tol, boost_val);             \
    }
BOOST(rocsparse_scsrilu0_numeric_boost, LC_CSRILU0, float, LC_F32, float, LC_F32)
BOOST(rocsparse_dcsrilu0_numeric_boost, LC_CSRILU0, double, LC_F64, double, LC_F64)
BOOST(rocsparse_ccsrilu0_numeric_boost, LC_CSRILU0, float, LC_F32, rocsparse_float_complex, LC_C32)
BOOST(rocsparse_zcsrilu0_numeric_boost, LC_CSRILU0, double, LC_F64, rocsparse_double_complex, LC_C64)
BOOST(rocsparse_dscsrilu0_numeric_boost, LC_CSRILU0, double, LC_F64, float, LC_F32)
BOOST(rocsparse_dccsrilu0_numeric_boost, LC_CSRILU0, double, LC_F64, rocsparse_float_complex, LC_C32)
BOOST(rocsparse_sbsrilu0_numeric_boost, LC_BSRILU0, float, LC_F32, float, LC_F32)
BOOST(rocsparse_dbsrilu0_numeric_boost, LC_BSRILU0, double, LC_F64, double, LC_F64)
BOOST(rocsparse_cbsrilu0_numeric_boost, LC_BSRILU0, float, LC_F32, rocsparse_float_complex, LC_C32)
BOOST(rocsparse_zbsrilu0_numeric_boost, LC_BSRILU0, double, LC_F64, rocsparse_double_complex, LC_C64)
BOOST(rocsparse_dsbsrilu0_numeric_boost, LC_BSRILU0, double, LC_F64, float, LC_F32)
BOOST(rocsparse_dcbsrilu0_numeric_boost, LC_BSRILU0, double, LC_F64, rocsparse_float_complex, LC_C32)

#define CSR_BUFFER_SIZE(name, T, type, routine)                                                                        \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,                                 \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size) {            \
        LC_ENTER(handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, buffer_size);                         \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(routine, type, handle, rocsparse_direction_row, rocsparse_operation_none, m, nnz,    \
                                  descr, csr_val, csr_row_ptr, csr_col_ind, 1, info);                                  \
        return size_buffer(&call, buffer_size);                                                                        \
    }
CSR_BUFFER_SIZE(rocsparse_scsrilu0_buffer_size, float, LC_F32, LC_CSRILU0)
CSR_BUFFER_SIZE(rocsparse_dcsrilu0_buffer_size, double, LC_F64, LC_CSRILU0)
CSR_BUFFER_SIZE(rocsparse_ccsrilu0_buffer_size, rocsparse_float_complex, LC_C32, LC_CSRILU0)
CSR_BUFFER_SIZE(rocsparse_zcsrilu0_buffer_size, rocsparse_double_complex, LC_C64, LC_CSRILU0)
CSR_BUFFER_SIZE(rocsparse_scsric0_buffer_size, float, LC_F32, LC_CSRIC0)
CSR_BUFFER_SIZE(rocsparse_dcsric0_buffer_size, double, LC_F64, LC_CSRIC0)
CSR_BUFFER_SIZE(rocsparse_ccsric0_buffer_size, rocsparse_float_complex, LC_C32, LC_CSRIC0)
CSR_BUFFER_SIZE(rocsparse_zcsric0_buffer_size, rocsparse_double_complex, LC_C64, LC_CSRIC0)

#define CSR_ANALYSIS(name, T, type, routine)                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,                                 \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, rocsparse_mat_info info,                                   \
                          rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer) {       \
        LC_ENTER(handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, analysis, solve, temp_buffer);        \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(routine, type, handle, rocsparse_direction_row, rocsparse_operation_none, m, nnz,    \
                                  descr, csr_val, csr_row_ptr, csr_col_ind, 1, info);                                  \
        return analyse(&call, analysis, solve, temp_buffer);                                                           \
    }
CSR_ANALYSIS(rocsparse_scsrilu0_analysis, float, LC_F32, LC_CSRILU0)
CSR_ANALYSIS(rocsparse_dcsrilu0_analysis, double, LC_F64, LC_CSRILU0)
CSR_ANALYSIS(rocsparse_ccsrilu0_analysis, rocsparse_float_complex, LC_C32, LC_CSRILU0)
CSR_ANALYSIS(rocsparse_zcsrilu0_analysis, rocsparse_double_complex, LC_C64, LC_CSRILU0)
CSR_ANALYSIS(rocsparse_scsric0_analysis, float, LC_F32, LC_CSRIC0)
CSR_ANALYSIS(rocsparse_dcsric0_analysis, double, LC_F64, LC_CSRIC0)
CSR_ANALYSIS(rocsparse_ccsric0_analysis, rocsparse_float_complex, LC_C32, LC_CSRIC0)
CSR_ANALYSIS(rocsparse_zcsric0_analysis, rocsparse_double_complex, LC_C64, LC_CSRIC0)

#define CSR_FACTORISE(name, T, type, routine)                                                                          \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,                                 \
                          const rocsparse_mat_descr descr, T *csr_val, const rocsparse_int *csr_row_ptr,               \
                          const rocsparse_int *csr_col_ind, rocsparse_mat_info info, rocsparse_solve_policy policy,    \
                          void *temp_buffer) {                                                                         \
        LC_ENTER(handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info, policy, temp_buffer);                 \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(routine, type, handle, rocsparse_direction_row, rocsparse_operation_none, m, nnz,    \
                                  descr, csr_val, csr_row_ptr, csr_col_ind, 1, info);                                  \
        return factorise(&call, policy, temp_buffer);                                                                  \
    }
CSR_FACTORISE(rocsparse_scsrilu0, float, LC_F32, LC_CSRILU0)
CSR_FACTORISE(rocsparse_dcsrilu0, double, LC_F64, LC_CSRILU0)
CSR_FACTORISE(rocsparse_ccsrilu0, rocsparse_float_complex, LC_C32, LC_CSRILU0)
CSR_FACTORISE(rocsparse_zcsrilu0, rocsparse_double_complex, LC_C64, LC_CSRILU0)
CSR_FACTORISE(rocsparse_scsric0, float, LC_F32, LC_CSRIC0)
CSR_FACTORISE(rocsparse_dcsric0, double, LC_F64, LC_CSRIC0)
CSR_FACTORISE(rocsparse_ccsric0, rocsparse_float_complex, LC_C32, LC_CSRIC0)
CSR_FACTORISE(rocsparse_zcsric0, rocsparse_double_complex, LC_C64, LC_CSRIC0)

#define BSR_BUFFER_SIZE(name, T, type, routine)                                                                        \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,      \
                          const rocsparse_mat_descr descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,         \
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,          \
                          size_t *buffer_size) {                                                                       \
        LC_ENTER(handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, buffer_size);       \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(routine, type, handle, dir, rocsparse_operation_none, mb, nnzb, descr, bsr_val,      \
                                  bsr_row_ptr, bsr_col_ind, block_dim, info);                                          \
        return size_buffer(&call, buffer_size);                                                                        \
    }
BSR_BUFFER_SIZE(rocsparse_sbsrilu0_buffer_size, float, LC_F32, LC_BSRILU0)
BSR_BUFFER_SIZE(rocsparse_dbsrilu0_buffer_size, double, LC_F64, LC_BSRILU0)
BSR_BUFFER_SIZE(rocsparse_cbsrilu0_buffer_size, rocsparse_float_complex, LC_C32, LC_BSRILU0)
BSR_BUFFER_SIZE(rocsparse_zbsrilu0_buffer_size, rocsparse_double_complex, LC_C64, LC_BSRILU0)
BSR_BUFFER_SIZE(rocsparse_sbsric0_buffer_size, float, LC_F32, LC_BSRIC0)
BSR_BUFFER_SIZE(rocsparse_dbsric0_buffer_size, double, LC_F64, LC_BSRIC0)
BSR_BUFFER_SIZE(rocsparse_cbsric0_buffer_size, rocsparse_float_complex, LC_C32, LC_BSRIC0)
BSR_BUFFER_SIZE(rocsparse_zbsric0_buffer_size, rocsparse_double_complex, LC_C64, LC_BSRIC0)

#define BSR_ANALYSIS(name, T, type, routine)                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,      \
                          const rocsparse_mat_descr descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,         \
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,          \
                          rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer) {       \
        LC_ENTER(handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, analysis, solve,    \
                 temp_buffer);                                                                                         \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(routine, type, handle, dir, rocsparse_operation_none, mb, nnzb, descr, bsr_val,      \
                                  bsr_row_ptr, bsr_col_ind, block_dim, info);                                          \
        return analyse(&call, analysis, solve, temp_buffer);                                                           \
    }
BSR_ANALYSIS(rocsparse_sbsrilu0_analysis, float, LC_F32, LC_BSRILU0)
BSR_ANALYSIS(rocsparse_dbsrilu0_analysis, double, LC_F64, LC_BSRILU0)
BSR_ANALYSIS(rocsparse_cbsrilu0_analysis, rocsparse_float_complex, LC_C32, LC_BSRILU0)
BSR_ANALYSIS(rocsparse_zbsrilu0_analysis, rocsparse_double_complex, LC_C64, LC_BSRILU0)
BSR_ANALYSIS(rocsparse_sbsric0_analysis, float, LC_F32, LC_BSRIC0)
BSR_ANALYSIS(rocsparse_dbsric0_analysis, double, LC_F64, LC_BSRIC0)
BSR_ANALYSIS(rocsparse_cbsric0_analysis, rocsparse_float_complex, LC_C32, LC_BSRIC0)
BSR_ANALYSIS(rocsparse_zbsric0_analysis, rocsparse_double_complex, LC_C64, LC_BSRIC0)

#define BSR_FACTORISE(name, T, type, routine)                                                                          \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,      \
                          const rocsparse_mat_descr descr, T *bsr_val, const rocsparse_int *bsr_row_ptr,               \
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,          \
                          rocsparse_solve_policy policy, void *temp_buffer) {                                          \
        LC_ENTER(handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info, policy,             \
                 temp_buffer);                                                                                         \
        const lc_triangle_call call =                                                                                  \
            lc_triangle_call_from(routine, type, handle, dir, rocsparse_operation_none, mb, nnzb, descr, bsr_val,      \
                                  bsr_row_ptr, bsr_col_ind, block_dim, info);                                          \
        return factorise(&call, policy, temp_buffer);                                                                  \
    }
BSR_FACTORISE(rocsparse_sbsrilu0, float, LC_F32, LC_BSRILU0)
BSR_FACTORISE(rocsparse_dbsrilu0, double, LC_F64, LC_BSRILU0)
BSR_FACTORISE(rocsparse_cbsrilu0, rocsparse_float_complex, LC_C32, LC_BSRILU0)
BSR_FACTORISE(rocsparse_zbsrilu0, rocsparse_double_complex, LC_C64, LC_BSRILU0)
BSR_FACTORISE(rocsparse_sbsric0, float, LC_F32, LC_BSRIC0)
BSR_FACTORISE(rocsparse_dbsric0, double, LC_F64, LC_BSRIC0)
BSR_FACTORISE(rocsparse_cbsric0, rocsparse_float_complex, LC_C32, LC_BSRIC0)
BSR_FACTORISE(rocsparse_zbsric0, rocsparse_double_complex, LC_C64, LC_BSRIC0)
