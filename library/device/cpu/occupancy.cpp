// What stands for a GPU's occupancy query, and for the names of its kernels.
#include "device/kernel.hpp"

#include <cstdio>
#include <dlfcn.h>

namespace lc {

// A CPU thread runs one block. The emulator's unit has AMD's 32 waves and 64 KiB, but knows no kernel's registers or
// static shared memory.
int64_t blocks_on_device(const void *, grid shape, const lc_queue *queue) {
    if (LC_SERIAL_BLOCKS) return queue->compute_units;
    const int64_t by_memory = LC_MAX_SHARED_BYTES(queue->family) / max(int64_t(shape.shared_bytes), 1);
    return queue->compute_units * clamp(by_memory, 1, 32 * wave_size / shape.threads);
}

// Kernels are not exported, so they go by their offset in the library, which nm can look up.
void name_kernel(const void *kernel, char *name, size_t room) {
    Dl_info library{};
    dladdr(kernel, &library);
    std::snprintf(name, room, "0x%tx", static_cast<const char *>(kernel) - static_cast<char *>(library.dli_fbase));
}

} // namespace lc
