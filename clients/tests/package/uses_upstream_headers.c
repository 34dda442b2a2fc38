// A program that knows only ROCm's headers. It runs with a host build, where any array is on the device.
#include <hipsparse/hipsparse.h>
#include <rocsparse/rocsparse.h>

#include <stdio.h>
#include <stdlib.h>

#ifdef LACUNA_PLATFORM_HOST
#error "This program is for ROCm's headers."
#endif

#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), exit(1)))
#define OK(call) REQUIRE((call) == 0)

// 1 0 2
// 0 3 0
static int offsets[] = {0, 2, 3}, columns[] = {0, 2, 1};
static double values[] = {1, 2, 3}, x[] = {1, 10, 100};
static const double one = 1, zero = 0;

// The same entries as complex numbers, and a tolerance that drops the first. Where a compiler passes it in other
// registers than the library reads, the counts come out wrong.
#define COMPRESS(Complex, count, ...)                                                                                  \
    do {                                                                                                               \
        const Complex entries[] = {{1, 0}, {0, 2}, {3, 0}}, tolerance = {1.5, 0};                                      \
        int per_row[] = {-1, -1}, kept = -1;                                                                           \
        OK(count(handle, 2, descr, entries, offsets, per_row, &kept, tolerance));                                      \
        REQUIRE(kept == 2 && per_row[0] == 1 && per_row[1] == 1);                                                      \
        Complex new_entries[3];                                                                                        \
        int new_offsets[3], new_columns[3];                                                                            \
        OK(__VA_ARGS__);                                                                                               \
        REQUIRE(new_offsets[2] == 2 && new_columns[0] == 2 && new_columns[1] == 1);                                    \
    } while (0)
#define ROC_COMPRESS(Complex, letter)                                                                                  \
    COMPRESS(Complex, rocsparse_##letter##nnz_compress,                                                                \
             rocsparse_##letter##csr2csr_compress(handle, 2, 3, descr, entries, offsets, columns, 3, per_row,          \
                                                  new_entries, new_offsets, new_columns, tolerance))
#define HIP_COMPRESS(Complex, letter)                                                                                  \
    COMPRESS(Complex, hipsparse##letter##nnz_compress,                                                                 \
             hipsparse##letter##csr2csr_compress(handle, 2, 3, descr, entries, columns, offsets, 3, per_row,           \
                                                 new_entries, new_columns, new_offsets, tolerance))

static void use_rocsparse(void) {
    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    int version = 0;
    double y[] = {-1, -1};
    OK(rocsparse_create_handle(&handle));
    OK(rocsparse_create_mat_descr(&descr));
    OK(rocsparse_get_version(handle, &version));
    REQUIRE(version / 100 == ROCSPARSE_VERSION_MAJOR * 1000 + ROCSPARSE_VERSION_MINOR);

    const rocsparse_operation plain = rocsparse_operation_none;
    OK(rocsparse_dcsrmv(handle, plain, 2, 3, 3, &one, descr, values, offsets, columns, NULL, x, &zero, y));
    REQUIRE(y[0] == 201 && y[1] == 30);
    REQUIRE(rocsparse_dcsrmv(handle, plain, -2, 3, 3, &one, descr, values, offsets, columns, NULL, x, &zero, y) ==
            rocsparse_status_invalid_size);

    ROC_COMPRESS(rocsparse_float_complex, c);
    ROC_COMPRESS(rocsparse_double_complex, z);
    OK(rocsparse_destroy_mat_descr(descr));
    OK(rocsparse_destroy_handle(handle));
}

static void use_hipsparse(void) {
    hipsparseHandle_t handle;
    hipsparseMatDescr_t descr;
    hipsparseSpMatDescr_t a;
    hipsparseDnVecDescr_t in, out;
    double y[] = {-1, -1};
    OK(hipsparseCreate(&handle));
    OK(hipsparseCreateMatDescr(&descr));
    OK(hipsparseCreateCsr(&a, 2, 3, 3, offsets, columns, values, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I,
                          HIPSPARSE_INDEX_BASE_ZERO, HIP_R_64F));
    OK(hipsparseCreateDnVec(&in, 3, x, HIP_R_64F));
    OK(hipsparseCreateDnVec(&out, 2, y, HIP_R_64F));

    const hipsparseOperation_t plain = HIPSPARSE_OPERATION_NON_TRANSPOSE;
    size_t bytes = 0;
    OK(hipsparseSpMV_bufferSize(handle, plain, &one, a, in, &zero, out, HIP_R_64F, HIPSPARSE_SPMV_ALG_DEFAULT, &bytes));
    void *buffer = malloc(bytes + 1);
    OK(hipsparseSpMV(handle, plain, &one, a, in, &zero, out, HIP_R_64F, HIPSPARSE_SPMV_ALG_DEFAULT, buffer));
    free(buffer);
    REQUIRE(y[0] == 201 && y[1] == 30);

    HIP_COMPRESS(hipComplex, C);
    HIP_COMPRESS(hipDoubleComplex, Z);
    OK(hipsparseDestroyDnVec(out));
    OK(hipsparseDestroyDnVec(in));
    OK(hipsparseDestroySpMat(a));
    OK(hipsparseDestroyMatDescr(descr));
    OK(hipsparseDestroy(handle));
}

int main(void) {
    use_rocsparse();
    use_hipsparse();
    return 0;
}
