// y = alpha * op(A) * x + beta * y: the operands of every format, and the product for CSR. formats.h has the others.
// csr/choose.c picks the method, and docs/internals/spmv.md is a guide to them all.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// The sum of gamma[k] * z[k], for k < count. All are of y's type, and a z may be y itself. A zero factor drops its
// term.
typedef struct {
    int count;
    const void *gamma;    // On the device,
    const void *const *z; // as is this array of addresses.
    const void *first_z;  // z[0], or null.
} lc_extra_terms;

// Everything but the matrix. Sums are formed in y's type.
typedef struct {
    lc_op op;
    lc_scalar alpha, beta;
    lc_dnvec x, y;
    lc_extra_terms extra; // To be added too. Only a product for which lc_csrmv_adds_extra_terms holds may have any.
} lc_spmv;

// For every other product: y = beta * y + the extra terms, after which it has none and a beta of 1.
lc_status lc_fold_extra_terms(const lc_queue *queue, lc_spmv *product);

// Whether there are kernels for these types of the values, x, y and the sums.
bool lc_spmv_supports(lc_type a, lc_type x, lc_type y, lc_type compute);

enum { LC_MOST_DIAGONALS = 32, LC_DIAGONALS_IN_BATCH = 8 };

// A pattern whose entries lie on few diagonals, as those of stencils do, with rising columns in each row.
//
// The diagonals are dealt out evenly, in rising order, to one, two or four batches. A row has a byte for each batch,
// with a bit for each diagonal on which it has an entry. So the row's n-th set bit stands for its n-th entry.
typedef struct {
    int32_t offset[LC_MOST_DIAGONALS]; // Column less row, for bit k % 8 of batch k / 8.
    int log_batches, longest_row;
    int64_t rows;
    uint8_t *present; // Row i's bytes start at i << log_batches. Null for any other pattern.
} lc_diagonals;

// What analysis knows of a CSR pattern: its diagonals, or else its tiles. One plan serves every operation and type.
// All zeros is an empty plan.
//
// Callers may change the columns after an analysis, as when they sort the rows. So the tiles follow from the offsets
// alone, and only a pattern that is known to be fixed gets diagonals or short columns.
typedef struct {
    lc_diagonals diagonals;
    int64_t first_entry, entries; // As the offsets give them, which may be a window of a larger matrix.
    int64_t longest_row, tile_count;
    struct lc_csrmv_tile *tiles; // See csr/tile.h. Null with diagonals, and on the CPU.
    uint16_t *short_col;         // For each entry, its column less its tile's least, in 16 bits. May be null.
    uint64_t fingerprint; // A hash of what the plan follows from, to tell whether a second analysis found the same.
} lc_csrmv_plan;

// Waits for the queue. If there is no memory for a plan, or no use for one, it stays empty and this still succeeds.
// Unless the pattern `is_fixed`, it reads no column and holds next to no memory.
lc_status lc_csrmv_analyse(const lc_queue *queue, lc_csr a, bool is_fixed, lc_csrmv_plan *plan);
lc_status lc_csrmv_plan_copy(const lc_csrmv_plan *plan, lc_csrmv_plan *copy);
void lc_csrmv_plan_free(lc_csrmv_plan *plan);

// The plan may be null. A symmetric matrix has each entry off the diagonal stand for its mirror image too.
// Untransposed products of other matrices repeat bit for bit, and on a deterministic queue all do.
// The offsets alone say which entries count; a.nnz only sizes the launch.
lc_status lc_csrmv(const lc_queue *queue, lc_csr a, bool symmetric, const lc_csrmv_plan *plan, const lc_spmv *product);

// Whether lc_csrmv writes each element of y in one step, and so can add extra terms in the same pass.
bool lc_csrmv_adds_extra_terms(lc_csr a, bool symmetric, const lc_spmv *product);

LC_END_C
