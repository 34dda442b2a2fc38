// Solves a symmetric indefinite system, a saddle point problem, with ILDL(0). IC(0) would break down on it. No fill
// is dropped from this pattern, so the factors are exact; otherwise they precondition a Krylov method.
#include "sample.h"

#include <math.h>

// 4 2 2     1                4             1 1/2 1/2
// 2 5 3  =  1/2 1        *     4       *     1   1/2
// 2 3 0     1/2 1/2 1            -2              1
// Only the lower triangle is stored. The zero on the diagonal needs an entry, since it becomes a pivot.
enum { m = 3, nnz = 6 };
static const int32_t offsets[m + 1] = {0, 1, 3, 6}, columns[nnz] = {0, 0, 1, 0, 1, 2};
static const double values[nnz] = {4, 2, 5, 2, 3, 0}, right_side[m] = {14, 21, 8}, solution[m] = {1, 2, 3}, one = 1;

static const rocsparse_datatype type = rocsparse_datatype_f64_r;
static rocsparse_handle handle;

// Overwrites the values of a with L and D, and gives the first row with a bad pivot, or -1.
static int64_t factorise(rocsparse_spmat_descr a) {
    const rocsparse_analysis_policy policy = rocsparse_analysis_policy_reuse;
    rocsparse_spildlt0_descr ldl;
    check(rocsparse_spildlt0_descr_create(handle, &ldl, NULL));
    check(rocsparse_spildlt0_set_input(handle, ldl, rocsparse_spildlt0_input_analysis_policy, &policy, sizeof policy,
                                       NULL));
    check(
        rocsparse_spildlt0_set_input(handle, ldl, rocsparse_spildlt0_input_compute_datatype, &type, sizeof type, NULL));

    const rocsparse_spildlt0_stage stages[] = {rocsparse_spildlt0_stage_analysis, rocsparse_spildlt0_stage_compute};
    for (int k = 0; k < 2; ++k) {
        size_t bytes;
        check(rocsparse_spildlt0_buffer_size(handle, ldl, a, a, stages[k], &bytes, NULL));
        void *buffer = device_array(bytes);
        check(rocsparse_spildlt0(handle, ldl, a, a, stages[k], bytes, buffer, NULL));
        FREE_ON_DEVICE(buffer);
    }

    int64_t row;
    check(rocsparse_spildlt0_get_output(handle, ldl, rocsparse_spildlt0_output_singularity_position, &row, sizeof row,
                                        NULL));
    check_hip(hipStreamSynchronize(NULL)); // The report is only queued.
    check(rocsparse_spildlt0_descr_destroy(handle, ldl, NULL));
    return row;
}

typedef struct {
    rocsparse_sptrsv_descr descr;
    size_t bytes;
    void *buffer;
} solver;

static solver analyse(rocsparse_spmat_descr a, rocsparse_dnvec_descr x, rocsparse_operation op) {
    const rocsparse_analysis_policy policy = rocsparse_analysis_policy_reuse;
    const rocsparse_sptrsv_alg alg = rocsparse_sptrsv_alg_default;
    solver s;
    check(rocsparse_sptrsv_descr_create(handle, &s.descr, NULL));
    check(rocsparse_sptrsv_set_input(handle, s.descr, rocsparse_sptrsv_input_alg, &alg, sizeof alg, NULL));
    check(rocsparse_sptrsv_set_input(handle, s.descr, rocsparse_sptrsv_input_operation, &op, sizeof op, NULL));
    check(rocsparse_sptrsv_set_input(handle, s.descr, rocsparse_sptrsv_input_analysis_policy, &policy, sizeof policy,
                                     NULL));
    check(
        rocsparse_sptrsv_set_input(handle, s.descr, rocsparse_sptrsv_input_scalar_datatype, &type, sizeof type, NULL));
    check(
        rocsparse_sptrsv_set_input(handle, s.descr, rocsparse_sptrsv_input_compute_datatype, &type, sizeof type, NULL));
    check(rocsparse_sptrsv_set_input(handle, s.descr, rocsparse_sptrsv_input_scalar_alpha, &one, sizeof(void *), NULL));
    check(rocsparse_sptrsv_buffer_size(handle, s.descr, a, x, x, rocsparse_sptrsv_stage_analysis, &s.bytes, NULL));
    s.buffer = device_array(s.bytes); // Both stages need the same size.
    check(rocsparse_sptrsv(handle, s.descr, a, x, x, rocsparse_sptrsv_stage_analysis, s.bytes, s.buffer, NULL));
    return s;
}

static void solve(solver s, rocsparse_solve_mode mode, rocsparse_spmat_descr a, rocsparse_dnvec_descr x) {
    check(rocsparse_sptrsv_set_input(handle, s.descr, rocsparse_sptrsv_input_solve_mode, &mode, sizeof mode, NULL));
    check(rocsparse_sptrsv(handle, s.descr, a, x, x, rocsparse_sptrsv_stage_compute, s.bytes, s.buffer, NULL));
}

int main(void) {
    int32_t *ptr = upload(offsets, sizeof offsets), *col = upload(columns, sizeof columns);
    double *val = upload(values, sizeof values), *vector = upload(right_side, sizeof right_side);
    rocsparse_spmat_descr a;
    rocsparse_dnvec_descr x;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_csr_descr(&a, m, m, nnz, ptr, col, val, rocsparse_indextype_i32, rocsparse_indextype_i32,
                                     rocsparse_index_base_zero, type));
    check(rocsparse_create_dnvec_descr(&x, m, vector, type));

    const int64_t bad_row = factorise(a);
    if (bad_row >= 0) {
        fprintf(stderr, "The pivot of row %lld is zero or missing.\n", (long long)bad_row);
        return EXIT_FAILURE;
    }

    const rocsparse_diag_type unit = rocsparse_diag_type_unit;
    check(rocsparse_spmat_set_attribute(a, rocsparse_spmat_diag_type, &unit, sizeof unit));
    const solver forward = analyse(a, x, rocsparse_operation_none);
    const solver backward = analyse(a, x, rocsparse_operation_conjugate_transpose);
    solve(forward, rocsparse_solve_mode_triangular, a, x);  // L
    solve(forward, rocsparse_solve_mode_diagonal, a, x);    // D
    solve(backward, rocsparse_solve_mode_triangular, a, x); // L^H

    double found[m], error = 0;
    download(found, vector, sizeof found);
    for (int i = 0; i < m; ++i) error += fabs(found[i] - solution[i]);
    printf("x = (%g, %g, %g), with an error of %g.\n", found[0], found[1], found[2], error);

    check(rocsparse_sptrsv_descr_destroy(handle, forward.descr, NULL));
    check(rocsparse_sptrsv_descr_destroy(handle, backward.descr, NULL));
    check(rocsparse_destroy_dnvec_descr(x));
    check(rocsparse_destroy_spmat_descr(a));
    check(rocsparse_destroy_handle(handle));
    FREE_ON_DEVICE(forward.buffer, backward.buffer, vector, val, ptr, col);
    return error < 1e-12 ? EXIT_SUCCESS : EXIT_FAILURE;
}
