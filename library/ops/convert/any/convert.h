// From any sparse format to any other, by way of CSR. Nothing is kept between the two stages.
#pragma once

#include "core/descriptors.h"
#include "ops/convert/ell/ell.h"

// ELL, Sliced ELL, or the blocks of a Blocked ELL matrix whose sizes are whole blocks. And how many slots that has.
lc_padded lc_padded_of(rocsparse_const_spmat_descr a);
int64_t lc_slots_of(rocsparse_const_spmat_descr a);
// The same for one that is to be read. Blocked ELL that is laid out by rows is first copied to the arena, block by
// block.
lc_status lc_read_padded(lc_arena *arena, rocsparse_const_spmat_descr a, lc_padded *view);

// Sets the number of entries, blocks or slots that `to` needs. It may wait and allocate.
lc_status lc_size_conversion(const lc_queue *queue, rocsparse_const_spmat_descr from, rocsparse_spmat_descr to);

// Writes every array of `to`, and fails with LC_BAD_SIZE if its sizes do not suit. Between CSR and CSC with one value
// type it needs the workspace and can be captured. Otherwise it needs none, and may wait and allocate.
size_t lc_convert_bytes(rocsparse_const_spmat_descr from, rocsparse_const_spmat_descr to);
lc_status lc_convert(const lc_queue *queue, rocsparse_const_spmat_descr from, rocsparse_const_spmat_descr to,
                     void *workspace);
