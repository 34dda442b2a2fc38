// Sparse to dense on a GPU: a thread for each entry adds it to its element. The addition is atomic, for the sake of
// duplicates. Where the element is still zero it is a single exchange, which keeps the value's bits.
#include "ops/convert/dense/methods.h"

#include "ops/convert/dense/tuning.h"
#include "primitives/arrays/mover.hpp"
#include "primitives/entries/entries.hpp"

namespace lc {

static __global__ void scatter_csr(offsets a, indices col, lc_dnmat dense, mover values) {
    for_each_entry(a, [&](int64_t row, int64_t k) {
        values.add<false>(row * dense.row_stride + (col[k] - a.base) * dense.col_stride, k);
    });
}

// `placed` is null, or as in lc_redo_coo_scatter. An entry whose row is outside the matrix is left out.
template <class I>
static __global__ void scatter_coo(coo<void, const I> a, lc_dnmat dense, mover values, const int64_t *placed) {
    if (placed && *placed == a.nnz) return;
    for (int64_t k : grid_items(a.nnz))
        if (const int64_t row = a.row(k); row >= 0 && row < a.rows)
            values.add<false>(row * dense.row_stride + a.column(k) * dense.col_stride, k);
}

template <class T, class I>
static __global__ void clear_entries(coo<const T, const I> a, dnmat<T> dense, const int64_t *placed) {
    if (*placed == a.nnz) return;
    for (int64_t k : grid_items(a.nnz)) dense(a.row(k), a.column(k)) = T{};
}

} // namespace lc

lc_status lc_scatter_csr(const lc_queue *queue, lc_csr a, lc_dnmat dense) {
    using namespace lc;
    const int64_t count = a.nnz > 0 ? a.nnz : min(a.rows * a.cols, unknown_count(queue));
    return launch(scatter_csr, run_grid(queue, count), queue, a, a.col, dense, mover(a.type, a.val, dense.val));
}

lc_status lc_scatter_coo(const lc_queue *queue, lc_coo a, lc_dnmat dense) {
    using namespace lc;
    return with_index_type(a.row.type, [&](auto index) {
        return launch(scatter_coo<decltype(index)>, item_grid(queue, a.nnz), queue, a, dense,
                      mover(a.type, a.val, dense.val), nullptr);
    });
}

lc_status lc_redo_coo_scatter(const lc_queue *queue, lc_coo a, lc_dnmat dense, const int64_t *placed) {
    using namespace lc;
    const grid shape = filling(item_grid(queue, a.nnz)); // These kernels seldom have work.
    return with_element(a.type, [&](auto value) {
        return with_index_type(a.row.type, [&](auto index) {
            using I = decltype(index);
            LC_TRY(launch(clear_entries<decltype(value), I>, shape, queue, a, dense, placed));
            return launch(scatter_coo<I>, shape, queue, a, dense, mover(a.type, a.val, dense.val), placed);
        });
    });
}
