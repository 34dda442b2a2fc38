// The product of two small dense tiles by a whole wave, on the matrix cores where the card has them for the type.
//
// sum (16 by 16) += left (16 by depth) * right (depth by 16), where the depth is 32 bytes of X. The operands are f16,
// bf16, int8_t or double, and their sums float, int32_t or double. Single precision has no such product, as the cores
// would round it to TF32. Tiles are read from and written to shared memory, at addresses that are multiples of 32 bytes
// and with lines that are a multiple of 16 bytes apart. A line is a row or a column, as the tile's order says.
#pragma once

#include "device/kernel.hpp"

namespace lc {

constexpr int core_side = 16;
template <class X> constexpr int core_depth = 32 / int(sizeof(X));
template <class X>
using core_sum = std::conditional_t<is_half<X>, float, std::conditional_t<sizeof(X) == 1, int32_t, X>>;

enum class order { rows, columns };
enum class side { left, right };

template <order Order> LC_HOST_FN constexpr int place_in_tile(int i, int j, int pitch) {
    return Order == order::rows ? i * pitch + j : j * pitch + i;
}

// The portable form. An operand stays where it is, and each lane has some of the sums.
template <class X> struct plain_product {
    using T = core_sum<X>;

    template <side, order Order> struct operand {
        const X *first = nullptr;
        int pitch = 0;

        LC_FN void load(const X *tile, int line_pitch) { *this = {tile, line_pitch}; }
        LC_FN T operator()(int i, int j) const { return convert<T>(first[place_in_tile<Order>(i, j, pitch)]); }
    };

    struct sums {
        T own[core_side * core_side / wave::size];

        LC_FN void clear() {
            each([](T &sum, int, int) { sum = T{}; });
        }
        template <class Left, class Right> LC_FN void add(const Left &left, const Right &right) {
            LC_NO_UNROLL
            for (int k = 0; k < core_depth<X>; ++k)
                each([&](T &sum, int i, int j) { sum += left(i, k) * right(k, j); });
        }
        template <order Order> LC_FN void store(T *tile, int pitch) {
            each([&](T &sum, int i, int j) { tile[place_in_tile<Order>(i, j, pitch)] = sum; });
        }

      private:
        template <class Use> LC_FN void each(Use use) {
            LC_UNROLL
            for (int n = 0; n < core_side * core_side / wave::size; ++n) {
                const int at = n * wave::size + wave::lane();
                use(own[n], at / core_side, at % core_side);
            }
        }
    };
};

} // namespace lc

// A GPU's header gives core_product, with the interface of plain_product, and says for which types it has_cores.
#if defined(__CUDA_ARCH__)
#include "device/nvidia/matrix_cores.hpp"
#elif defined(__AMDGCN__)
#include "device/amd/matrix_cores.hpp"
#else
namespace lc {
template <class X> using core_product = plain_product<X>;
template <class X> constexpr bool has_cores = false;
} // namespace lc
#endif

namespace lc {

template <class X> using product_of_tiles = std::conditional_t<has_cores<X>, core_product<X>, plain_product<X>>;

// Every lane of the wave must make each call, with the same arguments.
template <class X, order Order> using left_tile = typename product_of_tiles<X>::template operand<side::left, Order>;
template <class X, order Order> using right_tile = typename product_of_tiles<X>::template operand<side::right, Order>;
template <class X> using sum_tile = typename product_of_tiles<X>::sums;

} // namespace lc
