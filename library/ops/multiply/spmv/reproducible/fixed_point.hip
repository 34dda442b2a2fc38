// y = alpha * A^T * x + beta * y with sums in fixed point, which primitives/arrays/fixed_sums.hpp explains.
//
// A first pass over the matrix finds the largest exponent among the terms of each element of y. A second forms the same
// terms again, and adds them as integers on that scale. Neither a maximum nor a sum of integers depends on the order. A
// third kernel rounds the sums and applies alpha and beta.
#include "ops/multiply/spmv/reproducible/fixed_point.h"

#include "core/arena.h"
#include "ops/multiply/spmv/reproducible/tuning.h"
#include "ops/multiply/spmv/types.hpp"
#include "primitives/arrays/fixed_sums.hpp"
#include "primitives/merge_path/tiles.hpp"

namespace lc {
namespace {

constexpr int items = LC_FIXED_POINT_ITEMS, tile_size = LC_THREADS * items;

// The entries of any format. Entry k has the column col[k * stride], and its row follows from what the format has:
//   COO          row[k * stride]
//   CSR          its group, as the offsets give it; the height is 1
//   ELL          k % height
//   sliced ELL   its group * height + k % height, where a group is a slice
struct any_entries {
    offsets groups; // With null offsets if there are none. It has the base in any case.
    indices row, col;
    const void *val;
    int64_t nnz, rows, height;
    int stride;
    bool skip_diagonal;
};

// The row of each of the tile's entries, in shared memory. The whole block must call this.
[[maybe_unused]] LC_FN const int64_t *stage_rows(const any_entries &a, const tile &t) {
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
        on_chip.row[place] = a.row.data ? a.row[k * a.stride] - a.groups.base : group * a.height + k % a.height;
    }
    return on_chip.row;
}

// The elements of `sums` that the thread's entries go to. A column that `sums` does not cover, padding and a place past
// the tile's end all give sums.count.
template <class I> LC_FN void load_targets(const any_entries &a, const tile &t, const fixed_sums &sums, uint32_t *at) {
    const I *col = precomputed(static_cast<const I *>(a.col.data) + (t.entry + thread_id()) * a.stride);
    LC_UNROLL
    for (int i = 0; i < items; ++i) {
        const I column = i * LC_THREADS < t.entries - thread_id() ? load_stream(col + i * LC_THREADS * a.stride) : -1;
        at[i] = uint32_t(min(uint64_t(column) - uint64_t(sums.first + a.groups.base), sums.count));
    }
}

// A thread's terms in one tile, as real numbers: a complex term makes two. Both passes form them with this code, so
// that the second meets no exponent above those that the first has seen.
template <class T> struct real_terms {
    static constexpr int count = items * parts<T>;
    uint32_t first[items]; // For each entry, the number of its first real sum.
    double value[count];   // Zero where there is no entry, or one that is skipped.
    int top[count];        // The largest exponent of its sum: so far, or in the second pass in all.

    LC_FN size_t sum_of(int n) const { return size_t(first[n / parts<T>]) + n % parts<T>; }
};

enum class pass { find_exponents, add_terms };

// The whole block must call this.
template <pass Pass, class A, class X, class T>
LC_FN real_terms<T> form_terms(const any_entries &a, const tile &t, const spmv_operands<X, T> &v,
                               const fixed_sums &sums) {
    A value[items];
    const A *val = precomputed(static_cast<const A *>(a.val) + t.entry + thread_id());
    LC_UNROLL
    for (int i = 0; i < items; ++i)
        value[i] = i * LC_THREADS < t.entries - thread_id() ? load_stream(val + i * LC_THREADS) : A{};
    uint32_t at[items];
    if (a.col.wide)
        load_targets<int64_t>(a, t, sums, at);
    else
        load_targets<int32_t>(a, t, sums, at);
    const int64_t *rows = stage_rows(a, t) + thread_id();

    real_terms<T> terms;
    LC_UNROLL
    for (int i = 0; i < items; ++i) {
        const bool exists = at[i] < sums.count && rows[i * LC_THREADS] < a.rows; // The last slice may stick out.
        const int64_t row = exists ? rows[i * LC_THREADS] : 0;
        const T product = v.times(value[i], v.x_at(row));
        const bool is_wanted = exists && !(a.skip_diagonal && row == sums.first + at[i]);
        terms.first[i] = exists ? at[i] * parts<T> : 0;
        LC_UNROLL
        for (int part = 0; part < parts<T>; ++part) {
            const int *top = sums.top + terms.first[i] + part;
            terms.value[i * parts<T> + part] = is_wanted ? double(part ? imag(product) : real(product)) : 0;
            terms.top[i * parts<T> + part] = Pass == pass::add_terms ? load_constant(top) : load_fresh(top);
        }
    }
    return terms;
}

// Most terms find that another has raised the exponent already, and so need no atomic update.
template <class T> LC_FN void raise_exponents(const real_terms<T> &terms, const fixed_sums &sums) {
    LC_UNROLL
    for (int n = 0; n < terms.count; ++n)
        if (exponent_of(terms.value[n]) > terms.top[n])
            atomic_max(sums.top + terms.sum_of(n), exponent_of(terms.value[n]));
}

// All the additions are issued before any carry waits for the result of one.
template <class T> LC_FN void add_terms(const real_terms<T> &terms, const fixed_sums &sums) {
    uint64_t before[real_terms<T>::count], addend[real_terms<T>::count];
    LC_UNROLL
    for (int n = 0; n < terms.count; ++n) {
        LC_ASSERT(exponent_of(terms.value[n]) <= terms.top[n]);
        addend[n] = sums.fixed(uint32_t(terms.sum_of(n)), terms.top[n], terms.value[n]);
        before[n] = addend[n] ? atomic_add(sums.low + terms.sum_of(n), addend[n]) : 0;
    }
    LC_UNROLL
    for (int n = 0; n < terms.count; ++n) sums.carry(uint32_t(terms.sum_of(n)), before[n], addend[n]);
}

// A format with offsets is cut along its merge path, and one without into equal runs of entries.
template <pass Pass, class A, class X, class T>
__global__ void LC_OCCUPANCY(LC_THREADS, LC_FIXED_POINT_BLOCKS / parts<T>)
    visit_entries(any_entries a, spmv_operands<X, T> v, fixed_sums sums) {
    const auto visit = [&](const tile &t) {
        const real_terms<T> terms = form_terms<Pass, A>(a, t, v, sums);
        if constexpr (Pass == pass::find_exponents)
            raise_exponents(terms, sums);
        else
            add_terms(terms, sums);
    };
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

// A real sum's `low`, `high` and `top`. The three arrays lie end to end, so that one fill clears them.
constexpr size_t bytes_per_sum = sizeof(uint64_t) + 2 * sizeof(int);

// Takes as many elements of y at a time as `memory` has room for, and goes over the whole matrix for each such part.
// The bits do not depend on how many that is.
template <class A, class X, class T>
lc_status multiply_within(const lc_queue *queue, const any_entries &a, grid shape, const lc_spmv *product, void *memory,
                          size_t bytes) {
    const auto room = int64_t(bytes / (bytes_per_sum * parts<T>));
    for (int64_t first = 0; first < product->y.size; first += room) {
        const int64_t count = min(room, product->y.size - first), real_sums = count * parts<T>;
        auto *low = static_cast<uint64_t *>(memory);
        int *high = reinterpret_cast<int *>(low + real_sums);
        const fixed_sums sums{first, uint32_t(count), low, high, high + real_sums};
        LC_TRY(lc_fill_bytes(queue, memory, 0, size_t(real_sums) * bytes_per_sum));
        LC_TRY(launch(visit_entries<pass::find_exponents, A, X, T>, shape, queue, a, product, sums));
        LC_TRY(launch(visit_entries<pass::add_terms, A, X, T>, shape, queue, a, product, sums));
        LC_TRY(launch(write_sums<T>, group_grid(queue, ceil_div(count, 2), 1, count), queue, sums, product->alpha,
                      product->beta, static_cast<T *>(product->y.val)));
    }
    return LC_OK;
}

// The entries of CSR. The other formats start from a view of their groups, columns and values, and amend this.
any_entries entries_of(const lc_csr &a) {
    return {offsets(a), indices(lc_indices{}), indices(a.col), a.val, a.nnz, a.rows, 1, 1, false};
}

lc_status multiply_transposed(const lc_queue *queue, const lc_csr &grouped, const any_entries &a,
                              const lc_spmv *product) {
    const grid shape = grouped.ptr.data ? searching_grid(queue, grouped, {tile_size, 0})
                                        : tile_grid(queue, ceil_div(a.nnz, tile_size), LC_THREADS, a.nnz);
    // The sums of one part are numbered in 32 bits. If there is no memory for so many, the stream's scratch must do.
    constexpr int64_t most_elements = 1 << 30;
    size_t bytes =
        size_t(min(product->y.size, most_elements)) * bytes_per_sum * (lc_is_complex(product->y.type) ? 2 : 1);
    LC_ARENA(for_all, queue);
    LC_ARENA(for_parts, queue);
    void *memory = lc_arena_take(&for_all, 1, bytes);
    if (!memory) {
        bytes = min(bytes, size_t(LC_SCRATCH_BYTES));
        memory = lc_arena_take(&for_parts, 1, bytes);
    }
    LC_TRY(for_parts.status);
    return with_product_types<built_for::gpu>(grouped.type, product, [&](auto entry, auto x, auto y) {
        using T = decltype(y);
        if constexpr (std::is_integral_v<T>)
            return lc_fail(LC_UNSUPPORTED, "sums of integers need no fixed point");
        else
            return multiply_within<decltype(entry), decltype(x), T>(queue, a, shape, product, memory, bytes);
    });
}

} // namespace
} // namespace lc

lc_status lc_csrmv_fixed_point(const lc_queue *queue, lc_csr a, bool skip_diagonal, const lc_spmv *product) {
    lc::any_entries entries = lc::entries_of(a);
    entries.skip_diagonal = skip_diagonal;
    return lc::multiply_transposed(queue, a, entries, product);
}

lc_status lc_ellmv_fixed_point(const lc_queue *queue, lc_padded a, const lc_spmv *product) {
    const lc_ell &e = a.ell;
    const lc_csr slices = {
        lc_ceil_div(e.rows, a.slice_size), e.cols, e.rows * e.width, a.slices, e.col, e.val, e.type, e.base};
    lc::any_entries entries = lc::entries_of(slices);
    entries.rows = e.rows;
    entries.height = a.slice_size;
    return lc::multiply_transposed(queue, slices, entries, product);
}

// A * x is the transposed product of the matrix with its rows and columns swapped.
lc_status lc_coomv_fixed_point(const lc_queue *queue, lc_coo a, const lc_spmv *product) {
    const lc_csr swapped = {a.cols, a.rows, a.nnz, {}, a.row, a.val, a.type, a.base};
    lc::any_entries entries = lc::entries_of(swapped);
    entries.row = lc::indices(a.col);
    entries.stride = a.stride;
    return lc::multiply_transposed(queue, swapped, entries, product);
}
