// Starts the device, the library and the peer, and measures the copy rate that is the roofline.
#include "bench/frame.h"

#include <lacuna/lacuna.h>

#include <limits.h>
#include <malloc.h>
#include <string.h>

static bool succeeded(hipError_t error, const char *task) {
    if (error != hipSuccess) complain("cannot %s: %s", task, hipGetErrorString(error));
    return error == hipSuccess;
}

typedef struct {
    void *to, *from;
    size_t bytes;
    hipError_t error;
} copy_job;

// One core cannot use all of the memory's bandwidth.
static void copy_on_all_cores(char *to, const char *from, size_t bytes) {
    const size_t piece = (size_t)1 << 20;
#pragma omp parallel for
    for (size_t first = 0; first < bytes; first += piece)
        memcpy(to + first, from + first, bytes - first < piece ? bytes - first : piece);
}

static void run_copy(void *context) {
    copy_job *job = context;
    const bench_backend *backend = registered_backend();
    if (backend && backend->on_cpu)
        copy_on_all_cores(job->to, job->from, job->bytes);
    else if (job->error == hipSuccess)
        job->error = hipMemcpyAsync(job->to, job->from, job->bytes, hipMemcpyDeviceToDevice, NULL);
}

// The arrays are far larger than the device's cache, unless --scale has shrunk the inputs too.
static hipError_t measure_copy(bench_session *session, double scale) {
    const bench_backend *backend = registered_backend();
    size_t available = 0, total = 0;
    hipError_t error = hipMemGetInfo(&available, &total);
    const double wanted = backend && backend->on_cpu ? 0x1p27 : 0x1p30;
    copy_job job = {.bytes = (size_t)fmin(wanted * fmax(0x1p-7, fmin(1, 64 * scale)), (double)available / 4)};
    double seconds = 0;
    if (error == hipSuccess) error = hipMalloc(&job.to, job.bytes);
    if (error == hipSuccess) error = hipMalloc(&job.from, job.bytes);
    if (error == hipSuccess) error = hipMemsetAsync(job.from, 1, job.bytes, NULL);
    if (error == hipSuccess)
        error = timer_median(&session->timer, (timed_work){run_copy, NULL, &job}, 5, &(int){0}, &seconds);
    session->copy_bytes_per_second = 2 * (double)job.bytes / seconds;
    (void)hipFree(job.to);
    (void)hipFree(job.from);
    return error == hipSuccess ? job.error : error;
}

void bare_launch(void *unused);

static hipError_t time_the_host(bench_session *session) {
    session->timer.on_host = true;
#ifdef BENCH_ON_GPU
    return timer_median(&session->timer, (timed_work){bare_launch, NULL, NULL}, 900, &(int){0},
                        &session->launch_seconds);
#else
    return hipSuccess;
#endif
}

// Touching fresh pages costs more than generating an input, so freed memory is kept for the next one.
static void keep_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

static bool open_peer(bench_session *session, const bench_options *options) {
    const bench_backend *backend = registered_backend();
    const char *library = options->peer_library || backend ? options->peer_library : installed_rocsparse();
    if (library) {
        session->has_peer_process = true;
        session->peer_name = open_peer_process(library);
    } else if (backend) {
        session->peer_name = backend->open();
        if (!session->peer_name) complain("the peer did not start");
    } else {
        complain("found no installed rocSPARSE to race; set ROCM_PATH, or name its file with --peer-library");
    }
    return session->peer_name != NULL;
}

bool open_session(bench_session *session, const bench_options *options) {
    *session = (bench_session){0};
    keep_freed_memory();
    const int device = (int)(options->device < INT_MAX ? options->device : INT_MAX);
    hipDeviceProp_t properties;
    if (!succeeded(hipSetDevice(device), "use the device") ||
        !succeeded(hipGetDeviceProperties(&properties, device), "name the device") ||
        !succeeded(device_timer_create(&session->timer), "create events") ||
        !succeeded(hipHostMalloc(&session->staging, STAGING_BYTES, 0), "allocate pinned memory") ||
        (!is_peer_process() && !succeeded(measure_copy(session, options->scale), "time a copy")) ||
        (options->host_time && !succeeded(time_the_host(session), "time a launch")))
        return false;
    snprintf(session->device_name, sizeof session->device_name, "%s", properties.name);
    snprintf(session->architecture, sizeof session->architecture, "%.200s, %d units, waves of %d",
             properties.gcnArchName, properties.multiProcessorCount, properties.warpSize);
    // First, since the calls that take no handle log as the latest one does.
    if (options->explain && !is_peer_process() && !open_explainer(session)) return false;
    const rocsparse_status status = rocsparse_create_handle(&session->handle);
    if (status != rocsparse_status_success) {
        complain("%s", is_peer_process() ? rocsparse_get_status_name(status) : lacuna_last_error());
        return false;
    }
    if (is_peer_process()) return announce_peer(session->handle);
    return !(options->peer || options->peer_library) || open_peer(session, options);
}

bool device_has_failed(void) {
    const hipError_t error = hipDeviceSynchronize();
    if (error != hipSuccess) complain("stopping, as the device has failed: %s", hipGetErrorString(error));
    return error != hipSuccess;
}

void close_session(bench_session *session) {
    if (session->has_peer_process)
        close_peer_process();
    else if (session->peer_name && registered_backend()->close)
        registered_backend()->close();
    if (session->handle) (void)rocsparse_destroy_handle(session->handle);
    close_explainer(session);
    if (session->staging) (void)hipHostFree(session->staging);
    device_timer_destroy(&session->timer);
}
