#include "device/visit.h"

#include <hip/hip_runtime_api.h>

int lc_visit_for(int device) {
    int count = 0;
    return hipGetDeviceCount(&count) == hipSuccess && count == 1 ? LC_NO_VISIT : device;
}

// A device that cannot be made current fails the work that follows, which then reports it.
int lc_switch_device(int device) {
    int current = device;
    if (hipGetDevice(&current) != hipSuccess || current == device) return LC_NO_VISIT;
    return hipSetDevice(device) == hipSuccess ? current : LC_NO_VISIT;
}
