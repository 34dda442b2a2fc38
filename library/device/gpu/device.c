// What a GPU is, and whether the build can run on it.
#include "device/architecture.h"
#include "device/gpu/probe.h"

#include "runtime_names.h"

#include <stdatomic.h>

static lc_status refuse_card(int device, hipError_t error) {
    (void)hipGetLastError();
    hipDeviceProp_t card;
    LC_TRY(lc_from_hip(hipGetDeviceProperties(&card, device), "describing itself"));
    char architecture[sizeof card.name];
    lc_name_architecture(&card, architecture, sizeof architecture);
    return lc_fail(LC_WRONG_ARCHITECTURE, "the card is %.40s, but this build is for %s (%s)", architecture,
                   LACUNA_ARCHITECTURES, hipGetErrorString(error));
}

lc_status lc_require_code_for(int device) {
    static _Atomic uint64_t known_good; // A bit for each of the first devices, since the probe loads a module.
    const uint64_t bit = device < 64 ? (uint64_t)1 << device : 0;
    if (known_good & bit) return LC_OK;
    LC_BESIDE_CAPTURES;
    const hipError_t error = lc_probe_for_code();
    if (error == hipErrorOutOfMemory) return lc_from_hip(error, "loading kernels");
    if (error != hipSuccess) return refuse_card(device, error);
    known_good |= bit;
    return LC_OK;
}

hipError_t lc_describe_device(lc_queue *queue) {
    const hipError_t error = hipDeviceGetAttribute(&queue->wave_size, hipDeviceAttributeWarpSize, queue->device);
    if (error != hipSuccess) return error;
    return hipDeviceGetAttribute(&queue->compute_units, hipDeviceAttributeMultiprocessorCount, queue->device);
}

// hipDeviceSynchronize would spoil every capture under way. hipFree waits just as long, and spoils none.
void lc_wait_for_device(void) {
    void *token = NULL;
    if (hipMalloc(&token, 1) == hipSuccess) {
        (void)hipFree(token);
    } else {
        (void)hipGetLastError();
        (void)hipDeviceSynchronize();
    }
}
