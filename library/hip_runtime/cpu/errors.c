#include "hip_runtime/cpu/state.h"

_Thread_local lc_hip_thread lacuna_internal_hip_thread;

typedef struct {
    hipError_t error;
    const char *name, *meaning;
} description;

static const description descriptions[] = {
    {hipSuccess, "hipSuccess", "no error"},
    {hipErrorInvalidValue, "hipErrorInvalidValue", "an argument is invalid"},
    {hipErrorOutOfMemory, "hipErrorOutOfMemory", "there is not enough memory"},
    {hipErrorNotInitialized, "hipErrorNotInitialized", "the runtime is not initialised"},
    {hipErrorInvalidPitchValue, "hipErrorInvalidPitchValue", "a pitch is less than the width"},
    {hipErrorInvalidDevicePointer, "hipErrorInvalidDevicePointer", "a pointer is not to device memory"},
    {hipErrorInvalidMemcpyDirection, "hipErrorInvalidMemcpyDirection", "the kind of copy is unknown"},
    {hipErrorNoDevice, "hipErrorNoDevice", "there is no device"},
    {hipErrorInvalidDevice, "hipErrorInvalidDevice", "there is no device of that number"},
    {hipErrorNoBinaryForGpu, "hipErrorNoBinaryForGpu", "there is no code for this device"},
    {hipErrorInvalidHandle, "hipErrorInvalidHandle", "a stream or event is invalid, or belongs to another device"},
    {hipErrorIllegalState, "hipErrorIllegalState", "the stream's state does not allow this"},
    {hipErrorNotReady, "hipErrorNotReady", "the work is not done yet"},
    {hipErrorIllegalAddress, "hipErrorIllegalAddress", "the memory belongs to another device"},
    {hipErrorHostMemoryAlreadyRegistered, "hipErrorHostMemoryAlreadyRegistered", "the memory is registered already"},
    {hipErrorHostMemoryNotRegistered, "hipErrorHostMemoryNotRegistered", "the memory is not registered"},
    {hipErrorLaunchFailure, "hipErrorLaunchFailure", "a kernel has failed"},
    {hipErrorNotSupported, "hipErrorNotSupported", "this is not supported"},
    {hipErrorStreamCaptureUnsupported, "hipErrorStreamCaptureUnsupported", "this cannot be captured"},
    {hipErrorStreamCaptureInvalidated, "hipErrorStreamCaptureInvalidated", "an earlier call has spoilt the capture"},
    {hipErrorUnknown, "hipErrorUnknown", "the error is unknown"},
};

static const description *description_of(hipError_t error) {
    const description *found = descriptions;
    while (found->error != error && found->error != hipErrorUnknown) found++;
    return found;
}

const char *hipGetErrorName(hipError_t error) { return description_of(error)->name; }

const char *hipGetErrorString(hipError_t error) { return description_of(error)->meaning; }

hipError_t hipPeekAtLastError(void) { return lacuna_internal_hip_thread.last_error; }

hipError_t hipGetLastError(void) {
    const hipError_t error = lacuna_internal_hip_thread.last_error;
    lacuna_internal_hip_thread.last_error = hipSuccess;
    return error;
}
