// HYB: the first entries of each row fill the slots of an ELL matrix, and the rest overflow into a sorted COO matrix.
#pragma once

#include "ops/inspect/check/check.h"
#include "ops/multiply/spmv/spmv.h"

LC_BEGIN_C

// Both parts have the same sizes, base and types.
typedef struct {
    lc_ell ell;
    lc_coo coo;
} lc_hyb;

// These two allocate the arrays of `made`, and leave nothing behind if they fail. They wait.
lc_status lc_csr2hyb(const lc_queue *queue, lc_csr a, int64_t width, lc_hyb *made);
lc_status lc_hyb_copy(lc_hyb h, lc_hyb *made);
void lc_hyb_free(lc_hyb h);

// Writes every array of `a`, in its own base. It can be captured.
size_t lc_hyb2csr_bytes(lc_hyb h);
lc_status lc_hyb2csr(const lc_queue *queue, lc_hyb h, lc_csr a, void *buffer);

lc_status lc_check_hyb(const lc_queue *queue, lc_hyb h, lc_claims claims, lc_flaw *flaw);

lc_status lc_hybmv(const lc_queue *queue, lc_hyb h, const lc_spmv *product);

// The kernels behind the conversions. `overflow` is the COO part's row offsets, with its base.

// lengths[i] = the entries of a's row i beyond `width`.
lc_status lc_count_overflow(const lc_queue *queue, lc_csr a, int64_t width, lc_indices lengths);
// lengths[i] = the entries of h's row i.
lc_status lc_count_hyb_rows(const lc_queue *queue, lc_hyb h, lc_indices overflow, lc_indices lengths);
// Copies columns and values between the ends of a's rows and the COO part.
lc_status lc_move_overflow(const lc_queue *queue, bool to_csr, lc_coo coo, lc_indices overflow, lc_csr a);

LC_END_C
