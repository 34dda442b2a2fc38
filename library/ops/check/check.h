// Validates a matrix's arrays, whatever bytes they hold. These calls wait, and may allocate.
#pragma once

#include "ops/ell/ell.h"

LC_BEGIN_C

// Each equals the rocsparse_data_status of the same meaning.
typedef enum {
    LC_SOUND,
    LC_HAS_INF,
    LC_HAS_NAN,
    LC_BAD_OFFSETS,
    LC_BAD_INDEX,
    LC_HAS_DUPLICATE,
    LC_NOT_SORTED,
    LC_WRONG_TRIANGLE,
} lc_flaw;

// What the matrix is said to be.
typedef struct {
    bool sorted;
    bool lower, upper; // That no entry lies above, or below, the diagonal.
} lc_claims;

// Of several flaws these give the first of: offsets, index, sorting, duplicate, NaN, infinity, triangle.
// An entry of `a` has `block_size` values.
lc_status lc_check_csr(const lc_queue *queue, lc_csr a, int64_t block_size, lc_claims claims, lc_flaw *flaw);
lc_status lc_check_coo(const lc_queue *queue, lc_coo a, lc_claims claims, lc_flaw *flaw);
// The arrays have `slots` slots. Only column -1 is padding here, and its values are not looked at.
lc_status lc_check_ell(const lc_queue *queue, lc_padded a, int64_t slots, lc_claims claims, lc_flaw *flaw);

// The steps of those checks. Each adds the bit 1 << flaw to *found, on the device, for each kind that it meets.
lc_status lc_inspect_offsets(const lc_queue *queue, lc_csr a, int64_t multiple, unsigned *found);
lc_status lc_inspect_slots(const lc_queue *queue, lc_ell a, int64_t slots, unsigned *found);
lc_status lc_inspect_csr(const lc_queue *queue, lc_csr a, lc_claims claims, unsigned *found); // Needs sound offsets.
lc_status lc_inspect_coo(const lc_queue *queue, lc_coo a, lc_claims claims, unsigned *found);
lc_status lc_inspect_values(const lc_queue *queue, lc_dnvec values, unsigned *found);

LC_END_C
