// The device as host code sees it: queues, memory and profiler ranges.
#pragma once

#include "device/base.h"

LC_BEGIN_C

typedef struct ihipStream_t *lc_stream;

enum { LC_SCRATCH_BYTES = 2 << 20, LC_COUNTERS = 1 << 15 };

// Where an operation runs. The scratch and the counters belong to this stream alone, so stream order guards them.
typedef struct {
    lc_stream stream;
    void *scratch;      // LC_SCRATCH_BYTES that hold nothing between calls.
    unsigned *counters; // LC_COUNTERS zeros. A kernel that counts in them sets them back before it ends.
    int64_t *mailbox;   // In host memory, for a kernel to write. To read it after lc_wait is quicker than lc_read.
    int device;
    int compute_units;
    int wave_size;
    bool check_launches; // Waits for each kernel outside a capture, so that a fault is reported by its own call.
    bool deterministic;  // Operations must take a method whose result repeats bit for bit.
} lc_queue;

// Makes a queue for `stream` on the current device. This is legal while the stream is being captured.
lc_status lc_queue_create(lc_stream stream, lc_queue *queue);
// Waits for the device. It does not touch the stream, which may be gone.
void lc_queue_destroy(lc_queue *queue);

// Host memory, zeroed. Release it with free.
lc_status lc_host_alloc(size_t bytes, void **memory);

// Device memory, usable in the queue's order. Zero bytes give null. Fails during a capture.
lc_status lc_alloc(const lc_queue *queue, size_t bytes, void **memory);
// Frees once the work already queued is done, without waiting for it.
void lc_free_in_order(const lc_queue *queue, void *memory);
// Waits for the device and frees: for memory that outlives the call, whose streams are unknown.
void lc_free(void *memory);

// These three are queued and can be captured. lc_copy is from device to device.
lc_status lc_fill_bytes(const lc_queue *queue, void *to, int byte, size_t bytes);
lc_status lc_copy(const lc_queue *queue, void *to, const void *from, size_t bytes);
lc_status lc_copy_to_host(const lc_queue *queue, void *to, const void *from, size_t bytes);

// These wait for the queue, and so fail during a capture.
lc_status lc_wait(const lc_queue *queue);
lc_status lc_read(const lc_queue *queue, void *host, const void *device, size_t bytes);
lc_status lc_write(const lc_queue *queue, void *device, const void *host, size_t bytes);
// Reads array[at], of LC_I32 or LC_I64.
lc_status lc_read_index(const lc_queue *queue, const void *array, lc_type type, int64_t at, int64_t *value);

// Copies device memory where there is no queue: waits for the whole device and allocates the copy.
lc_status lc_clone(const void *from, size_t bytes, void **copy);

// The bytes that lc_alloc has handed out on the current device: now, and at most since the last reset.
size_t lc_bytes_held(void);
size_t lc_bytes_peak(bool reset);

bool lc_is_capturing(const lc_queue *queue);

// A named range for the target's profiler: roctx where its library is installed, NVTX, or nothing.
void lc_range_push(const char *name);
void lc_range_pop(void);

LC_END_C
