// One radix sort of keys that hold the row above the column, over only the bits that the matrix's size needs.
#include "ops/convert/sort/sort.h"

#include "core/arena.h"
#include "core/views.hpp"
#include "device/sort.h"

namespace lc {

// An entry's key is row << col_bits | column, and has `bits` bits. The indices keep their base.
struct coo_keys {
    indices row, col;
    int64_t nnz;
    int stride, col_bits, bits;

    explicit coo_keys(const lc_coo &a)
        : row(a.row), col(a.col), nnz(a.nnz), stride(a.stride), col_bits(lc_bits_for(a.cols)),
          bits(col_bits + lc_bits_for(a.rows)) {}
};

// The caller's permutation is one of the two arrays of `perm`.
struct coo_sort_arrays {
    lc_sort_buffers keys, perm;
    void *sort_workspace;

    coo_sort_arrays(lc_arena &arena, const lc_coo &a, lc_type perm_type) {
        const auto two_arrays = [&](lc_type type) {
            return lc_sort_buffers{lc_arena_take(&arena, a.nnz, lc_size_of(type)),
                                   lc_arena_take(&arena, a.nnz, lc_size_of(type)), type};
        };
        keys = two_arrays(coo_keys(a).bits > 32 ? LC_I64 : LC_I32);
        perm = {nullptr, lc_arena_take(&arena, a.nnz, lc_size_of(perm_type)), perm_type};
        sort_workspace = lc_arena_take(&arena, 1, lc_sort_bytes(a.nnz, keys.type, perm_type));
    }
};

static __global__ void pack_keys(coo_keys a, indices keys) {
    for (int64_t k : grid_items(a.nnz))
        keys.set(k, int64_t(uint64_t(a.row[k * a.stride]) << a.col_bits | uint64_t(a.col[k * a.stride])));
}

// It also copies the permutation back, if the sort left it in the spare array.
static __global__ void unpack_keys(coo_keys a, indices keys, indices sorted_perm, indices perm) {
    for (int64_t k : grid_items(a.nnz)) {
        const uint64_t key = keys.wide ? uint64_t(keys[k]) : keys.low_word(k);
        if (perm.data && perm.data != sorted_perm.data) perm.set(k, sorted_perm[k]);
        a.row.set(k * a.stride, int64_t(key >> a.col_bits));
        a.col.set(k * a.stride, int64_t(key & ((uint64_t(1) << a.col_bits) - 1)));
    }
}

} // namespace lc

size_t lc_sort_coo_bytes(lc_coo a, lc_type perm_type) {
    lc_arena sizes = lc_measuring_arena();
    (void)lc::coo_sort_arrays(sizes, a, perm_type);
    return lc_arena_bytes(&sizes);
}

lc_status lc_sort_coo(const lc_queue *queue, lc_coo a, lc_indices perm, void *workspace) {
    using namespace lc;
    if (a.nnz < 2) return LC_OK;
    const coo_keys entries(a);
    if (entries.bits > 64)
        return lc_fail(LC_UNSUPPORTED, "it cannot sort entries whose row and column need %d bits", entries.bits);
    const lc_type perm_type = perm.data ? perm.type : LC_I32;
    lc_arena arena = lc_fixed_arena(workspace, lc_sort_coo_bytes(a, perm_type));
    coo_sort_arrays arrays(arena, a, perm_type);
    LC_TRY(arena.status);
    lc_note_method(queue, "coosort", arrays.keys.type == LC_I64 ? "64-bit keys" : "32-bit keys");
    // The sort always moves pairs. Without a permutation it moves an index array, which the keys have replaced.
    arrays.perm.current = perm.data ? perm.data : a.row.data;
    const grid shape = item_grid(queue, a.nnz);
    LC_TRY(launch(pack_keys, shape, queue, entries, lc_indices{arrays.keys.current, arrays.keys.type}));
    LC_TRY(lc_sort(queue, a.nnz, &arrays.keys, &arrays.perm, 0, entries.bits, arrays.sort_workspace));
    return launch(unpack_keys, shape, queue, entries, lc_indices{arrays.keys.current, arrays.keys.type},
                  lc_indices{arrays.perm.current, perm.type}, perm);
}
