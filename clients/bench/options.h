// The command line. To add a flag, add a field here and a line to the table in options.c.
#pragma once

#include <rocsparse/rocsparse.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    // What to run. Text is null when it is not given.
    const char *function, *suite, *inputs, *demo, *describe;
    bool peer, host_time, explain, tsv, list, help, version;
    int64_t iters, verify, device;
    double scale;
    const char *peer_library;

    // Sweeps.
    const char *bench_o;
    int64_t bench_n;
    bool bench_x, bench_std;

    // The input. A sweep may vary all fields from here on. m, n, k and nnz are -1 when they are not given.
    const char *file, *matrices_dir;
    int64_t m, n, k, nnz, dimx, dimy, dimz;

    // The operation. An enumeration is stored as the value of its rocSPARSE enumerator.
    int precision, indextype; // The letter.
    const char *format;
    double alpha, alphai, beta, betai, threshold, percentage;
    int transpose_a, transpose_b, base_a, base_b, base_c, base_d;
    int matrix_type, uplo, diag, order, order_b, order_c, direction, action, hybpart;
    int64_t blockdim, row_blockdim_a, col_blockdim_a, row_blockdim_b, col_blockdim_b;
    int64_t batch_count, batch_stride, denseld; // A stride or leading dimension of 0 means the least possible.
    int64_t spmv_alg, spmm_alg, sddmm_alg, gtsv_interleaved_alg;
} bench_options;

bench_options default_options(void);

// Applies flags on top of `options`, which then points into the words. Prints what is wrong and returns false.
bool parse_options(bench_options *options, int count, char *const *words);

// How many values a sweep may give the flag. A word that is no flag, or holds its value, takes none.
typedef enum { NO_VALUE, ONE_VALUE, MANY_VALUES } flag_values;
flag_values values_of_flag(const char *word);

void print_help(FILE *out);

// Keeps the known name that is closest to a misspelt one.
typedef struct {
    const char *typed, *best;
    size_t distance;
} suggestion;

void consider_name(suggestion *s, const char *name);
// Prints "unknown KIND 'typed'", the suggestion if it is close, and the flag that lists the names.
void print_unknown(const suggestion *s, const char *kind, const char *listing_flag);

// Whether a comma-separated list holds the word. A null list holds none.
bool list_has(const char *list, const char *name);
