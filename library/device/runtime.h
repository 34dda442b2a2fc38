// The device as host code sees it: queues, memory and profiler ranges.
#pragma once

#include "device/base.h"

LC_BEGIN_C

// hipStream_t, without its header.
#ifdef LACUNA_PLATFORM_NVIDIA
typedef struct CUstream_st *lc_stream;
#else
typedef struct ihipStream_t *lc_stream;
#endif

// Up to this many bytes and counters of scratch are kept for each stream, and so cost no allocation after its first
// call.
enum { LC_SCRATCH_BYTES = 2 << 20, LC_COUNTERS = 1 << 15 };

// The kinds of device that have a column of their own in the tuning tables. Turing takes RDNA's: it too has waves of
// 32, and units of 1,024 threads and 64 KiB.
typedef enum { LC_NVIDIA, LC_CDNA, LC_RDNA, LC_CPU } lc_family;

// Where an operation runs. Calls only read it, so threads can share one.
typedef struct {
    lc_stream stream;
    struct lc_scratch *scratch; // The temporary memory that earlier calls have left for later ones; see core/arena.h.
    int device;
    lc_family family;
    int compute_units; // Two for each of RDNA's work-group processors.
    int wave_size;
    bool kernels_can_wait; // The device's code has programmatic dependent launch.
    bool check_launches;   // Waits for each kernel outside a capture, so that a fault is reported by its own call.
    bool deterministic;    // Operations must take a method whose result repeats bit for bit.
    void (*log)(const char *format, ...) __attribute__((format(printf, 1, 2))); // Null unless the debug log is on.
} lc_queue;

// An operation with several methods says here which one it is about to run. The debug log prints it, and the tests of
// a method look for it there.
static inline void lc_note_method(const lc_queue *queue, const char *operation, const char *method) {
    if (queue->log) queue->log("method of %s: %s", operation, method);
}

// Makes a queue for the null stream of the current device. It takes no device memory. Copies of it, with any stream,
// share its scratch.
lc_status lc_queue_create(lc_queue *queue);
// Waits for the device if any call has left scratch. It does not touch the stream, which may be gone.
void lc_queue_destroy(lc_queue *queue);

// Host memory, zeroed. Release it with free.
lc_status lc_host_alloc(size_t bytes, void **memory);

// Device memory, usable in the queue's order. Zero bytes give null. Fails during a capture.
lc_status lc_alloc(const lc_queue *queue, size_t bytes, void **memory);
// What the device could still allocate, or zero if it does not say.
size_t lc_available_bytes(void);
// Frees once the work already queued is done, without waiting for it.
void lc_free_in_order(const lc_queue *queue, void *memory);
// Waits for the device, once, and frees: for memory that outlives the call, whose streams are unknown. Captures under
// way are not disturbed. Null is allowed.
void lc_free_arrays(void *const *arrays, int count);
static inline void lc_free(void *memory) { lc_free_arrays(&memory, 1); }

// Every call that queues work on lasting memory of lc_alloc says so here first. If the queue is being captured, the
// graph becomes an owner of those arrays, which then outlast lc_free until the graph is gone. Null is allowed.
lc_status lc_keep_for_graph(const lc_queue *queue, void *const *arrays, int count);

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

// Copies device memory where there is no queue: waits for the whole of its device and allocates the copy there.
lc_status lc_clone(const void *from, size_t bytes, void **copy);

// The bytes that lc_alloc has handed out on the current device: now, and at most since the last reset.
size_t lc_bytes_held(void);
size_t lc_bytes_peak(bool reset);

bool lc_is_capturing(const lc_queue *queue);
// Refuses a capture, for a call that will wait and should record nothing first.
lc_status lc_may_wait(const lc_queue *queue);

// A named range for the target's profiler: roctx where its library is installed, NVTX, or nothing.
void lc_range_push(const char *name);
void lc_range_pop(void);

LC_END_C
