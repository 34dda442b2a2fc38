// Between CSR and the formats that pad their rows. Each matrix has its own base and widths.
#pragma once

#include "core/arena.h"
#include "core/views.h"

LC_BEGIN_C

// ELL in slices of `slice_size` rows. Slice s has the slots from slices[s] - base on, and is an ELL matrix of its own.
// Plain ELL has no such offsets and is one slice. A slot has `block_size` values, as in Blocked ELL.
typedef struct {
    lc_ell ell;
    lc_indices slices;
    int64_t slice_size, block_size;
} lc_padded;

static inline lc_padded lc_padded_ell(lc_ell ell) {
    const lc_padded padded = {ell, {NULL, LC_I32}, ell.rows, 1};
    return padded;
}

// Writes the length of a's longest row to device memory.
lc_status lc_measure_longest_row(const lc_queue *queue, lc_csr a, int64_t *longest);
// The same for the host. It waits.
lc_status lc_longest_row(const lc_queue *queue, lc_csr a, int64_t *length);

// Writes the offsets of slices that are just wide enough for `a`, and gives the number of slots. It waits.
lc_status lc_slice_offsets(const lc_queue *queue, lc_csr a, lc_padded b, int64_t *slots);

// Fills every slot, with column -1 and zeros as padding. A row that is too long loses its end. It can be captured.
lc_status lc_csr2ell(const lc_queue *queue, lc_csr a, lc_padded b);

// Writes a.ptr for the slots whose column lies in the matrix, and gives their number. It waits.
lc_status lc_ell2csr_offsets(const lc_queue *queue, lc_padded b, lc_csr a, int64_t *nnz);

// Given those offsets, writes a.col, and a.val unless it is null. It can be captured.
lc_status lc_ell2csr(const lc_queue *queue, lc_padded b, lc_csr a);

// Both steps, into arrays of the arena's. The result has values if b has.
lc_status lc_ell_as_csr(lc_arena *arena, lc_padded b, lc_csr *a);

LC_END_C
