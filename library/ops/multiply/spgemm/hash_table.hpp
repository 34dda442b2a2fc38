// A hash table of keys in shared memory, which the lanes of a wave fill together. It is that of Nagasaka, Nukada and
// Matsuoka ("High-performance and memory-saving sparse general matrix-matrix multiplication for NVIDIA Pascal GPU",
// 2017).
#pragma once

#include "ops/multiply/spgemm/pass.hpp"

namespace lc {

constexpr int32_t empty_slot = -1;

// Where a key lies, and whether this lane has just put it there.
struct table_slot {
    uint32_t at;
    bool is_new;
};

struct hash_table {
    int32_t *keys; // Aligned to 16 bytes.
    int log_slots;

    LC_FN int slots() const { return 1 << log_slots; }

    // By `lanes` lanes, of which this is number `lane`. A sync must follow.
    LC_FN void clear(int lane, int lanes) const {
        for (int k = lane; k < slots() / 4; k += lanes)
            reinterpret_cast<pack<int32_t, 4> *>(keys)[k] = {{empty_slot, empty_slot, empty_slot, empty_slot}};
    }

    // Finds a slot for each of a lane's N keys that is not no_key, and fails in a lane that needs more than
    // `most_probes`. Lanes may have different tables, but the whole wave must call this.
    template <int N> LC_FN bool insert(const int32_t (&wanted)[N], table_slot (&slot)[N], int most_probes) const {
        // Most keys have been met before and lie in their first slot, which a plain load shows.
        bool is_open[N], any_open = false;
        each_term<N>([&](int u) {
            slot[u] = {hash_of_key(wanted[u]) >> (32 - log_slots), false};
            is_open[u] = (keys[slot[u].at] != wanted[u]) & (wanted[u] != no_key<int32_t>);
            any_open |= is_open[u];
        });

        // The others probe quadratically, which reaches every slot of a table whose size is a power of two. Equal keys
        // probe the same slots, and a slot is written once, so exactly one lane finds each key new.
        LC_NO_UNROLL
        for (int step = 0; wave::any(any_open) && step < most_probes; ++step) {
            int32_t found[N];
            each_term<N>([&](int u) {
                found[u] = wanted[u];
                if (!is_open[u]) return;
                slot[u].at = (slot[u].at + step) & (slots() - 1);
                found[u] = atomic_compare_exchange<scope::block>(keys + slot[u].at, empty_slot, wanted[u]);
            });
            any_open = false;
            each_term<N>([&](int u) {
                slot[u].is_new |= found[u] == empty_slot;
                is_open[u] = (found[u] != empty_slot) & (found[u] != wanted[u]);
                any_open |= is_open[u];
            });
        }
        return !any_open;
    }

    // The slot of a key, or -1. A lane may call this alone.
    LC_FN int find(int32_t key) const {
        uint32_t at = hash_of_key(key) >> (32 - log_slots);
        LC_NO_UNROLL
        for (int step = 1; keys[at] != key; ++step) {
            if (keys[at] == empty_slot || step == slots()) return -1;
            at = (at + step) & (slots() - 1);
        }
        return int(at);
    }
};

} // namespace lc
