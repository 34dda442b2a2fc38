// Validates a matrix's arrays, whatever bytes they hold. These calls wait, and may allocate.
#pragma once

#include "ops/convert/ell/ell.h"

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

// Of several flaws these give the first of: offsets, index, NaN, infinity, sorting, duplicate, triangle.
// An entry of `a` has `block_size` values. Its offsets may start anywhere from the base up to INT32_MAX, as those of a
// range of rows do. The other arrays then start at the first entry of that range.
lc_status lc_check_csr(const lc_queue *queue, lc_csr a, int64_t block_size, lc_claims claims, lc_flaw *flaw);
lc_status lc_check_coo(const lc_queue *queue, lc_coo a, lc_claims claims, lc_flaw *flaw);
// The arrays have `slots` slots. Only column -1 is padding here, and its values are not looked at.
lc_status lc_check_ell(const lc_queue *queue, lc_padded a, int64_t slots, lc_claims claims, lc_flaw *flaw);

typedef enum { LC_ANY_ORDER, LC_NOT_FALLING, LC_RISING } lc_order;

// What array[k * stride] must be, for k from `begin` up to `end`. A null array obeys every rule.
typedef struct {
    lc_indices array;
    int stride;
    int64_t begin, end;
    int64_t least, most, multiple; // It is `least` plus a multiple of `multiple`,
    int paddings;                  // or one of this many numbers from -1 up.
    // The order starts afresh with each row, if there are sound offsets or the indices of the rows.
    lc_order order;
    lc_indices offsets, rows;
    int64_t offset_count;
} lc_index_rule;

static inline lc_index_rule lc_range_rule(lc_indices array, int64_t count, int base, int64_t size) {
    const lc_indices none = {NULL, LC_I32};
    const lc_index_rule rule = {array, 1, 0, count, base, size - 1 + base, 1, 0, LC_ANY_ORDER, none, none, 0};
    return rule;
}

// It leaves out where the offsets start and end.
static inline lc_index_rule lc_offsets_rule(lc_csr a, int64_t multiple) {
    lc_index_rule rule = lc_range_rule(a.ptr, a.rows + 1, a.base, lc_min(a.nnz, INT64_MAX - 1) + 1);
    rule.multiple = multiple;
    rule.order = LC_NOT_FALLING;
    return rule;
}

typedef struct {
    int64_t fault;       // The first k that breaks the rule, or -1.
    int64_t first, last; // The elements at the two ends.
    uint64_t hash;       // Of them all, less `least`.
} lc_index_findings;

lc_status lc_check_indices(const lc_queue *queue, lc_index_rule rule, lc_index_findings *found);

// The steps of the checks of matrices. For each kind of flaw that it meets, a step sets the bit 1 << flaw in *found,
// which is on the device.
lc_status lc_inspect_csr(const lc_queue *queue, lc_csr a, lc_claims claims, unsigned *found); // Needs sound offsets.
lc_status lc_inspect_coo(const lc_queue *queue, lc_coo a, lc_claims claims, unsigned *found);
lc_status lc_inspect_values(const lc_queue *queue, lc_dnvec values, unsigned *found);

LC_END_C
