/** @file
 *  The types of the HIP runtime subset that depend on the platform, for the CPU. Device memory is host memory, and work
 *  is done before the call that queues it returns, unless its stream is being captured: then a graph replays it. */
#ifndef LACUNA_HIP_ON_HOST_H
#define LACUNA_HIP_ON_HOST_H

/* NOLINTBEGIN(bugprone-reserved-identifier): HIP's own words. There is no __global__, since no kernel could run. */
#define __host__
#define __device__
#define __forceinline__ inline __attribute__((always_inline))
/* NOLINTEND(bugprone-reserved-identifier) */

typedef enum hipError_t {
    hipSuccess = 0,
    hipErrorInvalidValue = 1,
    hipErrorOutOfMemory = 2,
    hipErrorMemoryAllocation = hipErrorOutOfMemory,
    hipErrorNotInitialized = 3,
    hipErrorInvalidPitchValue = 12,
    hipErrorInvalidDevicePointer = 17,
    hipErrorInvalidMemcpyDirection = 21,
    hipErrorNoDevice = 100,
    hipErrorInvalidDevice = 101,
    hipErrorNoBinaryForGpu = 209,
    hipErrorInvalidHandle = 400,
    hipErrorInvalidResourceHandle = hipErrorInvalidHandle,
    hipErrorIllegalState = 401,
    hipErrorNotReady = 600,
    hipErrorIllegalAddress = 700,
    hipErrorHostMemoryAlreadyRegistered = 712,
    hipErrorHostMemoryNotRegistered = 713,
    hipErrorLaunchFailure = 719,
    hipErrorNotSupported = 801,
    hipErrorStreamCaptureUnsupported = 900,
    hipErrorStreamCaptureInvalidated = 901,
    hipErrorUnknown = 999
} hipError_t;

typedef struct ihipStream_t *hipStream_t;
typedef struct ihipEvent_t *hipEvent_t;
typedef struct ihipGraph *hipGraph_t, *hipGraphExec_t;
typedef struct lacuna_host_step *hipGraphNode_t;

typedef enum hipStreamCaptureMode {
    hipStreamCaptureModeGlobal,
    hipStreamCaptureModeThreadLocal,
    hipStreamCaptureModeRelaxed
} hipStreamCaptureMode;

typedef enum hipStreamCaptureStatus {
    hipStreamCaptureStatusNone,
    hipStreamCaptureStatusActive,
    hipStreamCaptureStatusInvalidated
} hipStreamCaptureStatus;

#endif
