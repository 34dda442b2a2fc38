#pragma once

#include "core/views.hpp"

namespace lc {

// Copies values, or blocks of them, bit for bit. Their size is a run-time value, so one kernel serves every type.
// With a null `to` it does nothing, which converts the pattern alone.
struct mover {
    const void *from;
    void *to;
    int word_bytes;
    int64_t words;

    mover(lc_type type, const void *source, void *target, int64_t block_size = 1)
        : from(source), to(target), word_bytes(int(lc_size_of(type)) >> int(lc_is_complex(type))),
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

    // Several moves, with all their loads in flight together.
    template <class K, int N> LC_FN void move_all(const K (&target)[N], const K (&source)[N]) const {
        by_word([&](auto word) {
            using W = decltype(word);
            LC_NO_UNROLL
            for (int k = 0; k < int(words); ++k) {
                W held[N];
                LC_UNROLL
                for (int n = 0; n < N; ++n) held[n] = static_cast<const W *>(from)[uint64_t(source[n]) * K(words) + k];
                LC_UNROLL
                for (int n = 0; n < N; ++n) static_cast<W *>(to)[uint64_t(target[n]) * K(words) + k] = held[n];
            }
        });
    }

    // A move in two halves, so that other work can hide the load. Only a value of one word is really held.
    LC_FN uint64_t fetch(int64_t source) const {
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
