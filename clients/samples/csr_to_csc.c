// Converts a matrix from CSR to CSC, through the call that serves any two formats.
#include "sample.h"

#include <string.h>

int main(void) {
    // 1 0 2
    // 0 3 0
    const int offsets[] = {0, 2, 3}, columns[] = {0, 2, 1}, expected_rows[] = {0, 1, 0};
    const double values[] = {1, 2, 3};
    void *d_offsets = upload(offsets, sizeof offsets), *d_columns = upload(columns, sizeof columns);
    void *d_values = upload(values, sizeof values), *ptr = device_array(4 * sizeof(int));

    //! [objects]
    const rocsparse_indextype i32 = rocsparse_indextype_i32;
    const rocsparse_index_base base = rocsparse_index_base_zero;
    const rocsparse_datatype f64 = rocsparse_datatype_f64_r;
    rocsparse_handle handle;
    rocsparse_spmat_descr source, target;
    rocsparse_sparse_to_sparse_descr descr;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_csr_descr(&source, 2, 3, 3, d_offsets, d_columns, d_values, i32, i32, base, f64));
    check(rocsparse_create_csc_descr(&target, 2, 3, 0, ptr, NULL, NULL, i32, i32, base, f64));
    //! [objects]

    const rocsparse_sparse_to_sparse_stage analysis = rocsparse_sparse_to_sparse_stage_analysis;
    const rocsparse_sparse_to_sparse_stage compute = rocsparse_sparse_to_sparse_stage_compute;
    int64_t rows, cols, nnz;
    size_t bytes;
    check(rocsparse_create_sparse_to_sparse_descr(&descr, source, target, rocsparse_sparse_to_sparse_alg_default));
    check(rocsparse_sparse_to_sparse(handle, descr, source, target, analysis, 0, NULL));

    // Read the target's sizes, allocate its arrays and set its pointers.
    check(rocsparse_spmat_get_size(target, &rows, &cols, &nnz));
    void *ind = device_array((size_t)nnz * sizeof(int)), *val = device_array((size_t)nnz * sizeof(double));
    check(rocsparse_csc_set_pointers(target, ptr, ind, val));

    check(rocsparse_sparse_to_sparse_buffer_size(handle, descr, source, target, compute, &bytes));
    void *buffer = device_array(bytes);
    check(rocsparse_sparse_to_sparse(handle, descr, source, target, compute, bytes, buffer));

    int found_rows[3];
    double found[3];
    download(found_rows, ind, sizeof found_rows);
    download(found, val, sizeof found);
    printf("By columns, the values are %g, %g and %g.\n", found[0], found[1], found[2]);

    check(rocsparse_destroy_sparse_to_sparse_descr(descr));
    check(rocsparse_destroy_spmat_descr(target));
    check(rocsparse_destroy_spmat_descr(source));
    check(rocsparse_destroy_handle(handle));
    FREE_ON_DEVICE(d_offsets, d_columns, d_values, ptr, ind, val, buffer);
    const int right = memcmp(found_rows, expected_rows, sizeof found_rows) == 0;
    return right && found[0] == 1 && found[1] == 3 && found[2] == 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
