// Makes the lc_packed_entries of a transposed triangle, from the transpose of the whole pattern.
#pragma once

#include "primitives/schedule/schedule.h"

LC_BEGIN_C

// How many fields each row of `whole` gets. It also raises `longest` to the length of the longest row of `stored`.
lc_status lc_count_packed(const lc_queue *queue, lc_pattern whole, lc_csr stored, lc_indices counts, int64_t *longest);

// `source` has the position that each entry of `whole` has in the matrix. The words of `kept` start as zeros.
lc_status lc_pack_triangle(const lc_queue *queue, lc_pattern whole, lc_indices source, lc_pattern kept);

LC_END_C
