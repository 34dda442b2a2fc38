// The problem of the conversions, sorts and checks, and the steps that they share.
#pragma once

#include "bench/bench.h"

typedef struct {
    bench_csr a, result;      // Of entries or of blocks. CSC is CSR of the transpose.
    const csr_matrix *wanted; // On the host: what `result` must be.
    void *rows, *perm;        // The row of each entry, and a sort's permutation.
    const int64_t *place;     // Where a sort's input has each entry.
    void *dense;              // In the case's order.
    int64_t ld;
    rocsparse_int height, width; // Of a block.
} conversion_problem;

// What a contender of ours needs. Its prepare step makes the parts that it uses.
typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    rocsparse_spmat_descr source, target;
    rocsparse_dnmat_descr dense;
    void *generic; // The descriptor of a generic conversion.
    void *buffer;
    size_t bytes;
} conversion_state;

// The sizes of a matrix, as the typed calls take them.
#define SHAPE(a) (rocsparse_int)(a).rows, (rocsparse_int)(a).cols
#define SIZES(a) SHAPE(a), (rocsparse_int)(a).nnz

// The first fields of a bench_routine.
#define CONVERSION(its_name, its_summary) .name = (its_name), .group = "conversions", .summary = (its_summary)

// Starts a problem whose source is the case's matrix.
conversion_problem *conversion_start(bench_case *c);
// Makes room for a result like `wanted`, with `block_size` values in an entry, and adds both matrices to the cost.
void conversion_expect(bench_case *c, const csr_matrix *wanted, int64_t block_size);
// Makes c->state, with its descr and info.
void conversion_prepare(bench_case *c);
// These compare the result with `wanted`: its offsets and indices, or those and the values.
void conversion_check_pattern(bench_case *c);
void conversion_check(bench_case *c);

const csr_matrix *conversion_transposed(bench_case *c, const csr_matrix *a);
// The entries k of row i for which keep(c, i, k).
const csr_matrix *conversion_filtered(bench_case *c, bool (*keep)(const bench_case *c, int64_t i, int64_t k));
