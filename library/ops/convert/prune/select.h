// Makes a sparse matrix of the chosen entries of a CSR matrix, or the chosen elements of a dense one.
// Nothing need be kept between the call that counts and the one that fills: each can choose afresh.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// An entry is dropped if its magnitude is at most `threshold`, or without one if it is zero. So a NaN always stays.
typedef struct {
    bool has_threshold;
    lc_scalar threshold;
    bool drops_zeros;   // Even if the threshold is negative.
    bool by_percentage; // The threshold is then the largest of the smallest `percentage` of all magnitudes.
    double percentage;
} lc_rule;

// The parts of the result, row by row. Those that are null are not written; `row` and `val` need `col`.
typedef struct {
    lc_indices lengths, ptr, row, col;
    void *val;
    int base;
    int64_t room; // In row, col and val. Entries beyond it are dropped.
    // On the host. If it is not null the call waits, and fails with LC_BAD_SIZE where `ptr` is too narrow.
    int64_t *count;
    // Null, unless the workspace is as an earlier call on the same dense matrix and rule left it. That call's choice
    // is then used, and the device writes 1 here if a chosen element may have become zero.
    int64_t *is_outdated;
} lc_selection;

// With a null workspace these allocate one.
size_t lc_select_csr_bytes(int64_t nnz);
lc_status lc_select_csr(const lc_queue *queue, lc_csr a, lc_rule rule, lc_selection result, void *workspace);
// Chooses the entries with least <= column - row <= most. With a workspace and no count, it can be captured.
lc_status lc_select_band(const lc_queue *queue, lc_csr a, int64_t least, int64_t most, lc_selection result,
                         void *workspace);

size_t lc_select_dense_bytes(int64_t rows, int64_t cols);
lc_status lc_select_dense(const lc_queue *queue, lc_dnmat a, lc_rule rule, lc_selection result, void *workspace);

// Makes a rule by percentage into one with a threshold on the device, for the f32 or f64 elements of `a`.
// It uses LC_PERCENTILE_BYTES of `workspace`, where the threshold then lies.
enum { LC_PERCENTILE_BYTES = 4096 };
lc_status lc_find_threshold(const lc_queue *queue, lc_dnmat a, lc_rule *rule, void *workspace);

LC_END_C
