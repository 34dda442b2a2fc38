#include "common/timing.h"

#include <stdlib.h>
#include <time.h>

enum { USUAL_RUNS = 9 };

hipError_t device_timer_create(device_timer *timer) {
    *timer = (device_timer){0};
    hipError_t error = hipSuccess;
    for (int run = 0; run < TIMER_MAX_RUNS && error == hipSuccess; ++run) {
        error = hipEventCreate(&timer->start[run]);
        if (error == hipSuccess) error = hipEventCreate(&timer->stop[run]);
    }
    return error;
}

void device_timer_destroy(device_timer *timer) {
    for (int run = 0; run < TIMER_MAX_RUNS; ++run) {
        if (timer->start[run]) (void)hipEventDestroy(timer->start[run]);
        if (timer->stop[run]) (void)hipEventDestroy(timer->stop[run]);
    }
    *timer = (device_timer){0};
}

static int compare_times(const void *left, const void *right) {
    const float a = *(const float *)left, b = *(const float *)right;
    return (a > b) - (a < b);
}

static hipError_t time_on_host(timed_work work, int runs, int batch, float *milliseconds) {
    for (int run = 0; run < runs; ++run) {
        if (work.reset) work.reset(work.context);
        const hipError_t error = hipDeviceSynchronize();
        if (error != hipSuccess) return error;
        struct timespec start, stop;
        clock_gettime(CLOCK_MONOTONIC, &start);
        for (int k = 0; k < batch; ++k) work.call(work.context);
        clock_gettime(CLOCK_MONOTONIC, &stop);
        milliseconds[run] = 1e3F * (float)(stop.tv_sec - start.tv_sec) + 1e-6F * (float)(stop.tv_nsec - start.tv_nsec);
    }
    return hipDeviceSynchronize();
}

static hipError_t time_on_device(const device_timer *timer, timed_work work, int runs, int batch, float *milliseconds) {
    hipError_t error = hipSuccess;
    for (int run = 0; run < runs && error == hipSuccess; ++run) {
        if (work.reset) work.reset(work.context);
        error = hipEventRecord(timer->start[run], NULL);
        for (int k = 0; k < batch; ++k) work.call(work.context);
        if (error == hipSuccess) error = hipEventRecord(timer->stop[run], NULL);
    }
    if (error == hipSuccess) error = hipEventSynchronize(timer->stop[runs - 1]);
    for (int run = 0; run < runs && error == hipSuccess; ++run)
        error = hipEventElapsedTime(&milliseconds[run], timer->start[run], timer->stop[run]);
    return error;
}

static hipError_t median_of_runs(const device_timer *timer, timed_work work, int runs, int batch, double *seconds) {
    float milliseconds[TIMER_MAX_RUNS] = {0};
    const hipError_t error = timer->on_host ? time_on_host(work, runs, batch, milliseconds)
                                            : time_on_device(timer, work, runs, batch, milliseconds);
    qsort(milliseconds, (size_t)runs, sizeof *milliseconds, compare_times);
    const int middle = runs / 2;
    *seconds = 1e-3 * (double)milliseconds[middle] / batch;
    return error;
}

hipError_t timer_once(const device_timer *timer, timed_work work, double *seconds) {
    return median_of_runs(timer, work, 1, 1, seconds);
}

hipError_t timer_median(const device_timer *timer, timed_work work, int calls, int *batch, double *seconds) {
    double again = 0;
    hipError_t error = timer_once(timer, work, seconds);
    if (error == hipSuccess && *seconds < 0.002) error = timer_once(timer, work, &again);
    if (error != hipSuccess) return error;
    if (again > 0 && again < *seconds) *seconds = again; // So that one pause does not take a short call for a long one.
    if (calls > 0) {
        const int runs = calls < USUAL_RUNS ? calls : USUAL_RUNS;
        return median_of_runs(timer, work, runs, work.reset ? 1 : (calls - 1) / runs + 1, seconds);
    }
    if (*seconds > 0.25) return hipSuccess;
    // Nine runs of the shortest calls are over within one pause of the host's thread.
    const int runs = *seconds > 0.02 ? 3 : *seconds > 0.002 ? 5 : *seconds > 30e-6 ? USUAL_RUNS : TIMER_MAX_RUNS;
    // A lone call's time includes the latency of its launch, hence the margin over 50 us.
    if (*batch == 0) *batch = *seconds < 80e-6 ? 20 : 1;
    // From a millisecond on that latency is lost in the noise.
    return median_of_runs(timer, work, runs, *seconds < 0.001 && !work.reset ? *batch : 1, seconds);
}
