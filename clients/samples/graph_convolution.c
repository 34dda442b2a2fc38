// One layer of a graph convolutional network: H = relu(S X W), where S = D^-1/2 (A + I) D^-1/2 and D holds the degrees.
//
// usage: sample-graph_convolution [GRAPH]
//
// GRAPH is a square matrix file, of which only the pattern counts. Without it, the sample looks for the Slashdot social
// network (SNAP, J. Leskovec) in $LACUNA_SHARED_DIR/matrices. The small dense product X W and the relu are done on the
// host, as a dense library or a kernel of the caller's would do them; the sparse product is Lacuna's.
#include "common/matrix_file.h"

#include <hip/hip_runtime_api.h>
#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { INPUTS = 16, OUTPUTS = 32, SKIPPED = 77 };

static void require(bool ok, const char *what) {
    if (ok) return;
    fprintf(stderr, "graph_convolution: %s\n", what);
    exit(EXIT_FAILURE);
}

static void check(rocsparse_status status) { require(status == rocsparse_status_success, lacuna_last_error()); }

static void *host_array(int64_t count, size_t size) {
    void *array = calloc((size_t)count + 1, size);
    require(array, "out of memory");
    return array;
}

// A device array, which is a copy of `host` unless that is null.
static void *device_array(const void *host, int64_t count, size_t size) {
    void *array = NULL;
    const size_t bytes = (size_t)count * size;
    require(hipMalloc(&array, bytes) == hipSuccess, "out of device memory");
    if (host) require(hipMemcpy(array, host, bytes, hipMemcpyHostToDevice) == hipSuccess, "cannot copy to the device");
    return array;
}

// Gives each node a loop, and each edge its weight in S.
static csr_matrix normalised(const csr_matrix *graph) {
    csr_matrix s;
    require(csr_dominant(&s, graph), "out of memory"); // Adds the diagonal entries that are missing.
    for (int64_t i = 0; i < s.rows; ++i)
        for (int64_t k = s.offsets[i]; k < s.offsets[i + 1]; ++k) {
            const int64_t j = s.columns[k];
            s.real[k] = 1 / sqrt((double)(s.offsets[i + 1] - s.offsets[i]) * (double)(s.offsets[j + 1] - s.offsets[j]));
        }
    return s;
}

// X W, row-major, for made-up features and weights.
static float *weighted_features(int64_t nodes) {
    float *product = host_array(nodes * OUTPUTS, sizeof *product);
    for (int64_t i = 0; i < nodes; ++i)
        for (int k = 0; k < INPUTS; ++k) {
            const float feature = (float)((i * 7 + k * (i % 13)) % 11) / 11;
            for (int j = 0; j < OUTPUTS; ++j)
                product[i * OUTPUTS + j] += feature * (float)((k * 5 + j * 3) % 9 - 4) / 4;
        }
    return product;
}

// S times the features. It needs no preprocess stage, however uneven the degrees are.
static float *aggregate(const csr_matrix *s, const float *features) {
    const int64_t nodes = s->rows;
    float *weights = host_array(s->nnz, sizeof *weights), *result = host_array(nodes * OUTPUTS, sizeof *result);
    for (int64_t k = 0; k < s->nnz; ++k) weights[k] = (float)s->real[k];
    void *offsets = device_array(s->offsets, nodes + 1, sizeof *s->offsets),
         *columns = device_array(s->columns, s->nnz, sizeof *s->columns);
    void *values = device_array(weights, s->nnz, sizeof(float));
    void *input = device_array(features, nodes * OUTPUTS, sizeof(float)),
         *output = device_array(NULL, nodes * OUTPUTS, sizeof(float));

    const rocsparse_datatype type = rocsparse_datatype_f32_r;
    rocsparse_handle handle = NULL;
    rocsparse_spmat_descr a = NULL;
    rocsparse_dnmat_descr b = NULL, c = NULL;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_create_csr_descr(&a, nodes, nodes, s->nnz, offsets, columns, values, rocsparse_indextype_i64,
                                     rocsparse_indextype_i32, rocsparse_index_base_zero, type));
    check(rocsparse_create_dnmat_descr(&b, nodes, OUTPUTS, OUTPUTS, input, type, rocsparse_order_row));
    check(rocsparse_create_dnmat_descr(&c, nodes, OUTPUTS, OUTPUTS, output, type, rocsparse_order_row));

    const rocsparse_operation none = rocsparse_operation_none;
    const float alpha = 1, beta = 0;
    size_t bytes = 0;
    check(rocsparse_spmm(handle, none, none, &alpha, a, b, &beta, c, type, rocsparse_spmm_alg_default,
                         rocsparse_spmm_stage_buffer_size, &bytes, NULL));
    void *buffer = device_array(NULL, 1, bytes);
    check(rocsparse_spmm(handle, none, none, &alpha, a, b, &beta, c, type, rocsparse_spmm_alg_default,
                         rocsparse_spmm_stage_compute, &bytes, buffer));
    require(hipMemcpy(result, output, (size_t)nodes * OUTPUTS * sizeof *result, hipMemcpyDeviceToHost) == hipSuccess,
            "cannot copy from the device");

    check(rocsparse_destroy_dnmat_descr(c));
    check(rocsparse_destroy_dnmat_descr(b));
    check(rocsparse_destroy_spmat_descr(a));
    check(rocsparse_destroy_handle(handle));
    void *const arrays[] = {offsets, columns, values, input, output, buffer};
    for (size_t k = 0; k < sizeof arrays / sizeof *arrays; ++k) (void)hipFree(arrays[k]);
    free(weights);
    return result;
}

// Whether each output is that of a plain loop in double precision, to within the rounding of its terms.
static bool is_right(const csr_matrix *s, const float *features, const float *layer) {
    for (int64_t i = 0; i < s->rows; ++i)
        for (int j = 0; j < OUTPUTS; ++j) {
            double sum = 0, size = 0;
            for (int64_t k = s->offsets[i]; k < s->offsets[i + 1]; ++k) {
                const double term = s->real[k] * (double)features[(int64_t)s->columns[k] * OUTPUTS + j];
                sum += term;
                size += fabs(term);
            }
            if (!(fabs((double)layer[i * OUTPUTS + j] - fmax(sum, 0)) <= 1e-4 * size)) return false;
        }
    return true;
}

int main(int argc, char **argv) {
    const char *shared = getenv("LACUNA_SHARED_DIR");
    char path[4096];
    snprintf(path, sizeof path, "%s/matrices/soc-Slashdot0902.mtx.gz", shared ? shared : ".");
    csr_matrix graph;
    matrix_file_error error;
    if (!read_matrix_file(argc > 1 ? argv[1] : path, &graph, &error)) {
        fprintf(stderr, "graph_convolution: %s\n", error.text);
        return argc > 1 ? EXIT_FAILURE : SKIPPED;
    }
    require(graph.rows == graph.cols && graph.rows > 0, "a graph needs a square matrix with at least one row");

    csr_matrix s = normalised(&graph);
    float *features = weighted_features(s.rows), *layer = aggregate(&s, features);
    int64_t active = 0;
    for (int64_t k = 0; k < s.rows * OUTPUTS; ++k) {
        if (layer[k] < 0) layer[k] = 0;
        active += layer[k] > 0;
    }
    require(is_right(&s, features, layer), "the layer differs from the reference");
    printf("%lld nodes, %lld edges, %d features in and %d out: %lld outputs are active, and all match the reference.\n",
           (long long)s.rows, (long long)graph.nnz, INPUTS, OUTPUTS, (long long)active);
    free(layer);
    free(features);
    csr_free(&s);
    csr_free(&graph);
    return EXIT_SUCCESS;
}
