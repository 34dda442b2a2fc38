#include "device/gpu/probe.h"

#include "runtime_names.h"
#include "target.hpp"

static __global__ void nothing() {}

hipError_t lc_probe_for_code(int *version) {
    hipFuncAttributes attributes{};
    const hipError_t error = hipFuncGetAttributes(&attributes, reinterpret_cast<const void *>(nothing));
    *version = attributes.ptxVersion;
    return error;
}
