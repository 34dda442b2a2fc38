// Copies from global to shared memory that hold no register while they are in flight, where the target has them.
#pragma once

#include "device/kernel.hpp"

namespace lc {

#if __CUDA_ARCH__ >= 800
constexpr bool copies_asynchronously = true;
#else
constexpr bool copies_asynchronously = false;
#endif

// Starts *to = *from. Nothing may touch *to before finish_staging.
template <class T> LC_FN void stage(T *to, const T *from) {
#if __CUDA_ARCH__ >= 800
    if constexpr (constexpr int width = int(words<T>::width); width >= 4) {
        const auto address = unsigned(__cvta_generic_to_shared(to));
        LC_UNROLL
        for (int at = 0; at < int(sizeof(T)); at += width)
            asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(address + at),
                         "l"(reinterpret_cast<const char *>(from) + at), "n"(width));
        return;
    }
#endif
    *to = *from;
}

template <class T> struct staged_copy {
    bool wanted;
    T *to;
    const T *from;
};

// Stages copy(k), a staged_copy<T>, for each k below `Count`. Where copies pass through registers, all are loaded
// before any is stored, so that the wave waits for memory once.
template <class T, int Count, class Copy> LC_FN void stage_batch(Copy copy) {
    if constexpr (copies_asynchronously) {
        LC_UNROLL
        for (int k = 0; k < Count; ++k)
            if (const staged_copy<T> one = copy(k); one.wanted) stage(one.to, one.from);
    } else {
        staged_copy<T> all[Count];
        T held[Count];
        LC_UNROLL
        for (int k = 0; k < Count; ++k) all[k] = copy(k);
        LC_UNROLL
        for (int k = 0; k < Count; ++k) held[k] = load_stream_if(all[k].wanted, all[k].from);
        keep_together(held);
        LC_UNROLL
        for (int k = 0; k < Count; ++k)
            if (all[k].wanted) *all[k].to = held[k];
    }
}

// A barrier for the block, after which all that its threads have staged can be read.
LC_FN void finish_staging() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_all;" ::: "memory");
#endif
    barrier();
}

// A run of bytes as a head, whole pieces of 16, and a tail.
struct run_of_bytes {
    char *to;
    const char *from;
    int size, head, whole;

    LC_FN run_of_bytes(char *room, const void *start, int bytes)
        : to(room + reinterpret_cast<uintptr_t>(start) % 16), from(static_cast<const char *>(start)), size(bytes),
          head(min(bytes, int(-reinterpret_cast<uintptr_t>(start) % 16))), whole((bytes - head) & ~15) {}

    template <class Word> LC_FN staged_copy<Word> word_at(int at) const {
        return {at < size, reinterpret_cast<Word *>(to + at), reinterpret_cast<const Word *>(from + at)};
    }
    // The thread's word of the head or the tail.
    template <class Word> LC_FN staged_copy<Word> end_word() const {
        const int k = thread_id() * int(sizeof(Word));
        return word_at<Word>(k < head ? k : k + whole);
    }
};

// Once in a kernel, the whole block calls expect_runs, then stage_run that many times, then finish_runs. Each stage_run
// starts to copy `count` values, and says where they will be in the end. `room` is aligned to 16 bytes, and has that
// many to spare. For a further turn the block calls reuse_rooms, and goes on from stage_run. Turns count from zero.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
// The first wave does it all. The copy engine counts its bytes in at this barrier, and each lane its part of the ends.
LC_FN unsigned run_barrier() {
    __shared__ uint64_t state;
    return unsigned(__cvta_generic_to_shared(&state));
}

LC_FN void expect_runs(int runs) {
    if (thread_id() == 0)
        asm volatile(
            "mbarrier.init.shared::cta.b64 [%0], %1; fence.mbarrier_init.release.cluster;" ::"r"(run_barrier()),
            "r"(runs * (wave::size + 1))
            : "memory");
    barrier();
}

template <class T> LC_FN const T *stage_run(char *room, const T *values, int count) {
    const run_of_bytes run(room, values, count * int(sizeof(T)));
    if (wave::id() > 0) return reinterpret_cast<const T *>(run.to);
    if (const auto end = run.end_word<typename words<T>::word>(); end.wanted) stage(end.to, end.from);
    asm volatile("cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];" ::"r"(run_barrier()) : "memory");
    wave::sync();
    if (thread_id() == 0)
        asm volatile("{ .reg .b64 once; .reg .pred any; setp.gt.s32 any, %2, 0;"
                     "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%3], %2;"
                     "createpolicy.fractional.L2::evict_first.b64 once;"
                     "@any cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.L2::cache_hint"
                     " [%0], [%1], %2, [%3], once; }" ::"r"(unsigned(__cvta_generic_to_shared(run.to + run.head))),
                     "l"(run.from + run.head), "r"(run.whole), "r"(run_barrier())
                     : "memory");
    return reinterpret_cast<const T *>(run.to);
}

LC_FN void finish_runs(int turn = 0) {
    asm volatile("{ .reg .pred done; again: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;"
                 "@!done bra again; }" ::"r"(run_barrier()),
                 "r"(turn & 1)
                 : "memory");
}

LC_FN void reuse_rooms() {
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory"); // The copy engine must come after the thread's stores.
    barrier();
}
#else
LC_FN void expect_runs(int) {}

template <class T> LC_FN const T *stage_run(char *room, const T *values, int count) {
    const run_of_bytes run(room, values, count * int(sizeof(T)));
    using piece = pack<uint32_t, 4>;
    constexpr int batch = 4;
    const auto end = run.end_word<typename words<T>::word>();
    const auto held = load_stream_if(end.wanted, end.from); // In flight with the first batch.
    LC_NO_UNROLL
    for (int first = 16 * thread_id(); first < run.whole; first += 16 * batch * block_threads())
        stage_batch<piece, batch>([&](int k) {
            const int at = first + 16 * k * block_threads();
            return run.word_at<piece>(at < run.whole ? run.head + at : run.size);
        });
    if (end.wanted) *end.to = held;
    return reinterpret_cast<const T *>(run.to);
}

LC_FN void finish_runs(int = 0) { finish_staging(); }
LC_FN void reuse_rooms() { barrier(); }
#endif

} // namespace lc
