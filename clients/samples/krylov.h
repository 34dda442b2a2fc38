// What the two Krylov samples share: a system read from a file, the vector operations, and triangular solves.
// Everything stays on the device but the scalars.
#pragma once

#include "sample.h"

#include "common/matrix_file.h"

#include <math.h>
#include <string.h>

typedef struct {
    rocsparse_handle handle;
    rocsparse_int m, nnz;
    rocsparse_int *offsets, *columns;
    rocsparse_int *all; // 0, 1, 2, ...: with these indices, the routines for sparse vectors take dense ones.
    double *values;
    rocsparse_mat_descr descr;
    rocsparse_mat_info info; // One serves the product, the factorisation and both solves.
    double *factors;         // Starts as a copy of the values.
    void *buffer;
} linear_system;

// The matrix is the program's argument, or else that one of $LACUNA_SHARED_DIR/matrices. Exits with 77 if there is
// none.
static inline csr_matrix read_input(int argc, char **argv, const char *name) {
    const char *folder = getenv("LACUNA_SHARED_DIR");
    char path[4096];
    snprintf(path, sizeof path, "%s/matrices/%s.mtx.gz", folder ? folder : ".", name);
    csr_matrix a;
    matrix_file_error error;
    if (!read_matrix_file(argc > 1 ? argv[1] : path, &a, &error)) {
        fprintf(stderr, "%s\nusage: %s MATRIX\n", error.text, argv[0]);
        exit(argc > 1 ? EXIT_FAILURE : 77);
    }
    if (a.rows == a.cols && a.rows > 0 && a.nnz <= INT32_MAX && !a.imag) return a;
    fprintf(stderr, "The matrix must be real, square and not empty, with fewer than 2^31 entries.\n");
    exit(EXIT_FAILURE);
}

static inline void *host_array(size_t bytes) {
    void *array = malloc(bytes + 1);
    if (!array) check_hip(hipErrorOutOfMemory);
    return array;
}

static inline linear_system load_system(int argc, char **argv, const char *name) {
    csr_matrix a = read_input(argc, argv, name);
    linear_system s = {.m = (rocsparse_int)a.rows, .nnz = (rocsparse_int)a.nnz};
    const size_t rows = (size_t)a.rows, nnz = (size_t)a.nnz;
    rocsparse_int *indices = host_array((rows + nnz + 1) * sizeof *indices);
    for (size_t i = 0; i <= rows; ++i) indices[i] = (rocsparse_int)a.offsets[i];
    s.offsets = upload(indices, (rows + 1) * sizeof *indices);
    for (size_t k = 0; k < nnz; ++k) indices[k] = a.columns[k];
    s.columns = upload(indices, nnz * sizeof *indices);
    for (size_t i = 0; i < rows; ++i) indices[i] = (rocsparse_int)i;
    s.all = upload(indices, rows * sizeof *indices);
    s.values = upload(a.real, nnz * sizeof *a.real);
    s.factors = upload(a.real, nnz * sizeof *a.real);
    free(indices);
    csr_free(&a);

    check(rocsparse_create_handle(&s.handle));
    check(rocsparse_create_mat_descr(&s.descr));
    check(rocsparse_create_mat_info(&s.info));
    check(rocsparse_dcsrmv_analysis(s.handle, rocsparse_operation_none, s.m, s.m, s.nnz, s.descr, s.values, s.offsets,
                                    s.columns, s.info));
    return s;
}

static inline void free_system(const linear_system *s) {
    FREE_ON_DEVICE(s->offsets, s->columns, s->all, s->values, s->factors, s->buffer);
    check(rocsparse_destroy_mat_info(s->info));
    check(rocsparse_destroy_mat_descr(s->descr));
    check(rocsparse_destroy_handle(s->handle));
}

static inline size_t vector_bytes(const linear_system *s) { return (size_t)s->m * sizeof(double); }

static inline double *zeros(const linear_system *s) {
    double *x = device_array(vector_bytes(s));
    check_hip(hipMemset(x, 0, vector_bytes(s)));
    return x;
}

static inline void copy(const linear_system *s, const double *from, double *to) {
    check_hip(hipMemcpy(to, from, vector_bytes(s), hipMemcpyDeviceToDevice));
}

//! [vector]
// y += alpha * x
static inline void add(const linear_system *s, double alpha, const double *x, double *y) {
    check(rocsparse_daxpyi(s->handle, s->m, &alpha, x, s->all, y, rocsparse_index_base_zero));
}

static inline double dot(const linear_system *s, const double *x, const double *y) {
    double result = 0;
    check(rocsparse_ddoti(s->handle, s->m, x, s->all, y, &result, rocsparse_index_base_zero));
    check_hip(hipStreamSynchronize(NULL));
    return result;
}
//! [vector]

static inline double norm(const linear_system *s, const double *x) { return sqrt(dot(s, x, x)); }

//! [multiply]
// y = A * x
static inline void multiply(const linear_system *s, const double *x, double *y) {
    const double one = 1, zero = 0;
    check(rocsparse_dcsrmv(s->handle, rocsparse_operation_none, s->m, s->m, s->nnz, &one, s->descr, s->values,
                           s->offsets, s->columns, s->info, x, &zero, y));
}
//! [multiply]

// A * x for x[j] = 1 + (j mod 7) / 8.
static inline double *right_side(const linear_system *s) {
    double *host = host_array(vector_bytes(s)), *b = zeros(s);
    for (rocsparse_int j = 0; j < s->m; ++j) host[j] = 1 + (double)(j % 7) / 8;
    double *x = upload(host, vector_bytes(s));
    multiply(s, x, b);
    free(host);
    FREE_ON_DEVICE(x);
    return b;
}

// A triangle of the factors, and whether it is transposed.
typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_operation operation;
} triangle;

// The buffer of the factorisation is large enough, and the analysis of its lower triangle is shared.
static inline triangle analyse_triangle(const linear_system *s, rocsparse_fill_mode fill, rocsparse_diag_type diagonal,
                                        rocsparse_operation operation) {
    triangle t = {.operation = operation};
    check(rocsparse_create_mat_descr(&t.descr));
    check(rocsparse_set_mat_fill_mode(t.descr, fill));
    check(rocsparse_set_mat_diag_type(t.descr, diagonal));
    check(rocsparse_dcsrsv_analysis(s->handle, operation, s->m, s->nnz, t.descr, s->factors, s->offsets, s->columns,
                                    s->info, rocsparse_analysis_policy_reuse, rocsparse_solve_policy_auto, s->buffer));
    return t;
}

// Solves with one triangle and then, in place, with the other.
static inline void precondition(const linear_system *s, const triangle both[2], const double *r, double *z) {
    const double one = 1;
    for (int k = 0; k < 2; ++k)
        check(rocsparse_dcsrsv_solve(s->handle, both[k].operation, s->m, s->nnz, &one, both[k].descr, s->factors,
                                     s->offsets, s->columns, s->info, k == 0 ? r : z, z, rocsparse_solve_policy_auto,
                                     s->buffer));
}

enum { MAX_ITERATIONS = 1000 };
static const double TOLERANCE = 1e-8;

// Prints the relative residual, and says whether to go on.
static inline int goes_on(int iteration, double residual) {
    printf("%4d  %.3e\n", iteration, residual);
    return residual > TOLERANCE && iteration < MAX_ITERATIONS;
}

// The exit status, by the true residual, since the one that an iteration updates can drift from it.
static inline int judge(const linear_system *s, const double *x, const double *b, double *spare) {
    multiply(s, x, spare);
    add(s, -1, b, spare);
    const double residual = norm(s, spare) / norm(s, b);
    printf("|b - A x| / |b| = %.3e\n", residual);
    return residual <= 2 * TOLERANCE ? EXIT_SUCCESS : EXIT_FAILURE;
}
