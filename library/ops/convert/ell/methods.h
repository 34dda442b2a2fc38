// How the kernels of ell.hip share out the slots. Each row is cut into equal pieces, so that a few wide rows keep the
// device busy, and a thread or a wave takes one piece.
#pragma once

#include "ops/convert/ell/ell.h"

LC_BEGIN_C

typedef struct {
    bool by_waves;
    int pieces; // Of each row.
} lc_ell_method;

// For a kernel that visits `rows` rows of b, at least one. It notes the method in the debug log.
lc_ell_method lc_choose_ell_method(const lc_queue *queue, lc_padded b, int64_t rows);

LC_END_C
