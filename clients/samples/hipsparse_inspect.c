// Colours the rows of a matrix through hipSPARSE, so that rows of one colour do not depend on each other.
#include "sample.h"

#include <hipsparse/hipsparse.h>

#include <stdbool.h>

enum { M = 4, NNZ = 10 };

int main(void) {
    // A tridiagonal matrix, whose graph is the path 0 - 1 - 2 - 3.
    const int offsets[M + 1] = {0, 2, 5, 8, 10}, columns[NNZ] = {0, 1, 0, 1, 2, 1, 2, 3, 2, 3};
    const double values[NNZ] = {2, -1, -1, 2, -1, -1, 2, -1, -1, 2};
    int *d_offsets = upload(offsets, sizeof offsets), *d_columns = upload(columns, sizeof columns);
    double *d_values = upload(values, sizeof values);
    hipsparseHandle_t handle;
    check(hipsparseCreate(&handle));

    //! [csrcolor]
    hipsparseMatDescr_t descr;
    hipsparseColorInfo_t info;
    check(hipsparseCreateMatDescr(&descr));
    check(hipsparseCreateColorInfo(&info));

    const double all_rows = 1;
    int count, *d_colors = device_array(M * sizeof(int));
    check(hipsparseDcsrcolor(handle, M, NNZ, descr, d_values, d_offsets, d_columns, &all_rows, &count, d_colors, NULL,
                             info));
    //! [csrcolor]

    int colors[M];
    download(colors, d_colors, sizeof colors);
    printf("%d colours: %d %d %d %d\n", count, colors[0], colors[1], colors[2], colors[3]);
    bool is_proper = count == 2 || count == 3; // No row has more than two neighbours.
    for (int row = 1; row < M; ++row) is_proper = is_proper && colors[row] != colors[row - 1];

    check(hipsparseDestroyColorInfo(info));
    check(hipsparseDestroyMatDescr(descr));
    check(hipsparseDestroy(handle));
    FREE_ON_DEVICE(d_offsets, d_columns, d_values, d_colors);
    return is_proper ? EXIT_SUCCESS : EXIT_FAILURE;
}
