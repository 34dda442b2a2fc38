/** @file
 *  The part of the HIP runtime that a program without kernels of its own needs, for the builds that have no HIP:
 *  devices, memory, streams, events, graphs and errors. The installed packages choose the platform. */
#ifndef LACUNA_HIP_RUNTIME_API_H
#define LACUNA_HIP_RUNTIME_API_H

#ifdef LACUNA_PLATFORM_NVIDIA
#include "on_nvidia.h"
#else
#include "on_host.h"
#endif

#ifdef __cplusplus
template <class T> static inline hipError_t hipMalloc(T **pointer, size_t bytes) {
    return hipMalloc(reinterpret_cast<void **>(pointer), bytes);
}
template <class T> static inline hipError_t hipHostMalloc(T **pointer, size_t bytes, unsigned flags = 0) {
    return hipHostMalloc(reinterpret_cast<void **>(pointer), bytes, flags);
}
#endif

#endif
