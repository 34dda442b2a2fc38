// y = alpha * op(A) * x + beta * y for the formats other than CSR. None of these needs an analysis or a buffer, and
// without a transpose each repeats bit for bit. The `choose` file in each format's folder picks its method.
#pragma once

#include "ops/convert/ell/ell.h"
#include "ops/multiply/spmv/spmv.h"

LC_BEGIN_C

// Unless `sorted` by row, a GPU adds the entries atomically, in no fixed order. If they are wrongly said to be sorted,
// the result is wrong, but no access is out of bounds.
lc_status lc_coomv(const lc_queue *queue, lc_coo a, bool sorted, const lc_spmv *product);

// Takes ELL and sliced ELL. Padding may be anywhere in a row, and its values are never used.
lc_status lc_ellmv(const lc_queue *queue, lc_padded a, const lc_spmv *product);

// The `count` block rows in `rows`, which has the matrix's base, or all if that is null. Block row i ends at ends[i],
// not where i + 1 begins.
typedef struct {
    int64_t count;
    lc_indices rows, ends;
} lc_row_mask;

// Takes no transpose. With a mask, the other rows of y are untouched.
lc_status lc_bsrmv(const lc_queue *queue, lc_bsr a, const lc_row_mask *mask, const lc_spmv *product);

// y = sums + beta * y, rounded once to y's 16-bit type.
lc_status lc_round_sums(const lc_queue *queue, const float *sums, lc_scalar beta, lc_dnvec y);

LC_END_C
