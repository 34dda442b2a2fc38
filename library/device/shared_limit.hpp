#pragma once

#include "device/kernel.hpp"

namespace lc {

// The shared memory that this device gives a block. Some have more than LC_MAX_SHARED_BYTES.
inline size_t most_shared_bytes(const lc_queue *queue) {
    int bytes = LC_MAX_SHARED_BYTES(queue->family);
#if defined(LACUNA_TARGET_NVIDIA)
    (void)cudaDeviceGetAttribute(&bytes, cudaDevAttrMaxSharedMemoryPerBlockOptin, queue->device);
#elif defined(LACUNA_TARGET_AMD)
    (void)hipDeviceGetAttribute(&bytes, hipDeviceAttributeMaxSharedMemoryPerBlock, queue->device);
#endif
    return size_t(bytes);
}

} // namespace lc
