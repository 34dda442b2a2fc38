// Checks a matrix, and then colours its rows so that no entry joins two of one colour.
#include "sample.h"

int main(void) {
    // Four nodes in a ring. Neighbours must differ in colour.
    enum { m = 4, nnz = 12 };
    const rocsparse_int offsets[m + 1] = {0, 3, 6, 9, 12}, columns[nnz] = {0, 1, 3, 0, 1, 2, 1, 2, 3, 0, 2, 3};
    const double values[nnz] = {2, -1, -1, -1, 2, -1, -1, 2, -1, -1, -1, 2};
    rocsparse_int *ptr = upload(offsets, sizeof offsets), *col = upload(columns, sizeof columns);
    double *val = upload(values, sizeof values);
    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_mat_descr(&descr));
    check(rocsparse_create_mat_info(&info));

    //! [inspect]
    const rocsparse_index_base base = rocsparse_index_base_zero;
    const rocsparse_matrix_type general = rocsparse_matrix_type_general;
    const rocsparse_fill_mode unused = rocsparse_fill_mode_lower;
    const rocsparse_storage_mode sorted = rocsparse_storage_mode_sorted;
    size_t bytes;
    check(rocsparse_dcheck_matrix_csr_buffer_size(handle, m, m, nnz, val, ptr, col, base, general, unused, sorted,
                                                  &bytes));
    void *buffer = device_array(bytes);
    rocsparse_data_status flaw;
    check(rocsparse_dcheck_matrix_csr(handle, m, m, nnz, val, ptr, col, base, general, unused, sorted, &flaw, buffer));
    if (flaw != rocsparse_data_status_success) exit(EXIT_FAILURE); // The call itself succeeds on a flawed matrix.

    const double fraction = 1;
    rocsparse_int count, *coloring = device_array(m * sizeof *coloring);
    check(rocsparse_dcsrcolor(handle, m, nnz, descr, val, ptr, col, &fraction, &count, coloring, NULL, info));
    //! [inspect]

    rocsparse_int colors[m];
    download(colors, coloring, sizeof colors);
    int wrong = 0;
    for (int i = 0; i < m; ++i) {
        printf("Row %d has colour %d.\n", i, (int)colors[i]);
        wrong += colors[i] < 0 || colors[i] >= count;
        for (rocsparse_int k = offsets[i]; k < offsets[i + 1]; ++k)
            wrong += columns[k] != i && colors[columns[k]] == colors[i];
    }
    check(rocsparse_destroy_mat_info(info));
    check(rocsparse_destroy_mat_descr(descr));
    check(rocsparse_destroy_handle(handle));
    FREE_ON_DEVICE(ptr, col, val, buffer, coloring);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
