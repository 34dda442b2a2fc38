// y = A x and C = A A for a CSR matrix, through hipSPARSE's generic calls.
#include "sample.h"

#include <hipsparse/hipsparse.h>

#include <stdbool.h>
#include <string.h>

enum { N = 3, NNZ = 5 };

static bool multiplies_vector(hipsparseHandle_t handle, hipsparseSpMatDescr_t a) {
    const double host_x[N] = {1, 10, 100};
    double host_y[N];
    double *d_x = upload(host_x, sizeof host_x), *d_y = device_array(sizeof host_y);

    //! [spmv]
    hipsparseDnVecDescr_t x, y;
    check(hipsparseCreateDnVec(&x, N, d_x, HIP_R_64F));
    check(hipsparseCreateDnVec(&y, N, d_y, HIP_R_64F));

    const hipsparseOperation_t plain = HIPSPARSE_OPERATION_NON_TRANSPOSE;
    const hipsparseSpMVAlg_t alg = HIPSPARSE_SPMV_ALG_DEFAULT;
    const double alpha = 1, beta = 0;
    size_t bytes;
    check(hipsparseSpMV_bufferSize(handle, plain, &alpha, a, x, &beta, y, HIP_R_64F, alg, &bytes));
    void *buffer = device_array(bytes);
    check(hipsparseSpMV_preprocess(handle, plain, &alpha, a, x, &beta, y, HIP_R_64F, alg, buffer));
    check(hipsparseSpMV(handle, plain, &alpha, a, x, &beta, y, HIP_R_64F, alg, buffer));
    //! [spmv]

    download(host_y, d_y, sizeof host_y);
    printf("y = (%g, %g, %g)\n", host_y[0], host_y[1], host_y[2]);
    check(hipsparseDestroyDnVec(y));
    check(hipsparseDestroyDnVec(x));
    FREE_ON_DEVICE(d_x, d_y, buffer);
    return host_y[0] == 21 && host_y[1] == 430 && host_y[2] == 500;
}

static bool squares(hipsparseHandle_t handle, hipsparseSpMatDescr_t a) {
    //! [spgemm]
    // C starts without entries or arrays.
    hipsparseSpMatDescr_t c;
    hipsparseSpGEMMDescr_t state;
    check(hipsparseCreateCsr(&c, N, N, 0, NULL, NULL, NULL, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I,
                             HIPSPARSE_INDEX_BASE_ZERO, HIP_R_64F));
    check(hipsparseSpGEMM_createDescr(&state));

    // Each of the first two steps is called twice: with a null buffer for its size, and then with the buffer.
    const hipsparseOperation_t plain = HIPSPARSE_OPERATION_NON_TRANSPOSE;
    const hipsparseSpGEMMAlg_t alg = HIPSPARSE_SPGEMM_DEFAULT;
    const hipDataType f64 = HIP_R_64F;
    const double one = 1, zero = 0;
    size_t bytes1, bytes2;
    check(hipsparseSpGEMM_workEstimation(handle, plain, plain, &one, a, a, &zero, c, f64, alg, state, &bytes1, NULL));
    void *work1 = device_array(bytes1);
    check(hipsparseSpGEMM_workEstimation(handle, plain, plain, &one, a, a, &zero, c, f64, alg, state, &bytes1, work1));
    check(hipsparseSpGEMM_compute(handle, plain, plain, &one, a, a, &zero, c, f64, alg, state, &bytes2, NULL));
    void *work2 = device_array(bytes2);
    check(hipsparseSpGEMM_compute(handle, plain, plain, &one, a, a, &zero, c, f64, alg, state, &bytes2, work2));

    // Now C's count is known. Give it arrays, and copy the product into them.
    int64_t rows, cols, nnz;
    check(hipsparseSpMatGetSize(c, &rows, &cols, &nnz));
    int *c_offsets = device_array((N + 1) * sizeof(int)), *c_columns = device_array((size_t)nnz * sizeof(int));
    double *c_values = device_array((size_t)nnz * sizeof(double));
    check(hipsparseCsrSetPointers(c, c_offsets, c_columns, c_values));
    check(hipsparseSpGEMM_copy(handle, plain, plain, &one, a, a, &zero, c, f64, alg, state));
    //! [spgemm]

    // 1 8  8
    // 0 9 32
    // 0 0 25
    const double expected[] = {1, 8, 8, 9, 32, 25};
    double values[6] = {0};
    if (nnz == 6) download(values, c_values, sizeof values);
    printf("A A has %lld entries\n", (long long)nnz);
    check(hipsparseSpGEMM_destroyDescr(state));
    check(hipsparseDestroySpMat(c));
    FREE_ON_DEVICE(work1, work2, c_offsets, c_columns, c_values);
    return memcmp(values, expected, sizeof values) == 0;
}

int main(void) {
    // 1 2 0
    // 0 3 4
    // 0 0 5
    const int offsets[N + 1] = {0, 2, 4, 5}, columns[NNZ] = {0, 1, 1, 2, 2};
    const double values[NNZ] = {1, 2, 3, 4, 5};
    hipsparseHandle_t handle;
    check(hipsparseCreate(&handle));

    //! [descriptor]
    int *d_offsets = upload(offsets, sizeof offsets), *d_columns = upload(columns, sizeof columns);
    double *d_values = upload(values, sizeof values);
    hipsparseSpMatDescr_t a;
    check(hipsparseCreateCsr(&a, N, N, NNZ, d_offsets, d_columns, d_values, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I,
                             HIPSPARSE_INDEX_BASE_ZERO, HIP_R_64F));
    //! [descriptor]
    const bool is_right = multiplies_vector(handle, a) && squares(handle, a);

    check(hipsparseDestroySpMat(a));
    check(hipsparseDestroy(handle));
    FREE_ON_DEVICE(d_offsets, d_columns, d_values);
    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
