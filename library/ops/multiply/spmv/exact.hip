// The products that add to y with atomics, in sums that do not depend on the order: see ops/arrays/fixed_sums.hpp.
#include "ops/multiply/spmv/exact.h"

#include "core/arena.h"
#include "ops/multiply/spmv/exact_tuning.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/arrays/fixed_sums.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {
namespace {

constexpr int items = LC_EXACT_ITEMS, tile_size = LC_THREADS * items;

// Entry k takes x from a row and adds to column `to[k * stride]`. The row is `from[k * stride]` if there is that array.
// Otherwise it is row k % height of the entry's group, and the offsets give the groups, or there is only one.
struct scattered {
    offsets groups;
    indices from, to;
    const void *val;
    int64_t nnz, rows, height;
    int stride;
    bool skip_diagonal;
};

// The row of each of the tile's entries, in shared memory. The whole block must call this.
[[maybe_unused]] LC_FN const int64_t *stage_rows(const scattered &a, const tile &t) {
    struct storage {
        tile_rows<tile_size> groups;
        int64_t row[tile_size];
    };
    auto &on_chip = shared<storage>();
    if (a.groups.ptr.data) {
        on_chip.groups.load(a.groups, t);
        barrier();
        on_chip.groups.for_each(t, [&](int i, int place) { on_chip.row[place] = t.row + i; });
        barrier();
        if (a.height == 1) return on_chip.row;
    }
    LC_NO_UNROLL
    for (int place : block_items(0, t.entries)) { // A thread writes the places that it will read.
        const int64_t k = t.entry + place, group = a.groups.ptr.data ? on_chip.row[place] : 0;
        on_chip.row[place] = a.from.data ? a.from[k * a.stride] - a.groups.base : group * a.height + k % a.height;
    }
    return on_chip.row;
}

// The elements of `sums` that the thread's entries go to. It is their count or more for any other place.
template <class I> LC_FN void load_targets(const scattered &a, const tile &t, const fixed_sums &sums, uint32_t *at) {
    const I *to = precomputed(static_cast<const I *>(a.to.data) + (t.entry + thread_id()) * a.stride);
    LC_UNROLL
    for (int i = 0; i < items; ++i) {
        const I column = i * LC_THREADS < t.entries - thread_id() ? load_stream(to + i * LC_THREADS * a.stride) : -1;
        at[i] = uint32_t(min(uint64_t(column) - uint64_t(sums.first + a.groups.base), sums.count));
    }
}

// One tile's part of the second pass if it `Adds`, and else of the first.
template <bool Adds, class A, class X, class T>
LC_FN void visit_tile(const scattered &a, const tile &t, const spmv_operands<X, T> &v, const fixed_sums &sums) {
    uint32_t at[items];
    A value[items];
    const A *val = precomputed(static_cast<const A *>(a.val) + t.entry + thread_id());
    LC_UNROLL
    for (int i = 0; i < items; ++i)
        value[i] = i * LC_THREADS < t.entries - thread_id() ? load_stream(val + i * LC_THREADS) : A{};
    a.to.wide ? load_targets<int64_t>(a, t, sums, at) : load_targets<int32_t>(a, t, sums, at);
    const int64_t *rows = stage_rows(a, t) + thread_id();

    double term[items][parts<T>];
    int top[items][parts<T>];
    LC_UNROLL
    for (int i = 0; i < items; ++i) {
        const bool exists = at[i] < sums.count && rows[i * LC_THREADS] < a.rows; // The last slice may stick out.
        const int64_t row = exists ? rows[i * LC_THREADS] : 0;
        const T product = v.times(value[i], v.x_at(row));
        const bool counts = exists && !(a.skip_diagonal && row == sums.first + at[i]);
        at[i] = exists ? at[i] * parts<T> : 0;
        LC_UNROLL
        for (int part = 0; part < parts<T>; ++part) {
            term[i][part] = counts ? double(part ? imag(product) : real(product)) : 0;
            top[i][part] = Adds ? load_constant(sums.top + at[i] + part) : load_fresh(sums.top + at[i] + part);
        }
    }
    uint64_t before[items * parts<T>], addend[items * parts<T>];
    LC_UNROLL
    for (int n = 0; n < items * parts<T>; ++n) {
        const int i = n / parts<T>, part = n % parts<T>;
        if (Adds) {
            addend[n] = sums.fixed(at[i] + part, top[i][part], term[i][part]);
            before[n] = addend[n] ? atomic_add(sums.low + at[i] + part, addend[n]) : 0;
        } else if (exponent_of(term[i][part]) > top[i][part]) {
            atomic_max(sums.top + at[i] + part, exponent_of(term[i][part]));
        }
    }
    if constexpr (Adds) { // Only now, so that the additions overlap.
        LC_UNROLL
        for (int n = 0; n < items * parts<T>; ++n) sums.carry(at[n / parts<T>] + n % parts<T>, before[n], addend[n]);
    }
}

template <bool Adds, class A, class X, class T>
__global__ void __launch_bounds__(LC_THREADS, LC_EXACT_BLOCKS / parts<T>)
    visit_entries(scattered a, spmv_operands<X, T> v, fixed_sums sums) {
    const auto visit = [&](const tile &t) { visit_tile<Adds, A>(a, t, v, sums); };
    if (a.groups.ptr.data) return for_each_tile(a.groups, {tile_size, 0}, visit);
    for (int64_t number : grid_tiles(ceil_div(a.nnz, tile_size)))
        visit({0, number * tile_size, 0, int(min(a.nnz - number * tile_size, tile_size))});
}

template <class T> __global__ void write_sums(fixed_sums sums, scalar<T> alpha, scalar<T> beta, T *y) {
    const T a = alpha.get(), b = beta.get();
    for (int64_t j : grid_items(sums.count)) {
        const c64 sum = is_complex<T> ? c64(sums.value(2 * j), sums.value(2 * j + 1)) : c64(sums.value(j));
        scale_and_add(a, convert<T>(sum), b, y + sums.first + j);
    }
}

// Takes as many elements of y at a time as `memory` has room for. The bits do not depend on how many that is.
template <class A, class X, class T>
lc_status scatter_within(const lc_queue *queue, const scattered &a, grid shape, const lc_spmv *product, void *memory,
                         size_t bytes) {
    const auto room = int64_t(bytes / (16 * parts<T>));
    for (int64_t first = 0; first < product->y.size; first += room) {
        const int64_t count = min(room, product->y.size - first), numbers = count * parts<T>;
        auto *low = static_cast<uint64_t *>(memory);
        int *high = reinterpret_cast<int *>(low + numbers);
        const fixed_sums sums{first, uint32_t(count), low, high, high + numbers};
        LC_TRY(lc_fill_bytes(queue, memory, 0, size_t(numbers) * 16));
        LC_TRY(launch(visit_entries<false, A, X, T>, shape, queue, a, product, sums));
        LC_TRY(launch(visit_entries<true, A, X, T>, shape, queue, a, product, sums));
        LC_TRY(launch(write_sums<T>, group_grid(queue, ceil_div(count, 2), 1, count), queue, sums, product->alpha,
                      product->beta, static_cast<T *>(product->y.val)));
    }
    return LC_OK;
}

// `a` has the groups, the columns and the values.
lc_status scatter(const lc_queue *queue, const lc_csr &a, lc_indices from, int stride, int64_t rows, int64_t height,
                  bool skip_diagonal, const lc_spmv *product) {
    const scattered entries{offsets(a), indices(from), indices(a.col), a.val,        a.nnz,
                            rows,       height,        stride,         skip_diagonal};
    const grid shape = a.ptr.data ? searching_grid(queue, a, {tile_size, 0})
                                  : tile_grid(queue, ceil_div(a.nnz, tile_size), LC_THREADS, a.nnz);
    // Without memory for all of y, it is done in parts.
    size_t bytes = size_t(min(product->y.size, 1 << 30)) * (lc_is_complex(product->y.type) ? 32 : 16);
    LC_ARENA(for_all, queue);
    LC_ARENA(for_parts, queue);
    void *memory = lc_arena_take(&for_all, 1, bytes);
    if (!memory) {
        bytes = min(bytes, size_t(LC_SCRATCH_BYTES));
        memory = lc_arena_take(&for_parts, 1, bytes);
    }
    LC_TRY(for_parts.status);
    return with_spmv_types(a.type, product->x.type, product->y.type, [&](auto entry, auto x, auto y) {
        using T = decltype(y);
        if constexpr (LC_SERIAL_BLOCKS || std::is_integral_v<T>)
            return lc_fail(LC_UNSUPPORTED, "this product repeats without exact sums");
        else
            return scatter_within<decltype(entry), decltype(x), T>(queue, entries, shape, product, memory, bytes);
    });
}

} // namespace
} // namespace lc

lc_status lc_exact_csrmv(const lc_queue *queue, lc_csr a, bool skip_diagonal, const lc_spmv *product) {
    return lc::scatter(queue, a, {}, 1, a.rows, 1, skip_diagonal, product);
}

lc_status lc_exact_coomv(const lc_queue *queue, lc_coo a, const lc_spmv *product) {
    if (!product->op.transpose) std::swap(a.row, a.col), std::swap(a.rows, a.cols);
    return lc::scatter(queue, {a.rows, a.cols, a.nnz, {}, a.col, a.val, a.type, a.base}, a.row, a.stride, a.rows, 1,
                       false, product);
}

lc_status lc_exact_ellmv(const lc_queue *queue, lc_padded a, const lc_spmv *product) {
    const lc_ell &e = a.ell;
    const lc_csr slices = {
        lc_ceil_div(e.rows, a.slice_size), e.cols, e.rows * e.width, a.slices, e.col, e.val, e.type, e.base};
    return lc::scatter(queue, slices, {}, 1, e.rows, a.slice_size, false, product);
}
