// ILU(0) and its triangular solves, directly and by iteration. The matrix is tridiagonal, so its factors are exact.
#include "sample.h"

#include <math.h>

// 2 1 0     1           2 1
// 2 3 1  =  1 1      *    2 1
// 0 2 3       1 1           2
enum { m = 3, nnz = 7 };
static const rocsparse_int offsets[m + 1] = {0, 2, 5, 7}, columns[nnz] = {0, 1, 0, 1, 2, 1, 2};
static const double values[nnz] = {2, 1, 2, 3, 1, 2, 3}, factors[nnz] = {2, 1, 1, 2, 1, 1, 2}, one = 1;

static const rocsparse_operation none = rocsparse_operation_none;
static const rocsparse_analysis_policy reuse = rocsparse_analysis_policy_reuse;
static const rocsparse_solve_policy automatic = rocsparse_solve_policy_auto;

static rocsparse_handle handle;
static rocsparse_mat_descr descr, unit_lower, upper;
static rocsparse_mat_info info;
static rocsparse_int *ptr, *col;

static void factorise_iteratively(const double *val, double *ilu0) {
    const rocsparse_itilu0_alg alg = rocsparse_itilu0_alg_default;
    const rocsparse_index_base base = rocsparse_index_base_zero;
    const rocsparse_datatype type = rocsparse_datatype_f64_r;
    size_t bytes;

    const int option = rocsparse_itilu0_option_stopping_criteria;
    rocsparse_int iterations = 50;
    check(rocsparse_csritilu0_buffer_size(handle, alg, option, iterations, m, nnz, ptr, col, base, type, &bytes));
    void *buffer = device_array(bytes);
    check(rocsparse_csritilu0_preprocess(handle, alg, option, iterations, m, nnz, ptr, col, base, type, bytes, buffer));
    check_hip(hipMemset(ilu0, 0, nnz * sizeof *ilu0)); // The first guess. Earlier factors are a better one.
    check(rocsparse_dcsritilu0_compute_ex(handle, alg, option, &iterations, 0, 1e-8, m, nnz, ptr, col, val, ilu0, base,
                                          bytes, buffer));
    FREE_ON_DEVICE(buffer);
}

// U y = x
static void solve_iteratively(const double *val, const double *x, double *y) {
    size_t bytes;
    check(rocsparse_dcsritsv_buffer_size(handle, none, m, nnz, upper, val, ptr, col, info, &bytes));
    void *buffer = device_array(bytes);
    check(rocsparse_dcsritsv_analysis(handle, none, m, nnz, upper, val, ptr, col, info, reuse, automatic, buffer));
    rocsparse_int iterations = 50;
    double tol = 1e-10, history[50];
    check(rocsparse_dcsritsv_solve_ex(handle, &iterations, 0, &tol, history, none, m, nnz, &one, upper, val, ptr, col,
                                      info, x, y, automatic, buffer));
    FREE_ON_DEVICE(buffer);
}

//! [solve]
// Overwrites val with the factors, and solves L U z = r.
static void factorise_and_solve(double *val, const double *r, double *z) {
    size_t bytes;
    check(rocsparse_dcsrilu0_buffer_size(handle, m, nnz, descr, val, ptr, col, info, &bytes));
    void *buffer = device_array(bytes);
    check(rocsparse_dcsrilu0_analysis(handle, m, nnz, descr, val, ptr, col, info, reuse, automatic, buffer));
    check(rocsparse_dcsrsv_analysis(handle, none, m, nnz, unit_lower, val, ptr, col, info, reuse, automatic, buffer));
    check(rocsparse_dcsrsv_analysis(handle, none, m, nnz, upper, val, ptr, col, info, reuse, automatic, buffer));

    check(rocsparse_dcsrilu0(handle, m, nnz, descr, val, ptr, col, info, automatic, buffer));
    check(rocsparse_dcsrsv_solve(handle, none, m, nnz, &one, unit_lower, val, ptr, col, info, r, z, automatic, buffer));
    check(rocsparse_dcsrsv_solve(handle, none, m, nnz, &one, upper, val, ptr, col, info, z, z, automatic, buffer));
    FREE_ON_DEVICE(buffer);
}
//! [solve]

static void require_close(const char *what, const double *device, const double *expected, size_t count) {
    double found[nnz], error = 0;
    download(found, device, count * sizeof *found);
    for (size_t k = 0; k < count; ++k) error += fabs(found[k] - expected[k]);
    printf("The error of %s is %g.\n", what, error);
    if (!(error < 1e-6)) exit(EXIT_FAILURE);
}

int main(void) {
    const double solution[m] = {1, 2, 3}, times_a[m] = {4, 11, 13}, times_u[m] = {4, 7, 6};
    double *val = upload(values, sizeof values), *ilu0 = device_array(sizeof values);
    double *r = upload(times_a, sizeof times_a), *x = upload(times_u, sizeof times_u);
    double *y = upload(times_u, sizeof times_u), *z = device_array(sizeof solution);
    ptr = upload(offsets, sizeof offsets);
    col = upload(columns, sizeof columns);
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_mat_info(&info));
    check(rocsparse_create_mat_descr(&descr));
    check(rocsparse_create_mat_descr(&unit_lower));
    check(rocsparse_create_mat_descr(&upper));
    check(rocsparse_set_mat_diag_type(unit_lower, rocsparse_diag_type_unit));
    check(rocsparse_set_mat_fill_mode(upper, rocsparse_fill_mode_upper));

    factorise_iteratively(val, ilu0);
    require_close("the iterative factors", ilu0, factors, nnz);
    solve_iteratively(ilu0, x, y);
    require_close("the iterative solve", y, solution, m);
    factorise_and_solve(val, r, z);
    require_close("the direct solve", z, solution, m);

    check(rocsparse_destroy_mat_descr(upper));
    check(rocsparse_destroy_mat_descr(unit_lower));
    check(rocsparse_destroy_mat_descr(descr));
    check(rocsparse_destroy_mat_info(info));
    check(rocsparse_destroy_handle(handle));
    FREE_ON_DEVICE(val, ilu0, r, x, y, z, ptr, col);
    return EXIT_SUCCESS;
}
