// A group of lanes forms the dot products of as many neighbouring entries together, each lane a slice of all of them.
#include "ops/multiply/sddmm/sddmm.h"
#include "primitives/batch/batch.hpp"

namespace lc {

using team = group<LC_SDDMM_LANES>;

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
    LC_FN int64_t column_bytes() const { return int64_t(sizeof(X)) * (Items > 1 ? 1 : col_stride); }
    LC_FN slice load(const char *column, index i) const {
        return load_constant(reinterpret_cast<const slice *>(column + uint64_t(i) * row_bytes));
    }
};

template <class T, class X, int Items> LC_FN void add_dot(T &sum, const pack<X, Items> &x, const pack<X, Items> &y) {
    LC_UNROLL
    for (int v = 0; v < Items; ++v) sum += convert<T>(x[v]) * convert<T>(y[v]);
}

// A choice of values, not of addresses, which keeps both in registers.
template <class X, int Items>
LC_FN pack<X, Items> either(bool take_a, const pack<X, Items> &a, const pack<X, Items> &b) {
    const auto first = bit_cast<words<pack<X, Items>, 4>>(a);
    auto chosen = bit_cast<words<pack<X, Items>, 4>>(b);
    LC_UNROLL
    for (int k = 0; k < chosen.count; ++k) chosen.item[k] = take_a ? +first.item[k] : +chosen.item[k];
    return bit_cast<pack<X, Items>>(chosen);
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

// `Ways` waves take the same entries. Each forms the products of one team in so many, whose neighbours share its work.
template <class X, class T, int Items, int Ways>
static __global__ __launch_bounds__(LC_THREADS, LC_SDDMM_BLOCKS) void sample_dots(
    sparse_batch c, entry_runs runs, dense_rows<X, Items> x, dense_rows<X, Items> y,
    typename dense_rows<X, Items>::index inner, scalar<T> alpha_view, scalar<T> beta_view, bool c_is_half) {
    using index = typename dense_rows<X, Items>::index;
    using slice = pack<X, Items>;
    struct team_entries {
        pack<index, team::size> row, col;
    };
    constexpr int lanes = Ways * team::size;
    const int owner = (team::id() & -Ways) + (wave::id() & (Ways - 1)), lane = group<lanes>::lane();
    team_entries &ours = shared<team_entries[LC_THREADS / team::size]>()[owner];
    wait_for_previous_kernel();
    for_each_located_entry<index, Ways>(c, runs, [&](const located_entry<index> &e) {
        wave::sync();
        if (team::id() == owner) ours.row[team::lane()] = e.row, ours.col[team::lane()] = e.col;
        wave::sync();
        // Unless rows are short, a team meets at most two of them, and reads each once.
        const index first = ours.row[0], last = ours.row[team::size - 1],
                    row = Ways > 1 ? ours.row[team::lane()] : e.row;
        const lane_mask in_others = wave::ballot(row != first);
        const bool has_two = wave::all(row == first || row == last);
        const auto lasts = uint32_t(in_others >> (wave::lane() - team::lane()));
        const char *x_column = x.column(e.member, lane * Items), *y_column = y.column(e.member, lane * Items);
        T sum[team::size] = {};
        LC_NO_UNROLL
        for (index left = 0; left < inner; left += lanes * Items) {
            wave::sync(); // Makes the compiler read the columns again, rather than hold their addresses.
            if (left + lane * Items >= inner) continue;
            const pack<index, team::size> cols = ours.col;
            const auto add_dots = [&](auto x_slice) {
                slice y_slice[team::size];
                LC_UNROLL
                for (int u = 0; u < team::size; ++u) y_slice[u] = y.load(y_column, cols[u]);
                LC_UNROLL
                for (int u = 0; u < team::size; ++u) add_dot(sum[u], x_slice(u), y_slice[u]);
            };
            const slice x_first = x.load(x_column, first);
            if (!in_others) {
                add_dots([&](int) { return x_first; });
            } else if (has_two) {
                const slice x_last = x.load(x_column, last);
                add_dots([&](int u) { return either(u > 0 && lasts >> u & 1, x_last, x_first); });
            } else {
                const pack<index, team::size> rows = ours.row;
                LC_UNROLL
                for (int u = 0; u < team::size; ++u)
                    add_dot(sum[u], u > 0 ? x.load(x_column, rows[u]) : x_first, y.load(y_column, cols[u]));
            }
            x_column += x.column_bytes() * lanes * Items, y_column += y.column_bytes() * lanes * Items;
        }
        T dot = transposed_sum(sum);
        for (int bits = team::size; bits < lanes; bits *= 2) dot += wave::shuffle_xor(dot, bits);
        if (!e.exists || team::id() != owner) return;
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
    const int64_t inner = product->x.first.cols, entries = c.nnz * product->count;
    const auto run = int(LC_SDDMM_RUN * clamp(512 / max(inner * int64_t(lc_size_of(product->x.first.type)), 1), 1, 4));
    const entry_runs runs(queue, c, product->count, run, LC_SDDMM_BLOCKS * LC_THREADS / queue->wave_size);
    return with_type<float, double, c32, c64, f16, bf16>(product->x.first.type, [&](auto input) {
        using X = decltype(input);
        using T = std::conditional_t<is_half<X>, float, X>;
        const auto start = [&](auto kernel, int ways) {
            const grid shape = group_grid(queue, runs.waves * ways, queue->wave_size, entries * (1 + inner / 8));
            return launch(kernel, early(shape), queue, c, runs, product->x, product->y, inner, product->alpha,
                          product->beta, lc_size_of(c.type) == 2);
        };
        constexpr int items = 16 / sizeof(X);
        if (c.nnz >= INT32_MAX || !suits_packs(product->x, items) || !suits_packs(product->y, items))
            return start(sample_dots<X, T, 1, 1>, 1);
        if (inner > 2 * LC_SDDMM_LANES * items &&
            entries * LC_SDDMM_WAYS < int64_t(queue->compute_units) * LC_SDDMM_BLOCKS * LC_THREADS)
            return start(sample_dots<X, T, items, LC_SDDMM_WAYS>, LC_SDDMM_WAYS);
        return start(sample_dots<X, T, items, 1>, 1);
    });
}
