// Solves a tridiagonal system, with pivoting.
#include "sample.h"

#include <math.h>

int main(void) {
    // 0 1 0       2
    // 1 2 1  x =  8
    // 0 1 2       8
    enum { m = 3 };
    const double lower[m] = {0, 1, 1}, diagonal[m] = {0, 2, 2}, upper[m] = {1, 1, 0}, right_side[m] = {2, 8, 8};
    double *dl = upload(lower, sizeof lower), *d = upload(diagonal, sizeof diagonal), *du = upload(upper, sizeof upper);
    double *b = upload(right_side, sizeof right_side);
    rocsparse_handle handle;
    check(rocsparse_create_handle(&handle));

    size_t bytes;
    check(rocsparse_dgtsv_buffer_size(handle, m, 1, dl, d, du, b, m, &bytes));
    void *buffer = device_array(bytes);
    check(rocsparse_dgtsv(handle, m, 1, dl, d, du, b, m, buffer)); // b now holds the solution.

    double x[m];
    download(x, b, sizeof x);
    printf("x = (%g, %g, %g)\n", x[0], x[1], x[2]);
    check(rocsparse_destroy_handle(handle));
    FREE_ON_DEVICE(dl, d, du, b, buffer);
    return fabs(x[0] - 1) + fabs(x[1] - 2) + fabs(x[2] - 3) < 1e-14 ? EXIT_SUCCESS : EXIT_FAILURE;
}
