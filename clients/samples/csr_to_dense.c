// Converts a CSR matrix to COO, and that to a dense matrix.
#include "sample.h"

int main(void) {
    enum { ROWS = 2, COLS = 3, NNZ = 3 };
    const rocsparse_int offsets[] = {0, 2, 3}, columns[] = {0, 2, 1};
    const double values[] = {1, 2, 3}, wanted[ROWS][COLS] = {{1, 0, 2}, {0, 3, 0}};
    double dense[COLS][ROWS]; // Column by column.
    rocsparse_int *d_offsets = upload(offsets, sizeof offsets), *d_columns = upload(columns, sizeof columns);
    rocsparse_int *d_rows = device_array(sizeof columns);
    double *d_values = upload(values, sizeof values), *d_dense = device_array(sizeof dense);

    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_mat_descr(&descr));

    check(rocsparse_csr2coo(handle, d_offsets, NNZ, ROWS, d_rows, rocsparse_index_base_zero));
    check(rocsparse_dcoo2dense(handle, ROWS, COLS, NNZ, descr, d_values, d_rows, d_columns, d_dense, ROWS));
    download(dense, d_dense, sizeof dense);

    int wrong = 0;
    for (int i = 0; i < ROWS; ++i) {
        printf("%g %g %g\n", dense[0][i], dense[1][i], dense[2][i]);
        for (int j = 0; j < COLS; ++j) wrong += dense[j][i] != wanted[i][j];
    }
    check(rocsparse_destroy_mat_descr(descr));
    check(rocsparse_destroy_handle(handle));
    FREE_ON_DEVICE(d_offsets, d_columns, d_rows, d_values, d_dense);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
