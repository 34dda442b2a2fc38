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
    bool is_chosen; // Whether the workspace is as an earlier call on the same source and rule left it.
} lc_selection;

// With a null workspace these allocate one.
size_t lc_select_csr_bytes(int64_t nnz);
lc_status lc_select_csr(const lc_queue *queue, lc_csr a, lc_rule rule, lc_selection result, void *workspace);
// Chooses the entries with least <= column - row <= most. With a workspace and no count, it can be captured.
lc_status lc_select_band(const lc_queue *queue, lc_csr a, int64_t least, int64_t most, lc_selection result,
                         void *workspace);

size_t lc_select_dense_bytes(int64_t rows, int64_t cols);
lc_status lc_select_dense(const lc_queue *queue, lc_dnmat a, lc_rule rule, lc_selection result, void *workspace);

// Whether any of the values is zero. It waits.
lc_status lc_has_zero(const lc_queue *queue, lc_dnvec values, bool *has_zero);

// Makes a rule by percentage into one with a threshold on the device, for the f32 or f64 elements of `a`.
// It uses LC_PERCENTILE_BYTES of `workspace`, where the threshold then lies.
enum { LC_PERCENTILE_BYTES = 4096 };
lc_status lc_find_threshold(const lc_queue *queue, lc_dnmat a, lc_rule *rule, void *workspace);

LC_END_C
