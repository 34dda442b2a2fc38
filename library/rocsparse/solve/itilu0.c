// The iterative ILU(0).
#include "ops/solve/iterative/itilu0.h"
#include "rocsparse/support/entry.h"

enum { ALL_OPTIONS = 2 * rocsparse_itilu0_option_coo_format - 1 };

static rocsparse_status check_algorithm(rocsparse_handle handle, rocsparse_itilu0_alg alg) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_ENUM(alg, rocsparse_itilu0_alg_default, rocsparse_itilu0_alg_sync_split_fusion);
    return rocsparse_status_success;
}

static rocsparse_status check_option(rocsparse_int option) {
    LC_CHECK(option, option >= 0 && option <= ALL_OPTIONS, rocsparse_status_invalid_value,
             "is %lld, which is not a set of rocsparse_itilu0_option bits", (long long)option);
    return rocsparse_status_success;
}

static rocsparse_status read_settings(rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
                                      lc_itilu0 *settings) {
    LC_CHECK(nmaxiter, nmaxiter >= 0, rocsparse_status_invalid_value, "is %lld, but must be at least 0",
             (long long)nmaxiter);
    *settings = (lc_itilu0){.synchronous = alg >= rocsparse_itilu0_alg_sync_split,
                            .measures_correction = option & rocsparse_itilu0_option_compute_nrm_correction,
                            .measures_residual = option & rocsparse_itilu0_option_compute_nrm_residual,
                            .stops = option & rocsparse_itilu0_option_stopping_criteria,
                            .keeps_history = option & rocsparse_itilu0_option_convergence_history,
                            .prints = option & rocsparse_itilu0_option_verbose,
                            .max_iterations = nmaxiter};
    if (settings->stops && !settings->measures_correction) settings->measures_residual = true;
    return rocsparse_status_success;
}

static rocsparse_status check_pattern(lc_csr a) {
    const int64_t m = a.rows, nnz = a.nnz;
    const void *csr_row_ptr = a.ptr.data, *csr_col_ind = a.col.data;
    LC_CHECK_SIZE(m);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(nnz, csr_col_ind);
    return rocsparse_status_success;
}

// The arguments that the size query and the preprocess call share. Completes the view.
static rocsparse_status check_problem(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
                                      rocsparse_int nmaxiter, rocsparse_datatype datatype, lc_csr *a,
                                      lc_itilu0 *settings) {
    const int idx_base = a->base;
    LC_RETURN_IF_ERROR(check_algorithm(handle, alg));
    LC_RETURN_IF_ERROR(check_option(option));
    LC_RETURN_IF_ERROR(read_settings(alg, option, nmaxiter, settings));
    LC_RETURN_IF_ERROR(check_pattern(*a));
    LC_CHECK_BASE(idx_base);
    LC_CHECK_DATATYPE(datatype);
    a->type = lc_type_of(datatype);
    LC_CHECK(datatype, a->type == LC_F32 || a->type == LC_F64 || lc_is_complex(a->type),
             rocsparse_status_not_implemented, "is %s, which is not supported", lc_type_name(a->type));
    return rocsparse_status_success;
}

// An empty matrix may come without a buffer.
static rocsparse_status check_buffer(lc_csr a, const lc_itilu0 *settings, size_t buffer_size, const void *buffer) {
    LC_CHECK_ARRAY(a.rows, buffer);
    const size_t needed = buffer ? lc_itilu0_bytes(a, settings) : 0;
    LC_CHECK(buffer_size, buffer_size >= needed, rocsparse_status_invalid_size, "is %zu, but this call needs %zu bytes",
             buffer_size, needed);
    return rocsparse_status_success;
}

static rocsparse_status missing_diagonal(int64_t row, int base) {
    return LC_FAILURE(rocsparse_status_zero_pivot, "row %lld has no diagonal entry", (long long)row + base);
}

rocsparse_status rocsparse_csritilu0_buffer_size(rocsparse_handle handle, rocsparse_itilu0_alg alg,
                                                 rocsparse_int option, rocsparse_int nmaxiter, rocsparse_int m,
                                                 rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                                 const rocsparse_int *csr_col_ind, rocsparse_index_base idx_base,
                                                 rocsparse_datatype datatype, size_t *buffer_size) {
    LC_ENTER(handle, alg, option, nmaxiter, m, nnz, csr_row_ptr, csr_col_ind, idx_base, datatype, buffer_size);
    lc_csr a = lc_csr_from(LC_F64, m, m, nnz, NULL, csr_row_ptr, csr_col_ind, idx_base);
    lc_itilu0 settings;
    LC_RETURN_IF_ERROR(check_problem(handle, alg, option, nmaxiter, datatype, &a, &settings));
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_itilu0_bytes(a, &settings);
    return m > 0 && nnz == 0 ? missing_diagonal(0, a.base) : rocsparse_status_success;
}

rocsparse_status rocsparse_csritilu0_preprocess(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
                                                rocsparse_int nmaxiter, rocsparse_int m, rocsparse_int nnz,
                                                const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                rocsparse_index_base idx_base, rocsparse_datatype datatype,
                                                size_t buffer_size, void *buffer) {
    LC_ENTER(handle, alg, option, nmaxiter, m, nnz, csr_row_ptr, csr_col_ind, idx_base, datatype, buffer_size, buffer);
    lc_csr a = lc_csr_from(LC_F64, m, m, nnz, NULL, csr_row_ptr, csr_col_ind, idx_base);
    lc_itilu0 settings;
    LC_RETURN_IF_ERROR(check_problem(handle, alg, option, nmaxiter, datatype, &a, &settings));
    LC_RETURN_IF_ERROR(check_buffer(a, &settings, buffer_size, buffer));
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .order = LC_RISING);
    int64_t missing = LC_NOT_FOUND;
    if (buffer) LC_RETURN_IF_ERROR(lc_public(lc_itilu0_analyse(&handle->queue, a, buffer, &missing)));
    return missing == LC_NOT_FOUND ? rocsparse_status_success : missing_diagonal(missing, a.base);
}

static rocsparse_status compute(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
                                rocsparse_int *nmaxiter, rocsparse_int nfreeiter, double tol, lc_csr a, void *ilu0,
                                size_t buffer_size, void *buffer) {
    const void *csr_val = a.val;
    const int idx_base = a.base;
    lc_itilu0 settings;
    LC_RETURN_IF_ERROR(check_algorithm(handle, alg));
    LC_RETURN_IF_ERROR(check_option(option));
    LC_CHECK_POINTER(nmaxiter);
    LC_CHECK_SIZE(nfreeiter);
    LC_CHECK(tol, tol >= 0, rocsparse_status_invalid_value, "is %g, but must be at least 0", tol);
    LC_RETURN_IF_ERROR(check_pattern(a));
    if (a.nnz > 0) LC_CHECK_POINTERS(csr_val, ilu0);
    LC_CHECK_BASE(idx_base);
    LC_CHECK_ARRAY(a.rows, buffer);
    LC_CHECK(ilu0, a.nnz == 0 || ilu0 != csr_val, rocsparse_status_invalid_pointer,
             "is csr_val, which every sweep reads");
    LC_RETURN_IF_ERROR(read_settings(alg, option, *nmaxiter, &settings));
    LC_RETURN_IF_ERROR(check_buffer(a, &settings, buffer_size, buffer));
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .order = LC_RISING);
    LC_LOG_BENCH(handle, "-f csritilu0 -r %c -m %lld -n %lld -z %lld --indexbaseA %d", lc_precision_letter(a.type),
                 (long long)a.rows, (long long)a.rows, (long long)a.nnz, a.base);
    settings.free_sweeps = nfreeiter;
    settings.tolerance = tol;
    int64_t iterations = 0;
    if (buffer)
        LC_RETURN_IF_ERROR(lc_public(lc_itilu0_compute(&handle->queue, a, &settings, ilu0, buffer, &iterations)));
    *nmaxiter = (rocsparse_int)iterations;
    return rocsparse_status_success;
}

static rocsparse_status history(lc_type type, rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int *niter,
                                void *data, size_t buffer_size, void *buffer) {
    LC_RETURN_IF_ERROR(check_algorithm(handle, alg));
    LC_CHECK_POINTERS(niter, data);
    LC_CHECK_POINTER(buffer);
    int64_t iterations = 0;
    const lc_status status = lc_itilu0_history(&handle->queue, buffer, buffer_size, type, data, &iterations);
    LC_CHECK(buffer_size, status != LC_BAD_SIZE, rocsparse_status_invalid_size, "is %zu, too small to hold a history",
             buffer_size);
    LC_RETURN_IF_ERROR(lc_public(status));
    *niter = (rocsparse_int)iterations;
    return rocsparse_status_success;
}

#define CSRITILU0_COMPUTE(name, T, R, type)                                                                            \
    rocsparse_status name(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,                     \
                          rocsparse_int *nmaxiter, R tol, rocsparse_int m, rocsparse_int nnz,                          \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const T *csr_val,        \
                          T *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer) {                  \
        LC_ENTER(handle, alg, option, nmaxiter, tol, m, nnz, csr_row_ptr, csr_col_ind, csr_val, ilu0, idx_base,        \
                 buffer_size, buffer);                                                                                 \
        return compute(handle, alg, option, nmaxiter, 0, tol,                                                          \
                       lc_csr_from(type, m, m, nnz, csr_val, csr_row_ptr, csr_col_ind, idx_base), ilu0, buffer_size,   \
                       buffer);                                                                                        \
    }
CSRITILU0_COMPUTE(rocsparse_scsritilu0_compute, float, float, LC_F32)
CSRITILU0_COMPUTE(rocsparse_dcsritilu0_compute, double, double, LC_F64)
CSRITILU0_COMPUTE(rocsparse_ccsritilu0_compute, rocsparse_float_complex, float, LC_C32)
CSRITILU0_COMPUTE(rocsparse_zcsritilu0_compute, rocsparse_double_complex, double, LC_C64)

#define CSRITILU0_COMPUTE_EX(name, T, R, type)                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,                     \
                          rocsparse_int *nmaxiter, rocsparse_int nfreeiter, R tol, rocsparse_int m, rocsparse_int nnz, \
                          const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const T *csr_val,        \
                          T *ilu0, rocsparse_index_base idx_base, size_t buffer_size, void *buffer) {                  \
        LC_ENTER(handle, alg, option, nmaxiter, nfreeiter, tol, m, nnz, csr_row_ptr, csr_col_ind, csr_val, ilu0,       \
                 idx_base, buffer_size, buffer);                                                                       \
        return compute(handle, alg, option, nmaxiter, nfreeiter, tol,                                                  \
                       lc_csr_from(type, m, m, nnz, csr_val, csr_row_ptr, csr_col_ind, idx_base), ilu0, buffer_size,   \
                       buffer);                                                                                        \
    }
CSRITILU0_COMPUTE_EX(rocsparse_scsritilu0_compute_ex, float, float, LC_F32)
CSRITILU0_COMPUTE_EX(rocsparse_dcsritilu0_compute_ex, double, double, LC_F64)
CSRITILU0_COMPUTE_EX(rocsparse_ccsritilu0_compute_ex, rocsparse_float_complex, float, LC_C32)
CSRITILU0_COMPUTE_EX(rocsparse_zcsritilu0_compute_ex, rocsparse_double_complex, double, LC_C64)

#define CSRITILU0_HISTORY(name, R, type)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int *niter, R *data,            \
                          size_t buffer_size, void *buffer) {                                                          \
        LC_ENTER(handle, alg, niter, data, buffer_size, buffer);                                                       \
        return history(type, handle, alg, niter, data, buffer_size, buffer);                                           \
    }
CSRITILU0_HISTORY(rocsparse_scsritilu0_history, float, LC_F32)
CSRITILU0_HISTORY(rocsparse_dcsritilu0_history, double, LC_F64)
CSRITILU0_HISTORY(rocsparse_ccsritilu0_history, float, LC_C32)
CSRITILU0_HISTORY(rocsparse_zcsritilu0_history, double, LC_C64)
