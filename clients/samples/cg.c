// Conjugate gradients, preconditioned by IC(0), for a symmetric positive definite matrix.
#include "krylov.h"

static void factorise(linear_system *s) {
    size_t bytes = 0;
    check(rocsparse_dcsric0_buffer_size(s->handle, s->m, s->nnz, s->descr, s->factors, s->offsets, s->columns, s->info,
                                        &bytes));
    s->buffer = device_array(bytes);
    check(rocsparse_dcsric0_analysis(s->handle, s->m, s->nnz, s->descr, s->factors, s->offsets, s->columns, s->info,
                                     rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto, s->buffer));
    check(rocsparse_dcsric0(s->handle, s->m, s->nnz, s->descr, s->factors, s->offsets, s->columns, s->info,
                            rocsparse_solve_policy_auto, s->buffer));
    rocsparse_int row = -1;
    check(rocsparse_csric0_singular_pivot(s->handle, s->info, &row));
    if (row < 0) return;
    fprintf(stderr, "The factorisation breaks down in row %lld.\n", (long long)row);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    linear_system system = load_system(argc, argv, "Andrews"), *s = &system;
    factorise(s);
    const triangle factors[] = {
        analyse_triangle(s, rocsparse_fill_mode_lower, rocsparse_diag_type_non_unit, rocsparse_operation_none),
        analyse_triangle(s, rocsparse_fill_mode_lower, rocsparse_diag_type_non_unit, rocsparse_operation_transpose)};

    double *b = right_side(s), *x = zeros(s), *r = zeros(s), *z = zeros(s), *p = zeros(s), *q = zeros(s);
    const double size = norm(s, b);
    double rho = 1;
    copy(s, b, r);
    for (int iteration = 0; goes_on(iteration, norm(s, r) / size); ++iteration) {
        precondition(s, factors, r, z);
        const double previous = rho;
        rho = dot(s, r, z);
        add(s, rho / previous, p, z);
        copy(s, z, p);
        multiply(s, p, q);
        const double alpha = rho / dot(s, p, q);
        add(s, alpha, p, x);
        add(s, -alpha, q, r);
    }
    const int status = judge(s, x, b, q);

    FREE_ON_DEVICE(b, x, r, z, p, q);
    for (int k = 0; k < 2; ++k) check(rocsparse_destroy_mat_descr(factors[k].descr));
    free_system(s);
    return status;
}
