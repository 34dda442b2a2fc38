// Assembles a CSR matrix from triplets that come in any order.
#include "sample.h"

#include <string.h>

int main(void) {
    enum { ROWS = 3, COLS = 4, NNZ = 5 };
    const rocsparse_int rows[] = {2, 0, 2, 0, 2}, columns[] = {3, 2, 0, 1, 1};
    const double values[] = {5, 2, 3, 1, 4};
    rocsparse_int *d_rows = upload(rows, sizeof rows), *d_columns = upload(columns, sizeof columns);
    rocsparse_int *d_order = device_array(sizeof rows), *d_offsets = device_array((ROWS + 1) * sizeof *rows);
    double *d_values = upload(values, sizeof values), *d_sorted = device_array(sizeof values);

    //! [convert]
    rocsparse_handle handle;
    size_t bytes;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_coosort_buffer_size(handle, ROWS, COLS, NNZ, d_rows, d_columns, &bytes));
    void *buffer = device_array(bytes);

    // The sort moves the indices and `order`. New values for the same triplets need only the gather again.
    check(rocsparse_create_identity_permutation(handle, NNZ, d_order));
    check(rocsparse_coosort_by_row(handle, ROWS, COLS, NNZ, d_rows, d_columns, d_order, buffer));
    check(rocsparse_coo2csr(handle, d_rows, NNZ, ROWS, d_offsets, rocsparse_index_base_zero));
    check(rocsparse_dgthr(handle, NNZ, d_values, d_sorted, d_order, rocsparse_index_base_zero));
    //! [convert]

    // Triplets that repeat stay as separate entries, which this check would report.
    rocsparse_data_status status;
    check(rocsparse_dcheck_matrix_csr(handle, ROWS, COLS, NNZ, d_sorted, d_offsets, d_columns,
                                      rocsparse_index_base_zero, rocsparse_matrix_type_general,
                                      rocsparse_fill_mode_lower, rocsparse_storage_mode_sorted, &status, buffer));

    const rocsparse_int wanted_offsets[] = {0, 2, 2, 5}, wanted_columns[] = {1, 2, 0, 1, 3};
    rocsparse_int offsets[ROWS + 1], sorted_columns[NNZ];
    double sorted[NNZ];
    download(offsets, d_offsets, sizeof offsets);
    download(sorted_columns, d_columns, sizeof sorted_columns);
    download(sorted, d_sorted, sizeof sorted);
    int wrong = status != rocsparse_data_status_success || memcmp(offsets, wanted_offsets, sizeof offsets) != 0;
    for (int k = 0; k < NNZ; ++k) {
        printf("column %d: %g\n", (int)sorted_columns[k], sorted[k]);
        wrong += sorted_columns[k] != wanted_columns[k] || sorted[k] != k + 1;
    }
    check(rocsparse_destroy_handle(handle));
    FREE_ON_DEVICE(d_rows, d_columns, d_order, d_offsets, d_values, d_sorted, buffer);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
