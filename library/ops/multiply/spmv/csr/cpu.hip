// The CPU's methods without a transpose. A block is one thread, which takes whole rows straight from memory.
//
// The time goes with the instructions for each row, and with the branches that the CPU guesses wrongly. A row of up to
// eight entries is added in order, as a plain loop would, and a row on diagonals always is.
#include "ops/multiply/spmv/csr/methods.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {

// One piece for each thread if its cache could keep that. Otherwise several, as threads and rows differ in speed.
inline grid row_pieces(const lc_queue *queue, const lc_csr &a) {
    const int64_t steps = a.rows + a.nnz, threads = queue->compute_units;
    return tile_grid(queue, threads * max(steps / threads / LC_CSRMV_PIECE_STEPS, 1), LC_THREADS, steps);
}

// Makes the choices of scale_and_add once for all of `rows`. Unless alpha is zero, this calls sum_rows(finish), which
// is to call finish(sum, y + row) for each of them.
//
// A row adds at most one multiple of a vector: of y, or in a residual of the one extra term. More are first summed in
// y.
template <class X, class T, class SumRows>
LC_FN void with_finish(const spmv_operands<X, T> &v, const lc_extra_terms &extra, row_range rows, SumRows sum_rows) {
    const T alpha = v.alpha.get();
    T factor = v.beta.get();
    const T *added = v.y;
    if (alpha != T{} && factor == T{} && extra.count == 1) {
        factor = *static_cast<const T *>(extra.gamma);
        added = static_cast<const T *>(extra.first_z);
    } else if (alpha == T{} || extra.count > 0) {
        for (int64_t row = rows.first; row < rows.end; ++row) scale_and_add(T{}, T{}, factor, extra, v.y, row);
        factor = T(1);
    }
    if (alpha == T{}) return;
    if (factor == T{})
        sum_rows([=](T sum, T *y) { *y = alpha * sum; });
    else
        sum_rows([=, top = v.y](T sum, T *y) { *y = alpha * sum + factor * added[y - top]; });
}

// ---- Any pattern.

// The terms of A * x from some entry on.
template <class A, class X, class T, class I> struct row_terms {
    const A *val;
    const I *col;
    const X *x; // Less the base.
    spmv_operands<X, T> v;

    LC_FN row_terms from(int64_t k) const { return {val + k, col + k, x, v}; }
    LC_FN T one(int64_t k) const { return v.times(val[k], convert<T>(x[col[k]])); }
    LC_FN side_by_side<T> two(int k) const { return v.times(val[k], x[col[k]], val[k + 1], x[col[k + 1]]); }

    LC_FN void prefetch_ahead() const {
        prefetch(val + LC_CSRMV_ENTRIES_AHEAD);
        prefetch(col + LC_CSRMV_ENTRIES_AHEAD);
    }

    // Moves on until at most eight of `count` terms are left, and returns the sum of those passed. Four sums overlap.
    LC_FN T take_eights(int64_t &count) {
        side_by_side<T> even{}, odd{};
        LC_NO_UNROLL
        while (count > 8) {
            from(8).prefetch_ahead();
            even = even + (two(0) + two(4));
            odd = odd + (two(2) + two(6));
            count -= 8;
            val += 8;
            col += 8;
        }
        even = even + odd;
        return even[0] + even[1];
    }
};

// The rows of `y` up to `end`, whose offsets start at `ptr`. A loop over a row's last entries would end at a branch
// that cannot be guessed. So a row ends with four terms and a mask drops the surplus, which reads up to four entries
// past it.
template <class Terms, class Offset, class T, class Finish>
LC_FLAT void sum_rows_reading_past(Terms all, const Offset *ptr, T *y, const T *end, Finish finish) {
    for (; y < end; ++y, ++ptr) {
        Terms t = all.from(ptr[0]);
        int64_t count = int64_t(ptr[1]) - ptr[0];
        t.prefetch_ahead();
        T sum{};
        if (count > 4) {
            if (count > 8) sum = t.take_eights(count);
            if (count > 4) {
                sum = sum + t.one(0) + t.one(1) + t.one(2) + t.one(3);
                t = t.from(4);
                count -= 4;
            }
        }
        finish(add_first<T>(sum, t.two(0), t.two(2), count), y);
    }
}

template <class A, class X, class T, class I>
static __global__ void multiply_rows(csr<const A, const I> a, spmv_operands<X, T> v, lc_extra_terms extra) {
    const row_range mine = rows_of_thread(merge_path(a));
    const row_terms<A, X, T, I> terms{a.val - a.base, a.col - a.base, v.x - a.base, v};

    // First the rows that four more entries follow.
    int64_t stop = mine.end;
    while (stop > mine.first && a.ptr[stop] + 4 > a.ptr[a.rows]) --stop;
    with_finish(v, extra, {mine.first, stop}, [&](auto finish) {
        const auto sum_with = [&](const auto *ptr) {
            sum_rows_reading_past(terms, ptr + mine.first, v.y + mine.first, v.y + stop, finish);
        };
        if (a.ptr.wide)
            sum_with(static_cast<const int64_t *>(a.ptr.data));
        else
            sum_with(static_cast<const int32_t *>(a.ptr.data));
    });

    // Then those at the very end of the matrix, with the same order of additions.
    const T alpha = v.alpha.get(), beta = v.beta.get();
    for (int64_t row = stop; row < mine.end; ++row) {
        auto t = terms.from(a.ptr[row]);
        int64_t count = a.ptr[row + 1] - a.ptr[row];
        T sum = t.take_eights(count);
        LC_NO_UNROLL
        for (int64_t k = 0; k < count; ++k) sum += t.one(k);
        scale_and_add(alpha, sum, beta, extra, v.y, row);
    }
}

// ---- Diagonals.

// The rows from `row` up to `end`, whose values start at `entry`. `Bits` holds the bytes of one row. Four rows with the
// same bits go together, in two vectors of two sums, since on a diagonal they read four neighbours in x.
template <class A, class X, class T, class Bits, class Finish>
LC_FLAT void sum_diagonal_rows(const A *entry, const Bits *present, const int32_t *offset, spmv_operands<X, T> v,
                               int64_t row, int64_t end, Finish finish) {
    constexpr int ahead = 2 * LC_CSRMV_ENTRIES_AHEAD;
    // The offsets of the `length` diagonals in `listed_bits`, which seldom change from one four to the next.
    int64_t listed[LC_MOST_DIAGONALS], length = 0;
    uint32_t listed_bits = 0;
    while (row < end) {
        uint32_t bits = present[row];
        if (row + 4 > end || (bits ^ present[row + 1]) | (bits ^ present[row + 2]) | (bits ^ present[row + 3])) {
            T sum{};
            for (; bits; bits &= bits - 1) {
                prefetch(entry + ahead);
                sum += v.times(*entry++, convert<T>(v.x[row + offset[lowest_bit(bits)]]));
            }
            finish(sum, v.y + row++);
            continue;
        }
        if (bits != listed_bits) {
            listed_bits = bits;
            for (length = 0; bits; bits &= bits - 1) listed[length++] = offset[lowest_bit(bits)];
        }
        side_by_side<T> low{}, high{};
        LC_NO_UNROLL
        for (int64_t k = 0; k < length; ++k) {
            prefetch(entry + 4 * k + ahead);
            const X *x = v.x + row + listed[k];
            low = low + v.times(entry[k], x[0], entry[k + length], x[1]);
            high = high + v.times(entry[k + 2 * length], x[2], entry[k + 3 * length], x[3]);
        }
        for (int u = 0; u < 4; ++u) finish(T((u < 2 ? low : high)[u % 2]), v.y + row++);
        entry += 4 * length;
    }
}

// The rows are about equally long, so each block takes equally many.
template <class A, class X, class T>
static __global__ void multiply_diagonal_rows(offsets a, const A *val, lc_diagonals d, spmv_operands<X, T> v,
                                              lc_extra_terms extra) {
    const row_range mine = {a.rows * block_id() / grid_blocks(), a.rows * (block_id() + 1) / grid_blocks()};
    with_finish(v, extra, mine, [&](auto finish) {
        const auto sum_with = [&](const auto *present) {
            sum_diagonal_rows(val + a.begin(mine.first), present, d.offset, v, mine.first, mine.end, finish);
        };
        if (d.log_batches == 0) sum_with(d.present);
        if (d.log_batches == 1) sum_with(reinterpret_cast<const uint16_t *>(d.present));
        if (d.log_batches == 2) sum_with(reinterpret_cast<const uint32_t *>(d.present));
    });
}

} // namespace lc

lc_status lc_csrmv_cpu_rows(const lc_queue *queue, lc_csr a, const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::cpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        return launch(multiply_rows<decltype(entry), decltype(x), decltype(y), decltype(index)>, row_pieces(queue, a),
                      queue, a, product, product->extra);
    });
}

lc_status lc_csrmv_cpu_diagonals(const lc_queue *queue, lc_csr a, const lc_diagonals *diagonals,
                                 const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::cpu>(a.type, product, [&](auto entry, auto x, auto y) {
        using A = decltype(entry);
        return launch(multiply_diagonal_rows<A, decltype(x), decltype(y)>, row_pieces(queue, a), queue, a,
                      static_cast<const A *>(a.val), *diagonals, product, product->extra);
    });
}
