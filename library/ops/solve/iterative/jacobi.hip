#include "core/views.hpp"
#include "ops/solve/iterative/jacobi_kernels.h"
#include "ops/solve/iterative/norms.hpp"

namespace lc {

static __global__ void count_triangle(offsets a, indices col, bool upper, indices diagonal, indices count) {
    for (int64_t i : grid_items(a.rows)) {
        const int64_t at = diagonal[i], end = a.end(i);
        count.set(i, upper ? end - at - (at < end && col[at] - a.base == i) : at - a.begin(i));
    }
}

// A row of the lower triangle starts where the matrix's row does, and one of the upper triangle ends there.
static __global__ void extract_triangle(offsets a, indices col, bool upper, offsets triangle, int64_t entries,
                                        indices triangle_col, indices source) {
    for (int64_t k : grid_items(entries)) {
        const int64_t edge = first_where(0, a.rows, [&](int64_t i) { return triangle.end(i) > k; }) + upper;
        const int64_t at = k + a.begin(edge) - triangle.begin(edge);
        source.set(k, at);
        triangle_col.set(k, col[at] - a.base);
    }
}

template <class T>
static __global__ void jacobi_update(int64_t rows, scalar<T> alpha, bool conjugate, const T *diagonal, const T *x,
                                     const T *y, T *next, double *residual) {
    const T factor = alpha.get();
    maximum_norm norm;
    for (int64_t i : grid_items(rows)) {
        const T rest = (factor == T{} ? T{} : factor * x[i]) - next[i];
        const T d = diagonal ? conj_if(conjugate, diagonal[i]) : T(1);
        if (residual) norm.take(rest - d * y[i]);
        next[i] = diagonal ? rest / d : rest;
    }
    norm.add_to(residual);
}

} // namespace lc

lc_status lc_jacobi_count(const lc_queue *queue, lc_csr a, bool upper, const lc_jacobi_plan *plan) {
    return lc::launch(lc::count_triangle, lc::item_grid(queue, a.rows), queue, a, a.col, upper, plan->diagonal,
                      plan->triangle.ptr);
}

lc_status lc_jacobi_extract(const lc_queue *queue, lc_csr a, bool upper, const lc_jacobi_plan *plan) {
    const lc_csr &t = plan->triangle;
    return lc::launch(lc::extract_triangle, lc::item_grid(queue, t.nnz), queue, a, a.col, upper, t, t.nnz, t.col,
                      plan->source);
}

lc_status lc_jacobi_update(const lc_queue *queue, const lc_jacobi *solve, const void *diagonal, const void *y,
                           lc_dnvec next, double *residual) {
    return lc::with_value_type(next.type, [&](auto value) {
        using T = decltype(value);
        return lc::launch(lc::jacobi_update<T>, lc::item_grid(queue, next.size), queue, next.size, solve->alpha,
                          solve->op.conjugate, static_cast<const T *>(diagonal), static_cast<const T *>(solve->x),
                          static_cast<const T *>(y), static_cast<T *>(next.val), residual);
    });
}
