// The CPU's triangular solve: plain substitution on one thread, with the rows in turn. It needs no levels. The
// members of a batch are shared among the threads.
//
// The template parameter Columns is how many right-hand sides, from `first` on, share one pass over the matrix.
#include "device/fused.hpp"
#include "ops/solve/triangular/substitution.hpp"

namespace lc {

// As on a GPU, a row's terms are dealt to several sums, of which the first starts from the right-hand side, and those
// are added in pairs.
template <int Columns, class T, bool Csr32>
LC_FN void substitute_by_rows(const substitution<T, Csr32> &s, int64_t first) {
    const T alpha = s.alpha.get();
    for (int turn = 0; turn < s.a.size; ++turn) {
        const int row = s.a.turn(turn), count = s.a.dependencies(row);
        const row_ref<Csr32> own = s.a.find_row(row);
        T sum[4][Columns] = {};
        for (int j = 0; j < Columns; ++j) sum[0][j] = alpha * s.right_side(row, first + j);
        // False if the row has no such term.
        const auto subtract = [&](int e, T *from) {
            if (e >= count) return false;
            const T value = s.entry(own, e);
            const int column = s.a.column(own, e);
            for (int j = 0; j < Columns; ++j)
                subtract_product(from[j], value, conj_if(s.conjugate_x, s.x(column, first + j)));
            return true;
        };
        int e = 0;
        while (subtract(e, sum[0]) && subtract(e + 1, sum[1]) && subtract(e + 2, sum[2]) && subtract(e + 3, sum[3]))
            e += 4;
        const T inverse = s.inverse_of(s.diagonal(row, own), row);
        for (int j = 0; j < Columns; ++j)
            s.x(row, first + j) = conj_if(s.conjugate_x, ((sum[0][j] + sum[1][j]) + (sum[2][j] + sum[3][j])) * inverse);
    }
}

// Solves with the transpose of the pattern, whose columns are the pattern's rows. X starts as alpha * B. The rows go in
// reverse, and each finished unknown is subtracted from those that depend on it.
template <int Columns, class T, bool Csr32>
LC_FN void substitute_by_columns(const substitution<T, Csr32> &s, int64_t first) {
    const T alpha = s.alpha.get();
    for (int row = 0; row < s.a.size; ++row)
        for (int j = 0; j < Columns; ++j) s.x(row, first + j) = alpha * s.right_side(row, first + j);
    for (int turn = s.a.size - 1; turn >= 0; --turn) {
        const int row = s.a.turn(turn), count = s.a.dependencies(row);
        const row_ref<Csr32> own = s.a.find_row(row);
        const T inverse = s.inverse_of(s.diagonal(row, own), row);
        T found[Columns];
        for (int j = 0; j < Columns; ++j) found[j] = s.x(row, first + j) * inverse;
        for (int j = 0; j < Columns; ++j) s.x(row, first + j) = conj_if(s.conjugate_x, found[j]);
        for (int e = 0; e < count; ++e) {
            const T value = s.entry(own, e);
            const int column = s.a.column(own, e);
            for (int j = 0; j < Columns; ++j) subtract_product(s.x(column, first + j), value, found[j]);
        }
    }
}

// The loops are short enough to feel each branch. So with Contiguous, which stands for contiguous columns and index
// base zero, they get those settings as constants, and also whether the triangle is Upper.
template <int Columns, bool Contiguous = false, bool Upper = false, class T, bool Csr32>
LC_FN void substitute(substitution<T, Csr32> s, int64_t first, bool by_columns) {
    if (Contiguous) {
        s.a.upper = Upper;
        s.a.base = 0;
        s.x.row_stride = 1;
        s.b.row_stride = 1;
    }
    if (by_columns)
        substitute_by_columns<Columns>(s, first);
    else
        substitute_by_rows<Columns>(s, first);
}

template <class T, bool Csr32>
LC_FUSING static __global__ void solve_on_cpu(substitution<T, Csr32> s, bool by_columns) {
    constexpr int together = 4;
    s.select(int(block_id()));
    const bool contiguous = Csr32 && s.a.base == 0 && s.b.row_stride == 1 && s.x.row_stride == 1;
    s.a.packed.words = nullptr; // The CPU's analysis packs nothing; here the compiler sees that.
    int64_t column = 0;
    for (; column + together <= s.x.cols; column += together) substitute<together>(s, column, by_columns);
    for (; column < s.x.cols; ++column) {
        if (!contiguous)
            substitute<1>(s, column, by_columns);
        else if (s.a.upper)
            substitute<1, Csr32, true>(s, column, by_columns);
        else
            substitute<1, Csr32, false>(s, column, by_columns);
    }
}

} // namespace lc

lc_status lc_trsv_on_cpu(const lc_queue *queue, const lc_trsv_call *call, bool by_columns) {
    using namespace lc;
    return with_kernel_types<!LC_SCHEDULED>(call->problem.x.type, call->pattern, [&](auto value, auto csr32) {
        return launch(solve_on_cpu<decltype(value), csr32.value>, {call->progress.members, 1}, queue, *call,
                      by_columns);
    });
}
