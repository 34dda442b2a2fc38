// Multiplies two sparse matrices with rocsparse_spgemm, and again after their values have changed.
#include "sample.h"

#include <string.h>

// Prints C's values, and tells whether its four entries are these.
static int has_entries(const void *d_columns, const void *d_values, const int *columns, const double *values) {
    int found_columns[4];
    double found[4];
    download(found_columns, d_columns, sizeof found_columns);
    download(found, d_values, sizeof found);
    printf("C has the values %g, %g, %g and %g.\n", found[0], found[1], found[2], found[3]);
    int right = memcmp(found_columns, columns, sizeof found_columns) == 0;
    for (int k = 0; k < 4; ++k) right &= found[k] == values[k];
    return right;
}

int main(void) {
    // 1 2     4 0 5     4 12 5
    // 0 3  *  0 6 0  =  0 18 0
    const int a_offsets[] = {0, 2, 3}, a_columns[] = {0, 1, 1}, b_offsets[] = {0, 2, 3}, b_columns[] = {0, 2, 1};
    const double a_values[] = {1, 2, 3}, b_values[] = {4, 5, 6}, new_values[] = {10, 20, 30};
    const int c_columns[] = {0, 1, 2, 1};
    const double c_values[] = {4, 12, 5, 18}, new_c_values[] = {40, 120, 50, 180};
    void *a_ptr = upload(a_offsets, sizeof a_offsets), *b_ptr = upload(b_offsets, sizeof b_offsets);
    void *a_col = upload(a_columns, sizeof a_columns), *b_col = upload(b_columns, sizeof b_columns);
    void *a_val = upload(a_values, sizeof a_values), *b_val = upload(b_values, sizeof b_values);

    const rocsparse_indextype i32 = rocsparse_indextype_i32;
    const rocsparse_index_base base = rocsparse_index_base_zero;
    const rocsparse_datatype f64 = rocsparse_datatype_f64_r;
    rocsparse_handle handle;
    rocsparse_spmat_descr A, B, C;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_csr_descr(&A, 2, 2, 3, a_ptr, a_col, a_val, i32, i32, base, f64));
    check(rocsparse_create_csr_descr(&B, 2, 3, 3, b_ptr, b_col, b_val, i32, i32, base, f64));

    // C is 2 by 3. It starts with an array for its offsets, and no entries.
    void *c_ptr = device_array((2 + 1) * sizeof(int));
    check(rocsparse_create_csr_descr(&C, 2, 3, 0, c_ptr, NULL, NULL, i32, i32, base, f64));

    // Get a buffer. With a null beta there is no D.
    const rocsparse_operation none = rocsparse_operation_none;
    const rocsparse_spgemm_alg alg = rocsparse_spgemm_alg_default;
    const double alpha = 1;
    size_t bytes;
    check(rocsparse_spgemm(handle, none, none, &alpha, A, B, NULL, NULL, C, f64, alg,
                           rocsparse_spgemm_stage_buffer_size, &bytes, NULL));
    void *buffer = device_array(bytes);

    // Count C's entries, and give it arrays for them.
    int64_t rows, cols, nnz;
    check(rocsparse_spgemm(handle, none, none, &alpha, A, B, NULL, NULL, C, f64, alg, rocsparse_spgemm_stage_nnz,
                           &bytes, buffer));
    check(rocsparse_spmat_get_size(C, &rows, &cols, &nnz));
    void *c_col = device_array((size_t)nnz * sizeof(int)), *c_val = device_array((size_t)nnz * sizeof(double));
    check(rocsparse_csr_set_pointers(C, c_ptr, c_col, c_val));

    // Write its columns and values.
    check(rocsparse_spgemm(handle, none, none, &alpha, A, B, NULL, NULL, C, f64, alg, rocsparse_spgemm_stage_compute,
                           &bytes, buffer));
    int right = nnz == 4 && has_entries(c_col, c_val, c_columns, c_values);

    // Write the columns once.
    check(rocsparse_spgemm(handle, none, none, &alpha, A, B, NULL, NULL, C, f64, alg, rocsparse_spgemm_stage_symbolic,
                           &bytes, buffer));

    // Write the values whenever those of A or B have changed.
    check_hip(hipMemcpy(a_val, new_values, sizeof new_values, hipMemcpyHostToDevice));
    check(rocsparse_spgemm(handle, none, none, &alpha, A, B, NULL, NULL, C, f64, alg, rocsparse_spgemm_stage_numeric,
                           &bytes, buffer));
    right = right && has_entries(c_col, c_val, c_columns, new_c_values);

    check(rocsparse_destroy_spmat_descr(C));
    check(rocsparse_destroy_spmat_descr(B));
    check(rocsparse_destroy_spmat_descr(A));
    check(rocsparse_destroy_handle(handle));
    FREE_ON_DEVICE(a_ptr, a_col, a_val, b_ptr, b_col, b_val, c_ptr, c_col, c_val, buffer);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
