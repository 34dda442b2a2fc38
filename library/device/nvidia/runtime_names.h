// CUDA's stream identities, user objects and kernel attributes, under the HIP names that library/device/gpu uses.
#pragma once

#include <hip/hip_runtime_api.h>

#include <stdio.h>

static inline void lc_name_architecture(const hipDeviceProp_t *card, char *name, size_t room) {
    snprintf(name, room, "sm_%d%d", card->major, card->minor);
}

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
