// HIP has the stream identities, user objects and kernel attributes that library/device/gpu uses.
#pragma once

#include "device/backend.h"

#include <stdio.h>

static inline void lc_name_architecture(const hipDeviceProp_t *card, char *name, size_t room) {
    snprintf(name, room, "%s", card->gcnArchName);
}

static inline const char *lc_symbol_of_kernel(const void *kernel) { return hipKernelNameRefByPtr(kernel, NULL); }

// Sets what follows from the card's wave size and the code that it will run. RDNA counts work-group processors.
static inline void lc_set_family(lc_queue *queue, int code_version) {
    (void)code_version;
    queue->family = queue->wave_size == 64 ? LC_CDNA : LC_RDNA;
    if (queue->family == LC_RDNA) queue->compute_units *= 2;
}
