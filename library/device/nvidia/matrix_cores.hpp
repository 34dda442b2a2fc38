// The tensor cores, through CUDA's wmma. See device/matrix_cores.hpp.
#pragma once

#include <cuda_bf16.h>
#include <mma.h>

namespace lc {

namespace wmma = nvcuda::wmma;

template <class X> constexpr bool has_cores = __CUDA_ARCH__ >= 800 || std::is_same_v<X, f16> || sizeof(X) == 1;

// A tile is `across` fragments along its side, and `deep` along its depth.
template <class X> struct core_product {
    using T = core_sum<X>;
    using native = std::conditional_t<std::is_same_v<X, f16>, __half, std::conditional_t<is_half<X>, __nv_bfloat16, X>>;
    static constexpr int length = sizeof(X) == 8 ? 8 : 16, depth = sizeof(X) == 8 ? 4 : 16;
    static constexpr int across = core_side / length, deep = core_depth<X> / depth;

    template <side Side, order Order> struct operand {
        using use = std::conditional_t<Side == side::left, wmma::matrix_a, wmma::matrix_b>;
        using layout = std::conditional_t<Order == order::rows, wmma::row_major, wmma::col_major>;
        wmma::fragment<use, length, length, depth, native, layout> part[across][deep];

        LC_FN void load(const X *tile, int pitch) {
            LC_UNROLL
            for (int n = 0; n < across * deep; ++n) {
                const int along = n / deep * length, k = n % deep * depth;
                const int at =
                    Side == side::left ? place_in_tile<Order>(along, k, pitch) : place_in_tile<Order>(k, along, pitch);
                wmma::load_matrix_sync(part[n / deep][n % deep], reinterpret_cast<const native *>(tile + at), pitch);
            }
        }
    };

    struct sums {
        wmma::fragment<wmma::accumulator, length, length, depth, T> part[across][across];

        LC_FN void clear() {
            each([](auto &sum, int, int) { wmma::fill_fragment(sum, T{}); });
        }
        template <class Left, class Right> LC_FN void add(const Left &left, const Right &right) {
            LC_UNROLL
            for (int k = 0; k < deep; ++k)
                each([&](auto &sum, int i, int j) { wmma::mma_sync(sum, left.part[i][k], right.part[j][k], sum); });
        }
        template <order Order> LC_FN void store(T *tile, int pitch) {
            each([&](auto &sum, int i, int j) {
                wmma::store_matrix_sync(tile + place_in_tile<Order>(i * length, j * length, pitch), sum, pitch,
                                        Order == order::rows ? wmma::mem_row_major : wmma::mem_col_major);
            });
        }

      private:
        template <class Use> LC_FN void each(Use use) {
            LC_UNROLL
            for (int n = 0; n < across * across; ++n) use(part[n / across][n % across], n / across, n % across);
        }
    };
};

} // namespace lc
