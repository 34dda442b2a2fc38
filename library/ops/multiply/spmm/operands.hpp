// The combinations of types that SpMM takes, and the columns of B and C that one thread works on.
#pragma once

#include "device/vectors.hpp"
#include "ops/multiply/spmm/methods.h"
#include "primitives/batch/batch.hpp"

namespace lc {

// Calls use(X{}, T{}) with the type of A and B, and that of the sums.
template <class Use> lc_status with_spmm_types(lc_type input, lc_type output, Use use) {
    if (input == LC_I8) return with_type<int32_t, float>(output, [&](auto sum) { return use(int8_t{}, sum); });
    return with_type<float, double, c32, c64, f16, bf16>(input, [&](auto value) {
        return use(value, std::conditional_t<is_half<decltype(value)>, float, decltype(value)>{});
    });
}

template <class T> constexpr int columns_per_thread = LC_SPMM_THREAD_BYTES / sizeof(T);

// The dense operands and scalars of a product. X is the type of A and B, and T that of the sums.
template <class X, class T> struct spmm_operands {
    scalar<T> alpha, beta;
    dnmat<X> b;                      // Or the first panel of its copy.
    dnmat<T> c;                      // Its elements are of X instead if `c_is_half`.
    int64_t b_stride, c_stride;      // From one member of the batch to the next.
    int64_t panel_stride;            // From one panel of B to the next. Without a copy, that is a panel's columns.
    int log_lanes;                   // Of a group.
    bool conjugate_a, conjugate_sum; // a * conj(b) is formed as conj(conj(a) * b), which spares the inner loop.
    bool c_is_half, c_has_packs, has_copy;

    // B is to be read from `panels`, lc_pack's copy of it, unless that is null. A thread has `items` columns.
    spmm_operands(const lc_spmm *product, int lanes_log, const void *panels = nullptr,
                  int items = columns_per_thread<T>)
        : alpha(product->alpha), beta(product->beta), b(product->b.first), c(product->c.first),
          b_stride(product->b.stride), c_stride(product->c.stride), panel_stride(items << lanes_log),
          log_lanes(lanes_log), conjugate_a(product->op.conjugate != product->conjugate_b),
          conjugate_sum(product->conjugate_b), c_is_half(lc_size_of(product->c.first.type) == 2),
          c_has_packs(lc_has_whole_packs(product->c, items)), has_copy(panels != nullptr) {
        LC_ASSERT(columns_per_thread<T> == lc_spmm_thread_columns(product->b.first.type));
        if (!has_copy) return;
        const int64_t width = panel_stride;
        b.val = static_cast<X *>(const_cast<void *>(panels));
        b.row_stride = width;
        panel_stride = width * b.rows;
        if (b_stride) b_stride = panel_stride * ceil_div(b.cols, width);
    }

    // What a value of A multiplies its row of B by.
    LC_FN T factor(X entry) const { return conj_if(conjugate_a, convert<T>(entry)); }
};

// As scalar::get, without its conversions: the scalars of SpMM always have the type of its sums.
template <class T> LC_FN T value_of(const scalar<T> &number) {
    return number.device ? load_uniform(static_cast<const T *>(number.device)) : number.value;
}

// A thread's columns of one panel. X is the type of A and B, and T that of the sums.
//
// With Packs the columns are neighbours and one vector load reads them, for which B must be a copy or have whole packs.
// Otherwise the lanes of the group take columns in turn, and B may have any strides. In place of a column past the end
// a thread reads one that exists, so that no load is guarded, and stores nothing.
template <class X, class T, bool Packs, int Items = columns_per_thread<T>> struct thread_columns {
    static constexpr int items = Items;
    using inputs = pack<X, items>;
    using sums = pack<T, items>;

    const spmm_operands<X, T> &p;
    const char *b[Packs ? 1 : items]; // Its columns in the first row of B,
    char *c;                          // and its first one in the first row of C.
    T alpha, beta;
    int count; // Of its columns that exist.

    LC_FN thread_columns(const spmm_operands<X, T> &operands, int64_t member, int64_t panel, int lane)
        : p(operands), alpha(value_of(p.alpha)), beta(value_of(p.beta)) {
        const int log_step = Packs ? 0 : p.log_lanes;
        const int64_t first = (panel * items << p.log_lanes) + lane * (Packs ? items : 1);
        count = int(clamp(((p.c.cols - 1 - first) >> log_step) + 1, 0, items));
        c = reinterpret_cast<char *>(p.c.val) + (member * p.c_stride + first * p.c.col_stride) * c_size();
        const X *matrix = p.b.val + member * p.b_stride;
        if constexpr (Packs) {
            b[0] = reinterpret_cast<const char *>(matrix + panel * p.panel_stride + (count > 0 ? lane * items : 0));
        } else {
            LC_UNROLL
            for (int v = 0; v < items; ++v)
                b[v] = reinterpret_cast<const char *>(matrix +
                                                      min(first + (v << log_step), p.c.cols - 1) * p.b.col_stride);
        }
    }

    LC_FN int c_size() const { return int(is_half<X> && p.c_is_half ? sizeof(X) : sizeof(T)); }

    // From the row of B that starts so many bytes in.
    LC_FN inputs load(uint64_t bytes) const {
        if constexpr (Packs) {
            return load_constant(reinterpret_cast<const inputs *>(b[0] + bytes));
        } else {
            inputs row;
            LC_UNROLL
            for (int v = 0; v < items; ++v) row[v] = load_constant(reinterpret_cast<const X *>(b[v] + bytes));
            return row;
        }
    }

    // sum += factor * row, if it `counts`. That is a select and no branch, and keeps out a NaN that does not count.
    static LC_FN void add(sums &sum, T factor, const inputs &row, bool counts = true) {
        sums more = sum;
        add_multiple(more, factor, row);
        if (counts) sum = more;
    }

    static LC_FN void add(sums &sum, const sums &more) {
        LC_UNROLL
        for (int v = 0; v < items; ++v) sum[v] += more[v];
    }

    // Adds up the groups within each run of `width` lanes. The whole wave must call this.
    static LC_FN sums across_groups(const spmm_operands<X, T> &p, sums sum, int width) {
        LC_NO_UNROLL
        for (int bits = 1 << p.log_lanes; bits < width; bits *= 2) add(sum, wave::shuffle_xor(sum, bits));
        return sum;
    }

    // C = alpha * sum + beta * C in the thread's columns of a row, or in those `shift` further on.
    LC_FN void store(int64_t row, const sums &sum, int shift = 0) const {
        const int64_t at = row * p.c.row_stride + shift * p.c.col_stride;
        if constexpr (is_half<X>) {
            if (p.c_is_half) return store_at(reinterpret_cast<X *>(c) + at, sum);
        }
        store_at(reinterpret_cast<T *>(c) + at, sum);
    }

  private:
    template <class Y> LC_FN void store_at(Y *to, const sums &sum) const {
        if (Packs && p.c_has_packs) {
            if (count == 0) return;
            auto *whole = reinterpret_cast<pack<Y, items> *>(to);
            sums result{}, own = sum;
            if constexpr (is_complex<T>) {
                LC_UNROLL
                for (int v = 0; v < items; ++v) own[v] = conj_if(p.conjugate_sum, sum[v]);
            }
            if (alpha != T{}) add_multiple(result, alpha, own);
            if (beta != T{}) add_multiple(result, beta, pack<Y, items>(*whole));
            if constexpr (std::is_same_v<Y, T>) {
                store_stream(whole, result);
            } else {
                pack<Y, items> rounded;
                LC_UNROLL
                for (int v = 0; v < items; ++v) rounded[v] = convert<Y>(result[v]);
                store_stream(whole, rounded);
            }
            return;
        }
        const int64_t step = Packs ? p.c.col_stride : p.c.col_stride << p.log_lanes;
        Y values[items] = {};
        if (beta != T{} && count > 0) load_batch(values, 0, 1, count, [&](int v) { return to[v * step]; });
        LC_UNROLL
        for (int v = 0; v < items; ++v) {
            scale_and_add(alpha, conj_if(p.conjugate_sum, sum[v]), beta, values + v);
            if (v < count) to[v * step] = values[v];
        }
    }
};

} // namespace lc
