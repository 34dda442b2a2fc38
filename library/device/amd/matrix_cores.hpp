// CDNA's MFMA and RDNA's WMMA instructions. See device/matrix_cores.hpp.
//
// These are the compiler's builtins, which rocWMMA wraps; Debian's package of that lacks its internal headers. Lane l
// has part of row l % 16 of the left operand, the same part of column l % 16 of the right one, and some sums of that
// column.
#pragma once

namespace lc {

#if defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
template <class X> constexpr bool has_cores = true;
#elif defined(__GFX11__) || defined(__GFX12__)
template <class X> constexpr bool has_cores = sizeof(X) < 8;
#else
template <class X> constexpr bool has_cores = false;
#endif

template <class Item, int N> using vector_of __attribute__((ext_vector_type(N))) = Item;

template <class X> struct core_product {
    using T = core_sum<X>;
#ifdef __GFX11__
    static constexpr int parts = 1; // Both halves of the wave have the whole line.
#else
    static constexpr int parts = wave_size / core_side;
#endif
    static constexpr int items = core_depth<X> / parts, sums_in_lane = core_side * core_side / wave_size;

    template <side Side, order Order> struct operand {
        pack<X, items> own;

        LC_FN void load(const X *tile, int pitch) {
            const int line = wave::lane() % core_side, first = wave::lane() / core_side % parts * items;
            if constexpr ((Side == side::left) == (Order == order::rows)) {
                own = *reinterpret_cast<const pack<X, items> *>(tile + line * pitch + first);
            } else {
                LC_UNROLL
                for (int k = 0; k < items; ++k) own[k] = tile[(first + k) * pitch + line];
            }
        }
    };

    struct sums {
        vector_of<T, sums_in_lane> own;

        LC_FN void clear() { own = T{}; }
        template <class Left, class Right> LC_FN void add(const Left &left, const Right &right) {
            multiply_add(left.own, right.own);
        }
        template <order Order> LC_FN void store(T *tile, int pitch) {
            LC_UNROLL
            for (int n = 0; n < sums_in_lane; ++n)
                tile[place_in_tile<Order>(row_of(n), wave::lane() % core_side, pitch)] = own[n];
        }

      private:
        // The wave's groups of 16 lanes have the rows in turn on RDNA 3 and in f64, and otherwise a run each.
        static LC_FN int row_of(int n) {
            const int group = wave::lane() / core_side;
            return parts == 1 || sizeof(X) == 8 ? n * (wave_size / core_side) + group : group * sums_in_lane + n;
        }

        LC_FN void multiply_add([[maybe_unused]] pack<X, items> a, [[maybe_unused]] pack<X, items> b) {
            if constexpr (sizeof(X) == 1) {
                multiply_add_bytes(a, b);
            } else if constexpr (sizeof(X) == 2) {
                using halves = vector_of<std::conditional_t<std::is_same_v<X, f16>, _Float16, short>, items>;
                multiply_add_halves(bit_cast<halves>(a), bit_cast<halves>(b));
            } else {
#ifdef __GFX9__
                own = __builtin_amdgcn_mfma_f64_16x16x4f64(a[0], b[0], own, 0, 0, 0);
#endif
            }
        }

        template <class Halves> LC_FN void multiply_add_halves(Halves a, Halves b) {
            constexpr bool is_f16 = std::is_same_v<X, f16>;
#if defined(__GFX9__)
            if constexpr (is_f16) own = __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, own, 0, 0, 0);
            if constexpr (!is_f16) own = __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(a, b, own, 0, 0, 0);
#elif defined(__GFX11__)
            if constexpr (is_f16) own = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(a, b, own);
            if constexpr (!is_f16) own = __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(a, b, own);
#else
            if constexpr (is_f16) own = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(a, b, own);
            if constexpr (!is_f16) own = __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(a, b, own);
#endif
        }

        // All but CDNA 3 and 4 take half the depth at a time.
        template <class Bytes> LC_FN void multiply_add_bytes(Bytes a, Bytes b) {
#if defined(__gfx942__) || defined(__gfx950__)
            own = __builtin_amdgcn_mfma_i32_16x16x32_i8(bit_cast<long>(a), bit_cast<long>(b), own, 0, 0, 0);
#else
            using halves = pack<std::conditional_t<items == 8, int, vector_of<int, items / 8>>, 2>;
            LC_UNROLL
            for (int half = 0; half < 2; ++half) {
                const auto x = bit_cast<halves>(a)[half], y = bit_cast<halves>(b)[half];
#if defined(__GFX9__)
                own = __builtin_amdgcn_mfma_i32_16x16x16i8(x, y, own, 0, 0, 0);
#elif defined(__GFX11__)
                own = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(true, x, true, y, own, false);
#else
                own = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, x, true, y, own, false);
#endif
            }
#endif
        }
    };
};

} // namespace lc
