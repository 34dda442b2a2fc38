#include "ops/multiply/sddmm/choose.h"

#include "ops/multiply/cores/tuning.h"
#include "ops/multiply/pack/pack.h"
#include "ops/multiply/sddmm/tuning.h"

const char *lc_sddmm_method_name(lc_sddmm_method method) {
    static const char *const names[] = {[LC_SDDMM_ELEMENT_LOADS] = "element loads",
                                        [LC_SDDMM_VECTOR_LOADS] = "vector loads",
                                        [LC_SDDMM_SPLIT_DOTS] = "split dots",
                                        [LC_SDDMM_CORE_BLOCKS] = "matrix cores",
                                        [LC_SDDMM_BLOCK_ELEMENTS] = "block elements"};
    return names[method];
}

bool lc_sddmm_supports(lc_type x, lc_type y, lc_type c, lc_type compute) {
    if (x != y) return false;
    if (x == LC_F16 && c == LC_F16 && compute == LC_F16) return true;
    if (x == LC_F16 || x == LC_BF16) return compute == LC_F32 && (c == x || c == LC_F32);
    return x == c && c == compute && (x == LC_F32 || x == LC_F64 || lc_is_complex(x));
}

// Its rows must be strided and not too short, and be read once each on average.
bool lc_sddmm_copy_pays(lc_dnmat operand, int64_t nnz) {
    return operand.col_stride != 1 && operand.cols >= 4 && nnz >= operand.rows;
}

// The kernels with vector loads count in 32 bits.
static bool suits_vector_loads(lc_dense_batch a, int items) {
    return lc_has_whole_packs(a, items) && lc_max(a.first.rows, a.first.cols) < INT32_MAX &&
           a.first.row_stride <= (int64_t)(UINT32_MAX / lc_size_of(a.first.type));
}

// A row may end inside a pack.
static bool has_aligned_rows(lc_dense_batch a, int items) {
    a.first.cols -= a.first.cols % items;
    return suits_vector_loads(a, items);
}

// The cores have no exact product in single precision.
static bool suits_cores(const lc_queue *queue, const lc_sddmm *product, int items) {
    if (LC_SERIAL_BLOCKS) return false;
    const lc_dnmat x = product->x.first;
    const bool has_cores = lc_size_of(x.type) == 2 || (x.type == LC_F64 && LC_CORE_DOUBLES(queue->family));
    return has_cores && lc_min(product->block.side, x.cols) >= LC_CORE_LEAST_SIDE &&
           has_aligned_rows(product->x, items) && has_aligned_rows(product->y, items);
}

lc_sddmm_method lc_sddmm_choose(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product) {
    const int items = LC_PACK_BYTES / (int)lc_size_of(product->x.first.type);
    if (product->block.side) return suits_cores(queue, product, items) ? LC_SDDMM_CORE_BLOCKS : LC_SDDMM_BLOCK_ELEMENTS;
    if (c.nnz >= INT32_MAX || !suits_vector_loads(product->x, items) || !suits_vector_loads(product->y, items))
        return LC_SDDMM_ELEMENT_LOADS;
    if (LC_SDDMM_WAYS == 1) return LC_SDDMM_VECTOR_LOADS;
    // Dot products are split if a team would need more than two loads a lane, and the device has threads to spare.
    const bool are_long = product->x.first.cols > (int64_t)items * 2 * LC_SDDMM_LANES;
    const int64_t resident_threads = (int64_t)queue->compute_units * LC_SDDMM_BLOCKS(queue->family) * LC_THREADS;
    const bool are_few = c.nnz * product->count * LC_SDDMM_WAYS < resident_threads;
    return are_long && are_few ? LC_SDDMM_SPLIT_DOTS : LC_SDDMM_VECTOR_LOADS;
}
