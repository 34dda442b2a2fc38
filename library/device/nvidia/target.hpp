// The primitives of an NVIDIA GPU. See kernel.hpp for what they mean.
#pragma once

#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include "device/gpu/threads.hpp"

namespace lc {

#if __CUDA_ARCH__ == 750
constexpr lc_family this_family = LC_RDNA;
#else
constexpr lc_family this_family = LC_NVIDIA;
#endif
constexpr int wave_size = 32;
using lane_mask = uint32_t;

// The compiler warns of more threads or blocks than a unit can hold.
#if __CUDA_ARCH__ == 750
constexpr int unit_threads = 1024, unit_blocks = 16;
#elif __CUDA_ARCH__ == 860 || __CUDA_ARCH__ == 870 || __CUDA_ARCH__ == 880
constexpr int unit_threads = 1536, unit_blocks = 16;
#elif __CUDA_ARCH__ == 890 || __CUDA_ARCH__ > 1000 && __CUDA_ARCH__ != 1030
constexpr int unit_threads = 1536, unit_blocks = 24;
#else
constexpr int unit_threads = 2048, unit_blocks = 32;
#endif
constexpr int occupancy_bound(int threads, int blocks) {
    return std::max(std::min({blocks, unit_blocks, unit_threads / threads}), 1);
}

#if __CUDA_ARCH__ >= 900
LC_FN void let_next_kernel_start() { asm volatile("griddepcontrol.launch_dependents;"); }
LC_FN void wait_for_previous_kernel() { asm volatile("griddepcontrol.wait;" ::: "memory"); }
#else
LC_FN void let_next_kernel_start() {}
LC_FN void wait_for_previous_kernel() {}
#endif

namespace target {

template <int Width> LC_FN unsigned members() {
    if constexpr (Width == 32)
        return ~0u;
    else
        return ((1u << Width) - 1) << (threadIdx.x & (32 - Width));
}
template <int Width> LC_FN void sync() { __syncwarp(members<Width>()); }
template <int Width> LC_FN uint32_t shuffle(uint32_t word, int lane) {
    return __shfl_sync(members<Width>(), word, lane, Width);
}
template <int Width> LC_FN uint32_t shuffle_up(uint32_t word, int by) {
    return __shfl_up_sync(members<Width>(), word, by, Width);
}
template <int Width> LC_FN uint32_t shuffle_down(uint32_t word, int by) {
    return __shfl_down_sync(members<Width>(), word, by, Width);
}
template <int Width> LC_FN uint32_t shuffle_xor(uint32_t word, int bits) {
    return __shfl_xor_sync(members<Width>(), word, bits, Width);
}
constexpr int row_lanes = 32; // Shuffles cost the same across the whole wave.
template <int Half> LC_FN uint32_t last_of_lower_half(uint32_t word) { return shuffle<2 * Half>(word, Half - 1); }
LC_FN int same_in_wave(int value) { return value; }
template <int Width> LC_FN lane_mask ballot(bool vote) {
    return (__ballot_sync(members<Width>(), vote) & members<Width>()) >> (threadIdx.x & (32 - Width));
}

using word16 = uint4;

template <class Word> LC_FN Word load_stream(const Word *from) { return __ldcs(from); }
template <class Word> LC_FN Word load_constant(const Word *from) { return __ldg(from); }
template <class Word> LC_FN void store_stream(Word *to, Word word) { __stcs(to, word); }
template <class Word> LC_FN Word load_uniform(const Word *from) { return *from; }

template <scope Scope, bool Acquire, class Word> LC_FN Word load_atomic(const Word *from) {
    Word word;
    if constexpr (Scope == scope::block) {
        word = *static_cast<const volatile Word *>(from);
    } else if constexpr (sizeof(Word) == 4) {
        if (Acquire)
            asm volatile("ld.acquire.gpu.b32 %0, [%1];" : "=r"(word) : "l"(from) : "memory");
        else
            asm volatile("ld.relaxed.gpu.b32 %0, [%1];" : "=r"(word) : "l"(from) : "memory");
    } else {
        if (Acquire)
            asm volatile("ld.acquire.gpu.b64 %0, [%1];" : "=l"(word) : "l"(from) : "memory");
        else
            asm volatile("ld.relaxed.gpu.b64 %0, [%1];" : "=l"(word) : "l"(from) : "memory");
    }
    return word;
}
// Shared memory gets an exchange: a plain store would do, but racecheck could not tell it from a mistake.
template <scope Scope, class Word> LC_FN void store_atomic(Word *to, Word word) {
    if constexpr (Scope == scope::block)
        atomicExch(reinterpret_cast<atomic_word<Word> *>(to), word);
    else if constexpr (sizeof(Word) == 4)
        asm volatile("st.relaxed.gpu.b32 [%0], %1;" ::"l"(to), "r"(word) : "memory");
    else
        asm volatile("st.relaxed.gpu.b64 [%0], %1;" ::"l"(to), "l"(word) : "memory");
}
LC_FN void fence() { asm volatile("fence.acq_rel.gpu;" ::: "memory"); }
LC_FN void pause() {}

LC_FN float from_half(uint16_t bits) { return __half2float(__ushort_as_half(bits)); }
LC_FN uint16_t to_half(float value) { return __half_as_ushort(__float2half_rn(value)); }

// Only on the null stream, which cannot be destroyed. A program may destroy any other while it is busy, and if large
// early grids are queued on it, driver 580 can then leave the device hanging. Three rounds of four trivial kernels on
// each of two such streams show it, where one kernel of a round has more blocks than the device holds.
inline bool may_start_early(const lc_queue *queue) {
    return queue->kernels_can_wait && (!queue->stream || cudaStream_t(queue->stream) == cudaStreamLegacy);
}

// Static and dynamic storage together pass 48 KiB only on request.
inline hipError_t allow_shared_bytes(const void *kernel, const lc_queue *queue, size_t bytes) {
    if (bytes <= 32 << 10) return cudaSuccess;
    cudaFuncAttributes known{};
    if (const auto error = cudaFuncGetAttributes(&known, kernel); error != cudaSuccess) return error;
    // All that is left, so that threads which launch the kernel with other sizes ask for the same.
    const auto room = std::max<size_t>(bytes, LC_MAX_SHARED_BYTES(queue->family) - known.sharedSizeBytes);
    return cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, int(room));
}

inline hipError_t limit_shared_share(const void *kernel, int percent) {
    return percent ? cudaFuncSetAttribute(kernel, cudaFuncAttributePreferredSharedMemoryCarveout, percent)
                   : cudaSuccess;
}

inline hipError_t start(const void *kernel, grid shape, const lc_queue *queue, void **arguments) {
    if (const auto error = allow_shared_bytes(kernel, queue, shape.shared_bytes); error != cudaSuccess) return error;
    if (const auto error = limit_shared_share(kernel, shape.shared_percent); error != cudaSuccess) return error;
    cudaLaunchAttribute early{};
    early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    early.val.programmaticStreamSerializationAllowed = 1;
    const cudaLaunchConfig_t config{dim3(unsigned(shape.blocks)),
                                    dim3(shape.threads),
                                    shape.shared_bytes,
                                    cudaStream_t(queue->stream),
                                    &early,
                                    shape.starts_early && may_start_early(queue)};
    return cudaLaunchKernelExC(&config, kernel, arguments);
}

} // namespace target
} // namespace lc

#include "device/gpu/run.hpp"
