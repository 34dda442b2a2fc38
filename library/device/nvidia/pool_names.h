// CUDA's memory pools under the HIP names that gpu/pool.c uses.
#pragma once

#include <hip/hip_runtime_api.h>

typedef cudaMemPool_t hipMemPool_t;
typedef struct cudaMemPoolProps hipMemPoolProps;
typedef enum cudaMemPoolAttr hipMemPoolAttr;
#define hipMemAllocationTypePinned cudaMemAllocationTypePinned
#define hipMemLocationTypeDevice cudaMemLocationTypeDevice
#define hipMemPoolAttrReleaseThreshold cudaMemPoolAttrReleaseThreshold
#define hipMemPoolAttrUsedMemCurrent cudaMemPoolAttrUsedMemCurrent
#define hipMemPoolAttrUsedMemHigh cudaMemPoolAttrUsedMemHigh
#define hipMemPoolCreate cudaMemPoolCreate
#define hipMemPoolGetAttribute cudaMemPoolGetAttribute
#define hipMemPoolSetAttribute cudaMemPoolSetAttribute
#define hipMallocFromPoolAsync(memory, bytes, pool, stream)                                                            \
    cudaMallocFromPoolAsync(memory, bytes, pool, (cudaStream_t)(stream))
