// The combinations of types that SpMV takes, and its operands as kernels see them.
//
// Throughout this folder, A is the type of the matrix's values, X that of x, T that of y and of all sums, and I that of
// the column indices.
#pragma once

#include "core/views.hpp"
#include "device/vectors.hpp"
#include "ops/multiply/spmv/spmv.h"

namespace lc {

// Calls use(A{}, X{}, Y{}).
template <class Use> lc_status with_spmv_types(lc_type a, lc_type x, lc_type y, Use use) {
    if (x == y) {
        if (x == LC_F32) return with_type<float>(a, [&](auto value) { return use(value, float{}, float{}); });
        if (x == LC_F64) return with_type<double, float>(a, [&](auto value) { return use(value, double{}, double{}); });
        if (x == LC_C32) return with_type<c32, float>(a, [&](auto value) { return use(value, c32{}, c32{}); });
        if (x == LC_C64) return with_type<c64, c32, double>(a, [&](auto value) { return use(value, c64{}, c64{}); });
    }
    if (a == x && y == LC_F32)
        return with_type<int8_t, f16, bf16>(a, [&](auto value) { return use(value, value, float{}); });
    if (a == LC_I8 && x == LC_I8 && y == LC_I32) return use(int8_t{}, int8_t{}, int32_t{});
    return lc_fail(LC_UNSUPPORTED, "%s times %s into %s is not supported", lc_type_name(a), lc_type_name(x),
                   lc_type_name(y));
}

// The targets that a method's kernels are compiled for. The emulator counts as a GPU.
enum class built_for { gpu, cpu, both };

// Calls use(A{}, X{}, Y{}) for a product with a matrix of type `a`. On other targets `use` is not instantiated.
template <built_for Targets, class Use>
lc_status with_product_types([[maybe_unused]] lc_type a, [[maybe_unused]] const lc_spmv *product,
                             [[maybe_unused]] Use use) {
    if constexpr (Targets == (LC_SERIAL_BLOCKS ? built_for::gpu : built_for::cpu))
        return lc_fail(LC_UNSUPPORTED, "this target lacks the method that was chosen");
    else
        return with_spmv_types(a, product->x.type, product->y.type, use);
}

// Calls use(A{}, X{}, Y{}, I{}).
template <built_for Targets, class Use>
lc_status with_product_types(lc_type a, lc_type col, const lc_spmv *product, Use use) {
    return with_product_types<Targets>(a, product, [&](auto... values) {
        return with_index_type(col, [&](auto index) { return use(values..., index); });
    });
}

// Element i of the sum of the extra terms.
template <class T> LC_FN T extra_sum(const lc_extra_terms &extra, int64_t i) {
    T sum{};
    LC_NO_UNROLL
    for (int k = 0; k < extra.count; ++k) {
        const T gamma = static_cast<const T *>(extra.gamma)[k], z = static_cast<const T *>(extra.z[k])[i];
        if (gamma != T{}) sum += gamma * z;
    }
    return sum;
}

// scale_and_add on y[i], with the extra terms. Those are read first, since one of them may be y.
template <class T> LC_FN void scale_and_add(T alpha, T sum, T beta, const lc_extra_terms &extra, T *y, int64_t i) {
    if (extra.count == 0) return scale_and_add(alpha, sum, beta, y + i);
    const T added = extra_sum<T>(extra, i);
    scale_and_add(alpha, sum, beta, y + i);
    y[i] += added;
}

// An lc_spmv in a kernel. Whether to transpose has been settled by the choice of the kernel. The extra terms
// are a parameter of their own: with them in here, nvcc schedules the loads of the other c64 kernels differently.
template <class X, class T> struct spmv_operands {
    scalar<T> alpha, beta;
    const X *x;
    T *y;
    bool conjugate; // Applies to the entries of the matrix.

    explicit spmv_operands(const lc_spmv *product)
        : alpha(product->alpha), beta(product->beta), x(static_cast<const X *>(product->x.val)),
          y(static_cast<T *>(product->y.val)), conjugate(product->op.conjugate) {}

    // A real entry times a complex number takes two multiplications, and makes no NaN of an infinite part.
    template <class A> LC_FN T times(A entry, T number) const {
        if constexpr (is_complex<A>)
            return convert<T>(conj_if(conjugate, entry)) * number;
        else
            return convert<real_of<T>>(entry) * number;
    }
    // Two such products, in one vector instruction where the CPU has it.
    template <class A> LC_FN side_by_side<T> times(A first, X x0, A second, X x1) const {
        using two = side_by_side<T>;
        if constexpr (std::is_same_v<A, T> && !is_complex<T>) return two{first, second} * two{x0, x1};
        return two{times(first, convert<T>(x0)), times(second, convert<T>(x1))};
    }
    LC_FN T x_at(int64_t j) const { return convert<T>(load_constant(x + j)); }
};

} // namespace lc
