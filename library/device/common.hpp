// What the targets' primitives are declared in terms of.
#pragma once

#include "device/backend.h"
#include "device/tuning.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace lc {

// Who else touches an address: this block alone (shared memory, or its own part of global memory), or any block.
enum class scope { block, device };

struct grid {
    int64_t blocks;
    int threads;               // Whole waves, which a multiple of 64 is on every GPU.
    size_t shared_bytes = 0;   // For dynamic_shared.
    bool starts_early = false; // The kernel calls wait_for_previous_kernel.
    int shared_percent = 0;    // See `leaving_cache`. Zero leaves it to the driver.
    int most_rounds = 0;       // See `filling`. Zero sets no limit.
};

// Each target has these two in its file named occupancy. The first gives at least one block.
int64_t blocks_on_device(const void *kernel, grid shape, const lc_queue *queue);
void name_kernel(const void *kernel, char *name, size_t room);

// Keeps an argument out of template deduction.
template <class T> using same = std::enable_if_t<true, T>;

// For host code that sizes storage with a slot for each wave.
constexpr int min_wave_size = LC_SERIAL_BLOCKS ? 1 : 32;

} // namespace lc
