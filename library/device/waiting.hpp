// How one part of a launch hands results to another.
//
// Blocks may start in any order, so work that waits takes its number from a ticket and waits only for lower numbers.
// AMD's lanes move in lockstep, so the only wait is `poll`, which keeps a wave together.
#pragma once

#include "device/collectives.hpp"
#include "device/memory.hpp"

namespace lc {

// For values that another thread writes during the launch, made of 4- or 8-byte words. Each word is read or written
// whole, past any cache that could be stale, but nothing else is ordered.
template <scope Scope = scope::device, class T> LC_FN T load_fresh(const T *from) {
    return words<T, 8>::load(from, [](auto *word) { return target::load_atomic<Scope, false>(word); });
}
template <scope Scope = scope::device, class T> LC_FN void store_fresh(T *to, same<T> value) {
    words<T, 8>::store(to, value, [](auto *address, auto word) { target::store_atomic<Scope>(address, word); });
}

// For flags, of 32 or 64 bits. Whoever acquires one sees what its writer wrote before a fence.
template <class T> LC_FN T load_acquire(const T *flag) { return target::load_atomic<scope::device, true>(flag); }

// An acquire and release fence for the whole device.
LC_FN void fence() { target::fence(); }

// Calls step() in every lane of the wave until it returns true in all. A step looks, does and publishes what it can,
// and returns without waiting; it is called again in lanes that are done.
template <class Step> LC_FN void poll(Step step) {
    while (!wave::all(step())) target::pause();
}

// The next number of a counter, for the whole block. `slot` is in shared memory.
template <class T> LC_FN T block_ticket(T *counter, T &slot) {
    barrier();
    if (thread_id() == 0) slot = atomic_add(counter, 1);
    barrier();
    return slot;
}

// Counts this thread in. True for the last of `expected`, which then sees what each wrote before it came.
// That one also sets the counter back to zero, so the queue's counters can serve.
LC_FN bool arrive_last(unsigned *counter, unsigned expected) {
    fence();
    if (atomic_add(counter, 1) != expected - 1) return false;
    store_fresh(counter, 0);
    fence();
    return true;
}

} // namespace lc
