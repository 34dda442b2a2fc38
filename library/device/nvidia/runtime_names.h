// CUDA's memory pools, stream identities and user objects, under the HIP names that library/device/gpu uses.
#pragma once

#include <hip/hip_runtime_api.h>

typedef cudaMemPool_t hipMemPool_t;
typedef struct cudaMemPoolProps hipMemPoolProps;
#define hipMemAllocationTypePinned cudaMemAllocationTypePinned
#define hipMemLocationTypeDevice cudaMemLocationTypeDevice
#define hipMemPoolAttrReleaseThreshold cudaMemPoolAttrReleaseThreshold
#define hipMemPoolCreate cudaMemPoolCreate
#define hipMemPoolSetAttribute cudaMemPoolSetAttribute
#define hipMallocFromPoolAsync(memory, bytes, pool, stream)                                                            \
    cudaMallocFromPoolAsync(memory, bytes, pool, (cudaStream_t)(stream))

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
