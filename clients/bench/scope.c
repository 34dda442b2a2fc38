// Failures, and the memory and objects that are released when a case or a contender ends.
#include "bench/frame.h"

#include <lacuna/lacuna.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct cleanup {
    cleanup *next;
    void (*release)(void *object);
    void *object;
    size_t restored_bytes; // Of a device array that is restored: from `original` or, if that is null, with poison.
    const void *original;
    size_t device_bytes;
};

case_status attempt(bench_case *c, bench_step *step) {
    jmp_buf here;
    jmp_buf *const outer = c->scope->escape;
    c->scope->escape = &here;
    if (setjmp(here) == 0) {
        step(c);
        c->scope->status = CASE_OK;
    } else {
        (void)hipGetLastError(); // A refused allocation must not be blamed on the next launch.
    }
    c->scope->escape = outer;
    return c->scope->status;
}

static _Noreturn void leave(bench_case *c, case_status status) {
    c->scope->status = status;
    longjmp(*c->scope->escape, 1);
}

void bench_fail(bench_case *c, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(c->scope->message, sizeof c->scope->message, format, arguments);
    va_end(arguments);
    leave(c, CASE_FAILED);
}

void bench_skip(bench_case *c, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(c->scope->message, sizeof c->scope->message, format, arguments);
    va_end(arguments);
    leave(c, CASE_SKIPPED);
}

void bench_note(bench_case *c, const char *format, ...) {
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char *note = c->scope->note;
    const size_t used = strlen(note);
    // Steps run more than once.
    if (!strstr(note, text)) snprintf(note + used, sizeof c->scope->note - used, "%s%s", used ? "; " : "", text);
}

void bench_require_rocsparse(bench_case *c, rocsparse_status status) {
    if (status == rocsparse_status_success) return;
    const char *name = rocsparse_get_status_name(status);
    if (!is_peer_process()) bench_fail(c, "%s: %s", name, lacuna_last_error());
    if (status == rocsparse_status_not_implemented) bench_skip(c, "%s", name);
    bench_fail(c, "%s", name);
}

void bench_require_hip(bench_case *c, hipError_t error, const char *call) {
    if (error != hipSuccess) bench_fail(c, "%.*s: %s", (int)strcspn(call, "("), call, hipGetErrorString(error));
}

void bench_defer(bench_case *c, void (*release)(void *object), void *object) {
    cleanup *entry = malloc(sizeof *entry);
    if (!entry) {
        release(object);
        bench_fail(c, "out of host memory");
    }
    *entry = (cleanup){.next = c->scope->cleanups, .release = release, .object = object};
    c->scope->cleanups = entry;
}

// For some milliseconds after gigabytes were freed, a GPU runs other work up to an eighth slower. Whoever came next
// would be charged for that.
static void let_device_settle(double freed_bytes) {
#ifdef LACUNA_PLATFORM_HOST
    (void)freed_bytes;
#else
    const double seconds = fmin(freed_bytes / 250e9, 0.5);
    (void)nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * seconds)}, NULL);
#endif
}

void release_down_to(bench_case *c, const cleanup *mark) {
    (void)hipDeviceSynchronize();
    double freed_bytes = 0;
    while (c->scope->cleanups != mark) {
        cleanup *entry = c->scope->cleanups;
        c->scope->cleanups = entry->next;
        entry->release(entry->object);
        freed_bytes += (double)entry->device_bytes;
        free(entry);
    }
    if (freed_bytes > 1e9) let_device_settle(freed_bytes);
}

void *bench_host(bench_case *c, size_t bytes) {
    const size_t piece = (size_t)1 << 20;
    char *memory = malloc(bytes ? bytes : 1);
    if (!memory) bench_fail(c, "no host memory for %zu bytes", bytes);
#pragma omp parallel for if (bytes > piece)
    for (size_t first = 0; first < bytes; first += piece)
        memset(memory + first, 0, bytes - first < piece ? bytes - first : piece);
    bench_defer(c, free, memory);
    return memory;
}

static void free_matrix(void *a) { csr_free(a); }

csr_matrix *bench_matrix(bench_case *c) {
    csr_matrix *a = bench_host(c, sizeof *a);
    bench_defer(c, free_matrix, a);
    return a;
}

static void free_device(void *memory) { (void)hipFree(memory); }

void bench_require_room(bench_case *c, double bytes) {
#ifdef LACUNA_PLATFORM_HOST
    for (const cleanup *entry = c->scope->cleanups; entry; entry = entry->next) bytes += (double)entry->device_bytes;
    const double room = 0.75 * (double)usable_memory();
    if (bytes > room)
        bench_fail(c, "the arrays take at least %.3g GB, but there is room for %.3g GB", 1e-9 * bytes, 1e-9 * room);
#else
    (void)c, (void)bytes;
#endif
}

void *bench_device(bench_case *c, int64_t count, size_t element_size) {
    void *memory = NULL;
    if (count < 0 || (uint64_t)count > PTRDIFF_MAX / element_size) bench_fail(c, "an array is too large to address");
    const size_t bytes = (size_t)count * element_size;
    bench_require_room(c, (double)bytes);
    const hipError_t error = hipMalloc(&memory, bytes ? bytes : element_size);
    if (error != hipSuccess)
        bench_fail(c, "allocating %.3g GB on the device: %s", 1e-9 * (double)bytes, hipGetErrorString(error));
    bench_defer(c, free_device, memory);
    c->scope->cleanups->device_bytes = bytes;
    return memory;
}

void *bench_workspace(bench_case *c, size_t bytes) {
    c->scope->workspace_bytes += bytes;
    return bench_device(c, (int64_t)bytes, 1);
}

// Lacuna must not read an output, so it finds NaN there. A peer may multiply it by zero, so it finds a huge number.
static int poison_byte(const bench_case *c) { return c->scope->is_peer ? 0x55 : 0xFF; }

double complex bench_untouched(const bench_case *c) {
    double complex element;
    memset(&element, poison_byte(c), sizeof element);
    if (!c->is_single) return c->is_complex ? element : creal(element);
    float part;
    memcpy(&part, &element, sizeof part);
    return bench_complex((double)part, c->is_complex ? (double)part : 0);
}

void *bench_in_out(bench_case *c, const void *original, int64_t count, size_t element_size) {
    void *memory = bench_device(c, count, element_size);
    const size_t bytes = (size_t)count * element_size;
    c->scope->cleanups->restored_bytes = bytes;
    c->scope->cleanups->original = original;
    if (bytes > 0 && original) HIP(c, hipMemcpyAsync(memory, original, bytes, hipMemcpyDeviceToDevice, NULL));
    if (bytes > 0 && !original) HIP(c, hipMemsetAsync(memory, poison_byte(c), bytes, NULL));
    return memory;
}

void *bench_output(bench_case *c, int64_t count, size_t element_size) {
    return bench_in_out(c, NULL, count, element_size);
}

void restore_operands(bench_case *c, bool poison_outputs) {
    for (const cleanup *entry = c->scope->cleanups; entry; entry = entry->next) {
        const size_t bytes = entry->restored_bytes;
        if (bytes > 0 && entry->original)
            HIP(c, hipMemcpyAsync(entry->object, entry->original, bytes, hipMemcpyDeviceToDevice, NULL));
        else if (bytes > 0 && poison_outputs)
            HIP(c, hipMemsetAsync(entry->object, poison_byte(c), bytes, NULL));
    }
}
