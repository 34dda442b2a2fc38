// The first step of a selection. Each function queues a kernel that sets every word of `chosen`.
// A rule by percentage must have been through lc_find_threshold.
#pragma once

#include "ops/convert/prune/marks.hpp"
#include "ops/convert/prune/select.h"

namespace lc {

// Item k is entry k.
lc_status mark_csr_values(const lc_queue *queue, const lc_csr &a, const lc_rule &rule, const marks &chosen);
lc_status mark_csr_band(const lc_queue *queue, const lc_csr &a, int64_t least, int64_t most, const marks &chosen);

// The items are the elements row by row, with each row padded to whole words.
lc_status mark_dense_values(const lc_queue *queue, const lc_dnmat &a, const lc_rule &rule, const marks &chosen);

} // namespace lc
