#include "primitives/scale/scale.h"

#include "primitives/scale/half_scalar.hpp"

namespace lc {

constexpr int items_per_thread = 4;

// The same elements with row_stride 1, and as one column if there is no padding.
static lc_dnmat by_columns(lc_dnmat a) {
    if (a.row_stride != 1) a = lc_dnmat_transposed(a);
    if (a.col_stride == a.rows) a = {a.rows * a.cols, 1, 1, a.rows * a.cols, a.val, a.type};
    return a;
}

// Element k, counted by columns. One column needs no division.
template <class T> LC_FN T &element(const dnmat<T> &a, int64_t k) {
    return a.cols == 1 ? a.val[k] : a(k % a.rows, k / a.rows);
}

// The elements are of `Stored`, and are multiplied in T.
template <class Stored, class T> static __global__ void scale(scalar<T> factor, dnmat<Stored> a) {
    let_next_kernel_start();
    const T beta = factor.get();
    if (beta == T(1)) return;
    for (int64_t k : grid_items(a.rows * a.cols)) {
        Stored &value = element(a, k);
        value = convert<Stored>(beta == T{} ? T{} : beta * convert<T>(value));
    }
}

template <class Stored, class T>
static __global__ void add_scaled(scalar<T> alpha, const T *x, scalar<T> beta, Stored *y, int64_t count) {
    const T a = value_or_half<Stored>(alpha), b = value_or_half<Stored>(beta);
    for (int64_t k : grid_items(count)) scale_and_add(a, x[k], b, y + k);
}

template <class T> static __global__ void set_zero(dnmat<T> a) {
    const range<int64_t> mine = grid_items(a.rows * a.cols);
    if (LC_SERIAL_BLOCKS && a.cols == 1 && mine.first < mine.last)
        __builtin_memset(static_cast<void *>(a.val + mine.first), 0, (mine.last - mine.first) * sizeof(T));
    else
        for (int64_t k : mine) element(a, k) = T{};
}

static grid grid_for(const lc_queue *queue, const lc_dnmat &a) {
    return group_grid(queue, ceil_div(a.rows * a.cols, items_per_thread), 1, a.rows * a.cols);
}

} // namespace lc

lc_status lc_scale_and_add(const lc_queue *queue, lc_scalar alpha, const void *x, lc_scalar beta, lc_dnvec y) {
    using namespace lc;
    return with_type<double, float, c64, c32, f16, bf16>(y.type, [&](auto value) {
        using Stored = decltype(value);
        using T = std::conditional_t<is_half<Stored>, float, Stored>;
        return launch(add_scaled<Stored, T>, item_grid(queue, y.size), queue, alpha, static_cast<const T *>(x), beta,
                      static_cast<Stored *>(y.val), y.size);
    });
}

lc_status lc_set_zero(const lc_queue *queue, lc_dnmat a) {
    a = lc::by_columns(a);
    // The CPU's runtime would fill it on one thread.
    if (a.cols == 1 && !LC_SERIAL_BLOCKS) return lc_fill_bytes(queue, a.val, 0, a.rows * lc_size_of(a.type));
    return lc::with_element(a.type, [&](auto value) {
        return lc::launch(lc::set_zero<decltype(value)>, lc::one_for_each_thread(lc::grid_for(queue, a), queue), queue,
                          a);
    });
}

lc_status lc_scale(const lc_queue *queue, lc_scalar factor, lc_dnmat a) {
    using namespace lc;
    if (lc_known_to_be(factor, 1)) return LC_OK;

    return with_type<double, float, c64, c32, int32_t, f16, bf16>(a.type, [&](auto value) {
        using Stored = decltype(value);
        using T = std::conditional_t<is_half<Stored>, float, Stored>;
        return launch(scale<Stored, T>, grid_for(queue, a), queue, factor, by_columns(a));
    });
}
