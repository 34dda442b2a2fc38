// The library's device memory, and who owns it.
//
// An allocation has owners: the code that made it, until that frees it, and each graph that uses it. The last to let go
// returns it to the pool. A graph lets go in a callback that may not call the runtime, so that only leaves a note,
// which the next allocation, release or count acts on.
//
// A device reset takes the memory and leaves the owners, who then have nothing to return. If the library is given the
// same address again, they count as owners of the new memory, which only puts off its return.
#include "device/heap.h"

#include "device/visit.h"

#include <pthread.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    void *address;
    uint64_t id; // From lc_pool_id.
    size_t counted_bytes;
    int device;
    int owners;
} allocation;

// One graph's ownership of one allocation.
typedef struct claim {
    void *address;
    struct claim *next;
} claim;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // For the tree, what it holds, and the counts.
static void *allocations;                                // A tree of tsearch, by address.
static size_t bytes_held[LC_MOST_DEVICES], bytes_peak[LC_MOST_DEVICES];
static claim *_Atomic ended_claims;

static void take_lock(void) { pthread_mutex_lock(&lock); }
static void drop_lock(void) { pthread_mutex_unlock(&lock); }

// A child must not inherit the lock from a thread that it does not have.
__attribute__((constructor)) static void guard_forks(void) { pthread_atfork(take_lock, drop_lock, drop_lock); }

static int by_address(const void *left, const void *right) {
    const uintptr_t a = (uintptr_t)((const allocation *)left)->address;
    const uintptr_t b = (uintptr_t)((const allocation *)right)->address;
    return (a > b) - (a < b);
}

// Under the lock.
static allocation *allocation_at(void *address) {
    return *(allocation **)tfind(&(allocation){.address = address}, &allocations, by_address);
}

uint64_t lc_allocation_id(void *memory) {
    unsigned long long id = 0;
    if (hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, memory) == hipSuccess) return id + 1;
    (void)hipGetLastError();
    return 0;
}

// If this succeeds, `made` is no longer the caller's.
static bool enter(allocation *made) {
    made->id = lc_pool_id(made->address);
    take_lock();
    allocation **node = tsearch(made, &allocations, by_address);
    if (node && *node != made) {
        allocation *lost = *node;
        bytes_held[lost->device] -= lost->counted_bytes;
        made->owners += lost->owners;
        *node = made;
        free(lost);
    }
    if (node) bytes_held[made->device] += made->counted_bytes;
    if (bytes_held[made->device] > bytes_peak[made->device]) bytes_peak[made->device] = bytes_held[made->device];
    drop_lock();
    return node;
}

// True if that was the last owner, and the memory is still there to be returned to the pool.
static bool let_go(void *address) {
    take_lock();
    allocation *known = allocation_at(address);
    const uint64_t id = known->id;
    const bool is_last = --known->owners == 0;
    if (is_last) {
        tdelete(known, &allocations, by_address);
        bytes_held[known->device] -= known->counted_bytes;
        free(known);
    }
    drop_lock();
    return is_last && lc_pool_id(address) == id;
}

static int device_of(void *memory) {
    take_lock();
    const int device = allocation_at(memory)->device;
    drop_lock();
    return device;
}

static void note_ended_claim(void *object) {
    claim *ended = object;
    ended->next = atomic_load(&ended_claims);
    while (!atomic_compare_exchange_weak(&ended_claims, &ended->next, ended)) continue;
}

static void settle_ended_claims(void) {
    lc_notice_ended_graphs();
    if (!atomic_load_explicit(&ended_claims, memory_order_relaxed)) return;
    LC_BESIDE_CAPTURES;
    for (claim *ended = atomic_exchange(&ended_claims, NULL), *next; ended; ended = next) {
        next = ended->next;
        if (let_go(ended->address)) lc_pool_free_idle(ended->address);
        free(ended);
    }
}

lc_status lc_heap_alloc(const lc_queue *queue, size_t bytes, lc_accounting accounting, void **memory) {
    *memory = NULL;
    if (queue->device >= LC_MOST_DEVICES)
        return lc_fail(LC_UNSUPPORTED, "it serves only the first %d devices", LC_MOST_DEVICES);
    settle_ended_claims();
    LC_BESIDE_CAPTURES;
    allocation *made;
    LC_TRY(lc_host_alloc(sizeof *made, (void **)&made));
    *made = (allocation){NULL, 0, accounting == LC_COUNTED ? bytes : 0, queue->device, 1};
    lc_status status =
        lc_from_hip(lc_pool_alloc(queue->device, bytes, queue->stream, &made->address), "allocating memory");
    if (status == LC_OK && enter(made)) {
        *memory = made->address;
        return LC_OK;
    }
    if (status == LC_OK) {
        lc_pool_free(made->address, queue->stream);
        status = LC_NO_MEMORY;
    }
    free(made);
    return status == LC_NO_MEMORY ? lc_fail(status, "%zu bytes of device memory are not available", bytes) : status;
}

void lc_free_in_order(const lc_queue *queue, void *memory) {
    if (!memory || !let_go(memory)) return;
    LC_BESIDE_CAPTURES;
    lc_pool_free(memory, queue->stream);
}

void lc_free_arrays(void *const *arrays, int count) {
    settle_ended_claims();
    int idle_device = -1;
    for (int k = 0; k < count; k++) {
        if (!arrays[k]) continue;
        const int device = device_of(arrays[k]);
        LC_ON_DEVICE(device);
        LC_BESIDE_CAPTURES;
        if (device != idle_device) lc_wait_for_device();
        idle_device = device;
        if (let_go(arrays[k])) lc_pool_free_idle(arrays[k]);
    }
}

static lc_status give_to_graph(hipGraph_t graph, void *address) {
    claim *made;
    LC_TRY(lc_host_alloc(sizeof *made, (void **)&made));
    made->address = address;
    const lc_status status = lc_from_hip(lc_when_graph_ends(graph, note_ended_claim, made), "giving memory to a graph");
    if (status != LC_OK) {
        free(made);
        return status;
    }
    take_lock();
    allocation_at(address)->owners++;
    drop_lock();
    return LC_OK;
}

lc_status lc_keep_for_graph(const lc_queue *queue, void *const *arrays, int count) {
    if (!lc_is_capturing(queue)) return LC_OK;
    lc_stream_identity identity;
    LC_TRY(lc_from_hip(lc_identify_stream(queue->stream, &identity), "identifying the stream"));
    for (int k = 0; k < count; k++)
        if (arrays[k]) LC_TRY(give_to_graph(identity.graph, arrays[k]));
    return LC_OK;
}

// The memory is made ready on a stream of its own, since work on the queue's would only be recorded.
lc_status lc_graph_alloc(const lc_queue *queue, hipGraph_t graph, size_t bytes, bool zeroed, void **memory) {
    LC_BESIDE_CAPTURES;
    lc_queue aside = *queue;
    const hipError_t error = hipStreamCreateWithFlags(&aside.stream, hipStreamNonBlocking);
    if (error != hipSuccess) return lc_from_hip(error, "making a stream");
    lc_status status = lc_heap_alloc(&aside, bytes, LC_COUNTED, memory);
    if (status == LC_OK && zeroed) status = lc_fill_bytes(&aside, *memory, 0, bytes);
    if (status == LC_OK) status = lc_wait(&aside);
    if (status == LC_OK) status = give_to_graph(graph, *memory);
    lc_free_in_order(&aside, *memory); // Unless the graph has become an owner.
    (void)hipStreamDestroy(aside.stream);
    if (status != LC_OK) *memory = NULL;
    return status;
}

static size_t count_of_device(const size_t *counts, bool resets_peak) {
    int device = 0;
    if (hipGetDevice(&device) != hipSuccess || device >= LC_MOST_DEVICES) return 0;
    settle_ended_claims();
    take_lock();
    const size_t bytes = counts[device];
    if (resets_peak) bytes_peak[device] = bytes_held[device];
    drop_lock();
    return bytes;
}

size_t lc_bytes_held(void) { return count_of_device(bytes_held, false); }

size_t lc_bytes_peak(bool reset) { return count_of_device(bytes_peak, reset); }
