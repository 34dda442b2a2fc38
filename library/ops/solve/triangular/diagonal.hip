// The solve with the diagonal alone. No row depends on another, so a thread takes one element of X, on every target.
// The schedule serves only to find the diagonal entries.
#include "ops/solve/triangular/substitution.hpp"

namespace lc {

template <class T, bool Csr32>
static __global__ void solve_diagonal(substitution<T, Csr32> first, bool absolute, bool by_rows) {
    const T alpha = first.alpha.get();
    const int64_t rows = first.a.size, columns = first.x.cols, elements = rows * columns;
    first.unit = false;
    for (int64_t item : grid_items(elements * first.batch.members)) {
        const int64_t member = item < elements ? 0 : item / elements, k = item - member * elements;
        const int64_t column = columns == 1 ? 0 : by_rows ? k % columns : k / rows;
        const int row = int(columns == 1 ? k : by_rows ? k / columns : k % rows);
        substitution<T, Csr32> s = first;
        s.select(int(member));
        T divisor = s.diagonal(row, s.a.find_row(row));
        if (absolute) divisor = T(abs(divisor));
        if (divisor == T{}) {
            s.report_zero(row);
            divisor = T(1);
        }
        s.store(row, column, alpha * s.right_side(row, column) / divisor);
    }
}

} // namespace lc

lc_status lc_trsv_diagonal(const lc_queue *queue, const lc_trsv_call *call) {
    using namespace lc;
    const lc_dnmat &x = call->problem.x;
    const grid shape = item_grid(queue, call->schedule->rows * x.cols * call->progress.members);
    return with_kernel_types<true>(x.type, call->pattern, [&](auto value, auto csr32) {
        return launch(solve_diagonal<decltype(value), csr32.value>, shape, queue, *call, call->problem.absolute,
                      x.col_stride == 1);
    });
}
