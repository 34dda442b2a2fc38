#include "ops/gemvi/gemvi.h"

#include "ops/spmv/shared_rows.hpp"

namespace lc {

template <class T>
static __global__ void __launch_bounds__(LC_THREADS)
    gemvi(scalar<T> alpha, dnmat<const T> a, bool conjugate, lc_spvec x, indices ind, scalar<T> beta, T *y,
          shared_rows rows) {
    rows.reduce(
        [&](int64_t row, int share, int shares) {
            T sum{};
            for (int64_t k = share; k < x.nnz; k += shares)
                sum += conj_if(conjugate, a(row, ind[k] - x.base)) * static_cast<const T *>(x.val)[k];
            return sum;
        },
        [&](int64_t row, T sum) { scale_and_add(alpha.get(), sum, beta.get(), y + row); });
}

} // namespace lc

lc_status lc_gemvi(const lc_queue *queue, lc_scalar alpha, lc_dnmat a, bool conjugate, lc_spvec x, lc_scalar beta,
                   void *y) {
    using namespace lc;
    if (lc_known_to_be(alpha, 0)) x.nnz = 0;
    // Where a row is contiguous, many threads on one row read closer together than threads on many rows.
    const shared_rows rows(queue, a.rows, x.nnz, a.row_stride == 1 ? 1 : LC_THREADS);
    return with_value_type(a.type, [&](auto value) {
        using T = decltype(value);
        return launch(gemvi<T>, tile_grid(queue, rows.tiles, LC_THREADS, a.rows * (x.nnz + 1)), queue, alpha, a,
                      conjugate, x, x.ind, beta, static_cast<T *>(y), rows);
    });
}
