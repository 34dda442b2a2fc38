// How a routine enters rocsparse-bench.
//
// Put a file in routines/; it is found and registered with no other edit. routines/coo.c is a short example.
//
//     typedef struct { bench_csr a; void *x, *y; } my_problem;  // In a header, if a peer is to share it.
//
//     static void setup(bench_case *c) {                        // Once for each case: operands and the cost model.
//         my_problem *p = c->problem = bench_host(c, sizeof *p);
//         p->a = bench_shared_csr(c);
//         p->x = bench_upload_random(c, p->a.cols, BENCH_X);
//         p->y = bench_output(c, p->a.rows, c->value_size);
//         c->bytes = bench_csr_bytes(c, p->a.rows, p->a.nnz) + bench_value_bytes(c, p->a.rows + p->a.cols);
//     }
//     static void call(bench_case *c) { ...; ROCSPARSE(c, BENCH_TYPED(c, mymv, c->handle, ...)); }
//     static bench_expected row(const bench_case *c, int64_t i) { ... bench_random(c, BENCH_X, j) ... }
//     static void check(bench_case *c) { ...; bench_compare(c, "y", p->y, p->a.rows, row); }
//
//     static const bench_routine routines[] = {{.name = "mymv", .group = "products", .summary = "y = A x",
//         .inputs = BENCH_MATRICES, .setup = setup, .check = check, .ours = {.call = call}}};
//     BENCH_REGISTER_ROUTINES(routines)
//
// A peer is a bench_method for the same problem, in the folder of its back end: see cusparse/coo.c.
//
// A case is one routine, input and variant. After its setup each contender (Lacuna, then each algorithm of the peer)
// goes through: operands restored, prepare, analyse, call, collect, check, then the timed calls.
//
// No function here returns an error. A failure jumps out of the contender or case, which is reported, and the run goes
// on; so call none that takes a non-const case inside a parallel loop. Nothing needs freeing: what setup makes lives
// for the case, and what a contender makes lives until it has been timed.
#pragma once

#include "bench/options.h"
#include "common/csr_matrix.h"

#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>

#include <complex.h>
#include <math.h>

typedef struct bench_case bench_case;
typedef void bench_step(bench_case *c);

// ---- Entries

// One way to compute a routine's result. Only `call` is required.
typedef struct {
    bench_step *prepare; // Untimed: descriptors and buffers, kept in c->state.
    bench_step *analyse; // Timed apart, and reported in calls.
    bench_step *reset;   // Untimed, before each timed call; bench_prepare_again fits here.
    bench_step *call;    // What is timed. It runs on the null stream.
    bench_step *collect; // Untimed, before the check: puts the result where the check looks for it.
} bench_method;

// The suite's inputs for a routine, and the fields of the case that describe one. Without --suite they come from flags.
typedef enum {
    BENCH_MATRICES,         // matrix: the seven large ones and the real ones.
    BENCH_PRODUCT_MATRICES, // matrix: the same, with an R-MAT small enough to square.
    BENCH_SMALL_MATRICES,   // matrix: about 10^4 rows, for batches.
    BENCH_BLOCK_PATTERNS,   // matrix: the blocks of a square that is a tenth full; size: their side.
    BENCH_DENSE,            // matrix: 5% full, and small enough to store densely.
    BENCH_SPARSE_VECTORS,   // size, nnz, indices.
    BENCH_ONE_SYSTEM,       // size, batch_count = 1: a long banded system.
    BENCH_MANY_SYSTEMS,     // size, batch_count: many short ones.
} bench_inputs;

// What is done to the matrix first. All but the first skip a matrix that is not square.
typedef enum { BENCH_AS_GIVEN, BENCH_SQUARE, BENCH_DOMINANT, BENCH_POSITIVE_DEFINITE } bench_form;

typedef enum {
    BENCH_BY_NAME, // Runs when -f or --suite names it, and in --suite every.
    BENCH_RANKED,  // Runs with its group, and has a speed target.
    BENCH_EXTRA,   // Runs with its group, for information.
} bench_rank;

enum { BENCH_MAX_VARIANTS = 8 };

typedef struct {
    const char *name;
    const char *aliases; // Other names for -f, split by commas.
    const char *group;   // core, products, conversions, sparse-products or solvers.
    const char *summary; // One line, for --list.
    bench_rank rank;
    bench_inputs inputs;
    bench_form form;
    const char *flags;                        // Its own defaults, such as "-r s --order row". The user's flags win.
    const char *variants[BENCH_MAX_VARIANTS]; // The suite runs each input once with each of these, such as "-n 32".
    const char *formats; // The values of --format that it takes; null ignores the flag. For any other format F,
                         // -f NAME runs the routine called NAME-F.
    bool generic;        // Takes --indextype. Otherwise every index is a rocsparse_int.
    bool takes_half;     // Takes -r h.
    bool sized_by_k;     // A random matrix is m by k, because -n counts the columns of a dense operand.
    bool overwrites;     // The call destroys its input, so operands are restored before each timed call.
    const char *peer;    // The name of the bench_peer to race, if it is not `name`.
    bench_step *setup, *check;
    bench_method ours;
} bench_routine;

// An algorithm of the other library. Every peer of the routine's name is run and checked; the fastest one counts.
typedef struct {
    const char *name;
    const char *algorithm; // As the report names it.
    int code;              // Reaches the method as c->algorithm.
    bench_method method;
} bench_peer;

void bench_register_routines(const bench_routine *routines, size_t count);
void bench_register_peers(const bench_peer *peers, size_t count);

#define BENCH_REGISTER_ROUTINES(array)                                                                                 \
    __attribute__((constructor)) static void register_routines(void) {                                                 \
        bench_register_routines(array, sizeof(array) / sizeof *(array));                                               \
    }
#define BENCH_REGISTER_PEERS(array)                                                                                    \
    __attribute__((constructor)) static void register_peers(void) {                                                    \
        bench_register_peers(array, sizeof(array) / sizeof *(array));                                                  \
    }

// ---- The case

struct bench_case {
    const bench_routine *routine;
    bench_options options;
    rocsparse_handle handle; // In host pointer mode.

    // The input, in host memory.
    const csr_matrix *matrix;
    int64_t size, nnz, batch_count;
    const int32_t *indices; // Zero-based and distinct.

    // The options, in the types that the calls take.
    bool is_complex, is_single;
    bool is_half; // Values are f16. Scalars and sums are f32, so is_single is set too.
    rocsparse_datatype value_type, compute_type;
    rocsparse_indextype offset_type, index_type;
    size_t value_size, offset_size, index_size;
    rocsparse_index_base base;
    rocsparse_operation operation, operation_b;
    rocsparse_order order, order_b, order_c;
    const void *alpha, *beta; // In host memory, of the compute type.
    double complex alpha_value, beta_value;

    // For the entry to set.
    void *problem;       // By setup: the operands that all contenders share.
    void *state;         // By prepare: what one contender owns.
    double bytes, flops; // The least traffic, and the arithmetic, of one call. Any step of ours may set them.
    int64_t levels;      // The longest chain of dependent rows, for the report to give the time of one.

    int algorithm;             // The code of the peer that is running.
    struct bench_scope *scope; // The frame's own.
};

#define BENCH_PRINTF __attribute__((format(printf, 2, 3)))

_Noreturn void bench_fail(bench_case *c, const char *format, ...) BENCH_PRINTF;
// Leaves a case or a peer's algorithm that does not apply. That is no failure.
_Noreturn void bench_skip(bench_case *c, const char *format, ...) BENCH_PRINTF;
// Adds to the report's last column: levels, colours, the size of a result.
void bench_note(bench_case *c, const char *format, ...) BENCH_PRINTF;

void bench_require_rocsparse(bench_case *c, rocsparse_status status);
void bench_require_hip(bench_case *c, hipError_t error, const char *call);
#define ROCSPARSE(c, call) bench_require_rocsparse(c, call)
#define HIP(c, call) bench_require_hip(c, call, #call)

// Calls one of four functions by the case's precision. Pass values as void pointers.
#define BENCH_BY_PRECISION(c, s, d, c32, z, ...)                                                                       \
    ((c)->is_complex ? ((c)->is_single ? c32(__VA_ARGS__) : z(__VA_ARGS__))                                            \
                     : ((c)->is_single ? s(__VA_ARGS__) : d(__VA_ARGS__)))
// BENCH_TYPED(c, gthr, ...) calls rocsparse_sgthr, rocsparse_dgthr, rocsparse_cgthr or rocsparse_zgthr.
#define BENCH_TYPED(c, name, ...)                                                                                      \
    BENCH_BY_PRECISION(c, rocsparse_s##name, rocsparse_d##name, rocsparse_c##name, rocsparse_z##name, __VA_ARGS__)

// Frees what the contender made, and runs its prepare step again: a reset for timing an analysis as the call.
void bench_prepare_again(bench_case *c);

// ---- Memory

// Calls release(object) when the case or contender ends, latest first.
void bench_defer(bench_case *c, void (*release)(void *object), void *object);
// Zeroed host memory.
void *bench_host(bench_case *c, size_t bytes);
// Unset device memory. Never null, even when empty.
void *bench_device(bench_case *c, int64_t count, size_t element_size);
// The same for a routine's buffer; the report counts it as work space.
void *bench_workspace(bench_case *c, size_t bytes);
// Fails unless that much more would fit. A CPU grants more memory than it has, and then ends the process that fills it.
void bench_require_room(bench_case *c, double bytes);
// A device array that is poisoned before each contender, so none can pass on another's result.
void *bench_output(bench_case *c, int64_t count, size_t element_size);
// The value of an element of it that nothing has written, such as padding.
double complex bench_untouched(const bench_case *c);
// A copy of a device array that calls may change. It is copied afresh whenever operands are restored.
void *bench_in_out(bench_case *c, const void *original, int64_t count, size_t element_size);
// An empty host matrix that is freed with the case: if (!csr_transpose(t = bench_matrix(c), a)) bench_fail(...).
csr_matrix *bench_matrix(bench_case *c);

// ---- Operands. Values are converted to the case's precision, and indices to its widths and base.

typedef struct {
    int64_t rows, cols, nnz;
    void *offsets, *columns, *values;
} bench_csr;

// c->matrix on the device, and the row index of each entry. Later cases get the same arrays: never write to them.
bench_csr bench_shared_csr(bench_case *c);
void *bench_shared_rows(bench_case *c);
// Those row indices on the host, zero-based.
const int32_t *bench_host_rows(bench_case *c);

bench_csr bench_upload_csr(bench_case *c, const csr_matrix *a);
void *bench_upload_offsets(bench_case *c, const int64_t *offsets, int64_t count);
void *bench_upload_indices(bench_case *c, const int32_t *indices, int64_t count);
// `imag` may be null.
void *bench_upload_values(bench_case *c, const double *real, const double *imag, int64_t count);

// These run on all cores, so an element depends only on the case and its position.
typedef double complex bench_value_at(const bench_case *c, int64_t k);
typedef int64_t bench_integer_at(const bench_case *c, int64_t k);
void *bench_make_values(bench_case *c, int64_t count, bench_value_at *value);
// No base is added.
void *bench_make_integers(bench_case *c, int64_t count, size_t element_size, bench_integer_at *integer);

// Random arrays need no copy on the host: bench_random(c, seed, k) is element k of bench_upload_random(c, n, seed).
// Each part lies in [-1, 1); the seed BENCH_DIAGONAL adds 8, to dominate four other bands. Any other seed will do.
enum { BENCH_X = 1, BENCH_Y, BENCH_Z, BENCH_LOWER, BENCH_DIAGONAL, BENCH_UPPER };
void *bench_upload_random(bench_case *c, int64_t count, int seed);
double complex bench_random(const bench_case *c, int seed, int64_t k);

// ---- Descriptors, with the case's types and base

rocsparse_spmat_descr bench_csr_descr(bench_case *c, bench_csr a);
// Takes over a descriptor of any other format.
rocsparse_spmat_descr bench_own_spmat(bench_case *c, rocsparse_spmat_descr a);
rocsparse_spvec_descr bench_spvec_descr(bench_case *c, int64_t size, int64_t nnz, void *indices, void *values);
rocsparse_dnvec_descr bench_dnvec_descr(bench_case *c, int64_t size, void *values);
rocsparse_dnmat_descr bench_dnmat_descr(bench_case *c, int64_t rows, int64_t cols, int64_t ld, void *values,
                                        rocsparse_order order);
// With --matrix_type, --uplo and --diag applied.
rocsparse_mat_descr bench_mat_descr(bench_case *c);
rocsparse_mat_info bench_mat_info(bench_case *c);

// ---- Checks

// `scale` is the sum of the magnitudes of the terms that make the value. The error may be 1e-12 of it, or 1e-4 in
// single precision; so 0 asks for an exact copy. Half precision may also round the result.
typedef struct {
    double complex value;
    double scale;
} bench_expected;

typedef bench_expected bench_expected_at(const bench_case *c, int64_t k);

// Fails at the first wrong element of a device array. Of more than 2^26 elements, that many are compared, in pieces
// spread from end to end.
void bench_compare(bench_case *c, const char *what, const void *values, int64_t count, bench_expected_at *expected);
// No base is added.
void bench_compare_integers(bench_case *c, const char *what, const void *integers, int64_t count, size_t element_size,
                            bench_integer_at *expected);
// The same test without a device array, for residuals: fails unless each `value` is small beside its `scale`.
void bench_require_small(bench_case *c, const char *what, int64_t count, bench_expected_at *residual);

// A host copy of a device array, and its elements.
void *bench_download(bench_case *c, const void *device, int64_t count, size_t element_size);
double complex bench_value(const bench_case *c, const void *values, int64_t k);

static inline int64_t bench_integer(const void *integers, size_t element_size, int64_t k) {
    return element_size == 8 ? ((const int64_t *)integers)[k] : ((const int32_t *)integers)[k];
}

static inline double complex bench_complex(double real, double imag) { return __builtin_complex(real, imag); }

static inline double bench_magnitude(double complex z) { return fabs(creal(z)) + fabs(cimag(z)); }

// Entry k of a host matrix. A real case takes the real part of a complex matrix.
static inline double complex bench_entry(const bench_case *c, const csr_matrix *a, int64_t k) {
    return bench_complex(a->real[k], c->is_complex && a->imag ? a->imag[k] : 0);
}

// sum += a * b
static inline void bench_add_product(bench_expected *sum, double complex a, double complex b) {
    sum->value += bench_complex(creal(a) * creal(b) - cimag(a) * cimag(b), creal(a) * cimag(b) + cimag(a) * creal(b));
    sum->scale += bench_magnitude(a) * bench_magnitude(b);
}

// alpha * product + beta * old
static inline bench_expected bench_scaled(const bench_case *c, bench_expected product, double complex old) {
    bench_expected sum = {c->alpha_value * product.value, bench_magnitude(c->alpha_value) * product.scale};
    bench_add_product(&sum, c->beta_value, old);
    return sum;
}

// ---- Cost models

static inline double bench_value_bytes(const bench_case *c, int64_t count) {
    return (double)count * (double)c->value_size;
}

static inline double bench_index_bytes(const bench_case *c, int64_t count) {
    return (double)count * (double)c->index_size;
}

static inline double bench_csr_bytes(const bench_case *c, int64_t rows, int64_t nnz) {
    return bench_value_bytes(c, nnz) + bench_index_bytes(c, nnz) + (double)(rows + 1) * (double)c->offset_size;
}

// The flops of `count` multiply-adds.
static inline double bench_product_flops(const bench_case *c, int64_t count) {
    return (c->is_complex ? 8 : 2) * (double)count;
}
