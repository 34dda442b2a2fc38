#include "device/backend.h"

#include <stdlib.h>

lc_status lc_from_hip(hipError_t error, const char *doing) {
    if (error == hipSuccess) return LC_OK;
    (void)hipGetLastError(); // The status reports it; the program's next check must not find it again.
    const lc_status status = error == hipErrorOutOfMemory      ? LC_NO_MEMORY
                             : error == hipErrorNoBinaryForGpu ? LC_WRONG_ARCHITECTURE
                                                               : LC_DEVICE_ERROR;
    return lc_fail(status, "the device failed while %s (%s)", doing, hipGetErrorString(error));
}

// The memory is zeroed on a stream of its own, because the queue's stream may be busy or being captured.
static hipError_t create_scratch(lc_queue *queue) {
    const size_t counter_bytes = LC_COUNTERS * sizeof(unsigned);
    hipStream_t aside;
    hipError_t error = hipStreamCreateWithFlags(&aside, hipStreamNonBlocking);
    if (error != hipSuccess) return error;
    error = hipMalloc(&queue->scratch, LC_SCRATCH_BYTES + counter_bytes);
    if (error == hipSuccess) {
        queue->counters = (unsigned *)queue->scratch + LC_SCRATCH_BYTES / sizeof(unsigned);
        error = hipMemsetAsync(queue->counters, 0, counter_bytes, aside);
        if (error == hipSuccess) error = hipStreamSynchronize(aside);
        void *mailbox = NULL;
        if (error == hipSuccess) error = hipHostMalloc(&mailbox, sizeof *queue->mailbox, hipHostMallocDefault);
        queue->mailbox = mailbox;
        if (error != hipSuccess) (void)hipFree(queue->scratch);
    }
    (void)hipStreamDestroy(aside);
    return error;
}

lc_status lc_queue_create(lc_stream stream, lc_queue *queue) {
    lc_queue made = {.stream = stream};
    LC_TRY(lc_from_hip(hipGetDevice(&made.device), "being looked for"));
    LC_TRY(lc_from_hip(lc_describe_device(&made), "describing itself"));
    hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
    LC_TRY(lc_from_hip(hipThreadExchangeStreamCaptureMode(&mode), "leaving capture mode"));
    const hipError_t error = create_scratch(&made);
    (void)hipThreadExchangeStreamCaptureMode(&mode);
    LC_TRY(lc_from_hip(error, "allocating the handle's scratch memory"));
    *queue = made;
    return LC_OK;
}

void lc_queue_destroy(lc_queue *queue) {
    (void)hipFree(queue->scratch);
    if (queue->mailbox) (void)hipHostFree(queue->mailbox);
    queue->scratch = NULL;
    queue->counters = NULL;
    queue->mailbox = NULL;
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

static lc_status pool_alloc(int device, size_t bytes, lc_stream stream, void **memory) {
    const lc_status status = lc_from_hip(lc_pool_alloc(device, bytes, stream, memory), "allocating memory");
    if (status != LC_OK) *memory = NULL;
    return status == LC_NO_MEMORY ? lc_fail(status, "%zu bytes of device memory are not available", bytes) : status;
}

lc_status lc_alloc(const lc_queue *queue, size_t bytes, void **memory) {
    *memory = NULL;
    if (bytes == 0) return LC_OK;
    LC_TRY(outside_capture(queue, "allocate memory"));
    return pool_alloc(queue->device, bytes, queue->stream, memory);
}

void lc_free_in_order(const lc_queue *queue, void *memory) {
    if (memory) lc_pool_free(memory, queue->stream);
}

void lc_free(void *memory) {
    if (!memory) return;
    (void)hipDeviceSynchronize();
    lc_pool_free(memory, NULL);
}

lc_status lc_clone(const void *from, size_t bytes, void **copy) {
    *copy = NULL;
    if (!from || bytes == 0) return LC_OK;
    lc_queue queue = {0};
    LC_TRY(lc_from_hip(hipGetDevice(&queue.device), "being looked for"));
    LC_TRY(lc_from_hip(hipDeviceSynchronize(), "finishing its work"));
    LC_TRY(pool_alloc(queue.device, bytes, NULL, copy));
    lc_status status = lc_copy(&queue, *copy, from, bytes);
    if (status == LC_OK) status = lc_wait(&queue);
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
    LC_TRY(outside_capture(queue, "wait for the device"));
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
