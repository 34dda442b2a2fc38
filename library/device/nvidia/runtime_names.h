// CUDA's stream identities, user objects and kernel attributes, under the HIP names that library/device/gpu uses.
#pragma once

#include "device/backend.h"

#include <stdio.h>

static inline void lc_name_architecture(const hipDeviceProp_t *card, char *name, size_t room) {
    snprintf(name, room, "sm_%d%d", card->major, card->minor);
}

static inline const char *lc_symbol_of_kernel(const void *kernel) {
    const char *symbol = NULL;
#if CUDART_VERSION >= 12030
    (void)cudaFuncGetName(&symbol, kernel);
#else
    (void)kernel;
#endif
    return symbol;
}

// Sets what follows from the code that the card will run, which may be for an older card.
static inline void lc_set_family(lc_queue *queue, int code_version) {
    queue->family = code_version < 80 ? LC_RDNA : LC_NVIDIA;
    queue->kernels_can_wait = code_version >= 90;
}

#define hipOccupancyMaxActiveBlocksPerMultiprocessor cudaOccupancyMaxActiveBlocksPerMultiprocessor
typedef struct cudaFuncAttributes hipFuncAttributes;
#define hipFuncGetAttributes cudaFuncGetAttributes

typedef cudaUserObject_t hipUserObject_t;
#define hipUserObjectNoDestructorSync cudaUserObjectNoDestructorSync
#define hipGraphUserObjectMove cudaGraphUserObjectMove
#define hipUserObjectCreate cudaUserObjectCreate
#define hipGraphRetainUserObject cudaGraphRetainUserObject

#define hipStreamGetId(stream, id) cudaStreamGetId((cudaStream_t)(stream), id)
#if CUDART_VERSION >= 13000
#define hipStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count)                                            \
    cudaStreamGetCaptureInfo((cudaStream_t)(stream), status, id, graph, nodes, NULL, count)
#else
#define hipStreamGetCaptureInfo_v2(stream, status, id, graph, nodes, count)                                            \
    cudaStreamGetCaptureInfo((cudaStream_t)(stream), status, id, graph, nodes, count)
#endif
