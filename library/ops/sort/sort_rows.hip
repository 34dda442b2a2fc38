#include "ops/sort/sort.h"

#include "ops/sort/segments.hpp"

namespace lc {

template <class K> struct columns_and_perm {
    using key_type = K;
    static constexpr bool in_place = true;
    indices col, perm;

    LC_FN sort_item<K> load(int64_t k) const { return {read(col, k), perm.data ? read(perm, k) : 0}; }
    LC_FN void store(int64_t k, sort_item<K> item) const {
        write(col, k, item.key);
        if (perm.data) write(perm, k, item.extra);
    }
    static LC_FN uint64_t fetch(sort_item<K>) { return 0; }
    LC_FN void finish(int64_t k, sort_item<K> item, uint64_t) const { store(k, item); }
    static LC_FN bool is_needed() { return true; }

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

static size_t key_bytes(const lc_csr &a, lc_type perm_type) {
    return a.col.type == LC_I64 || perm_type == LC_I64 ? 8 : 4;
}

} // namespace lc

size_t lc_sort_rows_bytes(lc_csr a, lc_type perm_type) {
    lc_workspace workspace = lc_workspace_in(nullptr);
    (void)lc::sort_plan(workspace, a.rows, a.nnz, 2 * lc::key_bytes(a, perm_type));
    return lc_workspace_bytes(&workspace);
}

lc_status lc_sort_rows(const lc_queue *queue, lc_csr a, lc_indices perm, void *workspace) {
    using namespace lc;
    if (a.rows == 0 || a.nnz < 2) return LC_OK;
    lc_workspace arrays = lc_workspace_in(workspace);
    const size_t bytes = key_bytes(a, perm.data ? perm.type : LC_I32);
    const sort_plan plan(arrays, a.rows, a.nnz, 2 * bytes);
    if (bytes == 8) return sort_segments(queue, a, plan, columns_and_perm<uint64_t>{indices(a.col), indices(perm)});
    return sort_segments(queue, a, plan, columns_and_perm<uint32_t>{indices(a.col), indices(perm)});
}
