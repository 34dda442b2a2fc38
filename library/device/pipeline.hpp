// A pipeline of copies from global to shared memory: a block stages the operands of its next steps while it works on
// this one. Where copies are not asynchronous, each is done by the time that its call returns.
#pragma once

#include "device/staging.hpp"

namespace lc {

constexpr int piece_bytes = 16;

// `bytes` of 0 to 16 are read at `from`, and zeros fill the rest of the piece. Both addresses are multiples of 16. With
// no bytes `from` may be any address.
struct staged_piece {
    bool exists;
    void *to;
    const void *from;
    int bytes;
};

// Stages piece(n) for each n below `Count` that exists.
template <int Count, class Piece> LC_FN void stage_pieces(Piece piece) {
    staged_piece all[Count];
    LC_UNROLL
    for (int n = 0; n < Count; ++n) all[n] = piece(n);
#if __CUDA_ARCH__ >= 800
    // Through the first-level cache, though little is read twice: the form that goes past it is slower.
    LC_UNROLL
    for (const staged_piece &one : all)
        if (one.exists)
            asm volatile(
                "cp.async.ca.shared.global [%0], [%1], 16, %2;" ::"r"(unsigned(__cvta_generic_to_shared(one.to))),
                "l"(one.from), "r"(one.bytes));
#else
    using whole = pack<uint32_t, 4>;
    whole held[Count];
    LC_UNROLL
    for (int n = 0; n < Count; ++n)
        held[n] =
            load_constant_if(all[n].exists && all[n].bytes == piece_bytes, static_cast<const whole *>(all[n].from));
    keep_together(held);
    LC_UNROLL
    for (int n = 0; n < Count; ++n) {
        if (!all[n].exists) continue;
        *static_cast<whole *>(all[n].to) = held[n];
        LC_NO_UNROLL
        for (int k = 0; k < all[n].bytes % piece_bytes; ++k)
            static_cast<char *>(all[n].to)[k] = static_cast<const char *>(all[n].from)[k];
    }
#endif
}

// Ends the copies of a step, which may be none.
LC_FN void end_staged_step() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

// A barrier for the block, after which all but its latest `Later` steps can be read.
template <int Later> LC_FN void finish_staged_steps() {
#if __CUDA_ARCH__ >= 800
    asm volatile("cp.async.wait_group %0;" ::"n"(Later) : "memory");
#endif
    barrier();
}

// Calls work(s, buffer) for each step s below `steps`, after stage(s, buffer) has filled that buffer, of `Buffers`. It
// ends with a barrier. The whole block must call this.
template <int Buffers, class Stage, class Work> LC_FN void run_pipeline(int steps, Stage stage, Work work) {
    static_assert(Buffers >= 2);
    LC_NO_UNROLL
    for (int s = 1 - Buffers, filled = 0; s < steps; ++s) {
        // Past the barrier every wave has left the buffer of step s - 1, which is the next to be filled.
        if (s >= 0) finish_staged_steps<Buffers - 2>();
        if (s + Buffers - 1 < steps) stage(s + Buffers - 1, filled);
        end_staged_step();
        filled = filled + 1 == Buffers ? 0 : filled + 1;
        if (s >= 0) work(s, filled);
    }
    finish_staged_steps<0>();
}

} // namespace lc
