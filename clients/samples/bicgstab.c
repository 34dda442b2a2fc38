// BiCGStab, preconditioned by ILU(0), for a general matrix.
#include "krylov.h"

static void factorise(linear_system *s) {
    size_t bytes = 0;
    check(rocsparse_dcsrilu0_buffer_size(s->handle, s->m, s->nnz, s->descr, s->factors, s->offsets, s->columns, s->info,
                                         &bytes));
    s->buffer = device_array(bytes);
    check(rocsparse_dcsrilu0_analysis(s->handle, s->m, s->nnz, s->descr, s->factors, s->offsets, s->columns, s->info,
                                      rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto, s->buffer));
    check(rocsparse_dcsrilu0(s->handle, s->m, s->nnz, s->descr, s->factors, s->offsets, s->columns, s->info,
                             rocsparse_solve_policy_auto, s->buffer));
    rocsparse_int row = -1;
    check(rocsparse_csrilu0_singular_pivot(s->handle, s->info, &row));
    if (row < 0) return;
    fprintf(stderr, "The factorisation breaks down in row %lld.\n", (long long)row);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    linear_system system = load_system(argc, argv, "add20"), *s = &system;
    factorise(s);
    const triangle factors[] = {
        analyse_triangle(s, rocsparse_fill_mode_lower, rocsparse_diag_type_unit, rocsparse_operation_none),
        analyse_triangle(s, rocsparse_fill_mode_upper, rocsparse_diag_type_non_unit, rocsparse_operation_none)};

    // The first residual, b, is also the shadow residual.
    double *b = right_side(s), *x = zeros(s), *r = zeros(s), *z = zeros(s), *p = zeros(s), *v = zeros(s), *t = zeros(s);
    const double size = norm(s, b);
    double rho = 1, alpha = 1, omega = 1;
    copy(s, b, r);
    for (int iteration = 0; goes_on(iteration, norm(s, r) / size); ++iteration) {
        const double previous = rho;
        rho = dot(s, b, r);
        add(s, -omega, v, p);
        copy(s, r, z);
        add(s, rho / previous * alpha / omega, p, z);
        copy(s, z, p);

        precondition(s, factors, p, z);
        multiply(s, z, v);
        alpha = rho / dot(s, b, v);
        add(s, alpha, z, x);
        add(s, -alpha, v, r);

        precondition(s, factors, r, z);
        multiply(s, z, t);
        const double length = dot(s, t, t);
        omega = length > 0 ? dot(s, t, r) / length : 0; // The first half of the step may have been exact.
        add(s, omega, z, x);
        add(s, -omega, t, r);
    }
    const int status = judge(s, x, b, t);

    FREE_ON_DEVICE(b, x, r, z, p, v, t);
    for (int k = 0; k < 2; ++k) check(rocsparse_destroy_mat_descr(factors[k].descr));
    free_system(s);
    return status;
}
