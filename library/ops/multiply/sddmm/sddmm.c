// Gives the dot products contiguous rows to read, where the buffer has room for that.
#include "ops/multiply/sddmm/sddmm.h"

#include "core/workspace.h"
#include "ops/multiply/pack/pack.h"

bool lc_sddmm_supports(lc_type x, lc_type y, lc_type c, lc_type compute) {
    if (x != y) return false;
    if (x == LC_F16 && c == LC_F16 && compute == LC_F16) return true;
    if (x == LC_F16 || x == LC_BF16) return compute == LC_F32 && (c == x || c == LC_F32);
    return x == c && c == compute && (x == LC_F32 || x == LC_F64 || lc_is_complex(x));
}

// The row-major copy that `a` should get, with a null `val` if it needs none or the workspace has no buffer.
static lc_dense_batch take_copy(lc_workspace *workspace, lc_dense_batch a, int64_t count, int64_t nnz) {
    const int64_t size = (int64_t)lc_size_of(a.first.type), width = lc_ceil_div(a.first.cols * size, 16) * 16 / size;
    const bool pays = a.first.col_stride != 1 && a.first.cols >= 4 && nnz >= a.first.rows;
    a.first.row_stride = width;
    a.first.col_stride = 1;
    a.first.val = pays ? lc_take(workspace, a.first.rows * width * (a.stride ? count : 1), (size_t)size) : NULL;
    if (a.stride) a.stride = a.first.rows * width;
    return a;
}

size_t lc_sddmm_bytes(lc_sparse_batch c, const lc_sddmm *product) {
    lc_workspace workspace = lc_workspace_in(NULL);
    take_copy(&workspace, product->x, product->count, c.nnz);
    take_copy(&workspace, product->y, product->count, c.nnz);
    return lc_workspace_bytes(&workspace);
}

lc_status lc_sddmm_run(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product, void *buffer,
                       size_t buffer_bytes) {
    if (c.nnz == 0 || c.rows == 0 || c.cols == 0) return LC_OK;
    lc_sddmm own = *product;
    if (lc_known_to_be(own.alpha, 0) || own.x.first.cols == 0) {
        own.x.first.cols = own.y.first.cols = 0;
        own.alpha = lc_constant(0);
    }
    lc_workspace workspace = lc_workspace_in(lc_sddmm_bytes(c, &own) <= buffer_bytes ? buffer : NULL);
    lc_dense_batch *const operands[] = {&own.x, &own.y};
    for (int k = 0; k < 2; k++) {
        const lc_dense_batch copy = take_copy(&workspace, *operands[k], own.count, c.nnz);
        if (!copy.first.val) continue;
        LC_TRY(lc_pack(queue, *operands[k], copy.stride ? own.count : 1, copy.first.row_stride, copy.first.val));
        *operands[k] = copy;
    }
    return lc_sddmm_dots(queue, c, &own);
}
