// A group of lanes forms the dot products of as many neighbouring entries together, each lane a slice of all of them.
#include "ops/batch/batch.hpp"
#include "ops/sddmm/sddmm.h"

namespace lc {

using team = group<LC_SDDMM_LANES>;

// The whole wave must call this.
template <class I> LC_FN I of_team(I own, int lane) { return wave::shuffle(own, wave::lane() - team::lane() + lane); }

// A dense operand that is read `Items` elements at a time. More than one needs whole packs, and sizes of 32 bits.
template <class X, int Items> struct dense_rows {
    using index = std::conditional_t<(Items > 1), uint32_t, uint64_t>;
    using slice = pack<X, Items>;

    const X *val;
    index row_bytes;
    int64_t col_stride, batch_stride;

    explicit dense_rows(const lc_dense_batch &view)
        : val(static_cast<const X *>(view.first.val)), row_bytes(index(view.first.row_stride * sizeof(X))),
          col_stride(view.first.col_stride), batch_stride(view.stride) {}

    LC_FN const char *column(uint32_t member, index j) const {
        return reinterpret_cast<const char *>(val + member * batch_stride + (Items > 1 ? j : j * col_stride));
    }
    LC_FN slice load(const char *column, index i) const {
        return load_constant(reinterpret_cast<const slice *>(column + uint64_t(i) * row_bytes));
    }
};

template <class T, class X, int Items> LC_FN void add_dot(T &sum, const pack<X, Items> &x, const pack<X, Items> &y) {
    LC_UNROLL
    for (int v = 0; v < Items; ++v) sum += convert<T>(x[v]) * convert<T>(y[v]);
}

// A choice of values, not of addresses, which keeps both in registers.
template <class X, int Items> LC_FN pack<X, Items> either(bool take_a, const pack<X, Items> &a, pack<X, Items> b) {
    if (take_a) b = a;
    return b;
}

// Lane u gets the total of sum[u] over the team. Each step trades half of the sums that are left.
template <class T> LC_FN T transposed_sum(T (&sum)[team::size]) {
    LC_UNROLL
    for (int half = team::size / 2; half > 0; half /= 2) {
        const bool upper = team::lane() & half;
        LC_UNROLL
        for (int u = 0; u < team::size / 2; ++u)
            if (u < half)
                sum[u] = (upper ? sum[u + half] : sum[u]) + wave::shuffle_xor(upper ? sum[u] : sum[u + half], half);
    }
    return sum[0];
}

template <class X, class T> LC_FN T sddmm_scalar(const scalar<T> &number) {
    if (!number.device) return number.value;
    return is_half<X> && number.type == LC_F16 ? convert<T>(*static_cast<const f16 *>(number.device))
                                               : *static_cast<const T *>(number.device);
}

template <class X, class T, int Items>
static __global__ __launch_bounds__(LC_THREADS, LC_SDDMM_BLOCKS) void sample_dots(
    sparse_batch c, entry_runs runs, dense_rows<X, Items> x, dense_rows<X, Items> y,
    typename dense_rows<X, Items>::index inner, scalar<T> alpha_view, scalar<T> beta_view, bool c_is_half) {
    using index = typename dense_rows<X, Items>::index;
    using slice = pack<X, Items>;
    for_each_located_entry<index>(c, runs, [&](const located_entry<index> &e) {
        // Unless rows are short, a team meets at most two of them, and reads each once.
        const index first = of_team(e.row, 0), last = of_team(e.row, team::size - 1);
        const lane_mask in_first = wave::ballot(e.row == first);
        const bool has_one = wave::all(e.row == first), has_two = wave::all(e.row == first || e.row == last);
        T sum[team::size] = {};
        LC_NO_UNROLL
        for (index left = 0; left < inner; left += team::size * Items) {
            const index j = left + team::lane() * Items;
            const bool counts = j < inner;
            const char *x_column = x.column(e.member, j), *y_column = y.column(e.member, j);
            index col[team::size];
            LC_UNROLL
            for (int u = 0; u < team::size; ++u) col[u] = of_team(e.col, u);
            if (has_two) {
                if (!counts) continue;
                slice y_slice[team::size];
                const slice x_first = x.load(x_column, first);
                LC_UNROLL
                for (int u = 0; u < team::size; ++u) y_slice[u] = y.load(y_column, col[u]);
                if (has_one) {
                    LC_UNROLL
                    for (int u = 0; u < team::size; ++u) add_dot(sum[u], x_first, y_slice[u]);
                    continue;
                }
                const slice x_last = x.load(x_column, last);
                const auto firsts = uint32_t(in_first >> (wave::lane() - team::lane()));
                LC_UNROLL
                for (int u = 0; u < team::size; ++u)
                    add_dot(sum[u], either(firsts >> u & 1, x_first, x_last), y_slice[u]);
            } else {
                index row[team::size];
                LC_UNROLL
                for (int u = 0; u < team::size; ++u) row[u] = of_team(e.row, u);
                if (!counts) continue;
                LC_UNROLL
                for (int u = 0; u < team::size; ++u)
                    add_dot(sum[u], x.load(x_column, row[u]), y.load(y_column, col[u]));
            }
        }
        const T dot = transposed_sum(sum);
        if (!e.exists) return;
        const T alpha = sddmm_scalar<X>(alpha_view), beta = sddmm_scalar<X>(beta_view);
        if (is_half<X> && c_is_half)
            scale_and_add(alpha, dot, beta, static_cast<X *>(c.val) + e.at);
        else
            scale_and_add(alpha, dot, beta, static_cast<T *>(c.val) + e.at);
    });
}

static bool suits_packs(const lc_dense_batch &a, int items) {
    return has_whole_packs(a, items) && max(a.first.rows, a.first.cols) < INT32_MAX &&
           a.first.row_stride <= int64_t(UINT32_MAX / lc_size_of(a.first.type));
}

} // namespace lc

lc_status lc_sddmm_dots(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product) {
    using namespace lc;
    const int64_t inner = product->x.first.cols;
    const entry_runs runs(queue, c, product->count, LC_SDDMM_RUN, LC_SDDMM_BLOCKS * LC_THREADS / queue->wave_size);
    const grid shape = group_grid(queue, runs.waves, queue->wave_size, c.nnz * product->count * (1 + inner / 8));
    return with_type<float, double, c32, c64, f16, bf16>(product->x.first.type, [&](auto input) {
        using X = decltype(input);
        using T = std::conditional_t<is_half<X>, float, X>;
        const auto start = [&](auto kernel) {
            return launch(kernel, shape, queue, c, runs, product->x, product->y, inner, product->alpha, product->beta,
                          lc_size_of(c.type) == 2);
        };
        constexpr int items = 16 / sizeof(X);
        if (c.nnz < INT32_MAX && suits_packs(product->x, items) && suits_packs(product->y, items))
            return start(sample_dots<X, T, items>);
        return start(sample_dots<X, T, 1>);
    });
}
