// The kernel of SDDMM. Waves take equal runs of C's entries, one to a lane. A team of lanes forms the dot products of
// its entries together: each lane a slice of all of them. So the team reads a row in neighbouring pieces, and where its
// entries share a row of X, reads that once. One thread writes each entry, and the order of each sum is fixed.
#include "device/hints.hpp"
#include "ops/multiply/pack/pack.h"
#include "ops/multiply/sddmm/methods.h"
#include "ops/multiply/sddmm/tuning.h"
#include "primitives/batch/batch.hpp"
#include "primitives/scale/half_scalar.hpp"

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

    // The address of column j in the first row, and that of the slice which starts at that column in row i.
    LC_FN const char *column(uint32_t member, index j) const {
        return reinterpret_cast<const char *>(val + member * batch_stride + (Items > 1 ? j : j * col_stride));
    }
    LC_FN const slice *slice_at(const char *column, index i) const {
        return reinterpret_cast<const slice *>(stepped(column, i, row_bytes));
    }
    LC_FN int64_t column_bytes() const { return int64_t(sizeof(X)) * (Items > 1 ? 1 : col_stride); }
};

template <class T, class X, int Items> LC_FN void add_dot(T &sum, const pack<X, Items> &x, const pack<X, Items> &y) {
    LC_UNROLL
    for (int v = 0; v < Items; ++v) sum += convert<T>(x[v]) * convert<T>(y[v]);
}

// take_a ? a : b, word by word. The unary plus makes it a choice of values, not of addresses, which keeps both packs in
// registers.
template <class X, int Items>
LC_FN pack<X, Items> either(bool take_a, const pack<X, Items> &a, const pack<X, Items> &b) {
    const auto first = bit_cast<words<pack<X, Items>, 4>>(a);
    auto chosen = bit_cast<words<pack<X, Items>, 4>>(b);
    LC_UNROLL
    for (int k = 0; k < chosen.count; ++k) chosen.item[k] = take_a ? +first.item[k] : +chosen.item[k];
    return bit_cast<pack<X, Items>>(chosen);
}

// A reduce-scatter: lane u gets the total of sum[u] over the team. In each step a lane keeps half of the sums that are
// left and trades the others, so n sums take n - 1 shuffles.
template <class T> LC_FN T reduce_scatter(T (&sum)[team::size]) {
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

// Complex sums and 64-bit indices would spill from the registers that CDNA leaves each of so many waves.
template <class T, int Items>
constexpr int sddmm_blocks = LC_SDDMM_BLOCKS(this_family) - (this_family == LC_CDNA && (is_complex<T> || Items == 1));

// X is the type of the dense operands, and T that of the sums. C is of T, or of X if `c_is_half`. A load reads `Items`
// elements, and a dot product has `inner` terms.
//
// `Ways` neighbouring teams work on the entries of one of them, the owner, and take its slices in turn. So that every
// team is an owner once, that many waves visit the same entries. With one way each team is its own owner.
template <class X, class T, int Items, int Ways>
static __global__ LC_OCCUPANCY(LC_THREADS, (sddmm_blocks<T, Items>)) void sample_dots(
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
        // The owner shows its entries to the lanes that work on them.
        wave::sync();
        if (team::id() == owner) {
            ours.row[team::lane()] = e.row;
            ours.col[team::lane()] = e.col;
        }
        wave::sync();

        // Unless rows are short, a team's entries lie in one row or two. The whole wave votes, and so takes one branch
        // below. Bit u of `in_last` says that the team's entry u is not in its first row.
        const index first = ours.row[0], last = ours.row[team::size - 1];
        const index row = Ways > 1 ? ours.row[team::lane()] : e.row;
        const lane_mask in_others = wave::ballot(row != first);
        const bool has_two = wave::all(row == first || row == last);
        const auto in_last = uint32_t(in_others >> (wave::lane() - team::lane()));

        // Each lane adds its slices of all the team's dot products. X is streamed, which leaves the caches to Y.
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
                for (int u = 0; u < team::size; ++u) y_slice[u] = load_constant(y.slice_at(y_column, cols[u]));
                LC_UNROLL
                for (int u = 0; u < team::size; ++u) add_dot(sum[u], x_slice(u), y_slice[u]);
            };
            const slice x_first = load_stream(x.slice_at(x_column, first));
            if (!in_others) {
                add_dots([&](int) { return x_first; });
            } else if (has_two) {
                const slice x_last = load_stream(x.slice_at(x_column, last));
                add_dots([&](int u) { return either(u > 0 && (in_last >> u & 1), x_last, x_first); });
            } else {
                const pack<index, team::size> rows = ours.row;
                // AMD's compiler would load one pair at a time, or else all, for which it has no registers.
                constexpr int pairs = loads_have_predicates ? 1 : team::size / 2;
                LC_UNROLL
                for (int top = 0; top < team::size; top += pairs) {
                    slice x_slice[pairs], y_slice[pairs];
                    LC_UNROLL
                    for (int n = 0; n < pairs; ++n) {
                        x_slice[n] = top + n > 0 ? load_stream(x.slice_at(x_column, rows[top + n])) : x_first;
                        y_slice[n] = load_constant(y.slice_at(y_column, cols[top + n]));
                    }
                    keep_together(y_slice);
                    LC_UNROLL
                    for (int n = 0; n < pairs; ++n) add_dot(sum[top + n], x_slice[n], y_slice[n]);
                }
            }
            x_column += x.column_bytes() * lanes * Items;
            y_column += y.column_bytes() * lanes * Items;
        }

        // Bring each dot product to the lane of its entry, and add up the ways.
        T dot = reduce_scatter(sum);
        for (int bits = team::size; bits < lanes; bits *= 2) dot += wave::shuffle_xor(dot, bits);
        if (!e.exists || team::id() != owner) return;
        const T alpha = value_or_half<X>(alpha_view), beta = value_or_half<X>(beta_view);
        if (is_half<X> && c_is_half)
            scale_and_add(alpha, dot, beta, static_cast<X *>(c.val) + e.at);
        else
            scale_and_add(alpha, dot, beta, static_cast<T *>(c.val) + e.at);
    });
}

} // namespace lc

lc_status lc_sddmm_dots(const lc_queue *queue, lc_sddmm_method method, lc_sparse_batch c, const lc_sddmm *product) {
    using namespace lc;
    const int64_t inner = product->x.first.cols, entries = c.nnz * product->count;
    // Short dot products get longer runs, which spread the cost of the search for a run's first row.
    const int64_t row_bytes = inner * int64_t(lc_size_of(product->x.first.type));
    const auto run = int(LC_SDDMM_RUN * clamp(LC_SDDMM_RUN_BYTES / max(row_bytes, 1), 1, 4) /
                         (c.nnz < LC_SDDMM_SHORT_ROW * c.rows ? 2 : 1));
    return with_type<float, double, c32, c64, f16, bf16>(product->x.first.type, [&](auto input) {
        using X = decltype(input);
        using T = std::conditional_t<is_half<X>, float, X>;
        const auto start = [&](auto kernel, int ways) {
            const entry_runs runs(queue, c, product->count, run, resident_blocks(kernel, {1, LC_THREADS}, queue));
            const grid shape = group_grid(queue, runs.waves * ways, queue->wave_size, entries * (1 + inner / 8));
            return launch(kernel, early(shape), queue, c, runs, product->x, product->y, inner, product->alpha,
                          product->beta, lc_size_of(c.type) == 2);
        };
        constexpr int items = LC_PACK_BYTES / sizeof(X);
        if (method == LC_SDDMM_ELEMENT_LOADS) return start(sample_dots<X, T, 1, 1>, 1);
        if (method == LC_SDDMM_SPLIT_DOTS) return start(sample_dots<X, T, items, LC_SDDMM_WAYS>, LC_SDDMM_WAYS);
        return start(sample_dots<X, T, items, 1>, 1);
    });
}
