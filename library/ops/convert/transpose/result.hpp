#pragma once

#include "primitives/arrays/mover.hpp"

namespace lc {

// The arrays that a transpose writes.
struct transpose_result : offsets {
    indices col;
    indices source; // For each entry, its position in A. It may be null.
    mover values;   // From A's values to the result's.

    transpose_result(const lc_csr &a, const lc_csr &t, lc_indices positions)
        : offsets(t), col(t.col), source(positions), values(a.type, a.val, t.val) {}

    // Gives entry k the value and the position of A's entry `from`.
    LC_FN void take(int64_t k, int64_t from) const {
        if (source.data) source.set(k, from);
        values.move(k, from);
    }
};

} // namespace lc
