// Maximum norms that the threads of a launch accumulate in a double, which starts as zero.
#pragma once

#include "device/kernel.hpp"

namespace lc {

// Compared by their bits, magnitudes keep their order and a NaN exceeds them all.
struct maximum_norm {
    uint64_t bits = 0;

    template <class T> LC_FN void take(T value) {
        bits = max(bits, bit_cast<uint64_t>(std::fabs(double(lc::abs(value)))));
    }

    // The whole wave must call this. A null norm is not wanted.
    LC_FN void add_to(double *norm) const {
        if (!norm) return;
        const uint64_t of_wave = wave::reduce(bits, maximum{});
        auto *const all = reinterpret_cast<uint64_t *>(norm);
        if (wave::lane() == 0 && of_wave > load_fresh(all)) atomic_max(all, of_wave);
    }
};

} // namespace lc
