// The CPU's triangular solve: plain substitution. One thread takes a matrix's rows in turn, and the members of a batch
// are shared among the threads. A single matrix whose schedule has segments is shared by those.
//
// The template parameter Columns is how many right-hand sides, from `first` on, share one pass over the matrix.
#include "device/fused.hpp"
#include "ops/solve/triangular/substitution.hpp"
#include "primitives/schedule/segments.hpp"

namespace lc {

// Some rows in the order of a list, or with a null one all in turn.
struct row_sequence {
    const int32_t *list;
    int count;
};

// As on a GPU, a row's terms are dealt to several sums, of which the first starts from the right-hand side, and those
// are added in pairs.
template <int Columns, class T, bool Csr32>
LC_FN void substitute_by_rows(const substitution<T, Csr32> &s, row_sequence rows, int64_t first) {
    const T alpha = s.alpha.get();
    for (int k = 0; k < rows.count; ++k) {
        const int row = rows.list ? rows.list[k] : s.a.turn(k), count = s.a.dependencies(row);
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
LC_FN void substitute(substitution<T, Csr32> s, row_sequence rows, int64_t first, bool by_columns) {
    if (Contiguous) {
        s.a.upper = Upper;
        s.a.base = 0;
        s.x.row_stride = 1;
        s.b.row_stride = 1;
    }
    if (by_columns)
        substitute_by_columns<Columns>(s, first);
    else
        substitute_by_rows<Columns>(s, rows, first);
}

template <class T, bool Csr32>
LC_FUSING static __device__ void substitute_all_columns(substitution<T, Csr32> s, row_sequence rows, bool by_columns) {
    constexpr int together = 4;
    const bool contiguous = Csr32 && s.a.base == 0 && s.b.row_stride == 1 && s.x.row_stride == 1;
    s.a.packed.words = nullptr; // The CPU's analysis packs nothing; here the compiler sees that.
    int64_t column = 0;
    for (; column + together <= s.x.cols; column += together) substitute<together>(s, rows, column, by_columns);
    for (; column < s.x.cols; ++column) {
        if (!contiguous)
            substitute<1>(s, rows, column, by_columns);
        else if (s.a.upper)
            substitute<1, Csr32, true>(s, rows, column, by_columns);
        else
            substitute<1, Csr32, false>(s, rows, column, by_columns);
    }
}

template <class T, bool Csr32> static __global__ void solve_members(substitution<T, Csr32> s, bool by_columns) {
    s.select(int(block_id()));
    substitute_all_columns(s, {nullptr, s.a.size}, by_columns);
}

template <class T, bool Csr32> static __global__ void solve_segments(substitution<T, Csr32> s, segment_tasks tasks) {
    tasks.for_each([&](const int32_t *rows, int count) { substitute_all_columns(s, {rows, count}, false); });
}

} // namespace lc

lc_status lc_trsv_on_cpu(const lc_queue *queue, const lc_trsv_call *call, lc_trsv_method method) {
    using namespace lc;
    return with_kernel_types<!LC_SCHEDULED>(call->problem.x.type, call->pattern, [&](auto value, auto csr32) {
        using T = decltype(value);
        if (method == LC_TRSV_CPU_SEGMENTS)
            return launch(solve_segments<T, csr32.value>, {queue->compute_units, 1}, queue, *call,
                          segment_tasks(*call->schedule, call->progress));
        return launch(solve_members<T, csr32.value>, {call->progress.members, 1}, queue, *call,
                      method == LC_TRSV_CPU_BY_COLUMNS);
    });
}
