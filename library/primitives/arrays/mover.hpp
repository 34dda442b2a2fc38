// How the conversions move values without knowing their type.
#pragma once

#include "core/views.hpp"

namespace lc {

// Copies values, or blocks of them, bit for bit. Their size is a run-time value, so one kernel serves every type.
// With a null `to` it does nothing, which converts the pattern alone.
struct mover {
    const void *from;
    void *to;
    lc_type type;
    int word_bytes; // Of a real number, or of one part of a complex one.
    int64_t words;  // In a value or block. Targets and sources below count values or blocks.

    mover(lc_type value_type, const void *source, void *target, int64_t block_size = 1)
        : from(source), to(target), type(value_type), word_bytes(int(lc_size_of(type)) >> int(lc_is_complex(type))),
          words(target ? block_size << int(lc_is_complex(type)) : 0) {}

    LC_FN void move(int64_t target, int64_t source) const {
        by_word([&](auto word) {
            using W = decltype(word);
            if (words == 1) {
                static_cast<W *>(to)[target] = static_cast<const W *>(from)[source];
                return;
            }
            LC_NO_UNROLL
            for (int64_t k = 0; k < words; ++k)
                static_cast<W *>(to)[target * words + k] = static_cast<const W *>(from)[source * words + k];
        });
    }

    // move(target_of(k), k) for each k from `first` up to `end`, with the choices made once. For a CPU.
    template <class Target> LC_FN void scatter(int64_t first, int64_t end, Target target_of) const {
        if (words != 1) {
            for (int64_t k = first; k < end; ++k) move(target_of(k), k);
            return;
        }
        by_word([&](auto word) {
            auto *const targets = static_cast<decltype(word) *>(to);
            const auto *const sources = static_cast<const decltype(word) *>(from);
            for (int64_t k = first; k < end; ++k) targets[target_of(k)] = sources[k];
        });
    }

    // Adds the value to the target's. Where that has no bit set, it is a move. Other threads may add to the same
    // target, unless it is this thread's `Alone`.
    template <bool Alone> LC_FN void add(int64_t target, int64_t source) const {
        by_word([&](auto zero) {
            using W = decltype(zero);
            LC_NO_UNROLL
            for (int64_t k = 0; k < words; ++k) {
                W *place = static_cast<W *>(to) + (target * words + k);
                const W term = static_cast<const W *>(from)[source * words + k];
                if constexpr (Alone) {
                    *place = *place ? sum(*place, term) : term;
                } else {
                    W expected = 0, found = atomic_compare_exchange(place, expected, term);
                    while (found != expected) {
                        expected = found;
                        found = atomic_compare_exchange(place, expected, sum(expected, term));
                    }
                }
            }
        });
    }

    // Several moves, with all their loads in flight together. It gives false if some value has no bit set but for
    // signs, as in any zero.
    template <class K, int N> LC_FN bool move_all(const K (&target)[N], const K (&source)[N]) const {
        unsigned nonzeros = 0; // A bit for each value.
        by_word([&](auto word) {
            using W = decltype(word);
            LC_NO_UNROLL
            for (int k = 0; k < int(words); ++k) {
                W held[N];
                LC_UNROLL
                for (int n = 0; n < N; ++n) held[n] = static_cast<const W *>(from)[uint64_t(source[n]) * K(words) + k];
                LC_UNROLL
                for (int n = 0; n < N; ++n) {
                    static_cast<W *>(to)[uint64_t(target[n]) * K(words) + k] = held[n];
                    nonzeros |= unsigned(W(held[n] << 1) != 0) << n; // The shift drops the sign.
                }
            }
        });
        return nonzeros == (1U << N) - 1;
    }

    // A move in two halves, so that other work can hide the load. Only a value of one word is really held; for a
    // larger one `fetch` gives its place, and `put` does the whole move.
    LC_FN uint64_t fetch(int64_t source) const {
        if constexpr (!loads_have_predicates)
            return load_any_width(from, word_bytes, source, words == 1) | (words == 1 ? 0 : source);
        uint64_t held = source;
        if (words == 1) by_word([&](auto word) { held = static_cast<const decltype(word) *>(from)[source]; });
        return held;
    }
    LC_FN void put(int64_t target, uint64_t held) const {
        if (words != 1) return move(target, int64_t(held));
        by_word([&](auto word) { static_cast<decltype(word) *>(to)[target] = decltype(word)(held); });
    }

    // Zeroes `count` values from `target` on.
    template <class Group> LC_FN void clear_together(int64_t target, int64_t count) const {
        by_word([&](auto zero) {
            auto *first = static_cast<decltype(zero) *>(to) + target * words;
            for (int64_t k : lane_items<Group>(0, count * words)) first[k] = zero;
        });
    }

  private:
    // Of two real numbers, or two like parts of complex ones.
    template <class W> LC_FN W sum(W a, W b) const {
        if constexpr (sizeof(W) == 8)
            return bit_cast<W>(bit_cast<double>(a) + bit_cast<double>(b));
        else if constexpr (sizeof(W) == 4)
            return type == LC_I32 || type == LC_U32 ? a + b : bit_cast<W>(bit_cast<float>(a) + bit_cast<float>(b));
        else if constexpr (sizeof(W) == 2)
            return type == LC_F16 ? f16(float(bit_cast<f16>(a)) + float(bit_cast<f16>(b))).bits
                                  : bf16(float(bit_cast<bf16>(a)) + float(bit_cast<bf16>(b))).bits;
        else
            return W(a + b);
    }

    // Calls use(W{}) with the unsigned type of a word.
    template <class Use> LC_FN void by_word(Use use) const {
        if (word_bytes == 8)
            use(uint64_t{});
        else if (word_bytes == 4)
            use(uint32_t{});
        else if (word_bytes == 2)
            use(uint16_t{});
        else
            use(uint8_t{});
    }
};

} // namespace lc
