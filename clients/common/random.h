// Counter-based random numbers: each is a function of a seed and a position, so any number of threads gives the same
// data.
#pragma once

#include <stdint.h>

// The output function of SplitMix64.
static inline uint64_t random_bits(uint64_t seed, int64_t position) {
    uint64_t x = seed * 0xD1342543DE82EF95U + ((uint64_t)position + 1) * 0x9E3779B97F4A7C15U;
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31);
}

// Uniform in [0, 1).
static inline double random_unit(uint64_t seed, int64_t position) {
    return (double)(int64_t)(random_bits(seed, position) >> 11) * 0x1p-53;
}

// Uniform in [-1, 1).
static inline double random_signed(uint64_t seed, int64_t position) { return 2 * random_unit(seed, position) - 1; }

// Uniform in [0, bound), for bound <= 2^32.
static inline int64_t random_below(uint64_t seed, int64_t position, int64_t bound) {
    return (int64_t)(((random_bits(seed, position) >> 32) * (uint64_t)bound) >> 32);
}

// The k-th of `count` rising numbers below `size` <= 2^31: one from each of `count` equal slices.
static inline int64_t random_rising(uint64_t seed, int64_t k, int64_t count, int64_t size) {
    const int64_t first = k * size / count;
    return first + random_below(seed, k, (k + 1) * size / count - first);
}

// Where a random permutation of [0, count) sends k. Each round is a bijection on the next power of two, and is
// repeated until the result is in range.
static inline int64_t random_permuted(uint64_t seed, int64_t k, int64_t count) {
    if (count < 2) return k;
    const int bits = 64 - __builtin_clzll((uint64_t)count - 1);
    const uint64_t mask = ((uint64_t)1 << bits) - 1;
    uint64_t x = (uint64_t)k;
    do {
        for (int round = 0; round < 3; ++round) {
            const uint64_t key = random_bits(seed, round);
            x = (x * (key | 1) + (key >> 32)) & mask;
            x ^= x >> (bits / 2 + 1);
        }
    } while (x >= (uint64_t)count);
    return (int64_t)x;
}
