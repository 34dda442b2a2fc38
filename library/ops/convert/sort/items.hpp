// What the row sort moves.
#pragma once

#include "core/views.hpp"

namespace lc {

// A column, and its item of the permutation. K is uint32_t if both arrays have 32 bits, and otherwise uint64_t.
template <class K> struct alignas(2 * sizeof(K)) sort_item { K key, payload; };

// The caller's arrays. `perm` may be null.
template <class K> struct columns_and_perm {
    indices col, perm;

    LC_FN sort_item<K> load(int64_t k) const {
        if (!loads_have_predicates) return {read(col, k), read(perm.data ? perm : col, k)};
        return {read(col, k), perm.data ? read(perm, k) : 0};
    }
    LC_FN void store(int64_t k, sort_item<K> item) const {
        write(col, k, item.key);
        if (perm.data) write(perm, k, item.payload);
    }

  private:
    static LC_FN K read(indices array, int64_t k) {
        return sizeof(K) == 4 ? static_cast<K *>(array.data)[k] : K(array[k]);
    }
    static LC_FN void write(indices array, int64_t k, K value) {
        if constexpr (sizeof(K) == 4)
            static_cast<K *>(array.data)[k] = value;
        else
            array.set(k, int64_t(value));
    }
};

} // namespace lc
