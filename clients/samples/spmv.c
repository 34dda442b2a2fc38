// y = A x for a CSR matrix, through the generic interface. This file needs no other.
#include <hip/hip_runtime_api.h>
#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse.h>

#include <stdio.h>
#include <stdlib.h>

static void check(rocsparse_status status) {
    if (status == rocsparse_status_success) return;
    fprintf(stderr, "%s\n", lacuna_last_error());
    exit(EXIT_FAILURE);
}

static void check_hip(hipError_t error) {
    if (error == hipSuccess) return;
    fprintf(stderr, "%s\n", hipGetErrorString(error));
    exit(EXIT_FAILURE);
}

static void *device_array(size_t bytes) {
    void *device = NULL;
    check_hip(hipMalloc(&device, bytes));
    return device;
}

static void *upload(const void *host, size_t bytes) {
    void *device = device_array(bytes);
    check_hip(hipMemcpy(device, host, bytes, hipMemcpyHostToDevice));
    return device;
}

int main(void) {
    // 1 0 2
    // 0 3 0
    const int offsets[] = {0, 2, 3}, columns[] = {0, 2, 1};
    const double values[] = {1, 2, 3}, x[] = {1, 10, 100}, alpha = 1, beta = 0;
    double y[2];
    void *d_offsets = upload(offsets, sizeof offsets), *d_columns = upload(columns, sizeof columns);
    void *d_values = upload(values, sizeof values), *d_x = upload(x, sizeof x), *d_y = device_array(sizeof y);

    const rocsparse_datatype f64 = rocsparse_datatype_f64_r;
    rocsparse_handle handle;
    rocsparse_spmat_descr a;
    rocsparse_dnvec_descr in, out;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_csr_descr(&a, 2, 3, 3, d_offsets, d_columns, d_values, rocsparse_indextype_i32,
                                     rocsparse_indextype_i32, rocsparse_index_base_zero, f64));
    check(rocsparse_create_dnvec_descr(&in, 3, d_x, f64));
    check(rocsparse_create_dnvec_descr(&out, 2, d_y, f64));

    // Ask for the buffer's size, analyse the pattern once, and then compute as often as needed.
    const rocsparse_operation plain = rocsparse_operation_none;
    const rocsparse_spmv_alg alg = rocsparse_spmv_alg_default;
    size_t bytes;
    check(rocsparse_spmv(handle, plain, &alpha, a, in, &beta, out, f64, alg, rocsparse_spmv_stage_buffer_size, &bytes,
                         NULL));
    void *buffer = device_array(bytes);
    check(rocsparse_spmv(handle, plain, &alpha, a, in, &beta, out, f64, alg, rocsparse_spmv_stage_preprocess, &bytes,
                         buffer));
    check(rocsparse_spmv(handle, plain, &alpha, a, in, &beta, out, f64, alg, rocsparse_spmv_stage_compute, &bytes,
                         buffer));
    check_hip(hipMemcpy(y, d_y, sizeof y, hipMemcpyDeviceToHost));
    printf("y = (%g, %g)\n", y[0], y[1]);

    check(rocsparse_destroy_dnvec_descr(out));
    check(rocsparse_destroy_dnvec_descr(in));
    check(rocsparse_destroy_spmat_descr(a));
    check(rocsparse_destroy_handle(handle));
    void *const arrays[] = {d_offsets, d_columns, d_values, d_x, d_y, buffer};
    for (size_t k = 0; k < sizeof arrays / sizeof *arrays; ++k) check_hip(hipFree(arrays[k]));
    return y[0] == 201 && y[1] == 30 ? EXIT_SUCCESS : EXIT_FAILURE;
}
