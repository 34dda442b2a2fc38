// HIP has the stream identities, user objects and kernel attributes that library/device/gpu uses.
#pragma once

#include <hip/hip_runtime_api.h>

#include <stdio.h>

static inline void lc_name_architecture(const hipDeviceProp_t *card, char *name, size_t room) {
    snprintf(name, room, "%s", card->gcnArchName);
}
