// Copies and fills. Each is one of rows, of which the plain calls have one.
#include "hip_runtime/cpu/state.h"

typedef struct {
    char *to;
    const char *from; // Null for a fill.
    int byte;
    size_t to_pitch, from_pitch, width, height;
} transfer;

static void run_transfer(const void *arguments) {
    const transfer *t = arguments;
    for (size_t row = 0; row < t->height; row++) {
        if (t->from)
            memmove(t->to + row * t->to_pitch, t->from + row * t->from_pitch, t->width);
        else
            memset(t->to + row * t->to_pitch, t->byte, t->width);
    }
}

// A GPU allows this, but nothing orders it with the work of the device that holds the memory. So it is refused here.
static bool avoids_own_device(const transfer *t, hipStream_t stream) {
    if (!lacuna_internal_hip_process.uses_several_devices) return false;
    const int device = lc_hip_device_of(stream);
    return lc_hip_is_foreign(t->to, device) || lc_hip_is_foreign(t->from, device);
}

static hipError_t start(transfer t, hipStream_t stream, bool is_async) {
    if (t.width == 0 || t.height == 0) return hipSuccess;
    if (!t.to) return lc_hip_failure(hipErrorInvalidValue);
    if (t.to_pitch < t.width || (t.from && t.from_pitch < t.width)) return lc_hip_failure(hipErrorInvalidPitchValue);
    if (is_async && avoids_own_device(&t, stream)) return lc_hip_failure(hipErrorIllegalAddress);
    return lc_hip_run_or_record(stream, run_transfer, &t, sizeof t);
}

static hipError_t start_copy(transfer t, hipMemcpyKind kind, hipStream_t stream, bool is_async) {
    if ((unsigned)kind > hipMemcpyDefault) return lc_hip_failure(hipErrorInvalidMemcpyDirection);
    if (!t.from && t.width && t.height) return lc_hip_failure(hipErrorInvalidValue);
    return start(t, stream, is_async);
}

hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                       hipMemcpyKind kind) {
    return start_copy((transfer){to, from, 0, to_pitch, from_pitch, width, height}, kind, NULL, false);
}

hipError_t hipMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height,
                            hipMemcpyKind kind, hipStream_t stream) {
    return start_copy((transfer){to, from, 0, to_pitch, from_pitch, width, height}, kind, stream, true);
}

hipError_t hipMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height) {
    return start((transfer){to, NULL, byte, pitch, 0, width, height}, NULL, false);
}

hipError_t hipMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height, hipStream_t stream) {
    return start((transfer){to, NULL, byte, pitch, 0, width, height}, stream, true);
}

hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    return hipMemcpy2D(to, bytes, from, bytes, bytes, 1, kind);
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind, hipStream_t stream) {
    return hipMemcpy2DAsync(to, bytes, from, bytes, bytes, 1, kind, stream);
}

hipError_t hipMemset(void *to, int byte, size_t bytes) { return hipMemset2D(to, bytes, byte, bytes, 1); }

hipError_t hipMemsetAsync(void *to, int byte, size_t bytes, hipStream_t stream) {
    return hipMemset2DAsync(to, bytes, byte, bytes, 1, stream);
}
