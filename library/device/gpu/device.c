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

lc_status lc_match_code_to_device(lc_queue *queue) {
    static _Atomic int known[64]; // One more than the version, for the first devices, since the probe loads a module.
    const bool is_kept = queue->device < 64;
    int version = is_kept ? known[queue->device] - 1 : -1;
    if (version < 0) {
        LC_BESIDE_CAPTURES;
        const hipError_t error = lc_probe_for_code(&version);
        if (error == hipErrorOutOfMemory) return lc_from_hip(error, "loading kernels");
        if (error != hipSuccess) return refuse_card(queue->device, error);
        if (is_kept) known[queue->device] = version + 1;
    }
    lc_set_family(queue, version);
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
