// Solves L y = x with the lower triangle of a CSR matrix, through hipSPARSE's generic calls.
#include "sample.h"

#include <hipsparse/hipsparse.h>

enum { N = 3, NNZ = 6 };

int main(void) {
    // 2 7 0   The 7 is above the diagonal, so the solve ignores it.
    // 1 4 0
    // 0 3 8
    const int offsets[N + 1] = {0, 2, 4, 6}, columns[NNZ] = {0, 1, 0, 1, 1, 2};
    const double values[NNZ] = {2, 7, 1, 4, 3, 8}, right_side[N] = {2, 9, 30};
    double solution[N];
    int *d_offsets = upload(offsets, sizeof offsets), *d_columns = upload(columns, sizeof columns);
    double *d_values = upload(values, sizeof values);
    double *d_x = upload(right_side, sizeof right_side), *d_y = device_array(sizeof solution);

    hipsparseHandle_t handle;
    hipsparseSpMatDescr_t a;
    hipsparseDnVecDescr_t x, y;
    check(hipsparseCreate(&handle));
    check(hipsparseCreateCsr(&a, N, N, NNZ, d_offsets, d_columns, d_values, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I,
                             HIPSPARSE_INDEX_BASE_ZERO, HIP_R_64F));
    check(hipsparseCreateDnVec(&x, N, d_x, HIP_R_64F));
    check(hipsparseCreateDnVec(&y, N, d_y, HIP_R_64F));

    //! [spsv]
    const hipsparseFillMode_t lower = HIPSPARSE_FILL_MODE_LOWER;
    check(hipsparseSpMatSetAttribute(a, HIPSPARSE_SPMAT_FILL_MODE, &lower, sizeof lower));

    const hipsparseOperation_t plain = HIPSPARSE_OPERATION_NON_TRANSPOSE;
    const hipsparseSpSVAlg_t alg = HIPSPARSE_SPSV_ALG_DEFAULT;
    const double alpha = 1;
    hipsparseSpSVDescr_t state;
    size_t bytes;
    check(hipsparseSpSV_createDescr(&state));
    check(hipsparseSpSV_bufferSize(handle, plain, &alpha, a, x, y, HIP_R_64F, alg, state, &bytes));
    void *buffer = device_array(bytes);
    check(hipsparseSpSV_analysis(handle, plain, &alpha, a, x, y, HIP_R_64F, alg, state, buffer));
    check(hipsparseSpSV_solve(handle, plain, &alpha, a, x, y, HIP_R_64F, alg, state));
    //! [spsv]
    download(solution, d_y, sizeof solution);
    printf("y = (%g, %g, %g)\n", solution[0], solution[1], solution[2]);

    check(hipsparseSpSV_destroyDescr(state));
    check(hipsparseDestroyDnVec(y));
    check(hipsparseDestroyDnVec(x));
    check(hipsparseDestroySpMat(a));
    check(hipsparseDestroy(handle));
    FREE_ON_DEVICE(d_offsets, d_columns, d_values, d_x, d_y, buffer);
    return solution[0] == 1 && solution[1] == 2 && solution[2] == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
