// Copies from global to shared memory that hold no register while they are in flight, where the target has them.
#pragma once

#include "device/kernel.hpp"

namespace lc {

// Starts *to = *from. Nothing may touch *to before finish_staging.
template <class T> LC_FN void stage(T *to, const T *from) {
#ifdef LACUNA_TARGET_NVIDIA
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

// A barrier for the block, after which all that its threads have staged can be read.
LC_FN void finish_staging() {
#ifdef LACUNA_TARGET_NVIDIA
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

    template <class Word> LC_FN void stage_at(int at) const {
        if (at < size) stage(reinterpret_cast<Word *>(to + at), reinterpret_cast<const Word *>(from + at));
    }
    template <class Word> LC_FN void stage_ends() const {
        const int k = thread_id() * int(sizeof(Word));
        stage_at<Word>(k < head ? k : k + whole);
    }
};

// Once in a kernel, the whole block calls expect_runs, then stage_run that many times, then finish_runs. Each stage_run
// starts to copy `count` values, and says where they will be in the end. `room` is aligned to 16 bytes, and has that
// many to spare.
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
    run.stage_ends<typename words<T>::word>();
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

LC_FN void finish_runs() {
    asm volatile("{ .reg .pred done; again: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], 0;"
                 "@!done bra again; }" ::"r"(run_barrier())
                 : "memory");
}
#else
LC_FN void expect_runs(int) {}

template <class T> LC_FN const T *stage_run(char *room, const T *values, int count) {
    const run_of_bytes run(room, values, count * int(sizeof(T)));
    for (int k : block_items(0, run.whole / 16)) run.stage_at<pack<uint32_t, 4>>(run.head + 16 * k);
    run.stage_ends<typename words<T>::word>();
    return reinterpret_cast<const T *>(run.to);
}

LC_FN void finish_runs() { finish_staging(); }
#endif

} // namespace lc
