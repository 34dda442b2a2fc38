// Builds the coarse operator R A P of a multigrid level, for the Laplacian on a square grid. Then A's values change, as
// they do from one time step to the next, and only the values of the products are computed again.
#include "sample.h"

#include <math.h>

enum { COARSE = 31, FINE = 2 * COARSE + 1, MOST_ENTRIES = 9 * FINE * FINE };

typedef struct {
    int64_t rows, cols, nnz;
    void *offsets, *columns, *values;
    rocsparse_spmat_descr descr;
} matrix;

static int32_t host_offsets[FINE * FINE + 1], host_columns[MOST_ENTRIES];
static double host_values[MOST_ENTRIES];

// An entry as a function of the positions of its row and column, each on its own grid.
typedef double entry_function(int x, int y, int u, int v);

static double laplacian(int x, int y, int u, int v) {
    const int distance = abs(x - u) + abs(y - v);
    return distance == 0 ? 4 : distance == 1 ? -1 : 0;
}

// Bilinear. Coarse node u lies on fine node 2 u + 1.
static double interpolation(int x, int y, int u, int v) {
    return fmax(0, 1 - abs(x - 2 * u - 1) / 2.0) * fmax(0, 1 - abs(y - 2 * v - 1) / 2.0);
}

static double restriction(int x, int y, int u, int v) { return interpolation(u, v, x, y); }

static void describe(matrix *a) {
    check(rocsparse_create_csr_descr(&a->descr, a->rows, a->cols, a->nnz, a->offsets, a->columns, a->values,
                                     rocsparse_indextype_i32, rocsparse_indextype_i32, rocsparse_index_base_zero,
                                     rocsparse_datatype_f64_r));
}

static matrix assemble(int row_side, int column_side, entry_function *entry) {
    const int rows = row_side * row_side, cols = column_side * column_side;
    int32_t nnz = 0;
    for (int i = 0; i < rows; host_offsets[++i] = nnz)
        for (int j = 0; j < cols; ++j) {
            host_columns[nnz] = j;
            host_values[nnz] = entry(i % row_side, i / row_side, j % column_side, j / column_side);
            nnz += host_values[nnz] != 0;
        }
    matrix a = {.rows = rows, .cols = cols, .nnz = nnz};
    a.offsets = upload(host_offsets, (size_t)(rows + 1) * sizeof(int32_t));
    a.columns = upload(host_columns, (size_t)nnz * sizeof(int32_t));
    a.values = upload(host_values, (size_t)nnz * sizeof(double));
    describe(&a);
    return a;
}

//! [spgemm]
// One stage of C = A B. The buffer holds nothing between stages, so a real program keeps one for all its products.
static void run_stage(rocsparse_handle handle, rocsparse_spgemm_stage stage, const matrix *a, const matrix *b,
                      matrix *c) {
    const rocsparse_operation none = rocsparse_operation_none;
    const double one = 1;
    size_t bytes = 0;
    check(rocsparse_spgemm(handle, none, none, &one, a->descr, b->descr, NULL, NULL, c->descr, rocsparse_datatype_f64_r,
                           rocsparse_spgemm_alg_default, rocsparse_spgemm_stage_buffer_size, &bytes, NULL));
    void *buffer = device_array(bytes);
    check(rocsparse_spgemm(handle, none, none, &one, a->descr, b->descr, NULL, NULL, c->descr, rocsparse_datatype_f64_r,
                           rocsparse_spgemm_alg_default, stage, &bytes, buffer));
    check_hip(hipFree(buffer));
}

static matrix multiply(rocsparse_handle handle, const matrix *a, const matrix *b) {
    matrix c = {.rows = a->rows, .cols = b->cols};
    c.offsets = device_array((size_t)(c.rows + 1) * sizeof(int32_t));
    describe(&c);
    run_stage(handle, rocsparse_spgemm_stage_nnz, a, b, &c);
    check(rocsparse_spmat_get_size(c.descr, &c.rows, &c.cols, &c.nnz));
    c.columns = device_array((size_t)c.nnz * sizeof(int32_t));
    c.values = device_array((size_t)c.nnz * sizeof(double));
    check(rocsparse_csr_set_pointers(c.descr, c.offsets, c.columns, c.values));
    run_stage(handle, rocsparse_spgemm_stage_compute, a, b, &c);
    return c;
}
//! [spgemm]

// The coarse operator is known: 3 at a node, -1/2 along the axes and -1/4 along the diagonals.
static int count_wrong_entries(const matrix *coarse, double scale) {
    static const double stencil[2][2] = {{3, -0.5}, {-0.5, -0.25}};
    if (coarse->nnz != (int64_t)(3 * COARSE - 2) * (3 * COARSE - 2)) return (int)coarse->nnz;
    download(host_offsets, coarse->offsets, (size_t)(coarse->rows + 1) * sizeof(int32_t));
    download(host_columns, coarse->columns, (size_t)coarse->nnz * sizeof(int32_t));
    download(host_values, coarse->values, (size_t)coarse->nnz * sizeof(double));
    int wrong = 0;
    for (int i = 0; i < coarse->rows; ++i)
        for (int k = host_offsets[i]; k < host_offsets[i + 1]; ++k) {
            const int dx = abs(host_columns[k] % COARSE - i % COARSE), dy = abs(host_columns[k] / COARSE - i / COARSE);
            wrong += dx > 1 || dy > 1 || host_values[k] != scale * stencil[dx][dy];
        }
    return wrong;
}

static void release(matrix *a) {
    check(rocsparse_destroy_spmat_descr(a->descr));
    FREE_ON_DEVICE(a->offsets, a->columns, a->values);
}

int main(void) {
    rocsparse_handle handle = NULL;
    check(rocsparse_create_handle(&handle));
    matrix a = assemble(FINE, FINE, laplacian), p = assemble(FINE, COARSE, interpolation);
    matrix r = assemble(COARSE, FINE, restriction);

    matrix ap = multiply(handle, &a, &p), coarse = multiply(handle, &r, &ap);
    int wrong = count_wrong_entries(&coarse, 1);

    download(host_values, a.values, (size_t)a.nnz * sizeof(double));
    for (int64_t k = 0; k < a.nnz; ++k) host_values[k] *= 2;
    check_hip(hipMemcpy(a.values, host_values, (size_t)a.nnz * sizeof(double), hipMemcpyHostToDevice));
    run_stage(handle, rocsparse_spgemm_stage_numeric, &a, &p, &ap);
    run_stage(handle, rocsparse_spgemm_stage_numeric, &r, &ap, &coarse);
    wrong += count_wrong_entries(&coarse, 2);

    printf("%lld fine rows became %lld coarse rows with %lld entries; %d are wrong.\n", (long long)a.rows,
           (long long)coarse.rows, (long long)coarse.nnz, wrong);
    matrix *all[] = {&a, &p, &r, &ap, &coarse};
    for (size_t k = 0; k < sizeof all / sizeof all[0]; ++k) release(all[k]);
    check(rocsparse_destroy_handle(handle));
    return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
