#include "device/architecture.h"
#include "device/heap.h"
#include "device/scratch.h"
#include "device/visit.h"

#include <stdlib.h>

lc_status lc_from_hip(hipError_t error, const char *doing) {
    if (error == hipSuccess) return LC_OK;
    (void)hipGetLastError(); // The status reports it; the program's next check must not find it again.
    if (error == hipErrorOutOfMemory) return lc_fail(LC_NO_MEMORY, "the device ran out of memory while %s", doing);
    const lc_status status = error == hipErrorNoBinaryForGpu ? LC_WRONG_ARCHITECTURE : LC_DEVICE_ERROR;
    return lc_fail(status, "the device failed while %s (%s)", doing, hipGetErrorString(error));
}

lc_status lc_queue_create(lc_queue *queue) {
    lc_queue made = {0};
    LC_TRY(lc_from_hip(hipGetDevice(&made.device), "being looked for"));
    LC_TRY(lc_from_hip(lc_describe_device(&made), "describing itself"));
    LC_TRY(lc_match_code_to_device(&made));
    LC_TRY(lc_scratch_create(&made.scratch));
    *queue = made;
    return LC_OK;
}

void lc_queue_destroy(lc_queue *queue) {
    lc_scratch_destroy(queue->scratch);
    queue->scratch = NULL;
}

bool lc_is_capturing(const lc_queue *queue) {
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    if (queue->stream) (void)hipStreamIsCapturing(queue->stream, &status);
    return status != hipStreamCaptureStatusNone;
}

// Refusing before the runtime does leaves the program's capture intact.
static lc_status outside_capture(const lc_queue *queue, const char *action) {
    if (!lc_is_capturing(queue)) return LC_OK;
    return lc_fail(LC_UNSUPPORTED, "it must %s, which it cannot do while the handle's stream is being captured",
                   action);
}

lc_status lc_host_alloc(size_t bytes, void **memory) {
    *memory = calloc(1, bytes ? bytes : 1);
    return *memory ? LC_OK : lc_fail(LC_NO_MEMORY, "%zu bytes of host memory are not available", bytes);
}

lc_status lc_may_wait(const lc_queue *queue) { return outside_capture(queue, "wait for the device"); }

lc_status lc_alloc(const lc_queue *queue, size_t bytes, void **memory) {
    *memory = NULL;
    if (bytes == 0) return LC_OK;
    LC_TRY(outside_capture(queue, "allocate memory"));
    return lc_heap_alloc(queue, bytes, LC_COUNTED, memory);
}

size_t lc_available_bytes(void) {
    LC_BESIDE_CAPTURES;
    size_t available = 0, total = 0;
    return lc_from_hip(hipMemGetInfo(&available, &total), "asking for the free memory") == LC_OK ? available : 0;
}

lc_status lc_clone(const void *from, size_t bytes, void **copy) {
    *copy = NULL;
    if (!from || bytes == 0) return LC_OK;
    hipPointerAttribute_t source;
    LC_TRY(lc_from_hip(hipPointerGetAttributes(&source, from), "looking for an array"));
    lc_queue queue = {.device = source.device};
    LC_ON_DEVICE(queue.device);
    LC_BESIDE_CAPTURES;
    lc_wait_for_device();
    LC_TRY(lc_from_hip(hipStreamCreateWithFlags(&queue.stream, hipStreamNonBlocking), "making a stream"));
    lc_status status = lc_alloc(&queue, bytes, copy);
    if (status == LC_OK) status = lc_copy(&queue, *copy, from, bytes);
    if (status == LC_OK) status = lc_wait(&queue);
    (void)hipStreamDestroy(queue.stream);
    if (status != LC_OK) {
        lc_free(*copy);
        *copy = NULL;
    }
    return status;
}

lc_status lc_fill_bytes(const lc_queue *queue, void *to, int byte, size_t bytes) {
    return bytes ? lc_from_hip(hipMemsetAsync(to, byte, bytes, queue->stream), "filling memory") : LC_OK;
}

static lc_status transfer(const lc_queue *queue, void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
    return bytes ? lc_from_hip(hipMemcpyAsync(to, from, bytes, kind, queue->stream), "copying memory") : LC_OK;
}

lc_status lc_copy(const lc_queue *queue, void *to, const void *from, size_t bytes) {
    return transfer(queue, to, from, bytes, hipMemcpyDeviceToDevice);
}

lc_status lc_copy_to_host(const lc_queue *queue, void *to, const void *from, size_t bytes) {
    return transfer(queue, to, from, bytes, hipMemcpyDeviceToHost);
}

static lc_status transfer_and_wait(const lc_queue *queue, void *to, const void *from, size_t bytes,
                                   hipMemcpyKind kind) {
    LC_TRY(lc_may_wait(queue));
    LC_TRY(transfer(queue, to, from, bytes, kind));
    return lc_from_hip(hipStreamSynchronize(queue->stream), "finishing the stream's work");
}

lc_status lc_wait(const lc_queue *queue) { return transfer_and_wait(queue, NULL, NULL, 0, hipMemcpyDefault); }

lc_status lc_read(const lc_queue *queue, void *host, const void *device, size_t bytes) {
    return transfer_and_wait(queue, host, device, bytes, hipMemcpyDeviceToHost);
}

lc_status lc_write(const lc_queue *queue, void *device, const void *host, size_t bytes) {
    return transfer_and_wait(queue, device, host, bytes, hipMemcpyHostToDevice);
}

lc_status lc_read_index(const lc_queue *queue, const void *array, lc_type type, int64_t at, int64_t *value) {
    if (type == LC_I64) return lc_read(queue, value, (const int64_t *)array + at, sizeof *value);
    int32_t narrow = 0;
    LC_TRY(lc_read(queue, &narrow, (const int32_t *)array + at, sizeof narrow));
    *value = narrow;
    return LC_OK;
}
