// Fills device arrays. All cores convert a piece into pinned memory, from which it is copied.
#include "bench/frame.h"

#include "bench/half.h"
#include "common/random.h"

// A random array repeats after this prime number of elements, so a long one is made by copies on the device.
enum { RANDOM_PERIOD = 1048573 };

double complex bench_random(const bench_case *c, int seed, int64_t k) {
    const int64_t position = 2 * (k % RANDOM_PERIOD);
    const double real = random_signed((uint64_t)seed << 32, position) + (seed == BENCH_DIAGONAL ? 8 : 0);
    if (c->is_half) return from_half(to_half(real));
    return bench_complex(real, c->is_complex ? random_signed((uint64_t)seed << 32, position + 1) : 0);
}

void store_scalar(const bench_case *c, void *values, int64_t k, double complex z) {
    const int64_t first = c->is_complex ? 2 * k : k;
    if (c->is_half) {
        ((uint16_t *)values)[k] = to_half(creal(z));
    } else if (c->is_single) {
        ((float *)values)[first] = (float)creal(z);
        if (c->is_complex) ((float *)values)[first + 1] = (float)cimag(z);
    } else {
        ((double *)values)[first] = creal(z);
        if (c->is_complex) ((double *)values)[first + 1] = cimag(z);
    }
}

// Where the elements of an array come from. One member is set.
typedef struct {
    const int64_t *offsets;
    const int32_t *indices;
    bench_integer_at *integer;
    const double *real, *imag;
    bench_value_at *value;
    int seed;
} source;

static void convert(const bench_case *c, const source *from, int64_t k, void *to, int64_t slot, size_t element_size) {
    if (from->real) {
        store_scalar(c, to, slot, bench_complex(from->real[k], from->imag ? from->imag[k] : 0));
    } else if (from->offsets || from->indices || from->integer) {
        const int64_t integer =
            from->integer ? from->integer(c, k) : (from->offsets ? from->offsets[k] : from->indices[k]) + c->base;
        if (element_size == 8)
            ((int64_t *)to)[slot] = integer;
        else
            ((int32_t *)to)[slot] = (int32_t)integer;
    } else {
        store_scalar(c, to, slot, from->value ? from->value(c, k) : bench_random(c, from->seed, k));
    }
}

static void fill(bench_case *c, void *device, int64_t count, size_t element_size, source from) {
    void *staging = c->scope->session->staging;
    const int64_t piece = (int64_t)(STAGING_BYTES / element_size);
    for (int64_t first = 0; first < count; first += piece) {
        const int64_t length = count - first < piece ? count - first : piece;
#pragma omp parallel for
        for (int64_t k = 0; k < length; ++k) convert(c, &from, first + k, staging, k, element_size);
        HIP(c, hipMemcpy((char *)device + (size_t)first * element_size, staging, (size_t)length * element_size,
                         hipMemcpyHostToDevice));
    }
}

static void *upload(bench_case *c, int64_t count, size_t element_size, source from) {
    void *device = bench_device(c, count, element_size);
    fill(c, device, count, element_size, from);
    return device;
}

void *bench_upload_offsets(bench_case *c, const int64_t *offsets, int64_t count) {
    return upload(c, count, c->offset_size, (source){.offsets = offsets});
}

void *bench_upload_indices(bench_case *c, const int32_t *indices, int64_t count) {
    return upload(c, count, c->index_size, (source){.indices = indices});
}

void *bench_upload_values(bench_case *c, const double *real, const double *imag, int64_t count) {
    return upload(c, count, c->value_size, (source){.real = real, .imag = imag});
}

void *bench_make_values(bench_case *c, int64_t count, bench_value_at *value) {
    return upload(c, count, c->value_size, (source){.value = value});
}

void *bench_make_integers(bench_case *c, int64_t count, size_t element_size, bench_integer_at *integer) {
    return upload(c, count, element_size, (source){.integer = integer});
}

void *bench_upload_random(bench_case *c, int64_t count, int seed) {
    char *device = bench_device(c, count, c->value_size);
    fill(c, device, count < RANDOM_PERIOD ? count : RANDOM_PERIOD, c->value_size, (source){.seed = seed});
    for (int64_t done = RANDOM_PERIOD; done < count; done *= 2) {
        const size_t bytes = (size_t)(count - done < done ? count - done : done) * c->value_size;
        HIP(c, hipMemcpyAsync(device + (size_t)done * c->value_size, device, bytes, hipMemcpyDeviceToDevice, NULL));
    }
    return device;
}

bench_csr bench_upload_csr(bench_case *c, const csr_matrix *a) {
    bench_csr device = {.rows = a->rows, .cols = a->cols, .nnz = a->nnz};
    device.offsets = bench_upload_offsets(c, a->offsets, a->rows + 1);
    device.columns = bench_upload_indices(c, a->columns, a->nnz);
    device.values = bench_upload_values(c, a->real, a->imag, a->nnz);
    return device;
}

// The input's array made from `key`, which is uploaded the first time.
static void *shared(bench_case *c, const void *key, int kind, int64_t count, size_t element_size, source from) {
    shared_array *slot = c->scope->input->shared;
    for (int k = 1; slot->device && (slot->source != key || slot->kind != kind); ++k, ++slot)
        if (k == MAX_SHARED_ARRAYS) bench_fail(c, "the input has too many copies on the device");
    if (slot->device) return slot->device;
    HIP(c, hipMalloc(&slot->device, (size_t)(count > 0 ? count : 1) * element_size));
    fill(c, slot->device, count, element_size, from);
    slot->source = key;
    slot->kind = kind;
    return slot->device;
}

static int integer_kind(const bench_case *c, size_t element_size) { return (int)element_size + (int)c->base; }

bench_csr bench_shared_csr(bench_case *c) {
    const csr_matrix *a = c->matrix;
    bench_csr device = {.rows = a->rows, .cols = a->cols, .nnz = a->nnz};
    device.offsets = shared(c, a->offsets, integer_kind(c, c->offset_size), a->rows + 1, c->offset_size,
                            (source){.offsets = a->offsets});
    device.columns =
        shared(c, a->columns, integer_kind(c, c->index_size), a->nnz, c->index_size, (source){.indices = a->columns});
    device.values =
        shared(c, a->real, c->options.precision, a->nnz, c->value_size, (source){.real = a->real, .imag = a->imag});
    return device;
}

const int32_t *bench_host_rows(bench_case *c) {
    int32_t **rows = &c->scope->input->rows_of_entries[c->routine->form];
    if (*rows) return *rows;
    *rows = allocate_array(c->matrix->nnz, sizeof **rows);
    if (!*rows) bench_fail(c, "out of host memory");
    csr_expand_rows(c->matrix, *rows);
    return *rows;
}

void *bench_shared_rows(bench_case *c) {
    const int32_t *rows = bench_host_rows(c);
    return shared(c, rows, integer_kind(c, c->index_size), c->matrix->nnz, c->index_size, (source){.indices = rows});
}
