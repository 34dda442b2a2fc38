// Converts a dense matrix to CSR through hipSPARSE's typed calls, and has rocSPARSE check the result.
#include "sample.h"

#include <hipsparse/hipsparse.h>

#include <stdbool.h>
#include <string.h>

enum { M = 2, N = 3 };

static bool is_valid_csr(hipsparseHandle_t handle, int nnz, const int *offsets, const int *columns,
                         const double *values) {
    rocsparse_handle same_handle = handle;
    rocsparse_data_status verdict;
    size_t bytes;
    check(rocsparse_dcheck_matrix_csr_buffer_size(same_handle, M, N, nnz, values, offsets, columns,
                                                  rocsparse_index_base_zero, rocsparse_matrix_type_general,
                                                  rocsparse_fill_mode_lower, rocsparse_storage_mode_sorted, &bytes));
    void *buffer = device_array(bytes);
    check(rocsparse_dcheck_matrix_csr(same_handle, M, N, nnz, values, offsets, columns, rocsparse_index_base_zero,
                                      rocsparse_matrix_type_general, rocsparse_fill_mode_lower,
                                      rocsparse_storage_mode_sorted, &verdict, buffer));
    FREE_ON_DEVICE(buffer);
    return verdict == rocsparse_data_status_success;
}

int main(void) {
    // 1 0 2
    // 0 3 0
    const double by_columns[M * N] = {1, 0, 0, 3, 2, 0};
    double *dense = upload(by_columns, sizeof by_columns);
    hipsparseHandle_t handle;
    check(hipsparseCreate(&handle));

    //! [dense2csr]
    hipsparseMatDescr_t descr; // A new one says general, with base zero.
    check(hipsparseCreateMatDescr(&descr));

    // Count the nonzeros, allocate the CSR arrays, and fill them.
    int nnz, *row_lengths = device_array(M * sizeof(int));
    check(hipsparseDnnz(handle, HIPSPARSE_DIRECTION_ROW, M, N, descr, dense, M, row_lengths, &nnz));
    int *offsets = device_array((M + 1) * sizeof(int)), *columns = device_array((size_t)nnz * sizeof(int));
    double *values = device_array((size_t)nnz * sizeof(double));
    check(hipsparseDdense2csr(handle, M, N, descr, dense, M, row_lengths, values, offsets, columns));
    //! [dense2csr]

    const double expected[] = {1, 2, 3};
    double found[3] = {0};
    if (nnz == 3) download(found, values, sizeof found);
    printf("%d entries: %g %g %g\n", nnz, found[0], found[1], found[2]);
    const bool is_valid = is_valid_csr(handle, nnz, offsets, columns, values);

    check(hipsparseDestroyMatDescr(descr));
    check(hipsparseDestroy(handle));
    FREE_ON_DEVICE(dense, row_lengths, offsets, columns, values);
    return is_valid && memcmp(found, expected, sizeof found) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
