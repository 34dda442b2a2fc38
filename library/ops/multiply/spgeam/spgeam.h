// C = alpha * A + beta * B for sparse matrices with sorted rows. C has the entries of both, whatever the factors are.
// A zero factor drops its term's values. The result repeats bit for bit. kernels.h has the method.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// C may be A or B, if the sum has that one's pattern. c.nnz is the room in C's arrays.
typedef struct {
    lc_csr a, b, c;
    lc_scalar alpha, beta;
    int64_t block_size; // The values of each entry: above 1, the matrices are the blocks of BSR.
} lc_spgeam;

// The parts of C to write. If its offsets are not among them, they are read.
typedef struct {
    bool offsets, columns, values;
} lc_spgeam_parts;

// Writes C's offsets, unless they are null, and waits for their total. Fails if they cannot hold it.
lc_status lc_spgeam_count(const lc_queue *queue, const lc_spgeam *sum, int64_t *nnz);

// Does not wait. If C has too little room, some of its entries are not written.
lc_status lc_spgeam_fill(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts);

LC_END_C
