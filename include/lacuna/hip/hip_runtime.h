/** @file
 *  The runtime interface, and under nvcc also HIP's spellings for a program's own kernels. */
#ifndef LACUNA_HIP_RUNTIME_H
#define LACUNA_HIP_RUNTIME_H

#include "hip_runtime_api.h"
#include "library_types.h"

/* HIP's header brings these, and programs have come to count on that. */
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#ifdef __cplusplus
extern "C++" {
#include <array>
#include <iosfwd>
#include <tuple>
#include <utility>
}
#endif

#ifdef __CUDACC__
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];
#define hipLaunchKernelGGL(kernel, blocks, threads, shared_bytes, stream, ...)                                         \
    kernel<<<(blocks), (threads), (shared_bytes), (stream)>>>(__VA_ARGS__)

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z
#endif

#endif
