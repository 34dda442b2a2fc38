// The primitives that the host build and the emulator share.
#pragma once

#include "device/common.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): the kernel language's own words.
#define __global__
#define __device__
#define __host__
#define __launch_bounds__(...)
// NOLINTEND(bugprone-reserved-identifier)
#define LC_FN inline
#define LC_HOST_FN inline
#define LC_UNROLL
#define LC_UNROLL_BY(times)
#define LC_NO_UNROLL
#define LC_OCCUPANCY(threads, blocks)

namespace lc {
namespace target {

// Where the running CPU thread is in its launch.
struct position {
    int thread, threads, block, blocks;
    void *shared, *dynamic_shared;
};
extern __thread position here __attribute__((tls_model("initial-exec")));

// The block's storage of the type that the address of `key` stands for.
void *shared_storage(const void *key, size_t bytes);

// Calls body(closure) once for each thread of the grid.
void run_grid(grid shape, void (*body)(const void *), const void *closure);

template <class... Parameters>
hipError_t run(void (*kernel)(Parameters...), grid shape, const lc_queue *queue, Parameters... arguments) {
    const auto call = [=] { kernel(arguments...); };
    const struct step {
        grid shape;
        decltype(call) closure;
    } launch{shape, call};
    static_assert(std::is_trivially_copyable_v<decltype(call)>, "a graph keeps a copy of the bytes");
    const auto run_step = [](const void *bytes) {
        const step &recorded = *static_cast<const step *>(bytes);
        const auto body = [](const void *closure) { (*static_cast<decltype(call) *>(closure))(); };
        run_grid(recorded.shape, body, &recorded.closure);
    };
    return lacuna_host_enqueue(queue->stream, run_step, &launch, sizeof launch);
}

struct alignas(16) word16 {
    uint64_t low, high;
};

template <class Word> inline Word load_constant(const Word *from) {
    Word word;
    std::memcpy(&word, from, sizeof word);
    return word;
}
template <class Word> inline Word load_stream(const Word *from) { return load_constant(from); }
template <class Word> inline void store_stream(Word *to, Word word) { std::memcpy(to, &word, sizeof word); }
template <class Word> inline Word load_uniform(const Word *from) { return load_constant(from); }

template <scope, bool Acquire, class Word> inline Word load_atomic(const Word *from) {
    using any_word __attribute__((may_alias)) = Word;
    return __atomic_load_n(static_cast<const any_word *>(from), Acquire ? __ATOMIC_ACQUIRE : __ATOMIC_RELAXED);
}
template <scope, class Word> inline void store_atomic(Word *to, Word word) {
    using any_word __attribute__((may_alias)) = Word;
    __atomic_store_n(static_cast<any_word *>(to), word, __ATOMIC_RELAXED);
}
inline void fence() { __atomic_thread_fence(__ATOMIC_ACQ_REL); }

// Replaces *to by change(*to) and returns what it was. A block runs on one CPU thread, and needs no lock against
// itself.
template <scope Scope, class T, class Change> inline T update(T *to, Change change) {
    T old;
    if (Scope == scope::block || here.blocks == 1) {
        old = *to;
        *to = change(old);
        return old;
    }
    __atomic_load(to, &old, __ATOMIC_RELAXED);
    for (T next = change(old); !__atomic_compare_exchange(to, &old, &next, true, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED);)
        next = change(old);
    return old;
}
template <scope Scope, class T> inline T fetch_add(T *to, T value) {
    return update<Scope>(to, [=](T old) { return T(old + value); });
}
template <scope Scope, class T> inline T fetch_or(T *to, T value) {
    return update<Scope>(to, [=](T old) { return T(old | value); });
}
template <scope Scope, class T> inline T fetch_min(T *to, T value) {
    return update<Scope>(to, [=](T old) { return std::min(old, value); });
}
template <scope Scope, class T> inline T fetch_max(T *to, T value) {
    return update<Scope>(to, [=](T old) { return std::max(old, value); });
}
template <scope Scope, class T> inline T compare_exchange(T *to, T expected, T value) {
    return update<Scope>(to, [=](T old) { return old == expected ? value : old; });
}

float from_half(uint16_t bits);
uint16_t to_half(float value);

} // namespace target

inline int block_id() { return target::here.block; }
inline int grid_blocks() { return target::here.blocks; }
template <class Storage> inline Storage &shared() {
    static char key;
    return *static_cast<Storage *>(target::shared_storage(&key, sizeof(Storage)));
}
template <class T> inline T *dynamic_shared() { return static_cast<T *>(target::here.dynamic_shared); }

// Without the instruction, the builtin is a library call. With it, compilers know this form.
inline int count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return int(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}
inline int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }
inline int lowest_bit(uint32_t bits) { return __builtin_ffs(int(bits)) - 1; }
inline int lowest_bit(uint64_t bits) { return __builtin_ffsll((long long)bits) - 1; }
inline int highest_bit(uint32_t bits) { return bits ? 31 - __builtin_clz(bits) : -1; }
inline int highest_bit(uint64_t bits) { return bits ? 63 - __builtin_clzll(bits) : -1; }

} // namespace lc
