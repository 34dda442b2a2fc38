// A twin is a row that has the columns of the row before it, as in a matrix of blocks, or has each of them one further
// on, as in a band or a grid. A row of C is a twin of the first kind if its row of A is. It is one of the second kind
// if its row of A is, and so are all its rows of B.
#include "ops/multiply/spgemm/pass.hpp"

namespace lc {
namespace {

using lanes = group<8>;

// Marks the rows of B, or with those marks and a period the rows of C. No row at a multiple of the period is a twin.
__global__ void mark_twins(operand<const void> x, uint8_t *marks, int64_t rows_of_b, int period) {
    const uint8_t *of_b = period > 0 ? marks : nullptr;
    for (int64_t row : grid_groups<lanes>(x.rows)) {
        const row_span own = x.span(row);
        const bool may_be = row > 0 && own.length <= LC_SPGEMM_WAVE_FACTORS && x.span(row - 1).length == own.length &&
                            (!of_b || (own.length > LC_SPGEMM_MERGE_WAYS && uint32_t(row) % period != 0));
        const int length = may_be ? int(own.length) : 0;
        uint32_t kinds = may_be ? LC_SAME_TWIN | LC_SHIFTED_TWIN : 0;
        for (int k = lanes::lane(); k < length && kinds; k += lanes::size) {
            const uint32_t column = x.col.low_word(own.begin + k),
                           step = column - x.col.low_word(own.begin + k - length);
            kinds &= step == 0 ? LC_SAME_TWIN : step == 1 ? LC_SHIFTED_TWIN : 0;
            if (of_b && kinds == LC_SHIFTED_TWIN) kinds &= of_b[column - x.base];
        }
        kinds = lanes::reduce(kinds, [](uint32_t a, uint32_t b) { return a & b; });
        if (lanes::lane() == 0)
            marks[row] = uint8_t(of_b ? kinds << LC_TWIN_BITS | (row < rows_of_b ? of_b[row] : 0) : kinds);
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_mark_twins(const lc_queue *queue, const lc_spgemm_pass *pass, int period) {
    using namespace lc;
    const lc_csr &a = pass->product.a, &b = pass->product.b;
    LC_TRY(launch(mark_twins, group_grid(queue, b.rows, 8, b.rows + b.nnz), queue, operand<const void>(b, false),
                  pass->twins.of_b, b.rows, 0));
    if (!pass->twins.of_c) return LC_OK;
    return launch(mark_twins, group_grid(queue, a.rows, 8, a.rows + a.nnz), queue, operand<const void>(a, false),
                  pass->twins.of_c, b.rows, period);
}
