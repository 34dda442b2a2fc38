// Memory of every kind comes from the C heap. A tree of regions remembers the kind and the device of each piece.
#include "hip_runtime/cpu/state.h"

#include <search.h>

enum { ALIGNMENT = 256 }; // As on a GPU.

typedef struct region {
    char *start;
    size_t bytes;
    hipMemoryType type;
    bool is_registered; // The program's own memory, which is not freed here.
    int device;
    unsigned long long id;
    struct region *next; // Only while a reset gathers them.
} region;

lc_hip_process lacuna_internal_hip_process = {.fork_guard = PTHREAD_ONCE_INIT, .lock = PTHREAD_MUTEX_INITIALIZER};
static lc_hip_process *const process = &lacuna_internal_hip_process;

static void take_lock(void) { pthread_mutex_lock(&process->lock); }
static void drop_lock(void) { pthread_mutex_unlock(&process->lock); }

// A child must not inherit the lock from a thread that it does not have.
static void guard_forks(void) { pthread_atfork(take_lock, drop_lock, drop_lock); }
__attribute__((constructor)) static void guard_forks_once(void) { pthread_once(&process->fork_guard, guard_forks); }

// Regions that overlap are equal, so one byte finds the region that holds it.
static int by_place(const void *left, const void *right) {
    const region *a = left, *b = right;
    const uintptr_t at_a = (uintptr_t)a->start, at_b = (uintptr_t)b->start;
    if (at_a < at_b) return at_b - at_a >= a->bytes ? -1 : 0;
    return at_a - at_b >= b->bytes ? 1 : 0;
}

// Under the lock.
static region *find(const void *address) {
    region **node = tfind(&(region){.start = (char *)address, .bytes = 1}, &process->regions, by_place);
    return node ? *node : NULL;
}

// Its type is hipMemoryTypeUnregistered if there is none.
static region region_at(const void *address) {
    take_lock();
    const region *found = find(address);
    const region copy = found ? *found : (region){.type = hipMemoryTypeUnregistered};
    drop_lock();
    return copy;
}

static hipError_t enter(void *start, size_t bytes, hipMemoryType type, bool is_registered) {
    region *made = malloc(sizeof *made);
    if (!made) return lc_hip_failure(hipErrorOutOfMemory);
    take_lock();
    *made =
        (region){start, bytes, type, is_registered, lacuna_internal_hip_thread.device, ++process->regions_made, NULL};
    region **node = tsearch(made, &process->regions, by_place);
    const bool entered = node && *node == made;
    drop_lock();
    if (entered) return hipSuccess; // NOLINT(clang-analyzer-unix.Malloc): the tree has it.
    free(made);
    return lc_hip_failure(node ? hipErrorHostMemoryAlreadyRegistered : hipErrorOutOfMemory);
}

static void release(region *gone) {
    if (!gone->is_registered) free(gone->start);
    free(gone);
}

// False unless such a region starts there.
static bool release_at(void *start, bool is_registered) {
    take_lock();
    region *found = find(start);
    const bool matches = found && found->start == start && found->is_registered == is_registered;
    if (matches) tdelete(found, &process->regions, by_place);
    drop_lock();
    if (matches) release(found);
    return matches;
}

// The closure of twalk_r, which gathers the regions of one device. A walk may not change the tree.
typedef struct {
    int device;
    region *first;
} gathered;

static void gather(const void *node, VISIT visit, void *closure) {
    gathered *list = closure;
    region *seen = *(region *const *)node;
    if ((visit != leaf && visit != postorder) || seen->device != list->device) return;
    seen->next = list->first;
    list->first = seen;
}

void lc_hip_release_regions(int device) {
    gathered list = {device, NULL};
    take_lock();
    twalk_r(process->regions, gather, &list);
    for (region *gone = list.first, *next; gone; gone = next) {
        next = gone->next;
        tdelete(gone, &process->regions, by_place);
        release(gone);
    }
    drop_lock();
}

static hipError_t allocate(void **pointer, size_t bytes, hipMemoryType type) {
    if (!pointer) return lc_hip_failure(hipErrorInvalidValue);
    *pointer = NULL;
    if (bytes == 0) return hipSuccess;
    void *memory = NULL;
    if (posix_memalign(&memory, ALIGNMENT, bytes) != 0) return lc_hip_failure(hipErrorOutOfMemory);
    const hipError_t error = enter(memory, bytes, type, false);
    if (error == hipSuccess)
        *pointer = memory;
    else
        free(memory);
    return error;
}

hipError_t hipMalloc(void **pointer, size_t bytes) { return allocate(pointer, bytes, hipMemoryTypeDevice); }

hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
    if (!pitch) return lc_hip_failure(hipErrorInvalidValue);
    size_t padded, bytes;
    if (__builtin_add_overflow(width, -width % ALIGNMENT, &padded) || __builtin_mul_overflow(padded, height, &bytes))
        return lc_hip_failure(hipErrorOutOfMemory);
    *pitch = padded;
    return hipMalloc(pointer, bytes);
}

hipError_t hipMallocManaged(void **pointer, size_t bytes, unsigned flags) {
    if (flags != hipMemAttachGlobal && flags != hipMemAttachHost) return lc_hip_failure(hipErrorInvalidValue);
    return allocate(pointer, bytes, hipMemoryTypeManaged);
}

hipError_t hipHostMalloc(void **pointer, size_t bytes, unsigned flags) {
    (void)flags;
    return allocate(pointer, bytes, hipMemoryTypeHost);
}

hipError_t hipFree(void *pointer) {
    return !pointer || release_at(pointer, false) ? hipSuccess : lc_hip_failure(hipErrorInvalidValue);
}

hipError_t hipHostFree(void *pointer) { return hipFree(pointer); }

hipError_t hipMallocAsync(void **pointer, size_t bytes, hipStream_t stream) {
    if (lacuna_host_capture(stream)) return lc_hip_failure(hipErrorStreamCaptureUnsupported);
    const int current = lacuna_internal_hip_thread.device;
    lacuna_internal_hip_thread.device = lc_hip_device_of(stream);
    const hipError_t error = hipMalloc(pointer, bytes);
    lacuna_internal_hip_thread.device = current;
    return error;
}

hipError_t hipFreeAsync(void *pointer, hipStream_t stream) {
    return lacuna_host_capture(stream) ? lc_hip_failure(hipErrorStreamCaptureUnsupported) : hipFree(pointer);
}

hipError_t hipHostRegister(void *pointer, size_t bytes, unsigned flags) {
    (void)flags;
    return pointer && bytes ? enter(pointer, bytes, hipMemoryTypeHost, true) : lc_hip_failure(hipErrorInvalidValue);
}

hipError_t hipHostUnregister(void *pointer) {
    return release_at(pointer, true) ? hipSuccess : lc_hip_failure(hipErrorHostMemoryNotRegistered);
}

hipError_t hipHostGetDevicePointer(void **on_device, void *on_host, unsigned flags) {
    if (!on_device || flags || region_at(on_host).type != hipMemoryTypeHost)
        return lc_hip_failure(hipErrorInvalidValue);
    *on_device = on_host;
    return hipSuccess;
}

hipError_t hipMemPrefetchAsync(const void *pointer, size_t bytes, int device, hipStream_t stream) {
    (void)stream;
    if (device != hipCpuDeviceId && !lc_hip_is_device(device)) return lc_hip_failure(hipErrorInvalidDevice);
    return pointer && bytes ? hipSuccess : lc_hip_failure(hipErrorInvalidValue);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer) {
    if (!attributes) return lc_hip_failure(hipErrorInvalidValue);
    const region found = region_at(pointer);
    const bool is_known = found.type != hipMemoryTypeUnregistered;
    *attributes = (hipPointerAttribute_t){.type = found.type,
                                          .device = is_known ? found.device : -2, // HIP's number for no device.
                                          .devicePointer = is_known ? (void *)pointer : NULL,
                                          .hostPointer = found.type != hipMemoryTypeDevice ? (void *)pointer : NULL,
                                          .isManaged = found.type == hipMemoryTypeManaged};
    return hipSuccess;
}

hipError_t hipPointerGetAttribute(void *value, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
    const region found = region_at(pointer);
    if (!value || found.type == hipMemoryTypeUnregistered) return lc_hip_failure(hipErrorInvalidValue);
    switch (attribute) {
    case HIP_POINTER_ATTRIBUTE_BUFFER_ID: memcpy(value, &found.id, sizeof found.id); return hipSuccess;
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL: memcpy(value, &found.device, sizeof found.device); return hipSuccess;
    }
    return lc_hip_failure(hipErrorInvalidValue);
}

bool lc_hip_is_foreign(const void *address, int device) {
    const region found = region_at(address);
    return found.type == hipMemoryTypeDevice && found.device != device;
}
