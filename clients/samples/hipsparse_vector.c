// A sparse vector and a dense one through hipSPARSE, and what to do with a failure.
#include "sample.h"

#include <hipsparse/hipsparse.h>

#include <stdbool.h>

static bool refuses_negative_size(void *values) {
    hipsparseDnVecDescr_t vector;
    const hipsparseStatus_t status = hipsparseCreateDnVec(&vector, -3, values, HIP_R_64F);
    if (status != HIPSPARSE_STATUS_SUCCESS) fprintf(stderr, "%s\n", lacuna_last_error());
    return status == HIPSPARSE_STATUS_INVALID_VALUE;
}

int main(void) {
    // x = (0, 1, 0, 2)
    const int indices[] = {1, 3};
    const double values[] = {1, 2}, y[] = {1, 10, 100, 1000};
    int *d_indices = upload(indices, sizeof indices);
    double *d_values = upload(values, sizeof values), *d_y = upload(y, sizeof y);

    //! [handle]
    hipsparseHandle_t handle;
    hipStream_t stream;
    check(hipsparseCreate(&handle));
    check_hip(hipStreamCreate(&stream));
    check(hipsparseSetStream(handle, stream));
    //! [handle]

    //! [vector]
    // y += 3 x, and then the dot product of x and y. In host pointer mode the second call waits for its result.
    const double alpha = 3;
    double dot;
    check(hipsparseDaxpyi(handle, 2, &alpha, d_values, d_indices, d_y, HIPSPARSE_INDEX_BASE_ZERO));
    check(hipsparseDdoti(handle, 2, d_values, d_indices, d_y, &dot, HIPSPARSE_INDEX_BASE_ZERO));
    //! [vector]
    printf("x . y = %g\n", dot);

    const bool refuses = refuses_negative_size(d_y);
    check(hipsparseDestroy(handle));
    check_hip(hipStreamDestroy(stream));
    FREE_ON_DEVICE(d_indices, d_values, d_y);
    return dot == 1 * 13 + 2 * 1006 && refuses ? EXIT_SUCCESS : EXIT_FAILURE;
}
